"""A game folder round a copy of someone's own data file, with every guess written out."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from printkit.authoring.importing.guesses import DeckGuess, guess_deck, is_about_the_cards
from printkit.authoring.importing.symbols import found_symbols
from printkit.authoring.importing.wording import deck_yaml, game_yaml, summary
from printkit.authoring.new_folder import new_folder
from printkit.base.file_names import on_disk
from printkit.base.files import shown
from printkit.base.places import Place, SourceFile
from printkit.base.problems import PrintkitError, Problems, UsageError
from printkit.content.components.reading import title_from
from printkit.deliver.names import FileNames, refuse_reserved
from printkit.pipeline.request import Request
from printkit.pipeline.runs import check
from printkit.source.formats import YAML_SUFFIXES, content_suffixes, data_formats_in_words, shape_of
from printkit.source.nodes import Scalar, Series
from printkit.source.read import read_rows, worksheets_of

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
    sheets, faults = _sheets(file, encoding)
    longest = max(len(rows.items) for rows in sheets.values())
    wanted = {name: rows for name, rows in sheets.items() if rows.items and not is_about_the_cards(name, rows, longest)}
    wanted = wanted or {title: rows for title, rows in sheets.items() if rows.items}
    names = FileNames()
    for stem in _TAKEN_STEMS:
        names.claim(stem, "")
    decks = [
        guess_deck(names.claim(title, "") if len(wanted) > 1 else "cards", title if len(sheets) > 1 else "", rows, file)
        for title, rows in wanted.items()
    ]
    symbols = found_symbols(text for deck in decks for column in deck.printed for text in column.texts)
    # A YAML file beside game.yaml would be a deck of its own.
    data = f"data/{file.name}" if file.suffix.lower() in YAML_SUFFIXES else file.name
    with new_folder(folder) as draft:
        pictures = {name: path for deck in decks for name, path in deck.pictures.items()}
        for name, path in ({data: file} | pictures).items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, draft / name)
        title = title_from(folder.resolve().name)
        is_workbook = shape_of(file) != "tree"
        for deck in decks:  # a file's name cannot hold all of "Spells & Tricks"
            is_lost = is_workbook and deck.worksheet.casefold() != title_from(deck.name).casefold()
            deck.title = deck.worksheet if is_lost else ""
        if len(decks) == 1:
            decks[0].title = title  # its backs would say "Cards"
        (draft / "game.yaml").write_text(game_yaml(title, decks, symbols), encoding="utf-8")
        _write_decks(draft, decks, data, encoding)
    passed_over = [
        f'To decide: "{title}" cannot be read, and is passed over: {faults[title]}. Then import it again.'
        if title in faults
        else f'"{title}" seems to hold no cards, and is passed over. To print it, name it as a deck\'s worksheet.'
        for title in sheets
        if title not in wanted
    ]
    return [*summary(decks, symbols), *passed_over]


def _sheets(file: Path, encoding: str | None) -> tuple[dict[str, Series], dict[str, str]]:
    """With why any cannot be read at all. What is wrong inside the rest is left for the new game's check to say."""
    problems = Problems()
    start = Place(SourceFile(shown(file)))
    titles = worksheets_of(file, problems, encoding) or [""]
    read = {}
    faults = {}
    for title in titles:
        own = Problems()
        read[title] = read_rows(file, own, Scalar(title, start) if title else None, encoding)
        problems.extend(errors := [one for one in own.in_file_order() if one.severity == "error"])
        if errors and read[title] is None:
            faults[title] = "; ".join(filter(None, (errors[0].message, errors[0].hint)))
    if any(rows and rows.items for rows in read.values()):
        return {title: rows or Series((), start) for title, rows in read.items()}, faults
    for problem in problems.in_file_order():
        if problem.severity == "error":
            raise PrintkitError(f"{problem.file}:{problem.line}: {problem.message}", problem.hint)
    raise PrintkitError(f'there are no cards in "{shown(file)}"', "it needs a row of headers, and a row for each card")


def _write_decks(folder: Path, decks: Sequence[DeckGuess], data: str, encoding: str | None) -> None:
    """Text goes on to further cards only in a deck that has fewer problems for it."""

    def write(deck: DeckGuess) -> None:
        (folder / f"{deck.name}.yaml").write_text(deck_yaml(deck, data, encoding), encoding="utf-8")

    for deck in decks:
        write(deck)
    for deck in decks:
        if not deck.continues and (faults := len(check(Request(folder, [deck.name])).problems)):
            deck.continues = True
            write(deck)
            deck.continues = len(check(Request(folder, [deck.name])).problems) < faults
            write(deck)
