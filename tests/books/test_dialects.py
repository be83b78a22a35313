"""What each program's marks come to, in a book that has no game. These read the sections, and lay out no page."""

import random

import pytest
import yaml

from printkit.base.places import SourceFile
from printkit.base.problems import Fault, Problems
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.references import citations_in
from printkit.content.markdown.sections import sections_of
from printkit.content.markdown.syntax.inline_tags import THEME_STYLES
from printkit.source.nodes import Scalar, Series

PANDOC = "---\ndocumentclass: book\n---\n"
JEKYLL = "---\nlayout: page\ntitle: Ember\n---\n"
BREW = "```metadata\nrenderer: V3\n```\n"
OBSIDIAN = "---\naliases: [Rules]\n---\n"


def outline(node):
    """Write sections as one line: / parts paragraphs and rows, | parts cells, and a part is name(its params)."""
    if isinstance(node, Scalar):
        marker = getattr(node.text, "marker", "").replace("\u00a0", "_")
        return ">" * getattr(node.text, "depth", 0) + f"{marker} {node.text}".strip(" ")
    if isinstance(node, Series):
        are_cells = all(isinstance(item, Scalar) and not item.quoted for item in node.items)
        return ("|" if are_cells else " / ").join(map(outline, node.items))
    values = dict(node.values)
    if "new_page" in values:
        return "PAGE"
    if "use" in values:
        return f"{values['use'].text.removeprefix('book/')}({outline(values['with']) if 'with' in values else ''})"
    return "; ".join(filter(None, (outline(value) for key, value in values.items() if key != "align")))


def read(text, is_in_a_game=False, **neighbours):
    problems = Problems()
    file = SourceFile("rules.md", f"{text}\n\nEnd".split("\n"))
    sections, title = sections_of(MarkdownFile(file, problems, is_in_a_game, neighbours.get))
    told = [(problem.line, problem.message) for problem in problems.in_file_order()]
    return outline(sections).removesuffix("End").removesuffix(" / "), title, told


