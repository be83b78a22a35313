"""A file that is parsed again only where it changed gives what the whole of it would."""

import random

from printkit.base.languages import parse_language
from printkit.base.memo import Memo
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.base.reads import Log
from printkit.source.catalogs import Message
from printkit.source.formats.po.reading import parse_catalog
from printkit.source.formats.po.rereading import parse_catalog_again
from printkit.source.formats.yaml.parsing import parse_yaml
from printkit.source.kept_yaml import parse_yaml_again
from printkit.source.nodes import Scalar, Series

DECK = """\
size: poker
cards:
  - {name: Ferry, text: "Cross [2]", cost: 2}
  - name: Toll
    text: Pay <coin>
  # twins
  - {name: Gate}
  - {name: Gate}
  - Mill
  - {name: Market, prices: {Wool: 1}}
  - name: Inn
    tags: [warm, dry]
  - {name: Well, color: "#f4f4f4"}
  - Bridge
rules: [{same_back: true}]
"""


def test_a_po_file_that_is_parsed_in_part_gives_the_translations_of_the_whole():
    sound = ['msgid ""', 'msgstr ""', '"Language: de\\n"']
    for name in "ABCDEFGH":
        sound += [
            "",
            f"#: deck.yaml:{ord(name)}",
            f'msgctxt "deck/{name}/name"',
            f'msgid "{name}"',
            f'msgstr "{name}!"',
        ]
    added = ["", "# waive: all", "#, fuzzy", '"more"', 'msgid "Z"', 'msgstr "z"', '#~ msgid "Y"', '#~ msgstr "y"', "x"]
    added = [*([line] for line in added), sound[3:8], ["", 'msgid "N"', 'msgstr "n"'], ["", 'msgid ""', 'msgstr ""']]
    chance, store, lines, patched = random.Random(1), {}, sound, 0

    def parsed(parse, *memo):
        try:
            catalog = parse(SourceFile("de.po", lines), parse_language("de"), None, *memo)
        except Fault as fault:
            return (fault.message, fault.place.line), None
        entries = [(it.message, it.forms, it.is_ready, it.entry.tcomment, it.place[1:]) for it in catalog.entries]
        chosen = [(message, it.place.line) for message, it in catalog.translations.items()]
        shared = [catalog.find(Message("deck/Other/name", name)) for name in "ABCDEFGH"]
        shared_lines = [it and it.place.line for it in shared]
        return (entries, chosen, shared_lines, catalog.po.header, catalog.po.metadata), catalog

    for _ in range(600):
        before, at = lines, chance.randrange(len(lines) + 1)
        lines = [*lines[:at], *chance.choice([[], *added]), *lines[at + chance.choice([0, 0, 1, 5]) :]]
        found, catalog = parsed(parse_catalog_again, Memo(Log(), Problems(), store))
        assert found == parsed(parse_catalog)[0], "\n".join(lines)
        patched += catalog is not None and lines != before and catalog.file.lines is not lines
        lines = sound if chance.random() < 0.1 else lines if catalog else before
    assert patched > 50


def placed(node):
    place = node.place[1:], node.place.file.lines[node.place.line - 1]
    if isinstance(node, Scalar):
        return node.text, node[2:], place
    if isinstance(node, Series):
        return [placed(item) for item in node.items], place
    return [(key, node.key_places[key][1:], placed(value)) for key, value in node.values.items()], place


def test_a_file_that_is_parsed_in_part_gives_the_nodes_and_problems_of_the_whole():
    sound = DECK.splitlines()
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
        before, at = lines, chance.randrange(1, len(lines) + 1)
        lines = [*lines[:at], *chance.sample(added, chance.randrange(3)), *lines[at + chance.randrange(2) :]]
        *found, node = parsed(lambda file, problems: parse_yaml_again(file, problems, Memo(Log(), problems, store)))
        assert found == list(parsed(parse_yaml)[:2]), "\n".join(lines)
        patched += node is not None and node.place.file.lines != lines
        lines = sound if len(lines) < 6 else before if found[1] else lines
    assert patched > 50
