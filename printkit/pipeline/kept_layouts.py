"""Cards and documents that are not laid out again, because nothing that they read has changed."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

from printkit.base.frames import Frame
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.reads import FAULT, NUMBER, Read, Recorded, collecting_reads, recorded
from printkit.checks.sides.judge import Flaw, Judge
from printkit.content.components.kept_values import plain_keys
from printkit.content.fields.declarations import Field
from printkit.content.model import Component
from printkit.content.quiz.decks import quiz_of
from printkit.content.records import Record, Records
from printkit.content.values import place_of
from printkit.deliver.job import Job
from printkit.layout.cards.sides import FIRST_COPY, CardLayout, Copy, LaidSide, Scales
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Document
from printkit.layout.resources import Resources
from printkit.pipeline.signatures import digest, holds_a_record, signature
from printkit.source.nodes import Table
from printkit.source.read import MARKDOWN_SUFFIXES


class _KeptSide(NamedTuple):
    laid: Recorded[Any]
    others: Hashable  # what it read of other cards
    number: int | None  # its own, if that mattered
    flaws: tuple[tuple[Frame, list[Flaw]], ...]
    pinned_to: object  # where everything stood, if it has anything to report
    look: str  # of a back


@dataclass
class KeptPart:
    setting: Hashable = None  # all that bears on every card
    sides: dict[Hashable, _KeptSide] = field(default_factory=dict)
    entries: dict[int, tuple[Table, bytes]] = field(default_factory=dict)  # each one's digest, by its id

    def forget_readers(self, files: set[Read]) -> None:
        if not all(map(files.isdisjoint, {side.laid.reads for side in self.sides.values()})):
            self.sides = {key: side for key, side in self.sides.items() if files.isdisjoint(side.laid.reads)}


class KeptLayouts(Judge):
    """For one reading. It is the judge too, as a side's flaws are kept with it."""

    def __init__(self, parts: dict[str, KeptPart], resources: Resources, job: Job) -> None:
        super().__init__()
        self.parts = parts
        self.resources = resources
        self.job = job
        self.reused: dict[Frame, tuple[Component, str, Record, Scales, Copy, int]] = {}
        game = resources.game
        self._components = {one.name: one for one in (*game.components, *game.data)}
        values = {key: value for key, value in game.scope.items() if not key.startswith("$") and key != "components"}
        settings = signature({key: value for key, value in values.items() if not isinstance(value, Records)})
        self._settings_hold_a_card = holds_a_record(settings)
        self._setting = settings, tuple(values), game.edition.language, job.bleed, job.safe_zone
        self._column_of = cache(self._column)
        self._drawing_of = cache(self._drawing)
        self.others_in = cache(self._others_in)
        self._fingerprints = Fingerprints()
        resources.traced = self._traced

    @contextmanager
    def layout(self, component: Component, backs: dict[str, Frame]) -> Iterator[CardLayout]:
        layout = _KeepingLayout(self, component, backs)
        yield layout
        self.parts[component.name] = layout.now

    def document(self, component: Component, late: object, lay_out: Callable[[], Document]) -> Recorded[Document]:
        """`late` is what it is told of the other components without reading them."""
        job = self.job
        records = component.records
        problems = self.resources.problems
        paging = job.page_size("booklet" if component.booklet else "sheet"), job.booklet, component.landscape
        entries = [
            (one.entry, one.entry.place.line, [one.values.get(key) for key in component.fields]) for one in records
        ]
        own = entries, late, paging, component.max_pages, self.resources.game.counts[component.name]
        setting = (self.setting_of(component), signature(own))
        file = (records[0] if records else component).place.file
        is_markdown = file.name.lower().endswith(MARKDOWN_SUFFIXES)  # which has new nodes at every reading
        places = (
            (file.lines, component.place[1:])
            if is_markdown
            else ([one.entry for one in records], self.places_of(component))
        )
        before = self.parts.pop(component.name, KeptPart())
        kept = before.sides.get(None) if before.setting == setting else None
        if kept and kept.pinned_to in (None, places) and kept.others == self.others_in(component.name, kept.laid.reads):
            self.parts[component.name] = before
            return kept.laid._replace(value=replace(kept.laid.value, place=component.place))
        laid = recorded(lay_out, problems)
        files = {component.place.file.name, file.name}
        if not _has_failed(laid) and files.issuperset(problem.file for problem in laid.problems):
            others = self.others_in(component.name, laid.reads)
            kept = _KeptSide(laid, others, None, (), places if laid.problems else None, "")
            self.parts[component.name] = KeptPart(setting, {None: kept})
        return laid

    def setting_of(self, component: Component) -> Hashable:
        return (
            self._setting,
            _facts(component),
            signature(self._looks_of(component)),
            component.overflow,
            component.size,
        )

    def places_of(self, component: Component) -> object:
        """It stays equal only while all that was typed outside the entries stays where it is."""
        defaults = [one.default for one in component.fields.values()]
        return self._looks_of(component), component.place, defaults, place_of(self.resources.game.facts["title"])

    def _looks_of(self, component: Component) -> object:
        return component.template, component.given, component.back, *self.resources.theme_layers(component)

    def _others_in(self, own: str, reads: frozenset[Read]) -> Hashable:
        """What the other cards now give for these reads."""
        names = {one.name for one in reads if one.kind == "component" or (one.kind == "field" and one.name != own)}
        if "" in names or self._settings_hold_a_card:
            names = names - {""} | self._components.keys()
        columns = {(one.name, one.field) for one in reads if one.kind == "field" and one.name in names}
        columns |= {(name, "") for name in names}
        found = [name in self._components and self._column_of(name, key) for name, key in sorted(columns)]
        quizzes = [repr(quiz_of(self._components[read.name].schema)) for read in sorted(reads) if read.kind == "quiz"]
        return *found, *quizzes, *map(self._drawing_of, sorted(one.name for one in reads if one.kind == "drawing"))

    def _drawing(self, name: str) -> Hashable:
        art = self.resources.art
        problems = self.resources.problems
        assert art.cards is not None
        with collecting_reads() as reads, problems.set_aside() as found, suppress(Fault, AlreadyReported, OSError):
            look = self._fingerprints.of(art.cards(name, self.resources.game.place))
            return object() if found else (look, frozenset(reads))
        return object()

    def _column(self, name: str, key: str) -> Hashable:
        """One field of every card. With no key, what can be known of them without reading a field."""
        component = self._components[name]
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
    def __init__(self, cards: KeptLayouts, component: Component, backs: dict[str, Frame]) -> None:
        super().__init__(cards.resources, component, cards.job.bleed, cards.job.safe_zone, backs)
        self._cards = cards
        self._component = component
        self.now = KeptPart(cards.setting_of(component))
        before = cards.parts.get(component.name, KeptPart())
        self._before = before if before.setting == self.now.setting else KeptPart(entries=before.entries)
        self._places = cards.places_of(component)
        self._worked_out = [key for key in component.fields if key not in plain_keys(component)]
        self._keys = [self._key(record) for record in component.records]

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
            kept.others == self._cards.others_in(self._component.name, kept.laid.reads)
            and kept.number in (None, record.number)
            and (kept.pinned_to is None or kept.pinned_to == (record.entry, self._places))
        )

    def _to_keep(self, laid: Recorded[Any], record: Record, side: str) -> _KeptSide | None:
        """A report has lines in it, so a side that has one is kept only while those are sure to stay as they are."""
        if _has_failed(laid):
            return None
        reads = laid.reads
        others = self._cards.others_in(self._component.name, laid.reads)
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


def _has_failed(laid: Recorded[Any]) -> bool:
    """What would mend it, such as a missing file, is not among its reads."""
    return FAULT in laid.reads or any(problem.severity == "error" for problem in laid.problems)


def _facts(component: Component) -> Hashable:
    """All that is known of a component but its entries."""
    records = component.records
    fields = {key: _typing(one) for key, one in component.fields.items()}
    unprinted = component.schema.asides, component.schema.notes
    return signature((records.facts, records.sorted_by, fields, unprinted, component.kind, component.is_live))


def _typing(one: Field | None) -> object:
    if one is None:
        return None
    inner = [_typing(part) for part in (one.items, one.keys, *one.parts.values(), *one.alternatives)]
    return one.type, one.label, one.default, one.optional, one.least, one.most, one.choices, list(one.parts), inner
