"""Cards that overflow a built-in template for their many columns, and not for the length of any one text."""

from collections.abc import Iterable

from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.content.fields.declarations import CARD_FIELDS
from printkit.content.model import Component
from printkit.content.records import Record
from printkit.source.nodes import scalars

_MANY = 10  # fields on one card, besides those that every template has a place for
_MOST_NAMED = 3


def crowded_cards(overfull: Iterable[Record], deck: Component, problems: Problems) -> dict[Place, str]:
    """Explain once that a deck has too many columns. Give that cause by the place of each such card."""
    crowded = [record for record in overfull if _is_crowded(record)]
    if not crowded:
        return {}
    fullest = max(crowded, key=lambda record: len(_other_keys(record)))
    keys = _other_keys(fullest)
    labels = [deck.schema.labels[key] for key in keys]
    noun = deck.schema.noun
    columns = "columns" if deck.headers else "fields"
    message = (
        f'the {len(keys)} {columns} from "{labels[0]}" to "{labels[-1]}" are more than a {noun} has room for, '
        f"so {len(crowded):,} of {len(deck.records):,} do not fit"
    )
    hint = (
        f'list those that need not print, as in "leave_out: [{", ".join(labels[-_MOST_NAMED:])}]"; '
        'or choose a larger size; or write "template: dossier" and "overflow: cards", to go on to further cards'
    )
    cause = f"crowded {deck.name}"
    problems.explain(cause, fullest.entry.key_places[keys[0]], message, hint)
    return {record.place: cause for record in crowded}


def _is_crowded(record: Record) -> bool:
    """Tell whether a card has many other fields, which take more room than its longest text."""
    keys = _other_keys(record)
    lengths = {key: sum(len(value.text) for value in scalars(node)) for key, node in record.entry.values.items()}
    longest = max(lengths.values(), default=0)
    in_all = sum(len(key) + lengths[key] for key in keys)
    return len(keys) >= _MANY and in_all > 2 * longest


def _other_keys(record: Record) -> list[str]:
    schema = record.schema
    printed = [key for key in schema.without_notes if key not in CARD_FIELDS and key not in schema.asides]
    return [key for key in printed if key in record.entry.values]
