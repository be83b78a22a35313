"""A large deck or a kit is drawn by several processes, and nothing about the result may show it."""

import json
import sys
from pathlib import Path

import pytest

from tests.support.art import svg
from tests.support.games import edit, fresh_process, run, write_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the number of cores is pretended in Linux's way")

# Pretends to a number of cores, and notes each copy of the process that is made.
COMMAND = """
import os, sys
os.sched_getaffinity = lambda _, cores=int(sys.argv.pop(1)): range(cores)
os.register_at_fork(after_in_parent=lambda: print("forked"), after_in_child=lambda: {in_a_copy})
from printkit.cli.main import main
from printkit.layout.cards import large_decks
from printkit.export import large_files
large_decks._BATCHES_IN_A_PACK = 2  # so that each copy sends several
large_files._WORTH_A_CORE = 500
main()
"""
TEMPLATE = """
    front:
      stack:
        - {pattern: "{{ ['waves', 'dots'][number % 2] }}", color: "{{ card.color }}", opacity: 20%}
        - {icon: "{{ card.icon }}", size: 20mm, color: "{{ card.color }}"}
        - {if: number > 100, image: art.svg, size: 9mm, anchor: bottom}
        - {if: number > 300, path: M0 0 PATH Z, size: 9mm, anchor: top}
        - {icon: crown, size: 8mm, anchor: left, shadow: 1mm}
        - {if: number == 590, text: "a\u2011b c\u00a0d", anchor: right, padding: 6mm}
        - {if: number == 9, text: "a-b", anchor: right, padding: 6mm}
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
    to_lay_out = cores - 1
    to_write = cores if cores > 1 and "build" in arguments else 0  # the kit's file, and shares of the deck's
    if in_a_copy:  # the kit's file is written again, in shares
        to_write += cores - 1
    assert done.stdout.count("forked") == to_lay_out + to_write, done.stderr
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


# As on Windows and macOS. The worker's answer is counted, since one that fails would change nothing else.
SPAWNING = """
import multiprocessing, os
os.sched_getaffinity = lambda _: range(2)
multiprocessing.set_start_method("spawn")
from printkit.layout.cards import large_decks
large_decks._TO_SPAWN_A_WORKER, unpacked = 0, large_decks.unpacked
def counted(*answer):
    batches = list(unpacked(*answer))
    print("taken", sum(len(batch.fronts) for batch in batches))
    return batches
large_decks.unpacked = counted
from printkit.cli.main import main
main()
"""


def test_a_spawned_worker_gives_the_same_files(game):
    done = fresh_process("-c", SPAWNING, "build", "game", "deck", "--out", "spawned")
    assert int(done.stdout.split()[1]) > 200, done.stderr
    assert run("build", "game", "deck", "--out", "alone").exit_code == 0
    spawned, alone = (Path(out, "game/home/deck.pdf").read_bytes() for out in ("spawned", "alone"))
    assert spawned == alone


def test_a_program_that_has_not_chosen_spawn_is_not_run_twice():
    code = "import sys; from printkit.base.processes import *; sys.platform = 'win32'; print(start_method())"
    assert fresh_process("-c", code).stdout == "None\n"
    assert fresh_process("-c", code.replace("print(", "declare_own_program(); print(")).stdout == "spawn\n"


@pytest.mark.bomb
def test_the_limit_on_steps_trips_at_the_same_card_on_any_number_of_cores():
    """Each core's share is within the limit, and the whole is not."""
    cards = "".join(f"\n- Card {n}" for n in range(620))
    front = (
        """front: {padding: 6mm, text: "{{ card }} {{ ('x' * (90000 + number)) | upper | lower | upper | length }}"}"""
    )
    write_files(Path("game"), {"deck.yaml": f"template: own\ncards:{cards}", "templates/own.yaml": front})
    alone, shared = (with_cores(cores, "check", "game", "--json").stdout.replace("forked\n", "") for cores in (1, 3))
    assert "too much work" in alone
    assert shared == alone


