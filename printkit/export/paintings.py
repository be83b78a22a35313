"""What the painter makes: content streams, and the resources that they name.

These are plain values that belong to no file. Each stream has names of its own for its resources, and resources that
look the same are equal. So a page has the same bytes in any order of painting and in any process, whether or not its
frames are copies. `export/resources.py` writes them into a file.
"""

from hashlib import blake2b
from typing import NamedTuple

from printkit.base.frames import Raster
from printkit.export.bounds import BoundingBox
from printkit.export.document import PdfEntries, deflate, syntax

PictureSizes = dict["PictureUse", tuple[float, float]]  # the largest width and height at which each is placed


class Painting(NamedTuple):
    """A finished content stream."""

    data: bytes  # deflated
    names: dict["Resource", str]
    pictures: PictureSizes  # with those of the forms in it


class FontUse(NamedTuple):
    digest: str  # of the font's file


class _KnownByLook:
    """A resource that is equal to any other with the same description, of which it keeps a digest."""

    def __init__(self, *description: object) -> None:
        self._digest = blake2b(ascii(description).encode(), digest_size=20).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _KnownByLook) and self._digest == other._digest

    def __hash__(self) -> int:
        return hash(self._digest)

    def __repr__(self) -> str:
        return self._digest


class Form(_KnownByLook):
    """A painting that a file holds once, however often it is placed. With a `group`, it fades as one."""

    def __init__(self, painting: Painting, box: BoundingBox, group: PdfEntries | None = None) -> None:
        super().__init__(blake2b(painting.data).digest(), painting.names, syntax(box), group)
        self.painting = painting
        self.box = box
        self.group = group


class Shading(_KnownByLook):
    def __init__(self, entries: PdfEntries) -> None:
        super().__init__(syntax(entries))
        self.entries = entries


class PictureUse(_KnownByLook):
    def __init__(self, raster: Raster, description: object) -> None:
        super().__init__(description)
        self.raster = raster


class Blending(NamedTuple):
    """How paint meets what is beneath it: its opacity, its overprinting or its soft mask. PDF's ExtGState."""

    entries: str
    mask: Form | None = None


Resource = FontUse | Form | Shading | Blending | PictureUse


class _ResourceNames(dict[Resource, str]):
    def __missing__(self, resource: Resource) -> str:
        name = self[resource] = f"R{len(self) + 1}"
        return name


class ContentStream:
    """A painting in the making. If it `stores_outlines`, each long outline in it is a form."""

    def __init__(self, stores_outlines: bool = False) -> None:
        self.stores_outlines = stores_outlines
        self.operators: list[str] = []
        self.names = _ResourceNames()  # a resource gets its name when it is first looked up
        self._pictures: PictureSizes = {}

    def note_picture(self, picture: PictureUse, width: float, height: float) -> None:
        widest, tallest = self._pictures.get(picture, (0.0, 0.0))
        self._pictures[picture] = (max(width, widest), max(height, tallest))

    def blend(self, blending: Blending) -> str:
        """Return the operator that turns it on."""
        return f"/{self.names[blending]} gs"

    def finished(self) -> Painting:
        operators = "\n".join(self.operators).replace("<>", "").replace("[]TJ", " ")  # text that came to nothing
        return Painting(deflate(operators.encode("ascii")), dict(self.names), self._pictures)
