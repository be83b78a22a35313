"""Where a card or a field gets its name. A large deck has many such places, so they are found only when asked for."""

from printkit.content.editions.columns import translation_columns
from printkit.content.model import Component, Game
from printkit.content.records import Record, field_key
from printkit.content.references.lookups import naming_key
from printkit.content.references.reader import keys_in, scalars_in, values_in
from printkit.content.references.spots import TextSpot, TypedText
from printkit.source.nodes import Scalar


def name_spot(deck: Component, record: Record) -> TextSpot | None:
    """Find where a card's own name is typed. One that is worked out, or is only its number, has no such spot."""
    node = record.entry.values.get(naming_key(deck))
    if not isinstance(node, Scalar):
        return None
    return TypedText(node.text, node.place).whole()


def typed_names(deck: Component) -> list[TextSpot]:
    """Find where each entry's name is typed, with those that `where` leaves out."""
    key = naming_key(deck)
    nodes = [entry.values.get(key) for entry in deck.typed.entries]
    return [TypedText(node.text, node.place).whole() for node in nodes if isinstance(node, Scalar)]


def field_keys(deck: Component) -> dict[str, None]:
    """List the keys of a deck's fields, with those that are left out or are not declared."""
    keys = dict.fromkeys(deck.fields)
    for entry in deck.typed.entries:
        keys.update(dict.fromkeys(entry.key_places))
    return keys


def field_spots(deck: Component, key: str) -> list[TextSpot]:
    """Find a field's declaration, and its header or its key on each card. Under `rename`, find what is said there."""
    keys = deck.typed.keys
    names = [*keys_in(keys.get("fields")), *keys_in(keys.get("generate"))]
    for ours in values_in(keys.get("rename")).values():
        names += scalars_in(ours)
    names = [name for name in names if field_key(name.text) == key]
    if not any(field_key(ours.text) == key for ours in deck.renames.values()):
        places = dict.fromkeys(entry.key_places[key] for entry in deck.typed.entries if key in entry.key_places)
        names += [Scalar(key, place) for place in places]
    return [TypedText(name.text, name.place).whole() for name in names]


def translating_columns(game: Game, deck: Component, key: str) -> dict[str, str]:
    """Find the columns such as text_de that translate a field, each with its language's code."""
    keys = field_keys(deck)
    found = {}
    for code in game.edition.others:
        for column, field in translation_columns(keys, code, game.edition.source.code, {}).items():
            if field == key and column not in deck.fields:
                found[column] = code
    return found
