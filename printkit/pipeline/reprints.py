"""Printing part of a deck: cards by name, or those that differ from what was last marked printed."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple
from unicodedata import normalize

from printkit.base.file_names import ByFileName, composed, folded, on_disk
from printkit.base.files import shown
from printkit.base.folders import BUILT_IN_GAMES
from printkit.base.problems import PrintkitError, UsageError, suggest
from printkit.content.records import name_key
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Deck, Kit

_FORMAT = 1


class Printed(NamedTuple):
    name: str
    look: str  # a digest of its front and back
    copies: int


def decks_of(kit: Kit) -> list[Deck]:
    return [component for component in kit.components if isinstance(component, Deck)]


def only(kit: Kit, names: Sequence[str]) -> Kit:
    """One copy for each time that a card is named."""
    wanted, decks = Counter(map(name_key, names)), decks_of(kit)
    known = {name_key(piece.name): piece.name for deck in decks for piece in deck.pieces}
    for name in names:
        if name_key(name) not in known:
            raise UsageError(f'{kit.title} has no card called "{name}"', suggest(name, known.values()))
    return _with_copies(kit, [[wanted[name_key(piece.name)] for piece in deck.pieces] for deck in decks])


def changed(kit: Kit, baseline: Path) -> tuple[Kit, list[str]]:
    """The cards to print, and notes on the ones to take out."""
    record, counts, notes = _read(baseline), [], []
    for deck in decks_of(kit):
        is_known = deck.name in record
        before = record[deck.name] if is_known else []
        now = _as_recorded(deck, f"{kit.title} {deck.title}", {card.look for card in before})
        if not is_known:
            notes.append(f'{deck.name} has never been marked as printed, so all of it is new; see "printkit printed"')
        counts.append(list(_beyond(now, before)))
        spent = zip(before, _beyond(before, now), strict=True)
        if names := [f"{card.name} ×{count}" if count > 1 else card.name for card, count in spent if count]:
            notes.append(f"Take out of {deck.name}: {', '.join(names)}")
    return _with_copies(kit, counts), notes


def _beyond(cards: Sequence[Printed], others: Sequence[Printed]) -> Iterator[int]:
    """For each card, how many of its copies the others have no match for."""
    unmatched: Counter[str] = Counter()
    for other in others:
        unmatched[other.look] += other.copies
    for card in cards:
        matched = min(card.copies, unmatched[card.look])
        unmatched[card.look] -= matched
        yield card.copies - matched


def _with_copies(kit: Kit, counts: Sequence[Sequence[int]]) -> Kit:
    decks = (
        replace(
            deck, pieces=tuple(replace(one, copies=count) for one, count in zip(deck.pieces, own, strict=True) if count)
        )
        for deck, own in zip(decks_of(kit), counts, strict=True)
    )
    return replace(kit, components=tuple(deck for deck in decks if deck.pieces))


def _as_recorded(deck: Deck, titles: str, recorded: set[str]) -> list[Printed]:
    """A title may be made from a file's name, whose accents were perhaps written the other way when it was printed."""
    cards = list(_as_printed(deck))
    accented = [word for word in re.findall(r"\w+", folded(titles)) if normalize("NFD", word) != word]
    for form in ("NFC", "NFD"):
        if accented and recorded and any(card.look not in recorded for card in cards):
            others = _as_printed(deck, partial(_respelled, accented, form))
            cards = [card if card.look in recorded else other for card, other in zip(cards, others, strict=True)]
    return cards


def _respelled(words: Sequence[str], form: Literal["NFC", "NFD"], text: str) -> str:
    return normalize(form, text) if not text.isascii() and any(word in folded(text) for word in words) else text


def _as_printed(deck: Deck, respell: Callable[[str], str] = str) -> Iterator[Printed]:
    looks = Fingerprints(respell)
    for piece in deck.pieces:
        yield Printed(piece.name, looks.of(piece.front) + (looks.of(piece.back) if piece.back else ""), piece.copies)


def baseline_of(game: Path, edition: str = "") -> Path:
    """Beside the content, except that an installed game's is kept in the current folder."""
    name = f"printed.{edition}.json" if edition else "printed.json"
    if not game.is_dir():
        return on_disk(game.with_name(f"{game.stem}.{name}"))
    is_installed = game.is_absolute() and game.parent == BUILT_IN_GAMES
    return Path(f"{game.name}.{name}") if is_installed else game / name


def mark_printed(kit: Kit, baseline: Path) -> None:
    marked = {deck.name: list(_as_printed(deck)) for deck in decks_of(kit)}
    replaced = set(map(composed, marked))
    record = {
        name: cards for name, cards in _read(baseline).items() if name in marked or composed(name) not in replaced
    }
    record |= marked
    components = {name: [card._asdict() for card in cards] for name, cards in record.items()}
    draft = baseline.with_name(f".{baseline.name}.{os.getpid()}")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.write(json.dumps({"printkit": _FORMAT, "components": components}, indent=1) + "\n")
        draft.replace(baseline)
    except OSError as error:
        raise PrintkitError(f'cannot write "{shown(baseline)}": {error.strerror}') from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def _read(baseline: Path) -> dict[str, list[Printed]]:
    if not os.path.lexists(baseline):
        return {}
    try:
        if baseline.is_symlink() or not baseline.is_file():
            raise ValueError
        saved = json.loads(baseline.read_bytes())
        if saved["printkit"] > _FORMAT:
            raise PrintkitError(f'"{shown(baseline)}" was written by a newer printkit', "upgrade printkit")
        return ByFileName(
            (name, [Printed(str(card["name"]), str(card["look"]), int(card["copies"])) for card in cards])
            for name, cards in saved["components"].items()
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        hint = 'restore it, or delete it and run "printkit printed" again'
        raise PrintkitError(f'"{shown(baseline)}", the record of what was printed, cannot be read', hint) from None
