"""What a card loses when its text goes on to its back."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from printkit.base.color import Color, parse_color
from printkit.base.memo import Recorded
from printkit.base.problems import Fault, Problems
from printkit.content.records import Record, name_key
from printkit.content.richtext.paragraphs import Span
from printkit.content.richtext.wording import as_paragraphs, in_print, quoted
from printkit.content.values import place_of
from printkit.layout.blame import subject_of
from printkit.layout.boxes.box import Box
from printkit.layout.kinds.text import TextBox

_HINT = 'shorten the text, or use "overflow: cards", which goes on to another card and keeps the back'


class _Showing:
    """What some of a card's boxes show."""

    def __init__(self, record: Record, boxes: Sequence[Box]) -> None:
        spans = list(chain.from_iterable(map(_spans_of, boxes)))
        self.words = name_key(" ".join(span.text for span in spans))
        self._places = {box.source for box in boxes} | {span.place for span in spans}
        self._places.discard(None)
        # A number has no place of its own, so it is looked for among the words that the template made.
        made = (span.text for span in spans if span.place is None or span.place.file is not record.place.file)
        self._made_words = name_key(" ".join(made))

    def has(self, value: object) -> bool:
        """Say whether the boxes show a field's value."""
        if isinstance(value, list):
            return all(self.has(item) for item in value)
        spans = (span for paragraph in as_paragraphs(value) for span in paragraph.spans)
        if place_of(value) in self._places or any(span.place in self._places for span in spans):
            return True
        words = re.escape(name_key(in_print(value)))
        return re.search(rf"(?<!\d){words}(?!\d)", self._made_words) is not None


class _BoundSides:
    """What some sides of a card read, what they show in all, and what they show outside any loop."""

    def __init__(self, record: Record, sides: Sequence[Recorded[Box | None]]) -> None:
        roots = [side.value for side in sides if side.value]
        self.reads = {read for side in sides for read in side.reads}
        every_box: list[Box] = []
        outside_loops: list[Box] = []
        for root in roots:
            every_box += _boxes_in(root, with_repeated=True)
            outside_loops += _boxes_in(root, with_repeated=False)
        self.all = _Showing(record, every_box)
        self.alone = _Showing(record, outside_loops)

    def labels_in_a_loop(self, label: str) -> bool:
        words = name_key(label)
        return self.all.words.count(words) > self.alone.words.count(words)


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
        lost = list(_fields_only_behind(record, _BoundSides(record, fronts), _BoundSides(record, [back]), palette))
    if lost:
        names = " and ".join(quoted(record.schema.labels.get(key, key)) for key in lost)
        message = f"the text of {subject_of(record)} takes up its back, so its {names} would not print"
        problems.error(record.place_of(lost[0]), message, _HINT)


def _fields_only_behind(
    record: Record, front: _BoundSides, back: _BoundSides, palette: Mapping[str, Color]
) -> Iterator[str]:
    for key, label in record.schema.labels.items():
        read = record.schema.reads[key]
        value = record.values.get(key)
        if read not in back.reads or value in (None, "", [], {}):
            continue
        if not back.all.has(value):  # it may choose what the back says, or only how the back looks
            is_lost = read not in front.reads and not _is_color(value, palette)
        elif read not in front.reads or not front.all.has(value):
            is_lost = True
        else:  # the back may pick out one of several choices, which the front lists with no label
            is_picked_out = back.alone.has(value) and not front.alone.has(value) and not isinstance(value, list)
            is_lost = is_picked_out and not front.labels_in_a_loop(label)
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


def _boxes_in(box: Box, with_repeated: bool) -> Iterator[Box]:
    yield box
    uses = Counter(child.place for child in box.children)
    for child in box.children:
        if with_repeated or uses[child.place] == 1:
            yield from _boxes_in(child, with_repeated)
