"""Users' words in file names and spreadsheets, where they must stay words."""

import csv
import io
import sys
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from unicodedata import category, normalize

from printkit.base.file_names import folded, is_reserved
from printkit.base.problems import UsageError

_LONGEST_STEM = 80  # bytes


def output_name(name: str) -> str:
    """Name a file or a folder after a game, a target or a component. On Windows, con.pdf becomes con_.pdf."""
    if sys.platform != "win32" or not is_reserved(name):
        return name
    stem, dot, ending = name.partition(".")
    return f"{stem}_{dot}{ending}"


def reserved_note(name: str) -> str | None:
    """Word a note on such an output, if Windows keeps its name for a device."""
    if not is_reserved(name):
        return None
    if output_name(name) != name:
        return f'Windows keeps the name "{name}" for a device, so this output is called "{output_name(name)}"'
    return f'Windows keeps the name "{name}" for a device, so this may not open there; rename it before you share it'


def refuse_reserved(folder: Path) -> None:
    """Refuse a device's name in a folder that the user has named, and would not find under another name."""
    name = next(filter(is_reserved, folder.parts), None)
    if name and sys.platform == "win32":
        raise UsageError(f'Windows keeps the name "{name}" for a device', "choose another name for the folder")


class FileNames:
    """Gives each card a plain name of its own, even on a disk that ignores letter case."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._repeats: dict[str, int] = {}

    def claim(self, words: str, ending: str) -> str:
        stem = _stem(words)
        name = stem + ending
        while folded(name) in self._taken:
            self._repeats[stem] = self._repeats.get(stem, 1) + 1
            name = f"{stem}-{self._repeats[stem]}{ending}"
        self._taken.add(folded(name))
        return name


def _stem(words: str) -> str:
    """Join a name's letters and figures with hyphens, in small letters."""
    runs = groupby(normalize("NFKC", words).lower(), key=lambda char: category(char)[0] in "LMN")
    stem = "-".join("".join(run) for is_a_word, run in runs if is_a_word)
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore").rstrip("-")
    if is_reserved(stem):
        return f"{stem}-card"
    return stem or "card"


def csv_bytes(rows: Iterable[Sequence[str | int]]) -> bytes:
    """Write rows as CSV, with the byte-order mark that tells a spreadsheet it is UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows([_as_text(cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: str | int) -> str | int:
    """Put an apostrophe before a cell such as '=1+1' or '+1', which a spreadsheet would run as a formula."""
    if isinstance(cell, int):
        return cell
    text = " ".join(cell.split())
    if text.startswith(("=", "+", "-", "@")):
        return "'" + text
    return text
