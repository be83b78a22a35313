"""Shop builds with pictures, and the ink saver: .venv/bin/python bench/press.py [--runs N] [--cards N]"""

import argparse
import math
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from deck import deal, write_deck
from measuring import Cost, race, run_once
from run import photograph, printkit

BOXES = """
body:
  gap: 0
  column:
    - for: down in range({side})
      gap: 0
      row:
        - {{for: across in range({side}), icon: star, size: {step}pt, background: navy, color: white}}
"""


def shop(scratch: Path, runs: int, count: int) -> None:
    """Each round is a cold build, an edit to one card's words, and a rebuild with the cache that the first left."""
    cards, random = deal(count), Random(1)
    folder = write_deck([card | {"image": f"{index}.jpg"} for index, card in enumerate(cards)], scratch / "art")
    for index in range(count):
        photograph(folder / f"{index}.jpg", random)
    command, deck = printkit("deck.yaml", "--for", "shop"), folder / "deck.yaml"
    costs: dict[str, list[Cost]] = {"Cold": [], "After one edit": []}
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as cache:
            costs["Cold"].append(run_once(command, folder, cache=Path(cache)))
            deck.write_text(deck.read_text().replace(" text: ", " text: Now ", 1))
            costs["After one edit"].append(run_once(command, folder, cache=Path(cache)))
    cold = median(cost.seconds for cost in costs["Cold"])
    print(
        f"| {count} cards with photographs, `--for shop` | Time | Cores busy | To the cold build |\n|---|---|---|---|"
    )
    for case, own in costs.items():
        seconds, busy = median(cost.seconds for cost in own), median(cost.cpu_seconds / cost.seconds for cost in own)
        print(f"| {case} | {seconds:.2f} s | {busy:.1f} | {seconds / cold:.2f}× |")
    jpegs = sum(path.stat().st_size for path in folder.glob("*.jpg")) / 2**20
    pdf = (folder / "output/deck/shop/deck.pdf").stat().st_size / 2**20
    print(f"\nThe JPEGs are {jpegs:.0f} MB, and the shop's file is {pdf:.0f} MB: {pdf / jpegs:.2f}× their size.")


def ink_saver(scratch: Path, runs: int) -> None:
    print("| Boxes on one page | Time | With `--ink-saver` |\n|---|---|---|")
    for wanted in (600, 6_000):
        side, folder = math.isqrt(wanted) + 1, scratch / f"boxes-{wanted}"
        (folder / "templates").mkdir(parents=True)
        (folder / "templates" / "boxes.yaml").write_text(BOXES.format(side=side, step=480 // side))
        (folder / "sheet.yaml").write_text("template: boxes\nsections: []\n")
        plain, saving = race({"plain": printkit("."), "saving": printkit(".", "--ink-saver")}, folder, runs).values()
        print(f"| {side * side:,} | {plain.seconds:.2f} s | {saving.seconds:.2f} s |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--cards", type=int, default=300)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run_once(printkit("mountain-witch", "fates", "--for", "shop"), Path(scratch))  # compiles the bytecode
        ink_saver(Path(scratch), asked.runs)
        print()
        shop(Path(scratch), asked.runs, asked.cards)


if __name__ == "__main__":
    main()
