"""An undeclared column of Y and N means yes and no. In any other column, N is a letter like the rest."""

from collections.abc import Sequence

from printkit.base.problems import Problems
from printkit.content.values import YES_AND_NO, NoWord, Text, inferred
from printkit.content.wording import quoted
from printkit.source.nodes import Scalar, Table

_YES = frozenset(("y", "yes", "true", "j", "ja", "oui", "si", "sí", "sì", "sim", "tak"))
_NO = frozenset(("n", "no", "false", "nein", "nee", "non", "não", "nie"))


def is_yes_no_column(entries: Sequence[Table], key: str, label: str, problems: Problems) -> bool:
    """Whether it is, and has a word for no that would otherwise count as true. If so, a note says so."""
    words: dict[str, Scalar] = {}
    for node in filter(None, (entry.values.get(key) for entry in entries)):
        if not isinstance(node, Scalar) or node.quoted or not ((word := node.text.casefold()) in _YES or word in _NO):
            return False
        words.setdefault(word, node)
    no = next((node for word, node in words.items() if word in _NO and word not in YES_AND_NO), None)
    if no is None or set(words) == {"n"}:  # nothing but N may as well be a rarity
        return False
    message = f"{quoted(no.text)} counts as no, since every {quoted(label)} is a word for yes or no"
    problems.note(no.place, message, f'if it is not meant so, declare {quoted(label)} as text under "fields"')
    return True


def yes_no_value(node: Scalar) -> object:
    value = inferred(node)
    return NoWord.at(value, node.place) if type(value) is Text and value.casefold() in _NO else value
