"""The columns that name built-in icons, however they spell them."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from printkit.art.icons import IconSet
from printkit.authoring.importing.cells import distinct_values, is_numbers, mentions, share_of
from printkit.content.columns.roles import Column
from printkit.source.header_words import plain_header, words_for
from printkit.source.nodes import Series
from printkit.source.yes_and_no import truth_of

_LONGEST_NAME = 60  # characters
_A_NAME = r"[^\W\d_][\w/-]{2,}(?: [\w-]+)?"
_PREFIX = r"^(?:game icons?|gi|ra|icon) "  # as web pages and icon fonts have them


class IconColumn(NamedTuple):
    column: Column
    found: dict[str, str]  # the icon for each name that its cells give
    missing: list[str]


def icon_column(column: Column, rows: Series) -> IconColumn | None:
    """Find a column's icons, if enough of its values are icons' names that they are not meant as words."""
    if not column.texts or column.mean_length > _LONGEST_NAME or is_numbers(column):
        return None
    is_headed_so = mentions(column, "icon") or column.rank_as("image") is not None
    has_hyphens = share_of(column.texts, lambda text: re.fullmatch(r"[A-Za-z][a-z]*(?:-[a-z0-9]+)+", text)) >= 0.25
    if not is_headed_so and (not has_hyphens or column.rank_as("name") is not None):
        return None
    names = distinct_values(column, rows)
    found = {name: icon for name in names if (icon := icon_called(name))}
    least_share = 0.4 if is_headed_so else 0.7
    if not found or len(found) < least_share * len(names):
        return None
    if not is_headed_so and not any("-" in name for name in found):
        return None
    return IconColumn(column, found, [name for name in names if name not in found])


def names_absent_icons(column: Column) -> bool:
    """Tell whether its header ends in "icon", over what may be the names of drawings. A Symbol is often text."""
    if column.last_word not in words_for("icon") or column.last_word == "symbol":
        return False
    return share_of(column.texts, lambda text: re.fullmatch(_A_NAME, text) and truth_of(text) is None) > 0.5


def icon_called(name: str) -> str | None:
    """Find the icon that is meant by a name such as Wolf Head, wolf_head or lorc/wolf-head.svg."""
    if "://" in name:
        return None
    icons = IconSet()
    if name.lower() in icons:
        return name.lower()
    stem = PurePosixPath(name.replace("\\", "/")).name.removesuffix(".svg")
    words = plain_header(stem)
    for spelling in (words, re.sub(_PREFIX, "", words)):
        if spelling.replace(" ", "-") in icons:
            return spelling.replace(" ", "-")
    return None
