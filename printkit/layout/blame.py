"""Naming the box and the card that a message is about."""

from collections import Counter
from collections.abc import Iterable, Iterator

from printkit.base.frames import Frame
from printkit.base.places import Place
from printkit.base.walking import levels_in
from printkit.content.records import Record
from printkit.content.richtext.wording import quoted


def cited(place: Place) -> str:
    return f"{place.file.name.rpartition('/')[2]}, line {place.line}"


def excerpt(words: str) -> str:
    return quoted(words if len(words) <= 30 else words[:27].rstrip() + "...")


def subject_of(record: Record) -> str:
    noun = record.schema.noun
    return record.name if record.name == f"{noun} {record.number}" else f"the {noun} {quoted(record.name)}"


def box_cause(kind: str, box: Place, component: str) -> str:
    return f"{kind} {component} {box.file.name} {box.line} {box.column}"


def how_many(faulty: int, whole: int, noun: str) -> str:
    return f"{f'all {whole:,}' if faulty == whole else f'{faulty:,} of the {whole:,}'} {noun}s have this fault"


def box_uses(frames: Iterable[Frame]) -> Counter[Place]:
    """For each box of the templates, how many of the frames it drew on."""
    return Counter(place for frame in frames for place in set(_boxes(frame)))


def _boxes(frame: Frame) -> Iterator[Place]:
    for level in levels_in(frame):
        yield from (trace.template for trace in level.frame.traces)
