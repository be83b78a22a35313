"""HTML's paragraphs, lists and headings, as the lines that the card dialect would have for them."""

import re
from collections.abc import Collection, Sequence
from typing import TypeVar

from printkit.base.limits import MOST_NESTING
from printkit.base.problems import Fault

_BLOCK_TAG = r"(?i)<(?P<end>/?)(?P<name>p|ul|ol|li|h[1-6])(?P<attributes> [^<>]{0,400})?>"
_START = r"""\bstart=["']?([0-9]{1,3})"""
_LISTS = ("ul", "ol")
_INDENT = "  "

Other = TypeVar("Other")


def refuse_deep_tags(depth: int) -> None:
    if depth > MOST_NESTING:
        raise Fault(f"this text has tags inside one another more than {MOST_NESTING} deep", "close some of them")


def html_as_lines(pieces: Sequence[str | Other]) -> Sequence[str | Other]:
    """Put line ends, dashes and numbers in place of a text's tags. Pieces that are not strings count as words."""
    closed = _closed_names(pieces)
    if not closed:
        return pieces
    nesting = _Nesting()
    result: list[str | Other] = []
    for index, piece in enumerate(pieces):
        if not isinstance(piece, str):
            result += [nesting.opening(), piece]
            continue
        rest = piece.lstrip() if index == 0 else piece
        position = len(piece) - len(rest)
        for tag in re.finditer(_BLOCK_TAG, piece):
            if tag["name"].lower() in closed:
                words = piece[position : tag.start()]
                result.append(nesting.line_of(words.rstrip()))
                nesting.take(tag)
                position = tag.end()
        words = piece[position:]
        if index == len(pieces) - 1:
            words = words.rstrip()
        result.append(nesting.line_of(words))
    return result


def _closed_names(pieces: Sequence[object]) -> Collection[str]:
    """List the tags that are closed somewhere, since only those are markup."""
    closed: set[str] = set()
    for piece in pieces:
        if isinstance(piece, str) and "</" in piece:
            closed.update(tag["name"].lower() for tag in re.finditer(_BLOCK_TAG, piece) if tag["end"])
    if not closed.isdisjoint(_LISTS):
        closed.add("li")  # an item's own end may be left out
    return closed


class _Nesting:
    """Follows the tags in turn, and knows how the next words must start."""

    def __init__(self) -> None:
        self._counts: list[int | None] = []  # for each open list, its items so far; None for bullets
        self._opening = ""
        self._follows_a_tag = False

    def opening(self) -> str:
        """Give what goes before the next words, once."""
        opening = self._opening
        self._opening = ""
        self._follows_a_tag = False
        return opening

    def line_of(self, words: str) -> str:
        if self._follows_a_tag:
            words = words.lstrip()
        if not words:
            return ""
        return self.opening() + words

    def take(self, tag: re.Match[str]) -> None:
        name = tag["name"].lower()
        opens = not tag["end"]
        self._follows_a_tag = True
        if name in _LISTS and opens:
            self._open_list(name, tag["attributes"] or "")
        elif name in _LISTS:
            self._counts = self._counts[:-1]
            self._opening = ""

        if name == "li" and opens:
            self._open_item()
        elif self._counts:  # a further paragraph of an item is a further line of it
            self._opening = self._opening or "\n" + _INDENT * (len(self._counts) + 1)
        elif name.startswith("h") and opens:
            level = max(int(name[1]), 2)
            self._opening = "\n\n" + "#" * level + " "
        else:
            self._opening = "\n\n"

    def _open_list(self, name: str, attributes: str) -> None:
        if name == "ul":
            self._counts.append(None)
        elif start := re.search(_START, attributes):
            self._counts.append(int(start[1]) - 1)
        else:
            self._counts.append(0)
        refuse_deep_tags(len(self._counts))

    def _open_item(self) -> None:
        if not self._counts:
            self._counts.append(None)
        marker = "-"
        count = self._counts[-1]
        if count is not None:
            self._counts[-1] = count + 1
            marker = f"{count + 1}."
        self._opening = f"\n{_INDENT * len(self._counts)}{marker} "
