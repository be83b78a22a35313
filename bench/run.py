"""The benchmark. It prints the tables of docs/performance.md: .venv/bin/python bench/run.py [--runs N] [PART...]"""

import argparse
import os
import platform
import re
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import pypdfium2
from deck import deal, write_deck
from measuring import Command, race, run_once
from PIL import Image, ImageChops
from platformdirs import user_cache_path

HERE = Path(__file__).resolve().parent
FIRST_RELEASE = "fd10ca9"
RIVALS = {"typst": 10_000, "weasyprint": 1_000, "protograf": 1_000}  # and the most cards that each is given
HASHING = "import hashlib, pathlib; [hashlib.sha256(jpg.read_bytes()).digest() for jpg in pathlib.Path().glob('*.jpg')]"
IMPORTING = "import reportlab.pdfgen.canvas, jinja2, yaml, click"


def printkit(*arguments: str) -> Command:
    return [sys.executable, "-m", "printkit", "build", *arguments, "--paper", "letter"]


def installed(rival: str) -> tuple[Path, str]:
    """The Python of its own environment, which is made on first use; and its version."""
    python = user_cache_path("printkit-bench") / rival / "bin" / "python"
    asking = [python, "-c", f"import importlib.metadata as known; print(known.version('{rival}'))"]
    if not python.exists() or subprocess.run(asking, capture_output=True).returncode:
        subprocess.run([sys.executable, "-m", "venv", python.parent.parent], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", rival], check=True, stdout=sys.stderr)
    return python, subprocess.check_output(asking, text=True).strip()


def confirm_every_card(pdf: Path, cards: list[dict[str, object]]) -> None:
    """Each card's name, text and flavour must be on the page where nine to a sheet puts it."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [re.sub(r"\W", "", page.get_textpage().get_text_range()) for page in document]
    for index, card in enumerate(cards):
        page = pages[index // 9] if index // 9 < len(pages) else ""
        if not all(re.sub(r"\W", "", str(card[key])) in page for key in ("name", "text", "flavor")):
            sys.exit(f"{pdf.name} lacks the card {card['name']}")


def rivals(scratch: Path, runs: int) -> None:
    print("| Cards | Tool | Time | Peak memory | File | printkit's time, to this | Its memory, to this |")
    print("|---|---|---|---|---|---|---|")
    pythons = {rival: installed(rival) for rival in RIVALS}
    for count in (100, 1_000, 10_000):
        cards = deal(count)
        folder = write_deck(cards, scratch / str(count))
        commands, pdfs = {"printkit": printkit("deck.yaml", "--strict")}, ["output/deck/home/deck.pdf"]
        for rival, (python, version) in pythons.items():
            if count <= RIVALS[rival]:
                commands[f"{rival} {version}"] = [python, HERE / "rivals" / f"with_{rival}.py"]
                pdfs.append(f"{rival}.pdf")
        costs = race(commands, folder, runs)
        for (tool, cost), pdf in zip(costs.items(), pdfs, strict=True):
            confirm_every_card(folder / pdf, cards)
            size = (folder / pdf).stat().st_size / 2**20
            ours = costs["printkit"]
            figures = f"{cost.seconds:.2f} s | {cost.megabytes:.0f} MB | {size:.1f} MB"
            ratios = f"{ours.seconds / cost.seconds:.3g}× | {ours.megabytes / cost.megabytes:.2f}×"
            print(f"| {count:,} | {tool} | {figures} | {ratios} |")


def photograph(path: Path, random: Random) -> None:
    """Soft colour with grain, which compresses about as a photograph does."""
    blots = Image.frombytes("RGB", (12, 12), random.randbytes(12 * 12 * 3)).resize(
        (1500, 1500), Image.Resampling.BICUBIC
    )
    grain = Image.effect_noise(blots.size, 7).convert("RGB")
    ImageChops.add(blots, grain, offset=-128).save(path, quality=88)


def as_released(scratch: Path) -> Path:
    """The kit has grown since, so only its old files compare with old figures."""
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "content/mountain-witch"], cwd=HERE.parent)
    folder = scratch / "released"  # since ./content would hide the built-in kit
    folder.mkdir()
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder / "content" / "mountain-witch"


def print_costs(commands: dict[str, Command], folder: Path, runs: int) -> None:
    """Print each command's costs, with its time as a multiple of the first's."""
    costs = race(commands, folder, runs)
    first = next(iter(costs.values()))
    print("| Case | Time | To the first | Cores busy | Peak memory |\n|---|---|---|---|---|")
    for case, cost in costs.items():
        time = f"{cost.seconds:.2f} s | {cost.seconds / first.seconds:.3g}×"
        print(f"| {case} | {time} | {cost.cpu_seconds / cost.seconds:.1f} | {cost.megabytes:.0f} MB |")


def small(scratch: Path, runs: int) -> None:
    cards = deal(300)
    write_deck(cards, scratch / "text")
    write_deck(cards[:1], scratch / "one")
    write_deck([cards[0] | {"copies": 1000}], scratch / "copies")
    commands = {
        "Python importing reportlab, jinja2, yaml and click": [sys.executable, "-c", IMPORTING],
        "One card": printkit("one/deck.yaml"),
        "1,000 copies of it": printkit("copies/deck.yaml"),
        "300 cards of text": printkit("text/deck.yaml"),
        "`mountain-witch` as first released": printkit(str(as_released(scratch))),
        "`mountain-witch` as it is now": printkit("mountain-witch"),
    }
    print_costs(commands, scratch, runs)


def pictures(scratch: Path, runs: int) -> None:
    cards = deal(300)
    random = Random(1)
    art = write_deck([card | {"image": f"{index}.jpg"} for index, card in enumerate(cards)], scratch / "art")
    for index in range(len(cards)):
        photograph(art / f"{index}.jpg", random)
    megabytes = sum(path.stat().st_size for path in art.glob("*.jpg")) / 2**20
    commands = {
        f"Reading and hashing 300 JPEGs of 1,500 px ({megabytes:.0f} MB)": [sys.executable, "-c", HASHING],
        "300 cards with those pictures": printkit("deck.yaml"),
        "The same, `--for shop`": printkit("deck.yaml", "--for", "shop"),
        "The same, `--for png`": printkit("deck.yaml", "--for", "png"),
    }
    print_costs(commands, art, runs)


def main() -> None:
    parts = {"rivals": rivals, "small": small, "pictures": pictures}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="rivals, small or pictures; by default, all")
    parser.add_argument("--runs", type=int, default=3)
    asked = parser.parse_args()
    if set(asked.parts) - set(parts):
        parser.error("a part is rivals, small or pictures")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        run_once(printkit("mountain-witch"), Path(scratch))  # compiles the bytecode
        for name in asked.parts or parts:
            print()
            parts[name](Path(scratch), asked.runs)


if __name__ == "__main__":
    main()
