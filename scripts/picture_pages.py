"""Makes the manual's pictures of the preview and the editor, in docs/pictures/.

python scripts/picture_pages.py

It needs Chromium.
"""

import shutil
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
from tests.preview.running import chromium, previewing  # noqa: E402

RAMBLING = "There is so much more to tell of this little god that no card could hold it. " * 12


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(3000)  # for the last pictures
    Image.open(BytesIO(page.screenshot())).save(ROOT / "docs" / "pictures" / name, optimize=True)


def picture_preview(page: Page, scratch: Path) -> None:
    shutil.copytree(ROOT / "content" / "god-lore", scratch / "god-lore")
    with previewing(scratch, "god-lore", "--no-open") as preview:
        page.goto(preview.address)
        page.wait_for_selector(".tile img")
        preview.edit("god-lore/immortals.yaml", "Small and dark-skinned", RAMBLING + "Small and dark-skinned")
        page.wait_for_selector(".tile.error")
        page.click("#contents a[href$=immortals]")
        page.keyboard.press("s")
        page.wait_for_selector("#part-immortals .tile.error img")
        save(page, "preview.png")


def picture_editor(page: Page, scratch: Path) -> None:
    with previewing(scratch, "--no-open", verb="edit") as editor:
        page.goto(editor.address)
        page.get_by_label("Its name").fill("Sunken Relics")
        page.get_by_role("button", name="Start from starter").click()
        page.locator(".tile .caption").nth(1).click()
        page.wait_for_selector("#panel h2:text('Sunken Crown')")
        page.locator("#panel").get_by_label("Flavor", exact=True).fill("Heavy, even under water.")
        save(page, "editor.png")
        page.get_by_role("tab", name="Look").click()
        page.locator("#panel").get_by_label("Change").select_option(
            page.locator("option", has_text="Name (").get_attribute("value")
        )
        save(page, "editor-look.png")


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page(viewport={"width": 1400, "height": 780})
        for picture in (picture_preview, picture_editor):
            with TemporaryDirectory() as scratch:
                picture(page, Path(scratch))


if __name__ == "__main__":
    main()
