"""Seeded properties: text is never changed in silence, and no slip in a file gives a traceback."""

import json
import os
import random
import re
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from printkit.base.color import parse_color
from printkit.base.problems import Fault
from printkit.base.units import LONGEST, parse_length

# Raise it for a longer search than the suite has time for.
EFFORT = int(os.environ.get("PRINTKIT_TEST_EFFORT", "1"))

PLAIN = {
    "deck.yaml": "size: 200x200mm\ntemplate: plain\nfields: {words: text}\ncards:\n- words: ",
    "templates/plain.yaml": 'front: {padding: 9mm, text: "{{ card.words }}", wrap: false}',
}
SIGNS = ["no", "+1", "010", "1.10", "1:2", "{{ 7*7 }}", "<b>", "<heart>", "**a**", "&amp;", "\\", "(", "#", "ffi", " "]
LETTERS = st.characters(max_codepoint=0x52F) | st.characters(min_codepoint=0x1E00, max_codepoint=0x27FF)
# The font gives U+1FC0, a Greek accent, no width, so the reader cannot tell two from one.
PIECES = (st.sampled_from(SIGNS) | LETTERS | st.characters()).filter(lambda piece: piece != "\u1fc0")
# A typed \n is a line break, which tests/content/test_typed_text.py holds.
TEXTS = st.lists(PIECES, min_size=1, max_size=6).map("".join).filter(lambda text: "\\n" not in text)


def inked(text):
    """What leaves ink. The PDF reader spells out ligatures, and orders right-to-left text in its own way."""
    letters = [one for one in unicodedata.normalize("NFKD", text) if not one.isspace()]
    letters = [one for one in letters if unicodedata.category(one) != "Cf"]
    return sorted(letters) if any(unicodedata.bidirectional(one) in ("R", "AL", "AN") for one in text) else letters


