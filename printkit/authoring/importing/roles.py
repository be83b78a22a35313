"""Which of a sheet's columns is the title, which the picture, and so on, and which template suits them."""

from collections.abc import Collection, Mapping, Sequence

from printkit.content.columns.roles import Column, guessed_roles, roles_by_header, suits
from printkit.content.components.entries import uniform_key
from printkit.content.components.shaping import TAKEN_KEYS
from printkit.content.quiz.columns import QuizColumns, is_kind_of_question, quiz_columns
from printkit.source.header_words import meanings_under, words_for


def quiz_in(columns: Sequence[Column]) -> QuizColumns | None:
    """Find the columns of a quiz, if the sheet has questions with answers or choices."""
    quiz = quiz_columns(columns)
    question = next((column for column in columns if column.path == quiz.question), None)
    if not question or suits(question, "image") or not (quiz.answer or quiz.choices):
        return None
    return quiz


def roles_in(columns: Sequence[Column], count: int, quiz: QuizColumns | None) -> dict[str, Column]:
    """Give the column that has each role. `count` is of the rows."""
    if quiz:
        roles = _roles_in_a_quiz(columns, quiz)
    else:
        for_fronts = [column for column in columns if uniform_key(column.path) != "back"]
        roles = guessed_roles(for_fronts, count)
    if "image" not in roles:
        links = [column for column in columns if _links_to_own_pictures(column)]
        if links:
            roles["image"] = links[0]
    # A role cannot go to one column while another has its very name.
    by_key = {uniform_key(column.path): column for column in columns}
    for role, column in list(roles.items()):
        if role in by_key and role not in TAKEN_KEYS and by_key[role] is not column:
            del roles[role]
    return roles


def _roles_in_a_quiz(columns: Sequence[Column], quiz: QuizColumns) -> dict[str, Column]:
    by_path = {column.path: column for column in columns}
    paths = {"question": quiz.question, "answer": quiz.answer, "category": quiz.category}
    roles = {role: by_path[path] for role, path in paths.items() if path in by_path}
    others = [column for column in columns if column.path not in quiz.paths and not is_kind_of_question(column)]
    return roles | roles_by_header(others)


def _links_to_own_pictures(column: Column) -> bool:
    """Tell whether it is called something like imageUrl, but names files of the user's own."""
    return column.is_aside and suits(column, "image") and not column.texts[0].startswith("/")


def template_for(roles: Mapping[str, Column], printed: Collection[Column]) -> str:
    if "question" in roles:
        return "quiz"
    headers = {column.header for column in printed}
    for template in meanings_under("templates"):
        if len(words_for(f"templates.{template}").keys() & headers) > 1:
            return template
    has_picture = "image" in roles
    if not printed:
        return "picture" if has_picture else "default"
    if len(printed) == 1:
        return "full-art" if has_picture else "prompt"
    if has_picture or "cost" in roles or any(column.is_whole_numbers for column in printed):
        return "trading"
    return "event"
