"""Which of a quiz's columns is its question, its answer, its choices and so on, by their headers."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.content.columns.roles import Column, best_named
from printkit.content.quiz.clues import reversal_of
from printkit.content.richtext.entities import with_signs
from printkit.source.header_words import pattern_for

_KINDS_OF_QUESTION = (
    r"multiple(?:.?(?:choice|answers?))?|single(?:.?(?:choice|answer))?|boolean|true.?(?:or.?)?false|text.?choice|mcq?"
    r"|radio|checkbox"
)
_COUNTED_ANSWER = "answer from ([01])"  # the name that says which number the first choice has


def counted_answer(first: int) -> str:
    """Give the name for a column of answers that are the numbers of choices, of which the first has this one."""
    return f"answer from {first}"


class QuizColumns(NamedTuple):
    """The paths of a quiz's columns. It has its choices in one way at most: `marked`, `listed` or `wrong`."""

    question: str | None
    answer: str | None
    category: str | None
    explanation: str | None
    marked: dict[str, str]  # columns of one choice each, with their letters or numbers
    listed: str | None  # a column with all of a card's choices
    wrong: tuple[str, ...]  # columns with its wrong answers only
    more_answers: tuple[str, ...]  # such as Correct, beside Answer
    has_commas_between_wrong_ones: bool
    counts_from: int | None = None  # if the answer's header says so

    @property
    def choices(self) -> list[str]:
        return [*self.marked, *filter(None, [self.listed]), *self.wrong]

    @property
    def paths(self) -> list[str]:
        return [*filter(None, (self.question, self.answer, self.category, self.explanation)), *self.choices]


def quiz_columns(columns: Sequence[Column]) -> QuizColumns:
    """Find a quiz's columns by their headers."""
    question = _best(columns, "question") or _first(columns, "q")
    answer = _answer(columns)
    if not question and not _first(columns, "text") and (riddle := _first(columns, _words("other_questions"))):
        answer = answer or _first(columns, _words("responses"))
        question = riddle if answer else None
    marked = _marked(columns, has_answer=answer is not None)
    if not answer and not marked:
        answer = _first(columns, "a")
    listed = None
    if not marked:
        listed = _first(columns, _words("options")) or _first(columns, _words("answers"))
    wrong = []
    if answer and not marked and not listed:
        wrong = [column.path for column in columns if re.fullmatch(_wrong_answers(), column.header)]
    if answer and _starts_at_the_second(marked, columns):
        wrong = list(marked)
        marked = {}
    has_commas = any(_lists_with_commas(column) for column in columns if [column.path] == wrong)
    kinds = [column for column in columns if column.header == "type" and not is_kind_of_question(column)]
    category = _first(columns, _words("category")) or _best(kinds, "type")
    explanation = _first(columns, _words("explanation"))
    answers = [column.path for column in columns if _is_an_answer(column) and column.path != answer]
    counted = [re.fullmatch(_COUNTED_ANSWER, column.header) for column in columns]
    first = next((int(match[1]) for match in counted if match), None)
    found = QuizColumns(
        question, answer, category, explanation, marked, listed, tuple(wrong), tuple(answers), has_commas, first
    )
    if reversal_in(found, columns) == "sure":
        return found._replace(question=answer, answer=question)
    return found


def reversal_in(quiz: QuizColumns, columns: Sequence[Column]) -> str:
    """Judge whether a quiz's answers are the clues to read out: "sure", "open" or "no"."""
    by_path = {column.path: column for column in columns}
    if quiz.choices or quiz.question not in by_path or quiz.answer not in by_path:
        return "no"
    return reversal_of(by_path[quiz.question], by_path[quiz.answer], columns)


def _words(meaning: str) -> str:
    return pattern_for(f"quiz.{meaning}")


def _wrong_answers() -> str:
    """Give a pattern for headers such as "incorrect answers" and "Wrong 2"."""
    answer = _words("answer")
    mark = f"(?:[a-h1-8]|{_words('ordinals')})"
    return rf"(?:{answer}\w* )?{_words('wrong')}(?: (?:{answer}|{_words('option')})\w*)?(?: {mark})?"


def _is_an_answer(column: Column) -> bool:
    """Tell whether its header is a usual one, or is like "correctOptionIndex" and "answer id"."""
    if column.rank_as("answer") is not None:
        return True
    answer = _words("answer")
    choice = rf"(?:{answer}|{_words('option')})\w*"
    right = _words("right")
    place = _words("places")
    forms = f"(?:{right} {choice}|{choice} {right}|{right})(?: {place})?|(?:{place} )?{right} {choice}|{answer} {place}"
    return bool(re.fullmatch(forms, column.header))


def _answer(columns: Sequence[Column]) -> str | None:
    """Find the answer. An object of flags, one for each choice, goes before any other column."""
    answers = [column for column in columns if _is_an_answer(column)]
    flags = [column.path for column in answers if column.is_nested and column.rank_as("answer") is None]
    paths = [_first(columns, _COUNTED_ANSWER), *flags, _best(columns, "answer"), *(column.path for column in answers)]
    return next(filter(None, paths), None)


def _starts_at_the_second(marked: dict[str, str], columns: Sequence[Column]) -> bool:
    """Tell whether the answer's own column stands for the first choice, as before Answer 2 and Answer 3."""
    if min(marked.values(), default="") not in ("2", "B"):
        return False
    others = [column for column in columns if column.rank_as("answer") is None]
    return not _first(others, rf"{_words('option')}|.*\b[a1]\b.*|\D+1")


def _lists_with_commas(column: Column) -> bool:
    """Tell whether its header is a plural, and no cell has a surer sign than a comma between its items."""
    has_surer_signs = any(re.search(r"[;|\n]", with_signs(text)) for text in column.texts)
    several = "|".join(map(_words, ("answers", "options", "wrong_ones")))
    return bool(re.search(rf"\b(?:{several})\b", column.header)) and not has_surer_signs


def is_kind_of_question(column: Column) -> bool:
    """Tell whether it says only how a program is to ask each question, as with "multiple" and "boolean"."""
    return column.all_match(_KINDS_OF_QUESTION)


def lists_answers(column: Column) -> bool:
    """Tell whether it is called "answers", which may be choices, or the ways to say the right one."""
    return bool(re.fullmatch(_words("answers"), column.header))


def _first(columns: Sequence[Column], headers: str) -> str | None:
    return next((column.path for column in columns if re.fullmatch(headers, column.header)), None)


def _best(columns: Sequence[Column], role: str) -> str | None:
    column = best_named(columns, role)
    return column.path if column else None


def _marked(columns: Sequence[Column], has_answer: bool) -> dict[str, str]:
    """Find columns such as A, Option 2 and Answer C. With no other answer, "Answer 1" is a right one."""
    marked = rf"(?:(?P<option>{_words('option')})|{_words('answer')})? ?(?P<mark>[a-h1-8])"
    marks = {}
    for column in columns:
        found = re.fullmatch(marked, column.header)
        if found and (has_answer or found["option"] or found["mark"].isalpha()):
            marks[column.path] = found["mark"].upper()
    if len(marks) < 2:
        return {}
    return {path: marks[path] for path in sorted(marks, key=marks.__getitem__)}
