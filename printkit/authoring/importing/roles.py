"""Which of a sheet's columns is the title, which the rules, and so on. A header counts only if the values agree."""

import re
from collections.abc import Callable, Sequence

from printkit.authoring.importing.cells import (
    is_figures,
    is_file_names,
    is_identifiers,
    is_numbers,
    is_prose,
    is_sentences,
    is_styles_or_json,
    mentions,
    reading_length,
    share_of,
    variety,
)
from printkit.content.columns.roles import Column, best_named, roles_by_header, suits
from printkit.content.components.entries import uniform_key
from printkit.content.quiz.columns import QuizColumns, is_kind_of_question, quiz_columns
from printkit.source.header_words import plain_header, words_for
from printkit.source.yes_and_no import truth_of

_HEX_COLOR = "#(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})"
COLOR_CODE = rf"{_HEX_COLOR}|(?:rgb|hsl)a?\(.*\)"
_A_NAME = r"[^\W\d_]+(?:[ '’-]+[^\W\d_]+)*"
_A_SERIAL = r"[a-z]{0,3}[-_.]?[0-9]+[-_.]?[a-z]?"  # such as 1A and B-2
_SHORT_TITLE = 30  # characters
_LONGEST_TYPE = 45
_FEWEST_KINDS = 5
_FEW_WORDS = 18  # characters, under which a column that is headed as the text may be the title


def quiz_in(columns: Sequence[Column]) -> QuizColumns | None:
    """Find the columns of a quiz, if the sheet has questions with answers or choices."""
    quiz = quiz_columns(columns)
    question = next((column for column in columns if column.path == quiz.question), None)
    if not question or suits(question, "image") or not (quiz.answer or quiz.choices):
        return None
    return quiz


def roles_in_a_quiz(columns: Sequence[Column], quiz: QuizColumns) -> dict[str, Column]:
    by_path = {column.path: column for column in columns}
    paths = {"question": quiz.question, "answer": quiz.answer, "category": quiz.category}
    roles = {role: by_path[path] for role, path in paths.items() if path in by_path}
    others = [column for column in columns if column.path not in quiz.paths and not is_kind_of_question(column)]
    roles |= roles_by_header(others)
    # A role cannot go to one column while another has its very name, unless the question and answer change places.
    sides = (quiz.question, quiz.answer)
    by_key = {uniform_key(column.path): column for column in columns if column.path not in sides}
    return {role: column for role, column in roles.items() if by_key.get(role, column) is column}


def roles_of_words(columns: Sequence[Column], kinds_of_row: int) -> dict[str, Column]:
    """Give the roles that words have. `kinds_of_row` counts the rows of the columns' sample that differ."""
    free = [column for column in columns if column.texts and not is_file_names(column)]
    free = [column for column in free if not is_styles_or_json(column)]
    finders: dict[str, Callable[[Sequence[Column]], Column | None]] = {
        "back": lambda left: best_named(left, "back"),
        "flavor": _flavor,
        "color": _color,
        "name": lambda left: _title(left, kinds_of_row) or _title_of_last_resort(left, kinds_of_row),
        "type": _type,
        "cost": _cost,
        "text": _text,
    }
    roles = {}
    for role, find in finders.items():
        if column := find(free):
            roles[role] = column
            free.remove(column)
    return roles


def _named_for(role: str, columns: Sequence[Column]) -> Column | None:
    """Find the column with a role's own header, or else the only one whose header hints at that role."""
    if column := best_named(columns, role):
        return column
    hinting = [column for column in columns if mentions(column, role) or mentions(column, f"perhaps_{role}")]
    if len(hinting) == 1:
        return hinting[0]
    return None


def _flavor(columns: Sequence[Column]) -> Column | None:
    words = [column for column in columns if not is_figures(column) and not column.is_aside]
    return best_named(words, "flavor") or _named_for("flavor", list(filter(is_prose, words)))


def _color(columns: Sequence[Column]) -> Column | None:
    colors = [column for column in columns if _may_be_colors(column) and suits(column, "color")]
    grounds = [column for column in colors if not mentions(column, "things_written")]
    return best_named(colors, "color") or next(iter(grounds), None)


def _may_be_colors(column: Column) -> bool:
    """Tell by its header, or by codes that nobody would print. Red and Blue alone may be a game's teams."""
    return column.rank_as("color") is not None or column.all_match(COLOR_CODE)


