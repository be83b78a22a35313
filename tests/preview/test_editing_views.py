"""The editor's Look, Text and Print views, and starting a game, in Chromium."""

import zipfile

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

import printkit
from printkit.base.folders import BUILT_IN_GAMES, BUILT_IN_TEMPLATES
from printkit.cli.main import main
from tests.preview.running import previewing
from tests.preview.sample import BEASTS
from tests.preview.using import User, front, tile, words_of
from tests.support.games import write_files


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def test_a_box_is_moved_sized_and_styled_and_the_theme_is_set(user):
    page, before = user.page, user.read("templates/beast.yaml")
    user.view("Look")
    user.field("Accent").fill("#804000")
    user.field("Text").select_option("Fira Sans")
    user.finds("game.yaml", 'theme:\n  colors: {accent: "#804000"}\n  fonts: {body: Fira Sans}\n')
    face = page.locator(".stage .face.front")
    drag(page, user.point(face, 10, 47), user.point(face, 10, 50))
    user.finds("templates/beast.yaml", "offset: 0mm 48mm")
    expect(page.locator("#panel .remark:visible")).to_have_text("templates/beast.yaml, line 6")
    expect(user.field("Offset")).to_have_value("0mm 48mm")
    user.press("Shift+ArrowDown")
    expect(user.field("Height")).to_have_value("20.5mm")
    drag(page, user.point(face, 31.75, 68.5), user.point(face, 31.75, 66))
    expect(user.field("Height")).to_have_value("18mm")
    user.field("Italic").check()
    changed = before.replace("45mm, width: 50mm, height: 20mm}", "48mm, width: 50mm, height: 18mm, italic: yes}")
    user.finds_only("templates/beast.yaml", changed)


def test_a_boxs_form_has_the_keys_that_the_server_lists_though_the_page_knows_none(user):
    def with_a_new_key(route):
        vocabulary = route.fetch().json()
        field = {"key": "case", "label": "a new key", "type": "choice", "choices": ["upper"]}
        vocabulary["boxKeys"]["text"] = [key for key in vocabulary["boxKeys"]["text"] if key["field"]["key"] != "case"]
        vocabulary["boxKeys"]["text"].append({"field": field, "isCommon": False, "onlyIn": None, "namesFrom": None})
        route.fulfill(json=vocabulary)

    user.page.route("**/vocabulary", with_a_new_key)
    user.page.reload()
    user.choose("Wolf")
    user.view("Look")
    face = user.page.locator(".stage .face.front")
    expect(user.page.locator("option", has_text="Text (text)")).to_have_count(1)
    user.page.mouse.click(*user.point(face, 10, 47))
    user.page.get_by_text("More", exact=True).click()
    user.field("A new key").select_option("upper")
    user.finds("templates/beast.yaml", "case: upper")


def test_the_gallery_shows_the_users_card_and_a_built_in_template_is_copied_to_be_changed(user):
    page, built_in = user.page, (BUILT_IN_TEMPLATES / "default.yaml").read_bytes()
    user.view("Look")
    user.button("Choose a template…").click()
    own = page.locator("dialog .sample[aria-pressed=true]")
    expect(own).to_have_accessible_name("beast")
    user.button("default").click()
    user.finds("beasts.yaml", "template: default\n")
    expect(page.locator(".look-view .facts")).to_have_text("default · Wolf")
    user.field("Change").select_option(page.locator("option", has_text="Text (text)").first.get_attribute("value"))
    expect(page.locator("#panel .remark:visible")).to_contain_text("Your first change copies it")
    user.field("Colour").fill("navy")
    user.finds("templates/my-default.yaml", "color: navy")
    user.finds_only("beasts.yaml", BEASTS.replace("template: beast", "template: my-default"))
    assert (BUILT_IN_TEMPLATES / "default.yaml").read_bytes() == built_in


