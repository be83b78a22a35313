"""What import makes of each column, which rests on its values and not on its header alone."""

from pathlib import Path

import pytest
import yaml
from PIL import Image

import printkit
from printkit.authoring.importing import import_game
from tests.support.pdf import flowed_texts, render_page

GREEN = (0, 200, 0)
RED = (220, 0, 0)
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="#00c800" d="M0 0H9V9H0Z"/></svg>'
ANIMALS = ("Otter", "Heron", "Stoat", "Adder", "Wren")
RULES = ("Swim twice.", "Take a fish.", "Steal an egg.", "Bite a foe.", "Sing all day.")


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def picture(path, color=GREEN):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (1000, 1000), color).save(path)


def sheet(**columns):
    """Make a sheet of five animals with these further columns, whose values have spaces or bars between them."""
    table = {"Title": ANIMALS, "Rules": RULES}
    for header, values in columns.items():
        table[header] = values.split("|") if "|" in values else values.split()
    return "\n".join(",".join(row) for row in [table, *zip(*table.values(), strict=True)])


def imported(text, **options):
    Path("a.csv").write_text(text, encoding="utf-8")
    import_game(Path("a.csv"), Path("mine"), **options)
    return yaml.safe_load(Path("mine/cards.yaml").read_text(encoding="utf-8"))


def built(game="mine", strict=True):
    result = printkit.build(game, strict=strict, target="single", backs=False)
    assert result.ok, result.problems
    return result.files[0].path


def fronts(game="mine", strict=True):
    return [page.casefold() for page in flowed_texts(built(game, strict))]


def colors_on(pdf, page=0):
    return {color for _, color in render_page(pdf, page).getcolors(1 << 24)}


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Action,Category,Times Used\nSprint,Move,3\nCrawl,Move,1\nPick,Lock,2", "Action"),
        ("Side,UnitType,Combat,Pace\nNorth,Foot,2,4\nNorth,Foot,2,4\nSouth,Horse,3,7", "UnitType"),
        ("Izena,Zer egiten du\nOtso,Hartu karta bat orain.\nHartz,Bota karta bat orain.", "Izena"),
        ("Name,Label,Cost\nfire_bolt,Fire Bolt,1\nice_wall,Ice Wall,2\nbig_rock,Big Rock,3", "Label"),
        ("Name,Title,Cost\nSlot,Ambush,1\nSlot,Retreat,2\nSlot,Parley,3", "Title"),
    ],
)
def test_the_title_is_the_column_whose_values_are_titles(text, title):
    keys = imported(text)
    assert (keys["rename"][title], "decide" in keys) == ("name", False)
    assert len(fronts()) == text.count("\n")


def test_cards_with_no_title_get_a_template_that_needs_none():
    keys = imported("Suit,Rank\nHearts,2\nHearts,3\nClubs,2\nClubs,3")
    assert (keys["template"], "decide" in keys) == ("dossier", False)
    assert fronts()[0] == "hearts 2 rank"


def test_a_header_that_its_values_contradict_keeps_its_label():
    imported("Name,Type,Action,Mind\nMonk,3,2,5\nBard,4,1,6")
    assert all(words in fronts()[0] for words in ("type", "action", "mind"))


def test_several_columns_of_prose_keep_their_labels():
    imported("Card,Upright,Reversed\nSun,All goes well for you today.,Clouds gather over all your plans.")
    assert all(words in fronts()[0] for words in ("upright all goes", "reversed clouds"))


def test_a_back_in_another_language_is_on_the_back():
    imported("Titel,Text,Rückseite\nOtter,Schwimm.,Tiere")
    front, back = flowed_texts(printkit.build("mine", strict=True, target="single").files[0].path)
    assert ("Tiere" in front, back) == (False, "Tiere")


