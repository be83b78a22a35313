"""What a user does on the editor's page, and what they then find in their files."""

import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Locator, Page, expect

from tests.support.pdf import flowed_texts

CARD = (63.5, 88.9)  # millimetres


def tile(page: Page, name: str) -> Locator:
    return page.locator(".tile").filter(has=page.get_by_text(name, exact=True))


def front(page: Page, name: str) -> Locator:
    return tile(page, name).locator(".front img")


def words_of(pdf: Path | bytes) -> str:
    return " ".join(flowed_texts(pdf))


def until(is_done: Callable[[], object], found: Callable[[], object] = str) -> None:
    deadline = time.monotonic() + 15
    while not is_done():
        assert time.monotonic() < deadline, found()
        time.sleep(0.02)


class User:
    def __init__(self, page: Page, game: Path) -> None:
        self.page, self.game = page, game
        self.press, self.type = page.keyboard.press, page.keyboard.type

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label: str) -> Locator:
        within = self.page.locator("dialog[open], body:not(:has(dialog[open])) #panel")
        return within.get_by_label(label, exact=True).filter(visible=True)

    def view(self, name: str) -> None:
        self.page.get_by_role("tab", name=name).click()

    def go_to(self, component: str) -> None:
        self.page.click(f"aside a[data-part='{component}']")
        expect(self.page.locator(f"aside a[data-part='{component}']")).to_have_attribute("aria-current", "true")

    def choose(self, card: str) -> None:
        tile(self.page, card).locator(".caption").click()
        expect(self.page.locator("#panel h2:visible")).to_have_text(card)

    def point(self, face: Locator, across: float, down: float) -> tuple[float, float]:
        """In the window, for millimetres on a poker card."""
        box = face.bounding_box()
        return box["x"] + box["width"] * across / CARD[0], box["y"] + box["height"] * down / CARD[1]

    def upload(self, button: Locator, file: Path) -> None:
        with self.page.expect_file_chooser() as chooser:
            button.click()
        chooser.value.set_files(file)

    def download(self, name: str) -> Path:
        expect(self.page.locator(".sheets")).to_have_attribute("aria-busy", "false")
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name=f"Save {name}").click()
        return download.value.path()

    def read(self, name: str) -> str:
        return (self.game / name).read_bytes().decode() if (self.game / name).exists() else ""

    def finds(self, name: str, words: str) -> None:
        until(lambda: words in self.read(name), lambda: self.read(name))

    def finds_only(self, name: str, text: str) -> None:
        until(lambda: self.read(name) == text, lambda: self.read(name))
