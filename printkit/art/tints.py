"""Recolouring a drawing, so that it can serve as an icon."""

from collections.abc import Iterator
from functools import lru_cache

from printkit.base.color import BLACK, WHITE, Color
from printkit.base.frames import Frame, Group, Item, Shape, Stroke, own_colors, recolored_fill
from printkit.base.walking import rebuilt, walk


@lru_cache(maxsize=1024)
def tinted(frame: Frame, color: Color) -> Frame:
    """Return the drawing as an icon in one colour. Its darkest parts take `color`, and lighter ones tints of it.

    So a white eye in a black skull is still there. On a light colour, such details turn dark instead.
    """
    darkest = min(map(_lightness, colors_in(frame)), default=0.0)
    ground = BLACK if color.luminance > 0.6 else WHITE

    def tint(old: Color) -> Color:
        amount = (_lightness(old) - darkest) / max(1 - darkest, 0.1)
        new = color.mixed(ground, amount) if amount else color
        return new._replace(alpha=color.alpha * old.alpha)

    def recolored(item: Item) -> Item:
        if not isinstance(item, Shape):
            return item
        if item.stroke:
            item = item._replace(stroke=item.stroke._replace(color=tint(item.stroke.color)))
        return item._replace(fill=recolored_fill(item.fill, tint))

    return Frame(frame.width, frame.height, rebuilt(frame, recolored).items, shared=True, role="icon")


@lru_cache(maxsize=1024)
def outline_behind(frame: Frame, pen: Stroke) -> Frame:
    """Draw a line round every shape of the drawing, to go under it as a text's outline does."""

    def traced(item: Item) -> Item | None:
        if isinstance(item, Shape):
            return item._replace(fill=None, stroke=pen)
        if isinstance(item, Group):  # neither clipped nor faded, and no drawing of its own
            return Group(Frame(item.frame.width, item.frame.height, item.frame.items), item.matrix)
        return None

    return Frame(frame.width, frame.height, rebuilt(frame, traced).items, shared=True, role="outline")


def is_colorless(frame: Frame) -> bool:
    """Say whether it is drawn in nothing but black, greys and white."""
    return all(color.colorfulness < 0.05 for color in colors_in(frame))


def colors_in(frame: Frame) -> Iterator[Color]:
    """Yield the colours of a drawing's shapes."""
    for _, _, item in walk(frame, into_drawings=True):
        if isinstance(item, Shape):
            yield from own_colors(item)


def _lightness(color: Color) -> float:
    return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue
