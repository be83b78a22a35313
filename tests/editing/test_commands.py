"""Each thing that the editor's page can ask for, and what it does to the files."""

import json
import os
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from printkit.base.folders import BUILT_IN_TEMPLATES
from printkit.base.problems import Fault
from printkit.base.refusals import Conflict, Refusal, Unconfirmed
from printkit.editing import deck_files
from printkit.editor.look_view import side_regions
from tests.editing.desk import DECK
from tests.support.tools import printed


def test_a_run_of_typing_leaves_no_quotes_behind_and_is_one_step(desk):
    game = desk()
    for typed in ("Imp ", "Imp:", "Imp: ", "", "Imp King"):
        game.set("Imp", "name", typed, run="one")
    game.set("Imp", "text", "Bites.\n\nTwice.", run="two")
    assert game["deck.yaml"] == DECK.replace("Imp ", "Imp King ").replace("Bites.", "Bites.\n\n      Twice.")
    assert len(game.editor.folder.done) == 2


def test_cards_are_added_copied_moved_and_deleted(desk):
    game = desk()
    assert game.do("add-card", after="Imp")["card"] == "New card"
    assert game.do("copy-card", card="Ogre")["card"] == "Ogre copy"
    game.do("move-card", card="Ogre copy", to="Imp")
    assert [card["name"] for card in game.view()["cards"]] == ["Ogre copy", "Imp", "New card", "Ogre"]
    game.do("delete-cards", cards=["New card", "Ogre copy"])
    assert game["deck.yaml"] == DECK


def test_a_new_card_has_what_its_fields_need_and_a_bare_name_can_grow(desk):
    fields = "fields: {name: text, kind: [A, B], cost: {type: int, min: 2}, icon: icon}\ncards: []\n"
    game = desk({"deck.yaml": fields, "bare.yaml": "cards: [Fox, Owl]\n"})
    game.do("add-card")
    game.set("Owl", "cost", "2", "bare")
    game.set("Fox", "name", "Red, Fox", "bare")
    assert game["bare.yaml"] == 'cards: ["Red, Fox", {name: Owl, cost: 2}]\n'
    assert (game.card("New card")["values"], game.problems) == (
        {"name": "New card", "kind": "A", "cost": "2", "icon": "star"},
        [],
    )


def test_a_renamed_card_takes_its_references_along(desk):
    foes = """\
fields: {name: text, home: {type: ref, to: deck, default: Imp}, dues: {type: map, keys: {type: ref, to: deck}, of: int}}
rules:
  - {count: 1, where: {home: Imp}}
  - each: card.home == 'Imp'
cards:
  - {name: Elf, home: imp, dues: {Imp: 1, Ogre: 2}}  # not the Imp
"""
    pals = "fields: {name: text, likes: {type: list, of: {type: ref, to: deck}}}\ncards: pals.csv\n"
    game = desk({"deck.yaml": DECK, "foes.yaml": foes, "pals.yaml": pals, "pals.csv": "name,likes\nImpish,Ogre; Imp\n"})
    for typed in ("Ogre", "", "Imp's Kin"):  # neither a clash nor a blank on the way loses them
        game.set("Imp", "name", typed, run="one")
    assert game["pals.csv"] == "name,likes\nImpish,Ogre; Imp's Kin\n"
    assert "dues: {Imp's Kin: 1, Ogre: 2}}  # not the Imp\n" in game["foes.yaml"]
    assert (game["foes.yaml"].count("Imp's Kin"), game.problems) == (5, [])


def test_fields_are_added_renamed_copied_moved_and_deleted(desk):
    game = desk({"deck.yaml": DECK.replace("cards:", "rules: [{each: card.cost < 9}, {unique: cost}]\ncards:")})
    before = game.editor.live.snapshot.parts["deck"]
    was = game.view()["fields"][1]["declaration"]
    game.do("change-field", field="cost", name="Mana Cost", was=was, declaration=was)
    after = game.editor.live.snapshot.parts["deck"]
    assert "[{each: card.mana_cost < 9}, {unique: Mana Cost}]" in game["deck.yaml"]
    assert "card.mana_cost" in game["templates/my-default.yaml"]
    assert before.fingerprints.of(before.drawn.pieces[0].front) == after.fingerprints.of(after.drawn.pieces[0].front)
    game.do("add-field", name="rarity", declaration={"type": "choice", "of": ["Common", "Rare"], "optional": "true"})
    game.do("copy-field", field="text")
    game.do("move-field", field="rarity", step=-1)
    game.do("delete-field", field="text")
    assert [field["key"] for field in game.view()["fields"]] == ["name", "mana_cost", "rarity", "text_2", "copies"]
    assert (game.card("Ogre")["values"], game.problems) == ({"name": "Ogre", "mana_cost": "4", "text_2": "Stomps."}, [])
    with pytest.raises(Refusal, match="is taken"):
        game.do("add-field", name="Copies", declaration={})