LISTS = [
    ("1. Do:\n   a. Walk\n   b. Rest\n2. Stop", "1. Do: / >a. Walk / >b. Rest / 2. Stop"),
    ("1. Do:\na) Walk\nb) Rest\n2. Stop", "1. Do: / >a) Walk / >b) Rest / 2. Stop"),
    ("Either:\n(a) go\n(b) stay", "Either: / (a) go / (b) stay"),
    (
        "I.  One\n\n    A.  Sub\n    #.  Next\n\n#.  Two\n#.  Three",
        "I. One / >A. Sub / >B. Next / II. Two / III. Three",
    ),
    ("h. Eight\ni. Nine\n#. Ten", "h. Eight / i. Nine / j. Ten"),
    ("3. Three\n#. Four", "3. Three / 4. Four"),
    ("а) один\nб) два", "а) один / б) два"),
    (
        "A. Smith wrote it, and so did\nC. Jones, or\n(a) nobody.",
        "A. Smith wrote it, and so did C. Jones, or (a) nobody.",
    ),
    ("1. One\n  - sub\n1. Two", "1. One / >– sub / 2. Two"),
    ("1. One\n\n<!-- again -->\n\n1. One", "1. One / 1. One"),
    ("1. One\n2. Two\n2. Three", "1. One / 2. Two / 3. Three"),
    ('<ol type="a" start="3"><li>Go<ul><li>far</ul><li>Stay</ol>', "c. Go / >– far / d. Stay"),
    ("Hand\n: Your cards\n\nPlay time\n~ 30 minutes", "<b>Hand</b>\nYour cards / Play time ~ 30 minutes"),
    ("1. ## Setup", "heading(1. Setup; 2; Setup)"),
]
WORDS = [
    ("H~2~O, x^2^ and ==*this*==", "H<sub>2</sub>O, x<sup>2</sup> and <mark>*this*</mark>"),
    ("2~4人、30~60分, 2^3+4^2, ^_^, a==b or c==d", "2~4人、30~60分, 2^3+4^2, ^_^, a==b or c==d"),
    ("Draw ~two~ three", "Draw <s>two</s> three"),
    (r"$x^2$ and 2 $\times$ $\frac{a+1}{2}$", "<i>x</i><sup>2</sup> and 2 × (<i>a</i>+1)/2"),
    ("$5 or $10, 3$ or 4$, $$ or $$$, $2-$3", "$5 or $10, 3$ or 4$, $$ or $$$, $2-$3"),
    ("A ** bold ** word and 2 ** 3 ** 4", r"A **bold** word and 2 \*\* 3 \*\* 4"),
    ("**Players:** 2\n**Time:** 30", "**Players:** 2\n**Time:** 30"),
    ("One\ntwo -- three", "One two -- three"),
    ("##Setup\nWords\n\n#1 wins", "heading(Setup; 2) / Words / #1 wins"),
    ("a <!-- b\n\nc --> d\n\n[//]: # (note (mine))\n{::comment}\ne\n{:/}", "a d"),
    ("`<!-- a -->` and `<div>`", r"\<!-- a --> and \<div>"),
    ('!!! tip "Try it"\n    Words', "sidebar(tip; Try it; Words)"),
]
HTML = [
    ("<style>\np {}\n\n</style>\n<script>go()</script>\n<p></p>\nWords", "Words"),
    ('A\n<div style="page-break-after: always"></div>\nB', "A / PAGE / B"),
    ("<details>\n<summary><b>More</b></summary>\n\n- one\n</details>", "sidebar(<b>More</b>; • one)"),
    ("<details><summary>All</summary>\n\n## Turn\n</details>", "caption(All) / heading(Turn; 2)"),
    ('<p align="center">One\ntwo</p>\n<center>Three</center>', "aligned(One two) / aligned(Three)"),
    ("<div>\n\n    Indented *words*\n\n    <p>More</p>\n</div>", "Indented *words* / More"),
    ("<div class=note>\n\n- one\n\n  two</div>\n\nOut", "sidebar(• one / _ two) / Out"),
    ("<h2 id=go>Go <i>on</i></h2>", "heading(Go <i>on</i>; 2; go)"),
    ('<a name="go"></a>\n## Start\n\nA <a id="b">b</a>', "heading(Start; 2; go) / anchor(b) / A b"),
    ('See <a href="#go">*this*</a> <b>now\n\nNext</b>', "See [*this*](#go) <b>now</b> / Next"),
    ("Press <kbd>A</kbd> <Tip>here</Tip> <crown><br>\nthen", "Press <kbd>A</kbd> here <crown>\nthen"),
    (
        "<table><caption>Odds</caption>\n<tr><th>a<th>b\n<tr><td rowspan=2>-<td>1.\n<tr><td>\n\n**x**\n\ny\n</table>",
        "caption(Odds) / table(a|b; -|1. / |**x**\ny)",
    ),
    ("a | b\n--|--\n<p>1</p> | 2", "table(a|b; <p>1</p>|2)"),
    ("<table><tr><td>Odds<td>\n\n| a |\n|---|\n| 1 |\n\n</table>", "Odds / table(a; 1)"),
    ("Roll:\n2. Miss\n3. Hit\n\nUp to\n4. That is all", "Roll:\n2. Miss\n3. Hit / Up to 4. That is all"),
    ("<div>" * 200 + "Deep", "Deep"),
    ("<pre>a &lt; b\n  c</pre>", "sidebar(code; a \\< b\n\u00a0 c)"),
    ("| a | b |\n|---|\n| 1 | 2 |", "table(a|b; 1|2)"),
]
PROGRAMS = [
    (
        JEKYLL + "Take one.\n{:.note}\n\n{: #here }\nTwo *a*{:.x} -- b",
        "sidebar(note; Take one.) / anchor(here) / Two *a* – b",
    ),
    (JEKYLL + "## Contents\n{: .no_toc }\n\n1. TOC\n{:toc}", "anchor(Contents) / contents(Contents)"),
    (JEKYLL + "{{ page.title | upcase }} [a]({{ site.baseurl }}{{ '#b' | relative_url }})", "EMBER [a](#b)"),
    (JEKYLL + "{% comment %}\nNo\n{% endcomment %}\n{% raw %}{{ a }}{% endraw %}", r"\{\{ a }}"),
    (
        PANDOC + "## Go {#go .big}\n\n## On {-}\n\n[Small]{.underline}---yes",
        'heading(Go; 2; go) / heading(On; 2) / <span style="text-decoration:underline">Small</span>—yes',
    ),
    (
        PANDOC + "::: warning\nOne\n\n::: {.center}\nTwo\n:::\n:::\nThree",
        "sidebar(warning; One / aligned(Two)) / Three",
    ),
    (
        PANDOC + "Above\n\n: Odds\n\n  Roll  Gain\n------  ----\n     1  a b\n",
        "Above / caption(Odds) / table(Roll|Gain; 1|a b)",
    ),
    (
        PANDOC
        + "----------\nDie  What\n     then\n---- -----\n1    Go\n     on\n\n2    Stop\n----------\n\nTable: Dice",
        "caption(Dice) / table(Die|What then; 1|Go on / 2|Stop)",
    ),
    (PANDOC + "+---+-----+\n| a | b   |\n+===+=====+\n| 1 | - x |\n|   | - y |\n+---+-----+", "table(a|b; 1|• x\n• y)"),
    ("+---+---+\n| a | b |\n| c +---+\n|   | d |\n+---+---+", "table(a c|b\nd)"),
    (PANDOC + "| One\n| Two", "One\nTwo"),
    (
        PANDOC + "A \\textbf{b \\emph{c}}\n\\index{B}\nd {\\large e}\n\n\\clearpage\nF",
        "A <b>b <i>c</i></b> d e / PAGE / F",
    ),
    (PANDOC + "\\begin{tabular}{l|r}\na & b \\\\ \\hline\n1 & 2 \\\\\n\\end{tabular}", "table(a|b; 1|2)"),
    (PANDOC + "```{=latex}\n\\begin{itemize}\n\\item One\n\\end{itemize}\n```", "• One"),
    (
        "{{note\n##### Tip\nWords\n}}\n:\n{{wide\nA {{bold,color:red b}}{c}\n}}",
        'sidebar(heading(Tip; 5) / Words) / A <span style="color:red;font-weight:bold">b</span>',
    ),
    (BREW + "{{monster,frame\n**AC** :: 10\n**HP** :: 4\n___\n}}", "sidebar(**AC** 10\n**HP** 4 / rule())"),
    (BREW + "*A* {color:red} {B}\n\n| a |\n|---|\n| 1 ^|", "*A* \\{B} / table(a; 1)"),
    (BREW + "A\n{{pageNumber,auto}}\n{{footnote Part 1}}\n\\page\nB", "A / PAGE / B"),
    (BREW + "{{toc,wide\n# Contents\n- [{{ Go}}{{ 3}}](#p3)\n}}", "contents()"),
    (
        "___\n> ## Imp\n> ___\n> - **AC** 12\n\n<div class='footnote'>Foot</div>",
        "sidebar(heading(Imp; 2) / rule() / **AC** 12)",
    ),
    (OBSIDIAN + "#rules #draft\n\nOne\nTwo ^a1b2c3", "anchor(a1b2c3) / One\nTwo"),
    (
        OBSIDIAN + "> [!info|wide]+ Look\n> One\n\n```ad-tip\ntitle: Try\nTwo\n```",
        "sidebar(info; Look; One) / sidebar(tip; Try; Two)",
    ),
    (
        OBSIDIAN + "These words were wrapped by an editor at some fixed width, and\nthey run on.",
        "These words were wrapped by an editor at some fixed width, and they run on.",
    ),
    ("Type: Rule\nCost: 2\n\n<aside>\n💡\n\n**A****b**\n\n</aside>", "Type: Rule\nCost: 2 / sidebar(💡 **Ab**)"),
    ("<aside>\nA\n</aside>\n\n| a | b |\n| --- | --- |\n| 1\n\n2 | 3 |", "sidebar(A) / table(a|b; 1\n2|3)"),
    ("[**Go\t2**](#go)\n\n[On\t3](#on)\n\n## **Go\\!** {#go!}\n\n## {#x}", "contents() / heading(Go!; 2; go!)"),
    ("[Round 1](#a)\n\n[Round 2](#b)", "[Round 1](#a) / [Round 2](#b)"),
]
CASES = [*LISTS, *WORDS, *HTML, *PROGRAMS]


