"""Fronts and backs on one side of the paper, to fold and glue."""

from printkit.base.hints import Hint, joined_hints
from printkit.base.problems import Problems
from printkit.deliver.job import Job
from printkit.deliver.layouts.home import LARGER_PAPER, too_large
from printkit.deliver.layouts.sheets import SheetsLayout
from printkit.deliver.plan import Plan
from printkit.impose.sheets import fold_grid_for, on_sheets
from printkit.impose.stacks import Imposed, stack_of_deck
from printkit.layout.kit import Deck


class FoldLayout(SheetsLayout):
    """A deck with no backs has nothing to fold, and goes on plain sheets."""

    keys = ("paper", "margin", "kit", "gap")
    prints_both_sides = False

    def check_deck(self, deck: Deck, job: Job, problems: Problems) -> None:
        has_backs = job.target.needs_backs or any(piece.back for piece in deck.pieces if piece.copies)
        if not (job.backs and has_backs):
            super().check_deck(deck, job, problems)
        elif not fold_grid_for(deck.size, deck.shape, job.sheet, job.gap):
            hint = joined_hints(", or ", [LARGER_PAPER, Hint("use --for home", on_page="print for home")])
            problems.error(deck.place, f"{too_large(deck, job)} beside its back", hint)

    def impose_deck(self, plan: Plan, deck: Deck) -> Imposed:
        stack = stack_of_deck(deck)
        sheet = plan.job.sheet
        folded = None
        if stack.has_backs:
            folded = fold_grid_for(deck.size, deck.shape, sheet, plan.job.gap)
        if folded is None:
            return super().impose_deck(plan, deck)
        grid, fold = folded
        return on_sheets(stack, grid, sheet, plan.lettering, fold=fold)


LAYOUT = FoldLayout()
