"""The verdict on one finished side. Bounds and colours clear most words; the rest are drawn, and looked at."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import Literal, NamedTuple

from printkit.base.color import Color, contrast
from printkit.base.frames import Frame, Group, Shape, TextRun, Trace
from printkit.base.geometry import Rect
from printkit.base.problems import Severity
from printkit.base.sizes import PieceShape, is_inside
from printkit.base.units import MM
from printkit.checks.sides.letters import SEE_THROUGH, SOLID, CloseUp, Letter, Seen, letters_of
from printkit.checks.sides.marks import Mark, Neighbours, marks_of
from printkit.checks.sides.paints import Coat, Paints, least_contrast
from printkit.export.bounds import BoundingBox, union

# Contrast ratios, as WCAG measures them. They are low, since a false alarm teaches designers to ignore the true ones.
FAINT_TEXT = 1.8
FAINT_HEADING = 1.5
FAINT_ICON = 1.3
_PALE = 3.0
_HEADING, _DISPLAY, _HUGE = 14.0, 18.0, 48.0  # points
_LARGE_ICON = 24 * MM
_HIDDEN, _CLUTTERED, _TOUCHED = 0.6, 0.4, 0.25  # shares of a letter
_OTHER_HUE = 0.6  # between red and green, where the eye tells colours of one lightness apart
_GRAZE = 0.03  # the share of an icon's size that the trim may take
_VERDICTS_KEPT = 4096


class Flaw(NamedTuple):
    check: Literal["covered", "faint", "unsafe"]
    severity: Severity
    trace: Trace | None
    area: Rect
    words: str  # those at fault; none, for an icon
    cover: Mark | None = None
    seen: Seen | None = None


class Judge:
    def __init__(self) -> None:
        self.known_flaws: dict[Frame, list[Flaw]] = {}
        self._paints = Paints()
        self._verdicts: dict[object, tuple[list[float], list[Seen]]] = {}

    def flaws(self, frame: Frame, shape: PieceShape = "rectangle") -> list[Flaw]:
        if (found := self.known_flaws.get(frame)) is None:
            found = self.known_flaws[frame] = self._flaws(frame, shape)
        return found

    def _flaws(self, frame: Frame, shape: PieceShape) -> list[Flaw]:
        marks = marks_of(frame)
        neighbours = Neighbours(marks, frame.width, frame.height)
        found: list[Flaw] = []
        for mark in marks:
            if mark.kind == "words":
                near = neighbours.meeting(mark.box)
                if not self._is_plainly_legible(mark, mark.box, near):
                    found += self._words(mark, neighbours, marks)
            elif mark.kind == "icon":
                found += self._icon(mark, neighbours, marks, frame, shape)
        return found

    def _is_plainly_legible(self, mark: Mark, box: Sequence[float], near: list[Mark]) -> bool:
        coats: list[Coat] = []
        for other in reversed(near):
            # The letters of an arc are turned, so that their bounds overlap though their ink does not.
            is_own = other is mark or (other.kind == mark.kind == "words" and mark.trace and other.trace is mark.trace)
            if is_own or not (coat := self._paints.coat(other, box)):
                continue
            if other.number < mark.number:
                coats.append(coat)
                if coat.is_whole and coat.colors[0].alpha == 1 and len(coat.colors) == 1:
                    break
            elif coat.most_opacity > 0.2:
                return False
        beneath = tuple(coats)
        for ink in {run.color for run in mark.runs} or set(self._paints.colors_of(mark.item)):
            faded = ink if mark.opacity == 1 else ink._replace(alpha=ink.alpha * mark.opacity)
            if least_contrast(faded, beneath) < FAINT_TEXT:
                return False
        return True

    def _words(self, mark: Mark, neighbours: Neighbours, marks: list[Mark]) -> Iterator[Flaw]:
        letters = letters_of(mark, self._paints)
        if not letters:
            return
        box = union(letter.box for letter in letters).transformed(mark.matrix)
        near = [one for one in neighbours.meeting(box) if one is mark or self._paints.coat(one, box)]
        if mark not in near or self._is_plainly_legible(mark, box, near):
            return
        echoes = [other for other in near if other is not mark and _is_echo(mark, other)]
        if any(echo.number > mark.number for echo in echoes):
            return  # it is a shadow
        covers = [
            one for one in near if one.number > mark.number and one.trace is not mark.trace and self._may_hide(one, box)
        ]
        hidden, seen = self._looked_at(mark, letters, [one for one in near if one not in echoes], covers)
        crowd = [other for other in near if other.kind == "words" and other is not mark and other not in echoes]
        if _is_watermark(mark, seen, bool(crowd), sum(other.kind == "words" for other in marks[:200]) > 1):
            return
        lost = _spoilt([share >= _CLUTTERED for share in hidden], letters)
        lost |= {index for index, share in enumerate(hidden) if share >= _HIDDEN}
        if at_fault := lost or {index for index, share in enumerate(hidden) if share >= _TOUCHED}:
            cover = self._blamed(mark, letters, covers)
            is_stand_in = len(lost) == len(letters) and any(_repeats(mark, other) for other in marks)
            if not mark.waives("covered"):
                severity: Severity = "error" if lost and not is_stand_in else "note"
                yield _flaw("covered", severity, mark, [letters[index] for index in sorted(at_fault)], cover)
        if not (mark.waives("faint") or lost):
            yield from _faint_words(mark, letters, seen, echoes)

    def _may_hide(self, cover: Mark, box: BoundingBox) -> bool:
        coat = self._paints.coat(cover, box)
        if coat is None or cover.waives("covered"):
            return False
        return coat.most_opacity > SEE_THROUGH if cover.kind == "words" else coat.most_opacity >= SOLID

    def _looked_at(
        self, mark: Mark, letters: list[Letter], near: list[Mark], covers: list[Mark]
    ) -> tuple[list[float], list[Seen]]:
        """A deck repeats its costs and labels on the same grounds, so what was seen is remembered."""
        key = near.index(mark), tuple((_look_of(one), one in covers) for one in near)
        if key not in self._verdicts:
            if len(self._verdicts) >= _VERDICTS_KEPT:
                self._verdicts.clear()
            close_up = CloseUp(mark, letters, self._paints)
            scene = [one for one in near if one.number <= mark.number or not (one in covers or one.waives("covered"))]
            self._verdicts[key] = close_up.hidden(covers) if covers else [], close_up.contrasts(scene)
        return self._verdicts[key]

    def _blamed(self, mark: Mark, letters: list[Letter], covers: list[Mark]) -> Mark:
        close_up = CloseUp(mark, letters, self._paints)
        return covers[0] if len(covers) == 1 else max(covers[:8], key=lambda cover: sum(close_up.hidden([cover])))

    def _icon(
        self, mark: Mark, neighbours: Neighbours, marks: list[Mark], frame: Frame, shape: PieceShape
    ) -> Iterator[Flaw]:
        left, top, right, bottom = mark.box
        corners = (left, top), (right, top), (left, bottom), (right, bottom)
        is_whole = all(is_inside(frame.width, frame.height, shape, x, y, -0.01) for x, y in corners)
        near = neighbours.meeting(mark.box)
        colors = set(self._paints.colors_of(mark.item))
        is_judged_by_color = len(colors) == 1 and mark in near
        if not colors or max(color.alpha for color in colors) * mark.opacity <= SEE_THROUGH:
            return
        if is_whole and (not is_judged_by_color or self._is_plainly_legible(mark, mark.box, near)):
            return
        letters = letters_of(mark, self._paints)
        box = letters[0].box.transformed(mark.matrix)
        side = max(box.right - box.left, box.bottom - box.top)
        is_large = side >= _LARGE_ICON and side >= 0.35 * min(frame.width, frame.height)
        beneath = [one for one in near if one.number <= mark.number]
        seen = self._looked_at(mark, letters, beneath, [])[1][0] if is_judged_by_color else None
        if not is_whole and _is_cut(mark, box, frame, shape):
            is_pale = seen is not None and seen.ratio < 2 and not _differ_in_hue(seen)
            is_larger_than_piece = side > 1.05 * min(frame.width, frame.height)
            if not (is_large or is_pale or is_larger_than_piece or _straddles(box, frame) or mark.waives("unsafe")):
                yield _flaw("unsafe", "warning", mark, letters)
        elif seen and seen.ratio < FAINT_ICON and not (mark.waives("faint") or _differ_in_hue(seen)):
            is_layered = any(one.kind in ("words", "icon") and one is not mark and _lies_on(one, box) for one in near)
            is_own = mark.trace is None or mark.trace.content is None
            is_tint = seen.ratio > (1.1 if is_own else 1.2) and seen.ground.luminance > 0.3
            if not (is_layered or is_tint or (is_large and is_own) or any(_is_twin(mark, one) for one in marks)):
                yield _flaw("faint", "warning", mark, letters, seen=seen)


def _look_of(mark: Mark) -> object:
    return (*mark.items, *(group[1:] for group in mark.groups))


def _flaw(
    check: Literal["covered", "faint", "unsafe"],
    severity: Severity,
    mark: Mark,
    letters: Sequence[Letter],
    cover: Mark | None = None,
    seen: Seen | None = None,
) -> Flaw:
    words = " ".join({letter.word: letter.text for letter in letters}.values())
    area = union(letter.box for letter in letters).transformed(mark.matrix).rect
    return Flaw(check, severity, mark.trace, area, words, cover, seen)


def _spoilt(is_bad: Sequence[bool], letters: Sequence[Letter]) -> set[int]:
    """The bad letters that have a bad neighbour in their word, or no neighbour. One alone is guessed from the rest."""
    joined = [False, *(one.word == other.word for one, other in pairwise(letters)), False]
    bad = [False, *is_bad, False]
    return {
        index
        for index, is_own in enumerate(is_bad)
        if is_own
        and (
            (joined[index] and bad[index])
            or (joined[index + 1] and bad[index + 2])
            or not (joined[index] or joined[index + 1])
        )
    }


def _faint_words(mark: Mark, letters: list[Letter], seen: list[Seen], shadows: list[Mark]) -> Iterator[Flaw]:
    is_a_guide = len(mark.text) <= 2  # such as the pale number in a box to tick
    least = FAINT_HEADING if mark.size >= _HEADING or is_a_guide else FAINT_TEXT
    run = mark.runs[0]
    edges = [shadow.runs[0].color for shadow in shadows] + ([run.outline.color] if run.outline else [])
    edges = [edge for edge in edges if edge.alpha >= 0.3]

    def is_faint(one: Seen) -> bool:
        return one.ratio < least and all(contrast(edge, one.ground) < least > contrast(edge, one.ink) for edge in edges)

    if faint := sorted(_spoilt(list(map(is_faint, seen)), letters)):
        worst = min(seen[index] for index in faint)
        severity: Severity = "note" if _differ_in_hue(worst) else "warning"
        yield _flaw("faint", severity, mark, [letters[index] for index in faint], seen=worst)


def _differ_in_hue(seen: Seen) -> bool:
    def redness(color: Color) -> float:
        return color.red - color.green

    return abs(redness(seen.ink) - redness(seen.ground)) >= _OTHER_HUE


def _is_watermark(mark: Mark, seen: list[Seen], is_under_words: bool, has_company: bool) -> bool:
    is_own = mark.trace is None or mark.trace.content is None
    if mark.runs[0].color.alpha * mark.opacity <= SEE_THROUGH:
        return is_own or mark.size >= _HEADING
    if median(one.ratio for one in seen) >= _PALE:
        return False
    is_askew = abs(mark.matrix.a * mark.matrix.b) > 0.01
    return is_askew or (mark.size >= _DISPLAY and is_under_words) or (mark.size >= _HUGE and (is_own or has_company))


def _repeats(mark: Mark, other: Mark) -> bool:
    return other is not mark and other.kind == "words" and other.text.casefold() == mark.text.casefold()


def _is_echo(mark: Mark, other: Mark) -> bool:
    """The same words in nearly the same place, as a shadow or an outline is made."""
    one = mark.item
    two = other.item
    if not (isinstance(one, TextRun) and isinstance(two, TextRun) and _repeats(mark, other)):
        return False
    (x1, y1), (x2, y2) = mark.matrix.apply(one.x, one.y), other.matrix.apply(two.x, two.y)
    return max(abs(x1 - x2), abs(y1 - y2)) <= 0.35 * mark.size


def _lies_on(mark: Mark, box: BoundingBox) -> bool:
    both = box.within(mark.box)
    return not both.is_empty and both.rect.width * both.rect.height > 0.1 * box.rect.width * box.rect.height


def _is_twin(mark: Mark, other: Mark) -> bool:
    """The same icon in another colour, beside which a pale one is an empty pip."""
    one = mark.item
    two = other.item
    if not (isinstance(one, Group) and isinstance(two, Group) and other.kind == "icon" and one.frame is not two.frame):
        return False
    return _outlines(one.frame) == _outlines(two.frame)


def _outlines(frame: Frame) -> list[object]:
    return [item.outline.segments for item in frame.items if isinstance(item, Shape)]


def _is_cut(mark: Mark, box: BoundingBox, frame: Frame, shape: PieceShape) -> bool:
    icon = mark.item
    assert isinstance(icon, Group)
    matrix = icon.matrix.then(mark.matrix)
    points = [
        matrix.apply(item.x + values[-2], item.y + values[-1])
        for item in icon.frame.items
        if isinstance(item, Shape)
        for _, values in item.outline.segments
        if values
    ]
    x = (box.left + box.right) / 2
    y = (box.top + box.bottom) / 2
    points = points or [(box.left, y), (box.right, y), (x, box.top), (x, box.bottom)]
    graze = max(0.75, _GRAZE * max(box.rect[2:]))
    return not all(is_inside(frame.width, frame.height, shape, *point, -graze) for point in points)


def _straddles(box: BoundingBox, frame: Frame) -> bool:
    """An ornament that is centred on a corner is meant to be cut."""
    x = (box.left + box.right) / 2
    y = (box.top + box.bottom) / 2
    near = 0.1 * max(box.rect[2:])
    return min(abs(x), abs(x - frame.width)) < near and min(abs(y), abs(y - frame.height)) < near


class DeckJudge:
    """For a deck that is laid out on several cores, each of which judges its own cards."""

    def __init__(self, judge: Judge, shape: PieceShape) -> None:
        self._judge = judge
        self._shape = shape

    def clears(self, frame: Frame) -> bool:
        return not self._judge.flaws(frame, self._shape)

    def take_as_clear(self, frame: Frame) -> None:
        self._judge.known_flaws[frame] = []
