"""What the editor's page may ask for, each as edits to the game's files."""

from contextlib import suppress

from printkit.base.limits import MOST_TEXT_BYTES
from printkit.base.refusals import Conflict, Refusal
from printkit.content.records import field_key, name_key
from printkit.editing import decks, fields, pictures
from printkit.editing.deck_files import DeckFiles, typed_value
from printkit.editing.folder import revision_of
from printkit.editing.templates import own_template, template_path
from printkit.editor.card_commands import CARD_COMMANDS, run_on_cards
from printkit.editor.editing import Editing
from printkit.editor.requests import Asked, Done, as_plain, as_route, senseless
from printkit.editor.views import AnswerView
from printkit.source.formats import text_suffixes
from printkit.source.nodes import Route
from printkit.source.splicing.tree_text import TreeText

_FIELD_COMMANDS = ("add-field", "change-field", "copy-field", "move-field", "delete-field")


def run_command(editing: Editing, command: Asked) -> Done:
    """Makes a command's edits in `editing.changes`. Nothing is saved yet."""
    match command:
        case {"do": "text", "file": str(file), "value": str(text), "was": str(was)}:
            return _replace_text(editing, file, text, was)
        case {"do": "upload", "name": str(name), "data": bytes(data)}:
            return Done(f"add {name}", {"file": pictures.add_upload(editing.changes, name, data)})
        case {"do": "game", "key": "title" | "description" | "players" as key, "value": value, "was": was}:
            _refuse_if_lone(editing)
            _put(editing, decks.game_settings(editing.game, editing.changes), (key,), value, was)
            return Done(f"change the game's {key}")
        case {"do": "add-deck", "title": str(title), "kind": str(kind)}:
            _refuse_if_lone(editing)
            return Done(f"add {title}", {"deck": decks.add_deck(editing.game, editing.changes, title, kind)})
        case {"do": "theme", "deck": str(name), "route": [*steps], "value": value, "was": was}:
            _put(editing, editing.theme_holder(editing.deck(name)), ("theme", *as_route(steps)), value, was)
            return Done("change the theme")
        case {"do": "box", "deck": str(name), "file": str(file), "route": [*steps], "was": _}:
            return _on_box(editing, editing.deck(name), file, as_route(steps), command)
        case {"do": str(what), "deck": str(name)} if what in CARD_COMMANDS:
            return run_on_cards(editing, name, command)
        case {"do": str(what), "deck": str(name)} if what in _FIELD_COMMANDS:
            return _on_fields(editing.whole_deck(name), command)
        case {"deck": str(name)}:
            return _on_deck(editing, editing.whole_deck(name), command)
    raise senseless()


def answer_to(editing: Editing, command: Asked, done: Done) -> AnswerView:
    """Adds what is known only once the game has been read again: a new card's id, or a value as it was read back."""
    answer: AnswerView = done.answer or {}
    with suppress(Refusal):
        if done.new_name is not None:
            answer["card"] = _id_of_new_card(editing, command["deck"], done.new_name)
        elif command["do"] == "set":
            cell = command["cells"][0]
            (record,) = editing.records(editing.component(command["deck"]), [cell["card"]])
            answer["now"] = typed_value(record, field_key(cell["field"]))
    return answer


def _id_of_new_card(editing: Editing, deck_name: str, card_name: str) -> str | None:
    namesakes = editing.component(deck_name).records.by_name.get(name_key(card_name))
    ids = editing.snapshot.ids[deck_name].ids
    if namesakes:
        return ids[namesakes[0].number - 1]
    return ids[-1] if ids else None


def _on_fields(deck: DeckFiles, command: Asked) -> Done:
    declaration = as_plain(command.get("declaration", {}))
    if not isinstance(declaration, dict):
        raise senseless()
    match command:
        case {"do": "add-field", "name": str(name)}:
            fields.add_field(deck, name, declaration)
            return Done(f"add the field {name}")
        case {"field": str(key)} if key not in deck.component.fields:
            raise Refusal(f'{deck.component.title} has no field "{key}"')
        case {"do": "change-field", "field": str(key), "name": str(name), "was": was}:
            if was != fields.declaration_of(deck, key):
                raise Conflict(f"the field {key} was changed in another program or tab")
            fields.change_field(deck, key, name, declaration)
            return Done(f"change the field {key}")
        case {"do": "copy-field", "field": str(key)}:
            fields.copy_field(deck, key)
            return Done(f"copy the field {key}")
        case {"do": "move-field", "field": str(key), "step": int(step)}:
            fields.move_field(deck, key, step)
            return Done(f"move the field {key}")
        case {"do": "delete-field", "field": str(key)}:
            fields.delete_field(deck, key)
            return Done(f"delete the field {key}")
    raise senseless()


