"""What the editor's page may ask for, each as edits to the game's files."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from printkit.base.counts import plural
from printkit.base.limits import MOST_NESTING, MOST_PASTED_ROWS, MOST_TEXT_BYTES
from printkit.base.refusals import Conflict, Refusal
from printkit.content.model import Component, Game
from printkit.content.records import Record, field_key, name_key
from printkit.editing import cards, decks, fields, pictures
from printkit.editing.deck_files import DeckFiles, open_around, typed_value
from printkit.editing.folder import Changes, revision_of
from printkit.editing.renames import components_of
from printkit.editing.templates import own_template, template_path
from printkit.preview.snapshot import Snapshot
from printkit.source.formats import text_suffixes
from printkit.source.nodes import Plain, Route
from printkit.source.splicing.tree_text import TreeText

Done = tuple[str, dict[str, object]]  # what to call the step, and what to tell the page
_ON_A_FEW_CARDS = ("set", "crop", "add-card", "add-cards", "copy-card", "move-card", "delete-cards", "box", "theme")
_SENSELESS = "the editor does not know that request"


class Editing:
    def __init__(self, snapshot: Snapshot, changes: Changes, is_lone: bool, is_again: bool = False) -> None:
        """`is_again` is for a run of typing, whose start has already been compared with what the user saw."""
        self.snapshot = snapshot
        self.changes = changes
        self.is_lone = is_lone
        self._is_again = is_again
        changes.old_encoding = snapshot.game.encoding if snapshot.game else None

    @property
    def game(self) -> Game:
        if self.snapshot.game is None:
            raise Refusal("the game cannot be read", "see the list of problems")
        return self.snapshot.game

    def component(self, name: str) -> Component:
        component = next((one for one in components_of(self.game) if one.name == name), None)
        if component is None:
            raise Refusal(f'"{name}" is gone, or its file has an error', "see the list of problems")
        return component

    def deck(self, name: str, command: Mapping[str, Any] | None = None) -> DeckFiles:
        """Of a long list, it may have only the entries that the command needs."""
        component = self.component(name)
        if command is None or command.get("do") in _ON_A_FEW_CARDS:
            open_around(component, self.changes, *_touched(component, self.snapshot.ids[name].ids, command or {}))
        return DeckFiles(self.game, component, self.changes)

    def records(self, component: Component, ids: Sequence[object]) -> list[Record]:
        known = dict(zip(self.snapshot.ids[component.name].ids, component.records, strict=True))
        if not all(isinstance(one, str) and one in known for one in ids):
            raise Refusal(f"that {component.schema.noun} is no longer in {component.title}")
        return [known[str(one)] for one in ids]

    def with_encodings(self) -> Changes:
        for component in components_of(self.snapshot.game) if self.snapshot.game else ():
            with suppress(Refusal):
                self.deck(component.name)
        return self.changes

    def theme_holder(self, deck: DeckFiles) -> TreeText:
        """A deck's own theme would hide a change to the game's."""
        return deck.settings if self.is_lone or "theme" in deck.keys else decks.game_settings(self.game, self.changes)

    def run(self, command: Mapping[str, Any]) -> Done:
        match command:
            case {"do": "text", "file": str(file), "value": str(text), "was": str(was)}:
                return self._text(file, text, was)
            case {"do": "upload", "name": str(name), "data": bytes(data)}:
                return f"add {name}", {"file": pictures.add_upload(self.changes, name, data)}
            case {"do": "game", "key": "title" | "description" | "players" as key, "value": value, "was": was}:
                self._refuse_if_lone()
                self._put(decks.game_settings(self.game, self.changes), (key,), value, was)
                return f"change the game's {key}", {}
            case {"do": "add-deck", "title": str(title), "kind": str(kind)}:
                self._refuse_if_lone()
                return f"add {title}", {"deck": decks.add_deck(self.game, self.changes, title, kind)}
            case {"deck": str(name)}:
                deck = self.deck(name, command)
                done = self._on_cards(deck, command) or self._on_fields(deck, command) or self._on_look(deck, command)
                return done or self._on_deck(deck, command)
        raise Refusal(_SENSELESS)

    def outcome(self, command: Mapping[str, Any], answer: Mapping[str, object]) -> dict[str, object]:
        """What is known only once the game has been read again: a new card's id, or a value as it was read back."""
        with suppress(Refusal):
            if "newName" in answer:
                component = self.component(command["deck"])
                found = component.records.by_name.get(name_key(str(answer["newName"])))
                ids = self.snapshot.ids[component.name].ids
                return {"card": ids[found[0].number - 1] if found else ids[-1] if ids else None}
            if command["do"] == "set" and command["cells"]:
                cell = command["cells"][0]
                (record,) = self.records(self.component(command["deck"]), [cell["card"]])
                return {"now": typed_value(record, field_key(cell["field"]))}
        return {}

    def _on_cards(self, deck: DeckFiles, command: Mapping[str, Any]) -> Done | None:
        noun = deck.component.schema.noun
        match command:
            case {"do": "set", "cells": [*cells]} if cells and all(isinstance(cell, dict) for cell in cells):
                records = self.records(deck.component, [cell.get("card") for cell in cells])
                edits = [
                    cards.FieldEdit(
                        record, field_key(str(cell.get("field"))), _plain(cell.get("value")), cell.get("was")
                    )
                    for record, cell in zip(records, cells, strict=True)
                ]
                if not self._is_again:
                    cards.check_unchanged(edits)
                cards.set_values(deck, edits, command.get("agreed") is True)
                what = f"the {edits[0].field} of {records[0].name}" if len(edits) == 1 else f"{len(edits)} values"
                return f"change {what}", {}
            case {"do": "add-card"}:
                after = self.records(deck.component, [command["after"]])[0] if command.get("after") else None
                values = _plain(command.get("values", {}))
                return f"add a {noun}", {
                    "newName": cards.add_card(deck, after, values if isinstance(values, dict) else {})
                }
            case {"do": "add-cards", "rows": [*rows]}:
                if len(rows) > MOST_PASTED_ROWS:
                    hint = "paste them in parts, or start a game from the spreadsheet"
                    raise Refusal(f"a paste can add {MOST_PASTED_ROWS} rows at most", hint)
                filled = [row for row in map(_plain, rows) if isinstance(row, dict) and any(row.values())]
                for row in filled:
                    cards.paste_card(deck, row)
                return f"add {plural(len(filled), noun)}", {}
            case {"do": "copy-card", "card": card}:
                (record,) = self.records(deck.component, [card])
                return f"copy {record.name}", {"newName": cards.copy_card(deck, record)}
            case {"do": "delete-cards", "cards": [*ids]} if ids:
                cards.delete_cards(deck, records := self.records(deck.component, ids))
                return f"delete {records[0].name if len(ids) == 1 else f'{len(ids)} {noun}s'}", {}
            case {"do": "move-card", "card": card, "to": to}:
                record, other = self.records(deck.component, [card, to])
                cards.move_card(deck, record, other)
                return f"move {record.name}", {}
            case {"do": "crop", "card": card, "field": str(key), "was": str(was), "area": [*area]} if _are_shares(area):
                (record,) = self.records(deck.component, [card])
                cards.check_unchanged([edit := cards.FieldEdit(record, key, was, was)])
                cropped = pictures.crop(
                    self.changes, was.strip().replace("\\", "/"), (area[0], area[1], area[2], area[3])
                )
                cards.set_values(deck, [edit._replace(value=cropped)], True)
                return f"crop the picture of {record.name}", {}
        return None

    def _on_fields(self, deck: DeckFiles, command: Mapping[str, Any]) -> Done | None:
        key = command.get("field")
        declaration = _plain(command.get("declaration", {}))
        if not isinstance(declaration, dict):
            raise Refusal(_SENSELESS)
        if command.get("do") == "add-field" and isinstance(name := command.get("name"), str):
            fields.add_field(deck, name, declaration)
            return f"add the field {name}", {}
        if not isinstance(key, str):
            return None
        if key not in deck.component.fields:
            raise Refusal(f'{deck.component.title} has no field "{key}"')
        match command:
            case {"do": "change-field", "name": str(name), "was": was}:
                if was != fields.declaration_of(deck, key):
                    raise Conflict(f"the field {key} was changed in another program or tab")
                fields.change_field(deck, key, name, declaration)
            case {"do": "copy-field"}:
                fields.copy_field(deck, key)
            case {"do": "move-field", "step": int(step)}:
                fields.move_field(deck, key, step)
            case {"do": "delete-field"}:
                fields.delete_field(deck, key)
            case _:
                return None
        return f"{command['do'].removesuffix('-field')} the field {key}", {}

    def _on_look(self, deck: DeckFiles, command: Mapping[str, Any]) -> Done | None:
        match command:
            case {"do": "template", "name": str(name)}:
                if template_path(deck, name) is None:
                    raise Refusal(f'there is no template called "{name}"')
                deck.settings.put(("with",), None)  # those params were the old template's
                deck.settings.put(("template",), name)
                return f"use the template {name}", {}
            case {"do": "theme", "route": [*steps], "value": value, "was": was}:
                self._put(self.theme_holder(deck), ("theme", *_route(steps)), value, was)
                return "change the theme", {}
            case {"do": "box", "file": str(file), "route": [*steps], "was": was}:
                is_there = file and self.changes.read(file) is not None
                tree = self.changes.tree(file if is_there else own_template(deck))
                route = _route(steps)
                if not self._is_again and tree.get(route) != was:
                    raise Conflict(f"that box was changed in {tree.name} by another program or tab")
                _change_box(tree, route, command)
                return "change a box", {"file": tree.name, "now": tree.get(route)}
        return None

    def _on_deck(self, deck: DeckFiles, command: Mapping[str, Any]) -> Done:
        title = deck.component.title
        match command:
            case {"do": "setting", "route": [*route], "value": value, "was": was} if route:
                self._put(deck.settings, _route(route), value, was)
                return f"change the {route[-1]} of {title}", {}
            case {"do": "become-yaml"}:
                decks.become_yaml(deck)
                return f"turn {title} into YAML", {}
            case {"do": "rename-deck", "title": str(new)} if self.is_lone:
                deck.settings.put(("title",), new)
                return f"rename {title}", {}
        self._refuse_if_lone()
        match command:
            case {"do": "rename-deck", "title": str(new)}:
                return f"rename {title}", {"deck": decks.rename_deck(deck, new)}
            case {"do": "copy-deck"}:
                return f"copy {title}", {"deck": decks.copy_deck(deck)}
            case {"do": "move-deck", "step": int(step)}:
                decks.move_deck(deck, step)
                return f"move {title}", {}
            case {"do": "delete-deck"}:
                decks.delete_deck(deck)
                return f"delete {title}", {}
        raise Refusal(_SENSELESS)

    def _text(self, file: str, text: str, was: str) -> Done:
        changes = self.with_encodings()
        if not file.lower().endswith(text_suffixes()):
            raise Refusal(f'"{file}" is not a text file')
        if not self._is_again and revision_of(changes.read(file)) != was:
            raise Conflict(f"{file} was changed in another program or tab")
        if len(data := changes.saved(file).encoded(text)) > MOST_TEXT_BYTES:
            raise Refusal(f"{file} would be larger than the limit of {MOST_TEXT_BYTES // 2**20} MB")
        changes.write(file, data)
        return f"edit {file}", {"now": revision_of(data)}

    def _put(self, tree: TreeText, route: Route, value: object, was: object) -> None:
        if not self._is_again and (tree.get(route) or "") not in (was, value):
            raise Conflict(f"{route[-1]} was changed in {tree.name} by another program or tab")
        tree.put(route, _plain(value) or None)

    def _refuse_if_lone(self) -> None:
        if self.is_lone:
            raise Refusal("this deck is one file, with no game around it", "open its folder to add or arrange decks")


