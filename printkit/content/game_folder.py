"""Which files of a game's folder are its components, which are their data, and which nothing reads."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from printkit.base.context import Context
from printkit.base.file_names import composed, folded
from printkit.base.files import Files, top_of
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.content.components.kind import KindTable, keys_at
from printkit.source.formats import (
    MARKDOWN_SUFFIXES,
    YAML_SUFFIXES,
    content_suffixes,
    data_suffixes,
    shape_of,
    spreadsheet_suffixes,
)
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.source.read import other_sheets, read_tree

_NO_CONTENT = ("printkit-settings.yaml", "printkit-settings.yml", "manifest.json", "package.json")
_RULEBOOK = re.compile("rule|manual", re.IGNORECASE)  # other Markdown is for whoever opens the folder
_SITE_FILE = (
    r"(?:_config[\w.-]*|_quarto|_toc|_bookdown|_output|mkdocs|metadata|defaults|config|hugo|docker-compose)\.ya?ml"
    r"|(?:book|package-lock|tsconfig|composer|vercel|_category_)\.json|.* [0-9a-f]{32}(?:_all)?\.csv"
)
_BASELINE = re.compile(r"(?:.+\.)?printed(?:\.[a-z]{2,3}(?:-\w+)*)?\.json")


class GameLocation(NamedTuple):
    name: str
    folder: Path
    game_file: Path | None
    lone_file: Path | None  # the one file that was asked for, if it was not the whole folder
    place: Place  # for a problem of the game as a whole
    is_book_folder: bool = False  # whether its Markdown is all that it has to print

    @property
    def lone_book(self) -> Path | None:
        """The Markdown file or the folder that is the whole game, with no game.yaml to speak for it."""
        if self.game_file:
            return None
        if self.is_book_folder:
            return self.folder
        if self.lone_file and self.lone_file.suffix.lower() in MARKDOWN_SUFFIXES:
            return self.lone_file
        return None


def locate_game(path: Path, files: Files, kinds: KindTable) -> GameLocation:
    """Find the game that a folder, its game.yaml or one component's file stands for."""
    if is_game_file(path):
        path = path.parent
    if path.is_dir():
        own = game_file(path)
        is_a_book = _is_a_book(path, own, files, kinds)
        return GameLocation(path.resolve().name, path, own, None, top_of(own or path), is_a_book)
    own = game_file(path.parent)
    return GameLocation(path.stem, path.parent, own, path, top_of(own or path))


def _is_a_book(folder: Path, own: Path | None, files: Files, kinds: KindTable) -> bool:
    content = [path for path in content_files(folder) if path != own]
    if not all(map(_may_be_a_sites, content)):
        return False
    if any(_has_entries(path, files, kinds) for path in content):
        return False
    from printkit.content.components.book_folders import is_book_folder

    return is_book_folder(folder, content, files)


def _may_be_a_sites(path: Path) -> bool:
    """Tell whether a file is one that a program keeps beside its Markdown, or one of Notion's tables."""
    return re.fullmatch(_SITE_FILE, path.name) is not None


def _has_entries(path: Path, files: Files, kinds: KindTable) -> bool:
    """Tell a deck that is called book.json or config.yaml from the settings of a site."""
    if shape_of(path) != "tree" or path.name.startswith("_"):
        return False
    try:
        node = read_tree(files.admit(path), Problems(), None)
    except (Fault, AlreadyReported):
        return False
    return isinstance(node, Series) or is_component(node, kinds)


def game_file(folder: Path) -> Path | None:
    return next(filter(is_game_file, content_files(folder)), None)


def is_game_file(path: Path) -> bool:
    return path.stem.lower() == "game" and path.suffix.lower() in YAML_SUFFIXES


def content_files(folder: Path, suffixes: Collection[str] = ()) -> list[Path]:
    """List the files that can hold content, without hidden files, lock files and printkit's own records."""
    suffixes = suffixes or content_suffixes()
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in suffixes)
    except OSError:
        return []
    shown_paths = (path for path in paths if not path.name.startswith((".", "~")))
    return [path for path in shown_paths if path.name not in _NO_CONTENT and not is_baseline(path)]


def is_baseline(path: Path) -> bool:
    """Tell whether it is what "printkit printed" writes, for any edition."""
    return _BASELINE.fullmatch(path.name) is not None


