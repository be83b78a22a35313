"""The columns that may be for the players, or only for a program or the designer. One question covers them all."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printkit.authoring.importing.cells import is_figures, is_numbers, is_prose, mentions, share_of, variety
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import keep, keep_off, name_of, some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.authoring.importing.unprinted import FOR_A_LAYOUT, NUMBERS_THE_ROWS, WORKINGS, has_long_fractions
from printkit.authoring.importing.workings import worked_out_columns
from printkit.checks.sense.codes import CodedColumn, codes_in
from printkit.content.columns.roles import SAMPLE, Column, parts_in
from printkit.source.card_lists.signs import tables_of
from printkit.source.header_words import plain_header, words_for
from printkit.source.nodes import Series

_SHORT_CODE = r"(?![dwx][0-9]+\Z)[a-z]{1,5}[-_]?[0-9]{2,}[a-z]?|[0-9]{4,}[a-z]"  # but no die, such as d20
_CODED_KEY = r"(?!d[0-9])[a-z]{1,2}[0-9]{1,2}"  # such as b2, but no die
_FLAG = r"(?:[Hh]as|[Ii]s|[Ss]how|[Hh]ide)(?:[A-Z][a-z]|_[a-z])"  # such as hasText and is_new
_VERSION = r"v[0-9]+(?:\.[0-9]+)+[a-z]?"
_MOMENT = r"20[0-9]{2}-[0-9]{2}-[0-9]{2}[ t][0-9]{1,2}:[0-9]{2}.*"
_RECENT_DATE = r"20[12][0-9]-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[./][0-9]{1,2}[./]20[12][0-9]"
_FEWEST = 3  # values, to show a habit
_YEARS_OF_WORK = 3
_LEFT_OUT = "it may not be for the players"


class Doubt(NamedTuple):
    column: Column
    likeness: str  # such as "codes"
    prints: bool = False  # while the question is open
    examples: Sequence[str] = ()  # if its values are not what shows it


def ask_about_doubts(deck: DeckGuess, columns: Sequence[Column], rows: Series) -> None:
    """Give each doubtful one of these columns its likelier fate, and ask about them together."""
    if deck.quiz:
        return
    doubts = _doubts_about(deck, [column for column in columns if column.texts and not column.is_nested], rows)
    doubts += _doubts_about_objects(deck, columns, rows)
    if not doubts:
        return
    doubted = [doubt.column for doubt in doubts]
    has_art = "image" in deck.roles or "icon" in deck.roles
    are_all_there_is = not has_art and all(column in doubted for column in deck.printed)
    printing = [doubt.column for doubt in doubts if doubt.prints or are_all_there_is]
    others = [column for column in doubted if column not in printing]
    _print(deck, printing)
    keep_off(deck, others, _LEFT_OUT)

    answers = [Answer(_in_words(printing, others))]
    if others:
        line = f"take {_names(deck, others)} out of leave_out"
        answers.append(Answer(_in_words(doubted, []), line, partial(_print, deck, others)))
    if printing:
        line = f"list {_names(deck, printing)} under leave_out"
        change = partial(keep_off, deck, printing, "it is not for the players")
        answers.append(Answer(_in_words([], doubted), line, change))
    signs = [f'"{doubt.column.path}" may hold {doubt.likeness} ({_example(doubt)})' for doubt in doubts]
    subject = (printing or others)[0].path
    deck.questions.append(Question(subject, f"{'; '.join(signs)}. Is that for the fronts of the cards?", answers))


def _example(doubt: Doubt) -> str:
    return some_of(list(dict.fromkeys(doubt.examples or doubt.column.texts))[:2])


def _names(deck: DeckGuess, columns: Sequence[Column]) -> str:
    return ", ".join(name_of(deck, column) for column in columns)


def _in_words(printing: Sequence[Column], others: Sequence[Column]) -> str:
    if not others:
        return "That is to print"
    if not printing:
        return "That stays off the cards"
    return f"Of those, the cards show only {', '.join(column.path for column in printing)}"


def _print(deck: DeckGuess, columns: Sequence[Column]) -> None:
    for column in columns:
        if column not in deck.printed:
            deck.left_out.pop(name_of(deck, column), None)
            keep(deck, column)


def _doubts_about(deck: DeckGuess, columns: Sequence[Column], rows: Series) -> list[Doubt]:
    worked_out = worked_out_columns([*deck.roles.values(), *columns], rows)
    doubts = []
    for column in columns:
        if column not in deck.printed:
            doubt = _doubt_of_leaving_out(column, deck)
        elif column.rank_as("flash.progress") is not None:  # flash cards leave these out, and need no question
            continue
        elif column.path in worked_out:
            doubt = Doubt(column, worked_out[column.path])
        else:
            doubt = _doubt_by_header(column, deck) or _doubt_by_values(column)
        if doubt:
            doubts.append(doubt)
    return doubts


def _doubts_about_objects(deck: DeckGuess, columns: Sequence[Column], rows: Series) -> list[Doubt]:
    """Find the objects that have no sentences, and whose keys are codes, which make no labels."""
    doubts = []
    for column in columns:
        if not column.is_nested or column not in deck.printed:
            continue
        parts = parts_in(tables_of(rows.items[:SAMPLE]), column.path)
        keys = [part.stem for part in parts]
        if share_of(keys, partial(re.fullmatch, _CODED_KEY)) > 0.5 and not any(map(is_prose, parts)):
            doubts.append(Doubt(column, "codes", examples=keys))
    return doubts


def _doubt_of_leaving_out(column: Column, deck: DeckGuess) -> Doubt | None:
    """Find where only its header, or its order, speaks against a column."""
    reason = deck.left_out.get(name_of(deck, column))
    if reason == NUMBERS_THE_ROWS and not _has_more_than_figures(deck):
        return Doubt(column, "only the rows' numbers", prints=True)
    if reason == WORKINGS and mentions(column, "doubtful.averages") and not has_long_fractions(column):
        return Doubt(column, "your own workings", prints="text" not in deck.roles)
    return None


def _has_more_than_figures(deck: DeckGuess) -> bool:
    if not deck.roles.keys().isdisjoint(("name", "text", "image", "icon")):
        return True
    return any(is_prose(column.in_words) for column in deck.printed)


def _doubt_by_header(column: Column, deck: DeckGuess) -> Doubt | None:
    """Find a header of a program's or a designer's, over values that do not show it to be the game's own word."""
    if column.header in words_for("doubtful.ids"):
        return Doubt(column, "a program's names", prints=True)
    if re.match(_FLAG, column.path) and column.all_match("true|false|yes|no|0|1"):
        return Doubt(column, "a program's flags")
    if column.last_word in words_for("doubtful.settings") and not column.reads_as_words:
        return Doubt(column, "a program's settings")
    if column.header in words_for("doubtful.orders") and is_numbers(column):
        is_one_each = variety(column) > 0.7 * len(column.texts)
        return Doubt(column, "the cards' places in a list", prints=not is_one_each or column.all_match("[0-9]|10"))
    if mentions(column, "doubtful.placing") and is_numbers(column) and FOR_A_LAYOUT in deck.left_out.values():
        return Doubt(column, "measures for a layout")
    if mentions(column, "doubtful.tallies") and is_numbers(column):
        return Doubt(column, "a record of play or of votes", prints=not _has_large_numbers(column))
    if mentions(column, "doubtful.thoughts"):
        return Doubt(column, "your own thoughts on the card", prints=is_numbers(column))
    if mentions(column, "doubtful.backs") and not is_figures(column):
        return Doubt(column, "something for the backs", prints=2 * variety(column) > len(column.texts))
    is_a_version = column.header in words_for("versions") and not column.reads_as_words
    if is_a_version or (mentions(column, "doubtful.records") and not is_prose(column)):
        return Doubt(column, "a record of your work")
    is_a_few = len(column.texts) >= max(2 * variety(column), _FEWEST)
    if column.header in words_for("doubtful.makers") and is_a_few:
        return Doubt(column, "who wrote each card")
    return None


