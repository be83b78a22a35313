"""A folder of PNG files for each deck: one for each distinct face, and a list of quantities."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printkit.base.color import WHITE
from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.geometry import Rect
from printkit.base.units import INCH
from printkit.deliver.manifest import Entry
from printkit.deliver.names import FileNames, csv_bytes
from printkit.deliver.run import Run
from printkit.export.png import RenderJob, render_many
from printkit.impose.placing import onto, outline_of, turn_behind
from printkit.layout.kit import Deck

_QUANTITIES = "quantities.csv"


def make_pictures(run: Run, decks: Sequence[Deck]) -> list[Entry]:
    return [_make_folder(run, deck) for deck in decks]


def write_pictures(run: Run, deck: Deck, jobs: Mapping[str, RenderJob]) -> None:
    """Each job into the deck's folder, under its name."""
    run.progress(deck.name, 0, len(jobs))
    for done, (name, data) in enumerate(zip(jobs, render_many(list(jobs.values())), strict=True), 1):
        run.staging.path(f"{deck.name}{run.suffix}/{name}").write_bytes(data)
        run.progress(deck.name, done, len(jobs))


def _make_folder(run: Run, deck: Deck) -> Entry:
    turn = 90 if run.job.target.upright and deck.size.is_landscape else 0
    names, jobs = FileNames(), {}
    fronts: dict[Frame, str] = {}
    backs: dict[Frame | None, str] = {}
    has_one_back = len({piece.back for piece in deck.pieces if piece.back}) == 1
    for piece in deck.pieces:
        if piece.front not in fronts:
            fronts[piece.front] = names.claim(piece.name, ".png")
            jobs[fronts[piece.front]] = _picture(run, deck, piece.front, turn)
    for piece in deck.pieces:
        if piece.back and piece.back not in backs:
            backs[piece.back] = names.claim("back" if has_one_back else f"back {piece.name}", ".png")
            jobs[backs[piece.back]] = _picture(run, deck, piece.back, turn_behind(turn, "long"))
    write_pictures(run, deck, jobs)
    rows = [(piece.name, piece.copies, fronts[piece.front], backs.get(piece.back, "")) for piece in deck.pieces]
    heading = ("name", "copies", "front", "back")
    run.staging.path(f"{deck.name}{run.suffix}/{_QUANTITIES}").write_bytes(csv_bytes([heading, *rows]))
    first = next(iter(jobs.values()))
    cards = [dict(zip(heading, row, strict=True)) for row in rows]
    entry = run.entry(deck, "", len(jobs), dpi=run.job.dpi, pixels=[first.width, first.height], cards=cards)
    return replace(entry, contents=[*jobs, _QUANTITIES])


def _picture(run: Run, deck: Deck, face: Frame, turn: int) -> RenderJob:
    bleed, dpi = run.job.target.bleed_for(deck.size), run.job.dpi
    trim = Rect(0.0, 0.0, *(deck.size.turned() if turn else deck.size)[:2])
    is_cut_out = deck.shape != "rectangle" and not bleed
    items: list[Item] = [Group(face, onto(trim, turn))]
    if is_cut_out:
        edge = outline_of(deck.size, deck.shape)
        items = [Shape(0.0, 0.0, edge.transformed(onto(trim, turn)), WHITE), Group(face, onto(trim, turn), edge)]
    area = trim.grown(bleed)
    width, height = (max(1, round(side / INCH * dpi)) for side in (area.width, area.height))
    return RenderJob(Frame(trim.width, trim.height, tuple(items)), area, width, height, dpi, is_cut_out)
