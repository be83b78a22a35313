"""The lists of a JSON or YAML file whose entries are taken just as they are typed. A deck may rely on these."""

from itertools import chain

from printkit.source.nodes import Node, Route, Scalar, Series, Table

MOST_LISTS = 40  # side by side. More than this are cards that are filed by their names or their sets
_DEEPEST = 3
_NAME_KEYS = frozenset(("name", "title"))


def name_of(route: Route) -> str:
    """Give what `worksheet` calls the list at the end of a route."""
    return ".".join(map(str, route))


def typed_lists(node: Node, route: Route = ()) -> dict[str, Series]:
    """Find the lists of objects, and the objects of objects. A file with neither gives its lists of words."""
    if isinstance(node, Scalar):
        return {}
    if isinstance(node, Series):
        if route and not any(isinstance(item, Table) for item in node.items):
            return {}
        return {name_of(route): node._replace(route=route)}
    if len(route) > _DEEPEST:
        return {}
    if has_like_objects(node):
        return {name_of(route): named_by_their_keys(node, route)}
    groups = [value for value in node.values.values() if isinstance(value, Series)]
    if len(groups) == len(node.values) > MOST_LISTS:
        cards = tuple(chain.from_iterable(group.items for group in groups))
        if not any(isinstance(card, Table) for card in cards):
            return {}
        return {name_of(route): Series(cards, node.place, route=route, is_reshaped=True)}
    lists: dict[str, Series] = {}
    for key, value in node.values.items():
        lists |= typed_lists(value, (*route, key))
    if lists or route:
        return lists
    return {
        key: value._replace(route=(key,))
        for key, value in node.values.items()
        if isinstance(value, Series) and value.items
    }


def has_like_objects(node: Table) -> bool:
    """Say whether every value is an object with words or numbers of its own, and they have keys in common."""
    cards = [value for value in node.values.values() if isinstance(value, Table)]
    if not cards or len(cards) < len(node.values):
        return False
    own_keys = []
    for card in cards:
        own_keys.append({key for key, value in card.values.items() if isinstance(value, Scalar)})
    return all(own_keys) and (len(cards) == 1 or any(own_keys[0] & keys for keys in own_keys[1:]))


def named_by_their_keys(node: Table, route: Route, called: str = "name") -> Series:
    """List the objects in an object. Each that has no name gets its key, as the field that is `called` so."""
    cards = []
    for key, card in node.values.items():
        if isinstance(card, Table):
            cards.append(with_its_key(Scalar(key, node.key_places[key]), card, called))
    return Series(tuple(cards), node.place, route=route)


def with_its_key(key: Scalar, card: Table, called: str = "name") -> Table:
    if called in card.values or not _NAME_KEYS.isdisjoint(map(str.lower, card.values)):
        return card._replace(place=key.place)
    return Table({called: key, **card.values}, {called: key.place, **card.key_places}, key.place)
