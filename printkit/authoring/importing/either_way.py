"""Questions about a file that can be read in two ways, and whose values do not show which is meant."""

import json
from functools import partial

from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.questions import Answer, Question
from printkit.authoring.importing.wording import yaml_value
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar, Series, Table

_READINGS = {"keys": "Each list is one card", "items": "Each word is a card, and the lists are categories"}


def ask_if_lists_are_categories(deck: DeckGuess, rows: Series) -> None:
    """Ask about lists of words. One template suits both readings, so the answer is only a `worksheet`."""
    taken, other = rows.readings
    deck.worksheet = taken
    deck.template = "word-list"
    answers = [
        Answer(_READINGS[taken.rpartition(".")[2]]),
        Answer(
            _READINGS[other.rpartition(".")[2]],
            f"write worksheet: {yaml_value(other)}",
            partial(_read_otherwise, deck, other),
        ),
    ]
    deck.questions.append(Question("worksheet", "is each list of words one card, or a category of cards?", answers))


def _read_otherwise(deck: DeckGuess, worksheet: str) -> None:
    deck.worksheet = worksheet
    deck.printed.clear()
    deck.rich.clear()
    deck.blank.clear()


def ask_of_the_first_row(deck: DeckGuess, rows: Series) -> None:
    """Ask about a first row that is read as a card, and may be the headers."""
    first = rows.items[0]
    assert isinstance(first, Table)
    name = first.values.get("name")
    if not isinstance(name, Scalar):
        return
    condition = f"card.name != {json.dumps(name.text, ensure_ascii=False)}"
    line = f"write where: {yaml_value(condition)}"
    answers = [Answer("It is a card"), Answer("It holds the headers", line, partial(deck.where.append, condition))]
    deck.questions.append(
        Question("the first row", f"is the row that starts with {quoted(name.text)} a card?", answers)
    )
