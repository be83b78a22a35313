"""The one gate to a game's files: what it may read, and a record of what it did."""

import os
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

from printkit.base.file_names import composed, folded, listing_of, on_disk
from printkit.base.hints import Hint
from printkit.base.known_names import closest
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault
from printkit.base.reads import Log, Read


def shown(path: Path) -> str:
    """Give a path as the user would type it from here."""
    absolute = Path(os.path.normpath(path.absolute()))
    if absolute.is_relative_to(Path.cwd()):
        return absolute.relative_to(Path.cwd()).as_posix()
    return absolute.as_posix()


def top_of(path: Path) -> Place:
    """Give the place for a problem of a whole file or folder."""
    return Place(SourceFile(shown(path)))


class StoredFile:
    """A picture that is stored inside another file. It is read as a `Path` is, and its name tells its contents."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self._data = data

    def open(self, mode: str) -> BytesIO:
        return BytesIO(self._data)

    def read_bytes(self) -> bytes:
        return self._data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StoredFile) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)


PictureFile = Path | StoredFile


class Files:
    """Finds the files that a game names, inside the folders that it is allowed to read."""

    def __init__(self, allowed: Iterable[Path], log: Log | None = None) -> None:
        """The first folder is the game's. A link that the game brings with it allows nothing more."""
        folders = list(allowed)
        self._allowed = [Path(os.path.realpath(folder)) for folder in folders[:1]]
        further = [folder for folder in folders[1:] if not (folder.is_symlink() and self.allows(folder.parent))]
        self._allowed += [Path(os.path.realpath(folder)) for folder in further]
        self.read: set[Path] = set()  # missing ones too, so that a watcher sees them arrive
        self.sources: dict[SourceFile, None] = {}  # in order, the files that a card's places may be in
        self.stored: dict[str, StoredFile] = {}
        self.book_folders: set[Path] = set()  # in which a new Markdown file would be part of a book
        self._log = log or Log()
        self._listing = cache(listing_of)  # every picture of a deck may be missing from one folder

    @property
    def folder(self) -> Path:
        """The game's own folder."""
        return self._allowed[0]

    def allows(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        return any(real.is_relative_to(folder) for folder in self._allowed)

    def admit(self, path: Path) -> Path:
        """Give `path` back, if it is an ordinary file in an allowed folder, wherever its links lead."""
        real = Path(os.path.realpath(path))
        if not self.allows(real):
            hint = Hint(
                f'move it into the game\'s folder or, if you trust this game, add: --allow "{real.parent}"',
                on_page="move it into the game's folder",
            )
            raise Fault(f'"{shown(path)}" leads outside the game\'s folder', hint)
        self._note_read(real)
        if not os.path.isfile(real):  # noqa: PTH113 - Path.is_file raises on an over-long name
            raise Fault(f'"{shown(path)}" is missing, or is not a file')
        return path

    def find(self, name: str, folder: Path) -> Path:
        """Find the file that `name` means in `folder`. Backslashes and the wrong letter case are forgiven."""
        if "://" in name:
            raise Fault(
                f'"{name}" is a web address, and printkit does not use the network', "save the file beside the game"
            )
        if "\0" in name:
            raise Fault("a file name cannot hold a null character")
        path = folder / name.strip().replace("\\", "/")
        if not os.path.lexists(path) and self.allows(path):
            self._note_read(Path(os.path.realpath(path)))
            path = self._in_any_case(path, name)
        return self.admit(path)

    def note_source(self, file: SourceFile) -> None:
        self.sources[file] = None

    def _note_read(self, real: Path) -> None:
        self.read.add(real)
        self._log.reads.add(Read("file", str(real)))

    def _in_any_case(self, path: Path, name: str) -> Path:
        found = on_disk(path, composed, self._listing)
        found = on_disk(found, folded, self._listing)
        if os.path.lexists(found):
            return found
        outermost = found
        while outermost.parent != outermost and not os.path.lexists(outermost.parent):
            outermost = outermost.parent
        hint = f'printkit looked in "{shown(outermost.parent)}"'
        if near := closest(outermost.name, self._listing(outermost.parent)):
            hint = f'did you mean "{near}"?'
        raise Fault(f'there is no file "{name}"', hint)
