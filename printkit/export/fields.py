"""Blanks as form fields, for play on a screen."""

import math
from collections.abc import Iterator, Sequence

from printkit.base.frames import Blank, FontFile, Frame
from printkit.base.geometry import Matrix, Rect
from printkit.export.bounds import BoundingBox, scale_of
from printkit.export.document import PdfEntries, PdfFile
from printkit.export.embedded_font import write_whole_font
from printkit.export.field_labels import labelled_blanks
from printkit.export.glyphs import harfbuzz_font
from printkit.export.operators import LazyDict, number, numbers, text_string
from printkit.export.writer import page_box

_PRINTS = 4
_CENTRED = 1
_TYPED_SIZE = 10.0
_BOXED_SIZE = 13.0
_FIELD_HEIGHT = 15.0  # viewers centre the words in a field, so one this high stands them on the line at its foot
_BASICS = range(ord(" "), ord("z") + 1)
_VIEWERS_OWN = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}
# In a unit square. A numbered slot is ringed, so that its number can still be read.
_MARKS = {
    "tick": "0.1 w 1 J 1 j 0 G 0.22 0.52 m 0.42 0.28 l 0.8 0.76 l S",
    "slot": "0.1 w 0 G .93 .5 m .93 .74 .74 .93 .5 .93 c .26 .93 .07 .74 .07 .5 c "
    ".07 .26 .26 .07 .5 .07 c .74 .07 .93 .26 .93 .5 c s",
}


class FormFields:
    def __init__(self, document: PdfFile) -> None:
        self._document = document
        self._references: list[str] = []
        self._appearances: LazyDict[tuple[float, float, str], str] = LazyDict(self._appearance)
        self._fonts: dict[FontFile | None, str] = {}  # each one's name among the form's resources
        self._by_digest: dict[str, FontFile] = {}

    def add(self, frame: Frame) -> list[str]:
        """Write a field for each blank on a page, and return their references."""
        references = []
        for blank, matrix in labelled_blanks(frame):
            for line in _line_by_line(blank):
                reference = self._add(line, matrix, frame.height)
                self._references.append(reference)
                references.append(reference)
        return references

    def finish(self, printed: Sequence[FontFile]) -> PdfEntries | None:
        """Return the catalog's AcroForm. `printed` are the fonts of the pages, the most used first."""
        if not self._references:
            return None
        fonts = {name: self._add_font(font, printed) for font, name in self._fonts.items()}
        fonts = fonts or {"Typed": self._document.add(_VIEWERS_OWN)}
        return {"Fields": self._references, "DR": {"Font": fonts}, "DA": f"(/Typed {_TYPED_SIZE:g} Tf 0 g)"}

    def _add(self, blank: Blank, matrix: Matrix, page_height: float) -> str:
        area = blank.area
        scale = scale_of(matrix)
        width = round(area.width * scale, 2)
        height = round(area.height * scale, 2)
        turn = round(math.degrees(math.atan2(-matrix.b, matrix.a)) / 90) % 4 * 90
        placed = BoundingBox(area.x, area.y, area.right, area.bottom).transformed(matrix).rect
        entries = {
            "Type": "/Annot",
            "Subtype": "/Widget",
            "F": _PRINTS,
            "Rect": page_box(placed, page_height),
            "T": f"(field-{len(self._references) + 1})",  # fields that share a name share their answer
            "TU": text_string(blank.label),
            "MK": {"R": turn},
        }
        empty = self._appearances[width, height, ""]
        if blank.kind in _MARKS:
            states = {"Yes": self._appearances[width, height, _MARKS[blank.kind]], "Off": empty}
            entries |= {"FT": "/Btn", "V": "/Off", "AS": "/Off", "AP": {"N": states}}
        else:
            entries |= {"FT": "/Tx", "AP": {"N": empty}, **self._typing(blank, height)}
        return self._document.add(entries)

    def _typing(self, blank: Blank, height: float) -> PdfEntries:
        """Return the entries that say how the words in a field are set."""
        font = self._font_name(blank.font)
        entries: dict[str, object] = {}
        if blank.kind == "box":
            entries["Q"] = _CENTRED
            size = _BOXED_SIZE
        else:
            size = max(_TYPED_SIZE, height / 1.5)
        entries["DA"] = f"(/{font} {number(min(size, height * 0.75), 1)} Tf 0 g)"
        return entries

    def _font_name(self, font: FontFile | None) -> str:
        """Name a font among the form's resources. A worker's copy of it has the same name."""
        if font:
            font = self._by_digest.setdefault(font.digest, font)
        return self._fonts.setdefault(font, f"Typed{len(self._fonts) or ''}")

    def _add_font(self, wanted: FontFile | None, printed: Sequence[FontFile]) -> str:
        """Embed the first font that can be typed in, and whole, since nobody knows what players will type."""
        for font in (wanted, *printed):
            if font and all(map(harfbuzz_font(font).get_nominal_glyph, _BASICS)):
                return write_whole_font(self._document, font)
        return self._document.add(_VIEWERS_OWN)

    def _appearance(self, key: tuple[float, float, str]) -> str:
        width, height, drawing = key
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": [0, 0, width, height], "Resources": {}}
        return self._document.add_stream(entries, f"q {numbers((width, 0, 0, height, 0, 0))} cm {drawing} Q".encode())


def _line_by_line(blank: Blank) -> Iterator[Blank]:
    """Yield a blank for each ruled line, since each viewer spaces the lines of one field in its own way."""
    if blank.kind in (*_MARKS, "box"):
        yield blank
        return
    area = blank.area
    pitch = blank.area.height / blank.lines
    height = min(pitch, max(_FIELD_HEIGHT, min(pitch * 0.6, 3 * _FIELD_HEIGHT)))  # lines far apart ask for large words
    for line in range(1, blank.lines + 1):
        label = f"{blank.label}, line {line}" if blank.lines > 1 else blank.label
        yield blank._replace(area=Rect(area.x, area.y + line * pitch - height, area.width, height), label=label)