def _title(columns: Sequence[Column], kinds_of_row: int) -> Column | None:
    columns = [column for column in columns if not column.is_aside and suits(column, "name")]
    readable = [column for column in columns if not is_identifiers(column)]
    headed = [column for column in readable if column.rank_as("name") is not None]
    if headed:
        headed = [column for column in headed if not column.all_match(_A_SERIAL)] or headed
        # Of Name and Title, one may be only the designer's name for a slot in the deck.
        most = max(map(variety, headed))
        return best_named([column for column in headed if 1.5 * variety(column) >= most], "name")
    likely = [column for column in readable if _is_like_titles(column, kinds_of_row)]
    if len(columns) > 1:
        likely = [column for column in likely if not _has_a_twin(column, columns)]
        likely = [column for column in likely if not _has_another_role(column) or _names_each_kind(column, columns)]
    for meaning in ("name", "perhaps_name"):
        if hinting := [column for column in likely if mentions(column, meaning)]:
            return hinting[0]
    return best_named(columns, "name") or next(iter(likely), None)


def _title_of_last_resort(columns: Sequence[Column], kinds_of_row: int) -> Column | None:
    """Find names that are headed as ids, or as the text of cards that have more to show."""
    if kinds_of_row < 3:
        return None
    for column in columns:
        is_names = _is_like_titles(column, kinds_of_row) and not is_identifiers(column)
        is_worded = share_of(column.texts, lambda text: re.fullmatch(_A_NAME, text) and not text.islower()) > 0.7
        has_more = len(columns) > 2 and column.rank_as("text") is not None and reading_length(column) <= _FEW_WORDS
        if is_names and is_worded and (column.is_aside or has_more):
            return column
    return None


def _is_like_titles(column: Column, kinds_of_row: int) -> bool:
    """Tell whether its values are a few words each, and mostly differ."""
    if not 1 < reading_length(column) < _SHORT_TITLE or is_sentences(column) or is_figures(column):
        return False
    is_words = share_of(column.texts, lambda text: any(map(str.isalpha, text)) and truth_of(text) is None) > 0.5
    return is_words and variety(column) > 0.7 * kinds_of_row


def _has_a_twin(column: Column, columns: Sequence[Column]) -> bool:
    """Tell whether it is one of several equals, as Option A and Option B are."""
    found = re.fullmatch(r"(.+?)(?: [a-f]| ?[0-9])", column.header)
    if not found or column.is_lettered or mentions(column, "name"):
        return False
    return sum(bool(re.fullmatch(rf"{re.escape(found[1])}(?: [a-f]| ?[0-9])", other.header)) for other in columns) > 1


def _names_each_kind(column: Column, columns: Sequence[Column]) -> bool:
    """Tell whether a first column such as Class differs on every card, so that each card is one class."""
    is_one_each = variety(column) == len(column.texts) >= _FEWEST_KINDS
    return column is columns[0] and is_one_each and column.rank_as("type") is not None


def _has_another_role(column: Column) -> bool:
    if column.rank_as("text") is not None:
        return reading_length(column) > _FEW_WORDS or uniform_key(column.path) == "text"
    return any(column.rank_as(role) is not None for role in ("type", "cost", "color", "copies"))


def _type(columns: Sequence[Column]) -> Column | None:
    kinds = [column for column in columns if column.mean_length <= _LONGEST_TYPE and not is_numbers(column)]
    kinds = [column for column in kinds if not column.is_aside]
    return best_named(kinds, "type") or best_named(kinds, "perhaps_type") or next(filter(_is_kinds, kinds), None)


def _is_kinds(column: Column) -> bool:
    """Tell whether a column with no header, or that chooses a template, has a few words that many cards share."""
    if 3 * variety(column) > len(column.texts) or is_prose(column) or is_figures(column):
        return False
    if column.header not in words_for("layouts"):
        return column.is_lettered
    is_worded = variety(column) > 1 and all(text.isalpha() and text[1:].islower() for text in column.texts)
    return is_worded and words_for("looks").keys().isdisjoint(map(plain_header, column.texts))


def _cost(columns: Sequence[Column]) -> Column | None:
    costs = [column for column in columns if suits(column, "cost")]
    return best_named(costs, "cost") or best_named(list(filter(is_figures, costs)), "perhaps_cost")


def _names_a_part(column: Column) -> bool:
    """Tell whether it is headed as Ability Name is, which is no text of rules."""
    start, _, last_word = column.header.rpartition(" ")
    return bool(start) and last_word in words_for("name") and start in words_for("text")


def _text(columns: Sequence[Column]) -> Column | None:
    """Find the rules. Where several columns have prose and none is headed as the rules, each keeps its label."""
    words = [column for column in columns if not is_numbers(column) and not column.is_aside]
    words = [column for column in words if is_sentences(column) or not _names_a_part(column)]
    if column := best_named(words, "text") or best_named(words, "plainly_text"):
        return column
    words = [column for column in words if not mentions(column, "doubtful.thoughts")]
    prose = list(filter(is_prose, words))
    hinting = [column for column in words if mentions(column, "text") and not column.all_match(_HEX_COLOR)]
    if len(prose) == 1 and len(hinting) < 2:
        return prose[0]
    if len(hinting) == 1 and hinting[0] in prose:
        return hinting[0]
    return best_named([column for column in words if not is_figures(column) and not prose], "perhaps_text")
