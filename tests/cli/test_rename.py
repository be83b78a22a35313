"""printkit rename"""

import random
import shlex
from io import BytesIO

import openpyxl
import pytest

import printkit
from printkit.base.hints import for_the_page
from printkit.editing.rename_command import RenameRequest, plan_rename
from printkit.pipeline.request import Request
from tests.support.cited_game import FILES, all_that_prints, files_in, write_game
from tests.support.games import copy_game, edit, errors, run
from tests.support.pdf import flowed_texts

AWKWARD_CARDS = (
    *("Imp's Kin", 'The "Big" One', 'It\'s "Odd"', "Back\\slash", "End\\", "Act: One", "No. #1", "#1", "Either/Or"),
    *("Rat (Big)", "Smile :)", "[Lost]", "{Braced}", "Éclair Süß", "7", "010", "1.50", "yes", "null", "~", "*Star*"),
    *("Ada, the Bold", "- dash", "R&amp;D", "a | b", "100%", "50%% off", "a > b", "@home", "`tick`", "_low_", "!tag"),
)
AWKWARD_FIELDS = ("Hit Points", "Coût", "Cost (gold)", "Foe's", 'The "Top"', "a: b", "1st", "on", "x/y", "[z]", "if")


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "game")


def renamed(game, old, new, kind="card", deck="imps"):
    planned = plan_rename(Request(game), RenameRequest(kind, deck, old, new))
    planned.save()
    return planned.files


def refused(game, *arguments, status=1):
    before = files_in(game)
    result = run("rename", game, *arguments)
    assert (result.exit_code, files_in(game)) == (status, before), result.output
    return result.stderr


def text_of(game, **options):
    result = printkit.build(game, out=game.parent / "out", **options)
    assert result.ok, result.problems
    return " ".join(text for file in result.files if file.component for text in flowed_texts(file.path))


def test_a_card_is_renamed_in_every_kind_of_file_and_every_other_byte_stays(game):
    before = files_in(game)
    result = run("rename", game, "imps", "imp", "Gnome")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "  pals.csv: 3 places\n" in result.stdout
    after = files_in(game)
    assert {
        name: data.replace(b"Gnome", b"Imp").replace(b"gnome", b"imp") for name, data in after.items()
    } == before | {"game.yaml": before["game.yaml"].replace(b"imps.imp", b"imps.Imp")}
    assert b"{{ lairs['Imp'].power }}. Type `{{ imps['Imp'] }}`" in after["book.md"]
    assert "Fear the Gnome, whose power is 1." in text_of(game)
    assert "Fürchte den Kobold mit 1." in text_of(game, lang="de")


def test_a_field_is_renamed_in_its_own_deck_only(game):
    before = files_in(game)
    assert run("rename", game, "imps", "power", "might", "--field").exit_code == 0
    after = files_in(game)
    assert after["lairs.yaml"] == before["lairs.yaml"]
    assert b"{{ of.power }} {{ of.owner.might }}" in after["templates/imp.yaml"]
    assert b"{table: imps, columns: [name, might]}\n  - {table: lairs, columns: [name, power]}" in after["sheet.yaml"]
    german = text_of(game, lang="de")
    assert ("Zweimal 4 ist 8" in german, "KRAFT" in german) == (True, True)
    renamed(game, "might", "power", "field")
    joined = before["translations/de.po"].replace(b'""\n"Zweimal {{ card.power }} "\n"', b'"Zweimal {{ card.power }} ')
    assert files_in(game) == before | {"translations/de.po": joined}


