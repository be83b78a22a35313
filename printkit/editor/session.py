"""The editor's side of a live game: its folder, its edits and their undoing. Each method needs the game's turn."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from printkit.base.folders import BUILT_IN_GAMES
from printkit.base.refusals import Refusal
from printkit.content.game_folder import game_file
from printkit.editing.folder import Changes, GameFolder, UndoStep, revision_of
from printkit.editing.renames import components_of
from printkit.editor.commands import Editing
from printkit.editor.printing import Printer
from printkit.editor.saved_files import SavedFiles
from printkit.pipeline.games import find_game
from printkit.pipeline.request import Request
from printkit.preview.live import LiveGame
from printkit.preview.snapshot import Snapshot
from printkit.source.formats import text_suffixes

_TRIES = 3


class _Typing(NamedTuple):
    """A run of typing in one control."""

    name: str
    start: Snapshot
    step: UndoStep
    end: Snapshot  # if the game has been read since, something else has changed it


class Editor:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._folder: GameFolder | None = None
        self._typing: _Typing | None = None
        self._kit: str | None = None
        path = find_game(request.game) if request.game else None
        if path and path.resolve().is_relative_to(BUILT_IN_GAMES.resolve()):
            self._kit = path.resolve().relative_to(BUILT_IN_GAMES.resolve()).parts[0]
        elif path:
            self._enter(path)
        self.live = LiveGame(request if self._folder else None, self._described)
        self.saved_files = SavedFiles()
        self.live.on_download = self.saved_files.add
        self.printer = Printer(self.saved_files)

    @property
    def folder(self) -> GameFolder:
        if self._folder is None:
            raise Refusal("no game is open yet")
        return self._folder

    def open(self, path: Path) -> None:
        self._enter(path)
        self.live.open(replace(self._request, game=path))

    def editing(self) -> Editing:
        """Of the game as its files now are."""
        changes = Changes(self.folder)
        self.live.catch_up()
        return Editing(self.live.snapshot, changes, self._is_lone)

    def edit(self, command: Mapping[str, Any]) -> dict[str, object]:
        for _ in range(_TRIES):
            if (answer := self._edit(command)) is not None:
                return answer
        raise Refusal("another program keeps changing the game", "try again when it has finished")

    def _edit(self, command: Mapping[str, Any]) -> dict[str, object] | None:
        """None, with nothing written, if another program has saved meanwhile."""
        editing = self.editing()
        typing = self._typing
        done = self.folder.done
        run = command.get("run")
        # Each save of a run is spliced into the files as they were before it. So a half-typed value leaves no
        # quotes behind, a half-typed name captures no references, and the whole run is undone at once.
        goes_on = typing is not None and typing.name == run and typing.end is editing.snapshot
        goes_on = goes_on and bool(typing and done and done[-1] is typing.step)
        if typing and goes_on:
            editing = Editing(typing.start, Changes(self.folder, typing.step.before), self._is_lone, is_again=True)
        label, answer = editing.run(command)
        step = editing.changes.step(label)
        if self.live.is_behind:
            return None
        self.folder.commit(step, replacing_last=goes_on)
        self.live.refresh()
        self._typing = _Typing(run, editing.snapshot, step, self.live.snapshot) if isinstance(run, str) else None
        return answer | Editing(self.live.snapshot, Changes(self.folder), self._is_lone).outcome(command, answer)

    def step(self, is_back: bool) -> None:
        self._typing = None
        if is_back and self.folder.done:
            self.folder.undo()
            self.saved_files.undone(self.folder.undone[-1])
        elif not is_back and self.folder.undone:
            self.folder.redo()
            self.saved_files.redone(self.folder.done[-1])
        self.live.refresh()

    def mark_printed(self, asked: Mapping[str, Any]) -> dict[str, object]:
        """Marks the cards in the files that have been saved, but for the files that the user has left out."""
        left_out = asked.get("leftOut")
        notes = self.saved_files.mark(self.folder, left_out if isinstance(left_out, list) else ())
        if not notes:
            return {"notes": ["Nothing is marked. First save a PDF or a ZIP that has cards in it, and print that."]}
        self.live.refresh()
        return {"notes": notes}

    def text(self, name: str) -> dict[str, str]:
        changes = self.editing().with_encodings()
        if not name.lower().endswith(text_suffixes()) or changes.read(name) is None:
            raise Refusal(f'the game has no text file "{name}"')
        return {"text": changes.saved(name).text, "revision": revision_of(changes.read(name))}

    def _enter(self, path: Path) -> None:
        self._folder = GameFolder(path if path.is_dir() else path.parent)
        self._is_lone = not path.is_dir() and game_file(path.parent) is None

    def _described(self, snapshot: Snapshot) -> dict[str, object]:
        if (folder := self._folder) is None:
            return {"start": {"kit": self._kit}}
        components = components_of(snapshot.game) if snapshot.game else []
        named = {problem.file for problem in snapshot.problems if problem.file}
        named |= {part.component.place.file.name for part in snapshot.parts.values()}
        return {
            "editor": {
                "undo": folder.done[-1].label if folder.done else None,
                "redo": folder.undone[-1].label if folder.undone else None,
                "isLone": self._is_lone,
                "decks": [
                    {
                        "name": one.name,
                        "title": one.title,
                        "kind": one.kind,
                        "files": [
                            folder.name_of(at.file.name) for at in (one.place, *(it.place for it in one.records[:1]))
                        ],
                    }
                    for one in components
                ],
                "files": {name: folder.name_of(name) for name in named},
            }
        }
