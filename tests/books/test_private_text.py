"""What an author keeps from the reader does not print, and a game's own words are not taken for marks."""

import pytest

from tests.books.test_books_from_elsewhere import ID


@pytest.mark.parametrize(
    "text",
    [
        "+++\ntitle = 'Feud'\nplot = 'secret'\n[more]\ntitle = 'secret'\n+++\nWords.",
        "---\n\n#secret\ntitle: Feud\nfor the eyes of the host: secret\n'plot': secret\n---\nWords.",
        "# Feud\n\nWords.{>>secret<<}",
        "# Feud\n\n<table><tr><td>Words.</td></tr><tr hidden><td>secret</td></tr></table>",
    ],
)
def test_settings_comments_and_hidden_rows_do_not_print(built, text):
    words = built(text).words
    assert ("Feud" in words, "Words." in words, "secret" in words.lower()) == (True, True, False)


def test_the_settings_that_are_left_out_are_named(built):
    notes = built("---\ntitle: Feud\nlearnable: No\nclass: Cleric\n---\nWords.").notes
    assert 'left out: "class, learnable"' in " ".join(notes)


@pytest.mark.parametrize("line", ["+++", "---"])
def test_words_between_ornaments_print(built, line):
    assert "the king: he" in built(f"{line}\n\nHail to you the king: he is back.\n\n{line}\n\nWords.").words


@pytest.mark.parametrize("sections", [".", "'*.md'"])
def test_drafts_stay_out_of_a_folder_and_of_a_pattern(built, sections):
    settings = ["draft: yes", "private: true", "dg-publish: false", "published: no"]
    files = {f"book/d{number}.md": f"\n---\n{line}\n---\nsecret" for number, line in enumerate(settings)}
    files |= {f"book/{folder}/a.md": "secret" for folder in ("drafts", "Private", ".trash")}
    files |= {"book/hugo.md": "+++\ndraft = true\n+++\nsecret", "book/rules.yaml": f"sections: {sections}"}
    files |= {"book/a.md": "---\ndraft: false\n---\nFirst.\n\n![[d0]]", "book/b.md": "Second."}
    book = built(files, "book")
    assert ("First." in book.words, "Second." in book.words, "secret" in book.words) == (True, True, False)
    assert ["not published" in problem.message for problem in book.problems] == [True]


def test_a_draft_that_is_named_in_full_prints(built):
    files = {"book/a.md": "---\ndraft: true\n---\nFirst.", "book/rules.yaml": "sections: a.md"}
    assert "First." in built(files, "book").words


def test_a_databases_private_column_does_not_print(built):
    table = "Name,GM Notes,Notes\nAxe,It is secret,Heavy to lift\n"
    words = built({"book/rules.md": f"[Arms](Arms%20{ID}.csv)", f"book/Arms {ID}.csv": table}).words
    assert ("Heavy to lift" in words, "secret" in words) == (True, False)


@pytest.mark.parametrize(("name", "text"), [("config.yaml", "cards: [Otter]"), ("book.json", '[{"name": "Otter"}]')])
def test_a_deck_with_the_name_of_a_sites_file_prints_and_the_notes_beside_it_do_not(built, name, text):
    words = built({f"game/{name}": text, "game/ideas.md": "secret"}, "game").words
    assert ("Otter" in words, "secret" in words) == (True, False)


def test_a_sites_settings_are_no_deck(built):
    assert "Words." in built({"site/book.json": '{"plugins": ["a"]}', "site/rules.md": "Words."}, "site").words


@pytest.mark.parametrize("line", ["Go ==> here <== now", r"Roll -- in C:\dice -- a {+} or a {-}"])
def test_a_games_arrows_and_signs_print_as_typed(built, line):
    assert line in built({"game/rules.yaml": "sections: rules.md", "game/rules.md": line + "\n"}, "game").words


@pytest.mark.parametrize(
    ("text", "goes_on"),
    [
        ("<!-- secret\n\nsecret", False),
        ("Go. %% secret\n\nsecret", False),
        ("Go.%%secret\n\nsecret", False),
        ("{::comment}\nsecret", False),
        ("Go. <!-- secret\nsecret", True),
    ],
)
def test_a_comment_with_no_end_does_not_print_and_is_told(built, text, goes_on):
    book = built(f"Words.\n\n{text}\n\nLast.")
    assert ("Words." in book.words, "secret" in book.words, "Last." in book.words) == (True, False, goes_on)
    assert [(problem.line, "has no end" in problem.message) for problem in book.problems] == [(3, True)]


