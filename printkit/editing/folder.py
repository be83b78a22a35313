"""The one gate to writing a game's files: what may be written, all at once or not at all, and how to take it back."""

import hashlib
import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.limits import MOST_TEXT_BYTES, MOST_UNDO_BYTES, MOST_UNDO_STEPS, MOST_UPLOAD_BYTES
from printkit.base.places import Place
from printkit.base.problems import PrintkitError
from printkit.base.refusals import Conflict, Refusal
from printkit.base.saving import ChangedMeanwhile, FileChange, NotSaved, finish_saving, save
from printkit.base.swapping import leads_inside
from printkit.components import COMPONENT_KINDS
from printkit.content.components.kind import keys_at
from printkit.editing.excerpts import Excerpt, IsWanted
from printkit.editing.saved_text import SavedText
from printkit.fonts.sources import FONT_SUFFIXES
from printkit.source.decoding import is_plain_english
from printkit.source.formats import FORMATS, FileFormat, format_of, shape_of, text_suffixes
from printkit.source.splicing.sheet_text import SheetText
from printkit.source.splicing.text import SplicedText
from printkit.source.splicing.tree_text import TreeText

if TYPE_CHECKING:
    from printkit.source.formats.po.splicing import CatalogText

Contents = Mapping[str, bytes | None]  # by each file's name in the folder; None where there is no such file


def revision_of(data: bytes | None) -> str:
    if data is None:
        return ""
    return hashlib.sha256(data).hexdigest()[:16]


@dataclass(frozen=True)
class UndoStep:
    label: str
    before: Contents
    after: Contents


def _size_of(contents: Contents) -> int:
    return sum(len(data) for data in contents.values() if data)


