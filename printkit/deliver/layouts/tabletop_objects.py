"""Tabletop Simulator's saved objects: decks, tiles, bags and books, and where they lie on the table."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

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
    states: list[Json] = [
        {"Name": "Card", "Transform": transform, "Nickname": name, "CardID": key * 100 + slot}
        | {"CustomDeck": {str(key): sheets[key]}}
        for name, key, slot in cards
    ]
    whole: Json = {"Name": "DeckCustom", "Transform": transform, "Nickname": title}
    whole["DeckIDs"] = [card["CardID"] for card in states]
    whole |= {"CustomDeck": {str(key): sheet for key, sheet in sheets.items()}, "ContainedObjects": states}
    # A deck of one card does not load, so that card stands alone.
    return _sized(whole if len(states) > 1 else states[0], size)


def tile_object(name: str, front: str, back: str, size: Size, shape: PieceShape, turn: int, thick: bool) -> TableObject:
    tile = {"Type": _TILE_SHAPES[shape], "Thickness": 0.1 if thick else 0.05, "Stackable": False, "Stretch": True}
    image = {"ImageURL": front, "ImageSecondaryURL": back, "CustomTile": tile}
    transform = _transform(size.height / _UNIT / _TILE, turn)
    return _sized({"Name": "Custom_Tile", "Transform": transform, "Nickname": name, "CustomImage": image}, size)


def bag_object(title: str, contents: Sequence[TableObject]) -> TableObject:
    state = {"Name": "Bag", "Transform": _transform(1.0), "Nickname": title}
    return TableObject(state | {"ContainedObjects": [one.state for one in contents]}, _BAG, _BAG)


def book_object(title: str, address: str, size: Size) -> TableObject:
    state = {"Name": "Custom_PDF", "Transform": _transform(size.height / _UNIT / _BOOK), "Nickname": title}
    return _sized(state | {"CustomPDF": {"PDFUrl": address, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}}, size)


def saved_object(title: str, piles: Sequence[Sequence[TableObject]]) -> bytes:
    """The piles are set out in rows about the middle of the table, the deepest first."""
    piles = sorted(piles, key=lambda pile: -pile[0].depth)
    room = [(pile[0].width + _AISLE, pile[0].depth + _AISLE) for pile in piles]
    span = max(1.5 * math.sqrt(sum(width * depth for width, depth in room)), *(width for width, _ in room))
    centres = []
    x = 0.0
    top = 0.0
    bottom = 0.0
    right = 0.0
    for width, depth in room:
        if x + width > span:
            x = 0.0
            top = bottom
        centres.append((x + width / 2, top + depth / 2))
        x, bottom, right = x + width, max(bottom, top + depth), max(right, x + width)
    states = [
        _at(one.state, across - right / 2, 1 + level / 5, bottom / 2 - down)
        for pile, (across, down) in zip(piles, centres, strict=True)
        for level, one in enumerate(pile)
    ]
    return _encoded({"SaveName": title, "ObjectStates": states})


def with_local_addresses(saved: bytes, moved: Callable[[str], str]) -> bytes:
    """A saved object in which each address of a file on this computer is replaced by what `moved` gives for it."""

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
    """`turn` undoes the turn of its picture."""
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180 - turn, "rotZ": 180 * face_down}
    return {**place, "scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}


def _at(state: Json, x: float, y: float, z: float) -> Json:
    transform = state["Transform"]
    assert isinstance(transform, dict)
    return state | {"Transform": transform | {"posX": round(x, 3), "posY": round(y, 3), "posZ": round(z, 3)}}
