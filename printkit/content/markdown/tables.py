"""A table, however it was written, as a section."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.markdown.elements import alignment_of
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.inlines import prose_of
from printkit.content.markdown.section_list import SectionList
from printkit.content.markdown.syntax.attributes import is_for_no_reader
from printkit.content.markdown.wide_tables import CELL_PADDING, COLUMN_WIDTH
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar, Series

TABLE_PARTS = ("thead", "tbody", "tr")

_EASY_LINES = 4  # in a cell
_EASY_LINE = 22  # letters, which are enough however long the cell is
_PLACED_LABEL = r"(?i)<(div|span) [^<>]{0,400}position: ?absolute[^<>]{0,400}>(?P<words>[^<>]{1,200})</\1>"
_RULE = r":?---[-:+ ]*"
_MOST_COLUMNS = 60
_MOST_CELLS = 300_000  # docs/safety.md states this


class _GridCell(NamedTuple):
    words: Sequence[SyntaxTreeNode] = ()
    align: str = ""
    is_joined: bool = False  # the cell before it goes on into it
    is_spanning: bool = False


class _GridRow(NamedTuple):
    place: Place
    cells: list[_GridCell]
    is_header: bool


def add_table(markdown: MarkdownFile, table: SyntaxTreeNode, sections: SectionList) -> None:
    place = markdown.place(table)
    nodes = [node for part in table.children for node in _rows_in(part) if not is_for_no_reader(node.attrs)]
    if markdown.dialect.is_jekyll:
        nodes = [node for node in nodes if not _parts_two_bodies(node)]
    if len(nodes) > 2 and len(nodes[0].children) == 1 and _span(nodes[0][0], "colspan") > 1:
        add_caption(markdown, nodes.pop(0)[0][0].children, place, sections)
    if nodes:
        _lift_placed_labels(markdown, nodes[0], place, sections)
    rows = _grid(markdown, nodes)
    if not rows:
        return
    if markdown.dialect.is_homebrewery:
        rows = _without_empty_columns(rows)
    columns = list(zip(*(row.cells for row in rows), strict=True))
    align = Series(tuple(Scalar(_alignment(column), place) for column in columns), place)
    measure = _least_width
    if not (markdown.dialect.is_in_a_game or markdown.dialect.is_homebrewery):  # so it had a whole screen
        measure = _easy_width
    is_wide = not sections.is_sidebar and sum(map(measure, columns)) > COLUMN_WIDTH
    joined = _joined_columns(rows, place)
    head = Series((), place)
    is_only_a_box = len(rows) == 1 and not markdown.dialect.is_in_a_game  # as Google Docs saves a table of one row
    if rows[0].is_header and not is_only_a_box:
        head = _texts(markdown, rows.pop(0))
    subhead = None
    if head.items and len(rows) > 1 and rows[0].is_header and any(cell.words for cell in rows[0].cells):
        subhead = _texts(markdown, rows.pop(0))
    body = Series(tuple(_texts(markdown, row) for row in rows), place)
    sections.add_part("book/table", place, is_wide, head=head, subhead=subhead, rows=body, align=align, joined=joined)


def _parts_two_bodies(row: SyntaxTreeNode) -> bool:
    """Tell kramdown's line of hyphens among a table's rows."""
    if row.parent is None or row.parent.type != "tbody":  # it is not one of GitHub's
        return False
    return re.fullmatch(_RULE, " ".join(cell[0].content for cell in row.children)) is not None


def _joined_columns(rows: Sequence[_GridRow], place: Place) -> Series | None:
    """List for each row the columns, from 1, that the cell before goes on into. Give None if no cell spans."""
    lists = []
    for row in rows:
        numbers = [number for number, cell in enumerate(row.cells, 1) if cell.is_joined]
        lists.append(Series(tuple(Scalar(str(number), place) for number in numbers), place))
    if not any(numbers.items for numbers in lists):
        return None
    return Series(tuple(lists), place)


def add_caption(markdown: MarkdownFile, words: Sequence[SyntaxTreeNode], place: Place, sections: SectionList) -> None:
    """Add a line that says what comes next."""
    if words:
        sections.add_part("book/caption", place, text=prose_of(markdown, words, place))


def _lift_placed_labels(markdown: MarkdownFile, header: SyntaxTreeNode, place: Place, sections: SectionList) -> None:
    """Put over the table any words that are typed in a header's cell, and that a style moves out of it."""
    for index, cell in enumerate(header.children):
        if label := re.search(_PLACED_LABEL, cell[0].content):
            cell[0].children = list(markdown.inline(header, cell[0].content.replace(label[0], "")))
            words = prose_of(markdown, markdown.inline(header, label["words"]), place)
            side = "right" if 2 * index >= len(header.children) else "start"
            sections.add_part("book/caption", place, text=words, align=side)


def _rows_in(part: SyntaxTreeNode) -> Sequence[SyntaxTreeNode]:
    if part.type == "tr" and part.children:
        return [part]
    if part.type in TABLE_PARTS:
        return part.children
    return []


