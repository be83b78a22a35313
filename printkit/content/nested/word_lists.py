"""Knowing a deck in which each card is a word with a list of others."""

from collections.abc import Sequence

from printkit.content.columns.roles import Column

_LONGEST_WORD = 25  # characters, on average
_MOST_WORDS = 12  # on a card, on average
_MOST_COLUMNS = 5


def are_word_lists(columns: Sequence[Column]) -> bool:
    """Tell whether the columns are a title and one list of words, with no more than a few short labels beside them."""
    printed = [column for column in columns if (column.texts or column.is_nested) and not column.is_aside]
    lists = [column for column in printed if column.is_list]
    singles = [column for column in printed if not column.is_list]
    if len(lists) != 1 or not singles or len(printed) > _MOST_COLUMNS or any(column.is_nested for column in printed):
        return False
    if any(column.mean_length > 2 * _LONGEST_WORD or column.picture_names for column in singles):
        return False
    if any(column.rank_as(role) is not None for column in singles for role in ("cost", "flavor")):
        return False
    words = [word for text in lists[0].texts for word in text.split("\n")]
    if not words or sum(map(len, words)) > _LONGEST_WORD * len(words):
        return False
    fewest = 2 if len(singles) == 1 else 3  # beside other fields, a shorter list is likelier to be tags
    figures = sum(column.is_whole_numbers for column in singles)
    has_text = any(column.rank_as("text") is not None for column in singles) and len(singles) > 1
    return fewest <= len(words) / len(lists[0].texts) <= _MOST_WORDS and figures < 2 and not has_text
