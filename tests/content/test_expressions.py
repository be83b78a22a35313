"""What expressions give, and what they can never do."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.base import budget
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault
from printkit.content.expressions.library import FILTERS, FUNCTIONS, TESTS
from printkit.content.expressions.parse import parse_expression, parse_phrase
from printkit.content.richtext.wording import as_words
from printkit.source.nodes import Scalar
from tests.support.content import read_path, write_files

DECK = """
cards:
  - {name: Imp, cost: +1, tags: [fire, small], copies: 3, rare: no, bonus: {Ice Wall: 2}}
  - {name: Ogre, cost: 4, tags: [big], rare: yes}
  - {name: Wisp, tags: [small]}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return read_path(write_files(tmp_path_factory.mktemp("game"), {"deck": DECK})).clean


def scope_of(game):
    game.context.budget = budget.Budget()
    return game.scope.inner({"card": game.scope["deck"][0]})


def words(game, text):
    if "{%" in text or "{{" in text:
        return as_words(parse_phrase(Scalar(text, Place(SourceFile("x"))))(scope_of(game)))
    return as_words(parse_expression(text).evaluate(scope_of(game)))


RESULTS = {
    "[1 + 2 * 3, 7 / 2, 7 // 2, 7 % 2, 2 ** 3, -card.cost]": "7, 3.5, 3, 1, 8, -1",
    "[0.1 + 0.2 == 0.3, 0.1 + 0.2 <= 0.3, 1 < 2 < 2]": "yes, yes, no",
    "[card.cost, card.cost + 0, card.cost == 1, card.cost == '+1']": "+1, 1, yes, yes",
    "['fire' in card.tags, 'Imp' not in deck, 'Ice Wall' in card.bonus, [1] in card.bonus]": "yes, no, yes, no",
    "'rare' if card.rare else 'common'": "common",
    "card.name ~ ' ' ~ card.cost": "Imp +1",
    "'1,2'": "1,2",
    "[card.bonus.ice_wall, card.tags[-1], card.name[:2]]": "2, small, Im",
    "[deck.count, deck | length, deck | count, deck | total, deck.title]": "5, 3, 3, 5, Deck",
    "[deck | sum('cost'), deck | total('cost'), deck | average('cost')]": "5, 7, 2.5",
    "[deck | map(attribute='cost') | min, deck | map(attribute='cost') | max]": "+1, 4",
    "[min(3, 2), max([3, 2]), range(1, 4) | sum]": "2, 3, 6",
    "deck | where(tags='small')": "Imp, Wisp",
    "deck | tally('tags')": "fire 3, small 4, big 1",
    "[deck | selectattr('rare') | first, deck | rejectattr('cost') | last]": "Ogre, Wisp",
    "[range(5) | select('odd') | list, range(5) | reject('lt', 4)]": "1, 3, 4",
    "[[1, 0] | any, [1, 0] | all]": "yes, no",
    "deck | sort(attribute='name') | reverse | join(', ', last=' and ')": "Wisp, Ogre and Imp",
    "deck | map(attribute='tags') | flatten | unique | map('upper')": "FIRE, SMALL, BIG",
    "deck[:2] | groupby('cost') | map('last') | map('first')": "Imp, Ogre",
    "range(5) | batch(2) | map('sum')": "1, 5, 4",
    "[card.bonus | keys, card.bonus | values, card.bonus | items, card.bonus.items()] | length": "4",
    "card | fields(but=['name', 'tags', 'bonus']) | map(attribute='label')": "cost, rare",
    "[2.5 | round, 2.1 | round(0, 'ceil'), 1.25 | round(1), -0.01 | round(1), -2 | abs]": "3, 3, 1.3, 0, 2",
    "[2 | signed, -2 | signed, 0 | signed, 7 | padded(3)]": "+2, −2, 0, 007",
    "['3' | int, '2.5' | float, 5 | string]": "3, 2.5, 5",
    "['a b' | title, 'a B' | capitalize, 'A' | lower, ' a ' | trim, 'a b' | wordcount]": "A B, A B, a, a, 2",
    "'a-b; c' | replace('-', '+') | split(';')": "a+b, c",
    "[deck.Wisp.cost | default(0), card.bonus.Fire | default('none'), card.name | first]": "0, none, I",
    "[card.rare is false, deck.Ogre.rare is true, card.rare is boolean, card.cost is true]": "yes, yes, yes, no",
    "[card.lost is defined, card.cost is number, 6 is divisibleby 3, card.tags is sequence]": "no, yes, yes, yes",
    "card | stats(only=['cost', 'tags']) | map(attribute='label')": "Cost, Tags",
    "[(card | question_side).choices | length, (card | answer_side).placed | length]": "0, 0",
    "[plural(1, 'imp', 'imps'), plural(2, 'imp', 'imps'), plural(0.5, 'imp', 'imps')]": "imp, imps, imps",
    "[mm(3) + mm(2), inches(1) / pt(36), sin(30), cos(180)]": "5 mm, 2, 0.5, -1",
    "{% for tag in card.tags %}{{ loop.index }}{{ tag }}{% if not loop.last %}/{% endif %}{% endfor %}": "1fire/2small",
}  # fmt: skip


