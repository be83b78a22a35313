"""Opening a picture file of any kind."""

import re
from pathlib import Path
from typing import NamedTuple

from printkit.art.rasters import measure, raster_kind, readable
from printkit.base.files import Files, PictureFile
from printkit.base.frames import Frame, Raster
from printkit.base.limits import MOST_TEXT_BYTES
from printkit.base.problems import Fault

# Markup in UTF-8 or UTF-16, or gzip for .svgz.
_SVG_START = rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<|\x1f\x8b"
_OTHER_KINDS = {
    rb"8BPS": "a Photoshop",
    rb"%PDF": "a PDF or Illustrator",
    rb"%!PS|\xc5\xd0\xd3\xc6": "an EPS",
    rb"gimp xcf": "a GIMP",
    rb"....ftypavi": "an AVIF",
    rb"....ftyp(?:hei|mif)": "a HEIC",
}


class VectorPicture(NamedTuple):
    """A vector picture. `skipped` names, in plain words, what the file holds that is not drawn."""

    frame: Frame
    skipped: tuple[str, ...] = ()
    natural_width: float = 0.0  # in points, if it states one


def open_picture(path: PictureFile, files: Files) -> Raster | VectorPicture:
    """Measure a raster, or read an SVG. What the file holds decides which, not its name."""
    if isinstance(path, Path):
        files.admit(path)
    with readable(path) as file:
        head = file.read(512)
        svg = None
        if re.match(_SVG_START, head):
            svg = head + file.read(MOST_TEXT_BYTES)
    if raster_kind(head):
        return measure(path)
    if svg is None:
        raise _unsupported(path.name, head)
    from printkit.art.svg.document import SvgDocument
    from printkit.art.svg.drawing import draw, stated_width

    document = SvgDocument(path.name, svg)
    frame = draw(document)
    return VectorPicture(frame, tuple(document.skipped), stated_width(document, frame))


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
