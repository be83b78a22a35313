"""A file's characters without those of its comments, for a guess that goes by the whole file."""

from collections.abc import Iterator

from printkit.base.places import SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.content.components.rulebooks import is_markdown
from printkit.source.formats import YAML_SUFFIXES, shape_of
from printkit.source.formats.yaml.parsing import parse_yaml
from printkit.source.nodes import Node, Scalar, Series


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
    from printkit.content.markdown.programs.rewriting import RewrittenText
    from printkit.content.markdown.programs.unprinted import unprinted

    shown = RewrittenText(text)
    shown.rewrite(unprinted(text))
    return shown.text
