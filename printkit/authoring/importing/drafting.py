"""The new game while it is being settled: written to a draft folder, tried, and accounted for."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.authoring.importing.accounting import leftovers_of
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.leftovers import ask_of_lost_cards, tell_of_leftovers
from printkit.authoring.importing.questions import Asker, still_open
from printkit.authoring.importing.quizzes import ask_of_counting
from printkit.authoring.importing.sheets import DataFile
from printkit.authoring.importing.trial import Trial, TriedDeck, try_game
from printkit.authoring.importing.wording import closing_yaml, deck_yaml, game_yaml
from printkit.base.files import shown
from printkit.base.problems import Problem
from printkit.source.formats import YAML_SUFFIXES


@dataclass
class GameGuess:
    title: str
    file: DataFile
    data_file: str  # the name of its copy in the game
    encoding: str | None
    decks: Mapping[str, DeckGuess]  # by their sheets' titles
    symbols: dict[str, str | None]
    passed_over: Mapping[str, str]  # sheets, each with the reason
    unprinted: Mapping[str, str] = field(default_factory=dict)  # parts of the file that are no deck's, likewise


def settle_game(game: GameGuess, draft: Path, ask: Asker) -> tuple[Problem, ...]:
    """Write the game with all that its trial shows it to need. Give its problems, but for its open questions."""
    asked: set[tuple[str, str]] = set()
    while True:
        # 1. Try the game. What its decks needed in the trial is written down, and needs no other.
        _write(game, draft, is_final=False)
        trial = try_game(draft)
        for deck in game.decks.values():
            if deck.name in trial.decks:
                _take_look(deck, trial.decks[deck.name])
        as_tried = _deck_texts(game)

        # 2. Account for every value. Only a new line of `leave_out`, or an answer, calls for another trial.
        _account(game, trial, ask, asked)
        if _deck_texts(game) == as_tried:
            _write(game, draft, is_final=True)
            return trial.problems


def _deck_texts(game: GameGuess) -> list[str]:
    return [deck_yaml(deck, game.data_file, game.encoding) for deck in game.decks.values()]


def _write(game: GameGuess, draft: Path, is_final: bool) -> None:
    copies = {game.data_file: game.file.path}
    for deck in game.decks.values():
        copies |= deck.pictures
    for name, original in copies.items():
        if not (draft / name).exists():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, draft / name)
    decks = list(game.decks.values())
    for tool in filter(None, (deck.tool for deck in decks)):
        for name, data in tool.unpacked.items():
            (draft / name).parent.mkdir(exist_ok=True)
            (draft / name).write_bytes(data)
    unprinted = {**game.passed_over, **game.unprinted}
    text = game_yaml(game.title, decks, game.symbols) + closing_yaml(game.data_file, unprinted, [])
    (draft / "game.yaml").write_text(text, encoding="utf-8")
    for deck, text in zip(decks, _deck_texts(game), strict=True):
        if is_final:
            text += closing_yaml(game.data_file, deck.unprinted, deck.questions)
        (draft / f"{deck.name}.yaml").write_text(text, encoding="utf-8")


def _take_look(deck: DeckGuess, tried: TriedDeck) -> None:
    deck.continues = tried.continues
    if tried.look.template != deck.template:
        deck.remarks.append(f"The template {deck.template} would not hold these cards.")
        deck.template = tried.look.template
    if tried.look.size:
        deck.remarks.append(f"The size is {tried.look.size}, since the usual one would not hold these cards.")
        deck.size = tried.look.size


def _account(game: GameGuess, trial: Trial, ask: Asker, asked: set[tuple[str, str]]) -> None:
    """Give a line to whatever the trial left unaccounted for, and ask the questions that are not in `asked`."""
    decks = {deck.name: deck for deck in game.decks.values()}
    earlier = {name: len(deck.questions) for name, deck in decks.items()}
    for deck in decks.values():
        deck.unprinted.clear()
        if deck.tool:
            deck.unprinted |= deck.tool.dropped
    names = {title: deck.name for title, deck in game.decks.items() if deck.name in trial.decks}
    if names:
        game.unprinted = tell_of_leftovers(leftovers_of(game.file, names, trial.fates), decks, game.data_file)
    for name, tried in trial.decks.items():
        ask_of_lost_cards(tried.component, decks[name], name in trial.fates.blank_decks)
        ask_of_counting(tried.component, decks[name])
    for name, deck in decks.items():
        new = [question for question in deck.questions[earlier[name] :] if (name, question.subject) not in asked]
        asked.update((name, question.subject) for question in new)
        deck.questions[earlier[name] :] = still_open(new, ask)


def as_in_the_folder(problems: Sequence[Problem], draft: Path, folder: Path) -> list[Problem]:
    """Word a draft's problems for the folder that it has become, whose YAML files have since gained lines."""

    def moved(text: str) -> str:
        return text.replace(str(draft), str(folder)).replace(shown(draft), shown(folder))

    told = []
    for problem in problems:
        file = problem.file.replace(shown(draft), shown(folder)).removeprefix("./")
        hint = problem.hint and moved(problem.hint)
        line = _line_now(problem, Path(file), folder)
        told.append(replace(problem, file=file, line=line, message=moved(problem.message), hint=hint))
    return told


def _line_now(problem: Problem, file: Path, folder: Path) -> int:
    if problem.excerpt and file.suffix in YAML_SUFFIXES and shown(file.parent) == shown(folder):
        lines = file.read_text(encoding="utf-8").splitlines()
        if problem.excerpt in lines:
            return lines.index(problem.excerpt) + 1
    return problem.line
