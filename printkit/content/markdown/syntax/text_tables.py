"""Tables that GitHub does not read: Pandoc's, which are lined up with spaces, and those with bars but no true rule."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple
from unicodedata import east_asian_width

from markdown_it.rules_block import StateBlock

from printkit.content.markdown.syntax.tokens import inline_token, line_text, paragraph_tokens

BAR = re.compile(r"(?<!\\)\|")

_COLUMNS = re.compile(r" *+(?=.*---)-{2,}(?: +-{2,})+")
_DASHES = re.compile(r" *-{3,}(?: +-{2,})*")
_BORDER = re.compile(r" *\+(?:[-=:]+\+)+")
_RULE_OF_BARS = re.compile(r"(?=.*[-=]{2})(?:[-=:|+ ]|(?<=-) ?[0-9]{1,3}% ?-)+")
_WIDE = "\0"  # follows a character that is two columns wide
_MOST_LINES = 600
_MOST_HEADER_LINES = 5


class _TypedRow(NamedTuple):
    line: int
    cells: list[str]
    is_header: bool = False


class _TypedTable(NamedTuple):
    rows: list[_TypedRow]
    end: int
    aligns: Sequence[str] = ()


def starts_a_table(state: StateBlock, line: int) -> bool:
    first = line_text(state, line)
    second = line_text(state, line + 1)
    if first.startswith("|") or _BORDER.fullmatch(first) or _COLUMNS.fullmatch(second):
        return True
    return bool(second and _DASHES.fullmatch(first))


def text_table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parse any of these tables. This is a rule for markdown-it."""
    if not starts_a_table(state, line):
        return False
    lines = _TableLines(state, end)
    table = None
    if not state.is_code_block(line):
        table = _grid(lines, line) or _with_bars(lines, line)
    table = table or _lined_up(lines, line)  # whose header may well be indented
    if not table or not table.rows:
        return False
    if not silent:
        _push_table(state, line, table)
    return True


def line_block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parse Pandoc's verse, in which each line starts with a bar. This is a rule for markdown-it."""
    verses: list[str] = []
    while line + len(verses) < end:
        verse = re.fullmatch(r"\|(?: ( *)([^|]*))?", line_text(state, line + len(verses)))
        if not verse:
            break
        verses.append("\u00a0" * len(verse[1] or "") + (verse[2] or ""))
    if len(verses) < 2 or state.is_code_block(line):
        return False
    state.tokens += paragraph_tokens("\\\n".join(verses).strip("\\\n"), line)
    state.line = line + len(verses)
    return True


class _TableLines:
    """The lines of one block, in which each character takes as many places as it is wide."""

    def __init__(self, state: StateBlock, end: int) -> None:
        self._state = state
        self._end = end

    def __getitem__(self, line: int) -> str:
        state = self._state
        if line >= self._end or state.isEmpty(line) or state.sCount[line] < state.blkIndent:
            return ""
        text = (" " * state.sCount[line] + line_text(state, line)).expandtabs(4)
        if text.isascii():
            return text
        return "".join(map(_with_its_width, text))

    def end_of_run(self, line: int) -> int:
        """Find the next line that is blank or all dashes."""
        while self[line] and not _DASHES.fullmatch(self[line]):
            line += 1
        return line


def _with_its_width(letter: str) -> str:
    if east_asian_width(letter) in ("W", "F"):
        return letter + _WIDE
    return letter


def _with_bars(lines: _TableLines, start: int) -> _TypedTable | None:
    """Read rows of bars that have no rule, as kramdown allows, or one with too few or too many cells."""
    rows: list[_TypedRow] = []
    aligns: list[str] = []
    line = start
    while (text := lines[line].strip()).startswith("|") and len(BAR.findall(text)) > 1:
        cells = [cell.replace("\\|", "|") for cell in BAR.split(text[1:].removesuffix("|"))]
        if not _RULE_OF_BARS.fullmatch(text):
            rows.append(_TypedRow(line, cells))
        elif 0 < len(rows) < 3 and not aligns:
            rows = [row._replace(is_header=True) for row in rows]
            aligns = [_side(cell.strip()) for cell in cells]
        line += 1
    if line - start < 2:
        return None
    return _TypedTable(rows, line, aligns)


def _side(rule: str) -> str:
    if not rule.endswith(":"):
        return ""
    return "center" if rule.startswith(":") else "right"


def _grid(lines: _TableLines, start: int) -> _TypedTable | None:
    if not _BORDER.fullmatch(lines[start]):
        return None
    end = start
    while lines[end].lstrip().startswith(("+", "|")):
        end += 1
    borders = [line for line in range(start, end) if _BORDER.fullmatch(lines[line])]
    finest = max((lines[line] for line in borders), key=lambda border: border.count("+"))
    edges = [corner.start() for corner in re.finditer(r"\+", finest)]
    rows: list[_TypedRow] = []
    aligns = finest
    for above, below in pairwise([*borders, end]):
        parts = [_grid_cells(lines[line], edges) for line in range(above + 1, below)]
        is_header = "=" in lines[below] and not rows
        if is_header:
            aligns = lines[below]
        if parts:
            rows.append(_TypedRow(above + 1, [_joined(column) for column in zip(*parts, strict=True)], is_header))
    return _TypedTable(rows, end, [_side(rule) for rule in aligns.split("+")[1:]])


