"""The pictures that a column names, looked for beside the data file and in the folders below it."""

import os
from pathlib import Path, PurePosixPath

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.file_names import folded
from printkit.base.files import Files
from printkit.base.problems import Fault
from printkit.content.columns.roles import Column
from printkit.source.nodes import Scalar, Series, Table

_DEPTH = 3
_MOST_DEEPER_FOLDERS = 200  # the file may lie in someone's home folder


def found_pictures(column: Column, rows: Series, folder: Path) -> dict[str, Path]:
    """Find a column's pictures, by the names that its cells give them."""
    files = Files([folder])
    folders = _nearest_folders(folder)
    found = {}
    for name in filter(_can_be_copied, _names_in(column, rows)):
        for candidate in folders:
            try:
                found[name] = files.find(name, candidate)
            except Fault:
                continue
            # The next picture is likely to be there too.
            folders.remove(candidate)
            folders.insert(0, candidate)
            break
    return found


def _names_in(column: Column, rows: Series) -> list[str]:
    """List a column's different values, in every row and not only in its sample."""
    names = []
    for row in rows.items:
        if not isinstance(row, Table):
            continue
        cell = row.values.get(column.path)
        if isinstance(cell, Scalar):
            names.append(cell.text.strip().replace("\\", "/"))
    return list(dict.fromkeys(names))


def _can_be_copied(name: str) -> bool:
    """Tell whether it names a picture, whose copy would lie inside the new game's folder."""
    path = PurePosixPath(name)
    leads_outside = path.is_absolute() or ".." in path.parts or ":" in name
    return path.suffix.lower() in PICTURE_SUFFIXES and not leads_outside


def picture_named_without_ending(column: Column, folder: Path) -> Path | None:
    """Find a file such as wolf.png, if one of the column's values is only "wolf"."""
    typed = {folded(PurePosixPath(text.replace("\\", "/")).name) for text in column.texts}
    if not typed:
        return None
    for candidate in _nearest_folders(folder):
        for path in _inside(candidate):
            if path.suffix.lower() in PICTURE_SUFFIXES and folded(path.stem) in typed:
                return path
    return None


def _nearest_folders(top: Path) -> list[Path]:
    """List a folder and those below it, the nearest first."""
    folders = [top]
    level = [top]
    for depth in range(_DEPTH):
        level = _folders_in(level)
        if depth:
            level = level[:_MOST_DEEPER_FOLDERS]
        folders += level
    return folders


def _folders_in(parents: list[Path]) -> list[Path]:
    paths = []
    for parent in parents:
        paths += [path for path in _inside(parent) if not path.name.startswith(".")]
    return list(filter(os.path.isdir, paths))


def _inside(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []
