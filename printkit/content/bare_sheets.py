"""A spreadsheet with no name column, under the default template, is read with `import`'s guesses."""

import re
from collections.abc import Iterable
from pathlib import Path

from printkit.base.folders import BUILT_IN_TEMPLATES
from printkit.base.limits import MOST_TEXT_BYTES
from printkit.base.problems import Problems
from printkit.content.columns import columns_of, lacks_header, roles_by_header
from printkit.content.entries import uniform_key
from printkit.content.keys import Keys
from printkit.content.wording import quoted
from printkit.source.nodes import Scalar, Series
from printkit.source.read import YAML_SUFFIXES

_KEYS_THAT_READ_COLUMNS = ("fields", "rename", "generate", "leave_out", "rich")


def guessed_names(entries: Series, keys: Keys, path: Path, problems: Problems) -> dict[str, Scalar]:
    """What `rename` would say."""
    if any(key in keys for key in _KEYS_THAT_READ_COLUMNS) or keys.text("template", "default") != "default":
        return {}
    columns = columns_of(entries)
    if not columns or {"name", "template"} & {uniform_key(column.path) for column in columns}:
        return {}
    own_templates = {(path.parent / "templates").resolve(), Path("templates").resolve()} - {
        BUILT_IN_TEMPLATES.resolve()
    }
    if any(any(folder.glob("default.y*ml")) for folder in own_templates):
        return {}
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
        '"printkit import" writes such guesses out, for you to change',
    )
    return {theirs: Scalar(role, entries.place) for theirs, role in names.items()}


def _is_read_elsewhere(columns: Iterable[str], path: Path) -> bool:
    """Whether a rule, a template or another component of the game names one of these columns, or refers to the deck."""
    read = "|".join(re.escape(uniform_key(column)) for column in columns)
    naming = rf"(?:[.\[,'\"] ?|(?:per|unique|sum|total|average|sort|where): \W?)(?:{read})\b"
    pattern = re.compile(rf"{naming}|(?:to|table): {re.escape(path.stem)}\b", re.IGNORECASE)
    is_alone = path.suffix.lower() not in YAML_SUFFIXES and not any(path.parent.glob("game.y*ml"))
    others = [] if is_alone else [*path.parent.glob("*.y*ml"), *path.parent.glob("templates/*.y*ml")]
    sound = (other for other in others if other.is_file() and other.stat().st_size < MOST_TEXT_BYTES)
    return any(pattern.search(other.read_text("utf-8", "replace")) for other in sound)
