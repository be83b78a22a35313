"""Finding the cards in JSON and YAML of many shapes."""

import json
from base64 import b64encode
from urllib.parse import quote

import pytest

from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.source.nodes import Scalar
from printkit.source.read import read_rows, worksheets_of
from tests.support.source import plain, read

FOX = {"name": "Fox", "cost": "1"}
OWL = {"name": "Owl", "cost": "2"}
BOTH = [FOX, OWL]
WHY = {"question": "Why?", "answer": "So"}
WHO = {"question": "Who?", "answer": "Me"}
BITE = {"name": "Bite", "desc": "It hurts."}
TOAD = {"name": "Toad", "hp": "9", "actions": [BITE]}
WORDS = {word: ["big", "old", "red"] for word in ("Ant", "Bee", "Cat", "Dog")}
MANY = [f"Word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]


def cards_in(tmp_path, data, worksheet=None):
    sheet = worksheet and Scalar(worksheet, Place(SourceFile("")))
    return read(tmp_path / "a.json", json.dumps(data), sheet).clean


def typed(cards, kind, key="type"):
    return [card | {key: kind} for card in cards]


SHAPES = {
    "words with lists": (WORDS, [{"name": word, "words": others} for word, others in WORDS.items()]),
    "those, beside a title": ({"title": "T", **WORDS}, [{"name": key, "words": WORDS[key]} for key in WORDS]),
    "words with no lists yet": ({"Ant": [], "Bee": []}, [{"name": "Ant", "words": ""}, {"name": "Bee", "words": ""}]),
    "sentences": (
        {"Fox": "Run.", "Owl": "Fly."},
        [{"name": "Fox", "text": "Run."}, {"name": "Owl", "text": "Fly."}],
    ),
    "sentences in a container": ({"title": "T", "cards": {"Fox": "Run."}}, [{"name": "Fox", "text": "Run."}]),
    "a vocabulary": (
        {"chien": "dog", "chat": "cat"},
        [{"word": "chien", "meaning": "dog"}, {"word": "chat", "meaning": "cat"}],
    ),
    "questions as keys": ({"Why?": "So", "Who?": "Me"}, [WHY, WHO]),
    "a deep container": ({"v": 1, "a": {"b": {"c": {"d": {"size": 2, "cards": BOTH}}}}}, BOTH),
    "a container like one card": ({"deck": {"name": "Woods", "size": 2, "cards": BOTH}}, BOTH),
    "a list of one container": ([{"name": "Woods", "cards": BOTH}], BOTH),
    "cards beside a version": ({"version": 2, "Fox": {"cost": 1}, "Owl": {"cost": 2}}, BOTH),
    "one card": (TOAD, [TOAD]),
    "one flat card": (FOX, [FOX]),
    "categories": ({"Day": [FOX], "Night": [OWL]}, typed([FOX], "Day") + typed([OWL], "Night")),
    "categories that the cards name": (
        {"day": typed([FOX], "Day"), "night": typed([OWL], "Night")},
        typed([FOX], "Day") + typed([OWL], "Night"),
    ),
    "levels": ({"levels": {"1": [FOX], "2": [OWL]}}, typed([FOX], "1", "level") + typed([OWL], "2", "level")),
    "sets": (
        {"a": {"name": "Base", "cards": [FOX]}, "b": {"name": "More", "cards": [OWL]}},
        typed([FOX], "Base") + typed([OWL], "More"),
    ),
    "a list of categories": (
        [{"category": "Art", "questions": [WHY]}, {"category": "Law", "questions": [WHO]}],
        typed([WHY], "Art", "category") + typed([WHO], "Law", "category"),
    ),
    "two levels": (
        {"Art": {"easy": [WHY], "hard": [WHO]}, "Law": {"easy": [WHO], "hard": [WHY]}},
        [
            card | {"difficulty": difficulty, "category": category}
            for difficulty, pair in (("easy", [WHY, WHO]), ("hard", [WHO, WHY]))
            for card, category in zip(pair, ("Art", "Law"), strict=True)
        ],
    ),
    "categories of sentences": (
        {"truth": ["Say it."], "dare": ["Do it.", "Sing."]},
        [{"text": "Say it.", "type": "truth"}, {"text": "Do it.", "type": "dare"}, {"text": "Sing.", "type": "dare"}],
    ),
    "categories of words": (
        {"Beasts": MANY, "Foods": MANY},
        [{"name": word, "type": kind} for kind in ("Beasts", "Foods") for word in MANY],
    ),
    "columns": ({"name": ["Fox", "Owl"], "cost": [1, 2]}, BOTH),
    "columns by row numbers": ({"name": {"0": "Fox", "1": "Owl"}, "cost": {"0": 1, "1": 2}}, BOTH),
    "columns of repeated rows": (
        {"Name": ["Fox", "Fox", "Owl"], "Qty": [2, 2, 1]},
        [{"Name": name, "Qty": "1"} for name in ("Fox", "Fox", "Owl")],
    ),
    "rows under a header": ([["name", "cost"], ["Fox", 1], ["Owl", 2]], BOTH),
    "rows beside their headers": ({"columns": ["name", "cost"], "data": [["Fox", 1], ["Owl", 2]]}, BOTH),
    "pairs": ([["Why?", "So"], ["Who?", "Me"]], [WHY, WHO]),
    "rows with choices": (
        [["Why?", "So", "No", "Eh", 0]],
        [{"question": "Why?", "choices": ["So", "No", "Eh"], "answer": "0"}],
    ),
    "plain words": ({"title": "T", "words": ["Fox", "Owl"]}, ["Fox", "Owl"]),
    "one wrapper": ([{"card": FOX}, {"card": OWL}], BOTH),
    "wrappers with ids": ([{"id": 1, "fields": FOX}, {"id": 2, "fields": OWL}], BOTH),
    "wrappers that are names": ([{"Fox": {"cost": 1}}, {"Owl": {"cost": 2}}], BOTH),
    "wrapped sentences": (
        [{"Fox": "Run."}, {"Owl": "Fly."}],
        [{"name": "Fox", "text": "Run."}, {"name": "Owl", "text": "Fly."}],
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_cards_are_found(tmp_path, shape):
    data, cards = SHAPES[shape]
    assert cards_in(tmp_path, data) == cards


@pytest.mark.parametrize(
    "cards",
    [
        [TOAD, TOAD],
        [{"name": "Toad", "actions": [BITE]}],
        [{"name": "Pack", "cost": "5", "items": [FOX, OWL]}],
        [{"word": "Ant", "words": ["big", "old", "red"]}],
        [{"name": "Sun", "questions": ["What warms you?", "Who sees you?"]}],
        [{"name": {"en": "Fox", "de": "Fuchs"}}, {"name": {"en": "Owl", "de": "Eule"}}],
        [{"text": "Run."}, {"text": "Fly."}],
        [{"name": "Fox"}, {"name": "Wolf"}, {"name": "Bear"}],
    ],
)
def test_cards_keep_their_own_parts(tmp_path, cards):
    assert cards_in(tmp_path, cards) == cards


def test_lists_of_unlike_cards_are_several_decks(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps({"beasts": BOTH, "riddles": [WHY]}))
    assert worksheets_of(tmp_path / "a.json", Problems()) == ["beasts", "riddles"]


def test_one_category_can_be_named(tmp_path):
    assert cards_in(tmp_path, {"Day": [FOX], "Night": [OWL]}, "Night") == [OWL]
    assert cards_in(tmp_path, WORDS, "Bee") == WORDS["Bee"]


def test_a_dot_takes_a_list_as_it_is_typed(tmp_path):
    packs = [{"name": "Woods", "cards": BOTH}]
    assert cards_in(tmp_path, packs, ".") == packs


def test_a_few_short_lists_may_be_cards_or_categories(tmp_path):
    data = {"Beasts": MANY[:8], "Foods": MANY[8:15]}
    assert "worksheet: keys" in read(tmp_path / "a.json", json.dumps(data)).problem.hint
    assert len(cards_in(tmp_path, data, "keys")) == 2
    assert len(cards_in(tmp_path, data, "items")) == 15


@pytest.mark.parametrize("data", [{"version": 2}, {"debug": True, "port": 80, "host": "here"}, {}, 3])
def test_settings_are_no_cards(tmp_path, data):
    assert "no list of cards" in read(tmp_path / "a.json", json.dumps(data)).problem.message


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", f"{json.dumps(FOX)}\n\n{json.dumps(OWL)}\n"),
        ("a.json", f"{json.dumps(FOX)}\n{json.dumps(OWL)}"),
        ("a.yaml", "---\nname: Fox\ncost: 1\n---\nname: Owl\ncost: 2\n"),
        ("a.yaml", "title: Woods\n---\n- {name: Fox, cost: 1}\n- {name: Owl, cost: 2}\n"),
    ],
)
def test_a_card_to_each_line_or_document(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert plain(read_rows(tmp_path / name, Problems())) == BOTH


@pytest.mark.parametrize("encode", [quote, lambda text: b64encode(text.encode()).decode()])
def test_texts_that_are_all_encoded_are_decoded(tmp_path, encode):
    card = {"question": "Who is Zoë?", "answer": "Mine"}
    assert cards_in(tmp_path, [{key: encode(text) for key, text in card.items()}]) == [card]


def test_a_files_name_is_not_decoded(tmp_path):
    cards = [{"name": "Fox", "image": "a%20red%20fox.png"}]
    assert cards_in(tmp_path, cards) == cards
