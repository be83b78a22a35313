"""Which of a quiz's columns is its question, its answer, its choices and so on, by their headers."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.content.columns.roles import Column, best_named
from printkit.content.richtext.entities import with_signs

# These are spelled as Column.header spells them.
_OPTION = (
    "option|opt|choice|alternative|choix|proposition|opcion|opzione|scelta|opcao|alternativa|optie|opcja|moznost"
    "|вариант|auswahl"
)
_ANSWER = "answer|ans|antwort|reponse|respuesta|risposta|resposta|antwoord|odpowiedz|odpoved|ответ"
_MARKED = rf"(?:(?P<option>{_OPTION})|{_ANSWER})? ?(?P<mark>[a-h1-8])"
_OPTIONS = (
    r"(?:answer |multiple )?(?:choices|options)|alternatives|possible answers|choix|propositions|opciones|opzioni"
    r"|scelte|opcoes|alternativas|opties|opcje|moznosti|варианты|optionen|auswahl|antwortmoglichkeiten"
)
_ANSWERS = r"answers|antworten|reponses|respuestas|risposte|respostas|antwoorden|odpowiedzi|odpovedi|ответы"
_WRONG = (
    rf"(?:(?:{_ANSWER})\w* )?(?:incorrect|wrong|false|fake|distra[ck]t|decoy|falsch|mauvais|fausse|falsa|incorret"
    r"|errat|sbagliat|errad|fout|bledn|niepoprawn|spatn|nespravn|неверн|неправильн)\w*"
    rf"(?: (?:{_ANSWER}|{_OPTION})\w*)?(?: (?:[a-h1-8]|one|two|three|four|five))?"
)
_SEVERAL = rf"\b(?:{_ANSWERS}|{_OPTIONS}|distra[ck]tors|decoys)\b"
_CATEGORY = r"cat[ae]gory(?: name)?|topic|subject|theme|kategori[ae]|categori[ae]|thema|tema|temat|sujet|категория|тема"
_EXPLANATION = (
    r"explanation|rationale|erklarung|erlauterung|explication|explicacion|spiegazione|explicacao|uitleg|wyjasnienie"
    r"|vysvetleni|объяснение|пояснение"
)
_KINDS_OF_QUESTION = r"multiple(?:.?choice)?|single(?:.?choice)?|boolean|true.?false|text.?choice|mcq?"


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

    @property
    def choices(self) -> list[str]:
        return [*self.marked, *filter(None, [self.listed]), *self.wrong]

    @property
    def paths(self) -> list[str]:
        return [*filter(None, (self.question, self.answer, self.category, self.explanation)), *self.choices]


def quiz_columns(columns: Sequence[Column]) -> QuizColumns:
    """Find a quiz's columns by their headers."""
    question = _best(columns, "question") or _first(columns, "q")
    answer = _best(columns, "answer")
    marked = _marked(columns, has_answer=answer is not None)
    if not answer and not marked:
        answer = _first(columns, "a")
    listed = None
    if not marked:
        listed = _first(columns, _OPTIONS) or _first(columns, _ANSWERS)
    wrong = []
    if answer and not marked and not listed:
        wrong = [column.path for column in columns if re.fullmatch(_WRONG, column.header)]
    if answer and _starts_at_the_second(marked, columns):
        wrong = list(marked)
        marked = {}
    has_commas = any(_lists_with_commas(column) for column in columns if [column.path] == wrong)
    kinds = [column for column in columns if column.header == "type" and not is_kind_of_question(column)]
    category = _first(columns, _CATEGORY) or _best(kinds, "type")
    explanation = _first(columns, _EXPLANATION)
    answers = [column.path for column in columns if column.rank_as("answer") is not None and column.path != answer]
    return QuizColumns(
        question, answer, category, explanation, marked, listed, tuple(wrong), tuple(answers), has_commas
    )


def _starts_at_the_second(marked: dict[str, str], columns: Sequence[Column]) -> bool:
    """Tell whether the answer's own column stands for the first choice, as before Answer 2 and Answer 3."""
    if min(marked.values(), default="") not in ("2", "B"):
        return False
    others = [column for column in columns if column.rank_as("answer") is None]
    return not _first(others, rf"{_OPTION}|.*\b[a1]\b.*|\D+1")


def _lists_with_commas(column: Column) -> bool:
    """Tell whether its header is a plural, and no cell has a surer sign than a comma between its items."""
    has_surer_signs = any(re.search(r"[;|\n]", with_signs(text)) for text in column.texts)
    return bool(re.search(_SEVERAL, column.header)) and not has_surer_signs


def is_kind_of_question(column: Column) -> bool:
    """Tell whether it says only how a program is to ask each question, as with "multiple" and "boolean"."""
    return column.all_match(_KINDS_OF_QUESTION)


def lists_answers(column: Column) -> bool:
    """Tell whether it is called "answers", which may be choices, or the ways to say the right one."""
    return bool(re.fullmatch(_ANSWERS, column.header))


def _first(columns: Sequence[Column], headers: str) -> str | None:
    return next((column.path for column in columns if re.fullmatch(headers, column.header)), None)


def _best(columns: Sequence[Column], role: str) -> str | None:
    column = best_named(columns, role)
    return column.path if column else None


def _marked(columns: Sequence[Column], has_answer: bool) -> dict[str, str]:
    """Find columns such as A, Option 2 and Answer C. With no other answer, "Answer 1" is a right one."""
    marks = {}
    for column in columns:
        found = re.fullmatch(_MARKED, column.header)
        if found and (has_answer or found["option"] or found["mark"].isalpha()):
            marks[column.path] = found["mark"].upper()
    if len(marks) < 2:
        return {}
    return {path: marks[path] for path in sorted(marks, key=marks.__getitem__)}
