"""Which files of a game's folder are its components, which are their data, and which nothing reads."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from printkit.base.context import Context
from printkit.base.file_names import composed, folded
from printkit.base.files import shown
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.content.components.reading import KINDS
from printkit.source.formats import (
    MARKDOWN_SUFFIXES,
    YAML_SUFFIXES,
    content_suffixes,
    data_suffixes,
    shape_of,
    spreadsheet_suffixes,
)
from printkit.source.nodes import Node, Scalar, Table
from printkit.source.read import other_sheets

_NO_CONTENT = ("printkit-settings.yaml", "printkit-settings.yml", "manifest.json", "package.json")
_RULEBOOK = re.compile("rule|manual", re.IGNORECASE)  # other Markdown is for whoever opens the folder
_BASELINE = re.compile(r"(?:.+\.)?printed(?:\.[a-z]{2,3}(?:-\w+)*)?\.json")


def game_file(folder: Path) -> Path | None:
    return next(filter(is_game_file, content_files(folder)), None)


def is_game_file(path: Path) -> bool:
    return path.stem.lower() == "game" and path.suffix.lower() in YAML_SUFFIXES


def content_files(folder: Path, suffixes: Collection[str] = ()) -> list[Path]:
    """Without hidden files, the lock files of office programs, and printkit's own records."""
    suffixes = suffixes or content_suffixes()
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in suffixes)
    except OSError:
        return []
    shown_paths = (path for path in paths if not path.name.startswith((".", "~")))
    return [path for path in shown_paths if path.name not in _NO_CONTENT and not is_baseline(path)]


def is_baseline(path: Path) -> bool:
    """Whether it is what "printkit printed" writes, for any edition."""
    return _BASELINE.fullmatch(path.name) is not None


def component_files(folder: Path, listed: Sequence[str], lone: Path | None) -> list[Path]:
    """Every YAML file, and a data file that is asked for by name or has no YAML beside it.

    JSON is the last resort, since other programs leave it lying about.
    """
    own = game_file(folder)
    paths = [path for path in content_files(folder) if path != own]
    written = [path for path in paths if path.suffix.lower() in YAML_SUFFIXES]
    sheets = [path for path in paths if path.suffix.lower() in spreadsheet_suffixes()]
    wanted = {*map(composed, listed), *([composed(lone.stem)] if lone else [])}
    wanted -= {composed(path.stem) for path in written}
    found = written + [path for path in sheets if composed(path.stem) in wanted or not written]
    wanted -= {composed(path.stem) for path in found}
    found += [path for path in content_files(folder, MARKDOWN_SUFFIXES) if composed(path.stem) in wanted]
    return found + [
        path for path in paths if path not in found + sheets and (composed(path.stem) in wanted or not found)
    ]


def is_component(node: Node | None) -> bool:
    """Whether it says what it holds, as a file of bare data does not."""
    return isinstance(node, Table) and any(key in node.values for key in (*KINDS, "generate"))


def data_files_named_in(nodes: Mapping[Path, Node | None]) -> set[Path]:
    named = {
        folded(Path(value.text.replace("\\", "/")).as_posix())
        for node in nodes.values()
        if isinstance(node, Table)
        for kind in KINDS
        if isinstance(value := node.values.get(kind), Scalar)
    }
    folders = {path.parent for path in nodes}
    return {
        path
        for folder in folders
        for path in content_files(folder, (*content_suffixes(), *MARKDOWN_SUFFIXES))
        if folded(path.name) in named
    }


def note_unread_files(folder: Path, read: Collection[Path], problems: Problems) -> None:
    for path in content_files(folder):
        if path.suffix.lower() in data_suffixes() and path not in read:
            hint = f'to print it, make a YAML file beside it that says "cards: {path.name}"'
            problems.note(Place(SourceFile(shown(path))), "nothing in the game reads this file", hint)
    for path in content_files(folder, MARKDOWN_SUFFIXES):
        if _RULEBOOK.search(path.stem) and path not in read:
            hint = f'to print it, make a YAML file beside it that says "sections: {path.name}"'
            problems.note(Place(SourceFile(shown(path))), "nothing in the game reads this file", hint)


def note_unread_sheets(nodes: Mapping[Path, Node | None], context: Context) -> None:
    """A tab of cards that was added after the others were given their decks."""
    titles: dict[Path, list[Node | None]] = {}
    for path, node in nodes.items():
        values = node.values if isinstance(node, Table) else {}
        for named in filter(None, map(values.get, KINDS)):
            if isinstance(named, Scalar) and shape_of(named.text) == "workbook":
                with suppress(Fault):
                    titles.setdefault(context.files.find(named.text, path.parent), []).append(values.get("worksheet"))
    for book, named_sheets in titles.items():
        read = [one.text for one in named_sheets if isinstance(one, Scalar)]
        # A deck that names no sheet is warned of the others.
        for title, top in other_sheets(book, read).items() if len(read) == len(named_sheets) else ():
            from printkit.content.columns.roles import Column

            if any(Column(text, []).rank_as("name") is not None for text in top):
                copy = f'copy the YAML file of another sheet, and make it say "worksheet: {title}"'
                hint = f"to print it, {copy}; if it is not for printing, hide it"
                context.problems.note(
                    Place(SourceFile(shown(book))), f'nothing in the game reads the sheet "{title}"', hint
                )
