"""How a deck gives its questions, which no single card shows: such as whether the right choice is always the first."""

from collections.abc import Sequence
from contextlib import suppress
from math import prod
from typing import NamedTuple

from printkit.base.problems import AlreadyReported
from printkit.base.reads import Read
from printkit.content.columns.roles import column_in
from printkit.content.quiz.choices import (
    Option,
    is_only_the_answer,
    may_have_the_answer,
    number_in,
    options_of,
    parts_of,
    position_labelled,
    position_named,
    right_position,
    typed_answer,
)
from printkit.content.quiz.columns import QuizColumns, lists_answers, quiz_columns
from printkit.content.records import Record, Schema, field_key
from printkit.source.header_words import words_for

_SAMPLE = 500  # cards
_FEWEST_TO_JUDGE = 4  # cards, before answers that are never among the choices show those to be the wrong ones
_NO_COINCIDENCE = 1000  # the odds against every right choice being in one place by chance
_SHARE_BY_ACCIDENT = 0.2  # of the cards, whose answers may seem to be among the wrong ones
_SHARE_OF_SLIPS = 0.1  # of the answers, which may name no choice in a deck that goes by numbers


class QuizCard(NamedTuple):
    """One card's choices, and its answer as it is typed."""

    options: list[Option]
    answer: object


class Quiz(NamedTuple):
    """What has been worked out of one deck."""

    columns: QuizColumns
    counts_from: int | None = None  # where each answer is the number of the right choice: 0 or 1
    lacks_the_right_one: bool = False  # the choices are only the wrong answers
    is_shuffled: bool = False
    is_in_doubt: bool = False  # the answers are numbers of choices, which may count from 0 or from 1
    lists_right_answers: bool = False  # the list is not of choices, but of ways to say the answer
    goes_by_labels: bool = False  # each answer is the id of the right choice

    def right_positions(self, options: Sequence[Option], answer: object) -> list[int]:
        """Find the choices that an answer names. There are none unless each part of it names one."""
        positions = []
        for part in parts_of(answer):
            if self.goes_by_labels and part is not None:
                position = position_labelled(part, options)
            else:
                position = right_position(options, part, self.counts_from)
            if position is None:
                return []
            positions.append(position)
        return positions

    def right_position(self, options: Sequence[Option], answer: object) -> int | None:
        """Find the right choice, if there is just one."""
        positions = self.right_positions(options, answer)
        return positions[0] if len(positions) == 1 else None


def quiz_of(schema: Schema) -> Quiz:
    """Look at a whole deck, once. A card depends on what is found, and not on each of the other cards."""
    context = schema.context
    context.log.reads.add(Read("quiz", schema.component))
    with context.log.set_aside():
        return context.memo.get(quiz_of, schema, lambda: _worked_out(schema.records[:_SAMPLE], schema))


def _worked_out(cards: Sequence[Record], schema: Schema) -> Quiz:
    columns = _columns_of(cards, schema)
    if columns.wrong:
        return Quiz(columns, lacks_the_right_one=True, is_shuffled=True)
    questions = _questions(cards, columns)
    if columns.counts_from is not None:
        return _shuffled_if_need_be(Quiz(columns, columns.counts_from), questions)
    if _go_by_labels(questions):
        return _shuffled_if_need_be(Quiz(columns, goes_by_labels=True), questions)
    numbers = _numbers_of_choices(questions)
    counts_from = _counts_from(numbers, questions)
    lone = [asked for asked in questions if is_only_the_answer(asked.options, asked.answer)]
    if columns.listed and 2 * len(lone) > len(questions):
        return Quiz(columns, counts_from, lists_right_answers=True)
    if numbers and counts_from is None:
        return Quiz(columns, is_in_doubt=True)
    if not numbers and _has_only_wrong_choices(questions):
        return Quiz(columns, lacks_the_right_one=True, is_shuffled=True)
    return _shuffled_if_need_be(Quiz(columns, counts_from), questions)


def _shuffled_if_need_be(deck: Quiz, questions: Sequence[QuizCard]) -> Quiz:
    return deck._replace(is_shuffled=_is_always_in_one_place(questions, deck))


