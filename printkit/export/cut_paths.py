"""Paths for a cutting machine, as DXF and SVG. Both are in millimetres, measured from a corner of the page."""

from collections.abc import Mapping
from itertools import groupby

from printkit.base.geometry import Outline, Point, moved
from printkit.base.sizes import Size
from printkit.base.units import MM
from printkit.export.regions import straightened

_CURVE_STEPS = 24  # a 90 mm circle then strays by 0.02 mm
# A cutter's software chooses its tool by colour.
_DXF_COLORS = {"cut": 1, "fold": 5}
_SVG_COLORS = {"cut": "red", "fold": "blue"}

_DxfPair = tuple[int, object]  # a group code, which says what the value is, and the value


def dxf_bytes(layers: Mapping[str, Outline], paper: Size) -> bytes:
    """Write DXF of release 12, which every program reads."""
    pairs: list[_DxfPair] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    pairs += [(9, "$INSUNITS"), (70, 4), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for layer, outline in layers.items():
        for part in straightened(outline, _CURVE_STEPS):
            pairs += _dxf_polyline(part, layer, paper)
    pairs += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in pairs).encode("ascii")


def _dxf_polyline(part: list[Point], layer: str, paper: Size) -> list[_DxfPair]:
    """Write a path as one polyline, since a blade lifts between separate lines."""
    written = [(f"{x / MM:.4f}", f"{(paper.height - y) / MM:.4f}") for x, y in part]
    points = [point for point, _ in groupby(written)]  # without repeats
    is_closed = points[0] == points[-1]
    if is_closed:
        del points[0]
    pairs: list[_DxfPair] = [(0, "POLYLINE"), (8, layer), (62, _DXF_COLORS[layer]), (66, 1), (10, 0), (20, 0), (30, 0)]
    pairs.append((70, int(is_closed)))
    for x, y in points:
        pairs += [(0, "VERTEX"), (8, layer), (10, x), (20, y)]
    return [*pairs, (0, "SEQEND"), (8, layer)]


def svg_bytes(layers: Mapping[str, Outline], paper: Size) -> bytes:
    width = f"{paper.width / MM:g}"
    height = f"{paper.height / MM:g}"
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} fill="none" stroke-width="0.1">']
    for layer, outline in layers.items():
        segments = outline.transformed(moved(0.0, 0.0, 1 / MM)).segments
        course = "".join(verb + " ".join(f"{value:.4f}" for value in values) for verb, values in segments)
        lines.append(f'<path id="{layer}" stroke="{_SVG_COLORS[layer]}" d="{course}"/>')
    return "\n".join([*lines, "</svg>", ""]).encode("ascii")
