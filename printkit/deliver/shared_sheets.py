"""Decks that can lie on the same sheets."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.layout.kit import Deck, Part, Piece


def alike_decks(parts: Sequence[Part]) -> list[list[Deck]]:
    """Find each group of two or more decks that have one kind, shape and size."""
    groups: dict[tuple[object, ...], list[Deck]] = {}
    for part in parts:
        if part.is_deck:
            likeness = part.article, part.shape, round(part.size.width, 2), round(part.size.height, 2)
            groups.setdefault(likeness, []).append(part)
    return [decks for decks in groups.values() if len(decks) > 1]


def as_one_deck(decks: Sequence[Deck], game: str) -> Deck:
    """Join decks that are alike, under a name such as GAME-circle-tokens-20x20mm."""
    first = decks[0]
    words = [game]
    if first.shape != "rectangle":
        words.append(first.shape)
    words += [first.article.name, first.size.label.replace("×", "x").replace(" ", "")]
    pieces: list[Piece] = []
    for deck in decks:
        pieces += deck.pieces
    title = ", ".join(deck.title for deck in decks)
    return replace(first, name="-".join(words), title=title, pieces=tuple(pieces))
