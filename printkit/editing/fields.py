"""Adding, declaring, renaming, copying, moving and deleting a deck's fields."""

from itertools import count

from printkit.base.refusals import Refusal
from printkit.content.fields.declarations import CARD_FIELDS
from printkit.content.model import Component
from printkit.content.records import RESERVED_KEYS, field_key
from printkit.content.richtext.markup import has_markup
from printkit.editing.cards import FieldEdit, set_values
from printkit.editing.deck_files import DeckFiles, typed_value
from printkit.editing.field_renames import rename_field
from printkit.source.nodes import Plain, Route, Scalar
from printkit.source.splicing.sheet_text import SheetText
from printkit.source.splicing.tree_text import TreeText


def declaration_of(deck: DeckFiles, key: str) -> dict[str, Plain]:
    """Give a field's declaration in its long form."""
    name = _declared_name(deck, key)
    if name is None:
        return _implied(deck.component, key)
    found = deck.settings.get(("fields", name))
    if isinstance(found, list):
        return {"type": "choice", "of": found}
    if isinstance(found, dict):
        return found
    return {"type": found or "any"}


def add_field(deck: DeckFiles, name: str, declaration: dict[str, Plain]) -> None:
    _check_free(deck, name)
    _declare_all(deck)
    deck.settings.put(("fields", name.strip()), declaration)


def change_field(deck: DeckFiles, key: str, name: str, declaration: dict[str, Plain]) -> None:
    is_redeclared = declaration != declaration_of(deck, key)
    new_names = {}
    if field_key(name) != key:  # first, while its references are still where they were read
        _check_free(deck, name)
        rename_field([deck], key, name.strip())
        new_names[key] = name.strip()
    if is_redeclared:
        _declare_all(deck, new_names)
        deck.settings.put(("fields", _declared_name(deck, field_key(name)) or name.strip()), declaration)


def copy_field(deck: DeckFiles, key: str) -> None:
    names = (f"{key}_{number}" for number in count(2))
    name = next(name for name in names if name not in deck.component.fields)
    declaration = {part: value for part, value in declaration_of(deck, key).items() if part != "label"}
    if "compute" not in declaration:
        edits = [FieldEdit(record, name, typed_value(record, key), was="") for record in deck.component.records]
        set_values(deck, edits, is_agreed=True)
    add_field(deck, name, declaration)


def move_field(deck: DeckFiles, key: str, step: int) -> None:
    _declare_all(deck)
    name = _declared_name(deck, key)
    if name is None:
        raise Refusal(f"{key} comes from generate, so it keeps its place")
    position = _declared_names(deck).index(name)
    deck.settings.move(("fields",), position, position + step)


def delete_field(deck: DeckFiles, key: str) -> None:
    if key in deck.axes:
        raise Refusal(f"{key} is one of the lists under generate", "take it out under Text")
    theirs = _renamed_from(deck, key)
    _delete_values(deck, key, theirs)
    if name := _declared_name(deck, key):
        deck.settings.put(("fields", name), None)
    if theirs:
        deck.settings.put(("rename", theirs), None)
    rich = deck.keys.get("rich")
    if isinstance(rich, list):
        still_rich = [name for name in rich if field_key(str(name)) != key]
        deck.settings.put(("rich",), still_rich or None)


def _delete_values(deck: DeckFiles, key: str, theirs: str | None) -> None:
    rows = deck.rows
    route_in_entry = deck.key_of((*deck.list_route, 0), key)
    if isinstance(rows, SheetText):
        header = route_in_entry[0]
        rows.arrange_columns([column for column, other in enumerate(rows.headers) if other != header])
    elif theirs and len(route_in_entry) > 1:
        _leave_out(deck, theirs)
    else:
        rows.put_all(dict.fromkeys(_written_routes(deck, rows, key)))


def _leave_out(deck: DeckFiles, theirs: str) -> None:
    """Leave out the larger value that a field was one part of, which would otherwise come back as a field itself."""
    whole = theirs.partition(".")[0]
    if any(other.startswith(f"{whole}.") for other in deck.renames if other != theirs):
        return
    left_out = deck.keys.get("leave_out") or []
    if not isinstance(left_out, list):
        left_out = [left_out]
    deck.settings.put(("leave_out",), [*left_out, whole])


def _written_routes(deck: DeckFiles, tree: TreeText, key: str) -> list[Route]:
    """List the routes of a field's values, on each card that has one written out."""
    routes = ((*route, *deck.key_of(route, key)) for route, entry in deck.entries() if isinstance(entry, dict))
    return [route for route in routes if tree.root.at(route)]


def _check_free(deck: DeckFiles, name: str) -> None:
    key = field_key(name)
    if not key.isidentifier():
        raise Refusal(f'"{name}" cannot name a field', "start with a letter, and use letters, digits and spaces")
    if key in deck.component.fields or key in RESERVED_KEYS:
        raise Refusal(f'the name "{name}" is taken', "choose another")


def _declare_all(deck: DeckFiles, new_names: dict[str, str] | None = None) -> None:
    """Declare each field as it was being read, since once one is declared, all must be."""
    if deck.settings.get(("fields",)):
        return
    new_names = new_names or {}
    declared: dict[str, Plain] = {}
    for key, field in deck.component.fields.items():
        if key not in deck.axes:
            name = field.label if field_key(field.label) == key else key
            declared[new_names.get(key, name)] = _implied(deck.component, key)
    deck.keep_guesses(new_names)
    deck.settings.put(("fields",), None)
    deck.settings.put(("fields",), declared or None)


def _implied(component: Component, key: str) -> dict[str, Plain]:
    """Give the declaration that would read an undeclared field as it is read."""
    kind = component.fields[key].type
    if kind == "yes-no":
        kind = "bool"
    elif all(kind != usual.type for usual in CARD_FIELDS.values()):
        kind = "any"
    cells = (record.entry.values.get(key) for record in component.records)
    if kind == "text" and any(isinstance(cell, Scalar) and has_markup(cell.text) for cell in cells):
        kind = "rich"  # declared as text, its markup would print as typed
    return {"type": kind, "optional": "true"}


def _declared_names(deck: DeckFiles) -> list[str]:
    declared = deck.settings.get(("fields",)) if deck.has_yaml else None
    return list(declared) if isinstance(declared, dict) else []


def _declared_name(deck: DeckFiles, key: str) -> str | None:
    return next((name for name in _declared_names(deck) if field_key(name) == key), None)


def _renamed_from(deck: DeckFiles, key: str) -> str | None:
    """Give the data's own key that `rename` turns into this field."""
    if "rename" not in deck.keys:
        return None
    return next((theirs for theirs, ours in deck.renames.items() if field_key(ours) == key), None)
