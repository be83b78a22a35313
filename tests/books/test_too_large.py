"""What a screen would scroll still prints, whole."""

import pytest

from tests.support.pdf import flowed_texts, positions

LONG = "x1" * 90


def table(header, *rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def letters(pdf):
    return "".join("".join(flowed_texts(pdf)).split())


def test_a_sidebar_with_a_wide_table_spans_the_columns(book):
    rows = table([f"Harbour{number}" for number in range(9)], list("012345678"))
    pdf = book("".join(f"> {line}\n" for line in rows.splitlines()))
    assert positions(pdf, "HARBOUR8")[0].x > 450


@pytest.mark.parametrize("columns", [14, 25, 70])
def test_a_table_that_is_wider_than_the_page_prints_every_cell(book, columns):
    cells = [f"c{number}z" for number in range(columns)]
    printed = letters(book(table(["Harbourmaster"] * columns, cells), "size: a5"))
    assert all(cell in printed for cell in cells)


@pytest.mark.parametrize(
    "markdown",
    [
        f"<https://a.example/{LONG}>",
        f"```\n{LONG}\n```",
        f"# {LONG}\n\nWords\n\n# Two",
        f"### {LONG}",
        table(["a", "b"], [LONG, "c"]),
        "".join(f"{'  ' * depth}- Wordsworthian\n" for depth in range(14)) + f"{'  ' * 14}- {LONG}",
    ],
    ids=["address", "code", "chapter", "heading", "cell", "list"],
)
def test_a_long_word_is_broken_with_no_hyphen(book, markdown):
    assert LONG in letters(book(markdown))


@pytest.mark.parametrize("around", [table(["a", "b"], ["%s", "c"]), "## %s"], ids=["cell", "heading"])
def test_words_that_no_page_holds_go_on(book, around):
    assert letters(book(around % ("Some words. " * 700), "contents: no")).count("Somewords.") >= 698


def test_a_drawing_in_letters_keeps_its_columns(book):
    pdf = book("```\n+------+---+\n| ill  | X |\n| WWWW | X |\n+------+---+\n```")
    upper, lower = positions(pdf, "X")
    assert upper.x == pytest.approx(lower.x, abs=0.1)
    assert upper.y < lower.y
