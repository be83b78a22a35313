"""Printing part of a deck: cards by name, or those that differ from what was last marked printed."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple
from unicodedata import normalize

from printkit.base.counts import plural
from printkit.base.file_names import ByFileName, composed, folded, on_disk, spelled_as_in
from printkit.base.files import shown
from printkit.base.folders import BUILT_IN_GAMES
from printkit.base.hints import Hint
from printkit.base.known_names import suggest
from printkit.base.problems import PrintkitError, UsageError
from printkit.base.saving import FileChange, NotSaved, contents_of
from printkit.content.records import name_key
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Deck, Kit
from printkit.pipeline.request import Request

_FORMAT = 1


class Printed(NamedTuple):
    name: str
    look: str  # a digest of its front and back
    copies: int


class PrintRun(NamedTuple):
    """Some cards of one deck, as they looked when their files were made."""

    baseline: Path
    edition: str
    deck: str
    noun: str  # for one of its pieces
    cards: tuple[Printed, ...]  # the whole deck
    printed: tuple[Printed, ...]
    is_complete: bool  # whether it brings the deck up to date, so that all outdated cards are taken out

    @property
    def counted(self) -> str:
        return plural(sum(card.copies for card in self.printed), self.noun)


def decks_of(kit: Kit) -> list[Deck]:
    return [component for component in kit.components if component.is_deck]


def only(kit: Kit, names: Sequence[str]) -> Kit:
    """Cut a kit down to the cards that are named, with one copy for each time."""
    wanted = Counter(map(name_key, names))
    decks = decks_of(kit)
    known = {name_key(piece.name): piece.name for deck in decks for piece in deck.pieces}
    for name in names:
        if name_key(name) not in known:
            raise UsageError(f'{kit.title} has no card called "{name}"', suggest(name, known.values()))
    counts = []
    for deck in decks:
        counts.append([wanted[name_key(piece.name)] for piece in deck.pieces])
    return _with_copies(kit, counts)


def changed(kit: Kit, baseline: Path) -> tuple[Kit, list[str]]:
    """Cut a kit down to the cards that are new since it was printed, and give notes on the ones to take out."""
    record = _read(baseline)
    counts = []
    notes: list[str] = []
    for deck in decks_of(kit):
        before = _recorded_cards(record, deck.name)
        now = _as_recorded(deck, f"{kit.title} {deck.title}", {card.look for card in before})
        if deck.name not in record:
            all_new = f"{deck.name} has never been marked as printed, so all of it is new"
            notes.append(Hint(f'{all_new}; see "printkit printed"', on_page=all_new))
        counts.append(list(_beyond(now, before)))
        if names := _outdated_names(before, now):
            notes.append(f"Take out of {deck.name}: {', '.join(names)}")
    return _with_copies(kit, counts), notes


def _outdated_names(before: Sequence[Printed], now: Sequence[Printed]) -> list[str]:
    names = []
    for card, count in zip(before, _beyond(before, now), strict=True):
        if count == 1:
            names.append(card.name)
        elif count:
            names.append(f"{card.name} ×{count}")
    return names


def _beyond(cards: Sequence[Printed], others: Sequence[Printed]) -> Iterator[int]:
    """Count, for each card, the copies that the others have no match for."""
    unmatched: Counter[str] = Counter()
    for other in others:
        unmatched[other.look] += other.copies
    for card in cards:
        matched = min(card.copies, unmatched[card.look])
        unmatched[card.look] -= matched
        yield card.copies - matched


def _with_copies(kit: Kit, counts: Sequence[Sequence[int]]) -> Kit:
    """Give a kit's decks these copies of each piece. A piece or a deck that has none is left out."""
    decks = []
    for deck, copies in zip(decks_of(kit), counts, strict=True):
        pieces = [replace(piece, copies=count) for piece, count in zip(deck.pieces, copies, strict=True) if count]
        if pieces:
            decks.append(replace(deck, pieces=tuple(pieces)))
    return kit._replace(components=tuple(decks))


def _as_recorded(deck: Deck, titles: str, recorded: set[str]) -> list[Printed]:
    """Describe a deck's cards so that they match the `recorded` looks wherever they print alike.

    A title may be made from a file's name, whose accents were perhaps written the other way when it was printed.
    """
    cards = list(_as_printed(deck))
    accented = [word for word in re.findall(r"\w+", folded(titles)) if normalize("NFD", word) != word]
    if not (accented and recorded):
        return cards
    for form in ("NFC", "NFD"):
        if all(card.look in recorded for card in cards):
            break
        for index, respelled in enumerate(_as_printed(deck, partial(_respelled, accented, form))):
            if cards[index].look not in recorded:
                cards[index] = respelled
    return cards


def _respelled(words: Sequence[str], form: Literal["NFC", "NFD"], text: str) -> str:
    """Write a text's accents in this form, if it has one of the words."""
    if text.isascii() or not any(word in folded(text) for word in words):
        return text
    return normalize(form, text)


