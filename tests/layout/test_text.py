import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.fonts.families import SHIPPED
from tests.support.fonts import isolate_fonts, make_font
from tests.support.pdf import page_texts, positions
from tests.support.typesetting import PLACE, Setter

ICON = Span("heart", is_icon=True)


@pytest.fixture
def setter(monkeypatch, tmp_path):
    """With the font Bars, whose letters are 6 points wide at size 10, and an installed font for other scripts."""
    make_font(isolate_fonts(monkeypatch, tmp_path) / "a.ttf", "אבגד山川。「」कि", family="World")
    setter = Setter()
    setter.fonts.add_family("Bars", make_font(tmp_path / "bars.ttf", "abcdefghijklmnopqrstuvwxyzH-!3•", empty="Q"))
    return setter


@pytest.mark.parametrize("font", SHIPPED)
def test_european_scripts_and_symbols_print_in_every_font(setter, tmp_path, font):
    text = "Żółta łódź Příliš İığ Việt Ωμέγα Привет − × → ½ ★ ♠ ♥ ♦ ♣ • ✓"
    assert page_texts(setter.pdf(tmp_path, text, size=10, font=font))[0].split() == text.split()
    assert setter.messages == []


def test_a_word_falls_back_whole_to_a_like_face(setter):
    assert [run.font.name for run in setter.runs("Việt,", font="Cinzel", bold=True)] == ["Alegreya-Bold"]
    assert [run.font.name for run in setter.runs("Żar", font="Creepster")] == ["FiraSans-Bold"]
    assert [run.font.name for run in setter.runs("Q", font="Bars")] != ["Bars"]


def test_missing_characters_are_reported_wherever_they_are(setter):
    for line in (5, 9):
        setter.prepare(Paragraph((Span("a กb", PLACE._replace(line=line)),)))
    problems = setter.problems.in_file_order()
    assert [(problem.severity, problem.line) for problem in problems] == [("error", 5), ("error", 9)]
    assert "U+0E01" in problems[0].message
    assert "fallback_fonts" in problems[0].hint


@pytest.mark.parametrize(
    ("text", "style", "cause"),
    [
        ("a\x07", {}, "U+0007"),
        ("a", {"font": "Cinzel", "italic": True}, '"Cinzel" has no italic'),
        ("a", {"hyphenate": True, "language": "xx"}, 'hyphenate the language "xx"'),
    ],
)
def test_problems_name_their_cause(setter, text, style, cause):
    setter.prepare(text, **style)
    (message,) = setter.messages
    assert cause in message


@pytest.mark.parametrize(
    ("text", "width", "style", "lines"),
    [
        ("aaaa bbbb cccc", 54, {}, ["aaaa bbbb", "cccc"]),
        ("aaaa bbbb", 10, {"wrap": False}, ["aaaa bbbb"]),
        ("aaaa bbbb\xa0cccc", 54, {}, ["aaaa", "bbbb\xa0cccc"]),
        ("aaaa bbbb !", 54, {}, ["aaaa", "bbbb !"]),
        ("well-known", 40, {}, ["well-", "known"]),
        ("aaaa\xadbbbb", 40, {}, ["aaaa-", "bbbb"]),
        ("aaaa\xadbbbb", 48, {}, ["aaaabbbb"]),
        ("hyphenation", 45, {"hyphenate": True}, ["hyphen-", "ation"]),
        ("aaaa bbbb cccc dddd", 90, {"balance": True}, ["aaaa bbbb", "cccc dddd"]),
        ("aaaa bbbb cccc dd e", 102, {}, ["aaaa bbbb cccc", "dd e"]),
        ("山川山。川「山」", 18, {}, ["山川", "山。川", "「山」"]),
        ("אב 33 ab cd גד", 200, {}, ["גד ab cd 33 אב"]),
        ("ab אב גד cd", 200, {}, ["ab גד אב cd"]),
        ("אב גד אא", 30, {}, ["גד אב", "אא"]),
        ("a\n" * 12, 50, {}, ["a"] * 12),
    ],
)
def test_lines(setter, text, width, style, lines):
    assert setter.lines(text, width, font="Bars", **style) == lines


def test_arabic_joins_and_devanagari_reorders(setter):
    assert len({glyph.id for glyph in setter.runs("ععع")[0].words[0].glyphs}) == 3
    consonant = setter.runs("क")[0].words[0].glyphs[0].id
    assert setter.runs("कि")[0].words[0].glyphs[1].id == consonant


def test_case_follows_the_language(setter):
    assert setter.lines("iı άλφα", case="upper", language="tr") == ["İI ΑΛΦΑ"]


def test_kerning_ligatures_and_tracking(setter):
    assert setter.prepare("AV").natural_width(10) < sum(setter.prepare(one).natural_width(10) for one in "AV")
    assert [len(setter.runs("fi", font="Fira Sans", tracking=by)[0].words[0].glyphs) for by in (0, 0.1)] == [1, 2]
    assert setter.prepare("abc", font="Bars", tracking=0.1).natural_width(10) == pytest.approx(20)


def test_justified_lines_reach_the_edge(setter, tmp_path):
    pdf = setter.pdf(tmp_path, "aa b cccccc", size=10, width=50, font="Bars", align="justify")
    assert positions(pdf, "b")[0].x == pytest.approx(44, abs=0.1)


@pytest.mark.parametrize("font", ["Alegreya", "Amiri", "Fira Sans"])
def test_a_capital_is_centred_in_its_line(setter, tmp_path, font):
    (box,) = positions(setter.pdf(tmp_path, "H", font=font, leading=2), "H")
    assert box.y + box.height / 2 == pytest.approx(100, abs=1)


def test_an_icon_keeps_its_number_and_punctuation(setter):
    text = Paragraph((Span("aaaa 3 "), ICON, Span("!")))
    _, number, icon, mark = setter.prepare(text, font="Bars").set(10, 45).draw(0, 0)
    assert number.y == mark.y == pytest.approx(icon.matrix.apply(0, 50)[1], abs=0.5)
    assert 12 < icon.matrix.e < icon.matrix.apply(50, 0)[0] < mark.x


def test_markers_hang(setter):
    marker, first, second = setter.runs(Paragraph((Span("aaaa bbbb"),), "•"), 50, font="Bars")
    assert marker.x == pytest.approx(0)
    assert first.x == second.x > 6


def test_a_page_break_strands_no_line(setter):
    block = setter.prepare("a\nb\nc\nd", "e\nf\ng", font="Bars").set(10, 50)
    assert [line for line in range(1, 7) if block.may_break_before(line)] == [2, 4]
    assert [(run.words[0].text, run.y) for run in block.draw(0, 0, 2, 3)] == [("c", pytest.approx(block.baseline))]


@settings(derandomize=True, max_examples=200, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.text("abfi  -/.(«3×—\n\xad\u200b\u0301\u2067עאبع山。"), st.floats(1, 200), st.booleans())
def test_nothing_is_dropped_and_measures_hold(setter, text, width, fancy):
    style = {"hyphenate": fancy, "balance": fancy, "align": "justify", "tracking": 0.05 * fancy}
    drawn, kept = "".join(setter.lines(text, width, **style)), str.maketrans("", "", " \n\xad-")
    assert sorted(drawn.translate(kept)) == sorted(text.translate(kept)) or setter.problems.has_errors
    prepared = setter.prepare(text, **style)
    assert prepared.set(10, prepared.natural_width(10)).height == prepared.set(10, 1e6).height
    setter.problems.__init__()
