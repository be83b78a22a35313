"""The maths between dollar signs that can be set on one line, as rich text."""

import re
import unicodedata
from collections import deque

_SIGNS = {
    **{"times": "×", "div": "÷", "cdot": "·", "pm": "±", "mp": "∓", "ast": "&#42;", "infty": "∞", "circ": "°"},
    **{"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "lt": "&lt;", "gt": ">", "in": "∈"},
    **{"approx": "≈", "sim": "~", "to": "→", "rightarrow": "→", "leftarrow": "←", "leftrightarrow": "↔"},
    **{"Rightarrow": "⇒", "implies": "⇒", "uparrow": "↑", "downarrow": "↓", "ldots": "…", "dots": "…", "cdots": "…"},
    **{"lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "sum": "∑", "star": "★", "bigstar": "★"},
    **{"bullet": "•", "square": "□", "Box": "□", "blacksquare": "■", "bigcirc": "○", "dagger": "†", "checkmark": "✓"},
    **{"spadesuit": "♠", "heartsuit": "♥", "diamondsuit": "♦", "clubsuit": "♣", "triangle": "△", "diamond": "◇"},
    **{"%": "%", "$": "$", "#": "#", "_": "_", "&": "&amp;", "{": "&#123;", "}": "}", "\\": "<br/>", "!": ""},
    **dict.fromkeys((" ", ",", ";", ":", "quad", "qquad"), " "),
    **dict.fromkeys(("left", "right", "big", "Big", "displaystyle", "large", "Large", "small"), ""),
    **{name: f"{name} " for name in ("min", "max", "log", "ln", "mod", "sin", "cos")},
}
_LETTERS = {"-": "−", "*": "×", "<": "&lt;", "~": " ", "'": "′"}
_RELATIONS = re.compile(r" *([=×÷≤≥≠≈→⇒]|&lt;) *")
_WORDS = {"text": "", "textrm": "", "mathrm": "", "mbox": "", "operatorname": "", "texttt": "", "textsf": ""}
_WORDS |= {"textbf": "b", "mathbf": "b", "textit": "i", "mathit": "i"}
_TOKEN = r"\\[a-zA-Z]+|\\.|."
_LONGEST = 400  # characters
_DEEPEST = 10


class _TooHardError(Exception):
    """The maths needs more than one line, or has a command that is not known."""


def maths_as_markup(tex: str) -> str | None:
    if len(tex) > _LONGEST:
        return None
    tokens = deque(re.findall(_TOKEN, tex + "}"))
    try:
        markup = _group(tokens, depth=0)
    except (_TooHardError, IndexError):
        return None
    if tokens:
        return None
    if "\\text" not in tex:
        markup = re.sub(r"(?<![\w<&#/])([a-zA-Z])(?![\w>])", r"<i>\1</i>", markup)
    return " ".join(_RELATIONS.sub(r" \1 ", markup).split())


def _group(tokens: deque[str], depth: int) -> str:
    """Read up to a closing brace."""
    parts = []
    while tokens[0] != "}":
        parts.append(_item(tokens, depth))
    tokens.popleft()
    return "".join(parts)


def _argument(tokens: deque[str], depth: int) -> str:
    while tokens[0] == " ":
        tokens.popleft()
    return _item(tokens, depth + 1)


def _item(tokens: deque[str], depth: int) -> str:
    token = tokens.popleft()
    if depth > _DEEPEST or token in ("&", "}"):
        raise _TooHardError
    if token == "{":
        return _group(tokens, depth + 1)
    if token in ("^", "_"):
        tag = "sup" if token == "^" else "sub"
        argument = _argument(tokens, depth)
        if "<su" in argument:
            raise _TooHardError
        if argument == "°":
            return argument
        return f"<{tag}>{argument}</{tag}>"
    if token.startswith("\\"):
        return _command(token[1:], tokens, depth)
    return _LETTERS.get(token, token)


def _command(name: str, tokens: deque[str], depth: int) -> str:
    if name in _SIGNS:
        return _SIGNS[name]
    if name in _WORDS:
        words = _argument(tokens, depth).replace("−", "-").replace("′", "’")
        tag = _WORDS[name]
        if tag:
            return f"<{tag}>{words}</{tag}>"
        return words
    if name in ("frac", "dfrac", "tfrac"):
        above = _bracketed(_argument(tokens, depth))
        below = _bracketed(_argument(tokens, depth))
        if above.isdigit() and below.isdigit():  # raised and lowered, or 1½ would read as 11/2
            return f"<sup>{above}</sup>/<sub>{below}</sub>"
        if tokens[0] in "} )+-=":
            return f"{above}/{below}"
        return f"({above}/{below})"
    if name == "sqrt" and tokens[0] != "[":
        return "√" + _bracketed(_argument(tokens, depth))
    return _greek(name)


def _bracketed(markup: str) -> str:
    markup = markup.strip()
    if re.fullmatch(r"[\w.]+", markup):
        return markup
    return f"({markup})"


def _greek(name: str) -> str:
    case = "CAPITAL" if name[:1].isupper() else "SMALL"
    try:
        return unicodedata.lookup(f"GREEK {case} LETTER {name.upper().replace('LAMBDA', 'LAMDA')}")
    except KeyError:
        raise _TooHardError from None
