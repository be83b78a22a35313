"""Files that can be read in two ways: import asks where the values leave it open, and only there."""

import re

import pytest

from printkit.authoring.importing import import_game
from tests.support.tools import imported, printed, write

PAIRS = "dog,chien\ncat,chat\nhorse,cheval\nowl,hibou\n"
CLUES = {
    "Paris": "This city on the Seine is the capital of France",
    "the Nile": "Cairo stands on this river, the longest in Africa",
    "Oslo": "Once called Christiania, it lies at the head of a fjord",
    "Rome": "All roads are said to lead to this city of seven hills",
}


def lists(count, length):
    letters = "abcdefghijklmnopqrstuvwxyz"
    return {f"Kind{key}": [f"word{key}{item}" for item in letters[:length]] for key in letters[:count]}


def board(clues, **more):
    rows = enumerate(clues.items(), 1)
    return [
        {"answer": clue, "question": said} | {key: step * n for key, step in more.items()} for n, (said, clue) in rows
    ]


def answered_otherwise(path):
    """Import a file with the second answer to each question."""
    import_game(path, path.parent / "other", ask=lambda question: question.answers[1])
    return printed(path.parent / "other", "cards")


def settled_by_hand(path, keys):
    """Write the line that the one open question gives, in place of any for the same key."""
    (words,) = keys["decide"].values()
    key, value = re.search(r"write (?:under )?(\w+): (.+)\.$", words).groups()
    file = path.parent / "game/cards.yaml"
    kept = re.sub(rf"(?m)^{key}: .*\n", "", file.read_text("utf-8").partition("decide:")[0])
    file.write_text(f"{kept}\n{key}: {value}\n", "utf-8")
    return printed(file.parent, "cards")


@pytest.mark.parametrize(
    ("name", "content", "at_first", "otherwise"),
    [
        ("a.json", lists(10, 8), 10, 80),
        ("a.json", {"title": "Words", "piles": lists(3, 8)}, 24, 3),
        ("a.csv", "color,couleur\n" + PAIRS, 5, 4),
        ("a.txt", ("colour,Farbe\n" + PAIRS.title()).replace(",", "\t"), 5, 4),
        ("a.csv", "Zibbo,quarn\n" + PAIRS, 5, 4),
    ],
)
def test_an_open_reading_is_one_question_and_either_way_of_answering_it_works(
    tmp_path, name, content, at_first, otherwise
):
    path = write(tmp_path, name, content)
    keys, _, cards = imported(path)
    assert (len(cards.fronts), len(cards.warnings)) == (at_first, 1)
    for settled in (answered_otherwise(path), settled_by_hand(path, keys)):
        assert (len(settled.fronts), settled.warnings) == (otherwise, [])


@pytest.mark.parametrize(
    ("name", "content", "count"),
    [
        ("a.json", lists(12, 5), 12),
        ("a.json", lists(3, 14), 42),
        ("a.csv", PAIRS, 4),
        ("a.csv", "word,meaning\n" + PAIRS, 4),
        ("a.csv", "english,french\n" + PAIRS, 4),
        ("a.csv", "L1,L2\n" + PAIRS, 4),
        ("a.txt", "run\tto go fast\tVerb\nsit\tto rest\tVerb\ndog\ta pet\tNoun\neat\tto dine\tVerb\n", 4),
        ("a.txt", "#separator:tab\n# Mine\n#1 hit\ttube\n" + PAIRS.replace(",", "\t"), 5),
    ],
)
def test_a_plain_reading_is_no_question(tmp_path, name, content, count):
    _, _, cards = imported(write(tmp_path, name, content))
    assert (len(cards.fronts), cards.warnings) == (count, [])


def test_a_build_warns_of_a_first_row_that_may_be_headers(tmp_path):
    cards = printed(write(tmp_path, "a.txt", ("color,couleur\n" + PAIRS).replace(",", "\t")))
    assert (cards.fronts[0], ["may be headers" in warning for warning in cards.warnings]) == ("color", [True])


@pytest.mark.parametrize("form", ["{}", "What is {}?"])
def test_a_boards_clues_are_on_the_fronts_whatever_they_are_called(tmp_path, form):
    path = write(tmp_path, "a.json", board({form.format(said): clue for said, clue in CLUES.items()}, value=200))
    for cards in (printed(path), imported(path)[2]):
        assert ("Seine" in cards.fronts[0], "Paris" in cards.fronts[0], "Paris" in cards.backs[0]) == (
            True,
            False,
            True,
        )
        assert cards.warnings == []


def test_clues_with_no_board_are_a_question(tmp_path):
    path = write(tmp_path, "a.json", board(CLUES))
    keys, _, cards = imported(path)
    assert "Paris" in cards.fronts[0]
    for settled in (answered_otherwise(path), settled_by_hand(path, keys)):
        assert ("Seine" in settled.fronts[0], "Paris" in settled.backs[0], settled.warnings) == (True, True, [])


def test_a_short_question_with_a_long_answer_is_not_reversed(tmp_path):
    terms = {f"What is {word}?": "A place where a great many people live together" + word for word in CLUES}
    _, _, cards = imported(write(tmp_path, "a.json", board(terms, points=5)))
    assert ("What is Paris?" in cards.fronts[0], cards.warnings) == (True, [])
