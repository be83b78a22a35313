import pytest

from tests.support.games import built_pages, checked
from tests.support.pdf import flowed_texts

TEMPLATE = "front: {padding: 9mm, column: ['{{ card.name }} {{ card.rare }}', {if: card.rare, text: RARE}]}"


@pytest.mark.parametrize(
    ("column", "rare"),
    [
        ("Y N no", "100"),
        ("ja Nein j", "101"),
        ("R N C", "111"),
        ("N N N", "111"),
        ("yes no no", "100"),
        ("WAHR FALSCH WAHR", "101"),
        ("FAUX FAUX FAUX", "000"),
        ("x - x", "101"),
        ("N NE N", "111"),
        ("ano ne ano", "101"),
    ],
)
def test_n_is_false_in_a_column_of_yes_and_no(tmp_path, column, rare):
    rows = "".join(f"Card,{word}\n" for word in column.split())
    files = {"d.yaml": "template: t\ncards: d.csv", "d.csv": f"name,rare\n{rows}", "templates/t.yaml": TEMPLATE}
    expected = [f"Card {word}" + " RARE" * int(flag) for word, flag in zip(column.split(), rare, strict=True)]
    assert flowed_texts(built_pages(tmp_path / "g", files)) == expected
    assert checked(tmp_path / "g", {}).notes == ()


@pytest.mark.parametrize(
    ("rule", "is_warned"),
    [
        ("{each: card.cost < 3, where: {type: Spel}}", True),
        ("{each: card.cost < 3, where: card.type == 'spell'}", True),
        ("{total: cost, max: 3, where: {type: [Trap, Sepll]}}", True),
        ("{count: 0, where: {type: Banned}}", False),
        ("{count: 0, where: {type: Spelt}}", False),
        ("{each: card.cost < 3, where: {type: Tier 2}}", False),
    ],
)
def test_a_rule_that_nearly_matches_a_value_is_a_warning(tmp_path, rule, is_warned):
    deck = f"rules: [{rule}]\ncards: [{{name: A, type: Spell, cost: 9}}, {{name: B, type: Tier 1, cost: 9}}]"
    problems = checked(tmp_path, {"d.yaml": deck}).problems
    assert [(one.severity, one.hint) for one in problems] == [("warning", 'did you mean "Spell"?')] * is_warned


@pytest.mark.parametrize(
    ("box", "lines"),
    [
        ("Deal {{ card.might }} damage.", [3]),
        ("{{ card.might }}", []),
        ("Deal {{ card.might | default(1) }} damage.", []),
        ("Hit{% if card.might %} for {{ card.might }}{% endif %}.", []),
    ],
)
def test_an_empty_cell_in_a_sentence_gets_a_note(tmp_path, box, lines):
    files = {"d.yaml": "template: t\ncards: d.csv", "d.csv": "name,might\nA,2\nB,\n"}
    result = checked(tmp_path, files | {"templates/t.yaml": f"front: {{padding: 9mm, text: '{box}'}}"}, strict=True)
    assert (result.ok, [note.problem.line for note in result.notes]) == (True, lines)
