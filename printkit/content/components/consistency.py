"""The checks that a component's declarations imply: known keys, unique values, mutual references."""

from collections.abc import Callable, Iterator
from functools import cache

from printkit.base.file_names import composed
from printkit.base.known_names import KnownNames, one_slip_apart, suggest
from printkit.base.problems import AlreadyReported, Problems
from printkit.content.fields.declarations import Field
from printkit.content.fields.nouns import singular
from printkit.content.model import Component
from printkit.content.records import BROKEN, OWN_KEYS, Record, name_key
from printkit.content.richtext.wording import as_words, quoted
from printkit.source.nodes import Series


def check_records(component: Component, problems: Problems) -> None:
    """Works out every value too, which reports the ones at fault."""
    known = {*component.fields, *OWN_KEYS}
    wanted = [*component.fields, "copies"]
    names = KnownNames(sorted(known))
    guesses = cache(lambda key: (suggest(key, names, most=0), _slip_for(key, sorted(names.within_one_slip(key)))))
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


def _report_unknown_keys(
    record: Record, known: set[str], guesses: Callable[[str], tuple[str | None, str | None]], problems: Problems
) -> None:
    for key, place in record.entry.key_places.items():
        if key == "printkit":
            problems.error(place, f'"printkit" on a {record.schema.noun} is kept for later versions', "take it out")
        elif key not in known:
            hint, meant = guesses(key)
            hint = hint or 'add it under "fields", or take it out'
            problems.error(
                place, f"{quoted(key)} is not one of the declared fields", hint, f"key {record.schema.component} {key}"
            )
            if meant and meant not in record.entry.values:
                record.values[meant] = BROKEN  # one slip, one message


def _check_near_misses(component: Component, problems: Problems) -> None:
    """An undeclared field that is one slip away from a key which printkit acts on."""
    known = _meaningful_keys(component)
    for key, field in component.fields.items():
        if field.place or key in known:
            continue
        meant = "copies" if key == "count" and component.is_deck else _slip_for(key, known)
        if meant is None:
            continue
        entries = (record.entry for record in component.records if meant not in record.entry.values)
        if place := next((entry.key_places[key] for entry in entries if key in entry.key_places), None):
            hint = f'did you mean "{meant}"? If not, declare {quoted(key)} under "fields"'
            if meant in ("copies", "quantity") and key in component.headers:
                hint += f'; or keep the header, and add rename: {{"{component.headers[key]}": copies}}'
            problems.warning(place, f"{quoted(field.label)} is taken as a field of your own", hint)
            component.schema.context.log.reads.add(
                component.schema.reads[key]
            )  # or it would be reported again, as unused


def _meaningful_keys(component: Component) -> list[str]:
    # A slip for "waive" shows itself, as the rule is then broken; "wave" is more likely meant.
    keys = [*(key for key in OWN_KEYS if key != "waive"), "quantity"]
    has_built_in_template = not (component.kind.is_table or component.template)
    return [*keys, *component.schema.assumed] if has_built_in_template else keys


def _slip_for(word: str, known: list[str]) -> str | None:
    """The known key that is one typing slip away. First letters must agree, or `fame` would be a slip for `name`."""
    for name in known:
        if name[:1] == word[:1] and len(word) > 2 and one_slip_apart(word, name):
            return name
    return "copies" if word in ("copy", "copys") else None


def _values(component: Component, key: str) -> Iterator[tuple[Record, object]]:
    for record in component.records:
        try:
            if (value := record.get(key)) is not None:
                yield record, value
        except AlreadyReported:
            continue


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
    one = singular(field.label) if field.items else field.label
    named = {id(record): _as_records(value) for record, value in _values(component, key)}
    pairs = {(record, id(other)) for record, others in named.items() for other in others}
    for record in component.records:
        node = record.entry.values.get(key)
        for index, other in enumerate(named.get(id(record), ())):
            place = node.items[index].place if isinstance(node, Series) else record.place_of(key)
            if other is record:
                problems.error(place, f"{record} cannot be its own {one}")
            elif (id(other), id(record)) not in pairs and other.values.get(key) is not BROKEN:
                theirs = named.get(id(other), [])[:12]
                subject = f"{field.label} are" if len(theirs) > 1 else f"{one} is"
                said = f"{other}'s {subject} {as_words(theirs)}" if theirs else f"{other} has none"
                hint = f"each must name the other: see line {other.place_of(key).line}"
                problems.error(place, f"{record}'s {one} is {other}, but {said}", hint)
