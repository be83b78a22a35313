"""What people type into a cell, and plainly mean."""

import pytest

from tests.support.games import built_pages, checked
from tests.support.pdf import embedded_fonts, page_texts


def printed(tmp_path, field, typed, more=""):
    quoted = typed.replace('"', '""')
    files = {
        "d.yaml": f"template: t\ncards: d.csv\n{more}",
        "d.csv": f'{field}\n"{quoted}"',
        "templates/t.yaml": "front: {padding: 6mm, text: '{{ card." + field + " }}'}",
    }
    return built_pages(tmp_path / "game", files)


@pytest.mark.parametrize(
    ("field", "typed", "words"),
    [
        ("text", r"Climb.\nOr tie up a foe.", "Climb.\nOr tie up a foe."),
        ("text", r"Pick: \r\n- one\n- two", "Pick:\n• one\n• two"),
        ("text", r"Q:\nWhy?", "Q:\nWhy?"),
        ("text", r"Option A:\nnothing", "Option A:\nnothing"),
        ("text", r"Go\nwww.site.com", "Go\nwww.site.com"),
        ("name", r"Fire\nBall", "Fire\nBall"),
        ("effect", r"Up.\nDown.", "Up.\nDown."),
        ("text", r"Open C:\new now", r"Open C:\new now"),
        ("text", r"See art\night.png", r"See art\night.png"),
        ("text", r"Type \\n here", r"Type \n here"),
    ],
)
def test_a_typed_line_break(tmp_path, field, typed, words):
    assert page_texts(printed(tmp_path, field, typed)) == [words]


def test_a_formula_has_no_line_break(tmp_path):
    assert page_texts(printed(tmp_path, "text", r"\nu + \pi", "waive: {commands: it teaches LaTeX}")) == [r"\nu + \pi"]


@pytest.mark.parametrize(
    ("more", "words"), [("theme: {symbols: {'\\n': ' / '}}", "Up / down"), ("expressions: yes", "Up\ndown")]
)
def test_a_typed_line_break_yields_to_a_symbol_and_works_beside_expressions(tmp_path, more, words):
    typed = r"{{ 'Up' }}\ndown" if "expressions" in more else r"Up\ndown"
    assert page_texts(printed(tmp_path, "text", typed, more)) == [words]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("+ 2 Speed\n- 1 Armour", None),
        ("- 1 Armour\n- 2 Luck\n+2 Speed", None),
        ("+ Fast\n- Weak", None),
        ("Heavy.\n- 1 Speed", None),
        ("+2 Speed\n\n- 1 Armour", "+2 Speed\n- 1 Armour"),
        ("- 2 dice\n- 1 board", "• 2 dice\n• 1 board"),
        ("You need:\n- 2 dice", "You need:\n• 2 dice"),
        ("+1 Action\n- Draw a card\n- Gain a coin", "+1 Action\n• Draw a card\n• Gain a coin"),
        ("- 2 dice\n  of bone\n- 1 board", "• 2 dice\nof bone\n• 1 board"),
        ("<ul><li>2 dice</li></ul>", "• 2 dice"),
    ],
)
def test_a_minus_is_no_bullet(tmp_path, typed, words):
    assert page_texts(printed(tmp_path, "text", typed)) == [words or typed]


@pytest.mark.parametrize(
    ("field", "typed", "more", "words", "is_bold"),
    [
        ("effect", "Gain **2** <coin> now", "", "Gain 2 now", True),
        ("type", "<b>Rare</b> tool", "", "Rare tool", True),
        ("effect", "2*3*4 < 30", "", "2*3*4 < 30", False),
        ("effect", "<nameless>", "", "<nameless>", False),
        ("effect", "**2**", "fields: {effect: text}", "**2**", False),
    ],
)
def test_plain_markup_prints_in_any_field_that_is_not_declared_as_text(tmp_path, field, typed, more, words, is_bold):
    pdf = printed(tmp_path, field, typed, more)
    assert " ".join(page_texts(pdf)[0].split()) == words
    assert any("Bold" in font for font in embedded_fonts(pdf)) == is_bold


@pytest.mark.parametrize(("typed", "notes"), [(r"Open C:\new now", 1), (r"Up.\nGo down.", 0)])
def test_a_break_that_prints_as_typed_gets_a_note(tmp_path, typed, notes):
    result = checked(tmp_path, {"d.csv": f"name,text\nFox,{typed}"})
    assert ["prints as those two signs" in note for note in result.notes] == [True] * notes
