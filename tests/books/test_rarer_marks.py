"""Marks whose loss would change a rule or print what is private, cells that span, and notes inside notes."""

import pytest

from tests.books.test_dialects import BREW, JEKYLL, OBSIDIAN, PANDOC, read
from tests.support.pdf import positions

ID = "0123456789abcdef0123456789abcdef"
CASES = [
    ("2d6*10 or 1d4*5, 2*STR or 3*DEX", r"2d6\*10 or 1d4\*5, 2\*STR or 3\*DEX"),
    ("*2*nd, *roll 2*, **3**d6 and ***4***x", "*2*nd, *roll 2*, **3**d6 and ***4***x"),
    ("- + 2 attack\n- > 5 wins\n  - 1 more", "• + 2 attack / • > 5 wins / >– 1 more"),
    ("- (a) a sword or (b) a club\n- (a) rope, (b) oil", "• (a) a sword or (b) a club / • (a) rope, (b) oil"),
    ("(a) go, or (b) stay\n(b) stay", "(a) go, or (b) stay / (b) stay"),
    ("Players: 2\nPlay time: 30", "Players: 2\nPlay time: 30"),
    ("Note: this runs\non: and on", "Note: this runs on: and on"),
    ("1.Draw\n2.Play", "1.Draw\n2.Play"),
    ("One\n\n=======\n\nTwo", "One / divider() / Two"),
    ("[//]: # (private\nwords)\nKept (too)", "Kept (too)"),
    ("[//]: # (private\n\nKept (too)", "Kept (too)"),
    ("# Tab 1\n\nGo", "Go"),
    ("Go\n\n    See [this](https://a.org) now", "Go / See [this](https://a.org) now"),
    ('<b\n  ><i class="x"\n    >Go</i\n  ></b\n > on', '<b><i class="x">Go</i></b> on'),
    (JEKYLL + "Go\n\n|---\n| a | b\n|-|-\n| 1 | 2\n|===\n| 3 | 4", "Go / table(a|b; 1|2 / 3|4)"),
    (BREW + "{{frontCover}}\n\n{{footnote\nA blurb\n}}", "A blurb"),
    ("<ol reversed><li>Set</li><li>Aim</li><li>Go</li></ol>", "3. Set / 2. Aim / 1. Go"),
    ('<ol reversed start="9"><li>Set<li value="5">Aim<li>Go</ol>', "9. Set / 5. Aim / 4. Go"),
    ('<ol reversed type="i"><li>Set<li>Aim<li>Go</ol>', "iii. Set / ii. Aim / i. Go"),
    (JEKYLL + "| a | b\n|-|-\n| 1 | 2\n|---\n| 3 | 4\n|---+---|\n| - | -", "table(a|b; 1|2 / 3|4 / -|-)"),
    ("| a | b\n|-|-\n| --- | ---", "table(a|b; ---|---)"),
    (r"\(2 \times 3\), \(n\), \[x\] \(optional\)", "2 × 3, <i>n</i>, [x] (optional)"),
    ("\\[\nx^2\n\\]", "aligned(<i>x</i><sup>2</sup>)"),
    (PANDOC + r"\(2 \times 3\) \[\textbf{Go}\]", "2 × 3 [<b>Go</b>]"),
    (r"\(n\) and \[2^3\]", "(n) and [2^3]"),
    (r"Go\! \(2^3\) and \[x\]", "Go! (2^3) and [x]"),
    ("[Up](#readme)", "Up"),
    ("$`x^2`$", "<i>x</i><sup>2</sup>"),
    ('<div class="d-none d-md-block">Kept</div>', "Kept"),
    (JEKYLL + "{: .warning }\nMind\n\nGo\n{: .big }", "sidebar(warning; Mind) / Go"),
    (JEKYLL + "{: .note }\n> Mind", "sidebar(note; Mind)"),
    (JEKYLL + "One\\\\\nTwo", "One\nTwo"),
    (PANDOC + "## Big fights\n\nSee [big fights] [x].", "heading(Big fights; 2) / See [big fights](#big-fights) [x]."),
    (PANDOC + "One\n\n---\nstatus: private\n---\n\nTwo", "One / Two"),
    (PANDOC + "\\begin{comment}\nprivate\n\\end{comment}\n\n\\iffalse\nprivate\n\\fi\n\nKept", "Kept"),
    (OBSIDIAN + "Roll `dice: 2d6` [cost:: 3]\n\n--- end-column ---", "Roll 2d6 cost: 3"),
    (BREW + "{{attribution Ann}} x ^a^", "— Ann x <sup>a</sup>"),
    (BREW + "| a | b ||\n| c ^| d | e |\n|-|:-50%-:|--|\n| 1 | 2 | 3 |", "table(a|b|; c|d|e; 1|2|3; 3 /  / )"),
    (f"[x](x%20{ID}.md)\n\n[](https://a.org)", "x / [https://a.org](https://a.org)"),
]


