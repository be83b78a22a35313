"""Lines that a drawing's scale has made too fine for a plate. Nobody chose their width, so it is put right."""

from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.walking import with_items
from printkit.export.bounds import scale_of

_THINNEST = 0.2  # points
_NEARLY = 0.1  # in vector art, thickening a finer line would change the drawing, so preflight tells of it


class Hairlines:
    def __init__(self) -> None:
        self._known: dict[tuple[Frame, float, float], Frame] = {}

    def page(self, frame: Frame) -> Frame:
        return self._frame(frame, 1.0, _THINNEST)

    def _frame(self, frame: Frame, scale: float, least: float) -> Frame:
        """Thicken the lines from `least` up to the thinnest that prints."""
        if frame.role == "pattern":
            least = 0.0
        elif frame.role:
            least = min(least, _NEARLY)
        key = (frame, round(scale, 6), least)
        if key not in self._known:
            self._known[key] = with_items(frame, [self._item(item, scale, least) for item in frame.items])
        return self._known[key]

    def _item(self, item: Item, scale: float, least: float) -> Item:
        if isinstance(item, Group):
            inner = self._frame(item.frame, scale * scale_of(item.matrix), least)
            return item if inner is item.frame else item._replace(frame=inner)
        if isinstance(item, Shape) and item.stroke and least < item.stroke.width * scale < _THINNEST:
            return item._replace(stroke=item.stroke._replace(width=(_THINNEST + 0.005) / scale))  # files round it
        return item