def test_decks_are_added_renamed_copied_moved_and_deleted(desk):
    facts = "components: [deck, foes]  # in order\nrules: [{check: deck.count > 1}]\n"
    game = desk(
        {"deck.yaml": DECK, "game.yaml": facts, "foes.yaml": "fields: {name: {type: ref, to: deck}}\ncards: [Imp]\n"}
    )
    assert game.do("rename-deck", title="Wild Beasts") == {"deck": "wild-beasts"}
    assert game["game.yaml"] == "components: [wild-beasts, foes]  # in order\nrules: [{check: wild_beasts.count > 1}]\n"
    game.do("add-deck", title="Coins", kind="tokens")
    game.do("copy-deck", "foes")
    game.do("move-deck", "coins", step=-1)
    game.do("delete-deck", "foes")
    assert (list(game.editor.live.snapshot.parts), game.problems) == (["wild-beasts", "coins", "foes-copy"], [])


def test_a_shared_value_says_so_before_it_is_changed(desk):
    deck = "fields: {name: text, cost: int, text: {type: rich, default: Hi}}\n"
    deck += "cards:\n  - &a {name: A, cost: 1}\n  - {<<: *a, name: B}\n"
    made = "generate: {suit: [Sun, Moon]}\nfields: {name: {compute: card.suit}, text: rich}\n"
    made += "cards:\n  - {suit: Sun, text: Hot}\n"
    shared = "generate: {a: [1, 2], b: [x, y]}\ncards:\n  - {a: 1, text: One}\n"
    game = desk({"deck.yaml": deck, "made.yaml": made, "shared.yaml": shared})
    asked = [("A", "cost", "deck", "&a"), ("B", "cost", "deck", "an anchor"), ("B", "text", "deck", "default")]
    for card, field, name, words in (*asked, ("card 2", "text", "shared", "Several generated")):
        assert words in game.card(card, name)["notices"][field]
        with pytest.raises(Unconfirmed, match=words):
            game.set(card, field, "7", name)
    game.set("B", "cost", "7", agreed=True)
    game.set("card 2", "text", "Own", "shared", agreed=True)
    game.set("Sun", "text", "Warm", "made")
    assert game["deck.yaml"] == deck.replace("name: B}", "name: B, cost: 7}")
    assert (game["shared.yaml"], game["made.yaml"]) == (
        shared + "  - {a: 1, b: y, text: Own}\n",
        made.replace("Hot", "Warm"),
    )
    for field, was in (("suit", "Sun"), ("name", "")):
        with pytest.raises(Refusal, match=r"generate|worked out"):
            game.set("Sun", field, "Star", "made", was, agreed=True)


def test_csv_is_written_back_through_rename_where_and_sort(desk):
    sheet = "Card Name;Rules;Set;Qty\r\nZed;Café;a;2\r\nOut;x;b;1\r\nAbe;y;a;1\r\n"
    shaping = "cards: d.csv\nrename: {Card Name: name, Rules: text}\nwhere: {set: a}\nsort: name\n"
    game = desk({"deck.yaml": shaping, "d.csv": sheet.encode("cp1252")})
    game.set("Abe", "text", 'Say "é"; go')
    game.set("Zed", "copies", "3")
    assert game.do("add-card")["card"] == "New card"
    expected = sheet.replace(";y;", ';"Say ""é""; go";').replace("a;2", "a;3") + "New card;;a;\r\n"
    assert Path("game/d.csv").read_bytes() == expected.encode("cp1252")
    with pytest.raises(Refusal, match="sort"):
        game.do("move-card", card="Zed", to="Abe")


def test_a_header_that_was_guessed_is_written_to(desk):
    game = desk({"deck.yaml": "cards: d.csv\n", "d.csv": "Title,Description\nImp,Bites hard at night.\n"})
    game.set("Imp", "text", "Nips.")
    assert game["d.csv"] == "Title,Description\nImp,Nips.\n"


