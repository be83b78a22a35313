"""A card or a page as a picture on another page, where it may be far smaller than it was drawn."""

import math
from functools import lru_cache

from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.walking import with_items

_THINNEST = 0.25  # points; a finer line breaks up on a press


class Miniature(Frame):
    __slots__ = ()

    def at(self, zoom: float) -> Frame:
        """Return the frame with each line thick enough to print at that size."""
        return _thickened(self, round(_THINNEST / zoom, 2))


@lru_cache(maxsize=512)
def _thickened(frame: Frame, least: float) -> Frame:
    return with_items(frame, [_item(item, least) for item in frame.items])


def _item(item: Item, least: float) -> Item:
    if isinstance(item, Shape) and item.stroke and item.stroke.width < least:
        return item._replace(stroke=item.stroke._replace(width=least))
    if isinstance(item, Group) and (scale := math.hypot(item.matrix.a, item.matrix.b)):
        frame = _thickened(item.frame, round(least / scale, 3))
        if frame is not item.frame:
            return item._replace(frame=frame)
    return item
