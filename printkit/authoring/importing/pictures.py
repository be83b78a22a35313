"""The columns that name pictures, and the files that they mean."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from printkit.art.opening import open_picture
from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.authoring.importing.cells import distinct_values, is_file_names, is_numbers, mentions, share_of, variety
from printkit.authoring.importing.picture_search import PictureFolders
from printkit.base.frames import Raster
from printkit.base.problems import Fault
from printkit.content.columns.roles import Column
from printkit.content.richtext.html_tags import picture_sources
from printkit.source.nodes import Series

PORTRAIT = 1.25  # a picture's height over its width, from which it may be the whole card
_LARGEST_SYMBOL = 160  # pixels
_LEAST_FOR_TITLES = 2
_LIKE_A_FILE = r"[a-z0-9]+|[^-_/\\0-9\s]*[-_/\\0-9]\S*"  # with no ending


class PictureColumn(NamedTuple):
    column: Column
    found: dict[str, Path]  # by the names that its cells give them
    missing: list[str]


class PictureShape(NamedTuple):
    tallness: float  # its height over its width
    is_drawing: bool
    is_tiny: bool = False  # it has so few pixels that it is a symbol, and no illustration


def picture_column(column: Column, rows: Series, search: PictureFolders) -> PictureColumn | None:
    """Look for a column's pictures, if its values may name any."""
    has_endings = is_file_names(column)
    is_headed_so = mentions(column, "image") or mentions(column, "icon") or column.rank_as("back") is not None
    if column.all_match(r"\w+://.*") or not (has_endings or is_headed_so or _is_like_files(column)):
        return None
    names = distinct_values(column, rows)
    found = _found(names, search)
    pictures = PictureColumn(column, found, [name for name in names if name not in found])
    if has_endings or (found and is_headed_so):
        return pictures
    # Under another header, a few words that have a picture each are likelier to be kinds, such as fire and water.
    is_one_each = variety(column) > 0.7 * len(column.texts) and not is_numbers(column)
    if is_one_each and len(found) > 2 * len(pictures.missing) and column.rank_as("name") is None:
        return pictures
    return None


def _is_like_files(column: Column) -> bool:
    return share_of(column.texts, lambda text: re.fullmatch(_LIKE_A_FILE, text)) > 0.5


def names_absent_pictures(column: Column) -> bool:
    """Tell whether a column that is headed as the picture has names of files, though they lack their endings."""
    return column.rank_as("image") is not None and _is_like_files(column) and variety(column) > 0.5 * len(column.texts)


def pictures_for_titles(column: Column, rows: Series, search: PictureFolders) -> PictureColumn | None:
    """Find the pictures that are called after the cards, if one folder has them for most."""
    titles = distinct_values(column, rows)
    paths = {title: search.called_after(title) for title in titles}
    found = {title: path for title, path in paths.items() if path}
    if len(found) < _LEAST_FOR_TITLES:
        return None
    likeliest, count = Counter(path.parent for path in found.values()).most_common(1)[0]
    if 2 * count < len(titles):
        return None
    found = {title: path for title, path in found.items() if path.parent == likeliest}
    return PictureColumn(column, found, [title for title in titles if title not in found])


def pictures_among_words(column: Column, rows: Series, search: PictureFolders) -> PictureColumn:
    """Find the pictures that a column's texts have as <img>."""
    names = []
    for text in distinct_values(column, rows):
        names += [unquote(text[start:end]) for start, end in picture_sources(text)]
    names = [name for name in dict.fromkeys(names) if ":" not in name]  # as web addresses and other cards have
    found = _found(names, search)
    return PictureColumn(column, found, [name for name in names if name not in found])


def _found(names: Sequence[str], search: PictureFolders) -> dict[str, Path]:
    """Find each name's file. Of several, it is the one in the folder that has most of the others."""
    matches = {name: search.matches(name) for name in names}
    folders: Counter[Path] = Counter()
    for paths in matches.values():
        folders.update(path.parent for path in paths)
    return {name: max(paths, key=lambda path: folders[path.parent]) for name, paths in matches.items() if paths}


def place_in_game(name: str, original: Path) -> str:
    """Say where a picture's copy goes, so that its name in the data leads to it."""
    typed = PurePosixPath(name.replace("\\", "/"))
    if typed.is_absolute() or ".." in typed.parts or ":" in name:
        folder = original.parent.name
        if folder.casefold() == typed.parent.name.casefold():
            return f"{folder}/{original.name}"
        return original.name
    if typed.suffix.lower() in PICTURE_SUFFIXES:
        return str(typed)
    return f"{typed}{original.suffix}"


def main_picture(columns: Sequence[PictureColumn]) -> PictureColumn | None:
    """Choose the column that illustrates the cards, and not one of frames or badges."""
    likely = [pictures for pictures in columns if _may_illustrate(pictures.column)]
    return max(likely, key=_likelihood, default=None)


def _may_illustrate(column: Column) -> bool:
    if column.rank_as("image") is not None:
        return True
    if column.rank_as("back") is not None:
        return False
    if any(mentions(column, meaning) for meaning in ("frames", "badges", "icon", "back")):
        return False
    return mentions(column, "image") or variety(column) > 1 or len(column.texts) == 1


def _likelihood(pictures: PictureColumn) -> tuple[bool, ...]:
    column = pictures.column
    is_one_each = variety(column) > 0.5 * len(column.texts)
    return bool(pictures.found), column.rank_as("image") is not None, is_one_each, mentions(column, "image")


def shape_of_pictures(pictures: PictureColumn, search: PictureFolders) -> PictureShape | None:
    """Measure a column's pictures by the one in the middle. A faulty one is left for the new game's check."""
    paths = list(pictures.found.values())
    try:
        opened = open_picture(paths[len(paths) // 2], search.files)
    except Fault:
        return None
    if isinstance(opened, Raster):
        is_tiny = max(opened.width, opened.height) <= _LARGEST_SYMBOL
        return PictureShape(opened.height / opened.width, is_drawing=False, is_tiny=is_tiny)
    return PictureShape(opened.frame.height / opened.frame.width, is_drawing=True)
