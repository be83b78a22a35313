"""Which of a file's sheets are decks, and which are for the designer's own work: notes, sums, lookups and copies."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.authoring.importing.sheet_signs import SheetSigns
from printkit.authoring.importing.sheets import FoundSheet
from printkit.source.card_lists.signs import means

_PURPOSES = {
    "notes": "it seems to hold notes",
    "sums": "it seems to hold sums about the cards",
    "lookups": "it seems to be a list that the cards refer to",
    "old": "its name says that it is not part of the game as it stands",
    "export": "it seems to be made for another program",
}
_MOST = 0.7  # of a sheet's rows
_FEW_WORDS = 8


class SheetVerdict(NamedTuple):
    sheet: FoundSheet
    is_deck: bool
    reason: str = ""  # why it is not a deck, or may not be
    is_sure: bool = True


def judge_sheets(sheets: Sequence[FoundSheet]) -> list[SheetVerdict]:
    """Give a verdict on each sheet, in the file's order. At least one is a deck."""
    if len(sheets) == 1:
        return [SheetVerdict(sheets[0], True)]
    titles = [sheet.title for sheet in sheets]
    every = [SheetSigns(sheet, titles) for sheet in sheets]
    decks = _KnownDecks()
    verdicts = {}
    # The likeliest decks come first, since the others are judged against them.
    for signs in sorted(every, key=_unlikeliness):
        verdict = _verdict(signs, decks)
        verdicts[signs.sheet.title] = verdict
        if verdict.is_deck:
            decks.add(signs)
    return [_doubted_if_large(verdicts[signs.sheet.title], signs, decks) for signs in every]


def _unlikeliness(signs: SheetSigns) -> tuple[int, ...]:
    is_empty = not signs.count
    is_named_otherwise = bool(signs.named_purpose)
    is_hinted_otherwise = bool(signs.purpose)
    lacks_headers = not signs.has_card_headers
    return is_empty, signs.sheet.is_hidden, is_named_otherwise, lacks_headers, is_hinted_otherwise, -signs.size


class _KnownDecks:
    """The sheets that have been taken for decks so far."""

    def __init__(self) -> None:
        self.sheets: list[SheetSigns] = []
        self.mentions: set[str] = set()
        self._rows: dict[str, set[str]] = {}  # all the values in the rows that have each label
        self._homes: dict[str, SheetSigns] = {}  # the first sheet that has each label

    def add(self, signs: SheetSigns) -> None:
        self.sheets.append(signs)
        self.mentions |= signs.mentions
        for label, texts in zip(signs.labels, signs.rows, strict=True):
            self._rows.setdefault(label, set()).update(texts)
            self._homes.setdefault(label, signs)

    def count_rows_of(self, signs: SheetSigns) -> int:
        """Count the labelled rows of a sheet that have nothing which the decks lack."""
        rows = zip(signs.labels, signs.rows, strict=True)
        return sum(self._rows.get(label, set()).issuperset(texts) for label, texts in rows if label)

    def with_the_labels_of(self, signs: SheetSigns) -> SheetSigns | None:
        """Give a deck that has this sheet's cards, if the decks have most of them."""
        labels = list(filter(None, signs.labels))
        homes = [self._homes[label] for label in labels if label in self._homes]
        if homes and len(homes) >= _MOST * len(labels):
            return homes[0]
        return None

    def mention_most_of(self, labels: Iterable[str]) -> bool:
        wanted = set(labels) - {""}
        return bool(wanted) and len(wanted & self.mentions) >= _MOST * len(wanted)


def _doubted_if_large(verdict: SheetVerdict, signs: SheetSigns, decks: _KnownDecks) -> SheetVerdict:
    """Make a question of passing over what may be most of the file's cards."""
    is_large = signs.count > sum(deck.count for deck in decks.sheets)
    may_be_cards = "name" in signs.roles or (signs.has_sentences and not signs.columns)
    if not verdict.is_deck and is_large and may_be_cards and decks.with_the_labels_of(signs) is None:
        return verdict._replace(is_sure=False)
    return verdict


def _verdict(signs: SheetSigns, decks: _KnownDecks) -> SheetVerdict:
    sheet = signs.sheet
    if not decks.sheets:
        return SheetVerdict(sheet, True)
    if sheet.is_hidden:
        return SheetVerdict(sheet, False, "it is hidden")
    if sheet.fault:
        return SheetVerdict(sheet, False, f"it cannot be read: {sheet.fault}", is_sure=bool(signs.named_purpose))
    if not signs.count:
        return SheetVerdict(sheet, False, _PURPOSES.get(signs.named_purpose, "it has no rows below its first"))
    if _describes_the_set(signs, decks):
        return SheetVerdict(sheet, False, "it seems to describe the whole set, and has no titles or sentences")
    if not signs.columns:
        return _as_a_list_of_words(signs, decks)
    if repeat := _as_a_repeat(signs, decks):
        return repeat
    if signs.named_purpose:
        return _as_its_title_says(signs, decks)
    return _by_its_values(signs, decks)


