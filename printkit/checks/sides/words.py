"""Judges words that are not plainly legible: are they hidden by a later box, or too faint to read?"""

from collections.abc import Iterator, Sequence

from printkit.base.color import Color, contrast
from printkit.base.problems import Severity
from printkit.checks.sides.flaws import FAINT_HEADING, FAINT_TEXT, Flaw, Seen
from printkit.checks.sides.letters import SEE_THROUGH, SOLID, CloseUp, Letter, box_of, flaw_in, letters_of, look_at
from printkit.checks.sides.marks import Mark
from printkit.checks.sides.scene import Scene
from printkit.export.bounds import BoundingBox

_PALE = 3.0  # contrast
# Sizes of type, in points.
_HEADING = 14.0
_DISPLAY = 18.0
_HUGE = 48.0
# Shares of a letter that are covered.
_HIDDEN = 0.6
_CLUTTERED = 0.4
_TOUCHED = 0.25
_ECHO = 0.35  # ems between words and their shadow, at most
_MOST_SUSPECTS = 8  # covers that are drawn one by one, to find which is to blame
_MOST_COMPANY = 200  # marks that are searched for other words


def flaws_of_words(mark: Mark, scene: Scene) -> Iterator[Flaw]:
    # 1. The mark's box was generous. That of its letters may yet be clear.
    letters = letters_of(mark, scene.paints)
    if not letters:
        return
    box = box_of(letters, mark)
    near = [other for other in scene.meeting(box) if other is mark or scene.paints.coat(other, box)]
    if mark not in near or scene.is_plainly_legible(mark, box, near):
        return
    # 2. A shadow and a see-through watermark are not there to be read.
    echoes = [other for other in near if _is_echo(mark, other)]
    is_a_shadow = any(echo.number > mark.number for echo in echoes)
    if is_a_shadow or _is_see_through_watermark(mark):
        return
    # 3. Draw it, with all that is near but its own shadows.
    near = [other for other in near if other not in echoes]
    covers = [other for other in near if _may_hide(other, mark, box, scene)]
    hidden, seen = look_at(mark, letters, near, covers, scene)
    if _is_pale_watermark(mark, seen, near, scene):
        return
    # 4. Tell of the letters that are covered. If none is lost, tell of those that are faint.
    lost = _spoilt([share >= _CLUTTERED for share in hidden], letters)
    lost |= {index for index, share in enumerate(hidden) if share >= _HIDDEN}
    at_fault = lost or {index for index, share in enumerate(hidden) if share >= _TOUCHED}
    if at_fault and not mark.waives("covered"):
        is_stand_in = len(lost) == len(letters) and any(_repeats(mark, other) for other in scene.marks)
        severity: Severity = "error" if lost and not is_stand_in else "note"
        covered = [letters[index] for index in sorted(at_fault)]
        yield flaw_in(mark, covered, "covered", severity, cover=_worst_cover(mark, letters, covers, scene))
    if not (lost or mark.waives("faint")):
        yield from _faint_words(mark, letters, seen, echoes)


def _may_hide(cover: Mark, mark: Mark, box: BoundingBox, scene: Scene) -> bool:
    if cover.number <= mark.number or cover.trace is mark.trace or cover.waives("covered"):
        return False
    coat = scene.paints.coat(cover, box)
    if coat is None:
        return False
    if cover.kind == "words":
        return coat.most_opacity > SEE_THROUGH
    return coat.most_opacity >= SOLID


def _worst_cover(mark: Mark, letters: list[Letter], covers: list[Mark], scene: Scene) -> Mark:
    if len(covers) == 1:
        return covers[0]
    close_up = CloseUp(mark, letters, scene.paints)
    return max(covers[:_MOST_SUSPECTS], key=lambda cover: sum(close_up.hidden([cover])))


def _spoilt(is_bad: Sequence[bool], letters: Sequence[Letter]) -> set[int]:
    """Find the bad letters that have a bad neighbour in their word, or no neighbour. A reader guesses any other."""
    spoilt = set()
    for index in range(len(is_bad)):
        beside = [other for other in (index - 1, index + 1) if 0 <= other < len(letters)]
        neighbours = [other for other in beside if letters[other].word == letters[index].word]
        if is_bad[index] and (not neighbours or any(is_bad[other] for other in neighbours)):
            spoilt.add(index)
    return spoilt


def _faint_words(mark: Mark, letters: list[Letter], seen: list[Seen], shadows: list[Mark]) -> Iterator[Flaw]:
    is_a_guide = len(mark.text) <= 2  # such as the pale number in a box to tick
    least = FAINT_HEADING if mark.size >= _HEADING or is_a_guide else FAINT_TEXT
    edges = _edge_colors(mark, shadows)
    faint = sorted(_spoilt([_is_faint(letter, edges, least) for letter in seen], letters))
    if faint:
        worst = min(seen[index] for index in faint)
        severity: Severity = "note" if worst.differs_in_hue else "warning"
        yield flaw_in(mark, [letters[index] for index in faint], "faint", severity, seen=worst)


def _edge_colors(mark: Mark, shadows: list[Mark]) -> list[Color]:
    """List the colours of its shadows and its outline that are strong enough to set the letters off."""
    edges = [shadow.runs[0].color for shadow in shadows]
    if outline := mark.runs[0].outline:
        edges.append(outline.color)
    return [edge for edge in edges if edge.alpha >= 0.3]


def _is_faint(letter: Seen, edges: list[Color], least: float) -> bool:
    if letter.ratio >= least:
        return False
    return all(contrast(edge, letter.ground) < least and contrast(edge, letter.ink) < least for edge in edges)


def _is_see_through(mark: Mark) -> bool:
    return mark.runs[0].color.alpha * mark.opacity <= SEE_THROUGH


def _is_see_through_watermark(mark: Mark) -> bool:
    return _is_see_through(mark) and (mark.is_templates_own or mark.size >= _HEADING)


def _is_pale_watermark(mark: Mark, seen: list[Seen], near: list[Mark], scene: Scene) -> bool:
    """Say whether solid words are pale on purpose: askew, large beneath other words, or huge."""
    from statistics import median

    if _is_see_through(mark) or median(letter.ratio for letter in seen) >= _PALE:
        return False
    is_askew = abs(mark.matrix.a * mark.matrix.b) > 0.01
    is_under_words = any(other.kind == "words" and other is not mark for other in near)
    if is_askew or (mark.size >= _DISPLAY and is_under_words):
        return True
    has_company = sum(other.kind == "words" for other in scene.marks[:_MOST_COMPANY]) > 1
    return mark.size >= _HUGE and (mark.is_templates_own or has_company)


def _repeats(mark: Mark, other: Mark) -> bool:
    return other is not mark and other.kind == "words" and other.text.casefold() == mark.text.casefold()


def _is_echo(mark: Mark, other: Mark) -> bool:
    """Say whether it is the same words in nearly the same place, as a shadow or an outline is made."""
    if not _repeats(mark, other):
        return False
    x, y = mark.matrix.apply(mark.runs[0].x, mark.runs[0].y)
    other_x, other_y = other.matrix.apply(other.runs[0].x, other.runs[0].y)
    return max(abs(x - other_x), abs(y - other_y)) <= _ECHO * mark.size
