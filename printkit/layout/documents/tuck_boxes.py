"""A tuck box: each panel laid out like a card, and put in its place on the net."""

from collections.abc import Iterator

from printkit.base.frames import Frame, Group, Item, TextRun
from printkit.base.geometry import Rect, bounding, moved, polyline, rotated
from printkit.base.sizes import Size
from printkit.base.units import in_mm
from printkit.base.walking import walk
from printkit.content.components.net import Panel
from printkit.content.model import BoxComponent
from printkit.layout.binding import USUAL_TEMPLATES, BoundTemplate, ComponentBinder
from printkit.layout.boxes.surface import TOLERANCE, Side
from printkit.layout.boxes.tree import Tree
from printkit.layout.misfits import Drawing, Misfits
from printkit.layout.resources import Resources
from printkit.source.nodes import Scalar
from printkit.template.library import TemplateFile

_LAP = 0.2  # points by which a panel runs over a fold, so that no seam shows


class TuckBoxLayout:
    def __init__(
        self, resources: Resources, component: BoxComponent, count: int, bleed: float, safe_zone: float
    ) -> None:
        self._resources = resources
        self._component = component
        self._net = component.net
        self._bleed = bleed
        self._safe_zone = safe_zone
        self._contents = resources.game.edition.own_words.counted(
            count, component.schema.noun, f"{component.schema.noun}s"
        )
        self._face = Size(self._net.width, self._net.height)
        self._binder = ComponentBinder(resources, component, self._face, safe_zone)
        self._tree = Tree(self._binder.theme, resources.fonts, resources.context)
        self._drawn: dict[tuple[str, Size], Frame] = {}

    def page(self) -> Frame:
        """It has a group for each panel."""
        panels = self._net.panels()
        items: list[Item] = []
        for panel in panels:
            x, y, width, height = panel.area
            size = Size(height, width) if panel.turn else Size(width, height)
            if (panel.part, size) not in self._drawn:
                self._drawn[panel.part, size] = self._draw(panel.part, size)
            left = x + (width - size.width) / 2
            top = y + (height - size.height) / 2
            middle = x + width / 2, y + height / 2
            window = polyline(self._window(panel, panels).corners(), closed=True)
            clip = window.transformed(rotated(-panel.turn, *middle).then(moved(-left, -top)))
            items.append(
                Group(self._drawn[panel.part, size], moved(left, top).then(rotated(panel.turn, *middle)), clip)
            )
        return Frame(*self._net.size, tuple(items))

    def _window(self, panel: Panel, panels: list[Panel]) -> Rect:
        """A panel bleeds past its cut edges, and stops at a fold. Flaps lie under the rest, so they bleed all round."""
        x, y, width, height = panel.area
        others = [] if panel.part == "flap" else [other.area for other in panels if other is not panel]
        if panel.part == "end":  # it is cut free of the dust flaps beside it
            others = [other for other in others if other.x == x]
        step = 2 * TOLERANCE
        middle_x = x + width / 2
        middle_y = y + height / 2
        beyond = (x - step, middle_y), (middle_x, y - step), (x + width + step, middle_y), (middle_x, y + height + step)
        left, top, right, bottom = (
            _LAP if any(_meet(other, Rect(*point, 0.0, 0.0)) for other in others) else self._bleed for point in beyond
        )
        return Rect(x - left, y - top, width + left + right, height + top + bottom)

    def _draw(self, part: str, size: Size) -> Frame:
        """What the deck's own template leaves out, the usual one draws. Params go to whichever takes them."""
        component = self._component
        problems = self._resources.problems
        templates = self._templates(size)
        chosen = next(template for template in templates if template.has(part))
        takes = chosen.file.keys.entries("params").values
        any_takes = {key for template in templates for key in template.file.keys.entries("params").values}
        given = {key: value for key, value in self._binder.given.items() if key in takes or key not in any_takes}
        side = Side(size.width, size.height, self._bleed, self._safe_zone)
        box = chosen.bind(part, self._binder.scope.inner({"contents": self._contents}), given)
        frame = self._tree.drawn(box, side)
        notch = self._net.notch
        drawing = Drawing(side, box, f"the {part} of the tuck box", component.place)
        Misfits(self._resources.library, problems).report(drawing)
        if part == "back" and any(_meet(notch, words) for words in _text_areas(frame)):
            hint = f"keep it {in_mm(notch.height)} below the top, in the middle {in_mm(notch.width)}"
            problems.error(box.place, "the thumb notch cuts into text on the back of the tuck box", hint)
        return frame

    def _templates(self, size: Size) -> list[BoundTemplate]:
        """The deck's own, and then each that has the usual name, down to the built-in one."""
        usual = Scalar(USUAL_TEMPLATES["box"], self._component.place)

        def bound(name: Scalar, under: TemplateFile | None = None) -> BoundTemplate:
            return BoundTemplate(self._resources, self._binder.theme, name, size, self._safe_zone, self._face, under)

        templates = [bound(name) for name in (self._component.template, usual) if name]
        while (beneath := bound(usual, templates[-1].file)).file is not templates[-1].file:
            templates.append(beneath)
        return templates


def _meet(one: Rect, other: Rect) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def _text_areas(frame: Frame) -> Iterator[Rect]:
    for level, _, item in walk(frame):
        if isinstance(item, TextRun):
            height = item.size * item.font.cap_height
            yield bounding(Rect(item.x, item.y - height, item.width, height), level.matrix)
