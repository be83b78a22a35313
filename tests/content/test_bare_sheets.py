"""Spreadsheets as designers keep them, with no YAML to say what they mean."""

from datetime import date
from io import BytesIO

import openpyxl
import pytest
from openpyxl.drawing.image import Image as Picture
from PIL import Image

import printkit
from tests.support.cited_game import write_game
from tests.support.games import built_pages, checked
from tests.support.pdf import flowed_texts

NAMELESS = "Card Name,Effect,Qty.\nWolf,Deal **2** <heart>,3\n"


def test_without_a_name_column_the_evident_ones_are_read_and_a_note_says_how(tmp_path):
    assert flowed_texts(built_pages(tmp_path / "game", {"d.csv": NAMELESS})) == ["Wolf Deal 2"] * 3
    assert '"Card Name" as the name' in printkit.check(tmp_path / "game").notes[0]


@pytest.mark.parametrize(
    "more",
    [
        {"d.yaml": "cards: d.csv\nrules: [{unique: card_name}]"},
        {"d.yaml": "cards: d.csv", "templates/default.yaml": "front: {padding: 6mm, text: '{{ card.card_name }}'}"},
    ],
)
def test_nothing_is_guessed_where_something_else_reads_the_columns(tmp_path, more):
    assert len(flowed_texts(built_pages(tmp_path / "game", {"d.csv": NAMELESS} | more, strict=False))) == 1


@pytest.mark.parametrize("header", ["@count", "Qty.", "Anzahl", "Cantidad", "Quantité", "Quantidade"])
def test_a_column_that_plainly_means_copies_is_read_so_unless_something_else_could_read_it(tmp_path, header):
    sheet = {"d.csv": f"name,{header}\nFox,3\nOwl,2"}
    assert flowed_texts(built_pages(tmp_path / "alone", sheet)) == ["Fox"] * 3 + ["Owl"] * 2
    in_a_game = sheet | {"d.yaml": "cards: d.csv", "game.yaml": f"title: Mine  # card.{header}"}
    assert flowed_texts(built_pages(tmp_path / "game", in_a_game)) == ["Fox"] * 3 + ["Owl"] * 2
    ruled = sheet | {"d.yaml": f"cards: d.csv\nrules: [{{each: \"card['{header}'] < 9\"}}]"}
    assert len(flowed_texts(built_pages(tmp_path / "ruled", ruled, strict=False))) == 2


@pytest.mark.parametrize(
    ("more", "count"),
    [
        ({"templates/own.yaml": "front: {padding: 6mm, text: '{{ card.name }}'}  # {{ card.anzahl }}"}, 3),
        ({"templates/own.yaml": "front: {padding: 6mm, for: stat in card | stats, text: '{{ stat.value }}'}"}, 1),
        ({"templates/own.yaml": "front: {use: part}", "templates/part.yaml": "box: {if: card.anzahl, space: 1mm}"}, 1),
        ({"templates/own.yaml": "front: {space: 1mm}", "t.yaml": "rows: [{name: A}]\nrules: [check: d.fox.anzahl]"}, 1),
        ({"templates/own.yaml": "front: {space: 1mm}", "t.yaml": "rows: [{anzahl: 1}]\nrules: [unique: anzahl]"}, 3),
    ],
)
def test_a_column_means_copies_unless_the_game_really_reads_it(tmp_path, more, count):
    files = {"d.csv": "name,Anzahl\nFox,3", "d.yaml": "cards: d.csv\ntemplate: own"} | more
    assert len(flowed_texts(built_pages(tmp_path / "game", files, strict=False))) == count


@pytest.mark.parametrize(
    ("game", "printed"),
    [
        ("components: [d]\n# TODO check the art. Effect wording too", "Imp Draw a card."),
        ("components: [d]\ndescription: Try it, effect by effect.", "Imp Draw a card."),
        ("components: [d]\nrules: [{in: d, unique: effect}]", "TITLE Imp EFFECT Draw a card."),
    ],
)
def test_only_a_real_reference_stops_the_headers_from_being_guessed(tmp_path, game, printed):
    files = {"d.csv": "Title,Effect\nImp,Draw a card.", "game.yaml": game}
    assert flowed_texts(built_pages(tmp_path / "game", files, strict=False)) == [printed]


def test_a_template_of_ones_own_keeps_a_column_that_means_copies(tmp_path):
    own = "front: {padding: 6mm, text: '{{ card.name }} {{ card.anzahl }}'}"
    files = {"d.csv": "name,Anzahl\nFox,3", "templates/default.yaml": own}
    assert flowed_texts(built_pages(tmp_path / "game", files)) == ["Fox 3"]


def test_a_table_prints_its_quantities(tmp_path):
    files = {"d.csv": "name,Qty,Cost\nFox,2,7\nOwl,3,8", "game.yaml": "components: [t]", "t.yaml": "rows: d.csv"}
    assert "NAME QTY COST Fox 2 7 Owl 3 8" in flowed_texts(built_pages(tmp_path / "game", files, target="home"))[0]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        *(({"d.csv": f"name,{one}\nFox,3\nOwl,2"}, "not read as copies") for one in ("#", "Number", "Amount")),
        ({"d.csv": "name,Frage,Antwort\nNorden,Wo?,Oslo", "d.yaml": "cards: d.csv\nrich: [frage]"}, "--template quiz"),
        ({"d.csv": "name,Origin\nFox,Spain"}, "rename: {Origin: from}"),
        ({"d.csv": "name\nFox", "other.yaml": "cards: [Owl]"}, "nothing in the game reads this file"),
    ],
)
def test_what_may_be_meant_gets_only_a_note(tmp_path, files, said):
    result = checked(tmp_path, files, strict=True)
    assert result.ok
    assert any(said in note for note in result.notes)


