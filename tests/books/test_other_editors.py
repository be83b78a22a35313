"""Markdown as Google Docs, Notion, Obsidian, Typora and Homebrewery save it."""

import pytest
from PIL import Image

import printkit
from tests.support.games import located
from tests.support.kits import find
from tests.support.pdf import flowed_texts, positions, render_page

ONE_COLUMN = "with: {columns: 1}"
RAT = "card:cards/Rat (Giant)"


@pytest.mark.parametrize(
    ("markdown", "printed"),
    [
        ("---\ntags:\n  - game\n\n# why\ndate made: 2024\n...\nWords", "Words"),
        ("- [ ] Shuffle\n- [x] Deal", "☐ Shuffle ☑ Deal"),
        ("**Note: **draw, **Cost:**two", "Note: draw, Cost:two"),
        ("<aside>\nDraw\n\nPlay\n\n</aside>\n\nAfter", "Draw Play After"),
        ("> [!tip]- Folded\n> One\n\n> [!house-rule]\n> Two", "FOLDED One HOUSE RULE Two"),
        ("1. > One\n2.\n3. - Three\n4. Four", "1. One 2. 3. – Three 4. Four"),
        ("\\[[1d6]] and 2 ** 3 and a == b", "[[1d6]] and 2 ** 3 and a == b"),
        ("`&lt;` and &amp;lt; and R\\&D", "&lt; and &lt; and R&D"),
        ("One %%secret%% two\n\n%%\n# Draft\n\nmore\n%%", "One two"),
        ("`%%kept%%` and 5%% or 6%%", "%%kept%% and 5%% or 6%%"),
        ("2. Snakes\n7. Seven\n12. Boxcars", "2. Snakes 7. Seven 12. Boxcars"),
        ("1. One\n1. Two\n1. Three", "1. One 2. Two 3. Three"),
        ("See [this](#page-1).", "See this (p. 1)."),
    ],
    ids=lambda value: value[:12],
)
def test_it_prints_as_its_editor_showed_it(book, markdown, printed):
    (words,) = flowed_texts(book(f"{markdown}\n\nEnd.", ONE_COLUMN))
    assert f"Rules {printed} End." in " ".join(words.replace("\u200b", "").split())


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        ("See [[Movement]].", 'no card or heading is called "Movement"'),
        ("![[Another page]]", 'there is no note "Another page"'),
        ("[see](my notes.pdf)", '"[see](my notes.pdf)" will print'),
        ("![][image1]", '"![][image1]" will print'),
        ("A map {width=50%}", '"{width=50%}" will print'),
        ("Words %%never closed", '"%%" starts a comment that has no end'),
        ("**Never closed", '"**Never" will print'),
        ("Then \\column", '\\column" will print'),
        ("[gold]: money", "will not print"),
        ("![](data:image/png;base64," + "A" * 30_000 + ")", "is not a picture"),
    ],
    ids=lambda value: value[:12],
)
def test_what_would_print_wrong_is_told(game, markdown, words):
    ((_, line, message),) = located(printkit.check(game(f"Fine.\n\n{markdown}"), "rules").problems)
    assert line == 3
    assert words in message


@pytest.mark.parametrize(
    ("markdown", "caption"),
    [
        ("![[my map (1).png]]", ""),
        ("![[my map (1).png|300]]", ""),
        ("![[my map (1).png | 300x200]]", ""),
        ("![[my map (1).png|center|600]]", ""),
        ("![[my map (1).png|The *map*]]", "The map "),
        ('![The map](my map (1).png "30mm")', "The map "),
    ],
)
def test_a_picture_is_found_however_it_is_named(game, book, markdown, caption):
    Image.new("RGB", (1200, 600), (200, 0, 0)).save(game("") / "my map (1).png")
    pdf = book(f"Before\n{markdown}\n*After*")
    assert f"Before {caption}After" in flowed_texts(pdf)[0]
    assert find(render_page(pdf), (200, 0, 0)).width > 80


def test_a_link_may_have_spaces_and_code_stays_as_typed(book):
    (words,) = flowed_texts(book("## Solo game\n\n*See [the **rules**](#Solo game) now*, and type `![[a b.png]]`."))
    assert "See the rules (p. 1) now, and type ![[a b.png]]." in words


@pytest.mark.parametrize("around", ["Type `%s` here.", "```\n%s\n```", "    %s"])
@pytest.mark.parametrize("typed", ["![](card:deck/Sure Bet)", '![](card:deck/Imp "wide")', "[cost](index:)"])
def test_a_card_or_an_index_entry_in_code_prints_as_typed(book, around, typed):
    (words,) = flowed_texts(book("## Solo game\n\n" + around % typed))
    assert typed in words


@pytest.mark.parametrize("mark", ["\\newpage", "\\pagebreak"])
def test_other_marks_start_a_page(book, mark):
    first, second = flowed_texts(book(f"Before\n{mark}\nAfter"))
    assert "Before" in first
    assert "After" in second


@pytest.mark.parametrize("mark", ["\\column", "\\columnbreak"])
def test_a_column_can_be_started(book, mark):
    pdf = book(f"Before\n{mark}\nAfter\n\n" + "More words.\n\n" * 8)
    (before,) = positions(pdf, "Before")
    (after,) = positions(pdf, "After")
    assert after.x > before.x + 200
    assert after.y == pytest.approx(before.y, abs=2)


def test_numbers_that_would_change_are_told(game):
    problems = printkit.check(game("1. a\n1. b\n\nRoll:\n\n2. Miss\n7. Hit\n7. Rout"), "rules").problems
    assert located(problems) == [("rules.md", 7, "item 7 will print as 3")]


def test_a_bold_title_is_the_title(book):
    (words,) = flowed_texts(book("<!-- draft -->\n# **Go\\!**\n\n#\n\nWords"))
    assert "Go!" in words
    assert "Rules" not in words


def test_a_picture_stays_between_its_words_without_its_file_name(book):
    pdf = book(f"Before\n![Figure|200]({RAT})\nAfter\n\n![image.png]({RAT})", ONE_COLUMN)
    (words,) = flowed_texts(pdf)
    assert words.index("Before") < words.index("Figure After")
    assert "png" not in words


@pytest.mark.parametrize("mark", ["[TOC]", "![](list:contents)"])
def test_contents_print_once_and_tell_like_headings_apart(book, mark):
    pages = flowed_texts(book(f"{mark}\n\n## Turn\na\n\\page\n## Turn\nb\n\\page\n## Turn 1\nc", "contents: yes"))
    assert pages[0].count("Contents") == 1
    assert "Turn 1 Turn 2 Turn 1 3" in pages[0]


@pytest.mark.parametrize("placing", ["", ' "wide"', ' "left 80%"'])
def test_a_picture_taller_than_the_page_is_made_to_fit(book, game, placing):
    Image.new("1", (2400, 9000)).save(game("") / "tall.png")
    pdf = book(f"## Tower\n\n![Caption](tall.png{placing})\n\nAfter")
    assert any("Tower" in page and "Caption" in page for page in flowed_texts(pdf))
    assert "After" in flowed_texts(pdf)[-1]
