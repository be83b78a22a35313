"""A quiz card's choices, from any of the shapes in which data files hold them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.content.expressions.card_stats import readable
from printkit.content.markup import with_signs
from printkit.content.quiz.columns import QuizColumns
from printkit.content.records import Record, name_key
from printkit.content.values import Flag, Rich
from printkit.content.wording import as_words, located, split

_FOR_THE_WORDS = ("text", "option", "answer", "choice", "content", "value", "name", "title", "label")
_FOR_THE_RIGHT_ONE = ("correct", "iscorrect", "right", "isright", "isanswer", "istrue", "answer")
_NUMBERED = re.compile(r"(?:(?:option|choice|answer)[ _]?)?([0-9]{1,2})", re.IGNORECASE)
_LETTER = re.compile(r"(?:\w+[ _])?\(?([a-h])[.):]?|([a-h])[.):] .*", re.DOTALL)


class Option(NamedTuple):
    """One of a question's choices."""

    words: object
    mark: str = ""  # the letter or the number that the data gives it
    is_right: bool = False  # if the choice itself says so


def options_of(card: Record, columns: QuizColumns) -> list[Option]:
    """List a card's choices as its data has them."""
    if columns.marked:
        cells = ((card.get(key), mark) for key, mark in columns.marked.items())
        return [Option(readable(value), mark) for value, mark in cells if value is not None]
    if len(columns.choices) == 1:
        return _options_in(card.get(columns.choices[0]))
    return [Option(readable(value)) for key in columns.choices if (value := card.get(key)) is not None]


def _options_in(value: object) -> list[Option]:
    """Read a list, a map, or one cell with semicolons. Of an object, only the words are a choice's own."""
    if value is None:
        return []
    if isinstance(value, dict):
        return [_of_pair(key, item) for key, item in value.items() if item is not None]
    if isinstance(value, list):
        return [_of_item(item) for item in value if item is not None]
    if isinstance(value, Rich):
        cell = Rich.of(with_signs(value), value.paragraphs, value.place)  # the end of &quot; parts no choices
        return [Option(part) for part in split(cell, ";") if part]
    if isinstance(value, str):
        return [Option(located(part.strip(), value)) for part in value.split(";") if part.strip()]
    return [Option(value)]


def _of_pair(key: object, item: object) -> Option:
    """Read {A: Paris} or {Paris: true}."""
    letter = _LETTER.fullmatch(name_key(as_words(key)))
    if isinstance(item, Flag) and not letter:
        return Option(key, is_right=bool(item))
    return _of_item(item)._replace(mark=(letter[1] or "").upper() if letter else "")


def _of_item(item: object) -> Option:
    if not isinstance(item, dict):
        return Option(readable(item))
    parts = {re.sub(r"[\W_]", "", name_key(as_words(key))): part for key, part in item.items() if part is not None}
    verdict = next((key for key in _FOR_THE_RIGHT_ONE if _is_verdict(key, parts)), None)
    is_right = verdict is not None and bool(parts.pop(verdict))
    words = next((parts[key] for key in (*_FOR_THE_WORDS, *parts) if key in parts), "")
    return Option(words, is_right=is_right)


def _is_verdict(key: str, parts: dict[str, object]) -> bool:
    """An "answer" is the choice's words, unless another part has those."""
    if key == "answer" and not any(name in parts for name in _FOR_THE_WORDS if name != key):
        return False
    return isinstance(parts.get(key), int)


def plain_words(value: object) -> str:
    """Give the words by which an answer is matched with a choice."""
    return name_key(with_signs(as_words(value)))


def typed_answer(card: Record, key: str | None) -> object:
    """Look at an answer without counting it as printed, so that a deck with another back is told that it is not."""
    if key is None:
        return None
    return card.peek(key) if key in card.entry.values else card.get(key)


def number_in(answer: object) -> int | None:
    """Read "2" or "Option 2"."""
    found = _NUMBERED.fullmatch(as_words(answer))
    return int(found[1]) if found else None


def right_position(options: Sequence[Option], answer: object, counts_from: int | None) -> int | None:
    """Find the one choice that is right, by its own mark of that, its number, its letter or its words."""
    if answer is None:
        flagged = [position for position, option in enumerate(options) if option.is_right]
        return flagged[0] if len(flagged) == 1 else None
    if counts_from is not None and (number := number_in(answer)) is not None:
        position = number - counts_from
        return position if 0 <= position < len(options) else None
    return position_named(as_words(answer), options)


def position_named(answer: str, options: Sequence[Option]) -> int | None:
    """Find the choice that an answer repeats, or names by its letter, as in "B" and "option_b"."""
    said = plain_words(answer)
    for position, option in enumerate(options):
        if plain_words(option.words) == said:
            return position
    found = _LETTER.fullmatch(said)
    if not found:
        return None
    letter = (found[1] or found[2]).upper()
    marks = [option.mark if option.mark.isalpha() else chr(ord("A") + index) for index, option in enumerate(options)]
    return marks.index(letter) if letter in marks else None
