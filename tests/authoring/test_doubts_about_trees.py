"""What import asks about nested data, quizzes, flash cards and tools' files, and that each answer works."""

import json
import re
from pathlib import Path

import pytest
import yaml

import printkit
from printkit.authoring.importing import import_game
from tests.support.pdf import flowed_texts

BEASTS = ["Otter", "Heron", "Stoat", "Adder", "Kite", "Badger"]
ASKED = [f"Which is the {place} planet?" for place in ("first", "second", "third", "fourth", "fifth", "sixth")]
RIGHT = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn"]
RULES = [
    f"Draw {count} cards and then discard one of them." for count in ("two", "three", "four", "five", "six", "ten")
]


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def six(make):
    return [make(index) for index in range(6)]


def imported(data, answer=None, worksheets=(), folder="mine"):
    """Give the questions that are left open. `answer` is the place of the answer to give to each."""
    Path("a.json").write_text(json.dumps(data), encoding="utf-8")

    def ask(question):
        return None if answer is None else question.answers[answer]

    import_game(Path("a.json"), Path(folder), worksheets=worksheets, ask=ask)
    questions = {}
    for path in Path(folder).glob("*.yaml"):
        questions |= yaml.safe_load(path.read_text(encoding="utf-8")).get("decide", {})
    return questions


def sides(folder="mine", strict=True):
    result = printkit.build(folder, strict=strict, target="single")
    assert result.ok, result.problems
    return [page.casefold() for page in flowed_texts(result.files[0].path)]


def warnings():
    return [problem.message for problem in printkit.build("mine").problems if problem.severity == "warning"]


def topics(count):
    return [
        {"name": beast, "topics": [f"{beast} tale {letter}" for letter in "abcdefghijklmn"[:count]]} for beast in BEASTS
    ]


@pytest.mark.parametrize("holder", ["", "groups"])
def test_lists_that_may_be_categories_are_asked_about_and_the_answer_works(holder):
    data = {holder: topics(8)} if holder else topics(8)
    name = re.search(r"--worksheet (\S+)\.", imported(data)["topics"])[1]
    assert imported(data, worksheets=[name], folder="again") == {}
    fronts = sides("again")[::2]
    assert len(fronts) == 48
    assert "tale a" in fronts[0]
    assert "tale b" not in fronts[0]


@pytest.mark.parametrize(("items", "cards"), [(3, 6), (14, 84)])
def test_short_and_long_lists_need_no_question(items, cards):
    assert imported(topics(items)) == {}
    assert len(sides()[::2]) == cards


def test_an_entry_unlike_the_others_is_asked_about():
    data = [{"paper": "Glossy stock"}, *six(lambda index: {"name": BEASTS[index], "text": RULES[index]})]
    assert "entries" in imported(data)
    imported(data, answer=1, folder="again")
    assert len(sides("again")[::2]) == 6


def test_keys_with_nothing_under_them_are_asked_about():
    assert "keys" in imported([{"Otter": RULES[0]}, {"Heron": RULES[1]}, {"Stoat": None}, {"Adder": None}])


def test_keys_that_all_have_empty_lists_are_cards():
    assert not imported({beast: [] for beast in BEASTS})
    assert len(sides()[::2]) == len(BEASTS)


def test_keys_of_one_letter_are_asked_about():
    data = six(lambda index: {"name": BEASTS[index], "z": ["fen", "wood"][index % 2], "x": index})
    assert list(imported(data)) == ["z"]
    imported(data, answer=1, folder="again")
    assert "fen" not in sides("again")[0]


def test_a_letter_that_another_column_spells_out_is_left_out():
    data = six(lambda index: {"name": BEASTS[index], "m": "a reed", "v": True, "vsm": "V, M (a reed)"})
    assert imported(data) == {}
    assert sides()[0].count("a reed") == 1


def test_codes_inside_objects_are_asked_about():
    data = six(lambda index: {"name": BEASTS[index], "left": {"text": RULES[index], "does": f"{index}+p,2-r"}})
    assert "leave_out: [left.does]" in imported(data)["parts"]
    imported(data, answer=1, folder="again")
    front = sides("again")[0]
    assert "draw two" in front
    assert "2-r" not in front


def test_a_lesser_list_beside_a_quiz_is_asked_about():
    quiz = six(lambda index: {"question": ASKED[index], "answer": RIGHT[index]})
    assert "rounds" in imported({"questions": quiz, "rounds": [{"name": "Warm up", "text": RULES[0]}]})


@pytest.mark.parametrize(
    "others",
    [lambda beast: {"others": [f"{beast}ia", f"{beast}on"]}, lambda beast: {"foo": f"{beast}ia", "bar": f"{beast}on"}],
)
def test_what_looks_like_choices_on_a_back_is_asked_about(others):
    data = six(lambda index: {"question": ASKED[index], "answer": RIGHT[index], **others(BEASTS[index])})
    assert len(imported(data)) == 1
    imported(data, answer=1, folder="again")
    front, back = sides("again")[:2]
    assert all(word in front for word in ("mercury", "otteria", "otteron"))
    assert "otteria" not in back


def test_a_hint_and_a_source_are_no_choices():
    data = six(
        lambda index: {
            "question": ASKED[index],
            "answer": RIGHT[index],
            "hint": BEASTS[index],
            "source": BEASTS[-index],
        }
    )
    assert imported(data) == {}


