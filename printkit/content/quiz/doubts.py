"""What a quiz's data leaves open, and only its designer can settle."""

from contextlib import suppress

from printkit.base.problems import AlreadyReported, Problems
from printkit.content.quiz.choices import is_run_together, may_have_the_answer, options_of, typed_answer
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
        problems.warning(schema.records[0].place_of(answer), message, "write the right choice's letter or its words")
        return
    with schema.context.log.set_aside(), suppress(AlreadyReported):
        cards = [card for card in schema.records if answer in card.entry.values and options_of(card, deck.columns)]
        if deck.lacks_the_right_one:
            _check_commas(cards, deck, problems)
        elif deck.is_shuffled:
            _check_order(cards, deck, answer, problems)
        elif deck.counts_from is None:
            _check_answers(cards, deck, answer, problems)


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
    lacking = [
        card for card in cards if not may_have_the_answer(options_of(card, deck.columns), typed_answer(card, answer))
    ]
    if len(lacking) > 1 and 2 * len(lacking) > len(cards):  # one alone may be a joke, or in other words
        message = "this answer is not among its choices, which print as they are typed"
        hint = 'add it to them, or if they are the wrong answers, head them "Wrong answers", or "Wrong 1" and "Wrong 2"'
        problems.warning(lacking[0].place_of(answer), message, hint)
