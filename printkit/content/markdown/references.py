"""Exactly where a Markdown file names things of the game: in expressions, in pictures, and in blocks of YAML."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from markdown_it.tree import SyntaxTreeNode

from printkit.content.markdown.file import COMMENT, MarkdownFile
from printkit.content.markdown.masking import Held

_IN_ANGLE_BRACKETS = re.compile(r"(?:\\.|[^<>\n])*")
_IN_ROUND_BRACKETS = re.compile(r'(?:\\.|[^()"<>\n]|\([^()\n]*\))*')

TypedNameKind = Literal["expression", "card", "table", "brackets", "yaml"]


class TypedName(NamedTuple):
    """An expression with its braces, what follows "card:" or "table:", what is in [[ ]], or a YAML block."""

    kind: TypedNameKind
    text: str  # as the book reads it, so without Markdown's escapes
    line: int  # on which its paragraph starts, or the YAML
    start: int = 0  # in characters, in the file's lines joined by \n
    end: int = 0


def citations_in(markdown: MarkdownFile) -> list[TypedName]:
    """List them in file order, but for those in code and in comments, which name nothing."""
    found: dict[tuple[int, int], TypedName] = {}  # a picture that is defined once may be shown often
    for block in markdown.blocks:
        for node in block.walk():
            for citation in _citations_of(markdown, node):
                position = (0, citation.line) if citation.kind == "yaml" else (citation.start, 0)
                found.setdefault(position, citation)
    return [found[position] for position in sorted(found)]


def _citations_of(markdown: MarkdownFile, node: SyntaxTreeNode) -> Iterator[TypedName]:
    if node.type == "fence" and node.info.strip() == "printkit":
        yield TypedName("yaml", markdown.restored(node.content), markdown.place(node).line + 1)
    text = _text_that_is_read(node)
    for held in markdown.stand_ins.held_in(text):
        line = markdown.place(node).line
        if held.kind == "expression":
            yield TypedName("expression", held.text, line, *_extent(markdown, held, len(held.text)))
        elif held.kind == "citation" and node.type == "citation":
            yield TypedName("brackets", held.text, line, *_extent(markdown, held, len(held.text)))
        elif held.kind == "card" and node.type == "image":
            scheme, _, name = markdown.restored(text).partition(":")
            length = _typed_length(markdown.shown.text, held.start, name)
            yield TypedName("card" if scheme == "card" else "table", name, line, *_extent(markdown, held, length))


def _text_that_is_read(node: SyntaxTreeNode) -> str:
    """Give the part of a node in which expressions are worked out."""
    match node.type:
        case "text" | "citation":
            return node.content
        case "html_inline":
            return COMMENT.sub("", node.content)
        case "link":
            return str(node.attrs["href"])
        case "image":
            return str(node.attrs["src"])
    return ""


def _typed_length(text: str, start: int, name: str) -> int:
    end = start + len(name)
    if text.startswith(name, start) and text[end : end + 1] in " )>\n":
        return len(name)
    is_in_angle_brackets = text.endswith(("<card:", "<table:"), 0, start)
    pattern = _IN_ANGLE_BRACKETS if is_in_angle_brackets else _IN_ROUND_BRACKETS
    typed = pattern.match(text, start)
    assert typed
    return len(typed[0].rstrip())


def _extent(markdown: MarkdownFile, held: Held, length: int) -> tuple[int, int]:
    last = markdown.shown.offset_in_whole(held.start + length - 1)
    return markdown.shown.offset_in_whole(held.start), last + 1
