"""Judges whether a printed deck makes sense, whoever wrote its YAML.

Each judge is loaded only when a quick look finds a sign of its fault, so a sound deck pays for little but that look.
"""

from collections.abc import Collection, Iterator, Sequence
from importlib import import_module
from operator import methodcaller

from printkit.base.problems import Problems
from printkit.base.reads import BlankTitle, Read
from printkit.checks.sense.printed import FEWEST_ALIKE, Nonsense, PrintedDeck, words_on
from printkit.content.model import Component, Game
from printkit.layout.kit import Part


def check_sense(
    game: Game, chosen: Sequence[Component], parts: Sequence[Part], reads: Collection[Read], problems: Problems
) -> None:
    """Warn of each kind of nonsense, once for each deck. `reads` are layout's."""
    laid = {part.name: part for part in parts if part.is_deck}
    for component in chosen:
        if component.name not in laid:
            continue
        deck = PrintedDeck(game, component, laid[component.name], reads)
        found = list(_nonsense_in(deck))
        if found or "waive" in component.typed.keys:
            from printkit.checks.sense.reporting import report

            report(found, deck, problems)


def _nonsense_in(deck: PrintedDeck) -> Iterator[Nonsense]:
    if not deck.pieces:
        return
    signs = {
        "faces": _may_be_all_alike(deck),
        "titles": BlankTitle in map(type, deck.pieces[0].remarks[0]),
        "answers": _may_have_answers(deck),
        "blanks": bool(deck.component.headers) and _may_have_blanks(deck),
        "prose": bool(deck.suspect_keys),
        "left_out": bool(deck.component.headers),
    }
    for judge, has_sign in signs.items():
        if has_sign:
            yield from import_module(f"{__name__}.{judge}").judge(deck)


def _may_be_all_alike(deck: PrintedDeck) -> bool:
    pieces = deck.pieces
    return len(pieces) >= FEWEST_ALIKE and words_on(pieces[0].front) == words_on(pieces[-1].front)


def _may_have_blanks(deck: PrintedDeck) -> bool:
    """Tell whether a card has none of the fields that were read, or the deck is a quiz. It makes no call for each."""
    if len(deck.pieces) < FEWEST_ALIKE or not deck.keys:
        return False
    if any(read.kind == "quiz" for read in deck.pieces[0].reads[0]):
        return True
    cards = [record.values for record in deck.component.records]
    columns = [map(methodcaller("get", key), cards) for key in deck.keys]
    return not all(map(any, zip(*columns, strict=True)))


def _may_have_answers(deck: PrintedDeck) -> bool:
    if len(deck.pieces) < FEWEST_ALIKE:
        return False
    _, read_by_back = deck.pieces[0].reads
    return "answer" in deck.keys or any(read.kind in ("field", "quiz") for read in read_by_back)
