"""A box's `field`: the name of the blanks that it draws, or else a blank of its own, for a fillable PDF."""

from typing import Literal

from printkit.base.frames import Blank, Item
from printkit.base.geometry import Rect
from printkit.base.problems import Fault
from printkit.content.richtext.wording import in_print
from printkit.template.parsers import Design

_KINDS: dict[str, Literal["box", "tick", "slot"]] = {"type": "box", "tick": "tick", "ring": "slot"}
_NOWHERE = Rect(0, 0, 0, 0)


def form_field(value: object, design: Design) -> Blank:
    if not (isinstance(value, dict) and value):
        value = {"type": value}
    (how, label), *more = value.items()
    if more or how not in _KINDS or isinstance(label, list | dict):
        raise Fault("a field should be a label", "write field: Points, field: {tick: Spent} or field: {ring: Rat}")
    return Blank(_NOWHERE, _KINDS[how], in_print(label))


def add_field(field: Blank, items: list[Item], first: int, area: Rect) -> None:
    """Label the blanks among a box's items, which start at `first`. If it drew none, add one over its area."""
    drawn = [(index, item) for index, item in enumerate(items[first:], first) if isinstance(item, Blank)]
    for index, blank in drawn:
        items[index] = blank._replace(label=field.label)
    if not drawn:
        items.append(field._replace(area=area))
