"""What a kind of box declares: its help, its own keys, and how it is bound to a card."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault
from printkit.content.expressions.scope import Scope
from printkit.content.keys import Keys
from printkit.layout.boxes.box import Box, Content
from printkit.layout.boxes.kept_boxes import Bind, KeptByParts
from printkit.layout.boxes.keys import BoxKeys, Settled, compile_value
from printkit.layout.boxes.properties import BOX_PROPERTIES
from printkit.source.nodes import Node
from printkit.template.library import TemplateFile
from printkit.template.parsers import Design
from printkit.template.styles import Property
from printkit.template.text_style import TextStyle
from printkit.template.theme import Theme


class Tools(NamedTuple):
    theme: Theme
    design: Design
    template_files: Collection[SourceFile]

    def in_content(self, place: Place | None) -> Place | None:
        """Give the place, unless it is in a template."""
        if place is None or place.file in self.template_files:
            return None
        return place


class PartHeader(Protocol):
    def enter_part(self, scope: Scope, given: Mapping[str, object]) -> Scope:
        """Give the scope inside a part, with its params and names."""


class BoxCompiler(Protocol):
    """What a kind may ask of the compiler, for the boxes and parts that it holds."""

    tools: Tools

    def boxes(self, node: Node, file: TemplateFile) -> Bind:
        """Compile a box, or a list of boxes."""

    def finder(
        self, node: Node, file: TemplateFile, folder: str, key: str
    ) -> Callable[[Scope], tuple[PartHeader, Bind]]:
        """Compile the name of a part or a pattern, to a function that finds it on each card."""


class WrittenBox(NamedTuple):
    """A box as its template has it."""

    kind: str
    keys: Keys
    settings: BoxKeys
    file: TemplateFile
    compiler: BoxCompiler
    kept: KeptByParts

    @property
    def value(self) -> Node:
        return self.keys.table.values[self.kind]

    @property
    def place(self) -> Place:
        return self.keys.table.key_places[self.kind]


class Kind(NamedTuple):
    help: str
    compile: Callable[[WrittenBox], Bind]
    own_properties: Mapping[str, Property] = {}
    nested_keys: Mapping[str, str] = {}  # keys that `compile` reads for itself, with their help
    holds_boxes: bool = False

    @property
    def properties(self) -> dict[str, Property]:
        return {**BOX_PROPERTIES, **self.own_properties}


MakeLeaf = Callable[[object, Settled, Place, Tools], Box]  # from the value of the kind's own key, and its other keys


def leaf(help: str, make: MakeLeaf, keys: Mapping[str, Property] = {}) -> Kind:
    """Make a kind that holds no other boxes. `make` is given the value of its key."""
    return Kind(help, lambda written: leaf_binder(written, make, written.settings.settle), keys)


def leaf_binder(written: WrittenBox, make: MakeLeaf, settle: Callable[[Scope, TextStyle], Settled]) -> Bind:
    evaluate = compile_value(written.value)
    place = written.place
    tools = written.compiler.tools
    kept = written.kept

    def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
        value = evaluate(scope)
        settled = settle(scope, inherited)
        if kept.credit > 0:
            return kept.get((value, settled), partial(make, value, settled, place, tools))
        return (make(value, settled, place, tools),)

    return bind


def container(
    help: str, make: Callable[[Mapping[str, Any]], Content], keys: Mapping[str, Property] = {}, keeps_gaps: bool = False
) -> Kind:
    """Make a kind whose value is a list of boxes. `make` gets its keys. With `keeps_gaps`, empty boxes stay."""

    def compile(written: WrittenBox) -> Bind:
        children = written.compiler.boxes(written.value, written.file)
        settle = written.settings.settle
        kind = written.kind
        place = written.place
        kept = written.kept
        is_table = kind == "table"

        def box_of(settled: Settled, boxes: Sequence[Box]) -> Box:
            held = []
            for box in boxes:
                if box.kind == "nothing" and not keeps_gaps:
                    continue
                if (box.kind == "cells") != is_table:
                    raise Fault('a table holds rows of "cells", and only a table does', place=box.place)
                held.append(box)
            return Box(kind, settled.look, settled.style, place, make(settled.given), tuple(held))

        def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
            settled = settle(scope, inherited)
            boxes = children(scope, settled.style)
            if kept.credit > 0:
                return kept.get((settled, *boxes), partial(box_of, settled, boxes))
            return (box_of(settled, boxes),)

        return bind

    return Kind(help, compile, keys, holds_boxes=True)


def shown(boxes: Sequence[Box]) -> tuple[Box, ...]:
    return tuple([box for box in boxes if box.kind != "nothing"])
