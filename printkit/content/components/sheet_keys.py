"""What a deck's keys say about the reading of its spreadsheet: `header_row`, and the columns that are left out."""

import re
from collections.abc import Iterable, Mapping

from printkit.base.problems import Fault, Problem
from printkit.content.keys import Keys
from printkit.content.records import field_key
from printkit.source.nodes import Node, Scalar, Series, Table, scalars
from printkit.source.sheets.grid import NO_HEADER


def parse_header_row(text: str) -> int:
    if text.lower() in ("none", "no"):
        return NO_HEADER
    if not re.fullmatch("[1-9][0-9]{0,6}", text):
        raise Fault("header_row should be a row's number, or none", "write header_row: none if the first row is a card")
    return int(text)


def _headers_by_column(rows: Series) -> dict[str, str]:
    """Give each column's header, by a name such as "column B"."""
    places = {}
    for row in rows.items:
        if isinstance(row, Table):
            places.update(row.key_places)
    return {place.cell.rpartition(", ")[2]: header for header, place in places.items()}


def with_headers_for_letters(names: Mapping[str, Scalar], rows: Series) -> dict[str, Scalar]:
    """Let `rename` call any column by its letter, so that it holds whichever row the headers are in."""
    headers = _headers_by_column(rows)
    return {headers.get(theirs, theirs): ours for theirs, ours in names.items()}


def of_columns_in_use(problems: Iterable[Problem], rows: Series, keys: Keys) -> list[Problem]:
    """Keep a sheet's problems, but for those of cells in a column that is left out and chooses no cards."""
    choosing = [keys.node(key) for key in ("where", "sort", "generate")]
    words = field_key(" ".join(_words_in(node) for node in choosing if node))
    left_out = {field_key(name.text) for name in keys.scalars("leave_out")}
    renames = {field_key(theirs): ours for theirs, ours in keys.entries("rename").values.items()}
    unused = set()
    for column, header in _headers_by_column(rows).items():
        ours = renames.get(field_key(header)) or renames.get(field_key(column))
        key = field_key(ours.text if isinstance(ours, Scalar) else header)
        if key in left_out and key not in words:
            unused.add(column)
    return [problem for problem in problems if problem.cell.rpartition(", ")[2] not in unused]


def _words_in(node: Node) -> str:
    keys = list(node.values) if isinstance(node, Table) else []
    return " ".join([*keys, *(value.text for value in scalars(node))])
