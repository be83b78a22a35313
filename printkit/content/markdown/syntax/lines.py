"""Marks that have a line to themselves. Each function that takes a state is a rule for markdown-it."""

import re

from markdown_it.rules_block import StateBlock, paragraph

from printkit.content.markdown.programs.signs import Dialect
from printkit.content.markdown.syntax.attributes import (
    ATTRIBUTE_LIST,
    BREWED_ATTRIBUTES,
    brewed_attributes,
    listed_attributes,
)
from printkit.content.markdown.syntax.text_tables import starts_a_table
from printkit.content.markdown.syntax.tokens import ELEMENT_END, ELEMENT_START, inline_token, line_text, push_line

COLONS = ":::"  # the tags of the elements that are not HTML's
BRACES = "{{"

_MARKS = (
    r"(?P<page_break>\\(?:page|pagebreak|pagebreaknum|newpage)(?: ?\{[^{}]*\})?)"
    r"|(?P<column_break>\\(?:column|columnbreak))"
    r"|(?P<contents>\[toc\]|\[\[_?toc_?\]\])"
    r"|(?P<comment>(?:<!----> *)+|\[(?://|comment)\]: *(?:#|<>).*)"
    r"|(?P<abbreviation>\*\[[^\[\]]+\]:.*)"
)
_LONGEST_COMMENT = 60  # lines
_TAGS_ALONE = r"(?:#[^\W\d][\w/-]*+ *)+"
_BLOCK_ID = r"\^[A-Za-z0-9-]+"
_COLONS = r":{3,}+ *(?:(?P<name>[\w-]+)(?:\[(?P<label>[^\[\]]*)\])? *)?(?P<list>\{[^{}]*\})?(?P<title>.*)"


def line_mark(dialect: Dialect, state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parse a break, a comment, or the place of the contents."""
    kind = _kind_of_mark(line_text(state, line), dialect)
    if not kind or state.is_code_block(line):
        return False
    if not silent:
        push_line(state, kind, line)
        state.line = _end_of_mark(state, line, end)
    return True


def _end_of_mark(state: StateBlock, line: int, end: int) -> int:
    """Find the line after a mark. A comment such as [//]: # (words) goes on to its closing bracket."""
    if re.fullmatch(r"\[[^()]*\([^()]*", line_text(state, line)):
        for later in range(line + 1, min(end, line + _LONGEST_COMMENT)):
            if state.isEmpty(later):
                break
            if line_text(state, later).endswith(")"):
                return later + 1
    return line + 1


def _kind_of_mark(typed: str, dialect: Dialect) -> str | None:
    if typed.startswith(("\\", "[", "<!", "*[")) and (mark := re.fullmatch(_MARKS, typed, re.IGNORECASE)):
        return mark.lastgroup
    if dialect.is_homebrewery and re.fullmatch(":+", typed):  # room, which printkit's own spacing stands for
        return "comment"
    if typed == "^" and dialect.is_jekyll:  # kramdown's end of a block
        return "comment"
    if dialect.is_obsidian and re.fullmatch(_TAGS_ALONE, typed):
        return "tags"
    return None


def attribute_line(dialect: Dialect, state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parse attributes for the block above, or, after a blank line, for the one below."""
    typed = line_text(state, line)
    if not typed.startswith(("{", "^")):
        return False
    if re.fullmatch(f"(?:{ATTRIBUTE_LIST} *)+", typed) and typed != "{-}":
        attributes = listed_attributes(re.sub(r"\} *\{:?", " ", typed))
    elif dialect.is_homebrewery and re.fullmatch(rf"\{{{BREWED_ATTRIBUTES}\}}", typed):
        attributes = brewed_attributes(typed[1:-1])
    elif re.fullmatch(_BLOCK_ID, typed) and dialect.is_a_blocks_id(typed[1:]):
        attributes = {"id": typed[1:]}
    else:
        return False
    if not silent:
        token = push_line(state, "attributes", line)
        token.attrs.update(attributes)
        token.meta["is_for_above"] = typed.startswith("^") or (line > 0 and not state.isEmpty(line - 1))
    return True


def colon_fence(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parse the start or the end of a ::: block.

    The container plug-in would end an outer block at an inner one's end, where Pandoc pairs them.
    """
    typed = line_text(state, line)
    fence = typed.startswith(COLONS) and re.fullmatch(_COLONS, typed)
    if not fence or state.is_code_block(line):
        return False
    if silent:
        return True
    if not typed.strip(": "):
        push_line(state, ELEMENT_END, line, COLONS)
        return True
    attributes = listed_attributes(fence["list"] or "")
    attributes["class"] = f"{fence['name'] or ''} {attributes.get('class', '')}"
    title = fence["label"] or fence["title"].strip(": ") or attributes.get("title", "")
    push_line(state, ELEMENT_START, line, COLONS).attrs.update(attributes)
    if title:
        push_line(state, ELEMENT_START, line, "summary")
        state.tokens.append(inline_token(title, line))
        push_line(state, ELEMENT_END, line, "summary")
    return True


def brace_fence(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parse the start or the end of one of Homebrewery's blocks."""
    typed = line_text(state, line)
    opening = re.fullmatch(rf"\{{\{{ *({BREWED_ATTRIBUTES})?", typed)
    if not opening and typed != "}}":
        return False
    if silent:
        return True
    if opening:
        push_line(state, ELEMENT_START, line, BRACES).attrs.update(brewed_attributes(opening[1] or ""))
    else:
        push_line(state, ELEMENT_END, line, BRACES)
    return True


def tight_heading(dialect: Dialect, state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parse ##Setup, which older programs take for a heading. With one # it may be a tag or a number."""
    heading = re.fullmatch(r"(#{1,6})([^\W\d_].*|\*\*.*)", line_text(state, line))
    if not heading or state.is_code_block(line):
        return False
    level = len(heading[1])
    is_alone = state.isEmpty(line + 1) and (line == 0 or state.isEmpty(line - 1))
    looks_like_a_title = is_alone and heading[2][0].isupper() and "#" not in heading[2].rstrip("#")
    if level == 1 and not (dialect.is_homebrewery or looks_like_a_title):
        return False
    if not silent:
        state.push("heading_open", f"h{level}", 1).map = [line, line + 1]
        state.tokens.append(inline_token(heading[2].rstrip("# "), line))
        state.push("heading_close", f"h{level}", -1)
        state.line = line + 1
    return True


def above_a_caption(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parse as a paragraph a line that would be taken for a term, with a table's caption for its definition."""
    if state.isEmpty(line + 1) and line_text(state, line + 2).startswith(": ") and starts_a_table(state, line + 4):
        return paragraph(state, line, end, silent)
    return False


def line_after_a_block(keeps_line_ends: bool, state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """End a table or a list with bullets at a line that is plainly no part of it, though no blank line says so."""
    if not silent or state.sCount[line] != 0:
        return False
    typed = line_text(state, line)
    if state.parentType == "table":
        return "|" not in re.sub(r"\[\[[^\[\]]{1,300}\]\]", "", typed)
    is_in_an_item = bool(state.tokens) and state.tokens[-1].type == "list_item_open"
    if not (is_in_an_item and state.tokens[-1].markup in ("-", "*", "+")):
        return False
    if keeps_line_ends:
        return not typed[:1].islower()
    return re.fullmatch(r"\*\*[^*a-z][^*]{0,80}\*\*:? *", typed) is not None
