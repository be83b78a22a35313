"""The lines that a hint asks a designer to add to a deck's YAML file."""

import json
import re

from printkit.checks.sense.printed import PrintedDeck


def as_yaml(words: str) -> str:
    if re.fullmatch(r"\w[\w .-]*", words):
        return words
    return json.dumps(words, ensure_ascii=False)


def renaming(deck: PrintedDeck, key: str, role: str) -> str:
    """Say how to give a field another name. A second "rename" in one file would be an error."""
    component = deck.component
    header = deck.header_of(key)
    if "rename" in component.typed.keys:
        return f'write {as_yaml(header)}: {role} under "rename"'
    return f"add {_rename_line(_guesses(deck) | {header: role})}"


def leaving_out(deck: PrintedDeck, path: str) -> str:
    if "leave_out" in deck.component.typed.keys:
        return f'add {as_yaml(path)} to "leave_out"'
    line = f"add leave_out: [{as_yaml(path)}]"
    if guesses := _guesses(deck):
        return f"{line} and {_rename_line(guesses)}"
    return line


def _guesses(deck: PrintedDeck) -> dict[str, str]:
    """Give what was guessed of the headers. It must be written out, since a deck with such keys gets no guesses."""
    if "rename" in deck.component.typed.keys:
        return {}
    return {theirs: ours.text for theirs, ours in deck.component.renames.items()}


def _rename_line(names: dict[str, str]) -> str:
    pairs = ", ".join(f"{as_yaml(theirs)}: {as_yaml(ours)}" for theirs, ours in names.items())
    return f"rename: {{{pairs}}}"
