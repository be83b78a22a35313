"""Exactly where a Markdown file names things of the game: in its expressions, and in its pictures of cards."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from markdown_it.tree import SyntaxTreeNode

from printkit.content.markdown.file import COMMENT, MarkdownFile
from printkit.content.markdown.masking import Held

_NAME_WITH_ESCAPES = re.compile(r'(?:\\.|[^()"<>\n]|\([^()\n]*\))*')


class Reference(NamedTuple):
    """An expression with its braces, or what follows "card:" in a picture, such as cards/Rat#back."""

    kind: Literal["expression", "card"]
    text: str  # as the book reads it, so without Markdown's escapes
    start: int  # in characters, in the file's lines joined by \n
    end: int


def references_in(markdown: MarkdownFile) -> list[Reference]:
    """List them in file order, but for those in code and in comments, which name nothing."""
    found: set[Reference] = set()
    for block in markdown.blocks:
        for node in block.walk():
            found.update(_references_of(markdown, node))
    return sorted(found, key=lambda reference: reference.start)


def _references_of(markdown: MarkdownFile, node: SyntaxTreeNode) -> Iterator[Reference]:
    text = _text_that_is_read(node)
    for held in markdown.stand_ins.held_in(text):
        if held.kind == "expression":
            yield _reference(markdown, held, held.text, len(held.text))
        elif held.kind == "card" and node.type == "image":
            name = markdown.restored(text).removeprefix("card:")
            yield _reference(markdown, held, name, _typed_length(markdown.shown.text, held.start, name))


def _text_that_is_read(node: SyntaxTreeNode) -> str:
    """Give the part of a node in which expressions are worked out."""
    match node.type:
        case "text":
            return node.content
        case "html_inline" | "html_block":
            return COMMENT.sub("", node.content)
        case "link":
            return str(node.attrs["href"])
        case "image":
            return str(node.attrs["src"])
        case "fence" if node.info.strip() == "printkit":
            return node.content
    return ""


def _typed_length(text: str, start: int, name: str) -> int:
    if text.startswith(name, start):
        return len(name)
    typed = _NAME_WITH_ESCAPES.match(text, start)
    assert typed
    return len(typed[0].rstrip())


def _reference(markdown: MarkdownFile, held: Held, text: str, length: int) -> Reference:
    assert held.kind != "edge"
    start = markdown.shown.offset_in_whole(held.start)
    last = markdown.shown.offset_in_whole(held.start + length - 1)
    return Reference(held.kind, text, start, last + 1)
