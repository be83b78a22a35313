"""Opening a picture file of any kind, and recolouring a drawing."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from printkit.art.rasters import measure, raster_kind
from printkit.base.color import Color
from printkit.base.files import Files
from printkit.base.frames import Frame, Group, Item, Raster, Shape
from printkit.base.problems import Fault


@dataclass(frozen=True)
class Drawing:
    """A vector picture. `skipped` names, in plain words, what the file holds that is not drawn."""

    frame: Frame
    skipped: tuple[str, ...] = ()


def open_picture(path: Path, files: Files) -> Raster | Drawing:
    with files.admit(path).open("rb") as file:
        head = file.read(16)
    if raster_kind(head):
        return measure(path)
    raise Fault(f'"{path.name}" is not a picture that printkit can read')


@lru_cache(maxsize=1024)
def tinted(frame: Frame, color: Color) -> Frame:
    def recolored(item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(frame=tinted(item.frame, color))
        if isinstance(item, Shape):
            return item._replace(fill=item.fill and color, stroke=item.stroke and item.stroke._replace(color=color))
        return item

    return Frame(frame.width, frame.height, tuple(map(recolored, frame.items)), shared=True, role="icon")
