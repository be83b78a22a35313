"""The files that the user has saved from the editor. Only their cards can have been printed."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import chain, count

from printkit.editing.folder import GameFolder, UndoStep
from printkit.editor.views import SavedFileView
from printkit.pipeline.reprints import PrintRun, marking

_MOST_NAMED = 3  # cards of a file


@dataclass(frozen=True)
class _SavedFile:
    number: int
    name: str
    runs: tuple[PrintRun, ...]
    saved_at: float = field(default_factory=time.time)


class SavedFiles:
    def __init__(self) -> None:
        self._numbers = count()
        self._unmarked: list[_SavedFile] = []
        self._marks: list[tuple[UndoStep, list[_SavedFile]]] = []

    def add(self, name: str, runs: Sequence[PrintRun]) -> None:
        """Notes a download, if it has cards. It takes the place of an earlier one of the very same cards."""
        saved = _SavedFile(next(self._numbers), name, tuple(dict.fromkeys(runs)))
        if saved.runs:
            self._unmarked = [earlier for earlier in self._unmarked if earlier.runs != saved.runs]
            self._unmarked.append(saved)

    def described(self) -> list[SavedFileView]:
        return [
            {"number": saved.number, "name": saved.name, "holds": _holdings(saved.runs), "savedAt": saved.saved_at}
            for saved in self._unmarked
        ]

    def mark(self, folder: GameFolder, left_out: Collection[object]) -> list[str]:
        """Marks all but the files with those numbers, as one step that can be undone, and says what it marked."""
        files = [saved for saved in self._unmarked if saved.number not in left_out]
        # Cards that are in two files, such as a deck's own and the kit, count once, where they were last saved.
        newest_first = dict.fromkeys(chain.from_iterable(saved.runs for saved in reversed(files)))
        runs = list(reversed(newest_first))
        before = {}
        after = {}
        for baseline in dict.fromkeys(run.baseline for run in runs):
            change = marking(baseline, [run for run in runs if run.baseline == baseline])
            if change.after != change.before:
                before[folder.name_of(baseline)] = change.before
                after[folder.name_of(baseline)] = change.after
        if after:
            step = UndoStep("Mark as printed", before, after)
            folder.commit(step)
            self._marks.append((step, files))
        self._forget(files)
        return [f"Marked as printed: {_holdings(saved.runs)}." for saved in files]

    def undone(self, step: UndoStep) -> None:
        """Lets the files of a marking that has been undone be marked again."""
        self._unmarked += self._marked_by(step)
        self._unmarked.sort(key=lambda saved: saved.number)

    def redone(self, step: UndoStep) -> None:
        self._forget(self._marked_by(step))

    def _marked_by(self, step: UndoStep) -> list[_SavedFile]:
        return next((files for mark, files in self._marks if mark is step), [])

    def _forget(self, files: Sequence[_SavedFile]) -> None:
        numbers = {saved.number for saved in files}
        self._unmarked = [saved for saved in self._unmarked if saved.number not in numbers]


def _holdings(runs: Sequence[PrintRun]) -> str:
    """Says what a file holds, such as "9 cards of beasts, 2 cards of wares (Rope, Lamp)"."""
    parts = []
    for run in runs:
        names = list(dict.fromkeys(card.name for card in run.printed))
        if not names:
            continue
        part = f"{run.counted} of {run.deck}"
        if run.edition:
            part += f" in the {run.edition} edition"
        if run.printed != run.cards and len(names) <= _MOST_NAMED:
            part += f" ({', '.join(names)})"
        parts.append(part)
    return ", ".join(parts)