def test_json_is_written_back_in_each_of_its_shapes(desk):
    inner = {"v": 1, "spells": [{"name": "Zap", "school": {"name": "Air"}, "tags": [{"name": "x"}]}]}
    keyed = {"Imp": {"cost": 1}, "Ogre": {"cost": 4}}
    shaping = "cards: a.json\nrename: {school.name: type, tags.name: tags}\n"
    files = {"a.json": json.dumps(inner, indent=2), "b.json": json.dumps(keyed), "keyed.yaml": "cards: b.json\n"}
    game = desk({"deck.yaml": shaping, **files})
    game.set("Zap", "type", "Fire")
    game.set("Zap", "tags", ["y"])
    game.set("Ogre", "cost", "5", "keyed")
    game.do("copy-card", "keyed", card="Imp")
    game.do("delete-cards", "keyed", cards=["Imp"])
    assert game["a.json"] == files["a.json"].replace("Air", "Fire").replace('"x"', '"y"')
    assert game["b.json"] == '{"Ogre": {"cost": 5}, "Imp copy": {"cost": 1}}'


def test_a_workbook_and_a_pulled_sheet_are_read_only_until_they_become_yaml(desk):
    book, data = openpyxl.Workbook(), BytesIO()
    for row in (["Name", "Text"], ["Imp", "Enemy: you"]):
        book.active.append(row)
    book.save(data)
    pulled = "cards: p.csv\npull: https://docs.google.com/spreadsheets/d/abc\n"
    game = desk(
        {"deck.yaml": "cards: d.xlsx\n", "d.xlsx": data.getvalue(), "pulled.yaml": pulled, "p.csv": "name\nImp\n"}
    )
    for deck, words in (("deck", "is a workbook"), ("pulled", "is pulled")):
        assert words in game.view(deck)["readOnly"]
        with pytest.raises(Refusal, match=words):
            game.set("Imp", "name", "Elf", deck)
        game.do("become-yaml", deck)
        game.set("Imp", "name", "Elf", deck)
    assert game["deck.yaml"] == 'cards:\n  - Name: Elf\n    Text: "Enemy: you"\n'
    assert (Path("game/d.xlsx").read_bytes(), game["p.csv"]) == (data.getvalue(), "name\nImp\n")


def test_another_tools_file_is_read_only_until_it_becomes_yaml(desk):
    cards = '[{"title": "Imp", "tags": ["foe"], "contents": ["rule", "fill | 2", "property | Price | 4"]}]'
    game = desk({"deck.yaml": "cards: a.json\nwritten_for: rpg-cards\n", "a.json": cards})
    with pytest.raises(Refusal, match="written for another tool"):
        game.set("Imp", "name", "Elf")
    game.do("become-yaml", "deck")
    game.set("Imp", "name", "Elf")
    assert (game["a.json"], "written_for" in game["deck.yaml"]) == (cards, False)
    assert printed(Path("game"), "deck").fronts == ["Elf Price 4"]


def test_the_keys_that_the_form_has_no_row_for_outlast_its_edits(desk):
    kept = "blank: {cost: ['-']}\nimages_from: art\nwaive: {ids: they are passwords}\ndecide: {cost: is it gold?}\n"
    game = desk({"deck.yaml": "cards: a.csv\n" + kept, "a.csv": "name,cost\nImp,-\nOgre,2\n", "art/about.txt": ""})
    game.set("Ogre", "cost", "3")
    game.do("become-yaml", "deck")
    game.set("Imp", "name", "Elf")
    assert kept in game["deck.yaml"]
    assert ["still to be decided" in problem for problem in game.problems] == [True]


def test_a_sheet_with_a_header_row_is_read_only_until_it_becomes_yaml(desk):
    game = desk({"deck.yaml": "cards: a.csv\nheader_row: none\nrename: {column A: name}\n", "a.csv": "Imp,1\nOgre,2\n"})
    with pytest.raises(Refusal, match="header_row"):
        game.set("Imp", "name", "Elf")
    game.do("become-yaml", "deck")
    game.set("Imp", "name", "Elf")
    assert printed(Path("game"), "deck").fronts == ["Elf 1", "Ogre 2"]


def test_problems_stand_at_their_fields_and_a_count_offers_its_mends(desk):
    deck = "count: 4\nfields: {name: text, cost: int, text: rich}\ncards:\n  - {name: A, cost: x, text: a}\n"
    deck += "  - {name: B, text: b}\n  - {name: C, cost: 1, text: <nope>}\n"
    game = desk({"deck.yaml": deck})
    assert [[one["field"] for one in card["problems"]] for card in game.view()["cards"]] == [
        ["cost"],
        ["cost"],
        ["text"],
    ]
    ((add, _), (label, change)) = game.view()["mends"][0]["ways"]
    game.editor.edit({"deck": "deck", **change})
    assert (add, label, game["deck.yaml"], game.view()["mends"]) == (
        "Add a card",
        "Change 4 to 3",
        deck.replace("4", "3"),
        [],
    )


