"""Lists that are counted in letters or Roman numerals, or with Pandoc's #."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markdown_it.rules_block import StateBlock
from markdown_it.tree import SyntaxTreeNode

from printkit.content.markdown.syntax.tokens import LISTS, line_text

COUNT_ON = "#"

_MARKER = r"(?P<before>\(?)(?P<counter>[^\W\d_]|[ivxl]{2,7}|[IVXL]{2,7}|[#@]|[0-9]{1,3})(?P<after>[.)])[ \t]+(?=\S)"
_CHOICE = r"\(a\) .*(?:,|\bor) \(b\) "  # in one item, as in "- (a) a sword or (b) a club"
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc")
ROMAN = [tens + units for tens in _TENS for units in _UNITS]  # each at its own value
_FIRSTS = ("a", "i", "а", "α")


class _CountedLine(NamedTuple):
    line: int
    counter: str
    punctuation: str


def lettered_item(keeps_paragraphs: bool, state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parse one item, as a list of its own. This is a rule for markdown-it."""
    marker = re.match(_MARKER, line_text(state, line))
    if not marker or state.is_code_block(line) or not _is_an_item(state, line, marker, silent):
        return False
    if keeps_paragraphs and marker["counter"] not in "#@" and _is_a_paragraph_by_itself(state, line, end):
        return False
    if silent:
        return True
    opening = state.push("ordered_list_open", "ol", 1)
    opening.markup = marker["after"]
    opening.meta = {"before": marker["before"], "is_lettered": True, "indent": state.sCount[line] - state.blkIndent}
    item = state.push("list_item_open", "li", 1)
    item.info = marker["counter"].replace("@", COUNT_ON)
    _parse_inside(state, line, end, marker.end())
    state.push("list_item_close", "li", -1)
    state.push("ordered_list_close", "ol", -1)
    opening.map = [line, state.line]
    item.map = opening.map
    return True


def _is_a_paragraph_by_itself(state: StateBlock, line: int, end: int) -> bool:
    """Tell whether a lettered paragraph needs no list to stand apart. Its letter is then part of its msgid."""
    opens_an_item = state.src[state.bMarks[line] : state.bMarks[line] + state.tShift[line]].strip() != ""
    if line and not (state.isEmpty(line - 1) or line_text(state, line - 1).startswith("#") or opens_an_item):
        return False
    following = line + 1
    while following < end and not state.isEmpty(following):
        if state.sCount[following] < state.blkIndent:
            return True
        if re.match(_MARKER, line_text(state, following)):
            return False
        following += 1
    following = state.skipEmptyLines(following)
    if following >= end:
        return True
    return not (state.is_code_block(following) or line_text(state, following).startswith(("#.", "#)")))


def _parse_inside(state: StateBlock, line: int, end: int, marker_length: int) -> None:
    """Parse an item's blocks, with the parser told that its first line starts after the marker."""
    start = state.bMarks[line]
    shift = state.tShift[line]
    indent = state.sCount[line]
    block_indent = state.blkIndent
    state.blkIndent = indent + min(marker_length, 3)
    state.bMarks[line] = start + shift + marker_length
    state.tShift[line] = 0
    state.sCount[line] = state.blkIndent
    state.md.block.tokenize(state, line, end)
    state.blkIndent = block_indent
    state.bMarks[line] = start
    state.tShift[line] = shift
    state.sCount[line] = indent


def _is_an_item(state: StateBlock, line: int, marker: re.Match[str], would_end_a_paragraph: bool) -> bool:
    """Tell an item from a sentence such as "A. Smith wrote", by the items before and after it."""
    counter = marker["counter"]
    if marker["before"] and marker["after"] == ".":
        return False
    if counter.isdigit() and not marker["before"]:
        return False  # CommonMark's own
    if counter in "#@":
        return True
    if state.listIndent >= 0 and not would_end_a_paragraph and re.match(_CHOICE, marker.string):
        return False
    known = state.env.setdefault("lettered lines", {})
    if state.src not in known:
        known[state.src] = _lines_in_series(state.src)
    if line in known[state.src]:
        return True
    is_inside_a_list = state.listIndent >= 0 and state.sCount[line] > 0
    return counter in _FIRSTS and is_inside_a_list and not (would_end_a_paragraph and marker["before"])


