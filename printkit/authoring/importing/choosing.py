"""The sheets that become decks: those that the user names, or else those that seem to hold cards."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printkit.authoring.importing.questions import Answer, Asker, Question, still_open
from printkit.authoring.importing.scratch_sheets import SheetVerdict, judge_sheets
from printkit.authoring.importing.sheet_signs import purpose_named
from printkit.authoring.importing.sheets import FoundSheet
from printkit.authoring.importing.wording import yaml_value
from printkit.content.columns.roles import Column

_MOST_HEADERS = 60  # cells, among which a sheet's headers are looked for


class ChosenSheets(NamedTuple):
    decks: list[FoundSheet]
    passed_over: dict[str, str]  # the reason for each, by its title
    questions: list[Question]  # that are still open. The subject of each is a sheet's title
    doubted: Sequence[str] = ()  # the titles of all that were asked about


def is_worth_reading(named: Sequence[str], title: str, top_values: Sequence[str]) -> bool:
    """Tell whether a sheet may become a deck. `named` are the sheets that the user names, if any."""
    if named:
        return title.strip().casefold() in (name.strip().casefold() for name in named)
    if purpose_named(title) not in ("notes", "sums", "lookups"):
        return True
    headers = [Column(text, []) for text in top_values[:_MOST_HEADERS]]
    return any(header.rank_as(role) is not None for header in headers for role in ("name", "text", "question"))


def as_named(sheets: Sequence[FoundSheet], named: list[FoundSheet]) -> ChosenSheets:
    titles = {sheet.title for sheet in named}
    others = {sheet.title: "it was not chosen" for sheet in sheets if sheet.title not in titles}
    return ChosenSheets(named, others, [])


def as_judged(sheets: Sequence[FoundSheet], data_file: str, ask: Asker) -> ChosenSheets:
    verdicts = judge_sheets(sheets)
    wanted = {verdict.sheet.title for verdict in verdicts if verdict.is_deck}
    questions = [_question(verdict, wanted, data_file) for verdict in verdicts if not verdict.is_sure]
    questions = still_open(questions, ask)
    decks = [sheet for sheet in sheets if sheet.title in wanted]
    others = {verdict.sheet.title: verdict.reason for verdict in verdicts if verdict.sheet.title not in wanted}
    return ChosenSheets(decks, others, questions, [verdict.sheet.title for verdict in verdicts if not verdict.is_sure])


def _question(verdict: SheetVerdict, wanted: set[str], data_file: str) -> Question:
    title = verdict.sheet.title
    words = f"{verdict.reason}. Does it hold cards to print?"
    yes = "It is a deck"
    no = "It is not for printing"
    if verdict.sheet.fault:
        answers = [Answer(no), Answer(yes, "mend it, and import the file again")]
    elif verdict.is_deck:
        line = "delete this file, and take its name out of game.yaml"
        answers = [Answer(yes), Answer(no, line, partial(wanted.discard, title))]
    else:
        line = f"make a YAML file for it that says {{cards: {yaml_value(data_file)}, worksheet: {yaml_value(title)}}}"
        answers = [Answer(no), Answer(yes, line, partial(wanted.add, title))]
    return Question(title, words, answers)