def component_files(folder: Path, listed: Sequence[str], lone: Path | None) -> list[Path]:
    """List every YAML file, and each other file that is asked for by name or has no YAML beside it."""
    own = game_file(folder)
    paths = [path for path in content_files(folder) if path != own]
    yaml = [path for path in paths if path.suffix.lower() in YAML_SUFFIXES]
    sheets = [path for path in paths if path.suffix.lower() in spreadsheet_suffixes()]
    others = [path for path in paths if path not in yaml and path not in sheets]
    wanted = set(map(composed, listed))
    if lone:
        wanted.add(composed(lone.stem))

    # 1. YAML, and then spreadsheets.
    if yaml:
        found = yaml + _called(wanted - _names(yaml), sheets)
    else:
        found = sheets
    wanted -= _names(found)

    # 2. Markdown.
    found += _called(wanted, content_files(folder, MARKDOWN_SUFFIXES))

    # 3. JSON is the last resort, since other programs leave it lying about.
    if not found:
        return others
    return found + _called(wanted, others)


def _names(paths: Sequence[Path]) -> set[str]:
    return {composed(path.stem) for path in paths}


def _called(names: Collection[str], paths: Sequence[Path]) -> list[Path]:
    return [path for path in paths if composed(path.stem) in names]


def is_component(node: Node | None, kinds: KindTable) -> bool:
    """Tell whether a file says what it holds, as one of bare data does not."""
    return isinstance(node, Table) and any(key in node.values for key in (*keys_at("file", kinds), "generate"))


def _files_named_by(node: Node | None, kinds: KindTable) -> list[str]:
    """Give what a component has in place of a list of entries."""
    if not isinstance(node, Table):
        return []
    values = map(node.values.get, keys_at("file", kinds))
    names = [value.text for value in values if isinstance(value, Scalar)]
    sections = node.values.get("sections")
    if isinstance(sections, Series):
        names += [item.text for item in sections.items if isinstance(item, Scalar) and "\n" not in item.text]
    return names


def data_files_named_in(nodes: Mapping[Path, Node | None], kinds: KindTable) -> set[Path]:
    """Find the files beside these that hold their entries."""
    named = set()
    for node in nodes.values():
        for name in _files_named_by(node, kinds):
            named.add(folded(Path(name.replace("\\", "/")).as_posix()))
    beside = []
    for folder in {path.parent for path in nodes}:
        beside += content_files(folder, (*content_suffixes(), *MARKDOWN_SUFFIXES))
    patterns = ["*.md" if name == "." else name for name in named if name == "." or name.endswith(".md")]
    return {path for path in beside if folded(path.name) in named or _fits_any(patterns, path)}


def _fits_any(patterns: Iterable[str], path: Path) -> bool:
    return any(fnmatchcase(folded(path.name), pattern) for pattern in patterns)


def note_unread_files(folder: Path, read: Collection[Path], problems: Problems) -> None:
    def note(path: Path, key: str) -> None:
        hint = f'to print it, make a YAML file beside it that says "{key}: {path.name}"'
        problems.note(top_of(path), "nothing in the game reads this file", hint)

    for path in content_files(folder):
        if path.suffix.lower() in data_suffixes() and path not in read:
            note(path, "cards")
    for path in content_files(folder, MARKDOWN_SUFFIXES):
        if _RULEBOOK.search(path.stem) and path not in read:
            note(path, "sections")


def note_unread_sheets(nodes: Mapping[Path, Node | None], kinds: KindTable, context: Context) -> None:
    """Tell of a tab of cards that was added after the others were given their decks."""
    for workbook, named_sheets in _sheets_named_in(nodes, kinds, context).items():
        titles = [sheet.text for sheet in named_sheets if isinstance(sheet, Scalar)]
        if len(titles) < len(named_sheets):
            continue  # a deck that names no sheet is warned of the others
        for title, top_row in other_sheets(workbook, titles).items():
            if _has_a_header_for_names(top_row):
                copy = f'copy the YAML file of another sheet, and make it say "worksheet: {title}"'
                hint = f"to print it, {copy}; if it is not for printing, hide it"
                context.problems.note(top_of(workbook), f'nothing in the game reads the sheet "{title}"', hint)


def _sheets_named_in(
    nodes: Mapping[Path, Node | None], kinds: KindTable, context: Context
) -> dict[Path, list[Node | None]]:
    """Give for each workbook the `worksheet` of every component that reads it."""
    sheets: dict[Path, list[Node | None]] = {}
    for path, node in nodes.items():
        for name in _files_named_by(node, kinds):
            if isinstance(node, Table) and shape_of(name) == "workbook":
                with suppress(Fault):
                    workbook = context.files.find(name, path.parent)
                    sheets.setdefault(workbook, []).append(node.values.get("worksheet"))
    return sheets


def _has_a_header_for_names(top_row: Iterable[str]) -> bool:
    from printkit.content.columns.roles import Column

    return any(Column(text, []).rank_as("name") is not None for text in top_row)