@pytest.mark.parametrize(("text", "expected"), CASES, ids=range(len(CASES)))
def test_a_mark_keeps_its_meaning(text, expected):
    sections, _, told = read(text)
    assert (sections, told) == (expected, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("If a<b and c>d", '"<b and c>" will print as it is typed'),
        (OBSIDIAN + "It is `= this.cost`", "will print as it is typed"),
        (OBSIDIAN + "```tasks\nnot done\n```", "for tasks to draw"),
        (PANDOC + "See @fig:map", "will print as it is typed"),
        (r"\(\sum \binom{n}{k}\)", r'\binom{n}{k}\)" will print as it is typed'),
        ("Draw {++two++}", "will print as it is typed"),
    ],
)
def test_a_mark_that_cannot_be_followed_is_told_of(text, message):
    _, _, told = read(text)
    assert [message in said for _, said in told] == [True]


def test_a_loop_is_told_of_apart_from_a_value():
    _, _, told = read(JEKYLL + "{{ site.ink }} A\n\n{% for kit in site.data.kits %}B{% endfor %}")
    assert len(told) == 2


def test_names_of_icons_and_hidden_words_do_not_print(built):
    book = built(
        'Far <span class="material-symbols-outlined">arrow_right</span> off <span hidden>secret</span>\n\n'
        '<div class="no-print">Click here</div>\n\nEnd'
    )
    assert "Far off End" in book.words
    assert any("font of icons" in problem.message for problem in book.problems)


def test_a_background_from_the_web_is_told_of_and_has_no_label(built):
    book = built(BREW + "![](https://back.org/a.png){position:absolute}\n\nWords\n\n![](https://front.org/b.png)")
    assert "back.org" not in book.words
    assert "front.org" in book.words
    assert any("behind the words" in problem.message for problem in book.problems)


def test_only_a_book_for_pandoc_has_its_date_on_the_cover(built):
    assert "Version 3" in built("---\ntitle: Ember\nauthor: Ann\ndate: Version 3\n---\nGo.").words
    assert "2020" not in built("---\ntitle: Ember\nlayout: post\ndate: 2020-01-01\n---\nGo.").words


def test_a_cell_spans_its_columns(built):
    book = built(
        "<table><tr><th rowspan=2>Level<th colspan=2>Slots<tr><th>Low<th>High"
        "<tr><td>one<td>left<td>right<tr><td>two<td colspan=2>nothing at all is gained here</table>"
    )
    right, start, end = (positions(book.pdf, word, 1)[0] for word in ("right", "nothing", "here"))
    assert start.x < right.x < end.x
    assert end.y == pytest.approx(start.y, abs=3)


def test_a_long_word_may_span_narrow_columns(built):
    book = built(
        "<table><tr><th>Name<th colspan=2>Countermeasures"
        f"<tr><td>{'many words ' * 9}<td>1<td>2<tr><td>b<td>3<td>4</table>"
    )
    assert "COUNTERMEASURES" in book.words
    assert not book.problems


def test_a_heading_over_a_note_of_the_same_name_prints_once(built):
    files = {
        "book/Arms.md": "Arm.\n## [[Axes]]\n![[Axes]]\n## Far\n![[Bows]]\n\nSee [[Arms#Axes|this]] and [[Axes|that]].",
        "book/Axes.md": "Heavy.",
        "book/Bows.md": "Light.",
    }
    book = built(files, "book")
    assert "Arm. Axes Heavy. Far Bows Light. See this (p. 2) and that (p. 2)." in book.words


def test_one_paragraph_of_a_note_is_embedded_by_its_id(built):
    files = {
        "book/Arms.md": "Start.\n\n![[Lore#^a1b2c3]]\n\n![[Gone#^d4e5f6]]\n\nStop.",
        "book/Lore.md": "First.\n\nSecond. ^a1b2c3\n\nThird.",
    }
    assert "Start. Second. Gone Stop." in built(files, "book").words


@pytest.mark.parametrize("start", ["::: notes", "::: {.notes}"])
def test_a_speakers_notes_are_left_out(start):
    sections, _, told = read(f"Go\n\n{start}\nprivate\n:::\n\n::: note\nMind\n:::")
    assert (sections, told) == ("Go / sidebar(note; Mind)", [])


def test_a_heading_in_a_sidebar_is_nearer_to_its_own_words(book):
    pdf = book("> Above\n>\n> ### Middle\n>\n> Below")
    above, middle, below = (positions(pdf, word)[0].y for word in ("Above", "Middle", "Below"))
    assert abs(middle - above) > abs(below - middle) + 3
