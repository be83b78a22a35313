"""The key `decide`, and a `leave_out` that reaches inside."""

import json

import pytest

from tests.support.games import built_pages, checked, located
from tests.support.pdf import flowed_texts

MOVES = json.dumps([{"name": "Fox", "moves": [{"name": "Bite", "harm": "grave"}, {"harm": "slight"}], "pace": "swift"}])


def test_each_open_question_is_a_warning_at_its_line(tmp_path):
    deck = "cards: [Fox]\ndecide:\n  Level: is it the cost?\n  Art: {is it: missing}\n  Rank:\n"
    result = checked(tmp_path, {"d.yaml": deck})
    assert (result.ok, checked(tmp_path, {}, strict=True).ok) == (True, False)
    assert located(result.problems) == [
        ("d.yaml", 3, '"Level" is still to be decided: is it the cost?'),
        ("d.yaml", 4, '"Art" is still to be decided: missing'),
        ("d.yaml", 5, '"Rank" is still to be decided'),
    ]


def test_the_key_may_stay_when_its_last_question_is_deleted(tmp_path):
    assert checked(tmp_path, {"d.yaml": "cards: [Fox]\ndecide:\n"}).problems == ()


@pytest.mark.parametrize(("line", "has_harm"), [("leave_out: [moves.harm]", False), ("", True)])
def test_a_dot_leaves_out_one_part_of_each_object(tmp_path, line, has_harm):
    pdf = built_pages(tmp_path / "g", {"d.yaml": f"cards: c.json\n{line}", "c.json": MOVES})
    front = flowed_texts(pdf)[0]
    assert [word in front for word in ("Bite", "swift", "grave", "slight")] == [True, True, has_harm, has_harm]


def test_a_part_that_nothing_has_is_an_error(tmp_path):
    result = checked(tmp_path, {"d.yaml": "cards: c.json\nleave_out: [moves.cost]", "c.json": MOVES})
    assert located(result.problems) == [("d.yaml", 2, 'no "moves" has a part "cost"')]