@pytest.mark.parametrize("seed", range(2))
def test_awkward_names_and_back(game, seed):
    edit(game / "game.yaml", '  - {in: imps, per: power, check: "power < 9"}\n', "")  # which needs a plain name
    start = all_that_prints(game), all_that_prints(game, lang="de")
    rng = random.Random(seed)
    for kind, first, names in (("card", "Imp", AWKWARD_CARDS), ("field", "power", AWKWARD_FIELDS)):
        chosen = list(names[seed::2])
        rng.shuffle(chosen)
        for old, new in zip([first, *chosen], [*chosen, first], strict=True):
            assert len(renamed(game, old, new, kind)) >= 6, new
            if rng.random() < 0.25:  # each rename has read the game back, and this lays it out too
                assert errors(game, lang=rng.choice([None, "de"])) == [], new
    assert (all_that_prints(game), all_that_prints(game, lang="de")) == start


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "utf-8-sig"])
def test_each_file_keeps_its_encoding_and_its_line_endings(tmp_path, encoding):
    texts = {name: text.replace("\r", "").replace("\n", "\r\n").replace("Ogre", "Ogré") for name, text in FILES.items()}
    texts["translations/de.po"] = texts["translations/de.po"].replace(
        "UTF-8", "CP1252" if "cp" in encoding else "UTF-8"
    )
    files = {name: text.encode("utf-8" if name.endswith(".svg") else encoding) for name, text in texts.items()}
    game = write_game(tmp_path / "game", files)
    renamed(game, "Ogré", "Géant")
    assert files_in(game) == {
        name: text.replace("Ogré", "Géant").encode("utf-8" if name.endswith(".svg") else encoding)
        for name, text in texts.items()
    }


def test_a_letter_that_a_files_encoding_lacks_changes_nothing(tmp_path):
    game = write_game(tmp_path / "game", {"d.csv": "name\nCafé\n".encode("cp1252")})
    assert 'has no "Č"' in refused(game, "d", "Café", "Čaj")


def test_the_message_for_a_broken_reference_offers_the_command_that_mends_it(game):
    edit(game / "imps.yaml", "name: Imp", "name: Imp's")
    (problem,) = [error for error in errors(game) if "its new name" in (error.hint or "")]
    assert "printkit" not in for_the_page(problem.hint)
    _, *arguments = shlex.split(problem.hint.splitlines()[0].partition("with: ")[2])
    assert run(*arguments).exit_code == 0
    assert errors(game) == []


def test_a_citation_of_a_vanished_card_offers_the_command(tmp_path):
    files = {"d.yaml": "cards: [Gnome]", "b.yaml": "sections: b.md", "b.md": "See {{ d['Imp'] }}."}
    (problem,) = errors(write_game(tmp_path / "game", files))
    assert problem.hint.endswith("game d Imp NEW-NAME")
    assert "printkit" not in for_the_page(problem.hint)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (("imps", "Imp", "ogre"), 1, 'already has a card called "Ogre"'),
        (("imps", "Ogree", "Elf"), 2, 'did you mean "Ogre"?'),
        (("imps", "Nobody", "Ogre"), 2, 'no card called "Nobody"'),
        (("imps", "power", "might"), 2, "add --field"),
        (("imp", "Imp", "Elf"), 2, 'did you mean "imps"?'),
        (("imps", "Imp", " "), 2, "empty"),
        (("book", "Rules", "Laws"), 2, "no cards to rename"),
        (("imps", "Imp", "Ogre; Ogre"), 1, "nothing is renamed"),
        (("imps", "powr", "might", "--field"), 2, 'did you mean "power"?'),
        (("imps", "power", "twice", "--field"), 1, "is taken"),
        (("imps", "power", "Qty", "--field"), 1, "is taken"),
        (("imps", "name", "title", "--field"), 1, "knows each card by it"),
        (("imps", "power", "1st", "--field"), 1, "needs a plain name"),
    ],
)
def test_what_cannot_be_done_is_said_and_changes_nothing(game, arguments, status, said):
    assert said in refused(game, *arguments, status=status)


def test_two_cards_of_one_name_and_a_file_that_cannot_be_read_change_nothing(game):
    write_game(game, {"twins.yaml": "cards:\n  - Imp\n  - Imp\n"})
    assert "line 2; line 3" in refused(game, "twins", "Imp", "Elf")
    write_game(game, {"translations/fr.po": "nonsense"})
    assert "fr.po cannot be read" in refused(game, "imps", "Imp", "Elf")


def test_a_built_in_game_is_not_changed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("rename", "arabian-nights", "themes", "Jumps", "Leaps")
    assert (result.exit_code, "printkit new my-arabian-nights" in result.stderr) == (2, True)


