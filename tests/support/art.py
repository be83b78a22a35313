"""Making picture files, and seeing how a frame prints."""

from pathlib import Path

from PIL.Image import Image

from printkit.art.opening import VectorPicture, open_picture
from printkit.base.files import Files
from printkit.base.frames import Frame, Group, Page, Raster
from printkit.base.geometry import moved
from printkit.export.options import PdfOptions
from printkit.export.pdf import write_pdf
from tests.support.pdf import render_page

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(body: str, root: str = 'viewBox="0 0 100 100"') -> str:
    return f"<svg {NAMESPACES} {root}>{body}</svg>"


def opened(folder: Path, data: str | bytes, name: str = "art.svg") -> Raster | VectorPicture:
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return open_picture(folder / name, Files([folder]))


def printed(folder: Path, frame: Frame, width: int = 100) -> Image:
    """The frame as it comes out of a PDF, this many pixels wide."""
    scale = width / frame.width
    page = Frame(width, round(frame.height * scale), (Group(frame, moved(0, 0, scale)),))
    write_pdf([Page(page)], folder / "art.pdf", PdfOptions(title="Art"))
    return render_page(folder / "art.pdf")
