"""JSON, with the place of each value. The json module judges the file, and reads each of its strings."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from printkit.base.extents import IN_QUOTES, TypedExtent
from printkit.base.limits import MOST_NESTING, MOST_VALUES
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.source.amounts import LARGEST
from printkit.source.nodes import TOO_DEEP, Node, Scalar, Series, Table, start_of, with_extent

if TYPE_CHECKING:
    from printkit.source.splicing.tree_text import TreeText

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}]|[^][{}\s,:"]+')
_NOT_A_SPACE = re.compile(r"[^ \t\r\n]")
_EMPTY_STRING = TypedExtent('"', columns_before=1)  # its place is on the closing quote
_HINTS = {
    "Extra data": "a file holds one value: put [ before the first card, ] after the last, and commas between",
    "Expecting property name": "keys go in double quotes, and no comma follows the last",
    "Expecting value": "look for a comma after the last item, a comment, or single quotes",
    "Invalid control": "write a line break inside a text as \\n",
}


class _Unclosed(NamedTuple):
    place: Place
    bracket: str
    children: list[Node]


def parse(file: SourceFile, problems: Problems) -> Node:
    """Read a file's nodes. Numbers stay as they were typed, but for the 2.0 that programs write for 2.

    Objects or lists that follow each other, as in JSON Lines, are read as one list.
    """
    _check_size(file)
    _check_syntax(file)
    stack = [_Unclosed(Place(file), "", [])]
    for line, token in _tokens(file):
        text = token[0]
        column = token.start() + 1
        if text in ("[", "{"):
            stack.append(_Unclosed(Place(file, line, column), text, []))
            if len(stack) > MOST_NESTING:
                raise Fault(TOO_DEEP, None, stack[-1].place)
        elif text in ("]", "}"):
            opening, bracket, children = stack.pop()
            place = with_extent(opening, start_of(opening), (line, column + 1), bracket)
            if bracket == "{":
                stack[-1].children.append(_table(children, place, problems))
            else:
                stack[-1].children.append(Series(tuple(children), place))
        elif text[0] == '"':
            stack[-1].children.append(_string(text, file, line, column))
        else:
            stack[-1].children.append(_bare(text, Place(file, line, column, len(text))))
    first, *others = stack[0].children
    if others:
        return Series((first, *others), first.place, is_reshaped=True)
    return first


def edit(text: str, name: str, encoding: str = "utf-8") -> "TreeText":
    from printkit.source.formats.json.spelling import JsonSpeller
    from printkit.source.splicing.tree_text import TreeText

    return TreeText(text, name, parse, JsonSpeller(encoding))


def _tokens(file: SourceFile) -> Iterator[tuple[int, re.Match[str]]]:
    """Give each bracket and value, with the number of its line."""
    for number, line in enumerate(file.lines, 1):
        for token in _TOKEN.finditer(line):
            yield number, token


def _string(typed: str, file: SourceFile, line: int, column: int) -> Scalar:
    words = typed[1:-1]
    if not words:
        return Scalar("", Place(file, line, column + 1, extent=_EMPTY_STRING))
    place = Place(file, line, column + 1, len(words), extent=IN_QUOTES['"'])
    if "\\" in words:
        words = json.loads(typed).replace("\r\n", "\n")
    return Scalar(words.strip(" "), place)


def _bare(text: str, place: Place) -> Scalar:
    """Read a value that is not in quotes. null is an empty value, and JSON's 1.250 has decimals in any language."""
    if text in ("true", "false"):
        return Scalar(text, place, stored=text == "true", is_switch=True)
    if text == "null":
        return Scalar("", place)
    number = float(text)
    stored = number if abs(number) <= LARGEST else None
    return Scalar(text.removesuffix(".0"), place, stored=stored)


def _check_size(file: SourceFile) -> None:
    commas = sum(line.count(",") for line in file.lines)
    if commas > MOST_VALUES and sum(_TOKEN.sub("", line).count(",") for line in file.lines) > MOST_VALUES:
        raise Fault(f"this file has more than the limit of {MOST_VALUES:,} values", "split it into several files")


def _check_syntax(file: SourceFile) -> None:
    try:
        _decode_each("\n".join(file.lines))
    except json.JSONDecodeError as error:
        hint = next((hint for start, hint in _HINTS.items() if error.msg.startswith(start)), None)
        message = f"this is not JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')}"
        raise Fault(message, hint, Place(file, error.lineno, error.colno)) from None
    except RecursionError:
        raise Fault(TOO_DEEP) from None


def _decode_each(text: str) -> None:
    """Have the json module judge a file's one value, or each of its objects or lists in turn."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str)
    start = len(text) - len(text.lstrip(" \t\n"))
    while True:
        _, end = decoder.raw_decode(text, start)
        following = _NOT_A_SPACE.search(text, end)
        if following is None:
            return
        start = following.start()
        if text[end - 1] not in "]}" or following[0] not in "[{":
            raise json.JSONDecodeError("Extra data", text, start)


def _table(children: list[Node], place: Place, problems: Problems) -> Table:
    table = Table({}, {}, place)
    for key, value in zip(children[::2], children[1::2], strict=True):
        assert isinstance(key, Scalar)
        if key.text in table.values:
            hint = f"the other is on line {table.key_places[key.text].line}"
            problems.error(key.place, f'"{key.text}" is given twice', hint)
        table.values[key.text] = value
        table.key_places[key.text] = key.place
    return table
