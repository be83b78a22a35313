"""Several choices typed in one cell, and the signs that part them."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from printkit.content.richtext.entities import with_signs
from printkit.content.richtext.splitting import split
from printkit.content.richtext.wording import cut_alike, located
from printkit.content.values import Rich

_ITEM = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|[^\s,"'\[\]][^,\[\]]*+"""
_LIST = rf"\[\s*+(?:(?:{_ITEM})\s*+(?:,\s*+|(?=\])))++\]"
_LABEL = r"\(?(\w)(?:\)\s*|[.:]\s+)(?=\S)|[-•]\s+(?=\S)"
_RUNS_OF_MARKS = (ascii_uppercase, "123456789", "АБВГДЕ")
_ONE_NUMBER = r"\D*(?:[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?|[0-9.]+,[0-9]+)[^\d,]*"


class TypedChoice(NamedTuple):
    words: str
    mark: str = ""  # the letter or the number that is typed before them


def choices_in(cell: str, answer: str) -> list[TypedChoice]:
    """Part a cell at anything but bare commas. A sign that the answer also has may be a choice's own."""
    if items := _items(cell):
        return [TypedChoice(cut_alike(cell, partial(_item, position))) for position in range(len(items))]
    if "\n" in cell:
        labelled = _labelled(_parts(cell, "\n"))
        if labelled:
            return labelled
    if ";" in with_signs(cell):
        return [TypedChoice(part) for part in _parts(cell, ";")]
    for sign in ("\n", "|", " / "):
        if sign in cell and sign not in answer:
            return _with_marks(_parts(cell, sign))
    return [TypedChoice(part) for part in _parts(cell, ";")]


def choices_between_commas(cell: str, answer: str) -> list[TypedChoice]:
    """Part a cell at its commas, unless they are a number's, or the answer has one like them."""
    comma = ", " if ", " in cell else ","
    if comma in answer or re.fullmatch(_ONE_NUMBER, cell):
        return [TypedChoice(cell)]
    return _with_marks(_parts(cell, comma))


def _parts(cell: str, sign: str) -> list[str]:
    if isinstance(cell, Rich):
        signed = Rich.of(with_signs(cell), cell.paragraphs, cell.place)  # the end of &quot; parts no choices
        return [part for part in split(signed, sign) if part]
    return [located(part.strip(), cell) for part in cell.split(sign) if part.strip()]


def _items(cell: str) -> list[str]:
    """Read a list as a program writes it, such as ["Rome", "Bern"]."""
    if not re.fullmatch(_LIST, cell.strip()):
        return []
    items = [item.strip() for item in re.findall(_ITEM, cell)]
    if len(items) == 1 and items[0][0] not in "\"'":
        return []
    return [with_signs(_unquoted(item)) for item in items]


def _unquoted(item: str) -> str:
    if item[0] not in "\"'":
        return item
    with suppress(ValueError):
        return str(json.loads(item))
    return re.sub(r"""\\(['"\\])""", r"\1", item[1:-1])


def _item(position: int, cell: str) -> str:
    """Give one item of a list. A translation that is no list is all in the first."""
    items = _items(cell) or [cell]
    return items[position] if position < len(items) else ""


def _with_marks(parts: Sequence[str]) -> list[TypedChoice]:
    return _labelled(parts) or [TypedChoice(part) for part in parts]


def _labelled(parts: Sequence[str]) -> list[TypedChoice]:
    """Take off labels such as A), B) and C), or bullets, if every part has the next in turn."""
    matches = [re.match(_LABEL, part) for part in parts]
    labels = [label for label in matches if label]
    if len(parts) < 2 or len(labels) < len(parts):
        return []
    marks = [(label[1] or "").upper() for label in labels]
    if any(marks) and not any(marks == list(run[: len(marks)]) for run in _RUNS_OF_MARKS):
        return []
    words = [_without(label[0], part) for label, part in zip(labels, parts, strict=True)]
    return list(map(TypedChoice, words, marks))


def _without(label: str, part: str) -> str:
    if isinstance(part, Rich):
        return part.changed(lambda words: words.removeprefix(label))
    return located(part.removeprefix(label), part)
