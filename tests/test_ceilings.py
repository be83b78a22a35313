"""Ceilings on the work of a build, in counts that do not depend on the clock.

A feature that a deck does not use must cost it nothing, so a new one loads late and leaves these as they are.
"""

import json
import re

from bench.deck import deal, write_deck
from tests.support.games import fresh_process
from tests.support.pdf import flowed_texts

MOST_OWN_MODULES = 280
MOST_MODULES = 580
MOST_CALLS_FOR_A_CARD = 2050

# It stays on one core, so that no call is made in a worker, where it would not be counted.
COUNTING_BUILD = """
import cProfile, json, os, sys
from printkit.__main__ import leave_out_unused_libraries, main

leave_out_unused_libraries()
os.cpu_count = lambda: 1
os.sched_getaffinity = lambda process: {0}
with cProfile.Profile() as profile:
    main(["build", sys.argv[1], "--out", sys.argv[2], "--paper", "letter", "--strict"], standalone_mode=False)
calls = sum(function.callcount for function in profile.getstats())
print(json.dumps({"calls": calls, "modules": [name for name, module in sys.modules.items() if module]}))
"""
CALLER_OF_BOTH = """
import printkit, sys

printkit.check(sys.argv[1])
import bs4

print(bs4.BeautifulSoup("<b>Imp", "html.parser").select("b"))
"""


def work_to_build(count, folder):
    deck = write_deck(deal(count), folder / str(count))
    said = fresh_process("-c", COUNTING_BUILD, deck / "deck.yaml", deck / "output").stdout
    assert (deck / "output/deck/home/deck.pdf").is_file()
    return json.loads(said.splitlines()[-1])


def test_one_card_imports_only_so_many_modules(tmp_path):
    modules = work_to_build(1, tmp_path)["modules"]
    own = [name for name in modules if name.startswith("printkit")]
    assert len(own) <= MOST_OWN_MODULES
    assert len(modules) <= MOST_MODULES


def test_the_program_decodes_an_old_file_without_the_decoders_extras_and_says_nothing_of_them(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_bytes("name,text\nCafé,Draw a card.\n".encode("cp1252"))
    done = fresh_process("-v", "-m", "printkit", "build", deck, "--out", tmp_path / "output")
    loaded = set(re.findall(r"(?m)^import '(\w+)", done.stderr))
    assert "bs4" in loaded
    assert not loaded & {"soupsieve", "charset_normalizer"}
    assert "Warning:" not in done.stderr
    assert "Café" in flowed_texts(tmp_path / "output/deck/home/deck.pdf")[0]


def test_the_python_api_leaves_its_caller_every_library(tmp_path):
    deck = write_deck(deal(1), tmp_path / "deck") / "deck.yaml"
    assert fresh_process("-c", CALLER_OF_BOTH, deck).stdout == "[<b>Imp</b>]\n"


def test_each_card_takes_only_so_many_calls(tmp_path):
    work_to_build(1, tmp_path)  # so that the bytecode is compiled before either count
    for_few = work_to_build(100, tmp_path)["calls"]
    for_many = work_to_build(1100, tmp_path)["calls"]
    for_a_card = (for_many - for_few) / 1000
    assert for_a_card <= MOST_CALLS_FOR_A_CARD
    assert for_a_card > 0.7 * MOST_CALLS_FOR_A_CARD, "some work was not counted, or the ceiling can come down"
