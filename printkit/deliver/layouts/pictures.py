"""A folder of PNG files for each component: one for each distinct face or page, and a list of quantities."""

import shutil
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import ClassVar

from printkit.base.color import WHITE
from printkit.base.counts import plural
from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.geometry import Outline, Rect, rectangle
from printkit.base.hints import Hint
from printkit.base.problems import Problems
from printkit.base.units import INCH
from printkit.deliver.job import Job, Target
from printkit.deliver.manifest import Entry
from printkit.deliver.names import FileNames, csv_bytes
from printkit.deliver.plan import Output, OutputLayout, Plan, Progress
from printkit.deliver.products import VendorProduct, product_for
from printkit.export.options import RenderJob
from printkit.impose.canvases import box_on_canvas, with_margin
from printkit.impose.placing import grown_size, onto, outline_of, turn_behind
from printkit.impose.stacks import padded
from printkit.layout.kit import Deck, Document, Part, Piece, TuckBox

_QUANTITIES = "quantities.csv"
_BULK_UPLOAD = "bulk-upload"
_MOST_PIXELS = 100_000_000


class PicturesLayout(OutputLayout):
    name = "pictures"
    keys: ClassVar[tuple[str, ...]] = ("bleed", "metric_bleed", "dpi", "upright", "bulk_upload", "corner_radius")

    def options(self, target: Target) -> Collection[str]:
        uses = {"dpi": not target.dpi, "round_corners": not target.bleed}
        return [option for option, is_used in uses.items() if is_used]

    def demands(self, target: Target) -> None:
        return None

    def leaves_out(self, part: Part, job: Job) -> str | None:
        is_left_out = isinstance(part, Document) and _is_too_large(part, job)
        return f"it is too large to draw at {job.dpi} dpi" if is_left_out else None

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
            orders += [f"{part.name} as {product.name}"] if product else []
        if orders:
            plan.notes.append(f"Order {', '.join(orders)}.")


def picture_folder(entry: Entry, pictures: Mapping[str, RenderJob], others: Mapping[str, bytes | str]) -> Output:
    """Each file is under its name. One of the `others` is its bytes, or the name of the picture that it copies."""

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


def pieces_of(document: Document) -> tuple[Piece, ...]:
    """Each page, as if it were a card with no back."""
    digits = len(str(len(document.pages)))
    names = [f"page {number:0{digits}}" for number in range(1, len(document.pages) + 1)]
    return tuple(
        Piece(name if len(names) > 1 else document.name, document.copies, page, None, document.place)
        for name, page in zip(names, document.pages, strict=True)
    )


def face_files(pieces: Sequence[Piece]) -> tuple[dict[Frame, str], dict[Frame, str]]:
    """A file's name for each distinct front, and for each distinct back."""
    names = FileNames()
    fronts: dict[Frame, str] = {}
    backs: dict[Frame, str] = {}
    has_one_back = len({piece.back for piece in pieces if piece.back}) == 1
    for piece in pieces:
        if piece.front not in fronts:
            fronts[piece.front] = names.claim(piece.name, ".png")
    for piece in pieces:
        if piece.back and piece.back not in backs:
            backs[piece.back] = names.claim("back" if has_one_back else f"back {piece.name}", ".png")
    return fronts, backs


def _is_too_large(part: Part, job: Job) -> bool:
    return part.size.width * part.size.height * (job.dpi / INCH) ** 2 > _MOST_PIXELS


