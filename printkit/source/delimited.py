"""CSV and its kin, with the place of each cell."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from printkit.base.limits import MOST_TEXT_BYTES, MOST_VALUES
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.source.grid import (
    TOP_ROWS,
    cell_name,
    split_at_header,
    tabulate,
    too_many_cells,
)
from printkit.source.nodes import Scalar, Series
from printkit.source.rows import FilledRow, is_name_header

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
_SAMPLE = 100_000  # characters that the separator is chosen from
_DECLARED = re.compile(r'"?sep=([,;\t|])"?[,;\t]*', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how exports stop Excel from turning 007 into 7


class _CsvCell(NamedTuple):
    text: str
    column: int
    line: int
    start: int  # of the text in its line, from 0
    in_quotes: bool


class _CsvRow(NamedTuple):
    number: int
    cells: list[_CsvCell]  # those that are not empty
    width: int  # empty ones included


def parse_delimited(file: SourceFile, problems: Problems) -> Series:
    lines = file.lines
    if lines[0].startswith("```"):  # copied from a web page or a chat, with the marks that framed it there
        lines = ["" if line.startswith("```") else line for line in lines]
    declared = _DECLARED.fullmatch(lines[0])
    separator = separator_of(lines)
    records = {record.number: record for record in _records(lines, separator, skip=1 if declared else 0)}
    decimal_comma = separator == ";"  # spreadsheet programs choose it where the comma is taken
    rows = [row for record in records.values() if (row := _row(record, file, decimal_comma)).cells]
    header, rows = split_at_header(rows, problems)
    header_width = records[header.number].width
    overlong = [row for row in rows if records[row.number].width > header_width]
    shifted = [_report_shift(row, header, records, separator, problems) for row in overlong]
    if any(shifted):
        raise AlreadyReported
    return tabulate(header, rows, problems)


def separator_of(lines: Sequence[str]) -> str:
    declared = _DECLARED.fullmatch(lines[0])
    return declared[1] if declared else _likeliest_separator("\n".join(lines)[:_SAMPLE].split("\n"))


def _records(lines: Sequence[str], separator: str, skip: int = 0) -> Iterator[_CsvRow]:
    csv.field_size_limit(max(csv.field_size_limit(), MOST_TEXT_BYTES))
    reader = csv.reader((line + "\n" for line in lines[skip:]), delimiter=separator, skipinitialspace=True)
    end = skip
    count = 0
    for number, values in enumerate(reader, 1):
        start = end
        end = skip + reader.line_num
        filled = len(values) - values.count("")
        count += filled
        if count > MOST_VALUES:
            raise too_many_cells()
        if filled and (cells := list(_cells(values, "\n".join(lines[start:end]), separator, start + 1))):
            yield _CsvRow(number, cells, len(values))


def _cells(values: list[str], typed_row: str, separator: str, line: int) -> Iterator[_CsvCell]:
    """csv gives values without places. Each takes one piece of the row, and one more for each separator in it."""
    pieces = iter(typed_row.split(separator))
    start = 0
    for column, value in enumerate(values):
        typed = separator.join(islice(pieces, value.count(separator) + 1)) if separator in value else next(pieces)
        if value:
            bare = typed.lstrip(" ")
            in_quotes = _is_in_quotes(bare.rstrip(" "))
            # csv drops the quote marks of "Run" she said, which are the writer's own.
            text = (value if in_quotes else bare.partition(separator)[0].partition("\n")[0]).strip()
            if text:
                yield _CsvCell(text, column, line, start + len(typed) - len(bare) + in_quotes, in_quotes)
        if "\n" in typed:
            line = line + typed.count("\n")
            start = len(typed) - typed.rindex("\n")
        else:
            start += len(typed) + 1


def _is_in_quotes(typed: str) -> bool:
    return len(typed) > 1 and typed[0] == typed[-1] == '"' and '"' not in typed[1:-1].replace('""', "")


def _likeliest_separator(sample: Sequence[str]) -> str:
    """The one that gives a header called "name", or else the most rows of one width."""

    def score(separator: str) -> tuple[bool, int, int]:
        records = list(islice(_records(sample, separator), TOP_ROWS))
        named = [record for record in records if any(is_name_header(cell.text) for cell in record.cells)]
        if named:
            return True, named[0].width, 0
        widths = Counter(record.width for record in records if record.width > 1)
        return False, *max(
            ((rows, width) for width, rows in widths.items() if rows * 2 > len(records) - 3), default=(0, 0)
        )

    return max(_SEPARATORS, key=score)


def _row(record: _CsvRow, file: SourceFile, decimal_comma: bool) -> FilledRow:
    cells: dict[int, Scalar] = {}
    for text, column, line, start, in_quotes in record.cells:
        length = len(text.partition("\n")[0]) + (text.count('"') if in_quotes else 0)
        place = Place(file, line, start + 1, length, cell_name(record.number, column))
        if text[0] == '"' and not in_quotes and text.count('"') % 2:
            hint = 'end the cell with a quote mark, and write each one inside it twice: "say ""yes"", or fold"'
            raise Fault("the quote mark that opens this cell is not closed at its end", hint, place)
        if text[0] == "=" and (kept := _KEPT_AS_TEXT.fullmatch(text)):
            text = kept[1]
        if text:
            cells[column] = Scalar(text.replace("\v", "\n"), place, False, decimal_comma)
    return FilledRow(record.number, cells)


def _after_a_space(row: FilledRow, separator: str) -> list[Place]:
    places = (cell.place for cell in row.cells.values())
    return [at for at in places if at.file.lines[at.line - 1].endswith(separator + " ", 0, at.column - 1)]


def _report_shift(
    row: FilledRow, header: FilledRow, records: dict[int, _CsvRow], separator: str, problems: Problems
) -> bool:
    """Whether a separator meant as punctuation has pushed this row's cells along. Spare empty cells do no harm."""
    width = records[row.number].width
    header_width = records[header.number].width
    spaced = _after_a_space(row, separator)
    if spaced and _after_a_space(header, separator):  # the file's habit, and so no sign of punctuation
        spaced = []
    if max(row.cells) < header_width and not spaced:
        return False
    message = f"this row has {width} cells, but the header has {header_width}"
    hint = f'put double quotes around any cell that has a {_SEPARATORS[separator]} in it: "Gain 1{separator} then draw"'
    problems.error(spaced[0] if spaced else row.cells[max(row.cells)].place, message, hint)
    return True
