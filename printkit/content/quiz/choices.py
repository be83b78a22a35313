"""A quiz card's choices, from any of the shapes in which data files hold them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.content.expressions.card_stats import readable
from printkit.content.quiz.cells import choices_between_commas, choices_in
from printkit.content.quiz.columns import QuizColumns
from printkit.content.quiz.likeness import as_it_reads, may_be_among, plain_words, says_no_more, without_its_stop
from printkit.content.records import Record, name_key
from printkit.content.richtext.wording import as_words
from printkit.content.values import Flag

_FOR_THE_WORDS = ("text", "option", "answer", "choice", "content", "value", "name", "title", "label")
_FOR_THE_RIGHT_ONE = ("correct", "iscorrect", "right", "isright", "isanswer", "istrue", "answer")
_NUMBERED = re.compile(r"(?:(?:option|choice|answer)[ _]?)?([0-9]{1,2})", re.IGNORECASE)
_LETTER = re.compile(r"(?:\w+[ _])?\(?([a-h])[.):]?|([a-h])(?:[.):]| [-–—]) .*", re.DOTALL)


class Option(NamedTuple):
    """One of a question's choices."""

    words: object
    mark: str = ""  # the letter or the number that the data gives it
    is_right: bool = False  # if the choice itself says so
    is_whole_cell: bool = False  # and so perhaps several choices, which nothing parts


def options_of(card: Record, columns: QuizColumns) -> list[Option]:
    """List a card's choices as its data has them."""
    if columns.marked:
        cells = [(card.get(key), mark) for key, mark in columns.marked.items()]
        return [Option(readable(value), mark) for value, mark in cells if value is not None]
    if len(columns.choices) == 1:
        value = card.get(columns.choices[0])
        if isinstance(value, str):
            return _options_in_cell(value, as_words(typed_answer(card, columns.answer)), columns)
        return _options_in(value)
    values = [card.get(key) for key in columns.choices]
    return [Option(readable(value)) for value in values if value is not None]


def _options_in_cell(cell: str, answer: str, columns: QuizColumns) -> list[Option]:
    parts = choices_in(cell, answer)
    if len(parts) != 1:
        return [Option(words, mark) for words, mark in parts]
    words = parts[0].words
    pieces = [Option(piece, mark) for piece, mark in choices_between_commas(words, answer)]
    if len(pieces) > 1 and _commas_part_choices(pieces, answer, columns):
        return pieces
    return [Option(words, is_whole_cell=True)]


def _commas_part_choices(pieces: Sequence[Option], answer: str, columns: QuizColumns) -> bool:
    """Tell by the header of wrong answers, or else by the answer being one of the pieces."""
    if columns.wrong:
        return columns.has_commas_between_wrong_ones
    if pieces[0].mark or position_named(answer, pieces) is not None:
        return True
    number = number_in(answer)
    return number is not None and number <= len(pieces)


def _options_in(value: object) -> list[Option]:
    """Read a list or a map. Of an object, only the words are a choice's own."""
    if value is None:
        return []
    if isinstance(value, dict):
        return [_of_pair(key, item) for key, item in value.items() if item is not None]
    if isinstance(value, list):
        return [_of_item(item) for item in value if item is not None]
    return [Option(value)]


def _of_pair(key: object, item: object) -> Option:
    """Read {A: Paris} or {Paris: true}."""
    letter = _LETTER.fullmatch(name_key(as_words(key)))
    if isinstance(item, Flag) and not letter:
        return Option(key, is_right=bool(item))
    option = _of_item(item)
    if letter and letter[1]:
        return option._replace(mark=letter[1].upper())
    return option


def _of_item(item: object) -> Option:
    if not isinstance(item, dict):
        return Option(readable(item))
    parts = {re.sub(r"[\W_]", "", name_key(as_words(key))): part for key, part in item.items() if part is not None}
    verdict = next((key for key in _FOR_THE_RIGHT_ONE if _is_verdict(key, parts)), None)
    is_right = False
    if verdict is not None:
        is_right = bool(parts.pop(verdict))
    words = next((parts[key] for key in (*_FOR_THE_WORDS, *parts) if key in parts), "")
    return Option(words, is_right=is_right)


def _is_verdict(key: str, parts: dict[str, object]) -> bool:
    """Tell whether a part says if the choice is right. An "answer" is its words, unless another part has those."""
    if key == "answer" and not any(name in parts for name in _FOR_THE_WORDS if name != key):
        return False
    return isinstance(parts.get(key), int)


def typed_answer(card: Record, key: str | None) -> object:
    """Look at an answer without counting it as printed, so that a deck with another back is told that it is not."""
    if key is None:
        return None
    if key in card.entry.values:
        return card.peek(key)
    return card.get(key)


def number_in(answer: object) -> int | None:
    """Read "2" or "Option 2"."""
    found = _NUMBERED.fullmatch(as_words(answer))
    return int(found[1]) if found else None


def right_position(options: Sequence[Option], answer: object, counts_from: int | None) -> int | None:
    """Find the one choice that is right, by its own mark of that, its number, its letter or its words."""
    if answer is None:
        flagged = [position for position, option in enumerate(options) if option.is_right]
        return flagged[0] if len(flagged) == 1 else None
    number = number_in(answer)
    if counts_from is not None and number is not None:
        position = number - counts_from
        return position if 0 <= position < len(options) else None
    return position_named(answer, options)


def position_named(answer: object, options: Sequence[Option]) -> int | None:
    """Find the choice that an answer repeats, or names by its letter, as in "B" and "option_b"."""
    said = plain_words(answer)
    for spelling in (as_it_reads, plain_words, without_its_stop):
        spelled = [spelling(option.words) for option in options]
        if spelling(answer) in spelled:
            return spelled.index(spelling(answer))
    found = _LETTER.fullmatch(said)
    if not found:
        return None
    letter = (found[1] or found[2]).upper()
    for position, option in enumerate(options):
        own_letter = option.mark if option.mark.isalpha() else chr(ord("A") + position)
        if own_letter == letter:
            return position
    return None


def may_have_the_answer(options: Sequence[Option], answer: object) -> bool:
    """Tell whether the answer may be among the choices, however it is worded."""
    return position_named(answer, options) is not None or may_be_among([option.words for option in options], answer)


def is_run_together(options: Sequence[Option], answer: object, columns: QuizColumns) -> bool:
    """Tell whether a cell seems to have several wrong answers, with nothing to show which commas part them."""
    if not columns.wrong or len(options) != 1 or not options[0].is_whole_cell:
        return False
    more_commas = as_words(options[0].words).count(",") - as_words(answer).count(",")
    if columns.has_commas_between_wrong_ones:
        return more_commas > 0
    return more_commas > 1 and any(map(str.isalpha, as_words(options[0].words)))


def is_only_the_answer(options: Sequence[Option], answer: object) -> bool:
    """Tell whether there is one choice alone, which is the answer or a hint at it."""
    if len(options) != 1:
        return False
    if not options[0].is_whole_cell:
        return True
    if answer is None:
        return False
    words = plain_words(options[0].words)
    may_be_several = re.search("[,/|]", words) or len(words.removeprefix("the ").split()) > 2
    return not may_be_several or says_no_more(words, answer)
