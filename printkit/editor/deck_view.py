"""A deck as the editor's forms and table want it: its fields, its values as they were typed, and where problems lie."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from printkit.base.problems import AlreadyReported, Fault, Problem
from printkit.base.refusals import Refusal
from printkit.content.fields.declarations import ANY, Field
from printkit.content.model import Component, Game, own_components
from printkit.content.records import Record, field_key
from printkit.content.richtext.wording import as_words
from printkit.content.values import Flag
from printkit.editing.deck_files import DeckFiles, typed_value
from printkit.editing.fields import declaration_of
from printkit.editing.mends import count_mends
from printkit.editing.templates import fields_in_template, template_name
from printkit.editor.editing import Editing
from printkit.editor.forms import deck_settings
from printkit.editor.views import CardView, DeckView, FieldView
from printkit.preview.describe import describe_problem
from printkit.preview.views import ProblemView
from printkit.source.nodes import Plain, plain

_COPIES = Field("copies", label="copies")


def describe_deck(editing: Editing, name: str, near: str | None = None) -> DeckView:
    """Describes a deck with all its cards or, if `near` is a card's id, with only that one and its neighbours."""
    deck = editing.deck(name)
    component = deck.component
    edition = editing.game.edition
    ids = editing.snapshot.ids[name].ids
    fields = _fields_to_offer(deck)
    settings = deck_settings(component)
    problems = _problems_by_card(editing.snapshot.problems, component, fields)
    records = _records_near(component, ids, near)
    mends = count_mends(deck, editing.snapshot.problems)
    edition_code = edition.language.code if edition.is_translated else ""
    return {
        "name": name,
        "title": component.title,
        "noun": component.schema.noun,
        "file": deck.file,
        "dataFile": deck.data_file,
        "readOnly": deck.why_read_only,
        "edition": edition_code,
        "template": template_name(deck),
        "settings": {field["key"]: deck.keys.get(field["key"], "") for field in settings},
        "settingFields": settings,
        "fields": [_deck_field(deck, key, field) for key, field in fields.items()],
        "cards": [_card(deck, record, ids, fields, problems.get(record.number, [])) for record in records],
        "mends": [{"message": mend.message, "ways": mend.ways} for mend in mends],
    }


def _records_near(component: Component, ids: Sequence[str], near: str | None) -> Sequence[Record]:
    if near is None:
        return component.records
    if near not in ids:
        return ()
    index = ids.index(near)
    return component.records[max(index - 1, 0) : index + 2]


def _fields_to_offer(deck: DeckFiles) -> dict[str, Field]:
    fields = dict(deck.component.fields)
    if not deck.component.is_deck:
        return fields
    if not deck.keys.get("fields"):  # any key is allowed, so offer those that its template shows
        other_spelling = "flavor" if "flavour" in fields else "flavour"
        shown = fields_in_template(deck) - {other_spelling}
        for key, field in deck.component.kind.usual_fields.items():
            if key in shown:
                fields.setdefault(key, field)
    fields["copies"] = _COPIES
    return fields


def _deck_field(deck: DeckFiles, key: str, field: Field) -> FieldView:
    view = _field(field, deck.game, key)
    view["declaration"] = None
    if key not in deck.component.fields:
        return view
    view["declaration"] = declaration_of(deck, key)
    if view["type"] == "bool":
        truths = _own_yes_and_no(deck.component, key)
        view["yesWords"] = [words for words, truth in truths.items() if truth]
        view["noWords"] = [words for words, truth in truths.items() if not truth]
    return view


def _own_yes_and_no(component: Component, key: str) -> dict[str, bool]:
    """Finds the words that a field's cards use, such as WAHR and FALSCH, for its tick box to show and to write."""
    truths = {}
    for record in component.records:
        flag = record.values.get(key)
        if key in record.entry.values and isinstance(flag, Flag):
            truths[str(typed_value(record, key))] = bool(flag)
    return truths


def _field(field: Field, game: Game, key: str = "") -> FieldView:
    view: FieldView = {
        "key": key,
        "label": field.label or key,
        "type": field.type,
        "isOptional": field.optional,
        "isComputed": field.compute is not None,
        "default": "",
        "least": field.least,
        "most": field.most,
        "choices": _choices(field, game),
        "items": None,
        "keys": None,
        "parts": [_field(part, game, name) for name, part in field.parts.items()],
    }
    if field.type == "yes-no":
        view["type"] = "bool"
    if field.default:
        view["default"] = plain(field.default)
    if field.type in ("list", "map"):
        view["items"] = _field(field.items or ANY, game)
    if field.keys:
        view["keys"] = _field(field.keys, game)
    return view


def _choices(field: Field, game: Game) -> list[str]:
    if field.to is None:
        return list(field.choices)
    names = []
    for component in own_components(game):
        if field_key(component.name) == field_key(field.to.text):
            names += [record.name for record in component.records]
    return names


def _card(
    deck: DeckFiles, record: Record, ids: Sequence[str], fields: Mapping[str, Field], problems: list[ProblemView]
) -> CardView:
    values: dict[str, Plain] = {key: typed_value(record, key) for key in fields if key in record.entry.values}
    notices = {}
    for key, field in fields.items():
        if field.compute:
            with suppress(AlreadyReported, Fault):
                values[key] = str(as_words(record.peek(key)))
        elif not deck.why_read_only:
            with suppress(Refusal):  # its file has a slip, which a save will tell of
                if notice := deck.notice(record, key):
                    notices[key] = notice
    locked = deck.axes if deck.is_generated(record) else []
    return {
        "id": ids[record.number - 1],
        "name": record.name,
        "line": record.place.line,
        "values": values,
        "locked": locked,
        "notices": notices,
        "problems": problems,
    }


def _problems_by_card(
    problems: Sequence[Problem], component: Component, fields: Mapping[str, Field]
) -> dict[int, list[ProblemView]]:
    """Gives each card's problems, by its number. One that tells of several cards stands at each as that card's own."""
    found: dict[int, list[ProblemView]] = {}
    for problem in problems:
        for effect in problem.effects or (problem,):
            for subject in effect.subjects:
                if subject.component != component.name:
                    continue
                view = describe_problem(effect)
                view["field"] = subject.field if subject.field in fields else None
                found.setdefault(subject.number, []).append(view)
    return found
