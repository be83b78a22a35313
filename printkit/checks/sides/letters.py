"""Each letter of a text as it is really seen: how much of it is hidden, and what lies round it.

The marks near the text are drawn by the renderer that makes PNG files, in the text's own coordinates.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from printkit.base.color import BLACK, Color, contrast
from printkit.base.frames import FontFile, Frame, Group, Item, Shape, Stroke, Word
from printkit.base.geometry import IDENTITY, Rect, rectangle
from printkit.checks.sides.marks import Mark, extent, regrouped
from printkit.checks.sides.paints import Paints
from printkit.export.bounds import BoundingBox, inverse, scale_of, union
from printkit.export.glyphs import harfbuzz_font

if TYPE_CHECKING:
    from PIL.Image import Image

SOLID = 0.85  # the opacity at which a cover hides
SEE_THROUGH = 0.6  # and at which words or an icon are meant to be pale
_PIXELS_A_LETTER = 12  # down the tallest
_MOST_PIXELS = 2_000_000
_CLUTTER = 0.16  # ems that other words spoil round their strokes


class Letter(NamedTuple):
    """A letter or a figure, from its baseline up; or an icon."""

    box: BoundingBox  # in its mark's own coordinates
    color: Color
    word: int
    text: str  # of its word


class Seen(NamedTuple):
    ratio: float
    ink: Color
    ground: Color


def letters_of(mark: Mark, paints: Paints) -> list[Letter]:
    if isinstance(icon := mark.item, Group):
        shapes = [item for item in icon.frame.items if isinstance(item, Shape)]
        box = union(extent(shape.outline).moved(shape.x, shape.y) for shape in shapes)
        box = BoundingBox(0.0, 0.0, icon.frame.width, icon.frame.height) if box.is_empty else box
        return [Letter(box.transformed(icon.matrix), next(paints.colors_of(icon)), 0, "")]
    letters = []
    number = 0
    for run in mark.runs:
        x = run.x
        size = run.size
        for word in run.words:
            number += 1
            for left, top, right in _cells(run.font, word):
                box = BoundingBox(x + left * size, run.y + top * size, x + right * size, run.y)
                letters.append(Letter(box, run.color, number, word.text))
            x += word.width * size
    return letters


@lru_cache(maxsize=8192)
def _cells(font: FontFile, word: Word) -> list[tuple[float, float, float]]:
    """In ems. Punctuation is left out, since a line hides a hyphen and the words are none the worse."""
    face = harfbuzz_font(font)
    cells = []
    x = 0.0
    for glyph in word.glyphs:
        ink = face.get_glyph_extents(glyph.id)
        height = ink.y_bearing / face.face.upem if ink else 0.0
        if height > 0.3 and glyph.advance > 0 and (glyph.text.isalnum() or len(word.glyphs) == 1):
            cells.append((x, -height, x + glyph.advance))
        x += glyph.advance
    return cells


class CloseUp:
    """The part of a side that one text or icon takes."""

    def __init__(self, mark: Mark, letters: Sequence[Letter], paints: Paints) -> None:
        self._mark = mark
        self._letters = letters
        self._paints = paints
        self._area = area = union(letter.box for letter in letters).rect
        tallest = max(letter.box.bottom - letter.box.top for letter in letters)
        self._scale = min(_PIXELS_A_LETTER / tallest, math.sqrt(_MOST_PIXELS / (area.width * area.height)))

    def hidden(self, covers: Sequence[Mark]) -> list[float]:
        """For each letter, the share of it that these marks hide."""
        (image,) = self._drawn([[(cover, self._as_cover(cover)) for cover in covers]], transparent=True)
        solid = image.getchannel("A").point(lambda level: 255 * (level >= SOLID * 255))
        return [self._samples(solid, letter, 1)[0] / 255 for letter in self._letters]

    def contrasts(self, near: Sequence[Mark]) -> list[Seen]:
        """For each letter, the contrast that all but a corner of it falls to."""
        mark = self._mark
        blocks: list[Item] = [Shape(*box[:2], rectangle(*box.rect[2:]), color) for box, color, *_ in self._letters]
        scenes = [
            [(other, own if other is mark else list(map(self._paints.rough, other.items))) for other in near]
            for own in (blocks, [])
        ]
        inked, bare = self._drawn(scenes, transparent=False)
        found = []
        for letter in self._letters:
            inks, grounds = (_colors(self._samples(image, letter, 2, inset=1)) for image in (inked, bare))
            seen = sorted(Seen(contrast(*pair), *pair) for pair in zip(inks, grounds, strict=True))
            found.append(seen[2])
        return found

    def _as_cover(self, cover: Mark) -> list[Item]:
        if cover.kind != "words":
            return list(map(self._paints.rough, cover.items))
        pen = Stroke(BLACK, _CLUTTER * min(self._mark.size, cover.size) / scale_of(cover.matrix), join="round")
        return [run._replace(color=BLACK, outline=pen) for run in cover.runs]

    def _drawn(self, scenes: Sequence[Sequence[tuple[Mark, Sequence[Item]]]], transparent: bool) -> list["Image"]:
        from printkit.export.palette import Palette
        from printkit.export.rasterize import RasterView, rasterize

        back = inverse(self._mark.matrix) or IDENTITY
        width, height = (math.ceil(side * self._scale) + 1 for side in self._area[2:])
        area = Rect(*self._area[:2], width / self._scale, height / self._scale)
        frames = [Frame(0.0, 0.0, (Group(Frame(0.0, 0.0, regrouped(scene)), back),)) for scene in scenes]
        return list(rasterize([RasterView(frame, area, width, height, transparent) for frame in frames], Palette()))

    def _samples(self, image: "Image", letter: Letter, count: int, inset: float = 0.0) -> bytes:
        """The mean of each of count × count parts of the letter. `inset` keeps clear of its smoothed edge."""
        from PIL.Image import Resampling

        left, top, right, bottom = (edge * self._scale for edge in letter.box.moved(-self._area.x, -self._area.y))
        inset = min(inset, (right - left) / 3, (bottom - top) / 3)
        box = max(left, 0.0) + inset, max(top, 0.0) + inset, right - inset, bottom - inset
        return image.resize((count, count), Resampling.BOX, box).tobytes()


def _colors(levels: bytes) -> list[Color]:
    return [Color(levels[at] / 255, levels[at + 1] / 255, levels[at + 2] / 255) for at in range(0, len(levels), 3)]
