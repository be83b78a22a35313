"""Nested data keeps its meaning in print, whether it is imported or built as it is."""

import json
import random
from pathlib import Path

import pytest

import printkit
from tests.support.games import run, write_files
from tests.support.pdf import flowed_texts

WORDS = {word: ["heavy", "wet", "loud"] for word in ("Anchor", "Bridge", "Candle", "Drum")}
CITIES = ["Rome", "Oslo", "Bern"]


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sides_of(game, **options):
    return flowed_texts(printkit.build(game, target="single", strict=True, **options).files[0].path)


def bare(data, name="d.json"):
    Path(name).write_text(data if isinstance(data, str) else json.dumps(data))
    return sides_of(name)


def imported(data, name="d.json"):
    Path(name).write_text(data if isinstance(data, str) else json.dumps(data))
    assert run("import", name, "mine").exit_code == 0
    return sides_of("mine")


def game_of(data, keys="", **more):
    return write_files(Path("game"), {"d.json": json.dumps(data), "d.yaml": f"cards: d.json\n{keys}"} | more)


@pytest.mark.parametrize("build", [bare, imported])
def test_words_print_over_their_lists(build):
    fronts = build(WORDS)[::2]
    assert [front.split()[:4] for front in fronts] == [[word, "heavy", "wet", "loud"] for word in WORDS]


@pytest.mark.parametrize("build", [bare, imported])
@pytest.mark.parametrize(
    "text",
    [
        "Fox: Run to the woods.\nOwl: Fly to the barn.",
        "- title: Fox\n  text: Run to the woods.",
        "name: Fox\ntext: Run to the woods.\n---\nname: Owl\ntext: Fly to the barn.",
        "title: Beasts\nbeasts:\n- {name: Fox, text: Run to the woods.}",
    ],
)
def test_yaml_that_is_only_data_is_a_deck(build, text):
    front = build(text, "d.yaml")[0]
    assert "Run to the woods." in front
    assert "fox" in front.casefold()
    assert "TITLE" not in front


@pytest.mark.parametrize("text", ["crads:\n- name: Fox", "size: poker\nbeasts:\n- name: Fox", "title: Beasts"])
def test_a_decks_file_with_a_slip_is_not_taken_for_data(text):
    Path("d.yaml").write_text(text)
    assert not printkit.check("d.yaml").ok


@pytest.mark.parametrize("template", ["default", "stat-block"])
@pytest.mark.parametrize(
    ("value", "words"),
    [
        ({"Tongue": "Pull one foe nearer.", "Gulp": "Swallow it."}, "Tongue. Pull one foe nearer. Gulp. Swallow it."),
        ([{"name": "Bite", "damage": 3, "desc": "It hurts."}], "Bite (damage 3). It hurts."),
        ([{"attackName": "Bite", "onHit": "The foe is then poisoned."}], "Bite. The foe is then poisoned."),
        ({"Bite": {"cost": 1, "effect": "It hurts badly."}}, "Bite (cost 1). It hurts badly."),
        ([{"type": "Action", "text": "Draw two cards."}], "Action. Draw two cards."),
        ({"value": 5, "unit": "ft"}, "5 ft"),
        ([{"type": "Fire", "value": "×2"}], "Fire ×2"),
        ([{"item": {"id": "x9", "name": "Candle"}, "quantity": 2}], "2 × Candle"),
        ({"de": "Lauf", "en": "Sprint"}, "Sprint"),
        ({"walk": 25, "swim": 10, "url": "https://x9.example", "logo": "x9.png"}, "walk 25, swim 10"),
        ({"power": True, "x9": False}, "power"),
    ],
)
def test_a_nested_value_prints_in_words(template, value, words):
    front = sides_of(game_of([{"name": "Toad", "more": value}], f"template: {template}"))[0]
    assert f"MORE {words}" in front
    assert ("x9" in front, "Lauf" in front) == (False, False)


@pytest.mark.parametrize("build", [bare, imported])
def test_the_usual_fields_may_be_objects(build):
    card = {
        "name": {"en": "Club"},
        "type": {"id": 7, "name": "Weapon"},
        "cost": {"quantity": 2, "unit": "sp"},
        "text": [{"name": "Light", "desc": "Hold two."}],
    }
    front = build([card])[0].casefold()
    assert [words for words in ("club", "weapon", "2 sp", "light. hold two.") if words not in front] == []


