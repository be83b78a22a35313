"""Times an edit: from a save, or from a key in the editor, to the browser's first frame with the new picture.

    python bench/preview.py [--cards 500 5000] [--edits 9]

It needs Chromium. It fails if a changed word takes over 0.2 s to show at 500 cards, or 0.5 s at 5,000.
In an edition, the goal is only for 500 cards.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import polib
from deck import deal, write_deck
from playwright.sync_api import Locator, Page, expect, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tests.preview.running import Preview, chromium, previewing

GOALS = {500: 0.2, 5000: 0.5}  # seconds, by the number of cards
EDITION = "de"
PAUSE_MS = 1500  # between edits
PATIENCE_MS = 120_000
WATCH_PICTURE = """paper => {
    window.shownAt = new Promise(resolve => {
        const afterPaint = () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        new MutationObserver(afterPaint).observe(paper, {childList: true});
    });
    addEventListener("input", () => { window.typedAt = Date.now(); }, {once: true});
}"""

Card = dict[str, object]
Edit = Callable[[Page, Preview, Card], float]  # gives the time at which it was made


def saving(ending: str) -> Edit:
    def save(_page: Page, preview: Preview, card: Card) -> float:
        path = preview.folder / "deck.yaml"
        text = path.read_text("utf-8").replace(f"name: {card['name']}\n", f"name: Big {card['name']}\n{ending}")
        saved_at = time.time()
        path.write_text(text, "utf-8")
        return saved_at

    return save


def retranslate(_page: Page, preview: Preview, card: Card) -> float:
    path = preview.folder / "translations" / f"{EDITION}.po"
    text = path.read_text("utf-8").replace(f'msgstr "{card["name"]}"\n', f'msgstr "Big {card["name"]}"\n')
    saved_at = time.time()
    path.write_text(text, "utf-8")
    return saved_at


def add_edition(folder: Path) -> None:
    """Give the deck an edition in which each text's translation is that text."""
    subprocess.run([sys.executable, "-m", "printkit", "translate", "deck.yaml", EDITION], cwd=folder, check=True)
    po = polib.pofile(folder / "translations" / f"{EDITION}.po")
    for entry in po:
        entry.msgstr = entry.msgid
    po.save()


def type_a_letter(page: Page, _preview: Preview, _card: Card) -> float:
    page.keyboard.press("x")
    return float(page.evaluate("window.typedAt")) / 1000


class Case(NamedTuple):
    verb: str
    what: str
    edit: Edit
    goals: dict[int, float]
    is_edition: bool = False


CASES = [
    Case("preview", "a word is changed", saving(""), GOALS),
    Case("preview", "a line is added", saving("  copies: 2\n"), {}),
    Case("edit", "a letter is typed", type_a_letter, GOALS),
    Case("preview", "a word of an edition's source is changed", saving(""), {500: GOALS[500]}, is_edition=True),
    Case("preview", "a word of a translation is changed", retranslate, {500: GOALS[500]}, is_edition=True),
]


def time_edit(page: Page, preview: Preview, tile: Locator, card: Card, edit: Edit) -> float:
    tile.scroll_into_view_if_needed()
    if edit is type_a_letter:
        tile.locator(".caption").click()
        expect(page.locator("#panel h2").first).to_have_text(str(card["name"]), timeout=PATIENCE_MS)
        page.locator("#panel textarea[aria-label=Text]").focus()
    before = tile.locator(".front img").get_attribute("src")
    page.wait_for_timeout(PAUSE_MS)
    tile.locator(".front .paper").evaluate(WATCH_PICTURE)
    made_at = edit(page, preview, card)
    shown_at = page.evaluate("window.shownAt") / 1000
    if tile.locator(".front img").get_attribute("src") == before:
        sys.exit(f"{card['name']} did not change.")
    return float(shown_at - made_at)


def measure(page: Page, count: int, case: Case, edits: int) -> list[float]:
    with TemporaryDirectory() as scratch:
        cards = deal(count)
        folder = write_deck(cards, Path(scratch, "deck"))
        options = ["--no-open"]
        if case.is_edition:
            add_edition(folder)
            options += ["--lang", EDITION]
        with previewing(folder, "deck.yaml", *options, verb=case.verb) as preview:
            page.goto(preview.address)
            numbers = random.Random(2).sample(range(count), min(edits, count))
            seconds = [time_edit(page, preview, page.locator(".tile").nth(at), cards[at], case.edit) for at in numbers]
            # A card that is renamed in the source has yet to be translated, which is a warning.
            if page.inner_text("#status") != "No problems" and not case.is_edition:
                sys.exit(f"The deck has {page.inner_text('#status')}.")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cards", type=int, nargs="+", default=list(GOALS))
    parser.add_argument("--edits", type=int, default=9)
    options = parser.parse_args()
    if chromium() is None:
        sys.exit("Chromium is not installed.")
    is_slow = False
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page(viewport={"width": 1920, "height": 1080})
        page.set_default_timeout(PATIENCE_MS)
        for count in options.cards:
            for case in CASES:
                seconds = measure(page, count, case, options.edits)
                median = statistics.median(seconds)
                spread = f"median {median:.2f} s, from {min(seconds):.2f} to {max(seconds):.2f} s"
                line = f"{count:,} cards, {case.verb}, {case.what}: {spread}"
                if goal := case.goals.get(count):
                    line += f"; the goal is {goal} s"
                    is_slow |= median > goal
                print(line, flush=True)
    sys.exit(is_slow)


if __name__ == "__main__":
    main()
