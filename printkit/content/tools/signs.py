"""Knowing which tool a file was written for."""

import re
from itertools import dropwhile, islice

from printkit.content.tools.descriptions import Tool, ToolSign, known_tools
from printkit.content.tools.tool_file import ToolFile
from printkit.source.nodes import Node, Series, Table, scalars

_FEWEST_ROWS = 3
_SAMPLE = 20_000  # values


def tool_of(file: ToolFile, may_guess: bool = False) -> Tool | None:
    """Find the tool whose signs a file has. Those that are not sure count only with `may_guess`, and after the rest."""
    # A file with no header row has errors when it is read as if it had one, so the tools that write such come first.
    tools = sorted(known_tools().values(), key=lambda tool: tool.header_row == "always")
    ending = file.path.suffix.lower()
    candidates = []
    for tool in tools:
        candidates += [(tool, sign) for sign in tool.signs if ending in sign.endings]
    for tool, sign in sorted(candidates, key=lambda candidate: not candidate[1].is_sure):
        if (sign.is_sure or may_guess) and _holds(sign, tool, file):
            return tool
    return None


def _holds(sign: ToolSign, tool: Tool, file: ToolFile) -> bool:
    if sign.text and not re.search(sign.text, file.start):
        return False
    if not (sign.keys or sign.header or sign.value or sign.words_in_columns):
        return True
    whole = file.whole(tool)
    if whole is None:
        return False
    if sign.keys and not _has_keys(whole, set(sign.keys)):
        return False
    if sign.value and not re.search(sign.value, "\n".join(value.text for value in islice(scalars(whole), _SAMPLE))):
        return False
    headers = whole.columns if isinstance(whole, Series) else ()
    if sign.header and not any(re.fullmatch(sign.header, header) for header in headers):
        return False
    return not sign.words_in_columns or _is_columns_of_words(whole, *sign.words_in_columns)


def _has_keys(node: Node, keys: set[str]) -> bool:
    if isinstance(node, Table):
        return keys <= node.values.keys() or any(_has_keys(value, keys) for value in node.values.values())
    return isinstance(node, Series) and any(_has_keys(item, keys) for item in node.items)


def _is_columns_of_words(rows: Node, fewest: int, most: int) -> bool:
    """Tell whether it has no header, its first column's values mostly differ, and no later column is of numbers."""
    from printkit.content.tools.first_rows import has_header_row, texts_by_column

    if not isinstance(rows, Series) or len(rows.items) < _FEWEST_ROWS or has_header_row(rows):
        return False
    below_a_title = tuple(dropwhile(lambda row: len(texts_by_column([row])) < 2, rows.items))
    if len(below_a_title) < len(rows.items) and has_header_row(rows._replace(items=below_a_title)):
        return False
    columns = texts_by_column(rows.items)
    longest = max(map(len, columns.values()), default=0)
    filled = [texts for texts in columns.values() if 2 * len(texts) > longest]
    if not fewest <= len(filled) <= most:
        return False
    if any(2 * len(set(texts)) <= len(texts) for texts in filled[:2]):
        return False
    return all(any(map(str.isalpha, "".join(texts))) for texts in filled[1:])
