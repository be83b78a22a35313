"""How to print, as the user gave it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class PrintOptions(NamedTuple):
    """Whatever is left as None comes from the settings files, and failing those from the defaults."""

    target: str | None = None  # a name, or a YAML file; home
    paper: str | None = None  # 'a4' or '12x18in'; from the locale's region
    flip: str | None = None  # 'long' or 'short'; long
    backs: bool | None = None  # True
    separate_backs: bool | None = None
    back_offset: str | None = None  # 'X,Y', to the right and down, in mm unless they have units
    ink_saver: bool | None = None
    booklet: bool | None = None
    fillable: bool | None = None
    press_sheet: str | None = None  # a paper size
    icc: str | Path | None = None  # the shop's own press profile
    dpi: int | None = None
    base_url: str | None = None
    allow: Sequence[str | Path] = ()  # folders that games may read, as well as their own
    gap: str | None = None  # between the pieces on a sheet, in mm unless it has a unit
    share_sheets: bool | None = None
    round_corners: bool | None = None
