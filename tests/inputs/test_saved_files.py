"""However a deck was saved, it gives the same pages or a message that names the cause."""

import datetime

import openpyxl
import pytest

YAML = """\
cards:
  - {name: Café Bomb, type: Tool, text: "Gain **1**, then flee.", cost: 2, added: 2024-02-03, copies: 2}
  - {name: Rope, type: Tool, text: It’s long., cost: 10, added: 2024-03-04}
"""
ROWS = [
    ["name", "type", "text", "cost", "added", "copies"],
    ["Café Bomb", "Tool", "Gain **1**, then flee.", "2", "2024-02-03", "2"],
    ["Rope", "Tool", "It’s long.", "10", "2024-03-04", ""],
]
UNTIDY = [["My deck"], [], ["", " Name", "TYPE ", "Text", "Cost", "Added", "Qty"], ["", *ROWS[1]], [], ["", *ROWS[2]]]


def delimited(rows, between=","):
    return "".join(between.join(f'"{cell}"' if between in cell else cell for cell in row) + "\n" for row in rows)


def workbook(rows):
    def stored(cell):
        return float(cell) if cell.isdigit() else datetime.date.fromisoformat(cell) if cell[:2] == "20" else cell

    def save(path):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append([stored(cell) if cell else None for cell in row])
        book.save(path)

    return save


SAVED = [
    ("deck.yaml", YAML.replace("\n", "\r\n").encode("utf-8-sig")),
    ("deck.yaml", YAML.encode("utf-16")),
    ("deck.yaml", YAML.encode("cp1252")),
    ("deck.yaml", YAML.replace("{name: C", "&a {name: C").replace("Rope, type: Tool", "Rope, <<: *a, copies: 1")),
    ("deck.csv", delimited(ROWS)),
    ("deck.csv", delimited(UNTIDY, ";").replace("\n", "\r\n").encode("cp1252")),
    ("deck.csv", delimited(ROWS, "\t").encode("utf-16")),
    ("deck.xlsx", workbook(ROWS)),
    ("deck.xlsx", workbook(UNTIDY)),
]  # fmt: skip


def test_every_way_of_saving_gives_the_same_pages(build):
    clean = build({"deck.yaml": YAML})
    assert clean.lines.count("Gain 1, then flee.") == 2
    pages = clean.pixels
    assert [number for number, (name, saved) in enumerate(SAVED) if build({name: saved}).pixels != pages] == []


def test_decimal_commas_are_numbers_and_choices_take_any_case(build):
    deck = "fields: {name: text, type: [Tool], kg: number}\nrules: [{total: kg, equals: 1.75}]\ncards: rows.csv"
    assert build({"deck.yaml": deck, "rows.csv": "name;type;kg\nA; tool ;1,5\nB;TOOL;0,25\n"}).lines[1] == "TOOL"


@pytest.mark.parametrize("units", [",gold,kg", "-,(gold),", "(text),(gold),[kg]"])
def test_a_row_of_units_is_not_a_card(build, units):
    result = build({"deck.csv": f"name,cost,weight\n{units}\nRope,1,2\n"})
    assert (result.problem.line, result.problem.severity) == (2, "warning")
    assert result._replace(problems=()).pixels == build({"deck.csv": "name,cost,weight\nRope,1,2\n"}).pixels


@pytest.mark.parametrize("first", ["Wish,X,none", ",3,light", "(Blank),,"])
def test_an_odd_first_card_is_still_a_card(build, first):
    assert len(build({"deck.csv": f"name,cost,weight\n{first}\nRope,1,2\n"}).pixels) == 2


def test_a_formulas_error_is_reported_once(build):
    files = {"deck.yaml": "fields: {name: text, cost: int}\ncards: rows.csv", "rows.csv": "name,cost\nA,#DIV/0!\n"}
    assert "#DIV/0!" in build(files).problem.message


@pytest.mark.parametrize("line", ["text: Draw # cards", "type: Room # 4"])
def test_words_cut_at_a_hash_get_a_hint_that_mends_them(build, line):
    mended = build({"deck.yaml": f"cards:\n- name: A\n  {line}\n"}).problem.hint.partition("in quotes: ")[2]
    printed = build({"deck.yaml": f"cards:\n- name: A\n  {mended}\n"}).lines
    assert line.partition(": ")[2].lower() in map(str.lower, printed)


@pytest.mark.parametrize(
    "line", ["text: Draw  # cards", "text: Draw. # was two", "type: Tool # for now", "cost: 2 # 3"]
)
def test_a_comment_is_left_alone(build, line):
    assert "#" not in "".join(build({"deck.yaml": f"cards:\n- name: A\n  {line}\n"}).lines)
