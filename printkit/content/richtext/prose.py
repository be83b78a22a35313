"""A paragraph whose emphasis and links are known, but whose icons, symbols and expressions wait for a game.

It is a list of pieces. A piece that is a string holds words as they were typed.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple, Self

from printkit.content.richtext.paragraphs import Span


class ProseMark(Enum):
    LINE_START = auto()  # so that the first words are never taken for a list or a heading
    NEXT_LINE = auto()  # of the file
    BOLD = auto()
    BOLD_END = auto()
    ITALIC = auto()
    ITALIC_END = auto()
    STRUCK = auto()
    STRUCK_END = auto()
    LINK_TARGET = auto()  # which comes before the link's words
    LINK_WORDS = auto()
    LINK_END = auto()
    BRACE = auto()  # one that opens no expression


class Verbatim(NamedTuple):
    """Words that print as they are, though they look like markup or a symbol."""

    text: str
    escaped: str = ""  # as a translator is given them


class Value(NamedTuple):
    """What an expression came to."""

    value: object


class Citation(NamedTuple):
    """[[Tiger]], which waits for the game's cards."""

    inside: str  # the brackets
    link: str = ""  # where it leads, if it names one of the book's files

    def __str__(self) -> str:
        return f"[[{self.inside}]]"


class PictureInLine(NamedTuple):
    source: str  # as it is typed
    span: Span
    width: float  # in points, if that is known

    def __str__(self) -> str:
        return f"![](<{self.source}>)"


# Values, and the spans of icons that are made from values, come in when the expressions are worked out.
ProsePiece = str | ProseMark | Verbatim | Citation | PictureInLine | Value | Span

_FOR_A_TRANSLATOR = {
    ProseMark.BOLD: "**",
    ProseMark.BOLD_END: "**",
    ProseMark.ITALIC: "*",
    ProseMark.ITALIC_END: "*",
    ProseMark.STRUCK: "<s>",
    ProseMark.STRUCK_END: "</s>",
    ProseMark.BRACE: "\\{",
}


class Prose(str):
    """One paragraph from Markdown. As a string, it is what a translator is given, which stored PO files rely on."""

    pieces: tuple[ProsePiece, ...]
    marker: str
    depth: int  # of an item, in lists within lists

    @classmethod
    def of(cls, pieces: Sequence[ProsePiece], marker: str = "", depth: int = 0) -> Self:
        prose = cls(_as_markdown(pieces))
        prose.pieces = tuple(with_words_joined(pieces))
        prose.marker = marker
        prose.depth = depth
        return prose

    @property
    def is_blank(self) -> bool:
        return all(map(is_blank, self.pieces))

    @property
    def plain_words(self) -> str:
        """Its words, without their emphasis or where their links lead."""
        words = []
        is_in_a_target = False
        for piece in self.pieces:
            if piece in (ProseMark.LINK_TARGET, ProseMark.LINK_WORDS):
                is_in_a_target = piece is ProseMark.LINK_TARGET
            elif isinstance(piece, str | Verbatim) and not is_in_a_target:
                words.append(piece if isinstance(piece, str) else piece.text)
        return "".join(words).strip()

    @property
    def size(self) -> int:
        """Count its characters as they are typed, and one for each mark that is not typed as a tag."""
        size = 0
        for piece in self.pieces:
            if isinstance(piece, ProseMark) and piece not in (ProseMark.STRUCK, ProseMark.STRUCK_END):
                size += 1
            else:
                size += len(_spelling(piece))
        return size

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Prose):
            return vars(self) == vars(other)
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def is_blank(piece: ProsePiece) -> bool:
    if isinstance(piece, str):
        return not piece.strip(" ")
    return piece in (ProseMark.LINE_START, ProseMark.NEXT_LINE)


def _as_markdown(pieces: Iterable[ProsePiece]) -> str:
    parts: list[str] = []
    target_start = 0
    targets = []
    for piece in pieces:
        if piece is ProseMark.LINK_TARGET:
            target_start = len(parts)
        elif piece is ProseMark.LINK_WORDS:
            targets.append("".join(parts[target_start:]))
            parts[target_start:] = ["["]
        elif piece is ProseMark.LINK_END:
            parts.append(f"]({targets.pop()})")
        else:
            parts.append(_spelling(piece))
    return "".join(parts).strip()


def _spelling(piece: ProsePiece) -> str:
    if isinstance(piece, ProseMark):
        return _FOR_A_TRANSLATOR.get(piece, "")
    if isinstance(piece, Verbatim):
        return piece.escaped
    return str(piece)


def linked(target: Sequence[ProsePiece], words: Sequence[ProsePiece]) -> list[ProsePiece]:
    return [ProseMark.LINK_TARGET, *target, ProseMark.LINK_WORDS, *words, ProseMark.LINK_END]


def with_words_joined(pieces: Iterable[ProsePiece]) -> list[ProsePiece]:
    """Join the strings that stand side by side, and drop those that are empty."""
    joined: list[ProsePiece] = []
    for are_words, group in groupby(pieces, key=lambda piece: isinstance(piece, str)):
        if not are_words:
            joined += group
        elif words := "".join(map(str, group)):
            joined.append(words)
    return joined


class FlatText:
    """Pieces laid end to end, so that their words can be searched. Any other piece is found again by its offset."""

    def __init__(self, pieces: Iterable[ProsePiece], filler: str) -> None:
        """`filler` is the one character that takes the room of a piece that is not words."""
        self._others: list[ProsePiece] = []
        self._offsets: list[int] = []
        parts = []
        length = 0
        for piece in pieces:
            if isinstance(piece, str):
                parts.append(piece)
                length += len(piece)
            else:
                self._others.append(piece)
                self._offsets.append(length)
                parts.append(filler)
                length += 1
        self.text = "".join(parts)

    def pieces_between(self, start: int, end: int) -> list[ProsePiece]:
        pieces: list[ProsePiece] = []
        position = start
        for index in range(bisect_left(self._offsets, start), bisect_left(self._offsets, end)):
            offset = self._offsets[index]
            pieces += [self.text[position:offset], self._others[index]]
            position = offset + 1
        pieces.append(self.text[position:end])
        return [piece for piece in pieces if piece != ""]
