"""The filters that part a quiz card's fields between its two sides, so that the front cannot give the answer away."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import prod
from string import ascii_uppercase
from typing import NamedTuple

from printkit.base.problems import Fault
from printkit.content.columns import column_in
from printkit.content.expressions.card_stats import readable
from printkit.content.expressions.quiz_choices import Option, options_in, plain_words, position_named
from printkit.content.quiz_columns import QuizColumns, lists_answers, quiz_columns
from printkit.content.records import Record, Records, field_key, name_key
from printkit.content.values import Flag
from printkit.content.wording import as_words, quoted

_OTHER_QUESTIONS = ("clue", "riddle", "prompt", "statement")
_SAMPLE = 500  # cards
_FEWEST_TO_JUDGE = 4  # cards, before answers that are never among the choices show those to be the wrong ones
_NO_COINCIDENCE = 1000  # the odds against every right choice being in one place by chance
_SHARE_BY_ACCIDENT = 0.2  # of the cards, whose answers may seem to be among the wrong ones
_NUMBERED = re.compile(r"(?:(?:option|choice|answer)[ _]?)?([0-9]{1,2})", re.IGNORECASE)
_MARKS = re.compile(r"[a-h0-9](?:(?:\W{1,3}| \w{1,3} )[a-h0-9])*")
_ABOUT_THE_OTHERS = re.compile(r"(?:all|none|both|neither) of (?:the above|these|them)\.?")


class QuizCard(NamedTuple):
    """One card's choices, and its answer as it is typed."""

    options: list[Option]
    answer: object


@dataclass(frozen=True, eq=False)
class Quiz:
    """How one deck gives its questions, which no single card shows."""

    columns: QuizColumns
    counts_from: int | None = None  # where each answer is the number of the right choice: 0 or 1
    lacks_the_right_one: bool = False  # the choices are only the wrong answers
    is_shuffled: bool = False
    is_in_doubt: bool = False  # the answers are numbers of choices, which may count from 0 or from 1
    lists_right_answers: bool = False  # the list is not of choices, but of ways to say the answer


def quiz(deck: object) -> Quiz:
    """Work out which of a deck's fields is which, and whether the order of its choices would betray the answers."""
    if not isinstance(deck, Records) or not deck:
        raise Fault(f"{quoted(deck)} is not a deck", "write component | quiz")
    cards = deck[:_SAMPLE]
    columns = _columns_of(cards)
    if columns.wrong:
        return Quiz(columns, lacks_the_right_one=True, is_shuffled=True)
    questions = [
        QuizCard(options, _typed(card, columns.answer)) for card in cards if (options := _options(card, columns))
    ]
    numbers = _numbers_of_choices(questions)
    counts_from = _counts_from(numbers, columns)
    lone = [asked for asked in questions if len(asked.options) == 1]
    if columns.listed and 2 * len(lone) > len(questions):
        return Quiz(columns, counts_from, lists_right_answers=True)
    if numbers and counts_from is None:
        return Quiz(columns, is_in_doubt=True)
    if not numbers and _has_only_wrong_choices(questions):
        return Quiz(columns, lacks_the_right_one=True, is_shuffled=True)
    return Quiz(columns, counts_from, is_shuffled=_is_always_in_one_place(questions, counts_from))


def question_side(card: object, deck: object) -> dict[str, object]:
    """Give all that the front may print: `question`, `category`, and `choices`, each with a `mark` and `words`.

    `has_answer` says whether the deck has answers to keep from the front.
    """
    card, deck = _checked(card, deck)
    columns = deck.columns
    options = _options(card, columns)
    answer = _typed(card, columns.answer)
    if deck.lacks_the_right_one and options and answer is not None:
        wrong = [option for option in options if plain_words(option.words) != plain_words(answer)]
        options = [Option(readable(answer)), *wrong]
    question = _shown(card, columns.question)
    if deck.is_shuffled and (
        deck.lacks_the_right_one or _right_position(options, answer, deck.counts_from) is not None
    ):
        options = _shuffled(options, as_words(question))
    if len(options) < 2 or deck.lists_right_answers:  # one alone is the answer, or a hint at it
        options = []
    marks = _marks(options, deck)
    choices = [{"mark": mark, "words": option.words} for mark, option in zip(marks, options, strict=True)]
    return {
        "question": question,
        "category": _shown(card, columns.category),
        "choices": choices,
        "has_answer": bool(columns.answer) or any(option.is_right for option in options),
    }


