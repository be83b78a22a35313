"""A lost card is an error in every deck. A new one takes one step, or else the message says what more it needs."""

import re
from pathlib import Path

import pytest
import yaml

from printkit.pipeline.games import built_in_games
from tests.support.games import built, content_errors, copy_game
from tests.support.pdf import flowed_texts

OPEN = {
    "arabian-nights": ["basis", "conflicts", "serendib"],
    "at-the-dawn": ["elves", "enemies", "items"],
    "day-of-the-monsters": ["enemies", "guns"],
    "god-lore": ["immortals"],
    "mountain-witch": ["fates", "minions", "gm-cards"],
    "seadog-tuxedo": ["cast", "modes"],
    "shadow-mages": ["items", "locations", "npcs", "shadows", "spells"],
    "titanomachy": ["objectives"],
}
EXACT = {
    "arabian-nights": ["mats", "themes"],
    "at-the-dawn": ["virtues"],
    "god-lore": ["influences"],
    "mountain-witch": ["zodiacs"],
    "titanomachy": ["attributes", "communities", "deities", "throne"],
}


def changed(kit, decks, folder, change):
    game = copy_game(kit, folder)
    for path in (game / f"{deck}.yaml" for deck in decks):
        top = yaml.compose(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
        change(next(value for key, value in top.value if key.value == "cards").value)
        path.write_text(yaml.serialize(top, allow_unicode=True, Dumper=yaml.CSafeDumper), encoding="utf-8")
    return game


def add_one(cards):
    """The first card again, under a new name and with no kanji."""
    name = yaml.ScalarNode("tag:yaml.org,2002:str", f"Newcomer {len(cards)}")
    keys = [(key, name if key.value in ("name", "idiom") else value) for key, value in cards[0].value]
    card = yaml.MappingNode(cards[0].tag, [(key, value) for key, value in keys if key.value != "kanji"])
    cards.append(yaml.compose(yaml.serialize(card)))


@pytest.mark.parametrize("kit", OPEN)
def test_a_lost_card_is_an_error_at_its_decks_count(kit, tmp_path):
    files = built_in_games()[kit].glob("*.yaml")
    decks = {path.stem for path in files if re.search("(?m)^cards:", path.read_text(encoding="utf-8"))}
    decks.discard("characters")  # one blank card, with a copy for each player
    assert decks == {*OPEN[kit], *EXACT.get(kit, ())}
    found = content_errors(changed(kit, decks, tmp_path, list.pop))
    assert {Path(one.file).stem for one in found if re.search("count:|check:", one.excerpt)} >= decks


@pytest.mark.parametrize("kit", OPEN)
def test_a_new_card_takes_one_step(kit, tmp_path):
    assert content_errors(changed(kit, OPEN[kit], tmp_path, add_one)) == []


@pytest.mark.parametrize("kit", EXACT)
def test_an_exact_count_says_what_else_to_change(kit, tmp_path):
    found = content_errors(changed(kit, EXACT[kit], tmp_path, add_one))
    told = {Path(one.file).stem for one in found if "count:" in one.excerpt and "raise" in (one.hint or "")}
    assert told == set(EXACT[kit])


def test_a_seventh_fate_is_counted_and_listed_and_serves_seven_players(tmp_path):
    folder = built(changed("mountain-witch", ["fates"], tmp_path, add_one), tmp_path, "fates", "rules", players=7)
    rules = " ".join(flowed_texts(folder / "rules.pdf"))
    assert all(words in rules for words in ("the 7 Fates", "7 × Fates", "Newcomer"))
    assert " ".join(flowed_texts(folder / "fates.pdf")).count("Newcomer") == 1
