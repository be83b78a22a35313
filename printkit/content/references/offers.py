"""The command that mends references which still have a card's old name."""

import re
import shlex

from printkit.base.hints import Hint, joined_hints
from printkit.base.known_names import closest
from printkit.content.records import Records


def rename_command(records: Records, old: str, new: str) -> str:
    game = records[0].schema.context.game_argument
    words = [game, str(records.facts["name"]), old, new]
    if any(word.startswith("-") for word in words):
        words.insert(0, "--")
    return " ".join(["printkit rename", *map(_for_a_shell, words)])


def hint_for_unknown(name: str, records: Records, hint: str | None) -> str | None:
    """Add the command to the hint for a name that no card has, unless a slip in typing explains it."""
    if not records or closest(name, records.known_keys):
        return hint
    offer = Hint(f"if it has been renamed, run: {rename_command(records, name, 'NEW-NAME')}")
    return joined_hints("\n", [hint, offer])


def _for_a_shell(word: str) -> str:
    """Quote a word if it needs that. Double quotes come first, since Windows knows no others."""
    if re.fullmatch(r"[\w./-]+", word):
        return word
    if re.search(r'["$`\\!]', word):
        return shlex.quote(word)
    return f'"{word}"'
