"""Many pieces to a sheet, with their backs on the other side."""

from collections.abc import Collection
from typing import ClassVar

from printkit.base.hints import Hint, joined_hints
from printkit.base.problems import Problems
from printkit.deliver.job import Job, Target
from printkit.deliver.layouts.home import LARGER_PAPER, HomeLayout, too_large
from printkit.deliver.plan import Plan
from printkit.impose.sheets import grid_for, on_sheets
from printkit.impose.stacks import Imposed, stack_of_deck
from printkit.layout.kit import Deck


class SheetsLayout(HomeLayout):
    keys: ClassVar[tuple[str, ...]] = ("paper", "margin", "grid", "kit", "gap")

    def options(self, target: Target) -> Collection[str]:
        options = [*super().options(target), "share_sheets"]
        if not target.grid:
            options.append("gap")
        return options

    def makes_documents(self, target: Target) -> bool:
        return super().makes_documents(target) and not target.grid

    def check_deck(self, deck: Deck, job: Job, problems: Problems) -> None:
        if job.target.grid or grid_for(deck.size, deck.shape, job.sheet.printable, gap=job.gap):
            return
        message = f"{too_large(deck, job)} inside the margins"
        if job.gap:
            message += " with that gap"
        hint = joined_hints(", or ", [LARGER_PAPER, Hint("use --for single", on_page="print for single")])
        problems.error(deck.place, message, hint)

    def impose_deck(self, plan: Plan, deck: Deck) -> Imposed:
        sheet = plan.job.sheet
        grid = plan.job.target.grid
        if grid:
            is_turned = deck.size.is_landscape != (grid.cells[0].width > grid.cells[0].height)
            turn = 90 if is_turned else 0
            grid = grid._replace(turn=turn)
        else:
            grid = grid_for(deck.size, deck.shape, sheet.printable, deck.count, plan.job.gap)
        assert grid, "check_deck refuses a deck that does not fit"
        return on_sheets(stack_of_deck(deck), grid, sheet, plan.lettering)


LAYOUT = SheetsLayout()