def answer_side(card: object, deck: object) -> dict[str, object]:
    """Give the `answer` and its `explanation`, and in `placed` the fields that either side has dealt with."""
    card, deck = _checked(card, deck)
    columns = deck.columns
    options = _options(card, columns)
    answer = _shown(card, columns.answer)
    if answer is None:
        answer = [option.words for option in options if option.is_right] or None
    elif deck.is_shuffled or deck.counts_from is not None:
        position = _right_position(options, answer, deck.counts_from)
        if position is not None and not deck.lacks_the_right_one and not _goes_by_marks(deck):
            answer = options[position].words
    placed = columns.paths
    is_off_the_front = deck.lists_right_answers or (len(options) == 1 and not deck.lacks_the_right_one)
    if is_off_the_front and [option.words for option in options] != [answer]:
        placed = [key for key in placed if key not in columns.choices]
    return {"answer": answer, "explanation": _shown(card, columns.explanation), "placed": placed}


def _checked(card: object, deck: object) -> tuple[Record, Quiz]:
    if not isinstance(card, Record) or not isinstance(deck, Quiz):
        raise TypeError
    return card, deck


def _columns_of(cards: Sequence[Record]) -> QuizColumns:
    schema = cards[0].schema
    entries = [card.entry for card in cards]
    columns = {}
    for key, label in schema.labels.items():
        # A key has lost the capitals that part the words of correctAnswer, but a declared label may say anything.
        columns[key] = column_in(entries, key, label if field_key(label) == key else key)
    found = quiz_columns(list(columns.values()))
    if found.listed and lists_answers(columns[found.listed]) and not found.answer:
        options = (option for card in cards for option in _options(card, found))
        if not any(option.is_right for option in options):
            found = found._replace(answer=found.listed, listed=None)
    if found.question or "text" in columns:
        return found
    unprinted = {*found.paths, *schema.notes, *schema.asides}
    others = [column for key, column in columns.items() if column.texts and key not in unprinted]
    asking = [column for column in others if column.mostly_asks or column.header in _OTHER_QUESTIONS]
    if asking:
        return found._replace(question=asking[0].path)
    if "name" in columns or "image" in columns:
        return found
    if len(others) == 1:
        return found._replace(question=others[0].path)
    hint = 'say which it is in the deck\'s YAML file, as in "rename: {Clue: question}"'
    raise Fault("no field of this deck is known to be the question", hint, cards[0].place)


def _shown(card: Record, key: str | None) -> object:
    return readable(card.get(key)) if key else None


def _typed(card: Record, key: str | None) -> object:
    """Look at an answer without counting it as printed, so that a deck with another back is told that it is not."""
    if key is None:
        return None
    return card.peek(key) if key in card.entry.values else card.get(key)


def _options(card: Record, columns: QuizColumns) -> list[Option]:
    if columns.marked:
        cells = ((card.get(key), mark) for key, mark in columns.marked.items())
        return [Option(readable(value), mark) for value, mark in cells if value is not None]
    if len(columns.choices) == 1:
        return options_in(card.get(columns.choices[0]))
    return [Option(readable(value)) for key in columns.choices if (value := card.get(key)) is not None]


