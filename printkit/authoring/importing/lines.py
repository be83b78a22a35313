"""Numbered columns that are one thing: the paragraphs of a text, as Line 1 and Line 2 are, or a list of words."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from printkit.authoring.importing.cells import is_figures, is_file_names, is_numbers, is_prose, is_sentences, share_of
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import keep
from printkit.content.columns.roles import Column
from printkit.source.header_words import has_word_for, words_for

_UNHEADED = "sentences with no header"


def place_lines(deck: DeckGuess, columns: Sequence[Column]) -> list[Column]:
    """Make one field of a run of such columns, unless another column has its name. List them."""
    for stem, run in groupby(columns, _stem):
        lines = list(run)
        name = _name_for(stem, lines)
        others = [column for column in columns if column not in lines]
        if not name or any(column.header == name for column in others):
            continue
        keep(deck, lines[0], name)
        for number, column in enumerate(lines[1:], 2):
            deck.roles[f"{name}, part {number}"] = column
            deck.rename[column.path] = name
            deck.printed.append(column)
        return lines
    return []


def _stem(column: Column) -> str:
    if column.is_lettered and is_sentences(column):
        return _UNHEADED
    return re.sub(r" ?[0-9]{1,2}\Z", "", column.header)


def _name_for(stem: str, columns: Sequence[Column]) -> str:
    """Say which field these columns make, if any."""
    if len(columns) < 2 or is_figures(columns[0]):
        return ""
    if any(column.is_nested or column.is_list or is_numbers(column) or is_file_names(column) for column in columns):
        return ""
    if stem == _UNHEADED:
        return "text" if _dwindle(columns) else ""
    if has_word_for("listed_words", stem) and len(columns) > 2 and not any(map(is_prose, columns)):
        return "words"
    is_headed_so = stem in words_for("lines") or Column(stem, []).rank_as("text") is not None
    if is_headed_so and any(is_prose(column) or _has_phrases(column) for column in columns):
        return "text"
    return ""


def _dwindle(columns: Sequence[Column]) -> bool:
    """Tell whether each has far fewer values than the one before, as a card's further effects do."""
    return all(len(later.texts) < 0.7 * len(earlier.texts) for earlier, later in pairwise(columns))


def _has_phrases(column: Column) -> bool:
    return share_of(column.texts, lambda text: " " in text) > 0.5
