"""A text of rows and cells to edit. An edit is kept only if the result reads with just that change."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.base.refusals import Refusal
from printkit.source.nodes import Plain, Route, Scalar, Series, Table, TextPosition
from printkit.source.splicing.text import Splice, SplicedText, parsed, spliced

_RowTexts = dict[str, str]  # by header


class SheetSyntax(Protocol):
    """What a format says about the cells of one row."""

    @property
    def separator(self) -> str: ...

    def cells(self, typed_row: str) -> list[str]:
        """Cut a row into what was typed between its separators, empty cells included."""

    def text_of(self, typed: str) -> str:
        """Give the text that was typed so."""

    def spelled(self, text: str, old: str = "") -> str:
        """Write a text for a cell, in the manner of what was typed there before."""


class _ReadCell(NamedTuple):
    row: int | None  # its index, or None in the header
    header: str
    place: Place
    text: str


def in_one_cell(value: "Plain | None") -> str:
    """Write any value as one text. It has no spaces around it, since the reader would drop them."""
    if isinstance(value, dict):
        return "; ".join(f"{key}: {in_one_cell(item)}" for key, item in value.items())
    if isinstance(value, list):
        return "; ".join(map(in_one_cell, value))
    return (value or "").strip()


class SheetText(SplicedText):
    """A route is a row's index, and then a column's header."""

    def __init__(
        self, text: str, name: str, parse: Callable[[SourceFile, Problems], Series], syntax: SheetSyntax
    ) -> None:
        super().__init__(text, name)
        self._parse = parse
        self._syntax = syntax
        self._read_cells: dict[TextPosition, _ReadCell] = {}  # filled when it is first needed
        sheet = parsed(text, parse, Problems())
        if sheet is None:
            raise self._has_a_slip()
        self._take(sheet)

    def get(self, route: Route = ()) -> "Plain | None":
        if not route:
            return [dict(row) for row in self._texts]
        row = self._texts[int(route[0])]
        if len(route) > 1:
            return row.get(str(route[1]))
        return dict(row)

    def route_to(self, place: Place) -> Route:
        return (self._index_at[place.line],)

    def set_texts(self, texts: Mapping[Place, str]) -> None:
        """Give new texts to the cells and headers that a build read at these places, all in one edit."""
        self._check_unmoved(texts)
        wanted = [dict(row) for row in self._texts]
        new_headers = {}
        splices = []
        for cell, text in {self._cell_at(place): text.strip() for place, text in texts.items()}.items():
            if text == cell.text:
                continue
            start, end = self.bounds_of(cell.place)
            splices.append(Splice(start, end, self._syntax.spelled(text, self.text[start:end])))
            if cell.row is None:
                new_headers[cell.header] = text
            else:
                wanted[cell.row][cell.header] = text
        self._edit(splices, _with_headers(wanted, new_headers))

    def put_all(self, values: Mapping[Route, "Plain | None"]) -> None:
        for (_, header), value in values.items():
            if value and header not in self.headers:
                self.add_column(str(header))
        wanted = [dict(row) for row in self._texts]
        changed: dict[int, dict[int, str]] = {}  # by row, then column
        for (index, header), value in values.items():
            row = wanted[int(index)]
            text = in_one_cell(value)
            if row.get(str(header), "") != text:
                row[str(header)] = text
                changed.setdefault(int(index), {})[self.headers.index(str(header))] = text
        splices: list[Splice] = []
        for index, texts in changed.items():
            splices += self._cell_splices(self._rows[index], texts)
        self._edit(splices, wanted)

    def insert(self, route: Route, index: int, value: Plain) -> None:
        assert isinstance(value, dict)
        for header in value:
            if header not in self.headers:
                self.add_column(header)
        texts = [in_one_cell(value.get(header)) for header in self.headers]
        typed = self._syntax.separator.join(map(self._syntax.spelled, texts))
        self._add_row(index, typed, dict(zip(self.headers, texts, strict=True)))

    def copy(self, route: Route, index: int) -> None:
        self._add_row(index + 1, self._typed(self._rows[index]), self._texts[index])

    def remove(self, route: Route, *indexes: int) -> None:
        gone = set(indexes)
        splices = []
        for index in gone:
            start, end = self.bounds_of(self._rows[index])
            splices.append(Splice(start - 1, end))  # with the line ending before it
        self._edit(splices, [row for index, row in enumerate(self._texts) if index not in gone])

    def move(self, route: Route, old: int, new: int) -> None:
        if not 0 <= new < len(self._rows):
            raise Refusal("it cannot move any further that way")
        order = list(range(len(self._rows)))
        order.insert(new, order.pop(old))
        splices = []
        for row, source in zip(self._rows, order, strict=True):
            splices.append(Splice(*self.bounds_of(row), self._typed(self._rows[source])))
        self._edit(splices, [self._texts[source] for source in order])

    def add_column(self, header: str) -> None:
        width = len(self.headers)
        splices = list(self._cell_splices(self._header, {width: header}))
        for row in self._rows:
            if len(self._cells(row)) == width:
                splices += self._cell_splices(row, {width: ""})
        self._edit(splices, self._texts)

    def rename_column(self, old: str, new: str) -> None:
        splices = self._cell_splices(self._header, {self.headers.index(old): new})
        self._edit(list(splices), _with_headers(self._texts, {old: new}))

    def arrange_columns(self, columns: Sequence[int]) -> None:
        """Keep just these columns, in this order."""
        splices = []
        for row in (self._header, *self._rows):
            cells = dict(enumerate(self._cells(row)))
            arranged = self._syntax.separator.join(cells.get(column, "") for column in columns)
            splices.append(Splice(*self.bounds_of(row), arranged))
        kept = {self.headers[column] for column in columns}
        wanted = []
        for texts in self._texts:
            wanted.append({header: text for header, text in texts.items() if header in kept})
        self._edit(splices, wanted)

    def _typed(self, row: Place) -> str:
        start, end = self.bounds_of(row)
        return self.text[start:end]

    def _cells(self, row: Place) -> list[str]:
        return self._syntax.cells(self._typed(row))

    def _cell_splices(self, row: Place, texts: Mapping[int, str]) -> Iterator[Splice]:
        """Write texts in a row by their columns. A row that is too short gets more cells."""
        separator = self._syntax.separator
        start, row_end = self.bounds_of(row)
        cells = self._cells(row)
        for column, typed in enumerate(cells):
            end = start + len(typed)
            if column in texts:
                old = typed.lstrip(" ")
                yield Splice(end - len(old), end, self._syntax.spelled(texts[column], old))
            start = end + len(separator)
        added = [self._syntax.spelled(texts.get(column, "")) for column in range(len(cells), max(texts) + 1)]
        if added:
            yield Splice(row_end, row_end, separator + separator.join(added))

    def _cell_at(self, place: Place) -> _ReadCell:
        if not self._read_cells:
            self._read_cells = {(cell.place.line, cell.place.column): cell for cell in _cells_of(self._sheet)}
        found = self._read_cells.get((place.line, place.column))
        if found is None:
            raise self._has_no_value_at(place)
        return found

    def _add_row(self, index: int, typed: str, texts: _RowTexts) -> None:
        above = self._rows[index - 1] if index else self._header
        _, end = self.bounds_of(above)
        self._edit([Splice(end, end, "\n" + typed)], [*self._texts[:index], texts, *self._texts[index:]])

    def _edit(self, splices: Sequence[Splice], wanted: list[_RowTexts]) -> None:
        """Splice, read the result back, and keep it only if its rows are the wanted ones."""
        text = spliced(self.text, splices)
        sheet = parsed(text, self._parse, Problems())
        filled = [_without_empty_cells(row) for row in wanted]
        if sheet is None or _texts_of(sheet) != filled:
            hint = "a row needs at least one value, and must not look like a header, a formula or a total"
            raise Refusal(f"{self.name} would not read back as that was typed", hint)
        self._accept(text)
        self._take(sheet)

    def _take(self, sheet: Series) -> None:
        self._sheet = sheet
        self._texts = _texts_of(sheet)
        self._header = sheet.place
        self._rows = [row.place for row in sheet.items]
        self._index_at = {row.line: index for index, row in enumerate(self._rows)}
        self._read_cells = {}
        self.headers = [" ".join(self._syntax.text_of(typed).split()) for typed in self._cells(self._header)]


def _texts_of(sheet: Series) -> list[_RowTexts]:
    rows = []
    for row in sheet.items:
        assert isinstance(row, Table)
        rows.append({header: cell.text for header, cell in row.values.items() if isinstance(cell, Scalar)})
    return rows


def _cells_of(sheet: Series) -> Iterator[_ReadCell]:
    header_places: dict[str, Place] = {}
    for index, row in enumerate(sheet.items):
        assert isinstance(row, Table)
        header_places.update(row.key_places)
        for header, cell in row.values.items():
            assert isinstance(cell, Scalar)
            yield _ReadCell(index, header, cell.place, cell.text)
    for header, place in header_places.items():
        yield _ReadCell(None, header, place, header)


def _without_empty_cells(row: _RowTexts) -> _RowTexts:
    return {header: text for header, text in row.items() if text}


def _with_headers(rows: list[_RowTexts], new_headers: Mapping[str, str]) -> list[_RowTexts]:
    renamed = []
    for row in rows:
        texts = {new_headers.get(header, header): text for header, text in row.items()}
        if len(texts) < len(row):
            raise Refusal("two columns would have the same header")
        renamed.append(texts)
    return renamed