@pytest.mark.parametrize(
    ("header", "values"),
    [
        ("Ref", "c001 c002 c003 c004 c005"),
        ("Stamp", " ".join(f"9f86d081884c7d6{number}" for number in range(5))),
        ("Short", "otter heron stoat adder wren"),
        ("Handle", "sea-otter grey-heron red-stoat old-adder wee-wren"),
        ("Font size", "9 9 10 8 9"),
        ("Art offset", "0 -4 2 0 0"),
        ("Text colour", "#fff #000 #fff #fff #000"),
        ("Est. value", "1.5 2.5 3 1 2"),
        ("Share", "0.333333 0.142857 0.5 0.111111 0.25"),
        ("Deck", "base_set base_set promo base_set promo"),
        ("Language", "nl nl nl nl nl"),
        ("Worth", "#REF! #REF! #REF! #DIV/0! 2"),
        ("Spare", "- - - - -"),
    ],
)
def test_a_column_that_is_not_for_the_card_is_left_out_with_a_reason(header, values):
    keys = imported(sheet(**{header: values}))
    assert keys["leave_out"] == [keys["rename"].get(header, header)]
    assert header.casefold() not in fronts()[0]


@pytest.mark.parametrize(
    ("header", "values"),
    [
        ("X", "1 2 3 1 2"),
        ("Size", "1 2 3 1 2"),
        ("Alignment", "good evil good evil good"),
        ("Damage", "d4 d6 d8 d10 d12"),
        ("Team", "Red Blue Red Blue Red"),
        ("Resource", "wood stone wheat sheep brick"),
        ("Total", "3 4 5 6 7"),
        ("Number", "11 12 13 14 17"),
    ],
)
def test_a_column_of_the_game_prints_and_raises_no_question(header, values):
    imported(sheet(**{header: values}))
    assert all(words.casefold() in fronts()[0] for words in (header, values.split()[0]))


def test_a_german_art_is_a_kind_and_no_picture():
    assert imported(sheet(Art="Tier Tier Vogel Tier Vogel"))["rename"]["Art"] == "type"


def test_a_total_of_two_other_columns_is_left_out():
    assert imported(sheet(Qty="2 1 3 1 1", VP="2 5 1 4 3", Total="4 5 3 4 3"))["leave_out"] == ["Total"]


def test_colours_are_known_by_their_codes():
    imported(sheet(Tono="#00c800 #00c800 #123456 #123456 #123456", Might="1 2 3 4 4"))
    assert GREEN in colors_on(built())


def test_dashes_and_empty_check_boxes_print_nothing():
    imported(sheet(Tribe="Fish - - Snake -", Rare="TRUE FALSE FALSE TRUE FALSE", Might="1 2 3 4 4"))
    pages = fronts()
    assert [("tribe" in page, "rare" in page) for page in pages[:2]] == [(True, True), (False, False)]


@pytest.mark.parametrize(
    ("header", "values", "count", "asks"),
    [
        ("Duplicates", "2 1 1 3 1", 8, False),
        ("Num", "2 1 1 3 1", 8, True),
        ("Amount", "50 20 50 100 20", 5, True),
        ("Count", "1500 2000 900 400 800", 5, True),
        ("Quantity", "20||||", 5, True),
        ("Qty", "2 TBD 1 3 1", 8, True),
    ],
)
def test_copies_are_sure_only_if_header_and_values_agree(header, values, count, asks):
    keys = imported(sheet(**{header: values}))
    assert (len(fronts(strict=False)), list(keys.get("decide", ()))) == (count, [header] * asks)
    assert len(printkit.check("mine").problems) == asks


@pytest.mark.parametrize(("values", "count"), [("2 1 1 3 1", 5), ("5 6 5 7 9", 32)])
def test_the_other_answer_about_copies_settles_it(values, count):
    imported(sheet(Amount=values), ask=lambda question: question.answers[1])
    assert len(fronts()) == count


def test_small_numbers_in_a_language_that_no_list_knows_are_asked_about():
    keys = imported("Izena,Zer,Kopurua\nOtso,Hartu bat.,2\nHartz,Bota bat.,2\nAzeri,Ikusi bat.,1")
    assert list(keys["decide"]) == ["Kopurua"]


def test_headings_over_groups_and_unwritten_cards_do_not_print():
    rows = ["Name,Text,Cost,Tier", "Birds,,,", "Wren,Sing.,1,A", ",,,B", ",,,", "Fish,,,", "Pike,Bite.,2,A"]
    imported("\n".join(rows))
    assert [page.count("wren") + 2 * page.count("pike") for page in fronts()] == [1, 2]


