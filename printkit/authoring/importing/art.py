"""What becomes of the columns that name pictures or icons."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from printkit.authoring.importing.cells import distinct_values, is_file_names, is_prose, mentions, variety
from printkit.authoring.importing.cropping import sample_pictures
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.icons import IconColumn, icon_column, names_absent_icons
from printkit.authoring.importing.picture_search import PictureFolders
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
from printkit.authoring.importing.questions import Answer, FolderWanted, Question
from printkit.content.columns.roles import Column, best_named
from printkit.source.nodes import Series
from printkit.template.artwork import names_a_picture

_FOR_TITLES = "images"
_FOR_BACKS = "backs"
_A_SET = 3  # pictures on one card
_ON_THE_WEB = r"https?://.*"
_NOT_FETCHED = "its pictures are on the web, and printkit fetches nothing"
_NOT_FOUND_AS_ICONS = "its drawings were not found; take this line out to print their names"
_NOT_FOUND = "its pictures were not found; put them in this folder, and take this line out"


def place_art(deck: DeckGuess, columns: Sequence[Column], rows: Series, search: PictureFolders) -> list[Column]:
    """Settle the columns of pictures and icons, and list them."""
    # 1. Find them. The designer's own files go before built-in icons of the same names.
    pictures = []
    icons = []
    undrawn = []
    for column in columns:
        files = picture_column(column, rows, search)
        built_in = icon_column(column, rows)
        if built_in and not (files and len(files.found) >= len(files.missing)):
            icons.append(_with_own_files(built_in, files, deck))
        elif files:
            pictures.append(files)
        elif names_absent_pictures(column):
            pictures.append(PictureColumn(column, {}, column.texts))
        elif names_absent_icons(column):
            undrawn.append(column)

    # 2. Give out the roles, and print the rest as small pictures.
    main = main_picture(pictures)
    if main and _is_one_of_a_set(main.column, [files.column for files in pictures]):
        main = None
    pictures = [
        files for files in pictures if files is main or _is_more_than_words(files.column) or _is_backs(files, main)
    ]
    if icons:
        _place_icons(deck, icons)
    if main:
        _place_main_picture(deck, main, search)
    for others in pictures:
        if others is not main:
            _place_other_pictures(deck, others)
    for column in undrawn:
        _note_missing(deck, column, distinct_values(column, rows))
        leave_out(deck, column, _NOT_FOUND_AS_ICONS)
    return [found.column for found in pictures] + [found.column for found in icons] + undrawn


def find_pictures_for_titles(deck: DeckGuess, rows: Series, search: PictureFolders) -> None:
    """Give cards that name no picture those that are called after them."""
    if "name" not in deck.roles or "image" in deck.roles or "icon" in deck.roles or "image" in deck.left_out:
        return
    if pictures := pictures_for_titles(deck.roles["name"], rows, search):
        deck.images_from["name"] = _FOR_TITLES
        deck.pictures |= {f"{_FOR_TITLES}/{path.name}": path for path in pictures.found.values()}
        deck.picture_shape = shape_of_pictures(pictures, search)
        deck.picture_samples = sample_pictures(pictures.found.values(), search.files)
        if pictures.missing:
            deck.remarks.append(f"No picture is called after {some_of(pictures.missing)}.")


def copy_pictures_among_words(deck: DeckGuess, rows: Series, search: PictureFolders) -> None:
    for column in deck.printed:
        pictures = pictures_among_words(column, rows, search)
        _copy(deck, pictures)
        _note_missing(deck, column, pictures.missing)


def question_of_pictures(decks: Sequence[DeckGuess], search: PictureFolders) -> Question | None:
    """Ask, once for a whole game, where the pictures are that were not found."""
    missing: dict[str, list[str]] = {}
    for deck in decks:
        for header, names in deck.missing_pictures.items():
            missing.setdefault(header, []).extend(names)
    if not missing:
        return None
    names = list(dict.fromkeys(chain.from_iterable(missing.values())))
    above = search.folder_above
    allowing = "import the file again with --allow FOLDER, naming their folder or one above it"
    by_hand = "put them in the game's folder, and take them out of blank or leave_out if they are listed there"
    answers = [
        Answer("Those cards do without"),
        Answer("They are in another folder", allowing, partial(search.allow, above), FolderWanted(above, search.allow)),
        Answer("They are still to come", by_hand),
    ]
    return Question(
        next(iter(missing)), f"printkit has found no picture for {some_of(names)}. Where are they?", answers
    )


def describes_pictures(column: Column) -> bool:
    """Tell whether it is headed as the picture, and says in words what that is to show."""
    return column.rank_as("image") is not None and is_prose(column)


def _is_one_of_a_set(column: Column, columns: Sequence[Column]) -> bool:
    """Tell whether it is one of several numbered equals, as Slot 1 to Slot 8 are."""
    stem = column.header.rstrip("0123456789 ")
    equals = [other for other in columns if other.header.rstrip("0123456789 ") == stem != other.header]
    return column in equals and len(equals) >= _A_SET and all(map(is_file_names, equals))


def _is_more_than_words(column: Column) -> bool:
    """Tell whether a further column of pictures is surely one. Names with no endings may be ids, or kinds."""
    is_headed_so = any(mentions(column, meaning) for meaning in ("icon", "frames"))
    return is_file_names(column) or is_headed_so or names_absent_pictures(column)


def _is_backs(pictures: PictureColumn, main: PictureColumn | None) -> bool:
    """Tell whether a Back names pictures. Under a picture of a cat, the word cat is meant as a word."""
    if pictures.column.rank_as("back") is None or len(pictures.found) <= len(pictures.missing):
        return False
    return main is None or set(pictures.found.values()).isdisjoint(main.found.values())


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
    count_as_blank(deck, main.column, main.missing)
    if is_file_names(main.column):
        _note_missing(deck, main.column, main.missing)
    else:
        _ask_about_icons(deck, main)
    others = [icons.column for icons in columns if icons is not main]
    for number, column in enumerate(others, 2):
        keep(deck, column, name=f"icon {number}")  # a stat prints as an icon if its name says that it is one


def _place_main_picture(deck: DeckGuess, pictures: PictureColumn, search: PictureFolders) -> None:
    if pictures.column.all_match(_ON_THE_WEB) and not deck.quiz:  # a quiz's question may be about its picture
        leave_out(deck, pictures.column, _NOT_FETCHED, "image")
        deck.remarks.append(f'The pictures under "{pictures.column.path}" are on the web, so only words print.')
        return
    if not pictures.found:
        _note_missing(deck, pictures.column, pictures.missing)
        leave_out(deck, pictures.column, _NOT_FOUND, "image")
        return
    shape = shape_of_pictures(pictures, search)
    deck.picture_shape = shape
    # An icon is shown whole, and in a colour that suits its ground.
    is_filed_as_icons = all("icon" in path.parent.name.lower() for path in pictures.found.values())
    is_emblem = shape is not None and shape.is_drawing and (shape.tallness < PORTRAIT or is_filed_as_icons)
    is_all_drawings = all(path.suffix.lower() == ".svg" for path in pictures.found.values())
    is_a_symbol = (is_emblem and is_all_drawings) or (shape is not None and shape.is_tiny)
    if is_a_symbol and "icon" not in deck.roles and not deck.quiz:
        _use_pictures(deck, pictures, "icon")
    else:
        _use_pictures(deck, pictures, "image")
        deck.picture_samples = sample_pictures(pictures.found.values(), search.files)


def _place_other_pictures(deck: DeckGuess, pictures: PictureColumn) -> None:
    column = pictures.column
    if mentions(column, "frames") and not mentions(column, "back"):
        leave_out(deck, column, "it names frames or backgrounds, and the template draws its own")
    elif column.all_match(_ON_THE_WEB):
        leave_out(deck, column, _NOT_FETCHED)
    elif not pictures.found:
        _note_missing(deck, column, pictures.missing)
        leave_out(deck, column, _NOT_FOUND)
    elif mentions(column, "back") and "back" not in deck.roles and all(map(names_a_picture, pictures.found)):
        _use_pictures(deck, pictures, "back")
    elif column.rank_as("back") is not None and "back" not in deck.roles:
        keep(deck, column, "back")
        deck.images_from["back"] = _FOR_BACKS
        deck.pictures |= {f"{_FOR_BACKS}/{path.name}": path for path in pictures.found.values()}
    elif mentions(column, "icon") and "icon" not in deck.roles and (variety(column) > 1 or "image" in deck.roles):
        _use_pictures(deck, pictures, "icon")
    elif names_absent_icons(column):
        _ask_for_endings(deck, pictures)
    else:
        _use_pictures(deck, pictures, None)


def _ask_for_endings(deck: DeckGuess, pictures: PictureColumn) -> None:
    """Leave out a further column of the designer's own icons, whose bare names would print as words."""
    column = pictures.column
    _copy(deck, pictures)
    leave_out(deck, column, "its drawings print only if their names have their endings")
    name, path = next(iter(pictures.found.items()))
    cure = f"write whole names such as {place_in_game(name, path)} in the data file, and take it out of leave_out"
    answers = [Answer("Those cards do without"), Answer("They need them", cure)]
    words = "these name drawings, but lack their files' endings. Can the cards do without them?"
    deck.questions.append(Question(column.path, words, answers))


