"""Judges a page's edges: its boxes, its bleed, and text near the cut."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from PIL import ImageChops

from printkit.base.units import in_mm
from printkit.preflight.demands import Demands
from printkit.preflight.report import Finding, error, note, quoted, warning

PageBox = tuple[float, float, float, float]  # left, bottom, right, top

_SLACK = 0.05  # points
_OVERHANG = 1.0  # points: the ink of an italic or a J may reach past the box that it is set in
_CLEAR_OF_CUT = 6.0
_MOST_PIXELS_ACROSS = 3000
_INKED, _BARE = 230, 253  # grey levels


def page_box(page: Any, name: str) -> PageBox | None:
    """MediaBox may be given higher up the page tree; pikepdf has brought it down."""
    if name not in page:
        return None
    x1, y1, x2, y2 = map(float, page[name])
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)


def _margin(outer: PageBox, inner: PageBox) -> float:
    return min(inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3])


def _grown(box: PageBox, by: float) -> PageBox:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def box_findings(page: Any, standard: str | None, demands: Demands) -> Iterator[Finding]:
    media, bleed, trim, art = (page_box(page, f"/{name}Box") for name in ("Media", "Bleed", "Trim", "Art"))
    hint = "export the file again with its trim size and bleed set"
    if media is None:
        yield error("boxes", "the page has no size", hint)
        return
    if standard and trim and art:
        yield error("boxes", "the page has both a TrimBox and an ArtBox", hint)
    trim = trim or art
    if trim is None:
        if standard or demands.bleed:
            yield error("boxes", "the page has no TrimBox to say where it is cut", hint)
    elif _margin(media, bleed or media) < -_SLACK or _margin(bleed or media, trim) < -_SLACK:
        yield error("boxes", "the TrimBox, BleedBox and MediaBox do not each lie inside the next", hint)
    elif (margin := max(_margin(bleed or media, trim), 0.0)) < demands.bleed - _SLACK:
        yield error("bleed", f"the bleed is {in_mm(margin)}, and {in_mm(demands.bleed)} is needed", hint)
    if trim and (crop := page_box(page, "/CropBox")) and _margin(crop, trim) < -_SLACK:
        yield (error if standard else note)("boxes", "the CropBox hides part of the piece", "remove the CropBox")


def is_on_piece(page: Any, annotation: Any) -> bool:
    """Whether an annotation reaches into the bleed or, on a page that has none, the trim."""
    boxes = (page_box(page, f"/{name}Box") for name in ("Bleed", "Trim", "Art", "Media"))
    piece = next(filter(None, boxes), None)
    box = page_box(annotation, "/Rect")
    return not (piece and box) or _overlap(piece, box)


def _overlap(one: PageBox, other: PageBox) -> bool:
    return one[0] < other[2] and one[2] > other[0] and one[1] < other[3] and one[3] > other[1]


def text_boxes(text: Any) -> list[PageBox]:
    return [text.get_rect(index) for index in range(text.count_rects())]


def text_findings(text: Any, boxes: Sequence[PageBox], trim: PageBox, safe_zone: float) -> Iterator[Finding]:
    """Text wholly beyond the cut, such as a sheet's label, is no part of the piece."""
    on_piece = [box for box in boxes if _overlap(box, trim)]
    for box in sorted(on_piece, key=lambda box: _margin(trim, box)):
        margin = _margin(trim, box)
        if margin >= max(safe_zone - _OVERHANG, 0.0):
            return
        if words := text.get_text_bounded(*box).strip():
            where = "crosses the cut" if margin < 0 else f"is {in_mm(margin)} from the cut"
            hint = f"keep text {in_mm(safe_zone)} inside the trim"
            yield warning("safe-zone", f"the text {quoted(words)} {where}", hint)
            return


def text_nears_cut(boxes: Sequence[PageBox], trim: PageBox, bleed: float) -> bool:
    return any(_overlap(box, _grown(trim, bleed)) and _margin(trim, box) < _CLEAR_OF_CUT for box in boxes)


def bleed_findings(short: Sequence[str], bleed: float) -> Iterator[Finding]:
    if short:
        message = f"colour stops at the cut ({', '.join(short)}), so a white edge may show"
        yield warning("bleed", message, f"run grounds and pictures {in_mm(bleed)} past the trim")


def edges_without_bleed(drawn: Any, media: PageBox, trim: PageBox, bleed: float) -> list[str]:
    """Compares a line just inside each cut with one most of the way across the bleed."""
    if _margin(media, trim) < bleed - _SLACK or bleed < 3 or min(trim[2] - trim[0], trim[3] - trim[1]) < 8:
        return []
    drawn.set_rotation(0)
    drawn.set_cropbox(*media)
    scale = min(1.0, _MOST_PIXELS_ACROSS / max(drawn.get_size()))
    with closing(drawn.render(scale=scale, grayscale=True, may_draw_forms=False, draw_annots=False)) as bitmap:
        image = bitmap.to_pil().copy()

    def pixels(box: PageBox) -> list[int]:
        edges = (box[0] - media[0], media[3] - box[3], box[2] - media[0], media[3] - box[1])
        return [int(edge * scale) for edge in edges]

    inner = pixels(_grown(trim, -1.2))
    outer = pixels(_grown(trim, bleed * 0.7))
    short = []
    for side, name in enumerate(("left", "top", "right", "bottom")):
        inside, outside = (
            image.crop((at, inner[1], at + 1, inner[3]) if side % 2 == 0 else (inner[0], at, inner[2], at + 1))
            for at in (inner[side], outer[side])
        )
        inked = inside.point(lambda level: 255 if level < _INKED else 0)
        bare = outside.point(lambda level: 255 if level >= _BARE else 0)
        if ImageChops.darker(inked, bare).histogram()[255] > max(inside.size) / 2:
            short.append(name)
    return short
