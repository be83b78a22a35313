"""The guess at a deck, where its sheet is a tool's or holds terms and their meanings."""

from collections.abc import Mapping, Sequence
from functools import partial

from printkit.authoring.importing.cells import is_prose
from printkit.authoring.importing.either_way import ask_if_lists_are_categories, ask_of_the_first_row
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.guessing import guess_deck
from printkit.authoring.importing.picture_search import PictureFolders
from printkit.authoring.importing.placing import leave_out, some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.authoring.importing.quizzes import ask_if_reversed, leave_out_what_runs_a_quiz
from printkit.authoring.importing.sheets import FoundSheet
from printkit.authoring.importing.side_doubts import ask_about_the_sides, ask_if_turned_over
from printkit.authoring.importing.tool_files import ToolSheet
from printkit.authoring.importing.wording import yaml_value
from printkit.base.counts import plural
from printkit.base.problems import Problems
from printkit.content.columns.roles import Column, best_named, columns_of
from printkit.content.components.entries import uniform_key
from printkit.content.components.shaping import renamed
from printkit.content.quiz.columns import quiz_columns
from printkit.source.header_words import has_word_for, words_for
from printkit.source.nodes import Scalar, Series

_FLASH_CARDS = {"template": "flash-card", "size": "poker landscape"}
_ROLES_ON_A_FLASH_CARD = ("name", "text", "image", "icon", "color", "copies")


def guess_for_sheet(name: str, worksheet: str, sheet: FoundSheet, search: PictureFolders) -> DeckGuess:
    tool = sheet.tool
    columns = columns_of(sheet.rows)
    if tool and "template" in tool.deck:
        deck = DeckGuess(name, worksheet, len(sheet.rows.items), {})
        _take_keys(deck, tool.deck)
        _ask_of_a_tools_fields(deck, tool, columns)
    elif names := _names_on_a_flash_card(columns):
        deck = _guess_flash_cards(name, worksheet, sheet.rows, names, search)
        by_role = {names.get(column.path): column for column in columns}
        if "name" in by_role and "text" in by_role:
            ask_if_turned_over(deck, by_role["name"], by_role["text"])
    else:
        deck = guess_deck(name, worksheet, sheet.rows, search)
    if deck.quiz:
        leave_out_what_runs_a_quiz(deck)
        ask_if_reversed(deck, deck.printed)
    ask_about_the_sides(deck)
    if sheet.rows.readings:
        ask_if_lists_are_categories(deck, sheet.rows)
    if tool and tool.doubts_first_row:
        ask_of_the_first_row(deck, sheet.rows)
    if tool:
        deck.tool = tool
        deck.pictures |= tool.pictures
        if tool.missing_pictures:
            deck.missing_pictures["pictures"] = tool.missing_pictures
        deck.remarks.append(f"It is read as a file for {tool.title}.")
        if tool.unpacked:
            deck.remarks.append(f"Unpacked: {plural(len(tool.unpacked), 'picture')}.")
    return deck


def _ask_of_a_tools_fields(deck: DeckGuess, tool: ToolSheet, columns: Sequence[Column]) -> None:
    """Ask about keys that the tool's description does not know. Meanwhile only those with sentences print."""
    by_path = {column.path: column for column in columns}
    if tool.name == "vocabulary" and "name" in by_path and "text" in by_path:
        ask_if_turned_over(deck, by_path["name"], by_path["text"])
    unknown = [column for column in columns if column.path.removesuffix(".name") in tool.unknown_keys]
    if not unknown:
        return
    keys = [column.path.removesuffix(".name") for column in unknown]
    left_out = dict.fromkeys(keys, f"printkit does not know what {tool.title} does with it")
    if any(is_prose(column.in_words) for column in unknown):
        line = f"add to leave_out: [{', '.join(map(yaml_value, keys))}]"
        answers = [Answer("They print"), Answer("They are for the tool", line, partial(deck.left_out.update, left_out))]
    else:
        deck.left_out |= left_out
        answers = [Answer("They do not print"), Answer("They print", "take them out of leave_out", deck.left_out.clear)]
    words = f"printkit does not know what {tool.title} does with {some_of(keys)}. Are they for players?"
    deck.questions.append(Question(keys[0], words, answers))


def _take_keys(deck: DeckGuess, keys: Mapping[str, str]) -> None:
    deck.template = keys["template"]
    deck.size = keys.get("size", "")


