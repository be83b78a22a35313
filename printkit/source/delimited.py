"""CSV and its kin. The csv module is not used because it cannot say where in a line a cell is."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from printkit.base.limits import MOST_VALUES
from printkit.base.problems import AlreadyReported, Fault, Place, Problems, SourceFile
from printkit.source.grid import (
    DECIMAL,
    TOP_ROWS,
    Row,
    cell_name,
    is_name_header,
    split_at_header,
    tabulate,
    too_many_cells,
)
from printkit.source.nodes import Scalar, Series

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
_SAMPLE = 100_000  # characters that the separator is chosen from
_DECLARED = re.compile(r'"?sep=([,;\t|])"?[,;\t]*(?:\n|\Z)', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how exports stop Excel from turning 007 into 7


class _Cell(NamedTuple):
    text: str
    column: int
    line: int
    start: int  # of the text in its line, from 0
    in_quotes: bool


class _Record(NamedTuple):
    number: int
    cells: list[_Cell]  # those that are not empty
    width: int  # empty ones included


def parse_delimited(file: SourceFile, problems: Problems) -> Series:
    text = "\n".join(file.lines)
    if text.startswith("```"):  # copied from a web page or a chat, with the marks that framed it there
        text = "\n".join("" if line.startswith("```") else line for line in file.lines)
    declared = _DECLARED.match(text)
    separator = declared[1] if declared else _likeliest_separator(text[:_SAMPLE])
    records = {record.number: record for record in _records(text, separator, declared.end() if declared else 0)}
    marks = {
        found[1] for record in records.values() for cell in record.cells if (found := DECIMAL.fullmatch(cell.text))
    }
    decimal_comma = marks == {","} or (separator == ";" and marks != {"."})
    rows = [row for record in records.values() if (row := _row(record, file, decimal_comma)).cells]
    header, rows = split_at_header(rows, problems)
    header_width = records[header.number].width
    overlong = [row for row in rows if records[row.number].width > header_width]
    shifted = [_report_shift(row, header, records, separator, problems) for row in overlong]
    if any(shifted):
        raise AlreadyReported
    return tabulate(header, rows, problems)


def _records(text: str, separator: str, start: int = 0) -> Iterator[_Record]:
    mark = re.escape(separator)
    pattern = re.compile(rf' *+(?:"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}++|\n++|\Z)')
    number, line, line_start = 1, 2 if start else 1, start
    cells: list[_Cell] = []
    column = 0
    for count, found in enumerate(pattern.finditer(text, start)):
        if count > MOST_VALUES:
            raise too_many_cells()
        quoted, plain, ending = found.groups()
        if quoted is None:
            if plain and (plain := plain.strip()):
                cells.append(_Cell(plain, column, line, found.start(2) - line_start, False))
        else:
            if words := quoted.strip():
                cells.append(_Cell(words.replace('""', '"'), column, line, found.start(1) - line_start, True))
            if "\n" in quoted:
                line += quoted.count("\n")
                line_start = found.start(1) + quoted.rindex("\n") + 1
        if ending and ending[0] == separator:
            column += len(ending)
            continue
        if cells:
            yield _Record(number, cells, column + 1)
        number, line, line_start, cells, column = number + len(ending), line + len(ending), found.end(), [], 0


def _likeliest_separator(sample: str) -> str:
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


def _row(record: _Record, file: SourceFile, decimal_comma: bool) -> Row:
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
    return Row(record.number, cells)


def _after_a_space(row: Row, separator: str) -> list[Place]:
    places = (cell.place for cell in row.cells.values())
    return [at for at in places if at.file.lines[at.line - 1].endswith(separator + " ", 0, at.column - 1)]


def _report_shift(row: Row, header: Row, records: dict[int, _Record], separator: str, problems: Problems) -> bool:
    """Whether a separator meant as punctuation has pushed this row's cells along. Spare empty cells do no harm."""
    width, header_width = records[row.number].width, records[header.number].width
    spaced = _after_a_space(row, separator)
    if spaced and _after_a_space(header, separator):  # the file's habit, and so no sign of punctuation
        spaced = []
    if max(row.cells) < header_width and not spaced:
        return False
    message = f"this row has {width} cells, but the header has {header_width}"
    hint = f'put double quotes around any cell that has a {_SEPARATORS[separator]} in it: "Gain 1{separator} then draw"'
    problems.error(spaced[0] if spaced else row.cells[max(row.cells)].place, message, hint)
    return True