def _numbers_of_choices(questions: Sequence[QuizCard]) -> list[tuple[int, int]]:
    """Give each answer's number with its count of choices, if that is what all the answers are."""
    answered = [asked for asked in questions if asked.answer is not None]
    if all(position_named(as_words(asked.answer), asked.options) is not None for asked in answered):
        return []  # any numbers are the results of sums, whose choices are numbers too
    numbers = []
    for asked in answered:
        number = _number_in(asked.answer)
        if number is None or number > len(asked.options):
            return []
        numbers.append((number, len(asked.options)))
    return numbers


def _counts_from(numbers: Sequence[tuple[int, int]], columns: QuizColumns) -> int | None:
    """Find which number stands for the first choice, if anything shows it."""
    if any(number == 0 for number, _ in numbers):
        return 0
    if any(number == count for number, count in numbers):
        return 1
    return 1 if numbers and "1" in columns.marked.values() else None


def _number_in(answer: object) -> int | None:
    """Read "2" or "Option 2"."""
    found = _NUMBERED.fullmatch(as_words(answer))
    return int(found[1]) if found else None


def _has_only_wrong_choices(questions: Sequence[QuizCard]) -> bool:
    answered = [asked for asked in questions if asked.answer is not None]
    among = [asked for asked in answered if _may_be_among(asked.options, asked.answer)]
    return len(answered) >= _FEWEST_TO_JUDGE and len(among) < _SHARE_BY_ACCIDENT * len(answered)


def _is_always_in_one_place(questions: Sequence[QuizCard], counts_from: int | None) -> bool:
    """Tell whether the right choice is, for instance, always the first, as it is in files that a program shuffles."""
    positions = set()
    counts = []
    for asked in questions:
        position = _right_position(asked.options, asked.answer, counts_from)
        if position is not None and len(asked.options) > 1:
            positions.add(position)
            counts.append(len(asked.options))
    return len(positions) == 1 and prod(counts[1:]) >= _NO_COINCIDENCE


def _right_position(options: Sequence[Option], answer: object, counts_from: int | None) -> int | None:
    if answer is None:
        flagged = [position for position, option in enumerate(options) if option.is_right]
        return flagged[0] if len(flagged) == 1 else None
    if counts_from is not None and (number := _number_in(answer)) is not None:
        position = number - counts_from
        return position if 0 <= position < len(options) else None
    return position_named(as_words(answer), options)


def _may_be_among(options: Sequence[Option], answer: object) -> bool:
    """Tell whether an answer may mean some of the choices, as "A and C", "2" and "Danube" may."""
    said = plain_words(answer)
    if _MARKS.fullmatch(said) or position_named(said, options) is not None:
        return True
    choices = (plain_words(option.words) for option in options)
    return any(f" {said} " in f" {choice} " or f" {choice} " in f" {said} " for choice in choices)


def _shuffled(options: Sequence[Option], question: str) -> list[Option]:
    """Put choices in an order that depends on their words and the question's, and not on which is right."""

    def place(option: Option) -> tuple[int, bytes]:
        words = as_words(option.words)
        if isinstance(option.words, Flag):  # True comes before False
            return (0 if option.words else 1), b""
        is_last = _ABOUT_THE_OTHERS.fullmatch(name_key(words))
        return (3 if is_last else 2), sha256(f"{question}\n{words}".encode(errors="replace")).digest()

    return [option._replace(mark="") for option in sorted(options, key=place)]


def _goes_by_marks(deck: Quiz) -> bool:
    """Tell whether the choices keep the numbers of their columns, since the answers name those."""
    marks = deck.columns.marked.values()
    return deck.counts_from == 1 and not deck.is_shuffled and bool(marks) and all(map(str.isdecimal, marks))


def _marks(options: Sequence[Option], deck: Quiz) -> list[str]:
    marks = []
    for position, option in enumerate(options):
        if option.mark.isalpha() or (option.mark and _goes_by_marks(deck)):
            marks.append(option.mark)
        elif position < len(ascii_uppercase):
            marks.append(ascii_uppercase[position])
        else:
            marks.append(str(position + 1))
    return marks
