"""A name for each blank, as a screen reader says it and a viewer shows it: its own label, or the words beside it."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.base.frames import Blank, Frame, Group, TextRun
from printkit.base.geometry import IDENTITY, Matrix, Rect, bounding

_LONGEST = 60  # characters
_ABOVE, _AFTER = 30.0, 60.0  # points by which words above a blank, or after it, count as farther than those before it
_SENTENCE = 60.0  # and a sentence, or a part of one, as farther than a name


class PlacedBlank(NamedTuple):
    blank: Blank
    matrix: Matrix


def labelled_blanks(page: Frame) -> Iterator[PlacedBlank]:
    items = list(_placed(page, IDENTITY))
    blanks = [PlacedBlank(item, matrix) for item, matrix in items if isinstance(item, Blank)]
    runs = [(item, matrix) for item, matrix in items if isinstance(item, TextRun)] if blanks else []
    words = [(text, run, matrix) for run, matrix in runs if any(map(str.isalpha, text := _text(run)))]
    areas: dict[Matrix, list[tuple[str, Rect]]] = {}  # the words, as each card or sheet sees them
    label = ""
    before = ""
    for blank, matrix in blanks:
        is_next_slot = blank.detail and before and int(blank.detail) == int(before) + 1
        before = blank.detail
        if blank.label:
            label = blank.label
        elif not is_next_slot:
            if matrix not in areas:
                areas[matrix] = [(text, _area(run)) for text, run, own in words if own == matrix]
            near = areas[matrix]
            area = blank.area
            if not near:
                near = [(text, bounding(_area(run), own)) for text, run, own in words]
                area = bounding(area, matrix)
            label = min(near, key=lambda one: _distance(one[0], one[1], area))[0] if near else "Blank"
        yield PlacedBlank(blank._replace(label=f"{label} {blank.detail}".strip()), matrix)


def _placed(frame: Frame, matrix: Matrix) -> Iterator[tuple[Blank | TextRun, Matrix]]:
    for item in frame.items:
        if isinstance(item, Blank | TextRun):
            yield item, matrix
        elif isinstance(item, Group) and not item.frame.role:
            yield from _placed(item.frame, item.matrix.then(matrix))


def _text(run: TextRun) -> str:
    return "".join(word.text for word in run.words).strip(" :")[:_LONGEST]


def _area(run: TextRun) -> Rect:
    return Rect(run.x, run.y - run.size * 0.7, run.size * sum(word.width for word in run.words), run.size * 0.7)


def _distance(text: str, words: Rect, blank: Rect) -> float:
    return _apart(words, blank) + (_SENTENCE if text.endswith(".") or text[0].islower() or text[0] in ",;." else 0.0)


def _apart(words: Rect, blank: Rect) -> float:
    across = max(blank.x - words.right, words.x - blank.right, 0.0)
    down = max(blank.y - words.bottom, words.y - blank.bottom, 0.0)
    if down < words.height / 2:
        return across / 5 if words.x < blank.x else across + _AFTER
    return across + down / 2 + (_ABOVE if words.y < blank.y else _AFTER + 2 * down)
