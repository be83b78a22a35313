"""Other programs' marks among words. Each function that takes a state is a rule for markdown-it."""

import re

from markdown_it.rules_inline import StateInline

from printkit.content.markdown.programs.mathjax import MATHJAX, is_maths
from printkit.content.markdown.programs.signs import Dialect
from printkit.content.markdown.syntax.attributes import (
    ATTRIBUTE_LIST,
    BREWED_ATTRIBUTES,
    brewed_attributes,
    listed_attributes,
    picture_attributes,
)

_HIGHLIGHT = re.compile(r"(?<![=!<>A-Za-z0-9])==(?=[^\s=>])((?:[^=]|=(?!=)){1,4000}?)(?<![\s=])==(?!=)")
_STRUCK = re.compile(r"(?<![^\s(*])~(?=[^\W\d])([^~\n]{1,200})(?<=\w)~(?![\w~])")
_LOWERED = re.compile(r"(?<=[^\W\d]|\))~[A-Za-z0-9+−-]{1,12}~(?![0-9~])")
_RAISED = re.compile(r"(?<=\S)\^(?!_)[\w+−*†®™-]{1,12}\^(?![0-9^])|\^[0-9]{1,3}\^(?![0-9])")
# In a game's own book, A~B~C and A^B^C are as they are typed.
_SURELY_LOWERED = re.compile(r"(?<=[^\W\d]|\))~(?:[0-9]{1,3}~(?![0-9~])|[a-z0-9+−-]{1,12}~(?![\w~]))")
_SURELY_RAISED = re.compile(r"(?<=\S)\^(?!_)[\w+−*†®™-]{1,12}\^(?![\w^])|\^[0-9]{1,3}\^(?![0-9])")
_BREWED_LOWERED = re.compile(r"\^\^([^\s^][^^\n]{0,80})\^\^")
_TIMES = re.compile(r"(?<=[A-Za-z0-9)])\*(?=[0-9])|(?<=[0-9])\*(?=[A-Za-z(])")
_OPEN_EMPHASIS = re.compile(r"(?<![\w*)])\*\w+\Z")
_DOLLARS = re.compile(r"(\$\$?)([^$]{1,2000})\1")
_SIZE = r"\{(?:width|height|position):[^{}\n]{1,400}\}"
_INJECTION = rf"\{{{BREWED_ATTRIBUTES}\}}"
_TAKE_ATTRIBUTES = ("image", "link_close", "code_inline", "span_close")
_DEEPEST_SPAN = 8


def highlight(state: StateInline, silent: bool) -> bool:
    return _paired(state, silent, _HIGHLIGHT, "mark")


def struck_once(state: StateInline, silent: bool) -> bool:
    """Parse GitHub's ~struck words~."""
    return _paired(state, silent, _STRUCK, "s")


def brewed_lowered(state: StateInline, silent: bool) -> bool:
    return _paired(state, silent, _BREWED_LOWERED, "sub")


def _paired(state: StateInline, silent: bool, pattern: re.Pattern[str], kind: str) -> bool:
    found = pattern.match(state.src, state.pos, state.posMax)
    if not found or silent:
        return False
    _push_inside(state, kind, found.span(1), {})
    state.pos = found.end()
    return True


def _push_inside(state: StateInline, kind: str, inside: tuple[int, int], attributes: dict[str, str]) -> None:
    """Parse a stretch of the text as the inside of a pair of tokens."""
    end = state.posMax
    state.pos, state.posMax = inside
    state.push(f"{kind}_open", kind, 1).attrs.update(attributes)
    state.md.inline.tokenize(state)
    state.push(f"{kind}_close", kind, -1)
    state.posMax = end


def plain_sign(dialect: Dialect, state: StateInline, silent: bool) -> bool:
    """Take as words a sign that a plug-in would pair with another, as in "2~4人、30~60分" or "$$ or $$$"."""
    sign = state.src[state.pos]
    if sign not in "~^$" or _may_be_a_mark(sign, dialect, state):
        return False
    if not silent:
        state.pending += sign
    state.pos += 1
    return True


def times_sign(state: StateInline, silent: bool) -> bool:
    """Take as words the star in "2d6*10", which would pair with the next such star, and be lost."""
    if not _TIMES.match(state.src, state.pos, state.posMax):
        return False
    if _OPEN_EMPHASIS.search(state.src, max(state.pos - 20, 0), state.pos):  # as in *2*nd
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _may_be_a_mark(sign: str, dialect: Dialect, state: StateInline) -> bool:
    text = state.src
    if sign == "$":
        dollars = _DOLLARS.match(text, state.pos, state.posMax)
        return dollars is not None and _are_dollars_maths(dollars[2], dialect)
    if dialect.is_pandoc or text.startswith(("~~", "^["), state.pos) or (dialect.is_homebrewery and sign == "^"):
        return True
    pattern = _LOWERED if sign == "~" else _RAISED
    if dialect.is_printkits:
        pattern = _SURELY_LOWERED if sign == "~" else _SURELY_RAISED
    return pattern.match(text, state.pos, state.posMax) is not None


