"""A game folder round a copy of someone's own data file, with each guess written out and each value accounted for."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from printkit.authoring.importing.art import question_of_pictures
from printkit.authoring.importing.choosing import as_judged, as_named, is_worth_reading
from printkit.authoring.importing.drafting import GameGuess, as_in_the_folder, settle_game
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.picture_search import PictureSearch
from printkit.authoring.importing.questions import Answer, Asker, Question, put_off, still_open
from printkit.authoring.importing.sheets import DataFile, FoundSheet, named_sheets, read_data_file
from printkit.authoring.importing.special_decks import guess_for_sheet
from printkit.authoring.importing.summary import first_few, summary
from printkit.authoring.importing.symbols import found_symbols
from printkit.authoring.new_folder import new_folder
from printkit.base.file_names import on_disk
from printkit.base.files import shown
from printkit.base.problems import Problem, UsageError
from printkit.content.components.reading import title_from
from printkit.deliver.names import FileNames, refuse_reserved
from printkit.source.formats import YAML_SUFFIXES, content_suffixes, data_formats_in_words, export_suffixes

_TAKEN_STEMS = ("game", "printkit-settings")


class ImportedGame(NamedTuple):
    summary: list[str]
    problems: list[Problem]  # that a check of it finds, with its notes, and without its open questions
    open_questions: int


def folder_for(file: Path) -> Path:
    return Path(FileNames().claim(file.stem, ""))


def import_game(
    path: Path,
    folder: Path,
    encoding: str | None = None,
    worksheets: Sequence[str] = (),
    ask: Asker = put_off,
    allow: Sequence[Path] = (),
) -> ImportedGame:
    """Make the folder, whole or not at all.

    `worksheets` are the sheets to make decks of, if the user names any. Pictures are also sought in `allow`.
    """
    refuse_reserved(folder)
    path = on_disk(path)
    folder = on_disk(folder)
    if path.suffix.lower() not in (*content_suffixes(), *export_suffixes()):
        raise UsageError(f'printkit cannot import "{shown(path)}"', f"save it as {data_formats_in_words()}")
    search = PictureSearch(path.parent, allow)
    read = partial(read_data_file, path, encoding, partial(is_worth_reading, worksheets), search)
    with new_folder(folder) as draft:
        game = _guess_game(title_from(folder.resolve().name), read, worksheets, encoding, search, ask)
        problems = settle_game(game, draft, ask)
    open_questions = sum(len({question.key for question in deck.questions}) for deck in game.decks.values())
    return ImportedGame(summary(game), as_in_the_folder(problems, draft, folder), open_questions)


def _guess_game(
    title: str,
    read: Callable[[], DataFile],
    worksheets: Sequence[str],
    encoding: str | None,
    search: PictureSearch,
    ask: Asker,
) -> GameGuess:
    """Make every guess that needs no trial, and ask about those that are open."""
    file = read()
    named = named_sheets(file, worksheets)
    data_file = file.path.name
    if file.path.suffix.lower() in YAML_SUFFIXES:
        data_file = f"data/{data_file}"  # beside game.yaml, it would be a deck of its own

    # 1. The sheets.
    if not named and len(file.sheets) == 1 and file.sheets[0].tool:
        named = file.sheets
    if named:
        chosen = as_named(file.sheets, named)
    else:
        chosen = as_judged(file.sheets, data_file, ask)

    # 2. Their columns. Where the user says that the pictures are in another folder, they are guessed again.
    sheets = chosen.decks
    while True:
        decks = _guess_decks(sheets, file, search)
        searched = len(search.folders)
        of_pictures = question_of_pictures(list(decks.values()), search)
        open_of_pictures = still_open([of_pictures] if of_pictures else [], ask)
        if len(search.folders) == searched:
            break
        if any(sheet.tool for sheet in sheets):  # its pictures are gathered as it is read
            file = read()
            sheets = [sheet for sheet in file.sheets if sheet.title in decks]
    _give_titles(list(decks.values()), title, is_workbook=file.tree is None)
    for deck in decks.values():
        deck.questions = still_open(deck.questions, ask)
    first = next(iter(decks.values()))
    next((deck for deck in decks.values() if deck.missing_pictures), first).questions += open_of_pictures
    for question in chosen.questions:
        decks.get(question.subject, first).questions.append(question)

    # 3. The symbols in their text.
    symbols = found_symbols(chain.from_iterable(deck.printed_texts for deck in decks.values()))
    first.questions += still_open(_questions_of_symbols(symbols), ask)
    return GameGuess(title, file, data_file, encoding, decks, symbols, chosen.passed_over)


def _guess_decks(sheets: Sequence[FoundSheet], file: DataFile, search: PictureSearch) -> dict[str, DeckGuess]:
    """Guess a deck for each sheet. Several are named for their sheets, and one alone is called cards."""
    names = FileNames()
    for stem in _TAKEN_STEMS:
        names.claim(stem, "")
    decks = {}
    for sheet in sheets:
        name = "cards"
        if len(sheets) > 1:
            name = names.claim(sheet.title, "")
        worksheet = sheet.title if len(file.sheets) > 1 or sheet.rows.is_reshaped else ""
        decks[sheet.title] = guess_for_sheet(name, worksheet, sheet, search)
    return decks


def _give_titles(decks: Sequence[DeckGuess], game_title: str, is_workbook: bool) -> None:
    """Give a title to each deck whose file's name would not do for one."""
    if len(decks) == 1:
        decks[0].title = game_title  # its backs would say "Cards"
    elif is_workbook:
        for deck in decks:
            # A file's name cannot hold all of "Spells & Tricks".
            if deck.worksheet.casefold() != title_from(deck.name).casefold():
                deck.title = deck.worksheet


def _questions_of_symbols(symbols: dict[str, str | None]) -> list[Question]:
    """Ask about marks such as {doom} for which no icon is known. A word in square brackets reads well as it is."""
    unknown = [typed for typed, meaning in symbols.items() if not meaning and not typed.startswith("[")]
    if not unknown:
        return []
    example = f'"{unknown[0]}"'
    in_bold = partial(_print_in_bold, symbols, unknown)
    answers = [
        Answer("They print as they are typed"),
        Answer("They are keywords", f'add {example}: "{_in_bold(unknown[0])}" to the symbols in game.yaml', in_bold),
        Answer("They are icons", f"choose one for each under symbols in game.yaml, as in {example}: <star>"),
    ]
    return [Question("symbols", f"no icon is known for {first_few(unknown)}. What do they stand for?", answers)]


def _print_in_bold(symbols: dict[str, str | None], marks: Iterable[str]) -> None:
    for typed in marks:
        symbols[typed] = _in_bold(typed)


def _in_bold(typed: str) -> str:
    return f"**{typed[1:-1].strip()}**"
