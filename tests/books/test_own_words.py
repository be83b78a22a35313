"""A game's own words that look like another program's marks print as they are typed, and keep their msgids."""

import pytest

import printkit
from tests.books.test_dialects import read
from tests.support.games import write_files

PARAGRAPHS = ["a. One", "b. Two", "I. Three", "II. Four", "Pay $2$ or $N+1$", "Go A~B~C, A^B^C, 2^3^4", "Go ^upward"]


def test_their_stored_translations_are_found(built):
    entries = [
        f'msgctxt "rules/text"\nmsgid "{words}"\nmsgstr "Satz {number}."\n' for number, words in enumerate(PARAGRAPHS)
    ]
    files = {
        "game/game.yaml": "title: Feud",
        "game/rules.yaml": "sections: rules.md",
        "game/rules.md": "\n\n".join(PARAGRAPHS),
        "game/translations/de.po": "\n".join(entries),
    }
    assert " ".join(PARAGRAPHS) in built(files, "game").words
    assert " ".join(f"Satz {number}." for number in range(7)) in built({}, "game", lang="de").words


def test_marks_that_are_never_plain_words_are_read():
    words, _, _ = read("1. Do:\n   a. H~2~O\n   b. x^2^ $a^2$ ^a1b2c3", is_in_a_game=True)
    assert words.startswith("1. Do: / >a. H<sub>2</sub>O")
    assert words.endswith(">b. x<sup>2</sup> <i>a</i><sup>2</sup>")


def test_missing_letters_on_a_card_are_blanks(built):
    assert (
        "_AT and CA_ or NOT NOW" in built({"g/a.yaml": "cards: [{name: A, text: _AT and CA_ or _NOT NOW_}]"}, "g").words
    )


def test_an_icon_called_hr_can_start_a_line():
    assert read("<hr> heals", is_in_a_game=True)[0] == "<hr> heals"
    assert read("<hr> heals")[0] == "divider() / heals"


def test_a_line_is_drawn_where_no_icon_is_called_hr(built):
    book = built({"g/rules.yaml": "sections: rules.md", "g/rules.md": "One\n\n<hr>\n\nTwo\n<hr>\nThree"}, "g")
    assert ("One Two Three" in book.words, list(book.problems)) == (True, [])


@pytest.mark.parametrize(("end", "lines"), [("", [3]), (":::", [])])
def test_a_fenced_block_with_no_end_is_told(end, lines):
    _, _, told = read(f"One\n\n::: tip\nTwo\n{end}\n\n## Three")
    assert [line for line, message in told if "has no end" in message] == lines


def test_an_address_counts_each_time_that_it_is_used(tmp_path):
    text = "[a][r]\n\n" * 300 + "[r]: https://example.com/" + "a" * 15_000
    (problem,) = printkit.load(write_files(tmp_path / "book", {"rules.md": text}) / "rules.md").problems
    assert "the addresses of this file's links" in problem.message
