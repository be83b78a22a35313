"""Advice that is worded one way for a terminal, and another for the page in the browser, which has no flags."""

from collections.abc import Iterable
from typing import Self


class Hint(str):
    """Words that name a flag or a command. As a string, it is the terminal's wording."""

    on_page: str

    def __new__(cls, in_terminal: str, on_page: str = "") -> Self:
        hint = super().__new__(cls, in_terminal)
        hint.on_page = on_page
        return hint


class QuoteIt(str):
    """A hint to put a word in quotes, which is no help where a number is wanted."""


def for_the_page(hint: str | None) -> str | None:
    if isinstance(hint, Hint):
        return hint.on_page or None
    return hint


def joined_hints(separator: str, hints: Iterable[str | None]) -> str | None:
    """Join the hints that are not empty, and keep both of their wordings."""
    given = [hint for hint in hints if hint]
    in_terminal = separator.join(given)
    if not any(isinstance(hint, Hint) for hint in given):
        return in_terminal or None
    return Hint(in_terminal, separator.join(filter(None, map(for_the_page, given))))
