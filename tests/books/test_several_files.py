"""A book that is a list of files, or a whole folder of them."""

import pytest
from PIL import Image

import printkit
from printkit.pipeline.request import Request
from printkit.pipeline.stages import read
from printkit.preview.watching import Sources
from tests.support.games import located, run, write_files
from tests.support.pdf import bookmarks, flowed_texts

ID = "0123456789abcdef0123456789abcde"


@pytest.fixture
def made(tmp_path):
    """Builds a folder strictly, and gives the result with its PDF."""

    def made(files, name="lantern-road"):
        result = printkit.build(write_files(tmp_path / name, files), out=tmp_path / "out", strict=True, paper="a4")
        assert result.ok, result.problems
        return result, result.files[0].path

    return made


def titles(pdf):
    return [title for title, _ in bookmarks(pdf)]


@pytest.mark.parametrize(
    ("files", "order"),
    [
        ({"10-end.md": "z", "2-play.md": "y", "1-setup.md": "x"}, "Setup Play End"),
        ({"README.md": "# Lantern Road\n\n- [x](b.md)\n- [[a]]", "a.md": "x", "b.md": "y"}, "B A"),
        ({"README.md": "See [it](c.md).", "a.md": "x", "b.md": "y", "c.md": "z"}, "A B C"),
        ({"SUMMARY.md": "* [x](b.md)\n* [y](a.md)", "a.md": "# A\nx", "b.md": "# B\ny"}, "B A"),
        ({"mkdocs.yml": "nav:\n  - X: b.md\n  - a.md", "docs/a.md": "x", "docs/b.md": "y"}, "B A"),
        ({"_config.yml": "x: y", "a.md": "---\nnav_order: 2\n---\nx", "b.md": "---\nnav_order: 1\n---\ny"}, "B A"),
        ({"a.md": "x", "appendix.md": "z", "intro.md": "y", "gear/axe.md": "w"}, "Intro A Gear Axe Appendix"),
        (
            {
                f"Road {ID}0.md": f"# Lantern Road\n\n[Z](Road/Z%20{ID}1.md)\n\n[A](Road/A%20{ID}2.md)",
                f"Road/Z {ID}1.md": "x",
                f"Road/A {ID}2.md": "# A\n\ny",
            },
            "Z A",
        ),
    ],
)
def test_a_folder_is_one_book_in_its_authors_order(made, files, order):
    _, pdf = made(files)
    assert flowed_texts(pdf)[0] == "Lantern Road"
    assert " ".join(titles(pdf)) == order


def test_a_note_gives_the_order_and_what_is_left_out(made):
    result, pdf = made({"a.md": "x", "b.md": "y", "LICENSE.md": "Legal", "c.md": "---\npublished: false\n---\nSoon"})
    assert "in this order: a.md, b.md; it leaves out LICENSE.md, c.md" in " ".join(result.notes)
    assert titles(pdf) == ["A", "B"]


@pytest.mark.parametrize("named", ["[ch/1.md, ch/2.md]", "ch", "ch/*.md"])
def test_sections_may_be_a_list_a_folder_or_a_pattern(made, named):
    _, pdf = made({"rules.yaml": f"sections: {named}", "ch/1.md": "# One\n\nx", "ch/2.md": "# Two\n\ny"})
    assert titles(pdf) == ["One", "Two"]


def test_sections_that_are_words_stay_words(made):
    _, pdf = made({"rules.yaml": "sections: [Roll first., Then read notes.md]"})
    assert "Roll first. Then read notes.md" in flowed_texts(pdf)[0]


@pytest.mark.parametrize(
    ("link", "printed"),
    [
        ("[it](b.md)", "it (p. 3)"),
        ("[it](b.md#setup)", "it (p. 4)"),
        ("[it](/b/#setup)", "it (p. 4)"),
        ("[it](./b.html#setup)", "it (p. 4)"),
        ("[it](#setup)", "it (p. 2)"),
        ("[it](#only-there)", "it (p. 4)"),
        ("[[b#Setup|it]]", "it (p. 4)"),
        ("[[Second]]", "Second (p. 3)"),
        ("[it](c.md#setup)", "it."),
        ("[[Elsewhere]]", "Elsewhere."),
    ],
)
def test_a_link_between_files_leads_inside_the_book(made, link, printed):
    second = "---\naliases: [Second]\n---\nWords\n\\page\n## Setup\n\n## Only there\n\nx"
    _, pdf = made({"a.md": f"## Setup\n\nSee {link}.\n\\page\nMore", "b.md": second})
    assert f"See {printed}" in flowed_texts(pdf)[1]


