"""The template that the shape of a data file calls for, where its deck names none."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from printkit.content.columns.roles import column_in
from printkit.content.nested.needs import is_users_own
from printkit.content.nested.word_lists import are_word_lists
from printkit.content.quiz.columns import quiz_columns
from printkit.source.nodes import Series, Table

ON_A_FLASH_CARD = {"word": "name", "meaning": "text"}


def is_a_vocabulary(written: Series) -> bool:
    """Tell whether a data file was words with their meanings, which had no headers."""
    first = written.items[0] if written.items else None
    return written.is_reshaped and isinstance(first, Table) and first.values.keys() >= ON_A_FLASH_CARD.keys()


def template_for_shape(
    written: Series, entries: Sequence[Table], labels: Mapping[str, str], folder: Path, is_bare: bool
) -> str:
    """Name a template for questions, a vocabulary or lists of words, or give "" for the usual one.

    That is for a file that is built by itself, or is no plain list of cards.
    """
    if not (is_bare or written.is_reshaped) or "template" in labels or is_users_own("default", folder):
        return ""
    if is_a_vocabulary(written) and "name" in labels:
        return "flash-card"
    columns = [column_in(entries, key, label) for key, label in labels.items()]
    quiz = quiz_columns(columns)
    if quiz.question and (quiz.answer or quiz.choices):
        return "quiz"
    if written.route is None:
        return ""
    if (written.is_reshaped or "name" not in labels) and are_word_lists(columns):
        return "word-list"
    return ""
