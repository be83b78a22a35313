"""Cards and documents that are not laid out again, because nothing that they read has changed.

A problem names a line. So a result that has any is reused only while all that it might point at stays in its place.
"""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from printkit.base.frames import Frame
from printkit.base.memo import KeptResult, Recorded
from printkit.base.reads import NUMBER, Read
from printkit.checks.sides.flaws import Flaw
from printkit.checks.sides.judge import Judge
from printkit.content.components.kept_values import plain_keys
from printkit.content.model import Component
from printkit.content.records import Record
from printkit.deliver.job import Job
from printkit.layout.cards.sides import FIRST_COPY, CardLayout, Copy, LaidSide, Scales
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Document
from printkit.layout.resources import Resources
from printkit.pipeline.layout_inputs import LayoutInputs
from printkit.pipeline.signatures import digest, signature

_FrontOrBack = Literal["front", "back"]


class _SideTask(NamedTuple):
    """All that is needed to lay out one side."""

    component: Component
    face: _FrontOrBack
    record: Record
    scales: Scales
    copy: Copy


class _SideFacts(NamedTuple):
    """What is kept beside a side."""

    flaws: list[tuple[Frame, list[Flaw]]]  # of its frame, and of those that its text goes on to
    number: int | None  # of its card, if that mattered
    places: object  # where everything stood, if it has anything to report
    look: str  # the fingerprint of a back


class LayoutKeeper:
    """Lays out one reading's cards and documents through the memo."""

    def __init__(self, resources: Resources, job: Job, judge: Judge) -> None:
        self.resources = resources
        self.job = job
        self.judge = judge
        self.inputs = LayoutInputs(resources, job)
        self.reused: dict[Frame, tuple[_SideTask, int]] = {}  # with the frame's index among that side's

    def cards(self, deck: Component, backs: dict[str, Frame]) -> CardLayout:
        return _KeptCards(self, deck, backs)

    def document(self, component: Component, late: object, lay_out: Callable[[], Document]) -> Recorded[Document]:
        """Lay out a sheet or a booklet. `late` is what it is told of the other components without reading them."""
        memo = self.resources.context.memo
        records = component.records
        entries = []
        for record in records:
            values = [record.values.get(key) for key in component.fields]
            entries.append((record.entry, record.entry.place.line, values))
        copies = self.resources.game.counts[component.name]
        given = self.inputs.setting_of(component), signature((entries, late, copies))
        earlier, now = memo.renew(("document", component.name), given)
        files = [component.place.file, *(record.place.file for record in records[:1])]

        def places() -> object:
            return self.inputs.places_of(component), [file.lines for file in files]

        kept = earlier.get(None)
        if kept and (not kept.result.problems or kept.subject == places()) and memo.are_unchanged(kept.inputs):
            now[None] = kept
            self.resources.game.edition.meet_again(kept.result.remarks)
            return kept.result._replace(value=replace(kept.result.value, place=component.place))
        laid = memo.record(lay_out)
        own_files = {file.name for file in files}
        if not laid.has_failed and own_files.issuperset(problem.file for problem in laid.problems):
            inputs = self.inputs.of(component.name, laid.reads)
            now[None] = KeptResult(laid, inputs, places() if laid.problems else None)
        return laid

    def traced(self, frame: Frame) -> Frame:
        """Lay a reused frame out again, since its traces have the places of the reading that made it."""
        if frame not in self.reused:
            return frame
        task, index = self.reused[frame]
        with self.resources.context.log.set_aside():  # so that a picture of it reads what it would in a first reading
            layout = CardLayout(self.resources, task.component, self.job.bleed, self.job.safe_zone, {})
        lay_out = layout.front if task.face == "front" else layout.back
        sides = _sides_of(lay_out(task.record, task.scales, task.copy))
        if index < len(sides):
            return sides[index].frame
        return frame  # a file that it reads has changed since


