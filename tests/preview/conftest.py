import itertools
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.preview.running import chromium, previewing
from tests.preview.sample import write_game

_TITLES = (f"Potions {number}" for number in itertools.count())


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("preview")
    write_game(folder / "game")
    with previewing(folder, "game", "--no-open") as preview:
        yield preview


@pytest.fixture
def preview(served):
    """With the game as it began, under a new title that tells when the preview has caught up."""
    title = next(_TITLES)
    for folder in ("game", "templates"):
        shutil.rmtree(served.folder / folder, ignore_errors=True)
    write_game(served.folder / "game", title)
    served.state_when(lambda state: state["title"] == title and not state["problems"])
    return served


@pytest.fixture(scope="package")
def browser_window():
    if chromium() is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not installed")
    expect.set_options(timeout=5_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        yield browser.new_page(viewport={"width": 1200, "height": 800})
        browser.close()


@pytest.fixture
def page(browser_window, preview):
    """Any test fails if the page's script does, or if the page asks for anything from elsewhere."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "request": lambda request: request.url.startswith(preview.address) or faults.append(request.url),
        "console": lambda message: "Content Security Policy" in message.text and faults.append(message.text),
    }
    for event, listener in listeners.items():
        browser_window.on(event, listener)
    browser_window.goto(preview.address)
    browser_window.wait_for_selector(".tile img")
    yield browser_window
    for event, listener in listeners.items():
        browser_window.remove_listener(event, listener)
    browser_window.goto("about:blank")
    assert faults == []
