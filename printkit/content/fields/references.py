"""Finding the record that a field of type `ref` names."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from printkit.base.hints import Hint
from printkit.base.known_names import closest, suggest
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.content.fields.declarations import Field
from printkit.content.fields.nouns import singular, with_article
from printkit.content.records import Record, Records, name_key
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar


class _UnknownName(NamedTuple):
    name: str
    sought_in: Records


class RecordFinder:
    """Remembers what was found and what was not, so that it can tell when a record has been renamed."""

    def __init__(self, components: Mapping[str, Records | None], gives_hints: bool) -> None:
        self.components = components  # None for one that could not be read
        self._gives_hints = gives_hints
        self._named: set[int] = set()  # the ids of records that a reference has found
        self._unknown: dict[str, _UnknownName] = {}  # by the cause of its error
        self._uses: Counter[str] = Counter()  # of each unknown name, likewise

    def target(self, field: Field) -> Records:
        """Give the records that a reference may name."""
        if field.to is None:
            raise AlreadyReported
        if field.to.text not in self.components:
            message = f"the game has no component called {quoted(field.to.text)}"
            raise Fault(message, suggest(field.to.text, self.components), field.to.place)
        records = self.components[field.to.text]
        if records is None:
            raise AlreadyReported
        return records

    def names_for(self, field: Field | None) -> Collection[str]:
        """Give the keys of the names that a field may take, if it is a reference."""
        if field is None or field.to is None or field.to.text not in self.components:
            return ()
        records = self.components[field.to.text]
        return records.by_name if records else ()

    def find(self, node: Scalar, field: Field, what: str) -> Record:
        records = self.target(field)
        found = records.by_name.get(name_key(node.text), [])
        if not found:
            raise self._unknown_name(node, records, what)
        if len(found) > 1:
            noun = _noun_of(records)
            hint = f"give each {noun} a name of its own"
            raise Fault(f"{what} {quoted(node.text)} could be more than one {noun}", hint, node.place)
        self._named.add(id(found[0]))
        return found[0]

    def _unknown_name(self, node: Scalar, records: Records, what: str) -> Fault:
        cause = records.cause_of_unknown(node.text)
        self._unknown[cause] = _UnknownName(node.text, records)
        self._uses[cause] += 1
        hint = None
        if self._gives_hints:
            from printkit.content.references.offers import hint_for_unknown

            hint = hint_for_unknown(node.text, records, records.known_names)
        message = f"{what} {quoted(node.text)} is not {with_article(_noun_of(records))}"
        return Fault(message, hint, node.place).sharing(cause)

    def explain_renames(self, problems: Problems) -> None:
        """Say that a record has been renamed, if no reference names it and many share a name that is gone."""
        unnamed_in: dict[int, dict[str, Record]] = {}  # by the id of a component's records
        for cause, (name, records) in self._unknown.items():
            uses = self._uses[cause]
            if uses == 1:
                continue
            if id(records) not in unnamed_in:
                unnamed_in[id(records)] = {record.name: record for record in records if id(record) not in self._named}
            if renamed := _renamed_from(name, records, unnamed_in[id(records)]):
                message = f"no {_noun_of(records)} is called {quoted(name)}, but it is named in {uses:,} places"
                problems.explain(cause, renamed.place, message, _hint_for_renamed(name, renamed, records))


def _hint_for_renamed(old: str, renamed: Record, records: Records) -> Hint:
    from printkit.content.references.offers import rename_command

    advice = f"if {quoted(renamed.name)} is its new name, change those too"
    return Hint(f"{advice}, with: {rename_command(records, old, renamed.name)}", on_page=advice)


def _renamed_from(name: str, records: Records, unnamed: Mapping[str, Record]) -> Record | None:
    """Find the record with the nearest name, or else the only one, among those that no reference names."""
    if nearest := closest(name, records.known_names):
        return unnamed.get(nearest)
    if len(unnamed) == 1:
        return next(iter(unnamed.values()))
    return None


def _noun_of(records: Records) -> str:
    return singular(str(records.facts["name"])).replace("-", " ")
