"""Quizzes whose headers say too much, or nothing at all, so that their shape must show what each column is."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from printkit.authoring.importing.cells import is_figures, share_of, variety
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.content.columns.roles import Column
from printkit.content.quiz.columns import quiz_columns
from printkit.source.card_lists.signs import role_of

_NEARLY_ALL = 0.8
_FEWEST_ROWS = 3
_MOST_CHOICES = 6


def named_by_shape(columns: Sequence[Column]) -> list[Column]:
    """Give the columns a quiz's usual headers, if their own make no quiz and their shape does."""
    if _is_a_quiz(columns):
        return list(columns)
    for find in (_without_remarks, _with_flagged_choices, _with_choices_in_columns):
        stems = find(columns)
        named = [column._replace(stem=stems.get(column.path, column.stem)) for column in columns]
        if stems and _is_a_quiz(named):
            return named
    return list(columns)


def _is_a_quiz(columns: Sequence[Column]) -> bool:
    quiz = quiz_columns(columns)
    return bool(quiz.question and (quiz.answer or quiz.choices))


def _without_remarks(columns: Sequence[Column]) -> Mapping[str, str]:
    stems = {column.path: column.without_remark for column in columns}
    if len(set(stems.values())) < len(stems):
        return {}
    return {path: stem for path, stem in stems.items() if stem and stem != path}


def _question_among(columns: Sequence[Column]) -> Column | None:
    headed = quiz_columns(columns).question
    return next((column for column in columns if column.path == headed or column.mostly_asks), None)


def _with_flagged_choices(columns: Sequence[Column]) -> Mapping[str, str]:
    """Find a list of objects of which one is true, and the others false."""
    question = _question_among(columns)
    for column in columns:
        if question and column.is_list and share_of(column.inner_texts, _has_one_true) >= _NEARLY_ALL:
            return {question.path: "question", column.path: "choices"}
    return {}


def _has_one_true(text: str) -> bool:
    words = text.lower().split()
    return words.count("true") == 1 and "false" in words


def _with_choices_in_columns(columns: Sequence[Column]) -> Mapping[str, str]:
    """Find a column that repeats one of its neighbours, or gives its letter or its number."""
    question = _question_among(columns)
    if question is None or len(question.texts) < _FEWEST_ROWS:
        return {}
    later = columns[columns.index(question) + 1 :]
    full = [column for column in later if len(column.texts) == len(question.texts) and not column.is_aside]
    full = [column for column in full if not column.is_list and role_of(column.header) in (None, "answer")]
    for answer in (*full[::-1][:1], *full):
        choices = [column for column in full if column is not answer and 2 * variety(column) > len(column.texts)]
        if 1 < len(choices) <= _MOST_CHOICES and _points_into(answer, choices):
            stems = {column.path: f"option {letter}" for column, letter in zip(choices, ascii_uppercase, strict=False)}
            return {question.path: "question", answer.path: "answer", **stems}
    worded = [column for column in full if column.is_lettered and 2 * variety(column) > len(column.texts)]
    if worded and not is_figures(worded[0]):
        return {question.path: "question", worded[0].path: "answer"}
    return {}


def _points_into(answer: Column, choices: Sequence[Column]) -> bool:
    rows = zip(answer.texts, *(column.texts for column in choices), strict=True)
    if sum(text in others for text, *others in rows) >= _NEARLY_ALL * len(answer.texts):
        return True
    marks = f"[0-{len(choices)}]|[a-{ascii_uppercase[len(choices) - 1].lower()}]"
    return answer.is_lettered and len(choices) > 2 and variety(answer) > 1 and answer.all_match(marks)


def ask_of_unheaded_answers(deck: DeckGuess) -> None:
    """Ask whether the columns beside an answer are wrong ones, where no header says."""
    answer = deck.roles.get("answer")
    if not deck.quiz or deck.quiz.choices or answer is None or not answer.is_lettered:
        return
    others = [column.path for column in deck.printed if column.is_lettered and not deck.role_of(column)]
    if len(others) < 2:
        return
    lines = ", ".join(f"{path}: wrong {number}" for number, path in enumerate(others, 1))
    answers = [
        Answer("They print on the back, under the answer"),
        Answer("They are wrong answers, to choose among", f"write under rename: {{{lines}}}"),
    ]
    words = f"this is taken for the right answer. What are {some_of(others)}?"
    deck.questions.append(Question(answer.path, words, answers))