def _describes_the_set(signs: SheetSigns, decks: _KnownDecks) -> bool:
    """Tell whether a list beside a tree's named cards is only codes, or a few parts such as one card might have."""
    route = signs.sheet.rows.route
    if not route or signs.has_sentences or not any("name" in deck.roles for deck in decks.sheets):
        return False
    if not signs.columns:
        return all(re.fullmatch(r"(?=.*[0-9])[a-z0-9]{2,5}", label) for label in signs.labels)
    return means(str(route[-1]), "nesting.parts") and "name" not in signs.roles and signs.count <= _FEW_WORDS


def _as_a_repeat(signs: SheetSigns, decks: _KnownDecks) -> SheetVerdict | None:
    """Judge a sheet that names the same cards as a deck. One with words of its own, such as a second level, is none."""
    original = decks.with_the_labels_of(signs)
    if original is None:
        return None
    is_a_copy = signs.purpose in ("old", "export")
    reason = f'it repeats the cards of "{original.sheet.title}"'
    repeated = decks.count_rows_of(signs)
    if is_a_copy:
        return SheetVerdict(signs.sheet, False, reason)
    if repeated == signs.count:
        if signs.headers != original.headers or signs.purpose or signs.is_worked_out:
            return SheetVerdict(signs.sheet, False, reason)
        # Each player may have the same deck, on a sheet of their own.
        return SheetVerdict(signs.sheet, signs.count == original.count, reason, is_sure=False)
    if repeated >= _MOST * signs.count:
        return SheetVerdict(signs.sheet, False, f"{reason}, with a few changes", is_sure=False)
    if signs.is_laid_out_like(original) or (signs.has_sentences and not signs.purpose):
        return None
    reason = f'it seems to hold figures or notes about the cards of "{original.sheet.title}"'
    return SheetVerdict(signs.sheet, False, reason, is_sure=bool(signs.purpose) or signs.is_worked_out)


def _as_a_list_of_words(signs: SheetSigns, decks: _KnownDecks) -> SheetVerdict:
    sheet = signs.sheet
    if signs.named_purpose:
        return SheetVerdict(sheet, False, _PURPOSES[signs.named_purpose])
    if decks.mention_most_of(signs.labels):
        return SheetVerdict(sheet, False, _PURPOSES["lookups"])
    is_the_longest = all(signs.count >= deck.count for deck in decks.sheets)
    if signs.has_sentences or is_the_longest or not any(deck.columns for deck in decks.sheets):
        return SheetVerdict(sheet, True)
    if signs.count <= _FEW_WORDS:
        return SheetVerdict(sheet, False, "it is only a few words")
    return SheetVerdict(sheet, True, "it is only a list of words", is_sure=False)


def _as_its_title_says(signs: SheetSigns, decks: _KnownDecks) -> SheetVerdict:
    """Judge a sheet whose title is that of a scratch sheet. It is open where its values look like cards."""
    sheet = signs.sheet
    reason = _PURPOSES[signs.named_purpose]
    is_like_a_deck = any(map(signs.is_laid_out_like, decks.sheets))
    is_set_aside = signs.named_purpose in ("old", "export")
    if is_like_a_deck and not is_set_aside:
        return SheetVerdict(sheet, True, "its name is one that is often given to notes or sums", is_sure=False)
    has_titles_and_more = "name" in signs.roles and (signs.has_sentences or len(signs.roles) > 1)
    is_explained = signs.is_worked_out or decks.mention_most_of(signs.labels)
    may_be_cards = is_like_a_deck or (has_titles_and_more and not is_explained)
    return SheetVerdict(sheet, False, reason, is_sure=not may_be_cards)


def _by_its_values(signs: SheetSigns, decks: _KnownDecks) -> SheetVerdict:
    sheet = signs.sheet
    if any(map(signs.is_laid_out_like, decks.sheets)):
        return SheetVerdict(sheet, True)
    is_referred_to = decks.mention_most_of(signs.labels)
    if signs.has_card_headers:
        has_only_titles = signs.roles.keys().isdisjoint(("text", "image", "copies", "cost")) and not signs.has_sentences
        if is_referred_to and has_only_titles:
            return SheetVerdict(sheet, False, _PURPOSES["lookups"], is_sure=len(signs.columns) < 4)
        return SheetVerdict(sheet, True)
    if signs.is_worked_out and signs.is_mostly_numbers:
        return SheetVerdict(sheet, False, _PURPOSES["sums"])
    decks_have_headers = any(deck.has_card_headers for deck in decks.sheets)
    if signs.purpose:
        return SheetVerdict(sheet, False, _PURPOSES[signs.purpose], decks_have_headers or not signs.has_sentences)
    if "copies" in signs.roles or signs.has_sentences:
        return SheetVerdict(sheet, True)
    if is_referred_to:
        return SheetVerdict(sheet, False, _PURPOSES["lookups"])
    if signs.is_mostly_numbers and decks_have_headers:
        return SheetVerdict(sheet, False, "it is a table of figures, with no titles or text", is_sure=False)
    return SheetVerdict(sheet, True)