def test_text_is_edited_with_completion_and_problems_in_place_beside_the_pages(user, editor):
    page = user.page
    user.view("Text")
    expect(page.locator(".cm-content")).to_have_accessible_name("beasts.yaml")
    page.locator(".cm-content").click()
    user.press("Control+End")
    user.type("sha")
    expect(page.locator(".cm-tooltip-autocomplete [aria-selected]")).to_have_text("shape")
    page.locator(".cm-tooltip-autocomplete [aria-selected]").click()
    user.type("blob")
    expect(page.locator(".cm-lintRange-error")).to_have_text("blob")
    assert user.read("beasts.yaml") == f"{BEASTS}shape: blob"
    editor.edit("game/beasts.yaml", "shape: blob", "# from elsewhere")
    expect(page.locator(".cm-line").last).to_have_text("# from elsewhere")
    page.get_by_label("File", exact=True).select_option("rules.md")
    expect(page.locator(".cm-content")).to_have_accessible_name("rules.md")
    expect(front(page, "Page 1")).to_be_in_viewport()
    tile(page, "Page 2").scroll_into_view_if_needed()
    before = front(page, "Page 2").get_attribute("src")
    page.locator(".cm-content").click()
    user.press("Control+End")
    user.type("Twice.")
    user.finds("rules.md", "widdershins.\nTwice.")
    expect(front(page, "Page 2")).not_to_have_attribute("src", before)


def test_printing_shows_the_sheets_and_gives_the_files_reprints_and_editions(user, tmp_path):
    page = user.page
    user.view("Print")
    expect(page.get_by_label("Also put decks of one size together")).to_be_visible()
    expect(page.get_by_label("Round corners")).to_be_hidden()
    user.field("Component").select_option("Wares")
    user.field("Paper").select_option("a4")
    expect(page.locator(".sheets h2")).to_have_text(["wares.pdf", "CREDITS.txt", "manifest.json"])
    saved = user.download("wares.pdf")
    assert printkit.build(user.game, "wares", out=tmp_path, paper="a4").ok
    assert saved.read_bytes() == (tmp_path / "game" / "home" / "wares.pdf").read_bytes()
    expect(page.locator(".pages img").first).not_to_have_js_property("naturalHeight", 0)
    expect(page.locator(".saved-files")).to_contain_text("cards of wares")
    for earlier in page.locator(".saved-files input").all()[:-1]:  # other tests save files from the same editor
        earlier.uncheck()
    user.button("Mark as printed").dblclick()
    user.finds("printed.json", "Lamp")
    assert "beasts" not in user.read("printed.json")
    expect(page.locator("#panel [role=status]:visible")).to_contain_text("Marked as printed")
    user.button("Undo").click()
    user.finds_only("printed.json", "")
    expect(page.locator(".saved-files")).to_contain_text("wares.pdf")
    user.button("Redo").click()
    user.finds("printed.json", "Lamp")
    (user.game / "wares.csv").write_text(user.read("wares.csv").replace("Bright", "Dim"))
    user.field("Cards").select_option("changed")
    expect(page.locator(".sheets h2").first).to_contain_text("wares-")
    with zipfile.ZipFile(user.download("game-home.zip")) as archive:
        (words,) = (words_of(archive.read(name)) for name in archive.namelist() if name.endswith(".pdf"))
    assert ("Dim." in words, "Long." in words) == (True, False)

    assert CliRunner().invoke(main, ["translate", str(user.game), "de"]).exit_code == 0
    german = user.read("translations/de.po").replace('"Rope"\nmsgstr ""', '"Rope"\nmsgstr "Seil"')
    (user.game / "translations" / "de.po").write_text(german, "utf-8")
    user.field("Cards").select_option("all")
    user.field("Edition").select_option("German")
    assert "seil" in words_of(user.download("wares.pdf")).lower()


