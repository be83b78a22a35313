"""What did not fit on a card or a page, told in the game's own words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.base.counts import is_common
from printkit.base.frames import Frame, Raster
from printkit.base.places import Place
from printkit.base.problems import Problems, problem_at
from printkit.base.units import in_mm
from printkit.layout.blame import box_cause, box_uses, cited, excerpt, how_many
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.surface import Misfit, Side
from printkit.layout.kinds.image import LEAST_DPI, ImageBox
from printkit.layout.kinds.pattern import MOST_TILES
from printkit.template.library import TemplateLibrary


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

    def find_shared(self, drawings: Sequence[Drawing], frames: Sequence[Frame], component: str, noun: str) -> None:
        """Given one side of the cards that have misfits, and of all: a box that nearly always fails is one slip."""
        failures: dict[tuple[str, Place], list[tuple[Misfit, Drawing]]] = {}
        for drawing in drawings:
            for key, misfit in {(one.kind, one.box.place): one for one in self._errors(drawing)}.items():
                failures.setdefault(key, []).append((misfit, drawing))
        uses = box_uses(frames) if any(is_common(len(found), 0) for found in failures.values()) else Counter()
        for (kind, box_place), found in failures.items():
            sources = {one.box.source for one, _ in found}
            (misfit, drawing) = found[0]
            place = (misfit.box.source if len(sources) == 1 else None) or box_place
            tried = uses[box_place] or len(frames)
            # Long texts overflow one by one, so those blame the box only if no card fits.
            is_the_box = is_common(len(found), tried) and (kind not in ("tall", "wide") or len(found) >= tried)
            if is_the_box and place.file not in self._library.built_in:
                message, hint = self._told(misfit, drawing)
                hint = _TEMPLATE_CURES.get(kind, hint) if place == box_place else hint
                cause = self._causes[kind, box_place] = box_cause(kind, box_place, component)
                self._problems.explain(cause, place, f"{message}; {how_many(len(found), len(frames), noun)}", hint)

    def report(self, drawing: Drawing) -> None:
        for misfit in self._errors(drawing):
            cause = self._causes.get((misfit.kind, misfit.box.place), "")
            problem = problem_at("error", self._place(misfit, drawing), *self._told(misfit, drawing), cause)
            self._problems.add(replace(problem, page=drawing.page))
        for misfit in drawing.side.misfits:
            if misfit.kind == "coarse":
                problem = problem_at("warning", self._place(misfit, drawing), *_coarse(misfit))
                self._problems.add(replace(problem, page=drawing.page))

    def _errors(self, drawing: Drawing) -> list[Misfit]:
        """Not those that follow from another: from a slip in the template, or from the first overflow."""
        faulty = self._library.faulty
        if drawing.box.place.file in faulty:
            return []
        misfits = [one for one in drawing.side.misfits if one.kind != "coarse" and one.box.place.file not in faulty]
        overflows = [one for one in misfits if one.kind in ("tall", "wide")]
        return [overflows[0], *(one for one in misfits if one.kind == "dense")] if overflows else misfits

    def _place(self, misfit: Misfit, drawing: Drawing) -> Place:
        box = misfit.box
        is_the_contents = misfit.kind in ("tall", "wide") or box.place.file in self._library.built_in
        return box.source or (drawing.place if is_the_contents else box.place)

    def _told(self, misfit: Misfit, drawing: Drawing) -> tuple[str, str]:
        if misfit.kind == "dense":
            return f"this pattern would take more than {MOST_TILES:,} tiles", "give it a larger size"
        message, cure = _message_and_cure(misfit, drawing)
        place = misfit.box.place
        is_long = misfit.kind == "tall" and misfit.box.source and len(misfit.box.content.words) > _LONG_ENOUGH
        going_on = '; or let it go on to further cards, with "overflow: cards"' if is_long and drawing.may_go_on else ""
        if place.file in self._library.built_in:
            return message, f"{_less(misfit)}, or choose a larger size, or use a template of your own{going_on}"
        return message, f"{cure} ({cited(place)}){going_on}"


_LONG_ENOUGH = 200  # characters; a shorter text is better mended than continued
_TEMPLATE_CURES = {
    "unsafe": 'move this box in, or give the one around it some padding, such as "padding: 5mm"',
    "tall": "give this box more room or a smaller shrink_to, or make the boxes above and below it smaller",
    "wide": "give this box more room, or a smaller size or shrink_to",
}


def _less(misfit: Misfit) -> str:
    if misfit.box.kind != "text":
        return "put less on it"
    return "shorten or split its longest word" if misfit.kind == "wide" else "shorten it"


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
    assert isinstance(misfit.box.content, ImageBox)
    art = misfit.box.content.art
    name = f'"{art.path.name}"' if isinstance(art, Raster) else "this picture"
    needed = f"{round(art.width * LEAST_DPI / misfit.amount):,} pixels wide"
    message = f"{name} has {misfit.amount:.0f} dpi as it is placed, and print needs {LEAST_DPI}"
    return message, f"use a picture at least {needed}, or print it smaller"
