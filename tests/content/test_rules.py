"""Each kind of rule holds on a sound deck, and is broken by one change to it."""

import pytest

from printkit.content.rules.model import KINDS
from tests.support.content import pointed_at

DECK = """\
title: Towns
fields:
  name: text
  area: {type: ref, to: areas}
  class: [upper, lower]
  tier: {type: choice, of: [1, 2], default: 1}
  faith: int
  gold: {type: int, optional: true}
  chief: {type: bool, optional: true}
  bonus: {type: map, keys: [Ice, Fire], of: int, optional: true}
cards:
  - {name: Lords, area: Coast, class: upper, faith: 1, gold: 5, chief: yes, bonus: {Ice: 1}}
  - {name: Crews, area: Coast, class: lower, faith: 4, gold: 2, tier: 2, bonus: {Fire: 2}}
  - {name: Abbots, area: Hills, class: upper, faith: 3, gold: 3, bonus: {Ice: 2}}
  - {name: Herds, area: Hills, class: lower, faith: 5, gold: 1, tier: 2, bonus: {Ice: 3}}
rules:
"""


@pytest.fixture
def judge(read):
    def run(rule, old="", new="", **others):
        assert old in DECK
        return read(towns=f"{DECK.replace(old, new, 1)}  - {{{rule}}}\n", areas="rows: [Coast, Hills]", **others)

    return run


BREACHES = [
    ("count: 2, per: area, where: card.area != 'Coast'", ("Herds,", "Herds, copies: 2,"), "Herds",
     "Towns has 3 cards with area Hills where area is not Coast, but should have 2"),
    ("count: 4", ("Herds,", "Herds, copies: 2,"), "4", "Towns has 5 cards, but should have 4"),
    ("count: {max: 2}, per: area", ("Hills", "Coast"), "Abbots",
     "Towns has 3 cards with area Coast, but should have at most 2"),
    ("count: {min: 1}, per: [area, class]", ("upper, faith: 3", "lower, faith: 3"), "{",
     "Towns has 0 cards with area Hills and class upper, but should have at least 1"),
    ("count: {min: 2}, per: tier", ("tier: 2", "tier: 1"), "Herds",
     "Towns has 1 card with tier 2, but should have at least 2"),
    ("count: {max: 50%}, per: class", ("class: lower", "class: upper"), "Abbots",
     "Towns has 3 cards with class upper, but should have at most 2"),
    ("count: {min: largest / 3}, per: bonus", ("Fire: 2", "Ice: 2"), "{",
     "Towns has 0 cards with bonus Fire, but should have at least 2"),
    ("count: 1, where: card.chief", ("Herds,", "Herds, chief: x,"), "Herds",
     "Towns has 2 cards where chief is set, but should have 1"),
    ("count: 3, where: {chief: no}", ("chief: yes", "chief: no"), "Herds",
     "Towns has 4 cards where chief is no, but should have 3"),
    ("each: card.faith <= 5", ("faith: 4", "faith: 6"), "6", 'Crews breaks the rule "card.faith <= 5"'),
    ("each: card.gold > 2, where: {class: [upper]}, name: rich", ("gold: 3", "gold: 0"), "0",
     "Abbots breaks the rule rich"),
    ("each: card.gold, message: '{{ card.gold }} is too poor.'", ("gold: 3", "gold: 0"), "0", "Abbots: 0 is too poor."),
    ("check: cards | sum('gold') == 11", ("gold: 3", "gold: 4"), "cards | sum('gold') == 11",
     "Towns breaks the rule \"cards | sum('gold') == 11\""),
    ("check: group | sum('gold') > 3, per: area, name: pays", ("gold: 3", "gold: 2"), "group | sum('gold') > 3",
     "Towns with area Hills breaks the rule pays"),
    ("sum: [faith, gold], equals: 6", ("gold: 3", "gold: 4"), "3", "Abbots's faith + gold should come to 6, not 7"),
    ("sum: bonus, max: card.faith", ("Ice: 1", "Ice: 1, Fire: 1"), "{",
     "Lords's bonus should come to at most 1, not 2"),
    ("total: gold, max: 11", ("Herds,", "Herds, copies: 2,"), "gold",
     "the total gold of Towns should be at most 11, not 12"),
    ("average: faith, min: 2.5, per: area", ("faith: 4", "faith: 3"), "faith",
     "the average faith of Towns with area Coast should be at least 2.5, not 2"),
    ("highest: gold, where: {class: upper}, per: area", ("gold: 1", "gold: 4"), "3",
     "Abbots's gold (3) should be the highest among cards with area Hills, but Herds has 4"),
    ("lowest: faith, where: card.chief, ties: no", ("faith: 3", "faith: 1"), "1",
     "Lords's faith (1) should be the lowest among cards, but Abbots has 1"),
    ("unique: [area, class]", ("class: lower", "class: upper"), "Coast", "Crews has the same area and class as Lords"),
]  # fmt: skip


