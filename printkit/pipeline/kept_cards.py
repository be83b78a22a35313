"""Cards that are not laid out again, because nothing that they read has changed since the last reading."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from printkit.base.frames import Frame
from printkit.base.reads import DRAWING, FAULT, NUMBER, Read, Recorded
from printkit.base.sizes import PieceShape
from printkit.content.fields import Field
from printkit.content.kept_values import plain_keys
from printkit.content.model import Component
from printkit.content.records import Record, Records
from printkit.content.values import place_of
from printkit.deliver.job import Job
from printkit.judge.sides import Flaw, Judge
from printkit.layout.cards import FIRST_COPY, CardLayout, Copy, LaidSide, Scales
from printkit.layout.resources import Resources
from printkit.pipeline.signatures import digest, holds_a_record, signature
from printkit.source.nodes import Table


class _KeptSide(NamedTuple):
    laid: Recorded[Any]
    others: Hashable  # what it read of other cards
    number: int | None  # its own, if that mattered
    flaws: tuple[tuple[Frame, list[Flaw]], ...]
    pinned_to: object  # where everything stood, if it has anything to report
    look: str  # of a back


@dataclass
class KeptDeck:
    setting: Hashable = None  # all that bears on every card
    sides: dict[Hashable, _KeptSide] = field(default_factory=dict)
    entries: dict[int, tuple[Table, bytes]] = field(default_factory=dict)  # each one's digest, by its id

    def forget_readers(self, files: set[Read]) -> None:
        if not all(map(files.isdisjoint, {side.laid.reads for side in self.sides.values()})):
            self.sides = {key: side for key, side in self.sides.items() if files.isdisjoint(side.laid.reads)}


class KeptCards(Judge):
    """For one reading. It is the judge too, as a side's flaws are kept with it."""

    def __init__(self, decks: dict[str, KeptDeck], resources: Resources, job: Job) -> None:
        super().__init__()
        self.decks, self.resources, self.job = decks, resources, job
        self.known_flaws: dict[Frame, list[Flaw]] = {}
        self.reused: dict[Frame, tuple[Component, str, Record, Scales, Copy, int]] = {}
        game = resources.game
        self.components = {one.name: one for one in (*game.components, *game.data)}
        values = {key: value for key, value in game.scope.items() if not key.startswith("$") and key != "components"}
        settings = signature({key: value for key, value in values.items() if not isinstance(value, Records)})
        self.settings_hold_a_card = holds_a_record(settings)
        self.setting = settings, tuple(values), game.edition.language, job.bleed, job.safe_zone
        self.column = cache(self._column)
        resources.traced = self._traced

    def flaws(self, frame: Frame, shape: PieceShape = "rectangle") -> list[Flaw]:
        if (found := self.known_flaws.get(frame)) is None:
            found = self.known_flaws[frame] = super().flaws(frame, shape)
        return found

    @contextmanager
    def layout(self, component: Component, backs: dict[str, Frame]) -> Iterator[CardLayout]:
        layout = _KeepingLayout(self, component, backs)
        yield layout
        self.decks[component.name] = layout.now

    def _column(self, name: str, key: str) -> Hashable:
        """One field of every card. With no key, what can be known of them without reading a field."""
        component = self.components[name]
        records = component.records
        if not key:
            return digest((_facts(component), [(one.name, one.copies) for one in records]))
        is_resolved = key in component.fields or key == "copies"
        return digest([(one.values if is_resolved else one.entry.values).get(key) for one in records])

    def _traced(self, frame: Frame) -> Frame:
        if frame not in self.reused:
            return frame
        component, side, record, scales, copy, index = self.reused[frame]
        layout = CardLayout(self.resources, component, self.job.bleed, self.job.safe_zone, {})
        laid = (layout.front if side == "front" else layout.back)(record, scales, copy).value
        sides = (laid, *laid.further) if laid else ()
        return sides[index].frame if index < len(sides) else frame  # a file that it reads may have changed since


