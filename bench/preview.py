"""Times the preview: from saving one edited card to the browser's first frame with the new picture.

    python bench/preview.py [--cards 500] [--edits 15]

It needs Chromium, and fails if the median is over half a second.
"""

import argparse
import random
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from deck import deal, write_deck
from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tests.preview.running import Preview, chromium, previewing

GOAL = 0.5  # seconds
PAUSE_MS = 1500  # between saves
WATCH_PICTURE = """paper => {
    window.shownAt = new Promise(resolve => {
        const afterPaint = () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        new MutationObserver(afterPaint).observe(paper, {childList: true});
    });
}"""


def time_edit(page: Page, preview: Preview, number: int, name: object) -> float:
    tile = page.locator(".tile").nth(number)
    tile.scroll_into_view_if_needed()
    before = tile.locator(".front img").get_attribute("src")
    page.wait_for_timeout(PAUSE_MS)
    tile.locator(".front .paper").evaluate(WATCH_PICTURE)
    saved_at = time.time()
    preview.edit("deck.yaml", f"name: {name}\n", f"name: Edit {number}\n")
    shown_at = page.evaluate("window.shownAt") / 1000
    if tile.locator(".front img").get_attribute("src") == before or "Edit" not in tile.inner_text():
        sys.exit(f"Card {number} did not change.")
    return shown_at - saved_at


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cards", type=int, default=500)
    parser.add_argument("--edits", type=int, default=15)
    options = parser.parse_args()
    if chromium() is None:
        sys.exit("Chromium is not installed.")
    with TemporaryDirectory() as scratch:
        cards = deal(options.cards)
        folder = write_deck(cards, Path(scratch, "deck"))
        with previewing(folder, "deck.yaml", "--no-open") as preview, sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium()).new_page()
            page.set_viewport_size({"width": 1920, "height": 1080})
            page.goto(preview.address)
            numbers = random.Random(2).sample(range(options.cards), min(options.edits, options.cards))
            seconds = [time_edit(page, preview, number, cards[number]["name"]) for number in numbers]
            status = page.inner_text("#status")
    median = statistics.median(seconds)
    print(f"{options.cards:,} cards ({status.lower()}), {len(seconds)} edits, from the save to the new picture:")
    print(f"median {median:.2f} s, fastest {min(seconds):.2f} s, slowest {max(seconds):.2f} s; the goal is {GOAL} s")
    sys.exit(median > GOAL)


if __name__ == "__main__":
    main()
