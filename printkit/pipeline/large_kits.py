"""A kit's components, laid out on several cores.

This process starts with the first component and its workers with the last, and they stop where they meet. A worker
gives back only what has nothing to report, and owes nothing to the components before it. This process takes those in
order, pays for their steps, and lays out any other itself. So the result is the same on any number of cores.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from mmap import mmap
from typing import NamedTuple, Protocol

from printkit.base.frames import Frame
from printkit.base.memo import Recorded
from printkit.base.packing import Packer, unpacked
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.processes import in_workers
from printkit.content.model import Component
from printkit.layout.documents.page_numbers import ICON_ARTISTS
from printkit.layout.kit import Deck, Part
from printkit.layout.resources import Resources
from printkit.pipeline.workshop import KitWorkshop

_BEGUN = 1


class SharedKit(Protocol):
    """What this needs of a `KitLayout`."""

    resources: Resources
    workshop: KitWorkshop

    def laid(self, component: Component, ready: Recorded[Part] | None = None) -> Part | None: ...

    def laid_alone(self, component: Component) -> Recorded[Part] | None: ...

    def has_begun(self, name: str) -> bool: ...


class _SharedPart(NamedTuple):
    part: Recorded[Part]
    bill: list[int]
    backs: Mapping[str, Frame]  # by their fingerprints


def lay_out_together(components: Sequence[Component], kit: SharedKit, cores: int) -> None:
    resources = kit.resources
    context = resources.context
    fallbacks = resources.fonts.fallback_names
    # 1. Lay out components until a worker has begun the next. If two processes begin the same, only time is lost.
    with mmap(-1, len(components)) as begun:
        begun[0] = _BEGUN
        with in_workers([partial(_packed_parts, components, kit, begun)] * (cores - 1)) as answers:
            for index, component in enumerate(components):
                if index > 0 and begun[index]:
                    break
                begun[index] = _BEGUN
                kit.laid(component)
            kit.workshop.meanwhile()
            batches = [batch for batch in answers if batch]

    # 2. Take the workers' parts. A theme's fallback fonts serve every later component, and they may have lacked some.
    ready = {shared.part.value.name: shared for shared in unpacked(batches, context.files.sources)}
    for component in components:
        part = None
        if component.name in ready and resources.fonts.fallback_names == fallbacks:
            part = _taken(ready[component.name], kit)
        kit.laid(component, part)


def _taken(shared: _SharedPart, kit: SharedKit) -> Recorded[Part] | None:
    """Pay for a worker's part. Give None if it must be laid out here instead."""
    part = shared.part.value
    backs = kit.workshop.backs
    # Backs that look alike are one frame, which is that of the first deck. Its flaws are told for every deck.
    earlier = {back: backs[look] for look, back in shared.backs.items() if look in backs}
    if kit.has_begun(part.name) or any(kit.workshop.judge.known_flaws.get(back) for back in earlier.values()):
        return None
    if not kit.resources.context.budget.pays(shared.bill):
        return None
    for look, back in shared.backs.items():
        backs.setdefault(look, back)
    if earlier and part.is_deck:
        return shared.part._replace(value=_with_backs(part, earlier))
    return shared.part


def _with_backs(deck: Deck, replacements: Mapping[Frame, Frame]) -> Deck:
    pieces = list(deck.pieces)
    for index, piece in enumerate(pieces):
        if piece.back and piece.back in replacements:
            pieces[index] = replace(piece, back=replacements[piece.back])
    return replace(deck, pieces=tuple(pieces))


def _packed_parts(components: Sequence[Component], kit: SharedKit, begun: mmap) -> bytes:
    """Lay out the components that nobody has begun, from the last, until one cannot be given back."""
    packer = Packer(kit.resources.context.files.sources)
    parts = []
    with suppress(Fault, AlreadyReported):
        for index in reversed(range(len(components))):
            if begun[index]:
                continue
            begun[index] = _BEGUN
            shared = _shared_part(components[index], kit)
            if shared is None:
                break
            parts.append(shared)
    return packer.packed(parts)


def _shared_part(component: Component, kit: SharedKit) -> _SharedPart | None:
    context = kit.resources.game.context
    fonts = kit.resources.fonts
    kit.workshop.backs.clear()
    before = context.deck_calls.worked_out, fonts.fallback_names
    part, bill = context.budget.billed(partial(kit.laid_alone, component))
    after = context.deck_calls.worked_out, fonts.fallback_names
    if part is None or part.problems or ICON_ARTISTS in part.reads or after != before:
        return None
    return _SharedPart(part, bill, dict(kit.workshop.backs))
