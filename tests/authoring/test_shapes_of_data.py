"""Files whose shape says more than their headers do: stacked tables, numbered columns and unheaded quizzes."""

import json
from pathlib import Path

import pytest
import yaml
from PIL import Image

import printkit
from printkit.authoring.importing import import_game
from tests.support.pdf import flowed_texts

NAMES = ["Sea Otter", "Grey Heron", "Stoat", "Marsh Adder", "Red Kite", "Old Badger"]
RULES = [f"Draw {count} cards and then discard." for count in ("two", "three", "four", "five", "six", "seven")]
ASKED = [f"Which is the {place} planet?" for place in ("first", "second", "third", "fourth", "fifth", "sixth")]
RIGHT = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn"]


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def imported(data, name="a.csv"):
    if not isinstance(data, str):
        name = "a.json"
        data = json.dumps(data)
    Path(name).write_text(data, encoding="utf-8")
    import_game(Path(name), Path("mine"))
    return yaml.safe_load(Path("mine/cards.yaml").read_text(encoding="utf-8"))


def sides(strict=True):
    """Give the words of each front and its back, in turn."""
    result = printkit.build("mine", strict=strict, target="single")
    assert result.ok, result.problems
    return [page.casefold() for page in flowed_texts(result.files[0].path)]


def six(make):
    return [make(index) for index in range(6)]


def lines(make, header=""):
    return "\n".join([*filter(None, [header]), *six(lambda index: ",".join(make(index)))])


def choices(index):
    listed = [f"{word}{'abcdef'[index]}" for word in ("Ceres", "Pluto", "Vesta")]
    listed.insert(index % 4, RIGHT[index])
    return listed


def test_stacked_tables_keep_their_own_headers():
    first = lines(lambda index: ["Beast", NAMES[index], "fen"], "Deck,Name of beast,Home")
    second = lines(lambda index: ["World", RIGHT[index], "cold", "far"], "Deck,Name of world,Home,Distance")
    imported(f"{first}\n{second}")
    fronts = sides()[::2]
    assert len(fronts) == 12
    assert fronts[6].startswith("mercury")
    assert "distance far" in fronts[6]
    assert "distance" not in fronts[0]


def test_cards_that_share_values_with_the_first_start_no_table():
    imported(lines(lambda index: [NAMES[index], "Action card", "Common", RULES[index]]))
    assert len(sides()[::2]) == 6


def test_numbered_lines_are_one_text_in_their_order():
    cards = six(lambda index: {":title": NAMES[index], ":line1": RULES[index], ":line2": "Then rest.", ":line3": "-"})
    cards[0] |= {":line3": "Or else flee.", ":hit_points": 4}
    imported(cards)
    first, _, second, *_ = sides()
    assert "draw two cards and then discard. then rest. or else flee." in first
    assert "line" not in first
    assert ":" not in first
    assert "-" not in second


def test_numbered_effects_with_their_own_costs_stay_apart():
    header = "Name,Effect 1,Cost 1,Effect 2,Cost 2"
    keys = imported(lines(lambda index: [NAMES[index], RULES[index], "1", RULES[5 - index], "2"], header))
    assert list(keys.get("rename", {}).values()).count("text") < 2


def test_forbidden_words_in_columns_are_one_list():
    keys = imported(lines(lambda index: [RIGHT[index], *choices(5 - index)[:3]], "Word,Taboo1,Taboo2,Taboo3"))
    assert keys["template"] == "word-list"
    assert "ceresf saturn plutof" in sides()[0]


def test_a_long_value_keeps_its_place_before_a_short_one():
    upright = "Joy and hope and luck and all good things"
    meanings = {"up": upright, "down": "Woe and loss and sorrow"}
    imported(six(lambda index: {"name": NAMES[index], "number": index, "suit": "Cups", **meanings}))
    front = sides()[2]
    assert front.index("joy") < front.index("woe")
    assert "1" in front


def flagged(words_key, flag_key, yes=True, no=False):
    def listed(index):
        return [{words_key: words, flag_key: yes if words == RIGHT[index] else no} for words in choices(index)]

    return listed


@pytest.mark.parametrize(
    "data",
    [
        six(lambda index: {"question": ASKED[index], "answers": flagged("ans", "value")(index)}),
        six(lambda index: {"question": ASKED[index], "answers": flagged("text", "score", 10, 0)(index)}),
        six(lambda index: {"title": ASKED[index], "variants": flagged("body", "ok")(index)}),
        lines(lambda index: [ASKED[index], *choices(index), RIGHT[index]]),
        lines(lambda index: [ASKED[index], *choices(index), str(index % 4 + 1)]),
        lines(lambda index: [ASKED[index], *choices(index), RIGHT[index]], "Galdera,Bat,Bi,Hiru,Lau,Zuzena"),
        lines(
            lambda index: [ASKED[index], *choices(index)[:4], RIGHT[index]],
            "Question - keep it short,A (text),B (text),C (text),D (text),Correct answer (one)",
        ),
    ],
)
def test_choices_are_on_the_front_and_only_the_right_one_on_the_back(data):
    imported(data)
    front, back = sides()[2:4]
    assert front.endswith("second planet? a ceresb b venus c plutob d vestab")
    assert "venus" in back
    assert "pluto" not in back


def test_unheaded_answers_stay_off_the_front_and_are_asked_about():
    keys = imported(lines(lambda index: [ASKED[index], RIGHT[index], NAMES[index], NAMES[5 - index]]))
    assert "column C: wrong 1, column D: wrong 2" in keys["decide"]["column B"]
    assert "mercury" not in sides(strict=False)[0]


