"""Pairs the starts and ends of elements as a browser would, and gives each list of attributes to its block.

An element that Markdown has too, such as a list, becomes Markdown's own kind of token.
"""

from collections.abc import Sequence
from typing import NamedTuple

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from printkit.content.markdown.syntax.attributes import classes_in
from printkit.content.markdown.syntax.lines import COLONS
from printkit.content.markdown.syntax.tokens import ELEMENT_END, ELEMENT_START, element_start, inline_token

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_CELLS = ("td", "th")
_KINDS = {
    **dict.fromkeys(_HEADINGS, "heading"),
    **dict.fromkeys(("caption", "figcaption", "legend"), "caption"),
    **{name: name for name in ("blockquote", "dl", "dt", "dd", "summary", "table", "tr", *_CELLS)},
    **{"ul": "bullet_list", "dir": "bullet_list", "ol": "ordered_list", "li": "list_item"},
}
_HOLD_ONLY_WORDS = ("heading", "caption", "summary", "dt", *_CELLS)
_IGNORED = ("thead", "tbody", "tfoot", "col", "colgroup", "html", "body", "")
_DEEPEST = 20  # past this, elements have only been left unclosed
_IN_A_CELL = {"bullet_list": "ul", "ordered_list": "ol", "list_item": "li"}


class _Implied(NamedTuple):
    ends: tuple[str, ...]
    inside: tuple[str, ...]


# What a start brings to an end, unless it is outside the nearest of some other elements.
_IMPLIED_ENDS = {
    "li": _Implied(("li",), ("ul", "ol")),
    "tr": _Implied(("tr",), ("table",)),
    **dict.fromkeys(_CELLS, _Implied(_CELLS, ("tr", "table"))),
    **dict.fromkeys(("dt", "dd"), _Implied(("dt", "dd"), ("dl",))),
}


class _Opened(NamedTuple):
    token: Token
    position: int  # among the finished tokens
    is_an_element: bool


def nest_elements(is_homebrewery: bool, state: StateCore) -> None:
    """This is a rule for markdown-it."""
    if state.inlineMode:
        return
    nester = _Nester()
    for token in state.tokens:
        if token.type == "page_break" and is_homebrewery:  # which reads each page by itself
            nester.close_elements()
        nester.take(token)
    nester.mark_unclosed_fences()
    nester.close_elements()
    state.tokens = nester.tokens


