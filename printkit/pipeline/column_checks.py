"""Columns of a data file whose headers mean one thing to the designer, and another to printkit."""

from collections.abc import Collection, Iterable

from printkit.base.problems import Place, Problems
from printkit.base.reads import Read
from printkit.content.columns import Column
from printkit.content.model import Component, Game
from printkit.content.records import field_key
from printkit.content.wording import quoted
from printkit.source.nodes import Scalar


def column_of(component: Component, key: str) -> Column:
    nodes = [record.entry.values[key] for record in component.records if key in record.entry.values]
    texts = [node.text for node in nodes if isinstance(node, Scalar)]
    return Column(component.headers.get(key, key), texts, is_nested=len(texts) < len(nodes))


def check_columns(
    game: Game, printed: Iterable[Component], rule_reads: Collection[Read], reads: Collection[Read], problems: Problems
) -> None:
    for component in printed:
        if not component.headers or component.kind == "box":
            continue
        if (place := _first_place(component, "origin")) and _is_built_in(component, game):
            header = component.headers["origin"]
            hint = f'to print it, add "rename: {{{header}: from}}" to the YAML file'
            problems.note(
                place, f"the column {quoted(header)} is read as who made each entry, and does not print", hint
            )
        is_printed = Read("field", component.name, "copies") in (*reads, *rule_reads)
        if component.kind == "rows" and not is_printed and (place := _first_place(component, "copies")):
            header = component.headers["copies"]
            hint = f'to print it, add "rename: {{{header}: amount}}" to the YAML file; if not, "leave_out: [{header}]"'
            problems.warning(
                place, f"the column {quoted(header)} is read as copies, and does not print in a table", hint
            )
        if component.is_deck and all(record.copies == 1 for record in component.records):
            _check_copies(component, game, rule_reads, problems)


def _first_place(component: Component, key: str) -> Place | None:
    entries = (record.entry for record in component.records if key in record.entry.values)
    return next((entry.key_places[key] for entry in entries), None) if key in component.headers else None


def _is_built_in(component: Component, game: Game) -> bool:
    name = component.template.text if component.template else "default"
    return not any((game.folder / "templates").glob(f"{name}.y*ml")) and "/" not in name and "." not in name


def _check_copies(deck: Component, game: Game, rule_reads: Collection[Read], problems: Problems) -> None:
    renamed = {field_key(ours.text) for ours in deck.renames.values()}  # the designer has said what these are
    for key, field in ((key, field) for key, field in deck.fields.items() if key not in renamed):
        column, place = column_of(deck, key), _first_place(deck, key)
        if "copies" in deck.headers or not place or not column.is_whole_numbers or set(column.texts) == {"1"}:
            continue
        if column.may_be_copies or column.rank_as("copies") is not None:
            is_meant = field.place or not _is_built_in(deck, game) or Read("field", deck.name, key) in rule_reads
            message = f"the column {quoted(column.path)} is not read as copies, so each {deck.schema.noun} prints once"
            hint = f'if it means copies, add rename: {{"{column.path}": copies}} to the deck\'s YAML file'
            if is_meant or column.may_be_copies:
                problems.note(place, message, hint)
            else:
                problems.warning(place, message, f'{hint}; if not, declare it under "fields"')
