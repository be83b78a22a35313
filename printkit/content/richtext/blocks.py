"""The card dialect's paragraphs, lists, headings and tables."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from printkit.content.richtext.html_tags import may_have_blocks
from printkit.content.richtext.paragraphs import BULLETS, CELL, JOINED, PLAIN_PARAGRAPH, ROW, Paragraph

_LIST_ITEM = re.compile(r"(?P<indent>\s*)(?:[-*•]|(?P<number>[0-9]{1,3}[.)]))[ \t]+(?=\S)")
_HEADING = re.compile(r"(#{2,6}) +(?=\S)")
_BEFORE_A_FIGURE = r"- +(?:\*\*|<\w+>)?[0-9]"
_RULE_CELL = r":?-+:?"
_BAR = r"(?<!\\)\|"
_SIGNS = ("+", "-", "−")
_DEEPEST_LIST = 5
_NEAR_THE_END = 8  # characters of a line, in which a colon leads into a list


class TypedBlock(NamedTuple):
    kind: Paragraph  # which has no spans yet
    lines: list[str]


def blocks_of(text: str, own_styles: Collection[str] = ()) -> list[TypedBlock]:
    from_html = text
    if "<" in text and may_have_blocks(text):
        from printkit.content.richtext.html_blocks import html_as_lines, without_the_unseen

        from_html = "".join(html_as_lines([without_the_unseen(text)], own_styles))
    lines = from_html.strip("\n").split("\n")
    is_html_list = from_html != text and "<li" in text.lower()
    may_have_items = len(lines) > 1 or is_html_list
    minuses: set[int] = set()
    if "- " in text and not is_html_list:
        minuses = _minus_lines(lines)

    blocks: list[TypedBlock] = []
    finder = BlockFinder()
    number = 0
    while number < len(lines):
        line = lines[number]
        if "|" in line and _starts_a_table(lines, number):
            rows = _table_rows(lines, number)
            blocks += rows
            finder.take_table()
            number += len(rows) + 1  # the rule is no row
            continue
        kind, words = finder.take(line, may_have_items and number not in minuses)
        if kind:
            blocks.append(TypedBlock(kind, [words]))
        elif words:
            blocks[-1].lines.append(words)
        number += 1
    return blocks


class BlockFinder:
    """Follows a text's lines in turn, and says which of them start blocks."""

    def __init__(self) -> None:
        self._indents: list[int] = []  # of each open list
        self._last = PLAIN_PARAGRAPH
        self._may_go_on = False

    def take(self, line: str, may_be_item: bool) -> tuple[Paragraph | None, str]:
        """Give the kind of block that a line starts, if it starts one, and its words. A blank line has none."""
        kind, words = self._read(line, may_be_item)
        if kind:
            self._last = kind
        self._may_go_on = bool(words) and not (self._last.heading or self._last.cells)
        if not self._last.marker:
            self._indents.clear()
        return kind, words

    def take_table(self) -> None:
        self._last = PLAIN_PARAGRAPH
        self._may_go_on = False

    def _read(self, line: str, may_be_item: bool) -> tuple[Paragraph | None, str]:
        if not line.strip():
            return None, ""
        if line[0] == ROW:
            signs, _, cells = line[1:].partition(ROW)
            return _kind_of_row(signs), cells
        item = _LIST_ITEM.match(line)
        if item and may_be_item:
            depth = self._depth(len(item["indent"].expandtabs(4)))
            marker = item["number"] or BULLETS[depth % len(BULLETS)]
            return Paragraph((), marker, depth), line[item.end() :]
        if heading := _HEADING.match(line):
            return Paragraph((), heading=len(heading[1])), line[heading.end() :].strip(" ")
        ends_an_item = self._last.marker and not line[0].isspace()
        if self._may_go_on and not ends_an_item:
            return None, line.strip(" ")
        return PLAIN_PARAGRAPH, line.strip(" ")

    def _depth(self, indent: int) -> int:
        """Find how many lists an item is inside. One space more or less is taken for a slip."""
        indents = self._indents
        while indents and indent < indents[-1] - 1:
            indents.pop()
        if not indents or (indent > indents[-1] + 1 and len(indents) <= _DEEPEST_LIST):
            indents.append(indent)
        return len(indents) - 1


