"""A tuck box: each panel laid out like a card, and put in its place on the net."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.base.frames import Frame, Group, TextRun
from printkit.base.geometry import Rect, bounding, moved, polyline, rotated
from printkit.base.sizes import Size
from printkit.base.units import in_mm
from printkit.base.walking import walk
from printkit.components.tuck_box.net import Net, Panel
from printkit.content.model import Component
from printkit.impose.canvases import stretching
from printkit.impose.placing import Bleeds, placed
from printkit.layout.articles import VendorProduct
from printkit.layout.binding import BoundTemplate, ComponentBinder
from printkit.layout.boxes.surface import TOLERANCE, Side
from printkit.layout.boxes.tree import Tree
from printkit.layout.kit import Document, panels_of
from printkit.layout.misfits import Drawing, Misfits
from printkit.layout.resources import Resources
from printkit.source.nodes import Scalar
from printkit.template.library import TemplateFile

_LAP = 0.2  # points by which a panel runs over a fold, so that no seam shows


@dataclass(frozen=True)
class LaidTuckBox(Document):
    def on_canvas(self, product: VendorProduct) -> Frame | None:
        """Lay out from left to right a side, the front with its lid, a side and the back."""
        canvas = product.canvas
        if canvas is None or self.solid is None:
            return None
        drawn = zip(Net(*self.solid).panels(), panels_of(self.pages[0]), strict=True)
        faces = {panel.part: group.frame for panel, group in drawn}
        width, height, depth = self.solid
        bleed = self.bleed
        flap = faces["flap"]
        end = faces["end"]
        x = product.left
        y = product.top
        back = x + width + depth
        # Flaps differ from die to die, so their ground lies under everything.
        ground = stretching(Rect(0.0, 0.0, flap.width, flap.height), Rect(0.0, 0.0, canvas.width, canvas.height))
        lid = Bleeds(bleed, bleed, bleed, _LAP)
        base = Bleeds(bleed, _LAP, bleed, bleed)
        panels = (
            Group(flap, ground),
            placed(end, Rect(x, y - end.height, width, end.height), 0, lid),
            placed(end, Rect(x, y + height, width, end.height), 0, base),
            placed(end, Rect(back, y + height, width, end.height), 0, base),
            placed(faces["side"], Rect(x - depth, y, depth, height), 270, Bleeds(bleed, _LAP, _LAP, _LAP)),
            placed(faces["side"], Rect(x + width, y, depth, height), 90, Bleeds(_LAP, _LAP, _LAP, _LAP)),
            placed(faces["back"], Rect(back, y, width, height), 0, Bleeds(_LAP, bleed, bleed, _LAP)),
            placed(faces["front"], Rect(x, y, width, height), 0, Bleeds(_LAP, _LAP, _LAP, _LAP)),
        )
        return Frame(canvas.width, canvas.height, panels)


class TuckBoxLayout:
    def __init__(
        self, resources: Resources, component: Component, net: Net, count: int, bleed: float, safe_zone: float
    ) -> None:
        self._resources = resources
        self._component = component
        self._net = net
        self._bleed = bleed
        self._safe_zone = safe_zone
        noun = component.schema.noun
        self._contents = resources.game.edition.own_words.counted(count, noun, f"{noun}s")
        self._face = Size(net.width, net.height)
        self._binder = ComponentBinder(resources, component, self._face, safe_zone)
        self._tree = Tree(self._binder.theme, resources.fonts, resources.context)
        self._drawn: dict[tuple[str, Size], Frame] = {}

    def page(self) -> Frame:
        """Draw the net, with a group for each panel."""
        panels = self._net.panels()
        return Frame(*self._net.size, tuple(self._placed(panel, panels) for panel in panels))

    def _placed(self, panel: Panel, panels: list[Panel]) -> Group:
        x, y, width, height = panel.area
        size = Size(height, width) if panel.turn else Size(width, height)
        if (panel.part, size) not in self._drawn:
            self._drawn[panel.part, size] = self._draw(panel.part, size)
        left = x + (width - size.width) / 2
        top = y + (height - size.height) / 2
        middle = x + width / 2, y + height / 2
        window = polyline(self._window(panel, panels).corners(), closed=True)
        clip = window.transformed(rotated(-panel.turn, *middle).then(moved(-left, -top)))
        return Group(self._drawn[panel.part, size], moved(left, top).then(rotated(panel.turn, *middle)), clip)

    def _window(self, panel: Panel, panels: list[Panel]) -> Rect:
        """Find what shows of a panel: it bleeds past its cut edges, and stops at a fold."""
        if panel.part == "flap":  # it lies under the rest, so it bleeds all round
            neighbours = []
        elif panel.part == "end":  # it is cut free of the dust flaps beside it
            neighbours = [other.area for other in panels if other is not panel and other.area.x == panel.area.x]
        else:
            neighbours = [other.area for other in panels if other is not panel]

        def reach_towards(x: float, y: float) -> float:
            is_a_fold = any(_meet(area, Rect(x, y, 0.0, 0.0)) for area in neighbours)
            return _LAP if is_a_fold else self._bleed

        x, y, width, height = panel.area
        step = 2 * TOLERANCE
        left = reach_towards(x - step, y + height / 2)
        top = reach_towards(x + width / 2, y - step)
        right = reach_towards(x + width + step, y + height / 2)
        bottom = reach_towards(x + width / 2, y + height + step)
        return Rect(x - left, y - top, width + left + right, height + top + bottom)

    def _draw(self, part: str, size: Size) -> Frame:
        """Draw one panel, with the first template that has it. Params go to whichever takes them."""
        component = self._component
        problems = self._resources.problems
        templates = self._templates(size)
        chosen = next(template for template in templates if template.has(part))
        takes = chosen.file.keys.entries("params").values
        any_takes: set[str] = set()
        for template in templates:
            any_takes.update(template.file.keys.entries("params").values)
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
        """List the deck's own template, and then each that has the usual name, down to the built-in one."""
        usual = Scalar(self._component.kind.usual_template, self._component.place)

        def bound(name: Scalar, under: TemplateFile | None = None) -> BoundTemplate:
            return BoundTemplate(self._resources, self._binder.theme, name, size, self._safe_zone, self._face, under)

        templates = [bound(name) for name in (self._component.template, usual) if name]
        while True:
            beneath = bound(usual, templates[-1].file)
            if beneath.file is templates[-1].file:
                return templates
            templates.append(beneath)


def _meet(area: Rect, other: Rect) -> bool:
    return area.x < other.right and other.x < area.right and area.y < other.bottom and other.y < area.bottom


def _text_areas(frame: Frame) -> Iterator[Rect]:
    for level, _, item in walk(frame):
        if isinstance(item, TextRun):
            height = item.size * item.font.cap_height
            yield bounding(Rect(item.x, item.y - height, item.width, height), level.matrix)
