"""CSV and its kin, with the place of each cell."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from printkit.base.extents import BARE, IN_QUOTES
from printkit.base.limits import MOST_TEXT_BYTES, MOST_VALUES
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.source.nodes import Scalar, Series, SheetCells, with_extent
from printkit.source.sheets.grid import NO_HEADER, TOP_ROWS, cell_name, split_at_header, tabulate, too_many_cells
from printkit.source.sheets.rows import FilledRow, is_name_header

if TYPE_CHECKING:
    from _csv import Reader

    from printkit.source.splicing.sheet_text import SheetText

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
_SAMPLE = 100_000  # characters that the separator is chosen from
_FEWEST_PLAIN_LINES = 3
_DECLARED = re.compile(r'"?sep=([,;\t|])"?[,;\t]*', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="[^"]*"')  # how exports stop Excel from turning 007 into 7


class _CsvCell(NamedTuple):
    text: str
    typed: str  # without the spaces around it
    column: int
    line: int
    start: int  # of what was typed, in its line, from 0
    in_quotes: bool


class _CsvRow(NamedTuple):
    number: int
    cells: list[_CsvCell]  # those that are not empty
    width: int  # empty ones included
    lines: range


class _Likelihood(NamedTuple):
    """How well a separator fits a file. The earlier a field, the more it counts."""

    gives_a_name_header: bool
    score: int
    width: int


def parse(file: SourceFile, problems: Problems, header_row: int | None = None) -> Series:
    lines = _without_fences(file.lines)
    separator = _separator_of(lines)
    skipped = 1 if _DECLARED.fullmatch(lines[0]) else 0
    records = list(_records(lines, separator, skipped))
    widths = {record.number: record.width for record in records}
    decimal_comma = separator == ";"  # spreadsheet programs choose it where the comma is taken
    rows = [_row(record, file, decimal_comma) for record in records]
    if header_row and separator == ",":  # the editor, which counts commas, does not write to such a sheet
        from printkit.source.sheets.commas import with_cells_rejoined

        rows = with_cells_rejoined(rows, header_row, widths, problems)
    cells = SheetCells(tuple([row.cells for row in rows]))
    header, rows = split_at_header([row for row in rows if row.cells], problems, header_row)
    model = header
    suspects = rows
    if header_row == NO_HEADER:  # any row may have further cells, so only punctuation shows a shift
        [(usual, _)] = Counter(widths[row.number] for row in rows).most_common(1)
        model = next(row for row in rows if widths[row.number] == usual)
        suspects = [row for row in rows if _after_a_space(row, separator) and not _after_a_space(model, separator)]
    models = {}
    if header_row:
        from printkit.source.sheets.stacked import later_headers

        models = later_headers(header, rows)
    shifted = []
    for row in suspects:
        model = models.get(row.number, model)
        if widths[row.number] > widths[model.number]:
            shifted.append(_report_shift(row, model, widths, separator, problems))
    if any(shifted):
        raise AlreadyReported
    if header_row:
        from printkit.source.sheets.stacked import tabulate_each

        return tabulate_each(header, rows, problems)._replace(cells=cells)
    return tabulate(header, rows, problems)._replace(cells=cells)


def filled_rows(file: SourceFile, separator: str | None, skipped: int) -> list[FilledRow]:
    """Give the rows below the first `skipped` lines, with no thought of a header. The separator may be left to find."""
    lines = _without_fences(file.lines)
    if _DECLARED.fullmatch(lines[0]):
        separator = _separator_of(lines)
        skipped = max(skipped, 1)
    separator = separator or _separator_of(lines[skipped:] or [""])
    records = (record._replace(number=record.number + skipped) for record in _records(lines, separator, skipped))
    rows = (_row(record, file, decimal_comma=False) for record in records)
    return [row for row in rows if row.cells]


def edit(text: str, name: str, encoding: str = "utf-8") -> "SheetText":
    from printkit.source.splicing.sheet_text import SheetText

    return SheetText(text, name, parse, _CsvSyntax(_separator_of(_without_fences(text.split("\n")))))


class _CsvSyntax(NamedTuple):
    separator: str

    def cells(self, typed_row: str) -> list[str]:
        values = next(_reader(typed_row.split("\n"), self.separator))
        return _typed_cells(values, typed_row, self.separator)

    def text_of(self, typed: str) -> str:
        typed = typed.strip()
        if _is_in_quotes(typed):
            return typed[1:-1].replace('""', '"')
        return typed

    def spelled(self, text: str, old: str = "") -> str:
        needs_quotes = any(sign in text for sign in (self.separator, '"', "\n"))
        if needs_quotes or (text and old.startswith('"')):
            return '"' + text.replace('"', '""') + '"'
        return text


def _without_fences(lines: Sequence[str]) -> Sequence[str]:
    """Blank the marks that framed a file which was copied from a web page or a chat."""
    if not lines[0].startswith("```"):
        return lines
    return [re.sub("^```.*", "", line) for line in lines]


def _separator_of(lines: Sequence[str]) -> str:
    if declared := _DECLARED.fullmatch(lines[0]):
        return declared[1]
    sample = "\n".join(lines)[:_SAMPLE].split("\n")
    separator = max(_SEPARATORS, key=lambda separator: _likelihood(separator, sample))
    if separator == "," and _is_one_column_of_sentences(sample):
        return "\t"
    return separator


def _is_one_column_of_sentences(sample: Sequence[str]) -> bool:
    """Tell whether a file's commas are punctuation: each has a space after it, and many lines have none."""
    text = "\n".join(sample)
    if ", " not in text or re.search(r'\t|,(?! )|^".*,', text, re.MULTILINE):
        return False
    lines = [line for line in sample if line.strip()]
    without = sum("," not in line for line in lines)
    may_be_headers = any("," in line and len(line.split()) <= 2 * len(line.split(",")) for line in lines[:2])
    return without >= max(_FEWEST_PLAIN_LINES, len(lines) / 3) and not may_be_headers


