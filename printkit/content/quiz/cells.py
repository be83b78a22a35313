"""Several choices typed in one cell, and the signs that part them."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from string import ascii_uppercase

from printkit.content.richtext.entities import with_signs
from printkit.content.richtext.splitting import split
from printkit.content.richtext.wording import cut_alike, located
from printkit.content.values import Rich

_ITEM = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|[^\s,"'\[\]][^,\[\]]*+"""
_LIST = rf"\[\s*+(?:(?:{_ITEM})\s*+(?:,\s*+|(?=\])))++\]"
_LABEL = r"\(?(\w)(?:\)\s*|[.:]\s+)(?=\S)|[-•]\s+(?=\S)"
_RUNS_OF_MARKS = (ascii_uppercase, "123456789", "АБВГДЕ")
_ONE_NUMBER = r"\D*(?:[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?|[0-9.]+,[0-9]+)[^\d,]*"


def choices_in(cell: str, answer: str) -> list[tuple[str, str]]:
    """Part a cell at anything but bare commas. Give each choice's words, and the mark typed before them, if any.

    A sign that the answer also has may be inside a choice, and so parts nothing.
    """
    if items := _items(cell):
        return [(cut_alike(cell, partial(_item, position)), "") for position in range(len(items))]
    if "\n" in cell and (labelled := _labelled(_parts(cell, "\n"))):
        return labelled
    if ";" in with_signs(cell):
        return [(part, "") for part in _parts(cell, ";")]
    for sign in ("\n", "|", " / "):
        if sign in cell and sign not in answer:
            return _with_marks(_parts(cell, sign))
    return [(part, "") for part in _parts(cell, ";")]


def choices_between_commas(cell: str, answer: str) -> list[tuple[str, str]]:
    """Part a cell at its commas, unless they are a number's, or the answer has one like them."""
    comma = ", " if ", " in cell else ","
    if comma in answer or re.fullmatch(_ONE_NUMBER, cell):
        return [(cell, "")]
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


def _with_marks(parts: Sequence[str]) -> list[tuple[str, str]]:
    return _labelled(parts) or [(part, "") for part in parts]


def _labelled(parts: Sequence[str]) -> list[tuple[str, str]]:
    """Take off labels such as A), B) and C), or bullets, if every part has the next in turn."""
    labels = [label for part in parts if (label := re.match(_LABEL, part))]
    if len(parts) < 2 or len(labels) < len(parts):
        return []
    marks = [(label[1] or "").upper() for label in labels]
    if any(marks) and not any(marks == list(run[: len(marks)]) for run in _RUNS_OF_MARKS):
        return []
    return [(_without(label[0], part), mark) for label, part, mark in zip(labels, parts, marks, strict=True)]


def _without(label: str, part: str) -> str:
    if isinstance(part, Rich):
        return part.changed(lambda words: words.removeprefix(label))
    return located(part.removeprefix(label), part)