@pytest.mark.parametrize(("rule", "change", "at", "message"), BREACHES)
def test_a_rule_holds_until_it_is_broken(judge, rule, change, at, message):
    assert judge(rule).problems == ()
    problem = judge(rule, *change).problem
    assert (problem.severity, pointed_at(problem), problem.message) == ("error", at, message)


def test_every_kind_of_rule_is_broken_here_but_the_one_that_needs_drawing():
    assert {rule.partition(":")[0] for rule, *_ in BREACHES} == set(KINDS) - {"same_back"}


def test_same_back_gathers_the_cards_for_layout_to_compare(judge):
    backs = judge("same_back: true, per: area, where: {tier: 2}, message: Secret").clean.same_backs
    assert [(list(same.cards), same.reason) for same in backs] == [(["Crews"], "Secret"), (["Herds"], "Secret")]


def test_a_tie_is_allowed_unless_the_rule_says_otherwise(judge):
    assert judge("lowest: faith, where: card.chief", "faith: 3", "faith: 1").problems == ()


def test_a_rule_can_warn_and_gives_its_reason(judge):
    problem = judge("total: gold, max: 3, severity: warning, message: Gold is scarce.").problem
    assert (problem.severity, problem.hint) == ("warning", "Gold is scarce")


def test_groups_ignore_letter_case(read):
    assert read(deck="rules: [{count: 2, per: type}]\ncards: [{type: Tool}, {type: tool}]").problems == ()


def test_per_reaches_into_lists_of_maps(read):
    deck = """
    fields:
      bonus: {type: list, of: {type: map, fields: {theme: [Ice, Fire, Wind]}}}
    rules: [{count: {min: 1}, per: bonus.theme}]
    cards: [{bonus: [{theme: Ice}, {theme: Fire}]}]
    """
    assert read(deck=deck).problem.message == "Deck has 0 cards with theme Wind, but should have at least 1"


def test_rules_span_components(read):
    game = "rules:\n- {count: 3, in: [a, cards]}\n- {unique: name, in: [a, cards]}\n- check: a.count < cards.count"
    assert read(game=game, a="cards: [X]", cards="cards: [Y, Z]").problems == ()
    assert read(game=game, a="cards: [X, Y]", cards="cards: [Y, Z]").messages == [
        "Y has the same name as another card",
        "the set of A and Cards has 4 cards, but should have 3",
        'My Game breaks the rule "a.count < cards.count"',
    ]