def _grid(markdown: MarkdownFile, nodes: Sequence[SyntaxTreeNode]) -> list[_GridRow]:
    """Give rows of one length. A cell that spans others has its words in the first."""
    rows = []
    covered_until: dict[int, int] = {}  # for each column, the first row that no cell from above reaches into
    width = 0
    for number, node in enumerate(nodes):
        cells: list[_GridCell] = []
        for cell in node.children:
            while covered_until.get(len(cells), 0) > number:
                cells.append(_GridCell())
            columns = range(len(cells), len(cells) + _span(cell, "colspan"))
            covered_until |= dict.fromkeys(columns, number + _span(cell, "rowspan"))
            align = alignment_of(cell) or alignment_of(node)
            cells.append(_GridCell(cell[0].children, align, is_spanning=len(columns) > 1))
            cells += [_GridCell(is_joined=True)] * (len(columns) - 1)
        cells += _extra_cells(markdown, node)
        width = max(width, len(cells))
        if width * len(nodes) > _MOST_CELLS:
            raise Fault(f"this table has more than {_MOST_CELLS:,} cells", "split it into several")
        is_header = all(cell.type == "th" or not cell[0].content for cell in node.children)
        if is_header and markdown.dialect.is_homebrewery:
            _join_at_double_bars(cells, markdown.typed_cells(node), markdown.typed_cells(nodes[-1]))
        rows.append(_GridRow(markdown.place(node), cells, is_header))
    if len(rows) > 1 and len(nodes[-1].children) == 1 < width and not nodes[-1][0][0].content:
        rows.pop()  # as the \\ after LaTeX's last row leaves
    return [row._replace(cells=row.cells + [_GridCell()] * (width - len(row.cells))) for row in rows]


def _join_at_double_bars(cells: list[_GridCell], typed: Sequence[str], last_row: Sequence[str]) -> None:
    """Let a header in Homebrewery go on into each cell after it that has not even a space, over a column in use."""
    for index in range(1, min(len(cells), len(typed), len(last_row))):
        before = cells[index - 1]
        if not typed[index] and last_row[index].strip() and (before.words or before.is_joined):
            cells[index - 1] = before._replace(is_spanning=True)
            cells[index] = cells[index]._replace(is_joined=True)


def _without_empty_columns(rows: list[_GridRow]) -> list[_GridRow]:
    """Drop the columns that only hold others apart. A table that is mostly empty is for writing in."""
    width = len(rows[0].cells)
    used = [index for index in range(width) if any(row.cells[index].words for row in rows)]
    if 2 * len(used) <= width or width - 1 not in used:
        return rows
    return [row._replace(cells=[row.cells[index] for index in used]) for row in rows]


def _span(cell: SyntaxTreeNode, key: str) -> int:
    typed = str(cell.attrs.get(key, ""))[:4]
    if typed.isdecimal():
        return min(max(int(typed), 1), _MOST_COLUMNS)
    return 1


def _extra_cells(markdown: MarkdownFile, row: SyntaxTreeNode) -> list[_GridCell]:
    """Give the cells past the header's last. They may be a slip, such as a bar inside a cell."""
    lost = markdown.lost_cells(row)
    if not lost:
        return []
    words = quoted(markdown.restored(next(filter(str.strip, lost))).strip())
    message = f"this row has more cells than the header, so {words}"
    hint = "add a column; for a bar inside a cell, write \\|"
    if markdown.dialect.is_printkits:
        markdown.problems.error(markdown.place(row), f"{message} would be lost", hint)
        return []
    markdown.problems.warning(markdown.place(row), f"{message} prints in a column with no heading", hint, hint)
    return [_GridCell(markdown.inline(row, typed)) for typed in lost]


def _texts(markdown: MarkdownFile, row: _GridRow) -> Series:
    texts = [prose_of(markdown, cell.words, row.place) for cell in row.cells]
    # Unquoted, they stay a list of cells, and are not joined as the paragraphs of one text.
    return Series(tuple(text._replace(quoted=False) for text in texts), row.place)


def _alignment(column: Sequence[_GridCell]) -> str:
    own = [cell for cell in column if not (cell.is_spanning or cell.is_joined)] or column
    return own[-1].align or own[0].align or "start"


def _least_width(column: Sequence[_GridCell]) -> int:
    """Measure a column in letters: its longest word, and the room round it."""
    return max(map(_longest_word, column)) + CELL_PADDING


def _easy_width(column: Sequence[_GridCell]) -> int:
    """Measure a column in letters, so that its sentences do not run down the page a word at a time."""
    longest = max(len(_words_in(cell)) for cell in column)
    return max(_least_width(column), min(longest // _EASY_LINES, _EASY_LINE) + CELL_PADDING)


def _longest_word(cell: _GridCell) -> int:
    return max(map(len, _words_in(cell).split()), default=0)


def _words_in(cell: _GridCell) -> str:
    """Give the words that a cell's own column must hold."""
    if cell.is_spanning:
        return ""
    return " ".join(node.content for node in cell.words if node.type != "html_inline")
