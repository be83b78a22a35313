"""The spans of a paragraph from Markdown.

Its words are still searched for what CommonMark does not know: icons, styles, and the markup that symbols stand for.
"""

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import NamedTuple

from printkit.base.places import Place
from printkit.content.richtext.blocks import BlockFinder
from printkit.content.richtext.emoji import with_emoji
from printkit.content.richtext.html_blocks import html_as_lines
from printkit.content.richtext.inline import InlineParser, Inset, Tag
from printkit.content.richtext.paragraphs import Paragraph
from printkit.content.richtext.prose import ProseMark, ProsePiece, with_words_joined
from printkit.content.richtext.span_writer import SpanWriter

_ANY_WORD = "x"


class _ProseBlock(NamedTuple):
    kind: Paragraph
    pieces: list[ProsePiece]


def write_prose(pieces: Sequence[ProsePiece], place: Place, writer: SpanWriter) -> None:
    open_strikes = 0  # which go on into the next block
    for block in _blocks(pieces):
        content = with_words_joined([*repeat(ProseMark.STRUCK, open_strikes), *block.pieces])
        open_strikes = content.count(ProseMark.STRUCK) - content.count(ProseMark.STRUCK_END)
        writer.start_paragraph(block.kind)
        for part in _parsed(content, place).styled():
            writer.write(part)
        writer.end_paragraph()


def _parsed(pieces: Sequence[ProsePiece], place: Place) -> InlineParser:
    parser = InlineParser(place)
    for index, piece in enumerate(pieces):
        if isinstance(piece, str):
            parser.read(with_emoji(piece), is_first=index == 0, is_last=index == len(pieces) - 1)
        elif piece is ProseMark.STRUCK or piece is ProseMark.STRUCK_END:
            parser.add(Tag("s", opens=piece is ProseMark.STRUCK))
        else:
            parser.add(Inset(piece))
    return parser


def _blocks(pieces: Sequence[ProsePiece]) -> list[_ProseBlock]:
    """Find the blocks. There is one, unless a symbol or HTML, such as a list in a table's cell, makes more."""
    blocks: list[_ProseBlock] = []
    finder = BlockFinder()
    for line in _lines(html_as_lines(pieces)):
        kind, content = _read_line(line, finder)
        if kind:
            blocks.append(_ProseBlock(kind, content))
        elif content:
            blocks[-1].pieces.extend(["\n", *content])
    return blocks


def _lines(pieces: Iterable[ProsePiece]) -> list[list[ProsePiece]]:
    lines: list[list[ProsePiece]] = [[]]
    for piece in pieces:
        if isinstance(piece, str):
            first, *rest = piece.split("\n")
            lines[-1].append(first)
            lines += [[words] for words in rest]
        else:
            lines[-1].append(piece)
    return [with_words_joined(line) for line in lines]


def _read_line(line: list[ProsePiece], finder: BlockFinder) -> tuple[Paragraph | None, list[ProsePiece]]:
    """Give the kind of block that a line starts, if any, and its pieces without a list's dash or outer spaces."""
    opening = ""
    rest = line
    if line and isinstance(line[0], str):
        opening = line[0]
        rest = line[1:]
    if not rest:
        kind, words = finder.take(opening, may_be_item=True)
        return kind, with_words_joined([words])
    kind, words = finder.take(opening + _ANY_WORD, may_be_item=True)  # the word stands for the rest
    *middle, last = rest
    if isinstance(last, str):
        last = last.rstrip(" ")
    return kind, [words.removesuffix(_ANY_WORD), *middle, last]
