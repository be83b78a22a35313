"""A game folder round a copy of someone's own data file, with each guess written out and each value accounted for."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printkit.authoring.importing.art import question_of_pictures
from printkit.authoring.importing.choosing import as_judged, as_named, is_worth_reading
from printkit.authoring.importing.drafting import GameGuess, as_in_the_folder, settle_game
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.header_rows import question_of_first_row
from printkit.authoring.importing.picture_search import PictureFolders
from printkit.authoring.importing.questions import Asker, Question, put_off, still_open
from printkit.authoring.importing.sheets import DataFile, FoundSheet, named_sheets, read_data_file, with_inner_lists
from printkit.authoring.importing.special_decks import guess_for_sheet
from printkit.authoring.importing.summary import summary
from printkit.authoring.importing.symbols import found_symbols, question_of_symbols
from printkit.authoring.importing.tree_doubts import ask_about_a_tree, ask_of_unlike_decks
from printkit.authoring.new_folder import new_folder
from printkit.base.file_names import on_disk
from printkit.base.files import shown
from printkit.base.problems import Problem, UsageError
from printkit.content.components.reading import title_from
from printkit.deliver.names import FileNames, refuse_reserved
from printkit.source.formats import YAML_SUFFIXES, content_suffixes, data_formats_in_words, export_suffixes
from printkit.source.header_words import plain_header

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
    search = PictureFolders(path.parent, allow)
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
    search: PictureFolders,
    ask: Asker,
) -> GameGuess:
    """Make every guess that needs no trial, and ask about those that are open."""
    file = with_inner_lists(read(), worksheets)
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

    # 2. Their columns.
    sheets, of_first_rows = _with_first_rows_settled(chosen.decks, ask)
    file = _with_sheets(file, sheets)
    decks, of_pictures = _with_pictures_sought(sheets, file, read, search, ask)
    _give_titles(list(decks.values()), title, is_workbook=file.tree is None)
    if file.tree and not named:
        ask_of_unlike_decks(decks, chosen.doubted)
    for sheet_title, deck in decks.items():
        deck.questions = of_first_rows.get(sheet_title, []) + still_open(deck.questions, ask)
    first = next(iter(decks.values()))
    next((deck for deck in decks.values() if deck.missing_pictures), first).questions += of_pictures
    for question in chosen.questions:
        decks.get(question.subject, first).questions.append(question)

    # 3. The symbols in their text.
    symbols = found_symbols(decks.values())
    if of_symbols := question_of_symbols(symbols):
        first.questions += still_open([of_symbols], ask)
    return GameGuess(title, file, data_file, encoding, decks, symbols, chosen.passed_over)


def _with_sheets(file: DataFile, sheets: Sequence[FoundSheet]) -> DataFile:
    by_title = {sheet.title: sheet for sheet in sheets}
    return file._replace(sheets=[by_title.get(sheet.title, sheet) for sheet in file.sheets])


def _with_pictures_sought(
    sheets: Sequence[FoundSheet], file: DataFile, read: Callable[[], DataFile], search: PictureFolders, ask: Asker
) -> tuple[dict[str, DeckGuess], list[Question]]:
    """Guess the decks, and again whenever the user names another folder for their pictures. Give what stays open."""
    while True:
        decks = _guess_decks(sheets, file, search)
        question = question_of_pictures(list(decks.values()), search)
        if question is None:
            return decks, []
        searched = len(search.folders)
        unanswered = still_open([question], ask)
        if len(search.folders) == searched:
            return decks, unanswered
        if any(sheet.tool for sheet in sheets):  # its pictures are gathered as it is read
            anew = {sheet.title: sheet for sheet in read().sheets if sheet.tool}
            sheets = [anew.get(sheet.title, sheet) for sheet in sheets]


def _guess_decks(sheets: Sequence[FoundSheet], file: DataFile, search: PictureFolders) -> dict[str, DeckGuess]:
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
        decks[sheet.title].header_row = sheet.header.row
        if file.tree:
            ask_about_a_tree(decks[sheet.title], sheet.title, sheet.rows)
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
    else:
        for deck in decks:
            if deck.worksheet.isalpha() and " " in plain_header(deck.worksheet):  # as in blackCards
                deck.title = plain_header(deck.worksheet).capitalize()


def _with_first_rows_settled(
    sheets: Sequence[FoundSheet], ask: Asker
) -> tuple[list[FoundSheet], dict[str, list[Question]]]:
    """Ask about each first row that may or may not be a card. Give the sheets, and what stays open about each."""
    settled = {sheet.title: sheet for sheet in sheets}
    questions = {}
    for sheet in sheets:
        if sheet.with_headers and sheet.header.doubtful_row:
            change = partial(settled.update, {sheet.title: sheet.with_headers})
            question = question_of_first_row(sheet.rows, sheet.header.doubtful_row, change)
            questions[sheet.title] = still_open([question], ask)
    return list(settled.values()), questions
