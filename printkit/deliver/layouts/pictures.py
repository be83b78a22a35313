"""A folder of PNG files for each deck: one for each distinct face, and a list of quantities."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from printkit.base.color import WHITE
from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.geometry import Rect
from printkit.base.problems import Problems
from printkit.base.units import INCH
from printkit.deliver.job import Job, Target
from printkit.deliver.manifest import Entry
from printkit.deliver.names import FileNames, csv_bytes
from printkit.deliver.plan import Output, OutputLayout, Plan, Progress
from printkit.export.options import RenderJob
from printkit.impose.placing import onto, outline_of, turn_behind
from printkit.layout.kit import Deck, Part

_QUANTITIES = "quantities.csv"
_MOST_PIXELS = 100_000_000


class PicturesLayout(OutputLayout):
    name = "pictures"
    keys: ClassVar[tuple[str, ...]] = ("bleed", "metric_bleed", "dpi", "upright")

    def options(self, target: Target) -> Collection[str]:
        return () if target.dpi else ("dpi",)

    def makes_documents(self, target: Target) -> bool:
        return False

    def demands(self, target: Target) -> None:
        return None

    def check_fit(self, part: Part, job: Job, problems: Problems) -> None:
        if part.size.width * part.size.height * (job.dpi / INCH) ** 2 > _MOST_PIXELS:
            problems.error(part.place, f"{part.name} is too large to draw at {job.dpi} dpi", "use a lower --dpi")

    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        plan.outputs.extend(_deck_folder(plan, part) for part in parts if isinstance(part, Deck))


def picture_folder(entry: Entry, pictures: Mapping[str, RenderJob], others: Mapping[str, bytes]) -> Output:
    """The pictures and the other files, each under its name."""

    def write(paths: Sequence[Path], progress: Progress) -> None:
        from printkit.export.png import render_many

        progress(entry.component, 0, len(pictures))
        for done, (path, data) in enumerate(zip(paths, render_many(list(pictures.values())), strict=False), 1):
            path.write_bytes(data)
            progress(entry.component, done, len(pictures))
        for path, data in zip(paths[len(pictures) :], others.values(), strict=True):
            path.write_bytes(data)

    return Output(replace(entry, contents=[*pictures, *others]), write)


def _deck_folder(plan: Plan, deck: Deck) -> Output:
    turn = 90 if plan.job.target.upright and deck.size.is_landscape else 0
    names, jobs = FileNames(), {}
    fronts: dict[Frame, str] = {}
    backs: dict[Frame | None, str] = {}
    has_one_back = len({piece.back for piece in deck.pieces if piece.back}) == 1
    for piece in deck.pieces:
        if piece.front not in fronts:
            fronts[piece.front] = names.claim(piece.name, ".png")
            jobs[fronts[piece.front]] = _picture(plan, deck, piece.front, turn)
    for piece in deck.pieces:
        if piece.back and piece.back not in backs:
            backs[piece.back] = names.claim("back" if has_one_back else f"back {piece.name}", ".png")
            jobs[backs[piece.back]] = _picture(plan, deck, piece.back, turn_behind(turn, "long"))
    rows = [(piece.name, piece.copies, fronts[piece.front], backs.get(piece.back, "")) for piece in deck.pieces]
    heading = ("name", "copies", "front", "back")
    first = next(iter(jobs.values()))
    cards = [dict(zip(heading, row, strict=True)) for row in rows]
    entry = plan.entry(deck, "", len(jobs), dpi=plan.job.dpi, pixels=[first.width, first.height], cards=cards)
    return picture_folder(entry, jobs, {_QUANTITIES: csv_bytes([heading, *rows])})


def _picture(plan: Plan, deck: Deck, face: Frame, turn: int) -> RenderJob:
    bleed, dpi = plan.job.target.bleed_for(deck.size), plan.job.dpi
    trim = Rect(0.0, 0.0, *(deck.size.turned() if turn else deck.size)[:2])
    is_cut_out = deck.shape != "rectangle" and not bleed
    items: list[Item] = [Group(face, onto(trim, turn))]
    if is_cut_out:
        edge = outline_of(deck.size, deck.shape)
        items = [Shape(0.0, 0.0, edge.transformed(onto(trim, turn)), WHITE), Group(face, onto(trim, turn), edge)]
    area = trim.grown(bleed)
    width, height = (max(1, round(side / INCH * dpi)) for side in (area.width, area.height))
    return RenderJob(Frame(trim.width, trim.height, tuple(items)), area, width, height, dpi, is_cut_out)
