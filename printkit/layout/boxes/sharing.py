"""Sharing out a length among boxes."""

from collections.abc import Sequence


def grown(room: float, sizes: Sequence[float], weights: Sequence[float]) -> list[float]:
    """Divide what the others leave among the boxes that have a weight. None gets less than it has."""
    growing = [index for index, weight in enumerate(weights) if weight]
    total = sum(sizes)
    while growing:
        # 1. Find what each unit of weight is worth.
        taken = 0.0
        units = 0.0
        for index in growing:
            taken += sizes[index]
            units += weights[index]
        unit = (room - total + taken) / units
        # 2. A box that is already larger than its share keeps its size, and the rest share again.
        result = list(sizes)
        modest = []
        for index in growing:
            share = weights[index] * unit
            if sizes[index] <= share:
                result[index] = share
                modest.append(index)
        if modest == growing:
            return result
        growing = modest
    return list(sizes)


def squeezed(room: float, sizes: Sequence[float], floors: Sequence[float]) -> list[float]:
    """Take from each box the same share of what it can spare."""
    spare = sum(sizes) - sum(floors)
    share = 0.0
    if spare > 0:
        share = min(1.0, (sum(sizes) - room) / spare)
    return [size - (size - floor) * share for size, floor in zip(sizes, floors, strict=True)]


def levelled(room: float, sizes: Sequence[float], floors: Sequence[float]) -> list[float]:
    """Cut the widest boxes down first, so that short entries stay on one line."""

    def under(level: float) -> list[float]:
        return [max(floor, min(size, level)) for size, floor in zip(sizes, floors, strict=True)]

    below = 0.0
    total_below = sum(floors)
    if total_below >= room:
        return list(floors)
    for level in sorted({*sizes, *floors}):
        total = sum(under(level))
        if total >= room:
            return under(below + (level - below) * (room - total_below) / (total - total_below))
        below = level
        total_below = total
    return list(sizes)


def share_width(room: float, widths: Sequence[tuple[float, float]], weights: Sequence[float]) -> list[float]:
    """Share the room among boxes, given each one's least and natural width. They pass it only if the least do."""
    wanted = []
    for (least, natural), weight in zip(widths, weights, strict=True):
        wanted.append(least if weight else natural)
    if sum(wanted) <= room:
        return grown(room, wanted, weights)
    return levelled(room, [natural for _, natural in widths], [least for least, _ in widths])
