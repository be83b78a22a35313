"""Judges a page's edges: its boxes, its bleed, and text near the cut."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any, NamedTuple

from PIL import ImageChops

from printkit.base.units import in_mm
from printkit.preflight.demands import Demands
from printkit.preflight.report import Finding, error, note, quoted, warning

_SLACK = 0.05  # points
_OVERHANG = 1.0  # points: the ink of an italic or a J may reach past the box that it is set in
_CLEAR_OF_CUT = 6.0
_MOST_PIXELS_ACROSS = 3000
_INKED = 230  # grey levels
_BARE = 253


class PageBox(NamedTuple):
    """In PDF's coordinates, where y grows upwards."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def grown(self, by: float) -> "PageBox":
        return PageBox(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def overlaps(self, other: "PageBox") -> bool:
        is_level = self.bottom < other.top and self.top > other.bottom
        return is_level and self.left < other.right and self.right > other.left


def page_box(page: Any, name: str) -> PageBox | None:
    """Read one of a page's boxes. MediaBox may be given higher up the page tree, but pikepdf has brought it down."""
    if name not in page:
        return None
    x1, y1, x2, y2 = map(float, page[name])
    return PageBox(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def _margin(outer: PageBox, inner: PageBox) -> float:
    """Return the narrowest gap between the two, which is negative where the inner box sticks out."""
    return min(inner.left - outer.left, inner.bottom - outer.bottom, outer.right - inner.right, outer.top - inner.top)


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
        return
    bleed = bleed or media
    margin = max(_margin(bleed, trim), 0.0)
    if _margin(media, bleed) < -_SLACK or _margin(bleed, trim) < -_SLACK:
        yield error("boxes", "the TrimBox, BleedBox and MediaBox do not each lie inside the next", hint)
    elif margin < demands.bleed - _SLACK:
        yield error("bleed", f"the bleed is {in_mm(margin)}, and {in_mm(demands.bleed)} is needed", hint)
    crop = page_box(page, "/CropBox")
    if crop and _margin(crop, trim) < -_SLACK:
        finding = error if standard else note
        yield finding("boxes", "the CropBox hides part of the piece", "remove the CropBox")


def is_on_piece(page: Any, annotation: Any) -> bool:
    """Say whether an annotation reaches into the bleed or, on a page that has none, the trim."""
    boxes = (page_box(page, f"/{name}Box") for name in ("Bleed", "Trim", "Art", "Media"))
    piece = next(filter(None, boxes), None)
    box = page_box(annotation, "/Rect")
    return not (piece and box) or piece.overlaps(box)


def text_boxes(text: Any) -> list[PageBox]:
    return [PageBox(*text.get_rect(index)) for index in range(text.count_rects())]


def text_findings(text: Any, boxes: Sequence[PageBox], trim: PageBox, safe_zone: float) -> Iterator[Finding]:
    """Warn of the text nearest the cut. Text wholly beyond it, such as a sheet's label, is no part of the piece."""
    on_piece = [box for box in boxes if box.overlaps(trim)]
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
    return any(box.overlaps(trim.grown(bleed)) and _margin(trim, box) < _CLEAR_OF_CUT for box in boxes)


def bleed_findings(short: Sequence[str], bleed: float) -> Iterator[Finding]:
    if short:
        message = f"colour stops at the cut ({', '.join(short)}), so a white edge may show"
        yield warning("bleed", message, f"run grounds and pictures {in_mm(bleed)} past the trim")


def edges_without_bleed(drawn: Any, media: PageBox, trim: PageBox, bleed: float) -> list[str]:
    """Name the edges at which a line just inside the cut has colour, and one well across the bleed has none."""
    if _margin(media, trim) < bleed - _SLACK or bleed < 3 or min(trim.width, trim.height) < 8:
        return []
    drawn.set_rotation(0)
    drawn.set_cropbox(*media)
    scale = min(1.0, _MOST_PIXELS_ACROSS / max(drawn.get_size()))
    with closing(drawn.render(scale=scale, grayscale=True, may_draw_forms=False, draw_annots=False)) as bitmap:
        image = bitmap.to_pil().copy()

    def pixels(box: PageBox) -> dict[str, int]:
        return {
            "left": int((box.left - media.left) * scale),
            "top": int((media.top - box.top) * scale),
            "right": int((box.right - media.left) * scale),
            "bottom": int((media.top - box.bottom) * scale),
        }

    inner = pixels(trim.grown(-1.2))
    outer = pixels(trim.grown(bleed * 0.7))

    def line(edge: str, at: int) -> Any:
        if edge in ("left", "right"):
            return image.crop((at, inner["top"], at + 1, inner["bottom"]))
        return image.crop((inner["left"], at, inner["right"], at + 1))

    short = []
    for edge in inner:
        inked = line(edge, inner[edge]).point(lambda level: 255 if level < _INKED else 0)
        bare = line(edge, outer[edge]).point(lambda level: 255 if level >= _BARE else 0)
        if ImageChops.darker(inked, bare).histogram()[255] > max(inked.size) / 2:
            short.append(edge)
    return short