def test_a_card_that_has_only_its_title_prints():
    imported("Name,Text,Cost\nWren,Sing.,1\nPebble,,\nPike,Bite.,2")
    assert "pebble" in fronts()[1]


def test_repeated_headers_are_told_apart_by_the_row_above():
    imported(",Gives,,Needs,\nName,Wood,Ore,Wood,Ore\nMill,1,,2,3")
    assert all(words in fronts()[0] for words in ("gives wood", "needs wood", "needs ore"))


@pytest.mark.parametrize(
    ("header", "values"),
    [
        ("Illustration", "wolf-head anvil smoke-bomb anvil anvil"),
        ("Irudia", "Wolf-head Anvil Smoke-bomb Anvil Anvil"),
        ("Icon", "Wolf Head|anvil|smoke_bomb|lorc/anvil.svg|anvil"),
    ],
)
def test_icons_are_known_by_their_names(header, values):
    keys = imported(sheet(**{header: values}))
    assert not any("anvil" in page or "wolf" in page for page in fronts())
    assert (keys["rename"].get(header, "icon"), "leave_out" in keys, "blank" in keys) == ("icon", False, False)


def test_icons_that_do_not_exist_are_one_question():
    keys = imported(sheet(Icone="Wolf-head Anvil Smoke-bomb Moulin-a-vent Puits-sec"))
    assert "Moulin-a-vent, Puits-sec" in keys["decide"]["Icone"]
    assert [problem.severity for problem in printkit.check("mine").problems] == ["warning"]


def test_the_designers_own_icons_go_before_the_built_in_ones():
    Path("icons").mkdir()
    Path("icons/Anvil.svg").write_text(DRAWING)
    imported(sheet(Icon="anvil wolf-head smoke-bomb wolf-head smoke-bomb"))
    assert GREEN in colors_on(built())


@pytest.mark.parametrize(
    "typed", ["OTTER.PNG", "otter", "../art/otter.png", r"C:\Users\me\art\otter.png", "/art/otter"]
)
def test_a_picture_is_found_however_it_is_named(typed):
    picture("art/otter.png")
    imported(f"Title,Rules,Art\nSea beast,Swim.,{typed}")
    assert GREEN in colors_on(built())


def test_a_picture_outside_the_files_folder_is_never_copied():
    picture("secret.png")
    Path("data").mkdir()
    Path("data/a.csv").write_text("Title,Art,Badge\nOtter,../secret.png,link.png")
    Path("data/link.png").symlink_to("../secret.png")
    import_game(Path("data/a.csv"), Path("mine"))
    assert list(Path("mine").rglob("*.png")) == []


def test_a_few_missing_pictures_are_one_question_and_their_cards_print():
    picture("a.png")
    keys = imported(sheet(Art="a.png a.png lost.png TBD a.png"))
    assert "lost.png, TBD" in keys["decide"]["Art"]
    assert len(fronts(strict=False)) == 5


@pytest.mark.parametrize("way", ["import", "bare", "by hand"])
def test_several_columns_of_pictures_print_as_pictures(way):
    picture("art.png")
    picture("dot.png", RED)
    text = "name,text,badge1,image\nOtter,Swim.,dot.png,art.png"
    game = {"import": "mine", "bare": "a.csv", "by hand": "d.yaml"}[way]
    if way == "import":
        imported(text)
    Path("a.csv").write_text(text)
    Path("d.yaml").write_text("template: event\ncards: [{name: Otter, badge1: dot.png, image: art.png}]")
    pdf = built(game)
    assert {GREEN, RED} <= colors_on(pdf)
    assert "png" not in flowed_texts(pdf)[0]


def test_pictures_that_are_called_after_the_cards_print():
    for name in ("otter", "HERON", "stoat"):
        picture(f"art/{name}.png")
    imported(sheet())
    assert [GREEN in colors_on(built(), page) for page in (0, 4)] == [True, False]


def test_one_picture_that_happens_to_have_a_cards_name_is_not_used():
    picture("otter.png")
    assert "images_from" not in imported(sheet())


@pytest.mark.parametrize("folder", ["nowhere", "..", "/"])
def test_images_come_only_from_a_folder_of_the_game(folder):
    Path("d.yaml").write_text(f"images_from: {folder}\ncards: [Otter]")
    assert ["has no folder" in problem.message for problem in printkit.check("d.yaml").problems] == [True]