@pytest.mark.parametrize(("text", "expected"), CASES, ids=range(len(CASES)))
def test_a_mark_does_what_it_does_at_home(text, expected):
    sections, _, told = read(text)
    assert (sections, told) == (expected, [])


def test_footnotes_are_numbered_as_they_are_cited_and_end_their_chapter():
    sections, _, told = read("# A\n\nOne[^z][^y]\n\n[^y]: Why\n[^z]: Zed\n\n# B\n\nTwo^[*Here*.] again[^z]")
    assert not told
    assert sections == (
        "heading(A; 1) / One<sup>1</sup><sup>,2</sup> / footnotes(1. Zed / 2. Why) / "
        "heading(B; 1) / Two<sup>3</sup> again<sup>1</sup> / End / footnotes(3. *Here*.)"
    )


@pytest.mark.parametrize(
    ("text", "title", "sections"),
    [
        ("% *Ember*\n% Ann\n\n# One", "Ember", "heading(One; 1)"),
        ("---\ntitle: Ash \\& Ember\ntags: [<% x\nauthor: Ann\n---\n# One", "Ash & Ember", "heading(One; 1)"),
        ("---\nlayout: page\ntitle: Menu\n---\n# Ember", "Ember", ""),
        ("---\n---\n<div align=center>\n<h1>Ember :fire:</h1>\n</div>", "Ember 🔥", ""),
        ("# Introduction", "", "heading(Introduction; 1)"),
        ("# Ember\n\n# One", "Ember", "heading(One; 1)"),
        ("---\nJust words here\n\n---", "", "divider() / Just words here / divider()"),
    ],
)
def test_the_title_is_found(text, title, sections):
    assert read(text) == (sections, title, [])


