"""What rests on Jinja's undocumented ways, which is why pyproject.toml bounds its version.

Its errors say what is wrong only in words, and it has no public call that gives the tree of a bare expression.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from jinja2 import TemplateSyntaxError, nodes
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.parser import Parser

from printkit.base.problems import Fault
from printkit.content.expressions.library import JINJA

# Jinja's words, and ours. Each is replaced in turn.
_PLAINER = {
    "unexpected end of template": "it ends too soon",
    "end of template": "the end",
    "end of print statement": "}}",
    "expected token '}}', got": "unexpected",
    "expected token": "expected",
}
# By the sign that Jinja quotes as unexpected.
_ADVICE = {
    "=": "to compare, write == and not =",
    "“”‘’": "use straight quotes: 'upper'",
    "≤≥≠×÷−": "write these signs as <=, >=, !=, *, / and -",
    "&!": "write and, or and not as words",
    "}": "close it with two braces: }}",
}
_SPACED_FIELD = re.compile(r"\b((?:card|token|row)\.\w+) +(\w+)")
_START_A_VALUE = ("integer", "float", "string", "lparen", "lbracket", "lbrace")
_JOINING_WORDS = ("and", "or", "if", "else", "in", "is", "not")


class _Percentages(Extension):
    """Reads 25% as 0.25. Right before another value, the sign still gives a remainder."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type in ("integer", "float") and stream.current.type == "mod" and not _is_a_value(stream.look()):
                stream.skip()
                yield Token(token.lineno, "float", float(Decimal(str(token.value)) / 100))  # type: ignore[arg-type]
            else:
                yield token


def _is_a_value(token: Token) -> bool:
    return token.type in _START_A_VALUE or (token.type == "name" and token.value not in _JOINING_WORDS)


JINJA.add_extension(_Percentages)


def expression_tree(text: str) -> nodes.Expr:
    parser = Parser(JINJA, text, state="variable")
    tree = parser.parse_expression()
    if not parser.stream.eos:
        raise TemplateSyntaxError(f"unexpected {parser.stream.current.value!r}", 1)
    return tree


def syntax_fault(error: TemplateSyntaxError, text: str) -> Fault:
    cause = error.message or ""
    for theirs, ours in _PLAINER.items():
        cause = cause.replace(theirs, ours)
    hint = next((advice for signs, advice in _ADVICE.items() if any(f"'{sign}'" in cause for sign in signs)), None)
    spaced = _SPACED_FIELD.search(text)
    if not hint and spaced and f"'{spaced[2]}'" in cause:
        hint = f"for a space in a field's name, write _, as in {spaced[1]}_{spaced[2]}"
    return Fault(f"this expression cannot be read: {cause}", hint)