def _likelihood(separator: str, sample: Sequence[str]) -> _Likelihood:
    """Rank a separator. The best gives a wide header with "name" in it, or else the most rows of one width."""
    records = list(islice(_records(sample, separator), TOP_ROWS))
    for record in records:
        if any(is_name_header(cell.text) for cell in record.cells):
            return _Likelihood(True, record.width, 0)
    best = _Likelihood(False, 0, 0)
    for width, rows in Counter(record.width for record in records).items():
        if width > 1 and rows * 2 > len(records) - 3:
            best = max(best, _Likelihood(False, rows, width))
    return best


def _reader(lines: Sequence[str], separator: str) -> "Reader":
    csv.field_size_limit(max(csv.field_size_limit(), MOST_TEXT_BYTES))
    return csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)


def _records(lines: Sequence[str], separator: str, skipped: int = 0) -> Iterator[_CsvRow]:
    """Give each row that has something in it."""
    reader = _reader(lines[skipped:], separator)
    end = skipped
    count = 0
    for number, values in enumerate(reader, 1):
        start = end
        end = skipped + reader.line_num
        filled = len(values) - values.count("")
        count += filled
        if count > MOST_VALUES:
            raise too_many_cells()
        if not filled:
            continue
        if cells := _filled_cells(values, "\n".join(lines[start:end]), separator, start + 1):
            yield _CsvRow(number, cells, len(values), range(start + 1, end + 1))


def _typed_cells(values: list[str], typed_row: str, separator: str) -> list[str]:
    """Cut a row into what was typed for each value, since csv gives no places.

    Each value takes one piece of the row, and one more for each separator in it.
    """
    pieces = typed_row.split(separator)
    if len(pieces) == len(values):
        return pieces
    remaining = iter(pieces)
    return [separator.join(islice(remaining, value.count(separator) + 1)) for value in values]


