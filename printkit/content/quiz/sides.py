"""The filters that part a quiz card's fields between its two sides, so that the front cannot give the answer away."""

from collections.abc import Sequence
from string import ascii_uppercase

from printkit.base.problems import Fault
from printkit.content.expressions.card_stats import readable, without_inner_notes
from printkit.content.quiz.choices import (
    Option,
    is_only_the_answer,
    is_run_together,
    options_of,
    position_named,
    right_position,
    typed_answer,
)
from printkit.content.quiz.decks import Quiz, quiz_of
from printkit.content.quiz.emphasis import evened, unticked
from printkit.content.quiz.likeness import as_it_reads, without_its_stop
from printkit.content.quiz.order import relies_on_its_order, shuffled
from printkit.content.records import Record
from printkit.content.richtext.wording import as_words, quoted


def question_side(card: object) -> dict[str, object]:
    """Give all that the front may print: `question`, `category`, and `choices`, each with a `mark` and `words`.

    `has_answer` says whether there is an answer to keep from the front.
    """
    card = _as_a_card(card)
    deck = quiz_of(card.schema)
    columns = deck.columns
    if not columns.question and not card.schema.labels.keys() & {"text", "name", "image"}:
        hint = 'say which it is in the deck\'s YAML file, as in "rename: {Clue: question}"'
        raise Fault("no field of this deck is known to be the question", hint, card.schema.records[0].place)
    question = _shown(card, columns.question)
    answer = typed_answer(card, columns.answer)
    options = unticked(options_of(card, columns), answer)
    has_answer = bool(columns.answer) or any(option.is_right for option in options)
    if _is_off_the_front(options, answer, deck):
        options = []
    elif deck.lacks_the_right_one and answer is not None:
        options = _with_the_answer(options, answer, deck)
        options = shuffled(evened(options, position_named(answer, options)), as_words(question))
    else:
        options = evened(options, right_position(options, answer, deck.counts_from))
        if _is_shuffled(card, options, answer, deck):
            options = shuffled(options, as_words(question))
    marks = _marks(options, deck)
    choices = [{"mark": mark, "words": option.words} for mark, option in zip(marks, options, strict=True)]
    return {
        "question": question,
        "category": _shown(card, columns.category),
        "choices": choices,
        "has_answer": has_answer,
    }


def answer_side(card: object) -> dict[str, object]:
    """Give the `answer` and its `explanation`, and in `placed` the fields that either side has dealt with."""
    card = _as_a_card(card)
    deck = quiz_of(card.schema)
    columns = deck.columns
    answer = _shown(card, columns.answer)
    options = unticked(options_of(card, columns), answer)
    is_shuffled = deck.lacks_the_right_one or _is_shuffled(card, options, answer, deck)
    is_off_the_front = _is_off_the_front(options, answer, deck)
    if answer is None:
        answer = [option.words for option in options if option.is_right] or None
    elif not deck.lacks_the_right_one:
        position = right_position(options, answer, deck.counts_from)
        is_by_number = deck.counts_from is not None and not _goes_by_marks(options, deck)
        if position is not None and (is_shuffled or is_by_number):
            answer = options[position].words
    placed = columns.paths
    if is_off_the_front and [option.words for option in options] != [answer]:
        placed = [key for key in placed if key not in columns.choices]
    if is_shuffled:  # the letter or the number in a second column of answers is no longer the right one's
        placed += [key for key in columns.more_answers if len(as_words(card.get(key))) == 1]
    return {"answer": answer, "explanation": _shown(card, columns.explanation), "placed": placed}


def _as_a_card(value: object) -> Record:
    if not isinstance(value, Record):
        raise Fault(f"{quoted(value)} has no fields", "use this on a card or a row")
    return value


def _shown(card: Record, key: str | None) -> object:
    if not key:
        return None
    return readable(without_inner_notes(card, key))


def _is_off_the_front(options: Sequence[Option], answer: object, deck: Quiz) -> bool:
    """Tell whether what the card has for choices would only give the answer away."""
    if deck.lacks_the_right_one:
        return len(_with_the_answer(options, answer, deck)) < 2 or is_run_together(options, answer, deck.columns)
    return deck.lists_right_answers or is_only_the_answer(options, answer)


def _with_the_answer(wrong: Sequence[Option], answer: object, deck: Quiz) -> list[Option]:
    """Add the answer to the wrong choices, unless it has strayed among them."""
    if answer is None:
        return list(wrong)
    spelling = as_it_reads if deck.columns.wrong else without_its_stop
    if any(spelling(option.words) == spelling(answer) for option in wrong):
        return list(wrong)
    return [Option(readable(answer)), *wrong]


def _is_shuffled(card: Record, options: Sequence[Option], answer: object, deck: Quiz) -> bool:
    """Tell whether the deck needs a shuffle, and this card's back would still be true after one."""
    if not deck.is_shuffled or right_position(options, answer, deck.counts_from) is None:
        return False
    return not relies_on_its_order(card, deck.columns, options, answer)


def _goes_by_marks(options: Sequence[Option], deck: Quiz) -> bool:
    """Tell whether the choices keep the numbers that the data gives them, since the answers name those."""
    return deck.counts_from == 1 and all(option.mark.isdecimal() for option in options)


def _marks(options: Sequence[Option], deck: Quiz) -> list[str]:
    goes_by_marks = _goes_by_marks(options, deck)
    marks = []
    for position, option in enumerate(options):
        if option.mark.isalpha() or goes_by_marks:
            marks.append(option.mark)
        elif position < len(ascii_uppercase):
            marks.append(ascii_uppercase[position])
        else:
            marks.append(str(position + 1))
    return marks
