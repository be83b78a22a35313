"""A font with no bold or italic: who is warned, and what becomes of the kit's cover."""

import pytest

import printkit
from tests.support.games import checked, write_files
from tests.support.kits import find
from tests.support.pdf import open_pdf, render_page

PINK = 0xC2, 0x18, 0x5B
THEME = "theme:\n  colors: {accent: '#c2185b'}\n  fonts: {%s}\n"
ALL = THEME % "display: Bangers, body: Bangers, label: Bangers"
CARDS = "cards: [{name: Fox, type: Beast, text: Runs., flavor: Sly., cost: 1}, {name: Owl, text: Flies.}]"


def own(box):
    return {"a.yaml": "template: own\ncards: [Fox, Owl]", "templates/own.yaml": f"front: {{padding: 6mm, {box}}}"}


@pytest.mark.parametrize(
    ("theme", "warnings"),
    [
        (THEME % "display: Bangers", 0),
        (ALL + "credits: {designer: Me}", 0),
        (ALL + "description: A **sly** game.", 1),
        (THEME % "display: Bangers" + "  styles: {title: {bold: true}}", 1),
    ],
)
def test_the_cover_keeps_the_theme(tmp_path, theme, warnings):
    game = write_files(tmp_path / "pink", {"game.yaml": theme, "a.yaml": CARDS, "b.yaml": "cards: [Elk]"})
    result = printkit.build(game, out=tmp_path / "out")
    kit = result.files[-1].path
    with open_pdf(kit) as pdf:
        fonts = [str(font.BaseFont) for font in pdf.pages[0].Resources.Font.values()]
    assert kit.name == "pink-kit.pdf"
    assert any("Bangers" in font for font in fonts)
    assert find(render_page(kit), PINK).width > 400
    assert len(result.problems) == warnings


@pytest.mark.parametrize(
    "files",
    [
        own("text: '{{ card.name }}', style: title"),
        own("text: '{{ card.name }}', style: flavor"),
        {"a.yaml": "template: trading\n" + CARDS},
        {"a.yaml": "sections: a.md\nbooklet: yes", "a.md": "## Setup\n\nPay a [cost](index:).\n\n![](list:index)"},
    ],
)
def test_what_only_printkit_asked_for_is_no_warning(tmp_path, files):
    assert checked(tmp_path, {"game.yaml": ALL + "credits: {designer: Me}"} | files).problems == ()


@pytest.mark.parametrize(
    ("files", "style"),
    [
        (own("text: '{{ card.name }}', bold: true"), "bold"),
        (own("text: '{{ card.name }}', style: [title, {bold: true}]"), "bold"),
        (own("text: '**{{ card.name }}**'"), "bold"),
        (own("text: 'A *{{ card.name }}*', style: label"), "bold italic"),
        ({"a.yaml": "cards:\n- {name: Fox, text: A **b**}\n- {name: Owl, text: C **d**}"}, "bold"),
        ({"a.yaml": "cards: [{name: Fox, flavor: So *very* sly}]"}, "italic"),
    ],
)
def test_what_the_user_asked_for_is_one_warning(tmp_path, files, style):
    (problem,) = checked(tmp_path, {"game.yaml": ALL} | files).problems
    assert problem.severity == "warning"
    assert f'"Bangers" has no {style},' in problem.message