def _touched(component: Component, ids: Sequence[str], command: Mapping[str, Any]) -> tuple[list[Record], list[str]]:
    """The cards that a command names, and the names that it changes."""

    def listed(key: str) -> list[Any]:
        return found if isinstance(found := command.get(key), list) else [found]

    cells = [cell for cell in listed("cells") if isinstance(cell, dict)]
    known = dict(zip(ids, component.records, strict=True))
    named = (*listed("card"), *listed("cards"), *listed("after"), *listed("to"), *(cell.get("card") for cell in cells))
    records = [known[one] for one in named if isinstance(one, str) and one in known]
    if command.get("do") == "move-card" and records:
        records = list(component.records[min(records).number - 1 : max(records).number])
    is_renaming = any(field_key(str(cell.get("field"))) == "name" for cell in cells)
    return records, [record.name for record in records if is_renaming]


def _change_box(tree: TreeText, route: Route, command: Mapping[str, Any]) -> None:
    index = route[-1] if route else None
    match command:
        case {"keys": dict(keys)}:
            if isinstance(words := tree.get(route), str):  # bare words in a list
                tree.put(route, {"text": words})
            for key, value in sorted(keys.items(), key=lambda pair: not pair[1]):
                tree.put((*route, key), _plain(value) or None)
        case {"step": int(step)} if isinstance(index, int):
            tree.move(route[:-1], index, index + step)
        case {"copy": True} if isinstance(index, int):
            tree.copy(route[:-1], index)
        case {"delete": True} if isinstance(index, int):
            tree.remove(route[:-1], index)
        case {"add": dict(box)} if isinstance(index, int):
            tree.insert(route[:-1], index + 1, _plain(box))
        case _:
            raise Refusal("this box is not one of a list of boxes")


def _plain(value: object, depth: int = 0) -> Plain:
    if isinstance(value, str):
        return value.replace("\r\n", "\n")
    if isinstance(value, list) and depth < MOST_NESTING:
        return [_plain(item, depth + 1) for item in value]
    if isinstance(value, dict) and depth < MOST_NESTING:
        return {key: _plain(item, depth + 1) for key, item in value.items()}
    raise Refusal(_SENSELESS)


def _route(steps: Sequence[object]) -> Route:
    route = tuple(step for step in steps if isinstance(step, str | int))
    if len(route) != len(steps) or not 0 < len(route) < MOST_NESTING:
        raise Refusal(_SENSELESS)
    return route


def _are_shares(area: Sequence[object]) -> bool:
    return len(area) == 4 and all(isinstance(share, int | float) and 0 <= share <= 1 for share in area)
