"""A data file's object of statistics, such as stats: {str: 10, dex: 14}, whose parts print as the card's own."""

from collections.abc import Collection, Mapping, Sequence

from printkit.content.nested.parts import items_in
from printkit.content.nested.printing import has_passages, in_words
from printkit.content.records import Record, field_key
from printkit.content.richtext.wording import as_words
from printkit.source.card_lists.signs import means, tables_of
from printkit.source.nodes import Node, Scalar, Table

_LONGEST_FIGURE = 12  # characters


def with_statistics_opened(
    card: Record, keys: Sequence[str], left_out: Collection[str], is_every_field: bool, has_figures: bool
) -> tuple[Mapping[str, str], list[tuple[str, object]]]:
    """Give the labels and the values of a card's fields, with each of its statistics as a field of its own.

    Without `has_figures`, other objects that have neither a name nor a sentence are left unread.
    """
    labels = card.schema.labels
    holder = next((key for key, node in card.entry.values.items() if _are_statistics(card, key, node)), None)
    if holder in left_out or (holder in keys and not is_every_field):
        holder = None
    inner = _statistics(card, holder) if holder else {}
    found = []
    for key in keys:
        if key == holder:
            found += [(name, value) for name, (_, value) in inner.items()]
        elif key in inner:
            found.append((key, inner[key][1]))
        elif key in labels and key not in left_out and (has_figures or not _is_only_figures(card, key)):
            found.append((key, card.get(key)))
    if inner:
        labels = labels | {name: label for name, (label, _) in inner.items()}
    return labels, [(key, value) for key, value in found if key not in left_out]


def _are_statistics(card: Record, key: str, node: Node) -> bool:
    if not isinstance(node, Table) or key not in card.schema.labels or not means(key, "nesting.statistics"):
        return False
    for name, part in node.values.items():
        is_a_figure = isinstance(part, Scalar) and len(part.text) <= _LONGEST_FIGURE
        if not is_a_figure or field_key(name) in card.schema.labels:
            return False
    return True


def _statistics(card: Record, holder: str) -> dict[str, tuple[str, object]]:
    """Give each statistic's label and value, by its key. Notes among them are left out."""
    parts = card.get(holder)
    if not isinstance(parts, dict):
        return {}
    statistics = {}
    for name, value in parts.items():
        label = as_words(name)
        if f"{holder}.{field_key(label)}" not in card.schema.notes:
            statistics[field_key(label)] = (label, value)
    return statistics


def _is_only_figures(card: Record, key: str) -> bool:
    node = card.entry.values.get(key)
    if node is None or isinstance(node, Scalar):
        return False
    objects = tables_of(items_in(node))
    if all("name" in table.values for table in objects):
        return False
    return not has_passages(in_words(card.peek(key)))
