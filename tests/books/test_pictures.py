"""A book's pictures: how large they print, where they may stand, and how their files are found."""

from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

import printkit
from tests.support.games import located, run, write_files
from tests.support.kits import find
from tests.support.pdf import flowed_texts, positions, render_page

RED = (200, 0, 0)
COLUMN = 260


def picture(path, size=(80, 40), color=RED, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, color).save(path, **options)


def stored(size=(80, 40)):
    data = BytesIO()
    Image.new("RGB", size, RED).save(data, "PNG", compress_level=0)
    return "data:image/png;base64," + b64encode(data.getvalue()).decode()


@pytest.mark.parametrize(
    ("markdown", "width"),
    [
        ("![](a.png)", 120),
        ("![](fine.png)", 38.4),
        ("![](a.svg)", 72),
        ("![|80](a.png)", 60),
        ("![[a.png|80]]", 60),
        ("![](a.png =80x)", 60),
        ("![](a.png){width=1in}", 72),
        ('<img src="a.png" height="40">', 60),
        ('![](a.png "40mm")', 113),
        ("[![](a.png)](big.png)", 120),
    ],
)
def test_a_picture_has_its_own_size_or_the_one_that_it_is_given(game, book, markdown, width):
    folder = game("")
    picture(folder / "a.png", (160, 80), dpi=(72, 72))
    picture(folder / "fine.png", (160, 80), dpi=(300, 300))
    shape = '<rect width="20" height="10" fill="#c80000"/>'
    (folder / "a.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="1in" viewBox="0 0 20 10">{shape}</svg>'
    )
    assert find(render_page(book(f"Before\n\n{markdown}")), RED).width == pytest.approx(width, abs=3)


def test_a_large_picture_is_as_wide_as_the_column(game, book):
    picture(game("") / "a.png", (2000, 400))
    assert find(render_page(book("![](a.png)")), RED).width == pytest.approx(COLUMN, abs=15)


def test_a_large_picture_in_a_cell_keeps_its_table_in_the_column(game, book):
    picture(game("") / "a.png", (2000, 400))
    assert COLUMN / 2 < find(render_page(book("| a | b |\n|---|---|\n| ![](a.png) | x |")), RED).width < COLUMN


@pytest.mark.parametrize(
    "markdown",
    [
        "Pay ![](coin.png) now",
        "- ![](coin.png) now",
        "- ![](huge.png){:.small} now",
        "## Pay ![](coin.png) now",
        "Pay [![](coin.png) now](https://a.example)",
        '| a | b |\n|---|---|\n| <img src="coin.png"> | now |',
    ],
)
def test_a_picture_stands_in_its_line(game, book, markdown):
    picture(game("") / "coin.png", (20, 20))
    picture(game("") / "huge.png", (900, 900))
    pdf = book(markdown)
    coin = find(render_page(pdf), RED)
    (words,) = positions(pdf, "now")
    assert coin.width == pytest.approx(14, abs=2)
    assert coin.right < words.x + 1
    assert abs(coin.bottom - words.bottom) < 9


@pytest.mark.parametrize("target", ["home", "shop"])
def test_a_stored_picture_prints(game, tmp_path, target):
    folder = game(f"![][image1]\n\nAfter ![]({stored((8, 8))})\n\n[image1]: <{stored((160, 80))}>")
    result = printkit.build(folder, "rules", out=tmp_path / "out", target=target)
    assert result.ok, result.problems
    pdf = next(file.path for file in result.files if file.component == "rules")
    assert flowed_texts(pdf)[0].count("stored") == 0
    if target == "home":
        assert find(render_page(pdf), RED).width >= 118


def test_a_damaged_stored_picture_is_an_error_at_its_line(game):
    ((_, line, message),) = located(printkit.check(game(f"Fine.\n\n![]({stored()[:200]})"), "rules").problems)
    assert (line, "damaged or cut short" in message) == (3, True)


def test_a_card_is_renamed_in_a_book_with_stored_pictures(game):
    text = f"![]({stored()})\n\nSee [[Goblin King]] and {{{{ cards['Goblin King'] }}}}.\n"
    folder = game(text)
    assert run("rename", folder, "cards", "Goblin King", "Imp").exit_code == 0
    assert (folder / "rules.md").read_text() == text.replace("Goblin King", "Imp")


@pytest.mark.parametrize(
    "address",
    [
        "../assets/my%20map.png",
        "/assets/my%20map.png",
        "/site/assets/my%20map.png",
        "../assets/my%20map.png?raw=true",
        "my%20map.png",
        "https://github.com/me/game/blob/main/assets/my%20map.png?raw=true",
    ],
)
def test_a_picture_is_found_as_at_its_home(tmp_path, address):
    folder = write_files(tmp_path / "game", {"rules.yaml": "sections: docs/a.md", "docs/a.md": f"![]({address})"})
    picture(folder / "assets/my map.png")
    result = printkit.build(folder, out=tmp_path / "out", strict=True)
    assert result.ok, result.problems
    assert find(render_page(result.files[0].path), RED)


def test_a_file_in_another_folder_is_not_taken_for_one_whose_folder_is_named(game):
    folder = game("![](art/map.png)")
    picture(folder / "old/map.png")
    assert located(printkit.check(folder, "rules").problems) == [("rules.md", 1, 'there is no file "art/map.png"')]


def test_pictures_outside_the_folder_are_one_warning_until_they_are_allowed(tmp_path):
    book = write_files(tmp_path, {"en/a.md": "![](../art/a.png)\n\n![](../art/b.png)\n\n![[c.png]]"}) / "en/a.md"
    for name in "abc":
        picture(tmp_path / f"art/{name}.png")
    outside, missing = printkit.check(book).problems
    assert "leads outside" in outside.message
    assert "--allow" in outside.hint
    assert "--allow" in missing.hint
    assert (outside.severity, missing.severity) == ("warning", "warning")
    assert printkit.check(book, allow=[tmp_path]).problems == ()


def test_pictures_on_the_web_get_a_label_and_one_warning(game, tmp_path):
    badge = "[![CI](https://img.shields.io/x.svg)](#top)"
    folder = game(f"{badge}\n\n![The map](https://a.example/1.png)\n\n![](https://b.example/2.png)")
    result = printkit.build(folder, "rules", out=tmp_path / "out")
    assert [(problem.severity, problem.line) for problem in result.problems] == [("warning", 3)]
    assert "Rules The map b.example" in flowed_texts(result.files[0].path)[0]


def test_pictures_with_one_fault_are_one_error(game):
    folder = game("![](a.gif)\n\n![](b.gif)\n\n![](art/c.png)\n\n![](art/d.png)")
    for name in "ab":
        (folder / f"{name}.gif").write_text("Dear diary")
    assert [(problem.line, len(problem.effects)) for problem in printkit.check(folder).problems] == [(1, 2), (5, 2)]


def test_screen_pictures_are_a_note_at_home_and_one_warning_for_a_shop(game):
    folder = game("![](a.png)\n\n![](b.png)")
    for name in "ab":
        picture(folder / f"{name}.png", (200, 100))
    assert printkit.check(folder, "rules").problems == ()
    (problem,) = printkit.check(folder, "rules", target="shop").problems
    assert "96 dpi" in problem.message
    (problem,) = printkit.check(game('![](a.png "wide")'), "rules").problems
    assert problem.severity == "warning"


def test_a_small_picture_that_stands_alone_in_a_list_keeps_its_caption(game, book):
    picture(game("") / "a.png", (20, 20))
    assert "Two cannon" in flowed_texts(book("1. Take these:\n\n   ![Two cannon](a.png)"))[0]
