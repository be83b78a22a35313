"""A text file's bytes, and new text in the same encoding with the same line endings."""

import re
from collections import Counter, defaultdict, deque
from contextlib import suppress

from printkit.base.problems import Fault
from printkit.base.refusals import Refusal
from printkit.source.decoding import SAVE_AS_UTF8, decoded, is_plain_english, parse_encoding

_ENDING = re.compile(r"(\r\r\n|\r\n|\r|\n)")


class SavedText:
    """`text` has a plain line feed for every line ending, and no byte-order mark."""

    def __init__(self, data: bytes, name: str, named_encoding: str | None = None) -> None:
        self._name = name
        try:
            if named_encoding:
                named_encoding = parse_encoding(named_encoding)
            self.encoding = decoded(data, named_encoding).encoding
            if named_encoding and is_plain_english(data) and "a".encode(named_encoding) == b"a":
                self.encoding = named_encoding  # it is the same in either, and new accents should be in that one
            typed = data.decode(self.encoding)
        except (Fault, UnicodeError):
            raise self._cannot_be_edited() from None
        if not self._is_saved_as(typed, data):
            raise self._cannot_be_edited()
        unmarked = typed.lstrip("\ufeff")
        body = unmarked.rstrip("\x1a")
        self._mark = typed[: len(typed) - len(unmarked)]
        self._tail = unmarked[len(body) :]
        self._lines = [body]
        self._endings: list[str] = []
        if "\r" in body:  # with only line feeds, there is nothing to keep
            pieces = _ENDING.split(body)
            self._lines = pieces[::2]
            self._endings = pieces[1::2]
        self.text = "\n".join(self._lines)

    def encoded(self, text: str) -> bytes:
        if self._endings:
            lines = text.split("\n")
            endings = [*self._endings_for(lines), ""]
            text = "".join(line + ending for line, ending in zip(lines, endings, strict=True))
        try:
            return (self._mark + text + self._tail).encode(self.encoding)
        except UnicodeEncodeError as error:
            letter = error.object[error.start]
            if self.encoding.startswith("utf"):  # half of a pair, which cannot be shown either
                letter = ascii(letter)
            message = f'{self._name} is saved as {self.encoding}, which has no "{letter}"'
            raise Refusal(message, SAVE_AS_UTF8) from None

    def _is_saved_as(self, typed: str, data: bytes) -> bool:
        """Say whether this is the text that a build reads, and would be written as the same bytes."""
        is_mark_misread = data.startswith("\ufeff".encode()) and not typed.startswith("\ufeff")
        if is_mark_misread or typed.count("\0") > 1:
            return False
        with suppress(UnicodeError):
            return typed.encode(self.encoding) == data
        return False

    def _cannot_be_edited(self) -> Refusal:
        return Refusal(f"{self._name} is in an encoding that cannot be edited here", SAVE_AS_UTF8)

    def _endings_for(self, lines: list[str]) -> list[str]:
        """Choose each line's ending. In a file of mixed endings, each line that is still there keeps its own."""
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
        later = []
        for line in reversed(lines[same:-1]):
            ending = waiting[line].pop() if waiting[line] else usual
            later.append(ending)
        return self._endings[:same] + later[::-1]
