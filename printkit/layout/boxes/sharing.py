"""Sharing out a length among boxes."""

from collections.abc import Sequence


def grown(room: float, sizes: Sequence[float], weights: Sequence[float]) -> list[float]:
    """Those with a weight divide what the others leave, though none gets less than it has."""
    result = list(sizes)
    growing = [index for index, weight in enumerate(weights) if weight]
    while growing:
        left = room - sum(result) + sum([result[index] for index in growing])
        unit = left / sum([weights[index] for index in growing])
        modest = [index for index in growing if sizes[index] <= weights[index] * unit]
        if len(modest) == len(growing):
            for index in growing:
                result[index] = weights[index] * unit
            break
        growing = modest
    return result


def squeezed(room: float, sizes: Sequence[float], floors: Sequence[float]) -> list[float]:
    """Each gives up the same share of what it can spare."""
    spare = sum(sizes) - sum(floors)
    share = min(1.0, (sum(sizes) - room) / spare) if spare > 0 else 0.0
    return [size - (size - floor) * share for size, floor in zip(sizes, floors, strict=True)]


def levelled(room: float, sizes: Sequence[float], floors: Sequence[float]) -> list[float]:
    """The widest are cut down first, so that short entries stay on one line."""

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
    """`widths` are each box's least and natural width. The result is over `room` only if the least are."""
    wanted = [least if weight else natural for (least, natural), weight in zip(widths, weights, strict=True)]
    if sum(wanted) <= room:
        return grown(room, wanted, weights)
    return levelled(room, [natural for _, natural in widths], [least for least, _ in widths])
