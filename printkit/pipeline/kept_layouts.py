"""Cards and documents that are not laid out again, because nothing that they read has changed.

A problem names a line. So a result that has any is reused only while all that it might point at stays in its place.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from printkit.base.frames import Frame
from printkit.base.memo import Inputs, Recorded
from printkit.base.reads import NUMBER
from printkit.checks.sides.flaws import Flaw
from printkit.checks.sides.judge import Judge
from printkit.content.components.kept_values import plain_keys
from printkit.content.editions.edition import MetText, PlacedText
from printkit.content.model import Component
from printkit.content.records import Record
from printkit.deliver.job import Job
from printkit.layout.cards.sides import FIRST_COPY, CardLayout, Copy, LaidSide, Scales, sides_of
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Document
from printkit.layout.resources import Resources
from printkit.pipeline.layout_inputs import LayoutInputs
from printkit.pipeline.signatures import digest, signature
from printkit.source.nodes import Node

_FrontOrBack = Literal["front", "back"]
_FROM_OTHER_CARDS = ("component", "drawing", "quiz")  # kinds of read


class _KeptDocument(NamedTuple):
    laid: Recorded[Document]
    inputs: Inputs
    places: object  # where everything stood, if it has anything to report


class _KeptSide(NamedTuple):
    """A side, with how it was asked for and what must hold for it to be reused."""

    laid: Recorded[Any]
    inputs: Inputs
    face: _FrontOrBack
    scales: Scales
    copy: Copy
    flaws: dict[Frame, list[Flaw]]  # of its frame, and of those that its text goes on to
    texts: Sequence[PlacedText]  # that it asked the edition for
    back: Node | None  # as it is typed, if some of those texts are in it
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
        self._decks: list[_KeptCards] = []

    def cards(self, deck: Component, backs: dict[str, Frame]) -> CardLayout:
        layout = _KeptCards(self, deck, backs)
        self._decks.append(layout)
        return layout

    def document(self, component: Component, late: object, lay_out: Callable[[], Document]) -> Recorded[Document]:
        """Lay out a sheet or a booklet. `late` is what it is told of the other components without reading them."""
        memo = self.resources.context.memo
        copies = self.resources.game.counts[component.name]
        given = self.inputs.setting_of(component), signature((_entries_of(component), late, copies))
        now: dict[str, _KeptDocument] = {}
        earlier = memo.exchange(("document", component.name), given, now) or {}
        files = [component.place.file, *(record.place.file for record in component.records[:1])]

        def places() -> object:
            return self.inputs.places_of(component), [file.lines for file in files]

        # 1. Reuse the last reading's, if all that it read is the same, and its report would name the same lines.
        kept = earlier.get(component.name)
        if kept and (kept.places is None or kept.places == places()) and memo.are_unchanged(kept.inputs):
            now[component.name] = kept
            self.resources.game.edition.meet_again(MetText.among(kept.laid.remarks))
            return kept.laid._replace(value=replace(kept.laid.value, place=component.place))

        # 2. Lay it out. Keep it unless it failed, or has a problem in a file whose lines are not compared.
        laid = memo.record(lay_out)
        own_files = {file.name for file in files}
        if not laid.has_failed and own_files.issuperset(problem.file for problem in laid.problems):
            kept_places = places() if laid.problems else None
            now[component.name] = _KeptDocument(laid, self.inputs.of(component.name, laid.reads), kept_places)
        return laid

    def traced(self, frame: Frame) -> Frame:
        """Lay a reused frame out again, since its traces have the places of the reading that made it."""
        for deck in reversed(self._decks):
            if frame in deck.reused:
                return deck.laid_out_again(frame)
        return frame


def _entries_of(component: Component) -> list[object]:
    """List all that a document's entries hold, with the line of each."""
    entries: list[object] = []
    for record in component.records:
        values = [record.values.get(key) for key in component.fields]
        entries.append((record.entry, record.entry.place.line, values))
    return entries


