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
    if len(words) > 30:
        words = words[:27].rstrip() + "..."
    return quoted(words)


def subject_of(record: Record) -> str:
    noun = record.schema.noun
    if record.name == f"{noun} {record.number}":
        return record.name
    return f"the {noun} {quoted(record.name)}"


def box_cause(kind: str, box: Place, component: str) -> str:
    return f"{kind} {component} {box.file.name} {box.line} {box.column}"


def how_many(faulty: int, whole: int, noun: str) -> str:
    if faulty == whole:
        return f"all {whole:,} {noun}s have this fault"
    return f"{faulty:,} of the {whole:,} {noun}s have this fault"


def box_uses(frames: Iterable[Frame]) -> Counter[Place]:
    """Count, for each box of the templates, how many of the frames it drew on."""
    uses: Counter[Place] = Counter()
    for frame in frames:
        uses.update(set(_boxes(frame)))
    return uses


def _boxes(frame: Frame) -> Iterator[Place]:
    for level in levels_in(frame):
        yield from (trace.template for trace in level.frame.traces)
