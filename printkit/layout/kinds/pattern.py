"""A tile, repeated over a box."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from printkit.base.frames import Frame, Group
from printkit.base.geometry import IDENTITY, moved
from printkit.content.expressions.scope import Scope
from printkit.layout.boxes.box import Box, Content
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.kind import Bind, Kind, WrittenBox, shown
from printkit.layout.boxes.painting import clip_of
from printkit.layout.boxes.surface import Misfit, Side, Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.column import single
from printkit.layout.kinds.shape import nothing
from printkit.source.nodes import Table
from printkit.template import parsers
from printkit.template.parsers import Design
from printkit.template.styles import Property
from printkit.template.text_style import TextStyle

MOST_TILES = 100_000


@dataclass(frozen=True, slots=True)
class PatternBox(Content):
    tile: Box
    size: float | None  # the tile's width; None keeps its own, and 0 makes it as tall as the box
    fades_itself = True

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return PatternLayout(box, floor, tree.tile(self.tile, lambda: _draw_tile(tree.layout(self.tile))), self.size)


def _compile(written: WrittenBox) -> Bind:
    node = written.value
    place = written.place
    tile = written.compiler.boxes(node, written.file) if isinstance(node, Table) else _named_tile(written)

    def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
        settled = written.settings.settle(scope, inherited)
        # Tiles overlap, so they are drawn solid, and the whole pattern takes its colour's transparency.
        look, style, given = settled
        solid = style if style.color.alpha == 1 else style._replace(color=style.color._replace(alpha=1.0))
        boxes = shown(tile(scope, solid))
        if not boxes:
            return (nothing(settled, place),)
        return (Box("pattern", look, style, place, PatternBox(single(boxes, solid, place), given.get("size"))),)

    return bind


def _named_tile(written: WrittenBox) -> Bind:
    find = written.compiler.finder(written.value, written.file, "patterns/", "tile")

    def bind(scope: Scope, style: TextStyle) -> Sequence[Box]:
        header, tile = find(scope)
        return tile(header.enter_part(scope, {}), style)

    return bind


def _tile_size(value: object, design: Design) -> float:
    return 0.0 if value == "fit" else max(1.0, parsers.length(value, design))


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
        (self._tile, self._misfits) = tile
        self._size = size

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        if width <= 0 or height <= 0:
            return
        tile = self._tile
        size = self._size
        surface.side.misfits += self._misfits
        zoom = 1.0 if size is None else size / tile.width if size else height / tile.height
        area, clip = clip_of(surface, self.box, x, y, width, height)
        # An odd number each way, with one to spare all round, as a tile's drawing may run past its edge.
        columns = 2 * math.ceil((width / 2 + surface.side.bleed) / (tile.width * zoom) + 0.5) + 1
        rows = 2 * math.ceil((height / 2 + surface.side.bleed) / (tile.height * zoom) + 0.5) + 1
        if columns * rows > MOST_TILES:
            surface.misfit(Misfit("dense", self.box, area, columns * rows))
            return
        field = _field(tile, columns, rows)
        corner = x + (width - field.width * zoom) / 2, y + (height - field.height * zoom) / 2
        tiles = Group(field, moved(*corner, zoom), None, self.box.style.color.alpha * self.look.opacity)
        surface.items.append(Group(Frame(surface.side.width, surface.side.height, (tiles,)), IDENTITY, clip))


@lru_cache(maxsize=4096)
def _field(tile: Frame, columns: int, rows: int) -> Frame:
    strip = tuple(Group(tile, moved(column * tile.width, 0.0)) for column in range(columns))
    row = Frame(columns * tile.width, tile.height, strip, shared=True)
    strips = tuple(Group(row, moved(0.0, index * tile.height)) for index in range(rows))
    return Frame(row.width, rows * tile.height, strips, shared=True, role="pattern")
