"""Cards whose keys are what they say: words with their lists, names with their sentences, and objects of columns."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import NamedTuple

from printkit.source.card_lists.signs import (
    SAMPLE,
    are_numbers,
    are_questions,
    are_sentences,
    is_list_of_words,
    is_most,
    language_of,
    role_of,
    texts_of,
)
from printkit.source.nodes import Node, Scalar, Series, Table, plain

_MOST_COLUMNS = 60
_MOST_WORDS_ON_A_CARD = 12
_USUAL_WORDS_ON_A_CARD = 6
_MANY_PAIRS = 15  # for each value that is an object
_MOST_CATEGORIES = 30
_FEWEST_TO_BE_SURE = 6  # keys, which are then too many to be categories of a few words each
_MOST_WORDS_IN_A_MEANING = 3  # on average


class KeyedValue(NamedTuple):
    key: Scalar
    value: Node


def keyed_values(table: Table) -> list[KeyedValue]:
    return [KeyedValue(Scalar(key, table.key_places[key]), value) for key, value in table.values.items()]


def card_of(values: dict[str, Node], like: Node) -> Table:
    """Make a card whose keys nobody typed, at the place of another node. Each key has its value's place."""
    return Table(values, {key: value.place for key, value in values.items()}, like.place)


def paired_cards(pairs: Sequence[KeyedValue]) -> list[Table]:
    """Make a card of each key and its value, with fields that are named for what those hold."""
    first, second = pair_headers([pair.key for pair in pairs[:SAMPLE]], [pair.value for pair in pairs[:SAMPLE]])
    return [card_of({first: key, second: value}, key) for key, value in pairs]


def pair_headers(firsts: Sequence[Node], seconds: Sequence[Node]) -> tuple[str, str]:
    """Name two columns that have no headers."""
    keys = texts_of(firsts)
    texts = _texts_inside(seconds)
    if are_questions(keys):
        return "question", "answer"
    if are_numbers(keys) and are_sentences(texts):
        return "number", "text"
    if are_numbers(texts):
        return "name", "number"
    if are_sentences(keys) and not are_sentences(texts):
        return "question", "answer"
    if are_sentences(texts):
        return "name", "text"
    if is_most(sum(isinstance(value, Series) for value in seconds), len(seconds)):
        return "name", "words"
    if _are_meanings(texts) and not are_numbers(keys):
        return "word", "meaning"
    return "name", "text"


def _texts_inside(values: Sequence[Node]) -> list[str]:
    texts = texts_of(values)
    for value in values:
        if isinstance(value, Series):
            texts += texts_of(value.items)
    return texts


def _are_meanings(texts: Sequence[str]) -> bool:
    """Tell the words of a vocabulary from short effects, such as "+2 attack"."""
    with_figures = sum(any(map(str.isdigit, text)) for text in texts)
    words = sum(len(text.split()) for text in texts)
    return 5 * with_figures < len(texts) and words < _MOST_WORDS_IN_A_MEANING * len(texts)


def are_pairs(pairs: Sequence[KeyedValue]) -> bool:
    """Tell whether most keys have one text each, or all a number, as the settings of a program have not."""
    singles = [value for _, value in pairs if isinstance(value, Scalar)]
    others = [value for _, value in pairs if not isinstance(value, Scalar)]
    if len(singles) >= _MANY_PAIRS * max(len(others), 1):  # a few words may have several forms
        others = [value for value in others if not _is_a_few_forms(value)]
    if len(others) >= len(singles) or not all(map(is_list_of_words, others)):
        return False
    if any(single.is_switch for single in singles):
        return False
    texts = texts_of(singles)
    worded = [text for text in texts if any(map(str.isalpha, text))]
    return are_numbers(texts) or 5 * len(worded) >= 4 * len(texts)


