"""Changing, adding, copying, moving and deleting a deck's cards."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from printkit.base.refusals import IN_TEXT, Conflict, Question, Refusal
from printkit.content.fields.declarations import Field
from printkit.content.records import Record, field_key, name_key
from printkit.editing.deck_files import DeckFiles, typed_value
from printkit.editing.renames import carry_card_name
from printkit.source.nodes import Plain, Route
from printkit.source.splicing.outline import MERGE
from printkit.source.splicing.tree_text import TreeText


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
    for record, field, _, _ in edits:
        declared = deck.component.fields.get(field)
        if declared and declared.compute:
            raise Refusal(f"{field} is worked out from other fields, so it cannot be typed")
        if field in deck.axes and deck.is_generated(record):
            raise Refusal(f"this {field} comes from a list under generate", IN_TEXT)
        if not is_agreed and (notice := deck.notice(record, field)):
            raise Question(f"{record.name}, {field}: {notice}")
    routes = {edit.record.number: deck.route_of(edit.record) for edit in edits}
    values: dict[Route, Plain | None] = {}
    for record, field, value, _ in edits:
        route = routes[record.number] = routes[record.number] or _own_entry(deck, record)
        if isinstance(name := deck.rows.get(route), str):  # a card that is written as just its name
            if field == "name" and sum(edit.record is record for edit in edits) == 1:
                values[route] = value
                continue
            deck.rows.put_all({route: {"name": name}})
        where = (*route, *deck.key_of(route, field))
        if isinstance(part := where[-1], str) and isinstance(items := deck.rows.get(where[:-1]), list):
            values[where[:-1]] = _with_parts(items, part, value)
        else:
            values[where] = _to_write(deck, where, value)
    deck.rows.put_all(values)
    for record, field, value, _ in edits:
        if field == "name" and isinstance(value, str) and value.strip() and "name" in record.entry.values:
            carry_card_name(deck, record.name, value)


def _with_parts(items: list[Plain], part: str, value: Plain) -> Plain:
    """For a field that is one part of each item of a list, as `classes.name` is. An item keeps its other parts."""
    typed = value if isinstance(value, list) else [value] if value else []
    left = [item for item in items if isinstance(item, dict)]
    key = next((key for item in left for key in item if field_key(key) == field_key(part)), part)
    kept: list[dict[str, Plain] | None] = []
    for one in typed:
        kept.append(next((left.pop(at) for at, item in enumerate(left) if item.get(key) == one), None))
    return [item or (left.pop(0) if left else {}) | {key: one} for item, one in zip(kept, typed, strict=True)]


def _to_write(deck: DeckFiles, route: Route, value: Plain) -> "Plain | None":
    old = deck.rows.get(route)
    rows = deck.rows
    if isinstance(value, str) and isinstance(old, str) and value:
        return value.rstrip("\n") + "\n" * old.endswith("\n")
    if value or not isinstance(rows, TreeText):
        return value.rstrip("\n") if isinstance(value, str) else value
    entry = rows.root.at(route[:-1])
    span = rows.root.at(route)
    must_stay = deck.axes or entry is None or entry.child(MERGE) or len(entry.items) < 2 or (span and span.anchor)
    return "" if must_stay else None


def _own_entry(deck: DeckFiles, record: Record) -> Route:
    if not deck.is_generated(record):
        raise Refusal(f'"{record.name}" is not written out in {deck.data_file}', IN_TEXT)
    index = len(list(deck.entries()))
    deck.rows.insert(deck.list_route, index, {axis: typed_value(record, axis) for axis in deck.axes})
    return (*deck.list_route, index)


def add_card(deck: DeckFiles, after: Record | None = None, values: Mapping[str, Plain] | None = None) -> str:
    """It starts with a value for each field that needs one. Returns its name."""
    component = deck.component
    name = _free_name(deck, f"New {component.schema.noun}")
    model = _model(deck, after)
    start: dict[str, Plain] = {"name": name} if "name" in component.fields or not component.fields else {}
    for key, field in component.fields.items():
        if field.compute or key in deck.axes:
            start.pop(key, None)
        elif key not in start and (not field.optional or not start):
            start[key] = _first_value(field, typed_value(model, key) if model else "")
    _insert(deck, after, name, start, values or {})
    return name


def paste_card(deck: DeckFiles, values: Mapping[str, Plain]) -> None:
    """Adds a card at the end. What was blank in the pasted row stays blank, since a stand-in would print."""
    _insert(deck, None, _free_name(deck, f"New {deck.component.schema.noun}"), {}, values)


def _model(deck: DeckFiles, after: Record | None) -> Record | None:
    """The card that a new one is written like."""
    records = deck.component.records
    return after or (records[-1] if records else None)


def _insert(
    deck: DeckFiles, after: Record | None, name: str, start: dict[str, Plain], values: Mapping[str, Plain]
) -> None:
    """Writes a new card that has `values` laid over `start`. In an object of cards, `name` is its key."""
    model = _model(deck, after)
    if model and "where" in deck.keys:  # it would leave out a card that is not like the others
        where = str(deck.keys["where"]).lower()
        start = start | {key: typed_value(model, key) for key in model.entry.values if key != "name" and key in where}
    start = start | {field_key(key): value for key, value in values.items() if value}
    route = deck.route_of(after) if after and not deck.axes else None
    index = int(route[-1]) + 1 if route and isinstance(route[-1], int) else len(list(deck.entries()))
    like = (deck.route_of(model) if model else None) or (*deck.list_route, 0)
    entry: dict[str, Plain] = {}
    for key, value in start.items():
        *outer, last = map(str, deck.key_of(like, key))
        holder = entry
        for step in outer:
            inner = holder.setdefault(step, {})
            holder = inner if isinstance(inner, dict) else holder
        holder[last] = value
    if isinstance(deck.rows.get(deck.list_route), dict):
        deck.rows.put_all({(*deck.list_route, name): entry})
    else:
        deck.rows.insert(deck.list_route, index, entry)


def _first_value(field: Field, neighbours: Plain) -> Plain:
    if field.type in ("text", "rich"):
        return f"{field.label[:1].upper()}{field.label[1:]}"
    if field.type in ("int", "number"):
        return f"{field.least or 0:g}"
    return neighbours or {"bool": "no", "icon": "star", "color": "accent"}.get(field.type) or "".join(field.choices[:1])


def copy_card(deck: DeckFiles, record: Record) -> str:
    name = _free_name(deck, f"{record.name} copy")
    own = deck.route_of(record)
    if own and isinstance(own[-1], str):  # in an object of cards
        deck.rows.put_all({(copy := (*own[:-1], name)): deck.rows.get(own)})
        if deck.rows.get((*copy, *deck.key_of(copy, "name"))) is None:
            return name
    else:
        route, index = _written(deck, record)
        deck.rows.copy(route, index)
        copy = (*route, index + 1)
    if "name" in record.entry.values:
        is_bare = isinstance(deck.rows.get(copy), str)
        deck.rows.put_all({copy if is_bare else (*copy, *deck.key_of(copy, "name")): name})
    return name


def delete_cards(deck: DeckFiles, records: Sequence[Record]) -> None:
    named = [route for record in records if (route := deck.route_of(record)) and isinstance(route[-1], str)]
    if named:
        return deck.rows.put_all(dict.fromkeys(named))
    return deck.rows.remove(deck.list_route, *{_written(deck, record)[1] for record in records})


def move_card(deck: DeckFiles, record: Record, to: Record) -> None:
    """Into the place that the other has."""
    if "sort" in deck.keys:
        raise Refusal('this deck is put in order by "sort"', "take that key out under Text to order it by hand")
    route, index = _written(deck, record)
    deck.rows.move(route, index, _written(deck, to)[1])


def _written(deck: DeckFiles, record: Record) -> tuple[Route, int]:
    route = deck.route_of(record)
    if deck.is_generated(record):
        raise Refusal(f'"{record.name}" is made by generate', "to leave it out, set its copies to 0")
    if route is None or not isinstance(route[-1], int):
        raise Refusal(f'"{record.name}" is not an item of a list in {deck.data_file}', IN_TEXT)
    return route[:-1], route[-1]


def _free_name(deck: DeckFiles, stem: str) -> str:
    taken = set(deck.component.records.by_name)
    for route, entry in deck.entries():
        taken.add(
            name_key(str(entry if isinstance(entry, str) else deck.rows.get((*route, *deck.key_of(route, "name")))))
        )
    names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if name_key(name) not in taken)
