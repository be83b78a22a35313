"""Data that is in several languages, as columns such as name_en and name_de, or as name: {en: ..., de: ...}."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from printkit.content.columns.roles import Column
from printkit.content.records import field_key
from printkit.source.header_words import words_for
from printkit.source.nodes import Node, Scalar, Series, Table

# Not id and no, which are English words in a header.
_CODES = "en|de|fr|es|it|pt|pl|nl|cs|sv|da|fi|hu|ro|ru|uk|tr|el|ar|he|ja|ko|zh"
_LONGEST_STAT = 12  # characters
_TAGGED = re.compile(
    rf"(?P<stem_before>.+?)[ _.:(\[-]+(?P<code_after>{_CODES})[)\]]?|(?P<code_before>{_CODES})[_.:]+(?P<stem_after>.+)",
    re.IGNORECASE,
)


class TranslatedColumn(NamedTuple):
    column: Column
    code: str  # of its language


class ByLanguage(NamedTuple):
    source: str  # the code of the language that the cards are written in, where the headers give it
    own: list[Column]
    translations: list[TranslatedColumn]


class _TaggedHeader(NamedTuple):
    stem: str
    code: str  # empty if the header names no language


def by_language(columns: Sequence[Column], rows: Series) -> ByLanguage:
    """Part the columns in the cards' own language from their translations."""
    taken = {field_key(column.path) for column in columns}
    opened: list[Column] = []
    for column in columns:
        opened += _opened(column, rows, taken)
    codes_by_stem: dict[str, list[str]] = {}
    for column in opened:
        stem, code = _tagged(column.path)
        codes_by_stem.setdefault(field_key(stem), []).append(code)
    translated = {stem: codes for stem, codes in codes_by_stem.items() if len(set(codes)) > 1}
    source = _source_language(list(translated.values()))
    own = []
    translations = []
    for column in opened:
        stem, code = _tagged(column.path)
        codes = translated.get(field_key(stem))
        if not code or not codes:
            own.append(column)
        elif code == source and "" not in codes:
            own.append(column._replace(stem=stem))
        else:
            translations.append(TranslatedColumn(column._replace(stem=stem), code))
    return ByLanguage(source, own, translations)


def _tagged(header: str) -> _TaggedHeader:
    found = _TAGGED.fullmatch(header)
    if not found:
        return _TaggedHeader(header, "")
    if found["code_after"]:
        return _TaggedHeader(found["stem_before"], found["code_after"].lower())
    return _TaggedHeader(found["stem_after"], found["code_before"].lower())


def _source_language(codes_of_fields: Sequence[list[str]]) -> str:
    """Judge by the first translated field: its column with no code, or else its English one, or else its first."""
    if not codes_of_fields:
        return ""
    codes = codes_of_fields[0]
    for code in ("", "en"):
        if code in codes:
            return code
    return codes[0]


def _opened(column: Column, rows: Series, taken: set[str]) -> list[Column]:
    """Make a column of each part of an object of languages, or of stats. Any other column stays whole."""
    if not column.is_nested:
        return [column]
    parts = _parts_of(column, rows)
    if len(parts) > 1 and all(re.fullmatch(_CODES, name) for name in parts):
        return [Column(f"{column.path}.{name}", _texts_in(nodes)) for name, nodes in parts.items()]
    is_called_so = column.header in words_for("nesting.statistics")
    if is_called_so and _are_stats(parts) and taken.isdisjoint(map(field_key, parts)):
        return [Column(f"{column.path}.{name}", _texts_in(nodes), stem=name) for name, nodes in parts.items()]
    return [column]


def _parts_of(column: Column, rows: Series) -> dict[str, list[Node]]:
    """Gather the values of each part of a column's objects."""
    parts: dict[str, list[Node]] = {}
    for row in rows.items:
        if not isinstance(row, Table):
            continue
        cell = row.values.get(column.path)
        if isinstance(cell, Table):
            for name, node in cell.values.items():
                parts.setdefault(name, []).append(node)
    return parts


def _are_stats(parts: dict[str, list[Node]]) -> bool:
    nodes = chain.from_iterable(parts.values())
    return bool(parts) and all(isinstance(node, Scalar) and len(node.text) <= _LONGEST_STAT for node in nodes)


def _texts_in(nodes: Sequence[Node]) -> list[str]:
    return [node.text for node in nodes if isinstance(node, Scalar) and node.text]
