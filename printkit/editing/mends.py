"""The ways to mend a deck whose count is wrong, each as a command for the editor."""

from collections.abc import Iterator

from printkit.base.counts import plural
from printkit.base.problems import UsageError
from printkit.content.records import field_key, name_key
from printkit.editing.deck_files import DeckFiles, typed_value
from printkit.pipeline.stats import statistics
from printkit.source.nodes import Plain, Route


def count_mends(deck: DeckFiles) -> list[dict[str, object]]:
    """For counts that are plain numbers. One that is an expression is left to its writer."""
    rules = deck.keys.get("rules")
    mends = list(_mends(deck, ("count",), deck.keys.get("count"), None))
    for index, rule in enumerate(rules if isinstance(rules, list) else ()):
        if isinstance(rule, dict) and not rule.keys() & {"per", "in"}:
            mends += _mends(deck, ("rules", index, "count"), rule.get("count"), rule.get("where"))
    return mends


def _mends(deck: DeckFiles, route: Route, stated: "Plain | None", where: "Plain | None") -> Iterator[dict[str, object]]:
    for bound, typed in stated.items() if isinstance(stated, dict) else [("", stated)]:
        if not (isinstance(typed, str) and typed.isdecimal()) or (count := _count(deck, where)) is None:
            continue
        if count == int(typed) or bound == ("min" if count > int(typed) else "max"):
            continue
        noun = deck.component.schema.noun
        which = ""
        if where:
            values = (f"{key} is {value}" for key, value in where.items()) if isinstance(where, dict) else [str(where)]
            which = f" where {' and '.join(values)}"
        wanted = {"min": "at least ", "max": "at most "}.get(bound, "") + typed
        change = {"do": "setting", "route": [*route, *filter(None, [bound])], "value": str(count), "was": typed}
        ways: list[tuple[str, object]] = [(f"Change {typed} to {count}", change)]
        if count < int(typed) and not isinstance(where, str) and not deck.why_read_only:
            pairs = where.items() if isinstance(where, dict) else ()
            start = {key: value[0] if isinstance(value, list) and value else value for key, value in pairs}
            ways.insert(0, (f"Add a {noun}", {"do": "add-card", "values": start}))
        yield {"message": f"This has {plural(count, noun)}{which}, and should have {wanted}.", "ways": ways}


def _count(deck: DeckFiles, where: "Plain | None") -> int | None:
    records = deck.component.records
    if not where:
        return records.total
    if isinstance(where, dict):
        wanted = [
            {name_key(str(one)) for one in (value if isinstance(value, list) else [value])} for value in where.values()
        ]
        plain_types = ("text", "choice", "ref", "any", "int")
        fields = [deck.component.fields.get(field_key(key)) for key in where]
        if not all(field and field.type in plain_types and not field.default and not field.compute for field in fields):
            return None
        return sum(
            record.copies
            for record in records
            if all(
                name_key(str(typed_value(record, field_key(key)))) in one
                for key, one in zip(where, wanted, strict=True)
            )
        )
    try:
        return statistics(deck.game, [deck.component], where=str(where))[0].matching
    except (UsageError, IndexError):
        return None
