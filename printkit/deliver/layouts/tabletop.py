"""Tabletop Simulator's form of a deck: sheets of faces, and a saved object that deals from them."""

import json
import math
from collections.abc import Collection, Sequence
from urllib.parse import quote

from printkit.base.frames import Frame
from printkit.base.geometry import Rect
from printkit.base.units import INCH
from printkit.deliver.job import Target
from printkit.deliver.layouts.pictures import picture_folder
from printkit.deliver.plan import Output, OutputLayout, Plan
from printkit.export.options import RenderJob
from printkit.impose.placing import all_round, placed
from printkit.layout.kit import Deck, Part, Piece

_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS = 10, 7, 4096
_TO_A_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1  # the last slot is what other players see of a card in the hand
_FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
_TRANSFORM = _FACE_DOWN | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
_ROUNDED_RECTANGLE = 0

Json = dict[str, object]


class TabletopLayout(OutputLayout):
    name = "tabletop"

    def options(self, target: Target) -> Collection[str]:
        return ("base_url",) if target.dpi else ("base_url", "dpi")

    def makes_documents(self, target: Target) -> bool:
        return False

    def demands(self, target: Target) -> None:
        return None

    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        where = f"once the folders are at {plan.job.base_url}" if plan.job.base_url else "on this computer only"
        plan.notes.append(
            f"Copy each .json file to Tabletop Simulator's Saves/Saved Objects; its pictures load {where}."
        )
        plan.outputs.extend(_deck_folder(plan, part) for part in parts if isinstance(part, Deck))


def _deck_folder(plan: Plan, deck: Deck) -> Output:
    jobs: dict[str, RenderJob] = {}
    sheets: dict[str, Json] = {}
    cards: list[Json] = []
    records = []
    for key, start in enumerate(range(0, len(deck.pieces), _TO_A_SHEET), 1):
        pieces = deck.pieces[start : start + _TO_A_SHEET]
        sheet = sheets[str(key)] = _add_sheet(plan, deck, pieces, key, jobs)
        for slot, piece in enumerate(pieces):
            card = {"Name": "Card", "Transform": _TRANSFORM, "Nickname": piece.name, "CardID": key * 100 + slot}
            cards += [card | {"CustomDeck": {str(key): sheet}}] * piece.copies
            records.append({"name": piece.name, "copies": piece.copies, "sheet": key, "slot": slot})
    whole: Json = {"Name": "DeckCustom", "Transform": _TRANSFORM, "Nickname": deck.title}
    whole |= {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}
    # A deck of one card does not load, so that card stands alone.
    saved = {"SaveName": plan.title_of(deck), "ObjectStates": [whole if len(cards) > 1 else cards[0]]}
    entry = plan.entry(deck, "", len(jobs), cards=records)
    return picture_folder(entry, jobs, {f"{entry.path}.json": json.dumps(saved, indent=2).encode() + b"\n"})


def _add_sheet(plan: Plan, deck: Deck, pieces: Sequence[Piece], key: int, jobs: dict[str, RenderJob]) -> Json:
    columns, rows = _shape(len(pieces) + 1, deck)
    backs = [piece.back for piece in pieces]
    gap: list[Frame | None] = [None] * (columns * rows - len(pieces) - 1)
    unique_backs = len(set(backs)) > 1
    face_name = f"faces-{key}.png"
    jobs[face_name] = _atlas(plan, deck, [*(piece.front for piece in pieces), *gap, backs[0]], columns, rows)
    if unique_backs:
        back_name = f"backs-{key}.png"
        jobs[back_name] = _atlas(plan, deck, [*backs, *gap, backs[0]], columns, rows)
    else:
        back_name = "back.png" if len({piece.back for piece in deck.pieces}) == 1 else f"back-{key}.png"
        jobs[back_name] = _atlas(plan, deck, backs[:1], 1, 1)
    return {
        "FaceURL": _url(plan, deck, face_name),
        "BackURL": _url(plan, deck, back_name),
        "NumWidth": columns,
        "NumHeight": rows,
        "BackIsHidden": True,
        "UniqueBack": unique_backs,
        "Type": _ROUNDED_RECTANGLE,
    }


def _shape(slots: int, deck: Deck) -> tuple[int, int]:
    """The columns and rows that give each card the most pixels. The program takes no fewer than two of either."""
    shapes = [(columns, max(2, math.ceil(slots / columns))) for columns in range(2, _MOST_COLUMNS + 1)]
    return min(
        (shape for shape in shapes if shape[1] <= _MOST_ROWS),
        key=lambda shape: max(shape[0] * deck.size.width, shape[1] * deck.size.height),
    )


def _atlas(plan: Plan, deck: Deck, faces: Sequence[Frame | None], columns: int, rows: int) -> RenderJob:
    width, height = deck.size[:2]
    items = tuple(
        placed(face, Rect(slot % columns * width, slot // columns * height, width, height), 0, all_round(0.0))
        for slot, face in enumerate(faces)
        if face
    )
    area = Rect(0.0, 0.0, columns * width, rows * height)
    scale = min(plan.job.dpi / INCH, _MOST_PIXELS / area.width, _MOST_PIXELS / area.height)
    # Whole pixels to a card, or each would show a sliver of its neighbour.
    across, down = (max(1, math.floor(side * scale + 1e-6)) for side in (width, height))
    return RenderJob(Frame(area.width, area.height, items), area, across * columns, down * rows, scale * INCH)


def _url(plan: Plan, deck: Deck, name: str) -> str:
    path = f"{plan.name(deck.name + plan.suffix)}/{name}"
    return f"{plan.job.base_url}/{quote(path)}" if plan.job.base_url else (plan.folder / path).resolve().as_uri()
