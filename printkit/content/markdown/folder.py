"""The files in and under a book's folder, which other programs find by their names alone."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from printkit.base.file_names import folded
from printkit.base.files import Files, shown
from printkit.base.limits import MOST_SEARCHED_FILES
from printkit.base.problems import Fault

_BUILT_FOLDERS = ("output", "node_modules", "_site", "__pycache__", "__MACOSX")


def files_under(folder: Path) -> Iterator[Path]:
    """List the files at any depth, but for hidden ones and those that a program has built. Links are not followed."""
    count = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _BUILT_FOLDERS)
        count += len(folders) + len(names)
        if count > MOST_SEARCHED_FILES:
            message = f'"{shown(folder)}" has more than {MOST_SEARCHED_FILES:,} files to look through'
            raise Fault(message, "give the book and its pictures a folder of their own")
        for name in sorted(names):
            if name[0] not in ".~":
                yield Path(parent, name)


def absolute(path: Path) -> Path:
    """Give a path from the root, with no ".." in it. Links stay as they are."""
    return Path(os.path.normpath(path.absolute()))


def steps_of(path: Path | str) -> tuple[str, ...]:
    """Give the names in a path, as they are compared, without any dots or slashes before them."""
    names = str(path).replace("\\", "/").split("/")
    return tuple(folded(name.strip()) for name in names if name not in ("", ".", ".."))


def ends_with(steps: Sequence[str], ending: Sequence[str]) -> bool:
    return bool(ending) and steps[-len(ending) :] == ending


def nearest_first(paths: Sequence[Path], start: Path) -> list[Path]:
    """Order files by how many folders lie between them and a folder."""
    return sorted(paths, key=lambda path: len(Path(os.path.relpath(path, start)).parts))


class BookFolder:
    """The game's folder, and any above it that the user has allowed, such as the vault that it is in."""

    def __init__(self, folder: Path, files: Files) -> None:
        self.path = absolute(folder)
        self.files = files
        self.top = self.path
        for parent in self.path.parents:
            if not files.allows(parent):
                break
            self.top = parent

    def name_of(self, path: Path) -> str:
        """Give a file's path from the game's folder."""
        return Path(os.path.relpath(path, self.path)).as_posix()

    def called(self, name: str) -> list[Path]:
        """List the files of this name, in any folder."""
        return self._by_name.get(folded(name), [])

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        try:
            for path in files_under(self.top):
                found.setdefault(folded(path.name), []).append(path)
        except Fault:  # a lone book may lie in a home folder, and then only its nearer files are found
            pass
        return found
