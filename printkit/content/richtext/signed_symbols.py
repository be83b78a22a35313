"""Symbols that have Markdown's own signs in them, such as {*} or _gold_, in a paragraph that Markdown has read."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from printkit.content.richtext.prose import ProseMark, ProsePiece, Verbatim, with_words_joined
from printkit.content.richtext.symbols import Symbols

_ENDS: dict[ProsePiece, ProsePiece] = {
    ProseMark.BOLD: ProseMark.BOLD_END,
    ProseMark.ITALIC: ProseMark.ITALIC_END,
    ProseMark.STRUCK: ProseMark.STRUCK_END,
    "<sub>": "</sub>",
}
_STARTS = {end: start for start, end in _ENDS.items()}
_NO_WORDS = "\0"


def with_signs_put_back(pieces: Sequence[ProsePiece], symbols: Symbols) -> list[ProsePiece]:
    """Turn emphasis back into the signs that were typed, wherever those are part of a symbol."""
    result = list(pieces)
    for sign, strike in (("*", "~~"), ("_", "~")):  # a mark does not say with which signs it was typed
        result = _split_at_lowered_words(result)
        spellings = [_spelling(piece, sign, strike) for piece in result]
        ends = list(accumulate(map(len, spellings)))
        partners = _partners(result)
        for start, symbol in symbols.found_in("".join(spellings)):
            first = bisect_right(ends, start)
            last = bisect_left(ends, start + len(symbol))
            for index in range(first, last + 1):
                is_emphasis = index in partners
                if is_emphasis and not symbol.strip("*_~"):  # a symbol * leaves **bold** alone
                    continue
                result[index] = spellings[index]
                if is_emphasis:
                    result[partners[index]] = spellings[partners[index]]
        result = with_words_joined(result)
    return result


def _split_at_lowered_words(pieces: Sequence[ProsePiece]) -> list[ProsePiece]:
    """Make a piece of each tag that the tildes of H~2~O have become."""
    split: list[ProsePiece] = []
    for piece in pieces:
        if isinstance(piece, str):
            split += re.split("(</?sub>)", piece)
        else:
            split.append(piece)
    return split


def _spelling(piece: ProsePiece, sign: str, strike: str) -> str:
    if piece in ("<sub>", "</sub>"):
        return "~"
    if isinstance(piece, str):
        return piece
    if isinstance(piece, Verbatim) and piece.text == "*":
        return "*"
    if piece in (ProseMark.ITALIC, ProseMark.ITALIC_END):
        return sign
    if piece in (ProseMark.BOLD, ProseMark.BOLD_END):
        return 2 * sign
    if piece in (ProseMark.STRUCK, ProseMark.STRUCK_END):
        return strike
    return _NO_WORDS


def _partners(pieces: Sequence[ProsePiece]) -> dict[int, int]:
    """Pair the index of each mark of emphasis with that of its other end."""
    partners = {}
    opened: dict[ProsePiece, list[int]] = {start: [] for start in _ENDS}
    for index, piece in enumerate(pieces):
        if not isinstance(piece, str | ProseMark):
            continue
        if piece in _ENDS:
            opened[piece].append(index)
        elif piece in _STARTS and opened[_STARTS[piece]]:
            start = opened[_STARTS[piece]].pop()
            partners[start] = index
            partners[index] = start
    return partners
