"""What a quiz's data leaves open, and only its designer can settle."""

from contextlib import suppress

from printkit.base.problems import AlreadyReported, Problems
from printkit.content.quiz.choices import (
    is_run_together,
    may_have_the_answer,
    number_in,
    options_of,
    parts_of,
    typed_answer,
)
from printkit.content.quiz.columns import counted_answer
from printkit.content.quiz.decks import Quiz, quiz_of
from printkit.content.quiz.order import relies_on_its_order
from printkit.content.records import Record, Schema


def warn_of_doubts(schema: Schema, problems: Problems) -> None:
    """Warn where a deck's fronts may lack their answers, or give them away."""
    deck = quiz_of(schema)
    answer = deck.columns.answer
    if not answer or not deck.columns.choices or deck.lists_right_answers:
        return
    if deck.is_in_doubt:
        message = "the answers are numbers, and nothing shows whether the first choice is 0 or 1"
        lines = [f'"{counted_answer(first)}"' for first in (0, 1)]
        hint = f'under "rename" in the deck\'s YAML file, call this column {" or ".join(lines)}'
        problems.warning(schema.records[0].place_of(answer), message, hint)
        return
    with schema.context.log.set_aside(), suppress(AlreadyReported):
        cards = [card for card in schema.records if answer in card.entry.values and options_of(card, deck.columns)]
        if deck.counts_from is not None:
            _check_numbers(cards, deck, answer, problems)
        if deck.lacks_the_right_one:
            _check_commas(cards, deck, problems)
        elif deck.is_shuffled:
            _check_order(cards, deck, answer, problems)
        elif deck.counts_from is None and not deck.goes_by_labels:
            _check_answers(cards, deck, answer, problems)


def _check_numbers(cards: list[Record], deck: Quiz, answer: str, problems: Problems) -> None:
    for card in cards:
        typed = typed_answer(card, answer)
        is_numbers = all(number_in(part) is not None for part in parts_of(typed))
        if is_numbers and not deck.right_positions(options_of(card, deck.columns), typed):
            message = f"no choice has this answer's number, in a deck that counts them from {deck.counts_from}"
            problems.warning(card.place_of(answer), message, "mend the number, or write the right choice's words")


def _check_commas(cards: list[Record], deck: Quiz, problems: Problems) -> None:
    columns = deck.columns
    for card in cards:
        if is_run_together(options_of(card, columns), typed_answer(card, columns.answer), columns):
            message = "nothing shows which commas part these wrong answers, so the front has no choices"
            hint = "put semicolons between the wrong answers, or give each a column of its own"
            problems.warning(card.place_of(columns.wrong[0]), message, hint)


def _check_order(cards: list[Record], deck: Quiz, answer: str, problems: Problems) -> None:
    columns = deck.columns
    kept = [
        card
        for card in cards
        if relies_on_its_order(card, columns, options_of(card, columns), typed_answer(card, answer))
    ]
    if 2 * len(kept) > len(cards):
        message = "the right choice is always in one place, and cards that name choices by letter cannot be shuffled"
        hint = "mix the choices yourself, or name them by their words in answers and explanations"
        problems.warning(kept[0].place_of(answer), message, hint)


def _check_answers(cards: list[Record], deck: Quiz, answer: str, problems: Problems) -> None:
    lacking = []
    for card in cards:
        first = parts_of(typed_answer(card, answer))[0]
        if first is not None and not may_have_the_answer(options_of(card, deck.columns), first):
            lacking.append(card)
    if len(lacking) > 1 and 2 * len(lacking) > len(cards):  # one alone may be a joke, or in other words
        message = "this answer is not among its choices, which print as they are typed"
        hint = 'add it to them, or if they are the wrong answers, head them "Wrong answers", or "Wrong 1" and "Wrong 2"'
        problems.warning(lacking[0].place_of(answer), message, hint)
