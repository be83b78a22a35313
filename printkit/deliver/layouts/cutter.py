"""Sheets with registration marks, and the paths that a cutting machine follows on them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from printkit.base.geometry import Outline, rectangle
from printkit.base.hints import joined_hints
from printkit.base.problems import Problems
from printkit.base.units import MM
from printkit.deliver.job import Job, Target
from printkit.deliver.layouts.home import LARGER_PAPER, HomeLayout, too_large
from printkit.deliver.plan import DRAFT, Output, Plan, Progress
from printkit.export.bounds import outline_box
from printkit.export.cut_paths import dxf_bytes, svg_bytes
from printkit.impose.cutters import MARK_INSET, MARK_LENGTH, MARK_THICKNESS, machine_grid, on_page, with_marks
from printkit.impose.grids import Grid
from printkit.impose.placing import outline_of
from printkit.impose.sheets import on_sheets
from printkit.impose.stacks import Imposed, Stack, stack_of_deck, stack_of_document
from printkit.layout.kit import Deck, Document, Part

_BOX_BLEED = 1.5 * MM


class CutterLayout(HomeLayout):
    """Sheets and booklets need no cutting, and print as they do at home."""

    keys = ("paper", "margin", "gap", "corner_radius", "marks")

    def options(self, target: Target) -> Collection[str]:
        return (*super().options(target), "gap", "share_sheets")

    def leaves_out(self, part: Part, job: Job) -> str | None:
        if part.die and not _grid(part, job):
            return joined_hints("; ", [f"{too_large(part, job)} inside the marks", LARGER_PAPER])
        return None

    def check_deck(self, deck: Deck, job: Job, problems: Problems) -> None:
        if not _grid(deck, job):
            problems.error(deck.place, f"{too_large(deck, job)} inside the marks", LARGER_PAPER)

    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        length, thickness, inset = (f"{measure / MM:g} mm" for measure in (MARK_LENGTH, MARK_THICKNESS, MARK_INSET))
        plan.notes.append(f"Set the cutter's marks to {length} long, {thickness} thick and {inset} from each edge.")
        super().plan(plan, parts)

    def impose_deck(self, plan: Plan, deck: Deck) -> Imposed:
        return _impose(plan, deck, stack_of_deck(deck))

    def impose_net(self, plan: Plan, net: Document) -> Imposed:
        plan.notes.append(f"{net.name}: print it on card, score the blue paths, cut the red ones, and glue the tab")
        return _impose(plan, net, stack_of_document(net, net.copies, two_sided=False))

    def add_files(self, plan: Plan, part: Part, imposed: Imposed) -> None:
        super().add_files(plan, part, imposed)
        if not (part.is_deck or part.die) or plan.suffix == DRAFT:
            return
        _add_paths(plan, part, imposed, "", 0)
        pages = [front.page for _, front, _ in imposed.placements if front]
        if pages.count(pages[-1]) < pages.count(0):
            _add_paths(plan, part, imposed, "-last", pages[-1])


def _grid(part: Part, job: Job) -> Grid | None:
    if part.die:
        return machine_grid(part.size, "rectangle", job.paper, 2 * _BOX_BLEED, most=1)
    return machine_grid(part.size, part.shape, job.paper, job.gap)


def _impose(plan: Plan, part: Part, stack: Stack) -> Imposed:
    job = plan.job
    grid = _grid(part, plan.job)
    assert grid, "what does not fit has been refused or left out"
    sheet = job.sheet._replace(margin=MARK_INSET, cutting="machine")
    return with_marks(on_sheets(stack, grid, sheet, plan.lettering), job.paper, job.target.marks)


def _layers(part: Part, target: Target) -> dict[str, Outline]:
    if part.die:
        return {"fold": part.die.folds, "cut": part.die.cuts}  # scored first, while the box is still held
    if part.article.has_round_corners and part.shape == "rectangle":
        return {"cut": rectangle(part.size.width, part.size.height, target.corner_radius)}
    return {"cut": outline_of(part.size, part.shape)}


def _add_paths(plan: Plan, part: Part, imposed: Imposed, ending: str, page: int) -> None:
    paper = plan.job.paper
    layers = {name: on_page(outline, imposed, page) for name, outline in _layers(part, plan.job.target).items()}
    for suffix, encode in ((".svg", svg_bytes), (".dxf", dxf_bytes)):
        entry = replace(plan.entry(part, ending + suffix, 1), kind="cut-paths")
        plan.outputs.append(Output(entry, partial(_write, encode(layers, paper))))
    # A cutter's software may drop a DXF file's origin.
    box = outline_box(layers["cut"])
    width, left, top = (f"{length / MM:.2f} mm" for length in (box.rect.width, box.left, box.top))
    which = entry.path
    if ending:
        which += ", for the last sheet,"
    plan.notes.append(f"{which} is {width} wide, and lies {left} from the left and {top} from the top.")


def _write(data: bytes, paths: Sequence[Path], _progress: Progress) -> None:
    paths[0].write_bytes(data)


LAYOUT = CutterLayout()
