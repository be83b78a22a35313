"""Rich text's paragraphs, lists, headings and tables, in Markdown's signs or in HTML."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from printkit.base.limits import MOST_NESTING
from printkit.base.problems import Fault
from printkit.content.richtext.paragraphs import CELL, Paragraph

_LIST_ITEM = re.compile(r"(\s*)(?:[-*•]|([0-9]{1,3}[.)]))[ \t]+(?=\S)")
_BEFORE_A_FIGURE = re.compile(r"- +(?:\*\*|<\w+>)?[0-9]")
_HEADING = re.compile(r"(#{2,6}) +(?=\S)")
_RULE_CELL = re.compile(r":?-+:?")
_BAR = re.compile(r"(?<!\\)\|")
_HTML_BLOCK = re.compile(r"<(/?)(p|ul|ol|li|h[1-6])( [^<>]{0,400})?>", re.IGNORECASE)
_START = re.compile(r"""\bstart=["']?([0-9]{1,3})""")
_BULLETS = "•–"
_DEEPEST_LIST = 5
_PLAIN = Paragraph(())


def blocks_of(text: str) -> list[tuple[str, Paragraph]]:
    """Each block's words, and a paragraph of its kind that has no spans yet."""
    from_html = _html_as_lines(text) if "</" in text else text
    lines = from_html.strip("\n").split("\n")
    blocks: list[tuple[list[str], Paragraph]] = []
    indents: list[int] = []
    is_html_list = from_html != text and "<li" in text.lower()
    minuses = set() if is_html_list else _minus_lines(lines)
    continues = False
    number = 0
    while number < len(lines):
        line = lines[number]
        if "|" in line and (rows := list(_table_rows(lines, number))):
            blocks += rows
            continues = False
            number = number + len(rows) + 1
            continue
        if (len(lines) > 1 or is_html_list) and number not in minuses and (item := _LIST_ITEM.match(line)):
            depth = _depth(len(item[1].expandtabs(4)), indents)
            blocks.append(([line[item.end() :]], Paragraph((), item[2] or _BULLETS[depth % 2], depth)))
        elif heading := _HEADING.match(line):
            blocks.append(([line[heading.end() :].strip(" ")], Paragraph((), heading=len(heading[1]))))
        elif line.strip() and continues and (not blocks[-1][1].marker or line[0].isspace()):
            blocks[-1][0].append(line.strip(" "))
        elif line.strip():
            blocks.append(([line.strip(" ")], _PLAIN))
        continues = bool(line.strip()) and not blocks[-1][1].heading
        number = number + 1
        if blocks and not blocks[-1][1].marker:
            indents.clear()
    return [("\n".join(words), block) for words, block in blocks]


def _minus_lines(lines: Sequence[str]) -> set[int]:
    """Which lines start with a minus sign that only looks like a list's dash.

    One does if it is among lines that start with a plus, or if it stands alone before a figure with no colon above.
    """
    minuses: set[int] = set()
    filled = [(number, line) for number, line in enumerate(lines) if line.strip()]
    above = ""
    for is_signed, group in groupby(filled, key=lambda pair: pair[1].startswith(("+", "-", "−"))):
        run = dict(group)
        dashes = {number: line for number, line in run.items() if is_signed and line.startswith("- ")}
        before_figures = {number for number, line in dashes.items() if _BEFORE_A_FIGURE.match(line)}
        signs = [line for number, line in run.items() if is_signed and number not in dashes]
        if any(line.startswith("+ ") for line in signs):
            minuses |= dashes.keys()
        elif len(before_figures) == len(dashes) and (signs or _is_lone(dashes, above, lines)):
            minuses |= before_figures
        above = lines[max(run)]
    return minuses


def _is_lone(dashes: Collection[int], above: str, lines: Sequence[str]) -> bool:
    if len(dashes) != 1 or ":" in above[-8:]:
        return False
    (number,) = dashes
    below = lines[number + 1] if number + 1 < len(lines) else ""
    return not any(line[:1].isspace() or _LIST_ITEM.match(line) for line in (above, below))


def is_one_of_a_run(line: str) -> bool:
    """Whether it is a table's row or a list's item, which no empty line parts from the next."""
    return line.lstrip().startswith("|") or _LIST_ITEM.match(line) is not None


def _depth(indent: int, indents: list[int]) -> int:
    while indents and indent < indents[-1] - 1:
        indents.pop()
    if not indents or (indent > indents[-1] + 1 and len(indents) <= _DEEPEST_LIST):
        indents.append(indent)
    return len(indents) - 1


def _cells(line: str) -> list[str]:
    return [cell.strip().replace("\\|", "|") for cell in _BAR.split(line.strip().removeprefix("|").removesuffix("|"))]


def _table_rows(lines: Sequence[str], start: int) -> Iterator[tuple[list[str], Paragraph]]:
    """Nothing, unless a line of dashes stands under the first."""
    rule = _cells(lines[start + 1]) if start + 1 < len(lines) and "|" in lines[start + 1] else []
    if len(rule) != len(_cells(lines[start])) or not all(map(_RULE_CELL.fullmatch, rule)):
        return
    aligns = tuple("start" if cell[-1] != ":" else "center" if cell[0] == ":" else "right" for cell in rule)
    yield [CELL.join(_cells(lines[start]))], Paragraph((), cells=aligns, is_header=True)
    for number in range(start + 2, len(lines)):
        if "|" not in lines[number]:
            return
        yield [CELL.join(_cells(lines[number]))], Paragraph((), cells=aligns)


def _html_as_lines(text: str) -> str:
    closed = {tag[2].lower() for tag in _HTML_BLOCK.finditer(text) if tag[1]}
    closed |= {"li"} if closed & {"ul", "ol"} else set()  # an item's own end may be left out
    parts: list[str] = []
    counts: list[int | None] = []  # for each open list, its items so far; None for bullets
    position, due = 0, ""  # what goes before the next words

    def add(words: str) -> None:
        nonlocal due
        if words:
            parts.append(due + words)
            due = ""

    for tag in _HTML_BLOCK.finditer(text):
        is_end = tag[1]
        name = tag[2].lower()
        if name not in closed:
            continue
        add(text[position : tag.start()].strip())
        position = tag.end()
        if name in ("ul", "ol") and not is_end:
            start = _START.search(tag[3] or "")
            counts.append(None if name == "ul" else int(start[1]) - 1 if start else 0)
            refuse_deep_tags(len(counts))
        elif name in ("ul", "ol"):
            counts = counts[:-1]
            due = ""
        if name == "li" and not is_end:
            counts = counts or [None]
            count = counts[-1] = None if counts[-1] is None else counts[-1] + 1
            due = "\n" + "  " * len(counts) + ("- " if count is None else f"{count}. ")
        elif not counts:
            due = "\n\n" + ("#" * max(int(name[1]), 2) + " " if name[0] == "h" and not is_end else "")
        else:  # a further paragraph of an item is a further line of it
            due = due or "\n" + "  " * (len(counts) + 1)
    add(text[position:].strip())
    return "".join(parts) if position else text


def refuse_deep_tags(depth: int) -> None:
    if depth > MOST_NESTING:
        raise Fault(f"this text has tags inside one another more than {MOST_NESTING} deep", "close some of them")
