"""What did not fit on a card or a page, told in the game's own words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.base.counts import is_common
from printkit.base.frames import Frame, Raster
from printkit.base.places import Place
from printkit.base.problems import Problems, Severity, problem_at
from printkit.base.units import in_mm
from printkit.layout.blame import box_cause, box_uses, cited, excerpt, how_many
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.surface import LEAST_DPI, MOST_TILES, Misfit, Side
from printkit.template.library import TemplateLibrary

_OVERFLOWS = ("tall", "wide")
_SCREEN_DPI = 71  # that of the coarsest, less a little for rounding
_LONG_ENOUGH = 200  # characters; a shorter text is better mended than continued
_TEMPLATE_CURES = {
    "unsafe": 'move this box in, or give the one around it some padding, such as "padding: 5mm"',
    "tall": "give this box more room or a smaller shrink_to, or make the boxes above and below it smaller",
    "wide": "give this box more room, or a smaller size or shrink_to",
}


class Drawing(NamedTuple):
    side: Side
    box: Box
    subject: str  # what it is on, such as 'the card "Imp"'
    place: Place  # where that is in the content
    may_go_on: bool = False  # whether overflow: cards would carry its text on
    page: int | None = None  # of a document


class Misfits:
    def __init__(self, library: TemplateLibrary, problems: Problems) -> None:
        self._library = library
        self._problems = problems
        self._causes: dict[tuple[str, Place], str] = {}
        self.crowded: dict[Place, str] = {}  # the cause for each card that has more fields than room, by its place

    def find_shared(self, drawings: Sequence[Drawing], frames: Sequence[Frame], component: str, noun: str) -> None:
        """Find the boxes that fail on nearly every card, each of which is told as one slip.

        `frames` are one side of all the cards, and `drawings` that side of those that have misfits.
        """
        failures: dict[tuple[str, Place], list[tuple[Misfit, Drawing]]] = {}
        for drawing in drawings:
            last_of_each = {(misfit.kind, misfit.box.place): misfit for misfit in self._errors(drawing)}
            for key, misfit in last_of_each.items():
                failures.setdefault(key, []).append((misfit, drawing))
        uses: Counter[Place] = Counter()
        if any(is_common(len(found), 0) for found in failures.values()):
            uses = box_uses(frames)
        for (kind, box_place), found in failures.items():
            misfit, drawing = found[0]
            place = box_place
            if misfit.box.source and all(other.box.source == misfit.box.source for other, _ in found):
                place = misfit.box.source
            tried = uses[box_place] or len(frames)
            # Long texts overflow one by one, so those blame the box only if no card fits.
            is_the_box = is_common(len(found), tried) and (kind not in _OVERFLOWS or len(found) >= tried)
            if not is_the_box or place.file in self._library.built_in:
                continue
            message, hint = self._told(misfit, drawing)
            if place == box_place:
                hint = _TEMPLATE_CURES.get(kind, hint)
            cause = box_cause(kind, box_place, component)
            self._causes[kind, box_place] = cause
            self._problems.explain(cause, place, f"{message}; {how_many(len(found), len(frames), noun)}", hint)

    def overfills_a_built_in(self, drawing: Drawing | None) -> bool:
        if drawing is None or drawing.box.place.file not in self._library.built_in:
            return False
        return any(misfit.kind == "tall" for misfit in drawing.side.misfits)

    def report(self, drawing: Drawing) -> None:
        for misfit in self._errors(drawing):
            cause = self._causes.get((misfit.kind, misfit.box.place), "")
            if misfit.kind == "tall":
                cause = self.crowded.get(drawing.place, cause)
            problem = problem_at("error", self._place(misfit, drawing), *self._told(misfit, drawing), cause)
            self._problems.add(replace(problem, page=drawing.page))
        for misfit in drawing.side.misfits:
            if misfit.kind == "coarse":
                problem = problem_at("warning", self._place(misfit, drawing), *_coarse(misfit))
                self._problems.add(replace(problem, page=drawing.page))

    def report_screen_pictures(self, side: Side, is_for_a_press: bool) -> None:
        """Tell of a page's coarse pictures as one, and take them from its misfits.

        At home, one that is as fine as a screen is only noted.
        """
        for misfit in side.misfits:
            if misfit.kind == "coarse" and misfit.box.source:
                severity: Severity = "warning" if is_for_a_press or misfit.amount < _SCREEN_DPI else "note"
                self._problems.report(severity, misfit.box.source, *_coarse(misfit), "coarse pictures in a book")
        side.misfits = [misfit for misfit in side.misfits if misfit.kind != "coarse" or not misfit.box.source]

    def _errors(self, drawing: Drawing) -> list[Misfit]:
        """Return the misfits that are errors, but for those that follow from a template's slip or another overflow."""
        faulty = self._library.faulty
        if drawing.box.place.file in faulty:
            return []
        errors = []
        for misfit in drawing.side.misfits:
            if misfit.kind != "coarse" and misfit.box.place.file not in faulty:
                errors.append(misfit)
        overflow = next((misfit for misfit in errors if misfit.kind in _OVERFLOWS), None)
        if overflow is None:
            return errors
        return [overflow, *(misfit for misfit in errors if misfit.kind == "dense")]

    def _place(self, misfit: Misfit, drawing: Drawing) -> Place:
        box = misfit.box
        if box.source:
            return box.source
        if misfit.kind in _OVERFLOWS or box.place.file in self._library.built_in:
            return drawing.place
        return box.place

    def _told(self, misfit: Misfit, drawing: Drawing) -> tuple[str, str]:
        """Return a misfit's message and hint."""
        if misfit.kind == "dense":
            return f"this pattern would take more than {MOST_TILES:,} tiles", "give it a larger size"
        box = misfit.box
        message, cure = _message_and_cure(misfit, drawing)
        if box.place.file in self._library.built_in:
            hint = f"{_less(misfit)}, or choose a larger size, or use a template of your own"
        else:
            hint = f"{cure} ({cited(box.place)})"
        if drawing.may_go_on and misfit.kind == "tall" and box.source and len(box.content.words) > _LONG_ENOUGH:
            hint += '; or let it go on to further cards, with "overflow: cards"'
        return message, hint