def test_signs_that_start_no_comment_print(built):
    assert "5%% and <!-- and %% Last. Take 5 now." in built("5%% and `<!--` and \\%% Last. Take 5%%secret%% now.").words


HIDDEN = """
<table><tr><td>A1</td><td hidden>secret</td></tr><tbody hidden><tr><td>secret</td></tr></tbody></table>

<table><tbody hidden><tr><td>secret<tbody><tr><td hidden>secret<td>A2<div hidden>secret</div></table>

<ul><li hidden>secret<li>A3</ul>

A4 <a href="#x" hidden>*secret* <a>secret</a> secret</a> <b style="visibility: hidden">secret</b>
<img hidden src="x.png">

<span hidden>

## secret

</span>

| A5 |
|---|
| <p hidden>secret</p>A6 |

<span aria-hidden="true" title="hidden">A7</span> <a id="here" hidden></a> [A8](#here) `<b hidden>A9</b>`
"""


@pytest.mark.parametrize("more", [{}, {"book/rules.yaml": "sections: rules.md"}])
def test_no_hidden_element_prints(built, more):
    book = built({"book/rules.md": HIDDEN} | more, "book")
    assert [number for number in range(1, 10) if f"A{number}" not in book.words] == []
    assert ("secret" in book.words, list(book.problems)) == (False, [])


def test_no_hidden_element_prints_on_a_card(built):
    text = "<p>One<span hidden>secret</span></p><p hidden>secret</p><div hidden>secret</div>Two"
    words = built({"game/deck.yaml": f"cards: [{{name: Fox, text: '{text}'}}]"}, "game").words
    assert ("One Two" in words, "secret" in words) == (True, False)


def test_a_rows_page_prints_without_its_private_properties(built):
    note = "A secret\nClue: secret\n\nLast secret"
    files = {
        "book/rules.md": "Words.",
        f"book/Arms {ID}.csv": f'Name,GM Notes,Notes\nAxe,"{note}",Heavy to lift\n',
        f"book/Arms {ID}/Axe {ID}.md": f"# Axe\n\nGM Notes: {note}\nNotes: Heavy to lift\n\nIt chops.",
    }
    words = built(files, "book").words
    assert ("Notes: Heavy to lift It chops." in words, "secret" in words) == (True, False)


@pytest.mark.parametrize("more", [{}, {"book/rules.yaml": "sections: '**/*.md'"}])
def test_pages_with_private_names_are_left_out_and_named(built, more):
    private = ("_x", "03 GM notes", "Spoilers", "To do", "Draft", "dm-only/plot")
    public = ("Notes", "Secrets", "The GM", "Drafting", "_rules/play")
    files = {f"book/{name}.md": "secret" for name in private} | {f"book/{name}.md": "Open." for name in public}
    files["book/Dev notes.md"] = "---\npublish: true\n---\nOpen. [See](Spoilers.md)"
    book = built(files | more, "book")
    assert (book.words.count("Open."), "secret" in book.words) == (6, False)
    (doubt,) = book.problems
    assert ('"Draft.md"' in doubt.message, "publish: true" in doubt.hint) == (True, True)


def test_a_private_page_is_not_embedded_but_a_part_with_an_underscore_is(built):
    files = {"book/a.md": "![[GM notes]]\n\n![[_part]]\n\n[[GM notes]]", "book/GM notes.md": "secret"}
    book = built(files | {"book/_part.md": "Open."}, "book")
    assert ("Open." in book.words, "secret" in book.words) == (True, False)
    assert ["is private" in problem.message for problem in book.problems] == [True]


def test_private_pages_that_are_all_of_a_book_print(built):
    assert "Plot." in built({"book/GM notes.md": "Plot.", "book/Spoilers.md": "End."}, "book").words


@pytest.mark.parametrize("sections", ["[Draft.md, '*.md']", "['*.md', Draft.md]", "[Draft.md, .]"])
def test_a_page_that_is_named_in_full_is_not_said_to_be_left_out(built, sections):
    files = {"book/Draft.md": "Pick.", "book/Play.md": "Go.", "book/Spoilers.md": "secret"}
    book = built(files | {"book/rules.yaml": f"sections: {sections}"}, "book")
    assert (book.words.count("Pick."), "secret" in book.words, list(book.problems)) == (1, False, [])
