"""Someone's data file, read once: each of its sheets or lists, and whatever else it holds."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from printkit.authoring.importing.header_rows import HeaderChoice, choose_header
from printkit.authoring.importing.picture_search import PictureFolders
from printkit.authoring.importing.tool_files import ToolSheet, tool_sheet
from printkit.base.files import shown, top_of
from printkit.base.known_names import suggest
from printkit.base.problems import PrintkitError, Problem, Problems, UsageError
from printkit.content.tools.tool_file import ToolFile
from printkit.source.decoding import read_bytes
from printkit.source.formats import shape_of
from printkit.source.nodes import Node, Scalar, Series
from printkit.source.read import open_workbook, read_rows, read_tree
from printkit.source.sheets.grid import NO_HEADER


class FoundSheet(NamedTuple):
    """A workbook's sheet, a list in a JSON or YAML file, or the whole of a file that has only one."""

    title: str
    rows: Series
    fault: str = ""  # why it cannot be read at all
    is_hidden: bool = False
    tool: ToolSheet | None = None  # if it was written for another, whose reading its rows are
    header: HeaderChoice = HeaderChoice()
    with_headers: "FoundSheet | None" = None  # its other reading, if its first row may or may not be a card


class DataFile(NamedTuple):
    path: Path
    sheets: list[FoundSheet]
    tree: Node | None = None  # the whole of a JSON or YAML file


# Tells from a sheet's title, and what its first rows hold, whether the rest of it is worth reading.
SheetTest = Callable[[str, Sequence[str]], bool]
_ParseSheet = Callable[[Scalar | None, Problems, int | None], Series | None]


def read_data_file(path: Path, encoding: str | None, is_wanted: SheetTest, search: PictureFolders) -> DataFile:
    """Read the sheets. What is wrong inside one that can be read is left for the new game's trial to say."""
    problems = Problems()
    file = DataFile(path, [])
    with problems.catching(top_of(path)):
        file = _read_whole(path, encoding, is_wanted, search, problems)
    if any(sheet.rows.items for sheet in file.sheets):
        return file
    if errors := _errors_in(problems):
        first = errors[0]
        raise PrintkitError(f"{first.file}:{first.line}: {first.message}", first.hint)
    raise PrintkitError(f'there are no cards in "{shown(path)}"', "it needs a row of headers, and a row for each card")


def _read_whole(
    path: Path, encoding: str | None, is_wanted: SheetTest, search: PictureFolders, problems: Problems
) -> DataFile:
    if shape_of(path) not in ("tree", "package"):
        sheets = _read_sheets(path, encoding, is_wanted, problems)
        return DataFile(path, [_as_a_tools(sheet, path, encoding, search, problems) for sheet in sheets])
    if tool := tool_sheet(ToolFile(path, problems, encoding, lambda: None), search):
        return DataFile(path, [FoundSheet("", tool.rows, tool=tool)])
    return _read_lists(path, encoding, problems)


def _as_a_tools(
    sheet: FoundSheet, path: Path, encoding: str | None, search: PictureFolders, problems: Problems
) -> FoundSheet:
    """Read a sheet for the tool that it was written for, if there is one."""
    headed = sheet.with_headers or sheet
    rows = headed.rows if headed.rows.items and headed.header.row != NO_HEADER else None
    if tool := tool_sheet(ToolFile(path, problems, encoding, lambda: rows), search):
        return FoundSheet(sheet.title, tool.rows, is_hidden=sheet.is_hidden, tool=tool)
    return sheet


def _read_lists(path: Path, encoding: str | None, problems: Problems) -> DataFile:
    from printkit.source.card_lists import chosen_list, every_list

    tree = read_tree(path, problems, encoding)
    titles = list(every_list(tree)) or [""]
    sheets = [_found(title, path, lambda wanted, own: chosen_list(tree, wanted, own), problems) for title in titles]
    return DataFile(path, sheets, tree)


