"""How to write a value so that it reads back as it was typed."""

import json
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from printkit.base.places import SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.editing.spans import Plain, TextSpan
from printkit.source.nodes import Node, Scalar, Series
from printkit.source.yaml_file import parse_yaml

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufdd0\ufeff\ufffd-\uffff]")
_JSON_WORD = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|true|false")
_FOLDED_WIDTH = 100


def plain(node: Node, text_of: Callable[[Scalar], str] = attrgetter("text")) -> Plain:
    if isinstance(node, Scalar):
        return text_of(node)
    if isinstance(node, Series):
        return [plain(item, text_of) for item in node.items]
    return {key: plain(value, text_of) for key, value in node.values.items()}


def as_read(text: str) -> tuple["Plain | None", int]:
    """What a build would make of this YAML, and how many problems it would report."""
    problems = Problems()
    try:
        node = parse_yaml(SourceFile("", text.split("\n")), problems)
    except (Fault, AlreadyReported):
        return None, 1
    return node and plain(node), problems.reports


@lru_cache(maxsize=4096)
def _reads_back(spelled: str, value: str, in_brackets: bool) -> bool:
    sample = f"key: {{key: {spelled}, next: 1}}" if in_brackets else f"key:\n  key: {spelled}\n  next: 1"
    return as_read(sample) == ({"key": {"key": value, "next": "1"}}, 0)


@dataclass(frozen=True)
class Speller:
    is_json: bool = False
    encoding: str = "utf-8"
    is_cautious: bool = False  # every text goes in double quotes, which can hold anything anywhere

    def inline(self, value: Plain, in_brackets: bool, old: TextSpan | None = None) -> str:
        """On one line, in the old value's kind of quotes if they will do."""
        if isinstance(value, list):
            return "[" + ", ".join(self.inline(item, True) for item in value) + "]"
        if isinstance(value, dict):
            return "{" + ", ".join(f"{self.key(key)}: {self.inline(item, True)}" for key, item in value.items()) + "}"
        style = old.style if old else ""
        if self.is_json:
            return value if style != '"' and _JSON_WORD.fullmatch(value) else self._quoted(value)
        if value and style != '"' and "\n" not in value and self._can_stand_bare(value):
            spelled = "'" + value.replace("'", "''") + "'" if style == "'" else value
            if _reads_back(spelled, value, in_brackets):
                return spelled
        return self._quoted(value)

    def key(self, key: str) -> str:
        is_simple = re.fullmatch(r"\w(?:[\w .'/-]*\w)?", key) and self._can_hold(key) and not self.is_json
        return key if is_simple else self._quoted(key)

    def block(self, value: Plain, indent: int, old_style: str = "") -> tuple[str, str] | None:
        """The heading and the lines of a text below a | or a >, where that suits it."""
        if not isinstance(value, str) or not value.strip() or not self._can_stand_bare(value) or self.is_json:
            return None
        if old_style not in ("|", ">") and ("\n" not in value or old_style == '"'):
            return None
        lines = value.removesuffix("\n").split("\n")
        chomp = "" if value.endswith("\n") else "-"
        ways = [("|", lines)]
        if old_style == ">":
            ways.insert(0, (">", [part for line in lines for part in (*_wrapped(line), "")][:-1]))
        for style, parts in ways:
            if _reads_back(style + chomp + _indented(parts, 4), value, False):
                return style + chomp, _indented(parts, indent)
        return None

    def pair(self, key: str, value: Plain, column: int) -> str:
        """A key of a map without brackets, which starts at this column."""
        start = f"{self.key(key)}:"
        below = "\n" + " " * (column + 2)
        if block := self.block(value, column + 2):
            return f"{start} {block[0]}{block[1]}"
        if isinstance(value, list) and any(isinstance(item, dict) for item in value):
            return start + "".join(f"{below}- {self.item(item, column + 4)}" for item in value)
        if isinstance(value, dict) and value and column == 0:
            return start + below + self.item(value, column + 2)
        return f"{start} {self.inline(value, False)}"

    def item(self, value: Plain, column: int) -> str:
        """What follows a dash, with a line for each key."""
        if isinstance(value, dict) and value:
            return ("\n" + " " * column).join(self.pair(key, item, column) for key, item in value.items())
        return self.inline(value, False)

    def _can_stand_bare(self, value: str) -> bool:
        return not self.is_cautious and not _UNPRINTABLE.search(value) and self._can_hold(value)

    def _can_hold(self, value: str) -> bool:
        return value.encode(self.encoding, "replace").decode(self.encoding) == value

    def _quoted(self, value: str) -> str:
        def escaped(found: re.Match[str]) -> str:
            letter = found[0]
            if self._can_hold(letter) and not _UNPRINTABLE.match(letter):
                return letter
            if self.is_json:
                return json.dumps(letter)[1:-1]
            return f"\\u{ord(letter):04X}" if ord(letter) < 0x10000 else f"\\U{ord(letter):08X}"

        return re.sub(r"[^ -~]", escaped, json.dumps(value, ensure_ascii=False))


def _wrapped(line: str) -> list[str]:
    return textwrap.wrap(line, _FOLDED_WIDTH, break_long_words=False, break_on_hyphens=False)


def _indented(lines: list[str], indent: int) -> str:
    return "".join("\n" + (" " * indent + line if line else "") for line in lines)
