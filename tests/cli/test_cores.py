"""A large deck is drawn by several processes, and nothing about the result may show it."""

import json
import sys
from pathlib import Path

import pytest

from tests.support.art import svg
from tests.support.games import edit, fresh_process, write_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems draw a deck in one process")

# Pretends to a number of cores, and notes each copy of the process that is made.
COMMAND = """
import os, sys
os.sched_getaffinity = lambda _, cores=int(sys.argv.pop(1)): range(cores)
os.register_at_fork(after_in_parent=lambda: print("forked"), after_in_child=lambda: {in_a_copy})
from printkit.cli.main import main
main()
"""
TEMPLATE = """
    front:
      stack:
        - {pattern: "{{ ['waves', 'dots'][number % 2] }}", color: "{{ card.color }}", opacity: 20%}
        - {icon: "{{ card.icon }}", size: 20mm, color: "{{ card.color }}"}
        - {if: number > 100, image: art.svg, size: 9mm, anchor: bottom}
        - {if: number > 300, path: M0 0 PATH Z, size: 9mm, anchor: top}
        - {padding: 6mm, column: ["{{ card.name }} <heart>", {if: number == 600, text: "{{ card.rare }}"}]}
"""


@pytest.fixture
def game():
    icons, colors = ("wolf-head", "crown", "lantern-flame"), ("red", "teal", "navy", "olive", "gray")
    cards = [f"- {{name: Card {n}., icon: {icons[n // 250]}, color: {colors[n % 5]}, rare: Ж}}" for n in range(630)]
    files = {
        "game.yaml": "title: Many",
        "deck.yaml": "\n".join(["template: own", "back: {icon: crown}", "cards:", *cards]),
        "rules.yaml": "booklet: yes\nsections: [{heading: Rules, icon: crown}]",
        "templates/own.yaml": TEMPLATE.replace("PATH", " ".join(f"L{n} {n % 2 * 9}" for n in range(30))),
        "art.svg": svg('<circle cx="50" cy="50" r="40" opacity="0.5"/>'),
    }
    return write_files(Path("game"), files)


def with_cores(cores, *arguments, in_a_copy=None):
    done = fresh_process("-c", COMMAND.format(in_a_copy=in_a_copy), str(cores), *arguments)
    for_the_kit = cores > 1 and "build" in arguments
    assert done.stdout.count("forked") == cores - 1 + for_the_kit, done.stderr
    return done


def built_with(cores, *flags, **how):
    done = with_cores(cores, "build", "game", "--strict", "--out", f"out-{cores}", *flags, **how)
    assert (done.returncode, done.stderr) == (0, "")
    return {path.name: path.read_bytes() for path in Path(f"out-{cores}").rglob("*.*")}


@pytest.mark.parametrize("flags", [(), ("--ink-saver",)])
def test_the_files_are_the_same_on_any_number_of_cores(game, flags):
    alone = built_with(1, *flags)
    assert {"deck.pdf", "game-kit.pdf", "CREDITS.txt"} <= set(alone)
    assert built_with(2, *flags) == alone == built_with(3, *flags)


def test_a_copy_that_dies_loses_no_card(game):
    assert built_with(2, in_a_copy="os._exit(9)") == built_with(1)


def test_the_problems_are_the_same_on_any_number_of_cores(game):
    lines = [
        edit(game / "deck.yaml", "Card 300.", "word " * 300),
        edit(game / "deck.yaml", "Card 500., icon: lantern-flame", "Card 500., icon: lantren"),
        edit(game / "deck.yaml", "Card 620.", "long" * 40),
    ]
    alone, shared = (with_cores(cores, "check", "game", "--json").stdout.replace("forked\n", "") for cores in (1, 3))
    assert [problem["line"] for problem in json.loads(alone)["problems"]] == lines
    assert shared == alone
