"""Decks that can lie on the same sheets."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.layout.kit import Deck, Part


def alike_decks(parts: Sequence[Part]) -> list[list[Deck]]:
    """Each group of two or more that have one kind, shape and size."""
    groups: dict[tuple[object, ...], list[Deck]] = {}
    for deck in parts:
        if isinstance(deck, Deck):
            groups.setdefault((deck.kind, deck.shape, *(round(side, 2) for side in deck.size[:2])), []).append(deck)
    return [decks for decks in groups.values() if len(decks) > 1]


def as_one_deck(decks: Sequence[Deck], game: str) -> Deck:
    first = decks[0]
    measure = first.size.label.replace("×", "x").replace(" ", "")
    name = "-".join((game, *([first.shape] * (first.shape != "rectangle")), first.kind, measure))
    pieces = tuple(piece for deck in decks for piece in deck.pieces)
    return replace(first, name=name, title=", ".join(deck.title for deck in decks), pieces=pieces)