def _on_box(editing: Editing, deck: DeckFiles, file: str, route: Route, command: Asked) -> Done:
    if not file or editing.changes.read(file) is None:
        file = own_template(deck)
    tree = editing.changes.tree(file)
    if not editing.is_again and tree.get(route) != command["was"]:
        raise Conflict(f"that box was changed in {tree.name} by another program or tab")
    if isinstance(command.get("keys"), dict):
        _change_keys(tree, route, command["keys"])
    else:
        _rearrange(tree, route, command)
    return Done("change a box", {"file": tree.name, "now": tree.get(route) or {}})


def _change_keys(tree: TreeText, route: Route, keys: dict[str, object]) -> None:
    words = tree.get(route)
    if isinstance(words, str):  # bare words in a list
        tree.put(route, {"text": words})
    # Keys are taken out last, so that the box is never left with none.
    for key in sorted(keys, key=lambda key: not keys[key]):
        tree.put((*route, key), as_plain(keys[key]) or None)


def _rearrange(tree: TreeText, route: Route, command: Asked) -> None:
    holder = route[:-1]
    match route[-1], command:
        case int(index), {"step": int(step)}:
            tree.move(holder, index, index + step)
        case int(index), {"copy": True}:
            tree.copy(holder, index)
        case int(index), {"delete": True}:
            tree.remove(holder, index)
        case int(index), {"add": dict(box)}:
            tree.insert(holder, index + 1, as_plain(box))
        case _:
            raise Refusal("this box is not one of a list of boxes")


def _on_deck(editing: Editing, deck: DeckFiles, command: Asked) -> Done:
    title = deck.component.title
    match command:
        case {"do": "template", "name": str(name)}:
            if template_path(deck, name) is None:
                raise Refusal(f'there is no template called "{name}"')
            deck.keep_guesses()
            deck.settings.put(("with",), None)  # those params were the old template's
            deck.settings.put(("template",), name)
            return Done(f"use the template {name}")
        case {"do": "setting", "route": [*route], "value": value, "was": was} if route:
            _put(editing, deck.settings, as_route(route), value, was)
            return Done(f"change the {route[-1]} of {title}")
        case {"do": "become-yaml"}:
            decks.become_yaml(deck)
            return Done(f"turn {title} into YAML")
        case {"do": "rename-deck", "title": str(new_title)} if editing.is_lone:
            deck.settings.put(("title",), new_title)
            return Done(f"rename {title}")
    _refuse_if_lone(editing)
    return _among_decks(deck, command)


def _among_decks(deck: DeckFiles, command: Asked) -> Done:
    title = deck.component.title
    match command:
        case {"do": "rename-deck", "title": str(new_title)}:
            return Done(f"rename {title}", {"deck": decks.rename_deck(deck, new_title)})
        case {"do": "copy-deck"}:
            return Done(f"copy {title}", {"deck": decks.copy_deck(deck)})
        case {"do": "move-deck", "step": int(step)}:
            decks.move_deck(deck, step)
            return Done(f"move {title}")
        case {"do": "delete-deck"}:
            decks.delete_deck(deck)
            return Done(f"delete {title}")
    raise senseless()


def _replace_text(editing: Editing, file: str, text: str, was: str) -> Done:
    changes = editing.with_encodings()
    if not file.lower().endswith(text_suffixes()):
        raise Refusal(f'"{file}" is not a text file')
    if not editing.is_again and revision_of(changes.read(file)) != was:
        raise Conflict(f"{file} was changed in another program or tab")
    data = changes.saved(file).encoded(text)
    if len(data) > MOST_TEXT_BYTES:
        raise Refusal(f"{file} would be larger than the limit of {MOST_TEXT_BYTES // 2**20} MB")
    changes.write(file, data)
    return Done(f"edit {file}", {"now": revision_of(data)})


def _put(editing: Editing, tree: TreeText, route: Route, value: object, was: object) -> None:
    """Sets a value, or takes it out if it is empty, unless someone else has changed it."""
    if not editing.is_again and (tree.get(route) or "") not in (was, value):
        raise Conflict(f"{route[-1]} was changed in {tree.name} by another program or tab")
    tree.put(route, as_plain(value) or None)


def _refuse_if_lone(editing: Editing) -> None:
    if editing.is_lone:
        raise Refusal("this deck is one file, with no game around it", "open its folder to add or arrange decks")