def test_a_faint_card_in_a_workers_share_is_still_reported():
    cards = "".join(f"\n- {{name: Card {n}, color: {'snow' if n == 600 else 'black'}}}" for n in range(620))
    front = "front: {padding: 6mm, text: '{{ card.name }}', color: '{{ card.color }}'}"
    write_files(Path("game"), {"deck.yaml": f"template: own\ncards:{cards}", "templates/own.yaml": front})
    (problem,) = json.loads(with_cores(2, "check", "game", "--json").stdout.replace("forked\n", ""))["problems"]
    assert '"Card 600" is too faint' in problem["message"]


# The worker goes first, and so lays out every component that it can. The names of those that are taken are noted.
SHARING_A_KIT = """
import contextlib, os, sys
os.sched_getaffinity = lambda _, cores=int(sys.argv.pop(1)): range(cores)
from printkit.cli.main import main
from printkit.pipeline import large_kits
in_workers, taken = large_kits.in_workers, large_kits._taken
@contextlib.contextmanager
def workers_first(tasks):
    with in_workers(tasks) as answers:
        yield list(answers)
def noted(*arguments):
    part = taken(*arguments)
    if part:
        print("taken", part.value.name)
    return part
large_kits.in_workers, large_kits._taken = workers_first, noted
main()
"""
KIT = {
    "game.yaml": "title: Kit\ncomponents: [a, b, c, d]",
    "a.yaml": "back: Omen\ncards: [{name: Ant, icon: crown}]",
    "b.yaml": "back: Omen\ncards: [{name: Bee, icon: wolf-head}]",
    "c.yaml": "back: Curse\ncards: [{name: Cat, text: سلام ★}]",
    "d.yaml": "sections: [{heading: Dog, text: Bark.}]",
}
KIT_CHANGES = {
    "none": ({}, "bcd"),
    "a fault": ({"c.yaml": "cards: [{name: Cat, icon: lantren}]"}, "d"),
    "a picture of a card": ({"c.yaml": "sections: [{heading: Cat, image: 'card:a/Ant'}]"}, "d"),
    "an earlier fallback font": ({"a.yaml": "theme: {fallback_fonts: [Kaisei Decol]}\ncards: [Ant]"}, ""),
    "a later fallback font": ({"c.yaml": "theme: {fallback_fonts: [Kaisei Decol]}\ncards: [Cat]"}, ""),
    "a sheet of credits": (
        {"c.yaml": "template: own\nrows: [{name: Cat}]", "templates/own.yaml": "body: {text: 'By {{ icon_artists }}'}"},
        "d",
    ),
}


@pytest.mark.parametrize("change", KIT_CHANGES)
def test_a_kit_is_the_same_when_a_worker_lays_out_its_components(change):
    files, expected = KIT_CHANGES[change]
    write_files(Path("game"), KIT | files)

    def built(cores):
        done = fresh_process("-c", SHARING_A_KIT, str(cores), "build", "game", "--share-sheets", "--out", str(cores))
        taken = "".join(line.split()[1] for line in done.stdout.splitlines() if line.startswith("taken"))
        return taken, done.stderr, {path.name: path.read_bytes() for path in Path(str(cores)).rglob("*.*")}

    _, said, written = built(1)
    assert bool(written) == (change != "a fault"), said
    assert built(2) == (expected, said, written)


def test_a_check_of_a_small_deck_loads_neither_workers_nor_the_pdf_writer():
    write_files(Path("game"), {"deck.yaml": "cards: [Ant]"})
    code = "import printkit, sys; print(printkit.check('game').ok, *sys.modules)"
    ok, *loaded = fresh_process("-c", code).stdout.split()
    assert ok == "True"
    assert {"reportlab", "multiprocessing", "printkit.base.forking"}.isdisjoint(loaded)
