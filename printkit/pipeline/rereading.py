"""Laying a game out again and again, as the preview does. The result is always that of a first reading."""

import time
from collections.abc import Iterable
from pathlib import Path

from printkit.base.folders import users_template_folders
from printkit.base.memo import Store
from printkit.base.places import SourceFile
from printkit.fonts.sources import FONT_SUFFIXES
from printkit.pipeline.kit_layout import KitLayout
from printkit.pipeline.request import Request
from printkit.pipeline.stages import LaidGame, Reading, lay_out_and_check, read
from printkit.source.formats import YAML_SUFFIXES, suffixes_of, yaml_files

_COMPARED_WHOLE = (*YAML_SUFFIXES, *suffixes_of("messages"), ".svg")
_LARGEST_COMPARED = 200_000  # bytes
_CLOCK_TICK = 10_000_000  # nanoseconds


class Rereader:
    """Lays out one game as often as it is asked to, and hands the memo's store from each reading to the next."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._store: Store = {}
        self._stamps = _FileStamps()
        self._built_in: set[SourceFile] = set()

    def lay_out(self) -> LaidGame:
        self._stamps.renew()
        reading = read(self._request, self._store)
        context = reading.game.context
        context.memo.watch("file", lambda read: self._stamps.of(Path(read.name)))
        context.memo.watch("fonts", lambda read: self._stamps.font_changes)
        context.memo.watch("templates", lambda read: _template_files(reading))
        try:
            layout = KitLayout(reading.game, reading.job, context)
            library = layout.resources.library
            library.built_in |= self._built_in  # a card that is kept opens no template
            self._built_in = library.built_in
            laid = lay_out_and_check(self._request, reading, layout)
        finally:
            context.memo.stop_keeping()
            for path in context.files.read:
                self._stamps.of(path)
        context.files.read.update(self._stamps.paths)
        self._forget_layouts(reading)
        return laid

    def _forget_layouts(self, reading: Reading) -> None:
        """Drop the layouts that the next reading must not use, or could not."""
        game = reading.game
        if game.context.budget.is_spent:  # cards that are kept spend nothing, so the next reading would get further
            wanted = set()
        elif reading.problems.has_errors:  # a component that is missing may be back at the next save
            return
        else:
            wanted = {component.name for component in (*game.components, *game.data)}
        for kind, name in list(self._store):
            if kind in ("sides", "pieces", "document") and name not in wanted:
                del self._store[kind, name]


def _template_files(reading: Reading) -> list[Path]:
    """List the user's templates, since a new one may hide another."""
    folders = filter(reading.files.allows, users_template_folders(reading.game.folder))
    return sorted(path for folder in folders for path in yaml_files(folder, "**/*"))


class _FileStamps:
    """For each file that has ever been read, a value that changes when the file does."""

    def __init__(self) -> None:
        self.font_changes = 0  # how many there have been
        self._stamps: dict[Path, object] = {}
        self._began = 0

    @property
    def paths(self) -> Iterable[Path]:
        return self._stamps.keys()

    def renew(self) -> None:
        """Stamp the known files as they are just before a reading."""
        self._began = time.time_ns()
        for path, before in self._stamps.items():
            self._stamps[path] = _stamp(path)
            if path.suffix.lower() in FONT_SUFFIXES and self._stamps[path] != before:
                self.font_changes += 1

    def of(self, path: Path) -> object:
        if path not in self._stamps:
            self._stamps[path] = _stamp(path, since=self._began)
        return self._stamps[path]


def _stamp(path: Path, since: int | None = None) -> object:
    """Stamp one file. If it has changed `since`, that may be after it was read, so its stamp is like no other."""
    try:
        status = path.stat()
        if since is not None and since - _CLOCK_TICK <= status.st_mtime_ns <= time.time_ns():
            return object()
        if path.suffix.lower() in _COMPARED_WHOLE and path.is_file() and status.st_size <= _LARGEST_COMPARED:
            return path.read_bytes()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
