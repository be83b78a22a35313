"""Import tells of any value that does not print whole, in a plain file or in one for another tool."""

import pytest

from printkit.authoring.importing.card_words import CardWords
from printkit.content.components.shaping import without
from printkit.content.tools import reading
from tests.support.tools import collection, imported, package, write

FOG = {"title": "Fog", "contents": ["property | Size | 3", "rule", "text | A cloud.", "boxes | 2 | 2", "fill | 1"]}
OIL = {"title": "Oil", "count": 2, "color": "Maroon", "icon": "mixed-swords", "contents": ["dndstats |9|9|9|9|9|9"]}


def told(path):
    """Import a file, and give the lines at the ends of the game's files that say what does not print."""
    keys, _, _ = imported(path)
    texts = [file.read_text("utf-8") for file in sorted((path.parent / "game").glob("*.yaml"))]
    return keys, "".join(text.partition("do not print:")[2] for text in texts)


@pytest.mark.parametrize(
    ("printed", "value", "is_whole"),
    [
        ("Draw two cards, and then", "Draw two cards, and then discard.", False),
        ("Deal damage to a foe.", "Deal 3 damage to a foe.", False),
        ("Gain 13 gold", "3", False),
        ("1 2", "12", False),
        ("Start again", "art", False),
        ("山を 登る", "山を登る人", False),
        ("山を Fox 2/2 登る人", "山を登る人", True),
        ("DIS- CARD 1,000 CAFÉS", "Discard **1000** cafés <heart>", True),
        ("Firebolt", "Fire<span>bolt</span>", True),
    ],
)
def test_a_value_has_printed_only_if_all_of_it_has(printed, value, is_whole):
    assert CardWords([printed]).take(value) is is_whole


def test_one_printed_number_stands_for_one_value():
    words = CardWords(["Fox 3 Deal 3 damage."])
    assert [words.take(value) for value in ("Deal 3 damage.", "3", "3", "Fox", "Fox")] == [
        True,
        True,
        False,
        True,
        True,
    ]


def test_a_small_number_that_is_dropped_is_told_though_the_card_prints_its_like(tmp_path):
    beasts = [{"name": name, "cost": 3, "bite": {"name": "Nip", "index": 3}} for name in ("Fox", "Owl", "Elk")]
    _, lines = told(write(tmp_path, "a.json", beasts))
    assert ("bite.index" in lines, "cost" in lines) == (True, False)


def test_an_id_that_spells_a_name_does_not_take_its_place(tmp_path):
    beasts = [
        {"name": name, "icon": f"{name.lower()}-head", "bite": {"index": "nip", "name": "Nip", "reach": 2}}
        for name in ("Fox", "Wolf", "Bear")
    ]
    keys, lines = told(write(tmp_path, "a.json", beasts))
    assert ("bite.index" in lines, "name:" in lines, "decide" in keys) == (True, False, False)


def test_what_a_wrong_choice_says_of_itself_is_told(tmp_path):
    def choices(right):
        return [
            {
                "id": n,
                "text": f"Town {n}",
                "correct": n == right,
                "feedback": f"It is {'' if n == right else 'not '}so.",
            }
            | {"weight": 5 + n}
            for n in (1, 2, 3)
        ]

    quiz = [{"question": f"Which is {word}?", "choices": choices(n)} for n, word in enumerate(("so", "old", "far"), 1)]
    _, lines = told(write(tmp_path, "a.json", quiz))
    assert "choices.feedback" in lines
    assert "It is not so." in lines
    assert ("choices.weight" in lines, "choices.id" in lines) == (True, False)


def test_a_tools_commands_icons_and_counts_are_used_and_need_no_line(tmp_path):
    keys, lines = told(write(tmp_path, "a.json", [FOG, OIL]))
    assert (lines, "decide" in keys) == ("", False)


@pytest.mark.parametrize(
    ("data", "value"),
    [
        ([FOG, {"title": "Oil", "contents": ["text | It burns.", "rule | and it reeks"]}], "and it reeks"),
        ([FOG, {"title": "Oil", "contents": ["text | It burns.", "rule | 3"]}], "rule | 3"),
        ({"cards": [FOG, OIL], "motto": "Mind the gap"}, "Mind the gap"),
        ([FOG, OIL | {"title_display": "Grease"}], "title: title_display takes its place"),
        (
            {
                "ObjectStates": [
                    {"Description": "Shuffle first", "ContainedObjects": [{"Name": "Card", "Nickname": "Fog"}]}
                ]
            },
            "Shuffle first",
        ),
        ({"note_models": [], "notes": [{"fields": ["dog", "chien"], "quirks": ["It barks"]}]}, "It barks"),
    ],
)
def test_a_value_that_a_description_neither_prints_nor_drops_is_told(tmp_path, data, value):
    keys, lines = told(write(tmp_path, "a.json", data))
    assert "written_for" in keys
    assert value in lines


def test_a_reading_that_loses_one_field_of_a_package_is_caught(tmp_path, monkeypatch):
    named = reading.with_named_values
    monkeypatch.setattr(reading, "with_named_values", lambda *given: without(named(*given), ["Lore"]))
    notes = collection([("dog", "chien", "It barks")], names=("Front", "Back", "Lore"))
    keys, lines = told(write(tmp_path, "a.apkg", package(notes)))
    assert "It barks" in lines
    assert "It barks" in keys["decide"]["fields"]
