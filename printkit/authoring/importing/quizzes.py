"""What import works out of a quiz: unusual headers, columns for its program, and what its answers leave open."""

from collections.abc import Sequence
from functools import partial

from printkit.authoring.importing.cells import is_sentences, share_of, variety
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import forget, keep, leave_out
from printkit.authoring.importing.questions import Answer, Question
from printkit.authoring.importing.wording import yaml_value
from printkit.content.columns.roles import Column, best_named
from printkit.content.model import Component
from printkit.content.quiz.columns import counted_answer, quiz_columns, reversal_in
from printkit.content.quiz.decks import quiz_of
from printkit.source.card_lists.signs import role_of
from printkit.source.header_words import has_word_for, words_for

_FEWEST_TO_JUDGE = 3  # rows
_NEARLY_ALL = 0.8
_MOST_CHOICES = 8


def with_a_quizs_headers(columns: Sequence[Column]) -> list[Column]:
    """Call the question, the choices and the answer so, where only their values show what they are."""
    quiz = quiz_columns(columns)
    by_path = {column.path: column for column in columns}
    free = [column for column in columns if column.texts and column.path not in quiz.paths and not column.is_aside]
    answer = by_path.get(quiz.answer or "")
    if answer and answer.rank_as("back") is not None:
        return list(columns)
    question = by_path.get(quiz.question or "") or next((column for column in free if column.mostly_asks), None)
    singles = [column for column in free if not column.is_list and column is not question]

    # 1. Choices are a list that the answer is in, or is a place in.
    lists = [column for column in free if column.is_list and not quiz.choices]
    if quiz.listed:
        lists = [by_path[quiz.listed]]
    choices = None
    for listed in lists:
        for column in [answer] if answer else singles:
            if not choices and _chooses_from(column, listed, may_count=question is not None):
                choices = listed
                answer = column

    # 2. With an answer, the likeliest text is the question. With only a question, its one companion is the answer.
    singles = [column for column in singles if column is not answer]
    if answer and not question:
        question = _likeliest_question(singles, has_choices=bool(choices or quiz.choices))
    elif question and not answer and not quiz.choices and _is_a_lone_answer(singles, question):
        answer = singles[0]
    if not question or not answer:
        return list(columns)
    found = {question.path: "question", answer.path: "answer"}
    if choices:
        found[choices.path] = "choices"
    stems = {path: stem for path, stem in found.items() if path not in quiz.paths}
    return [column._replace(stem=stems.get(column.path, column.stem)) for column in columns]


def _chooses_from(answer: Column, listed: Column, may_count: bool) -> bool:
    if (
        len(answer.texts) != len(listed.texts)
        or len(answer.texts) < _FEWEST_TO_JUDGE
        or role_of(answer.header) == "name"
    ):
        return False
    choices = [text.split("\n") for text in listed.texts]
    if not all(1 < len(words) <= _MOST_CHOICES for words in choices):
        return False
    rows = list(zip(answer.texts, choices, strict=True))
    if sum(text in words for text, words in rows) >= _NEARLY_ALL * len(rows):
        return may_count or variety(answer) > len(rows) / 2
    is_places = answer.is_whole_numbers and all(int(text) <= len(words) for text, words in rows)
    return may_count and is_places and role_of(answer.header) in (None, "answer")


def _likeliest_question(columns: Sequence[Column], has_choices: bool) -> Column | None:
    sentences = list(filter(is_sentences, columns))
    text = best_named(columns if has_choices else sentences, "text")
    return best_named(columns, "quiz.other_questions") or text or next(iter(sentences), None)


def _is_a_lone_answer(others: Sequence[Column], question: Column) -> bool:
    """Tell whether there is one other column, of no usual kind, that differs on each card and asks nothing."""
    if len(others) != 1 or role_of(question.header) == "text":
        return False
    (column,) = others
    is_usual = role_of(column.header) or column.rank_as("perhaps_name") is not None or column.picture_names
    is_words = share_of(column.texts, lambda text: any(map(str.isalpha, text))) > 0.5
    differs = variety(column) >= max(_FEWEST_TO_JUDGE, _NEARLY_ALL * len(column.texts))
    return is_words and differs and not is_usual and not column.mostly_asks


def leave_out_what_runs_a_quiz(deck: DeckGuess) -> None:
    """Keep off the backs what only a program needs: lists of tags, and the number of a card's choices."""
    assert deck.quiz is not None
    lengths = [[str(text.count("\n") + 1) for text in column.texts] for column in deck.printed if column.is_list]
    for column in list(deck.printed):
        if column.path in deck.quiz.paths or deck.role_of(column):
            continue
        if column.is_list and column.header in words_for("quiz.tags"):
            leave_out(deck, column, "a program finds questions by these")
        elif column.header in words_for("quiz.settings") or column.all_match(r"\S+\.(?:tex|html?|md|pptx?)"):
            leave_out(deck, column, "it tells a program how to ask the question")
        elif column.texts in lengths and has_word_for("quiz.options", column.header):
            leave_out(deck, column, "it only counts the choices")


def ask_if_reversed(deck: DeckGuess, columns: Sequence[Column]) -> None:
    """Ask which column to read out, where the answers may be clues."""
    if not deck.quiz or reversal_in(deck.quiz, columns) != "open":
        return
    question = yaml_value(str(deck.quiz.question))
    answer = yaml_value(str(deck.quiz.answer))
    answers = [
        Answer("They are the answers, and go on the backs"),
        Answer(
            "They are the clues, and go on the fronts",
            f"write under rename: {{{answer}: question, {question}: answer}}",
            partial(_reverse, deck),
        ),
    ]
    words = "are these the clues to read out, as in Jeopardy?"
    deck.questions.append(Question(str(deck.quiz.answer), words, answers))


def _reverse(deck: DeckGuess) -> None:
    question = deck.roles["question"]
    answer = deck.roles["answer"]
    forget(deck, question)
    keep(deck, answer, "question")
    keep(deck, question, "answer")


def ask_of_counting(component: Component, deck: DeckGuess) -> None:
    """Ask which number the first choice has, if the answers are numbers and none of them shows it."""
    if not deck.quiz or not deck.quiz.answer or deck.template != "quiz" or not quiz_of(component.schema).is_in_doubt:
        return
    header = deck.quiz.answer
    likeliest = 0 if component.schema.is_tree or "index" in header.casefold() else 1
    other = 1 - likeliest
    _count_from(deck, header, likeliest)
    line = f"write under rename: {{{yaml_value(header)}: {counted_answer(other)}}}"
    answers = [
        Answer(f"The first choice is {likeliest}"),
        Answer(f"The first choice is {other}", line, partial(_count_from, deck, header, other)),
    ]
    deck.questions.append(Question(header, "the answers are the numbers of choices. Is the first 0 or 1?", answers))


def _count_from(deck: DeckGuess, header: str, first: int) -> None:
    deck.rename[header] = counted_answer(first)
