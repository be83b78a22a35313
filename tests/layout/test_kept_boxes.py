"""What does not depend on the card is bound once. That must change nothing but the time."""

import random

import pytest

from printkit.base.limits import MOST_BOXES
from printkit.base.places import Place, SourceFile
from printkit.base.units import MM
from printkit.layout.binding import ComponentBinder
from printkit.layout.boxes.box import Content
from printkit.layout.cards.body_window import Window, opened
from printkit.layout.cards.sides import CardLayout
from printkit.layout.resources import Resources
from printkit.pipeline.request import Request
from printkit.pipeline.stages import read
from tests.support.games import errors, write_files

TEMPLATE = """
let:
  ground: "{{{{ card.color or 'accent' }}}}"
  ink: "{{{{ ink_on(ground) }}}}"
  kind: "{{{{ card.type }}}}"
  is_dear: "{{{{ card.cost > 2 }}}}"
  edge: "{{{{ size.safe + mm(1) }}}}"
front:
  padding: "{{{{ edge }}}}"
  column:{boxes}
parts:
  framed:
    params: {{tone: ink}}
    box: {{border: "1pt {{{{ tone }}}}", column: [Framed, {{slot: true}}]}}
  twice:
    box: {{use: framed, content: [{{slot: true}}, {{slot: true}}]}}
  dear: {{box: {{text: "Dear {{{{ kind }}}}"}}}}
  cheap: {{box: {{text: Cheap, color: "{{{{ ink }}}}"}}}}
"""
BOXES = [
    "{text: The same words <wolf-head>, background: yellow}",
    '{text: "{{ kind }}"}',
    '{text: "{{ card.type }}", color: "{{ legible(ground) }}"}',
    '{text: "{{ card.cost }} and {{ card.note }} to pay"}',
    '{shape: circle, size: 3mm, background: "{{ card.color }}"}',
    '{row: [{icon: compass, color: "{{ ink }}"}, {rule: 1pt}], bold: "{{ is_dear }}"}',
    '{height: 5mm, stack: [{pattern: "{{ theme.pattern }}", color: "{{ ink }}"}]}',
    '{if: is_dear, text: "{{ kind }}", else: {text: Free}}',
    "{use: \"{{ 'dear' if is_dear else 'cheap' }}\", margin: 1mm}",
    '{use: framed, content: {text: "{{ card.name }}"}}',
    '{use: framed, with: {tone: "{{ ground }}"}, content: Inside}',
    '{use: twice, content: {text: "{{ kind }}"}}',
    '{for: step in range(3), let: {ink: black}, text: "{{ step }}", color: "{{ ink }}"}',
    '{for: step in range(card.cost), icon: compass, color: "{{ ground }}"}',
    '{text: "{{ token.name | default(game.title) }} {{ cards | length }}"}',
    '{text: "Number {{ number if is_dear else 0 }}"}',
    '{icon: "{{ card.sign }}"}',
    '{bookmark: [A heading], title: "{{ kind }}"}',
]
FRENCH = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8"

msgctxt "templates/own"
msgid "Framed"
msgstr "Encadré"