def _filled_cells(values: list[str], typed_row: str, separator: str, line: int) -> list[_CsvCell]:
    cells = []
    start = 0
    for column, typed in enumerate(_typed_cells(values, typed_row, separator)):
        text = values[column]
        if text:
            bare = typed.lstrip(" ")
            indent = len(typed) - len(bare)
            bare = bare.rstrip(" ")
            in_quotes = _is_in_quotes(bare)
            if not in_quotes:  # csv drops the quote marks of "Run" she said, which are the writer's own
                text = bare.partition(separator)[0].partition("\n")[0]
            text = text.strip()
            if text:
                cells.append(_CsvCell(text, bare, column, line, start + indent, in_quotes))
        if "\n" in typed:
            line += typed.count("\n")
            start = len(typed) - typed.rindex("\n")
        else:
            start += len(typed) + 1
    return cells


def _is_in_quotes(typed: str) -> bool:
    return len(typed) > 1 and typed[0] == typed[-1] == '"' and '"' not in typed[1:-1].replace('""', "")


def _row(record: _CsvRow, file: SourceFile, decimal_comma: bool) -> FilledRow:
    cells: dict[int, Scalar] = {}
    for cell in record.cells:
        text = cell.text
        place = _place_of(cell, record.number, file)
        if text[0] == '"' and not cell.in_quotes and text.count('"') % 2:
            hint = 'end the cell with a quote mark, and write each one inside it twice: "say ""yes"", or fold"'
            raise Fault("the quote mark that opens this cell is not closed at its end", hint, place)
        if text[0] == "=" and _KEPT_AS_TEXT.fullmatch(text):
            text = text[2:-1]
        if text:
            cells[cell.column] = Scalar(text.replace("\v", "\n"), place, False, decimal_comma)
    return FilledRow(record.number, cells, record.lines)


def _place_of(cell: _CsvCell, row: int, file: SourceFile) -> Place:
    """Give the place of a cell's first line of words, with the whole cell as its extent."""
    text, typed, column, line, start, in_quotes = cell
    length = len(text.partition("\n")[0])
    if in_quotes:
        length += text.count('"')
        place = Place(file, line, start + 2, length, cell_name(row, column), "", IN_QUOTES['"'])
        is_whole = len(typed) == length + 2
    else:
        place = Place(file, line, start + 1, length, cell_name(row, column), "", BARE)
        is_whole = len(typed) == length
    if "\n" in typed:
        end = line + typed.count("\n"), len(typed) - typed.rindex("\n")
    elif is_whole:
        return place
    else:
        end = line, start + 1 + len(typed)
    return with_extent(place, (line, start + 1), end, place.extent.style)


def _after_a_space(row: FilledRow, separator: str) -> list[Place]:
    places = []
    for cell in row.cells.values():
        line = cell.place.file.lines[cell.place.line - 1]
        if line.endswith(separator + " ", 0, cell.place.column - 1):
            places.append(cell.place)
    return places


def _report_shift(
    row: FilledRow, header: FilledRow, widths: dict[int, int], separator: str, problems: Problems
) -> bool:
    """Report if a separator meant as punctuation has pushed this row's cells along. Spare empty cells do no harm."""
    header_width = widths[header.number]
    spaced = _after_a_space(row, separator)
    if spaced and _after_a_space(header, separator):  # the file's habit, and so no sign of punctuation
        spaced = []
    if max(row.cells) < header_width and not spaced:
        return False
    place = row.cells[max(row.cells)].place
    if spaced:
        place = spaced[0]
    message = f"this row has {widths[row.number]} cells, but the header has {header_width}"
    hint = f'put double quotes around any cell that has a {_SEPARATORS[separator]} in it: "Gain 1{separator} then draw"'
    problems.error(place, message, hint)
    return True