class _KeptCards(CardLayout):
    """Lays out only those of a deck's sides that the memo does not have."""

    def __init__(self, keeper: LayoutKeeper, component: Component, backs: dict[str, Frame]) -> None:
        super().__init__(keeper.resources, component, keeper.job.bleed, keeper.job.safe_zone, backs)
        self.reused: dict[Frame, tuple[_KeptSide, Record]] = {}
        self._keeper = keeper
        self._component = component
        self._edition = keeper.resources.game.edition
        self._now: dict[Hashable, _KeptSide] = {}
        setting = keeper.inputs.setting_of(component)
        self._earlier = self._memo.exchange(("sides", component.name), setting, self._now) or {}
        self._texts_last_met: Sequence[PlacedText] = ()
        plain = plain_keys(component)
        self._worked_out = [key for key in component.fields if key not in plain]
        self._card_keys = self._keys_of_cards()
        self._fingerprints_of_backs = Fingerprints()

    def front(self, record: Record, most_scale: Scales, copy: Copy = FIRST_COPY) -> Recorded[LaidSide]:
        return self._side("front", record, most_scale, copy)

    def fronts(self, records: Sequence[Record]) -> list[Recorded[LaidSide]]:
        """Take the cards one by one, since each may have a front that is kept."""
        return [self.front(record, {}) for record in records]

    def back(self, record: Record, most_scale: Scales, copy: Copy = FIRST_COPY) -> Recorded[LaidSide | None]:
        return self._side("back", record, most_scale, copy)

    def laid_out_again(self, frame: Frame) -> Frame:
        """Give the frame that this reading would have drawn in place of a reused one."""
        kept, record = self.reused[frame]
        resources = self._keeper.resources
        with resources.context.log.set_aside():  # so that a picture of it reads what it would in a first reading
            layout = CardLayout(resources, self._component, self.bleed, self._keeper.job.safe_zone, {})
        lay_out = layout.front if kept.face == "front" else layout.back
        sides = sides_of(lay_out(record, kept.scales, kept.copy).value)
        index = list(kept.flaws).index(frame)
        if index < len(sides):
            return sides[index].frame
        return frame  # a file that it reads has changed since

    @cached_property
    def _places(self) -> object:
        return self._keeper.inputs.places_of(self._component)

    def _keys_of_cards(self) -> list[Hashable]:
        """Make a key for each card from all that it holds. It stays the same when the card moves in its file."""
        records = self._component.records
        entries = [record.entry for record in records]
        name = "digests", self._component.name
        digests = self._memo.each(name, None, entries, lambda index: digest(entries[index]), has_places=False)
        keys: list[Hashable] = []
        twins: dict[Hashable, int] = {}  # so that two cards which are alike never share a frame
        for record, typed, translations in zip(records, digests, self._component.schema.translations, strict=True):
            worked_out = None
            if self._worked_out:
                worked_out = digest([record.values.get(key) for key in self._worked_out])
            key = typed, translations, worked_out, record.copies
            twin = twins.get(key, 0) + 1
            twins[key] = twin
            keys.append((key, twin))
        return keys

    def _side(self, face: _FrontOrBack, record: Record, scales: Scales, copy: Copy) -> Recorded[Any]:
        """Reuse a side if it is still current. If not, lay it out, and keep it for the next reading."""
        key: Hashable = self._card_keys[record.number - 1], face, copy
        if scales:
            key = key, *scales.items()
        kept = self._earlier.get(key)
        if kept and self._is_current(kept, record):
            self._now[key] = kept
            return self._reuse(kept, record)
        lay_out = super().front if face == "front" else super().back
        laid = lay_out(record, scales, copy)
        kept = self._to_keep(laid, face, record, scales, copy)
        if kept is None:
            return laid
        self._now[key] = kept
        return kept.laid

    def _is_current(self, kept: _KeptSide, record: Record) -> bool:
        if kept.number is not None and kept.number != record.number:
            return False
        if kept.back and kept.back != self._back_of(record):
            return False
        if kept.places is not None and kept.places != (record.entry, self._places):
            return False
        return self._memo.are_unchanged(kept.inputs)

    def _reuse(self, kept: _KeptSide, record: Record) -> Recorded[Any]:
        """Give a kept side, and tell the judge and the edition what laying it out would have told them."""
        laid = kept.laid
        for frame, flaws in kept.flaws.items():
            self._keeper.judge.known_flaws[frame] = flaws
            self.reused[frame] = kept, record
        if kept.texts and kept.texts != self._texts_last_met:  # a template's words are the same on most cards
            self._edition.meet_again(kept.texts)
            self._texts_last_met = kept.texts
        if kept.look:  # backs that look alike are one frame
            shared = self._backs_by_look.setdefault(kept.look, laid.value.frame)
            if shared is not laid.value.frame:
                return laid._replace(value=laid.value._replace(frame=shared))
        return laid

    def _to_keep(
        self, laid: Recorded[Any], face: _FrontOrBack, record: Record, scales: Scales, copy: Copy
    ) -> _KeptSide | None:
        """Work out what must hold for a side to be reused. Give None for one that never may be."""
        if laid.has_failed:
            return None
        sides = sides_of(laid.value)
        inputs = self._keeper.inputs.of(self._component.name, laid.reads)
        reads_other_cards = any(read.kind in _FROM_OTHER_CARDS for read in inputs.states)

        # 1. A side that has something to report is tied to the lines that its report may point at.
        flaws = {side.frame: self._keeper.judge.flaws(side.frame, self._shape) for side in sides}
        has_report = bool(laid.problems) or any(side.misfits for side in sides) or any(flaws.values())
        places = None
        if has_report:
            if face == "back" or reads_other_cards or self._may_hold_others_words(record):
                return None  # those may be another card's lines
            places = record.entry, self._places

        # 2. It is tied to its card's number, if it may print or report that.
        is_nameless = record.name == f"{record.schema.noun} {record.number}"
        number = None
        if NUMBER in laid.reads or reads_other_cards or has_report or is_nameless:
            number = record.number

        # 3. The texts that it asked the edition for are met again when it is reused, at the places that they had.
        texts = MetText.among(laid.remarks)
        if texts:  # no later stage needs them as remarks
            laid = laid._replace(remarks={remark: None for remark in laid.remarks if type(remark) is not MetText})
        back = None
        if any(message.field == "back" for message, _ in texts):
            back = self._back_of(record)

        # 4. A back keeps its fingerprint, by which it is found to be like others.
        look = ""
        if sides and face == "back":
            look = self._fingerprints_of_backs.of(sides[0].frame)
        return _KeptSide(laid, inputs, face, scales, copy, flaws, texts, back, number, places, look)

    def _back_of(self, record: Record) -> Node | None:
        return record.entry.values.get("back") or self._component.back

    def _may_hold_others_words(self, record: Record) -> bool:
        """Tell whether it has a reference or a computed value, whose words may be typed in another card."""
        return any(record.values.get(key) is not None for key in self._worked_out)
