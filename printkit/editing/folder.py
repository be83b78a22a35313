"""The one gate to writing a game's files: what may be written, all at once or not at all, and how to take it back."""

import hashlib
import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.limits import MOST_TEXT_BYTES, MOST_UNDO_BYTES, MOST_UNDO_STEPS, MOST_UPLOAD_BYTES
from printkit.base.problems import PrintkitError
from printkit.base.saving import ChangedMeanwhile, FileChange, NotSaved, finish_saving, save
from printkit.editing.csv_text import CsvText
from printkit.editing.excerpts import Excerpt, IsWanted
from printkit.editing.refusals import Conflict, Refusal
from printkit.editing.saved_text import SavedText
from printkit.editing.tree_text import TreeText
from printkit.fonts.sources import FONT_SUFFIXES

TEXT_SUFFIXES = (".yaml", ".yml", ".md", ".csv", ".tsv", ".json", ".po")

Contents = Mapping[str, bytes | None]  # by each file's name in the folder; None where there is no such file


def revision_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()[:16]


@dataclass(frozen=True)
class UndoStep:
    label: str
    before: Contents
    after: Contents


class GameFolder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        finish_saving(self.root)

    def path(self, name: str) -> Path:
        """Wherever its links lead, it must be inside the folder, and a kind of file that a game holds."""
        if "\0" in name or not self.holds(real := Path(os.path.realpath(self.root / name))):
            raise Refusal(f'"{name}" is outside the game\'s folder, so it is not changed from here')
        is_hidden = any(part.startswith(".") for part in real.relative_to(self.root).parts)
        if is_hidden or real.suffix.lower() not in (*TEXT_SUFFIXES, *PICTURE_SUFFIXES, *FONT_SUFFIXES):
            raise Refusal(f'"{name}" is not a kind of file that a game holds')
        return real

    def holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root)

    def name_of(self, path: str | Path) -> str:
        """Of a file that a problem or a place names. One outside the folder gets a name that `path` refuses."""
        real = Path(os.path.realpath(path))
        return (real.relative_to(self.root) if real.is_relative_to(self.root) else real).as_posix()

    def read(self, name: str) -> bytes | None:
        path = self.path(name)
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an over-long name
            return None
        if path.stat().st_size > max(MOST_TEXT_BYTES, MOST_UPLOAD_BYTES):
            raise Refusal(f"{name} is too large to change from here")
        return path.read_bytes()

    def commit(self, step: UndoStep, replacing_last: bool = False) -> None:
        """A run of typing is one step, so each of its saves takes the place of the one before."""
        last = self.done[-1] if replacing_last else UndoStep("", {}, {})
        self._write({**step.before, **last.after}, {**last.before, **step.after})
        self.done[len(self.done) - replacing_last :] = [step] if step.after else []
        if step.after:
            self.undone.clear()
        while len(self.done) > MOST_UNDO_STEPS or (len(self.done) > 1 and self._kept_bytes() > MOST_UNDO_BYTES):
            del self.done[0]

    def undo(self) -> None:
        if self.done:
            self._write(self.done[-1].after, self.done[-1].before)
            self.undone.append(self.done.pop())

    def redo(self) -> None:
        if self.undone:
            self._write(self.undone[-1].before, self.undone[-1].after)
            self.done.append(self.undone.pop())

    def _kept_bytes(self) -> int:
        return sum(len(data or b"") for step in self.done for data in (*step.before.values(), *step.after.values()))

    def _write(self, old: Contents, new: Contents) -> None:
        changes = [FileChange(self.path(name), old[name], data) for name, data in new.items()]
        try:
            save(*changes, within=self.root)
        except ChangedMeanwhile as error:
            name = self.name_of(error.path)
            raise Conflict(f"{name} was changed in another program or tab, so it is left as it is") from None
        except NotSaved as error:
            raise Refusal(f"{self.name_of(error.path)} {error.reason}", error.hint) from None
        except PrintkitError as error:
            raise Refusal(error.message, error.hint) from None


class _OpenFile(NamedTuple):
    saved: SavedText
    data: TreeText | CsvText
    first_text: str
    restored: Callable[[str], str] = str


class Changes:
    """Edits to some files, held in memory until they are committed together."""

    def __init__(self, folder: GameFolder, base: Contents | None = None) -> None:
        """`base` stands in for what is on the disk."""
        self.folder = folder
        self.encodings: dict[str, str] = {}  # of the files whose encoding the game states
        self.old_encoding: str | None = None  # of any other that is not Unicode
        self._before = dict(base or {})
        self._written: dict[str, bytes | None] = {}
        self._open: dict[str, _OpenFile] = {}

    def read(self, name: str) -> bytes | None:
        if name not in self._before:
            self._before[name] = self.folder.read(name)
        if (opened := self._open.get(name)) and opened.data.text != opened.first_text:
            return opened.saved.encoded(opened.restored(opened.data.text))
        return self._written.get(name, self._before[name])

    def write(self, name: str, data: bytes | None) -> None:
        self.read(name)
        self._open.pop(name, None)
        self._written[name] = data

    def saved(self, name: str) -> SavedText:
        return SavedText(self.read(name) or b"", name, self.encoding_of(name))

    def encoding_of(self, name: str) -> str | None:
        """The one that the file is in, if it is not Unicode. Plain English becomes UTF-8 unless its own is stated."""
        is_plain = (self.read(name) or b"").isascii()
        return self.encodings.get(name, None if is_plain else self.old_encoding)

    def made(self) -> set[str]:
        return {name for name, data in self._written.items() if data is not None}

    def data(self, name: str) -> TreeText | CsvText:
        if name not in self._open:
            saved = self.saved(name)
            is_csv = name.lower().endswith((".csv", ".tsv"))
            data = CsvText(saved.text, name) if is_csv else TreeText(saved.text, name, saved.encoding)
            self._open[name] = _OpenFile(saved, data, saved.text)
        return self._open[name].data

    def open_in_part(self, name: str, entry_lines: Collection[int], is_wanted: IsWanted) -> None:
        """From now on, a YAML file's tree may have only the wanted entries of its list."""
        if name not in self._open:
            saved = self.saved(name)
            part = Excerpt(saved.text, entry_lines, is_wanted)
            self._open[name] = _OpenFile(saved, TreeText(part.text, name, saved.encoding), part.text, part.restored)

    def tree(self, name: str) -> TreeText:
        if not name.lower().endswith((".yaml", ".yml", ".json")) or not isinstance(found := self.data(name), TreeText):
            raise Refusal(f"{name} is not a YAML file")
        return found

    def free_name(self, folder: str, stem: str, suffix: str) -> str:
        """One that no file there has, in any letter case or with any other ending."""
        place = self.folder.path(f"{folder}{stem}{suffix}").parent
        on_disk = [path.name for path in place.iterdir()] if place.is_dir() else []
        # A run of typing is made again from its start, when the files that it has made were not yet there.
        absent = {self.folder.root / name for name, data in self._before.items() if data is None}
        present = [name for name in on_disk if place / name not in absent]
        taken = {Path(name).stem.casefold() for name in (*present, *self.made())} | {"game"}
        stems = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
        return folder + next(free for free in stems if free.casefold() not in taken) + suffix

    def step(self, label: str) -> UndoStep:
        after = {name: data for name in list(self._before) if (data := self.read(name)) != self._before[name]}
        return UndoStep(label, {name: self._before[name] for name in after}, after)
