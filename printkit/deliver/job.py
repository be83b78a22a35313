"""One run's way of printing: its target, and the options that go with it."""

from pathlib import Path
from typing import Literal, NamedTuple

from printkit.base.geometry import Point
from printkit.base.sizes import Size
from printkit.base.units import INCH, MM
from printkit.impose.grids import Grid
from printkit.impose.placing import Flip
from printkit.impose.sheets import Sheet
from printkit.layout.articles import VendorProduct

Standard = Literal["PDF/X-4", "PDF/X-1a"]
MAKEABLE = ("cards", "tokens", "documents")
_LEAST_BLEED = INCH / 8


class Target(NamedTuple):
    """A target file's keys; docs/targets.md describes each."""

    name: str
    layout: str = "sheets"
    description: str = ""
    note: str = ""
    makes: tuple[str, ...] = MAKEABLE
    sizes: tuple[Size, ...] = ()
    products: tuple[VendorProduct, ...] = ()
    safe_zone: float = INCH / 8
    needs_backs: bool = False
    paper: Size | None = None
    margin: float = INCH / 4
    grid: Grid | None = None
    kit: bool = False
    bleed: float = 0.0
    metric_bleed: float | None = None
    standard: Standard = "PDF/X-4"
    icc: str | Path | None = None
    ink_limit: int = 300
    lossless: bool = False
    job_ticket: bool = False
    upright: bool = False
    backs_first: bool = False
    dpi: int | None = None
    bulk_upload: bool = False
    gap: float = 0.0
    corner_radius: float = 3 * MM
    marks: int = 3

    def bleed_for(self, size: Size) -> float:
        if size.metric and self.metric_bleed is not None:
            return self.metric_bleed
        return self.bleed


class Job(NamedTuple):
    target: Target
    paper: Size
    flip: Flip = "long"
    backs: bool = True
    separate_backs: bool = False
    back_offset: Point = (0.0, 0.0)
    ink_saver: bool = False
    gap: float = 0.0
    share_sheets: bool = False
    booklet: bool = False
    fillable: bool = False
    press_sheet: Size | None = None
    icc: str | Path | None = None
    dpi: int = 300
    round_corners: bool = False
    base_url: str = ""
    allow: tuple[Path, ...] = ()

    @property
    def target_name(self) -> str:
        return self.target.name

    @property
    def safe_zone(self) -> float:
        return self.target.safe_zone

    @property
    def bleed(self) -> float:
        """The bleed that layout draws. It hardly varies, so that a card looks the same wherever it is printed."""
        return max(_LEAST_BLEED, self.target.bleed, self.target.metric_bleed or 0.0)

    @property
    def profile(self) -> str | Path:
        usual = "fogra39" if self.paper.metric else "swop"
        return self.icc or self.target.icc or usual

    @property
    def sheet(self) -> Sheet:
        if self.press_sheet:
            return Sheet(self.press_sheet, self.target.margin, cutting="guillotine")
        cutting: Literal["hand", "perforated"] = "perforated" if self.target.grid else "hand"
        return Sheet(self.paper, self.target.margin, self.flip, self.back_offset, cutting)


def paper_name(paper: Size) -> str:
    """Name a paper as people do: 'Letter', 'A4' or '12×18 in'."""
    if not paper.name:
        return paper.label
    if paper.metric:
        return paper.name.upper()
    return paper.name.title()
