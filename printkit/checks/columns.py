"""Columns of a data file whose headers mean one thing to the designer, and another to printkit."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from printkit.base.file_names import folded
from printkit.base.hints import Hint
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.base.reads import Read
from printkit.content.model import Component
from printkit.content.records import field_key
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar
from printkit.template.library import TemplateLibrary, bare_name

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
    printed: Iterable[Component],
    library: TemplateLibrary,
    rule_reads: Collection[Read],
    reads: Collection[Read],
    problems: Problems,
) -> None:
    """Tell of each column that may not print as its designer meant. `reads` are layout's."""
    for component in printed:
        template = _template_of(component)
        if not component.headers and folded(template) != "quiz":
            continue
        has_built_in_template = library.is_built_in(template)
        if component.kind.guesses_columns and has_built_in_template:
            _check_quiz(component, problems)
        if not component.headers:
            continue
        _note_unprinted_notes(component, reads, problems)
        if has_built_in_template:
            _note_origin(component, problems)
        copies = Read("field", component.name, "copies")
        if component.kind.is_table and copies not in reads and copies not in rule_reads:
            _check_a_tables_copies(component, problems)
        if not component.is_deck:
            continue
        if all(record.copies == 1 for record in component.records):
            _check_copies(component, has_built_in_template, rule_reads, problems)
        if has_built_in_template:
            _note_inner_notes(component, problems)


def _note_origin(component: Component, problems: Problems) -> None:
    if place := _first_place(component, "origin"):
        header = component.headers["origin"]
        hint = f'to print it, add "rename: {{{header}: from}}" to the YAML file'
        problems.note(place, f"the column {quoted(header)} is read as who made each entry, and does not print", hint)


def _check_a_tables_copies(table: Component, problems: Problems) -> None:
    if "copies" in table.schema.labels:  # it would print, but the table's `columns` leaves it out
        return
    if place := _first_place(table, "copies"):
        header = table.headers["copies"]
        hint = f'to print it, add "rename: {{{header}: amount}}" to the YAML file; if not, "leave_out: [{header}]"'
        message = f"the column {quoted(header)} is read as copies, and does not print in this table"
        problems.warning(place, message, hint)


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
    if folded(_template_of(deck)) == "quiz":
        from printkit.content.quiz.doubts import warn_of_doubts

        warn_of_doubts(deck.schema, problems)
    elif "name" in deck.fields and (place := unposed_answer(deck)):  # with no names, its empty titles are a warning
        hint = Hint(
            'to put the answers on the backs, give --template quiz, or write "template: quiz" in the YAML file',
            on_page="to put the answers on the backs, choose the template quiz",
        )
        problems.note(place, "each answer prints on the same side as its question", hint)


def unposed_answer(deck: Component) -> Place | None:
    """Find the header of the answers, in a data file of questions whose deck names no template."""
    if not deck.headers or deck.template:
        return None
    from printkit.content.columns.roles import Column
    from printkit.content.quiz.columns import quiz_columns

    columns = quiz_columns([Column(key, [], stem=header) for key, header in deck.headers.items()])
    if columns.question and columns.answer:
        return _first_place(deck, columns.answer)
    return None


def _first_place(component: Component, key: str) -> Place | None:
    """Find a column's header, if the data file has that column and some card has a value in it."""
    if key not in component.headers:
        return None
    entries = (record.entry for record in component.records if key in record.entry.values)
    return next((entry.key_places[key] for entry in entries), None)


def _template_of(component: Component) -> str:
    if component.template is None:
        return component.kind.usual_template
    return bare_name(component.template.text)


def _renaming(deck: Component, header: str, ours: str) -> str:
    """Say how to give a column another name. A second "rename" in one file would be an error."""
    if "rename" in deck.typed.keys:
        return f'add "{header}": {ours} under "rename" in the deck\'s YAML file'
    return f'add rename: {{"{header}": {ours}}} to the deck\'s YAML file'


def _check_copies(
    deck: Component, has_built_in_template: bool, rule_reads: Collection[Read], problems: Problems
) -> None:
    if "copies" in deck.headers:
        return
    renamed = {field_key(ours.text) for ours in deck.renames.values()}  # the designer has said what these are
    for key, field in deck.fields.items():
        place = _first_place(deck, key)
        if key in renamed or place is None:
            continue
        column = column_of(deck, key)
        sounds_like_copies = column.may_be_copies or column.rank_as("copies") is not None
        if not sounds_like_copies or set(column.counts) <= {"1"}:
            continue
        is_meant = field.place or not has_built_in_template or Read("field", deck.name, key) in rule_reads
        message = f"the column {quoted(column.path)} is not read as copies, so each {deck.schema.noun} prints once"
        hint = f"if it means copies, {_renaming(deck, column.path, 'copies')}"
        if is_meant or column.may_be_copies or not column.is_whole_numbers:
            problems.note(place, message, hint)
        else:
            problems.warning(place, message, f'{hint}; if not, declare it under "fields"')
