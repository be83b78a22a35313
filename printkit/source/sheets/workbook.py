"""One sheet of a workbook, as the designer sees it."""

import re
from bisect import bisect_left

from printkit.base.counts import plural
from printkit.base.known_names import suggest
from printkit.base.limits import MOST_TEXT_BYTES, MOST_VALUES
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.source.amounts import COMMA, LARGEST, as_shown
from printkit.source.nodes import Day, Scalar, Series, SheetCells
from printkit.source.notation import Notation, notation_of
from printkit.source.sheets.grid import (
    split_at_header,
    tabulate,
    too_many_cells,
)
from printkit.source.sheets.rows import FilledRow, is_name_header
from printkit.source.sheets.worksheets import Address, Workbook, Worksheet, too_large
from printkit.source.yes_and_no import truth_of

_CellsByRow = dict[int, dict[int, Scalar]]

_BETWEEN_CELLS = " | "
_SMALL_NUMBERS = re.compile(r"[0-9]{1,2}(?: ?[-/–] ?[0-9]{1,2})?")
_SURPRISES = {
    "condition": (
        "a conditional format may strike this cell out, and printkit cannot tell whether it does",
        'strike the words by hand, or leave such cards out with "where"',
    ),
    "picture": (
        "a picture in a cell is not printed",
        "save it in the game's folder, and type its file's name in the cell",
    ),
    "format": (
        "printkit cannot follow this cell's format, so it may print otherwise",
        "format the cell as Text, and type it",
    ),
}


def parse_workbook(
    book: Workbook, name: str, wanted: Scalar | None, language: str, problems: Problems, header_row: int | None = None
) -> Series:
    """Read one sheet's rows. `language` is the game's, if it has one: a workbook keeps numbers without their marks."""
    notation = notation_of(language or book.language)
    if wanted:
        title = _named_sheet(book, wanted)
    else:
        title = _first_sheet(book, name, problems)
    sheet = book.sheet(title, notation)
    sheet.title = title
    sheet.has_neighbours = len(book.titles) > 1
    _fill_merged_rows(sheet)
    file, rows = _rows(sheet, name, notation)
    if sheet.unsaved_formulas:
        number, column = sheet.unsaved_formulas[0]
        others = len(sheet.unsaved_formulas) - 1
        message = "this formula has no saved result"
        if others:
            message += f" ({plural(others, 'other')} too)"
        hint = "open the workbook in a spreadsheet program and save it, so that the results are worked out"
        problems.error(Place(file, number, cell=sheet.cell_name(number, column), sheet=title), message, hint)
        raise AlreadyReported
    every_cell = SheetCells(tuple([row.cells for row in rows]), len(sheet.formulas))
    header, rows = split_at_header(rows, problems, header_row)
    cells = {row.number: row.cells for row in rows}
    _warn_of_dates(sheet, cells, problems)
    _warn_of_surprises(sheet, header, cells, problems)
    _warn_of_hidden_cells(sheet, header, rows, problems)
    if header_row:
        from printkit.source.sheets.stacked import tabulate_each

        return tabulate_each(header, rows, problems, sheet.formulas)._replace(cells=every_cell)
    return tabulate(header, rows, problems, sheet.formulas)._replace(cells=every_cell)


def _named_sheet(book: Workbook, wanted: Scalar) -> str:
    for title in book.titles:
        if title.strip().casefold() == wanted.text.strip().casefold():
            return title
    raise Fault(f'the workbook has no sheet "{wanted.text}"', suggest(wanted.text, book.titles), wanted.place)


def _first_sheet(book: Workbook, name: str, problems: Problems) -> str:
    """Choose the first sheet with a header called "name", since the others may be notes, or else the first."""
    tops = {title: book.top_values(title) for title in book.visible}
    filled = [title for title in book.visible if tops[title]] or book.visible[:1]
    filled.sort(key=lambda title: not any(map(is_name_header, tops[title])))
    if not filled:
        raise Fault("this workbook shows no sheet of cells", 'unhide one, or name it in the deck with "worksheet:"')
    if len(filled) > 1:
        message = f'only the sheet "{filled[0]}" is read, and this workbook also has: {", ".join(filled[1:])}'
        hint = f'say which you mean in the deck\'s YAML file, below "cards:", as in worksheet: {filled[0]}'
        problems.warning(Place(SourceFile(name)), message, hint)
    return filled[0]


