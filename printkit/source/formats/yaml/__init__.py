"""YAML. Every value stays the text that was typed, and a slip is explained at its line."""

from typing import TYPE_CHECKING

from printkit.base.places import SourceFile
from printkit.base.problems import Fault, Problems
from printkit.source.formats.yaml.parsing import parse_yaml
from printkit.source.nodes import Node, plain

if TYPE_CHECKING:
    from printkit.source.splicing.tree_text import TreeText


def parse(file: SourceFile, problems: Problems) -> Node:
    return parse_yaml(file, problems)


def edit(text: str, name: str, encoding: str = "utf-8") -> "TreeText":
    from printkit.source.formats.yaml.spelling import YamlSpeller
    from printkit.source.splicing.tree_text import TreeText

    parser = _parse_with_stray_marks if "\ufeff" in text else parse
    return TreeText(text, name, parser, YamlSpeller(encoding))


def _parse_with_stray_marks(file: SourceFile, problems: Problems) -> Node:
    """Parse a text that has byte-order marks inside it. A build drops them, so they must make no difference."""
    node = parse(file, problems)
    without_marks = SourceFile(file.name, [line.replace("\ufeff", "") for line in file.lines])
    if plain(node) != plain(parse(without_marks, problems)):
        raise Fault("there is a byte-order mark inside a value")
    return node