class _KeepingLayout(CardLayout):
    def __init__(self, cards: KeptCards, component: Component, backs: dict[str, Frame]) -> None:
        super().__init__(cards.resources, component, cards.job.bleed, cards.job.safe_zone, backs)
        self._cards, self._component = cards, component
        own = component.template, component.given, component.back, *cards.resources.theme_layers(component)
        self.now = KeptDeck((cards.setting, _facts(component), signature(own), component.overflow, component.size))
        before = cards.decks.get(component.name, KeptDeck())
        self._before = before if before.setting == self.now.setting else KeptDeck(entries=before.entries)
        self._places = (
            own,
            component.place,
            [one.default for one in component.fields.values()],
            place_of(cards.resources.game.facts["title"]),
        )
        self._worked_out = [key for key in component.fields if key not in plain_keys(component)]
        self._keys = [self._key(record) for record in component.records]
        self._others: dict[frozenset[Read], Hashable] = {}

    def front(self, record: Record, most_scale: Scales, copy: Copy = FIRST_COPY) -> Recorded[LaidSide]:
        return self._side("front", record, most_scale, copy)

    def back(self, record: Record, most_scale: Scales, copy: Copy = FIRST_COPY) -> Recorded[LaidSide | None]:
        return self._side("back", record, most_scale, copy)

    def _key(self, record: Record) -> Hashable:
        entry = record.entry
        known = self._before.entries.get(id(entry))
        known = self.now.entries[id(entry)] = known or (entry, digest(entry))
        more = signature([record.values.get(key) for key in self._worked_out]) if self._worked_out else None
        return known[1], record.name, record.copies, more

    def _side(self, side: str, record: Record, scales: Scales, copy: Copy) -> Recorded[Any]:
        key = self._keys[record.number - 1], side, copy, *scales.items()
        kept = self._before.sides.pop(key, None)  # so that two cards which are alike never share a frame
        while key in self.now.sides:
            key = key, None
            kept = self._before.sides.pop(key, None)
        if kept is None or not self._is_current(kept, record):
            laid = (super().front if side == "front" else super().back)(record, scales, copy)
            if kept := self._to_keep(laid, record, side):
                self.now.sides[key] = kept
            return laid
        self.now.sides[key] = kept
        for index, (frame, flaws) in enumerate(kept.flaws):
            self._cards.known_flaws[frame] = flaws
            self._cards.reused[frame] = self._component, side, record, scales, copy, index
        laid = kept.laid
        if (
            kept.look
            and (shared := self._backs_by_look.setdefault(kept.look, laid.value.frame)) is not laid.value.frame
        ):
            return laid._replace(value=laid.value._replace(frame=shared))
        return laid

    def _is_current(self, kept: _KeptSide, record: Record) -> bool:
        return (
            kept.others == self._others_in(kept.laid.reads)
            and kept.number in (None, record.number)
            and (kept.pinned_to is None or kept.pinned_to == (record.entry, self._places))
        )

    def _to_keep(self, laid: Recorded[Any], record: Record, side: str) -> _KeptSide | None:
        """A report has lines in it, so a side that has one is kept only while those are sure to stay as they are."""
        reads, others = laid.reads, self._others_in(laid.reads)
        if FAULT in reads or DRAWING in reads or any(problem.severity == "error" for problem in laid.problems):
            return None
        sides = (laid.value, *laid.value.further) if laid.value else ()
        flaws = tuple([(one.frame, self._cards.flaws(one.frame, self._shape)) for one in sides])
        has_report = laid.problems or any(one.misfits for one in sides) or any(found for _, found in flaws)
        borrows = others or any(record.values.get(key) is not None for key in self._worked_out)
        if has_report and (borrows or side == "back"):
            return None
        is_counted = NUMBER in reads or others or has_report or record.name == f"{record.schema.noun} {record.number}"
        look = self._fingerprints.of(sides[0].frame) if sides and side == "back" else ""
        pinned_to = (record.entry, self._places) if has_report else None
        return _KeptSide(laid, others, record.number if is_counted else None, flaws, pinned_to, look)

    def _others_in(self, reads: frozenset[Read]) -> Hashable:
        if reads not in self._others:
            cards, own = self._cards, self._component.name
            names = {
                read.name for read in reads if read.kind == "component" or (read.kind == "field" and read.name != own)
            }
            if "" in names or cards.settings_hold_a_card:
                names = names - {""} | cards.components.keys()
            columns = {(read.name, read.field) for read in reads if read.kind == "field" and read.name in names}
            columns |= {(name, "") for name in names}
            self._others[reads] = tuple([one[0] in cards.components and cards.column(*one) for one in sorted(columns)])
        return self._others[reads]


def _facts(component: Component) -> Hashable:
    """All that is known of a component but its entries."""
    records, fields = component.records, {key: _typing(one) for key, one in component.fields.items()}
    return signature(
        (records.facts, records.sorted_by, fields, component.schema.asides, component.kind, component.is_live)
    )


def _typing(one: Field | None) -> object:
    if one is None:
        return None
    inner = [_typing(part) for part in (one.items, one.keys, *one.parts.values(), *one.alternatives)]
    return one.type, one.label, one.default, one.optional, one.least, one.most, one.choices, list(one.parts), inner
