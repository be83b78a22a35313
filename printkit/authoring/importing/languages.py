"""Data that is in several languages, as columns such as name_en and name_de, or as name: {en: ..., de: ...}."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.content.columns.roles import Column
from printkit.content.records import field_key
from printkit.source.nodes import Scalar, Series, Table

# Not id and no, which are English words in a header.
_CODES = "en|de|fr|es|it|pt|pl|nl|cs|sv|da|fi|hu|ro|ru|uk|tr|el|ar|he|ja|ko|zh"
_STATS = ("stats", "attributes", "abilities", "ability scores")
_TAGGED = re.compile(rf"(.+?)[ _.:(\[-]+({_CODES})[)\]]?|({_CODES})[_.:]+(.+)", re.IGNORECASE)


class ByLanguage(NamedTuple):
    source: str  # its code, where the headers give it
    own: list[Column]
    translations: list[tuple[Column, str]]  # each with its language


def by_language(columns: Sequence[Column], rows: Series) -> ByLanguage:
    taken = {field_key(column.path) for column in columns}
    columns = [part for column in columns for part in _opened(column, rows, taken)]
    tags = {column.path: _tag(column.path) for column in columns}
    codes: dict[str, list[str]] = {}
    for stem, code in tags.values():
        codes.setdefault(field_key(stem), []).append(code)
    groups = [group for group in codes.values() if len(set(group)) > 1]
    first = groups[0] if groups else [""]
    source = next((code for code in ("", "en") if code in first), first[0])
    own = []
    translations = []
    for column in columns:
        stem, code = tags[column.path]
        group = codes[field_key(stem)]
        if not code or group not in groups:
            own.append(column)
        elif code == source and "" not in group:
            own.append(column._replace(stem=stem))
        else:
            translations.append((column._replace(stem=stem), code))
    return ByLanguage(source, own, translations)


def _tag(header: str) -> tuple[str, str]:
    found = _TAGGED.fullmatch(header)
    return (found[1] or found[4], (found[2] or found[3]).lower()) if found else (header, "")


def _opened(column: Column, rows: Series, taken: set[str]) -> Iterator[Column]:
    """An object of languages, or of stats, gives a column for each."""
    cells = [row.values.get(column.path) for row in rows.items if isinstance(row, Table)] if column.is_nested else []
    parts = [part for cell in cells if isinstance(cell, Table) for part in cell.values.items()]
    names = dict.fromkeys(name for name, _ in parts)
    are_languages = len(names) > 1 and all(re.fullmatch(_CODES, name) for name in names)
    are_stats = bool(parts) and column.header in _STATS and all(isinstance(node, Scalar) for _, node in parts)
    if not (are_languages or (are_stats and taken.isdisjoint(map(field_key, names)))):
        yield column
        return
    for name in names:
        texts = [node.text for key, node in parts if key == name and isinstance(node, Scalar) and node.text]
        yield Column(f"{column.path}.{name}", texts, stem="" if are_languages else name)