msgctxt "templates/own"
msgid "Dear {{ kind }}"
msgstr "{{ kind }} cher"
"""


def game(folder, boxes, cards):
    files = {
        "deck.yaml": "template: own\nback: Lore\ncards:" + "".join(f"\n  - {card}" for card in cards),
        "templates/own.yaml": TEMPLATE.format(boxes="".join(f"\n    - {box}" for box in boxes)),
        "translations/fr.po": FRENCH,
    }
    return write_files(folder, files)


def any_card(chance, number):
    color = chance.choice(["navy", "navy", "yellow", "yellow", "yellow", "blurple"])
    sign = chance.choice(["compass", "compass", "wolf-head", "no-such-icon"])
    note = chance.choice(["", "gold"])
    cost = chance.choice(["1", "01", "3"])
    kind = chance.choice(["Spell", "Relic"])
    return f"{{name: Card {number}, type: {kind}, cost: {cost}, color: {color}, sign: {sign}, note: {note}}}"


class Binding:
    def __init__(self, folder, **options):
        reading = read(Request(folder, **options))
        self.deck = reading.chosen[0]
        self.context = reading.game.context
        self.start_again = lambda: ComponentBinder(Resources(reading.game, self.context), self.deck, self.deck.size, 9)
        self.binder = self.start_again()

    def front(self, index):
        def bind():
            with self.context.problems.catching(self.deck.place):
                return self.binder.front(self.deck.records[index], {})

        return self.context.memo.record(bind)


def spelt_out(value):
    """Give all of a box in a form that compares, with each file by its name."""
    if isinstance(value, SourceFile):
        return value.name
    if isinstance(value, Place):
        return value.file.name, value.line, value.column
    if isinstance(value, Content):
        return type(value), spelt_out(tuple(vars(value).values()))
    if isinstance(value, tuple):
        return tuple(map(spelt_out, value))
    return getattr(value, "role", value)  # each binder draws its own icons


def all_about(front):
    problems = [(problem.message, problem.file, problem.line) for problem in front.problems]
    return spelt_out(front.value), problems, front.reads, set(front.remarks)


@pytest.mark.parametrize("seed", range(6))
def test_cards_bound_with_kept_work_equal_cards_bound_alone(tmp_path, seed):
    chance = random.Random(seed)
    boxes = chance.sample(BOXES, len(BOXES))
    boxes[:6] = [f"{{column: [{boxes[index]}, {boxes[index + 1]}]}}" for index in (0, 2, 4)]
    folder = game(tmp_path, boxes, [any_card(chance, number) for number in range(10)])
    binding = Binding(folder, lang="fr" if seed % 2 else None)
    order = chance.choices(range(10), k=80)
    together = [(index, all_about(binding.front(index))) for index in order]
    alone = {}
    for index in range(10):
        binding.binder = binding.start_again()
        alone[index] = all_about(binding.front(index))
    assert any(boxes and not problems for boxes, problems, _, _ in alone.values())
    for index, bound in together:
        assert bound == alone[index]


def plain_cards(colors):
    return [f"{{name: Card {number}, type: Spell, cost: 1, color: {color}}}" for number, color in enumerate(colors)]


def test_a_box_that_is_the_same_is_the_same_object(tmp_path):
    boxes = [BOXES[0], BOXES[12], BOXES[6], BOXES[4], BOXES[1]]
    binding = Binding(game(tmp_path, [f"{{column: [{box}]}}" for box in boxes], plain_cards(["navy", "yellow"] * 8)))
    *_, navy, yellow, navy_again, _ = (binding.front(index).value.children for index in range(16))
    assert [first is second for first, second in zip(navy, yellow, strict=True)] == [True, True, False, False, False]
    assert [first is second for first, second in zip(navy, navy_again, strict=True)] == [True, True, True, True, False]


def test_a_kept_box_costs_each_card_the_same_steps(tmp_path):
    binding = Binding(game(tmp_path, ["{for: step in range(50), space: 0mm}"], plain_cards(["navy"] * 8)))
    bills = [sum(binding.context.budget.billed(lambda index=index: binding.front(index))[1]) for index in range(8)]
    assert bills[1] > 1000
    assert set(bills[1:]) == {bills[1]}


def test_kept_boxes_count_against_the_limit(tmp_path):
    rows = MOST_BOXES // 100 + 1
    box = f"{{for: row in range({rows}), row: [{{for: step in range(100), space: 0mm}}]}}"
    messages = [problem.message for problem in errors(game(tmp_path, [box], plain_cards(["navy"])))]
    assert any(f"more than {MOST_BOXES:,} boxes" in message for message in messages)


def fronts(folder):
    reading = read(Request(folder))
    deck = reading.chosen[0]
    layout = CardLayout(Resources(reading.game, reading.game.context), deck, 9, 9, {})
    return [layout.front(record, {}).value for record in deck.records]


def test_only_one_of_two_like_texts_goes_on_to_further_cards(tmp_path):
    words = " ".join(f"w{number}" for number in range(400))
    template = """
        front:
          padding: 5mm
          stack: [{use: words}, {opacity: 0%, clip: true, stack: [{use: words}]}]
        parts: {words: {box: {text: "{{ card.text }}", continues: true}}}
        """
    deck = f"template: own\noverflow: cards\ncards: [{{text: {words}}}]"
    binding = Binding(write_files(tmp_path, {"deck.yaml": deck, "templates/own.yaml": template}))
    card = binding.front(0).value
    assert card.children[0] is card.children[1].children[0]
    shown = opened(card).box
    assert isinstance(shown.children[0].content, Window)
    assert shown.children[1].children[0].content.words == words


def test_a_part_with_no_padding_and_one_with_0_stay_apart_as_cells(tmp_path):
    template = """
        front:
          padding: 5mm
          table: [{cells: [{use: usual, valign: top}]}, {cells: [{use: tight, valign: top}]}]
        parts: {usual: {box: {text: A}}, tight: {box: {text: B, padding: 0mm}}}
        """
    (front,) = fronts(write_files(tmp_path, {"deck.yaml": "template: own\ncards: [A]", "templates/own.yaml": template}))
    usual, tight = front.frame.items
    assert usual.x - tight.x == pytest.approx(1.6 * MM)
