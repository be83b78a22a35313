"""What the preview keeps from one reading to the next changes nothing but the time."""

import itertools
import os
import random
import re
import shutil

import pytest
from PIL import Image

from printkit.base.folders import ASSETS
from printkit.base.frames import Group
from printkit.base.memo import Memo
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.base.reads import Log
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Deck
from printkit.pipeline.request import Request
from printkit.pipeline.rereading import Rereader
from printkit.pipeline.stages import lay_out
from printkit.source.formats.yaml.parsing import parse_yaml
from printkit.source.kept_yaml import parse_yaml_again
from printkit.source.nodes import Scalar, Series
from tests.support.games import write_files

LONG = "On and on. " * 12
FILES = {
    "game.yaml": """
        title: Wilds
        components: [beasts, coins, aids, rules, tally]
        players: {min: 2, default: 3, max: 5}
        settings: {bonus: 1}
        theme:
          fonts: {body: own.ttf}
          colors: {accent: navy}
          icons: {mark: mark.svg}
          symbols: {"[x]": <coin>}
        """,
    "beasts.yaml": """
        template: beast
        with: {tag: Wild}
        back: Beast
        fields:
          name: text
          text: {type: rich, default: Plain.}
          cost: {type: int, default: 1}
          home: {type: ref, to: lands, optional: true}
          dues: {type: map, keys: {type: ref, to: beasts}, of: int, optional: true}
          art: {type: image, optional: true}
          shows: {type: text, optional: true}
          tint: {type: color, default: ink}
        cards:
          - {name: Fox, text: "Quick [x]", home: Wood, cost: 2}
          - name: Owl
            text: Wise <mark>
            art: owl.png
          # twins
          - {name: Elk, shows: number}
          - {name: Elk, shows: number}
          - {name: Bat, shows: total, cost: 4}
          - {name: Eel, shows: copy, copies: 2}
          - {name: Ram, dues: {Fox: 1}}
          - {name: Pale, tint: "#f4f4f4"}
          - {name: Blur, art: small.png}
          - {name: Yak, template: other, back: Yak}
          - {name: Hen, shows: land}
        rules: [{same_back: true, where: card.name != 'Yak'}]
        """,
    "lands.yaml": "rows:\n  - {name: Wood, trees: 3}\n  - {name: Moor, trees: -1}\n",
    "coins.yaml": "fields: {name: text, value: {compute: lands | total('trees')}}\ntokens: coins.csv\n",
    "coins.csv": "name\nGold\nTin\n",
    "aids.yaml": "size: mini\ntemplate: aid\ncards: [Anatomy]\n",
    "rules.yaml": "template: plain\nsections: rules.md\nsize: a6\n",
    "templates/plain.yaml": "body: {for: section in sections, use: section, with: {section: '{{ section }}'}}",
    "rules.md": "# Rules\n\nWoods have {{ lands[0].trees }} trees.\n\n![An owl](card:beasts/Owl)\n",
    "tally.yaml": "template: plain\ncopies: players\nsections:\n  - {heading: Tally, text: 'Score [x]'}\n",
    "templates/beast.yaml": """
        params: {tag: null}
        front:
          padding: 6mm
          column:
            - {use: title}
            - {text: "{{ card.text }}", height: 12mm, size: 11pt, shrink_to: 6pt, shrink_together: true}
            - {text: "{{ tag }} {{ card.cost + bonus }} of {{ players }}", color: accent}
            - {text: "{{ card.home.trees }} trees", if: card.home}
            - {text: "{{ (card.dues | first).cost }}", if: card.dues}
            - {image: "{{ card.art }}", if: card.art, height: 10mm, width: 10mm}
            - {text: "{{ number }}", if: card.shows == 'number'}
            - {text: "{{ copy.number }}", if: card.shows == 'copy'}
            - {text: "{{ cards | sum(attribute='cost') }}", if: card.shows == 'total'}
            - {text: "{{ lands | first }}", if: card.shows == 'land'}
        """,
    "templates/title.yaml": "box: {text: '{{ card.name }}', size: 12pt, color: '{{ card.tint }}'}",
    "templates/other.yaml": "front: {padding: 7mm, text: '{{ card.name }} alone'}",
    "templates/aid.yaml": "front: {padding: 5mm, image: 'card:beasts/Owl#name,text'}",
    "mark.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="8" height="8"/></svg>',
}
# Each is made one way or the other, whichever way the file allows.
SWAPS = [
    *(("beasts.yaml", *pair) for pair in [
        ("Quick", "Slow"), ("Quick", LONG), ("Wise", LONG * 9), ("Wise", "<nothing>"), ("cost: 2", "cost: 7"),
        ("cost: 4", "cost: x"), ("home: Wood", "home: Moor"), ("name: Ram", "name: Ewe"), ("copies: 2", "copies: 3"),
        ("cards:\n", "cards:\n  - {name: New}\n"), ("  # twins\n", "  # twins\n  - name: Kid\n\n"),
        ("template: beast", "# a line more\ntemplate: beast"), ("Plain.", "Dull."), ("tag: Wild", "tag: Tame"),
        ("back: Beast", "back: Brute"), ("fields:", "size: bridge\nfields:"), ("    art:", "   art:"),
        ("{name: Pale,", "{name: Pale, tnit: 1,"), ("owl.png", "OWL2.png"),
    ]),
    ("lands.yaml", "trees: 3", "trees: 9"), ("lands.yaml", "trees: -1", "trees: -2"), ("lands.yaml", "Wood", "WOOD"),
    ("coins.csv", "Tin", "Lead\nZinc"), ("rules.md", "Woods", "**Groves**"), ("tally.yaml", "Score", "Count"),
    ("templates/beast.yaml", "padding: 6mm", "padding: 8mm"), ("templates/beast.yaml", "front:", "# a line\nfront:"),
    ("templates/title.yaml", "12pt", "15pt"), ("templates/other.yaml", "alone", "{{ nothing }}"),
    ("mark.svg", 'width="8"', 'width="3"'),
    *(("game.yaml", *pair) for pair in [
        ("bonus: 1", "bonus: 2"), ("default: 3", "default: 4"), ("navy", "maroon"), ("<coin>", "<star>"),
        ("body: own.ttf", "body: Cinzel"), ("title: Wilds", "title: Woods"), ("players:", "language: fr\nplayers:"),
    ]),
]  # fmt: skip
FONTS = [ASSETS / "fonts" / "fira-sans" / name for name in ("regular.ttf", "bold.ttf")]
_TIMES = itertools.count(10**9)


