"""Which parts of a nested value are not for the card: ids, addresses, files and other languages."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.source.card_lists.signs import is_a_grouping, language_of, means, tables_of, texts_of
from printkit.source.header_words import pattern_for, plain_header
from printkit.source.nodes import Node, Scalar, Series, Table

_ADDRESS = r"(?:https?://|/api/)\S+"


@lru_cache(maxsize=4096)
def is_for_a_program(key: str) -> bool:
    """Tell by its key whether a part is an id, an address or a date of change."""
    header = plain_header(key)
    last_word = header.rpartition(" ")[2]
    if last_word == "link":  # which is also a game's word, so its value decides
        return False
    return header == "index" or means(last_word, "ids") or bool(re.fullmatch(pattern_for("bookkeeping"), header))


def is_no_word(text: str) -> bool:
    """Tell whether a text is an address, or the name of a picture's file."""
    return " " not in text and (text.lower().endswith(PICTURE_SUFFIXES) or bool(re.fullmatch(_ADDRESS, text)))


def own_language(keys: Sequence[str], language: str) -> str | None:
    """Choose the key to print, if all are codes of languages: the game's own, or else English, or else the first."""
    codes = [language_of(key) for key in keys]
    if not codes or not all(codes):
        return None
    if language in keys:
        return language
    for wanted in (language.partition("-")[0], "en"):
        if wanted in codes:
            return keys[codes.index(wanted)]
    return keys[0]


def words_in(node: Node) -> list[str]:
    """List the texts inside a nested value that would print."""
    if isinstance(node, Scalar):
        return [text for text in texts_of([node]) if not is_no_word(text)]
    if isinstance(node, Series):
        return [text for item in node.items for text in words_in(item)]
    if own := own_language(list(node.values), ""):
        return words_in(node.values[own])
    words = []
    for key, part in node.values.items():
        if not is_for_a_program(key):
            words += words_in(part)
    return words


def prints_as_one_text(key: str, nodes: Sequence[Node]) -> bool:
    """Tell whether a column's objects are each one text in several languages, or are for a card's own words."""
    if plain_header(key) in ("name", "title", "text", "flavor", "flavour"):
        return True
    objects = tables_of(nodes)
    return bool(objects) and all(own_language(list(table.values), "") for table in objects)


def items_in(node: Node) -> Sequence[Node]:
    """Give a list's items, or any other value by itself."""
    if isinstance(node, Series):
        return node.items
    return (node,)


def _name_in(item: Node, name_key: str) -> Node | None:
    if isinstance(item, Table):
        return item.values.get(name_key)
    return item


class NamedObjects(NamedTuple):
    """A column of objects that print as their names."""

    key: str  # of the part that is the name
    texts: list[str]
    others: tuple[str, ...]  # the keys of any other parts that are words


def names_and_other_parts(key: str, nodes: Sequence[Node]) -> NamedObjects | None:
    """Give the names of a column's objects, if those are all that they say, or each only stands for a card's group."""
    cells = list(map(items_in, nodes))
    objects = tables_of(item for items in cells for item in items)
    is_a_group = is_a_grouping(key) and not any(isinstance(node, Series) for node in nodes)
    name_key = "name"
    if is_a_group and objects and "name" not in objects[0].values:
        name_key = "title"
    others: dict[str, None] = {}
    for table in objects:
        for part, value in table.values.items():
            if part != name_key and not is_for_a_program(part) and words_in(value):
                others[part] = None
    if others and not is_a_group:
        return None
    texts = []
    for items in cells:
        names = [_name_in(item, name_key) for item in items]
        if not all(isinstance(name, Scalar) for name in names):
            return None
        texts.append("\n".join(texts_of(filter(None, names))))
    return NamedObjects(name_key, list(filter(None, texts)), tuple(others))
