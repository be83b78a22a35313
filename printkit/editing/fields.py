"""Adding, declaring, renaming, copying, moving and deleting a deck's fields."""

import re

from printkit.content.fields import CARD_FIELDS, Field
from printkit.content.records import OWN_KEYS, field_key
from printkit.editing.cards import FieldEdit, set_values
from printkit.editing.csv_text import CsvText
from printkit.editing.deck_files import DeckFiles, typed_value
from printkit.editing.refusals import Refusal
from printkit.editing.renames import components_of, in_expressions, rewrite_values, source_files
from printkit.editing.spans import Plain, Route
from printkit.editing.templates import own_template, template_text, templates_used
from printkit.editing.tree_text import TreeText

_NAMING_KEYS = ("sort", "columns", "unique", "per", "sum", "total", "average", "highest", "lowest", "rich")


def declaration_of(deck: DeckFiles, key: str) -> dict[str, Plain]:
    """In its long form."""
    name = _declared_name(deck, key)
    found = deck.settings.get(("fields", name)) if name else _implied(deck.component.fields[key])
    if isinstance(found, list):
        return {"type": "choice", "of": found}
    return found if isinstance(found, dict) else {"type": found or "any"}


def add_field(deck: DeckFiles, name: str, declaration: dict[str, Plain]) -> None:
    _check_free(deck, name)
    _declare_all(deck)
    deck.settings.put(("fields", name.strip()), declaration)


def change_field(deck: DeckFiles, key: str, name: str, declaration: dict[str, Plain]) -> None:
    if declaration != declaration_of(deck, key):
        _declare_all(deck)
        deck.settings.put(("fields", _declared_name(deck, key) or key), declaration)
    if field_key(name) != key:
        _rename(deck, key, name.strip())


def copy_field(deck: DeckFiles, key: str) -> None:
    names = (f"{key}_{number}" for number in range(2, len(deck.component.fields) + 3))
    name = next(name for name in names if name not in deck.component.fields)
    declaration = {part: value for part, value in declaration_of(deck, key).items() if part != "label"}
    if "compute" not in declaration:
        set_values(deck, [FieldEdit(one, name, typed_value(one, key), "") for one in deck.component.records], True)
    add_field(deck, name, declaration)


def move_field(deck: DeckFiles, key: str, step: int) -> None:
    _declare_all(deck)
    declared = deck.settings.get(("fields",))
    names = list(declared) if isinstance(declared, dict) else []
    if (name := _declared_name(deck, key)) is None:
        raise Refusal(f"{key} comes from generate, so it keeps its place")
    deck.settings.move(("fields",), names.index(name), names.index(name) + step)


def delete_field(deck: DeckFiles, key: str) -> None:
    if key in deck.axes:
        raise Refusal(f"{key} is one of the lists under generate", "take it out under Text")
    rows, places = deck.rows, _places(deck, key)
    if isinstance(rows, CsvText):
        gone = {deck.key_of((0,), key)[0]}
        rows.arrange_columns([column for column, header in enumerate(rows.headers) if header not in gone])
    else:
        rows.put_all(dict.fromkeys(places))
    if name := _declared_name(deck, key):
        deck.settings.put(("fields", name), None)
    if theirs := _renamed_from(deck, key):
        deck.settings.put(("rename", theirs), None)


def _rename(deck: DeckFiles, old: str, name: str) -> None:
    _check_free(deck, name)
    new = field_key(name)
    if theirs := _renamed_from(deck, old):
        deck.settings.put(("rename", theirs), name)
    elif isinstance(deck.rows, TreeText):
        deck.rows.rename_keys(_places(deck, old), name)
    elif (header := str(deck.key_of((0,), old)[0])) in deck.rows.headers:
        deck.rows.rename_column(header, name)
    if deck.has_yaml:
        keyed = (route for route, _ in deck.settings.root.walk() if route and field_key(str(route[-1])) == old)
        named = [route for route in keyed if route[:-1] in (("fields",), ("generate",)) or route[-2:-1] == ("where",)]
        deck.settings.rename_keys(named, name)
    word = re.compile(rf"(?<=\.){re.escape(old)}\b")
    if word.search(template_text(deck)):
        own_template(deck)
    files = source_files(deck.changes)
    others = [one for one in components_of(deck.game) if one is not deck.component and old in one.fields]
    if others:  # elsewhere, the same word may be another deck's
        used = templates_used(deck)
        shared = {file for one in others for file in templates_used(DeckFiles(deck.game, one, deck.changes))}
        if clash := next((file for file in used & shared if word.search(deck.changes.saved(file).text)), None):
            raise Refusal(f"{clash} also draws another deck that has the field {old}", "rename it in both under Text")
        files = [deck.file, *used] if deck.has_yaml else list(used)
        word = re.compile(rf"(?:(?<=card\.)|(?<=token\.)|(?<=row\.)){re.escape(old)}\b")

    def value(route: Route, text: str) -> str:
        key = next((step for step in reversed(route) if isinstance(step, str)), "")
        if key in _NAMING_KEYS and route[0] in ("rules", "sort", "rich", "sections", "with") and field_key(text) == old:
            return name
        return in_expressions(route, text, lambda code: word.sub(new, code), lambda quoted: _renamed(quoted, old, new))

    rewrite_values(deck.changes, files, old, value)


def _renamed(quoted: str, old: str, new: str) -> str:
    return quoted[0] + new + quoted[0] if quoted[1:-1] == old else quoted


def _places(deck: DeckFiles, key: str) -> list[Route]:
    routes = ((*route, *deck.key_of(route, key)) for route, entry in deck.entries() if isinstance(entry, dict))
    return [route for route in routes if isinstance(deck.rows, TreeText) and deck.rows.root.at(route)]


def _check_free(deck: DeckFiles, name: str) -> None:
    key = field_key(name)
    if not key.isidentifier():
        raise Refusal(f'"{name}" cannot name a field', "start with a letter, and use letters, digits and spaces")
    if key in deck.component.fields or key in (*OWN_KEYS, "qty", "quantity", "printkit"):
        raise Refusal(f'the name "{name}" is taken', "choose another")


def _declare_all(deck: DeckFiles) -> None:
    """Once one field is declared, all must be. Each is declared as it was being read."""
    if not deck.settings.get(("fields",)):
        fields = {key: field for key, field in deck.component.fields.items() if key not in deck.axes}
        declared: dict[str, Plain] = {}
        for key, field in fields.items():
            declared[field.label if field_key(field.label) == key else key] = _implied(field)
        deck.settings.put(("fields",), None)
        deck.settings.put(("fields",), declared or None)


def _implied(field: Field) -> dict[str, Plain]:
    usual = {one.type for one in CARD_FIELDS.values()}
    kind = "bool" if field.type == "yes-no" else field.type if field.type in usual else "any"
    return {"type": kind, "optional": "true"}


def _declared_name(deck: DeckFiles, key: str) -> str | None:
    declared = deck.settings.get(("fields",)) if deck.has_yaml else None
    return next((name for name in declared if field_key(name) == key), None) if isinstance(declared, dict) else None


def _renamed_from(deck: DeckFiles, key: str) -> str | None:
    renames = deck.keys.get("rename")
    pairs = renames.items() if isinstance(renames, dict) else ()
    return next((theirs for theirs, ours in pairs if field_key(str(ours)) == key), None)
