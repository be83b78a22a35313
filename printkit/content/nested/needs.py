"""What a deck's own file shows of the shape in which it expects its data."""

import re
from collections.abc import Mapping
from pathlib import Path

from printkit.base.folders import BUILT_IN_TEMPLATES, users_template_folders
from printkit.source.card_lists import DeckNeeds
from printkit.source.card_lists.signs import texts_of
from printkit.source.formats import without_yaml_suffix, yaml_files
from printkit.source.nodes import Node, Scalar, Series, Table

_KEYS_THAT_NAME_FIELDS = ("rename", "fields", "leave_out", "rich", "sort")


def needs_of(keys: Mapping[str, Node], folder: Path) -> DeckNeeds:
    """Gather the fields that a deck names. Faults in its keys are left to those that read them."""
    named: list[str] = []
    for node in map(keys.get, _KEYS_THAT_NAME_FIELDS):
        if isinstance(node, Table):
            named += node.values
        elif isinstance(node, Series):
            named += texts_of(node.items)
        elif node:
            named.append(node.text)
    where = keys.get("where")
    if isinstance(where, Scalar):
        named += re.findall(r"\bcard\.(\w+)", where.text)
    template = keys.get("template")
    name = template.text if isinstance(template, Scalar) else "default"
    return DeckNeeds(named, is_users_own(name, folder))


def is_users_own(template: str, game_folder: Path) -> bool:
    """Tell whether a template is one of the user's, and not a built-in one."""
    stem = without_yaml_suffix(template).casefold()

    def is_in(folder: Path) -> bool:
        return any(path.stem.casefold() == stem for path in yaml_files(folder, "*"))

    return any(map(is_in, users_template_folders(game_folder))) or not is_in(BUILT_IN_TEMPLATES)
