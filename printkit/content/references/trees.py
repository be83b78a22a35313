"""Jinja's tree of a text, with the offsets of its names and strings.

The tree keeps a token's line and its value, but not its offset. So each token is numbered in place of its line.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from jinja2 import TemplateSyntaxError, nodes
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from printkit.base.limits import LONGEST_EXPRESSION
from printkit.content.expressions.library import JINJA

_NOT_PARSED = ("whitespace", "comment_begin", "comment", "comment_end", "raw_begin", "raw_end")


class NumberedName(str):
    """A name in the tree, which knows its token, since a keyword or an attribute has no node of its own."""

    number: int


class _TokenNumbers(Extension):
    priority = 0  # before any other extension joins tokens

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for number, token in enumerate(stream):
            value = token.value
            if token.type == "name":
                value = NumberedName(value)
                value.number = number
            yield Token(number, token.type, value)


_NUMBERING = JINJA.overlay(extensions=[_TokenNumbers])


class TokenExtent(NamedTuple):
    kind: str
    start: int
    end: int


class LocatedTree(NamedTuple):
    root: nodes.Template
    tokens: list[TokenExtent]

    def extent_of_name(self, name: str, with_dot: bool = False) -> tuple[int, int]:
        assert isinstance(name, NumberedName)
        first = name.number - 1 if with_dot else name.number
        return self.tokens[first].start, self.tokens[name.number].end

    def extent_of_string(self, node: nodes.Const) -> tuple[int, int]:
        last = node.lineno
        while self.tokens[last + 1].kind == "string":  # strings side by side are one
            last += 1
        return self.tokens[node.lineno].start, self.tokens[last].end


@lru_cache(maxsize=4096)
def located_tree(text: str, before: str = "", after: str = "") -> LocatedTree | None:
    """Parse a text between what makes it a whole phrase. Give None for one that a build would report."""
    if len(text) > LONGEST_EXPRESSION:
        return None
    phrase = before + text.replace("\r", "\n") + after
    try:
        root = _NUMBERING.parse(phrase)
    except (TemplateSyntaxError, RecursionError, ValueError):
        return None
    tokens = []
    end = 0
    for _, kind, typed in JINJA.lex(phrase):
        start = phrase.index(typed, end)
        end = start + len(typed)
        if kind not in _NOT_PARSED:
            tokens.append(TokenExtent(kind, start - len(before), end - len(before)))
    return LocatedTree(root, tokens)
