"""PDF/X files for a print shop, checked as they are written."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.base.counts import plural
from printkit.base.files import shown
from printkit.base.frames import Page
from printkit.base.hints import Hint
from printkit.base.problems import Problem, Problems
from printkit.deliver.job import Job, Target
from printkit.deliver.layouts.home import too_large
from printkit.deliver.layouts.job_ticket import job_ticket, ticket_row
from printkit.deliver.manifest import Entry, cards_record
from printkit.deliver.plan import Output, OutputLayout, Plan, Progress
from printkit.export.options import PdfOptions, Press
from printkit.export.pdf import write_pdf
from printkit.impose.dies import die_drawing
from printkit.impose.grids import Grid, bounds, fitted
from printkit.impose.labels import BAND
from printkit.impose.sheets import on_sheets
from printkit.impose.singles import one_to_a_page
from printkit.impose.stacks import Imposed, padded, stack_of_deck, stack_of_document
from printkit.layout.kit import Deck, Document, Part, TuckBox
from printkit.preflight.demands import Demands


class PressLayout(OutputLayout):
    name = "press"
    binds_booklets = True
    keys = ("bleed", "metric_bleed", "standard", "icc", "ink_limit", "lossless", "job_ticket", "upright", "backs_first")

    def shares_cores(self, target: Target) -> bool:
        return target.standard == "PDF/X-4"  # flattening tells frames apart by identity

    def options(self, target: Target) -> Collection[str]:
        uses = {"icc": True, "booklet": self.makes_documents(target), "press_sheet": target.job_ticket}
        return [option for option, is_used in uses.items() if is_used]

    def takes_drafts(self, target: Target) -> bool:
        return False

    def demands(self, target: Target) -> Demands:
        bleed = min(target.bleed, target.bleed if target.metric_bleed is None else target.metric_bleed)
        return Demands(standard=target.standard, bleed=bleed, safe_zone=target.safe_zone, ink_limit=target.ink_limit)

    def check_fit(self, part: Part, job: Job, problems: Problems) -> None:
        if isinstance(part, Deck) and job.press_sheet and not _press_grid(part, job):
            problems.error(
                part.place,
                too_large(part, job),
                Hint("choose a larger --press-sheet", on_page="choose a larger press sheet"),
            )

    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        job = plan.job
        for part in parts:
            grid = None
            demands = self.demands(job.target)
            if isinstance(part, Deck):
                grid = _press_grid(part, job)
                imposed = _impose_deck(plan, part, grid)
                cards = {"cards": cards_record(imposed.placements)}
            else:
                imposed = _impose_document(plan, part)
                cards = {}
            if grid:
                demands = replace(demands, safe_zone=0.0)  # the sheet's label lies outside its trim
            ticket = ticket_row(job, part, imposed, grid, plan.kit.words)
            die = _die(plan, part) if isinstance(part, TuckBox) else None
            if die:
                finish = "die-cut to {{ file }}, which is not printed: cut on solid red, crease on dashed blue"
                ticket["corners"] = plan.kit.words.say(finish, file=die.entry.path)
            more: dict[str, object] = {**cards}
            if plan.kit.headcount:
                more["players"], more["max_players"] = plan.kit.headcount
            entry = plan.entry(part, ".pdf", len(imposed.pages), two_sided=imposed.two_sided, ticket=ticket, **more)
            output = _checked(plan, part, entry, imposed.pages, demands)._replace(fronts_of=[part.name])
            plan.outputs.extend(filter(None, (output, die)))

    def plan_summary(self, plan: Plan, entries: Sequence[Entry]) -> None:
        listed = [one for one in entries if one.suffix == plan.suffix and isinstance(one.details.get("ticket"), dict)]
        if plan.job.target.job_ticket and listed:
            plan.own_pages.append(job_ticket(plan, listed))


def _press_grid(deck: Deck, job: Job) -> Grid | None:
    """Every piece with its whole bleed, and room round them all for marks and a label."""
    bleed = job.target.bleed_for(deck.size)
    return job.press_sheet and fitted(deck.size, job.sheet.printable.grown(-bleed - 2 * BAND), gap=2 * bleed)


def _impose_deck(plan: Plan, deck: Deck, grid: Grid | None) -> Imposed:
    target = plan.job.target
    stack = stack_of_deck(deck)
    bleed = target.bleed_for(deck.size)
    if grid is None:
        return one_to_a_page(stack, bleed, upright=target.upright, backs_first=target.backs_first)
    # A die cuts shaped pieces from their rectangles, so they get no cutting line.
    stack = replace(stack, title=plan.labelled(deck).title, bleed=bleed, shape="rectangle")
    imposed = on_sheets(stack, grid, plan.job.sheet, plan.lettering)
    trim = bounds(grid.cells)
    return replace(imposed, pages=tuple(Page(page.frame, trim, trim.grown(bleed)) for page in imposed.pages))


def _impose_document(plan: Plan, document: Document) -> Imposed:
    """One copy, in reading order: the ticket gives the quantity, and a shop imposes its own booklets."""
    is_booklet = document.kind == "booklet"
    if is_booklet and (blanks := -len(document.pages) % 4):
        plan.notes.append(f"{document.name} ends with {plural(blanks, 'blank page')}, to make a multiple of 4")
        document = replace(document, pages=padded(document.pages, 4))
    return one_to_a_page(stack_of_document(document, 1, is_booklet), plan.job.target.bleed_for(document.size))


def _die(plan: Plan, box: TuckBox) -> Output:
    """A box's lines go in a file of their own, on a page like the art's, so that they cannot be printed by mistake."""
    entry = replace(plan.entry(box, "-die.pdf", 1), kind="die")
    pages = _impose_document(plan, die_drawing(box)).pages
    options = PdfOptions(f"{plan.title_of(box)}: die line")
    return Output(entry, lambda paths, _: write_pdf(pages, paths[0], options))


def _checked(plan: Plan, part: Part, entry: Entry, pages: Sequence[Page], demands: Demands) -> Output:
    job = plan.job
    file = shown(plan.folder / entry.path)
    options = PdfOptions(
        plan.title_of(part), press=Press(job.target.standard, job.profile, job.target.ink_limit, job.target.lossless)
    )

    def write(paths: Sequence[Path], _progress: Progress) -> Iterator[Problem]:
        from printkit.preflight.inspect import preflight

        write_pdf(pages, paths[0], options)
        for finding, where in preflight(paths[0], demands, is_own=True).grouped():
            message = f"{where}: {finding.message}" if where else finding.message
            cause = finding.message if finding.severity == "note" else ""  # advice is given once for all the files
            yield Problem(finding.severity, file, 1, 1, message, finding.hint, cause=cause)

    return Output(entry, write)
