"""Notion's databases, which it exports as CSV files, each beside a folder with a page for every row."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from printkit.base.files import Files, shown
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.content.columns.notes import holds_notes
from printkit.content.columns.roles import Column, column_in
from printkit.content.markdown.pages import NOTION_ID
from printkit.content.markdown.programs.rewriting import Rewrite
from printkit.content.richtext.wording import quoted
from printkit.source.header_words import words_for
from printkit.source.nodes import Scalar, Table
from printkit.source.read import read_rows

_ADDRESS_OF_A_PAGE = r" \(\S{0,400}[0-9a-f]{32}(?:\.md|\.csv|\?pvs=[0-9]+)?\)"  # after its name, in a relation
_PICTURE = r"\S{1,400}\.(?i:png|jpe?g|gif|webp|svg)"
_SIGN = r"[!-/:-@\[-`{-~]"
_LONGEST_HEADER = 40  # characters


class NotionTable(NamedTuple):
    file: SourceFile  # the rows as Markdown, each on the line that it has in the CSV file
    headers: list[str]
    private_lines: set[str]  # of the cells that are left out


def is_a_table(path: Path) -> bool:
    return path.suffix == ".csv" and NOTION_ID.search(path.stem) is not None


def fullest(path: Path) -> Path:
    """Give the file that has all of a database's rows and columns, where another has only those of one view."""
    whole = path.with_stem(path.stem.removesuffix("_all") + "_all")
    return whole if os.path.lexists(whole) else path


def read_table(path: Path, files: Files, problems: Problems, encoding: str | None) -> NotionTable | None:
    """Read a database, without the columns that are empty or private. Give None if it has no rows."""
    path = files.admit(path)
    found = Problems()
    entries = read_rows(path, found, encoding=encoding)
    if entries is None:
        if b"\n" in path.read_bytes().strip():  # or else it is only a header
            for problem in found.errors()[:1]:
                place = Place(SourceFile(shown(path)), problem.line)
                problems.warning(place, f"this table is left out: {problem.message}", problem.hint)
        return None
    rows = [entry for entry in entries.items if isinstance(entry, Table)]
    columns = {header: place for row in rows for header, place in row.key_places.items()}
    headers = sorted(columns, key=lambda header: (columns[header].line, columns[header].column))
    private = [header for header in headers if _is_private(column_in(rows, header, header))]
    if private:
        message = f"the author's own notes do not print: {', '.join(map(quoted, private))}"
        problems.note(Place(SourceFile(shown(path))), message, "to print a column, give it another header")
    printed = [header for header in headers if header not in private]
    if not printed:
        return None
    lines = [_line(printed)]
    for row in rows:
        lines += [""] * (row.place.line - 1 - len(lines))
        cells = [row.values.get(header) for header in printed]
        lines.append(_line([cell.text if isinstance(cell, Scalar) else "" for cell in cells]))
    return NotionTable(SourceFile(shown(path), lines), headers, _lines_under(private, rows))


def _lines_under(headers: list[str], rows: list[Table]) -> set[str]:
    lines: set[str] = set()
    for row in rows:
        for cell in map(row.values.get, headers):
            if isinstance(cell, Scalar):
                lines.update(map(str.strip, cell.text.splitlines()[1:]))
    return lines


def _is_private(column: Column) -> bool:
    """Tell a column such as GM Notes. In a book's table, plain Notes are for its reader."""
    return holds_notes(column) and column.header not in words_for("notes")


def private_properties(text: str, private_lines: Collection[str]) -> Iterator[Rewrite]:
    """Take out the lines such as "GM Notes: ..." under a page's title. `private_lines` are known to go on from one."""
    title = re.match(r"\s*# .*\n\s*", text)
    if title is None:
        return
    is_private = False
    follows_a_gap = False
    for line in re.compile(r".*\n").finditer(text, title.end()):
        words = line[0].strip()
        if not words:
            follows_a_gap = True
            continue
        if not (is_private and words in private_lines):
            header, colon, value = words.partition(": ")
            if follows_a_gap and not is_private:
                return
            if colon and len(header) <= _LONGEST_HEADER and header[:1].isalnum():
                is_private = _is_private(Column(header, [value]))
            elif follows_a_gap:
                return
        follows_a_gap = False
        if is_private:
            yield Rewrite(*line.span())


def is_only_a_row(file: SourceFile, table: NotionTable) -> bool:
    """Tell whether a page has nothing but its title and the properties that its table prints."""
    lines = [line for line in file.lines if line.strip()]
    return all(line.partition(": ")[0] in table.headers for line in lines[1:])


def _line(cells: list[str]) -> str:
    return f"| {' | '.join(map(_as_markdown, cells))} |"


def _as_markdown(cell: str) -> str:
    if re.fullmatch(_PICTURE, cell):
        return f"![](<{unquote(cell).replace('|', '%7C')}> =80x)"
    words = re.sub(_SIGN, r"\\\g<0>", re.sub(_ADDRESS_OF_A_PAGE, "", cell))
    return "<br>".join(words.splitlines())
