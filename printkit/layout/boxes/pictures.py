"""Icons, images and patterns."""

import math
from functools import lru_cache

from printkit.base.frames import Frame, Group, Picture, Raster
from printkit.base.geometry import IDENTITY, Rect, moved
from printkit.base.units import INCH
from printkit.layout.boxes.node import Node
from printkit.layout.boxes.painting import clip_of
from printkit.layout.boxes.surface import Misfit, Side, Surface
from printkit.template.boxes import Box

LEAST_DPI = 300
MOST_TILES = 100_000


class Art(Node):
    """An icon, which is always shown whole, or an image."""

    def __init__(self, box: Box, floor: float | None, art: Frame | Raster) -> None:
        super().__init__(box, floor)
        self._art = art
        self._covers = box.kind == "image" and box.look.fit == "cover"
        look = box.look
        is_unsized = look.width is None and look.height is None
        self.is_backdrop = is_unsized or (self._covers and not (look.height and look.height.points and look.anchor))

    def inner_widths(self, scale: float) -> tuple[float, float]:
        given = self.look.height
        if given and given.points:
            return (given.points * self._art.width / self._art.height,) * 2
        return 0.0, self._art.width * (INCH / LEAST_DPI if isinstance(self._art, Raster) else 1.0)

    def inner_height(self, width: float, scale: float) -> float:
        return 0.0 if self.look.height else max(width, 0.0) * self._art.height / self._art.width

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        if width <= 0 or height <= 0:
            if self.box.source:  # the card's own picture would be lost
                surface.misfit(Misfit("tall", self.box, Rect(x, y, 1.0, 1.0), 0.0))
            return
        art, (across, down) = self._art, self.look.focus
        if not self._covers:
            zoom = min(width / art.width, height / art.height)
            self._draw(surface, x + (width - art.width * zoom) * across, y + (height - art.height * zoom) * down, zoom)
            return
        area, clip = clip_of(surface, self.box, x, y, width, height)
        zoom = max(area.width / art.width, area.height / art.height)
        left = min(area.x, max(area.right - art.width * zoom, x + width / 2 - art.width * zoom * across))
        top = min(area.y, max(area.bottom - art.height * zoom, y + height / 2 - art.height * zoom * down))
        layer = surface.layer()
        self._draw(layer, left, top, zoom)
        surface.add(layer, clip=clip)

    def _draw(self, surface: Surface, x: float, y: float, zoom: float) -> None:
        art = self._art
        area = Rect(x, y, art.width * zoom, art.height * zoom)
        surface.items.append(Picture(*area, art) if isinstance(art, Raster) else Group(art, moved(x, y, zoom)))
        is_pixels = isinstance(art, Raster) or (len(art.items) == 1 and isinstance(art.items[0], Picture))
        if is_pixels and INCH / zoom < LEAST_DPI - 0.5:
            surface.misfit(Misfit("coarse", self.box, area, INCH / zoom))


def draw_tile(tile: Node) -> tuple[Frame, list[Misfit]]:
    width = max(tile.widths(1.0)[1], 1.0)
    side = Side(width, max(tile.height(width, 1.0), 1.0), safe_zone=-math.inf)
    surface = Surface(side)
    surface.trim = None
    tile.place(surface, 0.0, 0.0, side.width, side.height, 1.0)
    return Frame(side.width, side.height, tuple(surface.items), shared=True), side.misfits


class Pattern(Node):
    """Tiles are centred on the box, so that a back looks the same either way up."""

    is_backdrop = True

    def __init__(self, box: Box, floor: float | None, tile: tuple[Frame, list[Misfit]], size: float | None) -> None:
        super().__init__(box, floor)
        (self._tile, self._misfits), self._size = tile, size

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        if width <= 0 or height <= 0:
            return
        tile, size = self._tile, self._size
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
