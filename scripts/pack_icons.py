"""Fetch the game-icons.net set with npm, and pack it into printkit/assets/icons.

Each icon's path is compressed by itself in paths.bin, so a build unpacks only the icons that it uses.
index.txt gives each icon's name and its length there, in order.
"""

import csv
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zlib
from pathlib import Path

PACKAGE = "@iconify-json/game-icons@1.2.4"
FOLDER = Path(__file__).resolve().parent.parent / "printkit" / "assets" / "icons"
RENAMED = {"spade": "shovel"}  # on a card, <spade> means the suit
ONE_PATH = re.compile(r'<path fill="currentColor" d="([^"]+)"/>')


def fetch() -> dict[str, str]:
    """Each icon's SVG markup, by name."""
    npm = shutil.which("npm") or sys.exit("this script needs npm")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "pack", "--silent", PACKAGE], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            icons = json.load(archive.extractfile("package/icons.json") or sys.exit("no icons.json"))["icons"]
    return {RENAMED.get(name, name): icon["body"] for name, icon in icons.items() if not icon.get("hidden")}


def pack(icons: dict[str, str]) -> None:
    with (FOLDER / "authors.csv").open(encoding="utf-8", newline="") as file:
        credited = {row["icon"] for row in csv.DictReader(file)}
    if uncredited := sorted(icons.keys() - credited):
        sys.exit(f"add these to authors.csv first: {', '.join(uncredited)}")
    packed = {}
    for name, markup in sorted(icons.items()):
        path = ONE_PATH.fullmatch(markup) or sys.exit(f"{name} is not one plain path")
        packed[name] = zlib.compress(path[1].encode("ascii"), 9)
    (FOLDER / "paths.bin").write_bytes(b"".join(packed.values()))
    (FOLDER / "index.txt").write_bytes("".join(f"{name} {len(data)}\n" for name, data in packed.items()).encode())
    print(f"packed {len(packed):,} icons")


if __name__ == "__main__":
    pack(fetch())
