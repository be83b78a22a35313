"""What a component needs to be a rulebook: sections from Markdown files."""

import os
from pathlib import Path

from printkit.base.files import Files, top_of
from printkit.base.problems import Fault
from printkit.content.components.kind import WrittenEntries
from printkit.content.game_folder import game_file
from printkit.content.keys import Keys
from printkit.source.decoding import parse_encoding
from printkit.source.formats import MARKDOWN_SUFFIXES, YAML_SUFFIXES
from printkit.source.nodes import Node, Scalar, Series, Table, table_at


def is_markdown(path: Path | str) -> bool:
    return Path(path).suffix.lower() in MARKDOWN_SUFFIXES


def markdown_booklet(path: Path) -> Table:
    """Write the component that a Markdown file, or a folder of them, is by itself."""
    place = top_of(path)
    name = "." if path.is_dir() else path.name
    values: dict[str, Node] = {"sections": Scalar(name, place), "booklet": Scalar("yes", place)}
    return table_at(values, place)


def markdown_sections(keys: Keys, folder: Path, files: Files, encoding: str | None) -> WrittenEntries | None:
    """Read the book whose Markdown files `sections` names, if it names any."""
    node = keys.node("sections")
    names = markdown_names(node, folder)
    if node is None or not names:
        return None
    from printkit.content.markdown.book import BookReader
    from printkit.content.markdown.book_files import PageReader
    from printkit.content.markdown.folder import BookFolder

    own_file = node.place.file.name
    is_in_a_game = own_file.lower().endswith(YAML_SUFFIXES) or game_file(folder) is not None
    reader = PageReader(BookFolder(folder, files), keys.problems, keys.parsed("encoding", parse_encoding, encoding))
    try:
        return BookReader(reader.plan(names), reader, keys.problems, is_in_a_game).book(node.place)
    except Fault as fault:
        raise Fault(fault.message, fault.hint, fault.place or node.place) from None


def markdown_names(node: Node | None, folder: Path) -> list[Scalar]:
    """List the files, folders and patterns that `sections` has in place of sections. A list must have only those."""
    items = node.items if isinstance(node, Series) else [node]
    names = [item for item in items if isinstance(item, Scalar) and _names_markdown(item.text, folder)]
    if len(names) < len(items):
        return []
    return names


def _names_markdown(name: str, folder: Path) -> bool:
    if not name.strip() or "\n" in name:
        return False
    return is_markdown(name) or name.endswith("/*") or os.path.isdir(folder / name)  # noqa: PTH112 - never raises