@pytest.mark.parametrize(
    "make",
    [
        lambda index: {"term": NAMES[index], "answer": {"core": [RIGHT[index]]}, "details": RULES[index]},
        lambda index: {"word": NAMES[index], "definitions": [{"definition": RIGHT[index], "kind": "noun"}]},
        lambda index: {"source": NAMES[index], "target": RIGHT[index], "audio": f"{index}.mp3"},
    ],
)
def test_a_term_is_alone_on_the_front(make):
    imported(six(make))
    front, back = sides()[:2]
    assert front == "sea otter"
    assert "mercury" in back
    assert "core" not in back


def test_two_columns_for_the_front_both_print_there():
    header = "Front Title,Front Text,Back Text"
    imported(lines(lambda index: [NAMES[index], RULES[index], RIGHT[index]], header))
    assert sides()[0] == "sea otter draw two cards and then discard."


def test_a_count_of_blanks_is_how_many_to_pick():
    def row(index):
        return [f"The {NAMES[index]} dreams of ____{' and ____' * (index % 2)}.", str(index % 2 + 1)]

    assert imported(lines(row))["template"] == "prompt"
    fronts = sides()[::2]
    assert len(fronts) == 6
    assert "pick 2" in fronts[1]


def test_empty_categories_are_no_cards():
    empty = {f"kind {letter}": [] for letter in "abcdefghijkl"}
    imported({"truth": {**empty, "mild": ASKED, "bold": RULES}, "dare": empty})
    assert len(sides()[::2]) == 12


def test_a_sets_own_parts_are_no_decks_and_its_ids_do_not_print():
    def pilot(index):
        address = f"https://example.org/pilot_{index * 7 + 31}.png"
        slug = NAMES[index].lower().replace(" ", "")
        return {"name": NAMES[index], "xw": slug, "ff": index * 7 + 31, "text": RULES[index], "image": address}

    actions = [{"type": "Focus", "hue": "White"}, {"type": "Lock", "hue": "Red"}]
    dial = [f"{speed}{turn}" for speed in range(1, 6) for turn in ("BB", "FW")]
    imported({"name": "Skiff", "size": "Small", "dial": dial, "actions": actions, "pilots": six(pilot)})
    front = sides()[0]
    assert "seaotter" not in front
    assert "31" not in front


@pytest.mark.parametrize(("description", "is_flavor"), [("It sleeps among the kelp", True), ("Gain 2 at dawn.", False)])
def test_a_description_beside_the_rules_is_flavour_unless_it_speaks_of_play(description, is_flavor):
    keys = imported(lines(lambda index: [NAMES[index], description, RULES[index]], "Name,Description,Ability"))
    assert (keys["rename"].get("Description") == "flavor") == is_flavor


def test_a_checklist_does_not_print_and_a_games_own_ticks_do():
    imported(lines(lambda index: [NAMES[index], RULES[index], "yes", "yes"], "Name,Text,Art done,Flying"))
    front = sides()[0]
    assert "flying" in front
    assert "done" not in front


def test_tiny_pictures_are_shown_whole_as_icons():
    for index in range(6):
        Image.new("RGB", (100, 100), "red").save(f"{index}.png")
    keys = imported(lines(lambda index: [NAMES[index], f"{index}.png"], "Name,Image"))
    assert keys["rename"]["Image"] == "icon"


def test_a_quiz_from_tex_has_its_quotes_and_is_warned_of_its_files():
    cards = six(lambda index: {"question": ASKED[index], "answer": RIGHT[index], "shuffle": True})
    cards[0]["question"] = "Who wrote ``Emma''?"
    cards[1]["answer"] = "slides/venus.tex"
    imported(cards)
    front, back = sides(strict=False)[:2]
    assert "“emma”" in front
    assert "shuffle" not in back
    assert any("slides/venus.tex" in problem.message for problem in printkit.check("mine").problems)


def test_rpg_cards_settings_and_a_stray_name_do_not_print():
    imported([{"title": "Imp", "name": "Old", "card_width": "5cm", "contents": ["text | Swim."]}])
    assert sides()[0] == "imp swim."


def test_an_anki_notes_links_do_not_print():
    link = "<br><a href='https://example.org'>view on the site</a>"
    notes = six(lambda index: f"{NAMES[index]}\t{RIGHT[index]}{link}\thttps://example.org/{index}")
    imported("\n".join(["#separator:tab", "#columns:Front\tBack\tMore", *notes]), "a.txt")
    assert sides()[1] == "sea otter mercury"


def test_the_line_that_the_question_gives_makes_choices_of_wrong_answers():
    keys = imported(lines(lambda index: [ASKED[index], RIGHT[index], NAMES[index], NAMES[5 - index]]))
    del keys["decide"]
    keys["rename"] |= {"column C": "wrong 1", "column D": "wrong 2"}
    Path("mine/cards.yaml").write_text(yaml.safe_dump(keys), encoding="utf-8")
    front, back = sides()[:2]
    assert all(words in front for words in ("mercury", "sea otter", "old badger"))
    assert back == "! mercury 1"


def test_a_simulators_colour_for_a_whole_name_is_dropped():
    card = {"Name": "Card", "Transform": {}, "CardID": 1, "Nickname": "[203050]Warp"}
    imported({"ObjectStates": [card]})
    assert sides()[0] == "warp"
    assert not any("faint" in problem.message for problem in printkit.check("mine").problems)
