"""A spreadsheet under the default template is read with `import`'s guesses, where nothing else names its columns."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from printkit.base.folders import users_template_folders
from printkit.base.hints import Hint
from printkit.base.limits import MOST_TEXT_BYTES
from printkit.base.problems import Problems
from printkit.content.columns.roles import Column, columns_of, lacks_header, roles_by_header
from printkit.content.components.entries import uniform_key
from printkit.content.keys import Keys
from printkit.content.richtext.wording import quoted
from printkit.source.formats import YAML_SUFFIXES, yaml_files
from printkit.source.nodes import Scalar, Series

_KEYS_THAT_READ_COLUMNS = ("fields", "rename", "generate", "leave_out", "rich")


def guessed_names(entries: Series, keys: Keys, path: Path, tried: str | None) -> dict[str, Scalar]:
    """What `rename` would say."""
    problems = keys.problems
    if tried not in (None, "default"):
        return {}
    if any(key in keys for key in _KEYS_THAT_READ_COLUMNS) or keys.text("template", "default") != "default":
        return {}
    columns = columns_of(entries)
    column_keys = {uniform_key(column.path) for column in columns}
    if not columns or "template" in column_keys:
        return {}
    if any(yaml_files(folder, "default") for folder in users_template_folders(path.parent)):
        return {}
    if "name" in column_keys:
        return _guessed_copies(entries, columns, problems) if _is_alone(path) and "copies" not in column_keys else {}
    roles = roles_by_header(columns)
    if "name" not in roles:
        if entries.columns and lacks_header(columns):
            message = f"the header seems to be missing, as {quoted(columns[0].path)} is being read as a column's name"
            problems.warning(entries.place, message, 'put a row of headers above it, with "name" over the titles')
        return {}
    names = {one.path: role for role, one in roles.items() if uniform_key(one.path) not in (role, "flavour")}
    if _is_read_elsewhere(names, path):
        return {}
    said = ", ".join(f"{quoted(theirs)} as the {role}" for theirs, role in names.items())
    problems.note(
        entries.place,
        f'no column is called "name", so these are read: {said}',
        Hint(
            '"printkit import" writes such guesses out, for you to change',
            on_page="to change such guesses, start a new game from this spreadsheet in the editor",
        ),
    )
    return {theirs: Scalar(role, entries.place) for theirs, role in names.items()}


def _guessed_copies(entries: Series, columns: Sequence[Column], problems: Problems) -> dict[str, Scalar]:
    """Read a column that plainly means copies, such as Anzahl."""
    counting = [column for column in columns if column.rank_as("copies") is not None]
    if len(counting) != 1 or counting[0].may_be_copies or not counting[0].is_whole_numbers:
        return {}
    header = counting[0].path
    hint = "if it is something to print, give it another header"
    problems.note(entries.place, f"the column {quoted(header)} is read as how many of each card to print", hint)
    return {header: Scalar("copies", entries.place)}


def _is_alone(path: Path) -> bool:
    """Tell whether it is a data file outside any game, so that no rule or other component can read its columns."""
    return path.suffix.lower() not in YAML_SUFFIXES and not yaml_files(path.parent, "game")


def _is_read_elsewhere(columns: Iterable[str], path: Path) -> bool:
    """Whether a rule, a template or another component of the game names one of these columns, or refers to the deck."""
    read = "|".join(re.escape(uniform_key(column)) for column in columns)
    naming = rf"(?:[.\[,'\"] ?|(?:per|unique|sum|total|average|sort|where): \W?)(?:{read})\b"
    pattern = re.compile(rf"{naming}|(?:to|table): {re.escape(path.stem)}\b", re.IGNORECASE)
    others = [] if _is_alone(path) else [*yaml_files(path.parent, "*"), *yaml_files(path.parent, "templates/*")]
    sound = (other for other in others if other.is_file() and other.stat().st_size < MOST_TEXT_BYTES)
    return any(pattern.search(other.read_text("utf-8", "replace")) for other in sound)