def _fill_merged_rows(sheet: Worksheet) -> None:
    """Copy a cell that is merged down over several rows to each of them that has anything else."""
    numbers = sorted(sheet.texts)
    count = 0
    characters = 0
    for rows, columns in sheet.merged:
        if text := sheet.texts.get(rows.start, {}).get(columns.start):
            covered = numbers[bisect_left(numbers, rows.start) : bisect_left(numbers, rows.stop)]
            count += len(covered)
            characters += len(covered) * len(text)
            if count > MOST_VALUES:
                raise too_many_cells()
            if characters > MOST_TEXT_BYTES:
                raise too_large()
            for number in covered:
                sheet.texts[number][columns.start] = text
                _copy_value(sheet, (rows.start, columns.start), (number, columns.start))


def _copy_value(sheet: Worksheet, source: Address, target: Address) -> None:
    sheet.runs[target] = sheet.runs.get(source, ())
    if source in sheet.numbers:
        sheet.numbers[target] = sheet.numbers[source]
    else:
        sheet.numbers.pop(target, None)


def _rows(sheet: Worksheet, name: str, notation: Notation) -> tuple[SourceFile, list[FilledRow]]:
    """Make the sheet's rows, and a file with a line of text for each, for problems to quote."""
    lines = [""] * max(sheet.texts, default=0)
    file = SourceFile(name, lines)
    decimal_comma = notation.decimal_mark == COMMA
    rows = []
    for number, texts in sorted(sheet.texts.items()):
        cells = {}
        start = 1
        for column, text in sorted(texts.items()):
            place = Place(file, number, start, len(text), sheet.cell_name(number, column), sheet.title)
            stored = _value_behind(text, sheet.numbers.get((number, column)))
            runs = sheet.runs.get((number, column), ())
            cells[column] = Scalar(text, place, decimal_comma=decimal_comma, stored=stored, runs=runs)
            if date := sheet.dates.get((number, column)):
                cells[column] = cells[column]._replace(day=Day(date.iso.removesuffix("T00:00:00")))
            start += len(text) + len(_BETWEEN_CELLS)
        lines[number - 1] = _BETWEEN_CELLS.join(cell.text for cell in cells.values()).replace("\n", " ")
        rows.append(FilledRow(number, cells))
    return file, rows


def _value_behind(text: str, stored: float | None) -> float | None:
    if stored is None or isinstance(stored, bool):
        return stored
    if not abs(stored) <= LARGEST:
        return None
    if stored in (0, 1) and truth_of(text) == stored and text.isalpha():  # LibreOffice keeps a yes as a 1
        return bool(stored)
    return as_shown(stored, text)


def _warn_of_dates(sheet: Worksheet, cells: _CellsByRow, problems: Problems) -> None:
    """Warn of a date that the spreadsheet program may have made of 1/2 or 3-4."""
    among_numbers = set()
    for number, row in cells.items():
        for column, cell in row.items():
            if (number, column) not in sheet.dates and _SMALL_NUMBERS.fullmatch(cell.text):
                among_numbers.add(column)
    for (number, column), date in sheet.dates.items():
        dated = cells.get(number, {}).get(column)
        if dated and (not date.shows_its_year or column in among_numbers):
            message = f'the spreadsheet holds this as a date, and it will print as "{dated.text}"'
            problems.warning(dated.place, message, "if you typed 1/2 or 3-4, format the cell as Text and type it again")


def _warn_of_surprises(sheet: Worksheet, header: FilledRow, cells: _CellsByRow, problems: Problems) -> None:
    for (number, column), kind in sheet.surprises.items():
        row = cells.get(number, {})
        if column in row:
            place = row[column].place
        elif row and kind == "picture" and column in header.cells:
            first = next(iter(row.values()))
            place = first.place._replace(cell=sheet.cell_name(number, column))
        else:
            continue
        message, hint = _SURPRISES[kind]
        problems.warning(place, message, hint, cause=f"{kind} {place.file.name} {sheet.title}")
    for numbers, columns in sheet.merged:
        cell = cells.get(numbers.start, {}).get(columns.start)
        if cell and len(columns) > 1:
            message = "this cell is merged across columns, and is read as the first of them only"
            problems.warning(cell.place, message, "unmerge it, or delete the row if it is only a heading")


def _warn_of_hidden_cells(sheet: Worksheet, header: FilledRow, rows: list[FilledRow], problems: Problems) -> None:
    if hidden := [row for row in rows if row.number in sheet.hidden_rows]:
        message = f"hidden rows are read like any other, and this sheet has {len(hidden):,}"
        problems.warning(next(iter(hidden[0].cells.values())).place, message, "show them, or delete them")
    for column, cell in header.cells.items():
        if any(column in columns for columns in sheet.hidden_columns):
            message = f'the column "{cell.text}" is hidden, but is read like any other'
            problems.warning(cell.place, message, "show it, or delete it")