@pytest.mark.parametrize(("text", "result"), RESULTS.items())
def test_an_expression(game, text, result):
    assert words(game, text) == result


def test_every_filter_and_function_is_tried():
    assert {*FILTERS, *FUNCTIONS} <= set(re.findall(r"\w+", " ".join(RESULTS)))


@pytest.mark.parametrize(
    "text",
    [
        *("''.__class__", "card.__class__", "card['__init__']", "deck.__len__()", "range.__globals__", "card.entry"),
        *("card | attr('schema')", "deck | map(attribute='__class__')", "deck | sort(attribute='schema')"),
        *("'{0.__class__}'.format(card)", "'%s' % card", "'%s' | format(1)", "lipsum()", "self", "open('x')"),
        *("{% include 'x' %}", "{% import 'os' as os %}", "{% set x = 1 %}", "{% macro x() %}{% endmacro %}"),
    ],
)
def test_nothing_of_python_can_be_reached(game, text):
    with pytest.raises(Fault):
        words(game, text)


@pytest.mark.bomb
@pytest.mark.parametrize(
    "text",
    [
        *("9 ** 9 ** 9", "1e999", "9" * 400, "'a' * 10 ** 9", "[[1] * 9999] * 9999", "range(10 ** 12)"),
        *("range(99999) | join('abcdefgh')", "('a' * 9999) | replace('a', 'a' * 9999)", "(" * 999 + "1" + ")" * 999),
        *("1" + " + 1" * 99, "1" + " " * 10_000 + "+ 1", "range(9999) | select('in', range(9999))"),
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
    ],
    ids=lambda text: text[:30],
)
def test_what_would_run_or_grow_without_end_is_refused(game, text):
    with pytest.raises(Fault, match=r"too (large|much|long)|more than|at most"):
        words(game, text)


@pytest.mark.bomb
def test_running_out_of_steps_is_an_error_even_in_a_waived_warning(read, monkeypatch):
    monkeypatch.setattr(budget, "MOST_STEPS", 1000)
    rule = "{name: r, severity: warning, each: range(9999) | sum}"
    problem = read(deck=f"rules: [{rule}]\ncards: [{{name: A, waive: {{r: Slow.}}}}]").problem
    assert (problem.severity, problem.message) == ("error", "this takes too much work to finish")


@pytest.mark.bomb
def test_cards_bring_steps_of_their_own_but_cannot_pool_them(read, monkeypatch):
    monkeypatch.setattr(budget, "MOST_STEPS", 5000)
    deck = "generate: {n: range(200)}\nrules:\n- "
    assert read(deck=deck + "each: range(100) | sum").problems == ()
    assert "too much work" in read(deck=deck + "check: range(9999) | sum").problem.message


_ATOMS = st.sampled_from(
    [
        "0",
        "-1",
        "2.5",
        "''",
        "'cost'",
        "none",
        "true",
        "card",
        "deck",
        "card.tags",
        "card.bonus",
        "[[]]",
        "mm(1)",
        "game",
    ]
)


OPERATORS = ["+", "-", "*", "/", "//", "%", "**", "~", "==", "<", "in", "and"]


def _grown(inner):
    arguments = st.lists(inner, max_size=2).map(", ".join)
    return st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from(OPERATORS), inner),
        st.builds("({} | {}({}))".format, inner, st.sampled_from(sorted(FILTERS)), arguments),
        st.builds("({} is {}({}))".format, inner, st.sampled_from(sorted(filter(str.isalpha, TESTS))), arguments),
        st.builds("{}({})".format, st.sampled_from(sorted(FUNCTIONS)), arguments),
        st.builds("({})[{}]".format, inner, inner),
        st.builds("({})[{}::{}]".format, inner, inner, inner),
        st.builds("{{ {}: {} }} ".format, inner, inner),
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(text=st.recursive(_ATOMS, _grown, max_leaves=5))
def test_any_expression_gives_words_or_a_message(game, text):
    try:
        outcome = words(game, text)
    except Fault as fault:
        outcome = fault.message
    assert not re.search(r" at 0x|<class|slice\(|Undefined", outcome)
