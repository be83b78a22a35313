"""Renews the pictures in tests/reference/pictures, and shows what changed.

A picture that is still within the tolerance is left alone, so another PDFium changes no file.
"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.reference import samples  # noqa: E402
from tests.reference.comparing import differing, mismatch, opened  # noqa: E402

CAPTION = 22  # pixels


def panels(before: Image.Image | None, after: Image.Image | None) -> Image.Image:
    """Before, after, and a pale copy with the difference in red."""
    if not (before and after):
        return before or after
    size = max(before.width, after.width), max(before.height, after.height)
    before, after = before.crop((0, 0, *size)), after.crop((0, 0, *size))
    marked = Image.blend(after.convert("L").convert("RGB"), Image.new("RGB", size, "white"), 0.75)
    marked.paste("red", mask=differing(before, after))
    return samples.side_by_side([before, after, marked])


def sheet_of(changes: dict[str, Image.Image]) -> Image.Image:
    width = max(700, *(picture.width for picture in changes.values()))
    sheet = Image.new("RGB", (width, sum(picture.height + CAPTION for picture in changes.values())), "gray")
    top = 0
    for caption, picture in changes.items():
        ImageDraw.Draw(sheet).text((4, top + 4), caption.replace("×", "x"), "white", font_size=13)
        sheet.paste(picture, (0, top + CAPTION))
        top += picture.height + CAPTION
    return sheet


def renew(groups: list[str], write: bool) -> dict[str, Image.Image]:
    """A line and a picture for each change."""
    changes = {}
    for group in groups:
        for name, after in samples.draw(group).items():
            path = samples.kept_at(group, name)
            before = opened(path) if path.exists() else None
            if change := mismatch(before, after) if before else "is new":
                changes[f"{group}/{name} {change}"] = panels(before, after)
                if write:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    after.save(path, optimize=True)
    for path in samples.strays():
        changes[f"{path.parent.name}/{path.stem} has no sample any more"] = opened(path)
        if write:
            path.unlink()
    return changes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="NAME", help="a file in tests/reference/samples; by default, all")
    parser.add_argument("--dry-run", action="store_true", help="show what would change, and keep the old pictures")
    parser.add_argument("--show", type=Path, default=ROOT / "output" / "reference-changes.png", metavar="PNG")
    given = parser.parse_args()
    groups = [Path(group).stem for group in given.groups] or samples.groups()
    if unknown := set(groups) - set(samples.groups()):
        parser.error(f"there is no {min(unknown)}; choose from {', '.join(samples.groups())}")
    with TemporaryDirectory() as folder:  # as in the tests, nobody's saved settings or region may count
        os.environ.update(PRINTKIT_SETTINGS=str(Path(folder, "settings.yaml")), LC_ALL="C.UTF-8")
        changes = renew(groups, write=not given.dry_run)
    if not changes:
        print("No picture changed.")
        return
    given.show.parent.mkdir(parents=True, exist_ok=True)
    sheet_of(changes).save(given.show)
    print(*changes, f"Before, after and the difference in red: {given.show}", sep="\n")


if __name__ == "__main__":
    main()
