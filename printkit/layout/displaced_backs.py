"""What a card loses when its text goes on to its back."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from printkit.base.color import Color, parse_color
from printkit.base.problems import Fault, Problems
from printkit.base.reads import Recorded
from printkit.content.paragraphs import Span
from printkit.content.records import Record, name_key
from printkit.content.values import place_of
from printkit.content.wording import as_paragraphs, in_print, quoted
from printkit.layout.blame import subject_of
from printkit.layout.boxes.box import Box
from printkit.layout.kinds.text import TextBox

_HINT = 'shorten the text, or use "overflow: cards", which goes on to another card and keeps the back'


class _SidesShown:
    """What some sides of a card read and show."""

    def __init__(self, record: Record, sides: Sequence[Recorded[Box | None]]) -> None:
        boxes = list(_all_boxes(side.value for side in sides if side.value))
        spans = [span for box in boxes for span in _spans_of(box)]
        self.reads = {read for side in sides for read in side.reads}
        self._places = {box.source for box in boxes} | {span.place for span in spans}
        self._places.discard(None)
        # A number has no place of its own, so it is looked for among the words that the template made.
        made = (span.text for span in spans if span.place is None or span.place.file is not record.place.file)
        self._made_words = name_key(" ".join(made))

    def shows(self, value: object) -> bool:
        if isinstance(value, list):
            return all(self.shows(item) for item in value)
        spans = (span for paragraph in as_paragraphs(value) for span in paragraph.spans)
        if place_of(value) in self._places or any(span.place in self._places for span in spans):
            return True
        words = re.escape(name_key(in_print(value)))
        return re.search(rf"(?<!\d){words}(?!\d)", self._made_words) is not None


def report_displaced(
    record: Record,
    fronts: Sequence[Recorded[Box | None]],
    back: Recorded[Box | None],
    palette: Mapping[str, Color],
    problems: Problems,
) -> None:
    """Report whatever is the card's own and prints only on `back`, whose place the second of the `fronts` takes."""
    if back.value is None:
        return
    lost = ["back"]
    if "back" not in record.entry.values:
        lost = list(_fields_only_behind(record, _SidesShown(record, fronts), _SidesShown(record, [back]), palette))
    if lost:
        names = " and ".join(quoted(record.schema.labels.get(key, key)) for key in lost)
        message = f"the text of {subject_of(record)} takes up its back, so its {names} would not print"
        problems.error(record.place_of(lost[0]), message, _HINT)


def _fields_only_behind(
    record: Record, front: _SidesShown, back: _SidesShown, palette: Mapping[str, Color]
) -> Iterator[str]:
    for key in record.schema.labels:
        read = record.schema.reads[key]
        value = record.values.get(key)
        if read not in back.reads or value in (None, "", [], {}):
            continue
        if back.shows(value):
            is_lost = read not in front.reads or not front.shows(value)
        else:  # it may choose what the back says, or only how the back looks
            is_lost = read not in front.reads and not _is_color(value, palette)
        if is_lost:
            yield key


def _is_color(value: object, palette: Mapping[str, Color]) -> bool:
    try:
        parse_color(in_print(value), palette)
    except Fault:
        return False
    return True


def _spans_of(box: Box) -> list[Span]:
    if isinstance(box.content, TextBox):
        return [span for paragraph in box.content.paragraphs for span in paragraph.spans]
    return [Span(box.content.words, box.source)]


def _all_boxes(boxes: Iterable[Box]) -> Iterator[Box]:
    for box in boxes:
        yield box
        yield from _all_boxes(box.children)