def test_comments_that_are_the_only_sentences_are_asked_about():
    text = sheet(Cost="1 2 3 4 4").replace("Rules", "Comments")
    imported(text, ask=lambda question: question.answers[1])
    assert "swim twice." in fronts()[0]


def test_ids_that_are_also_the_pictures_names_do_not_print():
    for number in range(5):
        picture(f"c00{number}.png")
    ids = "c000 c001 c002 c003 c004"
    keys = imported(sheet(Serial=ids, Picture=ids.replace(" ", ".png ") + ".png"))
    assert (keys["rename"]["Picture"], keys["leave_out"]) == ("image", ["Serial"])


def test_a_figure_that_every_card_shares_prints_in_a_wide_sheet():
    rows = [["Name", *(f"Gift {letter}" for letter in "ABCDEFGHIJKL"), "Printing"]]
    rows += [[f"Hero {number}", *["7"] * 12, "First"] for number in range(12)]
    assert imported("\n".join(map(",".join, rows)))["leave_out"] == ["Printing"]


def test_a_frame_is_not_taken_for_the_picture():
    picture("base.png", RED)
    picture("otter.png")
    imported("Base Image,Item Image,Name,Text\nbase.png,otter.png,Otter,Swim.")
    assert colors_on(built()) & {GREEN, RED} == {GREEN}


@pytest.mark.parametrize("typed", ["otter", "otter.png"])
def test_a_bare_sheet_finds_a_picture_in_a_folder_below(typed):
    picture("art/otter.png")
    Path("a.csv").write_text(f"name,Illustration\nOtter,{typed}")
    assert GREEN in colors_on(built("a.csv"))


def test_kinds_that_each_have_a_picture_still_print_as_words():
    picture("icons/feuer.png")
    Path("a.csv").write_text("name,Art\nDrache,Feuer\nOfen,Feuer")
    printkit.build("a.csv", out="words")
    assert "Feuer" in flowed_texts(next(Path("words").rglob("*.pdf")))[0]


def test_a_name_that_may_mean_two_pictures_is_an_error():
    picture("red/otter.png", RED)
    picture("green/otter.png")
    Path("d.yaml").write_text("cards: [{name: A, image: otter.png}, {name: B, image: blue/otter.png}]")
    assert ["there is no file" in problem.message for problem in printkit.check("d.yaml").problems] == [True, True]


def test_a_bare_sheet_prints_its_icons_but_not_words_that_happen_to_be_icons():
    Path("a.csv").write_text("name,illustration\nScout,wolf-head\nSmith,anvil")
    Path("b.csv").write_text("name,Art\nEiner,Ring")
    assert (fronts("a.csv"), fronts("b.csv")) == (["scout", "smith"], ["einer art ring"])


def crowded_sheet():
    rows = [["Name", "Text", *(f"Step {step}" for step in range(36))]]
    rows += [[name, "Roll.", *["run hide lock"] * 36] for name in ANIMALS]
    return "\n".join(map(",".join, rows))


def test_too_many_columns_are_one_question_on_import():
    imported(crowded_sheet())
    assert ["36 columns" in problem.message for problem in printkit.check("mine").problems] == [True]
    assert "step 35" in " ".join(fronts(strict=False))


def test_too_many_columns_are_one_error_in_a_bare_build():
    Path("a.csv").write_text(crowded_sheet())
    (problem,) = printkit.check("a.csv").problems
    assert ('36 columns from "Step 0" to "Step 35"' in problem.message, problem.line) == (True, 1)


def test_a_long_text_is_still_blamed_for_itself():
    Path("a.csv").write_text("Name,Text,Might\nSaga," + "Roll again. " * 200 + ",3")
    assert ["does not fit" in problem.message for problem in printkit.check("a.csv").problems] == [True]


def test_blank_names_a_field_that_exists():
    Path("d.yaml").write_text("blank: {tribes: '-'}\ncards: [{name: A, tribe: '-'}]")
    assert [problem.hint for problem in printkit.check("d.yaml").problems] == ['did you mean "tribe"?']
