"""A text that is being edited, and the stretches of it that an edit replaces."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

from printkit.base.hints import Hint
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.base.refusals import Conflict, Refusal
from printkit.source.nodes import TextPosition, end_of, start_of

_Parsed = TypeVar("_Parsed")


class Splice(NamedTuple):
    start: int
    end: int
    text: str = ""


def spliced(text: str, splices: Sequence[Splice]) -> str:
    """Make all these replacements at once. Raises ValueError if two of them overlap."""
    pieces = []
    done = 0
    for splice in sorted(splices, key=lambda splice: (splice.start, splice.end)):
        if splice.start < done:
            raise ValueError("two edits overlap")
        pieces.append(text[done : splice.start])
        pieces.append(splice.text)
        done = splice.end
    pieces.append(text[done:])
    return "".join(pieces)


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    found = text.find("\n", at)
    return len(text) if found < 0 else found


def parsed(text: str, parse: Callable[[SourceFile, Problems], _Parsed], problems: Problems) -> _Parsed | None:
    """Read a text as a build would. Give None if that stops at a slip."""
    try:
        return parse(SourceFile("", text.split("\n")), problems)
    except (Fault, AlreadyReported):
        return None


class SplicedText:
    """A file's text, and the way from a place to an offset in it."""

    def __init__(self, text: str, name: str = "") -> None:
        self.name = name
        self._accept(text)

    def offset_of(self, place: Place) -> int:
        return self._offset((place.line, place.column))

    def bounds_of(self, place: Place) -> tuple[int, int]:
        """Give the start and the end of all that was typed for the value at this place."""
        return self._offset(start_of(place)), self._offset(end_of(place))

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def _offset(self, position: TextPosition) -> int:
        line, column = position
        start = self._line_starts[min(line, len(self._line_starts)) - 1]
        return min(start + column - 1, len(self.text))

    def _accept(self, text: str) -> None:
        self.text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def _check_unmoved(self, places: Iterable[Place]) -> None:
        """Refuse places whose lines have changed since they were read, since other values may stand there."""
        lines = self.text.split("\n")
        for file, number in {(place.file, place.line) for place in places}:
            if number > min(len(lines), len(file.lines)) or lines[number - 1] != file.lines[number - 1]:
                raise Conflict(f"line {number} of {self.name} has changed since it was read")

    def _has_a_slip(self) -> Refusal:
        hint = Hint('mend it first; "printkit check" says how', on_page="mend it under Text first")
        return Refusal(f"{self.name} has a slip in how it is written", hint)

    def _has_no_value_at(self, place: Place) -> Refusal:
        return Refusal(f"{self.name} has no single value at line {place.line}, column {place.column}")
