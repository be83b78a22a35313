"""Times import against a check of its result: .venv/bin/python bench/importing.py [--runs N] [FILE...]"""

import argparse
import csv
import json
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

import openpyxl
from deck import deal
from measuring import run_once

PRINTKIT = [sys.executable, "-m", "printkit"]
SHEETS = 8


def as_csv(count: int, folder: Path) -> Path:
    cards = deal(count)
    path = folder / f"{count}.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(cards[0]))
        writer.writeheader()
        writer.writerows(cards)
    return path


def as_nested_json(count: int, folder: Path) -> Path:
    """With ids and addresses to account for, and with some text that goes on to further cards."""
    cards = deal(count)
    for number, card in enumerate(cards):
        card["type"] = {"name": card["type"], "url": f"https://example.com/{number}"}
        card["id"] = f"c{number}"
        if number % 10 == 0:
            card["text"] = " ".join([str(card["text"])] * 6)
    path = folder / "nested.json"
    path.write_text(json.dumps({"version": 2, "cards": cards}), encoding="utf-8")
    return path


def as_workbook(count: int, folder: Path) -> Path:
    cards = deal(count)
    book = openpyxl.Workbook()
    book.worksheets[0].append(["Try the dragon again"])
    for number in range(SHEETS):
        sheet = book.create_sheet(f"Set {number}")
        sheet.append(list(cards[0]))
        for card in cards[number::SHEETS]:
            sheet.append(list(card.values()))
    path = folder / "sets.xlsx"
    book.save(path)
    return path


def seconds(file: Path, folder: Path, runs: int) -> tuple[float, float]:
    """The processor's time to import a file, and to check the game."""
    imports = []
    checks = []
    for _ in range(runs):
        imports.append(run_once([*PRINTKIT, "import", file, "game"], folder).cpu_seconds)
        checks.append(run_once([*PRINTKIT, "check", "game"], folder).cpu_seconds)
        shutil.rmtree(folder / "game")
    return median(imports), median(checks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="to time in place of the usual ones")
    parser.add_argument("--runs", type=int, default=3)
    asked = parser.parse_args()
    print("| File | `import` | `check` | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        files = {file.name: file.resolve() for file in asked.files}
        if not files:
            files = {f"{count:,} cards in CSV": as_csv(count, folder) for count in (3, 300, 3_000)}
            files["300 nested cards in JSON"] = as_nested_json(300, folder)
            files[f"320 cards on {SHEETS} sheets of XLSX"] = as_workbook(320, folder)
        for name, file in files.items():
            importing, checking = seconds(file, folder, asked.runs)
            print(f"| {name} | {importing:.2f} s | {checking:.2f} s | {importing / checking:.2f}× |", flush=True)


if __name__ == "__main__":
    main()
