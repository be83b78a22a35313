"""Quizzes in Jeopardy's manner, whose "answer" is the clue to read out, and whose "question" is the response."""

from collections.abc import Sequence
from typing import Literal

from printkit.content.columns.roles import Column
from printkit.source.header_words import has_word_for, plain_header

_FEWEST_TO_JUDGE = 3  # cards
_LONGEST_RESPONSE = 35  # characters, on average
_LONGER = 1.5  # a clue, than its response
_POINTING = 0.25  # the share of clues that say "this" or the like


def reversal_of(question: Column, answer: Column, columns: Sequence[Column]) -> Literal["sure", "open", "no"]:
    """Judge whether two columns are the other way round. A short term over its long definition is not."""
    if len(answer.texts) < _FEWEST_TO_JUDGE or answer.is_list or question.mean_length > _LONGEST_RESPONSE:
        return "no"
    if answer.mean_length < max(_LONGER * question.mean_length, _LONGEST_RESPONSE):
        return "no"
    pointing = sum(has_word_for("quiz.pointing", plain_header(text)) for text in answer.texts)
    are_clues = pointing >= _POINTING * len(answer.texts)
    has_a_board = any(map(_holds_stakes, columns))
    if has_a_board and are_clues:
        return "sure"
    if has_a_board or (are_clues and 2 * pointing > len(answer.texts)):
        return "open"
    return "no"


def _holds_stakes(column: Column) -> bool:
    """Tell whether its values are a board's, such as 200 and $1,000. A final round has none."""
    return column.all_match(r"[$€£]?[0-9]{1,2}[,.]?[0-9]?00|0|none|null") and len(set(column.texts)) > 1
