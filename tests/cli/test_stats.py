import json
from fractions import Fraction
from itertools import combinations, product
from pathlib import Path

import pytest

from printkit.pipeline.stats import odds
from tests.support.games import edit, run, write_files

DECK = """
    count: 10
    cards:
      - {name: Imp, cost: 1, type: Demon, tags: [fast, small], copies: 5}
      - {name: Ogre, cost: 4, type: brute, tags: [slow], copies: 2}
      - {name: Troll, cost: 4, type: Brute, copies: 2}
      - {name: Wisp, cost: X, tags: [small]}
"""


@pytest.fixture
def deck():
    return write_files(Path(), {"foes.yaml": DECK}) / "foes.yaml"


def figures(*arguments):
    return json.loads(run("stats", *arguments, "--json").stdout)["decks"][0]


def test_odds_agree_with_dealing_out_every_hand():
    for matching, hand, wanted in product(range(9), range(1, 9), range(1, 6)):
        hands = list(combinations(range(8), hand))
        good = sum(sum(card < matching for card in dealt) >= wanted for dealt in hands)
        assert odds(8, matching, hand, wanted) == Fraction(good, len(hands))


def test_odds_of_an_ace_in_a_poker_hand():
    assert odds(52, 4, 5, 1) == Fraction(886_656, 2_598_960)


def test_copies_count_and_a_cost_curve_has_no_gaps(deck):
    fields = {one["field"]: one for one in figures(deck)["fields"]}
    counts = {name: [(one["value"], one["count"]) for one in field["values"]] for name, field in fields.items()}
    assert counts == {
        "cost": [("1", 5), ("2", 0), ("3", 0), ("4", 4), ("X", 1)],
        "type": [("Demon", 5), ("brute", 4), (None, 1)],
        "tags": [("small", 6), ("fast", 5), ("slow", 2), (None, 2)],
    }
    assert fields["cost"]["mean"] == pytest.approx(21 / 9)


def test_bars_are_in_proportion(deck):
    rows = [line.split() for line in run("stats", deck, "--by", "Cost", "--hand", 1).stdout.splitlines()[3:]]
    assert [(row[2], len("".join(row[3:]))) for row in rows] == [
        ("50.0%", 24),
        ("0.0%", 0),
        ("0.0%", 0),
        ("40.0%", 19),
        ("10.0%", 5),
    ]


def test_where_gives_the_odds_of_each_number_of_matches(deck):
    where = figures(deck, "--where", "card.cost == 4", "--hand", 2)["where"]
    assert where["count"] == 4
    assert [one["odds"] for one in where["odds"]] == pytest.approx([1 - 6 / 10 * 5 / 9, 4 / 10 * 3 / 9])
    assert figures(deck, "--hand", 99)["hand"] == 10


@pytest.mark.parametrize("flags", [("--by", "cots"), ("--where", "card.cots == 1")])
def test_a_misspelt_field_gets_a_hint(deck, flags):
    result = run("stats", deck, *flags)
    assert (result.exit_code, 'did you mean "cost"?' in result.stderr) == (2, True)


def test_a_deck_that_breaks_a_rule_still_gets_its_figures(deck):
    edit(deck, "copies: 5", "copies: 6")
    result = run("stats", deck)
    assert (result.exit_code, "11 cards" in result.stdout, "error" in result.stderr) == (1, True, True)
