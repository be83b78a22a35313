"""Each job at its usual size and at ten times that: .venv/bin/python bench/growth.py [--runs N]"""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from deck import deal
from measuring import Command, race

SPAWNING = "import multiprocessing as m, printkit.cli.main as c; m.set_start_method('spawn'); c.main()"
COUNTING = "front: {padding: 6mm, column: ['{{ card.name }}', '{{ cards | where(type=card.type) | length }}']}"
UNUSED = "leave_out: [cost, color, text, flavor]"


def deck(count: int, more: str = "") -> dict[str, str]:
    return {"cards.json": json.dumps(deal(count)), "deck.yaml": f"cards: cards.json\n{more}"}


def whole_deck_expression(count: int) -> dict[str, str]:
    return deck(count, f"template: own\n{UNUSED}") | {"templates/own.yaml": COUNTING}


def continued(count: int) -> dict[str, str]:
    texts = [str(card["text"]) for card in deal(count + 7)]
    cards = [{"name": f"Spell {n}", "text": texts[n : n + 8]} for n in range(count)]
    return {"cards.json": json.dumps(cards), "deck.yaml": "cards: cards.json\ntemplate: spell\noverflow: cards"}


def table(count: int) -> dict[str, str]:
    files = deck(count) | {"deck.yaml": "rows: cards.json\nleave_out: [color, text]"}
    return files | {"game.yaml": "components: [deck]"}


def book(pages: int) -> dict[str, str]:
    cards = deal(pages * 15)
    text = "\n\n".join(f"## {card['name']}\n\n" * (n % 5 == 0) + str(card["text"]) for n, card in enumerate(cards))
    return {"rules.md": text, "rules.yaml": "sections: rules.md\nbooklet: yes"}


def printkit(*arguments: str) -> Command:
    return [sys.executable, "-m", "printkit", *arguments]


BUILD = printkit("build", "game", "--paper", "letter")
JOBS: dict[str, tuple[Callable[[int], dict[str, str]], int, Command]] = {
    "Cards from JSON": (deck, 1_000, BUILD),
    "The same, with spawned workers": (deck, 1_000, [sys.executable, "-c", SPAWNING, *BUILD[3:]]),
    "The same, on one core": (deck, 1_000, ["taskset", "-c", "0", *BUILD]),
    "Cards that each count the whole deck": (whole_deck_expression, 1_000, BUILD),
    "Spells that go on to further cards": (continued, 50, BUILD),
    "Cards to translate": (deck, 500, printkit("translate", "game", "de")),
    "Rows of a table": (table, 1_000, BUILD),
    "Pages of a rulebook, roughly": (book, 45, BUILD),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    print("| Job | Usual size | Its time and memory | At ten times the size |\n|---|---|---|---|")
    for name, (make, size, command) in JOBS.items():
        figures = []
        for count in (size, 10 * size):
            with tempfile.TemporaryDirectory() as scratch:
                for file, text in make(count).items():
                    (path := Path(scratch, "game", file)).parent.mkdir(parents=True, exist_ok=True)
                    path.write_text(text, encoding="utf-8")
                cost = race({name: command}, Path(scratch), runs)[name]
            figures.append(f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB")
        print(f"| {name} | {size:,} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
