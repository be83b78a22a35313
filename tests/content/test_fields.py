"""Each field type takes what it should, keeps it as typed, and refuses the rest at its place."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from printkit.content.fields.declarations import TYPE_KEYS
from tests.support.content import pointed_at

AREAS = "rows: [{name: Coast, size: 3}, {name: Dark Forest, size: 5}]"
THEMES = "{type: map, keys: [Jumps, Spins], of: int, complete: true}"
BONUS = "{type: map, fields: {theme: text, amount: {type: int, default: 1}}}"


@pytest.fixture
def field(read):
    def one_card(declared, typed):
        deck = f"fields:\n  name: text\n  stat: {declared}\ncards:\n  - name: Rat\n    stat: {typed}\n"
        return read(deck=deck, areas=AREAS)

    return one_card


TAKEN = [
    ("text", "010", "010"),
    ("rich", "a **b**", "a **b**"),
    ("int", "+1", 1),
    ("int", "010", 10),
    ("int", "3.0", 3),
    ("{type: int, min: 0, max: 6}", "6", 6),
    ("number", "1.10", 1.1),
    ("bool", "no", False),
    ("bool", "X", True),
    ("[upper, lower]", "' UPPER'", "upper"),
    ("{type: choice, of: [1, 2]}", "2", 2),
    ("{type: ref, to: areas}", "dark  forest", "Dark Forest"),
    ("{type: list, of: int, length: 2}", "[1, 2]", [1, 2]),
    ("{type: list, of: int}", "1, 2; 3", [1, 2, 3]),
    ("{type: list, of: text}", "Run, hide; Fight", ["Run, hide", "Fight"]),
    ("{type: list, of: {type: ref, to: areas}}", "Coast", ["Coast"]),
    (THEMES, "{jumps: 1, Spins: 2}", {"Jumps": 1, "Spins": 2}),
    (THEMES, "'Jumps: 1; Spins: 2'", {"Jumps": 1, "Spins": 2}),
    ("{type: map, keys: [1, 2], complete: true}", "{1: a, 2: b}", {1: "a", 2: "b"}),
    (BONUS, "{Theme: Lifts}", {"theme": "Lifts", "amount": 1}),
    ("{type: map, fields: {origin: text}}", "{origin: sea}", {"origin": "sea"}),
    (f"{{type: either, of: [int, {THEMES}]}}", "4", 4),
    (f"{{type: either, of: [int, {THEMES}]}}", "{Jumps: 1, Spins: 2}", {"Jumps": 1, "Spins": 2}),
    ("{type: either, of: [int, [X]]}", "x", "X"),
    ("{type: either, of: [{type: list, of: int}, {type: list, of: text}]}", "[a]", ["a"]),
    ("image", "art/rat.png", "art/rat.png"),
    ("icon", "rat", "rat"),
    ("color", '"#c00"', "#c00"),
    ("any", "[1, no, {a: b}]", [1, False, {"a": "b"}]),
    ("{type: int, optional: true}", "", None),
    ("{type: int, default: 7}", "", 7),
]


@pytest.mark.parametrize(("declared", "typed", "value"), TAKEN)
def test_a_value_of_its_type_is_taken(field, declared, typed, value):
    assert field(declared, typed).value("deck.Rat.stat") == value


def test_every_type_is_tried():
    assert all(any(kind in declared for declared, _, _ in TAKEN) for kind in TYPE_KEYS)


@pytest.mark.parametrize(
    ("declared", "typed", "at", "message"),
    [
        ("text", "[a, b]", "[", "Rat's stat should be a single value, not a list"),
        ("int", "many", "many", 'Rat\'s stat should be a whole number, not "many"'),
        ("int", "2.5", "2.5", 'Rat\'s stat should be a whole number, not "2.5"'),
        ("int", "2²", "2²", 'Rat\'s stat should be a whole number, not "2²"'),
        ("int", "1 2", "1 2", 'Rat\'s stat should be a whole number, not "1 2"'),
        ("number", "1e99", "1e99", 'Rat\'s stat should be a number, not "1e99"'),
        ("int", "1.000", "1.000", 'Rat\'s stat "1.000" could mean 1000 or 1'),
        ("{type: int, min: 0, max: 6}", "7", "7", "Rat's stat should be from 0 to 6, not 7"),
        ("{type: number, min: 0.5}", "0.25", "0.25", "Rat's stat should be at least 0.5, not 0.25"),
        ("bool", "maybe", "maybe", 'Rat\'s stat should be yes or no, not "maybe"'),
        ("[upper, lower]", "uper", "uper", 'Rat\'s stat "uper" is not one of the choices (upper, lower)'),
        ("{type: ref, to: areas}", "Cost", "Cost", 'Rat\'s stat "Cost" is not an area'),
        ("{type: list, length: 2}", "[a]", "[", "Rat's stat should number 2, not 1"),
        ("{type: list, of: int}", "[1, b]", "b", 'Rat\'s stat should be a whole number, not "b"'),
        ("{type: list, of: {type: text, unique: true}}", "[a, A]", "A", 'Rat\'s stat name "A" twice'),
        (THEMES, "{Jumps: 1}", "{", "Rat's stat has nothing for Spins"),
        (THEMES, "{Jumps: 1, jumps: 2}", "{", "Rat's stat has the same key twice"),
        (THEMES, "3", "3", 'Rat\'s stat should be keys with values, not "3"'),
        (BONUS, "{amount: 2}", "{", "Rat's stat has no theme"),
        (BONUS, "{thme: a}", "thme", 'Rat\'s stat has no part called "thme"'),
        ("int", "", "Rat", "Rat has no stat"),
        ("{compute: 1 + 1}", "3", "3", "Rat's stat is computed, so it cannot be typed too"),
    ],
)
def test_a_bad_value_is_refused_where_it_stands(field, declared, typed, at, message):
    problem = field(declared, typed).problem
    assert (problem.severity, pointed_at(problem), problem.message) == ("error", at, message)


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ("itn", 'a field\'s type cannot be "itn"'),
        ("{type: text, min: 1}", '"min" is not a key of a field of type text'),
        ("choice", 'a field of type choice needs "of"'),
        ("{type: choice, of: []}", 'this field has nothing under "of"'),
        ("ref", 'a field of type ref needs "to"'),
        ("{type: ref, to: arias}", 'the game has no component called "arias"'),
        ("{type: ref, to: areas, mutual: true, optional: true}", "a mutual reference must be to deck itself"),
        ("{type: int, min: 6, max: 0}", "this field's min is more than its max"),
        ("{type: map, complete: true}", "complete needs keys that are a choice or a ref"),
        ("{type: list, length: 1, max: 2}", "a field cannot have both length and max"),
        ("{type: list, of: {type: text, compute: 1}}", '"compute" is not a key of a field of type text'),
    ],
)
def test_a_bad_declaration_is_one_error_on_its_own_line(field, declared, message):
    problem = field(declared, "Coast").problem
    assert problem.line == 3
    assert problem.message.startswith(message)


@pytest.mark.parametrize("declared", ["any", "text", "rich"])
@pytest.mark.parametrize(
    "typed", ["no", "+1", "010", "1.10", "1:2", "2024-01-01", "'{{ 7*7 }}'", "a < b & c", "null", "~", "1,2", "1e3"]
)
def test_a_value_prints_as_typed(field, declared, typed):
    assert field(declared, typed).words("deck.Rat.stat") == typed.strip("'")


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        ("int", "1 200", 1200),
        ("int", "1\xa0200", 1200),
        ("int", "1’200", 1200),
        ("int", "1,200", 1200),
        ("int", "1.200.000", 1_200_000),
        ("int", "１２", 12),
        ("int", "−2", -2),
        ("int", "1.2E+03", 1200),
        ("number", "2.75E+00", 2.75),
        ("number", "1,200.5", 1200.5),
        ("number", "1.200,5", 1200.5),
        ("number", "1.200", 1.2),
        ("number", "1,200", 1200),
        ("number", "2,5", 2.5),
        ("number", "0,125", 0.125),
        ("number", "２．５", 2.5),
    ],
)
def test_a_number_is_read_however_it_is_written_and_prints_that_way(field, kind, typed, value):
    reading = field(kind, typed)
    assert (reading.value("deck.Rat.stat"), reading.words("deck.Rat.stat")) == (value, typed)


def test_marks_swap_their_meanings_in_a_file_with_decimal_commas(read):
    deck = "fields: {name: text, gold: int, weight: number}\ncards: deck.csv"
    reading = read({"deck.csv": "name;gold;weight\nRat;1.200;1,200\nOx;3;2,5"}, deck=deck)
    assert reading.value("[deck.Rat.gold, deck.Rat.weight]") == [1200, 1.2]


@pytest.mark.parametrize(
    ("stored", "code", "shown", "value"),
    [(1200, "#,##0", "1,200", 1200), (5, '"$"0.00', "$5.00", 5), (1.5, "# ?/?", "1 1/2", 1.5), (2.6, "0", "3", 3)],
)
def test_a_workbook_number_is_known_whatever_its_format(read, stored, code, shown, value):
    book, data = Workbook(), BytesIO()
    book.active.append(["name", "gold"])
    book.active.append(["Rat", stored])
    book.active["B2"].number_format = code
    book.save(data)
    reading = read({"deck.xlsx": data.getvalue()}, deck="fields: {name: text, gold: number}\ncards: deck.xlsx")
    assert (reading.words("deck.Rat.gold"), reading.value("deck.Rat.gold")) == (shown, value)


@pytest.mark.parametrize("column", ["gold", "copies"])
def test_a_formula_error_is_reported_once(read, column):
    deck = "fields: {name: text, gold: {type: int, optional: true}}\ncards: deck.csv"
    assert "gives the error #DIV/0!" in read({"deck.csv": f"name,{column}\nRat,#DIV/0!"}, deck=deck).problem.message


def test_a_bad_default_is_reported_once(read):
    reading = read(deck="fields: {name: text, cost: {type: int, default: free}}\ncards: [Rat, Ox]")
    assert reading.problem.message == 'the default cost should be a whole number, not "free"'


def test_a_misspelt_field_is_one_error(read):
    problem = read(deck="fields: {name: text, faith: int}\ncards: [{name: Rat, fiath: 1}]").problem
    assert (pointed_at(problem), problem.hint) == ("fiath", 'did you mean "faith"?')


def test_unique_ignores_letter_case(read):
    problem = read(deck="fields: {name: {type: text, unique: true}}\ncards:\n- Rat\n- rat").problem
    assert (problem.line, problem.message) == (4, 'two cards have the name "rat"')


def test_a_reference_to_a_shared_name_is_refused(read):
    reading = read(deck="fields: {area: {type: ref, to: areas}}\ncards: [{area: Bay}]", areas="rows: [Bay, Bay]")
    assert "could be more than one area" in reading.problem.message


ZODIACS = """
fields:
  name: text
  allies: {type: list, of: {type: ref, to: zodiacs, mutual: true}}
