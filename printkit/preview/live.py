"""A game that is kept up to date with its files."""

import gc
import json
import logging
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import anyio

from printkit.base.problems import PrintkitError
from printkit.pipeline.reprints import PrintRun
from printkit.pipeline.request import Request
from printkit.pipeline.rereading import Rereader
from printkit.pipeline.runs import build_to_mark
from printkit.pipeline.stats import statistics
from printkit.preview.describe import Description, Words, describe, since
from printkit.preview.snapshot import Snapshot
from printkit.preview.thumbnails import Pictures
from printkit.preview.watching import Sources, saves

Answer = TypeVar("Answer")
_LONG_LULL = 150  # turns of the watcher, or about a minute
_MANY_OBJECTS = 500_000
_MOST_FROZEN = 4  # large readings
OnDownload = Callable[[str, Sequence[PrintRun]], None]  # is told a PDF's name, and the cards in it


class LiveGame:
    """Making one reads the game, so a request that makes no sense fails before anything is served."""

    def __init__(self, request: Request | None, more: Callable[[Snapshot], dict[str, object]] = lambda _: {}) -> None:
        """With no request, it waits for `open`. `more` adds to the description."""
        self.request = request
        self._more = more
        self._reader = Rereader(request) if request else None
        self._words: Words = {}
        self.pictures = Pictures()
        self.on_download: OnDownload = lambda _name, _runs: None
        self._turn = anyio.Lock()
        self._updated = anyio.Event()
        self._closed = anyio.Event()
        self.snapshot = Snapshot()
        self._sources = Sources(frozenset(), frozenset())
        self._stamp: int | None = None  # of the files as they were read
        self._is_own_save = False
        self._garbage = _Garbage()
        if request:
            with self._garbage.put_off():
                self._read()
        self._state = self._described()

    async def follow(self) -> None:
        """Read the game again after each save, until it is closed."""
        lulls = 0
        gc.set_threshold(_MANY_OBJECTS)  # so that an edit's garbage waits for a lull
        while self.request is None and not self._closed.is_set():
            await self._updated.wait()
        async for was_saved in saves(lambda: self._sources, self._closed):
            if was_saved:
                await self.in_turn(self._after_save)
            lulls = 0 if was_saved else lulls + 1
            if lulls in (1, _LONG_LULL):
                await self.in_turn(partial(self._garbage.collect, lulls == _LONG_LULL))

    def open(self, request: Request) -> None:
        """This, `catch_up` and `refresh` are for work that has its turn."""
        self.request, self._reader = request, Rereader(request)
        self.refresh()

    def catch_up(self) -> None:
        """The watcher may not yet have told of a save."""
        if self.is_behind:
            self.refresh()

    @property
    def is_behind(self) -> bool:
        return self._sources.stamp() != self._stamp

    def close(self) -> None:
        self._closed.set()
        self._updated.set()

    async def states(self, in_brief: bool) -> AsyncIterator[str]:
        """The description as JSON: now, and after each save. In brief, a later one has only the items that differ."""
        sent = None
        while not self._closed.is_set():
            updated = self._updated
            earlier = sent
            sent = self._state
            yield json.dumps(since(earlier, sent) if in_brief and earlier else sent, separators=(",", ":"))
            await updated.wait()

    async def looks(self, faces: Sequence[tuple[str, int, str]]) -> list[str | None]:
        """For each component's name, index and side."""

        def look(name: str, index: int, side: str) -> str | None:
            part = self.snapshot.parts.get(name)
            with suppress(OSError):  # its artwork has just gone, and the next reading will say so
                return self.pictures.look(part, index, side) if part else None
            return None

        return await self.in_turn(lambda: [look(*face) for face in faces])

    async def png(self, look: str, width: int) -> bytes | None:
        return await self.in_turn(lambda: self.pictures.png(look, width))

    async def statistics(self, name: str) -> dict[str, object] | None:
        part = self.snapshot.parts.get(name)
        if part is None or not part.component.is_deck:
            return None
        (deck,) = await self.in_turn(lambda: statistics(part.game, [part.component]))
        return asdict(deck)

    async def pdf(self, name: str) -> bytes | None:
        """The file of this name that `printkit build` would write now."""
        is_kit = name == f"{self.snapshot.name}-kit" and name not in self.snapshot.parts
        if not is_kit and name not in self.snapshot.parts:
            return None
        assert self.request is not None
        request = replace(self.request, components=() if is_kit else (name,))
        return await self.in_turn(lambda: _built(request, f"{name}.pdf", self.on_download))

    async def in_turn(self, work: Callable[[], Answer]) -> Answer:
        """The stages share fonts and caches, so one job runs at a time, and off the server's thread."""
        async with self._turn:
            state = self._state
            try:
                return await anyio.to_thread.run_sync(work)
            finally:
                if self._state is not state:
                    self._updated.set()
                    self._updated = anyio.Event()

    def _after_save(self) -> None:
        if not self._is_own_save or self.is_behind:
            self.refresh()
            self._is_own_save = False

    def _read(self) -> None:
        assert self._reader is not None
        before = self._sources
        stamp = self._sources.stamp()
        self._stamp = None
        laid = self._reader.lay_out()
        self._sources = Sources.of(laid.reading)
        self.reading = laid.reading
        self._stamp = self._sources.stamp() if before.stamp() == stamp else None
        self.snapshot = self.snapshot.after(laid)

    def refresh(self) -> None:
        self._is_own_save = True
        with self._garbage.put_off():
            try:
                self._read()
            except PrintkitError as error:
                self.snapshot = self.snapshot.after_failure(error)
            except Exception as error:  # the next save may cure it, so the preview must outlive it
                if not isinstance(error, OSError):
                    logging.getLogger(__name__).exception("printkit could not read the game")
                self.snapshot = self.snapshot.after_failure(PrintkitError(f"the game could not be read: {error}"))
            self._state = self._described()

    def _described(self) -> Description:
        return describe(self.snapshot, self._words) | self._more(self.snapshot)


class _Garbage:
    """Looking for cycles among a large deck's frames takes longer than an edit may, so those are frozen."""

    def __init__(self) -> None:
        self._frozen = 0

    @contextmanager
    def put_off(self) -> Iterator[None]:
        was_enabled = gc.isenabled()
        objects = gc.get_count()[0]
        gc.disable()
        try:
            yield
        finally:
            if gc.get_count()[0] - objects > _MANY_OBJECTS or not self._frozen:
                self._frozen += 1
                gc.freeze()
            if was_enabled:
                gc.enable()

    def collect(self, has_time: bool) -> None:
        is_thorough = self._frozen > (1 if has_time else _MOST_FROZEN)
        if is_thorough:
            gc.unfreeze()
        gc.collect()
        if is_thorough:
            self._frozen = 1
            gc.freeze()


def _built(request: Request, file_name: str, on_download: OnDownload) -> bytes:
    with TemporaryDirectory(prefix="printkit-") as out:
        built = build_to_mark(request, Path(out))
        result = built.result
        if not result.ok:
            errors = [problem for problem in result.problems if problem.severity == "error"]
            lines = "\n".join(f"{problem.file}:{problem.line}: {problem.message}" for problem in errors)
            raise PrintkitError("there is no PDF while the game has errors", lines)
        for written in result.files:
            if written.path.name == file_name:
                on_download(file_name, built.runs.get(written.path, ()))
                return written.path.read_bytes()
    raise PrintkitError(f"there is nothing to print in {file_name}", "\n".join(why for _, why in result.skipped))
