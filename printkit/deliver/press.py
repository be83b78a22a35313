"""PDF/X files for a print shop, checked as they are written, and the job ticket that goes with them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printkit.base.files import shown
from printkit.base.frames import Page
from printkit.base.problems import Problem, plural
from printkit.base.sizes import Size
from printkit.base.units import INCH, in_mm
from printkit.deliver.job import Job
from printkit.deliver.manifest import Entry, cards_record
from printkit.deliver.run import Run, counted
from printkit.deliver.suitability import Component, press_grid, sheet_of
from printkit.deliver.targets import demands
from printkit.export.options import PdfOptions, Press
from printkit.export.pdf import write_pdf
from printkit.impose.dies import die_drawing
from printkit.impose.grids import bounds
from printkit.impose.sheets import on_sheets
from printkit.impose.singles import one_to_a_page
from printkit.impose.stacks import Imposed, padded, stack_of_deck, stack_of_document
from printkit.layout.kit import Deck, Document
from printkit.preflight.inspect import preflight

_CONDITIONS = {"swop": "SWOP grade 3 (CGATS TR 003)", "fogra39": "FOGRA39 (ISO Coated v2)"}
_CORNERS = {"circle": "die-cut round", "hexagon": "die-cut hexagon"}


def make_press(run: Run, components: Sequence[Component]) -> list[Entry]:
    entries: list[Entry] = []
    for done, component in enumerate(components):
        run.progress(component.name, done, len(components))
        if isinstance(component, Deck):
            imposed = _impose_deck(run, component)
            cards = {"cards": cards_record(imposed.placements)}
        else:
            imposed, cards = _impose_document(run, component), {}
        ticket = _ticket_row(run.job, component, imposed)
        die = _write_die(run, component) if isinstance(component, Document) else None
        if die:
            ticket["corners"] = f"die-cut to {die.path}, which is not printed: cut on solid red, crease on dashed blue"
        entry = run.entry(component, ".pdf", len(imposed.pages), two_sided=imposed.two_sided, ticket=ticket, **cards)
        _write_checked(run, component, imposed.pages, entry.path)
        entries += filter(None, (entry, die))
    run.progress(components[-1].name, len(components), len(components))
    return entries


def write_job_ticket(run: Run, entries: Sequence[Entry]) -> Entry:
    """From the manifest's entries, so that it also lists the files that this build left as they were."""
    rows = [{"file": entry.path, **entry.details["ticket"]} for entry in entries]
    ticket = run.typeset("job-ticket", {"files": rows})
    name = f"job-ticket{run.suffix}.pdf"
    write_pdf(map(Page, ticket.pages), run.staging.path(name), PdfOptions(f"{run.kit.title}: job ticket"))
    return Entry(name, "job-ticket", suffix=run.suffix, count=1, size=ticket.size.label, pages=len(ticket.pages))


def _impose_deck(run: Run, deck: Deck) -> Imposed:
    target, stack = run.job.target, stack_of_deck(deck)
    bleed = target.bleed_for(deck.size)
    grid = press_grid(deck, run.job)
    if grid is None:
        return one_to_a_page(stack, bleed, upright=target.upright, backs_first=target.backs_first)
    # A die cuts shaped pieces from their rectangles, so they get no cutting line.
    stack = replace(stack, title=run.labelled(deck).title, bleed=bleed, shape="rectangle")
    imposed = on_sheets(stack, grid, sheet_of(run.job), run.lettering)
    trim = bounds(grid.cells)
    return replace(imposed, pages=tuple(Page(page.frame, trim, trim.grown(bleed)) for page in imposed.pages))


def _impose_document(run: Run, document: Document) -> Imposed:
    """One copy, in reading order: the ticket gives the quantity, and a shop imposes its own booklets."""
    is_booklet = document.kind == "booklet"
    if is_booklet and (blanks := -len(document.pages) % 4):
        run.notes.append(f"{document.name} ends with {plural(blanks, 'blank page')}, to make a multiple of 4")
        document = replace(document, pages=padded(document.pages, 4))
    return one_to_a_page(stack_of_document(document, 1, is_booklet), run.job.target.bleed_for(document.size))


def _write_die(run: Run, document: Document) -> Entry | None:
    """A box's lines go in a file of their own, on a page like the art's, so that they cannot be printed by mistake."""
    if document.die is None:
        return None
    entry = replace(run.entry(document, "-die.pdf", 1), kind="die")
    pages = _impose_document(run, die_drawing(document, document.die)).pages
    write_pdf(pages, run.staging.path(entry.path), PdfOptions(f"{run.title_of(document)}: die line"))
    return entry


def _write_checked(run: Run, component: Component, pages: Sequence[Page], name: str) -> None:
    job, path = run.job, run.staging.path(name)
    press = Press(job.target.standard, job.profile, job.target.ink_limit)
    write_pdf(pages, path, PdfOptions(run.title_of(component), press=press))
    wanted = demands(job.target)
    if job.press_sheet and isinstance(component, Deck):
        wanted = replace(wanted, safe_zone=0.0)  # the sheet's label lies outside its trim
    file = shown(run.staging.folder / name)
    for finding, where in preflight(path, wanted).grouped():
        message = f"{where}: {finding.message}" if where else finding.message
        run.problems.append(Problem(finding.severity, file, 1, 1, message, finding.hint))


def _ticket_row(job: Job, component: Component, imposed: Imposed) -> dict[str, str]:
    target, size = job.target, component.size
    sides = "both sides, head to head" if imposed.two_sided else "one side"
    if isinstance(component, Document):
        is_booklet = component.kind == "booklet"
        quantity = f"{counted(component)} of {plural(len(imposed.pages), 'page')}"
        order = "pages in reading order"
        stock, corners = "120 g/m² (80 lb text) uncoated", "square; fold and staple" if is_booklet else "square"
        if component.die:
            order, stock = "flat; glue the unprinted tab inside the far side", "300–350 g/m² folding boxboard"
    else:
        quantity = f"{counted(component)}: print the file once"
        order = "a side to a page"
        if grid := press_grid(component, job):
            order = f"{len(grid.cells)} up on {sheet_of(job).paper.label}, turned on the long edge"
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
