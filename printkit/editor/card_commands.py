"""The page's commands that change cards."""

from collections.abc import Sequence
from typing import Any

from printkit.base.counts import plural
from printkit.base.limits import MOST_PASTED_ROWS
from printkit.base.refusals import Refusal
from printkit.content.records import Record, field_key
from printkit.editing import cards, pictures
from printkit.editing.deck_files import DeckFiles
from printkit.editor.editing import Editing
from printkit.editor.requests import Asked, Done, as_plain, senseless

CARD_COMMANDS = ("set", "crop", "add-card", "add-cards", "copy-card", "move-card", "delete-cards")


def run_on_cards(editing: Editing, name: str, command: Asked) -> Done:
    component = editing.component(name)
    match command:
        case {"do": "set", "cells": [*cells]} if cells and all(isinstance(cell, dict) for cell in cells):
            return _set(editing, name, cells, is_agreed=command.get("agreed") is True)
        case {"do": "add-card"}:
            return _add(editing, name, command.get("after"), command.get("values", {}))
        case {"do": "add-cards", "rows": [*rows]}:
            return _paste(editing.deck(name), rows)
        case {"do": "copy-card", "card": card}:
            (record,) = editing.records(component, [card])
            new_name = cards.copy_card(editing.deck(name, [record]), record)
            return Done(f"copy {record.name}", new_name=new_name)
        case {"do": "delete-cards", "cards": [*ids]} if ids:
            records = editing.records(component, ids)
            return _delete(editing.deck(name, records), records)
        case {"do": "move-card", "card": card, "to": to}:
            record, other = editing.records(component, [card, to])
            passed = component.records[min(record, other).number - 1 : max(record, other).number]
            cards.move_card(editing.deck(name, passed), record, other)
            return Done(f"move {record.name}")
        case {"do": "crop", "card": card, "field": str(key), "was": str(was), "area": [*area]} if _are_shares(area):
            (record,) = editing.records(component, [card])
            return _crop(editing.deck(name, [record]), cards.FieldEdit(record, key, was, was), pictures.Crop(*area))
    raise senseless()


def _set(editing: Editing, name: str, cells: Sequence[dict[str, Any]], is_agreed: bool) -> Done:
    records = editing.records(editing.component(name), [cell.get("card") for cell in cells])
    edits = []
    for record, cell in zip(records, cells, strict=True):
        field = field_key(str(cell.get("field")))
        edits.append(cards.FieldEdit(record, field, as_plain(cell.get("value")), cell.get("was", "")))
    old_names = [edit.record.name for edit in edits if edit.field == "name"]
    deck = editing.deck(name, records, mentioning=old_names)
    if not editing.is_again:
        cards.check_unchanged(edits)
    cards.set_values(deck, edits, is_agreed)
    if len(edits) > 1:
        return Done(f"change {len(edits)} values")
    return Done(f"change the {edits[0].field} of {records[0].name}")


def _add(editing: Editing, name: str, after_id: object, given: object) -> Done:
    component = editing.component(name)
    neighbours = editing.records(component, [after_id]) if after_id else []
    values = as_plain(given)
    if not isinstance(values, dict):
        values = {}
    after = next(iter(neighbours), None)
    new_name = cards.add_card(editing.deck(name, neighbours), after, values)
    return Done(f"add a {component.schema.noun}", new_name=new_name)


def _paste(deck: DeckFiles, rows: Sequence[object]) -> Done:
    if len(rows) > MOST_PASTED_ROWS:
        hint = "paste them in parts, or start a game from the spreadsheet"
        raise Refusal(f"a paste can add {MOST_PASTED_ROWS} rows at most", hint)
    filled = [row for row in map(as_plain, rows) if isinstance(row, dict) and any(row.values())]
    for row in filled:
        cards.paste_card(deck, row)
    return Done(f"add {plural(len(filled), deck.component.schema.noun)}")


def _delete(deck: DeckFiles, records: Sequence[Record]) -> Done:
    cards.delete_cards(deck, records)
    if len(records) == 1:
        return Done(f"delete {records[0].name}")
    return Done(f"delete {plural(len(records), deck.component.schema.noun)}")


def _crop(deck: DeckFiles, edit: cards.FieldEdit, area: pictures.Crop) -> Done:
    cards.check_unchanged([edit])
    picture = str(edit.value).strip().replace("\\", "/")
    cropped = pictures.crop(deck.changes, picture, area)
    cards.set_values(deck, [edit._replace(value=cropped)], True)
    return Done(f"crop the picture of {edit.record.name}")


def _are_shares(area: Sequence[object]) -> bool:
    return len(area) == 4 and all(isinstance(share, int | float) and 0 <= share <= 1 for share in area)