@pytest.mark.parametrize(
    ("files", "severity", "said"),
    [
        ({"d.csv": "Wolf,2\nOwl,3\nRope,1"}, "warning", "header seems to be missing"),
        ({"d.csv": "name,cost\nFox,Err:502"}, "error", "Err:502"),
        ({"d.csv": "name,Qty\nFox,2\nOwl,", "game.yaml": "components: [t]", "t.yaml": "rows: d.csv"}, "warning", "Qty"),
    ],
)
def test_what_would_print_wrong_is_reported(tmp_path, files, severity, said):
    (problem,) = checked(tmp_path, files).problems
    assert (problem.severity, said in problem.message) == (severity, True)


def test_markup_in_a_field_declared_as_text_is_sound(tmp_path):
    assert (
        checked(tmp_path, {"d.yaml": "fields: {name: text, sum: text}\ncards: [{name: A, sum: '**2**'}]"}).problems
        == ()
    )


def test_stats_print_in_column_order(tmp_path):
    pages = flowed_texts(built_pages(tmp_path / "game", {"d.csv": "name,a,b\nFox,,1\nOwl,2,3"}))
    assert pages[1] == "Owl A 2 B 3"


@pytest.mark.parametrize(("encoding", "word"), [("cp1250", "Meč"), ("cp1254", "Kılıç"), ("cp1251", "Меч")])
@pytest.mark.parametrize("by_key", [True, False])
def test_a_named_encoding_prints_right(tmp_path, encoding, word, by_key):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "d.csv").write_bytes(f"name\n{word}\n".encode(encoding))
    files, options = ({"d.yaml": f"cards: d.csv\nencoding: {encoding}"}, {}) if by_key else ({}, {"encoding": encoding})
    assert flowed_texts(built_pages(tmp_path / "game", files, **options)) == [word]


def _dated(sheet):
    sheet["B2"], sheet["B2"].number_format = date(2026, 1, 2), "mm/dd/yy"


def _pictured(sheet):
    Image.new("RGB", (9, 9)).save(data := BytesIO(), "PNG")
    sheet.add_image(Picture(data), "B2")


def _summed(sheet):
    sheet.append([])
    sheet.append(["Average", 1.5])


@pytest.mark.parametrize(
    ("change", "said"),
    [(_dated, "as a date"), (_pictured, "picture"), (_summed, "totals")],
)
def test_what_a_workbook_shows_and_a_card_would_not_is_a_warning(tmp_path, change, said):
    book = openpyxl.Workbook()
    for row in (["name", "power"], ["Fox", 1], ["Owl", 2]):
        book.active.append(row)
    change(book.active)
    book.save(tmp_path / "d.xlsx")
    (warning,) = printkit.check(tmp_path / "d.xlsx").problems
    assert (warning.severity, said in warning.message) == ("warning", True)


@pytest.mark.parametrize("key", ["'An' ~ 'zahl'", "'Anzahl,Wert'.split(',')[0]"])
def test_a_column_whose_name_a_template_works_out_stays_a_field(tmp_path, key):
    files = {
        "d.csv": "name,Anzahl\nFox,3\nOwl,2",
        "d.yaml": "cards: d.csv\ntemplate: own",
        "templates/own.yaml": f'front: {{padding: 6mm, text: "{{{{ card.name }}}} {{{{ card[{key}] }}}}"}}',
    }
    assert flowed_texts(built_pages(tmp_path / "game", files)) == ["Fox 3", "Owl 2"]


@pytest.mark.parametrize(("count", "cards"), [(1, ["Fox ANZAHL 3"]), (3, ["Fox"] * 3)])
def test_a_decks_count_settles_whether_such_a_column_is_copies(tmp_path, count, cards):
    files = {"d.csv": "name,Anzahl\nFox,3", "d.yaml": f"cards: d.csv\ncount: {count}"}
    assert flowed_texts(built_pages(tmp_path / "game", files, strict=False)) == cards


def test_a_deck_that_has_its_own_copies_keeps_such_a_column_as_a_field(tmp_path):
    files = {"d.csv": "name,Anzahl\nFox,3", "d.yaml": "cards: d.csv\ncopies: 2"}
    assert flowed_texts(built_pages(tmp_path / "game", files)) == ["Fox ANZAHL 3"] * 2


@pytest.mark.parametrize(
    ("header", "book", "cards"),
    [
        ("Titel", {"b.yaml": "sections: b.md", "b.md": "![](table:d)"}, ["Fox"] * 3),
        ("Titel", {"b.yaml": "sections: [table: d]"}, ["TITEL Fox ANZAHL 3"]),
        ("name", {"b.yaml": "sections: [table: d]"}, ["Fox ANZAHL 3"]),
        ("name", {"b.yaml": "sections: b.md", "b.md": "![](table:d)"}, ["Fox ANZAHL 3"]),
    ],
)
def test_which_tables_of_a_deck_end_the_guessing(tmp_path, header, book, cards):
    files = {"d.csv": f"{header},Anzahl\nFox,3", "d.yaml": "cards: d.csv", **book}
    result = printkit.build(write_game(tmp_path / "game", files), "d", out=tmp_path / "out", target="single")
    assert flowed_texts(result.files[0].path) == cards
