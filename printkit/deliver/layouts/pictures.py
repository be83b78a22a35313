"""A folder of PNG files for each component: one for each distinct face or page, and a list of quantities."""

import shutil
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import ClassVar, NamedTuple

from printkit.base.color import WHITE
from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.geometry import Outline, Rect, rectangle
from printkit.base.hints import Hint
from printkit.base.problems import Problems
from printkit.base.units import INCH
from printkit.deliver.job import Job, Target
from printkit.deliver.manifest import Entry
from printkit.deliver.names import FileNames, csv_bytes
from printkit.deliver.plan import Output, OutputLayout, Plan, Progress, in_whole_sheets
from printkit.deliver.products import product_for
from printkit.export.options import RenderJob
from printkit.impose.canvases import with_margin
from printkit.impose.placing import grown_size, onto, outline_of, turn_behind
from printkit.layout.articles import VendorProduct
from printkit.layout.kit import Part, Piece

_QUANTITIES = "quantities.csv"
_BULK_UPLOAD = "bulk-upload"
_MOST_PIXELS = 100_000_000


class _Quantity(NamedTuple):
    """A row of the list of quantities, with the names of a piece's files."""

    name: str
    copies: int
    front: str
    back: str


class PicturesLayout(OutputLayout):
    keys: ClassVar[tuple[str, ...]] = ("bleed", "metric_bleed", "dpi", "upright", "bulk_upload", "corner_radius")

    def options(self, target: Target) -> Collection[str]:
        options = []
        if not target.dpi:
            options.append("dpi")
        if not target.bleed:
            options.append("round_corners")
        return options

    def demands(self, target: Target) -> None:
        return None

    def leaves_out(self, part: Part, job: Job) -> str | None:
        if not part.is_deck and _is_too_large(part, job):
            return f"it is too large to draw at {job.dpi} dpi"
        return None

    def check_fit(self, part: Part, job: Job, problems: Problems) -> None:
        if _is_too_large(part, job):
            problems.error(
                part.place,
                f"{part.name} is too large to draw at {job.dpi} dpi",
                Hint("use a lower --dpi", on_page="use fewer pixels to the inch"),
            )

    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        orders = []
        for part in parts:
            product = product_for(part, plan.job.target.products)
            plan.outputs.append(_folder(plan, part, product))
            if product:
                orders.append(f"{part.name} as {product.name}")
        if orders:
            plan.notes.append(f"Order {', '.join(orders)}.")


def picture_folder(entry: Entry, pictures: Mapping[str, RenderJob], others: Mapping[str, bytes | str]) -> Output:
    """Plan a folder of files, by name. Each of the `others` is bytes, or the name of a picture to copy."""

    def write(paths: Sequence[Path], progress: Progress) -> None:
        from printkit.export.png import render_many

        named = dict(zip((*pictures, *others), paths, strict=True))
        progress(entry.component, 0, len(pictures))
        for done, (name, data) in enumerate(zip(pictures, render_many(list(pictures.values())), strict=True), 1):
            named[name].write_bytes(data)
            progress(entry.component, done, len(pictures))
        for name, source in others.items():
            if isinstance(source, str):
                shutil.copyfile(named[source], named[name])
            else:
                named[name].write_bytes(source)

    return Output(replace(entry, contents=[*pictures, *others]), write)


def pieces_of(part: Part) -> Sequence[Piece]:
    """Give a deck's pieces, or each page of a document as if it were a card with no back."""
    if part.is_deck:
        return part.pieces
    if len(part.pages) == 1:
        return [Piece(part.name, part.copies, part.pages[0], None, part.place)]
    digits = len(str(len(part.pages)))
    numbered = enumerate(part.pages, 1)
    return [Piece(f"page {number:0{digits}}", part.copies, page, None, part.place) for number, page in numbered]


def face_files(pieces: Sequence[Piece]) -> tuple[dict[Frame, str], dict[Frame, str]]:
    """Name a file for each distinct front, and for each distinct back."""
    names = FileNames()
    fronts: dict[Frame, str] = {}
    backs: dict[Frame, str] = {}
    has_one_back = len({piece.back for piece in pieces if piece.back}) == 1
    for piece in pieces:
        if piece.front not in fronts:
            fronts[piece.front] = names.claim(piece.name, ".png")
    for piece in pieces:
        if piece.back and piece.back not in backs:
            words = "back" if has_one_back else f"back {piece.name}"
            backs[piece.back] = names.claim(words, ".png")
    return fronts, backs


