"""Noticing when a file that the game reads, or would read, is saved."""

import os
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import anyio
from watchfiles import awatch

from printkit.base.folders import users_template_folders
from printkit.base.limits import MOST_TEXT_BYTES
from printkit.content.game_folder import game_file
from printkit.deliver.saved_settings import FOLDER_FILE, own_file
from printkit.pipeline.stages import Reading
from printkit.source.formats import MARKDOWN_SUFFIXES, YAML_SUFFIXES, data_suffixes, text_suffixes

_QUIET_MS = 15  # long enough for an editor to finish one save
_LONGEST_BURST_MS = 300
_IDLE_MS = 400


@dataclass(frozen=True)
class Sources:
    """The real paths that a game is read from, of which some may not exist yet."""

    files: frozenset[Path]
    listed: frozenset[Path]  # folders in which a new file would become a component or a template
    books: frozenset[Path] = frozenset()  # and those in which a new Markdown file would be part of a book

    @classmethod
    def of(cls, reading: Reading) -> "Sources":
        folder = reading.game.folder.resolve()
        listed = set()
        for templates in map(Path.resolve, users_template_folders(folder)):
            listed |= {templates, *(Path(inner) for inner, _, _ in os.walk(templates))}
        if reading.path.is_dir() or game_file(folder):
            listed.add(folder)
        also = (reading.path, folder / "game.yaml", own_file(), FOLDER_FILE)
        files = frozenset({*reading.files.read, *(path.resolve() for path in also)})
        books = frozenset(reading.files.book_folders)
        return cls(files, books.union(listed), books)

    def folders(self) -> frozenset[Path]:
        """Give the folders to watch.

        Files are not watched, as many editors save by replacing the file. No folder is watched to any depth, as a
        lone deck may sit in a home folder.
        """
        return frozenset(map(_nearest_existing, {*self.listed, *(path.parent for path in self.files)}))

    def stamp(self) -> int:
        """Give a number that differs whenever one of the files does."""
        facts: set[object] = set()
        for path in self.files:
            with suppress(OSError):
                facts.add((path, _state_of(path)))
        for folder in self.folders():
            with suppress(OSError):
                facts.add((folder, self._names_in(folder)))
        return hash(frozenset(facts))

    def _names_in(self, folder: Path) -> frozenset[str]:
        names = os.listdir(folder)  # noqa: PTH208 - a folder of pictures may have thousands
        if folder in self.listed:
            names = [name for name in names if self.include(folder / name)]
        return frozenset(names)

    def include(self, changed: Path) -> bool:
        """Tell whether a change at this path bears on the game."""
        is_content = changed.suffix.lower() in (*YAML_SUFFIXES, *data_suffixes()) or changed.is_dir()
        if changed.parent in self.books and changed.suffix.lower() in MARKDOWN_SUFFIXES:
            is_content = True
        if changed.parent in self.listed and is_content and not changed.name.startswith((".", "~")):
            return True
        # A game may name a file in the wrong letter case, or in a folder that has only now been made.
        start = f"{changed}{os.sep}".casefold()
        return f"\0{start}" in self._every_path

    @cached_property
    def _every_path(self) -> str:
        """All the paths in one text, so that one search tells whether any starts in some way."""
        return "".join(f"\0{path}{os.sep}" for path in (*self.files, *self.listed)).casefold()


def _state_of(path: Path) -> object:
    """Give a text file's bytes, as clocks are too coarse for typing, and any other file's time and size."""
    status = path.stat()
    if path.suffix.lower() in text_suffixes() and path.is_file() and status.st_size <= MOST_TEXT_BYTES:
        return path.read_bytes()
    return status.st_mtime_ns, status.st_size


def _nearest_existing(folder: Path) -> Path:
    return next(path for path in (folder, *folder.parents) if os.path.isdir(path))  # noqa: PTH112 - never raises


async def saves(sources: Callable[[], Sources], stop: anyio.Event) -> AsyncIterator[bool]:
    """Yields True when the game should be read again, and False now and then while nothing happens."""
    while not stop.is_set():
        folders = sources().folders()
        is_new = True
        batches = awatch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=_QUIET_MS,
            debounce=_LONGEST_BURST_MS,
            rust_timeout=_IDLE_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
            stop_event=stop,
        )
        with suppress(FileNotFoundError):  # a folder went before its watch began
            async with aclosing(batches):
                async for batch in batches:
                    changed = {Path(name) for _, name in batch}
                    yield is_new or any(map(sources().include, changed))  # a new watch may have missed a save
                    is_new = False
                    if _has_moved(folders, changed) or sources().folders() != folders:
                        break


def _has_moved(folders: frozenset[Path], changed: set[Path]) -> bool:
    """Tell whether a folder was deleted or made again, as by a change of git branch, and so has lost its watch."""
    return not folders.isdisjoint(changed)
