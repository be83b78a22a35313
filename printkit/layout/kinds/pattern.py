"""A tile, repeated over a box."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from printkit.base.frames import Frame, Group
from printkit.base.geometry import IDENTITY, Outline, moved
from printkit.content.expressions.scope import Scope
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.kept_boxes import Bind
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Kind, WrittenBox, shown
from printkit.layout.boxes.painting import clip_of
from printkit.layout.boxes.surface import MOST_TILES, Misfit, Side, Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.column import single
from printkit.layout.kinds.shape import nothing
from printkit.source.nodes import Table
from printkit.template import parsers
from printkit.template.parsers import Design
from printkit.template.styles import Property
from printkit.template.text_style import TextStyle


class PatternBox(Drawable):
    fades_itself = True

    def __init__(self, tile: Box, size: float | None) -> None:
        self.tile = tile
        self.size = size  # the tile's width; None keeps its own, and 0 makes it as tall as the box

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return PatternLayout(box, floor, tree.tile(self.tile, lambda: _draw_tile(tree.layout(self.tile))), self.size)


def _compile(written: WrittenBox) -> Bind:
    node = written.value
    place = written.place
    if isinstance(node, Table):
        tile = written.compiler.boxes(node, written.file)
    else:
        tile = _named_tile(written)

    def pattern_of(settled: Settled, solid: TextStyle, boxes: Sequence[Box]) -> Box:
        if not boxes:
            return nothing(settled, place)
        look, style, given = settled
        return Box("pattern", look, style, place, PatternBox(single(boxes, solid, place), given.get("size")))

    def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
        settled = written.settings.settle(scope, inherited)
        # Tiles overlap, so they are drawn solid, and the whole pattern takes its colour's transparency.
        solid = settled.style
        if solid.color.alpha != 1:
            solid = _solid(solid)
        boxes = shown(tile(scope, solid))
        if written.kept.credit > 0:
            return written.kept.get((settled, *boxes), partial(pattern_of, settled, solid, boxes))
        return (pattern_of(settled, solid, boxes),)

    return bind


@lru_cache(maxsize=256)
def _solid(style: TextStyle) -> TextStyle:
    return style._replace(color=style.color._replace(alpha=1.0))


def _named_tile(written: WrittenBox) -> Bind:
    find = written.compiler.finder(written.value, written.file, "patterns/", "tile")

    def bind(scope: Scope, style: TextStyle) -> Sequence[Box]:
        header, tile = find(scope)
        return tile(header.enter_part(scope, {}), style)

    return bind


def _tile_size(value: object, design: Design) -> float:
    if value == "fit":
        return 0.0
    return max(1.0, parsers.length(value, design))


PATTERN = Kind(
    "A pattern's name, or a box to repeat.",
    _compile,
    {"size": Property(_tile_size, "One tile's width, or fit for a band.")},
    holds_boxes=True,
)


def _draw_tile(tile: BoxLayout) -> tuple[Frame, list[Misfit]]:
    width = max(tile.widths(1.0)[1], 1.0)
    side = Side(width, max(tile.height(width, 1.0), 1.0), safe_zone=-math.inf)
    surface = Surface(side)
    surface.trim = None
    tile.place(surface, 0.0, 0.0, side.width, side.height, 1.0)
    return surface.frame(shared=True), side.misfits


class PatternLayout(BoxLayout):
    """Tiles are centred on the box, so that a back looks the same either way up."""

    is_backdrop = True

    def __init__(self, box: Box, floor: float | None, tile: tuple[Frame, list[Misfit]], size: float | None) -> None:
        super().__init__(box, floor)
        self._tile, self._misfits = tile
        self._size = size

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        if width <= 0 or height <= 0:
            return
        tile = self._tile
        side = surface.side
        side.misfits += self._misfits
        zoom = self._zoom(height)
        area, clip = clip_of(surface, self.look, x, y, width, height)
        columns = _tiles_along(width, tile.width * zoom, side.bleed)
        rows = _tiles_along(height, tile.height * zoom, side.bleed)
        if columns * rows > MOST_TILES:
            surface.misfit(Misfit("dense", self.box, area, columns * rows))
            return
        field = _field(tile, columns, rows)
        left = x + (width - field.width * zoom) / 2
        top = y + (height - field.height * zoom) / 2
        opacity = self.box.style.color.alpha * self.look.opacity
        surface.items.append(_clipped(field, left, top, zoom, opacity, clip, side.width, side.height))

    def _zoom(self, height: float) -> float:
        if self._size is None:
            return 1.0
        if self._size == 0:
            return height / self._tile.height
        return self._size / self._tile.width


def _tiles_along(length: float, tile: float, bleed: float) -> int:
    """Return an odd number, with one to spare at each end, as a tile's drawing may run past its edge."""
    return 2 * math.ceil((length / 2 + bleed) / tile + 0.5) + 1


@lru_cache(maxsize=256)
def _clipped(
    field: Frame, x: float, y: float, zoom: float, opacity: float, clip: Outline, width: float, height: float
) -> Group:
    """Place a field of tiles on a side of this size. Cards that have it in the same place share the group."""
    tiles = Group(field, moved(x, y, zoom), None, opacity)
    return Group(Frame(width, height, (tiles,)), IDENTITY, clip)


@lru_cache(maxsize=4096)
def _field(tile: Frame, columns: int, rows: int) -> Frame:
    strip = tuple(Group(tile, moved(column * tile.width, 0.0)) for column in range(columns))
    row = Frame(columns * tile.width, tile.height, strip, shared=True)
    strips = tuple(Group(row, moved(0.0, index * tile.height)) for index in range(rows))
    return Frame(row.width, rows * tile.height, strips, shared=True, role="pattern")
