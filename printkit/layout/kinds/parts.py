"""Another template used as a part, the slot for its content, and a page's slot for the body."""

from collections.abc import Sequence
from functools import lru_cache, partial

from printkit.base.problems import Fault
from printkit.content.expressions.scope import Scope
from printkit.layout.boxes.box import PLAIN, Box, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.kept_boxes import Bind
from printkit.layout.boxes.keys import Settled, compile_value
from printkit.layout.boxes.kind import Kind, WrittenBox
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.column import single
from printkit.template.measures import NO_EDGES
from printkit.template.text_style import TextStyle


def _use(written: WrittenBox) -> Bind:
    keys = written.keys
    compiler = written.compiler
    find = compiler.finder(written.value, written.file, "", "box")
    given = None
    if node := keys.node("with"):
        given = compile_value(node)
    content: Bind = _no_content
    if node := keys.node("content"):
        content = compiler.boxes(node, written.file)

    def bind(scope: Scope, style: TextStyle) -> Sequence[Box]:
        header, part = find(scope)
        values: object = {}
        if given:
            values = given(scope) or {}
        if not isinstance(values, dict):
            raise Fault('"with" should be keys with values')
        inner = header.enter_part(scope, values)
        inner.slot = partial(content, scope)
        return part(inner, style)

    return _adjusted(bind, written)


def _no_content(scope: Scope, style: TextStyle) -> Sequence[Box]:
    return ()


def _slot(written: WrittenBox) -> Bind:
    return _adjusted(lambda scope, style: scope.slot_boxes(style), written)


def _adjusted(inner: Bind, written: WrittenBox) -> Bind:
    """Let the keys beside `use` or `slot` change the box that it stands for."""
    settle = written.settings.settle
    place = written.place
    kept = written.kept

    def adjusted(settled: Settled, boxes: Sequence[Box]) -> Box:
        box = single(boxes, settled.style, place)
        look = _changed(box.look, settled.look, tuple(settled.given), box.look.padding is NO_EDGES)
        return Box(box.kind, look, box.style, box.place, box.content, box.children, box.source)

    def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
        settled = settle(scope, inherited)
        boxes = inner(scope, settled.style)
        if settled.look == PLAIN or not boxes:
            return boxes
        if kept.credit > 0:
            return kept.get((settled, *boxes), partial(adjusted, settled, boxes))
        return (adjusted(settled, boxes),)

    return bind


@lru_cache(maxsize=4096)
def _changed(look: Look, changes: Look, keys: tuple[str, ...], is_unpadded: bool) -> Look:
    """Change these keys of a look. `is_unpadded` parts no padding from one of 0, which is equal but not in a table."""
    return look._replace(**{key: getattr(changes, key) for key in keys if key in Look._fields})


USE = Kind(
    "Another template, as a part.",
    _use,
    nested_keys={"with": "Values for the part's params.", "content": "Boxes for the part's slot."},
)
SLOT = Kind("true marks where a part's content goes.", _slot)


class BodyBox(Drawable):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return BodyLayout(box, floor)


class BodyLayout(BoxLayout):
    """Where a page takes its share of a sheet's body."""

    only_holds = True
    is_repeatable = False
    part: BoxLayout | None = None
    scale = 1.0
    room: tuple[float, float] | None = None

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        self.room = width, height
        if self.part:
            self.part.place(surface, x, y, width, height, self.scale)
