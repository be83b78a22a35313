"""One font in one PDF: the operators that show its words, and the subset that is embedded at the end."""

import hashlib
import re
import struct
from collections.abc import Iterator, Sequence

import uharfbuzz

from printkit.base.frames import FontFile, Glyph, Word
from printkit.base.problems import PrintkitError
from printkit.export.document import PdfFile
from printkit.export.glyphs import harfbuzz_font
from printkit.export.operators import LazyDict, number, text_string, utf16
from printkit.fonts.convert import with_truetype_outlines

_SHAPING_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"MATH", b"kern", b"COLR", b"CPAL", b"SVG ")
_SYMBOLIC = 4
_LOOKS_LIKE_A_SPACE = 0.07  # ems
_MOST_CODES = 0xFFFF
_CMAP_BLOCK = 100  # the most entries that one block of a CMap may have
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """A code stands for a glyph *and* its text, so one glyph can be copied as different characters."""

    def __init__(self, font: FontFile, name: str, reference: str) -> None:
        self.name = name
        self.words: LazyDict[Word, str] = LazyDict(self._show)  # each is the inside of a TJ array, at a font size of 1
        self._font = font
        self._reference = reference
        self._harfbuzz = harfbuzz_font(font)
        self._codes: dict[tuple[int, str], str] = {}
        self._widths: LazyDict[int, float] = LazyDict(self._width)
        self._glyphs: LazyDict[Glyph, str] = LazyDict(self._show_glyph)
        self._spacing: LazyDict[Glyph, float] = LazyDict(lambda glyph: glyph.advance - self._widths[glyph.id] / 1000)

    def _width(self, glyph: int) -> float:
        return round(float(self._harfbuzz.get_glyph_h_advance(glyph) * 1000 / self._harfbuzz.face.upem), 2)

    def _show_glyph(self, glyph: Glyph) -> str:
        shown = self._codes.setdefault((glyph.id, glyph.text), f"<{len(self._codes) + 1:04x}>")
        if len(self._codes) > _MOST_CODES:
            raise PrintkitError(f'one PDF cannot hold so many different characters of the font "{self._font.name}"')
        shown = _move(glyph.shift) + shown + _move(glyph.advance - glyph.shift - self._widths[glyph.id] / 1000)
        return f"]TJ {number(glyph.rise)} Ts[{shown}]TJ 0 Ts[" if glyph.rise else shown

    def _show(self, word: Word) -> str:
        # Readers turn right-to-left text round themselves, and PDFium drops from ActualText what lies above U+FFFF.
        if word.right_to_left or max(word.text, default="") > "\uffff":
            shown = "".join([self._show_glyphs(cluster) for cluster in _clusters(word.glyphs)])
        else:
            shown = self._show_glyphs(word.glyphs)
        return shown.replace("><", "") + _move(word.width - sum([glyph.advance for glyph in word.glyphs]))

    def _show_glyphs(self, glyphs: Sequence[Glyph]) -> str:
        # Readers take wide gaps for spaces between words, unless they are given as letter-spacing.
        spacing = sorted(map(self._spacing.__getitem__, glyphs))[len(glyphs) // 2] if len(glyphs) > 1 else 0.0
        if spacing > _LOOKS_LIKE_A_SPACE:
            spacing = round(spacing, 4)
            tight = [self._glyphs[glyph._replace(advance=glyph.advance - spacing)] for glyph in glyphs]
            shown = f"]TJ {number(spacing)} Tc[{''.join(tight)}]TJ 0 Tc["
        else:
            shown = "".join(map(self._glyphs.__getitem__, glyphs))
        texts = [glyph.text for glyph in glyphs]
        if all(texts):
            return shown
        return f"]TJ/Span<</ActualText{text_string(''.join(texts))}>>BDC[{shown}]TJ EMC["

    def write(self, document: PdfFile) -> None:
        glyphs = [glyph for glyph, _ in self._codes]
        program, renumbered = subset(self._font, glyphs)
        name = subset_name(self._font, program)
        glyph_map = struct.pack(f">{len(glyphs) + 1}H", 0, *(renumbered.get(glyph, 0) for glyph in glyphs))
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "FontDescriptor": add_descriptor(document, self._font, name, program, _SYMBOLIC),
            "CIDToGIDMap": document.add_stream({}, glyph_map),
            "W": [1, [self._widths[glyph] for glyph in glyphs]],
        }
        entries = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [document.add(descendant)],
            "ToUnicode": document.add_stream({}, self._to_unicode()),
        }
        document.add(entries, self._reference)

    def write_whole(self, document: PdfFile) -> None:
        """For a viewer to type in, which finds each character's code by reading ToUnicode backwards."""
        for point in sorted(self._harfbuzz.face.unicodes):
            if 0x20 <= point < _MOST_CODES and not 0xE000 <= point < 0xF900:  # but for private use
                self._codes[self._harfbuzz.get_nominal_glyph(point) or 0, chr(point)] = f"<{len(self._codes) + 1:04x}>"
        self.write(document)

    def _to_unicode(self) -> bytes:
        pairs = [f"{code} <{utf16(text)}>\n" for (_, text), code in self._codes.items() if text]
        blocks = (pairs[start : start + _CMAP_BLOCK] for start in range(0, len(pairs), _CMAP_BLOCK))
        return _CMAP.format("".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar\n" for b in blocks)).encode("ascii")


def _move(ems: float) -> str:
    return f" {number(-1000 * ems, 2)} " if abs(ems) >= 0.00001 else ""


def _clusters(glyphs: Sequence[Glyph]) -> Iterator[Sequence[Glyph]]:
    start = 0
    for index in range(1, len(glyphs) + 1):
        if index == len(glyphs) or glyphs[index].text:
            yield glyphs[start:index]
            start = index


def subset(font: FontFile, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]]:
    """A font of these glyphs alone, and each one's number in it."""
    request = uharfbuzz.SubsetInput()
    request.glyph_set.update(glyphs)
    request.drop_table_tag_set.update(int.from_bytes(tag) for tag in _SHAPING_TABLES)
    request.flags = uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE | uharfbuzz.SubsetFlags.NOTDEF_OUTLINE
    plan = uharfbuzz.SubsetPlan(harfbuzz_font(font).face, request)
    return with_truetype_outlines(plan.execute().blob.data), dict(plan.old_to_new_glyph_mapping.items())


def subset_name(font: FontFile, program: bytes) -> str:
    """The six capitals come from the subset itself, which keeps two fonts with one name apart."""
    tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(font.digest.encode() + program).digest()[:6])
    return f"/{tag}+{re.sub(r'[^A-Za-z0-9_.-]', '', font.name)[:100] or 'Font'}"


def add_descriptor(document: PdfFile, font: FontFile, name: str, program: bytes, flags: int) -> str:
    face = harfbuzz_font(font).face
    bounds = struct.unpack_from(">4h", face.reference_table("head").data, 36)
    post = face.reference_table("post").data
    entries = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": flags,
        "FontBBox": [round(edge * 1000 / face.upem) for edge in bounds],
        "ItalicAngle": int.from_bytes(post[4:8], signed=True) / 0x10000,
        "Ascent": round(font.ascent * 1000),
        "Descent": -round(font.descent * 1000),
        "CapHeight": round(font.cap_height * 1000),
        "StemV": 80,  # required, but only read when a font is not embedded
        "FontFile2": document.add_stream({"Length1": len(program)}, program),
    }
    return document.add(entries)
