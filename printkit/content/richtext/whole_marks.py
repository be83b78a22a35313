"""Finds a theme's symbols where each is a whole mark, and no part of a longer mark, a word or a number."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple
from unicodedata import category

from printkit.content.richtext.entities import ENTITY
from printkit.content.richtext.html_tags import HTML_ATTRIBUTES, VALUE

# Thai, Chinese, Japanese and Korean are left out, since a word there may follow another with no space.
_LETTER = r"[^\W\d_\u0e00-\u0eff\u2e80-\ud7ff\uf900-\uffef]"
_IN_A_WORD = rf"(?<={_LETTER})(?<!\\n)(?={_LETTER})"  # a typed \n ends a word
_IN_A_NUMBER = r"(?<=\d)(?=\d)"
_STARTS_INSIDE = (
    rf"{_IN_A_WORD}|{_IN_A_NUMBER}|(?<={_LETTER})(?<!\\n)\d|(?<={_LETTER}['’]){_LETTER}|(?<=[^\W_]_)[^\W_]|(?<=\d\.)\d"
    r"|(?<=\d,)\d{3}"
)
_ENDS_INSIDE = rf"{_IN_A_WORD}|{_IN_A_NUMBER}|(?<=\d)(?:{_LETTER}|\.\d|,\d{{3}})|(?<=[^\W_])_[^\W_]"
# A symbol in capitals may be multiplied or plural, as in 2xVP, VPx2 and 3 VPs.
_AFTER_TIMES = r"(?<=[0-9]x)(?=[A-Z])"
_BEFORE_AN_ENDING = r"(?<=[A-Z])(?=x[0-9])|(?<=[A-Z]{2})(?=s\b)"
_TAG = rf"</?[^\W\d][\w-]{{0,80}}+(?:={VALUE}|{HTML_ATTRIBUTES})\s*+/?>|{ENTITY}"
_LONGER_MARK = (
    r"\{\{[^{}]{1,40}+\}\}|\[\[[^\[\]]{1,40}+\]\]|\{[^\s{}]{1,20}+\}|\[[^\s\[\]]{2,20}+\]|:[a-z][\w-]{0,30}+:"
)
_BRACKETS = ("[]", "{}", "()", "<>", "::")
_LONGEST_COST = 40  # characters


class FoundSymbol(NamedTuple):
    start: int
    symbol: str


class WholeMarks:
    def __init__(self, symbols: Collection[str]) -> None:
        self._symbols = symbols
        longest_first = sorted(symbols, key=len, reverse=True)
        self._any = re.compile(_either(longest_first))
        # One such as \n or %n is typed between letters.
        commands = _either([symbol for symbol in longest_first if symbol.startswith(("\\", "%n"))])
        start = f"(?:{_AFTER_TIMES}|(?!{_STARTS_INSIDE}))"
        end = f"(?:{_BEFORE_AN_ENDING}|(?!{_ENDS_INSIDE}))"
        whole = f"(?={self._any.pattern}){start}(?:{self._any.pattern}){end}|{commands}"
        bare = [symbol for symbol in longest_first if symbol.isalnum()]
        cost = "(?!)"
        if bare:
            signs = "".join(sorted(set("".join(bare))))
            cost = rf"(?:(?<!\w)|(?<=\\n))[{signs}0-9]{{2,{_LONGEST_COST}}}+(?!\w)"
        self._whole = re.compile(f"(?P<symbol>{whole})|(?P<cost>{cost})|(?P<mark>{_TAG}|{_LONGER_MARK})")
        self._part_of_a_cost = re.compile(_either([symbol for symbol in bare if not symbol.isdecimal()]) + "|[0-9]+")

    def found_in(self, text: str) -> Iterator[FoundSymbol]:
        position = 0
        mark_end = 0  # of the longer mark that the search is inside, if any
        while match := self._whole.search(text, position):
            start, position = match.span()
            is_in_a_mark = start < mark_end
            if match["mark"]:
                position = start + 1
                if not self._only_encloses(match[0]):
                    mark_end = max(mark_end, match.end())
            elif match["cost"]:
                if not is_in_a_mark:
                    yield from self._parts_of(match[0], start)
            elif _stands_alone(text, start, position, is_in_a_mark):
                yield FoundSymbol(start, match[0])

    def _parts_of(self, word: str, start: int) -> list[FoundSymbol]:
        """Read a word that is made of nothing but symbols and numbers, as the cost 2GG is."""
        parts = list(self._part_of_a_cost.finditer(word))
        if sum(len(part[0]) for part in parts) < len(word):
            return []
        return [FoundSymbol(start + part.start(), part[0]) for part in parts if part[0] in self._symbols]

    def _only_encloses(self, mark: str) -> bool:
        """Tell whether brackets are just punctuation round symbols, as in [3$], or are closed by a symbol."""
        if mark[-1] in self._symbols or mark[-2:] in self._symbols:
            return True
        if not mark.startswith("[") or mark.startswith("[["):
            return False
        return re.fullmatch(r"[0-9+:,./]*", self._any.sub("", mark[1:-1])) is not None


def _either(symbols: list[str]) -> str:
    return "|".join(map(re.escape, symbols)) or "(?!)"


def _stands_alone(text: str, start: int, end: int, is_in_a_mark: bool) -> bool:
    symbol = text[start:end]
    before = text[start - 1 : start]
    after = text[end : end + 1]
    ends = symbol[0] + symbol[-1]
    if len(symbol) > 2 and ends in _BRACKETS:
        is_doubled = before + after == ends
        is_in_a_row = ends == "::" and text[end + 1 : end + 2].isalnum()  # as in :a::b::c:
        return is_in_a_row or not is_doubled
    if is_in_a_mark:
        return symbol.startswith("\\")
    if len(symbol) == 1 and category(symbol) == "Sc":  # a currency's sign, which US$ and $name have too
        if before.isdecimal():
            return True
        return not (_are_letters(text[max(start - 2, 0) : start]) or _are_letters(text[end : end + 2]))
    return True


def _are_letters(pair: str) -> bool:
    return re.fullmatch(f"{_LETTER}{{2}}", pair) is not None
