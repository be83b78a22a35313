"""A built-in template's left and right change places in a language that runs from right to left.

A user's own template may put words on painted art, which cannot be turned. So there only rows and columns do.
"""

from typing import Any

from printkit.template.measures import Extent

_OTHER_SIDE = {"left": "right", "right": "left"}


def mirrored(given: dict[str, Any]) -> dict[str, Any]:
    """A box's keys, as in a looking glass."""
    turned = dict(given)
    for key in given.keys() & {"padding", "margin"}:
        turned[key] = given[key]._replace(left=given[key].right, right=given[key].left)
    if at := given.get("at"):
        turned["at"] = Extent(-at[0].points, 1 - at[0].share), at[1]
    side, level = given.get("anchor", (0.0, 0.0))
    if offset := given.get("offset") if at or side == 0.5 else None:
        turned["offset"] = Extent(-offset[0].points, -offset[0].share), offset[1]
    elif not at and ("anchor" in given or "offset" in given):
        turned["anchor"] = 1 - side, level
    if fade := given.get("fade_out"):
        turned["fade_out"] = fade._replace(side=_OTHER_SIDE.get(fade.side, fade.side))
    return _aligned(turned) | {"style": _aligned(given.get("style", {}))}


def _aligned(keys: dict[str, Any]) -> dict[str, Any]:
    return keys | {"align": _OTHER_SIDE[keys["align"]]} if keys.get("align") in _OTHER_SIDE else keys
