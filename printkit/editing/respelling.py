"""New words for many spots at once, in whatever kinds of file they are."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from printkit.base.places import Place, SourceFile
from printkit.base.refusals import Conflict, Refusal
from printkit.content.model import Game
from printkit.content.references.index import Reference
from printkit.content.references.spots import InCatalog, InFence, TextSpot, TypedText
from printkit.editing.deck_files import note_encodings, why_never_written
from printkit.editing.folder import Changes
from printkit.editing.spellings import in_style, spelled
from printkit.source.catalogs import Message
from printkit.source.formats import yaml
from printkit.source.splicing.text import Splice, SplicedText, spliced

_MOST_CELLS_NAMED = 200


class _NewWords(NamedTuple):
    spot: TextSpot
    words: str


class _TextEdit(NamedTuple):
    text: TypedText
    splices: list[Splice]

    @property
    def result(self) -> str:
        return spliced(self.text.text, self.splices)


class Respelling:
    """Gather the new words, and then `write` them. That must come before any other edit to their files."""

    def __init__(self, game: Game, changes: Changes) -> None:
        self.game = game
        self.changes = changes
        self.followed: list[Reference] = []
        self.counts: Counter[str] = Counter()  # of the places that were changed, by file
        self._new_words: dict[Hashable, _NewWords] = {}

    def put(self, spot: TextSpot, words: str) -> None:
        self._new_words[spot.key] = _NewWords(spot, words)

    def follow(self, reference: Reference, name: str) -> None:
        """Give a reference the new name of what it names."""
        self.followed.append(reference)
        words = in_style(reference, name)
        if words != reference.spot.words:
            self.put(reference.spot, words)

    def write(self) -> None:
        """Make the edits, in `changes`."""
        by_file: dict[str, list[_NewWords]] = {}
        for new in self._new_words.values():
            by_file.setdefault(new.spot.text.place.file.name, []).append(new)
        self._refuse_what_is_never_written(by_file)
        note_encodings(self.game, self.changes)
        for path, new_words in by_file.items():
            name = self.changes.folder.name_of(path)
            edits = list(_edits(new_words))
            self.counts[name] += len(new_words)
            holder = edits[0].text.holder
            if holder == "node":
                self.changes.set_texts({edit.text.place: edit.result for edit in edits})
            elif isinstance(holder, InCatalog):
                self._write_catalog(name, edits)
            else:
                self._write_markdown(name, edits)

    def _refuse_what_is_never_written(self, by_file: dict[str, list[_NewWords]]) -> None:
        reasons = []
        cells = []
        for path, new_words in by_file.items():
            if reason := why_never_written(self.game, self.changes.folder, path):
                reasons.append(reason)
                places = sorted((new.spot.place for new in new_words), key=lambda place: (place.line, place.column))
                cells += [f"{Path(path).name}, {place.cell or f'line {place.line}'}" for place in places]
        if not reasons:
            return
        cells = list(dict.fromkeys(cells))
        if len(cells) > _MOST_CELLS_NAMED:
            cells[_MOST_CELLS_NAMED:] = [f"and {len(cells) - _MOST_CELLS_NAMED:,} more"]
        hint = "\n".join(["first change the name in these places yourself:", *cells])
        raise Refusal(f"nothing is renamed, since {' '.join(reasons)}", hint)

    def _write_catalog(self, name: str, edits: list[_TextEdit]) -> None:
        messages: dict[Message, Message] = {}
        translations: dict[Message, str] = {}
        for edit in edits:
            assert isinstance(edit.text.holder, InCatalog)
            message, part = edit.text.holder
            if part == "translation":
                translations[message] = edit.result
            elif part == "context":
                messages[message] = messages.get(message, message)._replace(context=edit.result)
            else:
                messages[message] = messages.get(message, message)._replace(source=edit.result)
        text = self.changes.catalog(name)
        # After a name is changed by hand, "printkit translate" may have made the new entry already.
        wanted = {old: new for old, new in messages.items() if new not in text.catalog.translations}
        text.rename(wanted, translations)

    def _write_markdown(self, name: str, edits: list[_TextEdit]) -> None:
        saved = self.changes.saved(name)
        splices = []
        fences: dict[InFence, list[_TextEdit]] = {}
        for edit in edits:
            if isinstance(edit.text.holder, InFence):
                fences.setdefault(edit.text.holder, []).append(edit)
            elif saved.text.rstrip("\n") == edit.text.text.rstrip("\n"):
                splices += edit.splices
            else:
                raise Conflict(f"{name} has changed since it was read")
        splices += [_fence_splice(saved.text, name, fence, its_edits) for fence, its_edits in fences.items()]
        self.changes.write(name, saved.encoded(spliced(saved.text, splices)))


def _edits(new_words: Iterable[_NewWords]) -> Iterator[_TextEdit]:
    by_text: dict[Hashable, list[_NewWords]] = {}
    for new in new_words:
        by_text.setdefault(new.spot.text.key, []).append(new)
    for in_one_text in by_text.values():
        yield _TextEdit(in_one_text[0].spot.text, _splices(in_one_text))


def _splices(new_words: list[_NewWords]) -> list[Splice]:
    """Give the splices for one text. A string or an address is spelled once, however many names it holds."""
    splices = []
    by_start: dict[int, list[_NewWords]] = {}
    for new in new_words:
        if new.spot.form == "plain":
            splices.append(Splice(new.spot.first, new.spot.last, new.words))
        else:
            by_start.setdefault(new.spot.start, []).append(new)
    for together in by_start.values():
        outer = together[0].spot
        meant = spliced(outer.meant, [Splice(spot.first, spot.last, words) for spot, words in together])
        splices.append(Splice(outer.start, outer.end, spelled(outer, meant)))
    return splices


def _fence_splice(markdown: str, name: str, fence: InFence, edits: list[_TextEdit]) -> Splice:
    """Edit a block of YAML as a file of its own, and give each line back the marks that stood before it."""
    old_lines = fence.text.split("\n")[:-1]
    file = SourceFile(name, old_lines)
    texts = {}
    for edit in edits:
        place = edit.text.place
        texts[Place(file, place.line - fence.first_line + 1, place.column)] = edit.result
    tree = yaml.edit(fence.text, name)
    tree.set_texts(texts)

    start = SplicedText(markdown).offset_of(Place(file, fence.first_line))
    typed_lines = markdown[start:].split("\n", len(old_lines))[: len(old_lines)]
    if not all(map(str.endswith, typed_lines, old_lines)):
        raise Conflict(f"{name} has changed since it was read")
    marks = [typed.removesuffix(old) for typed, old in zip(typed_lines, old_lines, strict=True)]
    new_lines = tree.text.split("\n")[:-1]
    if len(new_lines) != len(old_lines):
        marks = [marks[0]] * len(new_lines)
    end = start + len("\n".join(typed_lines))
    return Splice(start, end, "\n".join(mark + line for mark, line in zip(marks, new_lines, strict=True)))