def test_a_rules_count_is_mended_as_the_rule_itself_counts(desk):
    rules = "rules:\n  - name: few\n    where: {type: Spell}\n    count:\n      min: 3\n      max: 5\n"
    cards = "".join(f"  - {{name: Rat {number}, type: Beast}}\n" for number in range(50))
    cards += "  - {name: Zap, type: Spell}\n  - {name: Pop, type: Spell, waive: {few: a joke}}\n"
    game = desk({"deck.yaml": f"cards:\n{cards}{rules}"})
    (mend,) = game.view()["mends"]
    assert mend["message"] == "This has 1 card where type is Spell, and should have at least 3."
    (_, add), (_, change) = mend["ways"]
    assert add["values"] == {"type": "Spell"}
    game.editor.edit({"deck": "deck", **change})
    assert (game["deck.yaml"], game.problems) == (f"cards:\n{cards}{rules.replace('3', '1')}", [])


def test_the_first_change_to_a_built_in_template_copies_it_under_a_free_name(desk):
    game = desk({"deck.yaml": DECK, "templates/my-default.yaml": "front: {text: taken}\n"})
    built_in = (BUILT_IN_TEMPLATES / "default.yaml").read_text("utf-8")
    box = next(one for one in side_regions(game.editor.editing(), "deck", 0, "front") if one["field"] == "text")
    for size in ("1", "14pt"):
        answer = game.do("box", file=box["file"], route=box["route"], was=box["keys"], keys={"size": size}, run="one")
        box["file"] = answer["file"]
    assert game["deck.yaml"] == DECK.replace("cards:", "template: my-default-copy\ncards:")
    ours = game["templates/my-default-copy.yaml"].splitlines()
    assert [new for old, new in zip(built_in.splitlines(), ours, strict=True) if old != new and "14pt" in new]
    assert sum(old != new for old, new in zip(built_in.splitlines(), ours, strict=True)) == 1
    assert (BUILT_IN_TEMPLATES / "default.yaml").read_text("utf-8") == built_in


def test_an_upload_and_a_crop_replace_nothing(desk):
    picture, data = Image.new("RGB", (1600, 800), "red"), BytesIO()
    picture.paste("blue", (800, 0, 1600, 800))
    picture.save(data, "PNG")
    game = desk({"deck.yaml": DECK, "art/my-imp.png": b"mine"})
    assert game.do("upload", name="..\\..\\My Imp.PNG", data=data.getvalue()) == {"file": "art/my-imp-2.png"}
    game.set("Imp", "image", "art/my-imp-2.png")
    game.do("crop", card="Imp", field="image", was="art/my-imp-2.png", area=[0.5, 0, 1, 1])
    with Image.open(Path("game", game.card("Imp")["values"]["image"])) as cropped:
        assert cropped.getcolors() == [(800 * 800, (0, 0, 255))]
    for name in ("run.exe", "fake.png", "fake.ttf"):
        with pytest.raises((Refusal, Fault)):
            game.do("upload", name=name, data=b"MZ not a picture")


def test_a_change_from_elsewhere_is_never_overwritten(desk):
    game, path = desk(is_undone=False), Path("game/deck.yaml")
    revision = game.editor.text("deck.yaml")["revision"]
    game.set("Ogre", "cost", "5", run="one")
    path.write_text(
        theirs := game["deck.yaml"].replace("cards:", "cards:\n  - {name: First}").replace("cost: 1", "cost: 2")
    )
    for edit in (
        lambda: game.set("Imp", "cost", "9", was="1"),
        lambda: game.do("text", file="deck.yaml", value="cards: []", was=revision),
        lambda: game.editor.step(is_back=True),
    ):
        with pytest.raises(Conflict):
            edit()
    game.set("Ogre", "cost", "6", was="5", run="one")
    assert game["deck.yaml"] == theirs.replace("cost: 5", "cost: 6")


