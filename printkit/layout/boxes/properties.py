"""The keys that every box has, and those that several kinds share."""

from printkit.layout.boxes.form_field import form_field
from printkit.template import effects, parsers
from printkit.template.styles import STYLE_PROPERTIES, Property

CONTROL_KEYS = {
    "if": "An expression; the box is drawn only when it is true.",
    "else": "The box to draw when if is false.",
    "for": "Repeats the box: ally in card.allies.",
    "let": "Names for values, for this box and those inside it.",
}
BOX_PROPERTIES = {
    "style": Property(parsers.as_given, "The name of a theme style, or style keys."),
    "width": Property(parsers.extent, "A length, a share such as 50%, fill or auto."),
    "height": Property(parsers.extent, "A length, a share such as 50%, fill or auto."),
    "size": Property(parsers.extent, "The width and the height at once."),
    "min_width": Property(parsers.length, "The least width."),
    "max_width": Property(parsers.extent, "In a column, the greatest width."),
    "min_height": Property(parsers.length, "The least height."),
    "padding": Property(parsers.edges, "Space inside the box: one to four lengths."),
    "margin": Property(parsers.margin, "Space outside the box: one to four lengths. Below 0, it overlaps."),
    "background": Property(parsers.paint, "A colour, current, or a fade."),
    "border": Property(parsers.line, "A thickness, then a colour, then dashed or dotted."),
    "radius": Property(parsers.length, "How round the corners are."),
    "shape": Property(effects.shape, "Its outline: a shape's name, an icon's name, or SVG path data."),
    "clip": Property(parsers.flag, "Whether art inside is cut off at the box's outline."),
    "opacity": Property(parsers.between(0, 1), "From 0% to 100%."),
    "shadow": Property(effects.shadow, "A blur, or across, down and blur; then a colour."),
    "glow": Property(effects.glow, "How far it reaches, then a colour."),
    "fade_out": Property(effects.fade_out, "A side, or edges; then how much of the box fades, such as 40%."),
    "rotate": Property(parsers.between(-3600, 3600), "Degrees, clockwise."),
    "valign": Property(parsers.choice(("top", "middle", "bottom", "baseline"), "valign"), "Where contents sit."),
    "anchor": Property(parsers.anchor, "In a stack, the corner or side that the box keeps to."),
    "offset": Property(parsers.position, "In a stack, how far the box is in from its anchor, across and down."),
    "at": Property(parsers.position, "In a stack, where the box's centre is, across and down."),
    "shrink_to": Property(parsers.type_size, "The smallest that text in the box may shrink to."),
    "shrink_together": Property(parsers.flag, "Whether every card shrinks as much as the fullest."),
    "keep_together": Property(parsers.flag, "Whether the box must not be split over pages."),
    "keep_with_next": Property(parsers.flag, "Whether the box must share a page with the next."),
    "continues": Property(parsers.flag, "Whether this is the box that goes on to further cards."),
    "wide": Property(parsers.flag, "In a flow, whether the box spans every column."),
    "field": Property(form_field, "Its label in a fillable PDF. {tick: LABEL} or {ring: LABEL} is to click on."),
    "waive": Property(parsers.waiver, "Checks that it may fail, each with the reason: covered, faint, unsafe, small."),
    **{key: value for key, value in STYLE_PROPERTIES.items() if key not in ("size", "wrap")},
}
TYPE = {key: STYLE_PROPERTIES[key] for key in ("size", "wrap")}
GAP = {"gap": Property(parsers.gap, "Space between the boxes.")}
LINE_UP = GAP | {"spread": Property(parsers.flag, "Whether spare room goes between the boxes.")}
COLUMNS = {"columns": Property(parsers.columns, "How many columns, or a list of their widths.")}
NO_GAP = (0.0, 0.0)  # between rows, and between columns
