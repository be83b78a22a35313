"""The pictures that a column names, looked for beside the data file and in the folders below it."""

import os
from contextlib import suppress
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
    """By the names that the cells give them."""
    cells = (row.values.get(column.path) for row in rows.items if isinstance(row, Table))
    names = dict.fromkeys(cell.text.strip().replace("\\", "/") for cell in cells if isinstance(cell, Scalar))
    files = Files([folder])
    folders = _folders(folder)
    found = {}
    for name in names:
        path = PurePosixPath(name)
        if path.suffix.lower() in PICTURE_SUFFIXES and not (path.is_absolute() or ".." in path.parts or ":" in name):
            for where in list(folders):
                with suppress(Fault):
                    found[name] = files.find(name, where)
                    folders.insert(0, folders.pop(folders.index(where)))  # the next is likely to be there too
                    break
    return found


def without_its_ending(column: Column, folder: Path) -> dict[str, str]:
    """The header, with a file such as wolf.png, if a value is only "wolf"."""
    typed = {folded(PurePosixPath(text.replace("\\", "/")).name) for text in column.texts}
    for path in (path for where in _folders(folder) for path in _inside(where)) if typed else ():
        if path.suffix.lower() in PICTURE_SUFFIXES and folded(path.stem) in typed:
            return {column.path: path.name}
    return {}


def _folders(top: Path) -> list[Path]:
    """The nearest first."""
    folders = [top]
    level = [top]
    for depth in range(_DEPTH):
        level = list(filter(os.path.isdir, (path for one in level for path in _inside(one) if path.name[0] != ".")))
        level = level[:_MOST_DEEPER_FOLDERS] if depth else level
        folders += level
    return folders


def _inside(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []
