"""Which column says how many of each card to print, and what is asked where that is open."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from printkit.authoring.importing.cells import cells_of, distinct_values, is_prose, mentions, variety
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import count_as_blank, keep, name_of, some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.authoring.importing.wording import under_rename
from printkit.content.columns.roles import Column, best_named
from printkit.content.components.shaping import FREED
from printkit.content.records import field_key
from printkit.source.amounts import typed_count
from printkit.source.header_words import words_for
from printkit.source.nodes import Series

_MOST_LIKELY = 100  # copies of one card
_A_BUNDLE = 10  # as in a quantity of 20 arrows
_A_FEW = 4
_MOST_UNHEADED = 12
_COPIES = "It says how many of each card to print"
_PRINTED = "It is something to print on the card"


def place_copies(deck: DeckGuess, columns: Sequence[Column], rows: Series, knows_headers: bool) -> Column | None:
    """Settle the column of copies, or the one that may be, and give it. `knows_headers` says if any header is known."""
    counting = [column for column in columns if column.counts]
    headed = best_named(counting, "copies") or best_named(counting, "plainly_copies")
    if headed and _are_like_copies(headed, deck.count):
        keep(deck, headed, "copies")
        _ask_about_odd_cells(deck, headed, rows)
        return headed
    whole = [column for column in columns if column.is_whole_numbers]
    doubtful = [column for column in whole if _hints_at_copies(column) and not _numbers_the_cards(column)]
    is_foreign = not knows_headers and any(map(is_prose, columns))
    if is_foreign and len(whole) == 1 and _are_a_few_each(whole[0], deck.count) and not _are_levels(whole[0]):
        doubtful = whole
    column = headed or next(iter(doubtful), None)
    if column:
        is_likely = column is not headed and _hints_at_copies(column) and _are_a_few_each(column, deck.count)
        _ask_if_copies(deck, column, is_likely)
    return column


def place_picks(deck: DeckGuess, columns: Sequence[Column], rows: Series) -> Column | None:
    """Find the column that counts the blanks in each card's sentence, which is how many answers to play."""
    for sentences in filter(is_prose, columns):
        blanks = [str(len(re.findall("_+", text)) or 1) for text in cells_of(sentences, rows)]
        if len(set(blanks)) < 2:
            continue
        for column in columns:
            if not column.is_whole_numbers or variety(column) < 2 or column.rank_as("copies") is not None:
                continue
            agreeing = sum(map(str.__eq__, cells_of(column, rows), blanks))
            if agreeing >= 0.9 * len(blanks) and agreeing > blanks.count("1"):
                keep(deck, column, name="pick" if column.is_lettered or column.may_be_copies else "")
                return column
    return None


def _hints_at_copies(column: Column) -> bool:
    return column.may_be_copies or mentions(column, "plainly_copies") or _is_headed_by_its_sum(column)


def _is_headed_by_its_sum(column: Column) -> bool:
    """Tell whether its header is about what its numbers add up to, as where a formula counts the deck."""
    total = sum(map(int, column.texts))
    is_a_number = column.path.isdecimal() and len(column.path) < 6
    return is_a_number and len(column.texts) > _A_FEW and abs(int(column.path) - total) <= total / 4


def _are_like_copies(column: Column, count: int) -> bool:
    counts = list(map(int, column.counts))
    is_bundles = 2 * len(counts) < count and not column.is_filled(count) and min(counts) >= _A_BUNDLE
    is_row_numbers = len(counts) > _A_FEW and counts == list(range(1, len(counts) + 1))
    is_mostly_huge = 2 * sum(number > _MOST_LIKELY for number in counts) > len(counts)
    return not (is_bundles or is_row_numbers or is_mostly_huge)


def _numbers_the_cards(column: Column) -> bool:
    """Tell whether its numbers are serial numbers or ranks, of which each comes about as often as the others."""
    tally = Counter(column.texts)
    if len(tally) == len(column.texts):
        return len(tally) > 2 and column.header in words_for("row_numbers")
    return len(tally) > 2 * _A_FEW and max(tally.values()) < 0.2 * len(column.texts)


def _are_levels(column: Column) -> bool:
    """Tell whether the cards are mostly sorted by these numbers, with several at each of many steps."""
    numbers = list(map(int, column.texts))
    descents = sum(later < earlier for earlier, later in pairwise(numbers))
    is_even = 3 * max(Counter(numbers).values()) < len(numbers)
    return is_even and 8 * descents < len(numbers) and _A_FEW < variety(column) <= len(numbers) / 2


def _are_a_few_each(column: Column, count: int) -> bool:
    """Tell whether every card has a number, and the commonest is small."""
    counts = Counter(map(int, column.texts))
    commonest, times = counts.most_common(1)[0]
    is_small = 0 < commonest <= _A_FEW and times > 1
    return is_small and column.is_filled(count) and (_hints_at_copies(column) or max(counts) <= _MOST_UNHEADED)


def _ask_if_copies(deck: DeckGuess, column: Column, is_likely: bool) -> None:
    header = column.path
    as_a_stat = FREED + field_key(header)  # which also tells a build that it is no slip for copies
    make_a_stat = partial(keep, deck, column, name=as_a_stat)
    make_copies = partial(keep, deck, column, "copies")
    if is_likely:
        make_copies()
        answers = [
            Answer(_COPIES),
            Answer(_PRINTED, f"write {under_rename(header, as_a_stat)}", make_a_stat),
        ]
    else:
        make_a_stat()
        answers = [Answer(_PRINTED), Answer(_COPIES, f"write {under_rename(header, 'copies')}", make_copies)]
    deck.questions.append(Question(header, "is this how many of each card to print?", answers))


def _ask_about_odd_cells(deck: DeckGuess, column: Column, rows: Series) -> None:
    odd = [text for text in distinct_values(column, rows) if typed_count(text) is None]
    if not odd:
        return
    count_as_blank(deck, column, odd)
    cure = f'write numbers in the data file, and take "{name_of(deck, column)}" out of blank'
    answers = [Answer("Each of them prints once"), Answer("There are more or fewer", cure)]
    deck.questions.append(Question(column.path, f"how many are there of the cards that say {some_of(odd)}?", answers))


def ask_about_uncounted(deck: DeckGuess, columns: Sequence[Column]) -> None:
    """Ask about a column that is headed as the copies, and mostly holds something else."""
    column = best_named([column for column in columns if column.texts], "copies")
    if column is None or "copies" in deck.roles or column.counts:
        return
    odd = [text for text in dict.fromkeys(column.texts) if typed_count(text) is None]
    cure = f"write numbers in the data file, and {under_rename(column.path, 'copies')}"
    words = f"is this how many of each card to print? It has {some_of(odd)}, where there would be numbers."
    deck.questions.append(Question(column.path, words, [Answer(_PRINTED), Answer(_COPIES, cure)]))
