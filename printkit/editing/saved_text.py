"""A text file's bytes, and new text in the same encoding with the same line endings."""

import codecs
import re
from collections import Counter, defaultdict, deque
from operator import add

from printkit.editing.refusals import Refusal
from printkit.source.decoding import SAVE_AS_UTF8, encoding_of

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_ENDING = re.compile(r"(\r\r\n|\r\n|\r|\n)")


class SavedText:
    """`text` has a plain line feed for every line ending, and no byte-order mark."""

    def __init__(self, data: bytes, name: str, encoding: str | None = None) -> None:
        self._name = name
        self._mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
        self.encoding = _MARKS.get(self._mark) or encoding_of(data, encoding)
        try:
            typed = data[len(self._mark) :].decode(self.encoding)
        except (UnicodeError, LookupError):
            raise Refusal(f"{name} is in an encoding that cannot be edited here", SAVE_AS_UTF8) from None
        body = typed.rstrip("\x1a")
        self._tail = typed[len(body) :]
        pieces = _ENDING.split(body) if "\r" in body else [body]  # with only line feeds, there is nothing to keep
        self._lines = pieces[::2]
        self._endings = pieces[1::2]
        self.text = "\n".join(self._lines)

    def encoded(self, text: str) -> bytes:
        typed = text
        if self._endings:
            lines = text.split("\n")
            typed = "".join(map(add, lines, [*self._endings_for(lines), ""]))
        try:
            data = self._mark + (typed + self._tail).encode(self.encoding)
        except UnicodeEncodeError as error:
            letter = ascii(error.object[error.start]) if self.encoding.startswith("utf") else error.object[error.start]
            message = f'{self._name} is saved as {self.encoding}, which has no "{letter}"'
            raise Refusal(message, SAVE_AS_UTF8) from None
        return data

    def _endings_for(self, lines: list[str]) -> list[str]:
        """In a file of mixed endings, each line that is still there keeps its own."""
        counts = Counter(self._endings)
        usual = counts.most_common(1)[0][0]
        if len(counts) < 2:
            return [usual] * (len(lines) - 1)
        if len(lines) == len(self._lines):
            return self._endings
        most = min(len(lines) - 1, len(self._endings))
        same = next((index for index in range(most) if lines[index] != self._lines[index]), most)
        waiting: dict[str, deque[str]] = defaultdict(deque)
        for line, ending in zip(self._lines[same:], self._endings[same:], strict=False):
            waiting[line].append(ending)
        later = [waiting[line].pop() if waiting[line] else usual for line in reversed(lines[same:-1])]
        return self._endings[:same] + later[::-1]