def _go_by_labels(questions: Sequence[QuizCard]) -> bool:
    """Tell whether every answer is a choice's id, other than the letter that it prints with."""
    answered = [asked for asked in questions if asked.answer is not None]
    if not answered or all(option.mark for option in _all_options(answered)):
        return False
    return all(
        position_labelled(part, asked.options) is not None for asked in answered for part in parts_of(asked.answer)
    )


def _columns_of(cards: Sequence[Record], schema: Schema) -> QuizColumns:
    entries = [card.entry for card in cards]
    columns = {}
    for key, label in schema.labels.items():
        # A key has lost the capitals that part the words of correctAnswer, but a declared label may say anything.
        header = label if field_key(label) == key else key
        columns[key] = column_in(entries, key, header)
    found = quiz_columns(list(columns.values()))
    if found.listed and lists_answers(columns[found.listed]) and not found.answer:
        options = _all_options(_questions(cards, found))
        if not any(option.is_right for option in options):
            found = found._replace(answer=found.listed, listed=None)
    if found.question or "text" in columns:
        return found
    unprinted = {*found.paths, *schema.notes, *schema.asides}
    others = [column for key, column in columns.items() if column.texts and key not in unprinted]
    riddles = words_for("quiz.other_questions")
    asking = [column for column in others if column.mostly_asks or column.header in riddles]
    if not asking and len(others) == 1 and not columns.keys() & {"name", "image"}:
        asking = others
    if asking:
        return found._replace(question=asking[0].path)
    return found


def _questions(cards: Sequence[Record], columns: QuizColumns) -> list[QuizCard]:
    """List the cards that have choices, but for any whose values are at fault."""
    questions = []
    for card in cards:
        with suppress(AlreadyReported):
            if options := options_of(card, columns):
                questions.append(QuizCard(options, typed_answer(card, columns.answer)))
    return questions


def _numbers_of_choices(questions: Sequence[QuizCard]) -> list[tuple[int, int]]:
    """Give each answer's number with its count of choices, if that is what nearly all the answers are."""
    answered = [QuizCard(asked.options, part) for asked in questions for part in parts_of(asked.answer)]
    answered = [asked for asked in answered if asked.answer is not None]
    if all(position_named(asked.answer, asked.options) is not None for asked in answered):
        return []  # any numbers are the results of sums, whose choices are numbers too
    numbers = []
    for asked in answered:
        number = number_in(asked.answer)
        if number is not None and number <= len(asked.options):
            numbers.append((number, len(asked.options)))
    if len(answered) - len(numbers) > _SHARE_OF_SLIPS * len(answered):
        return []
    return numbers


def _counts_from(numbers: Sequence[tuple[int, int]], questions: Sequence[QuizCard]) -> int | None:
    """Find which number stands for the first choice, if anything shows it."""
    noughts = sum(number == 0 for number, _ in numbers)
    lasts = sum(number == count for number, count in numbers)
    if noughts or lasts:
        return 0 if noughts >= lasts else 1
    if numbers and any(option.mark == "1" for option in _all_options(questions)):
        return 1
    return None


def _all_options(questions: Sequence[QuizCard]) -> list[Option]:
    return [option for asked in questions for option in asked.options]


def _has_only_wrong_choices(questions: Sequence[QuizCard]) -> bool:
    answered = [asked for asked in questions if asked.answer is not None]
    among = [
        asked
        for asked in answered
        if asked.options[0].is_whole_cell or may_have_the_answer(asked.options, parts_of(asked.answer)[0])
    ]
    return len(answered) >= _FEWEST_TO_JUDGE and len(among) < _SHARE_BY_ACCIDENT * len(answered)


def _is_always_in_one_place(questions: Sequence[QuizCard], deck: Quiz) -> bool:
    """Tell whether the right choice is, for instance, always the first, as it is in files that a program shuffles."""
    positions = set()
    counts = []
    for asked in questions:
        position = deck.right_position(asked.options, asked.answer)
        if position is not None and len(asked.options) > 1:
            positions.add(position)
            counts.append(len(asked.options))
    return len(positions) == 1 and prod(counts[1:]) >= _NO_COINCIDENCE
