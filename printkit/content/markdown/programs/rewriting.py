"""A text with some stretches rewritten, and the way back to what was typed."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

# A pattern that starts with this as a choice passes over fenced blocks and words between backticks.
CODE = (
    r"(?P<code>^[ \t>]*(?P<fence>```+|~~~+)[^`\n]*\n(?s:.*?)(?:^[ \t>]*(?P=fence)|\Z)"
    r"|(?P<ticks>`{1,3})[^`\n]+(?P=ticks))"
)


class Unprintable(NamedTuple):
    """What to tell the author of something that does not print. Those with one hint are told as one."""

    message: str
    hint: str


class Rewrite(NamedTuple):
    start: int
    end: int
    text: str = ""
    omission: Unprintable | None = None


class _RewrittenPart(NamedTuple):
    start: int
    start_before: int  # in the text as it was
    is_kept: bool


class RewrittenText:
    def __init__(self, whole: str) -> None:
        self.text = whole
        self._passes: list[list[_RewrittenPart]] = []

    def rewrite(self, rewrites: Iterable[Rewrite]) -> None:
        """Make some changes, which come in order and do not overlap."""
        stretches = [_RewrittenPart(0, 0, is_kept=True)]
        parts = []
        for rewrite in rewrites:
            last = stretches[-1]
            kept = self.text[last.start_before : rewrite.start]
            parts += [kept, rewrite.text]
            start = last.start + len(kept)
            stretches.append(_RewrittenPart(start, rewrite.start, is_kept=False))
            stretches.append(_RewrittenPart(start + len(rewrite.text), rewrite.end, is_kept=True))
        if parts:
            self.text = "".join(parts) + self.text[stretches[-1].start_before :]
            self._passes.append(stretches)

    def offset_in_whole(self, offset: int) -> int:
        """Find where a character was typed. For a new one, that is the start of what it replaced."""
        for stretches in reversed(self._passes):
            stretch = stretches[bisect_right(stretches, offset, key=_start) - 1]
            distance = 0
            if stretch.is_kept:
                distance = offset - stretch.start
            offset = stretch.start_before + distance
        return offset


def _start(stretch: _RewrittenPart) -> int:
    return stretch.start


def outside_code(pattern: str, text: str) -> Iterator[re.Match[str]]:
    for found in re.finditer(f"{CODE}|{pattern}", text, re.MULTILINE):
        if not found["code"]:
            yield found
