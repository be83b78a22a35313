"""The context of a run that reads a game."""

from functools import cached_property

from printkit.base.context import Context
from printkit.base.languages import ENGLISH
from printkit.content.editions.edition import Edition
from printkit.content.expressions.deck_calls import DeckCalls
from printkit.source.catalogs import Catalog


class GameContext(Context):
    language = ""  # the code of the one that the game is written in, if it names one
    has_unreadable_file = False  # so a name that nothing defines may be no fault of its own

    @cached_property
    def edition(self) -> Edition:
        """The game in English, until its reader sets the one that is wanted."""
        nothing = Catalog(ENGLISH)
        return Edition(self, ENGLISH, ENGLISH, nothing, nothing)

    @cached_property
    def deck_calls(self) -> DeckCalls:
        return DeckCalls(self.memo)
