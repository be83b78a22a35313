"""How to write lists and tables in a tree. Its format says how to write a single value and a key."""

import json
import re
from abc import ABC, abstractmethod
from typing import NamedTuple, Self

from printkit.source.nodes import Plain

UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufdd0\ufeff\ufffd-\uffff]")


class TextBlock(NamedTuple):
    """A text that is written on lines of its own."""

    heading: str  # such as |-
    lines: str  # each after a line feed


class Speller(ABC):
    def __init__(self, encoding: str = "utf-8", is_cautious: bool = False) -> None:
        self.encoding = encoding
        self.is_cautious = is_cautious

    @abstractmethod
    def scalar(self, text: str, in_brackets: bool, old_style: str) -> str:
        """Write a text on one line, in the old value's kind of quotes if they will do."""

    @abstractmethod
    def key(self, key: str) -> str: ...

    @abstractmethod
    def escape(self, letter: str) -> str:
        """Write a letter by its number, between double quotes."""

    def block(self, value: Plain, indent: int, old_style: str = "") -> TextBlock | None:
        """Write a text on lines of its own, where the format can and that suits it."""
        return None

    def essence(self, text: str) -> str:
        """Take from a text whatever the format's reader passes over."""
        return text

    def cautious(self) -> Self:
        """Give a speller that puts every text in double quotes, which can hold anything anywhere."""
        return type(self)(self.encoding, is_cautious=True)

    def inline(self, value: Plain, in_brackets: bool, old_style: str = "") -> str:
        """Write any value on one line."""
        if isinstance(value, list):
            return "[" + ", ".join(self.inline(item, True) for item in value) + "]"
        if isinstance(value, dict):
            return "{" + ", ".join(self.inline_pair(key, item) for key, item in value.items()) + "}"
        return self.scalar(value, in_brackets, old_style)

    def inline_pair(self, key: str, value: Plain) -> str:
        """Write a key and its value for a map in brackets."""
        return f"{self.key(key)}: {self.inline(value, True)}"

    def pair(self, key: str, value: Plain, column: int) -> str:
        """Write a key and its value for a map without brackets, whose keys start at this column."""
        start = f"{self.key(key)}:"
        below = "\n" + " " * (column + 2)
        if block := self.block(value, column + 2):
            return f"{start} {block.heading}{block.lines}"
        if isinstance(value, list) and any(isinstance(item, dict) for item in value):
            return start + "".join(f"{below}- {self.item(item, column + 4)}" for item in value)
        if isinstance(value, dict) and value and column == 0:
            return start + below + self.item(value, column + 2)
        return f"{start} {self.inline(value, False)}"

    def item(self, value: Plain, column: int) -> str:
        """Write what follows a dash, with a line for each key."""
        if isinstance(value, dict) and value:
            between = "\n" + " " * column
            return between.join(self.pair(key, item, column) for key, item in value.items())
        return self.inline(value, False)

    def in_double_quotes(self, text: str) -> str:
        def spelled(found: re.Match[str]) -> str:
            letter = found[0]
            if self.can_hold(letter) and not UNPRINTABLE.match(letter):
                return letter
            return self.escape(letter)

        return re.sub(r"[^ -~]", spelled, json.dumps(text, ensure_ascii=False))

    def can_hold(self, text: str) -> bool:
        """Say whether the file's encoding has all these letters."""
        return text.encode(self.encoding, "replace").decode(self.encoding) == text
