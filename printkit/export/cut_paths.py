"""Paths for a cutting machine, as DXF and SVG. Both are in millimetres, measured from a corner of the page."""

from collections.abc import Mapping

from printkit.base.geometry import Outline, moved
from printkit.base.sizes import Size
from printkit.base.units import MM
from printkit.export.regions import straightened

_CURVE_STEPS = 24  # a 90 mm circle then strays by 0.02 mm
_COLORS = {"cut": (1, "red"), "fold": (5, "blue")}  # a cutter's software chooses its tool by colour


def dxf_bytes(layers: Mapping[str, Outline], paper: Size) -> bytes:
    """Release 12, which every program reads. Each path is one polyline, since a blade lifts between separate lines."""
    pairs: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    pairs += [(9, "$INSUNITS"), (70, 4), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for layer, outline in layers.items():
        for part in straightened(outline, _CURVE_STEPS):
            points = [(f"{x / MM:.4f}", f"{(paper.height - y) / MM:.4f}") for x, y in part]
            points = [point for point, before in zip(points, [None, *points], strict=False) if point != before]
            is_closed = points[0] == points[-1]
            pairs += [(0, "POLYLINE"), (8, layer), (62, _COLORS[layer][0]), (66, 1), (10, 0), (20, 0), (30, 0)]
            pairs.append((70, int(is_closed)))
            for x, y in points[is_closed:]:
                pairs += [(0, "VERTEX"), (8, layer), (10, x), (20, y)]
            pairs += [(0, "SEQEND"), (8, layer)]
    pairs += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in pairs).encode("ascii")


def svg_bytes(layers: Mapping[str, Outline], paper: Size) -> bytes:
    width, height = (f"{side / MM:g}" for side in paper[:2])
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} fill="none" stroke-width="0.1">']
    for layer, outline in layers.items():
        segments = outline.transformed(moved(0.0, 0.0, 1 / MM)).segments
        course = "".join(verb + " ".join(f"{value:.4f}" for value in values) for verb, values in segments)
        lines.append(f'<path id="{layer}" stroke="{_COLORS[layer][1]}" d="{course}"/>')
    return "\n".join([*lines, "</svg>", ""]).encode("ascii")
