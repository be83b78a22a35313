"""Another template used as a part, the slot for its content, and a page's slot for the body."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from printkit.base.problems import Fault
from printkit.content.expressions.scope import Scope
from printkit.layout.boxes.box import PLAIN, Box, Content, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import compile_value
from printkit.layout.boxes.kind import Bind, Kind, WrittenBox
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.column import single
from printkit.source.nodes import Scalar
from printkit.template.text_style import TextStyle


def _use(written: WrittenBox) -> Bind:
    keys = written.keys
    compiler = written.compiler
    find = compiler.finder(written.value, written.file, "", "box")
    given = compile_value(keys.node("with") or Scalar("", keys.table.place))
    content = compiler.boxes(node, written.file) if (node := keys.node("content")) else None

    def bind(scope: Scope, style: TextStyle) -> Sequence[Box]:
        header, part = find(scope)
        values = given(scope) or {}
        if not isinstance(values, dict):
            raise Fault('"with" should be keys with values')
        inner = header.enter_part(scope, values)
        inner.slot = lambda there: content(scope, there) if content else ()
        return part(inner, style)

    return _adjusted(bind, written)


def _slot(written: WrittenBox) -> Bind:
    return _adjusted(lambda scope, style: scope.slot(style) if scope.slot else (), written)


def _adjusted(inner: Bind, written: WrittenBox) -> Bind:
    """Keys beside `use` or `slot` change the box that it stands for."""
    settle = written.settings.settle
    place = written.place

    def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
        settled = settle(scope, inherited)
        boxes = inner(scope, settled.style)
        if settled.look == PLAIN or not boxes:
            return boxes
        box = single(boxes, settled.style, place)
        look = _changed(box.look, settled.look, tuple(settled.given))
        return (Box(box.kind, look, *box[2:]),)

    return bind


@lru_cache(maxsize=4096)
def _changed(look: Look, changes: Look, keys: tuple[str, ...]) -> Look:
    return look._replace(**{key: getattr(changes, key) for key in keys if key in Look._fields})


USE = Kind(
    "Another template, as a part.",
    _use,
    nested_keys={"with": "Values for the part's params.", "content": "Boxes for the part's slot."},
)
SLOT = Kind("true marks where a part's content goes.", _slot)


@dataclass(frozen=True, slots=True)
class BodyBox(Content):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return BodyLayout(box, floor)


class BodyLayout(BoxLayout):
    """Where a page takes its share of a sheet's body."""

    only_holds = True
    part: BoxLayout | None = None
    scale = 1.0
    room: tuple[float, float] | None = None

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        self.room = width, height
        if self.part:
            self.part.place(surface, x, y, width, height, self.scale)