def test_texts_print_in_the_games_language():
    game = game_of([{"name": {"en": "Fox", "de": "Fuchs"}}], **{"game.yaml": "language: de"})
    assert sides_of(game) == ["Fuchs"]


def test_an_expression_still_reaches_into_a_cost():
    cards = [{"name": name, "cost": {"quantity": cost, "unit": "gp"}} for name, cost in (("Club", 1), ("Axe", 9))]
    assert sides_of(game_of(cards, "where: card.cost.quantity > 5")) == ["Axe 9 gp"]


def test_an_object_of_stats_fills_a_stat_block():
    card = {"name": "Toad", "stats": {"hp": 9, "str": 10, "dex": 14, "con": 15}}
    assert "9 STR 10 DEX 14 CON 15" in sides_of(game_of([card], "template: stat-block"))[0]


def test_a_deck_that_was_written_for_the_wrappers_keeps_them():
    game = game_of([{"card": {"name": "Fox"}}], "rename: {card.name: name}")
    assert sides_of(game) == ["Fox"]


def test_a_deck_that_chooses_by_a_key_of_the_wrappers_keeps_them():
    entries = [{"id": 1, "card": {"name": "Fox", "text": "Run."}}, {"id": 2, "card": {"name": "Owl", "text": "Fly."}}]
    entries[0]["card"] |= {"speed": 3, "gm_notes": "secret"}
    assert sides_of(game_of(entries, "where: card.id == 1")) == ["Fox Run. ID 1 SPEED 3"]


def test_the_name_in_a_wrapper_that_is_kept_is_the_title():
    entries = [{"id": 1, "card": {"name": "Fox"}}, {"id": 2, "card": {"name": "Owl"}}]
    assert sides_of(game_of(entries, "where: card.id == 1")) == ["Fox ID 1"]


def test_a_template_of_ones_own_keeps_a_cards_several_questions():
    cards = [{"questions": [{"question": "Why?"}, {"question": "Who?"}]}]
    template = {
        "templates/six.yaml": "front: {padding: 6mm, text: \"{{ card.questions | map(attribute='question') }}\"}"
    }
    assert sides_of(game_of(cards, "template: six", **template)) == ["Why?, Who?"]


def objects(key, values):
    return [{"text": city, key: value} for city, value in zip(CITIES, values, strict=True)]


@pytest.mark.parametrize("build", [bare, imported])
@pytest.mark.parametrize(
    ("more", "back"),
    [
        ({"options": CITIES, "answer": "b"}, "Oslo"),
        ({"options": dict(zip("abc", CITIES, strict=True)), "answer": "b"}, "Oslo"),
        ({"options": CITIES, "correctOptionIndex": 0}, "Rome"),
        ({"options": CITIES, "correctAnswers": [0, 2]}, "Rome, Bern"),
        ({"options": CITIES, "correct": [False, True, False]}, "Oslo"),
        ({"options": objects("id", [7, 8, 9]), "answerId": 8}, "Oslo"),
        ({"options": objects("isRight", [False, True, False])}, "Oslo"),
        ({"options": [["Rome", False], ["Oslo", True], ["Bern", False]]}, "Oslo"),
        ({"options": [{"Rome": False}, {"Oslo": True}, {"Bern": False}]}, "Oslo"),
        ({"options": ["Rome", "*Oslo", "Bern"]}, "Oslo"),
        ({"answers": {"correct": "Oslo", "wrong": ["Rome", "Bern"]}}, "Oslo"),
        ({"question": {"text": "Capital?"}, "correctAnswer": "Oslo", "incorrectAnswers": ["Rome", "Bern"]}, "Oslo"),
        (
            {
                "answers": {"answer_a": "Rome", "answer_b": "Oslo", "answer_c": "Bern", "answer_d": None},
                "correct_answers": {"answer_a_correct": "false", "answer_b_correct": "true"},
                "correct_answer": None,
            },
            "Oslo",
        ),
    ],
)
def test_an_answer_prints_as_its_words_and_only_on_the_back(build, more, back):
    sides = build({"title": "Quiz", "questions": [{"category": "Maps", "question": "Capital?"} | more]})
    assert sorted(sides[0].split()) == sorted(["MAPS", "1", "?", "Capital?", "A", "B", "C", *CITIES])
    assert sides[1] == f"! {back} 1"