class _Nester:
    def __init__(self) -> None:
        self.tokens: list[Token] = []
        self._open: list[_Opened] = []
        self._overdue: list[str] = []  # ends that stood inside a list's item or a quotation, and wait for its end
        self._last_block: Token | None = None
        self._attributes: Token | None = None  # for the next block

    def take(self, token: Token) -> None:
        if token.type == ELEMENT_START:
            self._start(token)
        elif token.type == ELEMENT_END:
            self._end(token.tag)
        elif token.type == "attributes":
            self._give(token)
        elif token.nesting < 0:
            self.close_elements()
            self._last_block = self._open.pop().token
            self.tokens.append(token)
            self._end_overdue()
        else:
            if self._innermost == "tr":
                self._start(element_start("td", {}, _line(token)))
            self._add(token, is_an_element=False)

    def mark_unclosed_fences(self) -> None:
        for opened in self._open:
            if opened.token.tag == COLONS:
                opened.token.meta["is_unclosed"] = True

    def close_elements(self) -> None:
        """Close those that are open inside the innermost of Markdown's own blocks."""
        while self._innermost:
            self._close()

    @property
    def _innermost(self) -> str:
        if self._open and self._open[-1].is_an_element:
            return self._open[-1].token.tag
        return ""

    def _add(self, token: Token, is_an_element: bool) -> None:
        token.level = len(self._open)
        if self._attributes:
            token.attrs.update(self._attributes.attrs)
            self._attributes = None
        self._last_block = token
        if token.nesting:
            self._open.append(_Opened(token, len(self.tokens), is_an_element))
            self._last_block = None
        self.tokens.append(token)

    def _start(self, token: Token) -> None:
        tag = token.tag
        if tag in _IGNORED or (len(self._open) > _DEEPEST and tag not in _IMPLIED_ENDS):
            return
        if self._innermost == "p" and tag != "center":
            self._close()
        if tag in _IMPLIED_ENDS:
            self._close_through(*_IMPLIED_ENDS[tag])
        if tag in _CELLS and self._innermost == "table":
            self._start(element_start("tr", {}, _line(token)))
        elif tag not in (*_CELLS, "tr") and self._innermost == "tr":
            self._start(element_start("td", {}, _line(token)))
        kind = _KINDS.get(tag, "element")
        self._add(token.copy(type=f"{kind}_open", nesting=1, markup="."), is_an_element=True)

    def _end(self, tag: str) -> None:
        tags = _HEADINGS if tag in _HEADINGS else (tag,)
        inside = () if tag == "table" else ("table",)
        if self._close_through(tags, inside):
            return
        is_open = any(opened.is_an_element and opened.token.tag == tag for opened in self._open)
        if is_open and not self._innermost and len(self._overdue) < _DEEPEST:
            self._overdue.append(tag)

    def _end_overdue(self) -> None:
        overdue = self._overdue
        self._overdue = []
        for tag in overdue:
            self._end(tag)

    def _close_through(self, tags: Sequence[str], inside: Sequence[str]) -> bool:
        """Close the nearest of these elements and all inside it, and tell whether there was one."""
        for count, opened in enumerate(reversed(self._open), 1):
            if not opened.is_an_element or opened.token.tag in inside:
                break
            if opened.token.tag in tags:
                for _ in range(count):
                    self._close()
                return True
        return False

    def _close(self) -> None:
        opening, position, _ = self._open.pop()
        kind = opening.type.removesuffix("_open")
        inner = self.tokens[position + 1 :]
        line = _line(opening)
        holds_a_table = kind in _CELLS and any(token.type == "table_open" for token in inner)
        if kind in _HOLD_ONLY_WORDS and not holds_a_table:
            words = inline_token(_as_words(inner, is_a_cell=kind in _CELLS), line)
            self.tokens[position + 1 :] = [words]
        last_line = max((token.map[1] for token in inner if token.map), default=line + 1)
        opening.map = [line, last_line]
        self.tokens.append(Token(f"{kind}_close", opening.tag, -1))
        self._last_block = opening

    def _give(self, attributes: Token) -> None:
        block = self._last_block
        if "toc" in classes_in(attributes.attrs):  # it is meant for the list, even from inside an item
            lists = [opened.token for opened in self._open if opened.token.type.endswith("list_open")]
            if lists:
                block = lists[-1]
            elif not (block and block.type.endswith("list_open")):
                self._add(Token("contents", "", 0, map=attributes.map), is_an_element=False)
                return
        if block and attributes.meta["is_for_above"]:
            block.attrs.update(attributes.attrs)
        else:
            self._attributes = attributes


def _line(token: Token) -> int:
    return token.map[0] if token.map else 0


def _as_words(tokens: Sequence[Token], is_a_cell: bool) -> str:
    """Write the blocks inside a cell or a heading as one run of words, with the tags that rich text reads."""
    parts: list[str] = []
    gap = ""  # that the next words need before them
    for token in tokens:
        kind = token.type.removesuffix("_open").removesuffix("_close")
        is_an_end = token.nesting < 0
        if kind in _IN_A_CELL and is_a_cell:
            slash = "/" if is_an_end else ""
            parts.append(f"<{slash}{_IN_A_CELL[kind]}>")
            gap = ""
        elif token.type == "heading_open" and is_a_cell:
            parts += [gap, "<b>"]
            gap = ""
        elif token.type == "heading_close" and is_a_cell:
            parts.append("</b>")
        elif kind in _CELLS and is_an_end:
            gap = " "
        elif token.type == "tr_close":
            gap = "<br/>"
        elif token.content:
            parts += [gap, token.content.strip()]
            gap = "<br/>"
    return "".join(parts)