def _kind_of_row(signs: str) -> Paragraph:
    """Read the signs that `HtmlTable` starts a row with."""
    cells = tuple(JOINED if sign == "+" else "start" for sign in signs[1:])
    return Paragraph((), cells=cells, is_header=signs.startswith("h"), is_first_row=signs.startswith("f"))


def as_one_text(texts: Sequence[str]) -> str:
    """Join a list of paragraphs, so that the rows of a table and the items of a list stay together."""
    parts = list(texts[:1])
    for previous, text in pairwise(texts):
        is_a_run = _is_row_or_item(previous) and _is_row_or_item(text)
        parts.append("\n" if is_a_run else "\n\n")
        parts.append(text)
    return "".join(parts)


def _is_row_or_item(line: str) -> bool:
    return line.lstrip().startswith("|") or _LIST_ITEM.match(line) is not None


def _minus_lines(lines: Sequence[str]) -> set[int]:
    """Find the lines that start with a minus sign which only looks like a list's dash."""
    minuses: set[int] = set()
    filled = [number for number, line in enumerate(lines) if line.strip()]
    above = ""
    for is_signed, group in groupby(filled, key=lambda number: lines[number].startswith(_SIGNS)):
        run = list(group)
        if is_signed:
            minuses.update(_minuses_in(run, lines, above))
        above = lines[run[-1]]
    return minuses


def _minuses_in(run: list[int], lines: Sequence[str], above: str) -> list[int]:
    """Judge the dashes in a run of lines that all start with a sign.

    They are minuses among lines that start with a plus, and so is one alone before a figure with no colon above.
    """
    dashes = [number for number in run if lines[number].startswith("- ")]
    if any(lines[number].startswith("+ ") for number in run):
        return dashes
    if not all(re.match(_BEFORE_A_FIGURE, lines[number]) for number in dashes):
        return []
    has_other_signs = len(dashes) < len(run)
    if has_other_signs or (len(dashes) == 1 and _stands_alone(dashes[0], lines, above)):
        return dashes
    return []


def _stands_alone(number: int, lines: Sequence[str], above: str) -> bool:
    if ":" in above[-_NEAR_THE_END:]:
        return False
    neighbours = [above, *lines[number + 1 : number + 2]]
    return not any(line[:1].isspace() or _LIST_ITEM.match(line) for line in neighbours)


def _starts_a_table(lines: Sequence[str], start: int) -> bool:
    """Tell whether a rule of dashes stands under this line, with as many cells."""
    if start + 1 == len(lines) or "|" not in lines[start + 1]:
        return False
    rule = _cells(lines[start + 1])
    return len(rule) == len(_cells(lines[start])) and all(re.fullmatch(_RULE_CELL, cell) for cell in rule)


def _table_rows(lines: Sequence[str], start: int) -> list[TypedBlock]:
    aligns = tuple(map(_alignment, _cells(lines[start + 1])))
    rows = [_row(lines[start], Paragraph((), cells=aligns, is_header=True))]
    for number in range(start + 2, len(lines)):
        if "|" not in lines[number]:
            break
        rows.append(_row(lines[number], Paragraph((), cells=aligns)))
    return rows


def _row(line: str, kind: Paragraph) -> TypedBlock:
    return TypedBlock(kind, [CELL.join(_cells(line))])


def _cells(line: str) -> list[str]:
    inner = line.strip().removeprefix("|").removesuffix("|")
    return [cell.strip().replace("\\|", "|") for cell in re.split(_BAR, inner)]


def _alignment(rule: str) -> str:
    if not rule.endswith(":"):
        return "start"
    return "center" if rule.startswith(":") else "right"
