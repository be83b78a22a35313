"""Telling a YAML file of bare data, which is built by itself, from a component's file that has a slip."""

from collections.abc import Collection
from pathlib import Path

from printkit.base.known_names import closest
from printkit.base.problems import Problems
from printkit.content.nested.needs import is_users_own
from printkit.source.card_lists import chosen_list
from printkit.source.card_lists.finding import lists_in, surest
from printkit.source.formats import content_suffixes
from printkit.source.nodes import Node, Scalar, Series, Table

_ALSO_IN_DATA = frozenset(("title", "subtitle", "count", "origin", "rules"))
_FEW_KEYS = 12


def cards_in_lone_file(
    node: Node, folder: Path, kind_keys: Collection[str], component_keys: Collection[str], problems: Problems
) -> Series | None:
    """Find the cards in a file that names no kind of component. Give None if it is to be read as printkit's own."""
    found = surest(lists_in(node))
    if not found or not found[0].cards.items:
        return None
    if isinstance(node, Series) and _is_a_plain_list(node, found[0].cards, folder):
        return None
    if isinstance(node, Table):
        if "front" in node.values or _misspells_its_kind(node, kind_keys):
            return None
        own_keys = node.values.keys() & set(component_keys)
        is_a_container = bool(found[0].route)
        if is_a_container and own_keys - _ALSO_IN_DATA:
            return None
        if not is_a_container and 2 * len(own_keys) >= len(node.values):
            return None
    return chosen_list(node, None, problems)


def _is_a_plain_list(node: Series, cards: Series, folder: Path) -> bool:
    """Tell whether it is a list of cards in printkit's own keys, or for a template of the user's."""
    if is_users_own("default", folder):
        return True
    if cards.is_reshaped:
        return False
    return any(not isinstance(item, Table) or "name" in map(str.casefold, item.values) for item in node.items)


def _misspells_its_kind(file: Table, kind_keys: Collection[str]) -> bool:
    if len(file.values) > _FEW_KEYS:
        return False
    for key, value in file.values.items():
        names_a_file = isinstance(value, Scalar) and value.text.lower().endswith(content_suffixes())
        if names_a_file or (isinstance(value, Series) and closest(key, kind_keys)):
            return True
    return False
