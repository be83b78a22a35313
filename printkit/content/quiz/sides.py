"""The filters that part a quiz card's fields between its two sides, so that the front cannot give the answer away."""

import re
from collections.abc import Sequence
from hashlib import sha256
from string import ascii_uppercase

from printkit.base.problems import Fault
from printkit.content.expressions.card_stats import readable
from printkit.content.quiz.choices import Option, options_of, plain_words, right_position, typed_answer
from printkit.content.quiz.decks import Quiz, quiz_of
from printkit.content.records import Record, name_key
from printkit.content.values import Flag
from printkit.content.wording import as_words, quoted

_ABOUT_THE_OTHERS = re.compile(r"(?:all|none|both|neither) of (?:the above|these|them)\.?")
_NAMES_OTHERS = re.compile(r"\b[A-H] \S{1,3} [A-H]\b")  # as in "Both A and B"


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
    options = options_of(card, columns)
    answer = typed_answer(card, columns.answer)
    has_answer = bool(columns.answer) or any(option.is_right for option in options)
    if deck.lacks_the_right_one and options and answer is not None:
        wrong = [option for option in options if plain_words(option.words) != plain_words(answer)]
        options = _shuffled([Option(readable(answer)), *wrong], as_words(question))
    elif _may_be_shuffled(options, answer, deck):
        options = _shuffled(options, as_words(question))
    if len(options) < 2 or deck.lists_right_answers:  # one alone is the answer, or a hint at it
        options = []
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
    options = options_of(card, columns)
    answer = _shown(card, columns.answer)
    if answer is None:
        answer = [option.words for option in options if option.is_right] or None
    elif (deck.is_shuffled or deck.counts_from is not None) and not deck.lacks_the_right_one:
        position = right_position(options, answer, deck.counts_from)
        if position is not None and not _goes_by_marks(deck):
            answer = options[position].words
    placed = columns.paths
    is_off_the_front = deck.lists_right_answers or (len(options) == 1 and not deck.lacks_the_right_one)
    if is_off_the_front and [option.words for option in options] != [answer]:
        placed = [key for key in placed if key not in columns.choices]
    if deck.is_shuffled:  # the letter or the number in a second column of answers is no longer the right one's
        placed += [key for key in columns.more_answers if len(as_words(card.get(key))) == 1]
    return {"answer": answer, "explanation": _shown(card, columns.explanation), "placed": placed}


def _as_a_card(value: object) -> Record:
    if not isinstance(value, Record):
        raise Fault(f"{quoted(value)} has no fields", "use this on a card or a row")
    return value


def _shown(card: Record, key: str | None) -> object:
    return readable(card.get(key)) if key else None


def _may_be_shuffled(options: Sequence[Option], answer: object, deck: Quiz) -> bool:
    """Tell whether the back can still name the right choice, and no choice names others by their letters."""
    if not deck.is_shuffled or right_position(options, answer, deck.counts_from) is None:
        return False
    return not any(_NAMES_OTHERS.search(as_words(option.words)) for option in options)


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
