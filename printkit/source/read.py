"""The way in: a path to its nodes."""

from pathlib import Path

import yaml

from printkit.base.files import shown
from printkit.base.problems import Place, Problems, SourceFile
from printkit.source.decoding import decode, read_bytes
from printkit.source.nodes import Node, Scalar, Series, Table

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def read_yaml(path: Path, problems: Problems) -> Node | None:
    with problems.catching(Place(SourceFile(shown(path)))):
        text, file = decode(read_bytes(path), shown(path), problems)

        def convert(node: yaml.Node) -> Node:
            place = Place(file, node.start_mark.line + 1, node.start_mark.column + 1)
            if isinstance(node, yaml.ScalarNode):
                place = place._replace(column=place.column + bool(node.style), length=len(node.value) or 1)
                return Scalar(node.value, place, bool(node.style))
            if isinstance(node, yaml.SequenceNode):
                return Series(tuple(map(convert, node.value)), place)
            values = {key.value: convert(value) for key, value in node.value}
            return Table(values, {key.value: convert(key).place for key, _ in node.value}, place)

        try:
            root = yaml.compose(text, yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            problems.error(Place(file, error.problem_mark.line + 1 if error.problem_mark else 1), str(error.problem))
            return None
        return convert(root) if root else Table({}, {}, Place(file))
    return None


def read_spreadsheet(path: Path, problems: Problems, sheet: Scalar | None = None) -> Series | None:
    import csv

    with problems.catching(Place(SourceFile(shown(path)))):
        _, file = decode(read_bytes(path), shown(path), problems)
        rows: list[Node] = []
        for line, row in enumerate(csv.DictReader(file.lines), 2):
            place = Place(file, line, cell=f"row {line}")
            values: dict[str, Node] = {key.strip(): Scalar(text, place) for key, text in row.items() if key and text}
            rows.append(Table(values, dict.fromkeys(values, place), place))
        return Series(tuple(rows), Place(file))
    return None