def test_a_problem_names_its_own_file(tmp_path):
    folder = write_files(tmp_path / "book", {"a.md": "x", "b.md": "Fine.\n\n[it](a.md#lost)"})
    assert located(printkit.check(folder).problems) == [("b.md", 3, 'no heading in this book is called "#lost"')]


def test_an_embedded_note_prints_once_where_it_is_embedded(made):
    files = {"a.md": "Before\n![[b]]\nAfter\n\n![[c#Two]]", "b.md": "Inside", "c.md": "## One\nx\n## Two\nTwice"}
    words = " ".join(flowed_texts(made(files)[1]))
    assert "Before B Inside After" in words
    assert (words.count("Inside"), words.count("Twice")) == (1, 2)


def test_notes_that_embed_each_other_are_told(tmp_path):
    (problem,) = printkit.check(write_files(tmp_path / "book", {"a.md": "![[b]]", "b.md": "![[a]]"})).problems
    assert located([problem]) == [("b.md", 1, '"a" would be printed inside itself')]


@pytest.mark.bomb
def test_notes_that_multiply_are_refused(tmp_path):
    files = {f"{number}.md": f"![[{number + 1}]]\n\n" * 30 for number in range(8)} | {"8.md": "Words. " * 500}
    problems = printkit.load(write_files(tmp_path / "book", files)).problems
    assert "with the notes that it embeds" in problems[0].message


@pytest.mark.bomb
def test_one_long_part_of_a_note_counts_in_full_each_time(tmp_path):
    note = "## Long\n\n" + "word " * 3_900 + "\n\n## Short\n\n" + "a\n\n---\n\n" * 100
    folder = write_files(tmp_path / "book", {"rules.md": "![[note#Long]]\n\n" * 400, "note.md": note})
    (problem,) = printkit.check(folder / "rules.md").problems
    assert "with the notes that it embeds" in problem.message


def test_pictures_with_a_readme_are_still_a_deck(tmp_path):
    folder = write_files(tmp_path / "deck", {"README.md": "![](imp.png)", "rules.md": "Play."})
    for name in ("imp", "ogre"):
        Image.new("1", (750, 1050)).save(folder / f"{name}.png")
    assert [component.kind for component in printkit.load(folder).components] == ["cards"]


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [
        ("README.md", "# Tin Crown\n\nx\n\n# Play\n\ny", "Tin Crown"),
        ("docs/README.md", "Words", "Lantern Road"),
        (f"House rules {ID}0.md", "Words", "House rules"),
    ],
)
def test_the_cover_has_the_books_title(tmp_path, name, text, title):
    path = write_files(tmp_path / "lantern-road", {name: text}) / name
    assert flowed_texts(printkit.build(path, out=tmp_path / "out").files[0].path)[0] == title


def test_a_book_is_in_the_language_that_it_says(made):
    _, pdf = made({"a.md": "---\nlang: de\n---\n[TOC]\n\n## Kampf\n\n[Dort](#kampf)"})
    assert "Inhalt" in flowed_texts(pdf)[1]
    assert "Dort (S. 2)" in flowed_texts(pdf)[1]


def test_the_preview_follows_each_file_and_new_ones(tmp_path):
    folder = write_files(tmp_path / "book", {"a.md": "x", "more/b.md": "y"}).resolve()
    sources = Sources.of(read(Request(folder)))
    assert all(sources.include(folder / name) for name in ("a.md", "more/b.md", "more/new.md"))
    assert not sources.include(folder / "notes.txt")


def test_a_rename_reaches_every_file(tmp_path):
    files = {"cards.yaml": "cards: [Imp]", "rules.yaml": "sections: [a.md, b.md]", "a.md": "x", "b.md": "[[Imp]]"}
    folder = write_files(tmp_path / "game", files)
    assert run("rename", folder, "cards", "Imp", "Elf").exit_code == 0
    assert (folder / "b.md").read_text() == "[[Elf]]"


def test_a_note_may_repeat_one_of_its_own_headings(made):
    _, pdf = made({"a.md": "## Limit\n\nFive.\n\n\\page\n## Later\n\n![[#Limit]]\n\nSee [[a#Limit]].", "b.md": "x"})
    assert "Later Limit Five. See Limit (p. 2)." in flowed_texts(pdf)[2]
