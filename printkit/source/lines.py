"""A YAML file's lines: as they were typed, and as the parser is given them."""

import re
from collections.abc import Sequence
from typing import Any

import yaml

from printkit.base.places import Place, SourceFile

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

# Word processors leave these line breaks inside a line. The parser would count them as lines, or refuse them, so it
# is given noncharacters in their place.
_SOFT_BREAKS = re.compile("[\v\f\x85\u2028\u2029]")
_STAND_IN = "\ufdd0"
STAND_INS = {ord(_STAND_IN): "\n"}

_SUSPECT = re.compile(f"[#“”„‘{_STAND_IN}]")
_PROPERTIES = re.compile(r"(?:[&!]\S*\s*)*")
_LEAD = re.compile(r"\s*(?:-\s+)*")
_KEY = re.compile(r"""(?:[^\s"'\[{#*&!][^:#]{0,80}|"[^"]*"|'[^']*'):(?:\s+|$)""")
_COMMENT = re.compile(r"\s#\s(?!of\b)")


class Draft:
    """The lines to parse, some of them mended. Lines and columns count from 0 here, as the parser's do."""

    def __init__(self, file: SourceFile, lines: Sequence[str] | None = None) -> None:
        """`lines` are the file's own with some left blank, if only a part is to be parsed."""
        self.file = file
        self.lines = [*(file.lines if lines is None else lines), ""]
        self.mended: set[int] = set()
        if _SOFT_BREAKS.search(self.text()):
            self.lines = [_SOFT_BREAKS.sub(_STAND_IN, line.rstrip("\v\f\x85\u2028\u2029")) for line in self.lines]

    def text(self, changes: dict[int, str] | None = None) -> str:
        return "\n".join([changes.get(index, line) for index, line in enumerate(self.lines)] if changes else self.lines)

    def mend(self, changes: dict[int, str]) -> None:
        for index, line in changes.items():
            self.lines[index] = line
        self.mended.update(changes)

    def suspect_lines(self, text: str) -> set[int]:
        """Lines on which even a value without quotes needs a closer look."""
        if not _SUSPECT.search(text):
            return self.mended
        return self.mended | {index for index, line in enumerate(self.lines) if line and _SUSPECT.search(line)}

    def place(self, line: int, column: int, length: int = 1) -> Place:
        """Where a stretch of the draft was typed."""
        line = min(line, len(self.file.lines) - 1)
        if line in self.mended:
            typed = self.file.lines[line]
            stretch = self.lines[line][column : column + length]
            starts = [found.start() for found in re.finditer(re.escape(stretch), typed)]
            column = min(starts or [min(column, len(typed))], key=lambda start: abs(start - column))
        return Place(self.file, line + 1, column + 1, max(length, 1))

    def text_place(self, event: Any) -> Place:
        """The first line of a scalar's own text, without its anchor, its quotes or its block's heading."""
        line = event.start_mark.line
        column = event.start_mark.column
        end = event.end_mark
        if line >= len(self.lines):
            return self.place(line, 0)
        if (event.anchor or event.tag) and (properties := _PROPERTIES.match(self.lines[line], column)):
            column = properties.end()
        quote = int(event.style in ("'", '"'))
        if event.value.strip() and (event.style in ("|", ">") or column >= len(self.lines[line])):
            line = next((below for below in range(line + 1, len(self.lines)) if self.lines[below].strip()), line)
            column = indentation(self.lines[line])
        stop = end.column - quote if end.line == line else len(self.lines[line].rstrip())
        return self.place(line, column + quote, stop - column - quote)


def indentation(line: str) -> int:
    return len(line) - len(line.lstrip())


def key_start(line: str) -> int:
    """Where a line's content starts, after its indentation and any list dashes."""
    lead = _LEAD.match(line)
    return lead.end() if lead else 0


def value_start(line: str) -> int:
    """Where a line's value starts: after its key, if it has one."""
    key = _KEY.match(line, key_start(line))
    return key.end() if key else key_start(line)


def value_end(line: str, start: int) -> int:
    """Where the value that was meant ends: at the end of the line, or before what is plainly a comment."""
    comment = _COMMENT.search(line, start)
    return max(start, len(line[: comment.start() if comment else None].rstrip()))


def in_quotes(text: str) -> str:
    if '"' not in text and "\\" not in text:
        return f'"{text}"'
    return "'" + text.replace("'", "''") + "'"


def with_quotes(line: str, start: int, end: int | None = None) -> str:
    end = value_end(line, start) if end is None else end
    return line[:start] + in_quotes(line[start:end]) + line[end:]


def showing(advice: str, mended_line: str) -> str:
    """A hint that ends with the line as it should be."""
    line = mended_line.strip().translate({ord(_STAND_IN): " "})
    return f"{advice}: {line if len(line) <= 200 else line[:120] + ' … ' + line[-60:]}"
