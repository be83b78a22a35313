"""What a component needs to be a rulebook: sections from a Markdown file, and a word about braces left unread."""

import re
from pathlib import Path

from printkit.base.files import Files, top_of
from printkit.base.problems import Fault, Problems
from printkit.content.expressions.scope import Scope
from printkit.content.keys import Keys
from printkit.content.model import Component
from printkit.content.richtext.braces import EXPRESSION
from printkit.content.richtext.wording import quoted
from printkit.source.decoding import parse_encoding
from printkit.source.formats import MARKDOWN_SUFFIXES
from printkit.source.nodes import Node, Scalar, Series, Table, table_at

_FIRST_NAME = re.compile(r"\{\{[\s(]*(\w+)")
_PROSE = ("heading", "subheading", "text", "note")


def is_markdown(path: Path | str) -> bool:
    return Path(path).suffix.lower() in MARKDOWN_SUFFIXES


def markdown_booklet(path: Path) -> Table:
    """Write the component that a Markdown file is by itself."""
    place = top_of(path)
    values: dict[str, Node] = {"sections": Scalar(path.name, place), "booklet": Scalar("yes", place)}
    return table_at(values, place)


def markdown_sections(keys: Keys, folder: Path, files: Files, encoding: str | None) -> tuple[Series, str] | None:
    """Read the sections and the title of the Markdown file that `sections` names, if it names one."""
    node = keys.node("sections")
    if not (isinstance(node, Scalar) and is_markdown(node.text)):
        return None
    from printkit.content.markdown.sections import read_markdown

    try:
        path = files.find(node.text, folder)
        return read_markdown(path, keys.problems, keys.parsed("encoding", parse_encoding, encoding))
    except Fault as fault:
        raise Fault(fault.message, fault.hint, fault.place or node.place) from None


def warn_of_braces(component: Component, keys: Keys, scope: Scope, problems: Problems) -> None:
    """Warn of {{ }} that will print as it is typed. Braces round a word that names nothing may well be meant."""
    if "expressions" in keys or component.is_live:
        return
    for record in component.records:
        for node in map(record.entry.values.get, _PROSE):
            if not (isinstance(node, Scalar) and "{{" in node.text):
                continue
            for braces in EXPRESSION.findall(node.text):
                if _names_something(braces, scope):
                    hint = 'to have it worked out, add the line "expressions: yes" to this file; "no" keeps the braces'
                    message = f"{quoted(braces)} will print as it is typed"
                    problems.warning(node.place, message, hint, f"braces {component.name}")


def _names_something(braces: str, scope: Scope) -> bool:
    name = _FIRST_NAME.match(braces)
    return name is not None and (name[1] in scope or name[1] in ("card", "cards"))
