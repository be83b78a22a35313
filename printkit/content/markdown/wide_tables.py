"""Tables that need more room: the whole page for a sidebar that holds one, and several parts for the very widest."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from printkit.content.markdown.outline import params_of
from printkit.content.markdown.section_list import keys_at
from printkit.content.richtext.prose import PictureInLine, Prose
from printkit.source.nodes import Node, Scalar, Series, Table

# Widths are in letters.
COLUMN_WIDTH = 44  # of a column of the page
_PAGE_WIDTH = 150  # in the smallest type
_EASY_WIDTH = 85
CELL_PADDING = 3
_LEAST_FOR_A_PICTURE = 20  # a larger one shrinks before its table spans the columns
_LETTER = 5.0  # points
_WORD_THAT_MAY_BREAK = 10
_TAG = re.compile("<[^<>]{1,200}>")


def with_room(section: Table) -> Iterator[Table]:
    """Give a section, spanning the columns if a table in it needs that, or the parts of a table that no page holds."""
    params = params_of(section, "book/table")
    if params and "wide" in section.values:
        yield from _in_parts(section, params)
    elif "wide" not in section.values and _needs_the_page(section, is_in_a_sidebar=False):
        yield keys_at(section.place, **section.values, wide=True)
    else:
        yield section


def with_gaps(sections: Sequence[Table]) -> list[Table]:
    """Part a small heading that spans the columns from those above, since it would seem to go on from the first."""
    result = list(sections[:1])
    for above, section in pairwise(sections):
        level = params_of(section, "book/heading").get("level")
        is_small = isinstance(level, Scalar) and level.text != "1"
        if is_small and "wide" in section.values and above.values.keys().isdisjoint(("wide", "new_page")):
            result.append(keys_at(section.place, use="book/gap", wide=True))
        result.append(section)
    return result


def _needs_the_page(section: Node, is_in_a_sidebar: bool) -> bool:
    blocks = params_of(section, "book/sidebar").get("blocks")
    if isinstance(blocks, Series):
        return any(_needs_the_page(block, is_in_a_sidebar=True) for block in blocks.items)
    columns = _columns(params_of(section, "book/table"))
    has_pictures = any(_picture_width(cell) for column in columns for cell in column)
    if not (has_pictures or is_in_a_sidebar):  # any other has been measured already
        return False
    return sum(max(map(_least_width, column)) + CELL_PADDING for column in columns) > COLUMN_WIDTH


def _items(node: Node | None) -> Sequence[Node]:
    return node.items if isinstance(node, Series) else ()


def _columns(params: dict[str, Node]) -> list[list[Prose]]:
    columns: dict[int, list[Prose]] = {}
    for row in (params.get("head"), params.get("subhead"), *_items(params.get("rows"))):
        for index, cell in enumerate(_items(row)):
            if isinstance(cell, Scalar) and isinstance(cell.text, Prose):
                columns.setdefault(index, []).append(cell.text)
    return list(columns.values())


def _least_width(cell: Prose) -> float:
    longest_word = max(map(len, _TAG.sub(" ", cell.plain_words).split()), default=0)
    return max(longest_word, min(_picture_width(cell), _LEAST_FOR_A_PICTURE))


def _picture_width(cell: Prose) -> float:
    return max((piece.width / _LETTER for piece in cell.pieces if isinstance(piece, PictureInLine)), default=0.0)


def _in_parts(section: Table, params: dict[str, Node]) -> Iterator[Table]:
    """Part a table's columns among several tables, each of which starts with the first column."""
    widths = [min(max(map(_least_width, column)), _WORD_THAT_MAY_BREAK) + 2 for column in _columns(params)]
    if sum(widths) <= _PAGE_WIDTH:
        yield section
        return
    count = ceil(sum(widths) / _EASY_WIDTH)
    each = ceil((len(widths) - 1) / count)
    groups = [[0, *range(start, min(start + each, len(widths)))] for start in range(1, len(widths), each)]
    for group in groups:
        rows = Series(tuple(_only(group, row) for row in _items(params.get("rows"))), section.place)
        own: dict[str, Node] = {"rows": rows}
        own |= {key: _only(group, params[key]) for key in ("head", "subhead", "align") if key in params}
        yield keys_at(section.place, use="book/table", with_=keys_at(section.place, **own), wide=True)


def _only(indexes: Sequence[int], row: Node) -> Series:
    cells = _items(row)
    return Series(tuple(cells[index] for index in indexes if index < len(cells)), row.place)
