"""The sheets of someone's data file, and which of them hold cards."""

import re
from pathlib import Path
from typing import NamedTuple

from printkit.authoring.importing.languages import by_language
from printkit.authoring.importing.roles import quiz_in
from printkit.base.files import shown, top_of
from printkit.base.problems import PrintkitError, Problem, Problems
from printkit.content.columns.roles import columns_of, guessed_roles
from printkit.source.nodes import Scalar, Series
from printkit.source.read import read_rows, worksheets_of

_SHEETS_OF_NOTES = re.compile(
    r"notes?|read ?me|instructions?|to ?do|change ?log|legend|summary|stat(?:istic)?s|notiz(?:en)?|hinweise|anleitung"
    r"|remarques?|notas?|uwagi",
    re.IGNORECASE,
)
_SHEETS_OF_SUMS = re.compile(r"balanc\w+|(?:\w+ )?curve|totals?|calc\w*|maths?|overview|odds|pivot.*", re.IGNORECASE)


class FoundSheet(NamedTuple):
    """A workbook's sheet, a list in a JSON or YAML file, or the whole of a file that has only one."""

    title: str
    rows: Series
    fault: str = ""  # why it cannot be read at all


def read_sheets(file: Path, encoding: str | None) -> list[FoundSheet]:
    """Read every sheet. What is wrong inside one that can be read is left for the new game's check to say."""
    problems = Problems()
    titles = worksheets_of(file, problems, encoding) or [""]
    sheets = [_read_sheet(file, title, encoding, problems) for title in dict.fromkeys(titles)]
    if any(sheet.rows.items for sheet in sheets):
        return sheets
    if errors := _errors_in(problems):
        first = errors[0]
        raise PrintkitError(f"{first.file}:{first.line}: {first.message}", first.hint)
    raise PrintkitError(f'there are no cards in "{shown(file)}"', "it needs a row of headers, and a row for each card")


def _read_sheet(file: Path, title: str, encoding: str | None, problems: Problems) -> FoundSheet:
    start = top_of(file)
    worksheet = Scalar(title, start) if title else None
    own_problems = Problems()
    rows = read_rows(file, own_problems, worksheet, encoding)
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


def sheets_of_cards(sheets: list[FoundSheet]) -> list[FoundSheet]:
    """Choose the sheets that seem to hold cards or, if none does, all that have rows."""
    filled = [sheet for sheet in sheets if sheet.rows.items]
    most_rows = max(len(sheet.rows.items) for sheet in filled)
    return [sheet for sheet in filled if _holds_cards(sheet, most_rows)] or filled


def _holds_cards(sheet: FoundSheet, most_rows: int) -> bool:
    """Tell a sheet of cards from one of notes or sums about them. `most_rows` is of the file's longest sheet."""
    title = sheet.title.strip()
    count = len(sheet.rows.items)
    if _SHEETS_OF_NOTES.fullmatch(title):
        return False
    columns = by_language(columns_of(sheet.rows), sheet.rows).own
    if not columns:
        return count == most_rows  # a short list of words is likelier to be tags
    if quiz_in(columns):
        return True
    signs = {"name", "text", "image"}
    if not _SHEETS_OF_SUMS.fullmatch(title):
        signs.add("copies")
    return not signs.isdisjoint(guessed_roles(columns, count))
