"""Opening a picture file of any kind, and recolouring a drawing."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from printkit.art.rasters import measure, raster_kind, readable
from printkit.base.color import BLACK, WHITE, Color
from printkit.base.files import Files
from printkit.base.frames import Frame, Gradient, Group, Item, Raster, Shape
from printkit.base.limits import MOST_TEXT_BYTES
from printkit.base.problems import Fault

# Markup in UTF-8 or UTF-16, or gzip for .svgz.
_SVG_START = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<|\x1f\x8b")
_OTHER_KINDS = {
    rb"GIF8": "a GIF",
    rb"BM": "a BMP",
    rb"8BPS": "a Photoshop",
    rb"%PDF": "a PDF or Illustrator",
    rb"%!PS|\xc5\xd0\xd3\xc6": "an EPS",
    rb"gimp xcf": "a GIMP",
    rb"....ftypavi": "an AVIF",
    rb"....ftyp(?:hei|mif)": "a HEIC",
}


@dataclass(frozen=True)
class Drawing:
    """A vector picture. `skipped` names, in plain words, what the file holds that is not drawn."""

    frame: Frame
    skipped: tuple[str, ...] = ()


def open_picture(path: Path, files: Files) -> Raster | Drawing:
    """Measure a raster, or read an SVG. What the file holds decides which, not its name."""
    with readable(files.admit(path)) as file:
        head = file.read(512)
        svg = head + file.read(MOST_TEXT_BYTES) if _SVG_START.match(head) else None
    if raster_kind(head):
        return measure(path)
    if svg is None:
        raise _unsupported(path.name, head)
    from printkit.art.svg.document import Document
    from printkit.art.svg.drawing import draw

    document = Document(path.name, svg)
    return Drawing(draw(document), tuple(document.skipped))


def _unsupported(name: str, head: bytes) -> Fault:
    hint = "export it as PNG, JPEG, WebP, TIFF or SVG"
    if not head:
        return Fault(f'the picture "{name}" is an empty file', "save or copy it again")
    if head.startswith(b"version https://git-lfs"):
        return Fault(f'"{name}" is only a Git LFS placeholder for the picture', "fetch it with: git lfs pull")
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, head, re.DOTALL):
            return Fault(f'"{name}" is {kind} file, which printkit cannot print', hint)
    return Fault(f'"{name}" is not a picture that printkit can read', hint)


@lru_cache(maxsize=1024)
def tinted(frame: Frame, color: Color) -> Frame:
    """The drawing as an icon in one colour. Its darkest parts take `color`, and lighter ones tints of it.

    So a white eye in a black skull is still there. On a light colour, such details turn dark instead.
    """
    darkest = min(map(_lightness, _colors(frame)), default=0.0)
    ground = BLACK if color.luminance > 0.6 else WHITE

    def tint(old: Color) -> Color:
        amount = (_lightness(old) - darkest) / max(1 - darkest, 0.1)
        return (color.mixed(ground, amount) if amount else color)._replace(alpha=color.alpha * old.alpha)

    return Frame(frame.width, frame.height, tuple(_recolored(item, tint) for item in frame.items), True, "icon")


def is_colorless(frame: Frame) -> bool:
    """Whether it is drawn in nothing but black, greys and white."""
    return all(max(color[:3]) - min(color[:3]) < 0.05 for color in _colors(frame))


def _lightness(color: Color) -> float:
    return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue


def _colors(frame: Frame) -> Iterator[Color]:
    for item in frame.items:
        if isinstance(item, Group):
            yield from _colors(item.frame)
        elif isinstance(item, Shape):
            if isinstance(item.fill, Gradient):
                yield from (color for _, color in item.fill.stops)
            elif item.fill:
                yield item.fill
            if item.stroke:
                yield item.stroke.color


def _recolored(item: Item, tint: Callable[[Color], Color]) -> Item:
    if isinstance(item, Group):
        items = tuple(_recolored(part, tint) for part in item.frame.items)
        return item._replace(frame=Frame(item.frame.width, item.frame.height, items))
    if not isinstance(item, Shape):
        return item
    if item.stroke:
        item = item._replace(stroke=item.stroke._replace(color=tint(item.stroke.color)))
    if isinstance(item.fill, Gradient):
        return item._replace(fill=item.fill._replace(stops=tuple((at, tint(old)) for at, old in item.fill.stops)))
    return item._replace(fill=tint(item.fill)) if item.fill else item