@settings(
    max_examples=80 * EFFORT,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(text=TEXTS)
@example(text="".join(SIGNS))
def test_plain_text_comes_back_as_typed_or_is_refused_at_its_line(build, text):
    quoted = '"' + "".join(f"\\U{ord(letter):08x}" for letter in text) + '"'
    result = build(PLAIN | {"deck.yaml": PLAIN["deck.yaml"] + quoted})
    if result.problems:
        assert not (text.isascii() and text.isprintable()), result.problems
        assert {(problem.file[-9:], problem.line) for problem in result.problems} == {("deck.yaml", 5)}
    else:
        assert inked("".join(result.lines)) == inked(text)


def test_any_length_or_colour_is_in_range_or_refused():
    parts = ["", "", " ", "-", "−", "0", "5", "255", "999", ".", ",", "²", "٣", "%", "mm", "in", "#", "c0f", "red", ")"]
    starts, chance, read = ["", "", "#", "rgb(1,2,", "cmyk(0 0 9% ", "red "], random.Random(0), set()
    for _ in range(3000 * EFFORT):
        text = chance.choice(starts) + "".join(chance.choices(parts, k=chance.randint(1, 4)))
        with suppress(Fault):
            assert abs(parse_length(text)) <= LONGEST, text
            read.add("length")
        with suppress(Fault):
            assert all(0 <= part <= 1 for part in parse_color(text)[:4]), text
            read.add("colour")
    assert read == {"length", "colour"}


GAME = {
    "game.yaml": """\
title: Fair
players: {min: 2, max: 4}
settings: {rounds: 3}
theme:
  fonts: {display: Cinzel}
  colors: {accent: "#803020"}
  styles: {title: {size: 12pt, tracking: 2%, features: [onum]}}
  icons: {mana: {icon: gem, color: accent}}
components: [deck, sheet]
""",
    "deck.yaml": """\
size: 63x88mm
template: own
count: 1 + players
back: {text: Fair, pattern: dots}
fields:
  name: text
  text: rich
  cost: {type: int, min: 0, default: 1}
  tags: {type: list, of: [a, b]}
  ally: {type: ref, to: deck, mutual: true}
rules:
  - {each: card.cost < rounds, name: cheap}
  - {count: {min: 1}, per: tags}
cards:
  - {name: Fox, text: Gain **1** <mana>., cost: 2, tags: [a], ally: Owl, copies: players}
  - name: Owl
    text: |
      - one
      - two
    tags: [a, b]
    ally: Fox
""",
    "sheet.yaml": """\
max_pages: 2
sections:
  - {heading: Rules, icon: sun, text: Play., write: [Name], lines: 2, ticks: [Done]}
  - {table: deck, columns: [name, cost], note: Mind.}
""",
    "templates/own.yaml": """\
drawn_for: poker
let: {ground: accent 20%}
front:
  background: "{{ ground }}"
  padding: 5mm 6mm
  gap: 1mm
  column:
    - row:
        - {text: "{{ card.name }}", style: title, width: fill, shrink_to: 8pt}
        - {icon: mana, size: 6mm, rotate: 10}
    - {text: "{{ card.text }}", height: fill, shrink_to: 8pt, align: justify, leading: 1.2}
    - {track: "{{ card.cost }}"}
    - columns: 2
      grid:
        - {for: tag in card.tags, use: labelled, with: {label: "{{ tag }}", value: "{{ card.ally }}"}}
    - height: 12mm
      stack:
        - {pattern: dots, size: 3mm}
        - {shape: circle, size: 5mm, border: 1pt ink, radius: 1mm}
        - {path: M0 0 L9 9, view: [9, 9], border: 0.5pt}
    - {if: card.cost > 0, rule: 0.5pt}
    - table: [{header: true, cells: [{text: A}, {text: B}]}]
""",
}
ODD_VALUES = [
    *("", "0", "-1", "0.5", "99999", "1e999", "nan", "0mm", "-5mm", "0.0001pt", "199in", "0%", "900%", "fill"),
    *("no", "none", "x", "é", "²", "[]", "{}", "[[]]", "[1, 2, 3]", "[0, 0]", "{a: b}", "[{text: a}]", "''", "' '"),
    *("..", "fill 0", "{{", "a" * 300),
    *map(json.dumps, ("{{ none }}", "{{ card }}", "{{ cards }}", "{{ game }}", "{{ [] }}", "{{ 1 / 0 }}", "{{ -1 }}")),
    *map(json.dumps, ("{{ true }}", "{{ mm(0) }}", "{{ mm(10 ** 17) }}", "{{ [none] }}", "{{ {1: 2} }}")),
]  # fmt: skip
KEY = re.compile(r"\w+(?=:)")
VALUE = re.compile(r'(?<=: )(?:"[^"]*"|\[[^][{]*\]|\{[^{}]*\}|[^,{}\n]+)')
KEYS = sorted(set(KEY.findall("".join(GAME.values()))))


def mutated(text, chance):
    """With a value swapped, a key swapped, a line lost or doubled, or a sign mistyped."""
    values = [*ODD_VALUES, chance.choice(VALUE.findall(text))]
    pattern, choices = chance.choices(
        [(VALUE, values), (KEY, KEYS), (re.compile(".*\n"), ["", r"\g<0>\g<0>"]), (re.compile("."), "\t :-#'\"{[*&|")],
        weights=[6, 2, 1, 1],
    )[0]
    found = chance.choice(list(pattern.finditer(text)))
    return text[: found.start()] + found.expand(chance.choice(choices)) + text[found.end() :]


def test_the_game_that_is_mutated_is_sound(build):
    assert "Fox" in build(GAME).lines


@pytest.mark.parametrize("box", ["{for: a in card.absent, text: a}", '{text: a, padding: "{{ {1: 2} }}"}'])
def test_slips_that_longer_searches_found(build, box):
    assert build(GAME | {"templates/own.yaml": f"front: {{column: [{box}]}}"}).problems[0].file.endswith("own.yaml")


@pytest.mark.bomb
@pytest.mark.parametrize("name", GAME)
def test_no_mutation_gives_a_traceback(build, name):
    chance = random.Random(name)
    for _ in range(15 * EFFORT):
        text = mutated(GAME[name], chance)
        result = build(GAME | {name: text}, target="home")
        assert bool(result.files) != any(problem.severity == "error" for problem in result.problems), text
        assert all(problem.file and problem.line >= 1 for problem in result.problems), text
