"""Where a link leads, and where on the page it can be clicked."""

import pytest

import printkit
from printkit.base.geometry import Rect
from tests.support.games import located
from tests.support.pdf import flowed_texts, open_pdf, positions

TWICE = "## Duel\n\n### Setup\n\nDeal five.\n\n\\page\n\n## Solo\n\n### Setup%s\n\nRepeat %s."
A, B = "https://a.example/", "https://b.example/"


def test_a_link_that_two_headings_answer_to_is_a_warning(game):
    (problem,) = printkit.check(game(TWICE % ("", "[this](#setup)")), "rules").problems
    message = '2 headings answer to "#setup", and this leads to the first, on page 1'
    assert located([problem]) == [("rules.md", 13, message)]
    assert problem.severity == "warning"
    assert "#setup-1" in problem.hint
    assert "{id: " in problem.hint


@pytest.mark.parametrize(
    ("keys", "links", "printed"),
    [
        (" {id: solo-setup}", "[this](#solo-setup)", "this (p. 2)"),
        (" {id: solo-setup}", "[that](#setup)", "that (p. 1)"),
        ("", "[this](#setup-1)", "this (p. 2)"),
        ("", "[that](#setup) or [this](#setup-1)", "that (p. 1) or this (p. 2)"),
        ("", "[the duel](#duel)", "the duel (p. 1)"),
    ],
)
def test_headings_that_are_told_apart_or_not_cited_are_sound(book, keys, links, printed):
    assert printed in flowed_texts(book(TWICE % (keys, links), "contents: yes"))[1]


def link_areas(pdf):
    with open_pdf(pdf) as opened:
        page = opened.pages[0]
        height = float(page.MediaBox[3])
        areas = []
        for link in page.Annots:
            left, bottom, right, top = map(float, link.Rect)
            areas.append((str(link.A.URI), Rect(left, height - top, right - left, top - bottom)))
        return areas


@pytest.mark.parametrize(
    "line",
    [
        f"Visit [first]({A}) and [second one]({B}) today",
        f"زر موقعنا [first]({A}) and [second one]({B}) اليوم",
        f"زر [first]({A}) او [second one]({B}) اليوم",
        f"Visit [موقعنا first]({A}) او المتجر الكبير [second one]({B}) today",
        f"زر [موقعنا first]({A}) and [second one الكبير]({B}) اليوم",
    ],
)
def test_a_link_lies_over_its_own_latin_words(book, line):
    pdf = book(line)
    for word, target in (("first", A), ("second", B)):
        (found,) = positions(pdf, word)
        assert [link for link, area in link_areas(pdf) if area.x - 1 < found.x and found.right < area.right + 1] == [
            target
        ]


def test_links_in_arabic_run_from_the_right_in_a_latin_line(book):
    pdf = book(f"Visit [موقعنا]({A}) او [المتجر الكبير]({B}) today")
    areas = dict(link_areas(pdf))
    (before,) = positions(pdf, "Visit")
    (after,) = positions(pdf, "today")
    assert areas[B].x == pytest.approx(before.right, abs=4)
    assert areas[A].right == pytest.approx(after.x, abs=4)
    assert areas[B].width > areas[A].width


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("2.1 Der Zug", "der-zug"),
        ("2.1 Der Zug", "21-der-zug"),
        ("Élan & Éclat", "%C3%A9lan--%C3%A9clat"),
        ("Élan & Éclat", "elan-eclat"),
        ("What's next?", "what-s-next"),
        ("Roll (a die)", "roll-(a-die)"),
        ("Fights {#war}", "Fights"),
        ('<a name="old"></a>Fights', "user-content-old"),
        ("Fights", "p2"),
    ],
)
def test_a_heading_answers_to_the_name_that_its_home_gives_it(book, heading, name):
    assert "See it (p. 2)." in flowed_texts(book(f"See [it](#{name}).\n\\page\n## {heading}\n\nWords"))[0]


def test_the_top_is_the_first_page_and_other_pages_are_words(book):
    links = "[a](#top), [b](#), [c](rules.md#end), [d](/faq#end), [e](../LICENSE), [f](my notes.md)."
    assert "a (p. 1), b (p. 1), c (p. 2), d, e, f." in flowed_texts(book(f"Words\n\\page\n## End\n\n{links}"))[1]


def test_dead_links_with_one_cause_are_one_error_and_print_no_page(game, tmp_path):
    many = "".join(f"[x](#{name * 4})\n" for name in "abcdefgh")
    folder = game(f"## Setup\n\nSee [it](#setpu).\n[Again](#setpu)\n\n{many}")
    result = printkit.build(folder, "rules", out=tmp_path / "out", draft=True)
    assert [(problem.line, len(problem.effects)) for problem in result.problems] == [(3, 2), (6, 8)]
    assert "See it. Again x x" in flowed_texts(result.files[0].path)[0]
