"""An image, or an icon, which is always shown whole."""

from typing import get_args

from printkit.base.frames import Frame, Group, Picture, Raster
from printkit.base.geometry import Point, Rect, moved, polyline
from printkit.base.places import Place
from printkit.base.units import INCH
from printkit.content.richtext.wording import as_words
from printkit.content.values import place_of
from printkit.layout.boxes.box import Box, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.painting import clip_of
from printkit.layout.boxes.surface import LEAST_DPI, TOLERANCE, Bleeding, Misfit, Side, Surface, WholePicture
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.cards.miniatures import Miniature
from printkit.layout.kinds.shape import nothing, squared
from printkit.template import parsers
from printkit.template.measures import Extent
from printkit.template.styles import Property


class ImageBox(Drawable):
    def __init__(
        self, art: Frame | Raster, covers: bool = False, focus: Point = (0.5, 0.5), bleed: Bleeding | None = None
    ) -> None:
        self.art = art
        self.covers = covers
        self.focus = focus
        self.bleed = bleed

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return ImageLayout(box, floor, self)


class IconBox(ImageBox):
    def is_square(self, look: Look) -> bool:
        return True


def _icon(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    if not as_words(value):
        return nothing(settled, place)
    frame = tools.theme.icon(str(as_words(value)), style.color, place_of(value) or place, insist="color" in given)
    return Box("icon", squared(look), style, place, IconBox(frame), (), tools.in_content(place_of(value)))


def _image(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    if not as_words(value):
        return nothing(settled, place)
    picture = tools.theme.art.picture(str(as_words(value)), place_of(value) or place)
    image = ImageBox(picture, given.get("fit", "cover") == "cover", given.get("focus", (0.5, 0.5)), given.get("bleed"))
    return Box("image", look, style, place, image, (), tools.in_content(place_of(value)))


ICON = leaf("An icon, by name.", _icon)
IMAGE = leaf(
    "A picture file.",
    _image,
    {
        "fit": Property(parsers.choice(("cover", "contain"), "fit"), "cover crops; contain shows it all."),
        "focus": Property(parsers.focus, "The point to keep in view, such as 50% 20%."),
        "bleed": Property(
            parsers.choice(get_args(Bleeding), "bleed"), "For a picture of a whole side: add, included or enlarge."
        ),
    },
)


class ImageLayout(BoxLayout):
    def __init__(self, box: Box, floor: float | None, image: ImageBox) -> None:
        super().__init__(box, floor)
        self._art = image.art
        self._covers = image.covers
        self._focus = image.focus
        self._bleed = image.bleed
        look = box.look
        is_unsized = look.width is None and look.height is None
        is_pinned = look.height and look.height.points and look.anchor
        self.is_backdrop = is_unsized or (self._covers and not is_pinned)

    def inner_widths(self, scale: float) -> tuple[float, float]:
        given = self.look.height
        if given and given.points:
            width = given.points * self._art.width / self._art.height
            return width, width
        if isinstance(self._art, Raster):
            return 0.0, self._art.width * (INCH / LEAST_DPI)
        return 0.0, self._art.width

    def inner_height(self, width: float, scale: float) -> float:
        if self.look.height:
            return 0.0
        return max(width, 0.0) * self._art.height / self._art.width

    def lowered(self, width: float, room: float, scale: float) -> BoxLayout:
        if self._covers or self.look.height or not self.sizing.around_y < room < self.height(width, scale):
            return self
        box = self.box._replace(look=self.look._replace(height=Extent(points=room - self.sizing.margin_y)))
        return ImageLayout(box, self.floor, ImageBox(self._art, False, self._focus))

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        if width <= 0 or height <= 0:
            if self.box.source:  # the card's own picture would be lost
                surface.misfit(Misfit("tall", self.box, Rect(x, y, 1.0, 1.0), 0.0))
            return
        art = self._art
        across, down = self._focus
        if not self._covers:
            zoom = min(width / art.width, height / art.height)
            self._draw(surface, x + (width - art.width * zoom) * across, y + (height - art.height * zoom) * down, zoom)
            return
        box = Rect(x, y, width, height)
        if _is_whole_side(box, surface.trim) and self._draw_with_made_bleed(surface, box):
            return
        area, clip = clip_of(surface, self.look, x, y, width, height)
        zoom = max(area.width / art.width, area.height / art.height)
        left = min(area.x, max(area.right - art.width * zoom, x + width / 2 - art.width * zoom * across))
        top = min(area.y, max(area.bottom - art.height * zoom, y + height / 2 - art.height * zoom * down))
        layer = surface.layer()
        self._draw(layer, left, top, zoom)
        surface.add(layer, clip=clip)

    def _draw_with_made_bleed(self, surface: Surface, box: Rect) -> bool:
        """Draw a picture of a whole side at true size, with bleed made from its edges, and say whether it needed that.

        One that has its own bleed needs it only where the target wants more.
        """
        from printkit.layout.cards.finished_art import OWN_BLEEDS, made_bleed

        art = self._art
        side = surface.side
        way = self._bleed or self._judged(side, box)
        if way is None or way == "enlarge":
            return False
        own = OWN_BLEEDS[way]
        if own >= side.bleed - TOLERANCE:
            return False
        area = box.grown(own)
        layer = surface.layer()
        zoom = max(area.width / art.width, area.height / art.height)
        left = area.x + (area.width - art.width * zoom) / 2
        top = area.y + (area.height - art.height * zoom) / 2
        self._draw(layer, left, top, zoom)
        surface.items += made_bleed(layer.items[0], area, side.bleed - own)
        surface.add(layer, clip=polyline(area.corners(), closed=True))
        return True

    def _judged(self, side: Side, box: Rect) -> Bleeding | None:
        """Choose how it bleeds on a card, by its proportions. One that is cut to a shape is no frame."""
        from printkit.layout.cards.finished_art import ways_to_fit

        if side.whole_pictures is None:
            return None
        ways = ways_to_fit(self._art, box)
        way = side.bleeding
        if len(ways) == 1 and self.look.shape == "rectangle":
            way = ways[0]
        side.whole_pictures.append(WholePicture(self.box, ways, way))
        return way

    def _draw(self, surface: Surface, x: float, y: float, zoom: float) -> None:
        art = self._art
        if isinstance(art, Miniature):
            art = art.at(zoom)
        area = Rect(x, y, art.width * zoom, art.height * zoom)
        if isinstance(art, Raster):
            surface.items.append(Picture(*area, art))
        else:
            surface.items.append(Group(art, moved(x, y, zoom)))
        if _is_pixels(art) and INCH / zoom < LEAST_DPI - 0.5:
            surface.misfit(Misfit("coarse", self.box, area, INCH / zoom))


def _is_whole_side(box: Rect, trim: Rect | None) -> bool:
    return trim is not None and box.grown(TOLERANCE).holds(trim) and trim.grown(TOLERANCE).holds(box)


def _is_pixels(art: Frame | Raster) -> bool:
    return isinstance(art, Raster) or (len(art.items) == 1 and isinstance(art.items[0], Picture))
