"""The checks that a component's declarations imply: known keys, unique values, mutual references."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from printkit.base.file_names import composed
from printkit.base.known_names import KnownNames, one_slip_apart, suggest
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Problems
from printkit.content.fields.declarations import Field
from printkit.content.fields.nouns import singular
from printkit.content.model import Component
from printkit.content.records import BROKEN, OWN_KEYS, Record, name_key
from printkit.content.richtext.wording import as_words, quoted
from printkit.source.nodes import Series

_MOST_LISTED = 12  # references, in one message


class _Guess(NamedTuple):
    """What an unknown key may have been meant for."""

    hint: str | None
    key: str | None  # if it is only one slip away


def check_records(component: Component, problems: Problems) -> None:
    """Check a component's records against its fields. This works out every value, and so reports those at fault."""
    known = {*component.fields, *OWN_KEYS}
    wanted = [*component.fields, "copies"]
    guesses = cache(partial(_guess, KnownNames(sorted(known))))
    if component.schema.context.memo.keeps:
        from printkit.content.components.kept_values import take_waiting_values

        take_waiting_values(component)
    for record in component.records:
        if not known.issuperset(record.entry.key_places):
            _report_unknown_keys(record, known, guesses, problems)
        for key in wanted:
            if key not in record.values:
                component.schema.resolve(record, key)
    _check_near_misses(component, problems)
    for key, field in component.fields.items():
        with problems.catching(field.place or component.place):
            if field.unique:
                _check_unique(component, key, problems)
            if (field.items or field).mutual:
                _check_mutual(component, key, field, problems)


def _guess(known: KnownNames, key: str) -> _Guess:
    return _Guess(suggest(key, known, most=0), _slip_for(key, sorted(known.within_one_slip(key))))


def _report_unknown_keys(record: Record, known: set[str], guesses: Callable[[str], _Guess], problems: Problems) -> None:
    for key, place in record.entry.key_places.items():
        if key == "printkit":
            problems.error(place, f'"printkit" on a {record.schema.noun} is kept for later versions', "take it out")
        elif key not in known:
            guess = guesses(key)
            message = f"{quoted(key)} is not one of the declared fields"
            hint = guess.hint or 'add it under "fields", or take it out'
            problems.error(place, message, hint, f"key {record.schema.component} {key}")
            if guess.key and guess.key not in record.entry.values:
                record.values[guess.key] = BROKEN  # one slip, one message


def _check_near_misses(component: Component, problems: Problems) -> None:
    """Warn of each undeclared field that is one slip away from a key which printkit acts on."""
    schema = component.schema
    known = _meaningful_keys(component)
    for key, field in component.fields.items():
        if field.place or key in known:
            continue
        meant = _slip_for(key, known)
        if key == "count" and component.is_deck:
            meant = "copies"
        if meant is None:
            continue
        place = _first_in_place_of(component, key, meant)
        if place is None:
            continue
        hint = f'did you mean "{meant}"? If not, declare {quoted(key)} under "fields"'
        if meant in ("copies", "quantity") and key in component.headers:
            hint += f'; or keep the header, and add rename: {{"{component.headers[key]}": copies}}'
        problems.warning(place, f"{quoted(field.label)} is taken as a field of your own", hint)
        schema.context.log.reads.add(schema.reads[key])  # or it would be reported again, as unused


def _first_in_place_of(component: Component, key: str, meant: str) -> Place | None:
    """Find where an entry first has `key`, and lacks the one that may be meant."""
    for record in component.records:
        if key in record.entry.key_places and meant not in record.entry.values:
            return record.entry.key_places[key]
    return None


def _meaningful_keys(component: Component) -> list[str]:
    # A slip for "waive" shows itself, as the rule is then broken; "wave" is more likely meant.
    keys = [*(key for key in OWN_KEYS if key != "waive"), "quantity"]
    if not (component.kind.is_table or component.template):  # so a built-in template reads the usual fields
        keys += component.schema.assumed
    return keys


def _slip_for(word: str, known: list[str]) -> str | None:
    """Find the known key that is one slip away. First letters must agree, or `fame` would be a slip for `name`."""
    for name in known:
        if name[:1] == word[:1] and len(word) > 2 and one_slip_apart(word, name):
            return name
    if word in ("copy", "copys"):
        return "copies"
    return None


def _values(component: Component, key: str) -> Iterator[tuple[Record, object]]:
    for record in component.records:
        try:
            value = record.get(key)
        except AlreadyReported:
            continue
        if value is not None:
            yield record, value


def _check_unique(component: Component, key: str, problems: Problems) -> None:
    first: dict[str, Record] = {}
    for record, value in _values(component, key):
        earlier = first.setdefault(name_key(as_words(value)), record)
        if earlier is not record:
            message = f"two {component.kind.plural} have the {component.fields[key].label} {quoted(value)}"
            problems.error(record.place_of(key), message, f"the other is on line {earlier.place_of(key).line}")


def _as_records(value: object) -> list[Record]:
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, Record)]


def _check_mutual(component: Component, key: str, field: Field, problems: Problems) -> None:
    target = (field.items or field).to
    if target and composed(target.text) != composed(component.name):
        problems.error(target.place, f"a mutual reference must be to {component.name} itself", "take out mutual")
        return
    named = {id(record): _as_records(value) for record, value in _values(component, key)}
    named_ids = {record_id: set(map(id, others)) for record_id, others in named.items()}
    for record in component.records:
        for index, other in enumerate(named.get(id(record), ())):
            place = _place_of_item(record, key, index)
            if other is record:
                problems.error(place, f"{record} cannot be its own {_role(field)}")
            elif id(record) not in named_ids.get(id(other), ()) and other.values.get(key) is not BROKEN:
                theirs = _whom_it_names(other, named.get(id(other), []), field)
                hint = f"each must name the other: see line {other.place_of(key).line}"
                problems.error(place, f"{record}'s {_role(field)} is {other}, but {theirs}", hint)


def _place_of_item(record: Record, key: str, index: int) -> Place:
    node = record.entry.values.get(key)
    if isinstance(node, Series):
        return node.items[index].place
    return record.place_of(key)


def _role(field: Field) -> str:
    """Say what one record that the field names is: an ally, of allies."""
    if field.items:
        return singular(field.label)
    return field.label


def _whom_it_names(record: Record, others: list[Record], field: Field) -> str:
    if not others:
        return f"{record} has none"
    if len(others) == 1:
        return f"{record}'s {_role(field)} is {as_words(others)}"
    return f"{record}'s {field.label} are {as_words(others[:_MOST_LISTED])}"
