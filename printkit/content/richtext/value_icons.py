"""Icons among pieces whose name, number or colour is a value, as in <{{ suit }} number={{ rank }}>."""

import re
from collections.abc import Sequence

from printkit.content.richtext.inline import ATTRIBUTES, TAG_NAME, are_an_icons
from printkit.content.richtext.paragraphs import Span
from printkit.content.richtext.prose import FlatText, ProsePiece, Value, Verbatim
from printkit.content.richtext.wording import as_words
from printkit.content.values import place_of

_FILLER = "?"
_TAG = rf"(?<!\\)<(?P<name>{TAG_NAME}|\?)(?P<attributes>{ATTRIBUTES})>"


def with_icons_made(pieces: Sequence[ProsePiece]) -> list[ProsePiece]:
    """Put one icon's span in place of the pieces of each such tag."""
    flat = FlatText(pieces, _FILLER)
    result: list[ProsePiece] = []
    position = 0
    for tag in re.finditer(_TAG, flat.text):
        inside = flat.pieces_between(tag.start() + 1, tag.end() - 1)
        is_named = tag["name"] != _FILLER or isinstance(inside[0], Value)
        if is_named and _has_values(inside) and are_an_icons(tag["attributes"]):
            result += flat.pieces_between(position, tag.start())
            result.append(_icon(inside))
            position = tag.end()
    return result + flat.pieces_between(position, len(flat.text))


def _has_values(pieces: Sequence[ProsePiece]) -> bool:
    """Tell whether there are values among the words, and nothing else."""
    others = [piece for piece in pieces if not isinstance(piece, str)]
    return bool(others) and all(isinstance(piece, Value) for piece in others)


def _icon(inside: Sequence[ProsePiece]) -> ProsePiece:
    first = inside[0]
    if not isinstance(first, Value):
        return Span(_with_values_quoted(inside), is_icon=True)
    name = as_words(first.value)
    if not name:
        return Verbatim("")
    text = name + _with_values_quoted(inside[1:])
    return Span(text.strip(), place_of(first.value), is_icon=True)


def _with_values_quoted(pieces: Sequence[ProsePiece]) -> str:
    """Write each value in one pair of quotes, whether or not the designer typed those."""
    parts = []
    for index, piece in enumerate(pieces):
        if isinstance(piece, Value):
            parts.append('"' + as_words(piece.value).replace('"', "") + '"')
            continue
        words = str(piece)
        if index > 0:
            words = words.removeprefix('"')
        if index < len(pieces) - 1:
            words = words.removesuffix('"')
        parts.append(words)
    return "".join(parts)