@pytest.mark.parametrize(
    ("text", "line", "message", "printed"),
    [
        ("A\n\nSay <your name> or\n<colour>", 3, '"<your name>" will print as it is typed', r"\<colour>"),
        ("A\n\nHello {{name}}, {{ age }}", 3, '"{{name}}" will print as it is typed', r"\{\{name}}"),
        ("A\n\n$\\int_0^1 x$", 3, "will print as it is typed", "int_0^1"),
        ("A\n\n<iframe src=a></iframe>\n\n<video src=b>", 3, "this <iframe> cannot be printed", "A"),
        ("A\n\n[^1]: Lost", 3, "nothing refers to the footnote", "A"),
        (JEKYLL + "<!--\n-->\n{{ site.data.x }}", 7, "cannot be worked out", ""),
        (JEKYLL + '{% include tip.html content="Kept" %}', 5, "is not beside this book", "Kept"),
        (PANDOC + "\\newpage\\newpage\n\n\\dice{Kept} \\other", 6, "dice", "Kept"),
        (PANDOC + "As [@ann] says", 4, "will print as it is typed", "[@ann]"),
        ("| a |\n|---|\n| 1 | 2 |\n| 3 | 4 |", 3, "more cells than the header", "table(a|; 1|2 / 3|4)"),
        ("% Ember [@ann]\n\nWords", 1, "is left out of the title", "Words"),
        ("```mermaid\na-->b\n```", 1, "for mermaid to draw", ""),
    ],
)
def test_what_cannot_be_printed_right_is_told_once_at_its_line(text, line, message, printed):
    sections, _, [(at, told)] = read(text)
    assert at == line
    assert message in told
    assert printed in sections


def test_jekyll_includes_the_files_beside_the_book():
    neighbours = {"_includes/tip.md": "**{{ include.word }}** of {{ site.title }}", "_config.yml": "title: Ember"}
    assert read(JEKYLL + '{% include tip.md word="Tip" %}', **neighbours)[0] == "**Tip** of Ember"


@pytest.mark.bomb
@pytest.mark.parametrize(
    "text", ["{% include a %}\n" * 50, "{% assign a = 'aaaa' %}" + "{% assign a = a | append: a %}\n" * 50]
)
def test_liquid_that_multiplies_is_refused(text):
    with pytest.raises(Fault, match="more than"):
        read(JEKYLL + text, **{"_includes/a": "{% include a %}\n" * 500})


@pytest.mark.parametrize(
    "text",
    ["On the <table> put <ruby> <label>it</label>", "One -- two {T} ^ $ ~ <br> {{ hand }}", "#Tag <small>a</small>"],
)
def test_a_games_own_words_reach_rich_text_as_they_are_typed(text):
    assert read(text, is_in_a_game=True) == (text, "", [])


def test_references_keep_their_offsets_among_other_programs_marks():
    text = (
        "% Title\n\n<!-- {{ no }} -->\\clearpage\n\n<table><tr><td>\\textbf{ {{ a }} }</td></tr></table>\n\n"
        "a. One^[{{ b }}] {{ page.title }}\nb. =={{ c }}==[^1]\n\n[^1]: {{ d }}\n"
    )
    found = citations_in(MarkdownFile(SourceFile("rules.md", text.split("\n")), Problems()))
    assert [text[cited.start : cited.end] for cited in found] == ["{{ a }}", "{{ b }}", "{{ c }}", "{{ d }}"]
    assert [cited.line for cited in found] == [5, 7, 8, 10]


def test_the_styles_that_a_lone_book_may_use_are_the_default_themes(request):
    theme = yaml.safe_load((request.config.rootpath / "templates/themes/default.yaml").read_text("utf-8"))
    assert set(THEME_STYLES) == set(theme["styles"])


def mixed(seed):
    """Join some of the cases, and move stretches of them about."""
    chance = random.Random(seed)
    text = "\n".join(text for text, _ in chance.sample(CASES, 5))
    for _ in range(chance.randint(0, 8)):
        start = chance.randrange(len(text))
        at = chance.randrange(len(text))
        text = text[:at] + text[start : start + chance.randint(1, 12)] + text[at + chance.choice([0, 0, 3]) :]
    return text


@pytest.mark.bomb
def test_marks_in_any_mixture_bring_no_traceback_and_lose_no_last_word():
    for seed in range(300):
        text = mixed(seed) + "\n\nLast words"
        sections, _, told = read(text, is_in_a_game=seed % 4 == 0)
        assert all(1 <= line <= text.count("\n") + 3 for line, _ in told), seed
        assert "Last words" in sections or told, seed
