"""Any face as a static TrueType font of its own, the one form that later stages know."""

import hashlib
import logging
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printkit.fonts.cache import cached
from printkit.fonts.sources import Source, unpacked, unreadable

_CURVE_ERROR = 0.001  # in ems
_NEEDED_TABLES = {"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp"}


def unwrapped(data: bytes, path: Path) -> bytes:
    """The font inside a WOFF or WOFF2 file."""

    def unwrap() -> bytes:
        font = _opened(data)
        font.flavor = None
        return _saved(font)

    return _converted(data, "", path, unwrap)


def static_truetype(source: Source) -> bytes:
    path = Path(source.path)
    data = unpacked(path)
    face = hb.Face(data, source.number)
    if data[:4] == b"ttcf" or face.has_var_data or "glyf" not in face.table_tags:
        data = _converted(data, repr((source.number, source.axes)), path, lambda: _extracted(data, face, source))
        face = hb.Face(data)
    # HarfBuzz passes over a table that is cut short, which would print as blanks.
    if not set(face.table_tags) >= _NEEDED_TABLES or _is_cut_short(data):
        raise unreadable(path)
    return data


def _is_cut_short(data: bytes) -> bool:
    records = range(12, 12 + 16 * int.from_bytes(data[4:6]), 16)
    ends = (int.from_bytes(data[at + 8 : at + 12]) + int.from_bytes(data[at + 12 : at + 16]) for at in records)
    return max(ends, default=0) > len(data) + 3  # some tools count the last table's padding


def _converted(data: bytes, variant: str, path: Path, convert: Callable[[], bytes]) -> bytes:
    # fontTools logs every harmless quirk of a font to stderr.
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    name = hashlib.sha256(data + variant.encode()).hexdigest()
    try:
        return cached(name, b"", convert)
    except Exception as error:  # fontTools raises whatever a damaged table happens to cause
        raise unreadable(path) from error


def _extracted(data: bytes, face: Any, source: Source) -> bytes:
    if face.has_var_data:
        request = hb.SubsetInput()
        request.keep_everything()
        request.pin_all_axes_to_default(face)
        for tag, value in source.axes:
            request.pin_axis_location(face, tag, value)
        face = hb.subset(face, request)
        font = _opened(face.blob.data)
    else:
        font = _opened(data, source.number)
    if "glyf" not in font:
        _replace_outlines(font, hb.Font(face))
    return _saved(font)


def _replace_outlines(font: Any, drawer: Any) -> None:
    """Redraw PostScript outlines as TrueType ones. Glyphs keep their numbers, so the layout tables still hold."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import newTable
    from fontTools.ttLib.tables._g_l_y_f import Glyph

    names = [".notdef", *(f"g{number}" for number in range(1, drawer.face.glyph_count))]
    font.setGlyphOrder(names)
    glyphs, metrics, most_points, most_contours = {}, {}, 0, 0
    for number, name in enumerate(names):
        pen = TTGlyphPen(None)
        drawer.draw_glyph_with_pen(number, Cu2QuPen(pen, _CURVE_ERROR * drawer.face.upem, reverse_direction=True))
        glyph = pen.glyph()
        glyphs[name] = Glyph(glyph.compile(None))  # packed at once: a Chinese font has 65,000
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
    font["glyf"].glyphs, font["glyf"].glyphOrder = glyphs, names
    builder.setupHorizontalMetrics(metrics)
    builder.setupMaxp()
    builder.setupPost(keepGlyphNames=False)
    font["maxp"].maxPoints, font["maxp"].maxContours = most_points, most_contours


def _opened(data: bytes, number: int = 0) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(data), fontNumber=number, recalcBBoxes=False, recalcTimestamp=False)


def _saved(font: Any) -> bytes:
    stream = BytesIO()
    font.save(stream)
    return stream.getvalue()