class _KeptCards(CardLayout):
    """Lays out only those of a deck's sides that the memo does not have."""

    def __init__(self, keeper: LayoutKeeper, component: Component, backs: dict[str, Frame]) -> None:
        super().__init__(keeper.resources, component, keeper.job.bleed, keeper.job.safe_zone, backs)
        self._keeper = keeper
        self._component = component
        self._edition = keeper.resources.game.edition
        self._earlier, self._now = self._memo.renew(("sides", component.name), keeper.inputs.setting_of(component))
        plain = plain_keys(component)
        self._worked_out = [key for key in component.fields if key not in plain]
        self._card_keys = self._keys_of_cards()
        self._fingerprints_of_backs = Fingerprints()

    def front(self, record: Record, most_scale: Scales, copy: Copy = FIRST_COPY) -> Recorded[LaidSide]:
        return self._side(_SideTask(self._component, "front", record, most_scale, copy))

    def back(self, record: Record, most_scale: Scales, copy: Copy = FIRST_COPY) -> Recorded[LaidSide | None]:
        return self._side(_SideTask(self._component, "back", record, most_scale, copy))

    @cached_property
    def _places(self) -> object:
        return self._keeper.inputs.places_of(self._component)

    def _keys_of_cards(self) -> list[Hashable]:
        """Make a key for each card from all that it holds. It stays the same when the card moves in its file."""
        records = self._component.records
        entries = [record.entry for record in records]
        digests = self._memo.each(("digests", self._component.name), None, entries, lambda at: digest(entries[at]))
        keys: list[Hashable] = []
        twins: dict[Hashable, int] = {}  # so that two cards which are alike never share a frame
        for record, typed, translations in zip(records, digests, self._component.schema.translations, strict=True):
            worked_out = None
            if self._worked_out:
                worked_out = digest([record.values.get(key) for key in self._worked_out])
            key = typed, translations, worked_out, record.name, record.copies
            twins[key] = twins.get(key, 0) + 1
            keys.append((key, twins[key]))
        return keys

    def _side(self, task: _SideTask) -> Recorded[Any]:
        key = self._card_keys[task.record.number - 1], task.face, task.copy, *task.scales.items()
        kept = self._earlier.get(key)
        if kept and self._is_current(kept, task.record):
            self._now[key] = kept
            return self._reused(kept, task)
        lay_out = super().front if task.face == "front" else super().back
        laid = lay_out(task.record, task.scales, task.copy)
        if facts := self._facts_to_keep(laid, task):
            self._now[key] = KeptResult(laid, self._keeper.inputs.of(self._component.name, laid.reads), facts)
        return laid

    def _is_current(self, kept: KeptResult, record: Record) -> bool:
        facts: _SideFacts = kept.subject
        if facts.number is not None and facts.number != record.number:
            return False
        if facts.places is not None and facts.places != (record.entry, self._places):
            return False
        return self._memo.are_unchanged(kept.inputs)

    def _reused(self, kept: KeptResult, task: _SideTask) -> Recorded[Any]:
        laid = kept.result
        facts: _SideFacts = kept.subject
        for index, (frame, flaws) in enumerate(facts.flaws):
            self._keeper.judge.known_flaws[frame] = flaws
            self._keeper.reused[frame] = task, index
        if laid.remarks:
            self._edition.meet_again(laid.remarks)
        if facts.look:  # backs that look alike are one frame
            shared = self._backs_by_look.setdefault(facts.look, laid.value.frame)
            if shared is not laid.value.frame:
                return laid._replace(value=laid.value._replace(frame=shared))
        return laid

    def _facts_to_keep(self, laid: Recorded[Any], task: _SideTask) -> _SideFacts | None:
        """Work out what must hold for a side to be reused. Give None for one that never may be."""
        if laid.has_failed:
            return None
        record = task.record
        sides = _sides_of(laid)
        flaws = [(side.frame, self._keeper.judge.flaws(side.frame, self._shape)) for side in sides]
        has_report = bool(laid.problems) or any(side.misfits for side in sides) or any(found for _, found in flaws)
        reads_other_cards = self._reads_other_cards(laid.reads)
        if has_report and (task.face == "back" or reads_other_cards or self._may_hold_others_words(record)):
            return None  # its report may point at another card's lines
        is_nameless = record.name == f"{record.schema.noun} {record.number}"
        number = None
        if NUMBER in laid.reads or reads_other_cards or has_report or is_nameless:
            number = record.number
        places = (record.entry, self._places) if has_report else None
        look = ""
        if sides and task.face == "back":
            look = self._fingerprints_of_backs.of(sides[0].frame)
        return _SideFacts(flaws, number, places, look)

    def _reads_other_cards(self, reads: frozenset[Read]) -> bool:
        inputs = self._keeper.inputs.of(self._component.name, reads)
        return any(read.kind in ("component", "drawing", "quiz") for read in inputs.states)

    def _may_hold_others_words(self, record: Record) -> bool:
        """Tell whether it has a reference or a computed value, whose words may be typed in another card."""
        return any(record.values.get(key) is not None for key in self._worked_out)


def _sides_of(laid: Recorded[Any]) -> tuple[LaidSide, ...]:
    if laid.value is None:
        return ()
    return laid.value, *laid.value.further