def _less(misfit: Misfit) -> str:
    if misfit.box.kind != "text":
        return "put less on it"
    if misfit.kind == "wide":
        return "shorten or split its longest word"
    return "shorten it"


def _message_and_cure(misfit: Misfit, drawing: Drawing) -> tuple[str, str]:
    named = _named(misfit, drawing.subject)
    if misfit.kind == "unsafe":
        message = f"{named} is within {in_mm(drawing.side.safe_zone)} of the edge, where it may be cut off"
        return message, "shorten it, or move its box in"
    if misfit.kind == "clipped":
        return f"{named} is cut off by a box that clips", "move it inside that box"
    if not misfit.amount:
        return f"no room is left for {named}", "give its box a min_height"
    message = f"{named} does not fit: it is {in_mm(max(misfit.amount, 0.3))} too {misfit.kind}"
    if misfit.box.kind != "text":
        return message, "make it smaller, or give it more room"
    return message, f"{_less(misfit)}, or give it more room or a smaller shrink_to in the template"


def _named(misfit: Misfit, subject: str) -> str:
    words = " ".join(misfit.box.content.words.split())
    if not words:
        return f"the {misfit.box.kind} on {subject}"
    return f"the text {excerpt(words)} on {subject}"


def _coarse(misfit: Misfit) -> tuple[str, str]:
    from printkit.layout.kinds.image import ImageBox

    assert isinstance(misfit.box.content, ImageBox)
    art = misfit.box.content.art
    name = f'"{art.path.name}"' if isinstance(art, Raster) else "this picture"
    needed = f"{round(art.width * LEAST_DPI / misfit.amount):,} pixels wide"
    message = f"{name} has {misfit.amount:.0f} dpi as it is placed, and print needs {LEAST_DPI}"
    return message, f"use a picture at least {needed}, or print it smaller"
