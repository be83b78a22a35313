"""Blanks as form fields, for play on a screen."""

import math
from collections.abc import Iterator, Sequence

from printkit.base.frames import Blank, FontFile, Frame, Group
from printkit.base.geometry import IDENTITY, Matrix
from printkit.export.bounds import BoundingBox, scale_of
from printkit.export.document import PdfEntries, PdfFile
from printkit.export.embedded_font import add_descriptor, subset, subset_name
from printkit.export.glyphs import harfbuzz_font
from printkit.export.operators import LazyDict, number, numbers, text_string
from printkit.export.writer import page_box

_PRINTS = 4
_MULTILINE = 1 << 12
_NONSYMBOLIC = 32
_TYPED_SIZE = 10.0
_FIRST_CODE = 32
_TYPABLE = bytes(range(_FIRST_CODE, 256)).decode("cp1252", "replace")  # PDF's WinAnsiEncoding
_BASICS = range(ord(" "), ord("z") + 1)
_VIEWERS_OWN = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}
_TICK = "0.1 w 1 J 1 j 0 G 0.22 0.52 m 0.42 0.28 l 0.8 0.76 l S"  # in a unit square


class FormFields:
    def __init__(self, document: PdfFile) -> None:
        self._document = document
        self._references: list[str] = []
        self._appearances: LazyDict[tuple[float, float, str], str] = LazyDict(self._appearance)

    def add(self, frame: Frame) -> list[str]:
        return [self._add(blank, matrix, frame.height) for blank, matrix in _blanks(frame, IDENTITY)]

    def finish(self, fonts: Sequence[FontFile]) -> PdfEntries | None:
        """The catalog's AcroForm. Players type in the first of `fonts` that has the alphabet and the digits."""
        if not self._references:
            return None
        typable = next((font for font in fonts if all(map(harfbuzz_font(font).get_nominal_glyph, _BASICS))), None)
        font = _add_font(self._document, typable) if typable else self._document.add(_VIEWERS_OWN)
        return {"Fields": self._references, "DR": {"Font": {"Typed": font}}, "DA": f"(/Typed {_TYPED_SIZE:g} Tf 0 g)"}

    def _add(self, blank: Blank, matrix: Matrix, page_height: float) -> str:
        area, scale = blank.area, scale_of(matrix)
        width, height = round(area.width * scale, 2), round(area.height * scale, 2)
        turn = round(math.degrees(math.atan2(-matrix.b, matrix.a)) / 90) % 4 * 90
        placed = BoundingBox(area.x, area.y, area.right, area.bottom).transformed(matrix).rect
        entries = {
            "Type": "/Annot",
            "Subtype": "/Widget",
            "F": _PRINTS,
            "Rect": page_box(placed, page_height),
            "T": f"(field-{len(self._references) + 1})",  # fields that share a name share their answer
            "TU": text_string(blank.label) if blank.label else None,
            "MK": {"R": turn},
        }
        empty = self._appearances[width, height, ""]
        if blank.kind == "tick":
            states = {"Yes": self._appearances[width, height, _TICK], "Off": empty}
            entries |= {"FT": "/Btn", "V": "/Off", "AS": "/Off", "AP": {"N": states}}
        else:
            size = number(min(_TYPED_SIZE, height * 0.75), 1)
            flags = _MULTILINE if blank.kind == "lines" else 0
            entries |= {"FT": "/Tx", "Ff": flags, "DA": f"(/Typed {size} Tf 0 g)", "AP": {"N": empty}}
        self._references.append(self._document.add(entries))
        return self._references[-1]

    def _appearance(self, key: tuple[float, float, str]) -> str:
        width, height, drawing = key
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": [0, 0, width, height], "Resources": {}}
        return self._document.add_stream(entries, f"q {numbers((width, 0, 0, height, 0, 0))} cm {drawing} Q".encode())


def _blanks(frame: Frame, matrix: Matrix) -> Iterator[tuple[Blank, Matrix]]:
    for item in frame.items:
        if isinstance(item, Blank):
            yield item, matrix
        elif isinstance(item, Group) and not item.frame.role:
            yield from _blanks(item.frame, item.matrix.then(matrix))


def _add_font(document: PdfFile, font: FontFile) -> str:
    """A simple font, which every viewer can type in. Viewers use one of their own for characters beyond it."""
    face = harfbuzz_font(font)
    glyphs = [face.get_nominal_glyph(ord(character)) or 0 for character in _TYPABLE]
    program, _ = subset(font, glyphs)
    name = subset_name(font, program)
    entries = {
        "Type": "/Font",
        "Subtype": "/TrueType",
        "BaseFont": name,
        "Encoding": "/WinAnsiEncoding",
        "FirstChar": _FIRST_CODE,
        "LastChar": 255,
        "Widths": [round(face.get_glyph_h_advance(glyph) * 1000 / face.face.upem) for glyph in glyphs],
        "FontDescriptor": add_descriptor(document, font, name, program, _NONSYMBOLIC),
    }
    return document.add(entries)
