"""Makes docs/pictures/preview.png: the preview of a built-in game in which one card has too much text.

python scripts/picture_preview.py

It needs Chromium.
"""

import shutil
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
PICTURE = ROOT / "docs" / "pictures" / "preview.png"
RAMBLING = "There is so much more to tell of this little god that no card could hold it. " * 12


def main() -> None:
    sys.path.insert(0, str(ROOT))
    from tests.preview.running import chromium, previewing

    with TemporaryDirectory() as scratch:
        shutil.copytree(ROOT / "content" / "god-lore", Path(scratch, "god-lore"))
        with previewing(Path(scratch), "god-lore", "--no-open") as preview, sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium()).new_page()
            page.set_viewport_size({"width": 1340, "height": 780})
            page.goto(preview.address)
            page.wait_for_selector(".tile img")
            preview.edit("god-lore/immortals.yaml", "Small and dark-skinned", RAMBLING + "Small and dark-skinned")
            page.wait_for_selector(".tile.error")
            page.click("#contents a[href$=immortals]")
            page.keyboard.press("s")
            page.wait_for_selector(".tile.error img")
            page.wait_for_timeout(2000)  # for its neighbours' pictures
            shot = page.screenshot()
    PICTURE.parent.mkdir(exist_ok=True)
    Image.open(BytesIO(shot)).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
