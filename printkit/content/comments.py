"""A file's characters without those of its comments, for a guess that goes by the whole file."""

import re
from collections.abc import Iterator

from printkit.base.places import SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.content.components.rulebooks import is_markdown
from printkit.source.formats import YAML_SUFFIXES, shape_of
from printkit.source.formats.yaml.parsing import parse_yaml
from printkit.source.nodes import Node, Scalar, Series

# It gives up at the next opening, so that a file with many unclosed ones is still searched only once.
_HTML_COMMENT = re.compile("<!--(?:(?!<!--).)*?-->", re.DOTALL)


def foreign_characters(file: SourceFile) -> set[str]:
    """Give the characters outside ASCII that a file has anywhere but in a comment."""
    text = "\n".join(file.lines)
    if is_markdown(file.name):
        text = _markdown_without_comments(text)
    elif shape_of(file.name) == "messages":
        text = "\n".join(line for line in file.lines if not line.lstrip().startswith("#"))
    elif file.name.lower().endswith(YAML_SUFFIXES) and any(map(_may_have_a_foreign_comment, file.lines)):
        text = _yaml_without_comments(file)
    return {character for character in set(text) if not character.isascii()}


def _may_have_a_foreign_comment(line: str) -> bool:
    _, _, after_hash = line.partition("#")
    return not after_hash.isascii()


def _yaml_without_comments(file: SourceFile) -> str:
    """Join a YAML file's keys and values. Only the parser can tell which # starts a comment."""
    try:
        return "\n".join(_texts_in(parse_yaml(file, Problems())))
    except (Fault, AlreadyReported):  # so nothing of it prints
        return ""


def _texts_in(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    elif isinstance(node, Series):
        for item in node.items:
            yield from _texts_in(item)
    else:
        for key, value in node.values.items():
            yield key
            yield from _texts_in(value)


def _markdown_without_comments(text: str) -> str:
    from printkit.content.markdown.dialects import comments

    kept = []
    position = 0
    for start, end in comments(text, 0):
        kept.append(text[position:start])
        position = end
    kept.append(text[position:])
    return _HTML_COMMENT.sub("", "".join(kept))
