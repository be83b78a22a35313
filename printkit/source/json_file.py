"""JSON, with the place of each value. The json module judges the file, and reads each of its strings."""

import json
import re
from typing import NamedTuple

from printkit.base.limits import MOST_NESTING, MOST_VALUES
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.source.amounts import LARGEST
from printkit.source.compose import TOO_DEEP
from printkit.source.nodes import Node, Scalar, Series, Table

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}]|[^][{}\s,:"]+')
_HINTS = {
    "Extra data": "a file holds one value: put [ before the first card, ] after the last, and commas between",
    "Expecting property name": "keys go in double quotes, and no comma follows the last",
    "Expecting value": "look for a comma after the last item, a comment, or single quotes",
    "Invalid control": "write a line break inside a text as \\n",
}


class _Unclosed(NamedTuple):
    place: Place
    is_table: bool
    children: list[Node]


def parse_json(file: SourceFile, problems: Problems) -> Node:
    """Numbers stay as they were typed, but for the 2.0 that programs write for 2. null is an empty value."""
    stack = [_Unclosed(Place(file), False, [])]
    tokens = ((number, token) for number, line in enumerate(file.lines, 1) for token in _TOKEN.finditer(line))
    _check_size(file)
    _check_syntax(file)
    for number, token in tokens:
        text = token[0]
        place = Place(file, number, token.start() + 1, len(token[0]))
        if text in "[{":
            stack.append(_Unclosed(place, text == "{", []))
            if len(stack) > MOST_NESTING:
                raise Fault(TOO_DEEP, None, place)
        elif text in "]}":
            start, is_table, children = stack.pop()
            stack[-1].children.append(_table(children, start, problems) if is_table else Series(tuple(children), start))
        elif text[0] == '"':
            words = (json.loads(text).replace("\r\n", "\n") if "\\" in text else text[1:-1]).strip(" ")
            stack[-1].children.append(Scalar(words, Place(file, number, place.column + 1, max(len(text) - 2, 1))))
        else:
            stack[-1].children.append(_bare(text, place))
    return stack[0].children[0]


def _bare(text: str, place: Place) -> Scalar:
    """A value that is not in quotes. JSON's 1.250 has decimals in any language."""
    if text in ("true", "false"):
        return Scalar(text, place, stored=text == "true", is_switch=True)
    if text == "null":
        return Scalar("", place)
    number = float(text)
    return Scalar(text.removesuffix(".0"), place, stored=number if abs(number) <= LARGEST else None)


def _check_size(file: SourceFile) -> None:
    commas = sum(line.count(",") for line in file.lines)
    if commas > MOST_VALUES and sum(_TOKEN.sub("", line).count(",") for line in file.lines) > MOST_VALUES:
        raise Fault(f"this file has more than the limit of {MOST_VALUES:,} values", "split it into several files")


def _check_syntax(file: SourceFile) -> None:
    try:
        json.loads("\n".join(file.lines), parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        hint = next((hint for start, hint in _HINTS.items() if error.msg.startswith(start)), None)
        message = f"this is not JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')}"
        raise Fault(message, hint, Place(file, error.lineno, error.colno)) from None
    except RecursionError:
        raise Fault(TOO_DEEP) from None


def _table(children: list[Node], place: Place, problems: Problems) -> Table:
    table = Table({}, {}, place)
    for key, value in zip(children[::2], children[1::2], strict=True):
        assert isinstance(key, Scalar)
        if key.text in table.values:
            problems.error(
                key.place, f'"{key.text}" is given twice', f"the other is on line {table.key_places[key.text].line}"
            )
        table.values[key.text] = value
        table.key_places[key.text] = key.place
    return table
