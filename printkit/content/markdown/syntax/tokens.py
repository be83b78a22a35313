"""Reads markdown-it's lines, and makes its tokens."""

from collections.abc import Mapping

from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

# An element's start and end are single tokens at first. nesting.py pairs them.
ELEMENT_START = "element_start"
ELEMENT_END = "element_end"
LISTS = ("bullet_list", "ordered_list")
INTERRUPTS = ["paragraph", "reference", "blockquote"]  # what a line may end with no blank line before it


def line_text(state: StateBlock, line: int) -> str:
    """Give a line without its indent, or the marks of the lists and quotations that it is in."""
    if line >= len(state.bMarks):
        return ""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def push_line(state: StateBlock, kind: str, line: int, tag: str = "") -> Token:
    """Make one token of a whole line."""
    token = state.push(kind, tag, 0)
    token.map = [line, line + 1]
    state.line = line + 1
    return token


def element_start(tag: str, attributes: Mapping[str, str], line: int) -> Token:
    return Token(ELEMENT_START, tag, 0, attrs=dict(attributes), map=[line, line + 1])


def element_end(tag: str, line: int) -> Token:
    return Token(ELEMENT_END, tag, 0, map=[line, line + 1])


def inline_token(content: str, line: int) -> Token:
    return Token("inline", "", 0, content=content, map=[line, line + content.count("\n") + 1], children=[])


def paragraph_tokens(content: str, line: int) -> list[Token]:
    inline = inline_token(content, line)
    return [Token("paragraph_open", "p", 1, map=inline.map), inline, Token("paragraph_close", "p", -1)]