def test_every_view_fits_800_pixels_and_is_reached_by_keyboard(user):
    page = user.page
    page.set_viewport_size({"width": 800, "height": 600})
    page.get_by_role("tab", name="Cards").focus()
    shown = {"Table": ".tabulator-row", "Deck": ".field-list", "Look": ".stage img", "Text": ".cm-line"}
    for name, part in (shown | {"Print": ".pages img", "Cards": "[data-field=kind]"}).items():
        user.press("ArrowRight")
        expect(page.get_by_role("tab", name=name)).to_have_attribute("aria-selected", "true")
        expect(page.locator(part).first).to_be_visible()
        beyond = """all => all.filter(one => one.checkVisibility() && !one.closest('.grid'))
            .filter(one => one.getBoundingClientRect().right > 800).map(one => one.outerHTML)"""
        assert page.locator("button, input, select, textarea, .button").evaluate_all(beyond) == []
    user.press("Tab")
    user.press("/")
    user.type("hound\n\n")
    expect(user.field("Name")).to_be_focused()
    user.press("End")
    user.type("s")
    user.finds("beasts.yaml", "name: Hounds,")
    user.press("Escape")
    expect(tile(page, "Hounds")).to_be_focused()


def test_the_files_from_before_a_change_are_not_offered_while_it_is_saved(user):
    page = user.page
    user.view("Print")
    user.field("Component").select_option("Beasts")
    user.download("beasts.pdf")
    user.view("Cards")
    page.route("**/edit", lambda _: None)
    user.field("Text").fill("Sleeps.")
    user.view("Print")
    expect(page.locator(".print-view .bar")).to_have_text("Making the files…")
    page.unroute_all()
    assert "Sleeps." in words_of(user.download("beasts.pdf"))


def test_a_game_is_made_from_nothing_and_printed(window, tmp_path):
    with previewing(tmp_path, "--no-open", verb="edit") as editor:
        window.goto(editor.address)
        user = User(window, tmp_path / "sea-tales")
        window.get_by_label("Its name").fill("Sea Tales")
        user.button("Start from spell").click()
        user.field("Name").fill("Selkie")
        expect(tile(window, "Selkie")).to_be_visible()
        user.view("Print")
        saved = user.download("cards.pdf")
    assert "selkie" in words_of(saved).lower()
    assert (
        "title: Sea Tales" in user.read("game.yaml").replace('"', ""),
        "template: spell" in user.read("cards.yaml"),
    ) == (True, True)


@pytest.mark.parametrize("source", ["spreadsheet", "kit"])
def test_a_spreadsheet_or_a_built_in_kit_is_copied_to_start_a_game(window, tmp_path, source):
    def kit_files():
        return {path: path.read_bytes() for path in (BUILT_IN_GAMES / "curse-dice").rglob("*.*")}

    before, sheet = kit_files(), tmp_path / "My Cards.csv"
    with previewing(tmp_path, *["curse-dice"] * (source == "kit"), "--no-open", verb="edit") as editor:
        window.goto(editor.address)
        user = User(window, tmp_path / "mine")
        window.get_by_label("Its name").fill("Mine")
        if source == "kit":
            user.button("Start from curse-dice").click()
        else:
            sheet.write_text("")
            user.upload(user.button("Choose a spreadsheet…"), sheet)
            expect(window.locator("#start .refusal")).to_contain_text("My Cards.csv")
            sheet.write_text("Title,Description\nImp,Bites hard at night.\n")
            user.upload(user.button("Choose a spreadsheet…"), sheet)
        user.field("Name").fill("Selkie")
        expect(tile(window, "Selkie")).to_be_visible()
    assert any("Selkie" in path.read_text("utf-8") for path in user.game.glob("*.*") if path.is_file())
    assert kit_files() == before


def test_an_edition_says_that_the_original_is_what_changes(window, tmp_path):
    files = {"cards.yaml": "cards: [Rope]", "translations/de.po": 'msgid "Rope"\nmsgstr "Seil"\n'}
    write_files(tmp_path / "game", files)
    with previewing(tmp_path, "game", "--no-open", "--lang", "de", verb="edit") as editor:
        window.goto(editor.address)
        expect(window.locator("#panel .notices:visible")).to_contain_text("changing the original")
