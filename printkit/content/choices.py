"""What the user asks for that changes the content."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit.base.languages import Language
from printkit.base.sizes import Size


class Choices(NamedTuple):
    players: int | None = None
    settings: Mapping[str, str] = {}
    card_size: Size | None = None
    template: str | None = None  # for every deck of cards
    encoding: str | None = None  # of the files that are not Unicode, where their component names none
    language: Language | None = None  # of the edition
    is_untranslated: bool = False  # whether that edition is to be read without its translations
    unguessed: frozenset[str] = frozenset()  # the decks whose columns the game reads under their own headers
