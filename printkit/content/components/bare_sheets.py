"""Guesses at the columns of a data file whose deck says nothing about them.

They are made without a look at the rest of the game. If the index of references then shows that something reads those
columns, the pipeline reads the game again without them.
"""

from collections.abc import Sequence
from pathlib import Path

from printkit.base.hints import Hint
from printkit.base.problems import Problems
from printkit.content.columns.notes import holds_notes
from printkit.content.columns.roles import SAMPLE, Column, columns_of, parts_in, roles_by_header, suits
from printkit.content.components.entries import uniform_key
from printkit.content.components.own_templates import has_own_default
from printkit.content.keys import Keys
from printkit.content.model import Component
from printkit.content.nested.templates import ON_A_FLASH_CARD, is_a_vocabulary
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar, Series, Table

_KEYS_THAT_READ_COLUMNS = ("fields", "rename", "generate", "leave_out", "rich")


def guessed_names(entries: Series, keys: Keys, path: Path, tried: str | None) -> dict[str, Scalar]:
    """Give what `rename` would say. `tried` is the template that is asked for in place of the deck's."""
    if any(key in keys for key in _KEYS_THAT_READ_COLUMNS):
        return {}
    if is_a_vocabulary(entries):
        return {theirs: Scalar(ours, entries.place) for theirs, ours in ON_A_FLASH_CARD.items()}
    columns = columns_of(entries)
    column_keys = {uniform_key(column.path) for column in columns}
    has_own_look = (
        tried not in (None, "default")
        or keys.text("template", "default") != "default"
        or "template" in column_keys
        or has_own_default(path.parent)
    )
    if "name" not in column_keys:
        if has_own_look or not columns:  # only the default template needs a column called "name"
            return {}
        opened = _with_inner_titles(entries, columns)
        names = _guessed_roles(entries, opened, keys.problems)
        for part in opened:
            if names and part not in columns and not (holds_notes(part) or uniform_key(part.stem) in column_keys):
                names.setdefault(part.path, Scalar(part.stem, entries.place))  # or else it would not print
        if not names and entries.cells and "header_row" not in keys:
            _warn_if_headless(entries, columns, keys.problems)
        return names
    names = {}
    if not _says_how_many(keys, entries):
        names = _guessed_copies(entries, columns, keys.problems)
    if not has_own_look and column_keys.isdisjoint(("image", "icon")):
        names |= _guessed_art(entries, columns, keys.problems, path.parent)
    return names


def _with_inner_titles(entries: Series, columns: Sequence[Column]) -> list[Column]:
    """Let a column of objects that is called as a title is, such as "card", go by their names and their parts."""
    sample = [entry for entry in entries.items[:SAMPLE] if isinstance(entry, Table)]
    result = []
    for column in columns:
        if column.is_nested and not column.is_list and column.rank_as("name") is not None:
            parts = {part.path: part for part in parts_in(sample, column.path)}
            if title := parts.get(f"{column.path}.name"):
                result.append(title._replace(stem=column.path))
                result += [part for part in parts.values() if part is not title and part.path.count(".") == 1]
                continue
        result.append(column)
    return result


def _warn_if_headless(entries: Series, columns: Sequence[Column], problems: Problems) -> None:
    from printkit.content.columns.first_row import first_row_of

    verdict = first_row_of(columns)
    if verdict == "card" or (verdict == "open" and len(columns) == 1):
        message = f"the header seems to be missing, as {quoted(columns[0].path)} is being read as a column's name"
        hint = 'put a row of headers above it, with "name" over the titles, or import the file, which needs none'
        problems.warning(entries.place, message, hint)


def _guessed_art(entries: Series, columns: Sequence[Column], problems: Problems, folder: Path) -> dict[str, Scalar]:
    """Read a column such as Illustration, if all of its values name pictures or all name icons."""
    for column in columns:
        if column.rank_as("image") is None and column.rank_as("icon") is None:
            continue
        if role := _kind_of_art(column, folder):
            hint = "if it is something to print as words, give it another header"
            problems.note(entries.place, f"the column {quoted(column.path)} is read as the {role}", hint)
            return {column.path: Scalar(role, entries.place)}
    return {}


def _kind_of_art(column: Column, folder: Path) -> str | None:
    from printkit.art.nearby import NearbyPictures

    nearby = NearbyPictures(folder)
    # Words that several cards share are their kinds, as under the German Art, even if each kind has a picture.
    are_kinds = len(set(column.texts)) < len(column.texts) and all(text.isalpha() for text in column.texts)
    if column.texts and not are_kinds and all(len(nearby.matches(text)) == 1 for text in column.texts):
        return "image" if column.rank_as("image") is not None else "icon"
    # Single words may be meant as words, as a German Art of Ring is, or a Symbol of Star.
    if suits(column, "icon") and any("-" in text for text in column.texts):
        return "icon"
    return None


def _says_how_many(keys: Keys, entries: Series) -> bool:
    """Tell whether the deck has its own `copies`, or a `count` that allows only one of each."""
    count = keys.node("count")
    is_one_of_each = isinstance(count, Scalar) and count.text == str(len(entries.items))
    return is_one_of_each or "copies" in keys


def guesses_of(deck: Component) -> dict[str, str]:
    """Give the name that was guessed for each of a deck's headers."""
    if "rename" in deck.typed.keys:
        return {}
    return {theirs: ours.text for theirs, ours in deck.renames.items()}


def _guessed_roles(entries: Series, columns: Sequence[Column], problems: Problems) -> dict[str, Scalar]:
    """Read the headers as `import` would, if one of them is plainly the title."""
    roles = roles_by_header(columns)
    if "name" not in roles:
        return {}
    names = {column.path: role for role, column in roles.items() if uniform_key(column.path) not in (role, "flavour")}
    said = ", ".join(f"{quoted(theirs)} as the {role}" for theirs, role in names.items())
    hint = Hint(
        '"printkit import" writes such guesses out, for you to change',
        on_page="to change such guesses, start a new game from this spreadsheet in the editor",
    )
    problems.note(entries.place, f'no column is called "name", so these are read: {said}', hint)
    return {theirs: Scalar(role, entries.place) for theirs, role in names.items()}


def _guessed_copies(entries: Series, columns: Sequence[Column], problems: Problems) -> dict[str, Scalar]:
    """Read a column that plainly means copies, such as Anzahl."""
    counting = [column for column in columns if column.rank_as("copies") is not None]
    if any(uniform_key(column.path) == "copies" for column in columns):
        return {}
    if len(counting) != 1 or counting[0].may_be_copies or not counting[0].is_whole_numbers:
        return {}
    header = counting[0].path
    hint = "if it is something to print, give it another header"
    problems.note(entries.place, f"the column {quoted(header)} is read as how many of each card to print", hint)
    return {header: Scalar("copies", entries.place)}
