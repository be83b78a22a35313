"""A deck's sides are laid out in batches. That must change nothing but the time."""

import random
from itertools import product

import pytest

from printkit.layout.cards import sides
from printkit.layout.cards.sides import CardLayout
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.resources import Resources
from printkit.pipeline.request import Request
from printkit.pipeline.stages import read
from tests.support.games import write_files

TEMPLATE = """
front:
  padding: 6mm
  column:
    - {text: "{{ card.name }}", color: "{{ card.color }}"}
    - {text: "{{ card.text }}", height: fill, shrink_to: 8pt}
"""


def deck_and_layout(folder):
    reading = read(Request(folder))
    (deck,) = reading.chosen
    return deck, CardLayout(Resources(reading.game, reading.game.context), deck, 9, 9, {})


def all_about(front):
    problems = [(problem.message, problem.line) for problem in front.problems]
    return Fingerprints().of(front.value.frame), bool(front.value.misfits), problems, front.reads, list(front.remarks)


@pytest.mark.parametrize(("seed", "most_boxes"), [(0, 1), (1, 20), (2, 1000)])
def test_fronts_in_a_batch_equal_fronts_one_by_one(tmp_path, seed, most_boxes, monkeypatch):
    monkeypatch.setattr(sides, "_BOXES_AT_ONCE", most_boxes)
    colors = ["navy", "teal", "blurple"]  # the last is found wrong in binding
    texts = ["Plain.", "A <wolf-head>", "A <wolf-haed>", "word " * 900]  # and the last two in shaping and in drawing
    pairs = list(product(colors, texts)) * 2
    random.Random(seed).shuffle(pairs)
    cards = "".join(f"\n- {{name: Card, color: {color}, text: {text}}}" for color, text in pairs)
    write_files(tmp_path, {"deck.yaml": f"template: own\ncards:{cards}", "templates/own.yaml": TEMPLATE})
    deck, layout = deck_and_layout(tmp_path)
    together = layout.fronts(deck.records)
    deck, layout = deck_and_layout(tmp_path)
    assert list(map(all_about, together)) == [all_about(layout.front(record, {})) for record in deck.records]
    assert {len(front.problems) for front in together} == {0, 1, 2}


def test_a_card_keeps_its_own_back_in_a_deck_that_has_none(tmp_path):
    cards = "cards: [Ant, Bee, {name: Cat, back: Omen}, Dog, {name: Eel, template: own}, Fox]"
    write_files(tmp_path, {"deck.yaml": cards, "templates/own.yaml": "front: {text: Up}\nback: {text: Down}"})
    deck, layout = deck_and_layout(tmp_path)
    assert [record.name for record in deck.records if layout.back(record, {}).value] == ["Cat", "Eel"]
