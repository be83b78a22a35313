"""The page follows a card, and not a position. In Chromium."""

import json

from playwright.sync_api import expect

from tests.preview.running import previewing
from tests.preview.sample import TOO_LONG, write_game
from tests.preview.using import tile


def test_the_card_that_you_are_on_stays_in_view_and_keeps_the_focus(page, preview):
    card, press = tile(page, "Tonic 14"), page.keyboard.press

    def is_kept():
        expect(card).to_be_focused()
        expect(card).to_be_in_viewport(ratio=0.6)

    card.focus()
    for button in ("Zoom in", "Fronts", "Zoom out", "Both"):
        page.locator("#tools").get_by_role("button", name=button).click()
        is_kept()
    opener = page.locator("#part-potions").get_by_role("button", name="Statistics")
    opener.click()
    expect(page.locator("#part-potions .statistics")).to_be_in_viewport()
    opener.click()
    is_kept()
    press("Shift+Tab")
    expect(card).to_be_in_viewport(ratio=0.6)
    press("/")
    page.keyboard.type("tonic 14 fizzy\n")
    preview.edit("game/potions.yaml", "Tonic 14, cost: 1, text: Fizzy", "Tonic 14, cost: 1, text: Flat, copies: 2")
    expect(card.locator(".copies")).to_be_visible()
    is_kept()
    press("/")
    press("Escape")
    is_kept()
    preview.edit("game/game.yaml", "[potions, relics, coins, rules]", "[rules, coins, potions, relics]")
    expect(page.locator("#contents a").first).to_contain_text("Rules")
    is_kept()
    preview.edit("game/potions.yaml", "back: Potion", "size: pokr\nback: Potion")
    expect(page.locator("#problems")).to_be_visible()
    is_kept()
    page.reload()
    is_kept()


def test_a_close_up_stays_on_its_card_zooms_and_says_when_its_picture_is_old(page, preview):
    tile(page, "Smoke Bomb").click()
    preview.edit("game/potions.yaml", "cards:\n", "cards:\n  - {name: First}\n")
    expect(page.locator("#closeup .place")).to_have_text("game/potions.yaml:8")
    expect(page.get_by_role("dialog")).to_have_accessible_name("Smoke Bomb")
    fitted = page.locator("#closeup .front").bounding_box()["width"]
    page.keyboard.press("+")
    assert round(page.locator("#closeup .front").bounding_box()["width"] / fitted, 1) == 1.5
    expect(page.locator("#closeup .held")).to_be_hidden()
    preview.edit("game/potions.yaml", "    cost: 3", "   cost: 3")
    expect(page.locator("#closeup .held")).to_be_visible()
    page.keyboard.press("Escape")
    assert "    cost: 3" in page.locator("#problems .hint").first.inner_text()


def test_show_reveals_a_front_while_backs_are_chosen_and_goes_to_the_page_at_fault(page, preview):
    page.get_by_role("button", name="Backs").click()
    preview.edit("game/potions.yaml", "Regain three.", TOO_LONG)
    pages = f"  - {{heading: More, text: {TOO_LONG * 4}}}\n  - {{heading: Last, text: A <no-such-icon>.}}\n"
    preview.edit("game/rules.yaml", "widdershins.}\n", f"widdershins.}}\n{pages}")
    page.locator("#problems li", has_text="does not fit").get_by_role("button", name="Show").click()
    expect(tile(page, "Healing Draught").locator(".front .overflow").first).to_be_visible()
    page.locator("#problems li", has_text="no-such-icon").get_by_role("button", name="Show").click()
    expect(page.locator("#part-rules .tile").last).to_be_focused()
    assert page.locator("#part-rules .tile").count() > 1


def test_search_puts_a_name_first_and_reads_what_is_printed(page, preview):
    preview.edit("game/potions.yaml", "Regain three.", "Beats a Smoke Bomb at a cat’s pace <wolf-head>.")
    preview.edit("game/templates/relic.yaml", "  column:\n", "  column:\n    - {text: Heirloom}\n")
    searches = {"smoke bomb": ["Smoke Bomb", "Healing Draught"], "cat's": ["Healing Draught"], "heirloom": ["Orb"]}
    for query, found in (searches | {"wolf": []}).items():
        page.fill("#search", query)
        expect(page.locator(".tile:visible .name")).to_have_text(found)
    page.locator("#contents").get_by_text("Coins").click()
    expect(tile(page, "Gold")).to_be_focused()


def test_statistics_leave_out_a_card_with_no_copies_and_a_value_at_fault(preview):
    preview.edit("game/potions.yaml", "copies: 4", "copies: 0")
    preview.edit("game/potions.yaml", "cost: 3", "cost: x")
    preview.edit("game/potions.yaml", "cards:", "fields: {name: text, text: rich, cost: int}\ncards:")
    preview.state_when(lambda state: state["problems"])
    deck = json.loads(preview.ask("/statistics/potions").body)
    costs = next(field["tallies"] for field in deck["fields"] if field["field"] == "cost")
    assert (deck["distinct"], None in [tally["value"] for tally in costs]) == (21, False)


def test_a_sheet_fits_800_pixels_a_box_shows_its_cuts_and_pdfs_are_off_once_it_stops(window, tmp_path):
    write_game(tmp_path / "game")
    (tmp_path / "game" / "potions.yaml").write_text("tuck_box: yes\ncards: [{name: Tonic, copies: 40}]\n")
    window.set_viewport_size({"width": 800, "height": 600})
    with previewing(tmp_path, "game", "--no-open") as preview:
        window.goto(preview.address)
        expect(window.locator(".face .cuts")).to_be_visible()
        window.locator("#contents").get_by_text("Rules").click()
        expect(window.locator("#part-rules img")).to_be_in_viewport()
        box = window.locator("#part-rules img").bounding_box()
        assert box["x"] + box["width"] <= 800
    expect(window.locator("#status")).to_contain_text("has stopped")
    expect(window.locator("a.pdf[href]")).to_have_count(0)
