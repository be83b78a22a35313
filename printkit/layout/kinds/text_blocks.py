"""Rich text that has headings, tables, rules or quotations, as a column of boxes."""

from collections.abc import Callable, Iterator, Sequence

from printkit.content.richtext.paragraphs import CELL, JOINED, Paragraph, Span
from printkit.layout.boxes.box import PLAIN, Box, Content, Look
from printkit.layout.kinds.grid import GridBox
from printkit.layout.kinds.rule import HAIRLINE, RuleBox
from printkit.layout.kinds.shape import EmptyBox
from printkit.layout.kinds.table import CellsBox, TableBox
from printkit.template.measures import Edges, LineStyle
from printkit.template.text_style import SMALLEST_TYPE, TextStyle

_HEADING_SCALES = {2: 1.25, 3: 1.12}
_TABLE_SCALE = 0.88
_QUOTATION_INDENT = 1.2  # ems
_MakeText = Callable[[tuple[Paragraph, ...]], Content]


def block_boxes(text: Box, paragraphs: Sequence[Paragraph], make: _MakeText) -> Iterator[Box]:
    """Make a box for each heading, table and run of other paragraphs. `text` gives the style and the places."""
    bare = text._replace(look=PLAIN, children=())
    style = text.style
    for run in _runs(paragraphs):
        if run[0].cells:
            yield _table(bare, run, make)
        elif level := run[0].heading:
            heading = style._replace(bold=True, size=style.size * _HEADING_SCALES.get(level, 1.0), hyphenate=False)
            yield bare._replace(look=Look(keep_with_next=True), style=_ragged(heading), content=make(run))
        elif run[0].is_rule:
            yield bare._replace(kind="rule", look=Look(border=LineStyle(HAIRLINE)), content=RuleBox())
        elif run[0].is_quotation:
            indent = _QUOTATION_INDENT * style.size
            yield bare._replace(look=Look(padding=Edges(0.0, indent, 0.0, indent)), content=make(run))
        else:
            yield bare._replace(content=make(run))


def _runs(paragraphs: Sequence[Paragraph]) -> list[tuple[Paragraph, ...]]:
    runs: list[list[Paragraph]] = []
    for paragraph in paragraphs:
        if runs and _goes_on(runs[-1][-1], paragraph):
            runs[-1].append(paragraph)
        else:
            runs.append([paragraph])
    return list(map(tuple, runs))


def _goes_on(before: Paragraph, paragraph: Paragraph) -> bool:
    """Say whether a paragraph shares a box with the one before. A heading stands alone, and a header starts a table."""
    if paragraph.cells:
        return bool(before.cells) and not (paragraph.is_header or paragraph.is_first_row)
    if paragraph.is_rule or before.is_rule or paragraph.is_quotation != before.is_quotation:
        return False
    return not (paragraph.heading or before.heading or before.cells)


def _ragged(style: TextStyle) -> TextStyle:
    if style.align == "justify":
        return style._replace(align="start")
    return style


def _table(bare: Box, rows: Sequence[Paragraph], make: _MakeText) -> Box:
    size = max(bare.style.size * _TABLE_SCALE, min(bare.style.size, SMALLEST_TYPE))
    style = bare.style._replace(size=size, leading=min(bare.style.leading, 1.15), align="start")
    ink = bare.style.color
    boxes = []
    for row in rows:
        cells = []
        joined = tuple(number for number, align in enumerate(row.cells) if align == JOINED)
        contents = _cells(row.spans)
        if joined:
            contents += [()] * (len(row.cells) - len(contents))
        for number, spans in enumerate(contents):
            align = row.cells[min(number, len(row.cells) - 1)].replace(JOINED, "start")
            own = style._replace(bold=style.bold or row.is_header, align=align)  # type: ignore[arg-type]
            if spans:
                cells.append(bare._replace(kind="text", style=own, content=make((Paragraph(spans),))))
            else:
                cells.append(bare._replace(kind="nothing", style=own, content=EmptyBox()))
        boxes.append(bare._replace(kind="cells", content=CellsBox(row.is_header, joined), children=tuple(cells)))
    grid = GridBox(row_rules=LineStyle(0.3, ink))
    content = TableBox(grid, Edges(size * 0.18, size * 0.6, size * 0.18, 0.0))
    # A table that is too wide may shrink by itself, as its columns cannot go on to another card.
    return bare._replace(
        kind="table", look=Look(shrink_to=SMALLEST_TYPE), style=style, content=content, children=tuple(boxes)
    )


def _cells(spans: Sequence[Span]) -> list[tuple[Span, ...]]:
    cells: list[list[Span]] = [[]]
    for span in spans:
        for index, text in enumerate(span.text.split(CELL)):
            if index:
                cells.append([])
            if text:
                cells[-1].append(span._replace(text=text))
    return list(map(tuple, cells))
