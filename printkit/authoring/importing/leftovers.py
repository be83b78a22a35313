"""A visible line for each value that nothing accounts for, and a question where it may well be card content."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from printkit.authoring.importing.accounting import Leftover
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.questions import Answer, Question
from printkit.authoring.importing.sheet_signs import purpose_named
from printkit.authoring.importing.wording import yaml_value
from printkit.base.counts import plural
from printkit.content.columns.notes import holds_notes
from printkit.content.columns.roles import Column
from printkit.content.model import Component
from printkit.content.nested.parts import is_no_word
from printkit.content.richtext.wording import quoted
from printkit.source.card_lists.signs import is_a_grouping, language_of
from printkit.source.header_words import pattern_for

_PRINTS_EVERY_FIELD = "default"  # a template
_REASONS = {
    "unread": "the template has no place for it",
    "unprinted": "the template does not print it",
    "dropped": "it is in no field of the cards",
    "ids": "each card has a name of its own",
    "keys": "only what is filed under them prints",
    "cells": "it is outside the table of cards",
    "outside": "it is about the file, and belongs to no card",
}
_NOT_NEEDED = Answer("They are not for the cards")
_FEWEST_LIKE_CARDS = 6  # values with words
_MOST_QUESTIONS = 3  # about one field
_MANY_VALUES = 40
_SAMPLE = 200


def tell_of_leftovers(leftovers: Sequence[Leftover], decks: Mapping[str, DeckGuess], file_name: str) -> dict[str, str]:
    """Give each deck its lines and questions. Return the reasons for what belongs to no deck, by its name."""
    outside = [leftover for leftover in leftovers if not leftover.deck]
    for leftover in leftovers:
        if leftover.deck:
            _tell(leftover, decks[leftover.deck])
    first = next(iter(decks.values()))
    if question := _question_of_outside(outside, sum(deck.count for deck in decks.values()), file_name):
        first.questions.append(question)
    return {leftover.path or "the top of the file": _with_example(_reason(leftover), leftover) for leftover in outside}


def _tell(leftover: Leftover, deck: DeckGuess) -> None:
    name = leftover.path
    if leftover.kind in ("ids", "keys"):
        name = f"the keys of {name or 'the file'}"
    # A card's name is never reported as unused, and messages need it even where it does not print.
    is_a_title = leftover.kind == "unread" and name == "name"
    if leftover.kind == "unread" and not is_a_title:
        deck.left_out[name] = _reason(leftover)
    else:
        deck.unprinted[name] = _with_example(_reason(leftover), leftover)
    if _why_not_content(leftover) or is_a_title:
        return
    if leftover.kind != "cells":
        if _count_questions_about(name, deck) < _MOST_QUESTIONS:
            deck.questions.append(_question_of_a_part(leftover, name, deck))
    elif leftover.is_listed and len({value.place.line for value in leftover.values}) > max(deck.count, 3):
        words = f"most of the sheet is outside its table, which has {plural(deck.count, 'card')}. Is that right?"
        cure = "put one row of headers above all of the cards, and import the file again"
        deck.questions.append(Question(name, words, [_NOT_NEEDED, Answer("They are cards too", cure)]))


def _count_questions_about(path: str, deck: DeckGuess) -> int:
    """Count those about the parts of one field. Where its keys are data, every card has parts of its own."""
    outer, _, _ = path.partition(".")
    return sum(question.subject.startswith(f"{outer}.") for question in deck.questions)


def _reason(leftover: Leftover) -> str:
    if leftover.kind in ("cells", "outside"):
        return _REASONS[leftover.kind]
    return _why_not_content(leftover) or _REASONS[leftover.kind]


def _with_example(reason: str, leftover: Leftover) -> str:
    example = quoted(leftover.values[0].text)
    if len(leftover.values) == 1:
        return f"{reason} ({example})"
    return f"{reason} ({len(leftover.values):,} values, such as {example})"


def _why_not_content(leftover: Leftover) -> str | None:
    """Give the reason to be sure that these values are not meant for players, if there is one."""
    texts = [value.text for value in leftover.values[:_SAMPLE]]
    if leftover.kind == "ids":
        return _REASONS["ids"]
    if leftover.kind == "keys":
        are_ids = all(re.fullmatch(r"\S*[0-9_]\S*|[a-z-]+", text) for text in texts)
        return "they look like ids" if are_ids else None
    if leftover.kind == "cells":
        return None
    columns = [Column(key, texts) for key in leftover.path.split(".")]
    if any(map(holds_notes, columns)):
        return "it looks like notes"
    if any(column.is_aside or re.fullmatch(pattern_for("bookkeeping"), column.header) for column in columns):
        return "it looks like ids or addresses"
    outer, _, inner = leftover.path.partition(".")
    if inner and leftover.kind == "dropped" and is_a_grouping(outer):
        return f"it is about the {outer}, and not about one card"
    if inner and language_of(leftover.path.rpartition(".")[2]):
        return "it is a translation"
    if inner and all(map(is_no_word, texts)):
        return "it names files or addresses"
    if all(value.is_switch for value in leftover.values):
        return "it is a switch for a program"
    return None


def _question_of_a_part(leftover: Leftover, name: str, deck: DeckGuess) -> Question:
    values = leftover.values
    words = f"{plural(len(values), 'value')}, such as {quoted(values[0].text)}, will not print. Is that right?"
    label = "They belong on the cards"
    _, dot, last_key = name.rpartition(".")
    if leftover.kind == "keys":
        answer = Answer(label, "make values of them in the data file, and import it again")
    elif dot:
        line = f"add to rename: {{{yaml_value(name)}: {yaml_value(last_key)}}}"
        answer = Answer(label, line, partial(_make_a_field, deck, name, last_key))
    elif leftover.kind == "dropped":
        answer = Answer(label, "add them to another of the cards' fields, in the data file")
    else:
        line = f"write template: {_PRINTS_EVERY_FIELD}"
        if leftover.kind == "unread":
            line += ", and take it out of leave_out"
        answer = Answer(label, line, partial(_print_every_field, deck, name))
    return Question(name, words, [_NOT_NEEDED, answer])


def _make_a_field(deck: DeckGuess, path: str, name: str) -> None:
    outer, _, _ = path.partition(".")
    if not any(theirs.partition(".")[0] == outer for theirs in deck.rename):
        deck.rename[outer] = outer  # or else the rest of it would go
    deck.rename[path] = name


def _print_every_field(deck: DeckGuess, key: str) -> None:
    deck.template = _PRINTS_EVERY_FIELD
    deck.left_out.pop(key, None)


def _question_of_outside(outside: Sequence[Leftover], card_count: int, file_name: str) -> Question | None:
    """Ask about what is in no card, if there is so much of it, and so much alike, that it may be more cards."""
    suspects = [leftover for leftover in outside if not purpose_named(leftover.path) and not _why_not_content(leftover)]
    listed = [leftover for leftover in suspects if leftover.is_listed]
    if _count_words(listed) >= max(_FEWEST_LIKE_CARDS, min(card_count, _MANY_VALUES)):
        suspects = listed
    elif _count_words(suspects) < max(card_count, 2 * _FEWEST_LIKE_CARDS):
        return None
    largest = max(suspects, key=lambda leftover: len(leftover.values))
    count = sum(len(leftover.values) for leftover in suspects)
    example = quoted(largest.values[0].text)
    words = f"{plural(count, 'value')} of {file_name}, such as {example}, are on no card. Is that right?"
    cure = "move them into one list with the other cards, and import the file again"
    return Question(largest.path or file_name, words, [_NOT_NEEDED, Answer("They are cards too", cure)])


def _count_words(leftovers: Sequence[Leftover]) -> int:
    """Count the values that have letters."""
    count = 0
    for leftover in leftovers:
        count += sum(any(map(str.isalpha, value.text)) and not value.is_switch for value in leftover.values)
    return count


def ask_of_lost_cards(component: Component, deck: DeckGuess, is_blank: bool) -> None:
    """Ask if most of a deck's entries make no card, or its cards show nothing."""
    entries = len(component.typed.entries)
    printed = sum(record.copies > 0 for record in component.records)
    if 2 * printed < entries and not deck.where:  # a guessed `where` has been judged row by row
        words = f"only {printed:,} of the {entries:,} entries will print. Is that right?"
        cure = "take out the line for where, if there is one, or give them copies in the data file"
        answers = [Answer("The others are not wanted"), Answer("They should all print", cure)]
        deck.questions.append(Question("cards", words, answers))
    if is_blank:
        answers = [Answer("They are to be blank"), Answer("A column should print", "take it out of leave_out")]
        deck.questions.append(
            Question("leave_out", "no column prints, so the cards are blank. Is that right?", answers)
        )
