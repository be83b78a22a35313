"""A name for each blank, as a screen reader says it and a viewer shows it: its own label, or the words beside it."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.base.frames import Blank, Frame, TextRun
from printkit.base.geometry import Matrix, Rect, bounding
from printkit.base.walking import Visit, walk

_LONGEST = 60  # characters
# Points by which some words count as farther from a blank than a name that stands before it.
_ABOVE = 30.0
_AFTER = 60.0
_SENTENCE = 60.0  # or a part of one


class PlacedBlank(NamedTuple):
    blank: Blank
    matrix: Matrix


class _Caption(NamedTuple):
    """Words that might name a blank."""

    text: str
    area: Rect


def labelled_blanks(page: Frame) -> Iterator[PlacedBlank]:
    visits = walk(page)
    blanks = [PlacedBlank(item, level.matrix) for level, _, item in visits if isinstance(item, Blank)]
    if not blanks:
        return
    captions = _Captions(visits)
    label = ""
    slot_before = ""
    for blank, matrix in blanks:
        is_next_slot = blank.detail and slot_before and int(blank.detail) == int(slot_before) + 1
        slot_before = blank.detail
        if blank.label:
            label = blank.label
        elif not is_next_slot:
            label = captions.nearest(blank.area, matrix)
        yield PlacedBlank(blank._replace(label=f"{label} {blank.detail}".strip()), matrix)


class _Captions:
    def __init__(self, visits: list[Visit]) -> None:
        self._on_page: list[tuple[_Caption, Matrix]] = []
        self._by_placing: dict[Matrix, list[_Caption]] = {}  # as each card or sheet sees them
        for level, _, item in visits:
            if isinstance(item, TextRun):
                text = item.text.strip(" :")[:_LONGEST]
                if any(map(str.isalpha, text)):
                    height = item.size * 0.7
                    caption = _Caption(text, Rect(item.x, item.y - height, item.width, height))
                    self._on_page.append((caption, level.matrix))
                    self._by_placing.setdefault(level.matrix, []).append(caption)

    def nearest(self, area: Rect, matrix: Matrix) -> str:
        """Find the words nearest a blank: on its own card or sheet if that has any, or else on the whole page."""
        captions = self._by_placing.get(matrix)
        if not captions:
            captions = [_Caption(caption.text, bounding(caption.area, own)) for caption, own in self._on_page]
            area = bounding(area, matrix)
        if not captions:
            return "Blank"
        return min(captions, key=lambda caption: _distance(caption, area)).text


def _distance(caption: _Caption, blank: Rect) -> float:
    text = caption.text
    distance = _apart(caption.area, blank)
    if text.endswith(".") or text[0].islower() or text[0] in ",;.":
        distance += _SENTENCE
    return distance


def _apart(words: Rect, blank: Rect) -> float:
    across = max(blank.x - words.right, words.x - blank.right, 0.0)
    down = max(blank.y - words.bottom, words.y - blank.bottom, 0.0)
    is_on_its_line = down < words.height / 2
    if is_on_its_line and words.x < blank.x:
        return across / 5
    if is_on_its_line:
        return across + _AFTER
    if words.y < blank.y:
        return across + down / 2 + _ABOVE
    return across + down / 2 + (_AFTER + 2 * down)
