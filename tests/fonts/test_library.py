import pytest
from click.testing import CliRunner
from fontTools.ttLib import TTCollection, TTFont

from printkit.base.problems import Fault
from printkit.cli.main import main
from printkit.fonts.library import FontLibrary
from tests.support.fonts import isolate_fonts, make_font
from tests.support.pdf import page_texts, render_page
from tests.support.typesetting import Setter


@pytest.fixture(autouse=True)
def installed(monkeypatch, tmp_path):
    return isolate_fonts(monkeypatch, tmp_path)


def ink_width(setter, folder, **style):
    pdf = setter.pdf(folder, "a", **style)
    assert page_texts(pdf) == ["a"]
    left, _, right, _ = render_page(pdf).convert("L").point(lambda grey: 255 * (grey < 128)).getbbox()
    return right - left


@pytest.mark.parametrize("cff", [False, True])
@pytest.mark.parametrize("name", ["a.otf", "a.woff", "a.woff2"])
def test_every_format_prints(tmp_path, name, cff):
    setter = Setter()
    setter.fonts.add_family("Mine", make_font(tmp_path / name, cff=cff))
    assert ink_width(setter, tmp_path, font="Mine") == 40


@pytest.mark.parametrize("kind", ["variable", "collection", "files"])
def test_bold_is_found(tmp_path, kind):
    setter = Setter()
    files = [make_font(tmp_path / "r.ttf"), make_font(tmp_path / "b.ttf", bar=500, weight=700)]
    if kind == "variable":
        files = [make_font(tmp_path / "v.ttf", variable=True)]
    if kind == "collection":
        with TTCollection() as collection:
            collection.fonts = [TTFont(file) for file in reversed(files)]
            collection.save(tmp_path / "c.ttc")
        files = [tmp_path / "c.ttc"]
    setter.fonts.add_family("Mine", *files)
    assert [ink_width(setter, tmp_path, font="Mine", bold=bold) for bold in (False, True)] == [40, 50]
    assert setter.messages == []


def test_fonts_with_one_internal_name_stay_distinct(tmp_path):
    setter = Setter()
    for bar in (200, 300):
        setter.fonts.add_family(str(bar), make_font(tmp_path / f"{bar}.ttf", bar=bar))
    assert [ink_width(setter, tmp_path, font=name) for name in ("200", "300")] == pytest.approx([20, 30], abs=1)


@pytest.mark.parametrize("kept", [0, 3, 200, -30])
@pytest.mark.parametrize("name", ["a.ttf", "a.woff", "a.woff2"])
def test_a_file_cut_short_is_refused(tmp_path, name, kept):
    path = make_font(tmp_path / name)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(Fault, match="not a font, or is damaged"):
        FontLibrary().add_family("Mine", path)


def test_names_are_found_in_any_case_and_slips_get_a_hint(installed):
    make_font(installed / "a.ttf", family="Old Bars")
    fonts = FontLibrary()
    assert [fonts.require(name) for name in ("fira sans", "OLD BARS")] == ["Fira Sans", "Old Bars"]
    with pytest.raises(Fault) as caught:
        fonts.require("Alegria")
    assert caught.value.hint == 'did you mean "Alegreya"?'


def test_installed_fonts_are_not_scanned_for_shipped_characters(tmp_path):
    Setter().prepare("Żółta ★ Привет", font="Creepster")
    assert not (tmp_path / "cache").exists()


def test_the_index_survives_a_bad_cache_and_sees_new_fonts(tmp_path, installed):
    (installed / "broken.ttf").write_bytes(b"not a font")
    make_font(installed / "a.ttf")
    (tmp_path / "cache").write_text("a file in the folder's way")
    assert FontLibrary().require("bars") == "Bars"
    (tmp_path / "cache").unlink()
    FontLibrary().require("bars")
    (tmp_path / "cache" / "installed").write_bytes(b"damaged")
    assert FontLibrary().require("bars") == "Bars"
    make_font(installed / "b.ttf", family="New")
    assert FontLibrary().require("new") == "New"


def test_the_command_lists_families_and_styles(installed):
    make_font(installed / "a.ttf", variable=True)
    lines = [" ".join(line.split()) for line in CliRunner().invoke(main, ["fonts"]).output.splitlines()]
    assert {"Alegreya regular, bold, italic, bold italic", "Bangers regular", "Bars regular, bold"} <= set(lines)
