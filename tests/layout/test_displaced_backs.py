"""Under overflow: back, nothing that is the card's own is lost with the back."""

import json

import pytest

from tests.support.games import built_pages, checked
from tests.support.pdf import flowed_texts

LONG = "Is it Paris or Rome, and 4 or 5? " * 26
FRONT = "front: {padding: 5mm, column: ['{{ card.name }}', {text: '{{ card.text }}', continues: true}, %s]}\n"
CHOICES = "{for: 'it in [card.answer, %s]', text: '{{ it }}'}"
STATS = "{for: \"it in card | stats(but=['name', 'text'])\", text: '{{ it.label }} {{ it.value }}'}"
SHARED = "let: {answer: '{{ card.answer }}'}\n"


def back(box):
    return f"back: {{padding: 5mm, column: [{box}]}}\n"


def game(template, overflow="back", text=LONG, **fields):
    deck = {"template": "own", "overflow": overflow, "cards": [{"name": "Long", "text": text, **fields}]}
    return {"deck.yaml": json.dumps(deck, indent=1), "templates/own.yaml": template}


@pytest.mark.parametrize(
    ("template", "fields"),
    [
        (FRONT % "Go" + back("'{{ card.answer }}'"), {"answer": "Paris"}),
        (FRONT % "Go" + back("'{{ card.answer }}'"), {"answer": "red"}),
        (FRONT % "Go" + back("'It is {{ card.answer + 1 }}'"), {"answer": 0}),
        (FRONT % "Go" + back("{if: card.answer, text: Right, else: Wrong}"), {"answer": False}),
        (FRONT % "Go" + back("{icon: '{{ card.answer }}'}"), {"answer": "star"}),
        (SHARED + FRONT % "Go" + back("'{{ answer }}'"), {"answer": "Paris"}),
        (SHARED + FRONT % "Go" + back("'{{ answer | upper }}'"), {"answer": "Paris"}),
        (SHARED + FRONT % "Go" + back("'It is {{ answer }}.'"), {"answer": 4}),
        (FRONT % "{if: card.answer, text: Turn over}" + back("'{{ card.answer }}'"), {"answer": "Rome"}),
        (FRONT % CHOICES % "card.name" + back("'{{ card.answer }}'"), {"answer": "Oslo"}),
        (FRONT % CHOICES % 7 + back("'{{ card.answer }}'"), {"answer": 8}),
        (FRONT % "Go", {"back": "Rome"}),
    ],
)
def test_what_only_the_back_prints_is_an_error_at_its_line(tmp_path, template, fields):
    (problem,) = checked(tmp_path, game(template, **fields)).problems
    (key,) = fields
    assert problem.severity == "error"
    assert f'its "{key}" would not print' in problem.message
    assert problem.excerpt.strip().startswith(f'"{key}"')


@pytest.mark.parametrize(
    ("template", "fields"),
    [
        (FRONT % "Go" + back("Spells, '{{ game.title }}', '{{ number }}'"), {}),
        (FRONT % "Go" + back("'{{ card.name }}'"), {}),
        (FRONT % "'Level {{ card.level }}'" + back("'{{ card.level }}'"), {"level": 3}),
        (FRONT % "'{{ card.school | upper }}'" + back("'{{ card.school }}'"), {"school": "Fire"}),
        (FRONT % "Go" + back("{text: Spells, color: '{{ card.shade }}'}"), {"shade": "navy"}),
        (FRONT % "Go" + back("'{{ card.answer }}'"), {"answer": ""}),
        (FRONT % STATS + back("'{{ card.level }}'"), {"level": 3, "school": "Fire"}),
        (FRONT % "{for: it in card.traits, text: '{{ it }}'}" + back("'{{ card.traits }}'"), {"traits": ["Ox", "Elk"]}),
        (FRONT % "Go" + back("Spells"), {"back": "none"}),
    ],
)
def test_a_back_with_nothing_of_its_own_gives_way(tmp_path, template, fields):
    files = game(template, **fields)
    files["deck.yaml"] = files["deck.yaml"].replace('"none"', "none")
    pages = flowed_texts(built_pages(tmp_path / "game", files))
    assert ["Rome" in page for page in pages] == [True, True]


@pytest.mark.parametrize(("overflow", "text", "count"), [("cards", LONG, 2), ("back", "Short", 1)])
def test_the_answer_prints_where_the_back_is_free(tmp_path, overflow, text, count):
    files = game(FRONT % "Go" + back("'{{ card.answer }}'"), overflow, text, answer="Oslo")
    assert flowed_texts(built_pages(tmp_path / "game", files))[1::2] == ["Oslo"] * count


@pytest.mark.parametrize(
    "fields",
    [
        {"answer": "Oslo"},
        {"answer": "Oslo", "choices": ["Oslo", "Bern"]},
        {"correct": "B", "a": "Oslo", "b": "Bern"},
        {"correct_answer": "Oslo", "incorrect_answers": ["Bern", "Rome"]},
        {"correct_answer": "&quot;Oslo&quot;", "incorrect_answers": ["Bern", "Rome"]},
        {"correct_answer": 8, "incorrect_answers": [7, 9]},
    ],
)
def test_a_long_question_cannot_take_the_place_of_its_answer(tmp_path, fields):
    cards = [{"question": "Which is the correct answer?\n" * 24, **fields}]
    deck = json.dumps({"template": "quiz", "overflow": "back", "cards": cards})
    (problem,) = checked(tmp_path, {"deck.yaml": deck}).problems
    assert next(iter(fields)).replace("_", " ") in problem.message
    assert "would not print" in problem.message


@pytest.mark.parametrize(
    ("name", "words"),
    [("spell", 260), ("stat-block", 190), ("trading", 190), ("event", 190), ("full-art", 190), ("prompt", 190)],
)
def test_the_gallerys_backs_give_way(tmp_path, name, words):
    card = {"name": "Long", "type": "Beast", "icon": "star", "color": "navy", "level": 3, "school": "Fire"}
    deck = {"template": name, "overflow": "back", "cards": [card | {"text": "Rome " * words}]}
    pages = flowed_texts(built_pages(tmp_path / "game", {"deck.yaml": json.dumps(deck)}))
    assert ["Rome" in page for page in pages] == [True, True]
