"""HTML's blocks. Each tag becomes a token, and what stands between the tags is read as Markdown."""

import re
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markdown_it.utils import EnvType

from printkit.content.markdown.programs.unprinted import EMPTY_COMMENT
from printkit.content.markdown.syntax.attributes import parse_tag
from printkit.content.markdown.syntax.tokens import (
    ELEMENT_START,
    element_end,
    element_start,
    line_text,
    paragraph_tokens,
)

IN_A_CELL = ("p", "ul", "ol", "li", "h1", "h2", "h3", "h4", "h5", "h6")  # which rich text reads for itself
_OTHERS = """
    address article aside blockquote body caption center col colgroup dd details dir div dl dt fieldset figcaption
    figure footer form header hgroup hr html legend main nav section summary table tbody td tfoot th thead tr
"""
BLOCK_TAGS = (*IN_A_CELL, *_OTHERS.split())

# A tag that is never closed may be an icon, as <table> is. These are HTML wherever the other tag is closed.
_GO_WITH = {
    **dict.fromkeys(("caption", "col", "colgroup", "tbody", "td", "th", "thead", "tr"), ("table",)),
    **{"li": ("ul", "ol", "li"), "dd": ("dl",), "dt": ("dl",), "summary": ("details",), "body": ("html",)},
}
_NEED_NO_END = ("div", "hr", "p", "center")
_AMONG_A_GAMES_WORDS = ("div", "details", "summary", "table", "tr", "td", "th", "figure")


def closed_tags(text: str) -> set[str]:
    return {name.lower() for name in re.findall(r"</([a-zA-Z][\w:-]{0,40})\s*>", text)}


class BlockTags:
    """Finds the blocks of one file. Its two public methods are rules for markdown-it."""

    def __init__(self, closed: set[str], is_in_a_game: bool) -> None:
        self.names = [name for name in BLOCK_TAGS if _is_html(name, closed)]
        self._tag = _any_tag(self.names, is_in_a_game)
        self._tag_among_words = self._tag
        if is_in_a_game:
            self._tag_among_words = _any_tag([name for name in self.names if name in _AMONG_A_GAMES_WORDS], True)

    def lines_of_html(self, state: StateBlock, line: int, end: int, silent: bool) -> bool:
        """Parse the lines from one that starts with a tag to the next that is blank."""
        if not self._starts_html(state, line):
            return False
        if silent:
            return True
        last = line + 1
        while last < end and _goes_on(state, last):
            last += 1
        state.tokens += self._tokens(state.getLines(line, last, state.blkIndent, False), line, state.md, state.env)
        state.env["has html"] = True
        state.line = last
        return True

    def _starts_html(self, state: StateBlock, line: int) -> bool:
        if state.parentType == "table" and "|" in line_text(state, line):  # a row, whose first cell has a tag
            return False
        start = state.bMarks[line] + state.tShift[line]
        tag = self._tag.match(state.src, start)
        starts_with_a_tag = tag is not None and tag["tag"] is not None and "\n\n" not in tag[0]
        if not state.is_code_block(line):
            return starts_with_a_tag and not (tag and "\n>" in tag[0])
        is_just_inside = bool(state.tokens) and state.tokens[-1].type == ELEMENT_START
        return is_just_inside or (starts_with_a_tag and "has html" in state.env)

    def split_paragraphs(self, state: StateCore) -> None:
        """Part each paragraph that has such tags after its first words."""
        tokens: list[Token] = []
        stream = iter(state.tokens)
        for token in stream:
            is_a_paragraph = token.type == "inline" and tokens and tokens[-1].type == "paragraph_open"
            if is_a_paragraph and token.map and self._has_tags(token.content):
                tokens[-1:] = self._tokens(token.content, token.map[0], state.md, state.env)
                next(stream)  # the paragraph's end
            else:
                tokens.append(token)
        state.tokens = tokens

    def _has_tags(self, text: str) -> bool:
        return "<" in text and any(found["tag"] for found in self._tag_among_words.finditer(text))

    def _tokens(self, text: str, line: int, parser: MarkdownIt, env: EnvType) -> list[Token]:
        tokens: list[Token] = []
        position = 0
        for found in self._tag.finditer(text):
            if not found["tag"]:
                continue
            between = text[position : found.start()]
            tokens += _markdown_tokens(between, line, parser, env)
            line += between.count("\n")
            tokens += _tag_tokens(found[0], line)
            line += found[0].count("\n")
            position = found.end()
        if not position and not text[:1].isspace():  # its tag runs on past these lines
            return paragraph_tokens(text, line)
        return tokens + _markdown_tokens(text[position:], line, parser, env)


def _is_html(name: str, closed: set[str]) -> bool:
    return name in _NEED_NO_END or not closed.isdisjoint(_GO_WITH.get(name, (name,)))


def _any_tag(names: list[str], is_in_a_game: bool) -> re.Pattern[str]:
    """Make a pattern for these tags, which also matches the escapes and the code that hide one."""
    no_icon = "(?!<hr>)" if is_in_a_game else ""  # layout draws it as a line, unless the theme has such an icon
    return re.compile(rf"\\<|`[^`\n]+`|{no_icon}(?P<tag></?(?i:{'|'.join(names)})(?=[\s/>])[^<>]{{0,2000}}>)")


def _goes_on(state: StateBlock, line: int) -> bool:
    if state.isEmpty(line) or state.sCount[line] < state.blkIndent:
        return False
    return not line_text(state, line).startswith(("```", "~~~"))


def _tag_tokens(typed: str, line: int) -> list[Token]:
    tag = parse_tag(typed)
    if tag.is_end:
        return [element_end(tag.name, line)]
    if tag.name == "hr":
        return [Token("hr", "hr", 0, attrs=dict(tag.attributes), map=[line, line + 1])]
    if tag.is_whole:
        return [element_start(tag.name, tag.attributes, line), element_end(tag.name, line)]
    return [element_start(tag.name, tag.attributes, line)]


def _markdown_tokens(text: str, line: int, parser: MarkdownIt, env: EnvType) -> list[Token]:
    """Parse what stands between two tags."""
    words = text.strip(" \t\n")
    if not words.replace(EMPTY_COMMENT, "").strip():
        return []
    line += text[: text.index(words)].count("\n")
    follows_its_tag = not text.lstrip(" \t").startswith("\n")
    if "\n" not in words and (follows_its_tag or len(words) < 3) and not words.startswith(("# ", "##", "\\", "{:")):
        return paragraph_tokens(words, line)  # so that a cell with "-" or "1." in it is no list
    tokens: list[Token] = []
    parser.block.parse(dedent(text.rstrip()).lstrip(" \t\n") + "\n", parser, env, tokens)
    for token in tokens:
        if token.map:
            token.map = [number + line for number in token.map]
    return tokens
