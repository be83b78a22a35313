"""The page, in Chromium."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.preview.sample import TOO_LONG
from tests.preview.using import front, tile


def test_it_shows_every_side_and_page_with_a_link_to_each_pdf(page):
    expect(page.locator("#status")).to_have_text("No problems")
    expect(page.locator(".tile")).to_have_count(22 + 1 + 1 + 1)
    expect(tile(page, "Healing Draught")).to_have_accessible_name("Healing Draught, ×4")
    expect(tile(page, "Healing Draught").locator("img:visible")).to_have_count(2)
    expect(front(page, "Page 1")).to_have_count(0)  # too far off to be worth drawing yet
    tile(page, "Page 1").scroll_into_view_if_needed()
    expect(front(page, "Page 1")).to_be_visible()
    links = page.locator("a[href$='.pdf']").evaluate_all("links => links.map(link => link.pathname)")
    assert links == [f"/pdf/{name}.pdf" for name in ("game-kit", "potions", "relics", "coins", "rules")]
    page.get_by_role("button", name="Backs").click()
    expect(tile(page, "Smoke Bomb").locator(".face:visible")).to_have_class("face back")
    expect(tile(page, "Orb").locator(".face:visible")).to_have_class("face front")


def test_a_save_changes_one_picture_and_keeps_scroll_and_focus(page, preview):
    tile(page, "Tonic 14").focus()
    edited, other = (front(page, name).get_attribute("src") for name in ("Tonic 14", "Tonic 13"))
    scroll = page.evaluate("window.isSamePage = true; document.querySelector('main').scrollTop")
    preview.edit("game/potions.yaml", "Tonic 14, cost: 1", "Tonic 14, cost: 7")
    expect(front(page, "Tonic 14")).not_to_have_attribute("src", edited)
    expect(front(page, "Tonic 13")).to_have_attribute("src", other)
    expect(tile(page, "Tonic 14")).to_be_focused()
    assert scroll > 500
    assert page.evaluate("window.isSamePage && document.querySelector('main').scrollTop") == scroll


def test_broken_yaml_is_located_and_the_picture_stays_until_it_is_mended(page, preview):
    good = front(page, "Smoke Bomb").get_attribute("src")
    preview.edit("game/potions.yaml", "Leave any", "Enemy: <b>leave</b> any")
    expect(page.locator("#problems .place").first).to_contain_text("game/potions.yaml:8:")
    expect(page.locator("#problems pre").first).to_contain_text("Enemy: <b>leave</b> any")
    expect(page.locator("#part-potions .held")).to_be_visible()
    expect(page.locator(".tile.error .name")).to_have_text(["Smoke Bomb"])
    expect(front(page, "Smoke Bomb")).to_have_attribute("src", good)
    expect(page.locator("a[href$='.pdf']")).to_have_count(0)
    preview.edit("game/potions.yaml", "Enemy: <b>leave</b>", "Flee")
    expect(front(page, "Smoke Bomb")).not_to_have_attribute("src", good)
    expect(page.locator("#problems")).to_be_hidden()
    expect(page.locator(".tile.error")).to_have_count(0)


def test_an_overflowing_card_is_drawn_and_marked(page, preview):
    good = front(page, "Smoke Bomb").get_attribute("src")
    preview.edit("game/potions.yaml", "Leave any mêlée.\n    cost: 3", f"{TOO_LONG}\n    cost: 3")
    preview.edit("game/potions.yaml", "copies: 4", "copeis: 4")
    expect(page.locator("#status")).to_have_text("1 error and 1 warning")
    expect(front(page, "Smoke Bomb")).not_to_have_attribute("src", good)
    expect(tile(page, "Smoke Bomb").locator(".overflow").first).to_be_visible()
    expect(page.locator(".tile:has(.overflow).error .name")).to_have_text(["Smoke Bomb"])
    expect(page.locator(".tile.warning .name")).to_have_text(["Healing Draught"])
    page.fill("#search", "tonic")
    page.locator("#problems li.error").get_by_role("button", name="Show").click()
    expect(tile(page, "Smoke Bomb")).to_be_focused()


def test_an_overflowing_back_is_marked_on_the_back(page, preview):
    preview.edit("game/potions.yaml", "cost: 3", f"cost: 3\n    back: {TOO_LONG}")
    expect(tile(page, "Smoke Bomb").locator(".back .overflow").first).to_be_visible()
    expect(page.locator(".front .overflow")).to_have_count(0)


def test_guides_lie_at_their_measures_and_bleed_shows_only_when_asked_for(page):
    page.fill("#search", "orb")
    page.click("#zoom")
    expect(front(page, "Orb")).to_be_visible()
    face = tile(page, "Orb").locator(".face")
    box = face.bounding_box()

    def is_blue_beyond_the_trim():
        spot = {"x": box["x"] + 100, "y": box["y"] + box["height"] + 6, "width": 1, "height": 1}
        return Image.open(BytesIO(page.screenshot(clip=spot))).convert("RGB").getpixel((0, 0)) == (0x20, 0x40, 0xC0)

    expect(face.locator("svg :visible")).to_have_count(0)
    assert not is_blue_beyond_the_trim()
    for key, guide, inches in (("t", "trim", 2.5), ("b", "bleed", 2.75), ("s", "safe", 2.25)):
        page.keyboard.press(key)
        expect(page.locator(f"[data-guide={guide}]")).to_have_attribute("aria-pressed", "true")
        drawn = face.locator(f".{guide}").evaluate("guide => guide.getBoundingClientRect().toJSON()")
        assert drawn["width"] == pytest.approx(inches * 96, abs=2)
        assert drawn["x"] + drawn["width"] / 2 == pytest.approx(box["x"] + box["width"] / 2, abs=1)
    assert is_blue_beyond_the_trim()


def test_search_reads_cards_and_sheets_whatever_the_case_and_accents(page):
    for query, found in (("MELEE leave", ["Smoke Bomb"]), ("widdershins", ["Page 1"]), ("dragon", [])):
        page.fill("#search", query)
        expect(page.locator(".tile:visible .name")).to_have_text(found)
    expect(page.locator("#nothing")).to_have_text("Nothing matches “dragon”.")


def test_statistics_count_copies_and_follow_saves(page, preview):
    page.locator("#part-potions").get_by_role("button", name="Statistics").click()
    costs = page.locator("#part-potions table", has_text="cost")
    expect(costs.locator("th")).to_have_text(["1", "2", "3"])
    expect(costs.locator("td")).to_have_text(["20", "4", "1"])
    preview.edit("game/potions.yaml", "copies: 4", "copies: 9")
    expect(costs.locator("td")).to_have_text(["20", "9", "1"])


def test_it_works_by_keyboard_alone(page):
    press = page.keyboard.press
    press("/")
    page.keyboard.type("tonic")
    press("Enter")
    for key, name in (("ArrowRight", "Tonic 2"), ("ArrowDown", "Tonic 4"), ("End", "Tonic 20"), ("Home", "Tonic 1")):
        press(key)
        expect(tile(page, name)).to_be_focused()
    press("Enter")
    press("ArrowRight")
    expect(page.get_by_role("dialog")).to_have_accessible_name("Tonic 2")
    expect(page.locator("dialog img")).to_have_count(2)
    press("Escape")
    expect(tile(page, "Tonic 2")).to_be_focused()
    press("Shift+Tab")
    expect(page.locator("#part-potions").get_by_role("link", name="PDF")).to_be_focused()
    for key in "0+++":
        press(key)
    expect(page.locator("#zoom")).to_have_text("200%")
    assert tile(page, "Tonic 1").locator(".front").bounding_box()["width"] == pytest.approx(2 * 2.5 * 96, abs=1)
    expect(front(page, "Tonic 1")).to_have_attribute("src", re.compile(r"/800\.png$"))
