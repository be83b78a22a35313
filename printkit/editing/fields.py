"""Adding, declaring, renaming, copying, moving and deleting a deck's fields."""

import re
from contextlib import suppress

from printkit.base.refusals import Refusal
from printkit.content.fields.declarations import CARD_FIELDS
from printkit.content.model import Component
from printkit.content.records import OWN_KEYS, field_key
from printkit.content.richtext.markup import has_markup
from printkit.editing.cards import FieldEdit, set_values
from printkit.editing.deck_files import DeckFiles, typed_value
from printkit.editing.mentions import Mention, MentionFinder, Owners, respelled
from printkit.editing.renames import components_of, has_word, source_files
from printkit.editing.templates import own_template, template_text, templates_used
from printkit.source.nodes import Plain, Route, Scalar
from printkit.source.splicing.sheet_text import SheetText
from printkit.source.splicing.tree_text import TreeText


def declaration_of(deck: DeckFiles, key: str) -> dict[str, Plain]:
    """In its long form."""
    name = _declared_name(deck, key)
    found = deck.settings.get(("fields", name)) if name else _implied(deck.component, key)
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
    rows = deck.rows
    places = _places(deck, key)
    theirs = _renamed_from(deck, key)
    if isinstance(rows, TreeText) and theirs and len(deck.key_of((*deck.list_route, 0), key)) > 1:
        _leave_out(deck, theirs)
    elif isinstance(rows, SheetText):
        gone = {deck.key_of((0,), key)[0]}
        rows.arrange_columns([column for column, header in enumerate(rows.headers) if header not in gone])
    else:
        rows.put_all(dict.fromkeys(places))
    if name := _declared_name(deck, key):
        deck.settings.put(("fields", name), None)
    if theirs:
        deck.settings.put(("rename", theirs), None)
    if isinstance(rich := deck.keys.get("rich"), list):
        deck.settings.put(("rich",), [name for name in rich if field_key(str(name)) != key] or None)


def _leave_out(deck: DeckFiles, theirs: str) -> None:
    """The field was one part of a larger value, which would otherwise come back as a field of its own."""
    whole = theirs.partition(".")[0]
    left_out = deck.keys.get("leave_out") or []
    if not any(other.startswith(f"{whole}.") for other in deck.renames if other != theirs):
        deck.settings.put(("leave_out",), [*(left_out if isinstance(left_out, list) else [left_out]), whole])


def _rename(deck: DeckFiles, old: str, name: str) -> None:
    _check_free(deck, name)
    if theirs := _renamed_from(deck, old):
        deck.settings.put(("rename", theirs), name)
    elif isinstance(deck.rows, TreeText):
        deck.rows.rename_keys(_places(deck, old), name)
    elif (header := str(deck.key_of((0,), old)[0])) in deck.rows.headers:
        deck.rows.rename_column(header, name)
    if deck.has_yaml:
        keyed = (route for route, _ in deck.settings.root.walk() if route and field_key(str(route[-1])) == old)
        deck.settings.rename_keys([route for route in keyed if route[:-1] in (("fields",), ("generate",))], name)
    if re.search(rf"\.{re.escape(old)}\b", template_text(deck)):
        own_template(deck)
    _carry_field_name(deck, old, name)


def _carry_field_name(deck: DeckFiles, old: str, name: str) -> None:
    changes = deck.changes
    components = components_of(deck.game)
    ours = deck.component.name
    others = {one.name for one in components if one.name != ours and old in one.fields}
    finder = MentionFinder(components)
    owners = _owners_of_files(deck)

    def is_ours(mention: Mention, file: str) -> bool:
        if field_key(mention.word) != old or (mention.kind == "string" and mention.word != old):
            return False
        if ours in mention.owners and mention.owners & others and mention.kind != "string":
            other = min(mention.owners & others)
            raise Refusal(f"{file} also uses the field {old} of {other}", "rename it in both under Text")
        return ours in mention.owners and not mention.owners & others if mention.owners else not others

    def rewritten(text: str, mentions: list[Mention]) -> str:
        return respelled(text, {one: name if one.kind == "label" else field_key(name) for one in mentions})

    files = source_files(changes)
    for file in [one for one in files if has_word(changes, one, "with")] * 2:  # a part may hand a card on to another
        with suppress(Refusal):  # a slip elsewhere does not stand in the way
            list(finder.in_tree(changes.tree(file).root, finder.names(owners.get(file, frozenset()))))
    for file in (one for one in (*files, *source_files(changes, (".md",))) if has_word(changes, one, old)):
        names = finder.names(owners.get(file, frozenset()))
        if file not in files:
            saved = changes.saved(file)
            found = [one for one in finder.in_text((), saved.text, names) if is_ours(one, file)]
            changes.write(file, saved.encoded(rewritten(saved.text, found)) if found else changes.read(file))
            continue
        tree = changes.tree(file)
        places = [(at, [one for one in it if is_ours(one, file)]) for at, it in finder.in_tree(tree.root, names)]
        tree.put_all({at: rewritten(str(tree.get(at)), it) for at, it in places if it and it[0].end})
        tree.rename_keys([at for at, it in places if it and not it[0].end], name)


def _owners_of_files(deck: DeckFiles) -> dict[str, Owners]:
    """The components that each file is, or draws."""
    owners: dict[str, Owners] = {}
    for component in components_of(deck.game):
        with suppress(Refusal):
            one = deck if component is deck.component else DeckFiles(deck.game, component, deck.changes)
            for file in (one.file, *templates_used(one)):
                owners[file] = owners.get(file, frozenset()) | {component.name}
    return owners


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
            declared[field.label if field_key(field.label) == key else key] = _implied(deck.component, key)
        deck.settings.put(("fields",), None)
        deck.settings.put(("fields",), declared or None)


def _implied(component: Component, key: str) -> dict[str, Plain]:
    field = component.fields[key]
    usual = {one.type for one in CARD_FIELDS.values()}
    kind = "bool" if field.type == "yes-no" else field.type if field.type in usual else "any"
    cells = (record.entry.values.get(key) for record in component.records)
    if kind == "text" and any(isinstance(cell, Scalar) and has_markup(cell.text) for cell in cells):
        kind = "rich"  # declared as text, its markup would print as typed
    return {"type": kind, "optional": "true"}


def _declared_name(deck: DeckFiles, key: str) -> str | None:
    declared = deck.settings.get(("fields",)) if deck.has_yaml else None
    return next((name for name in declared if field_key(name) == key), None) if isinstance(declared, dict) else None


def _renamed_from(deck: DeckFiles, key: str) -> str | None:
    renames = deck.keys.get("rename")
    pairs = renames.items() if isinstance(renames, dict) else ()
    return next((theirs for theirs, ours in pairs if field_key(str(ours)) == key), None)
