"""A font as a PDF holds it: cut down to the glyphs that have codes, with their widths and their text."""

import hashlib
import re
import struct
from collections.abc import Iterable, Mapping

import uharfbuzz

from printkit.base.frames import FontFile
from printkit.export.document import PdfFile
from printkit.export.glyph_codes import MOST_CODES, CodedGlyph, GlyphCodes
from printkit.export.glyphs import glyph_widths, harfbuzz_font
from printkit.export.operators import number, utf16
from printkit.fonts.convert import with_truetype_outlines

_SHAPING_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"MATH", b"kern", b"COLR", b"CPAL", b"SVG ")
_SYMBOLIC = 4  # the flag of a font whose glyphs are not known by their names
_PRIVATE_USE = range(0xE000, 0xF900)
_CMAP_BLOCK = 100  # the most entries that one block of a CMap may have
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


def write_font(document: PdfFile, codes: GlyphCodes, reference: str) -> None:
    font = codes.font
    meanings = dict(sorted(codes.meanings.items()))
    program, renumbered = _subset(font, [glyph.id for glyph in meanings.values()])
    name = _subset_name(font, program)
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
        "FontDescriptor": _add_descriptor(document, font, name, program),
        "CIDToGIDMap": document.add_stream({}, _glyph_map(meanings, renumbered)),
        "W": _widths(font, meanings),
    }
    entries = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": [document.add(descendant)],
        "ToUnicode": document.add_stream({}, _to_unicode(meanings)),
    }
    document.add(entries, reference)


def write_whole_font(document: PdfFile, font: FontFile) -> str:
    """Embed a font for a viewer to type in, which finds each character's code by reading ToUnicode backwards."""
    harfbuzz = harfbuzz_font(font)
    codes = GlyphCodes(font)
    for point in sorted(harfbuzz.face.unicodes):
        if ord(" ") <= point < MOST_CODES and point not in _PRIVATE_USE:
            codes.code_for(CodedGlyph(harfbuzz.get_nominal_glyph(point) or 0, chr(point)))
    reference = document.reserve()
    write_font(document, codes, reference)
    return reference


def _subset(font: FontFile, glyphs: Iterable[int]) -> tuple[bytes, dict[int, int]]:
    """Return a font of these glyphs alone, and each one's number in it."""
    request = uharfbuzz.SubsetInput()
    request.glyph_set.update(glyphs)
    request.drop_table_tag_set.update(map(int.from_bytes, _SHAPING_TABLES))
    request.flags = uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE | uharfbuzz.SubsetFlags.NOTDEF_OUTLINE
    plan = uharfbuzz.SubsetPlan(harfbuzz_font(font).face, request)
    return with_truetype_outlines(plan.execute().blob.data), dict(plan.old_to_new_glyph_mapping.items())


def _subset_name(font: FontFile, program: bytes) -> str:
    """Name a subset. The six capitals come from the subset itself, which keeps two fonts with one name apart."""
    digest = hashlib.sha256(font.digest.encode() + program).digest()
    tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
    name = re.sub(r"[^A-Za-z0-9_.-]", "", font.name)[:100]
    return f"/{tag}+{name or 'Font'}"


def _glyph_map(meanings: Mapping[int, CodedGlyph], renumbered: Mapping[int, int]) -> bytes:
    """Return two bytes for each code up to the highest, which hold its glyph's number in the subset."""
    glyph_map = bytearray(2 * (max(meanings, default=0) + 1))
    for code, glyph in meanings.items():
        struct.pack_into(">H", glyph_map, 2 * code, renumbered.get(glyph.id, 0))
    return bytes(glyph_map)


def _widths(font: FontFile, meanings: Mapping[int, CodedGlyph]) -> str:
    widths = glyph_widths(font)
    entries = [f"{code}[{number(widths[glyph.id])}]" for code, glyph in meanings.items()]
    return f"[{''.join(entries)}]"


def _to_unicode(meanings: Mapping[int, CodedGlyph]) -> bytes:
    pairs = [f"<{code:04x}> <{utf16(glyph.text)}>\n" for code, glyph in meanings.items() if glyph.text]
    blocks = []
    for start in range(0, len(pairs), _CMAP_BLOCK):
        block = pairs[start : start + _CMAP_BLOCK]
        blocks.append(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n")
    return _CMAP.format("".join(blocks)).encode("ascii")


def _add_descriptor(document: PdfFile, font: FontFile, name: str, program: bytes) -> str:
    face = harfbuzz_font(font).face
    bounds = struct.unpack_from(">4h", face.reference_table("head").data, 36)
    post = face.reference_table("post").data
    entries = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": _SYMBOLIC,
        "FontBBox": [round(edge * 1000 / face.upem) for edge in bounds],
        "ItalicAngle": int.from_bytes(post[4:8], signed=True) / 0x10000,
        "Ascent": round(font.ascent * 1000),
        "Descent": -round(font.descent * 1000),
        "CapHeight": round(font.cap_height * 1000),
        "StemV": 80,  # required, but only read when a font is not embedded
        "FontFile2": document.add_stream({"Length1": len(program)}, program),
    }
    return document.add(entries)
