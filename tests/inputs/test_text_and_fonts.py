"""Scripts, fonts and fitting, from the files to the PDF."""

import pytest
from fontTools.ttLib import TTCollection, TTFont

from printkit.base.places import SourceFile
from printkit.layout.text.languages import language_of
from tests.support.fonts import make_font
from tests.support.pdf import embedded_fonts, page_texts, positions


def one_box(keys, *texts, theme="{}"):
    cards = "".join(f'- {{name: A, text: "{text}"}}\n' for text in texts)
    return {
        "deck.yaml": f"template: box\ntheme: {theme}\ncards:\n{cards}",
        "templates/box.yaml": f'front: {{padding: 5mm, column: [{{text: "{{{{ card.text }}}}", {keys}}}]}}',
    }


def ink_width(pdf, text, page=0):
    return positions(pdf, text, page)[0].width


def test_european_scripts_and_symbols_print_in_a_display_face(build):
    lines = ["Żółta łódź", "Příliš ığşİ", "Tiếng Việt", "Ελληνικά", "Кириллица", "− × → ½ ★ ♠ ♥ ♦ ♣"]
    assert build(one_box("font: Creepster", "\\n".join(lines))).lines == lines


def test_arabic_runs_from_the_right_with_numbers_and_latin_in_their_own_order(build):
    pdf = build(one_box("size: 10pt", "ب 12 د Red Fox و")).pdf
    lefts = [positions(pdf, part)[0].x for part in ("و", "Red", "Fox", "د", "1", "2", "ب")]
    assert lefts == sorted(lefts)
    assert lefts[0] > 72


def test_hebrew_takes_an_ordinary_installed_font(build, installed):
    make_font(installed / "a.ttf", "אב", family="Noto Rashi Hebrew", bar=100)
    make_font(installed / "b.ttf", "אב", family="Noto Sans Hebrew", bar=500)
    pdf = build(one_box("size: 20pt", "אב")).pdf
    assert ink_width(pdf, "א") == pytest.approx(10, abs=0.2)
    assert positions(pdf, "א")[0].x > positions(pdf, "ב")[0].x


def test_japanese_takes_japanese_letter_forms_and_starts_no_line_with_a_stop(build, installed):
    make_font(installed / "a.ttf", "道具の。", family="Noto Sans CJK HK", bar=100)
    make_font(installed / "b.ttf", "道具の。", family="Noto Sans CJK JP", bar=500)
    result = build(one_box("size: 20pt, width: 50pt", "道具", "のののの。"))
    assert ink_width(result.pdf, "道") == pytest.approx(10, abs=0.2)
    assert result.lines == ["道具", "ののの", "の。"]


def test_a_japanese_comment_leaves_a_chinese_card_its_letter_forms(build, installed):
    make_font(installed / "a.ttf", "道具", family="Noto Sans CJK SC", bar=100)
    make_font(installed / "b.ttf", "道具", family="Noto Sans CJK JP", bar=500)
    files = one_box("size: 20pt", "道具")
    result = build({name: f"{text}\n# どうぐ\n" for name, text in files.items()})
    assert ink_width(result.pdf, "道") == pytest.approx(2, abs=0.2)


@pytest.mark.parametrize(
    ("name", "lines", "language"),
    [
        ("deck.yaml", ["cards: [道具]  # どうぐ"], "zh"),
        ("deck.yaml", ["cards: [道具, '#1 どうぐ']"], "ja"),
        ("deck.yaml", ["text: |", "  # どうぐ"], "ja"),
        ("rules.md", ["道具 <!-- どうぐ --> %% 물약 %%"], "zh"),
        ("rules.md", ["# どうぐ", "道具"], "ja"),
        ("de.po", ["# どうぐ", 'msgstr "道具"'], "zh"),
        ("deck.csv", ["name", "# どうぐ"], "ja"),
    ],
)
def test_only_what_is_no_comment_says_which_language_a_file_is_in(name, lines, language):
    assert language_of("道具", SourceFile(name, lines), "en") == language


@pytest.mark.parametrize(
    ("text", "file", "stated", "language"),
    [
        ("道具", "治疗药水 道具", "en", "zh"),
        ("道具", "治療藥水 道具", "en", "zh-tw"),
        ("治疗药水", "癒やしの薬", "en", "zh"),
        ("물약", "", "en", "ko"),
        ("道具", "癒やしの薬", "zh-TW", "zh-TW"),
        ("Żółta", "癒やしの薬", "pl", "pl"),
    ],
)
def test_an_east_asian_language_is_told_from_the_text_and_its_file(text, file, stated, language):
    assert language_of(text, SourceFile("deck.yaml", [file]), stated) == language


