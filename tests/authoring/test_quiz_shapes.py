"""Quizzes as programs keep them: in rounds, with points for each answer, and with fields that only run the quiz."""

from tests.support.tools import imported, write

TOWNS = {"Italy": "Rome", "Peru": "Lima", "Norway": "Oslo"}


def test_questions_in_categories_in_rounds_are_one_deck(tmp_path):
    def category(name):
        return {"name": name, "questions": [{"q": f"Capital of {land}?", "a": town} for land, town in TOWNS.items()]}

    rounds = [{"categories": [category("Maps"), category("Towns")]}, {"categories": [category("Lands")]}]
    _, _, cards = imported(write(tmp_path, "a.json", {"teams": ["red", "blue"], "rounds": rounds}))
    assert (len(cards.fronts), cards.warnings) == (9, [])
    assert ("MAPS" in cards.fronts[0], "Rome" in cards.fronts[0], "Rome" in cards.backs[0]) == (True, False, True)


def test_a_surveys_answers_lead_their_points(tmp_path):
    answers = [{"answer": "Soup", "points": 40}, {"answer": "Bread", "points": 9}]
    _, _, cards = imported(write(tmp_path, "a.json", [{"question": "Name a food.", "answers": answers}]))
    assert "Soup (points 40) Bread (points 9)" in cards.backs[0]


def test_a_text_beside_choices_and_an_answer_is_the_question(tmp_path):
    quiz = [{"text": land, "a": "Bern", "b": town, "correct": "b"} for land, town in TOWNS.items()]
    keys, _, cards = imported(write(tmp_path, "a.json", quiz))
    assert (keys["template"], "Italy" in cards.fronts[0], "Rome" in cards.backs[0]) == ("quiz", True, True)


def test_tags_and_the_count_of_choices_are_left_out(tmp_path):
    more = {"tags": ["world_maps"], "number of options": 2, "level": 2}
    quiz = [{"question": f"{land}?", "options": ["Bern", town], "answer": town} | more for land, town in TOWNS.items()]
    keys, _, cards = imported(write(tmp_path, "a.json", quiz))
    assert (keys["leave_out"], "LEVEL 2" in cards.backs[0].upper(), cards.warnings) == (
        ["tags", "number of options"],
        True,
        [],
    )
