"""A YAML file's lines as the parser is given them, and the way back to where they were typed."""

import re
from collections.abc import Sequence
from typing import Any

import yaml

from printkit.base.places import Place, SourceFile
from printkit.source.nodes import TextPosition, with_extent

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
ODD_SPACE = "[\xa0\u2000-\u200a\u202f\u3000]"

# Word processors leave these line breaks inside a line. The parser would count them as lines, or refuse them, so it
# is given a noncharacter in their place.
_SOFT_BREAKS = "\v\f\x85\u2028\u2029"
STAND_IN = "\ufdd0"

_ANCHORS_AND_TAGS = re.compile(r"(?:[&!]\S*\s*)*")


class Draft:
    """The lines to parse, some of them mended. Lines and columns count from 0 here, as the parser's do."""

    is_data = False  # such a file may have a card in each of several documents, and colours with no quotes

    def __init__(self, file: SourceFile, lines: Sequence[str] | None = None) -> None:
        """`lines` are the file's own with some left blank, if only a part is to be parsed."""
        if lines is None:
            lines = file.lines
        self.file = file
        self.lines = [*lines, ""]
        self.text = "\n".join(self.lines)
        self.mended: set[int] = set()
        if any(sign in self.text for sign in _SOFT_BREAKS):
            stand_ins = dict.fromkeys(map(ord, _SOFT_BREAKS), STAND_IN)
            self.lines = [line.rstrip(_SOFT_BREAKS).translate(stand_ins) for line in self.lines]
            self.text = "\n".join(self.lines)

    def text_with(self, changes: dict[int, str]) -> str:
        return "\n".join([changes.get(index, line) for index, line in enumerate(self.lines)])

    def mend(self, changes: dict[int, str]) -> None:
        for index, line in changes.items():
            self.lines[index] = line
        self.text = "\n".join(self.lines)
        self.mended.update(changes)

    def changed_lines(self) -> set[int]:
        """List the lines that the parser is not given as they were typed."""
        if STAND_IN not in self.text:
            return self.mended
        return self.mended | {index for index, line in enumerate(self.lines) if STAND_IN in line}

    def place(self, line: int, column: int, length: int = 1) -> Place:
        """Find where a stretch of the draft was typed."""
        line = min(line, len(self.file.lines) - 1)
        if line in self.mended:
            typed = self.file.lines[line]
            stretch = self.lines[line][column : column + length]
            starts = [found.start() for found in re.finditer(re.escape(stretch), typed)]
            column = min(starts or [min(column, len(typed))], key=lambda start: abs(start - column))
        return Place(self.file, line + 1, column + 1, max(length, 1))

    def scalar_place(self, event: Any) -> Place:
        """Give a scalar's place, with all that was typed for it as its extent."""
        start = position_of(event.start_mark)
        end = position_of(event.end_mark)
        if event.style in ("|", ">"):
            end = self._end_of_block(event)
        return with_extent(self._text_place(event), start, end, event.style or "", event.anchor or "", bool(event.tag))

    def _text_place(self, event: Any) -> Place:
        """Find the first line of a scalar's own text, without its anchor, its quotes or its block's heading."""
        line = event.start_mark.line
        column = event.start_mark.column
        if line >= len(self.lines):
            return self.place(line, 0)
        if event.anchor or event.tag:
            before_text = _ANCHORS_AND_TAGS.match(self.lines[line], column)
            assert before_text is not None
            column = before_text.end()
        starts_below = event.style in ("|", ">") or column >= len(self.lines[line])
        if starts_below and event.value.strip():
            line = self._next_filled_line(line)
            column = indentation(self.lines[line])
        quote = 1 if event.style in ("'", '"') else 0
        if event.end_mark.line == line:
            stop = event.end_mark.column - quote
        else:
            stop = len(self.lines[line].rstrip())
        return self.place(line, column + quote, stop - column - quote)

    def _next_filled_line(self, line: int) -> int:
        for below in range(line + 1, len(self.lines)):
            if self.lines[below].strip():
                return below
        return line

    def _end_of_block(self, event: Any) -> TextPosition:
        """Find the end of a block's last words. The parser's own end is after the blank lines that follow them."""
        heading = event.start_mark.line
        for line in range(min(event.end_mark.line, len(self.lines)) - 1, heading, -1):
            if self.lines[line].strip():
                return line + 1, len(self.lines[line]) + 1
        return heading + 1, len(self.lines[heading].rstrip()) + 1


def position_of(mark: Any) -> TextPosition:
    return mark.line + 1, mark.column + 1


def indentation(line: str) -> int:
    return len(line) - len(line.lstrip())
