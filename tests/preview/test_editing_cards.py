"""The editor's Cards, Table and Deck views, in Chromium."""

import re
from io import BytesIO

import openpyxl
from PIL import Image
from playwright.sync_api import expect

from tests.preview.sample import BEASTS, TOO_LONG
from tests.preview.using import front, tile, words_of


def cell(page, row, field):
    return page.locator(".tabulator-row").nth(row).locator(f"[tabulator-field=':{field}']")


def column(page, field):
    return page.locator(f".tabulator-row [tabulator-field=':{field}']")


def test_a_click_on_a_word_edits_it_and_undo_gives_the_same_bytes(user, editor):
    page, before = user.page, front(user.page, "Wolf").get_attribute("src")
    face = tile(page, "Wolf").locator(".face")
    for spot, label in (((30, 30), "Image"), ((9, 8), "Name"), ((10, 47), "Text")):
        page.mouse.click(*user.point(face, *spot))
        expect(user.field(label)).to_be_focused()
    user.press("Control+a")
    user.type("No: it's #1")
    user.finds_only("beasts.yaml", after := BEASTS.replace("Hunts at dusk.", "No: it''s #1"))
    expect(front(page, "Wolf")).not_to_have_attribute("src", before)
    expect(user.field("Text")).to_be_focused()
    assert "No: it's #1" in words_of(editor.ask(f"{editor.secret}/pdf/beasts.pdf").body).replace("’", "'")
    user.button("Undo").click()
    user.finds_only("beasts.yaml", BEASTS)
    expect(user.field("Text")).to_have_value("Hunts at dusk.")
    user.press("Control+y")
    user.finds_only("beasts.yaml", after)


def test_each_type_has_its_control(user, editor, tmp_path):
    page = user.page
    user.field("Kind").select_option("Tame")
    user.field("Cost").press("ArrowUp")
    user.field("Flies").check()
    user.field("Prey").select_option("Hound")
    for tag in ("Grey", "Old, tired"):
        user.button("Add to Tags").click()
        user.type(tag)
    user.field("Pick Tint").fill("#204060")
    user.button("Choose Icon").click()
    user.type("wolf-he")
    user.press("Enter")
    expect(user.field("Icon")).to_have_value("wolf-head")
    user.field("Text").press("Home")
    user.press("Control+Shift+ArrowRight")
    user.button("Bold").click()
    picture = Image.new("RGB", (1200, 1200), "green")
    picture.paste("blue", (0, 600, 1200, 1200))
    picture.save(tmp_path / "My Wolf.png")
    user.upload(user.button("Upload…"), tmp_path / "My Wolf.png")
    user.finds("beasts.yaml", "image: art/my-wolf.png")
    user.button("Crop…").click()
    expect(page.locator(".kept")).to_be_visible()
    user.field("Down").fill("100")
    user.button("Crop").click()
    wolf = (
        "    kind: Tame\n    cost: 4\n    prey: Hound\n    image: art/my-wolf-crop.png\n"
        "    text: '**Hunts** at dusk.'\n"
        '    flies: yes\n    tags: [Grey, "Old, tired"]\n    tint: "#204060"\n    icon: wolf-head\n\n'
    )
    user.finds("beasts.yaml", wolf)
    with Image.open(user.game / "art" / "my-wolf-crop.png") as cropped:
        assert cropped.getcolors() == [(1200 * 600, (0, 0, 255))]
    assert "Tame 4 Hound Grey" in words_of(editor.ask(f"{editor.secret}/pdf/beasts.pdf").body)


def test_cards_come_and_go_and_a_rename_carries_its_references(user):
    page, names = user.page, user.page.locator("#part-beasts .tile .name")
    user.choose("Hare")
    user.field("Name").fill("March Hare")
    user.finds("beasts.yaml", "prey: March Hare")
    user.button("Add card").click()
    expect(user.field("Name")).to_have_value("New card")
    expect(user.field("Name")).to_be_focused()
    user.type("Owl")
    user.button("Copy").click()
    expect(user.field("Name")).to_have_value("Owl copy")
    user.press("Escape")
    user.press("Alt+ArrowRight")
    expect(names).to_have_text(["Wolf", "March Hare", "Owl", "Hound", "Owl copy"])
    for left in (4, 3, 2):
        user.press("Delete")
        expect(names).to_have_count(left)
    expect(page.locator("#panel .notices:visible")).to_contain_text("This has 2 cards, and should have at least 3.")
    user.button("Change 3 to 2").click()
    expect(page.locator("#status")).not_to_contain_text("error")
    user.finds("beasts.yaml", "count: {min: 2}")


