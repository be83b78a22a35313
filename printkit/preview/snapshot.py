"""What the preview shows at one moment: the newest problems, and the newest pictures that can be trusted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.base.frames import Frame
from printkit.base.problems import PrintkitError, Problem
from printkit.base.sizes import safe_zone_of
from printkit.content.model import Component, Game
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Deck, Document
from printkit.pipeline.blame import problems_by_piece
from printkit.pipeline.stages import LaidGame
from printkit.preview.identity import CardIds


@dataclass(frozen=True)
class ShownPart:
    """A component, with the game as it was when the component was drawn."""

    game: Game
    component: Component
    drawn: Deck | Document
    safe_zone: float
    card_problems: Mapping[int, Sequence[Problem]]  # by the card's index
    ids: Sequence[str]  # of its records, which stay with them from save to save
    traced: Callable[[Frame], Frame]  # gives a side with traces that lead to where its content now is
    is_held: bool = False  # kept from an earlier save
    fingerprints: Fingerprints = field(default_factory=Fingerprints)

    @property
    def is_blank(self) -> bool:
        drawn = self.drawn
        if drawn.is_deck:
            return not any(piece.front.items for piece in drawn.pieces)
        return not any(page.items for page in drawn.pages)


@dataclass(frozen=True)
class Snapshot:
    name: str = ""
    title: str = ""
    parts: Mapping[str, ShownPart] = field(default_factory=dict)
    problems: Sequence[Problem] = ()
    last_good: Mapping[str, ShownPart] = field(default_factory=dict)
    game: Game | None = None  # as it is now, whatever pictures are held
    ids: Mapping[str, CardIds] = field(default_factory=dict)

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    def after(self, laid: LaidGame) -> "Snapshot":
        """Give the snapshot of a new reading. Where errors leave a part in doubt, its last good pictures stay."""
        game = laid.reading.game
        found = laid.reading.problems
        problems = (*found.in_file_order(), *(note.problem for note in found.notes()))
        ids = dict(self.ids)
        for component in (*game.components, *game.data):
            ids[component.name] = ids.get(component.name, CardIds()).after(component.records)
        fresh = _parts(laid, problems, ids)
        faulty_files = {problem.file for problem in problems if problem.severity == "error"}
        if not faulty_files:
            return Snapshot(game.name, game.title, fresh, problems, fresh, game, ids)
        # Any card may draw on any file, so one that does not parse puts every new picture in doubt.
        is_broken = not found.broken_files.isdisjoint(faulty_files)
        good = {}
        if not is_broken:
            good = {name: part for name, part in fresh.items() if not part.is_blank}
        held = {
            name: _held(part, fresh.get(name))
            for name, part in self.last_good.items()
            if name not in good and Path(part.component.place.file.name).exists()
        }
        if not held:
            return Snapshot(game.name, game.title, fresh, problems, good, game, ids)
        shown = fresh | held
        parts = {name: shown[name] for name in [*self.parts, *fresh] if name in shown}  # in the order that they had
        title = self.title if is_broken else game.title
        return Snapshot(game.name, title, parts, problems, good | held, game, ids)

    def after_failure(self, error: PrintkitError) -> "Snapshot":
        """Give the snapshot of a run that stopped with no line to point at, as when the game's folder has gone."""
        held = {name: _held(part, None) for name, part in self.last_good.items()}
        return replace(self, parts=held, game=None, problems=(Problem("error", "", 0, 0, error.message, error.hint),))


def _parts(laid: LaidGame, problems: Sequence[Problem], ids: Mapping[str, CardIds]) -> dict[str, ShownPart]:
    game = laid.reading.game
    parts = {}
    components = {component.name: component for component in game.components}
    for drawn in laid.kit.components:
        component = components[drawn.name]
        safe_zone = laid.reading.job.safe_zone
        blamed = {}
        if drawn.is_deck:
            safe_zone = safe_zone_of(drawn.size.width, drawn.size.height, safe_zone)
            blamed = problems_by_piece(drawn, problems)
        parts[drawn.name] = ShownPart(
            game, component, drawn, safe_zone, blamed, ids[drawn.name].ids, laid.layout.resources.traced
        )
    return parts


def _held(old: ShownPart, fresh: ShownPart | None) -> ShownPart:
    """Give the old pictures, marked with the new problems of the cards that can still be recognised."""
    blamed = {}
    if fresh and fresh.drawn.is_deck and old.drawn.is_deck:
        by_name = {fresh.drawn.pieces[index].name: found for index, found in fresh.card_problems.items()}
        blamed = {index: by_name[piece.name] for index, piece in enumerate(old.drawn.pieces) if piece.name in by_name}
    return replace(old, card_problems=blamed, is_held=True)
