"""What a component needs to be a rulebook: sections from a Markdown file, and a word about braces left unread."""

import re
from pathlib import Path

from printkit.base.files import Files, shown
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.content.expressions.scope import Scope
from printkit.content.keys import Keys
from printkit.content.model import Component
from printkit.content.richtext.braces import EXPRESSION
from printkit.content.richtext.wording import quoted
from printkit.source.decoding import parse_encoding
from printkit.source.formats import MARKDOWN_SUFFIXES
from printkit.source.nodes import Node, Scalar, Series, Table

_FIRST_NAME = re.compile(r"\{\{[\s(]*(\w+)")
_PROSE = ("heading", "subheading", "text", "note")


def is_markdown(path: Path | str) -> bool:
    return Path(path).suffix.lower() in MARKDOWN_SUFFIXES


def markdown_booklet(path: Path) -> Table:
    """The component that a Markdown file is by itself."""
    place = Place(SourceFile(shown(path)))
    values: dict[str, Node] = {"sections": Scalar(path.name, place), "booklet": Scalar("yes", place)}
    return Table(values, dict.fromkeys(values, place), place)


def markdown_sections(keys: Keys, folder: Path, files: Files, encoding: str | None) -> tuple[Series, str] | None:
    """The sections and the title of the Markdown file that `sections` names, if it names one."""
    node = keys.node("sections")
    if not (isinstance(node, Scalar) and is_markdown(node.text)):
        return None
    from printkit.content.markdown.sections import read_markdown

    try:
        return read_markdown(
            files.find(node.text, folder), keys.problems, keys.parsed("encoding", parse_encoding, encoding)
        )
    except Fault as fault:
        raise Fault(fault.message, fault.hint, fault.place or node.place) from None


def warn_of_braces(component: Component, keys: Keys, scope: Scope, problems: Problems) -> None:
    """Braces round a word that names nothing may well be meant to print."""
    sections = keys.node("sections")
    if "expressions" in keys or (isinstance(sections, Scalar) and is_markdown(sections.text)):
        return
    for record in component.records:
        for node in map(record.entry.values.get, _PROSE):
            for found in EXPRESSION.findall(node.text) if isinstance(node, Scalar) and "{{" in node.text else ():
                if node and (name := _FIRST_NAME.match(found)) and (name[1] in scope or name[1] in ("card", "cards")):
                    hint = 'to have it worked out, add the line "expressions: yes" to this file; "no" keeps the braces'
                    message = f"{quoted(found)} will print as it is typed"
                    problems.warning(node.place, message, hint, f"braces {component.name}")
