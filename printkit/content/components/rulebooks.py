"""What a component needs to be a rulebook: sections from a Markdown file, and a word about braces left unread."""

from pathlib import Path

from printkit.base.files import Files, top_of
from printkit.base.problems import Fault
from printkit.content.components.kind import WrittenEntries
from printkit.content.game_folder import game_file
from printkit.content.keys import Keys
from printkit.source.decoding import parse_encoding
from printkit.source.formats import MARKDOWN_SUFFIXES
from printkit.source.nodes import Node, Scalar, Table, table_at


def is_markdown(path: Path | str) -> bool:
    return Path(path).suffix.lower() in MARKDOWN_SUFFIXES


def markdown_booklet(path: Path) -> Table:
    """Write the component that a Markdown file is by itself."""
    place = top_of(path)
    values: dict[str, Node] = {"sections": Scalar(path.name, place), "booklet": Scalar("yes", place)}
    return table_at(values, place)


def markdown_sections(keys: Keys, folder: Path, files: Files, encoding: str | None) -> WrittenEntries | None:
    """Read the sections and the title of the Markdown file that `sections` names, if it names one."""
    node = keys.node("sections")
    if not (isinstance(node, Scalar) and is_markdown(node.text)):
        return None
    from printkit.content.markdown.sections import read_markdown, sections_of, setting_of

    try:
        path = files.find(node.text, folder)
        is_in_a_game = not is_markdown(keys.table.place.file.name) or game_file(folder) is not None
        markdown = read_markdown(
            path, files, keys.problems, keys.parsed("encoding", parse_encoding, encoding), is_in_a_game
        )
        sections, title = sections_of(markdown)
        subtitle = setting_of(markdown, "subtitle")
        author = setting_of(markdown, "author", "authors")
        return WrittenEntries(sections, title, "rulebook", is_live=True, subtitle=subtitle, author=author)
    except Fault as fault:
        raise Fault(fault.message, fault.hint, fault.place or node.place) from None
