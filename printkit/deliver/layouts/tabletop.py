"""Tabletop Simulator's form of a game: a folder for each component, and a saved object that sets them all out."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from hashlib import blake2b, file_digest
from pathlib import Path
from urllib.parse import quote

from printkit.base.frames import Frame, Page
from printkit.base.geometry import Rect
from printkit.base.sizes import Size
from printkit.base.units import INCH
from printkit.deliver.job import Job, Target
from printkit.deliver.layouts import tabletop_objects as objects
from printkit.deliver.layouts.pictures import face_files, picture_folder, pieces_of
from printkit.deliver.layouts.tabletop_objects import DeckCard, Json, TableObject
from printkit.deliver.manifest import Entry
from printkit.deliver.plan import Output, OutputLayout, Plan, Progress
from printkit.deliver.products import shape_of
from printkit.export.options import PdfOptions, RenderJob
from printkit.export.pdf import write_pdf
from printkit.impose.placing import Bleeds, placed, turn_behind
from printkit.layout.kit import Deck, Document, Part, Piece, TuckBox

_MOST_COLUMNS = 10
_MOST_ROWS = 7
_MOST_PIXELS = 4096
_TO_A_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1  # the last slot is what other players see of a card in the hand

# A component's piles, given the number of its first sheet of cards. They need its files' addresses, so they wait.
Piles = Callable[[int], list[list[TableObject]]]


class TabletopLayout(OutputLayout):
    name = "tabletop"

    def options(self, target: Target) -> Collection[str]:
        return ("base_url",) if target.dpi else ("base_url", "dpi")

    def demands(self, target: Target) -> None:
        return None

    def repeats_tokens(self, target: Target) -> bool:
        return True

    def leaves_out(self, part: Part, job: Job) -> str | None:
        return "a tuck box has no use on a virtual table" if isinstance(part, TuckBox) else None

    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        folders = [_ComponentFolder(plan, part) for part in parts]
        plan.outputs.extend(folder.output for folder in folders)
        which = "each .json file"
        if plan.is_whole and not plan.suffix:
            plan.outputs.append(_whole_game(plan, folders))
            which = plan.outputs[-1].entry.path
        where = f"once the folders are at {plan.job.base_url}" if plan.job.base_url else "on this computer only"
        plan.notes.append(f"Copy {which} to Tabletop Simulator's Saves/Saved Objects; its pictures load {where}.")


class _ComponentFolder:
    def __init__(self, plan: Plan, part: Part) -> None:
        self._plan = plan
        self._part = part
        self._versions: dict[str, str] = {}
        self.sheet_count = 0
        # The program's hexagon has its points to the left and right, and fills the width of a square picture.
        is_hexagon = shape_of(part) == "hexagon"
        self._turn = 90 if is_hexagon and not part.size.is_landscape else 0
        self._cell = Size(max(part.size[:2]), max(part.size[:2])) if is_hexagon else part.size
        if isinstance(part, Document) and part.kind == "booklet":
            files, self.piles = self._book(part)
        elif isinstance(part, Deck) and part.kind == "cards":
            files, self.piles = self._deck(part)
        else:
            files, self.piles = self._tiles(part)
        self._files = files
        self.output = Output(
            replace(files.entry, contents=[*files.entry.contents, f"{files.entry.path}.json"]), self._write
        )

    def _write(self, paths: Sequence[Path], progress: Progress) -> None:
        self._files.write(paths[:-1], progress)
        for name, path in zip(self._files.entry.contents, paths, strict=False):
            with path.open("rb") as file:
                self._versions[name] = file_digest(file, lambda: blake2b(digest_size=6)).hexdigest()
        paths[-1].write_bytes(objects.saved_object(self._plan.title_of(self._part), self.piles(1)))

    def _address(self, name: str) -> str:
        """The program keeps a download for good, so a changed picture needs a new address."""
        path = f"{self._files.entry.path}/{name}"
        base = self._plan.job.base_url
        return (
            f"{base}/{quote(path)}?v={self._versions[name]}" if base else (self._plan.folder / path).resolve().as_uri()
        )

    def _book(self, book: Document) -> tuple[Output, Piles]:
        name = self._plan.name(f"{book.name}.pdf")
        options = PdfOptions(self._plan.title_of(book))
        entry = replace(self._plan.entry(book, "", len(book.pages)), contents=[name])
        output = Output(entry, lambda paths, _: write_pdf(map(Page, book.pages), paths[0], options))
        return output, lambda _: [[objects.book_object(book.title, self._address(name), book.size)]]

    def _tiles(self, part: Part) -> tuple[Output, Piles]:
        """Tokens go in a bag, and the copies of each page in a pile."""
        pieces = part.pieces if isinstance(part, Deck) else pieces_of(part)
        fronts, backs = face_files(pieces)
        backs = {face: name for face, name in backs.items() if self._turn or face not in fronts}
        jobs = {name: self._atlas([(face, False)], 1, 1) for face, name in fronts.items()}
        jobs |= {name: self._atlas([(face, True)], 1, 1) for face, name in backs.items()}
        rows = [
            (one, fronts[one.front], backs.get(one.back) or fronts[one.back] if one.back else fronts[one.front])
            for one in pieces
        ]

        def name(piece: Piece) -> str:
            return piece.translated_name or piece.name

        def piles(_first: int) -> list[list[TableObject]]:
            look = self._cell, shape_of(part), self._turn, isinstance(part, Deck)
            tiles = [
                [objects.tile_object(name(one), self._address(front), self._address(back), *look)] * one.copies
                for one, front, back in rows
            ]
            if isinstance(part, Deck) and part.count > 1:
                return [[objects.bag_object(part.title, [tile for pile in tiles for tile in pile])]]
            return tiles

        cards = [{"name": one.name, "copies": one.copies, "front": front, "back": back} for one, front, back in rows]
        return picture_folder(self._plan.entry(part, "", len(jobs), cards=cards), jobs, {}), piles

    def _deck(self, deck: Deck) -> tuple[Output, Piles]:
        jobs: dict[str, RenderJob] = {}
        sheets = [self._add_sheet(deck, start, jobs) for start in range(0, len(deck.pieces), _TO_A_SHEET)]
        slots = [(piece, *divmod(number, _TO_A_SHEET)) for number, piece in enumerate(deck.pieces)]
        self.sheet_count = len(sheets)

        def piles(first: int) -> list[list[TableObject]]:
            cards = [
                DeckCard(one.translated_name or one.name, first + sheet, slot)
                for one, sheet, slot in slots
                for _ in range(one.copies)
            ]
            addressed = {
                key: {**sheet, **{side: self._address(str(sheet[side])) for side in ("FaceURL", "BackURL")}}
                for key, sheet in enumerate(sheets, first)
            }
            return [[objects.deck_object(deck.title, cards, addressed, self._cell, self._turn)]]

        records = [
            {"name": one.name, "copies": one.copies, "sheet": sheet + 1, "slot": slot} for one, sheet, slot in slots
        ]
        return picture_folder(self._plan.entry(deck, "", len(jobs), cards=records), jobs, {}), piles

    def _add_sheet(self, deck: Deck, start: int, jobs: dict[str, RenderJob]) -> Json:
        pieces = deck.pieces[start : start + _TO_A_SHEET]
        number = start // _TO_A_SHEET + 1
        columns, rows = _shape(len(pieces) + 1, self._cell)
        backs = [(piece.back, True) for piece in pieces]
        end = [*[(None, False)] * (columns * rows - len(pieces) - 1), backs[0]]
        unique_backs = len(set(backs)) > 1
        face_name = f"faces-{number}.png"
        jobs[face_name] = self._atlas([*((piece.front, False) for piece in pieces), *end], columns, rows)
        if unique_backs:
            back_name = f"backs-{number}.png"
            jobs[back_name] = self._atlas([*backs, *end], columns, rows)
        else:
            back_name = "back.png" if len({piece.back for piece in deck.pieces}) == 1 else f"back-{number}.png"
            jobs[back_name] = self._atlas(backs[:1], 1, 1)
        return {
            "FaceURL": face_name,
            "BackURL": back_name,
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": unique_backs,
            "Type": objects.CARD_SHAPES[deck.shape],
        }

    def _atlas(self, faces: Sequence[tuple[Frame | None, bool]], columns: int, rows: int) -> RenderJob:
        """Each face comes with whether it is a back."""
        width, height = self._cell[:2]
        spare = (height - (self._part.size.turned() if self._turn else self._part.size).height) / 2
        items = tuple(
            placed(
                face,
                Rect(slot % columns * width, slot // columns * height + spare, width, height - 2 * spare),
                turn_behind(self._turn, "long") if is_back else self._turn,
                Bleeds(0.0, spare, 0.0, spare),
            )
            for slot, (face, is_back) in enumerate(faces)
            if face
        )
        area = Rect(0.0, 0.0, columns * width, rows * height)
        scale = min(self._plan.job.dpi / INCH, _MOST_PIXELS / area.width, _MOST_PIXELS / area.height)
        # Whole pixels to a card, or each would show a sliver of its neighbour.
        across, down = (max(1, math.floor(side * scale + 1e-6)) for side in (width, height))
        return RenderJob(Frame(area.width, area.height, items), area, across * columns, down * rows, scale * INCH)


def _whole_game(plan: Plan, folders: Sequence[_ComponentFolder]) -> Output:
    def write(paths: Sequence[Path], _progress: Progress) -> None:
        piles, first = [], 1  # decks that shared a sheet's number would show each other's cards when shuffled together
        for folder in folders:
            piles += folder.piles(first)
            first += folder.sheet_count
        paths[0].write_bytes(objects.saved_object(plan.kit.title, piles))

    name = plan.name(f"{plan.kit.name}.json" if plan.kit.name.casefold() != "manifest" else "whole-game.json")
    return Output(Entry(name, "saved-object", count=1), write)


def _shape(slots: int, cell: Size) -> tuple[int, int]:
    """The columns and rows that give each card the most pixels. The program takes no fewer than two of either."""
    shapes = [(columns, max(2, math.ceil(slots / columns))) for columns in range(2, _MOST_COLUMNS + 1)]
    return min(
        (shape for shape in shapes if shape[1] <= _MOST_ROWS),
        key=lambda shape: max(shape[0] * cell.width, shape[1] * cell.height),
    )
