"""Recolouring a drawing, so that it can serve as an icon."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from printkit.base.color import BLACK, WHITE, Color
from printkit.base.frames import Frame, Gradient, Group, Item, Shape, Stroke


@lru_cache(maxsize=1024)
def tinted(frame: Frame, color: Color) -> Frame:
    """The drawing as an icon in one colour. Its darkest parts take `color`, and lighter ones tints of it.

    So a white eye in a black skull is still there. On a light colour, such details turn dark instead.
    """
    darkest = min(map(_lightness, colors_in(frame)), default=0.0)
    ground = BLACK if color.luminance > 0.6 else WHITE

    def tint(old: Color) -> Color:
        amount = (_lightness(old) - darkest) / max(1 - darkest, 0.1)
        return (color.mixed(ground, amount) if amount else color)._replace(alpha=color.alpha * old.alpha)

    return Frame(frame.width, frame.height, tuple(_recolored(item, tint) for item in frame.items), True, "icon")


@lru_cache(maxsize=1024)
def outline_behind(frame: Frame, pen: Stroke) -> Frame:
    """A line round every shape of the drawing, to go under it as a text's outline does."""

    def traced(items: tuple[Item, ...]) -> Iterator[Item]:
        for item in items:
            if isinstance(item, Shape):
                yield item._replace(fill=None, stroke=pen)
            elif isinstance(item, Group):
                yield Group(Frame(item.frame.width, item.frame.height, tuple(traced(item.frame.items))), item.matrix)

    return Frame(frame.width, frame.height, tuple(traced(frame.items)), True, "outline")


def is_colorless(frame: Frame) -> bool:
    """Whether it is drawn in nothing but black, greys and white."""
    return all(max(color[:3]) - min(color[:3]) < 0.05 for color in colors_in(frame))


def _lightness(color: Color) -> float:
    return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue


def colors_in(frame: Frame) -> Iterator[Color]:
    for item in frame.items:
        if isinstance(item, Group):
            yield from colors_in(item.frame)
        elif isinstance(item, Shape):
            if isinstance(item.fill, Gradient):
                yield from (color for _, color in item.fill.stops)
            elif item.fill:
                yield item.fill
            if item.stroke:
                yield item.stroke.color


def _recolored(item: Item, tint: Callable[[Color], Color]) -> Item:
    if isinstance(item, Group):
        items = tuple(_recolored(part, tint) for part in item.frame.items)
        return item._replace(frame=Frame(item.frame.width, item.frame.height, items))
    if not isinstance(item, Shape):
        return item
    if item.stroke:
        item = item._replace(stroke=item.stroke._replace(color=tint(item.stroke.color)))
    if isinstance(item.fill, Gradient):
        return item._replace(fill=item.fill._replace(stops=tuple((at, tint(old)) for at, old in item.fill.stops)))
    return item._replace(fill=tint(item.fill)) if item.fill else item