def _use_pictures(deck: DeckGuess, pictures: PictureColumn, role: str | None) -> None:
    keep(deck, pictures.column, role)
    _copy(deck, pictures)
    if role == "icon":
        lack_endings = [name for name in pictures.found if not names_a_picture(name)]
        deck.icons |= {name: place_in_game(name, pictures.found[name]) for name in lack_endings}
    count_as_blank(deck, pictures.column, pictures.missing)
    _note_missing(deck, pictures.column, pictures.missing)


def _that_name_something(values: Sequence[str]) -> list[str]:
    return [name for name in values if any(map(str.isalnum, name)) and name.casefold() not in ("none", "n/a")]


def _note_missing(deck: DeckGuess, column: Column, missing: Sequence[str]) -> None:
    if names := _that_name_something(missing):
        deck.missing_pictures[column.path] = names


def _ask_about_icons(deck: DeckGuess, icons: IconColumn) -> None:
    names = _that_name_something(icons.missing)
    if not names:
        return
    cure = 'correct their names ("printkit icons WORD" finds icons), or put your own files in the game\'s folder'
    answers = [
        Answer("Those cards print without their icon"),
        Answer("They need it", f'{cure}, and take them out of "{name_of(deck, icons.column)}" under blank'),
    ]
    words = f"printkit has found no icon for {some_of(names)}. Can those cards do without?"
    deck.questions.append(Question(icons.column.path, words, answers))
