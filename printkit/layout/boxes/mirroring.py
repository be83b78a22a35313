"""A built-in template's left and right change places in a language that runs from right to left.

A user's own template may put words on painted art, which cannot be turned. So there only rows and columns do.
"""

from typing import Any

from printkit.template.measures import Extent

_OTHER_SIDE = {"left": "right", "right": "left"}


def mirrored(given: dict[str, Any]) -> dict[str, Any]:
    """Return a box's keys as in a looking glass."""
    turned = dict(given)
    for key in given.keys() & {"padding", "margin"}:
        turned[key] = given[key]._replace(left=given[key].right, right=given[key].left)
    at = given.get("at")
    if at:
        across, down = at
        turned["at"] = Extent(-across.points, 1 - across.share), down
    # An offset from a side follows its anchor to the other side. One from the middle, or from `at`, is reversed.
    side, level = given.get("anchor", (0.0, 0.0))
    if given.get("offset") and (at or side == 0.5):
        across, down = given["offset"]
        turned["offset"] = Extent(-across.points, -across.share), down
    elif not at and ("anchor" in given or "offset" in given):
        turned["anchor"] = 1 - side, level
    if fade := given.get("fade_out"):
        turned["fade_out"] = fade._replace(side=_OTHER_SIDE.get(fade.side, fade.side))
    return _aligned(turned) | {"style": _aligned(given.get("style", {}))}


def _aligned(keys: dict[str, Any]) -> dict[str, Any]:
    if keys.get("align") in _OTHER_SIDE:
        return keys | {"align": _OTHER_SIDE[keys["align"]]}
    return keys
