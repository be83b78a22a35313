"""Rows of text with no header. Lines such as "#separator:tab" at the top may say how to read them."""

import re
from collections.abc import Mapping, Sequence
from html import escape

from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.source.formats.csv import filled_rows
from printkit.source.nodes import Node, Series, Table
from printkit.source.sheets.rows import FilledRow

_SETTING = r"#([a-z ]{1,20}):(.*)"
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_OWN_COLUMNS = ("guid", "notetype", "deck", "tags")


def parse(file: SourceFile, problems: Problems) -> Series:
    """Give a Table for each row. Its keys are the columns' stated names, or else their numbers."""
    settings, skipped = _settings(file.lines)
    separator = _separator(settings, file, skipped)
    rows = filled_rows(file, separator, skipped)
    if not rows:
        raise Fault("this file has no rows", "it needs a line for each card")
    names = _column_names(settings, separator, max(max(row.cells) for row in rows) + 1)
    is_plain = settings.get("html", "").strip().lower() == "false"
    tables = [_table(row, names, is_plain) for row in rows]
    return Series(tuple(tables), Place(file), columns=tuple(names))


def _settings(lines: Sequence[str]) -> tuple[dict[str, str], int]:
    """Read the settings, and count the lines that they take, with any comments among them."""
    settings = {}
    skipped = 0
    for number, line in enumerate(lines, 1):
        if found := re.fullmatch(_SETTING, line.strip(" "), re.IGNORECASE):
            settings[found[1].strip().lower()] = found[2]
            skipped = number
        elif settings and line.startswith("#") and not re.search(r"[^\s,;|]\t+\S|^#[0-9]", line):  # or it is a card
            skipped = number
        elif line.strip() and not line.startswith(("# ", "```")):
            break
    return settings, skipped


def _separator(settings: Mapping[str, str], file: SourceFile, skipped: int) -> str | None:
    stated = settings.get("separator")
    filled = [line for line in file.lines[skipped : skipped + 100] if line.strip()]
    if stated is None:
        return _likely_separator(filled, file.name)
    # A spreadsheet pads the line with empty cells.
    name = stated.strip("\t,; ").lower() or stated[:1]
    separator = _SEPARATORS.get(name, name)
    if separator not in _SEPARATORS.values():
        raise Fault(f'"{stated.strip()[:40]}" is not a separator', f"write one of {', '.join(_SEPARATORS)}")
    if not any(separator in line or "{{c" in line for line in filled):  # a spreadsheet has saved it with another
        return _likely_separator(filled, file.name)
    return separator


def _likely_separator(lines: Sequence[str], name: str) -> str | None:
    """Choose a tab if the lines have tabs, or are sentences with gaps. None leaves the choice to the CSV reader."""
    if 2 * sum("\t" in line for line in lines) > len(lines):
        return "\t"
    if name.lower().endswith(".txt") and any("{{c1::" in line for line in lines):
        return ";" if all(";" in line for line in lines) else "\t"
    return None


def _column_names(settings: Mapping[str, str], separator: str | None, count: int) -> list[str]:
    stated = re.split(re.escape(separator) if separator else "[\t,;|]", settings.get("columns", ""))
    own = {settings.get(f"{name} column", "").strip("\t,; "): name for name in _OWN_COLUMNS}
    names: dict[str, None] = {}
    for index in range(count):
        number = str(index + 1)
        name = stated[index].strip(' "') if index < len(stated) else ""
        name = own.get(number, name)
        if not name or name in names or name.isdecimal():
            name = number
        names[name] = None
    return list(names)


def _table(row: FilledRow, names: Sequence[str], is_plain: bool) -> Table:
    values: dict[str, Node] = {}
    for column, cell in row.cells.items():
        if is_plain:  # so that every file's text is HTML
            cell = cell._replace(text=escape(cell.text, quote=False))
        values[names[column]] = cell
    places = {name: value.place for name, value in values.items()}
    return Table(values, places, next(iter(places.values())))
