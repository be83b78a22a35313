"""A game read, laid out and checked, with nothing written yet."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printkit.base.file_names import folded
from printkit.base.files import Files
from printkit.base.folders import SHARED_TEMPLATES, users_template_folders
from printkit.base.known_names import suggest
from printkit.base.limits import MOST_PLAYERS
from printkit.base.memo import Store
from printkit.base.problems import Problems, UsageError
from printkit.base.reads import PLAYERS, Read
from printkit.base.saving import finish_saving
from printkit.checks.across_components import check_same_backs, check_unused_fields
from printkit.checks.columns import check_columns
from printkit.checks.sense import check_sense
from printkit.components import COMPONENT_KINDS
from printkit.content.choices import Choices
from printkit.content.context import GameContext
from printkit.content.game import read_game
from printkit.content.game_folder import game_file
from printkit.content.model import Component, Game
from printkit.deliver.job import Job
from printkit.deliver.job_options import plan_job
from printkit.deliver.suitability import check_kit
from printkit.layout.kit import Headcount, Kit
from printkit.pipeline.blame import Blame
from printkit.pipeline.games import find_game
from printkit.pipeline.kit_layout import KitLayout
from printkit.pipeline.request import Request


class Reading(NamedTuple):
    """A game that has been read, with the components that were asked for and how they are to print."""

    path: Path  # the game's folder, or the one file that was asked for
    game: Game
    chosen: tuple[Component, ...]
    job: Job
    reads: set[Read]  # by rules and computed fields
    has_job: bool  # whether the target and the settings could be read

    @property
    def files(self) -> Files:
        return self.game.context.files

    @property
    def problems(self) -> Problems:
        return self.game.context.problems

    @property
    def is_whole(self) -> bool:
        return len(self.chosen) == len(self.game.components)


class LaidGame(NamedTuple):
    """A game with its layout. It has a kit even if it has errors, with as much in it as could be drawn."""

    reading: Reading
    kit: Kit
    layout: KitLayout


def read(request: Request, store: Store | None = None) -> Reading:
    """Read the game that is asked for. `store` has the work of earlier readings, and is given that of this one."""
    path = find_game(request.game)
    choices = request.choices()
    reading = _read(request, path, choices, store)
    if _has_guesses_to_check(reading.game):
        from printkit.pipeline.references import wrongly_guessed

        if unguessed := wrongly_guessed(reading.game):
            return _read(request, path, choices._replace(unguessed=unguessed), store)
    return reading


def _has_guesses_to_check(game: Game) -> bool:
    """Tell whether a sheet's columns were guessed at, in a game that has anything else which could read them."""
    components = (*game.components, *game.data)
    if not any(component.renames and "rename" not in component.typed.keys for component in components):
        return False
    has_templates = any(folder.is_dir() for folder in users_template_folders(game.folder))
    return bool(game.keys or len(components) > 1 or components[0].typed.keys or has_templates)


def _read(request: Request, path: Path, choices: Choices, store: Store | None) -> Reading:
    problems = Problems()
    job = plan_job(request.printing, problems)
    has_job = not problems.has_errors
    folder = path if path.is_dir() else path.parent
    finish_saving(folder)
    context = GameContext([folder, *SHARED_TEMPLATES, *job.allow], problems, store)
    context.game_argument = str(request.game)
    with context.log.set_aside() as log:
        game = read_game(path, choices, context, COMPONENT_KINDS)
    problems.name_subjects = Blame(game).named
    return Reading(path, game, _chosen(game, request.components, problems), job, log.reads, has_job)


def _chosen(game: Game, names: Sequence[str], problems: Problems) -> tuple[Component, ...]:
    """Give the components that are named, in the game's order, or all of them if none is."""
    known = {folded(component.name): component.name for component in game.components}
    for name in names:
        if folded(name) not in known and not problems.has_errors:  # or else its file may be the broken one
            raise UsageError(f'{game.title} has no component called "{name}"', suggest(name, known.values(), most=30))
    wanted = {folded(name) for name in names}
    return tuple(component for component in game.components if not names or folded(component.name) in wanted)


def lay_out(request: Request) -> LaidGame:
    """Read a game, lay it out and check it."""
    reading = read(request)
    return lay_out_and_check(request, reading, kit_layout(reading, request))


def kit_layout(reading: Reading, request: Request) -> KitLayout:
    return KitLayout(reading.game, reading.job, reading.game.context, partial(_share_of_a_deck, request))


def _share_of_a_deck(request: Request, name: str, start: int, end: int) -> list[bytes]:
    """Lay out some of a deck's cards in a spawned worker, which must first read the game."""
    reading = read(request)
    components = (*reading.game.components, *reading.game.data)
    deck = next(component for component in components if component.name == name)
    return kit_layout(reading, request).workshop.share(deck, start, end)


def lay_out_and_check(request: Request, reading: Reading, layout: KitLayout) -> LaidGame:
    """Lay out the components that were asked for, and make the checks that need what was drawn."""
    game = reading.game
    problems = reading.problems
    kit = layout.kit(reading.chosen)
    problems.name_subjects = Blame(game, kit.components).named
    if PLAYERS in reading.reads or PLAYERS in layout.reads:
        kit = kit._replace(headcount=_headcount(game))
    if not request.only:  # a few cards cannot give each other away, or show what the whole game lacks
        _check_as_a_whole(reading, layout, kit)
    has_translations = game.edition.is_translated or game.edition.has_own_words
    if has_translations and not request.is_untranslated and not problems.has_errors:
        _check_edition(reading, layout)
    return LaidGame(reading, kit, layout)


def _check_edition(reading: Reading, layout: KitLayout) -> None:
    from printkit.checks.printed_texts import on_the_cover
    from printkit.checks.translations import check_translations

    printed = {component.name: layout.words_printed_by(component) for component in reading.chosen}
    if reading.is_whole and reading.job.target.kit:
        printed[""] = on_the_cover(reading.game)
    check_translations(reading.game, printed, reading.problems)


def _headcount(game: Game) -> Headcount | None:
    """Say how many players the kit is printed for, and the most that the game takes, if it has a limit."""
    players = game.facts["players"]
    if game.players is None or not isinstance(players, int):
        return None
    _, most = game.players
    if most >= MOST_PLAYERS:
        return Headcount(players, None)
    return Headcount(players, most)


def _check_as_a_whole(reading: Reading, layout: KitLayout, kit: Kit) -> None:
    """Check what only whole components can show: their backs, unused fields, columns, sense and fitness to print."""
    game = reading.game
    problems = reading.problems
    check_same_backs(game, layout.laid, problems)
    is_part_of_game = not reading.path.is_dir() and game_file(game.folder) is not None
    if reading.is_whole and not is_part_of_game and not problems.has_errors:
        check_unused_fields(game, reading.reads | layout.reads, problems)
    if not problems.has_errors:
        check_columns(reading.chosen, layout.resources.library, reading.reads, layout.reads, problems)
        check_sense(game, reading.chosen, kit.components, layout.reads, problems)
    if len(kit.components) == len(reading.chosen):
        check_kit(kit, reading.job, problems)
