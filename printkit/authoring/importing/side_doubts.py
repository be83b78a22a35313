"""Questions about cards that hide an answer, where the values do not show that each column is on the right side."""

from collections.abc import Sequence
from functools import partial

from printkit.authoring.importing.cells import is_figures, is_prose, reading_length, share_of, variety
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import keep_off, leave_out, print_again, some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.authoring.importing.wording import yaml_value
from printkit.content.columns.roles import Column
from printkit.source.card_lists.signs import is_a_grouping, role_of
from printkit.source.header_words import has_word_for

_FEWEST_TO_JUDGE = 3  # rows
_MOST_CHOICES = 8
_LONGEST_CHOICE = 80  # characters
_LONGEST_TERM = 25
_MOST_EXTRAS = 3  # under an answer


def ask_about_the_sides(deck: DeckGuess) -> None:
    if deck.quiz:
        _leave_out_switches(deck, deck.quiz.paths)
        has_headers = not any(column.is_lettered for column in deck.printed)
        if has_headers and not _ask_of_unplaced_choices(deck):
            _ask_if_backs_are_crowded(deck, deck.quiz.paths)
    elif deck.template == "flash-card":
        _leave_out_switches(deck, list(deck.rename))
    else:
        _ask_if_answers_show(deck)


def _without_a_role(deck: DeckGuess, placed: Sequence[str]) -> list[Column]:
    asked = {question.subject for question in deck.questions}
    free = [column for column in deck.printed if not deck.role_of(column)]
    return [column for column in free if column.path not in placed and column.path not in asked]


def _renaming(names: dict[str, str]) -> str:
    pairs = ", ".join(f"{yaml_value(theirs)}: {yaml_value(ours)}" for theirs, ours in names.items())
    return f"write under rename: {{{pairs}}}"


def _ask_of_unplaced_choices(deck: DeckGuess) -> bool:
    """Ask about what looks like choices, in a quiz whose fronts have none. Meanwhile it stays on the backs."""
    assert deck.quiz is not None
    answer = deck.roles.get("answer")
    if deck.quiz.choices or answer is None:
        return False
    free = _without_a_role(deck, deck.quiz.paths)
    lists = list(filter(_is_like_choices, free))
    singles = [column for column in free if _is_like_the_answer(column, answer)]
    if lists:
        names = {lists[0].path: "wrong answers"}
    elif len(singles) > 1:
        names = {column.path: f"wrong {number}" for number, column in enumerate(singles[:_MOST_CHOICES], 1)}
    else:
        return False
    answers = [
        Answer("They print on the back, under the answer"),
        Answer("They are wrong answers, to choose among", _renaming(names), partial(_rename, deck, names)),
    ]
    if lists:
        whole = {lists[0].path: "choices"}
        answers.append(Answer("They are all of the choices", _renaming(whole), partial(_rename, deck, whole)))
    words = f"the fronts have no choices. What are the values of {some_of(list(names))}?"
    deck.questions.append(Question(next(iter(names)), words, answers))
    return True


def _is_like_choices(column: Column) -> bool:
    if column.is_nested:
        return column.is_list and column.in_words.mean_length < _MOST_CHOICES * _LONGEST_CHOICE / 2
    lists = [text.split("\n") for text in column.texts]
    fitting = [items for items in lists if 1 < len(items) <= _MOST_CHOICES and max(map(len, items)) < _LONGEST_CHOICE]
    return column.is_list and 2 * len(fitting) > len(lists) and 2 * variety(column) > len(lists)


def _is_like_the_answer(column: Column, answer: Column) -> bool:
    """Tell whether it is filled as often as the answer, with values of that sort that differ from card to card."""
    if len(column.texts) != len(answer.texts) or len(column.texts) < _FEWEST_TO_JUDGE:
        return False
    if has_word_for("quiz.beside_answers", column.header) or 5 * variety(column) < 4 * len(column.texts):
        return False
    return is_figures(column) == is_figures(answer) and 0.5 < column.mean_length / answer.mean_length < 2


def _rename(deck: DeckGuess, names: dict[str, str]) -> None:
    for theirs, ours in names.items():
        old = deck.rename.get(theirs, theirs)
        deck.rich = [ours if name == old else name for name in deck.rich]
        deck.rename[theirs] = ours


def _leave_out_switches(deck: DeckGuess, placed: Sequence[str]) -> None:
    for column in _without_a_role(deck, placed):
        if column.all_match("true|false") and " " in column.header and not _may_be_an_answer(column):
            keep_off(deck, [column], "it is a switch for a program")


def _ask_if_backs_are_crowded(deck: DeckGuess, placed: Sequence[str]) -> None:
    extras = [column for column in _without_a_role(deck, placed) if column.in_words.texts]
    unknown = [column for column in extras if not _is_usual_on_a_back(column)]
    if len(extras) <= _MOST_EXTRAS or len(unknown) < 2:
        return
    for column in unknown:
        leave_out(deck, column, "it would crowd the answer")
    answers = [
        Answer("They do not print"),
        Answer("They belong under the answer", "take them out of leave_out", partial(print_again, deck, unknown)),
    ]
    words = f"{some_of([column.path for column in unknown])} would crowd the backs. Are they for players?"
    deck.questions.append(Question("the backs", words, answers))


def _may_be_an_answer(column: Column) -> bool:
    return has_word_for("quiz.right", column.header) or has_word_for("quiz.answer", column.header)


def _is_usual_on_a_back(column: Column) -> bool:
    is_known = has_word_for("quiz.beside_answers", column.header) and len(column.header.split()) == 1
    return is_known or is_a_grouping(column.path) or role_of(column.path) is not None


def _ask_if_answers_show(deck: DeckGuess) -> None:
    """Ask about a deck that is not read as a quiz, though it asks questions and prints what may answer them."""
    asking = [column for column in deck.printed if column.mostly_asks and not column.is_list]
    if len(asking) != 1 or len(asking[0].texts) < _FEWEST_TO_JUDGE:
        return
    (question,) = asking
    others = [column for column in deck.printed if column is not question and _may_answer(column, question)]
    if not others or "back" in deck.roles:
        return
    headers = f'"question" over the questions and "answer" in place of "{others[0].path}"'
    cure = f"in the data file, write {headers}, and import it again"
    answers = [Answer("They print on the front"), Answer("They are the answers", cure)]
    words = f"these print beside the questions in {question.path}. Are they the answers?"
    deck.questions.append(Question(others[0].path, words, answers))


def _may_answer(column: Column, question: Column) -> bool:
    if role_of(column.path) or is_a_grouping(column.path) or column.is_nested or column.is_list:
        return False
    return len(column.texts) == len(question.texts) and 5 * variety(column) >= 4 * len(column.texts)


def ask_if_turned_over(deck: DeckGuess, front: Column, back: Column) -> None:
    """Ask which side to learn from, where the fronts explain and the backs are terms."""
    is_explaining = is_prose(front) and not front.mostly_asks and share_of(front.texts, lambda text: "__" in text) < 0.5
    is_a_term = reading_length(back) < min(_LONGEST_TERM, reading_length(front) / 2.5) and not is_figures(back)
    if not is_explaining or not is_a_term or front.rank_as("question") is not None:
        return
    names = {front.path: "text", back.path: "name"}
    answers = [
        Answer("The long texts are on the fronts"),
        Answer("The short ones belong on the fronts", _renaming(names), partial(deck.rename.update, names)),
    ]
    deck.questions.append(Question("the fronts", "these are far longer than the backs. Is that right?", answers))
