"""A CSV text to edit, as a list of rows. An edit is kept only if the result reads with just that change."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.editing.refusals import Refusal
from printkit.editing.spans import LineStarts, Plain, Route
from printkit.editing.splices import Splice, spliced
from printkit.source.delimited import parse_delimited, separator_of
from printkit.source.nodes import Scalar, Series, Table


class _TypedRow(NamedTuple):
    """Where each cell starts and ends. The csv module gives values, but not their places."""

    cells: list[tuple[int, int]]

    @property
    def extent(self) -> tuple[int, int]:
        return self.cells[0][0], self.cells[-1][1]


def in_one_cell(value: "Plain | None") -> str:
    """As the reader takes it, which is without the spaces around it."""
    if isinstance(value, dict):
        return "; ".join(f"{key}: {in_one_cell(item)}" for key, item in value.items())
    return "; ".join(map(in_one_cell, value)) if isinstance(value, list) else (value or "").strip()


def _read(text: str) -> tuple[Series, list[dict[str, str]]] | None:
    try:
        series = parse_delimited(SourceFile("", text.split("\n")), Problems())
    except (Fault, AlreadyReported):
        return None
    tables = [item.values for item in series.items if isinstance(item, Table)]
    return series, [{key: cell.text for key, cell in table.items() if isinstance(cell, Scalar)} for table in tables]


class CsvText:
    """A route is a row's index, and then a column's header."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        if (read := _read(text)) is None:
            raise Refusal(f"{name} has a slip in how it is written", "mend it under Text first")
        self._accept(text, *read)

    @property
    def headers(self) -> list[str]:
        return [" ".join(self._cell_text(*cell).split()) for cell in self._header.cells]

    def get(self, route: Route = ()) -> "Plain | None":
        if not route:
            return [dict(row) for row in self._values]
        row = self._values[int(route[0])]
        return row.get(str(route[1])) if len(route) > 1 else dict(row)

    def route_to(self, place: Place) -> Route:
        return (self._index_at[place.line],)

    def put_all(self, values: Mapping[Route, "Plain | None"]) -> None:
        for header in dict.fromkeys(str(route[1]) for route, value in values.items() if value):
            if header not in self.headers:
                self.add_column(header)
        wanted = [dict(row) for row in self._values]
        headers = self.headers
        changed: dict[int, dict[int, str]] = {}
        for (index, key), value in values.items():
            row = wanted[int(index)]
            new = in_one_cell(value)
            if row.get(str(key), "") != new:
                row[str(key)] = changed.setdefault(int(index), {})[headers.index(str(key))] = new
        splices = []
        for index, cells in changed.items():
            spans = self._rows[index].cells
            for column, new in cells.items():
                if column < len(spans):
                    start, end = spans[column]
                    start = end - len(self.text[start:end].lstrip(" "))
                    splices.append(Splice(start, end, self._spelled(new, self.text.startswith('"', start, end))))
            missing = (self._spelled(cells.get(column, "")) for column in range(len(spans), max(cells) + 1))
            splices.append(Splice(spans[-1][1], spans[-1][1], "".join(self._separator + cell for cell in missing)))
        self._edit(splices, wanted)

    def insert(self, route: Route, index: int, value: Plain) -> None:
        assert isinstance(value, dict)
        for header in value:
            if header not in self.headers:
                self.add_column(header)
        row = {header: in_one_cell(value.get(header)) for header in self.headers}
        self._add_row(index, self._separator.join(map(self._spelled, row.values())), row)

    def copy(self, route: Route, index: int) -> None:
        self._add_row(index + 1, self.text[slice(*self._rows[index].extent)], self._values[index])

    def remove(self, route: Route, *indexes: int) -> None:
        gone = set(indexes)
        splices = [Splice(start - 1, end) for start, end in (self._rows[index].extent for index in gone)]
        self._edit(splices, [row for index, row in enumerate(self._values) if index not in gone])

    def move(self, route: Route, old: int, new: int) -> None:
        if not 0 <= new < len(self._rows):
            raise Refusal("it cannot move any further that way")
        order = list(range(len(self._rows)))
        order.insert(new, order.pop(old))
        extents = [row.extent for row in self._rows]
        splices = [Splice(*extents[to], self.text[slice(*extents[source])]) for to, source in enumerate(order)]
        self._edit(splices, [self._values[source] for source in order])

    def add_column(self, header: str) -> None:
        width = len(self._header.cells)
        ends = [row.extent[1] for row in self._rows if len(row.cells) == width]
        splices = [Splice(end, end, self._separator) for end in ends]
        end = self._header.extent[1]
        self._edit([Splice(end, end, self._separator + self._spelled(header)), *splices], self._values)

    def rename_column(self, old: str, new: str) -> None:
        wanted = [{new if key == old else key: value for key, value in row.items()} for row in self._values]
        self._edit([Splice(*self._header.cells[self.headers.index(old)], self._spelled(new))], wanted)

    def arrange_columns(self, columns: Sequence[int]) -> None:
        """Keep just these, in this order."""
        kept = {self.headers[column] for column in columns}

        def arranged(row: _TypedRow) -> Splice:
            cells = (self.text[slice(*row.cells[column])] if column < len(row.cells) else "" for column in columns)
            return Splice(*row.extent, self._separator.join(cells))

        wanted = [{key: value for key, value in row.items() if key in kept} for row in self._values]
        self._edit([arranged(row) for row in (self._header, *self._rows)], wanted)

    def _add_row(self, index: int, typed: str, row: dict[str, str]) -> None:
        end = (self._rows[index - 1] if index else self._header).extent[1]
        self._edit([Splice(end, end, "\n" + typed)], [*self._values[:index], row, *self._values[index:]])

    def _spelled(self, value: str, was_quoted: bool = False) -> str:
        needs_quotes = any(sign in value for sign in (self._separator, '"', "\n")) or (was_quoted and value)
        return '"' + value.replace('"', '""') + '"' if needs_quotes else value

    def _cell_text(self, start: int, end: int) -> str:
        typed = self.text[start:end].strip()
        return typed[1:-1].replace('""', '"') if len(typed) > 1 and typed[0] == typed[-1] == '"' else typed

    def _edit(self, splices: Sequence[Splice], wanted: list[dict[str, str]]) -> None:
        text = spliced(self.text, splices)
        read = _read(text)
        if read is None or read[1] != [{key: value for key, value in row.items() if value} for row in wanted]:
            hint = "a row needs at least one value, and must not look like a header, a formula or a total"
            raise Refusal(f"{self.name} would not read back as that was typed", hint)
        self._accept(text, *read)

    def _accept(self, text: str, series: Series, values: list[dict[str, str]]) -> None:
        self.text, self._values, self._separator = text, values, separator_of(text.split("\n"))
        rest = f"[^{re.escape(self._separator)}\n]*"
        starts = LineStarts(text)
        at = 0
        row = _TypedRow([])
        by_line = dict[int, _TypedRow]()
        for found in re.finditer(f'( *"(?:[^"]|"")*+"{rest}|{rest})(.|\n|$)', text):
            row.cells.append(found.span(1))
            if found[2] != self._separator:
                by_line |= dict.fromkeys(range(starts.line(at) + 1, starts.line(found.end(1)) + 2), row)
                row = _TypedRow([])
                at = found.end()
            if not found[2]:
                break
        self._header = by_line[series.place.line]
        self._rows = [by_line[item.place.line] for item in series.items]
        self._index_at = {item.place.line: index for index, item in enumerate(series.items)}