def _folder(plan: Plan, part: Part, product: VendorProduct | None) -> Output:
    if isinstance(part, Document) and product and part.kind == "booklet" and (blanks := -len(part.pages) % 4):
        plan.notes.append(f"{part.name} ends with {plural(blanks, 'blank page')}, to make a multiple of 4")
        part = replace(part, pages=tuple(map(replace, padded(part.pages, 4))))
    pieces = part.pieces if isinstance(part, Deck) else pieces_of(part)
    fronts, backs = face_files(pieces)
    turn = 90 if _is_turned(part, product, plan.job.target) else 0
    jobs = {name: _picture(plan, part, product, face, turn) for face, name in fronts.items()}
    jobs |= {name: _picture(plan, part, product, face, turn_behind(turn, "long")) for face, name in backs.items()}
    rows = [(one.name, one.copies, fronts[one.front], backs[one.back] if one.back else "") for one in pieces]
    heading = ("name", "copies", "front", "back")
    others: dict[str, bytes | str] = {_QUANTITIES: csv_bytes([heading, *rows])}
    if plan.job.target.bulk_upload and isinstance(part, Deck):
        others |= _bulk_names(rows)
    first = next(iter(jobs.values()))
    cards = [dict(zip(heading, row, strict=True)) for row in rows]
    details = {"dpi": plan.job.dpi, "pixels": [first.width, first.height], "cards": cards}
    entry = plan.entry(part, "", len(jobs), **details, **({"product": product.name} if product else {}))
    return picture_folder(entry, jobs, others)._replace(fronts_of=[part.name])


def _bulk_names(rows: Sequence[tuple[str, int, str, str]]) -> dict[str, str]:
    """The upload pairs a face with the back of the same name, and reads the quantity from the face's."""
    names = FileNames()
    copied = {}
    for name, copies, front, back in rows:
        stem = f"{_BULK_UPLOAD}/{names.claim(name, '')}"
        copied[f"{stem}[face,{copies}].png"] = front
        if back:
            copied[f"{stem}[back,1].png"] = back
    return copied


def _is_turned(part: Part, product: VendorProduct | None, target: Target) -> bool:
    if isinstance(part, TuckBox):
        return False
    if product and (product.canvas or part.kind != "cards"):
        return part.size.is_landscape != product.size.is_landscape
    return part.size.is_landscape and target.upright


def _picture(plan: Plan, part: Part, product: VendorProduct | None, face: Frame, turn: int) -> RenderJob:
    bleed = plan.job.target.bleed_for(part.size)
    dpi = plan.job.dpi
    if isinstance(part, TuckBox) and product and product.canvas:
        frame = box_on_canvas(part, product.canvas, (product.left, product.top))
        return _render_job(frame, Rect(0.0, 0.0, frame.width, frame.height), dpi)
    trim = Rect(0.0, 0.0, *(part.size.turned() if turn else part.size)[:2])
    area = trim.grown(bleed)
    if product and (product.canvas or part.kind != "cards"):
        width, height = (product.canvas or grown_size(product.size, "rectangle", bleed))[:2]
        area = Rect((trim.width - width) / 2, (trim.height - height) / 2, width, height)
    items: list[Item] = with_margin(face, trim, turn, part.bleed, area)
    if edge := None if bleed else _cut_edge(part, plan.job):
        items = [Shape(0.0, 0.0, edge.transformed(onto(trim, turn)), WHITE), Group(face, onto(trim, turn), edge)]
    return _render_job(Frame(trim.width, trim.height, tuple(items)), area, dpi, transparent=edge is not None)


def _cut_edge(part: Part, job: Job) -> Outline | None:
    """None for a rectangle."""
    if isinstance(part, TuckBox):
        return Outline(tuple(takewhile(lambda segment: segment[0] != "Z", part.die.cuts.segments)))  # without slits
    if isinstance(part, Deck) and part.shape != "rectangle":
        return outline_of(part.size, part.shape)
    is_rounded = job.round_corners and part.kind == "cards"
    return rectangle(part.size.width, part.size.height, job.target.corner_radius) if is_rounded else None


def _render_job(frame: Frame, area: Rect, dpi: int, transparent: bool = False) -> RenderJob:
    width, height = (max(1, round(side / INCH * dpi)) for side in (area.width, area.height))
    return RenderJob(frame, area, width, height, dpi, transparent)
