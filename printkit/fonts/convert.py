"""Any face as a static font of its own, and any subset with TrueType outlines, the one form that PDFs get."""

import hashlib
import logging
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printkit.base.files import shown
from printkit.base.limits import MOST_FONT_BYTES
from printkit.base.problems import Fault
from printkit.fonts.cache import cached
from printkit.fonts.sources import FontSource, unpacked, unreadable

_TRIAL_GLYPHS = 8
_CURVE_ERROR = 0.001  # in ems
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}


def unwrapped(data: bytes, path: Path) -> bytes:
    """The font inside a WOFF or WOFF2 file."""

    if int.from_bytes(data[16:20]) > MOST_FONT_BYTES:
        raise Fault(f'"{shown(path)}" unpacks to more than the limit of {MOST_FONT_BYTES // 2**20} MB')

    def unwrap() -> bytes:
        font = _opened(data)
        font.flavor = None
        return _saved(font)

    return _converted(data, "", path, unwrap)


def static_font(source: FontSource) -> bytes:
    path = Path(source.path)
    data = unpacked(path)
    face = hb.Face(data, source.number)
    if data[:4] == b"ttcf" or face.has_var_data:
        data = _converted(data, repr((source.number, source.axes)), path, lambda: _extracted(data, face, source))
        face = hb.Face(data)
    # HarfBuzz passes over a table that is cut short, which would print as blanks.
    tables = set(face.table_tags)
    if not tables >= _NEEDED_TABLES or not tables & {"loca", "CFF ", "CFF2"} or _is_cut_short(data):
        raise unreadable(path)
    return data


def check_embeddable(data: bytes, path: Path) -> None:
    """Some damage shows only when a font is cut down for a PDF, which is too late to say where it was named."""
    request = hb.SubsetInput()
    request.glyph_set.update(range(_TRIAL_GLYPHS))
    request.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
    request.drop_table_tag_set.update(map(int.from_bytes, (b"GSUB", b"GPOS", b"GDEF")))
    try:
        with_truetype_outlines(hb.subset(hb.Face(data), request).blob.data)
    except Exception as error:  # as in _converted
        raise unreadable(path) from error


def with_truetype_outlines(data: bytes) -> bytes:
    """For a subset: redrawing all 65,000 glyphs of a Chinese font would take most of a minute."""
    face = hb.Face(data)
    if "glyf" in face.table_tags:
        return data
    font = _opened(data)
    _replace_outlines(font, hb.Font(face))
    return _saved(font)


def _is_cut_short(data: bytes) -> bool:
    records = range(12, 12 + 16 * int.from_bytes(data[4:6]), 16)
    ends = (int.from_bytes(data[at + 8 : at + 12]) + int.from_bytes(data[at + 12 : at + 16]) for at in records)
    return max(ends, default=0) > len(data) + 3  # some tools count the last table's padding


def _converted(data: bytes, variant: str, path: Path, convert: Callable[[], bytes]) -> bytes:
    name = hashlib.sha256(data + variant.encode()).hexdigest()
    try:
        return cached(name, b"", convert)
    except Exception as error:  # fontTools raises whatever a damaged table happens to cause
        raise unreadable(path) from error


def _extracted(data: bytes, face: Any, source: FontSource) -> bytes:
    if not face.has_var_data:
        return _saved(_opened(data, source.number))
    request = hb.SubsetInput()
    request.keep_everything()
    request.pin_all_axes_to_default(face)
    for tag, value in source.axes:
        request.pin_axis_location(face, tag, value)
    return bytes(hb.subset(face, request).blob.data)


def _replace_outlines(font: Any, drawer: Any) -> None:
    """Redraw PostScript outlines as TrueType ones. Glyphs keep their numbers, so the layout tables still hold."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import newTable
    from fontTools.ttLib.tables._g_l_y_f import Glyph

    names = [".notdef", *(f"g{number}" for number in range(1, drawer.face.glyph_count))]
    font.setGlyphOrder(names)
    glyphs = {}
    metrics = {}
    most_points = 0
    most_contours = 0
    for number, name in enumerate(names):
        pen = TTGlyphPen(None)
        drawer.draw_glyph_with_pen(number, Cu2QuPen(pen, _CURVE_ERROR * drawer.face.upem, reverse_direction=True))
        glyph = pen.glyph()
        glyphs[name] = Glyph(glyph.compile(None))
        metrics[name] = (drawer.get_glyph_h_advance(number), getattr(glyph, "xMin", 0))
        most_points = max(most_points, len(glyph.coordinates))
        most_contours = max(most_contours, glyph.numberOfContours)
    for tag in ("CFF ", "CFF2", "VORG", "DSIG"):
        if tag in font:
            del font[tag]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    # FontBuilder.setupGlyf would unpack every glyph again.
    font["loca"], font["glyf"] = newTable("loca"), newTable("glyf")
    font["glyf"].glyphs = glyphs
    font["glyf"].glyphOrder = names
    builder.setupHorizontalMetrics(metrics)
    builder.setupMaxp()
    builder.setupPost(keepGlyphNames=False)
    font["maxp"].maxPoints = most_points
    font["maxp"].maxContours = most_contours


def _opened(data: bytes, number: int = 0) -> Any:
    from fontTools.ttLib import TTFont

    # fontTools logs every harmless quirk of a font to stderr.
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    return TTFont(BytesIO(data), fontNumber=number, recalcBBoxes=False, recalcTimestamp=False)


def _saved(font: Any) -> bytes:
    stream = BytesIO()
    font.save(stream)
    return stream.getvalue()
