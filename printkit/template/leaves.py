"""The boxes that hold no others: from a key's value to the Box that shows it."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from printkit.art.paths import bounds, parse_path
from printkit.base.color import WHITE, contrast
from printkit.base.problems import Fault, Place, SourceFile
from printkit.base.units import MM
from printkit.content.paragraphs import Paragraph
from printkit.content.values import place_of
from printkit.content.wording import as_paragraphs, as_words
from printkit.template import parsers
from printkit.template.boxes import FILL, PLAIN, Box, Drawn, Edges, Extent, Line, Look, Route, Ruling
from printkit.template.parsers import Context
from printkit.template.settings import Settled
from printkit.template.text_style import SMALLEST_TYPE
from printkit.template.theme import Theme

WRITING_ROOM = 7.5 * MM
_HAIRLINE = 0.5


class Tools(NamedTuple):
    theme: Theme
    context: Context
    template_files: Collection[SourceFile]


def nothing(settled: Settled, place: Place) -> Box:
    """It takes no room, except as a cell, where it keeps its column."""
    return Box("nothing", settled.look, settled.style, place)


def _from_content(place: Place | None, tools: Tools) -> Place | None:
    return None if place is None or place.file in tools.template_files else place


def _source(paragraphs: tuple[Paragraph, ...], tools: Tools) -> Place | None:
    """Where the longest stretch of the words was typed, if that was in the content."""
    longest, source = -1, None
    for paragraph in paragraphs:
        for span in paragraph.spans:
            if len(span.text) > longest and _from_content(span.place, tools):
                longest, source = len(span.text), span.place
    return source


def _text(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look = settled.look
    paragraphs = as_paragraphs(value)
    if not paragraphs:
        return Box("shape", look, settled.style, place) if look.width and look.width.fill else nothing(settled, place)
    return Box("text", look, settled.style, place, (), paragraphs, _source(paragraphs, tools))


def _squared(look: Look) -> Look:
    one = look.width or look.height
    return look._replace(width=look.width or one, height=look.height or one) if one and one.points else look


def _icon(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    if not as_words(value):
        return nothing(settled, place)
    frame = tools.theme.icon(str(as_words(value)), style.color, place_of(value) or place, insist="color" in given)
    return Box("icon", _squared(look), style, place, (), frame, _from_content(place_of(value), tools))


def _image(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    if not as_words(value):
        return nothing(settled, place)
    picture = tools.theme.art.picture(str(as_words(value)), place_of(value) or place)
    return Box("image", settled.look, settled.style, place, (), picture, _from_content(place_of(value), tools))


def _inked(look: Look) -> Look:
    return look if look.background or look.border else look._replace(background="current")


def _shape(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look = settled.look
    return Box("shape", _inked(look if look.shape == "rectangle" else _squared(look)), settled.style, place)


def _path(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    outline = parse_path(str(as_words(value)))
    view = settled.given.get("view") or (bounds(outline).right, bounds(outline).bottom)
    if min(view) <= 0:
        raise Fault("this path has no size", "give its grid, as in view: [100, 100]")
    return Box("path", _inked(settled.look), settled.style, place, (), Drawn(outline, view))


def _line(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    if not isinstance(value, list | tuple) or len(value) < 2:
        raise Fault("a line needs two positions or more", "write line: [10% 20%, 90% 20%]")
    look = settled.look
    look = look if look.background or look.border else look._replace(border=Line(_HAIRLINE))
    return Box("line", look, settled.style, place, (), Route(tuple(parsers.spot(at, tools.context) for at in value)))


def _rule(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    line = parsers.line(value, tools.context) if isinstance(value, str) else Line(_HAIRLINE)
    if line is None:
        return nothing(settled, place)
    return Box("rule", settled.look._replace(border=line), settled.style, place)


def _space(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    room = parsers.extent(value, tools.context) if value is not None else FILL
    return Box("space", settled.look._replace(width=room, height=room), settled.style, place)


def _page_break(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    is_on = value is None or parsers.flag(value, tools.context)
    return Box("page_break", PLAIN, settled.style, place) if is_on else nothing(settled, place)


def _write(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    label_style = style._replace(**tools.theme.style("label", tools.context))
    label = _text(value, Settled(PLAIN, label_style, {}), place, tools)
    ruling = Ruling(given.get("lines", 1), max(given.get("spacing", WRITING_ROOM), 2 * MM), str(as_words(value)))
    line = look.border or Line(_HAIRLINE, tools.theme.palette["rule"])
    blank = Box("ruling", Look(height=FILL if look.height else None, border=line), style, place, (), ruling)
    if given.get("value") is not None:
        room = Look(height=blank.look.height, min_height=ruling.lines * ruling.spacing, padding=Edges(top=1.5))
        room = room._replace(valign="middle" if ruling.lines == 1 else "top")
        blank = _text(given["value"], Settled(room, style, {}), place, tools)
    shown = tuple(box for box in (label, blank) if box.kind != "nothing")
    return Box("column", look._replace(width=look.width or FILL, border=None, keep_together=True), style, place, shown)


def _slot(settled: Settled, side: float, shape: str, is_filled: bool, tools: Tools) -> Look:
    look = settled.look
    return Look(
        width=Extent(side),
        height=Extent(side),
        shape=settled.given.get("shape", shape),
        radius=look.radius,
        border=look.border or Line(0.7 * tools.context.scale),
        background=settled.given.get("fill_color", "current") if is_filled else look.background,
        valign="middle",
    )


def _side(settled: Settled, tools: Tools) -> float:
    size: Extent | None = settled.given.get("size")
    if size and not size.points:
        raise Fault("the size here should be a length, such as 4mm")
    return size.points if size else 3.6 * MM * tools.context.scale


def _undecorated(look: Look, gap: float) -> Look:
    return look._replace(border=None, background=None, shape="rectangle", radius=0.0, gap=(gap, gap), valign="middle")


def _tick(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    is_ticked, side = bool(given.get("ticked")), _side(settled, tools)
    slot = _slot(settled, side, "rectangle", is_ticked, tools)
    words = value if isinstance(value, str) else None
    mark = Box("shape" if is_ticked else "tick", slot, style, place, (), str(words or ""))
    label = _text(words, Settled(PLAIN, style, {}), place, tools)
    shown = (mark, label) if words else (mark,)
    return Box("row", _undecorated(look, look.gap[1] if "gap" in given else side / 2), style, place, shown)


def _track(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    count, side = int(parsers.between(0, 500, whole=True)(value or 0, tools.context)), _side(settled, tools)
    start, filled, group = given.get("start", 1), given.get("filled", 0), given.get("group") or count or 1
    if filled > count or not start - 1 <= given.get("marked", start) <= start + max(count, 1) - 1:
        raise Fault(f"a track of {count} slots cannot show {max(filled, given.get('marked', 0))}")
    gap = look.gap[1] if "gap" in given else side / 4
    slots = []
    for index in range(count):
        slot = _slot(settled, side, "circle", index < filled, tools)
        if slot.border and given.get("marked") == start + index:
            slot = slot._replace(border=Line(slot.border.width * 3))
        if given.get("numbered"):
            ground = given.get("fill_color", style.color) if index < filled else WHITE
            ink = style.color if index >= filled or contrast(ground, style.color) > 3 else WHITE
            figures = style._replace(align="center", wrap=False, leading=1.0, color=ink)
            figures = figures._replace(size=max(SMALLEST_TYPE, min(style.size, side * 0.6)))
            slot = slot._replace(border=slot.border and slot.border._replace(color=slot.border.color or style.color))
            slot = slot._replace(background=style.color if slot.background == "current" else slot.background)
            slots.append(Box("text", slot, figures, place, (), as_paragraphs(start + index)))
        else:
            slots.append(Box("shape" if index < filled else "tick", slot, style, place, (), ""))
    if group < count:
        cluster = Look(gap=(gap, gap))
        slots = [Box("row", cluster, style, place, tuple(slots[at : at + group])) for at in range(0, count, group)]
        gap += side / 2
    return Box("row", _undecorated(look, gap)._replace(wrap=not look.spread), style, place, tuple(slots))


LEAVES: dict[str, Callable[[object, Settled, Place, Tools], Box]] = {
    "text": _text,
    "icon": _icon,
    "image": _image,
    "shape": _shape,
    "path": _path,
    "line": _line,
    "rule": _rule,
    "space": _space,
    "page_break": _page_break,
    "write": _write,
    "tick": _tick,
    "track": _track,
}