@pytest.mark.parametrize(("first", "back"), [(0, "Oslo"), (1, "Rome")])
def test_a_line_settles_which_number_the_first_choice_has(first, back):
    cards = [{"question": "Capital?", "options": CITIES, "correct": 1}]
    (doubt,) = printkit.check(game_of(cards, "template: quiz")).problems
    assert f"answer from {first}" in doubt.hint
    assert sides_of(game_of(cards, f"template: quiz\nrename: {{correct: answer from {first}}}"))[1] == f"! {back} 1"


def test_a_number_that_no_choice_has_is_warned_of():
    cards = [{"question": f"Is it {number}?", "options": CITIES, "correct": number % 3} for number in range(12)]
    cards[4]["correct"] = 3
    (problem,) = printkit.check(game_of(cards, "template: quiz")).problems
    assert "no choice has this answer's number" in problem.message


@pytest.mark.parametrize("build", [bare, imported])
def test_a_category_that_is_an_object_prints_as_its_title(build):
    front, back = build([{"question": "Capital?", "answer": "Oslo", "category": {"id": 4, "title": "Maps"}}])
    assert (front, back) == ("MAPS 1 ? Capital?", "! Oslo 1")


def test_import_asks_which_number_the_first_choice_has():
    Path("d.json").write_text(json.dumps([{"question": "Capital?", "options": CITIES, "correct": 1}]))
    run("import", "d.json", "mine")
    (question,) = printkit.check("mine").problems
    assert "{correct: answer from 1}" in f"{question.message} {question.hint}"
    assert flowed_texts(printkit.build("mine", target="single").files[0].path)[1] == "! Oslo 1"


@pytest.mark.parametrize("answers", [CITIES, [0, 1, 2]])
def test_a_quiz_is_known_by_its_values(answers):
    cards = [{"holi": f"Ble mae {n}?", "dewis": CITIES, "ateb": answer} for n, answer in enumerate(answers)]
    sides = imported(cards)
    assert sides[0].endswith("Ble mae 0? A Rome B Oslo C Bern")
    assert sides[1::2] == ["! Rome 1", "! Oslo 2", "! Bern 3"]


def test_a_list_of_sentences_becomes_prompts():
    assert imported(["Sing a song.", "Tell a lie."])[0].startswith("Sing a song.")


@pytest.mark.parametrize("build", [bare, imported])
def test_a_vocabulary_has_its_meanings_on_the_backs(build):
    front, back, *_ = build({"chien": "dog", "chat": "cat", "loup": "wolf"})
    assert ("chien" in front, "dog" in front, "dog" in back) == (True, False, True)


KEYS = ["name", "text", "cards", "question", "options", "answer", "value", "unit", "en", "id", "stats", "Fox", "1", "a"]
VALUES = ["Owl", "Why?", "It flies a long way off.", "b", "", 0, 1, 2.5, True, False, None, "a.png"]


def random_value(chance, depth):
    kind = chance.randrange(3) if depth else 0
    if kind == 0:
        return chance.choice(VALUES)
    if kind == 1:
        return [random_value(chance, depth - 1) for _ in range(chance.randrange(4))]
    return {key: random_value(chance, depth - 1) for key in chance.sample(KEYS, chance.randrange(5))}


def test_data_of_any_shape_is_printed_or_gets_a_located_error():
    chance = random.Random(5)
    outcomes = set()
    for _ in range(40):
        card = {key: random_value(chance, 3) for key in chance.sample(KEYS, 4)}
        Path("d.json").write_text(json.dumps(chance.choice([card, [card], random_value(chance, 4)])))
        result = printkit.check("d.json", template=chance.choice(["default", "quiz", "word-list", "stat-block"]))
        assert all(problem.file for problem in result.problems)
        outcomes.add(result.ok)
    assert outcomes == {True, False}


@pytest.mark.parametrize("build", [bare, imported])
def test_a_clues_response_is_on_its_back(build):
    clues = [{"clue": "It has four legs", "response": "What is a table?"}]
    front, back, *_ = build({"categories": [{"name": name, "clues": clues} for name in ("Home", "Shed")]})
    assert (front, back) == ("HOME 1 ? It has four legs", "! What is a table? 1")


def test_a_spell_keeps_its_template_beside_a_databases_figures():
    spell = {"name": "Zap", "level": 1, "range": "60 feet", "desc": "It stings a foe.", "damage": {"1": "1d8"}}
    assert "1d8" not in imported([spell])[0]
    deck = Path("mine/cards.yaml").read_text()
    assert ("template: spell" in deck, "- damage" in deck) == (True, True)
