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
from printkit.deliver.shared_sheets import alike_decks, as_one_deck
from printkit.impose.dies import box_grid, box_on_paper
from printkit.impose.documents import fits, folded_booklet, on_paper, spread_size
from printkit.impose.draft_flags import with_flags
from printkit.impose.stacks import Imposed, Placement, Spot, stack_of_document
from printkit.impose.tiles import tiling_for
from printkit.layout.kit import Deck, Document, Part, TuckBox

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
        return (*PRINTER_OPTIONS, "booklet", "fillable") if self.makes_documents(target) else PRINTER_OPTIONS

    def check_fit(self, part: Part, job: Job, problems: Problems) -> None:
        if isinstance(part, Deck):
            self.check_deck(part, job, problems)
            return
        if part.kind == "booklet" and job.booklet and not fits(spread_size(part.size), job.paper):
            message = f"{too_large(part, job)} two pages abreast"
            unfolded = Hint("leave out --booklet", on_page="do not fold booklets")
            problems.error(part.place, message, joined_hints(", or ", [LARGER_PAPER, unfolded]))
        _, columns, rows = tiling_for(part.size, job.sheet)
        if columns * rows > _MOST_TILES:
            message = f"{too_large(part, job)} in under {plural(columns * rows, 'sheet')}"
            problems.error(part.place, message, LARGER_PAPER)

    def check_deck(self, deck: Deck, job: Job, problems: Problems) -> None:
        """Report a deck whose pieces are too large."""

    @abstractmethod
    def impose_deck(self, plan: Plan, deck: Deck) -> Imposed: ...

    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        job = plan.job
        imposed = [(part, self._impose(plan, plan.labelled(part))) for part in parts]
        has_backs = any(pages.two_sided for _, pages in imposed)
        if has_backs and job.separate_backs:
            plan.notes.append(_BY_HAND.format(flip=job.flip))
        else:
            duplex = f" Where a file has backs, print on both sides and flip on the {job.flip} edge."
            plan.notes.append("Print at actual size." + duplex * has_backs)
        for part, pages in imposed:
            self.add_files(plan, part, pages)
        if job.share_sheets and plan.suffix != DRAFT:
            imposed = self._sharing_sheets(plan, imposed)
        if not (plan.is_whole and not plan.suffix and job.target.kit and len(parts) > 1):
            return
        if has_backs and job.separate_backs:
            plan.notes.append("There is no all-in-one kit when fronts and backs are in separate files.")
        else:
            two_sided = has_backs or (job.backs and not job.separate_backs and self.prints_both_sides)
            plan.own_pages.append(all_in_one(plan, imposed, two_sided))

    def impose_box(self, plan: Plan, box: TuckBox) -> Imposed:
        plan.notes.append(f"{box.name}: print it on card, score the dashed lines, cut the solid ones, and glue the tab")
        if not box_grid(box.size, plan.job.sheet):
            glue = f"{box.name} is larger than the paper: glue its sheets together first"
            plan.notes.append(Hint(f"{glue}, or use a larger --paper", on_page=f"{glue}, or use a larger paper"))
        return box_on_paper(box, plan.job.sheet, plan.lettering)

    def add_files(self, plan: Plan, part: Part, imposed: Imposed) -> None:
        files = {".pdf": imposed}
        if imposed.two_sided and plan.job.separate_backs:
            files = {"-fronts.pdf": _one_side(imposed, backs=False), "-backs.pdf": _one_side(imposed, backs=True)}
        for ending, file in files.items():
            cards = {"cards": cards_record(file.placements)} if isinstance(part, Deck) else {}
            entry = plan.entry(part, ending, len(file.pages), two_sided=file.two_sided, **cards)
            output = home_pdf(plan.job, entry, file.pages, plan.title_of(part), file.two_sided)
            if ending != "-backs.pdf":
                output = output._replace(fronts_of=[part.name])
            plan.outputs.append(output)

    def _sharing_sheets(self, plan: Plan, imposed: list[tuple[Part, Imposed]]) -> list[tuple[Part, Imposed]]:
        """Decks of one size get a file together, which takes their place in the kit, wherever that saves a sheet."""
        parts = {part.name: (part, pages) for part, pages in imposed}
        for decks in alike_decks([part for part, _ in imposed]):
            both = as_one_deck(decks, plan.kit.name)
            shared = self._impose(plan, plan.labelled(both))
            apart = sum(parts[one.name][1].sheets for one in decks)
            if shared.sheets >= apart:
                continue
            first = len(plan.outputs)
            self.add_files(plan, both, shared)
            plan.outputs[first:] = [_shared_by(decks, output) for output in plan.outputs[first:]]
            names = ", ".join(one.name for one in decks)
            plan.notes.append(
                f"{plan.outputs[first].entry.path} has {names} on {plural(shared.sheets, 'sheet')} instead of {apart}; "
                "print it in place of their own files."
            )
            parts[decks[0].name] = both, shared
            for deck in decks[1:]:
                del parts[deck.name]
        return list(parts.values())

    def _impose(self, plan: Plan, part: Part) -> Imposed:
        if isinstance(part, Deck):
            imposed = self.impose_deck(plan, part)
            return with_flags(imposed, part, plan.lettering) if plan.suffix == DRAFT else imposed
        return self.impose_box(plan, part) if isinstance(part, TuckBox) else self._impose_document(plan, part)

    def _impose_document(self, plan: Plan, document: Document) -> Imposed:
        """A sheet's pages may be separate mats or handouts, so only a booklet's share a leaf."""
        job = plan.job
        if document.kind == "booklet" and job.booklet:
            plan.notes.append(f"{document.name}: keep the sheets in order, fold them together, and staple on the fold")
            return on_paper(folded_booklet(document), job.sheet, plan.lettering)
        two_sided = document.kind == "booklet" and job.backs and self.prints_both_sides
        return on_paper(stack_of_document(document, document.copies, two_sided), job.sheet, plan.lettering)


def too_large(part: Part, job: Job) -> str:
    return f"{part.name} is {part.size.label}, which does not fit on {paper_name(job.sheet.paper)} paper"


def _shared_by(decks: Sequence[Deck], output: Output) -> Output:
    """Like the kit, such a file belongs to no one component, and goes when any is built again."""
    if output.fronts_of:
        output = output._replace(fronts_of=[deck.name for deck in decks])
    return output._replace(entry=replace(output.entry, component=""))


def _one_side(imposed: Imposed, backs: bool) -> Imposed:
    def on_its_sheet(spot: Spot | None) -> Spot | None:
        return spot and spot._replace(page=spot.page // 2)

    placements = (
        Placement(name, None, on_its_sheet(back)) if backs else Placement(name, on_its_sheet(front))
        for name, front, back in imposed.placements
    )
    return Imposed(imposed.pages[backs::2], tuple(placements))