def _has_large_numbers(column: Column) -> bool:
    return share_of(column.texts, lambda text: len(text) > 2) > 0.3


def _doubt_by_values(column: Column) -> Doubt | None:
    texts = column.texts
    if column.all_match(_VERSION) or column.all_match(_MOMENT):
        return Doubt(column, "a record of your work")
    if len(texts) < _FEWEST:
        return None
    are_recent_dates = mentions(column, "doubtful.dates") and column.all_match(_RECENT_DATE)
    if are_recent_dates and len(set(re.findall("20[12][0-9]", " ".join(texts)))) <= _YEARS_OF_WORK:
        return Doubt(column, "the dates of your work", prints=True)
    if share_of(texts, lambda text: plain_header(text) in words_for("doubtful.stand_ins")) > 0.5:
        return Doubt(column, "a program's settings")
    if column.all_match(_SHORT_CODE) and variety(column) > 0.7 * len(texts):
        return Doubt(column, "codes")
    if is_numbers(column) and share_of(texts, lambda text: re.search(r"\.[0-9]{4}", text)) > 0.2:
        return Doubt(column, "your own workings", prints=True)
    return _doubt_of_codes(column)


def _doubt_of_codes(column: Column) -> Doubt | None:
    """Find what a build would warn of. A few keys that many cards share may be the game's own terms."""
    no_names = [""] * len(column.texts)
    codes = codes_in(CodedColumn(column.header, column.path, column.texts, no_names, prints_unasked=True))
    if codes is None or codes.check in ("marks", "icon-names"):
        return None
    are_terms = codes.check == "ids" and 2 * variety(column) <= len(column.texts)
    return Doubt(column, codes.what, prints=are_terms)


def ask_for_labels(deck: DeckGuess) -> None:
    """Ask what several columns of figures are called, if they have no headers to tell them apart."""
    unlabelled = [column for column in deck.printed if column.is_lettered and not deck.role_of(column)]
    paths = [column.path for column in unlabelled if is_numbers(column) or is_figures(column)]
    if deck.quiz or len(paths) < 2:
        return
    line = f"give each its label under rename, as in {paths[0]}: Speed"
    answers = [Answer("They print with no labels"), Answer("They need labels", line)]
    words = f"the numbers in {some_of(paths)} have no headers. How are players to tell them apart?"
    deck.questions.append(Question("labels", words, answers))
