import itertools
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.preview.running import chromium, previewing
from tests.preview.sample import write_game, write_game_to_edit
from tests.preview.using import User

_OWN = ("http://127.0.0.1:", "data:")
_TITLES = (f"Potions {number}" for number in itertools.count())


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("preview")
    write_game(folder / "game")
    with previewing(folder, "game", "--no-open") as preview:
        yield preview


@pytest.fixture(scope="package")
def served_editor(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editor")
    write_game_to_edit(folder / "game")
    with previewing(folder, "game", "--no-open", verb="edit") as editor:
        yield editor


def _as_it_began(served, write):
    """The game has a new title, which tells when the server has caught up."""
    title = next(_TITLES)
    for folder in ("game", "templates"):
        shutil.rmtree(served.folder / folder, ignore_errors=True)
    write(served.folder / "game", title)
    served.state_when(lambda state: state["title"] == title and not state["problems"])
    return served


@pytest.fixture
def preview(served):
    return _as_it_began(served, write_game)


@pytest.fixture
def editor(served_editor):
    return _as_it_began(served_editor, write_game_to_edit)


@pytest.fixture(scope="package")
def browser_window():
    if chromium() is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not installed")
    expect.set_options(timeout=10_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        window = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
        window.set_default_timeout(10_000)
        window.on("dialog", lambda dialog: dialog.accept())  # which asks before unsaved words are left
        yield window
        browser.close()


@pytest.fixture
def window(browser_window):
    """Any test fails if the page's script does, or if the page asks for anything from elsewhere."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "request": lambda request: request.url.startswith(_OWN) or faults.append(request.url),
        "console": lambda message: "Content Security Policy" in message.text and faults.append(message.text),
    }
    for event, listener in listeners.items():
        browser_window.on(event, listener)
    browser_window.set_viewport_size({"width": 1200, "height": 800})
    yield browser_window
    for event, listener in listeners.items():
        browser_window.remove_listener(event, listener)
    browser_window.unroute_all()
    browser_window.goto("about:blank")
    assert faults == []


@pytest.fixture
def page(window, preview):
    window.goto(preview.address)
    window.wait_for_selector(".tile img")
    return window


@pytest.fixture
def user(window, editor):
    window.goto(editor.address)
    window.wait_for_selector("#panel .row")
    return User(window, editor.folder / "game")
