"""Bringing the Google Sheets that a game names into its own data files, and saying which cards changed."""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from printkit.authoring.google_sheets import export_address, fetch
from printkit.base.backups import restore_backups
from printkit.base.files import shown
from printkit.base.problems import Fault, Problems, UsageError
from printkit.base.saving import FileChange, NotSaved, contents_of, finish_saving, save
from printkit.components import COMPONENT_KINDS
from printkit.content.columns.roles import columns_of, guessed_roles
from printkit.content.pulled_decks import PulledDeck, pulled_decks
from printkit.source.nodes import Scalar, Series, Table

_MOST_NAMES = 20
_LONGEST_NAME = 60  # characters


class _Download(NamedTuple):
    deck: PulledDeck
    address: str


def pull(game: Path, problems: Problems) -> list[str]:
    """Fetch each sheet, and say what changed. A file is replaced only by one that has arrived whole and can be read."""
    folder = game if game.is_dir() else game.parent
    finish_saving(folder)
    by_file: dict[Path, list[_Download]] = {}
    for deck in pulled_decks(game, COMPONENT_KINDS, problems):
        with problems.catching(deck.place):
            address = export_address(deck.address, deck.file.suffix)
            by_file.setdefault(deck.real_file, []).append(_Download(deck, address))
    if not by_file and not problems.has_errors:
        raise UsageError("nothing in this game names a Google Sheet", 'add "pull:" and its address below "cards:"')
    notes: list[str] = []
    for file, downloads in by_file.items():
        with problems.catching(downloads[0].deck.place):
            try:
                notes += restore_backups(file.parent, folder)
                notes += _replace(file, downloads, folder)
            except NotSaved as error:  # the other sheets are still worth fetching
                raise Fault(error.message, error.hint) from None
    return notes


def _replace(file: Path, downloads: list[_Download], folder: Path) -> list[str]:
    """Fetch the sheet that some decks share into their file, and say what changed in each deck."""
    first = downloads[0]
    for other in downloads:
        if other.address != first.address:
            message = f"{first.deck.name} and {other.deck.name} pull different sheets into {file.name}"
            raise Fault(message, "give each a file of its own")
    earlier = contents_of(file, folder)
    data = fetch(first.address)
    notes = []
    with TemporaryDirectory(prefix="printkit-") as scratch:
        fetched = Path(scratch, file.name)
        fetched.write_bytes(data)
        for deck, _ in downloads:
            after = _usable_rows(deck, fetched)
            before = deck.rows_in(file, Problems(), deck.encoding)
            notes += [f"{deck.name}: {line}" for line in _differences(before, after)]
    save(FileChange(file, earlier, data), within=folder)
    return notes


def _usable_rows(deck: PulledDeck, fetched: Path) -> Series:
    problems = Problems()
    rows = deck.rows_in(fetched, problems)
    if rows and rows.items:
        return rows
    errors = [problem.message for problem in problems.errors()]
    why = errors[0] if errors else "it has no rows"
    raise Fault(f"the sheet cannot be used: {why}", f"{shown(deck.real_file)} is left as it was")


def _differences(before: Series | None, after: Series) -> list[str]:
    """Say which cards are changed, new and gone, in a line for each."""
    old = _cells_by_name(before) if before else {}
    new = _cells_by_name(after)
    changes = {
        "changed": [name for name in new if name in old and old[name] != new[name]],
        "new": [name for name in new if name not in old],
        "gone": [name for name in old if name not in new],
    }
    lines = []
    for change, names in changes.items():
        if not names:
            continue
        line = f"{len(names):,} {change}: {', '.join(names[:_MOST_NAMES])}"
        if len(names) > _MOST_NAMES:
            line += f", and {len(names) - _MOST_NAMES:,} more"
        lines.append(line)
    return lines or ["nothing changed"]


def _cells_by_name(rows: Series) -> dict[str, dict[str, str]]:
    """Give each row's cells by its card's name. A row with no name goes by its first cell, and repeats are numbered."""
    roles = guessed_roles(columns_of(rows), len(rows.items))
    name_column = roles["name"].path if "name" in roles else ""
    seen: Counter[str] = Counter()
    cards = {}
    for row in rows.items:
        if not isinstance(row, Table):
            continue
        cells = {key: cell.text for key, cell in row.values.items() if isinstance(cell, Scalar)}
        typed = cells.get(name_column) or next(iter(cells.values()), "")
        name = " ".join(typed.split())[:_LONGEST_NAME]
        seen[name] += 1
        if seen[name] > 1:
            name = f"{name} ({seen[name]})"
        cards[name] = cells
    return cards