def test_problems_and_notices_stand_at_their_fields_and_text_stays_text(user):
    page = user.page
    user.choose("Hound")
    user.field("Text").focus()
    expect(page.locator("[data-field=text] .notice")).to_be_visible()
    expect(page.locator("[data-field=text] .notice")).to_contain_text("repeated from an anchor")
    user.field("Text").fill(TOO_LONG)
    expect(page.locator("[data-field=text] .problem.error")).to_be_visible()
    expect(user.field("Text")).to_have_attribute("aria-invalid", "true")
    markup = "<img src=x onerror=window.wasRun=1>"
    user.field("Name").fill(markup)
    expect(page.locator("#panel h2:visible")).to_have_text(markup)
    user.choose("Wolf")
    page.locator("#problems li", has_text='the text "It goes').get_by_role("button", name="Show").click()
    expect(user.field("Text")).to_be_focused()
    user.view("Table")
    expect(cell(page, 2, "name")).to_have_text(markup)
    assert page.evaluate("[window.wasRun, document.querySelector('img[src=x]')]") == [None, None]


def test_neither_another_programs_change_nor_what_is_being_typed_is_lost(user, editor):
    page, held = user.page, []
    page.route("**/edit", lambda route: held.append(route))
    with page.expect_request("**/edit"):
        user.field("Text").fill("Mine.")
    editor.edit("game/beasts.yaml", "Hunts at dusk.", "Theirs.")
    editor.edit("game/beasts.yaml", "cost: 3", "cost: 8")
    page.unroute_all()
    expect(page.locator("#alerts")).to_contain_text("was changed in another program or tab")
    expect(user.field("Cost")).to_have_value("8")
    expect(user.field("Text")).to_have_value("Mine.")
    assert "Theirs." in user.read("beasts.yaml")
    user.button("Keep mine").click()
    user.finds_only("beasts.yaml", BEASTS.replace("Hunts at dusk.", "Mine.").replace("cost: 3", "cost: 8"))

    (user.game / "beasts.yaml").chmod(0o444)
    user.field("Text").fill("Kept.")
    expect(page.locator("#alerts")).to_contain_text("beasts.yaml could not be saved: it is read-only")
    expect(page.locator("#saved")).to_have_text("Not saved")
    user.choose("Hare")
    user.choose("Wolf")
    expect(user.field("Text")).to_have_value("Kept.")
    (user.game / "beasts.yaml").chmod(0o644)
    user.button("Try again").click()
    user.finds("beasts.yaml", "'Kept.'")


def test_the_table_sorts_filters_fills_copies_and_pastes_into_a_csv_file(user):
    page = user.page
    user.go_to("wares")
    user.view("Table")
    page.locator(".tabulator-col[tabulator-field=':cost'] .tabulator-col-sorter").click()
    expect(column(page, "name")).to_have_text(["Rope", "Axe", "Lamp"])
    cell(page, 1, "text").click()
    user.type("Keen; cold\n")
    user.finds("wares.csv", 'Axe;5;"Keen; cold"\r\n')
    cell(page, 0, "cost").click()
    user.press("Shift+ArrowDown")
    user.button("Fill selection…").click()
    user.type("7\n")
    expect(column(page, "cost")).to_have_text(["7", "7", "10"])
    cell(page, 2, "name").click()
    user.press("Shift+ArrowRight")
    user.press("Control+c")
    assert page.evaluate("navigator.clipboard.readText()") == "Lamp\t10"
    page.evaluate("navigator.clipboard.writeText('Torch\\t1\\nTent\\t9\\n')")
    user.press("Control+v")
    sheet = 'name;cost;text\r\nRope;7;Long.\r\nTorch;1;Bright.\r\nAxe;7;"Keen; cold"\r\nTent;9;\r\n'
    user.finds_only("wares.csv", sheet)
    page.get_by_label("Filter the rows").fill("LONG")
    expect(column(page, "name")).to_have_text(["Rope"])
    cell(page, 0, "name").click()
    user.button("Delete rows").click()
    user.finds_only("wares.csv", sheet.replace("Rope;7;Long.\r\n", ""))


