"""What the layouts for a printer at home share: a PDF for each component, and the all-in-one kit."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import ClassVar

from printkit.base.counts import plural
from printkit.base.hints import Hint, joined_hints
from printkit.base.problems import Problems
from printkit.deliver.job import Job, Target, paper_name
from printkit.deliver.layouts.all_in_one import all_in_one, home_pdf
from printkit.deliver.manifest import cards_record
from printkit.deliver.plan import DRAFT, Output, OutputLayout, Plan
from printkit.impose.stacks import Imposed, Placement, Spot, stack_of_document
from printkit.layout.kit import Deck, Document, Part

LARGER_PAPER = Hint("choose a larger --paper", on_page="choose a larger paper")
PRINTER_OPTIONS = ("flip", "separate_backs", "back_offset", "ink_saver")
_MOST_TILES = 100
_BY_HAND = (
    "Print each -fronts file, turn the printed pile over on its {flip} edge, feed it again with sheet 1 first, "
    "and print the -backs file; both are in sheet order, so use the printer's reverse order if sheet 1 comes last."
)


class HomeLayout(OutputLayout):
    prints_both_sides: ClassVar[bool] = True

    def options(self, target: Target) -> Collection[str]:
        if self.makes_documents(target):
            return (*PRINTER_OPTIONS, "booklet", "fillable")
        return PRINTER_OPTIONS

    def check_fit(self, part: Part, job: Job, problems: Problems) -> None:
        if part.is_deck:
            self.check_deck(part, job, problems)
        else:
            _check_document(part, job, problems)

    def check_deck(self, deck: Deck, job: Job, problems: Problems) -> None:
        """Report a deck whose pieces are too large."""

    @abstractmethod
    def impose_deck(self, plan: Plan, deck: Deck) -> Imposed: ...

    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        job = plan.job
        imposed = [(part, self._impose(plan, plan.labelled(part))) for part in parts]
        has_backs = any(pages.two_sided for _, pages in imposed)
        plan.notes.append(_how_to_print(job, has_backs))
        for part, pages in imposed:
            self.add_files(plan, part, pages)
        if job.share_sheets and plan.suffix != DRAFT:
            imposed = self._sharing_sheets(plan, imposed)

        wants_a_kit = job.target.kit and plan.is_whole and not plan.suffix and len(parts) > 1
        if not wants_a_kit:
            return
        if has_backs and job.separate_backs:
            plan.notes.append("There is no all-in-one kit when fronts and backs are in separate files.")
        else:
            two_sided = has_backs or (job.backs and not job.separate_backs and self.prints_both_sides)
            plan.own_pages.append(all_in_one(plan, imposed, two_sided))

    def impose_net(self, plan: Plan, net: Document) -> Imposed:
        """Put on paper a document that has a die."""
        from printkit.impose.dies import box_grid, box_on_paper

        plan.notes.append(f"{net.name}: print it on card, score the dashed lines, cut the solid ones, and glue the tab")
        if not box_grid(net.size, plan.job.sheet):
            glue = f"{net.name} is larger than the paper: glue its sheets together first"
            plan.notes.append(Hint(f"{glue}, or use a larger --paper", on_page=f"{glue}, or use a larger paper"))
        return box_on_paper(net, plan.job.sheet, plan.lettering)

    def add_files(self, plan: Plan, part: Part, imposed: Imposed) -> None:
        if imposed.two_sided and plan.job.separate_backs:
            fronts = _pdf(plan, part, "-fronts.pdf", _fronts(imposed))
            others = [_pdf(plan, part, "-backs.pdf", _backs(imposed))]
        else:
            fronts = _pdf(plan, part, ".pdf", imposed)
            others = []
        plan.outputs.extend([fronts._replace(fronts_of=[part.name]), *others])

    def _sharing_sheets(self, plan: Plan, imposed: list[tuple[Part, Imposed]]) -> list[tuple[Part, Imposed]]:
        """Give decks of one size a file together, wherever that saves a sheet. It takes their place in the kit."""
        from printkit.deliver.shared_sheets import alike_decks, as_one_deck

        in_kit = {part.name: (part, pages) for part, pages in imposed}
        sheets_of = {part.name: pages.sheets for part, pages in imposed}
        for decks in alike_decks([part for part, _ in imposed]):
            joined = as_one_deck(decks, plan.kit.name)
            shared = self._impose(plan, plan.labelled(joined))
            apart = sum(sheets_of[deck.name] for deck in decks)
            if shared.sheets >= apart:
                continue
            first = len(plan.outputs)
            self.add_files(plan, joined, shared)
            plan.outputs[first:] = [_shared_by(decks, output) for output in plan.outputs[first:]]
            names = ", ".join(deck.name for deck in decks)
            plan.notes.append(
                f"{plan.outputs[first].entry.path} has {names} on {plural(shared.sheets, 'sheet')} instead of {apart}; "
                "print it in place of their own files."
            )
            in_kit[decks[0].name] = joined, shared
            for deck in decks[1:]:
                del in_kit[deck.name]
        return list(in_kit.values())

    def _impose(self, plan: Plan, part: Part) -> Imposed:
        if not part.is_deck:
            return self._impose_document(plan, part)
        imposed = self.impose_deck(plan, part)
        if plan.suffix != DRAFT:
            return imposed
        from printkit.impose.draft_flags import with_flags

        return with_flags(imposed, part, plan.lettering)

    def _impose_document(self, plan: Plan, document: Document) -> Imposed:
        """Put a document on paper. A sheet's pages may be separate mats, so only a booklet's share a leaf."""
        if document.die:
            return self.impose_net(plan, document)
        from printkit.impose.documents import folded_booklet, on_paper

        job = plan.job
        if document.article.is_bound and job.booklet:
            plan.notes.append(f"{document.name}: keep the sheets in order, fold them together, and staple on the fold")
            return on_paper(folded_booklet(document), job.sheet, plan.lettering)
        two_sided = document.article.is_bound and job.backs and self.prints_both_sides
        return on_paper(stack_of_document(document, document.copies, two_sided), job.sheet, plan.lettering)


def too_large(part: Part, job: Job) -> str:
    return f"{part.name} is {part.size.label}, which does not fit on {paper_name(job.sheet.paper)} paper"


def _check_document(document: Document, job: Job, problems: Problems) -> None:
    from printkit.impose.documents import fits, spread_size
    from printkit.impose.tiles import tiling_for

    if document.article.is_bound and job.booklet and not fits(spread_size(document.size), job.paper):
        message = f"{too_large(document, job)} two pages abreast"
        unfolded = Hint("leave out --booklet", on_page="do not fold booklets")
        problems.error(document.place, message, joined_hints(", or ", [LARGER_PAPER, unfolded]))
    _, columns, rows = tiling_for(document.size, job.sheet)
    if columns * rows > _MOST_TILES:
        message = f"{too_large(document, job)} in under {plural(columns * rows, 'sheet')}"
        problems.error(document.place, message, LARGER_PAPER)


def _how_to_print(job: Job, has_backs: bool) -> str:
    if not has_backs:
        return "Print at actual size."
    if job.separate_backs:
        return _BY_HAND.format(flip=job.flip)
    return f"Print at actual size. Where a file has backs, print on both sides and flip on the {job.flip} edge."


def _pdf(plan: Plan, part: Part, ending: str, imposed: Imposed) -> Output:
    details: dict[str, object] = {"two_sided": imposed.two_sided}
    if part.is_deck:
        details["cards"] = cards_record(imposed.placements)
    entry = plan.entry(part, ending, len(imposed.pages), **details)
    return home_pdf(plan.job, entry, imposed.pages, plan.title_of(part), imposed.two_sided)


def _shared_by(decks: Sequence[Deck], output: Output) -> Output:
    """Mark a file as several decks'. Like the kit, it belongs to no one component, and goes when any is built again."""
    if output.fronts_of:
        output = output._replace(fronts_of=[deck.name for deck in decks])
    return output._replace(entry=replace(output.entry, component=""))


def _fronts(imposed: Imposed) -> Imposed:
    placements = (Placement(name, _on_its_sheet(front)) for name, front, _ in imposed.placements)
    return Imposed(imposed.pages[0::2], tuple(placements))


def _backs(imposed: Imposed) -> Imposed:
    placements = (Placement(name, None, _on_its_sheet(back)) for name, _, back in imposed.placements)
    return Imposed(imposed.pages[1::2], tuple(placements))


def _on_its_sheet(spot: Spot | None) -> Spot | None:
    """Number a spot's page for a file that has only one side of each sheet."""
    if spot is None:
        return None
    return spot._replace(page=spot.page // 2)