def test_a_character_in_no_font_is_named_and_the_hint_mends_it(build):
    problem = build(one_box("size: 10pt", "क")).problem
    assert (problem.line, "U+0915" in problem.message, "fallback_fonts" in problem.hint) == (4, True, True)
    files = one_box("size: 10pt", "क", theme="{fallback_fonts: [My.ttf]}")
    assert build(files | {"My.ttf": lambda path: make_font(path, "क")}).lines == ["क"]


def collection(path):
    fonts = TTCollection()
    fonts.fonts = [TTFont(make_font(path.with_name(f"{weight}.ttf"), weight=weight)) for weight in (400, 700)]
    fonts.save(path)
    for font in fonts.fonts:
        font.close()


FONTS = {
    "a.ttf": make_font,
    "a.otf": lambda path: make_font(path, cff=True),
    "variable.ttf": lambda path: make_font(path, variable=True),
    "a.ttc": collection,
    "a.woff": make_font,
    "a.woff2": lambda path: make_font(path, cff=True),
}


@pytest.mark.parametrize("name", FONTS)
def test_a_font_prints_by_its_file_or_its_installed_name(build, installed, name):
    by_file = build(one_box(f"size: 20pt, font: {name}", "ab") | {name: FONTS[name]})
    assert (embedded_fonts(by_file.pdf), ink_width(by_file.pdf, "ab")) == (["Bars"], pytest.approx(20, abs=0.2))
    FONTS[name](installed / name)
    assert build(one_box("size: 20pt, font: bars", "ab")).pixels == by_file.pixels


def test_a_missing_bold_is_reported_at_the_text(build):
    problem = build(one_box("font: a.ttf", "a **b**") | {"a.ttf": make_font}).problem
    assert (problem.file[-9:], problem.line, "no bold" in problem.message) == ("deck.yaml", 4, True)


@pytest.mark.parametrize(("old", "new"), [(b"OS/2", b"OS\xff2"), (b"wght", b"wg\xfat"), (b"\x5f\x0f\x3c\xf5", b"....")])
def test_a_damaged_font_is_refused_where_it_is_named(build, installed, old, new):
    font = make_font(installed / "a.ttf", variable=old == b"wght").read_bytes().replace(old, new)
    problem = build(one_box("size: 9pt", "ab", theme="{fonts: {body: a.ttf}}") | {"a.ttf": font}).problem
    assert (problem.line, "is damaged" in problem.message) == (2, True)


TWELVE = [f"word{number}" for number in range(12)]


def test_twelve_lines_in_a_box_for_four_all_print_or_are_an_error(build):
    text = "\\n".join(TWELVE)
    assert build(one_box("size: 24pt, leading: 1, height: 96pt, shrink_to: 6pt", text)).lines == TWELVE
    problem = build(one_box("size: 10pt, leading: 1, height: 40pt, shrink_to: 6pt", text)).problem
    assert (problem.severity, problem.file[-9:], problem.line) == ("error", "deck.yaml", 4)


def test_cards_shrink_together(build):
    texts = ("Hello", "Hello " + "word " * 30)
    keys = "size: 14pt, height: 60pt, shrink_to: 6pt"
    apart, together = (build(one_box(keys + more, *texts)).pdf for more in ("", ", shrink_together: true"))
    assert ink_width(apart, "Hello") > 1.2 * ink_width(apart, "Hello", 1)
    assert ink_width(together, "Hello") == pytest.approx(ink_width(together, "Hello", 1), abs=0.05)


def test_hyphenation_follows_the_language(build):
    keys, word = "size: 12pt, width: 80pt, language: de", "Donaudampfschifffahrt"
    assert build(one_box(keys, word)).problem.severity == "error"
    assert positions(build(one_box(f"{keys}, hyphenate: true", word)).pdf, "fahrt")[0].y > 30


def test_no_heading_or_single_line_is_stranded_at_a_page_break(build):
    def lines_on_each_page(above):
        filler, lines = "filler\\n" * above, "line \\n" * 4
        sheet = f'sections: ["{filler}", {{heading: Title, text: "{lines}"}}]'
        pages = page_texts(build({"sheet.yaml": sheet}, target="home").pdf)
        return tuple(("Title" in page, page.count("line")) for page in pages)

    whole, halved, moved = ((True, 4),), ((True, 2), (False, 2)), ((False, 0), (True, 4))
    assert set(map(lines_on_each_page, range(40, 54))) == {whole, halved, moved}