def _read_sheets(path: Path, encoding: str | None, is_wanted: SheetTest, problems: Problems) -> list[FoundSheet]:
    book = open_workbook(path, read_bytes(path))
    if book is None:

        def parse_text(_: Scalar | None, own: Problems, header_row: int | None) -> Series | None:
            return read_rows(path, own, None, encoding, header_row=header_row)

        return [_found_sheet("", path, parse_text, problems)]
    from printkit.source.sheets.workbook import parse_workbook

    def parse(wanted: Scalar | None, own: Problems, header_row: int | None) -> Series:
        return parse_workbook(book, shown(path), wanted, "", own, header_row)

    tops = {title: book.top_values(title) for title in book.titles}
    titles = [title for title, top in tops.items() if top] or [""]
    # Passing over a long sheet of sums must not cost more than the cards do.
    sheets = {title: FoundSheet(title, Series((), top_of(path))) for title in titles}
    wanted = [title for title in titles if title and is_wanted(title, tops[title])]
    for title in wanted:
        sheets[title] = _found_sheet(title, path, parse, problems)
    if not any(sheet.rows.items for sheet in sheets.values()):
        sheets |= {title: _found_sheet(title, path, parse, problems) for title in titles if title not in wanted}
    hidden = set(book.titles) - set(book.visible)
    return [sheet._replace(is_hidden=title in hidden) for title, sheet in sheets.items()]


def _found_sheet(title: str, path: Path, parse: _ParseSheet, problems: Problems) -> FoundSheet:
    """Read a spreadsheet, and once more if it needs a `header_row`."""

    @cache
    def read_with(header_row: int | None) -> FoundSheet:
        return _found(title, path, lambda wanted, own: parse(wanted, own, header_row), problems)

    def rows_with(header_row: int | None) -> Series | None:
        sheet = read_with(header_row)
        return sheet.rows if sheet.rows.cells else None

    choice = choose_header(rows_with)
    if choice.row is None:
        return read_with(None)
    sheet = read_with(choice.row)._replace(header=choice)
    if choice.doubtful_row:
        return sheet._replace(with_headers=read_with(None))
    return sheet


def _found(
    title: str, path: Path, read: Callable[[Scalar | None, Problems], Series | None], problems: Problems
) -> FoundSheet:
    start = top_of(path)
    own_problems = Problems()
    rows = None
    with own_problems.catching(start):
        rows = read(Scalar(title, start) if title else None, own_problems)
    errors = _errors_in(own_problems)
    problems.extend(errors)
    if rows is not None:
        return FoundSheet(title, rows)
    fault = ""
    if errors:
        fault = "; ".join(filter(None, (errors[0].message, errors[0].hint)))
    return FoundSheet(title, Series((), start), fault)


def _errors_in(problems: Problems) -> list[Problem]:
    return [problem for problem in problems.in_file_order() if problem.severity == "error"]


def with_inner_lists(file: DataFile, names: Sequence[str]) -> DataFile:
    """Where --worksheet names the lists inside a deck's cards, put their items in that deck's place."""
    if not file.tree or not names:
        return file
    from printkit.source.card_lists.inner_lists import inner_deck, outer_name

    lists = {sheet.title: sheet.rows for sheet in file.sheets}
    inner = {name: rows for name in names if name not in lists and (rows := inner_deck(lists, name))}
    opened = {outer_name(lists, name) for name in inner} - set(names)
    sheets = [sheet for sheet in file.sheets if sheet.title not in opened]
    return file._replace(sheets=sheets + [FoundSheet(name, rows) for name, rows in inner.items()])


def named_sheets(file: DataFile, names: Sequence[str]) -> list[FoundSheet]:
    """Give the sheets that --worksheet names, in that order."""
    chosen = {}
    for name in names:
        sheet = _sheet_called(file, name)
        if sheet.fault:
            raise PrintkitError(f'"{sheet.title}" cannot be read: {sheet.fault}')
        if not sheet.rows.items:
            raise PrintkitError(f'there are no cards in "{sheet.title}"', "it needs a row for each card")
        chosen[sheet.title] = sheet
    return list(chosen.values())


def _sheet_called(file: DataFile, name: str) -> FoundSheet:
    by_title = {sheet.title: sheet for sheet in file.sheets if sheet.title}
    if not by_title:
        raise UsageError(f'"{shown(file.path)}" has no sheets or lists to choose from', "take out --worksheet")
    if name in by_title:
        return by_title[name]
    for title, sheet in by_title.items():
        if title.strip().casefold() == name.strip().casefold():
            return sheet
    noun = "list" if file.tree else "sheet"
    raise UsageError(f'"{shown(file.path)}" has no {noun} "{name}"', suggest(name, by_title, most=30))
