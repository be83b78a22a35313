"""[[Tiger]] and [[Tiger|the cat]], as they are typed."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from printkit.content.richtext.braces import EXPRESSION
from printkit.content.richtext.prose import Citation, ProsePiece
from printkit.content.richtext.typed_links import is_inside

# A backslash before the brackets keeps them.
TYPED_CITATION = re.compile(r"(?<![\\\[])\[\[(?! *\])(?P<inside>[^\[\]{}\n]{1,300})\]\](?!\()")
_UNSAFE_IN_A_LINK = frozenset(' ()<>[]"#%*{}\\&|')


def name_and_words(inside: str) -> tuple[str, str]:
    """Part what is between the brackets at its bar, which has a backslash before it in a table."""
    name, _, words = inside.partition("|")
    return name.removesuffix("\\").strip(), words.strip()


def split_at_citations(pieces: Iterable[ProsePiece]) -> list[ProsePiece]:
    """Find the citations in a text of the card dialect."""
    result: list[ProsePiece] = []
    for piece in pieces:
        if not isinstance(piece, str):
            result.append(piece)
            continue
        edges = [edge for expression in EXPRESSION.finditer(piece) for edge in expression.span()]
        position = 0
        for found in TYPED_CITATION.finditer(piece):
            if not is_inside(found.start(), edges):
                result += [_unescaped(piece[position : found.start()]), Citation(found["inside"])]
                position = found.end()
        result.append(_unescaped(piece[position:]))
    return result


def _unescaped(words: str) -> str:
    return words.replace("\\[[", "[[")


def link_into(file: str, fragment: str) -> str:
    """Give the target of a link to a heading in one of a book's files, which is named from the game's folder."""
    safe = "".join(quote(letter) if letter in _UNSAFE_IN_A_LINK else letter for letter in file)
    return f"#{safe}#{fragment.rpartition('#')[2]}"