def test_a_workbook_is_read_only_until_it_becomes_yaml(user, editor):
    page, book, data = user.page, openpyxl.Workbook(), BytesIO()
    for row in (["Name", "Text"], ["Flint", "Sparks."]):
        book.active.append(row)
    book.save(data)
    (user.game / "wares.xlsx").write_bytes(data.getvalue())
    editor.edit("game/wares.yaml", "wares.csv", "wares.xlsx")
    user.choose("Flint")
    expect(page.locator("#panel .notices:visible")).to_contain_text("Read-only: wares.xlsx is a workbook")
    expect(user.field("Text")).to_be_disabled()
    user.button("Turn it into YAML").click()
    user.field("Text").fill("Glints.")
    user.finds_only("wares.yaml", "cards:\n  - Name: Flint\n    Text: Glints.\n")
    assert (user.game / "wares.xlsx").read_bytes() == data.getvalue()


def test_fields_and_decks_come_and_go(user):
    page, decks = user.page, user.page.locator("#contents a span:first-child")
    user.view("Deck")
    user.button("Change the field cost").click()
    user.field("Name").fill("price")
    user.button("Save").click()
    user.finds("templates/beast.yaml", "card.price")
    user.button("Add a field…").click()
    user.field("Name").fill("size")
    user.field("Type").select_option("Choice")
    user.field("Choices, one to a line").fill("Small\nLarge")
    user.button("Add").click()
    for name in ("Move size up", "Copy the field kind", "Delete the field size"):
        with page.expect_response("**/edit") as answer:
            user.button(name).click()
        assert answer.value.ok
    user.finds("beasts.yaml", "  text: rich\n  kind_2: {type: choice, of: [Wild, Tame]}\ncards:")
    user.button("Rename…").click()
    user.type("Wild Things\n")
    user.finds("wild-things.yaml", "to: wild-things")
    expect(page.locator("#panel h2:visible")).to_have_text("Wild Things")
    user.button("Add a deck…").click()
    user.type("Omens\n")
    expect(page.locator("#panel h2:visible")).to_have_text("Omens")
    user.button("Move the deck up").click()
    expect(decks).to_have_text(["Wild Things", "Wares", "Omens", "Rules"])
    user.button("Copy the deck").click()
    expect(page.locator("#panel h2:visible")).to_have_text("Omens copy")
    user.button("Delete the deck").click()
    user.finds("game.yaml", "components: [wild-things, wares, omens, rules]")
    assert sorted(path.stem for path in user.game.glob("*.yaml")) == ["game", "omens", "wares", "wild-things"]


def test_a_list_that_is_edited_in_the_table_keeps_its_other_items(user):
    deck = 'cards:\n  - name: Bolt\n    text: ["Hit, twice; or miss.", Rest.]\n    uses: [{a: 1, b: 2}, {a: 3, b: 4}]\n'
    (user.game / "wares.yaml").write_text(deck, "utf-8")
    user.choose("Bolt")
    user.view("Table")
    for field, old, new in (("text", "Rest.", "Rest.0"), ("uses", "b: 4", "b: 40")):
        cell(user.page, 0, field).dblclick()
        user.press("Control+End")
        user.type("0\n")
        user.finds_only("wares.yaml", deck := deck.replace(old, new))


def test_a_paste_keeps_its_own_quotation_marks_and_loses_no_column(user):
    page = user.page
    user.go_to("wares")
    user.view("Table")

    def paste(text):
        cell(page, 0, "text").click()
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        user.press("Control+v")

    paste('"Run!"\n"Two\nlines"')
    user.finds("wares.csv", '"""Run!"""')
    assert re.search(r';"Two\s+lines"', user.read("wares.csv"))
    expect(cell(page, 0, "text")).to_have_text('"Run!"')
    before = user.read("wares.csv")
    paste("a\t" * 30)
    expect(page.locator(".alert")).to_contain_text("past the last column")
    assert user.read("wares.csv") == before
