"""Laying a game out again and again, as the preview does. The result is always that of a first reading."""

import time
from collections.abc import Hashable
from pathlib import Path

from printkit.base.kept import Shelves, keeping
from printkit.base.places import SourceFile
from printkit.base.reads import Read
from printkit.content.expressions.budget import BUDGET
from printkit.fonts.sources import FONT_SUFFIXES
from printkit.pipeline.kept_layouts import KeptPart
from printkit.pipeline.kit_layout import KitLayout
from printkit.pipeline.request import Request
from printkit.pipeline.stages import PROJECT_TEMPLATES, LaidGame, Reading, laid_out, read
from printkit.source.read import YAML_SUFFIXES

_READ_ONCE_FOR_ALL = (*FONT_SUFFIXES, ".po")  # so the cards that they bear on do not all say so
_COMPARED_WHOLE = (*YAML_SUFFIXES, ".svg", ".po")
_LARGEST_COMPARED = 200_000  # bytes
_CLOCK_TICK = 10_000_000  # nanoseconds


class Rereader:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._shelves: Shelves = {}
        self._parts: dict[str, KeptPart] = {}
        self._stamps: dict[Path, Hashable] = {}  # of the files that have been read, as they were just before
        self._templates: list[Path] = []
        self._built_in: set[SourceFile] = set()

    def lay_out(self) -> LaidGame:
        began = time.time_ns()
        self._forget_what_changed()
        with keeping(self._shelves):
            reading = read(self._request)
            game = reading.game
            files = reading.files
            try:
                laid = laid_out(self._request, reading, self._layout(reading))
            finally:
                for path in files.read - self._stamps.keys():
                    self._stamps[path] = _stamp(path, since=began)
        files.read |= self._stamps.keys()
        if game.scope[BUDGET].is_spent:  # cards that are kept spend nothing, so the next reading would get further
            self._parts.clear()
        if not reading.problems.has_errors:
            self._parts = {one.name: self._parts[one.name] for one in game.components if one.name in self._parts}
        return laid

    def _layout(self, reading: Reading) -> KitLayout:
        game = reading.game
        folders = filter(reading.files.allows, (game.folder / "templates", PROJECT_TEMPLATES))
        templates = sorted(path for folder in folders for path in folder.rglob("*.y*ml"))
        if templates != self._templates:  # a new one may hide another
            self._templates = templates
            self._parts = {}
        kept = None if game.edition.is_translated else self._parts
        layout = KitLayout(game, reading.job, PROJECT_TEMPLATES, reading.files, reading.problems, kept)
        layout.resources.library.built_in |= self._built_in  # a card that is kept opens no template
        self._built_in = layout.resources.library.built_in
        return layout

    def _forget_what_changed(self) -> None:
        before = self._stamps
        self._stamps = {path: _stamp(path) for path in self._stamps}
        changed = [path for path, stamp in before.items() if stamp != self._stamps[path]]
        # A file that was missing may now be found in place of one in another letter case.
        if any(before[path] is None or path.suffix.lower() in _READ_ONCE_FOR_ALL for path in changed):
            self._parts = {}
        for part in self._parts.values():
            part.forget_readers({Read("file", str(path)) for path in changed})


def _stamp(path: Path, since: int | None = None) -> Hashable:
    """One that has changed `since` may have done so after it was read, so its stamp is like no other."""
    try:
        status = path.stat()
        if since is not None and since - _CLOCK_TICK <= status.st_mtime_ns <= time.time_ns():
            return object()
        if path.suffix.lower() in _COMPARED_WHOLE and path.is_file() and status.st_size <= _LARGEST_COMPARED:
            return path.read_bytes()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