def _lines_in_series(text: str) -> set[int]:
    """Find the lines whose marker follows the last one at the same indent, or is followed by the next."""
    pattern = re.compile(rf"(?P<indent>[ \t>]*+(?:(?:[-*+]|[0-9]+[.)]) +)?){_MARKER}")
    lines = set()
    last: dict[int, _CountedLine] = {}
    for number, line in enumerate(text.split("\n")):
        marker = pattern.match(line)
        if not marker:
            continue
        item = _CountedLine(number, marker["counter"], marker["before"] + marker["after"])
        indent = len(marker["indent"].expandtabs(4))
        for near in (indent, indent + 1, indent - 1):  # numerals may be lined up at their right
            earlier = last.get(near)
            if earlier and earlier.punctuation == item.punctuation and _follows(item.counter, earlier.counter):
                lines |= {earlier.line, number}
                break
        last[indent] = item
    return lines


def _follows(counter: str, earlier: str) -> bool:
    if counter == COUNT_ON or (counter == earlier and counter in _FIRSTS):
        return True
    if counter.isdigit() and earlier.isdigit():
        return int(counter) == int(earlier) + 1
    return counter in (next_counter(earlier, is_roman=False), next_counter(earlier, is_roman=True))


def next_counter(counter: str, is_roman: bool) -> str:
    if counter.isdecimal():
        return str(int(counter) + 1)
    if is_roman and counter.lower() in ROMAN[:-1]:
        numeral = ROMAN[ROMAN.index(counter.lower()) + 1]
        if counter.isupper():
            return numeral.upper()
        return numeral
    if counter[-1] in "zZ":
        return chr(ord(counter[-1]) - 25) * (len(counter) + 1)
    return chr(ord(counter[-1]) + 1) * len(counter)


def with_lists_joined(nodes: Sequence[SyntaxTreeNode]) -> list[SyntaxTreeNode]:
    """Join lettered items to the list that they go on with, or put them inside the item that they follow."""
    joined: list[SyntaxTreeNode] = []
    for node in nodes:
        if not (joined and node.meta.get("is_lettered") and joined[-1].type in LISTS and joined[-1].children):
            joined.append(node)
            continue
        earlier = joined[-1]
        inner = earlier.children[-1].children[-1:]
        if _goes_on(node, earlier):
            _adopt(earlier, node.children[0])
        elif inner and inner[0].meta.get("is_adopted") and _goes_on(node, inner[0]):
            _adopt(inner[0], node.children[0])
        elif node.meta["indent"] or (earlier.type == "ordered_list" and node[0].info in _FIRSTS):
            node.meta["is_adopted"] = True
            _adopt(earlier.children[-1], node)
        else:
            joined.append(node)
    return joined


def with_shallow_lists_nested(nodes: Sequence[SyntaxTreeNode], lines: Sequence[str]) -> list[SyntaxTreeNode]:
    """Put inside a numbered item the bullets that are indented under it by less than CommonMark asks."""
    nested: list[SyntaxTreeNode] = []
    was_parted = False
    for node in nodes:
        earlier = nested[-1] if nested else node
        follows_numbers = earlier is not node and earlier.type == "ordered_list" and bool(earlier.children)
        if follows_numbers and node.type == "bullet_list" and _indent(node, lines) > _indent(earlier, lines):
            _adopt(earlier.children[-1], node)
            was_parted = True
            continue
        if follows_numbers and was_parted and node.type == "ordered_list" and not node.meta:
            for item in node.children:
                _adopt(earlier, item)
        else:
            nested.append(node)
        was_parted = False
    return nested


def _indent(node: SyntaxTreeNode, lines: Sequence[str]) -> int:
    line = lines[node.map[0]] if node.map else ""
    return len(line) - len(line.lstrip(" "))


def _goes_on(node: SyntaxTreeNode, earlier: SyntaxTreeNode) -> bool:
    if earlier.type != "ordered_list" or earlier.markup != node.markup:
        return False
    counter = node[0].info
    if counter == COUNT_ON:
        return True
    return bool(earlier.meta.get("is_lettered")) and _follows(counter, earlier[-1].info)


def _adopt(parent: SyntaxTreeNode, child: SyntaxTreeNode) -> None:
    parent.children.append(child)
    child.parent = parent
