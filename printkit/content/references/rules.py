"""The names in rules, and in the `where` that they share with components."""

from collections.abc import Sequence

from printkit.content.keys import series
from printkit.content.model import Component
from printkit.content.records import field_key
from printkit.content.references.meanings import Alias, CardOf, NameMeanings, ValueMeaning, meaning
from printkit.content.references.reader import ReferenceReader, keys_in, scalars_in, values_in
from printkit.content.rules.model import BOUND_KEYS, OF_AN_EXPRESSION, OF_ONE_FIELD, OF_SEVERAL_FIELDS
from printkit.source.nodes import Node, Scalar


def read_rules(reader: ReferenceReader, rules: Node | None, owner: Component | None) -> None:
    for rule in series(rules) if rules else ():
        _read_rule(reader, values_in(rule), owner)


def read_where(reader: ReferenceReader, where: Node | None, names: NameMeanings) -> None:
    reader.expression(where, names)
    for key in keys_in(where):
        held = reader.lookups.path(names["card"], reader.words(key), "name")
        reader.lookups.compare(held, reader.words(values_in(where)[key.text]))


def _read_rule(reader: ReferenceReader, rule: dict[str, Node], owner: Component | None) -> None:
    reader.lookups.note_all("component", reader.words(rule.get("in")))
    named = [reader.lookups.deck_called(name.text) for name in scalars_in(rule.get("in"))]
    subjects = [deck for deck in named or [owner] if deck]
    names = _names_in_rule(reader, subjects)
    read_where(reader, rule.get("where"), names)
    for path in scalars_in(rule.get("per")):
        value = reader.lookups.path(names["card"], reader.words(path), "name")
        if "." not in path.text:
            value |= {Alias("field", deck.name) for deck in subjects}
        names = names | {field_key(path.text.rpartition(".")[2]): value}
    for kind in (*OF_ONE_FIELD, *OF_SEVERAL_FIELDS):
        reader.lookups.path(names["card"], reader.words(rule.get(kind)), "name")
    for kind in OF_AN_EXPRESSION:
        reader.expression(rule.get(kind), names)
    limits = rule | values_in(rule.get("count"))
    for key in ("count", *BOUND_KEYS):
        limit = limits.get(key)
        if isinstance(limit, Scalar):
            reader.expression(limit, names)
    reader.value(rule.get("message"), names)


def _names_in_rule(reader: ReferenceReader, subjects: Sequence[Component]) -> dict[str, ValueMeaning]:
    cards = meaning(*(CardOf(deck.name) for deck in subjects))
    names = dict(reader.game_names)
    if len(subjects) == 1:
        names = reader.names_in(subjects[0])
    elif subjects:
        lists = reader.names_in(subjects[0]).items() - names.items()
        names.update((name, cards) for name, _ in lists if name != "component")
    nouns = [deck.schema.noun for deck in subjects]
    return names | dict.fromkeys(("card", "group", *nouns), cards)
