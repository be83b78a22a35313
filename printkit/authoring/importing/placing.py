"""The lines of a guess that put one column on the cards, or keep it off them."""

import re
from collections.abc import Collection, Sequence

from printkit.authoring.importing.guesses import DeckGuess
from printkit.content.columns.roles import Column
from printkit.content.components.entries import uniform_key
from printkit.content.components.shaping import FREED, TAKEN_KEYS
from printkit.content.fields.declarations import CARD_FIELDS
from printkit.content.records import field_key
from printkit.content.richtext.markup import has_markup

_ROLES_WITHOUT_WORDS = ("image", "icon", "color", "copies")
_PARAGRAPH = 80  # characters
_MOST_NAMED = 5


def keep(deck: DeckGuess, column: Column, role: str | None = None, name: str = "") -> None:
    """Print a column, in a role or else after its label. `name` is for one that must not keep its own."""
    forget(deck, column)
    name = role or name or _free_name(deck, column)
    key = uniform_key(column.path)
    if uniform_key(name) != key and (name, key) != ("flavor", "flavour"):
        deck.rename[column.path] = name
    if role:
        deck.roles[role] = column
    if role in _ROLES_WITHOUT_WORDS:
        return
    deck.printed.append(column)
    if _needs_to_be_rich(column, uniform_key(name)):
        deck.rich.append(name)


def leave_out(deck: DeckGuess, column: Column, reason: str, role: str | None = None) -> None:
    """Keep a column off the cards. With `role`, it is renamed so that it has that once the user brings it back."""
    forget(deck, column)
    key = column.path.removesuffix(".name")
    if role and uniform_key(key) != role:
        deck.rename[column.path] = role
        key = role
    elif not role and _is_taken(deck, key):
        deck.rename[key] = f"other_{field_key(key)}"
        key = deck.rename[key]
    deck.left_out[key] = reason


def keep_off(deck: DeckGuess, columns: Sequence[Column], reason: str) -> None:
    """Leave out columns that were to print, and take their lines out of `blank`."""
    for column in columns:
        deck.blank.pop(name_of(deck, column), None)
        leave_out(deck, column, reason)


def print_again(deck: DeckGuess, columns: Sequence[Column]) -> None:
    for column in columns:
        deck.left_out.pop(name_of(deck, column), None)
        keep(deck, column)


def forget(deck: DeckGuess, column: Column) -> None:
    """Take back all that a guess says of a column."""
    name = name_of(deck, column)
    if column in deck.printed:
        deck.printed.remove(column)
        deck.rich = [other for other in deck.rich if other != name]
    if role := deck.role_of(column):
        del deck.roles[role]
    deck.rename.pop(column.path, None)


def name_of(deck: DeckGuess, column: Column) -> str:
    """Give the name by which the deck's file knows a column."""
    return deck.rename.get(column.path, column.path)


def count_as_blank(deck: DeckGuess, column: Column, values: Collection[str]) -> None:
    if values:
        listed = deck.blank.setdefault(name_of(deck, column), [])
        listed += [value for value in values if value not in listed]


def some_of(values: Sequence[str]) -> str:
    """Name the first few of some values, for a question."""
    named = ", ".join(" ".join(value.split())[:60] for value in values[:_MOST_NAMED])
    if len(values) > _MOST_NAMED:
        return f"{named} and {len(values) - _MOST_NAMED:,} more"
    return named


def _is_taken(deck: DeckGuess, header: str) -> bool:
    """Tell whether another column has this one's name as its role."""
    key = uniform_key(header).replace("flavour", "flavor")
    return key in deck.roles or key in deck.rename.values()


def _free_name(deck: DeckGuess, column: Column) -> str:
    """Name a column that has no role. It keeps its own name, unless printkit has a use for that."""
    name = column.stem or column.path.removesuffix(".name")
    if column.is_nested and _is_taken(deck, name) and not deck.quiz:
        return f"{FREED}{field_key(name)}"
    if not column.texts or (deck.quiz and column.path in deck.quiz.paths):
        return name
    key = uniform_key(name)
    if key in TAKEN_KEYS or _is_taken(deck, name) or (key in CARD_FIELDS and not deck.quiz):
        return f"{FREED}{field_key(name)}"
    if deck.quiz:
        return name
    return re.sub(r"(?<=[A-Za-z][a-z])(?=[A-Z][a-z])", " ", name)  # ShoreDefense is two words on the card


def _needs_to_be_rich(column: Column, key: str) -> bool:
    if key in ("text", "flavor", "flavour", "back"):
        return False  # these are rich already
    is_prose = key not in CARD_FIELDS and column.mean_length > _PARAGRAPH
    has_squibs_breaks = any("%n" in text for text in column.texts)
    return is_prose or has_squibs_breaks or any(map(has_markup, column.texts))
