"""A box that is the same on every card is laid out once. That must change nothing but the time."""

import random
import subprocess
import sys

import pytest

from printkit.base.frames import TextRun
from printkit.layout.cards.sides import CardLayout
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.resources import Resources
from printkit.pipeline.request import Request
from printkit.pipeline.stages import read
from tests.support.games import write_files

FIXED_BOXES = [
    "{text: The same words, background: yellow, border: 1pt, shadow: 1mm black}",
    "{row: [{icon: compass}, {text: Turned <wolf-head>, rotate: 5}, {track: 3, numbered: true}]}",
    "{text: Far too many words for so low a box as this one is, height: 3mm}",
    "{text: A sign that is <no-such-icon>}",
    "{text: Words that all shrink to the one size, height: 6mm, shrink_to: 6pt, shrink_together: true}",
    "{clip: true, height: 8mm, radius: 2mm, stack: [{pattern: {shape: star, size: 3mm}}, {write: Name}]}",
    "{bookmark: [{text: A heading}], title: Heading}",
]


def fronts(folder, boxes, texts, indexes):
    cards = "".join(f"\n  - {{name: Card {number}, text: {text}}}" for number, text in enumerate(texts))
    column = "".join(f"\n    - {box}" for box in boxes)
    files = {
        "deck.yaml": f"template: own\ncards:{cards}",
        "templates/own.yaml": f"front:\n  padding: 6mm\n  column:{column}",
    }
    reading = read(Request(write_files(folder, files)))
    deck = reading.chosen[0]
    layout = CardLayout(Resources(reading.game, reading.game.context), deck, 9, 9, {})
    return [layout.front(deck.records[index], {}) for index in indexes]


def all_about(front):
    side = front.value
    traces = [(trace.first, trace.end, trace.kind, trace.template.line, trace.y) for trace in side.frame.traces]
    misfits = [(misfit.kind, misfit.area) for misfit in side.misfits.side.misfits] if side.misfits else []
    messages = [problem.message for problem in front.problems]
    scales = list(side.scales.values())
    return Fingerprints().of(side.frame), traces, misfits, messages, scales, front.reads, front.remarks


@pytest.mark.parametrize("seed", range(6))
def test_a_card_after_many_others_is_what_it_is_alone(tmp_path, seed):
    chance = random.Random(seed)
    boxes = [*chance.sample(FIXED_BOXES, 4), '{text: "{{ card.text }}"}']
    chance.shuffle(boxes)
    texts = ["some words " * chance.choice([1, 5, 9]) for _ in range(40)]
    in_order = fronts(tmp_path, boxes, texts, range(40))
    for index in (2, 17, 39):
        alone = fronts(tmp_path, boxes, texts, [index])[0]
        assert all_about(in_order[index]) == all_about(alone)


def test_cards_share_what_a_fixed_box_draws_and_each_has_its_misfit(tmp_path):
    boxes = [FIXED_BOXES[2], '{text: "{{ card.text }}"}']
    third, fourth = fronts(tmp_path, boxes, ["one", "two", "three", "four"], range(4))[2:]
    assert isinstance(third.value.frame.items[0], TextRun)
    assert third.value.frame.items[0] is fourth.value.frame.items[0]
    assert [misfit.kind for misfit in fourth.value.misfits.side.misfits] == ["tall"]


def test_like_texts_in_like_layers_each_have_a_trace_of_their_own(tmp_path):
    boxes = ["{stack: [{for: 'turn in range(4)', opacity: 90%, stack: [{text: Again}]}]}"]
    for front in fronts(tmp_path, boxes, ["words"] * 8, range(8)):
        traces = [group.frame.traces[0] for group in front.value.frame.items]
        assert [trace.kind for trace in traces] == ["text"] * 4
        assert len(set(map(id, traces))) == 4


def test_a_plain_card_loads_no_kind_of_box_and_no_step_of_the_typesetter_that_it_does_not_use(tmp_path):
    write_files(tmp_path, {"deck.yaml": "cards: [{name: Imp, text: Small and quick.}]"})
    code = "import sys, printkit; assert printkit.check('deck.yaml').ok; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    loaded = {name.removeprefix("printkit.layout.") for name in run.stdout.split()}
    assert {"kinds.text", "text.plain"} <= loaded
    unused = {"kinds.table", "kinds.barcode", "text.composer", "documents", "cards.continuing", "cards.pictures"}
    assert loaded.isdisjoint({*unused, "pyphen", "bidi", "uniseg"})
