"""Tabletop Simulator's saved objects: decks, tiles, bags and books, and where they lie on the table."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from printkit.base.geometry import Rect
from printkit.base.sizes import PieceShape, Size
from printkit.base.units import INCH

Json = dict[str, object]

# How tall each kind of object is at a scale of 1, in the program's units. Its width follows its picture's.
_CARD = 3.06
_TILE = 2.0
_BOOK = 4.0
_UNIT = 3.5 * INCH / _CARD  # in points, so that a poker card keeps the program's own size
_BAG = 3.0  # units across
_AISLE = 1.0
_ADDRESS_KEYS = ("FaceURL", "BackURL", "ImageURL", "ImageSecondaryURL", "PDFUrl")
CARD_SHAPES = {"rectangle": 0, "hexagon": 3, "circle": 4}
_TILE_SHAPES = {"rectangle": 0, "hexagon": 1, "circle": 2}


class TableObject(NamedTuple):
    """An object's record, and the room that it takes, in units."""

    state: Json
    width: float
    depth: float


class DeckCard(NamedTuple):
    name: str
    sheet: int
    slot: int


def deck_object(
    title: str, cards: Sequence[DeckCard], sheets: Mapping[int, Json], size: Size, turn: int
) -> TableObject:
    transform = _transform(size.height / _UNIT / _CARD, turn, face_down=True)
    states: list[Json] = []
    for card in cards:
        state: Json = {"Name": "Card", "Transform": transform, "Nickname": card.name}
        state["CardID"] = card.sheet * 100 + card.slot
        state["CustomDeck"] = {str(card.sheet): sheets[card.sheet]}
        states.append(state)
    if len(states) == 1:  # a deck of one card does not load, so that card stands alone
        return _sized(states[0], size)
    deck: Json = {
        "Name": "DeckCustom",
        "Transform": transform,
        "Nickname": title,
        "DeckIDs": [state["CardID"] for state in states],
        "CustomDeck": {str(number): sheet for number, sheet in sheets.items()},
        "ContainedObjects": states,
    }
    return _sized(deck, size)


def tile_object(name: str, front: str, back: str, size: Size, shape: PieceShape, turn: int, thick: bool) -> TableObject:
    thickness = 0.1 if thick else 0.05
    tile = {"Type": _TILE_SHAPES[shape], "Thickness": thickness, "Stackable": False, "Stretch": True}
    image = {"ImageURL": front, "ImageSecondaryURL": back, "CustomTile": tile}
    transform = _transform(size.height / _UNIT / _TILE, turn)
    return _sized({"Name": "Custom_Tile", "Transform": transform, "Nickname": name, "CustomImage": image}, size)


def bag_object(title: str, contents: Sequence[TableObject]) -> TableObject:
    state = {"Name": "Bag", "Transform": _transform(1.0), "Nickname": title}
    return TableObject(state | {"ContainedObjects": [thing.state for thing in contents]}, _BAG, _BAG)


def book_object(title: str, address: str, size: Size) -> TableObject:
    state = {"Name": "Custom_PDF", "Transform": _transform(size.height / _UNIT / _BOOK), "Nickname": title}
    return _sized(state | {"CustomPDF": {"PDFUrl": address, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}}, size)


def saved_object(title: str, piles: Sequence[Sequence[TableObject]]) -> bytes:
    """Set the piles out in rows about the middle of the table, the deepest first."""
    piles = sorted(piles, key=lambda pile: -pile[0].depth)
    areas = _in_rows([pile[0] for pile in piles])
    middle_x = max(area.right for area in areas) / 2
    middle_y = max(area.bottom for area in areas) / 2
    states = []
    for pile, area in zip(piles, areas, strict=True):
        x = area.x + area.width / 2 - middle_x
        z = middle_y - (area.y + area.height / 2)
        for level, thing in enumerate(pile):
            states.append(_at(thing.state, x, 1 + level / 5, z))
    return _encoded({"SaveName": title, "ObjectStates": states})


def _in_rows(things: Sequence[TableObject]) -> list[Rect]:
    """Give each object an area with an aisle round it, so that together they are about twice as wide as deep."""
    room = [(thing.width + _AISLE, thing.depth + _AISLE) for thing in things]
    widest = max(width for width, _ in room)
    span = max(1.5 * math.sqrt(sum(width * depth for width, depth in room)), widest)
    areas = []
    x = 0.0
    top = 0.0
    bottom = 0.0
    for width, depth in room:
        if x + width > span:
            x = 0.0
            top = bottom
        areas.append(Rect(x, top, width, depth))
        x += width
        bottom = max(bottom, top + depth)
    return areas


def with_local_addresses(saved: bytes, moved: Callable[[str], str]) -> bytes:
    """Replace each of a saved object's addresses of files on this computer with what `moved` gives for it."""

    def readdressed(record: Json) -> Json:
        for key in _ADDRESS_KEYS:
            address = record.get(key)
            if isinstance(address, str) and address.startswith("file:"):
                record[key] = moved(address)
        return record

    return _encoded(json.loads(saved, object_hook=readdressed))


def _encoded(saved: Json) -> bytes:
    return json.dumps(saved, indent=2).encode() + b"\n"


def _sized(state: Mapping[str, object], size: Size) -> TableObject:
    return TableObject(dict(state), size.width / _UNIT, size.height / _UNIT)


def _transform(scale: float, turn: int = 0, face_down: bool = False) -> Json:
    """Place an object at the middle of the table, turned so as to undo the `turn` of its picture."""
    flip = 180 if face_down else 0
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180 - turn, "rotZ": flip}
    return {**place, "scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}


def _at(state: Json, x: float, y: float, z: float) -> Json:
    transform = state["Transform"]
    assert isinstance(transform, dict)
    return state | {"Transform": transform | {"posX": round(x, 3), "posY": round(y, 3), "posZ": round(z, 3)}}