class GameFolder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        finish_saving(self.root)

    def path(self, name: str) -> Path:
        """Find a file. Wherever its links lead, it must be inside the folder, and of a kind that a game holds."""
        if not self.holds(self.root / name):
            raise Refusal(f'"{name}" is outside the game\'s folder, so it is not changed from here')
        real = Path(os.path.realpath(self.root / name))
        is_hidden = any(part.startswith(".") for part in real.relative_to(self.root).parts)
        if is_hidden or real.suffix.lower() not in (*text_suffixes(), *PICTURE_SUFFIXES, *FONT_SUFFIXES):
            raise Refusal(f'"{name}" is not a kind of file that a game holds')
        return real

    def holds(self, path: Path) -> bool:
        return leads_inside(path, self.root)

    def name_of(self, path: str | Path) -> str:
        """Give a file's name in the folder. One outside the folder gets a name that `path` refuses."""
        real = Path(os.path.realpath(path))
        if real.is_relative_to(self.root):
            real = real.relative_to(self.root)
        return real.as_posix()

    def read(self, name: str) -> bytes | None:
        path = self.path(name)
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an over-long name
            return None
        if path.stat().st_size > max(MOST_TEXT_BYTES, MOST_UPLOAD_BYTES):
            raise Refusal(f"{name} is too large to change from here")
        return path.read_bytes()

    def commit(self, step: UndoStep, replacing_last: bool = False) -> None:
        """Write a step's files. A run of typing is one step, so each of its saves takes the place of the one before."""
        last = self.done[-1] if replacing_last else UndoStep("", {}, {})
        self._write({**step.before, **last.after}, {**last.before, **step.after})
        if replacing_last:
            self.done.pop()
        if step.after:
            self.done.append(step)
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
        return sum(_size_of(step.before) + _size_of(step.after) for step in self.done)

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
    data: SplicedText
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
        opened = self._open.get(name)
        if opened and opened.data.text != opened.first_text:
            return opened.saved.encoded(opened.restored(opened.data.text))
        return self._written.get(name, self._before[name])

    def write(self, name: str, data: bytes | None) -> None:
        self.read(name)
        self._open.pop(name, None)
        self._written[name] = data

    def saved(self, name: str) -> SavedText:
        return SavedText(self.read(name) or b"", name, self.encoding_of(name))

    def encoding_of(self, name: str) -> str | None:
        """Give the encoding that is named for a file. Plain English becomes UTF-8 unless its own is stated."""
        if name in self.encodings:
            return self.encodings[name]
        data = self.read(name) or b""
        found = format_of(name)
        if found and found.shape == "messages":
            stated: str | None = found.load().stated_encoding(data)
            return stated
        return None if is_plain_english(data) else self.old_encoding

    def made(self) -> set[str]:
        return {name for name, data in self._written.items() if data is not None}

    def data(self, name: str) -> TreeText | SheetText:
        opened = self._opened(name)
        if not isinstance(opened, TreeText | SheetText):
            raise Refusal(f"{name} is not a file of data")
        return opened

    def tree(self, name: str) -> TreeText:
        if shape_of(name) != "tree":
            raise Refusal(f"{name} is not a YAML file")
        opened = self._opened(name)
        assert isinstance(opened, TreeText)
        return opened

    def catalog(self, name: str) -> "CatalogText":
        from printkit.source.formats.po.splicing import CatalogText

        opened = self._opened(name)
        if not isinstance(opened, CatalogText):
            raise Refusal(f"{name} is not a file of translations")
        return opened

    def set_texts(self, texts: Mapping[Place, str]) -> None:
        """Give new texts to the values, keys and headers that a build read at these places, in one edit to a file.

        It must come before any other edit that moves or changes their lines.
        """
        by_file: dict[str, dict[Place, str]] = {}
        for place, text in texts.items():
            by_file.setdefault(place.file.name, {})[place] = text
        for path, own_texts in by_file.items():
            self.data(self.folder.name_of(path)).set_texts(own_texts)

    def open_in_part(self, name: str, entry_lines: Collection[int], is_wanted: IsWanted) -> None:
        """Open a YAML file so that its tree may have only the wanted entries of its list."""
        if name not in self._open:
            saved = self.saved(name)
            part = Excerpt(saved.text, entry_lines, is_wanted)
            tree = _to_edit(FORMATS["yaml"], part.text, name, saved.encoding)
            self._open[name] = _OpenFile(saved, tree, part.text, part.restored)

    def free_name(self, folder: str, stem: str, suffix: str) -> str:
        """Choose a name that no file there has, in any letter case or with any other ending."""
        place = self.folder.path(f"{folder}{stem}{suffix}").parent
        # A run of typing is made again from its start, when the files that it has made were not yet there.
        absent = {self.folder.root / name for name, data in self._before.items() if data is None}
        taken = {"game"} | {Path(name).stem.casefold() for name in self.made()}
        if place.is_dir():
            taken |= {path.stem.casefold() for path in place.iterdir() if path not in absent}
        free = stem
        number = 1
        while free.casefold() in taken:
            number += 1
            free = f"{stem}-{number}"
        return folder + free + suffix

    def step(self, label: str) -> UndoStep:
        before = {}
        after = {}
        for name, old in list(self._before.items()):
            new = self.read(name)
            if new != old:
                before[name] = old
                after[name] = new
        return UndoStep(label, before, after)

    def _opened(self, name: str) -> SplicedText:
        if name not in self._open:
            found = format_of(name)
            if found is None or not found.can_be_written:
                raise Refusal(f"{name} is a kind of file that printkit never writes")
            saved = self.saved(name)
            self._open[name] = _OpenFile(saved, _to_edit(found, saved.text, name, saved.encoding), saved.text)
        return self._open[name].data


def _to_edit(file_format: FileFormat, text: str, name: str, encoding: str) -> SplicedText:
    """Open a file's text. A component's own keys read best above its long list of entries, so new ones go there."""
    opened: SplicedText = file_format.load().edit(text, name, encoding)
    if isinstance(opened, TreeText):
        opened.last_keys = keys_at("file", COMPONENT_KINDS)
    return opened
