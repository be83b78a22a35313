"""A game folder round a copy of someone's own data file, with every guess written out."""

import shutil
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from printkit.authoring.importing.guesses import DeckGuess, guess_deck
from printkit.authoring.importing.sheets import FoundSheet, read_sheets, sheets_of_cards
from printkit.authoring.importing.summary import summary
from printkit.authoring.importing.symbols import found_symbols
from printkit.authoring.importing.wording import deck_yaml, game_yaml
from printkit.authoring.new_folder import new_folder
from printkit.base.file_names import on_disk
from printkit.base.files import shown
from printkit.base.problems import UsageError
from printkit.content.components.reading import title_from
from printkit.deliver.names import FileNames, refuse_reserved
from printkit.pipeline.request import Request
from printkit.pipeline.runs import check
from printkit.source.formats import YAML_SUFFIXES, content_suffixes, data_formats_in_words, shape_of

_TAKEN_STEMS = ("game", "printkit-settings")


def folder_for(file: Path) -> Path:
    return Path(FileNames().claim(file.stem, ""))


def import_game(file: Path, folder: Path, encoding: str | None = None) -> list[str]:
    """Make the folder, and say what was guessed."""
    refuse_reserved(folder)
    file = on_disk(file)
    folder = on_disk(folder)
    if file.suffix.lower() not in content_suffixes():
        raise UsageError(f'printkit cannot import "{shown(file)}"', f"save it as {data_formats_in_words()}")

    # 1. Guess.
    sheets = read_sheets(file, encoding)
    wanted = sheets_of_cards(sheets)
    decks = _guess_decks(wanted, file, names_worksheets=len(sheets) > 1)
    title = title_from(folder.resolve().name)
    _give_titles(decks, title, is_workbook=shape_of(file) != "tree")
    symbols = found_symbols(chain.from_iterable(deck.printed_texts for deck in decks))

    # 2. Write the game.
    data_file = file.name
    if file.suffix.lower() in YAML_SUFFIXES:
        data_file = f"data/{file.name}"  # beside game.yaml, it would be a deck of its own
    copies = {data_file: file}
    for deck in decks:
        copies |= deck.pictures
    with new_folder(folder) as draft:
        for name, original in copies.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, draft / name)
        (draft / "game.yaml").write_text(game_yaml(title, decks, symbols), encoding="utf-8")
        _write_decks(draft, decks, data_file, encoding)

    wanted_titles = {sheet.title for sheet in wanted}
    passed_over = [sheet for sheet in sheets if sheet.title not in wanted_titles]
    return summary(decks, symbols, passed_over)


def _guess_decks(sheets: Sequence[FoundSheet], file: Path, names_worksheets: bool) -> list[DeckGuess]:
    """Guess a deck for each sheet. Several are named for their sheets, and one alone is called cards."""
    names = FileNames()
    for stem in _TAKEN_STEMS:
        names.claim(stem, "")
    decks = []
    for sheet in sheets:
        name = "cards"
        if len(sheets) > 1:
            name = names.claim(sheet.title, "")
        worksheet = sheet.title if names_worksheets else ""
        decks.append(guess_deck(name, worksheet, sheet.rows, file))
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


def _write_decks(folder: Path, decks: Sequence[DeckGuess], data_file: str, encoding: str | None) -> None:
    """Write each deck's file. Its text goes on to further cards if a trial shows that it then has fewer problems."""

    def write(deck: DeckGuess) -> None:
        (folder / f"{deck.name}.yaml").write_text(deck_yaml(deck, data_file, encoding), encoding="utf-8")

    def count_problems(deck: DeckGuess) -> int:
        return len(check(Request(folder, [deck.name])).problems)

    for deck in decks:
        write(deck)
    for deck in decks:
        if deck.continues:
            continue
        problems_before = count_problems(deck)
        if not problems_before:
            continue
        deck.continues = True
        write(deck)
        if count_problems(deck) >= problems_before:
            deck.continues = False
            write(deck)