def test_a_workbook_or_a_pulled_sheet_has_its_cells_named(game):
    book = openpyxl.Workbook()
    for row in (["name", "parent"], ["Implet", "Imp"], ["Ogrelet", "Ogre"]):
        book.active.append(row)
    book.save(data := BytesIO())
    write_game(game, {"kin.xlsx": data.getvalue()})
    edit(game / "kin.yaml", "kin.json", "kin.xlsx")
    edit(game / "pals.yaml", "where:", "pull: https://docs.google.com/spreadsheets/d/abc\nwhere:")
    said = refused(game, "imps", "Imp", "Elf")
    assert all(words in said for words in ("is a workbook", "is pulled", "kin.xlsx, row 2, column B", "pals.csv, "))
    assert "kin.xlsx, row 1, column B" in refused(game, "kin", "parent", "sire", "--field")


def test_a_field_that_two_decks_share_is_renamed_in_both_or_not_at_all(tmp_path):
    deck = "template: own\ncards: [{name: A, power: 1}]\n"
    own = "front: {padding: 6mm, text: '{{ card.power }}'}\n"
    game = write_game(tmp_path / "game", {"a.yaml": deck, "b.yaml": deck, "templates/own.yaml": own})
    assert "give a,b as the component" in refused(game, "a", "power", "might", "--field")
    assert run("rename", game, "a,b", "power", "might", "--field").exit_code == 0
    assert not any(b"power" in data for data in files_in(game).values())


def test_a_card_whose_name_finds_a_field_is_renamed_only_with_that_field(tmp_path):
    files = {
        "skills.yaml": "rows: [Run, Hide]\nrules: [check: skills.Run]\n",
        "d.yaml": "template: own\ncards: [{name: A, run: 1, hide: 2}]\n",
        "templates/own.yaml": "front: {padding: 6mm, for: skill in skills, text: '{{ card[skill.name] }}'}\n",
    }
    game = write_game(tmp_path / "game", files)
    assert 'by the name of "Run"' in refused(game, "skills", "Run", "Dash")
    assert 'by the name of "Run"' in refused(game, "d", "run", "dash", "--field")
    edit(game / "skills.yaml", "rows: [Run", "rows: [Dash")
    renamed(game, "Run", "Dash", deck="skills")
    renamed(game, "run", "dash", "field", "d")
    assert errors(game) == []


def test_decks_that_read_one_sheet_follow_each_other(tmp_path):
    files = {
        "a.yaml": "cards: d.csv",
        "b.yaml": "cards: d.csv\nrules: [check: b.Imp.power]",
        "d.csv": "name,power\nImp,1",
    }
    game = write_game(tmp_path / "game", files)
    renamed(game, "Imp", "Big Imp", deck="a")
    renamed(game, "power", "might", "field", "a")
    assert files_in(game)["b.yaml"].endswith(b"[check: \"b['Big Imp'].might\"]")


def test_a_field_that_a_built_in_template_prints_keeps_its_look(tmp_path):
    game = write_game(tmp_path / "game", {"d.yaml": "cards: d.csv\n", "d.csv": "Title,Effect\nImp,Draw **two**.\n"})
    before = all_that_prints(game)
    assert "templates/my-default.yaml: a new file" in run("rename", game, "d", "text", "rules", "--field").stdout
    assert all_that_prints(game) == before


def test_a_column_of_translations_follows_its_field(tmp_path):
    files = {"d.csv": "name,motto,motto_de\nImp,Go,Los\n", "translations/de.po": ""}
    game = write_game(tmp_path / "game", files)
    renamed(game, "motto", "cry", "field", "d")
    assert files_in(game)["d.csv"] == b"name,cry,cry_de\nImp,Go,Los\n"


def test_changed_then_reprints_the_cards_that_look_different_and_takes_out_the_old_name(game):
    assert run("printed", game).exit_code == 0
    record = files_in(game)["printed.json"]
    assert "--changed" in run("rename", game, "imps", "Imp", "Gnome").stdout
    assert files_in(game)["printed.json"] == record
    result = printkit.build(game, "imps", changed=True, out=game.parent / "out", target="single")
    assert "Take out of imps: Imp" in result.notes
    assert [text.split()[0] for text in flowed_texts(result.files[0].path)] == ["Gnome"]


def test_a_theme_of_arabian_nights_is_one_command(tmp_path):
    game = copy_game("arabian-nights", tmp_path)
    result = run("rename", game, "themes", "Jumps", "Leaps")
    assert (result.exit_code, result.stderr) == (0, "")
    text = text_of(game, strict=True)
    assert ("Jumps" in text, text.count("Leaps") > 20) == (False, True)
