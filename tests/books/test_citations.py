"""[[Tiger]], in a rulebook and on cards."""

import polib
import pytest
from PIL import Image

import printkit
from printkit.base.memo import Store
from printkit.pipeline.request import Request
from printkit.pipeline.stages import read
from tests.support.games import edit, located, run, write_files
from tests.support.kits import find
from tests.support.pdf import flowed_texts, render_page

FILES = {
    "game.yaml": "title: Zodiac",
    "zodiacs.yaml": "cards: [Tiger, Rat]",
    "omens.yaml": "citations: yes\ncards: [{name: Rat, text: 'Fear **[[Tiger]]** in [[Scoring]].'}]",
    "dice.yaml": "cards: [{name: Blow, text: 'Roll [[1d6]].'}]",
    "rules.yaml": "sections: rules.md",
}


@pytest.fixture
def zodiac(tmp_path):
    return lambda words: write_files(tmp_path / "game", FILES | {"rules.md": f"## Scoring\n\n{words}\n"})


def printed(folder, component, **options):
    result = printkit.build(folder, component, out=folder.parent / "out", **options)
    assert result.ok, result.problems
    return flowed_texts(result.files[0].path)[0]


def test_a_book_cites_cards_and_headings(zodiac):
    words = "[[tiger]], [[zodiacs/Rat]], [[Scoring]], `[[Rat]]`, \\[[Rat]]\n\n| a |\n|---|\n| [[Tiger|the cat]] |"
    assert "Tiger, Rat, Scoring (p. 1), [[Rat]], [[Rat]] A the cat" in printed(zodiac(words), "rules", strict=True)


def test_only_cards_that_ask_for_it_cite(zodiac):
    folder = zodiac("Words")
    assert "Fear Tiger in Scoring." in printed(folder, "omens")
    assert "Roll [[1d6]]." in printed(folder, "dice")


@pytest.mark.parametrize(
    ("citation", "message", "hint"),
    [
        ("[[Tigre]]", 'no card or heading is called "Tigre"', 'did you mean "Tiger"?'),
        ("[[zodiacs/Tigre]]", 'Zodiacs has no card called "Tigre"', 'did you mean "Tiger"?'),
        ("[[Rat]]", '"Rat" could be more than one card or heading', "write [[omens/Rat]] or [[zodiacs/Rat]]"),
    ],
)
def test_a_name_that_is_unknown_or_shared_is_an_error(zodiac, citation, message, hint):
    (problem,) = printkit.load(zodiac(f"One\ntwo {citation}")).problems
    assert (located([problem]), problem.severity, problem.hint) == ([("rules.md", 4, message)], "error", hint)


def test_a_lone_book_prints_such_a_name_as_its_words(tmp_path):
    path = write_files(tmp_path / "book", {"a.md": "## Play\n\n[[Tiger]], [[Rat|a rat]], [[Play]]"}) / "a.md"
    result = printkit.build(path, out=tmp_path / "out", strict=True)
    assert "Tiger, a rat, Play (p. 2)" in flowed_texts(result.files[0].path)[1]


def test_an_edition_prints_translated_names_and_a_rename_reaches_it(zodiac):
    folder = zodiac("See [[Tiger]] ![](coin.png) in [[Scoring]].")
    (folder / "art").mkdir()
    Image.new("RGB", (20, 20), (200, 0, 0)).save(folder / "art/coin.png")
    assert run("translate", folder, "fr").exit_code == 0
    catalog = polib.pofile(folder / "translations/fr.po")
    for entry in catalog:
        whole_names = {"Tiger": "Tigre", "Scoring": "Points"}
        entry.msgstr = whole_names.get(entry.msgid, entry.msgid.replace("See", "Voir"))
    catalog.save()
    assert "Voir Tigre in Points (p. 1)." in printed(folder, "rules", lang="fr")
    assert find(render_page(next((folder.parent / "out").rglob("rules.pdf"))), (200, 0, 0))

    assert run("rename", folder, "zodiacs", "Tiger", "Big Cat").exit_code == 0
    assert "[[Big Cat]]" in (folder / "omens.yaml").read_text()
    assert "See [[Big Cat]]" in (folder / "rules.md").read_text()
    assert "Voir Tigre in Points" in printed(folder, "rules", lang="fr")


def test_a_rename_leaves_namesakes_and_code_alone(zodiac):
    folder = zodiac("[[zodiacs/Rat|it]] [[omens/Rat]] `[[zodiacs/Rat]]`")
    assert run("rename", folder, "zodiacs", "Rat", "Mouse").exit_code == 0
    assert "[[zodiacs/Mouse|it]] [[omens/Rat]] `[[zodiacs/Rat]]`" in (folder / "rules.md").read_text()


def test_a_later_reading_follows_the_cited_card(zodiac):
    folder = zodiac("Words")
    store = Store()
    assert not read(Request(folder), store).problems.has_errors
    edit(folder / "zodiacs.yaml", "Tiger", "Lion")
    (problem,) = read(Request(folder), store).problems.errors()
    assert problem.file.endswith("omens.yaml")
