"""A stray value, an icon's name, a flag or a code does not print unasked, and advice can be typed as it is shown."""

import json
import re
from pathlib import Path

import pytest
import yaml

from tests.authoring.test_guesses import ANIMALS, DRAWING, RULES, fronts, import_game, imported, sheet


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def imported_as_json(key, values):
    cards = [{"name": name, "text": text, key: value} for name, text, value in zip(ANIMALS, RULES, values, strict=True)]
    Path("a.json").write_text(json.dumps(cards), encoding="utf-8")
    import_game(Path("a.json"), Path("mine"))
    return yaml.safe_load(Path("mine/cards.yaml").read_text(encoding="utf-8"))


def assert_only_the_heron_is_passed_over(keys):
    assert "ture" in keys["decide"]["export"]
    pages = fronts(strict=False)
    assert len(pages) == 4
    assert not re.search("heron|export", " ".join(pages))


@pytest.mark.parametrize("values", ["yes no yes ture yes", "TRUE FALSE TRUE ture TRUE", "oui non oui ture oui"])
def test_a_stray_value_does_not_undo_a_switch(values):
    assert_only_the_heron_is_passed_over(imported(sheet(export=values)))


def test_a_stray_value_does_not_undo_a_switch_in_json():
    assert_only_the_heron_is_passed_over(imported_as_json("export", [True, False, True, "ture", True]))


def test_a_column_of_words_is_no_switch():
    assert "where" not in imported(sheet(Export="Wool Tin no yes Salt"))
    assert "wool" in fronts()[0]


@pytest.mark.parametrize("header", ["quick_icon", "Icon"])
def test_names_of_icons_that_are_not_found_are_a_question(header):
    keys = imported(sheet(**{header: "zippy zippy devx zippy devx"}))
    assert "--allow" in keys["decide"][header]
    assert "zippy" not in fronts(strict=False)[0]


def test_a_further_column_of_own_icons_does_not_print_as_words():
    for name in ("zippy", "devx", "botx"):
        Path(f"{name}.svg").write_text(DRAWING, encoding="utf-8")
    keys = imported(sheet(bots_icon="botx devx botx devx botx", quick_icon="zippy zippy zippy zippy zippy"))
    assert "zippy.svg" in keys["decide"]["quick_icon"]
    assert not re.search("zippy|botx", fronts(strict=False)[0])
    Path("mine/a.csv").write_text(Path("a.csv").read_text().replace("zippy", "zippy.svg"))
    del keys["decide"], keys["leave_out"]
    Path("mine/cards.yaml").write_text(yaml.safe_dump(keys))
    assert "zippy" not in fronts()[0]


@pytest.mark.parametrize("header", ["Symbol", "Icon meaning"])
def test_words_under_other_headers_print(header):
    assert "decide" not in imported(sheet(**{header: "Zippy Zippy Calmer Zippy Calmer"}))
    assert "zippy" in fronts()[0]


@pytest.mark.parametrize(
    ("key", "value"), [("hasDesc", True), ("is_shiny", True), ("mixture", {"b2": 1, "b1": 0, "g2": False})]
)
def test_a_programs_flags_and_coded_keys_are_left_out_with_a_question(key, value):
    keys = imported_as_json(key, [value] * 5)
    assert list(keys["decide"]) == keys["leave_out"] == [key]
    assert not re.search("desc|shiny|b2", fronts(strict=False)[0])


@pytest.mark.parametrize(
    ("key", "value", "word"),
    [("island", True, "island"), ("mixture", {"salt": 1, "tin": 2}, "salt"), ("dice", {"d6": 1, "d8": 2}, "d6")],
)
def test_a_games_own_flags_and_keys_print(key, value, word):
    assert "decide" not in imported_as_json(key, [value] * 5)
    assert word in fronts()[0]


def test_codes_do_not_take_the_title_from_words():
    assert imported(sheet(name="1A 1B 2A 2B 3A"))["rename"]["Title"] == "name"
    assert "1a" in fronts(strict=False)[0]


def test_names_keep_the_title():
    assert "Title" not in imported(sheet(name="Maud Ivo Ada Bert Cyd"))["rename"]
    assert "title otter" in fronts()[0]


def test_advice_to_rename_is_yaml():
    advice = imported(sheet(Amount="1 2 1 1 3"))["decide"]["Amount"]
    line = advice.partition("write under ")[2].removesuffix(".")
    assert yaml.safe_load(line) == {"rename": {"Amount": "printed_amount"}}