def _are_dollars_maths(inside: str, dialect: Dialect) -> bool:
    if re.search(r"\\[a-zA-Z]{2}|[\w})]\^[\w{\\]|^[_^]\{?\w", inside):
        return True
    if dialect.is_printkits:  # where $ may be money, or a symbol
        return False
    has_words = re.search(r"[^\W\d_]{4}|[^\x00-\x7f]|\*\*|[`\[|]|\w,? \w", inside)
    return not has_words and re.fullmatch(r"[-+(]*\w(?:.*[\w)}!])?", inside) is not None


def mathjax(state: StateInline, silent: bool) -> bool:
    pair = re.compile(MATHJAX).match(state.src, state.pos, state.posMax)
    if not pair or not is_maths(pair[0], is_alone=pair[0] == state.src):
        return False
    if not silent:
        token = state.push("math_inline", "math", 0)
        token.markup = pair[0][:2]
        token.content = pair[0][2:-2]
    state.pos = pair.end()
    return True


def attribute_list(dialect: Dialect, state: StateInline, silent: bool) -> bool:
    """Parse the attributes of what stands just before them."""
    if state.src[state.pos] != "{":
        return False
    last = None
    if state.tokens and not state.pending.strip():
        last = state.tokens[-1]
    follows_a_picture = last is not None and last.type == "image"
    follows_an_element = last is not None and last.type in _TAKE_ATTRIBUTES and not state.pending

    listed = re.compile(ATTRIBUTE_LIST).match(state.src, state.pos, state.posMax)
    brewed = _INJECTION if dialect.is_homebrewery else _SIZE
    injected = re.compile(brewed).match(state.src, state.pos, state.posMax)
    if listed and (follows_an_element or follows_a_picture or re.match(r"\{: *(?:[.#]|\w+=)", listed[0])):
        attributes = listed_attributes(listed[0])
        state.pos = listed.end()
    elif injected and (follows_a_picture or (dialect.is_homebrewery and _is_an_injection(state, injected[0]))):
        attributes = brewed_attributes(injected[0][1:-1].replace(" ", ""))
        state.pos = injected.end()
    else:
        return False
    if silent:
        return True
    if last and follows_a_picture:
        last.attrs.update(picture_attributes(attributes))
    if "id" in attributes:
        state.push("anchor", "", 0).content = attributes["id"]
    return True


def _is_an_injection(state: StateInline, braces: str) -> bool:
    """Tell Homebrewery's styles, and its classes for what has just ended, from words in braces."""
    return ":" in braces or state.src.endswith(("*", "_", ")", "}", "`"), 0, state.pos)


def bracketed_span(state: StateInline, silent: bool) -> bool:
    """Parse Pandoc's [words]{.class}."""
    if state.src[state.pos] != "[" or state.src.find("]{", state.pos, state.posMax) < 0 or silent:
        return False
    end = state.md.helpers.parseLinkLabel(state, state.pos, False)
    listed = re.compile(ATTRIBUTE_LIST).match(state.src, end + 1, state.posMax)
    if end < 0 or not listed or listed[0].startswith(("{:", "{-")):
        return False
    _push_inside(state, "span", (state.pos + 1, end), listed_attributes(listed[0]))
    state.pos = listed.end()
    return True


def brewed_span(state: StateInline, silent: bool) -> bool:
    """Parse Homebrewery's {{class words}}."""
    if not state.src.startswith("{{", state.pos):
        return False
    end = _end_of_braces(state)
    opening = re.compile(rf"\{{\{{({BREWED_ATTRIBUTES})? *").match(state.src, state.pos, end)
    if not opening:
        return False
    if not silent:
        _push_inside(state, "span", (opening.end(), end), brewed_attributes(opening[1] or ""))
    state.pos = end + 2
    return True


def _end_of_braces(state: StateInline) -> int:
    """Find the }} that pairs with the {{ here, or give 0."""
    depth = 0
    for braces in re.compile(r"\{\{|\}\}|\{[^{}]*\}").finditer(state.src, state.pos, state.posMax):
        depth += {"{{": 1, "}}": -1}.get(braces[0], 0)
        if not depth:
            return braces.start()
        if depth > _DEEPEST_SPAN:
            break
    return 0
