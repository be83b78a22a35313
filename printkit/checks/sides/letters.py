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
from printkit.base.problems import Severity
from printkit.checks.sides.flaws import Flaw, Seen, SideCheck
from printkit.checks.sides.marks import Mark, StandIn, regrouped
from printkit.checks.sides.paints import Paints
from printkit.checks.sides.scene import Scene
from printkit.export.bounds import BoundingBox, inverse, outline_box, scale_of, union
from printkit.export.glyphs import harfbuzz_font
from printkit.export.rgb import RgbPalette

if TYPE_CHECKING:
    from PIL.Image import Image

SOLID = 0.85  # the opacity at which a cover hides
SEE_THROUGH = 0.6  # and at which words or an icon are meant to be pale
_PIXELS_A_LETTER = 12  # down the tallest
_MOST_PIXELS = 2_000_000
_CLUTTER = 0.16  # ems that other words spoil round their strokes
_SIGHTINGS_KEPT = 4096
_NOTHING = Frame(0.0, 0.0)


class Letter(NamedTuple):
    """A letter or a figure, from its baseline up; or an icon."""

    box: BoundingBox  # in its mark's own coordinates
    color: Color
    word: int
    text: str  # of its word


def letters_of(mark: Mark, paints: Paints) -> list[Letter]:
    if isinstance(mark.item, Group):
        return [_icon_as_a_letter(mark.item, paints)]
    letters = []
    number = 0
    for run in mark.runs:
        x = run.x
        size = run.size
        for word in run.words:
            number += 1
            for cell in _cells(run.font, word):
                box = BoundingBox(x + cell.left * size, run.y + cell.top * size, x + cell.right * size, run.y)
                letters.append(Letter(box, run.color, number, word.text))
            x += word.width * size
    return letters


def _icon_as_a_letter(icon: Group, paints: Paints) -> Letter:
    shapes = [item for item in icon.frame.items if isinstance(item, Shape)]
    box = union(outline_box(shape.outline).moved(shape.x, shape.y) for shape in shapes)
    if box.is_empty:
        box = BoundingBox(0.0, 0.0, icon.frame.width, icon.frame.height)
    return Letter(box.transformed(icon.matrix), paints.colors_of(icon)[0], 0, "")


@lru_cache(maxsize=8192)
def _cells(font: FontFile, word: Word) -> list[BoundingBox]:
    """List a word's letters, in ems. Punctuation is left out: a line hides a hyphen, and no word is the worse."""
    face = harfbuzz_font(font)
    cells = []
    x = 0.0
    for glyph in word.glyphs:
        ink = face.get_glyph_extents(glyph.id)
        height = ink.y_bearing / face.face.upem if ink else 0.0
        if height > 0.3 and glyph.advance > 0 and (glyph.text.isalnum() or len(word.glyphs) == 1):
            cells.append(BoundingBox(x, -height, x + glyph.advance, 0.0))
        x += glyph.advance
    return cells


def box_of(letters: Sequence[Letter], mark: Mark) -> BoundingBox:
    """Return the box on the side around these letters of a mark."""
    return union(letter.box for letter in letters).transformed(mark.matrix)


def flaw_in(
    mark: Mark,
    letters: Sequence[Letter],
    check: SideCheck,
    severity: Severity,
    cover: Mark | None = None,
    seen: Seen | None = None,
) -> Flaw:
    words = {letter.word: letter.text for letter in letters}
    return Flaw(check, severity, mark.trace, box_of(letters, mark).rect, " ".join(words.values()), cover, seen)


def look_at(
    mark: Mark, letters: list[Letter], near: list[Mark], covers: list[Mark], scene: Scene
) -> tuple[list[float], list[Seen]]:
    """Draw a mark among those near it. Return the share of each letter that the covers hide, and each one's contrast.

    A deck repeats its costs and labels on the same grounds, so what was seen is remembered.
    """
    key = near.index(mark), tuple((_look_of(other), other in covers) for other in near)
    if key not in scene.sightings:
        if len(scene.sightings) >= _SIGHTINGS_KEPT:
            scene.sightings.clear()
        close_up = CloseUp(mark, letters, scene.paints)
        hidden = close_up.hidden(covers) if covers else []
        grounds = [other for other in near if other not in covers and not _is_a_waived_cover(other, mark)]
        scene.sightings[key] = hidden, close_up.contrasts(grounds)
    return scene.sightings[key]


