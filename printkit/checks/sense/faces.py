"""Cards that all print alike, though their entries differ."""

import re
from collections.abc import Iterator

from printkit.checks.sense.lines import renaming
from printkit.checks.sense.printed import FEWEST_ALIKE, Nonsense, PrintedDeck, words_on
from printkit.content.records import Record
from printkit.content.richtext.wording import as_words, quoted
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Piece


def judge(deck: PrintedDeck) -> Iterator[Nonsense]:
    component = deck.component
    if len(deck.records) < FEWEST_ALIKE or not component.kind.is_shuffled:  # tokens are often alike on purpose
        return
    differing = [key for key in component.fields if _differs(deck.records, key)]
    if not differing or (differing == ["name"] and _are_numbered_copies(deck.records)):
        return
    has_one_back = all(piece.back is deck.pieces[0].back for piece in deck.pieces)  # alike backs are one frame
    if not (has_one_back or deck.is_flash_cards) or not _have_one_front(deck.pieces):
        return
    key = differing[0]
    noun = component.schema.noun
    look = "the same face" if words_on(deck.pieces[0].front) else "the same face, with no words"
    message = f"all {len(deck.records):,} {component.kind.plural} print {look}"
    message += f", though they differ in {quoted(deck.header_of(key))}"
    hint = f'to show it, give the template a box such as {{text: "{{{{ {noun}.{key} }}}}"}}, or choose another template'
    if deck.is_flash_cards:
        hint = f"a flash card's front is its name; if that is this field, {renaming(deck, key, 'name')}"
    place = component.template.place if component.template else deck.records[0].place_of(key)
    yield Nonsense("same-faces", place, message, hint, key)


def _differs(records: list[Record], key: str) -> bool:
    first = as_words(records[0].values.get(key))
    return any(as_words(record.values.get(key)) != first for record in records)


def _are_numbered_copies(records: list[Record]) -> bool:
    """Tell whether the names differ only by a number or a letter, as Gold 1 and Gold 2 do."""
    return len({re.sub(r"[0-9]+|\b\w$", "", record.name) for record in records}) == 1


def _have_one_front(pieces: list[Piece]) -> bool:
    fingerprints = Fingerprints()
    look = fingerprints.of(pieces[0].front)
    return all(fingerprints.of(piece.front) == look for piece in reversed(pieces))
