"""Fixture fonts, drawn here so that no test depends on the computer's own. Every letter is a bar."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation


def make_font(path, letters="abH-", *, family="Bars", bar=400, weight=400, cff=False, variable=False, empty=""):
    """Letters are 600 units wide and 700 tall, with `bar` units of ink. A variable font's bold has 100 more."""
    names = {ord(letter): f"u{ord(letter):04X}" for letter in f" {letters}{empty}"}
    order = [".notdef", *names.values()]
    inked = [names[ord(letter)] for letter in letters]
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    glyphs = {}
    for name in order:
        pen = T2CharStringPen(600, None) if cff else TTGlyphPen(None)
        if name in inked:
            pen.moveTo((0, 0))
            for point in ((0, 700), (bar, 700), (bar, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    if cff:
        builder.setupCFF("Bars", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        deltas = [(0, 0), (0, 0), (100, 0), (100, 0), *[(0, 0)] * 4]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, deltas)] for name in inked})
    builder.font.flavor = {".woff": "woff", ".woff2": "woff2"}.get(path.suffix)
    builder.save(path)
    return path


def isolate_fonts(monkeypatch, folder: Path) -> Path:
    """Hide the computer's fonts and the cache. Fonts put in the returned folder count as installed."""
    installed = folder / "installed"
    installed.mkdir()
    monkeypatch.setattr("printkit.fonts.installed.font_folders", lambda: [installed])
    monkeypatch.setattr("printkit.fonts.cache.cache_folder", lambda: folder / "cache")
    return installed
