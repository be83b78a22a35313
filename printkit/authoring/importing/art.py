"""What becomes of the columns that name pictures or icons."""

from collections.abc import Sequence
from pathlib import Path

from printkit.art.nearby import NearbyPictures
from printkit.authoring.importing.cells import is_file_names, is_prose, mentions, variety
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.icons import IconColumn, icon_column
from printkit.authoring.importing.pictures import (
    PORTRAIT,
    PictureColumn,
    main_picture,
    names_absent_pictures,
    picture_column,
    pictures_among_words,
    pictures_for_titles,
    place_in_game,
    shape_of_pictures,
)
from printkit.authoring.importing.placing import count_as_blank, keep, leave_out, name_of, some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.content.columns.roles import Column, best_named
from printkit.source.nodes import Series
from printkit.template.artwork import names_a_picture

_FOR_TITLES = "images"
_NOT_FOUND = "its pictures were not found; put them in this folder, and take this line out"


def place_art(deck: DeckGuess, columns: Sequence[Column], rows: Series, folder: Path) -> list[Column]:
    """Settle the columns of pictures and icons, and list them."""
    # 1. Find them. The designer's own files go before built-in icons of the same names.
    nearby = NearbyPictures(folder)
    pictures = []
    icons = []
    for column in columns:
        files = picture_column(column, rows, nearby)
        built_in = icon_column(column, rows)
        if built_in and not (files and len(files.found) >= len(files.missing)):
            icons.append(_with_own_files(built_in, files, deck))
        elif files:
            pictures.append(files)
        elif names_absent_pictures(column):
            pictures.append(PictureColumn(column, {}, column.texts))

    # 2. Give out the roles, and print the rest as small pictures.
    main = main_picture(pictures)
    pictures = [files for files in pictures if files is main or _is_more_than_words(files.column)]
    if icons:
        _place_icons(deck, icons)
    if main:
        _place_main_picture(deck, main, folder)
    for others in pictures:
        if others is not main:
            _place_other_pictures(deck, others)
    if any(reason == _NOT_FOUND for reason in deck.left_out.values()):
        deck.remarks.append("Some columns name pictures that are not in the data file's folder, so those do not print.")
    return [found.column for found in pictures] + [found.column for found in icons]


def find_pictures_for_titles(deck: DeckGuess, rows: Series, folder: Path) -> None:
    """Give cards that name no picture those that are called after them."""
    if "name" not in deck.roles or "image" in deck.roles or "icon" in deck.roles or "image" in deck.left_out:
        return
    if pictures := pictures_for_titles(deck.roles["name"], rows, folder):
        deck.images_from = _FOR_TITLES
        deck.pictures |= {f"{_FOR_TITLES}/{path.name}": path for path in pictures.found.values()}
        deck.picture_shape = shape_of_pictures(pictures, folder)
        if pictures.missing:
            deck.remarks.append(f"No picture is called after {some_of(pictures.missing)}.")


def copy_pictures_among_words(deck: DeckGuess, rows: Series, folder: Path) -> None:
    for column in deck.printed:
        found = pictures_among_words(column, rows, folder)
        deck.pictures |= {place_in_game(name, path): path for name, path in found.items()}


def describes_pictures(column: Column) -> bool:
    """Tell whether it is headed as the picture, and says in words what that is to show."""
    return column.rank_as("image") is not None and is_prose(column)


def _is_more_than_words(column: Column) -> bool:
    """Tell whether a further column of pictures is surely one. Names with no endings may be ids, or kinds."""
    is_headed_so = any(mentions(column, meaning) for meaning in ("icon", "frames"))
    return is_file_names(column) or is_headed_so or names_absent_pictures(column)


def _with_own_files(icons: IconColumn, files: PictureColumn | None, deck: DeckGuess) -> IconColumn:
    """Add those of a column's icons that the designer drew."""
    if not files:
        return icons
    _copy(deck, files)
    own = {name: place_in_game(name, path) for name, path in files.found.items()}
    return IconColumn(icons.column, icons.found | own, [name for name in icons.missing if name not in own])


def _copy(deck: DeckGuess, pictures: PictureColumn) -> None:
    deck.pictures |= {place_in_game(name, path): path for name, path in pictures.found.items()}


def _place_icons(deck: DeckGuess, columns: Sequence[IconColumn]) -> None:
    headed = best_named([icons.column for icons in columns], "icon")
    main = max(columns, key=lambda icons: (icons.column is headed, len(icons.column.texts)))
    keep(deck, main.column, "icon")
    deck.icons |= {name: icon for name, icon in main.found.items() if icon.lower() != name.lower()}
    _ask_about_missing(deck, main.column, main.missing, "icon")
    others = [icons.column for icons in columns if icons is not main]
    for number, column in enumerate(others, 2):
        keep(deck, column, name=f"icon {number}")  # a stat prints as an icon if its name says that it is one


def _place_main_picture(deck: DeckGuess, pictures: PictureColumn, folder: Path) -> None:
    if not pictures.found:
        leave_out(deck, pictures.column, _NOT_FOUND, "image")
        return
    shape = shape_of_pictures(pictures, folder)
    deck.picture_shape = shape
    # An icon is shown whole, and in a colour that suits its ground.
    is_emblem = shape is not None and shape.is_drawing and shape.tallness < PORTRAIT
    is_all_drawings = all(path.suffix.lower() == ".svg" for path in pictures.found.values())
    if is_emblem and is_all_drawings and "icon" not in deck.roles and not deck.quiz:
        _use_pictures(deck, pictures, "icon")
    else:
        _use_pictures(deck, pictures, "image")


def _place_other_pictures(deck: DeckGuess, pictures: PictureColumn) -> None:
    column = pictures.column
    if mentions(column, "frames") and not mentions(column, "back"):
        leave_out(deck, column, "it names frames or backgrounds, and the template draws its own")
    elif not pictures.found:
        leave_out(deck, column, _NOT_FOUND)
    elif mentions(column, "back") and "back" not in deck.roles and all(map(names_a_picture, pictures.found)):
        _use_pictures(deck, pictures, "back")
    elif mentions(column, "icon") and "icon" not in deck.roles and (variety(column) > 1 or "image" in deck.roles):
        _use_pictures(deck, pictures, "icon")
    else:
        _use_pictures(deck, pictures, None)


def _use_pictures(deck: DeckGuess, pictures: PictureColumn, role: str | None) -> None:
    keep(deck, pictures.column, role)
    _copy(deck, pictures)
    if role == "icon":
        lack_endings = [name for name in pictures.found if not names_a_picture(name)]
        deck.icons |= {name: place_in_game(name, pictures.found[name]) for name in lack_endings}
    _ask_about_missing(deck, pictures.column, pictures.missing, "picture")


def _ask_about_missing(deck: DeckGuess, column: Column, missing: Sequence[str], noun: str) -> None:
    """Let the cards print without the pictures or icons that are not to be had, and ask about those."""
    count_as_blank(deck, column, missing)
    names = [name for name in missing if any(map(str.isalnum, name)) and name.casefold() not in ("none", "n/a")]
    if not names:
        return
    cure = "put them in the game's folder"
    if noun == "icon":
        cure = 'correct their names ("printkit icons WORD" finds icons), or put your own files in the game\'s folder'
    answers = [
        Answer(f"Those cards print without their {noun}"),
        Answer("They need it", f'{cure}, and take them out of "{name_of(deck, column)}" under blank'),
    ]
    words = f"printkit has found no {noun} for {some_of(names)}. Can those cards do without?"
    deck.questions.append(Question(column.path, words, answers))
