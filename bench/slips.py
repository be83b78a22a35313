"""Checks games in which every name is wrong: .venv/bin/python bench/slips.py [--runs N] [CASE...]"""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from deck import deal
from measuring import run_once

# It fails unless nine cards in ten get a hint, so that leaving hints out cannot pass for speed.
CHECKING = """
import sys, printkit
hints = [problem.hint or "" for problem in printkit.check("game").problems]
sys.exit(sum("did you mean" in hint for hint in hints) < 0.9 * int(sys.argv[1]))
"""


def deck(cards: list[dict[str, str]], **keys: object) -> dict[str, str]:
    return {"cards.json": json.dumps(cards), "deck.yaml": json.dumps({"cards": "cards.json", **keys}, indent=1)}


def pictures(names: list[str]) -> dict[str, str]:
    cards = [{"name": name, "image": f"art/{name}.png"} for name in names]
    return deck(cards) | {f"art/card_{name.replace(' ', '_')}.png": "" for name in names}


def references(names: list[str]) -> dict[str, str]:
    cards = [{"name": f"The {name}", "ally": name} for name in names]
    return deck(cards, fields={"name": "text", "ally": {"type": "ref", "to": "deck"}})


def choices(names: list[str]) -> dict[str, str]:
    cards = [{"type": name} for name in names]
    return deck(cards, fields={"type": [f"The {name}" for name in names]})


def icons(names: list[str]) -> dict[str, str]:
    slugs = [name.lower().replace(" ", "-") for name in names]
    cards = [{"name": slug, "icon": slug} for slug in slugs]
    return deck(cards, theme={"icons": {f"my-{slug}": "crown" for slug in slugs}})


def citations(names: list[str]) -> dict[str, str]:
    text = "\n\n".join(f"![](<card:deck/{name}>)" for name in names)
    return deck([{"name": f"The {name}"} for name in names]) | {"rules.md": text, "rules.yaml": "sections: rules.md"}


CASES = {case.__name__: case for case in (pictures, references, choices, icons, citations)}


def seconds_to_check(files: dict[str, str], count: int, runs: int) -> float:
    """The processor's time, summed over all workers."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in files.items():
            path = Path(scratch, "game", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        command = [sys.executable, "-c", CHECKING, str(count)]
        return median(run_once(command, Path(scratch)).cpu_seconds for _ in range(runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"{', '.join(CASES)}; by default, all")
    parser.add_argument("--runs", type=int, default=3)
    asked = parser.parse_args()
    print("| All renamed | 100 cards | 1,000 cards | 10,000 cards |\n|---|---|---|---|")
    for case in asked.cases or CASES:
        figures = []
        for count in (100, 1_000, 10_000):
            names = [str(card["name"]) for card in deal(count)]
            figures.append(f"{seconds_to_check(CASES[case](names), count, asked.runs):.1f} s")
        print(f"| {case.capitalize()} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
