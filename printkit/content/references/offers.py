"""The command that mends references which still have a card's old name."""

import re
import shlex

from printkit.base.hints import Hint, joined_hints
from printkit.base.known_names import KnownNames, closest, suggest
from printkit.content.records import Records

_MOST_LISTED = 16


def rename_command(records: Records, old: str, new: str) -> str:
    game = records[0].schema.context.game_argument
    words = [game, str(records.facts["name"]), old, new]
    if any(word.startswith("-") for word in words):
        words.insert(0, "--")
    return " ".join(["printkit rename", *map(_for_a_shell, words)])


def hint_for_unknown(name: str, records: Records, known: KnownNames) -> str | None:
    """Suggest one of the known names for a name that no card has. If none is near it, offer the command."""
    if near := closest(name, known):
        return f'did you mean "{near}"?'
    if not records:
        return None
    choices = suggest(name, known) if len(known) <= _MOST_LISTED else None
    offer = Hint(f"if it has been renamed, run: {rename_command(records, name, 'NEW-NAME')}")
    return joined_hints("\n", [choices, offer])


def _for_a_shell(word: str) -> str:
    """Quote a word if it needs that. Double quotes come first, since Windows knows no others."""
    if re.fullmatch(r"[\w./-]+", word):
        return word
    if re.search(r'["$`\\!]', word):
        return shlex.quote(word)
    return f'"{word}"'
