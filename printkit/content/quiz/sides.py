"""The filters that part a quiz card's fields between its two sides, so that the front cannot give the answer away."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from printkit.base.problems import Fault
from printkit.content.expressions.card_stats import readable, without_inner_notes
from printkit.content.nested.printing import as_one_text, name_of
from printkit.content.quiz.choices import (
    Option,
    is_a_letter,
    is_only_the_answer,
    is_run_together,
    options_of,
    parts_of,
    position_named,
    typed_answer,
)
from printkit.content.quiz.decks import Quiz, quiz_of
from printkit.content.quiz.emphasis import evened, unticked
from printkit.content.quiz.likeness import as_it_reads, without_its_stop
from printkit.content.quiz.order import relies_on_its_order, shuffled
from printkit.content.records import Record
from printkit.content.richtext.wording import as_words, cut_alike, quoted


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
        options = evened(options, deck.right_position(options, answer))
        if _is_shuffled(card, options, answer, deck):
            options = shuffled(options, as_words(question))
    marks = _marks(options, deck)
    choices = [{"mark": mark, "words": option.words} for mark, option in zip(marks, options, strict=True)]
    return {
        "question": question,
        "category": _category(card, columns.category),
        "choices": choices,
        "has_answer": has_answer,
    }


def answer_side(card: object) -> dict[str, object]:
    """Give the `answer` and its `explanation`, and in `placed` the fields that either side has dealt with."""
    card = _as_a_card(card)
    deck = quiz_of(card.schema)
    columns = deck.columns
    answer = _shown(card, columns.answer)
    if typed_answer(card, columns.answer) is None:
        answer = None
    options = unticked(options_of(card, columns), answer)
    is_shuffled = deck.lacks_the_right_one or _is_shuffled(card, options, answer, deck)
    is_off_the_front = _is_off_the_front(options, answer, deck)
    right = [option for option in options if option.is_right]
    if answer is None:
        answer = [option.words for option in right] or None
    elif not deck.lacks_the_right_one:
        right = [options[position] for position in deck.right_positions(options, answer)]
        if right and (is_shuffled or _is_a_place(card, answer, options, deck)):
            answer = right[0].words if len(right) == 1 else [option.words for option in right]
    placed = columns.paths
    if is_off_the_front and [option.words for option in options] != [answer]:
        placed = [key for key in placed if key not in columns.choices]
    if is_shuffled or (right and card.schema.is_tree):  # a second column's letter or number is then of no use
        placed += [key for key in columns.more_answers if _is_a_mark(card.get(key))]
    explanation = _shown(card, columns.explanation)
    if explanation is None and right:
        explanation = right[0].remark
    return {"answer": answer, "explanation": explanation, "placed": placed}


def _is_a_place(card: Record, answer: object, options: Sequence[Option], deck: Quiz) -> bool:
    """Tell whether an answer only points into a list of choices, and so is to print as that choice's words."""
    if deck.counts_from is not None:
        return not _goes_by_marks(options, deck)
    return deck.goes_by_labels or (card.schema.is_tree and all(map(is_a_letter, parts_of(answer))))


def _is_a_mark(value: object) -> bool:
    return len(as_words(value)) == 1 or as_words(value).startswith("answer_")


def _as_a_card(value: object) -> Record:
    if not isinstance(value, Record):
        raise Fault(f"{quoted(value)} has no fields", "use this on a card or a row")
    return value


def _shown(card: Record, key: str | None) -> object:
    if not key:
        return None
    value = without_inner_notes(card, key)
    if isinstance(value, list) and any(isinstance(item, dict) and len(item) > 1 for item in value):
        return as_one_text(value, card.schema.language, in_paragraphs=True)  # such as answers with their points
    return readable(value, card.schema.language)


def _category(card: Record, key: str | None) -> object:
    """Give a category's name. A database's "film_and_tv" gets its spaces."""
    if not key:
        return None
    name = name_of(without_inner_notes(card, key), card.schema.language)
    if card.schema.is_tree and isinstance(name, str) and re.fullmatch("[a-z]+(?:_[a-z]+)+", name):
        return cut_alike(name, lambda words: words.replace("_", " "))
    return name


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
    strays = {spelling(option.words) for option in wrong}
    rights = parts_of(answer) if deck.columns.wrong else [answer]
    return [*(Option(readable(right)) for right in rights if spelling(right) not in strays), *wrong]


def _is_shuffled(card: Record, options: Sequence[Option], answer: object, deck: Quiz) -> bool:
    """Tell whether the deck needs a shuffle, and this card's back would still be true after one."""
    if not deck.is_shuffled or deck.right_position(options, answer) is None:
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