def test_columns_that_would_crowd_an_answer_are_asked_about():
    extras = {"difficulty": "easy", "shelf": "North", "checked by": "Ann", "wording": "Second try"}
    data = six(lambda index: {"question": ASKED[index], "answer": RIGHT[index], **extras})
    assert list(imported(data)) == ["the backs"]
    back = sides(strict=False)[1]
    assert "easy" in back
    assert "north" not in back
    imported(data, answer=1, folder="again")
    assert "north" in sides("again")[1]


def test_answers_that_would_print_beside_their_questions_are_asked_about():
    data = six(lambda index: {"text": ASKED[index], "zork": RIGHT[index], "type": "Sky"})
    assert "zork" in imported(data)


def test_fronts_far_longer_than_their_backs_are_asked_about():
    data = six(lambda index: {"term": RULES[index], "meaning": BEASTS[index]})
    assert list(imported(data)) == ["the fronts"]
    imported(data, answer=1, folder="again")
    assert sides("again")[0].strip() == "otter"


def test_a_trainers_switch_stays_off_the_back():
    assert imported(six(lambda index: {"front": RULES[index], "back": BEASTS[index], "add_reverse": True})) == {}
    assert "reverse" not in sides()[1]


def rpg_cards(line="rule", **keys):
    return six(lambda index: {"title": BEASTS[index], "contents": [f"text | {RULES[index]}", line], **keys})


def test_a_key_that_a_tool_is_not_known_to_have_is_asked_about():
    assert list(imported(rpg_cards(sheen="matte"))) == ["sheen"]
    assert "matte" not in sides(strict=False)[0]
    imported(rpg_cards(sheen="matte"), answer=1, folder="again")
    assert "matte" in sides("again")[0]


def test_an_unknown_command_that_names_a_picture_is_a_picture():
    imported(rpg_cards("backdrop | https://example.org/fen.jpg | 114 | 0.6"))
    assert "114" not in sides(strict=False)[0]
    assert ["on the web" in message for message in warnings()] == [True]


@pytest.mark.parametrize("key", ["question", "answer"])
def test_a_blank_side_of_a_quiz_is_told(key):
    data = six(lambda index: {"question": ASKED[index], "answer": RIGHT[index]})
    data[3][key] = ""
    imported(data)
    assert warnings() == [f"this card has no {key}"]


def test_a_blank_card_is_told():
    Path("mine").mkdir()
    Path("mine/a.json").write_text(json.dumps([*six(lambda index: {"text": RULES[index]}), {"text": "", "copies": 2}]))
    Path("mine/cards.yaml").write_text("cards: a.json\ntemplate: prompt\n")
    assert warnings() == ["this card has nothing to show"]


def test_a_list_of_empty_texts_prints_no_label():
    imported(six(lambda index: {"name": BEASTS[index], "text": RULES[index], "allies": ["", ""]}))
    assert "allies" not in sides()[0]


def test_a_wikis_link_is_told():
    imported(six(lambda index: {"name": BEASTS[index], "text": "The foe is [[Charmed|charmed]] for a turn."}))
    assert any("a wiki's link" in message for message in warnings())


def test_named_things_under_tiers_are_the_cards():
    things = six(lambda index: {"name": BEASTS[index], "description": RULES[index]})
    assert imported({"tier1": {"cost": 1, "features": things}, "tier2": {"cost": 2, "features": things}}) == {}
    fronts = sides()[::2]
    assert len(fronts) == 12
    assert "heron" not in fronts[0]


def test_a_word_with_several_forms_is_one_card_among_the_others():
    words = {f"{beast} {word}": f"{word[::-1]}{beast}".lower() for beast in BEASTS for word in ("den", "cub", "paw")}
    assert imported(words | {"Must": {"he": "dolzhen", "she": "dolzhna"}}) == {}
    printed = sides()
    assert len(printed) == 2 * 19
    assert "dolzhna" in printed[-1]


def test_the_keys_of_questions_do_not_print():
    imported(dict(six(lambda index: (BEASTS[index].lower(), {"question": ASKED[index], "answer": RIGHT[index]}))))
    assert "otter" not in "".join(sides()[:2])


def test_deep_records_beside_a_text_are_asked_about():
    record = {"from": {"options": [{"item": {"kind": "Reference"}}]}}
    data = six(lambda index: {"name": BEASTS[index], "text": RULES[index], "choice": record})
    assert list(imported(data)) == ["choice"]
    assert "reference" not in sides(strict=False)[0]
    imported(data, answer=1, folder="again")
    assert "reference" in sides("again")[0]


def test_a_list_beside_nested_rules_keeps_its_label():
    immune = ["radiant", "piercing and slashing from plain weapons"]
    imported(
        six(
            lambda index: {"name": BEASTS[index], "immune": immune, "moves": [{"name": "Dive", "effect": RULES[index]}]}
        )
    )
    assert "immune" in sides()[0]


def test_a_list_of_names_for_ids_is_asked_about():
    cards = six(lambda index: {"name": BEASTS[index], "text": RULES[index]})
    assert "homes" in imported({"beasts": cards, "homes": [{"id": "f1", "name": "Fen"}, {"id": "w1", "name": "Wood"}]})


def test_a_text_that_just_fits_promises_no_second_card():
    facts = {"level": 1, "school": "Wild", "range": "Self", "duration": "1 round", "classes": "Druid"}
    facts |= {"casting_time": "1 action", "components": "V, S, M (a bit of old sponge)"}
    spells = [
        {"name": f"Horrid Wilting of Marshes {count}", "text": " ".join(["The fog lifts."] * count), **facts}
        for count in range(60, 120, 2)
    ]
    imported(spells)
    fronts = sides()[::2]
    assert sum("1/2" in front for front in fronts) == sum("2/2" in front for front in fronts) > 0
