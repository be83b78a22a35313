"""A card to a page of its own size, for feeding ready-cut cards through a printer."""

from collections.abc import Collection

from printkit.deliver.job import Target
from printkit.deliver.layouts.home import PRINTER_OPTIONS, HomeLayout
from printkit.deliver.plan import Plan
from printkit.impose.singles import one_to_a_page
from printkit.impose.stacks import Imposed, stack_of_deck
from printkit.layout.kit import Deck


class SingleLayout(HomeLayout):
    def options(self, target: Target) -> Collection[str]:
        return PRINTER_OPTIONS

    def impose_deck(self, plan: Plan, deck: Deck) -> Imposed:
        return one_to_a_page(stack_of_deck(deck), upright=True, flip=plan.job.flip, back_offset=plan.job.back_offset)


LAYOUT = SingleLayout()
