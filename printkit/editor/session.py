"""The editor's side of a live game: its folder, its edits and their undoing. Each method needs the game's turn."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from printkit.base.folders import BUILT_IN_GAMES
from printkit.base.refusals import Refusal
from printkit.content.components.rulebooks import is_markdown
from printkit.content.game_folder import game_file
from printkit.content.model import Component, own_components
from printkit.editing.folder import Changes, GameFolder, UndoStep, revision_of
from printkit.editor.commands import answer_to, run_command
from printkit.editor.editing import Editing
from printkit.editor.printing import Printer
from printkit.editor.saved_files import SavedFiles
from printkit.editor.views import AnswerView, EditorStateView, FileListsView, FileTextView, ListedDeckView
from printkit.editor.vocabulary import file_lists, paths_in
from printkit.pipeline.games import find_game
from printkit.pipeline.request import Request
from printkit.preview.live import LiveGame
from printkit.preview.snapshot import Snapshot
from printkit.source.formats import shape_of, text_suffixes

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
        self._kit: str | None = None  # the built-in game to offer a copy of
        self._is_lone = False
        path = find_game(request.game) if request.game else None
        if path and path.resolve().is_relative_to(BUILT_IN_GAMES.resolve()):
            self._kit = path.resolve().relative_to(BUILT_IN_GAMES.resolve()).parts[0]
        elif path:
            self._enter(path)
        opened = request if self._folder else None
        self.live = LiveGame(opened, self._described)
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
        self.live.open(self._request._replace(game=path))

    def editing(self) -> Editing:
        """Starts a request on the game as its files now are."""
        changes = Changes(self.folder)
        self.live.catch_up()
        return Editing(self.live.snapshot, changes, self._is_lone)

    def edit(self, command: Mapping[str, Any]) -> AnswerView:
        for _ in range(_TRIES):
            answer = self._try_to_edit(command)
            if answer is not None:
                return answer
        raise Refusal("another program keeps changing the game", "try again when it has finished")

    def _try_to_edit(self, command: Mapping[str, Any]) -> AnswerView | None:
        """Runs a command and saves its changes. If another program has saved meanwhile, it writes nothing."""
        editing = self.editing()
        run = command.get("run")
        # Each save of a run is spliced into the files as they were before it. So a half-typed value leaves no
        # quotes behind, a half-typed name captures no references, and the whole run is undone at once.
        typing = self._unbroken_typing(run)
        if typing:
            editing = Editing(typing.start, Changes(self.folder, typing.step.before), self._is_lone, is_again=True)
        done = run_command(editing, command)
        step = editing.changes.step(done.label)
        if self.live.is_behind:
            return None
        self.folder.commit(step, replacing_last=typing is not None)
        self.live.refresh()
        self._typing = None
        if isinstance(run, str):
            self._typing = _Typing(run, editing.snapshot, step, self.live.snapshot)
        return answer_to(Editing(self.live.snapshot, Changes(self.folder), self._is_lone), command, done)

    def _unbroken_typing(self, run: object) -> _Typing | None:
        """Gives the run of typing that has this name, if nothing else has changed the game since its last save."""
        typing = self._typing
        if typing is None or typing.name != run or typing.end is not self.live.snapshot:
            return None
        steps = self.folder.done
        return typing if steps and steps[-1] is typing.step else None

    def step(self, is_back: bool) -> None:
        """Undoes a step, or does it again."""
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
        if not isinstance(left_out, list):
            left_out = []
        notes = self.saved_files.mark(self.folder, left_out)
        if not notes:
            return {"notes": ["Nothing is marked. First save a PDF or a ZIP that has cards in it, and print that."]}
        self.live.refresh()
        return {"notes": notes}

    def files(self) -> FileListsView:
        if self.editing().is_lone:  # it may sit in a home folder, so only the files that it reads are listed
            return file_lists(self.folder, self.live.reading.files.read)
        return file_lists(self.folder, paths_in(self.folder))

    def text(self, name: str) -> FileTextView:
        changes = self.editing().with_encodings()
        if not name.lower().endswith(text_suffixes()) or changes.read(name) is None:
            raise Refusal(f'the game has no text file "{name}"')
        revision = revision_of(changes.read(name))
        return {"text": changes.saved(name).text, "revision": revision, "syntax": _syntax_of(name)}

    def _enter(self, path: Path) -> None:
        if path.is_dir():
            self._folder = GameFolder(path)
        else:
            self._folder = GameFolder(path.parent)
            self._is_lone = game_file(path.parent) is None

    def _described(self, snapshot: Snapshot) -> EditorStateView:
        folder = self._folder
        if folder is None:
            return {"start": {"kit": self._kit}}
        components = own_components(snapshot.game) if snapshot.game else []
        named = {problem.file for problem in snapshot.problems if problem.file}
        named |= {part.component.place.file.name for part in snapshot.parts.values()}
        return {
            "editor": {
                "undo": _last_label(folder.done),
                "redo": _last_label(folder.undone),
                "isLone": self._is_lone,
                "decks": [_listed(component, folder) for component in components],
                "files": {name: folder.name_of(name) for name in named},
            }
        }


def _last_label(steps: Sequence[UndoStep]) -> str | None:
    return steps[-1].label if steps else None


def _listed(component: Component, folder: GameFolder) -> ListedDeckView:
    files = [folder.name_of(component.place.file.name)]
    if component.records:
        files.append(folder.name_of(component.records[0].place.file.name))
    others = [folder.name_of(source.file.name) for source in component.markdown]
    files += [name for name in others if name not in files]
    if others and files[0] == ".":  # a folder that is a book by itself
        del files[0]
    return {"name": component.name, "title": component.title, "kind": component.kind.key, "files": files}


def _syntax_of(name: str) -> Literal["markdown", "yaml", "plain"]:
    if is_markdown(name):
        return "markdown"
    if shape_of(name) == "tree":  # JSON reads as YAML
        return "yaml"
    return "plain"