def _is_a_few_forms(value: Node) -> bool:
    if not isinstance(value, Table) or len(value.values) > _USUAL_WORDS_ON_A_CARD:
        return False
    return all(isinstance(form, Scalar) for form in value.values.values())


def lists_are_cards(lists: Sequence[Series]) -> bool:
    """Tell whether each list belongs on one card, as a word's forbidden words do, or is a category of cards."""
    count = len(lists)
    length = sum(len(words.items) for words in lists) / count
    if count < 2 or length > _MOST_WORDS_ON_A_CARD:
        return False
    if are_sentences(_texts_inside(lists[:SAMPLE])):
        return count >= 4 and count > 2 * length
    if count >= min(length, _FEWEST_TO_BE_SURE):
        return True
    return count > 2 and length <= _FEWEST_TO_BE_SURE and len({len(words.items) for words in lists}) == 1


def may_be_either(lists: Sequence[Series]) -> bool:
    """Tell whether short lists of words could as well be cards as categories: they are few, or long for a card."""
    length = sum(len(words.items) for words in lists) / len(lists)
    are_few = len(lists) < min(length, _FEWEST_TO_BE_SURE)
    are_long = length > _USUAL_WORDS_ON_A_CARD and len(lists) <= _MOST_CATEGORIES
    is_small = len(lists) >= 2 and (are_few or are_long) and length <= _MOST_WORDS_ON_A_CARD
    return is_small and not are_sentences(_texts_inside(lists))


def cards_in_columns(table: Table) -> list[Table]:
    """Read an object of columns, such as {"Name": [...], "Qty": [...]}. Give no cards if it is something else."""
    if not 2 <= len(table.values) <= _MOST_COLUMNS:
        return []
    columns = {_singular(key): _cells(value) for key, value in table.values.items()}
    lengths = set(map(len, columns.values()))
    if len(lengths) > 1 or 0 in lengths or len(columns) < len(table.values) or not _are_columns(columns):
        return []
    places = dict(zip(columns, table.key_places.values(), strict=True))
    rows = zip(*columns.values(), strict=True)
    return _without_double_counts([Table(dict(zip(columns, row, strict=True)), places, row[0].place) for row in rows])


def _singular(key: str) -> str:
    """Call a column of "names" or "questions" by what each card has."""
    if not role_of(key) and role_of(key.removesuffix("s")):
        return key.removesuffix("s")
    return key


def _cells(column: Node) -> Sequence[Node]:
    """Give a column's cells, which are a list, or are keyed by the numbers of their rows."""
    if isinstance(column, Series):
        return column.items
    if isinstance(column, Table) and all(key == str(row) for row, key in enumerate(column.values)):
        return list(column.values.values())
    return ()


def _are_columns(columns: dict[str, Sequence[Node]]) -> bool:
    """Judge lists of one length by their keys, or by some being all numbers."""
    if any(isinstance(cells[0], Table) for cells in columns.values()):
        return False
    roles = set(filter(None, map(role_of, columns)))
    if len(roles) >= 2 and 3 * len(roles) >= len(columns):
        return True
    if "name" in roles and len(columns) <= 4:
        return True
    if all(map(language_of, columns)):
        return True
    numeric = sum(are_numbers(texts_of(cells[:SAMPLE])) for cells in columns.values())
    return 0 < numeric < len(columns) and (bool(roles) or 4 * numeric >= len(columns))


def _without_double_counts(cards: list[Table]) -> list[Table]:
    """Count each row once, if every row is already repeated as often as its quantity says."""
    key = next((key for key in cards[0].values if role_of(key) == "copies"), None)
    if key is None:
        return cards
    runs = [list(run) for _, run in groupby(cards, plain)]
    if len(runs) == len(cards) or any(plain(run[0].values[key]) != str(len(run)) for run in runs):
        return cards
    counted = []
    for card in chain.from_iterable(runs):
        counted.append(card._replace(values=card.values | {key: Scalar("1", card.values[key].place)}))
    return counted