@pytest.fixture
def game(tmp_path):
    write_files(tmp_path, FILES)
    Image.new("RGB", (200, 200)).save(tmp_path / "owl.png")
    Image.new("RGB", (20, 20)).save(tmp_path / "small.png")
    shutil.copyfile(FONTS[0], tmp_path / "own.ttf")
    for path in tmp_path.rglob("*"):
        os.utime(path, (next(_TIMES),) * 2)
    return tmp_path


def swap(game, name, one, other):
    text = (game / name).read_text("utf-8")
    (game / name).write_text(text.replace(other, one, 1) if other in text else text.replace(one, other, 1), "utf-8")


def toggle(path, write):
    path.unlink() if path.exists() else write(path)


def other_edits(game, chance):
    def paint(path):
        Image.new("RGB", (200, chance.randrange(100, 300)), chance.randrange(2**24)).save(path)

    return [
        lambda: paint(game / "owl.png"),
        lambda: paint(game / "small.png"),
        lambda: toggle(game / "owl2.png", paint),
        lambda: shutil.copyfile(FONTS[(game / "own.ttf").read_bytes() == FONTS[0].read_bytes()], game / "own.ttf"),
        lambda: toggle(game / "templates" / "token.yaml", lambda path: path.write_text("front: {icon: star}")),
    ]


def traces(frame):
    for trace in frame.traces:
        yield [place and (place.file.name, *place[1:]) for place in (trace.template, trace.content)]
    for item in frame.items:
        if isinstance(item, Group) and not item.frame.role:
            yield from traces(item.frame)


def outcome(laid):
    looks, problems, traced = Fingerprints(), laid.reading.problems, laid.layout.resources.traced
    pieces = [piece for part in laid.kit.components if isinstance(part, Deck) for piece in part.pieces]
    documents = [part for part in laid.kit.components if not isinstance(part, Deck)]
    return {
        "problems": [*problems.in_file_order(), *problems.notes()],
        "cards": [(one.name, one.copies, one.place[1:], one.problems, one.overflows, one.reads) for one in pieces],
        "looks": [(one.name, looks.of(one.front), one.back and looks.of(one.back)) for one in pieces],
        "traces": [list(traces(traced(one.front))) for one in pieces[:3]],
        "pages": [(one.copies, one.problems, [looks.of(page) for page in one.pages]) for one in documents],
        "credits": laid.kit.credits,
    }


