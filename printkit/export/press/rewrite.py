"""The walk that the press's passes share: a frame is rebuilt item by item, each knowing what is beneath it."""

from abc import ABC, abstractmethod
from dataclasses import replace

from printkit.base.frames import Frame, Group, Item
from printkit.export.bounds import BoundingBox, inverse, scale_of
from printkit.export.press.backdrop import Backdrop, DrawingPosition
from printkit.export.press.inks import Inks


class FrameRewriter(ABC):
    def __init__(self, backdrop: Backdrop, inks: Inks) -> None:
        self.backdrop = backdrop
        self.inks = inks
        self._on_bare_paper: dict[tuple[Frame, BoundingBox, float], Frame] = {}

    @abstractmethod
    def concerns(self, frame: Frame, scale: float) -> bool:
        """Say whether anything in the frame may need rewriting."""

    @abstractmethod
    def rewritten(self, item: Item, position: DrawingPosition, area: BoundingBox, scale: float) -> list[Item] | None:
        """Return what takes the item's place. None leaves it, and looks inside it if it is a group."""

    def page(self, frame: Frame) -> Frame:
        return self._frame(DrawingPosition(frame, 0), BoundingBox(0.0, 0.0, frame.width, frame.height), 1.0)

    def _frame(self, start: DrawingPosition, visible: BoundingBox, scale: float) -> Frame:
        frame = start.frame
        if not self.concerns(frame, scale):
            return frame
        key = (frame, visible, scale)
        if not start.outer and key in self._on_bare_paper:
            return self._on_bare_paper[key]
        items: list[Item] = []
        for number, (item, box) in enumerate(zip(frame.items, self.backdrop.bounds.items[frame], strict=True)):
            position = start._replace(number=number)
            area = box.within(visible)
            if area.is_empty:
                continue
            rewritten = self.rewritten(item, position, area, scale)
            if rewritten is not None:
                items += rewritten
            elif isinstance(item, Group):
                items += self._group(item, position, area, scale)
            else:
                items.append(item)
        if start.outer:  # what it became depends on this one place
            return replace(frame, items=tuple(items), shared=False)
        return self._on_bare_paper.setdefault(key, replace(frame, items=tuple(items)))

    def _group(self, group: Group, position: DrawingPosition, area: BoundingBox, scale: float) -> list[Item]:
        back = inverse(group.matrix)
        if back is None:
            return []
        scale *= scale_of(group.matrix)
        if not self.concerns(group.frame, scale):
            return [group]
        if self.backdrop.is_bare(position, area):  # as a card is, so its copies share one result
            start = DrawingPosition(group.frame, 0)
        else:
            start = DrawingPosition(group.frame, 0, position, group.matrix)
        visible = BoundingBox(*(round(edge, 3) for edge in area.transformed(back)))
        return [group._replace(frame=self._frame(start, visible, round(scale, 6)))]
