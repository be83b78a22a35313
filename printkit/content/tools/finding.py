"""Finding the cards among a file's objects, however deep they lie."""

from collections import Counter
from collections.abc import Iterator, Sequence

from printkit.content.tools.account import ToolAccount
from printkit.content.tools.descriptions import CardSearch
from printkit.source.nodes import Node, Scalar, Series, Table


def text_at(node: Node | None, key: str) -> str:
    """Give an object's single value under a key, or no text if it has none."""
    value = node.values.get(key) if isinstance(node, Table) else None
    return value.text if isinstance(value, Scalar) else ""


def cards_in(whole: Node, search: CardSearch, account: ToolAccount) -> list[Table]:
    """List the cards in the order of the file, and account for the objects that are none."""
    if isinstance(whole, Series) and whole.columns:  # a sheet
        return [row for row in whole.items if isinstance(row, Table)]
    others: Counter[str] = Counter()
    cards = list(_cards_among(whole, None, search, others))
    for kind, count in others.most_common():
        account.dropped[f"{count} × {kind}"] = "these are no cards"
    return cards


def _cards_among(node: Node, holder: Scalar | None, search: CardSearch, others: Counter[str]) -> Iterator[Table]:
    if isinstance(node, Series):
        for item in node.items:
            yield from _cards_among(item, holder, search, others)
    if not isinstance(node, Table):
        return
    inner = _inner_objects(node, search)
    if _is_a_card(node, search, bool(inner)):
        yield _with_holder(node, holder, search)
    elif inner:
        name = node.values.get(search.holder_key)
        if isinstance(name, Scalar) and name.text:
            holder = name
    elif search.kind_key in node.values or node.values.keys().isdisjoint(search.inside):
        others[text_at(node, search.kind_key) or "object"] += 1
    for held in inner:
        yield from _cards_among(held, holder, search, others)


def _is_a_card(node: Table, search: CardSearch, holds_others: bool) -> bool:
    if not search.having and not search.kinds:
        return node.values.keys().isdisjoint(search.inside)
    if text_at(node, search.kind_key) in search.kinds:
        return True
    return not holds_others and any(key in node.values for key in search.having)


def _inner_objects(node: Table, search: CardSearch) -> Sequence[Node]:
    """List what an object holds, whether in a list or by number."""
    inner: list[Node] = []
    for key in search.inside:
        held = node.values.get(key)
        if isinstance(held, Series):
            inner += held.items
        elif isinstance(held, Table):
            inner += held.values.values()
    return inner


def _with_holder(card: Table, holder: Scalar | None, search: CardSearch) -> Table:
    values = {key: value for key, value in card.values.items() if key not in search.inside}
    places = dict(card.key_places)
    if holder:
        values[search.holder_as] = holder
        places[search.holder_as] = holder.place
    return Table(values, places, card.place)