@pytest.mark.parametrize("seed", range(int(os.environ.get("PRINTKIT_SEEDS", "1"))))
def test_after_any_edit_the_result_is_that_of_a_first_reading(game, seed):
    chance, reader = random.Random(seed), Rereader(Request(game))
    edits = [*(lambda one=one: swap(game, *one) for one in SWAPS), *other_edits(game, chance)]
    assert not reader.lay_out().reading.problems.has_errors
    for edit in chance.sample(edits, len(edits)):
        edit()
        again, first = reader.lay_out(), lay_out(Request(game))
        assert outcome(again) == outcome(first)
        assert first.reading.files.read <= again.reading.files.read
        if first.reading.problems.has_errors or chance.random() < 0.2:
            edit()


@pytest.mark.parametrize(
    ("edit", "again"),
    [
        (("beasts.yaml", "Plain.}", "Plain.} "), ["Pale", "Blur"]),
        (("beasts.yaml", "Quick", "Slow"), ["Fox", "Bat", "Ram", "Anatomy"]),
        (("beasts.yaml", "shows: land", "shows: land, copies: 1"), ["Hen"]),
        (("lands.yaml", "trees: 3", "trees: 9"), ["Fox", "Gold", "Tin", "rules"]),
        (("coins.csv", "Tin", "Lead"), ["Lead"]),
        (("tally.yaml", "Score", "Count"), ["tally"]),
        (("templates/other.yaml", "alone", "apart"), ["Yak"]),
        (("mark.svg", 'width="8"', 'width="3"'), ["Owl", "Anatomy", "rules"]),
    ],
)
def test_only_the_cards_whose_reads_changed_are_laid_out_again(game, edit, again):
    def fronts():
        parts = reader.lay_out().kit.components
        pages = {part.pages[0]: part.name for part in parts if not isinstance(part, Deck)}
        return {piece.front: piece.name for part in parts if isinstance(part, Deck) for piece in part.pieces} | pages

    reader = Rereader(Request(game))
    before = fronts()
    swap(game, *edit)
    assert [name for front, name in fronts().items() if front not in before] == again


def placed(node):
    place = node.place[1:], node.place.file.lines[node.place.line - 1]
    if isinstance(node, Scalar):
        return node.text, node[2:], place
    if isinstance(node, Series):
        return [placed(item) for item in node.items], place
    return [(key, node.key_places[key][1:], placed(value)) for key, value in node.values.items()], place


def test_a_file_that_is_parsed_in_part_gives_the_nodes_and_problems_of_the_whole():
    sound = re.sub(r"(?m)^ {8}", "", FILES["beasts.yaml"]).strip().split("\n")
    added = [
        "",
        "#",
        "  - Ant",
        "  -",
        "  - |+",
        "      words",
        "    cost: 1",
        '  - "open',
        '  shut"',
        "  - &a A",
        "- x",
    ]
    added += [
        "  - *a",
        "---",
        "...",
        "size: mini",
        "cards:",
        "  - [a,",
        "    b]",
        "\ttab",
        "  - a: b: c",
        "  - x # y z",
    ]
    chance, store, lines, patched = random.Random(1), {}, sound, 0

    def parsed(parse):
        problems = Problems()
        with problems.catching(Place(SourceFile("deck.yaml"))):
            node = parse(SourceFile("deck.yaml", lines), problems)
            return placed(node), problems.in_file_order(), node
        return None, problems.in_file_order(), None

    for _ in range(400):
        before, at = lines, chance.randrange(11, len(lines) + 1)
        lines = [*lines[:at], *chance.sample(added, chance.randrange(3)), *lines[at + chance.randrange(2) :]]
        *found, node = parsed(lambda file, problems: parse_yaml_again(file, problems, Memo(Log(), problems, store)))
        assert found == list(parsed(parse_yaml)[:2]), "\n".join(lines)
        patched += node is not None and node.place.file.lines != lines
        lines = sound if len(lines) < 16 else before if found[1] else lines
    assert patched > 50
