"""PDF/X files for a print shop, checked as they are written."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.base.files import shown
from printkit.base.frames import Page
from printkit.base.hints import Hint
from printkit.base.problems import Problem, Problems
from printkit.deliver.job import Job, Target
from printkit.deliver.layouts.home import too_large
from printkit.deliver.layouts.job_ticket import job_ticket, ticket_row
from printkit.deliver.manifest import Entry, cards_record
from printkit.deliver.plan import Output, OutputLayout, Plan, Progress, in_whole_sheets
from printkit.export.options import PdfOptions, Press
from printkit.export.pdf import write_pdf
from printkit.impose.dies import die_drawing
from printkit.impose.grids import Grid, bounds, fitted
from printkit.impose.labels import BAND
from printkit.impose.sheets import on_sheets
from printkit.impose.singles import one_to_a_page
from printkit.impose.stacks import Imposed, stack_of_deck, stack_of_document
from printkit.layout.kit import Deck, Document, Part
from printkit.preflight.demands import Demands


class PressLayout(OutputLayout):
    binds_booklets = True
    keys = ("bleed", "metric_bleed", "standard", "icc", "ink_limit", "lossless", "job_ticket", "upright", "backs_first")

    def shares_cores(self, target: Target) -> bool:
        return target.standard == "PDF/X-4"  # flattening tells frames apart by identity

    def options(self, target: Target) -> Collection[str]:
        options = ["icc"]
        if self.makes_documents(target):
            options.append("booklet")
        if target.job_ticket:
            options.append("press_sheet")
        return options

    def takes_drafts(self, target: Target) -> bool:
        return False

    def demands(self, target: Target) -> Demands:
        bleed = target.bleed
        if target.metric_bleed is not None:
            bleed = min(bleed, target.metric_bleed)
        return Demands(standard=target.standard, bleed=bleed, safe_zone=target.safe_zone, ink_limit=target.ink_limit)

    def check_fit(self, part: Part, job: Job, problems: Problems) -> None:
        if part.is_deck and job.press_sheet and not _press_grid(part, job):
            hint = Hint("choose a larger --press-sheet", on_page="choose a larger press sheet")
            problems.error(part.place, too_large(part, job), hint)

    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        for part in parts:
            plan.outputs.extend(self._files(plan, part))

    def _files(self, plan: Plan, part: Part) -> list[Output]:
        """Plan a part's file for the press, and that of its die if it has one."""
        job = plan.job
        grid = None
        if part.is_deck:
            grid = _press_grid(part, job)
            imposed = _impose_deck(plan, part, grid)
        else:
            imposed = _impose_document(plan, part)
        demands = self.demands(job.target)
        if grid:
            demands = replace(demands, safe_zone=0.0)  # the sheet's label lies outside its trim

        ticket = ticket_row(job, part, imposed, grid, plan.kit.words)
        details: dict[str, object] = {"two_sided": imposed.two_sided, "ticket": ticket}
        others = []
        if part.is_deck:
            details["cards"] = cards_record(imposed.placements)
        elif part.die:
            die = _die_file(plan, part)
            others.append(die)
            finish = "die-cut to {{ file }}, which is not printed: cut on solid red, crease on dashed blue"
            ticket["corners"] = plan.kit.words.say(finish, file=die.entry.path)
        if headcount := plan.kit.headcount:
            details.update(players=headcount.players, max_players=headcount.most)
        entry = plan.entry(part, ".pdf", len(imposed.pages), **details)
        return [_press_file(plan, part, entry, imposed.pages, demands), *others]

    def plan_summary(self, plan: Plan, entries: Sequence[Entry]) -> None:
        with_tickets = [entry for entry in entries if isinstance(entry.details.get("ticket"), dict)]
        listed = [entry for entry in with_tickets if entry.suffix == plan.suffix]
        if plan.job.target.job_ticket and listed:
            plan.own_pages.append(job_ticket(plan, listed))


def _press_grid(deck: Deck, job: Job) -> Grid | None:
    """Fit pieces on the press sheet, each with its whole bleed, and with room round them all for marks and a label."""
    if job.press_sheet is None:
        return None
    bleed = job.target.bleed_for(deck.size)
    return fitted(deck.size, job.sheet.printable.grown(-bleed - 2 * BAND), gap=2 * bleed)


def _impose_deck(plan: Plan, deck: Deck, grid: Grid | None) -> Imposed:
    target = plan.job.target
    stack = stack_of_deck(deck)
    bleed = target.bleed_for(deck.size)
    if grid is None:
        return one_to_a_page(stack, bleed, upright=target.upright, backs_first=target.backs_first)
    # A die cuts shaped pieces from their rectangles, so they get no cutting line.
    stack = stack._replace(title=plan.labelled(deck).title, bleed=bleed, shape="rectangle")
    imposed = on_sheets(stack, grid, plan.job.sheet, plan.lettering)
    trim = bounds(grid.cells)
    return imposed._replace(pages=tuple(Page(page.frame, trim, trim.grown(bleed)) for page in imposed.pages))


def _impose_document(plan: Plan, document: Document) -> Imposed:
    """Impose one copy, in reading order. The ticket gives the quantity, and a shop imposes its own booklets."""
    is_bound = document.article.is_bound
    if is_bound:
        document = in_whole_sheets(plan, document)
    return one_to_a_page(stack_of_document(document, 1, is_bound), plan.job.target.bleed_for(document.size))


def _die_file(plan: Plan, box: Document) -> Output:
    """Put a net's lines in a file of their own, on a page like the art's, so that they are not printed by mistake."""
    entry = replace(plan.entry(box, "-die.pdf", 1), kind="die")
    pages = _impose_document(plan, die_drawing(box)).pages
    options = PdfOptions(f"{plan.title_of(box)}: die line")
    return Output(entry, lambda paths, _: write_pdf(pages, paths[0], options))


def _press_file(plan: Plan, part: Part, entry: Entry, pages: Sequence[Page], demands: Demands) -> Output:
    """Plan a PDF/X file, which is preflighted as soon as it is written."""
    job = plan.job
    file = shown(plan.folder / entry.path)
    options = PdfOptions(
        plan.title_of(part), press=Press(job.target.standard, job.profile, job.target.ink_limit, job.target.lossless)
    )

    def write(paths: Sequence[Path], _progress: Progress) -> Iterator[Problem]:
        from printkit.preflight.inspect import preflight

        write_pdf(pages, paths[0], options)
        for finding, where in preflight(paths[0], demands, is_own=True).grouped():
            message = finding.message
            if where:
                message = f"{where}: {message}"
            cause = finding.message if finding.severity == "note" else ""  # advice is given once for all the files
            yield Problem(finding.severity, file, 1, 1, message, finding.hint, cause=cause)

    return Output(entry, write, fronts_of=[part.name])


LAYOUT = PressLayout()
