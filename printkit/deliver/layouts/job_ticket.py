"""The order that goes to a print shop with the files."""

from collections.abc import Sequence
from pathlib import Path

from printkit.base.frames import Frame, Page
from printkit.base.problems import plural
from printkit.base.sizes import Size
from printkit.base.units import INCH, in_mm
from printkit.deliver.job import Job
from printkit.deliver.manifest import Entry
from printkit.deliver.plan import Output, OwnPages, Plan, counted, serving
from printkit.export.options import PdfOptions
from printkit.export.pdf import write_pdf
from printkit.impose.grids import Grid
from printkit.impose.stacks import Imposed
from printkit.layout.kit import Document, Headcount, Part, TuckBox

_CONDITIONS = {"swop": "SWOP grade 3 (CGATS TR 003)", "fogra39": "FOGRA39 (ISO Coated v2)"}
_MOST_STAPLED = 48  # pages
_CORNERS = {"circle": "die-cut round", "hexagon": "die-cut hexagon"}


def job_ticket(plan: Plan, entries: Sequence[Entry]) -> OwnPages:
    """From the manifest's entries, so that it also lists the files that this build left as they were."""
    rows = [{"file": entry.path, **entry.details["ticket"]} for entry in entries]
    options = PdfOptions(f"{plan.kit.title}: job ticket")

    def output(pages: Sequence[Frame], _length: int) -> Output:
        name, size = f"job-ticket{plan.suffix}.pdf", plan.job.paper.label
        entry = Entry(name, "job-ticket", suffix=plan.suffix, count=1, size=size, pages=len(pages))
        return Output(entry, lambda paths, _: write_pdf(map(Page, pages), paths[0], options))

    return OwnPages("job-ticket", lambda _length: {"files": rows, "serves": _serves(entries)}, output)


def _serves(entries: Sequence[Entry]) -> str:
    """Files from different builds serve as many players as the smallest does."""
    counts = [
        Headcount(one.details["players"], one.details.get("max_players"))
        for one in entries
        if isinstance(one.details.get("players"), int) and not one.suffix
    ]
    return serving(min(counts, key=lambda count: count.players)) if counts else ""


def _binding(pages: int) -> str:
    if pages <= 4:
        return "fold once"
    return "fold and staple" if pages <= _MOST_STAPLED else "perfect bind (a glued spine), as it is too thick to staple"


def ticket_row(job: Job, component: Part, imposed: Imposed, grid: Grid | None) -> dict[str, str]:
    target, size = job.target, component.size
    sides = "both sides, head to head" if imposed.two_sided else "one side"
    if isinstance(component, Document):
        is_booklet = component.kind == "booklet"
        quantity = f"{counted(component)} of {plural(len(imposed.pages), 'page')}"
        order = "pages in reading order"
        stock, corners = (
            "120 g/m² (80 lb text) uncoated",
            f"square; {_binding(len(imposed.pages))}" if is_booklet else "square",
        )
        if isinstance(component, TuckBox):
            order, stock = "flat; glue the unprinted tab inside the far side", "300–350 g/m² folding boxboard"
    else:
        quantity = f"{counted(component)}: print the file once"
        order = "a side to a page"
        if grid:
            order = f"{len(grid.cells)} up on {job.sheet.paper.label}, turned on the long edge"
        elif imposed.two_sided:
            order += ", back then front" if target.backs_first else ", front then back"
        is_cards = component.kind == "cards"
        stock = "300–350 g/m² coated card" if is_cards else "1.5–2 mm board"
        corners = _CORNERS.get(component.shape) or (f"rounded, {_measure(INCH / 8, size)}" if is_cards else "square")
    profile = job.profile
    condition = profile.name if isinstance(profile, Path) else _CONDITIONS[profile]
    return {
        "title": component.title,
        "size": size.label,
        "bleed": _measure(target.bleed_for(size), size),
        "quantity": quantity,
        "sides": sides,
        "order": order,
        "stock": stock,
        "corners": corners,
        "color": f"{target.standard}, CMYK for {condition}, at most {target.ink_limit}% ink",
    }


def _measure(length: float, size: Size) -> str:
    return in_mm(length) if size.metric else f"{round(length / INCH, 3):g} in"
