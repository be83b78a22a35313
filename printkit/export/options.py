"""What a caller may ask of a PDF. This module is light, so that targets can be read without loading a PDF library."""

from pathlib import Path
from typing import Literal, NamedTuple

from printkit.base.frames import Frame
from printkit.base.geometry import Rect


class Press(NamedTuple):
    """The printing condition of a PDF/X file."""

    standard: Literal["PDF/X-4", "PDF/X-1a"]
    profile: str | Path  # "swop", "fogra39", or the user's own ICC file
    ink_limit: int  # per cent, all four inks together
    lossless: bool = False  # even for photographs that came as JPEG


class PdfOptions(NamedTuple):
    title: str
    author: str = ""
    press: Press | None = None
    fillable: bool = False  # a press file never has form fields
    duplex: Literal["long", "short", "none"] | None = None  # what a viewer's print dialog starts with


class RenderJob(NamedTuple):
    frame: Frame
    area: Rect
    width: int
    height: int
    dpi: float  # what the file says of itself
    transparent: bool = False
