"""What did not fit on a card or a page, told in the game's own words."""

from printkit.base.frames import Raster
from printkit.base.problems import Place, Problems
from printkit.base.units import in_mm
from printkit.content.wording import quoted
from printkit.layout.boxes.node import words_of
from printkit.layout.boxes.pictures import LEAST_DPI, MOST_TILES
from printkit.layout.boxes.surface import Misfit, Side


def report_misfits(side: Side, subject: str, place: Place, problems: Problems) -> None:
    """`subject` is what they are on, such as 'the card "Imp"', and `place` where that is in the content."""
    overflowed = False
    for misfit in side.misfits:
        if misfit.kind in ("tall", "wide") and not overflowed:  # the rest follow from the first
            overflowed = True
            problems.error(misfit.box.source or place, *_overflow(misfit, subject))
    for misfit in side.misfits:
        box = misfit.box
        if misfit.kind == "coarse":
            problems.warning(box.source or box.place, *_coarse(misfit))
        elif misfit.kind == "dense":
            problems.error(
                box.place, f"this pattern would take more than {MOST_TILES:,} tiles", "give it a larger size"
            )
        elif misfit.kind == "unsafe" and not overflowed:
            message = (
                f"{_named(misfit, subject)} is within {in_mm(side.safe_zone)} of the edge, where it may be cut off"
            )
            problems.error(box.source or box.place, message, f"shorten it, or move its box in ({_drawn_at(misfit)})")
        elif misfit.kind == "clipped" and not overflowed:
            message = f"{_named(misfit, subject)} is cut off by a box that clips"
            problems.error(box.source or box.place, message, f"move it inside that box ({_drawn_at(misfit)})")


def _drawn_at(misfit: Misfit) -> str:
    place = misfit.box.place
    return f"{place.file.name.rpartition('/')[2]}, line {place.line}"


def _named(misfit: Misfit, subject: str) -> str:
    words = " ".join(words_of(misfit.box).split())
    if not words:
        return f"the {misfit.box.kind} on {subject}"
    return f"the text {quoted(words if len(words) <= 30 else words[:27].rstrip() + '...')} on {subject}"


def _overflow(misfit: Misfit, subject: str) -> tuple[str, str]:
    if not misfit.amount:
        return f"no room is left for {_named(misfit, subject)}", f"give its box a min_height ({_drawn_at(misfit)})"
    message = f"{_named(misfit, subject)} does not fit: it is {in_mm(max(misfit.amount, 0.3))} too {misfit.kind}"
    if misfit.box.kind != "text":
        return message, f"make it smaller, or give it more room ({_drawn_at(misfit)})"
    cure = "shorten it" if misfit.kind == "tall" else "shorten or split its longest word"
    return message, f"{cure}, or give it more room or a smaller shrink_to in the template ({_drawn_at(misfit)})"


def _coarse(misfit: Misfit) -> tuple[str, str]:
    art = misfit.box.content
    name = f'"{art.path.name}"' if isinstance(art, Raster) else "this picture"
    needed = f"{round(getattr(art, 'width', 0) * LEAST_DPI / misfit.amount):,} pixels wide"
    message = f"{name} has {misfit.amount:.0f} dpi as it is placed, and print needs {LEAST_DPI}"
    return message, f"use a picture at least {needed}, or print it smaller"