def _grid_cells(text: str, edges: Sequence[int]) -> list[str]:
    """Cut a line at its bars. Where a cell spans columns, the first of them gets its words."""
    text = re.sub(r"\+(?:[-=:]+\+)+", _as_empty_cells, text)  # the line under cells that are beside a taller one
    text = re.sub(r"^( *)\+|\+$", r"\1|", text)
    typed = BAR.split(text.strip().removeprefix("|").removesuffix("|"))
    if len(typed) == len(edges) - 1:
        return typed
    cells = [""] * (len(edges) - 1)
    bars = [index for index, edge in enumerate(edges[:-1]) if index == 0 or text[edge : edge + 1] == "|"]
    ends = [*(edges[index] for index in bars[1:]), len(text)]
    for index, end in zip(bars, ends, strict=True):
        cells[index] = text[edges[index] + 1 : end].removesuffix("|")
    return cells


def _as_empty_cells(border: re.Match[str]) -> str:
    return re.sub("[^|]", " ", border[0].replace("+", "|"))


def _joined(lines: Sequence[str]) -> str:
    """Join the lines of a cell. Its paragraphs and the items of its lists each start a line."""
    parts: list[str] = []
    for text in map(str.strip, lines):
        item = text
        if len(lines) > 1:
            item = re.sub(r"^[-*+] +(?=\S)", "• ", text)
        if not parts or not text or item != text or parts[-1].endswith("\\"):
            parts.append(item)
        else:
            parts[-1] += f" {text}"
    return "<br/>".join(part.removesuffix("\\").strip() for part in parts if part)


def _lined_up(lines: _TableLines, start: int) -> _TypedTable | None:
    """Read a simple table, or a multiline one, whose rows have blank lines between them."""
    # 1. Find the line of dashes that gives the columns. The header is what stands above it.
    has_top = _DASHES.fullmatch(lines[start]) is not None
    header_start = start + 1 if has_top else start
    rule = start
    if not _COLUMNS.fullmatch(lines[start]):
        rule = next((line for line in range(start + 1, start + _MOST_HEADER_LINES) if _ends_header(lines[line])), start)
    if not _COLUMNS.fullmatch(lines[rule]) or not lines[rule + 1]:
        return None
    columns = [dashes.span() for dashes in re.finditer("-+", lines[rule])]
    header = range(header_start, rule)

    # 2. Find its rows.
    closing = None
    if has_top:
        closing = _closing_line(lines, rule + 1)
    if has_top and closing is None and not header:
        return None
    last = closing or lines.end_of_run(rule + 1)
    body = range(rule + 1, last)
    groups = [[line] for line in body]
    if not all(lines[line] for line in body):
        groups = [list(group) for is_filled, group in groupby(body, lambda line: bool(lines[line])) if is_filled]

    # 3. Cut them into cells.
    rows = [_lined_up_row(lines, group, columns) for group in groups]
    if header:
        rows.insert(0, _lined_up_row(lines, header, columns)._replace(is_header=True))
    model = lines[max(header, default=rule + 1)]  # whose words show how each column is aligned
    end = last
    if lines[last]:
        end = last + 1
    return _TypedTable(rows, end, [_lined_up_side(model, *column) for column in columns])


def _ends_header(text: str) -> bool:
    return not text or _DASHES.fullmatch(text) is not None


def _closing_line(lines: _TableLines, start: int) -> int | None:
    for line in range(start, start + _MOST_LINES):
        text = lines[line]
        if _DASHES.fullmatch(text):
            return line
        if text.startswith(("# ", "##")) or not (text or lines[line + 1]):
            break
    return None


def _lined_up_row(lines: _TableLines, numbers: Sequence[int], columns: Sequence[tuple[int, int]]) -> _TypedRow:
    parts = []
    for text in (lines[number] for number in numbers):
        cuts = [_cut_near(text, start) for start, _ in columns[1:]]
        parts.append([text[start:end] for start, end in pairwise([0, *cuts, len(text)])])
    cells = [_run_on(column) for column in zip(*parts, strict=True)]
    return _TypedRow(numbers[0], cells)


def _cut_near(text: str, start: int) -> int:
    """Find where a cell starts, so that a word that starts a little before its column is not cut in two."""
    if start >= len(text):
        return start
    return text.rfind(" ", 0, start) + 1


def _run_on(lines: Sequence[str]) -> str:
    """Join a cell's lines, with no space where a word was broken at a hyphen."""
    text = "\n".join(map(str.strip, lines))
    return " ".join(re.sub(r"(?<=[^\W\d]-)\n(?=[^\W\d])", "", text).split())


def _lined_up_side(text: str, start: int, end: int) -> str:
    words = text[start:end].ljust(end - start)
    if not words.strip() or not words.startswith(" "):
        return ""
    return "center" if words.endswith(" ") else "right"


def _push_table(state: StateBlock, line: int, table: _TypedTable) -> None:
    state.push("table_open", "table", 1).map = [line, table.end]
    for row in table.rows:
        state.push("tr_open", "tr", 1).map = [row.line, row.line + 1]
        tag = "th" if row.is_header else "td"
        for index, words in enumerate(row.cells):
            cell = state.push(f"{tag}_open", tag, 1)
            if index < len(table.aligns) and table.aligns[index]:
                cell.attrs["align"] = table.aligns[index]
            state.tokens.append(inline_token(words.replace(_WIDE, "").strip(), row.line))
            state.push(f"{tag}_close", tag, -1)
        state.push("tr_close", "tr", -1)
    state.push("table_close", "table", -1)
    state.line = table.end
