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
