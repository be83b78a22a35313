"""Bold, italic, struck and raised words in a workbook's cells, and cells that scripts write."""

import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

import printkit
from tests.editing.desk import Desk
from tests.support.games import built_pages, checked, run, write_files
from tests.support.pdf import flowed_texts, positions, render_page

SAVED = Path(__file__).parent / "saved"
TEMPLATE = {
    "templates/t.yaml": "front: {padding: 6mm, column: [{for: one in card | fields, text: '{{ one.value }}'}]}",
}
TYPED = """
template: t
rich: [name, cost, was]
cards:
  - {name: Hare, text: "**Swift.** Deal <s>3</s> 2, *once*.", cost: 5, was: <s>old</s>}
  - {name: H<sub>2</sub>O, text: Covers 9 m<sup>3</sup>., cost: <s>4</s>, was: <s>gone</s>}
  - {name: Ox, text: Pulls a cart., cost: 1, was: past}
"""
BOLD = InlineFont(b=True)
STRUCK = InlineFont(strike=True)


def pixels(folder, files):
    pdf = built_pages(folder, TEMPLATE | files)
    return [render_page(pdf, page, 100).tobytes() for page in range(len(flowed_texts(pdf)))]


def workbook(folder, *rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    folder.mkdir(exist_ok=True)
    book.save(folder / "d.xlsx")
    return {"d.yaml": "template: t\ncards: d.xlsx"}


@pytest.mark.parametrize("name", ["en.xlsx", "en.ods", "de.xlsx", "de.ods"])
def test_looks_print_as_the_same_markup_would(tmp_path, name):
    (tmp_path / "saved").mkdir()
    shutil.copy(SAVED / name, tmp_path / "saved")
    from_cells = pixels(tmp_path / "saved", {"d.yaml": f"template: t\ncards: {name}\nworksheet: Looks"})
    assert from_cells == pixels(tmp_path / "typed", {"d.yaml": TYPED.replace("past", "<s>past</s>")})
    assert from_cells[2] != pixels(tmp_path / "unstruck", {"d.yaml": TYPED})[2]


@pytest.mark.parametrize(
    ("cell", "markup"),
    [
        (CellRichText(TextBlock(BOLD, "All of it")), "All of it"),
        (CellRichText(TextBlock(BOLD, "Pick:\n- one\n- t"), "wo"), "**Pick:**\n- **one**\n- <b>t</b>wo"),
        (CellRichText(TextBlock(BOLD, "Gain <he"), "art> now"), "**Gain <heart>** now"),
        (CellRichText(TextBlock(BOLD, "Pay {"), "T} now"), "**Pay <coin>** now"),
        (CellRichText(" ", TextBlock(STRUCK, "a **b**"), " c "), "<s>a **b**</s> c"),
    ],
)
def test_looks_go_together_with_typed_markup_and_symbols(tmp_path, cell, markup):
    theme = {"game.yaml": "theme: {symbols: {'{T}': <coin>}}"}
    from_cells = pixels(tmp_path / "saved", workbook(tmp_path / "saved", ["text"], [cell]) | theme)
    typed = {"d.yaml": "template: t\ncards: d.csv", "d.csv": f'text\n"{markup}"'}
    assert from_cells == pixels(tmp_path / "typed", typed)


def _strike_the_column(sheet):
    sheet.column_dimensions["A"].font = Font(strike=True)


def _strike_the_row(sheet):
    sheet.row_dimensions[2].font = Font(strike=True)


def _strike_all_but_the_card(sheet):
    _strike_the_column(sheet)
    sheet["A1"].font = Font(strike=True)


@pytest.mark.parametrize(
    ("change", "markup"),
    [(_strike_the_column, "<s>Fox</s>"), (_strike_the_row, "<s>Fox</s>"), (_strike_all_but_the_card, "Fox")],
)
def test_a_strike_on_a_whole_column_or_row_counts(tmp_path, change, markup):
    from_cells = pixels(tmp_path / "saved", workbook(tmp_path / "saved", ["name"], ["Fox"], change=change))
    assert from_cells == pixels(tmp_path / "typed", {"d.yaml": f"template: t\ncards: ['{markup}']"})


def test_a_raised_figure_is_no_part_of_a_number(tmp_path):
    power = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "3"))
    workbook(tmp_path, ["name", "v"], ["Fox", power])
    (error,) = checked(tmp_path, {"d.yaml": "cards: d.xlsx\nwhere: card.v > 100"}).problems
    assert '"103" is not one' in error.message


def _strike_the_count(sheet):
    sheet["B2"].font = Font(strike=True)


def _strike_on_a_condition(sheet):
    sheet.conditional_formatting.add("A1:A9", FormulaRule(formula=["$B1=2"], font=Font(strike=True)))


@pytest.mark.parametrize(
    ("change", "said"), [(_strike_the_count, "still counts"), (_strike_on_a_condition, "may strike")]
)
def test_a_strike_that_cannot_print_is_a_warning(tmp_path, change, said):
    workbook(tmp_path, ["name", "qty"], ["Fox", 2], change=change)
    (warning,) = printkit.check(tmp_path / "d.xlsx").problems
    assert (warning.severity, warning.line, said in warning.message) == ("warning", 2, True)


def test_a_translator_sees_what_is_struck_and_keeps_work_on_what_is_only_bold(tmp_path):
    cells = [CellRichText("Deal ", TextBlock(STRUCK, "3"), " 2."), CellRichText(TextBlock(BOLD, "Swift"), " foot.")]
    workbook(tmp_path, ["name", "text"], ["Fox", cells[0]], ["Owl", cells[1]])
    (tmp_path / "d.yaml").write_text("cards: d.xlsx")
    assert run("translate", tmp_path, "de").exit_code == 0
    entries = (tmp_path / "translations/de.po").read_text("utf-8")
    assert 'msgid "Deal <s>3</s> 2."' in entries
    assert 'msgid "Swift foot."' in entries


