"""The new game, read and laid out once: what a strict build would say, and what became of each value."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.authoring.importing.fates import Fates
from printkit.authoring.importing.fitting import DeckLook, FittedDeck, Fitter
from printkit.base.problems import Problem
from printkit.content.model import Component
from printkit.deliver.output_folder import USUAL_OUTPUT
from printkit.pipeline.request import Request
from printkit.pipeline.runs import planned
from printkit.pipeline.stages import kit_layout, lay_out_and_check, read


class TriedDeck(NamedTuple):
    component: Component
    look: DeckLook  # that it needs
    continues: bool  # whether any text goes on to further cards


class Trial(NamedTuple):
    decks: dict[str, TriedDeck]  # those that could be drawn
    fates: Fates
    problems: tuple[Problem, ...]  # of the game with those looks, its notes included


def try_game(folder: Path) -> Trial:
    # 1. Read the game, and fit each deck to its cards.
    request = Request(folder, strict=True)
    reading = read(request)
    layout = kit_layout(reading, request)
    fitted = list(map(Fitter(layout).fitted, reading.chosen))

    # 2. Check it as a build would, with those decks as they have been laid out.
    for deck in fitted:
        layout.laid(deck.component, deck.laid)
    components = tuple(deck.component for deck in fitted)
    reading = reading._replace(game=replace(reading.game, components=components), chosen=components)
    planned(request, lay_out_and_check(request, reading, layout), USUAL_OUTPUT)
    notes = [note.problem for note in reading.problems.notes()]

    # 3. See what became of each value.
    trial = Trial({}, Fates(), (*reading.problems.in_file_order(), *notes))
    for deck in fitted:
        _add_deck(deck, trial)
    return trial


def _add_deck(deck: FittedDeck, trial: Trial) -> None:
    if deck.laid is None or not deck.laid.value.is_deck:
        return
    component = deck.component
    part = deck.laid.value
    trial.fates.add_deck(component, part)
    continues = len(part.pieces) > len(component.records)
    trial.decks[component.name] = TriedDeck(component, deck.look, continues)
