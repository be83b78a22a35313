"""Changing, adding, copying, moving and deleting a deck's cards."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from printkit.base.refusals import IN_TEXT, Conflict, Refusal, Unconfirmed
from printkit.content.fields.declarations import Field
from printkit.content.records import Record, field_key, name_key
from printkit.editing.deck_files import DeckFiles, typed_value
from printkit.editing.renames import follow_card
from printkit.editing.respelling import Respelling
from printkit.pipeline.references import fields_that_choose
from printkit.source.nodes import Plain, Route
from printkit.source.splicing.outline import MERGE
from printkit.source.splicing.tree_text import TreeText

_FIRST_VALUES = {"bool": "no", "icon": "star", "color": "accent"}


class FieldEdit(NamedTuple):
    record: Record
    field: str
    value: Plain
    was: Plain  # what the user saw there


def check_unchanged(edits: Sequence[FieldEdit]) -> None:
    for record, field, value, was in edits:
        if typed_value(record, field) not in (was, value):
            raise Conflict(f'the {field} of "{record.name}" was changed in another program or tab')


def set_values(deck: DeckFiles, edits: Sequence[FieldEdit], is_agreed: bool = False) -> None:
    edits = [edit for edit in edits if typed_value(edit.record, edit.field) != edit.value]
    for edit in edits:
        _check_can_be_typed(deck, edit, is_agreed)
    routes = {edit.record.number: deck.route_of(edit.record) for edit in edits}
    _follow_new_names(deck, edits)
    values: dict[Route, Plain | None] = {}
    for record, field, value, _ in edits:
        route = routes[record.number] or _own_entry(deck, record)
        routes[record.number] = route
        entry = deck.rows.get(route)
        if isinstance(entry, str):  # a card that is written as just its name
            if field == "name" and sum(edit.record is record for edit in edits) == 1:
                values[route] = value
                continue
            deck.rows.put_all({route: {"name": entry}})
        where = (*route, *deck.key_of(route, field))
        holder = deck.rows.get(where[:-1])
        part = where[-1]
        if isinstance(holder, list) and isinstance(part, str):
            values[where[:-1]] = _with_parts(holder, part, value)
        else:
            values[where] = _to_write(deck, where, value)
    deck.rows.put_all(values)


def _check_can_be_typed(deck: DeckFiles, edit: FieldEdit, is_agreed: bool) -> None:
    record, field, _, _ = edit
    declared = deck.component.fields.get(field)
    if declared and declared.compute:
        raise Refusal(f"{field} is worked out from other fields, so it cannot be typed")
    if field in deck.axes and deck.is_generated(record):
        raise Refusal(f"this {field} comes from a list under generate", IN_TEXT)
    if is_agreed:
        return
    if notice := deck.notice(record, field):
        raise Unconfirmed(f"{record.name}, {field}: {notice}")


def _follow_new_names(deck: DeckFiles, edits: Sequence[FieldEdit]) -> None:
    """Change the references to each card that is given a new name, unless it would be a guess which card they mean."""
    by_name = deck.component.records.by_name
    respelling = Respelling(deck.game, deck.changes)
    for record, field, value, _ in edits:
        if field != "name" or not isinstance(value, str) or not value.strip() or "name" not in record.entry.values:
            continue
        namesakes = [*by_name[name_key(record.name)], *by_name.get(name_key(value), ())]
        if all(other is record for other in namesakes):
            follow_card(respelling, deck.component, record.name, value.strip())
    if respelling.followed:
        respelling.write()


def _with_parts(items: list[Plain], part: str, value: Plain) -> Plain:
    """Give a list new values for one part of each item, as `classes.name` is. An item keeps its other parts."""
    wanted = value if isinstance(value, list) else [value]
    if not value:
        wanted = []
    spare = [item for item in items if isinstance(item, dict)]
    spellings = (key for item in spare for key in item)
    key = next((key for key in spellings if field_key(key) == field_key(part)), part)
    # 1. An item whose part is still wanted stays as it is.
    kept = {}
    for position, new in enumerate(wanted):
        same = next((item for item in spare if item.get(key) == new), None)
        if same:
            spare.remove(same)
            kept[position] = same
    # 2. Each other value takes the next of the items that are left.
    result: list[Plain] = []
    for position, new in enumerate(wanted):
        if position in kept:
            result.append(kept[position])
        else:
            other_parts = spare.pop(0) if spare else {}
            result.append(other_parts | {key: new})
    return result


def _to_write(deck: DeckFiles, route: Route, value: Plain) -> "Plain | None":
    """Give what to write for a value. That is None for an empty one whose key can be taken out."""
    rows = deck.rows
    if not value and isinstance(rows, TreeText):
        return "" if _key_must_stay(deck, rows, route) else None
    if not isinstance(value, str):
        return value
    old = rows.get(route)
    if value and isinstance(old, str) and old.endswith("\n"):
        return value.rstrip("\n") + "\n"
    return value.rstrip("\n")


def _key_must_stay(deck: DeckFiles, tree: TreeText, route: Route) -> bool:
    """Tell whether taking a key out would bring back a shared value, empty its card, or lose an anchor."""
    entry = tree.root.at(route[:-1])
    if deck.axes or entry is None or entry.child(MERGE) or len(entry.items) < 2:
        return True
    span = tree.root.at(route)
    return bool(span and span.anchor)


def _own_entry(deck: DeckFiles, record: Record) -> Route:
    """Write an entry for a generated card, and give its route."""
    if not deck.is_generated(record):
        raise Refusal(f'"{record.name}" is not written out in {deck.data_file}', IN_TEXT)
    index = len(list(deck.entries()))
    deck.rows.insert(deck.list_route, index, {axis: typed_value(record, axis) for axis in deck.axes})
    return (*deck.list_route, index)


def add_card(deck: DeckFiles, after: Record | None = None, values: Mapping[str, Plain] | None = None) -> str:
    """Add a card with a value for each field that needs one, and give its name."""
    fields = deck.component.fields
    name = _free_name(deck, f"New {deck.component.schema.noun}")
    model = _model(deck, after)
    start: dict[str, Plain] = {}
    if "name" in fields or not fields:
        start["name"] = name
    for key, field in fields.items():
        if field.compute or key in deck.axes:
            start.pop(key, None)
        elif key not in start and (not field.optional or not start):
            neighbours = typed_value(model, key) if model else ""
            start[key] = _first_value(field, neighbours)
    _insert(deck, after, name, start, values or {})
    return name


def paste_card(deck: DeckFiles, values: Mapping[str, Plain]) -> None:
    """Add a card at the end. What was blank in the pasted row stays blank, since a stand-in would print."""
    _insert(deck, None, _free_name(deck, f"New {deck.component.schema.noun}"), {}, values)


def _model(deck: DeckFiles, after: Record | None) -> Record | None:
    """Choose the card that a new one is written like."""
    records = deck.component.records
    if after or not records:
        return after
    return records[-1]


def _insert(
    deck: DeckFiles, after: Record | None, name: str, start: dict[str, Plain], values: Mapping[str, Plain]
) -> None:
    """Write a new card that has `values` laid over `start`. In an object of cards, `name` is its key."""
    fields = dict(start)
    model = _model(deck, after)
    like: Route = (*deck.list_route, 0)
    if model:
        like = deck.route_of(model) or like
        choosing = fields_that_choose(deck.game, deck.component) - {"name"}  # or `where` would leave it out
        fields |= {key: typed_value(model, key) for key in model.entry.values if key in choosing}
    fields |= {field_key(key): value for key, value in values.items() if value}
    entry = _as_written(deck, like, fields)
    if isinstance(deck.rows.get(deck.list_route), dict):
        deck.rows.put_all({(*deck.list_route, name): entry})
    else:
        deck.rows.insert(deck.list_route, _index_after(deck, after), entry)


def _as_written(deck: DeckFiles, like: Route, fields: Mapping[str, Plain]) -> dict[str, Plain]:
    """Give a card's values under the keys that the entry at this route has for them."""
    entry: dict[str, Plain] = {}
    for key, value in fields.items():
        *outer, last = map(str, deck.key_of(like, key))
        holder = entry
        for step in outer:
            inner = holder.setdefault(step, {})
            if isinstance(inner, dict):
                holder = inner
        holder[last] = value
    return entry


