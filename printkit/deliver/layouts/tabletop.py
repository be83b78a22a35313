"""Tabletop Simulator's form of a game: a folder for each component, and a saved object that sets them all out."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from hashlib import blake2b, file_digest
from itertools import chain
from pathlib import Path
from typing import NamedTuple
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
from printkit.export.options import PdfOptions, RenderJob
from printkit.export.pdf import write_pdf
from printkit.impose.placing import Bleeds, placed, turn_behind
from printkit.layout.kit import Deck, Document, Part, Piece

_MOST_COLUMNS = 10
_MOST_ROWS = 7
_MOST_PIXELS = 4096
_TO_A_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1  # the last slot is what other players see of a card in the hand

# A component's piles, given the number of its first sheet of cards. They need its files' addresses, so they wait.
Piles = Callable[[int], list[list[TableObject]]]


class _AtlasFace(NamedTuple):
    frame: Frame | None  # None leaves its slot empty
    is_back: bool = False


class _Tile(NamedTuple):
    """A piece, with the names of its two pictures."""

    piece: Piece
    front: str
    back: str


class TabletopLayout(OutputLayout):
    names_local_files = True

    def options(self, target: Target) -> Collection[str]:
        if target.dpi:
            return ("base_url",)
        return ("base_url", "dpi")

    def demands(self, target: Target) -> None:
        return None

    def repeats_tokens(self, target: Target) -> bool:
        return True

    def leaves_out(self, part: Part, job: Job) -> str | None:
        return part.article.why_not_virtual or None

    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        folders = [_ComponentFolder(plan, part) for part in parts]
        plan.outputs.extend(folder.output for folder in folders)
        which = "each .json file"
        if plan.is_whole and not plan.suffix:
            plan.outputs.append(_whole_game(plan, folders))
            which = plan.outputs[-1].entry.path
        where = "on this computer only"
        if plan.job.base_url:
            where = f"once the folders are at {plan.job.base_url}"
        plan.notes.append(f"Copy {which} to Tabletop Simulator's Saves/Saved Objects; its pictures load {where}.")


class _ComponentFolder:
    def __init__(self, plan: Plan, part: Part) -> None:
        self._plan = plan
        self._part = part
        self._versions: dict[str, str] = {}
        self.sheet_count = 0
        self._turn = 0
        self._cell = part.size
        if part.shape == "hexagon":  # the program's has its points to the left and right, and fills a square picture
            side = max(part.size.width, part.size.height)
            self._cell = Size(side, side)
            if not part.size.is_landscape:
                self._turn = 90
        self._files, self.piles = self._planned(part)
        entry = self._files.entry
        self.output = Output(replace(entry, contents=[*entry.contents, f"{entry.path}.json"]), self._write)

    def _planned(self, part: Part) -> tuple[Output, Piles]:
        if not part.is_deck and part.article.is_bound:
            return self._book(part)
        if part.is_deck and part.article.is_shuffled:
            return self._deck(part)
        return self._tiles(part)

    def _write(self, paths: Sequence[Path], progress: Progress) -> None:
        self._files.write(paths[:-1], progress)
        for name, path in zip(self._files.entry.contents, paths, strict=False):
            with path.open("rb") as file:
                self._versions[name] = file_digest(file, lambda: blake2b(digest_size=6)).hexdigest()
        paths[-1].write_bytes(objects.saved_object(self._plan.title_of(self._part), self.piles(1)))

    def _address(self, name: str) -> str:
        """Give a file's address. The program keeps a download for good, so a changed picture needs a new one."""
        path = f"{self._files.entry.path}/{name}"
        if base := self._plan.job.base_url:
            return f"{base}/{quote(path)}?v={self._versions[name]}"
        return (self._plan.folder / path).resolve().as_uri()

    def _book(self, book: Document) -> tuple[Output, Piles]:
        name = self._plan.name(f"{book.name}.pdf")
        options = PdfOptions(self._plan.title_of(book))
        entry = replace(self._plan.entry(book, "", len(book.pages)), contents=[name])
        output = Output(entry, lambda paths, _: write_pdf(map(Page, book.pages), paths[0], options))
        return output, lambda _: [[objects.book_object(book.title, self._address(name), book.size)]]

    def _tiles(self, part: Part) -> tuple[Output, Piles]:
        """Make a tile of each piece or page. Tokens go in a bag, and the copies of each page in a pile."""
        pieces = pieces_of(part)
        fronts, backs = face_files(pieces)
        backs = {face: name for face, name in backs.items() if self._turn or face not in fronts}
        jobs = {name: self._atlas([_AtlasFace(face)], 1, 1) for face, name in fronts.items()}
        jobs |= {name: self._atlas([_AtlasFace(face, is_back=True)], 1, 1) for face, name in backs.items()}
        tiles = []
        for piece in pieces:
            back = fronts[piece.front]
            if piece.back:
                back = backs.get(piece.back) or fronts[piece.back]
            tiles.append(_Tile(piece, fronts[piece.front], back))

        def piles(_first: int) -> list[list[TableObject]]:
            copies = [[self._tile_object(tile)] * tile.piece.copies for tile in tiles]
            if part.is_deck and part.count > 1:
                return [[objects.bag_object(part.title, list(chain.from_iterable(copies)))]]
            return copies

        cards = [
            {"name": piece.name, "copies": piece.copies, "front": front, "back": back} for piece, front, back in tiles
        ]
        return picture_folder(self._plan.entry(part, "", len(jobs), cards=cards), jobs, {}), piles

    def _tile_object(self, tile: _Tile) -> TableObject:
        name = tile.piece.translated_name or tile.piece.name
        front = self._address(tile.front)
        back = self._address(tile.back)
        part = self._part
        return objects.tile_object(name, front, back, self._cell, part.shape, self._turn, thick=part.is_deck)

    def _deck(self, deck: Deck) -> tuple[Output, Piles]:
        jobs: dict[str, RenderJob] = {}
        sheets = [self._add_sheet(deck, start, jobs) for start in range(0, len(deck.pieces), _TO_A_SHEET)]
        self.sheet_count = len(sheets)

        def piles(first: int) -> list[list[TableObject]]:
            cards = []
            for index, piece in enumerate(deck.pieces):
                sheet, slot = divmod(index, _TO_A_SHEET)
                cards += [DeckCard(piece.translated_name or piece.name, first + sheet, slot)] * piece.copies
            addressed = {number: self._addressed(sheet) for number, sheet in enumerate(sheets, first)}
            return [[objects.deck_object(deck.title, cards, addressed, self._cell, self._turn)]]

        records = []
        for index, piece in enumerate(deck.pieces):
            sheet, slot = divmod(index, _TO_A_SHEET)
            records.append({"name": piece.name, "copies": piece.copies, "sheet": sheet + 1, "slot": slot})
        return picture_folder(self._plan.entry(deck, "", len(jobs), cards=records), jobs, {}), piles

    def _addressed(self, sheet: Json) -> Json:
        return sheet | {side: self._address(str(sheet[side])) for side in ("FaceURL", "BackURL")}

    def _add_sheet(self, deck: Deck, start: int, jobs: dict[str, RenderJob]) -> Json:
        """Add the pictures of one sheet of cards to `jobs`, and give its record, with their names for addresses."""
        pieces = deck.pieces[start : start + _TO_A_SHEET]
        number = start // _TO_A_SHEET + 1
        columns, rows = _columns_and_rows(len(pieces) + 1, self._cell)
        fronts = [_AtlasFace(piece.front) for piece in pieces]
        backs = [_AtlasFace(piece.back, is_back=True) for piece in pieces]
        empty = [_AtlasFace(None)] * (columns * rows - len(pieces) - 1)
        end = [*empty, backs[0]]
        face_name = f"faces-{number}.png"
        jobs[face_name] = self._atlas([*fronts, *end], columns, rows)

        unique_backs = len(set(backs)) > 1
        if unique_backs:
            back_name = f"backs-{number}.png"
            jobs[back_name] = self._atlas([*backs, *end], columns, rows)
        else:
            deck_has_one_back = len({piece.back for piece in deck.pieces}) == 1
            back_name = "back.png" if deck_has_one_back else f"back-{number}.png"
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

    def _atlas(self, faces: Sequence[_AtlasFace], columns: int, rows: int) -> RenderJob:
        """Put faces side by side in one picture."""
        width = self._cell.width
        height = self._cell.height
        size = self._part.size.turned() if self._turn else self._part.size
        spare = (height - size.height) / 2
        items = []
        for slot, face in enumerate(faces):
            if face.frame is None:
                continue
            row, column = divmod(slot, columns)
            cell = Rect(column * width, row * height + spare, width, height - 2 * spare)
            turn = turn_behind(self._turn, "long") if face.is_back else self._turn
            items.append(placed(face.frame, cell, turn, Bleeds(0.0, spare, 0.0, spare)))
        area = Rect(0.0, 0.0, columns * width, rows * height)
        scale = min(self._plan.job.dpi / INCH, _MOST_PIXELS / area.width, _MOST_PIXELS / area.height)
        # Whole pixels to a card, or each would show a sliver of its neighbour.
        across, down = (max(1, math.floor(side * scale + 1e-6)) for side in (width, height))
        frame = Frame(area.width, area.height, tuple(items))
        return RenderJob(frame, area, across * columns, down * rows, scale * INCH)


def _whole_game(plan: Plan, folders: Sequence[_ComponentFolder]) -> Output:
    def write(paths: Sequence[Path], _progress: Progress) -> None:
        piles = []
        first = 1  # decks that shared a sheet's number would show each other's cards when shuffled together
        for folder in folders:
            piles += folder.piles(first)
            first += folder.sheet_count
        paths[0].write_bytes(objects.saved_object(plan.kit.title, piles))

    stem = plan.kit.name
    if stem.casefold() == "manifest":
        stem = "whole-game"
    return Output(Entry(plan.name(f"{stem}.json"), "saved-object", count=1), write)


def _columns_and_rows(slots: int, cell: Size) -> tuple[int, int]:
    """Find the grid that gives each card the most pixels. The program takes no fewer than two columns or rows."""
    longest_side = {}
    for columns in range(2, _MOST_COLUMNS + 1):
        rows = max(2, math.ceil(slots / columns))
        if rows <= _MOST_ROWS:
            longest_side[columns, rows] = max(columns * cell.width, rows * cell.height)
    return min(longest_side, key=lambda grid: longest_side[grid])


LAYOUT = TabletopLayout()
