"""Sheets that players fill in on a screen."""

import pypdfium2
import pytest
from PIL import ImageChops
from pypdfium2 import raw

import printkit
from tests.support.games import built, write_files
from tests.support.pdf import open_pdf

SHEET = """
    body:
      style: {italic: true}
      column:
        - {write: Name, lines: 2}
        - {gap: 2mm, row: [Wounds, {track: 2, numbered: true}]}
        - {track: 2, field: Luck}
        - {text: Rat, field: {ring: Sign of the Rat}}
        - {height: 12mm, border: 1pt, field: Points}
    """


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    files = {"sheet.yaml": "template: form\nsections: []", "templates/form.yaml": SHEET}
    return (
        built(
            write_files(tmp_path_factory.mktemp("game"), files), tmp_path_factory.mktemp("out"), "sheet", fillable=True
        )
        / "sheet.pdf"
    )


def typed(pdf, words):
    """What a viewer adds to the page when they are typed on the first line, and that field's rectangle."""
    with open_pdf(pdf) as opened:
        left, foot, _, _ = map(float, opened.pages[0].Annots[0].Rect)
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    form, page = document.formenv, document[0]
    before = page.render(scale=2).to_pil().convert("L")
    for press in (raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
        press(form, page, 0, left + 5, foot + 5)
    for letter in words:
        raw.FORM_OnChar(form, page, ord(letter), 0)
    raw.FORM_ForceToKillFocus(form)
    added = ImageChops.difference(before, page.render(scale=2).to_pil().convert("L")).point(lambda gap: gap > 90)
    document.close()
    return [edge / 2 for edge in added.getbbox()], 792 - foot


def test_every_blank_has_a_field_with_a_label(pdf):
    with open_pdf(pdf) as opened:
        assert [(str(field.TU), str(field.FT)[1:]) for field in opened.pages[0].Annots] == [
            *(("Name, line 1", "Tx"), ("Name, line 2", "Tx"), ("Wounds 1", "Btn"), ("Wounds 2", "Btn")),
            *(("Luck 1", "Btn"), ("Luck 2", "Btn"), ("Sign of the Rat", "Btn"), ("Points", "Tx")),
        ]
        assert [str(font.BaseFont)[8:] for font in opened.Root.AcroForm.DR.Font.values()] == ["Alegreya-Regular"]


def test_players_type_every_letter_and_on_the_line(pdf):
    (_, _, right, foot), line = typed(pdf, "Łucia Dvořák")
    assert line - 6 < foot < line
    assert right > typed(pdf, "ucia Dvoák")[0][2] + 6


def test_a_field_that_is_no_label_is_an_error(tmp_path):
    files = {"sheet.yaml": "template: form\nsections: []", "templates/form.yaml": "body: {text: A, field: {rign: A}}"}
    (problem,) = printkit.check(write_files(tmp_path, files)).problems
    assert problem.message == "a field should be a label"