cards:
  - {name: Rat, allies: [%s]}
  - {name: Dragon, allies: [Rat, Monkey]}
  - {name: Monkey, allies: [Rat, Dragon]}
"""


@pytest.mark.parametrize(
    ("allies", "at", "message"),
    [
        ("Dragn, Monkey", "Dragn", 'Rat\'s ally "Dragn" is not a zodiac'),
        ("Monkey", "Rat", "Dragon's ally is Rat, but Rat's ally is Monkey"),
        ("Dragon, Monkey, Rat", "Rat", "Rat cannot be its own ally"),
    ],
)
def test_mutual_references(read, allies, at, message):
    assert read(zodiacs=ZODIACS % "Dragon, Monkey").words("zodiacs.Rat.allies[0].allies") == "Rat, Monkey"
    problem = read(zodiacs=ZODIACS % allies).problem
    assert (pointed_at(problem), problem.message) == (at, message)


def test_computed_fields_read_others_in_any_order(read):
    reading = read(
        deck="""
        fields:
          name: {compute: "{{ card.area }} {{ card.life }}"}
          life: {type: int, compute: 2 * card.might + card.area.size}
          area: {type: ref, to: areas}
          might: int
        cards: [{area: Coast, might: 4}]
        """,
        areas=AREAS,
    )
    assert reading.words("deck[0]") == "Coast 11"


def test_a_computed_rich_field_does_not_read_content_as_markup(read):
    deck = "fields: {name: text, text: {type: rich, compute: '**Hail** {{ card.name }}'}}\ncards: ['*Rat*']"
    spans = read(deck=deck).value("deck[0].text").paragraphs[0].spans
    assert "".join(span.text for span in spans) == "Hail *Rat*"
    assert [span.text for span in spans if span.bold or span.italic] == ["Hail"]


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ("{compute: card.stat + 1}", "stat is worked out from itself"),
        ("{compute: card.nmae}", 'no card has a field "nmae"'),
        ("{compute: card.name * 2}", 'Rat\'s stat cannot be computed: a number is needed here, but "Rat" is not one'),
        ("{type: int, max: 3, compute: 2 * 2}", "Rat's stat should be at most 3, not 4"),
    ],
)
def test_a_computed_field_that_fails(field, declared, message):
    assert message in field(declared, "").problem.message


def test_fields_may_share_a_name_with_a_python_method(read):
    reading = read(deck="cards: [{name: Rat, items: 2, values: 3, Hit Points: 4}]")
    assert reading.value("[deck.Rat.items, deck.Rat.values, deck.Rat.hit_points]") == [2, 3, 4]