def test_only_a_games_own_kinds_of_file_are_written_and_only_in_its_folder(desk, tmp_path):
    game = desk(is_undone=False)
    (tmp_path / "other.yaml").write_text("kept")
    Path("game/link.md").symlink_to(tmp_path / "other.yaml")
    for name in ("../other.yaml", str(tmp_path / "other.yaml"), "link.md", "run.py", ".git/x.yaml", "a\0.yaml"):
        with pytest.raises(Refusal):
            game.do("text", file=name, value="lost", was="")
        with pytest.raises(Refusal):
            game.editor.text(name)
    assert sorted(path.name for path in tmp_path.rglob("*")) == [
        "deck.yaml",
        "game",
        "game.yaml",
        "link.md",
        "other.yaml",
    ]
    assert (tmp_path / "other.yaml").read_text() == "kept"


def test_a_save_that_fails_half_way_leaves_every_file_as_it_was(desk, monkeypatch):
    game = desk({"deck.yaml": DECK, "foes.yaml": "fields: {name: {type: ref, to: deck}}\ncards: [{name: Imp}]\n"})
    before, replace = game.files(), os.replace

    def locked(source, target):
        if Path(target).name == "foes.yaml":
            raise PermissionError(13, "Permission denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", locked)
    with pytest.raises(Refusal, match=r"foes\.yaml could not be saved: permission denied"):
        game.set("Imp", "name", "Elf")
    Path("game/deck.yaml").chmod(0o444)
    with pytest.raises(Refusal, match="read-only"):
        game.set("Imp", "cost", "2")
    assert game.files() == before


@pytest.mark.parametrize(
    "command",
    [
        {},
        {"do": "set"},
        {"do": "set", "deck": "deck", "cells": [{"card": 1}]},
        {"do": "setting", "deck": "deck", "route": [None], "value": 1, "was": ""},
    ],
)
def test_a_senseless_command_is_refused(desk, command):
    with pytest.raises(Refusal):
        desk().editor.edit(command)


def test_an_edit_to_a_long_list_parses_only_a_few_entries_and_gives_what_the_whole_would(desk, monkeypatch):
    entries = [f"  - name: Card {n}\n    text: |+\n      Words {n}.\n\n    foe: Card {n // 2}\n\n" for n in range(60)]
    head = "fields: {name: text, text: rich, foe: {type: ref, to: deck, optional: true}}\ncards:\n"
    game = desk({"deck.yaml": (head + "".join(entries) + "size: mini\n").replace("\n", "\r\n")})
    assert len(list(game.editor.editing().deck("deck").entries())) == 2

    def results():
        for edit in (
            lambda: game.set("Card 30", "text", "Two\nlines"),
            lambda: game.set("Card 20", "name", "Twenty"),
            lambda: game.do("add-card", after="Card 31"),
            lambda: game.do("add-card"),
            lambda: game.do("copy-card", card="Card 45"),
            lambda: game.do("move-card", card="Card 50", to="Card 47"),
            lambda: game.do("delete-cards", cards=["Card 33", "Card 35", "Card 59"]),
        ):
            edit()
            yield game["deck.yaml"]
            game.editor.step(is_back=True)

    in_part = list(results())
    monkeypatch.setattr(deck_files, "_LONG_LIST", 1000)
    assert in_part == list(results())
    assert in_part[1].count("Twenty") == 3


def test_a_box_that_is_cut_off_takes_no_click_beyond_what_shows(desk):
    inner = "{background: red, stack: [], width: 90mm, height: 90mm}"
    template = f"front: {{stack: [{{clip: true, width: 20mm, height: 10mm, stack: [{inner}]}}]}}"
    game = desk({"deck.yaml": "template: t\ncards: [A]\n", "templates/t.yaml": template})
    whole, window, box = side_regions(game.editor.editing(), "deck", 0, "front")
    assert (whole["route"], window["parent"], box["area"]) == (("front",), 0, pytest.approx(window["area"]))


def test_pasted_rows_get_nothing_that_was_not_pasted(desk):
    mine = desk({"deck.csv": "name,type,cost,text\nImp,Beast,1,Bites.\n"})
    blank = {"name": "", "type": "", "cost": ""}
    mine.do("add-cards", rows=[blank | {"name": "Ogre"}, blank, blank | {"cost": "3"}])
    assert mine["deck.csv"] == "name,type,cost,text\nImp,Beast,1,Bites.\nOgre,,,\n,,3,\n"


def test_a_pasted_row_that_lacks_a_needed_value_is_an_error(desk):
    mine = desk({"deck.yaml": "fields: {name: text, cost: int}\ncards:\n  - {name: Imp, cost: 1}\n"})
    mine.do("add-cards", rows=[{"name": "Ogre", "cost": ""}, {"name": "Troll", "cost": "0"}])
    assert mine.problems == ["Ogre has no cost"]