def _is_too_large(part: Part, job: Job) -> bool:
    return part.size.width * part.size.height * (job.dpi / INCH) ** 2 > _MOST_PIXELS


def _folder(plan: Plan, part: Part, product: VendorProduct | None) -> Output:
    if product and not part.is_deck and part.article.is_bound:
        part = in_whole_sheets(plan, part)
        part = replace(part, pages=tuple(map(replace, part.pages)))  # so that each blank page is a file of its own
    pieces = pieces_of(part)
    fronts, backs = face_files(pieces)
    turn = 90 if _is_turned(part, product, plan.job.target) else 0
    jobs = {name: _picture(plan, part, product, face, turn) for face, name in fronts.items()}
    jobs |= {name: _picture(plan, part, product, face, turn_behind(turn, "long")) for face, name in backs.items()}

    rows = []
    for piece in pieces:
        back = backs[piece.back] if piece.back else ""
        rows.append(_Quantity(piece.name, piece.copies, fronts[piece.front], back))
    others: dict[str, bytes | str] = {_QUANTITIES: csv_bytes([_Quantity._fields, *rows])}
    if plan.job.target.bulk_upload and part.is_deck:
        others |= _bulk_names(rows)

    first = next(iter(jobs.values()))
    details = {"dpi": plan.job.dpi, "pixels": [first.width, first.height], "cards": [row._asdict() for row in rows]}
    if product:
        details["product"] = product.name
    entry = plan.entry(part, "", len(jobs), **details)
    return picture_folder(entry, jobs, others)._replace(fronts_of=[part.name])


def _bulk_names(rows: Sequence[_Quantity]) -> dict[str, str]:
    """Name a copy of each file for a bulk upload, which pairs sides by their name and reads the quantity there."""
    names = FileNames()
    copied = {}
    for name, copies, front, back in rows:
        stem = f"{_BULK_UPLOAD}/{names.claim(name, '')}"
        copied[f"{stem}[face,{copies}].png"] = front
        if back:
            copied[f"{stem}[back,1].png"] = back
    return copied


def _takes_products_form(part: Part, product: VendorProduct) -> bool:
    """Tell whether its pictures must have the product's own size and way up. Plain cards keep theirs."""
    return product.canvas is not None or not part.article.has_stock_sizes


def _is_turned(part: Part, product: VendorProduct | None, target: Target) -> bool:
    if part.die:
        return False
    if product and _takes_products_form(part, product):
        return part.size.is_landscape != product.size.is_landscape
    return part.size.is_landscape and target.upright


def _picture(plan: Plan, part: Part, product: VendorProduct | None, face: Frame, turn: int) -> RenderJob:
    dpi = plan.job.dpi
    if product and not part.is_deck:
        canvas = part.on_canvas(product)
        if canvas:
            return _render_job(canvas, Rect(0.0, 0.0, canvas.width, canvas.height), dpi)

    bleed = plan.job.target.bleed_for(part.size)
    size = part.size.turned() if turn else part.size
    trim = Rect(0.0, 0.0, size.width, size.height)
    area = trim.grown(bleed)
    if product and _takes_products_form(part, product):
        whole = product.canvas or grown_size(product.size, "rectangle", bleed)
        area = Rect((trim.width - whole.width) / 2, (trim.height - whole.height) / 2, whole.width, whole.height)

    edge = None if bleed else _cut_edge(part, plan.job)
    items: list[Item]
    if edge:
        items = [Shape(0.0, 0.0, edge.transformed(onto(trim, turn)), WHITE), Group(face, onto(trim, turn), edge)]
    else:
        items = with_margin(face, trim, turn, part.bleed, area)
    return _render_job(Frame(trim.width, trim.height, tuple(items)), area, dpi, transparent=edge is not None)


def _cut_edge(part: Part, job: Job) -> Outline | None:
    """Give the outline that a piece is cut to, or None for a plain rectangle."""
    if part.die:
        without_slits = takewhile(lambda segment: segment[0] != "Z", part.die.cuts.segments)
        return Outline(tuple(without_slits))
    if part.shape != "rectangle":
        return outline_of(part.size, part.shape)
    if job.round_corners and part.article.has_round_corners:
        return rectangle(part.size.width, part.size.height, job.target.corner_radius)
    return None


def _render_job(frame: Frame, area: Rect, dpi: int, transparent: bool = False) -> RenderJob:
    width, height = (max(1, round(side / INCH * dpi)) for side in (area.width, area.height))
    return RenderJob(frame, area, width, height, dpi, transparent)


LAYOUT = PicturesLayout()
