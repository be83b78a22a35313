"""Any face as a static font of its own, and any subset with TrueType outlines, the one form that PDFs get."""

from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printkit.fonts.files import converted, opened, saved, unpacked, unreadable
from printkit.fonts.sources import FontSource

_TRIAL_GLYPHS = 8
_CURVE_ERROR = 0.001  # in ems
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}


def static_font(source: FontSource) -> bytes:
    """Return the face as a font file of its own, with no axes to vary."""
    path = Path(source.path)
    data = unpacked(path)
    face = hb.Face(data, source.number)
    if data[:4] == b"ttcf" or face.has_var_data:
        data = converted(data, repr((source.number, source.axes)), path, lambda: _extracted(data, face, source))
        face = hb.Face(data)
    # HarfBuzz passes over a table that is cut short, which would print as blanks.
    tables = set(face.table_tags)
    if not tables >= _NEEDED_TABLES or not tables & {"loca", "CFF ", "CFF2"} or _is_cut_short(data):
        raise unreadable(path)
    return data


def check_embeddable(data: bytes, path: Path) -> None:
    """Cut the font down as a PDF will. Some damage shows only then, which is too late to say where it was named."""
    request = hb.SubsetInput()
    request.glyph_set.update(range(_TRIAL_GLYPHS))
    request.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
    request.drop_table_tag_set.update(map(int.from_bytes, (b"GSUB", b"GPOS", b"GDEF")))
    try:
        with_truetype_outlines(hb.subset(hb.Face(data), request).blob.data)
    except Exception as error:  # HarfBuzz and fontTools raise whatever a damaged table happens to cause
        raise unreadable(path) from error


def with_truetype_outlines(data: bytes) -> bytes:
    """Give a subset TrueType outlines. Redrawing all 65,000 glyphs of a Chinese font would take most of a minute."""
    face = hb.Face(data)
    if "glyf" in face.table_tags:
        return data
    font = opened(data)
    _replace_outlines(font, hb.Font(face))
    return saved(font)


def _is_cut_short(data: bytes) -> bool:
    """Say whether a table that the font lists would end beyond its last byte."""
    tables = int.from_bytes(data[4:6])
    for record in range(12, 12 + 16 * tables, 16):
        start = int.from_bytes(data[record + 8 : record + 12])
        length = int.from_bytes(data[record + 12 : record + 16])
        if start + length > len(data) + 3:  # some tools count the last table's padding
            return True
    return False


def _extracted(data: bytes, face: Any, source: FontSource) -> bytes:
    if not face.has_var_data:
        return saved(opened(data, source.number))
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
    font["loca"] = newTable("loca")
    font["glyf"] = newTable("glyf")
    font["glyf"].glyphs = glyphs
    font["glyf"].glyphOrder = names
    builder.setupHorizontalMetrics(metrics)
    builder.setupMaxp()
    builder.setupPost(keepGlyphNames=False)
    font["maxp"].maxPoints = most_points
    font["maxp"].maxContours = most_contours
