"""Users' words in file names and spreadsheets, where they must stay words."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from unicodedata import category, normalize

from printkit.deliver.staging import folded

_LONGEST_STEM = 80  # bytes
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows allows no file of these names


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
    letters = (char if category(char)[0] in "LMN" else " " for char in normalize("NFKC", words).lower())
    stem = "-".join("".join(letters).split()).encode()[:_LONGEST_STEM].decode(errors="ignore").rstrip("-")
    return f"{stem}-card" if _DEVICE.fullmatch(stem) else stem or "card"


def csv_bytes(rows: Iterable[Sequence[str | int]]) -> bytes:
    """With the byte-order mark that tells a spreadsheet it is UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows([_as_text(cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: str | int) -> str | int:
    """A spreadsheet would run '=1+1' or '+1' as a formula; an apostrophe stops it."""
    if isinstance(cell, int):
        return cell
    text = " ".join(cell.split())
    return "'" + text if text.startswith(("=", "+", "-", "@")) else text
