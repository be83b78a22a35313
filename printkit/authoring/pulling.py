"""Bringing the Google Sheets that a game names into its own data files, and saying which cards changed."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from printkit.authoring.google_sheets import export_address, fetch
from printkit.base.backups import restore_backups
from printkit.base.file_names import folded, on_disk
from printkit.base.files import Files, shown
from printkit.base.problems import Fault, Problems, UsageError
from printkit.base.saving import FileChange, NotSaved, contents_of, finish_saving, save
from printkit.content.columns.roles import columns_of, guessed_roles
from printkit.content.components.entries import data_file
from printkit.content.components.reading import component_keys
from printkit.content.game_folder import component_files, is_component
from printkit.content.keys import Keys
from printkit.source.formats import YAML_SUFFIXES
from printkit.source.nodes import Scalar, Series, Table
from printkit.source.read import read_rows, read_yaml

_MOST_NAMES = 20


class PulledDeck(NamedTuple):
    name: str
    file: Path
    address: str
    keys: Keys


def pull(game: Path, problems: Problems) -> list[str]:
    """Each file is replaced only by one that has arrived whole and can be read."""
    folder = game if game.is_dir() else game.parent
    finish_saving(folder)
    by_file: dict[Path, list[PulledDeck]] = {}
    for deck in _pulled_decks(game, folder, problems):
        by_file.setdefault(deck.file, []).append(deck)
    if not by_file and not problems.has_errors:
        raise UsageError("nothing in this game names a Google Sheet", 'add "pull:" and its address below "cards:"')
    said: list[str] = []
    for decks in by_file.values():
        with problems.catching((decks[0].keys.node("pull") or decks[0].keys.table).place):
            try:
                said += restore_backups(decks[0].file.parent, folder)
                said += _replaced(decks, folder)
            except NotSaved as error:  # the other sheets are still worth fetching
                raise Fault(error.message, error.hint) from None
    return said


def _pulled_decks(game: Path, folder: Path, problems: Problems) -> Iterator[PulledDeck]:
    for path in component_files(folder, (), None) if game.is_dir() else [game]:
        node = read_yaml(path, problems) if path.suffix.lower() in YAML_SUFFIXES else None
        if not (isinstance(node, Table) and is_component(node) and "pull" in node.values):
            continue
        with problems.catching(node.values["pull"].place):
            kind, keys = component_keys(node, problems)
            if not (named := data_file(keys, kind)):
                raise Fault(f'"pull" is for a data file, but {kind} names none', f"write {kind}: {kind}.csv")
            file = on_disk(folder / named.text.strip().replace("\\", "/").replace("\0", ""), folded)
            if not Files([folder]).allows(file):
                raise Fault("pull writes only inside the game's folder", place=named.place)
            yield PulledDeck(
                path.stem, Path(os.path.realpath(file)), export_address(keys.text("pull"), file.suffix), keys
            )


def _replaced(decks: list[PulledDeck], folder: Path) -> list[str]:
    file = decks[0].file
    address = decks[0].address
    if other := next((deck for deck in decks if deck.address != address), None):
        message = f"{decks[0].name} and {other.name} pull different sheets into {file.name}"
        raise Fault(message, "give each a file of its own")
    earlier = contents_of(file, folder)
    data = fetch(address)
    said = []
    with TemporaryDirectory(prefix="printkit-") as scratch:
        new = Path(scratch, file.name)
        new.write_bytes(data)
        for deck in decks:
            found, sheet = Problems(), deck.keys.scalar("worksheet")
            after = read_rows(new, found, sheet)
            if not (after and after.items):
                why = next((one.message for one in found.unfolded() if one.severity == "error"), "it has no rows")
                raise Fault(f"the sheet cannot be used: {why}", f"{shown(file)} is left as it was")
            before = read_rows(file, Problems(), sheet)
            said += [f"{deck.name}: {line}" for line in list(_differences(before, after)) or ["nothing changed"]]
    save(FileChange(file, earlier, data), within=folder)
    return said


def _differences(before: Series | None, after: Series) -> Iterator[str]:
    old = _by_name(before) if before else {}
    new = _by_name(after)
    changes = {
        "changed": [name for name in new if name in old and old[name] != new[name]],
        "new": [name for name in new if name not in old],
        "gone": [name for name in old if name not in new],
    }
    for change, names in changes.items():
        if names:
            rest = f", and {len(names) - _MOST_NAMES:,} more" if names[_MOST_NAMES:] else ""
            yield f"{len(names):,} {change}: {', '.join(names[:_MOST_NAMES])}{rest}"


def _by_name(rows: Series) -> dict[str, dict[str, str]]:
    roles = guessed_roles(columns_of(rows), len(rows.items))
    title = roles["name"].path if "name" in roles else ""
    seen: Counter[str] = Counter()
    cards = {}
    for row in (row for row in rows.items if isinstance(row, Table)):
        cells = {key: cell.text for key, cell in row.values.items() if isinstance(cell, Scalar)}
        name = " ".join((cells.get(title) or next(iter(cells.values()), "")).split())[:60]
        seen[name] += 1
        cards[name if seen[name] == 1 else f"{name} ({seen[name]})"] = cells
    return cards