def _names_on_a_flash_card(columns: Sequence[Column]) -> dict[str, str]:
    """Give the new name of each column that has a place on a flash card, if the sheet is of terms and meanings."""
    worded = [column for column in columns if column.texts and not column.picture_names]
    languages = [column for column in worded if column.rank_as("flash.languages") is not None]
    quiz = quiz_columns(columns)
    if quiz.choices or any(uniform_key(column.path) in ("name", "title") for column in worded):
        return {}
    meaning = best_named(worded, "flash.meaning")
    if meaning is None and not quiz.question and best_named(worded, "flash.term"):
        in_words = [column.in_words for column in columns]
        meaning = best_named(in_words, "flash.meaning") or best_named(in_words, "answer")
    term = best_named(worded, "flash.term") or next(iter(languages), None)
    if term is None and meaning is None:
        term = best_named(worded, "flash.sources")
        meaning = best_named(worded, "flash.targets")
    if term is None and meaning and len(worded) == 2 and meaning is worded[1]:
        term = worded[0]
    # A later "translation" is that of an example.
    meanings = [column for column in worded if column is meaning or (column in languages and column is not term)]
    if meaning is None or term in languages:
        meaning = next(iter(meanings), None)
    examples = _examples_in_two_languages(worded)
    if term and meaning is None and not quiz.question:
        meaning = _in_place_of_a_meaning(worded, examples)
    if term is None or meaning is None or term is meaning or 2 * len(set(meaning.texts)) <= len(meaning.texts):
        return {}
    names = {term.path: "name", meaning.path: "text"}
    if meaning in examples and not any(uniform_key(column.path) == "example" for column in columns):
        names[examples[1].path] = "example"
    fronts = [column for column in worded if column.header.partition(" ")[0] in words_for("flash.fronts")]
    if len(fronts) == 2 and term in fronts:
        names |= {fronts[0].path: "name", fronts[1].path: "cue"}
    for role in ("reading", "example"):
        column = best_named([column for column in worded if column.path not in names], f"flash.{role}")
        if column and role not in names.values() and not any(uniform_key(other.path) == role for other in columns):
            names[column.path] = role
    for column in columns:
        if column.path not in names and uniform_key(column.path) in ("name", "text", "back"):
            names[column.path] = f"more {column.path}"
    return names


def _in_place_of_a_meaning(columns: Sequence[Column], examples: Sequence[Column]) -> Column | None:
    """Find what a term is learned by: a meaning in a named language, a translated example, or else its reading."""
    for column in columns:
        if has_word_for("flash.meaning", column.header) and _names_a_language(column) and column not in examples:
            return column
    if examples:
        return examples[0]
    reading = best_named(columns, "flash.reading")
    if reading and not is_prose(reading):  # a fortune has a reading too
        return reading
    return None


def _examples_in_two_languages(columns: Sequence[Column]) -> list[Column]:
    examples = [column for column in columns if has_word_for("flash.example", column.header)]
    if len(examples) > 1 and any(map(_names_a_language, examples)):
        return examples
    return []


def _names_a_language(column: Column) -> bool:
    return has_word_for("flash.languages", column.header)


def _guess_flash_cards(
    name: str, worksheet: str, rows: Series, names: Mapping[str, str], search: PictureFolders
) -> DeckGuess:
    """Guess at the other columns as for any deck. Those that have words print on the back, under their own headers."""
    ours = {theirs: Scalar(role, rows.place) for theirs, role in names.items()}
    deck = guess_deck(name, worksheet, renamed(rows, ours, Problems()), search)
    for role, column in list(deck.roles.items()):
        if role not in _ROLES_ON_A_FLASH_CARD and not deck.where:
            _give_back_its_header(deck, role, column.path)
    for column in list(deck.printed):
        if column.rank_as("flash.progress") is not None:
            leave_out(deck, column, "it is a trainer's record of your progress")
        elif column.all_match(r".*<(?:iframe|video|audio)\b.*"):
            leave_out(deck, column, "it embeds something from the web")
    headers = {role: theirs for theirs, role in names.items()}
    deck.roles = {role: column for role, column in deck.roles.items() if column.path not in headers}
    printed = {column.path for column in deck.printed}
    deck.questions = [question for question in deck.questions if question.subject not in printed]
    deck.rename = {**names, **{theirs: role for theirs, role in deck.rename.items() if theirs not in headers}}
    deck.printed = [column for column in deck.printed if column.path not in headers]
    deck.quiz = None
    deck.remarks.append(f'These are flash cards, with "{headers["name"]}" on the front and the rest on the back.')
    _take_keys(deck, _FLASH_CARDS)
    return deck


def _give_back_its_header(deck: DeckGuess, role: str, header: str) -> None:
    del deck.roles[role]
    if deck.rename.pop(header, None):
        deck.rich = [header if key == role else key for key in deck.rich]
        if role in deck.blank:
            deck.blank[header] = deck.blank.pop(role)
