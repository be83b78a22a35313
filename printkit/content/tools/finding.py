"""Finding the cards among a file's objects, however deep they lie."""

from collections.abc import Iterator, Sequence

from printkit.content.tools.account import ToolAccount
from printkit.content.tools.descriptions import CardSearch, Tool, reason_in
from printkit.source.nodes import Node, Scalar, Series, Table


def text_at(node: Node | None, key: str) -> str:
    """Give an object's single value under a key, or no text if it has none."""
    value = node.values.get(key) if isinstance(node, Table) else None
    return value.text if isinstance(value, Scalar) else ""


def cards_in(whole: Node, tool: Tool, account: ToolAccount) -> list[Table]:
    """List the cards in the order of the file, and account for the objects that are none."""
    if isinstance(whole, Series) and whole.columns:  # a sheet
        return [row for row in whole.items if isinstance(row, Table)]
    finder = _CardFinder(tool, account)
    cards = list(finder.cards_among(whole, None))
    for kind, others in finder.others.items():
        account.drop(f"{len(others)} × {kind}", "these are no cards", *others)
    return cards


class _CardFinder:
    def __init__(self, tool: Tool, account: ToolAccount) -> None:
        self.others: dict[str, list[Table]] = {}  # the objects that neither are cards nor hold any, by their kind
        self._tool = tool
        self._search = tool.cards
        self._account = account

    def cards_among(self, node: Node, holder: Scalar | None) -> Iterator[Table]:
        if isinstance(node, Series):
            for item in node.items:
                yield from self.cards_among(item, holder)
        if not isinstance(node, Table):
            return
        search = self._search
        inner = self._inner_objects(node)
        if _is_a_card(node, search, bool(inner)):
            yield _with_holder(node, holder, search)
        elif not inner and (search.kind_key in node.values or node.values.keys().isdisjoint(search.inside)):
            self.others.setdefault(text_at(node, search.kind_key) or "object", []).append(node)
        else:
            self._account_for_container(node, inner)
            name = node.values.get(search.holder_key)
            if isinstance(name, Scalar) and name.text:
                holder = name
        for held in inner:
            yield from self.cards_among(held, holder)

    def _inner_objects(self, node: Table) -> Sequence[Node]:
        """List what an object holds, whether in a list or by number."""
        inner: list[Node] = []
        for key in filter(node.values.__contains__, self._search.inside):
            held = node.values[key]
            self._account.dealt_with.append(Scalar(key, node.key_places[key]))
            if isinstance(held, Series):
                inner += held.items
            elif isinstance(held, Table):
                inner += held.values.values()
        return inner

    def _account_for_container(self, container: Table, inner: Sequence[Node]) -> None:
        """Drop its keys that are only for the tool. One that a card would print is never among those."""
        search = self._search
        printed = {key for meaning in self._tool.fields.values() for key in meaning.keys}
        holds_a_card = any(isinstance(held, Table) and _is_a_card(held, search, False) for held in inner)
        for key, value in container.values.items():
            if isinstance(value, Scalar) and not value.text:
                continue
            if key == search.holder_key:
                if not holds_a_card:
                    self._account.drop(f"{key} of outer containers", "a card has only its own deck's", value)
            elif key not in (*search.inside, *printed) and (reason := reason_in(self._tool.unprinted, key)):
                self._account.drop(key, reason, value)


def _is_a_card(node: Table, search: CardSearch, holds_others: bool) -> bool:
    if not search.having and not search.kinds:
        return node.values.keys().isdisjoint(search.inside)
    if text_at(node, search.kind_key) in search.kinds:
        return True
    return not holds_others and any(key in node.values for key in search.having)


def _with_holder(card: Table, holder: Scalar | None, search: CardSearch) -> Table:
    values = {key: value for key, value in card.values.items() if key not in search.inside}
    places = dict(card.key_places)
    if holder:
        values[search.holder_as] = holder
        places[search.holder_as] = holder.place
    return Table(values, places, card.place)
