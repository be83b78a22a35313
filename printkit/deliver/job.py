"""One run's way of printing, settled from the options, the settings and the target."""

import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from printkit.base.geometry import Point
from printkit.base.problems import Problems, UsageError
from printkit.base.sizes import PAPER_SIZES, Size
from printkit.base.units import INCH
from printkit.deliver.options import PrintOptions
from printkit.deliver.settings import parse_options, read_settings
from printkit.deliver.targets import Target, find_target, read_target
from printkit.impose.placing import Flip

_LEAST_BLEED = INCH / 8
_LETTER_REGIONS = ("US", "CA", "MX", "PR", "BZ", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "SV", "VE")


@dataclass(frozen=True)
class Job:
    target: Target
    paper: Size
    flip: Flip = "long"
    backs: bool = True
    separate_backs: bool = False
    back_offset: Point = (0.0, 0.0)
    ink_saver: bool = False
    booklet: bool = False
    fillable: bool = False
    press_sheet: Size | None = None
    icc: str | Path | None = None
    dpi: int = 300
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
        """What layout should draw. It hardly varies, so that a card looks the same wherever it is printed."""
        return max(_LEAST_BLEED, self.target.bleed, self.target.metric_bleed or 0.0)

    @property
    def profile(self) -> str | Path:
        return self.icc or self.target.icc or ("fogra39" if self.paper.metric else "swop")

    def page_size(self, kind: Literal["sheet", "booklet"]) -> Size:
        if kind == "booklet" and self.booklet:
            return Size(self.paper.height / 2, self.paper.width, metric=self.paper.metric)
        return self.paper


def plan_job(options: PrintOptions, problems: Problems) -> Job:
    """A saved setting that the target has no use for is passed over; the same thing as an option is refused."""
    given, saved = parse_options(options), read_settings(problems)
    allow = (*saved.pop("allow", ()), *given.pop("allow"))
    saved_target = saved.pop("target", None)
    target = read_target(given.pop("target", None) or saved_target or find_target("home"), problems)
    useful = _useful_options(target)
    if not problems.has_errors:
        _refuse_useless(given, useful, target)
    values = {"paper": target.paper or _local_paper(), "dpi": target.dpi or Job.dpi}
    values |= {key: value for key, value in (saved | given).items() if key in useful}
    return Job(target, allow=allow, **values)  # type: ignore[arg-type]


def paper_name(paper: Size) -> str:
    """'Letter', 'A4' or '12×18 in'."""
    return paper.name.upper() if paper.metric and paper.name else paper.name.title() or paper.label


def _useful_options(target: Target) -> set[str]:
    layout = target.layout
    at_home = layout in ("sheets", "fold", "single")
    has_documents = "documents" in target.makes and not target.grid
    uses = {
        "paper": not target.paper,
        "backs": not target.needs_backs,
        "flip": at_home,
        "separate_backs": at_home,
        "back_offset": at_home,
        "ink_saver": at_home,
        "booklet": has_documents and layout in ("sheets", "fold", "press"),
        "fillable": has_documents and layout in ("sheets", "fold"),
        "press_sheet": layout == "press" and target.job_ticket,
        "icc": layout == "press",
        "dpi": layout in ("pictures", "tabletop") and not target.dpi,
        "base_url": layout == "tabletop",
    }
    return {option for option, is_used in uses.items() if is_used}


def _refuse_useless(given: Mapping[str, Any], useful: set[str], target: Target) -> None:
    for option, value in given.items():
        unchanged = getattr(target, option, None) or getattr(Job, option, None)
        if option in useful or value == unchanged:
            continue
        if option == "paper" and target.paper:
            raise UsageError(f"{target.name} is always on {paper_name(target.paper)} paper", "leave out --paper")
        flag = "--no-backs" if option == "backs" else "--" + option.replace("_", "-")
        suited = {"press_sheet": "shop", "icc": "shop", "dpi": "png", "base_url": "tabletop-simulator"}
        raise UsageError(
            f"{flag} does nothing for {target.name}", f"leave it out, or use --for {suited.get(option, 'home')}"
        )
    if given.get("separate_backs") and given.get("backs") is False:
        raise UsageError("--separate-backs and --no-backs cannot both be used")


def _local_paper() -> Size:
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG") or _system_locale()
    region = re.search(r"[_-]([A-Z]{2})\b", locale)
    return PAPER_SIZES["a4" if region and region[1] not in _LETTER_REGIONS else "letter"]


def _system_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    return ""