@pytest.mark.parametrize(
    ("rule", "message", "hint"),
    [
        ("cuont: 4", "this rule does not say what to check", "count"),
        ("count: 4, each: x", "this rule has both count and each", "dash"),
        ("sum: [faith]", "this rule does not say what the sum should be", "equals"),
        ("sum: [], max: 1", "sum needs one field or more", ""),
        ("total: gold, equals: 1, max: 2", "this rule has both equals and a min or max", ""),
        ("total: gold, max: 50%", "only count can be a share", ""),
        ("highest: gold", "highest needs a where", "class"),
        ("same_back: false", "so this rule checks nothing", ""),
        ("count: 4, in: twons", 'the game has no component called "twons"', "towns"),
        ("count: 1, per: type", 'no card has a field "type"', ""),
        ("total: cost, max: 9", 'no card has a field "cost"', ""),
        ("each: card.fiath > 0", 'no card has a field "fiath"', "faith"),
        ("each: faith > 0", 'nothing here is called "faith"', "card.faith"),
        ("each: card.class == upper", 'nothing here is called "upper"', "quotes"),
        ("each: card.class != 'uper' or card.gold > 9", 'class is never "uper"', "upper"),
        ("each: card.gold, where: card.area == 'coast'", 'area is never "coast"', "Coast"),
        ("each: card.gold, where: {class: uper}", 'the class "uper" is not one of the choices', "upper"),
        ("each: card.gold = 1", "this expression cannot be read", "=="),
        ("each: card.gold ≥ 1", "this expression cannot be read", ">="),
        ("each: card.class == “upper”", "this expression cannot be read", "straight"),
    ],
)
def test_a_rule_that_could_never_fail_or_be_read_is_an_error(judge, rule, message, hint):
    problem = judge(rule).problem
    assert (problem.severity, problem.line) == ("error", 17)
    assert message in problem.message
    assert hint in (problem.hint or "")


@pytest.mark.parametrize(
    "rule",
    [
        "each: card.gold > 0, severity: warning",
        "count: 4, where: card.gold > 0",
        "highest: gold, where: {class: upper}, per: area",
    ],
)
def test_a_card_that_cannot_be_checked_is_named(judge, rule):
    problem = judge(rule, ", gold: 3", "").problem
    assert (problem.severity, pointed_at(problem)) == ("error", "Abbots")
    assert problem.message == "Abbots cannot be checked: a number is needed here, but the value is empty"


def test_a_key_that_one_card_lacks_is_blamed_on_that_card(judge):
    assert pointed_at(judge("each: card.bonus.Ice > 0").problem) == "Crews"


def test_one_bad_value_does_not_hide_other_breaches_or_invent_any(judge):
    assert judge("each: card.faith < 5, where: {class: lower}", "class: upper", "class: top").messages == [
        'Lords\'s class "top" is not one of the choices (upper, lower)',
        'Herds breaks the rule "card.faith < 5"',
    ]
    assert "is not an area" in judge("count: 2, per: area", "Coast", "Moon").problem.message


MODEST = "name: modest, each: card.gold < 5"


@pytest.mark.parametrize("waiver", ["{modest: As the source has it.}", "'modest: As the source has it.'"])
def test_a_waiver_excuses_one_card(judge, waiver):
    assert judge(MODEST, "Lords,", f"Lords, waive: {waiver},").problems == ()
    assert judge(MODEST).problem.message == "Lords breaks the rule modest"


@pytest.mark.parametrize("rule", ["count: 3", "total: gold, equals: 6", "check: cards | length == 3"])
def test_a_waiver_leaves_a_card_out_of_a_reckoning(judge, rule):
    assert judge(f"name: few, {rule}", "Lords,", "Lords, waive: {few: A promo.},").problems == ()


@pytest.mark.parametrize(
    ("waiver", "severity", "message"),
    [
        ("modest", "error", "a waiver needs a reason"),
        ("{modest: }", "error", "a waiver needs a reason"),
        ("{modets: Why not.}", "error", 'no rule is called "modets"'),
        ("{modest: Why not.}", "warning", 'this waiver is not needed: "modest" is kept'),
    ],
)
def test_a_faulty_waiver(judge, waiver, severity, message):
    problem = judge(MODEST, "gold: 5", f"gold: 4, waive: {waiver}").problem
    assert (problem.severity, problem.message) == (severity, message)


def test_a_waiver_is_not_called_needless_while_its_card_is_at_fault(judge):
    assert "whole number" in judge(MODEST, "gold: 5", "gold: x, waive: {modest: Why not.}").problem.message