def test_the_editor_keeps_the_looks_when_it_turns_a_workbook_into_yaml(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    deck = "template: t\ncards: d.ods\nworksheet: Looks"
    desk = Desk({"deck.yaml": deck, "d.ods": (SAVED / "en.ods").read_bytes(), **TEMPLATE})
    before = pixels(tmp_path / "game", {})
    desk.do("become-yaml")
    assert "d.ods" not in desk["deck.yaml"]
    assert pixels(tmp_path / "game", {}) == before


@pytest.mark.parametrize(
    ("language", "words"),
    [("de", "1.000 2,50 € 03.02.2024 3. Februar WAHR"), ("en", "1,000 2.50 € 2024-02-03 3. February TRUE")],
)
def test_a_workbook_shows_its_values_in_the_games_language(tmp_path, language, words):
    def set_formats(sheet):
        for cell, code in zip(sheet[2], ("#,##0", '0.00\\ "€"', "mm-dd-yy", "d\\. mmmm"), strict=False):
            cell.number_format = code

    files = workbook(tmp_path / "g", list("abcde"), [1000, 2.5, 45325, 45325, True], change=set_formats)
    result = printkit.build(
        write_files(tmp_path / "g", files | TEMPLATE | {"game.yaml": f"language: {language}"}),
        target="single",
        out=tmp_path / "out",
    )
    assert flowed_texts(result.files[0].path) == [words]


ODS = """<office:document-content xmlns:office="{0}office:1.0" xmlns:table="{0}table:1.0" xmlns:text="{0}text:1.0"
 xmlns:style="{0}style:1.0" xmlns:number="{0}datastyle:1.0">
<office:automatic-styles>
<number:currency-style style:name="N1"><number:currency-symbol>$</number:currency-symbol>
<number:number number:decimal-places="2" number:min-integer-digits="1" number:grouping="true"/></number:currency-style>
<style:style style:name="money" style:family="table-cell" style:data-style-name="N1"/>
</office:automatic-styles>
<office:body><office:spreadsheet><table:table table:name="Cards">
<table:table-row><table:table-cell><text:p>v</text:p></table:table-cell>
<table:table-cell office:value-type="string" office:string-value="copies"/></table:table-row>
<table:table-row><table:table-cell {1}/><table:table-cell office:value-type="float" office:value="2"/></table:table-row>
</table:table></office:spreadsheet></office:body></office:document-content>"""


@pytest.mark.parametrize(
    ("attributes", "words"),
    [
        ('office:value-type="float" office:value="4"', "4"),
        ('office:value-type="float" office:value="0"', "0"),
        ('office:value-type="percentage" office:value="0.125"', "12.5%"),
        ('office:value-type="currency" office:value="1200.5" table:style-name="money"', "$1,200.50"),
        ('office:value-type="boolean" office:boolean-value="false"', "FALSE"),
        ('office:value-type="date" office:date-value="2024-02-03"', "2024-02-03"),
        ('office:value-type="time" office:time-value="PT01H30M00S"', "01:30:00"),
    ],
)
def test_a_cell_with_a_value_and_no_text_prints_its_value(tmp_path, attributes, words):
    (tmp_path / "g").mkdir()
    with zipfile.ZipFile(tmp_path / "g/d.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", ODS.format("urn:oasis:names:tc:opendocument:xmlns:", attributes))
    assert flowed_texts(built_pages(tmp_path / "g", TEMPLATE | {"d.yaml": "template: t\ncards: d.ods"})) == [words] * 2


def test_a_format_that_only_adds_the_sign_still_gives_a_percentage(tmp_path):
    def add_the_sign(sheet):
        for cell in sheet["B"]:
            cell.number_format = '0"%"'

    workbook(tmp_path / "g", ["name", "v"], ["Fox", 10], ["Owl", 60], change=add_the_sign)
    assert flowed_texts(built_pages(tmp_path / "g", {"d.yaml": "cards: d.xlsx\nwhere: card.v >= 25%"})) == ["Owl V 60%"]


def test_an_edition_keeps_a_raised_figure_in_a_field_that_is_not_rich(tmp_path):
    name = CellRichText("What is 10", TextBlock(InlineFont(vertAlign="superscript"), "2"))
    game = write_files(tmp_path / "g", workbook(tmp_path / "g", ["name"], [name]) | TEMPLATE)
    assert run("translate", game, "de").exit_code == 0
    po = game / "translations/de.po"
    entries = po.read_text("utf-8").replace(
        '10<sup>2</sup>"\nmsgstr ""', '10<sup>2</sup>"\nmsgstr "Was ist 10<sup>2</sup>"'
    )
    po.write_text(entries, "utf-8")
    (file,) = printkit.build(game, lang="de", target="single", out=tmp_path / "out").files
    assert flowed_texts(file.path) == ["Was ist 102"]
    assert positions(file.path, "2")[0].y < positions(file.path, "1")[0].y - 0.5


@pytest.mark.parametrize("box", ["arc: '{{ card.name }}', height: 40mm", "text: '{{ card.name }}', style: title"])
def test_a_strike_adds_ink_on_a_curve_and_on_a_four(tmp_path, box):
    def ink(name):
        files = {"d.yaml": f"template: t\ncards: ['{name}']", "templates/t.yaml": f"front: {{padding: 9mm, {box}}}"}
        page = render_page(built_pages(tmp_path / str(len(name)), files), dpi=300)
        return sum(page.convert("L").histogram()[:128])

    assert ink("<s>44</s>") > 1.07 * ink("44")
