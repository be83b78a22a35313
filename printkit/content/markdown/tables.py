"""A Markdown table as a section."""

from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode

from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.inlines import prose_of
from printkit.content.markdown.section_list import SectionList
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar, Series

_COLUMN_WIDTH = 44  # letters in a column of the page
_CELL_PADDING = 3  # letters


def add_table(markdown: MarkdownFile, table: SyntaxTreeNode, sections: SectionList) -> None:
    place = markdown.place(table)
    head, *rows = [row for group in table.children for row in group.children]
    align = Series(tuple(Scalar(_alignment(cell), place) for cell in head.children), place)
    body = Series(tuple(_cells(markdown, row) for row in rows), place)
    is_wide = not sections.is_sidebar and _least_width([head, *rows]) > _COLUMN_WIDTH
    sections.add_part("book/table", place, is_wide, head=_cells(markdown, head), rows=body, align=align)


def _alignment(cell: SyntaxTreeNode) -> str:
    return str(cell.attrs.get("style", "start")).removeprefix("text-align:")


def _cells(markdown: MarkdownFile, row: SyntaxTreeNode) -> Series:
    place = markdown.place(row)
    if lost := markdown.lost_cells(row):
        message = f"this row has more cells than the header, so {quoted(lost[0].strip())} would be lost"
        markdown.problems.error(place, message, "add a column; for a bar inside a cell, write \\|")
    cells = [prose_of(markdown, cell[0].children, place) for cell in row.children]
    # Unquoted, they stay a list of cells, and are not joined as the paragraphs of one text.
    return Series(tuple(cell._replace(quoted=False) for cell in cells), place)


def _least_width(rows: Sequence[SyntaxTreeNode]) -> int:
    """Measure a table in letters: each column's longest word, and the room round it."""
    width = 0
    for column in zip(*(row.children for row in rows), strict=False):
        width += max(map(_longest_word, column)) + _CELL_PADDING
    return width


def _longest_word(cell: SyntaxTreeNode) -> int:
    text = " ".join(node.content for node in cell[0].children if node.type != "html_inline")
    return max(map(len, text.split()), default=0)
