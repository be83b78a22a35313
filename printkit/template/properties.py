"""Every kind of box, and every key that a box may have."""

from typing import NamedTuple

from printkit.template import parsers
from printkit.template.parsers import Context
from printkit.template.styles import STYLE_PROPERTIES, Property

SHAPES = ("rectangle", "circle", "hexagon", "diamond", "triangle", "star", "arch")


def _as_given(value: object, context: Context) -> object:
    return value


def _tile_size(value: object, context: Context) -> float:
    return 0.0 if value == "fit" else max(1.0, parsers.length(value, context))


CONTROL_KEYS = {
    "if": "An expression; the box is drawn only when it is true.",
    "else": "The box to draw when if is false.",
    "for": "Repeats the box: ally in card.allies.",
    "let": "Names for values, for this box and those inside it.",
}
BOX_PROPERTIES = {
    "style": Property(_as_given, "The name of a theme style, or style keys."),
    "width": Property(parsers.extent, "A length, a share such as 50%, fill or auto."),
    "height": Property(parsers.extent, "A length, a share such as 50%, fill or auto."),
    "size": Property(parsers.extent, "The width and the height at once."),
    "min_width": Property(parsers.length, "The least width."),
    "min_height": Property(parsers.length, "The least height."),
    "padding": Property(parsers.edges, "Space inside the box: one to four lengths."),
    "margin": Property(parsers.edges, "Space outside the box: one to four lengths."),
    "background": Property(parsers.paint, "A colour, current, or a fade."),
    "border": Property(parsers.line, "A thickness, then a colour, then dashed or dotted."),
    "radius": Property(parsers.length, "How round the corners are."),
    "shape": Property(parsers.choice(SHAPES, "a shape"), "The outline of the background and border."),
    "clip": Property(parsers.flag, "Whether art inside is cut off at the box's outline."),
    "opacity": Property(parsers.between(0, 1), "From 0% to 100%."),
    "rotate": Property(parsers.between(-3600, 3600), "Degrees, clockwise."),
    "valign": Property(parsers.choice(("top", "middle", "bottom", "baseline"), "valign"), "Where contents sit."),
    "anchor": Property(parsers.anchor, "In a stack, the corner or side that the box keeps to."),
    "offset": Property(parsers.spot, "In a stack, how far the box is in from its anchor, across and down."),
    "at": Property(parsers.spot, "In a stack, where the box's centre is, across and down."),
    "shrink_to": Property(parsers.type_size, "The smallest that text in the box may shrink to."),
    "shrink_together": Property(parsers.flag, "Whether every card shrinks as much as the fullest."),
    "keep_together": Property(parsers.flag, "Whether the box must not be split over pages."),
    "keep_with_next": Property(parsers.flag, "Whether the box must share a page with the next."),
    "wide": Property(parsers.flag, "In a flow, whether the box spans every column."),
    **{key: value for key, value in STYLE_PROPERTIES.items() if key not in ("size", "wrap")},
}
_TYPE = {key: STYLE_PROPERTIES[key] for key in ("size", "wrap")}
_GAP = {"gap": Property(parsers.gap, "Space between the boxes.")}
_LINE_UP = _GAP | {"spread": Property(parsers.flag, "Whether spare room goes between the boxes.")}
_COLUMNS = {"columns": Property(parsers.columns, "How many columns, or a list of their widths.")}
_SLOTS = parsers.between(0, 500, whole=True)


class Kind(NamedTuple):
    help: str
    properties: dict[str, Property]


KINDS = {
    "column": Kind("Boxes, one under another.", _LINE_UP),
    "row": Kind("Boxes side by side.", _LINE_UP | {"wrap": STYLE_PROPERTIES["wrap"]}),
    "stack": Kind("Boxes in layers, the last on top.", {}),
    "grid": Kind("Boxes in rows and columns.", _GAP | _COLUMNS),
    "flow": Kind(
        "Boxes that run down one column and on into the next.",
        _GAP | _COLUMNS | {"column_width": Property(parsers.length, "As many columns as fit at this width or more.")},
    ),
    "table": Kind(
        "Rows of cells.",
        _COLUMNS
        | {
            "cell_padding": Property(parsers.edges, "Space inside each cell."),
            "row_rules": Property(parsers.line, "The line under each row."),
            "column_rules": Property(parsers.line, "The line between columns."),
            "stripe": Property(parsers.paint, "The background of every other row."),
        },
    ),
    "cells": Kind("One row of a table.", {"header": Property(parsers.flag, "Whether it repeats on each page.")}),
    "text": Kind("Words.", _TYPE),
    "icon": Kind("An icon, by name.", {}),
    "image": Kind(
        "A picture file.",
        {
            "fit": Property(parsers.choice(("cover", "contain"), "fit"), "cover crops; contain shows it all."),
            "focus": Property(parsers.focus, "The point to keep in view, such as 50% 20%."),
        },
    ),
    "pattern": Kind(
        "A pattern's name, or a box to repeat.", {"size": Property(_tile_size, "One tile's width, or fit for a band.")}
    ),
    "path": Kind("SVG path data.", {"view": Property(parsers.pair, "The width and height of the path's own grid.")}),
    "line": Kind("Positions to join with a line.", {}),
    "rule": Kind("A dividing line, such as 0.5pt accent.", {}),
    "space": Kind("Empty room: a length, or fill.", {}),
    "write": Kind(
        "Lines to write on, with this label.",
        _TYPE
        | {
            "lines": Property(parsers.between(1, 200, whole=True), "How many lines."),
            "spacing": Property(parsers.length, "How far apart the lines are."),
            "value": Property(_as_given, "Words that print in place of the blank."),
        },
    ),
    "tick": Kind("A box to tick, with this label.", _GAP | {"ticked": Property(parsers.flag, "Whether it is filled.")}),
    "track": Kind(
        "This many slots or pips in a row.",
        _LINE_UP
        | {
            "filled": Property(_SLOTS, "How many slots are filled."),
            "marked": Property(parsers.between(-500, 500, whole=True), "The number of the slot to ring."),
            "numbered": Property(parsers.flag, "Whether each slot shows its number."),
            "start": Property(parsers.between(-500, 500, whole=True), "The first slot's number."),
            "group": Property(_SLOTS, "Leaves a wider gap after every so many slots."),
            "fill_color": Property(parsers.color, "The colour of the filled slots."),
        },
    ),
    "page_break": Kind("true starts a new page.", {}),
    "use": Kind("Another template, as a part.", {}),
    "slot": Kind("true marks where a part's content goes.", {}),
    "shape": Kind("A shape, drawn by its background and border.", {}),
}
USE_KEYS = {"with": "Values for the part's params.", "content": "Boxes for the part's slot."}
CONTAINERS = ("column", "row", "stack", "grid", "flow", "table", "cells")


def properties_of(kind: str) -> dict[str, Property]:
    return BOX_PROPERTIES | KINDS[kind].properties
