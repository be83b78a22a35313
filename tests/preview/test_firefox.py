"""The editor's main path, in Firefox."""

import os

import pytest

from tests.preview.firefox import firefox, firefox_tab
from tests.preview.running import previewing
from tests.preview.using import until, words_of

END, ENTER = "\ue010", "\ue007"
HOLD_COVERS = """
    const fetchNow = window.fetch.bind(window);
    const held = new Promise((resolve) => { window.sendCovers = resolve; });
    window.fetch = async (address, options) => {
        if (address.startsWith("cover/")) await held;
        return fetchNow(address, options);
    };
"""


@pytest.fixture(autouse=True)
def needs_firefox():
    if firefox() is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Firefox is not installed")


def test_a_click_counts_although_what_was_pressed_is_redrawn_before_it_ends(tmp_path):
    starter = "[aria-label='Start from starter']"
    with previewing(tmp_path, "--no-open", verb="edit") as editor, firefox_tab(tmp_path / "profile", tmp_path) as tab:
        tab.before_each_page(HOLD_COVERS)
        tab.go_to(editor.address)
        tab.press(f"{starter} .no-picture")
        tab.evaluate("sendCovers()")
        tab.find(f"{starter} img")
        tab.let_go()
        tab.find("#panel h2", "Brass Lantern")

        picture = ".tile[aria-label^='Sunken Crown'] .front img"
        old_picture = tab.find(picture)["value"]["attributes"]["src"]
        tab.press(picture)
        editor.edit("my-game/cards.yaml", "Sunken Crown", "Sunken Crowns")
        tab.find(f"{picture}:not([src='{old_picture}'])")
        tab.let_go()
        tab.find("#panel h2", "Sunken Crowns")

        tab.press(".tile .name", "Brass Lantern")
        editor.edit("my-game/cards.yaml", "Brass Lantern", "Brass Lanterns")
        tab.find(".tile .name", "Brass Lanterns")
        tab.let_go()
        tab.find("#panel h2", "Brass Lanterns")
    assert tab.faults == []


def test_a_game_is_started_changed_and_printed(tmp_path):
    deck, pdf = tmp_path / "tides" / "cards.yaml", tmp_path / "cards.pdf"
    with previewing(tmp_path, "--no-open", verb="edit") as editor, firefox_tab(tmp_path / "profile", tmp_path) as tab:
        tab.go_to(editor.address)
        tab.find("#start input")
        tab.type("Tides")
        tab.click("[aria-label='Start from starter']")
        tab.find("#panel h2", "Brass Lantern")
        before = deck.read_text("utf-8")
        tab.click(".tile .caption", "Sunken Crown")
        tab.find("#panel h2", "Sunken Crown")
        tab.click("#panel [aria-label=Name]")
        tab.type(f"{END}: Ours")
        tab.find(".tile:has(img) .name", "Sunken Crown: Ours")
        tab.click("[role=tab]", "Table")
        tab.click(".tabulator-cell", "Old Chart")
        tab.type(f"New Chart{ENTER}")
        until(lambda: "New Chart" in deck.read_text("utf-8"))
        for view, part in (("Look", ".stage img"), ("Text", ".cm-line"), ("Print", ".pages img")):
            tab.click("[role=tab]", view)
            tab.find(part)
        tab.evaluate("document.querySelector('[download=\"cards.pdf\"]').scrollIntoView()")
        tab.click("[download='cards.pdf']")
        until(lambda: pdf.exists() and pdf.read_bytes().rstrip().endswith(b"%%EOF"))
    after = before.replace("Sunken Crown", '"Sunken Crown: Ours"').replace("Old Chart", "New Chart")
    assert (deck.read_text("utf-8"), tab.faults) == (after, [])
    assert "sunken crown: ours" in words_of(pdf).lower()
