"""A game that is kept up to date with its files."""

import json
import logging
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import anyio

from printkit.base.problems import PrintkitError
from printkit.pipeline.marking import build_to_mark
from printkit.pipeline.reprints import PrintRun
from printkit.pipeline.request import Request
from printkit.pipeline.rereading import Rereader
from printkit.pipeline.stats import statistics
from printkit.preview.describe import SearchWords, describe, since
from printkit.preview.garbage import Garbage
from printkit.preview.snapshot import Snapshot
from printkit.preview.thumbnails import Pictures
from printkit.preview.views import StateView
from printkit.preview.watching import Sources, saves

Answer = TypeVar("Answer")
_LONG_LULL = 150  # turns of the watcher, or about a minute
OnDownload = Callable[[str, Sequence[PrintRun]], None]  # is told a PDF's name, and the cards in it


class LiveGame:
    """A game that is read again whenever it is saved.

    It is first read when this is made, so a request that makes no sense fails before anything is served. `open`,
    `catch_up` and `refresh` are for work that has its turn.
    """

    def __init__(
        self, request: Request | None, more: Callable[[Snapshot], Mapping[str, object]] = lambda _: {}
    ) -> None:
        """With no request, it waits for `open`. `more` adds to the description."""
        self.request = request
        self._more = more
        self._reader = Rereader(request) if request else None
        self._words = SearchWords()
        self.pictures = Pictures()
        self.on_download: OnDownload = lambda _name, _runs: None
        self._turn = anyio.Lock()
        self._updated = anyio.Event()
        self._closed = anyio.Event()
        self.snapshot = Snapshot()
        self._sources = Sources(frozenset(), frozenset())
        self._stamp: int | None = None  # of the files as they were read
        self._is_own_save = False
        self._garbage = Garbage()
        if request:
            with self._garbage.put_off():
                self._read()
        self._state = self._described()

    async def follow(self) -> None:
        """Read the game again after each save, until it is closed."""
        lulls = 0
        self._garbage.wait_for_lulls()
        while self.request is None and not self._closed.is_set():
            await self._updated.wait()
        async for was_saved in saves(lambda: self._sources, self._closed):
            lulls += 1
            if was_saved:
                lulls = 0
                await self.in_turn(self._after_save)
            if lulls in (1, _LONG_LULL):
                await self.in_turn(partial(self._garbage.collect, lulls == _LONG_LULL))

    def open(self, request: Request) -> None:
        self.request = request
        self._reader = Rereader(request)
        self.refresh()

    def catch_up(self) -> None:
        """Read the game again if it has been saved, which the watcher may not yet have told of."""
        if self.is_behind:
            self.refresh()

    @property
    def is_behind(self) -> bool:
        return self._sources.stamp() != self._stamp

    def close(self) -> None:
        self._closed.set()
        self._updated.set()

    async def states(self, in_brief: bool) -> AsyncIterator[str]:
        """Yields the description as JSON, now and after each save. In brief, a later one has only what differs."""
        sent: StateView | None = None
        while not self._closed.is_set():
            updated = self._updated
            state, more = self._state
            told = since(sent, state) if in_brief and sent else state
            sent = state
            yield json.dumps({**told, **more}, separators=(",", ":"))
            await updated.wait()

    async def looks(self, faces: Sequence[tuple[str, int, str]]) -> list[str | None]:
        """Names the picture of each face, which is given as a component's name, an index and a side."""

        def look(name: str, index: int, side: str) -> str | None:
            part = self.snapshot.parts.get(name)
            if part:
                with suppress(OSError):  # its artwork has just gone, and the next reading will say so
                    return self.pictures.look(part, index, side)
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
        """Builds the file of this name that `printkit build` would write now."""
        is_kit = name == f"{self.snapshot.name}-kit" and name not in self.snapshot.parts
        if not is_kit and name not in self.snapshot.parts:
            return None
        assert self.request is not None
        components = () if is_kit else (name,)
        request = self.request._replace(components=components)
        return await self.in_turn(lambda: _built(request, f"{name}.pdf", self.on_download))

    async def in_turn(self, work: Callable[[], Answer]) -> Answer:
        """Does the work off the server's thread, and after any other, since the stages share fonts and caches."""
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
        if before.stamp() == stamp:  # or else a file was saved during the reading
            self._stamp = stamp if self._sources == before else self._sources.stamp()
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

    def _described(self) -> tuple[StateView, Mapping[str, object]]:
        return describe(self.snapshot, self._words), self._more(self.snapshot)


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