def _as_printed(deck: Deck, respell: Callable[[str], str] = str) -> Iterator[Printed]:
    fingerprints = Fingerprints(respell)
    for piece in deck.pieces:
        look = fingerprints.of(piece.front)
        if piece.back:
            look += fingerprints.of(piece.back)
        yield Printed(piece.name, look, piece.copies)


def baseline_of(game: Path, edition: str = "") -> Path:
    """Find the record of what was printed. It is beside the content, but an installed game's is in this folder."""
    name = f"printed.{edition}.json" if edition else "printed.json"
    if not game.is_dir():
        return on_disk(game.with_name(f"{game.stem}.{name}"))
    if game.is_absolute() and game.parent == BUILT_IN_GAMES:
        return Path(f"{game.name}.{name}")
    return game / name


def print_runs(whole: Kit, made: Kit, baseline: Path, request: Request) -> list[PrintRun]:
    """Work out what printing `made`, the part of the kit that was asked for, would put in each deck's box."""
    made_pieces = {deck.name: deck.pieces for deck in decks_of(made)}
    record = _read(baseline) if request.changed else {}
    runs = []
    for deck in decks_of(whole):
        pieces = made_pieces.get(deck.name, ())
        if not (pieces or request.changed):
            continue
        recorded = {card.look for card in _recorded_cards(record, deck.name)}
        cards = _as_recorded(deck, f"{whole.title} {deck.title}", recorded)
        by_sides = {(piece.front, piece.back): card for piece, card in zip(deck.pieces, cards, strict=True)}
        sound = (piece for piece in pieces if piece.copies and not piece.is_flagged)
        printed = tuple(by_sides[piece.front, piece.back]._replace(copies=piece.copies) for piece in sound)
        # A draft may lack cards that could not be drawn, and those have not left the deck.
        is_complete = not (request.only or request.draft)
        runs.append(PrintRun(baseline, whole.edition, deck.name, deck.article.noun, tuple(cards), printed, is_complete))
    return runs


def marking(baseline: Path, runs: Iterable[PrintRun]) -> FileChange:
    """Make the change to the record that marks these runs as printed, one after another."""
    before = contents_of(baseline, baseline.parent)
    record = _parsed(before, baseline)
    for run in runs:
        earlier = _recorded_cards(record, run.deck)
        for name in [name for name in record if name != run.deck and composed(name) == composed(run.deck)]:
            del record[name]
        record[run.deck] = _in_the_box(earlier, run)
    components = {name: [card._asdict() for card in cards] for name, cards in record.items()}
    text = json.dumps({"printkit": _FORMAT, "components": components}, indent=1) + "\n"
    return FileChange(baseline, before, text.encode())


def _in_the_box(earlier: Sequence[Printed], run: PrintRun) -> list[Printed]:
    """List the deck once the run's cards have joined it, each in place of an outdated card of its name."""
    # 1. List the present cards that are in the box: those that were there, and those that this run adds.
    box = []
    added: Counter[str] = Counter()
    missing_before = _beyond(run.cards, earlier)
    missing_now = _beyond(run.cards, [*earlier, *run.printed])
    for card, before, now in zip(run.cards, missing_before, missing_now, strict=True):
        added[card.name] += before - now
        if now < card.copies or not card.copies:
            box.append(card._replace(copies=card.copies - now))
    if run.is_complete:
        return box

    # 2. Add the outdated cards that nothing has replaced.
    for card, outdated in zip(earlier, _beyond(earlier, run.cards), strict=True):
        replaced = min(outdated, added[card.name])
        added[card.name] -= replaced
        if outdated > replaced:
            box.append(card._replace(copies=outdated - replaced))
    return box


def _recorded_cards(record: dict[str, list[Printed]], deck: str) -> list[Printed]:
    return record.get(spelled_as_in(record, deck), [])


def _read(baseline: Path) -> dict[str, list[Printed]]:
    try:
        return _parsed(contents_of(baseline, baseline.parent), baseline)
    except NotSaved:
        raise _unreadable(baseline) from None


def _parsed(data: bytes | None, baseline: Path) -> dict[str, list[Printed]]:
    if data is None:
        return ByFileName()
    try:
        saved = json.loads(data)
        if saved["printkit"] > _FORMAT:
            raise PrintkitError(f'"{shown(baseline)}" was written by a newer printkit', "upgrade printkit")
        record: dict[str, list[Printed]] = ByFileName()
        for name, cards in saved["components"].items():
            record[name] = [Printed(str(card["name"]), str(card["look"]), int(card["copies"])) for card in cards]
        return record
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise _unreadable(baseline) from None


def _unreadable(baseline: Path) -> PrintkitError:
    hint = Hint(
        'restore it, or delete it and run "printkit printed" again',
        on_page="restore it, or delete it and mark the cards as printed again",
    )
    return PrintkitError(f'"{shown(baseline)}", the record of what was printed, cannot be read', hint)
