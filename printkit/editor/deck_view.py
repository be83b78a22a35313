"""A deck as the editor's forms and table want it: its fields, its values as they were typed, and where problems lie."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from printkit.base.problems import AlreadyReported, Fault, Problem
from printkit.base.refusals import Refusal
from printkit.content.fields.declarations import ANY, CARD_FIELDS, Field
from printkit.content.model import Component, Game
from printkit.content.records import Record, field_key
from printkit.content.richtext.wording import as_words
from printkit.content.values import Flag
from printkit.editing.deck_files import DeckFiles, typed_value
from printkit.editing.fields import declaration_of
from printkit.editing.mends import count_mends
from printkit.editing.renames import components_of
from printkit.editing.templates import template_name, template_text
from printkit.editor.commands import Editing
from printkit.pipeline.entry_index import scalars
from printkit.preview.describe import record_indexes
from printkit.source.nodes import plain

_COPIES = Field("copies", label="copies")
_SETTINGS = ("size", "shape", "back", "count", "tuck_box", "overflow")


def describe_deck(editing: Editing, name: str, near: str | None = None) -> dict[str, object]:
    """With `near`, the only cards are that one and its neighbours."""
    deck = editing.deck(name)
    component = deck.component
    ids = editing.snapshot.ids[name].ids
    fields = dict(component.fields)
    if component.is_deck and not deck.keys.get("fields"):  # any key is allowed, so offer those that its template shows
        template = template_text(deck)
        usual = {
            key: field for key, field in CARD_FIELDS.items() if f"card.{key}" in template or f"token.{key}" in template
        }
        usual.pop("flavor" if "flavour" in fields else "flavour", None)
        fields |= {key: field for key, field in usual.items() if key not in fields}
    fields |= {"copies": _COPIES} if component.is_deck else {}
    problems = _problems_by_card(editing, deck)
    at = ids.index(near) if near in ids else -2
    records = component.records if near is None else component.records[max(at - 1, 0) : at + 2]
    return {
        "name": name,
        "title": component.title,
        "noun": component.schema.noun,
        "file": deck.file,
        "dataFile": deck.data_file,
        "readOnly": deck.why_read_only,
        "edition": editing.game.edition.language.code if editing.game.edition.is_translated else "",
        "template": template_name(deck),
        "settings": {key: deck.keys.get(key, "") for key in _SETTINGS} if component.is_deck else {},
        "fields": [
            _field(field, editing.game, key)
            | {"declaration": declaration_of(deck, key) if key in component.fields else None}
            | _own_yes_and_no(component, key)
            for key, field in fields.items()
        ],
        "cards": [_card(deck, record, ids, fields, problems.get(record.number, ())) for record in records],
        "mends": count_mends(deck),
    }


def _own_yes_and_no(component: Component, key: str) -> dict[str, object]:
    """The words that a field's cards use, such as WAHR and FALSCH, for its tick box to show and to write."""
    if key not in component.fields or component.fields[key].type not in ("bool", "yes-no"):
        return {}
    typed = (record for record in component.records if key in record.entry.values)
    flags = {str(typed_value(record, key)): record.values.get(key) for record in typed}
    truths = {words: bool(flag) for words, flag in flags.items() if isinstance(flag, Flag)}
    return {
        "yesWords": [words for words, truth in truths.items() if truth],
        "noWords": [words for words, truth in truths.items() if not truth],
    }


def _field(field: Field, game: Game, key: str = "") -> dict[str, object]:
    choices: Sequence[str] = field.choices
    if field.to is not None:
        named = (one for one in components_of(game) if field_key(one.name) == field_key(field.to.text))
        choices = [record.name for component in named for record in component.records]
    return {
        "key": key,
        "label": field.label or key,
        "type": "bool" if field.type == "yes-no" else field.type,
        "isOptional": field.optional,
        "isComputed": field.compute is not None,
        "default": plain(field.default) if field.default else "",
        "least": field.least,
        "most": field.most,
        "choices": choices,
        "items": _field(field.items or ANY, game) if field.type in ("list", "map") else None,
        "keys": _field(field.keys, game) if field.keys else None,
        "parts": [_field(part, game, name) for name, part in field.parts.items()],
    }


def _card(
    deck: DeckFiles, record: Record, ids: Sequence[str], fields: Mapping[str, Field], problems: Sequence[Problem]
) -> dict[str, object]:
    values = {key: typed_value(record, key) for key in fields if key in record.entry.values}
    locked = [key for key in deck.axes if deck.is_generated(record)]
    notices = {}
    for key, field in fields.items():
        if field.compute:
            with suppress(AlreadyReported, Fault):
                values[key] = str(as_words(record.peek(key)))
        elif not deck.why_read_only:
            with suppress(Refusal):  # its file has a slip, which a save will tell of
                notices[key] = deck.notice(record, key)
    return {
        "id": ids[record.number - 1],
        "name": record.name,
        "line": record.place.line,
        "values": values,
        "locked": locked,
        "notices": {key: notice for key, notice in notices.items() if notice},
        "problems": [
            {
                "field": _field_at_fault(record, one, fields),
                "severity": one.severity,
                "message": one.message,
                "hint": one.hint,
            }
            for one in problems
        ],
    }


def _problems_by_card(editing: Editing, deck: DeckFiles) -> dict[int, list[Problem]]:
    """By each record's number. A problem that tells of several cards stands at each as that card's own."""
    part = editing.snapshot.parts.get(deck.component.name)
    found = dict[int, list[Problem]]()
    if part and not part.is_held and part.component.is_deck:
        indexes = record_indexes(part)
        for index, problems in part.card_problems.items():
            record = deck.component.records[indexes[index]]
            found.setdefault(record.number, []).extend(_own(record, problem) for problem in problems)
        return found
    by_line: dict[tuple[str, int], list[Problem]] = {}
    for problem in (effect for one in editing.snapshot.problems for effect in one.effects or (one,)):
        by_line.setdefault((problem.file, problem.line), []).append(problem)
    return {
        one.number: [it for line in set(_lines(one)) for it in by_line.get(line, ())] for one in deck.component.records
    }


def _lines(record: Record) -> Iterator[tuple[str, int]]:
    return ((value.place.file.name, value.place.line) for value in scalars(record.entry))


def _own(record: Record, problem: Problem) -> Problem:
    lines = set(_lines(record))
    return next((effect for effect in problem.effects if (effect.file, effect.line) in lines), problem)


def _field_at_fault(record: Record, problem: Problem, fields: Mapping[str, Field]) -> str | None:
    missing = (key for key, field in fields.items() if key not in record.entry.values and not field.optional)
    if named := next((key for key in missing if fields[key].label in problem.message.rpartition(" has no ")[2]), None):
        return named
    starts = [
        (value.place.line, value.place.column, key)
        for key, node in record.entry.values.items()
        for value in scalars(node)
        if value.place.file.name == problem.file
        and value.place.line <= problem.line <= value.place.line + value.text.count("\n")
        and (value.place.line, value.place.column) <= (problem.line, problem.column + 1)
    ]
    return max(starts)[2] if starts and max(starts)[2] in fields else None
