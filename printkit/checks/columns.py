"""Columns of a data file whose headers mean one thing to the designer, and another to printkit."""

from collections.abc import Collection, Iterable
from glob import escape
from typing import TYPE_CHECKING

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.folders import users_template_folders
from printkit.base.hints import Hint
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.base.reads import Read
from printkit.content.model import Component, Game
from printkit.content.records import field_key
from printkit.content.richtext.wording import quoted
from printkit.source.formats import YAML_SUFFIXES, yaml_files
from printkit.source.nodes import Scalar

if TYPE_CHECKING:
    from printkit.content.columns.roles import Column


def column_of(component: Component, key: str) -> "Column":
    from printkit.content.columns.roles import Column

    nodes = [record.entry.values[key] for record in component.records if key in record.entry.values]
    texts = [node.text for node in nodes if isinstance(node, Scalar)]
    return Column(component.headers.get(key, key), texts, is_nested=len(texts) < len(nodes))


def may_be_unprinted(component: Component, key: str) -> bool:
    """Tell whether it is a kind of column that designers often keep for themselves."""
    if not component.headers:
        return False
    from printkit.content.columns.notes import holds_notes

    column = column_of(component, key)
    return column.is_aside or column.header in ("key", "status") or holds_notes(column)


def check_columns(
    game: Game, printed: Iterable[Component], rule_reads: Collection[Read], reads: Collection[Read], problems: Problems
) -> None:
    for component in printed:
        if component.kind.guesses_columns and _is_built_in(component, game):
            _check_quiz(component, problems)
        if not component.headers:
            continue
        _note_unprinted_notes(component, reads, problems)
        if component.is_deck and _is_built_in(component, game):
            _note_inner_notes(component, problems)
        if (place := _first_place(component, "origin")) and _is_built_in(component, game):
            header = component.headers["origin"]
            hint = f'to print it, add "rename: {{{header}: from}}" to the YAML file'
            problems.note(
                place, f"the column {quoted(header)} is read as who made each entry, and does not print", hint
            )
        is_printed = Read("field", component.name, "copies") in (*reads, *rule_reads)
        is_printed = is_printed or "copies" in component.schema.labels  # and so a table's `columns` left it out
        if component.kind.is_table and not is_printed and (place := _first_place(component, "copies")):
            header = component.headers["copies"]
            hint = f'to print it, add "rename: {{{header}: amount}}" to the YAML file; if not, "leave_out: [{header}]"'
            problems.warning(
                place, f"the column {quoted(header)} is read as copies, and does not print in this table", hint
            )
        if component.is_deck and all(record.copies == 1 for record in component.records):
            _check_copies(component, game, rule_reads, problems)
        if component.is_deck and "image" not in component.headers and _is_built_in(component, game):
            _check_pictures(component, problems)


def _note_unprinted_notes(component: Component, reads: Collection[Read], problems: Problems) -> None:
    for key, header in component.headers.items():
        if key not in component.schema.notes or Read("field", component.name, key) in reads:
            continue
        if place := _first_place(component, key):
            hint = f"to print it, give it another header, or {_renaming(component, header, quoted(header))}"
            problems.note(place, f"the column {quoted(header)} is taken for your own notes, and does not print", hint)


def _note_inner_notes(deck: Component, problems: Problems) -> None:
    for path in sorted(deck.schema.notes - deck.headers.keys()):
        if place := _first_place(deck, path.partition(".")[0]):
            hint = 'to print it, give it another key, or declare the field that has it under "fields"'
            problems.note(place, f"the part {quoted(path)} is taken for your own notes, and does not print", hint)


def _check_quiz(deck: Component, problems: Problems) -> None:
    if deck.template and deck.template.text == "quiz":
        from printkit.content.quiz.doubts import warn_of_doubts

        warn_of_doubts(deck.schema, problems)
    elif deck.headers and not deck.template:
        from printkit.content.columns.roles import Column
        from printkit.content.quiz.columns import quiz_columns

        columns = quiz_columns([Column(key, [], stem=header) for key, header in deck.headers.items()])
        if columns.question and columns.answer and (place := _first_place(deck, columns.answer)):
            hint = Hint(
                'to put the answers on the backs, give --template quiz, or write "template: quiz" in the YAML file',
                on_page="to put the answers on the backs, choose the template quiz",
            )
            problems.note(place, "each answer prints on the same side as its question", hint)


def _first_place(component: Component, key: str) -> Place | None:
    entries = (record.entry for record in component.records if key in record.entry.values)
    return next((entry.key_places[key] for entry in entries), None) if key in component.headers else None


def _is_built_in(component: Component, game: Game) -> bool:
    name = component.template.text if component.template else "default"
    if "/" in name or "." in name:
        return False
    return not any(yaml_files(folder, escape(name)) for folder in users_template_folders(game.folder))


def _check_pictures(deck: Component, problems: Problems) -> None:
    for key, field in deck.fields.items():
        if (
            field.place
            or key in ("name", "text", *deck.schema.asides, *deck.schema.notes)
            or not (place := _first_place(deck, key))
        ):
            continue
        first = next(record.entry.values[key] for record in deck.records if key in record.entry.values)
        # The first value is looked at alone, to spare a large deck a pass over every column.
        if isinstance(first, Scalar) and first.text.lower().endswith(PICTURE_SUFFIXES) and "://" not in first.text:
            header = deck.headers[key]
            message = f"the column {quoted(header)} has file names, but is not read as the picture"
            problems.note(place, message, f"if it should be, {_renaming(deck, header, 'image')}")


def _renaming(deck: Component, header: str, ours: str) -> str:
    """A second "rename" in one file would be an error."""
    if any(ours.place.file.name.endswith(YAML_SUFFIXES) for ours in deck.renames.values()):
        return f'add "{header}": {ours} under "rename" in the deck\'s YAML file'
    return f'add rename: {{"{header}": {ours}}} to the deck\'s YAML file'


def _check_copies(deck: Component, game: Game, rule_reads: Collection[Read], problems: Problems) -> None:
    renamed = {field_key(ours.text) for ours in deck.renames.values()}  # the designer has said what these are
    for key, field in ((key, field) for key, field in deck.fields.items() if key not in renamed):
        column = column_of(deck, key)
        place = _first_place(deck, key)
        if "copies" in deck.headers or not place or set(column.counts) <= {"1"}:
            continue
        if column.may_be_copies or column.rank_as("copies") is not None:
            is_meant = field.place or not _is_built_in(deck, game) or Read("field", deck.name, key) in rule_reads
            message = f"the column {quoted(column.path)} is not read as copies, so each {deck.schema.noun} prints once"
            hint = f"if it means copies, {_renaming(deck, column.path, 'copies')}"
            if is_meant or column.may_be_copies or not column.is_whole_numbers:
                problems.note(place, message, hint)
            else:
                problems.warning(place, message, f'{hint}; if not, declare it under "fields"')