def _index_after(deck: DeckFiles, record: Record | None) -> int:
    if record and not deck.axes:
        route = deck.route_of(record)
        if route and isinstance(route[-1], int):
            return route[-1] + 1
    return len(list(deck.entries()))


def _first_value(field: Field, neighbours: Plain) -> Plain:
    if field.type in ("text", "rich"):
        return field.label[:1].upper() + field.label[1:]
    if field.type in ("int", "number"):
        return f"{field.least or 0:g}"
    if neighbours:
        return neighbours
    if field.choices:
        return field.choices[0]
    return _FIRST_VALUES.get(field.type, "")


def copy_card(deck: DeckFiles, record: Record) -> str:
    name = _free_name(deck, f"{record.name} copy")
    own = deck.route_of(record)
    if own and isinstance(own[-1], str):  # in an object of cards
        copy = (*own[:-1], name)
        deck.rows.put_all({copy: deck.rows.get(own)})
        if deck.rows.get(_route_of_name(deck, copy)) is None:
            return name
    else:
        index = _index_of(deck, record)
        deck.rows.copy(deck.list_route, index)
        copy = (*deck.list_route, index + 1)
    if "name" in record.entry.values:
        deck.rows.put_all({_route_of_name(deck, copy): name})
    return name


def delete_cards(deck: DeckFiles, records: Sequence[Record]) -> None:
    routes = filter(None, map(deck.route_of, records))
    in_an_object = [route for route in routes if isinstance(route[-1], str)]
    if in_an_object:
        deck.rows.put_all(dict.fromkeys(in_an_object))
    else:
        deck.rows.remove(deck.list_route, *{_index_of(deck, record) for record in records})


def move_card(deck: DeckFiles, record: Record, to: Record) -> None:
    """Move a card into the place that another has."""
    if "sort" in deck.keys:
        raise Refusal('this deck is put in order by "sort"', "take that key out under Text to order it by hand")
    deck.rows.move(deck.list_route, _index_of(deck, record), _index_of(deck, to))


def _index_of(deck: DeckFiles, record: Record) -> int:
    """Find a card in the deck's written list."""
    route = deck.route_of(record)
    if deck.is_generated(record):
        raise Refusal(f'"{record.name}" is made by generate', "to leave it out, set its copies to 0")
    if route is None or not isinstance(route[-1], int):
        raise Refusal(f'"{record.name}" is not an item of a list in {deck.data_file}', IN_TEXT)
    return route[-1]


def _route_of_name(deck: DeckFiles, entry: Route) -> Route:
    if isinstance(deck.rows.get(entry), str):  # a card that is written as just its name
        return entry
    return (*entry, *deck.key_of(entry, "name"))


def _free_name(deck: DeckFiles, stem: str) -> str:
    taken = set(deck.component.records.by_name)
    for route, _ in deck.entries():
        taken.add(name_key(str(deck.rows.get(_route_of_name(deck, route)))))
    if name_key(stem) not in taken:
        return stem
    names = (f"{stem} {number}" for number in count(2))
    return next(name for name in names if name_key(name) not in taken)
