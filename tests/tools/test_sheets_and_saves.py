"""The sheets of nanDECK and CardMaker, and the saves of Tabletop Simulator."""

from tests.support.games import run
from tests.support.tools import imported, png, printed, refusal, write


def test_nandecks_codes_counts_and_paths_are_read(tmp_path):
    write(tmp_path, "art/13/new.png", png())
    sheet = r"""Num,Name,Text,Image
2,Caf\233\,One\13\<b>Two \34\x\34\,art\13\new.png
1,Owl,Hoot</i>,art\13\new.png"""
    keys, _, cards = imported(write(tmp_path, "a.csv", sheet))
    assert (keys["written_for"], cards.warnings, len(cards.fronts)) == ("nandeck", [], 3)
    assert 'Café One Two "x"' in cards.fronts[0]
    assert "png" not in cards.all


def test_a_column_that_numbers_the_rows_is_no_count(tmp_path):
    rows = "".join(f"{number},Card {number},A\\13\\B\n" for number in range(1, 6))
    assert len(printed(write(tmp_path, "a.csv", "Num,Name,Text\n" + rows)).fronts) == 5


def test_cardmakers_columns_and_markup_are_read(tmp_path):
    write(tmp_path, "icons/coin.png", png((300, 300)))
    sheet = (
        "Dupes,Name,Text,Power,allowed_layout,override:title:x\n"
        "2,Imp,@[name] says \\qhi\\q\\c twice.\\n"
        "<fc=0xFF0000FF>Burn</fc> <fs=9>1</fs><img=icons\\coin.png;.9>,7,Main,40\n"
        "1,Owl,#empty,#nodraw,Main,41\n"
    )
    keys, _, cards = imported(write(tmp_path, "a.csv", sheet))
    assert (keys["written_for"], cards.warnings, len(cards.fronts)) == ("cardmaker", [], 3)
    assert 'Imp says "hi", twice. Burn 1' in cards.fronts[0]
    assert not any(word in cards.all for word in ("#", "Main", "40", "<", "coin"))
    assert (tmp_path / "game/icons/coin.png").is_file()


def test_cardmakers_logic_is_told(tmp_path):
    cards = printed(write(tmp_path, "a.csv", "Count,Name,Text\n1,Imp,#(if a == b then c)# and @[sword]\n"))
    assert any("cannot work out CardMaker's logic" in said and "@[sword]" in said for said in cards.warnings)


def test_an_ordinary_sheet_with_paths_is_no_tools(tmp_path):
    write(tmp_path, "art/13/cat.png", png())
    keys, _, _ = imported(write(tmp_path, "a.csv", "Count,Name,Image\n2,Cat,art\\13\\cat.png\n"))
    assert "written_for" not in keys


def thing(kind, nickname="", description="", **keys):
    return {"Name": kind, "Transform": {"posX": 1}, "Nickname": nickname, "Description": description, **keys}


def test_cards_are_found_at_any_depth_and_secrets_never_print(tmp_path):
    imp = thing("Card", "[b]Imp[/b]", "[ffff00]Burn[-] <2 foes[ffffff].", GMNotes="trap", LuaScript="print(1)")
    moon = thing("CardCustom", "Day", States={"2": thing("CardCustom", "Night")})
    deck = thing("Deck", "Demons", ContainedObjects=[imp, imp, thing("Card")])
    save = {"SaveName": "", "ObjectStates": [thing("Bag", ContainedObjects=[deck, thing("Die_6", "Fate")]), moon]}
    _, said, cards = imported(write(tmp_path, "a.json", save))
    assert cards.fronts == ["Imp DEMONS Burn <2 foes.", "Imp DEMONS Burn <2 foes.", "Day", "Night"]
    assert cards.warnings == ["a card that has no words is left out"]
    assert "never fetches" in said
    lines = (tmp_path / "game/cards.yaml").read_text()
    assert all(name in lines for name in ("1 × Die_6", "GMNotes", "LuaScript"))


def test_a_save_whose_cards_have_no_words_is_refused_with_what_to_do(tmp_path):
    deck = thing("Deck", "Demons", ContainedObjects=[thing("Card", CardID=100)])
    file = write(tmp_path, "a.json", {"ObjectStates": [deck]})
    assert "save their pictures in a folder" in refusal(file)
    said = run("import", file, tmp_path / "game")
    assert (said.exit_code, (tmp_path / "game").exists()) == (1, False)
    assert "never fetches" in said.output
