"""What the painter makes: content streams, and the resources that they name.

These are plain values that belong to no file. Each stream has names of its own for its resources, so it can be painted
in any order and in any process. `export/resources.py` writes them into a file.
"""

from typing import NamedTuple

from printkit.base.frames import Frame, Raster
from printkit.export.bounds import BoundingBox
from printkit.export.document import PdfEntries, deflate

PictureSizes = dict[Raster, tuple[float, float]]  # the largest width and height at which each is placed


class Painting(NamedTuple):
    """A finished content stream."""

    data: bytes  # deflated
    names: dict["Resource", str]
    pictures: PictureSizes  # with those of the forms in it


class FontUse(NamedTuple):
    digest: str  # of the font's file


class Form:
    """A painting that a file holds once, however often it is placed. With a `group`, it fades as one."""

    __slots__ = ("box", "group", "painting")

    def __init__(self, painting: Painting, box: BoundingBox, group: PdfEntries | None = None) -> None:
        self.painting = painting
        self.box = box
        self.group = group


class Shading:
    __slots__ = ("entries",)

    def __init__(self, entries: PdfEntries) -> None:
        self.entries = entries


class Blending(NamedTuple):
    """How paint meets what is beneath it: its opacity, its overprinting or its soft mask. PDF's ExtGState."""

    entries: str
    mask: Form | None = None


Resource = FontUse | Form | Shading | Blending | Raster


class _ResourceNames(dict[Resource, str]):
    def __missing__(self, resource: Resource) -> str:
        name = self[resource] = f"R{len(self) + 1}"
        return name


class ContentStream:
    """A painting in the making. `shared` is the shared frame that it draws, or draws a part of."""

    def __init__(self, shared: Frame | None = None) -> None:
        self.shared = shared
        self.operators: list[str] = []
        self.names = _ResourceNames()  # a resource gets its name when it is first looked up
        self._pictures: PictureSizes = {}

    def note_picture(self, raster: Raster, width: float, height: float) -> None:
        widest, tallest = self._pictures.get(raster, (0.0, 0.0))
        self._pictures[raster] = (max(width, widest), max(height, tallest))

    def blend(self, blending: Blending) -> str:
        """Return the operator that turns it on."""
        return f"/{self.names[blending]} gs"

    def finished(self) -> Painting:
        operators = "\n".join(self.operators).replace("<>", "").replace("[]TJ", " ")  # text that came to nothing
        return Painting(deflate(operators.encode("ascii")), dict(self.names), self._pictures)