def _is_a_waived_cover(other: Mark, mark: Mark) -> bool:
    return other.number > mark.number and other.waives("covered")


def _look_of(mark: Mark) -> object:
    """Return all that decides how a mark is drawn: its items, and what the groups around it do to them."""
    return *mark.items, *(group._replace(frame=_NOTHING) for group in mark.groups)


class CloseUp:
    """The part of a side that one text or icon takes."""

    def __init__(self, mark: Mark, letters: Sequence[Letter], paints: Paints) -> None:
        self._mark = mark
        self._letters = letters
        self._paints = paints
        self._area = union(letter.box for letter in letters).rect
        tallest = max(letter.box.height for letter in letters)
        self._scale = min(_PIXELS_A_LETTER / tallest, math.sqrt(_MOST_PIXELS / (self._area.width * self._area.height)))

    def hidden(self, covers: Sequence[Mark]) -> list[float]:
        """Measure the share of each letter that these marks hide."""
        (image,) = self._drawn([[(cover, self._as_cover(cover)) for cover in covers]], transparent=True)
        solid = image.getchannel("A").point(lambda level: 255 if level >= SOLID * 255 else 0)
        return [self._samples(solid, letter, 1)[0] / 255 for letter in self._letters]

    def contrasts(self, near: Sequence[Mark]) -> list[Seen]:
        """Measure the contrast that all but a corner of each letter falls to."""
        # 1. Draw it twice: with a solid block for each letter, and with no letters.
        blocks: list[Item] = []
        for letter in self._letters:
            box = letter.box
            blocks.append(Shape(box.left, box.top, rectangle(box.width, box.height), letter.color))
        inked, bare = self._drawn([self._among(near, blocks), self._among(near, [])], transparent=False)
        # 2. Compare the two in each quarter of each letter, and take the second best quarter.
        found = []
        for letter in self._letters:
            inks = _colors(self._samples(inked, letter, 2, inset=1))
            grounds = _colors(self._samples(bare, letter, 2, inset=1))
            quarters = [Seen(contrast(ink, ground), ink, ground) for ink, ground in zip(inks, grounds, strict=True)]
            found.append(sorted(quarters)[-2])
        return found

    def _among(self, near: Sequence[Mark], own: list[Item]) -> list[StandIn]:
        """List the marks with rough pictures, and with `own` in place of the one that is looked at."""
        stand_ins: list[StandIn] = []
        for other in near:
            items = own if other is self._mark else list(map(self._paints.rough, other.items))
            stand_ins.append((other, items))
        return stand_ins

    def _as_cover(self, cover: Mark) -> list[Item]:
        if cover.kind != "words":
            return list(map(self._paints.rough, cover.items))
        pen = Stroke(BLACK, _CLUTTER * min(self._mark.size, cover.size) / scale_of(cover.matrix), join="round")
        return [run._replace(color=BLACK, outline=pen) for run in cover.runs]

    def _drawn(self, pictures: Sequence[Sequence[StandIn]], transparent: bool) -> list["Image"]:
        from printkit.export.rasterize import RasterView, rasterize

        back = inverse(self._mark.matrix) or IDENTITY
        width = math.ceil(self._area.width * self._scale) + 1
        height = math.ceil(self._area.height * self._scale) + 1
        area = Rect(self._area.x, self._area.y, width / self._scale, height / self._scale)
        views = []
        for stand_ins in pictures:
            upright = Group(Frame(0.0, 0.0, regrouped(stand_ins)), back)
            views.append(RasterView(Frame(0.0, 0.0, (upright,)), area, width, height, transparent))
        return list(rasterize(views, RgbPalette()))

    def _samples(self, image: "Image", letter: Letter, count: int, inset: float = 0.0) -> bytes:
        """Average each of count × count parts of the letter. `inset` keeps clear of its smoothed edge."""
        from PIL.Image import Resampling

        left, top, right, bottom = (edge * self._scale for edge in letter.box.moved(-self._area.x, -self._area.y))
        inset = min(inset, (right - left) / 3, (bottom - top) / 3)
        box = max(left, 0.0) + inset, max(top, 0.0) + inset, right - inset, bottom - inset
        return image.resize((count, count), Resampling.BOX, box).tobytes()


def _colors(levels: bytes) -> list[Color]:
    return [Color(levels[at] / 255, levels[at + 1] / 255, levels[at + 2] / 255) for at in range(0, len(levels), 3)]
