"""The rows of a sheet that are no cards: headings over groups of cards, and cards that are not yet written."""

import json
import re
from collections.abc import Sequence
from functools import partial
from statistics import median

from printkit.authoring.importing.cells import cells_of, is_prose, share_of
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import leave_out, some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.base.counts import plural
from printkit.content.columns.roles import Column
from printkit.content.records import field_key
from printkit.source.header_words import words_for
from printkit.source.nodes import Node, Series, Table
from printkit.source.yes_and_no import truth_of

_LEAST_WIDTH = 3  # cells, in a row beside which a lone cell stands out
_SET_OFF = r"[-=#*_~\[<].*|.*:"


def choose_rows(deck: DeckGuess, rows: Series) -> None:
    """Give the deck a `where` that passes over the rows which are no cards."""
    title = deck.roles.get("name")
    if title is None or not rows.columns:
        return
    titles = cells_of(title, rows)
    widths = list(map(_width, rows.items))
    usual = median([width for width, name in zip(widths, titles, strict=True) if name and width > 1] or [0])
    if usual < _LEAST_WIDTH:
        return
    untitled = [index for index, name in enumerate(titles) if not name]
    if untitled and all(2 * widths[index] <= usual for index in untitled) and not _has_words(deck, rows, untitled):
        deck.where.append("card.name")
        deck.remarks.append(f"Passed over: {plural(len(untitled), 'row')} with no title and next to nothing else.")
    _pass_over_headings(deck, rows, titles, widths)


def place_switch(deck: DeckGuess, columns: Sequence[Column]) -> Column | None:
    """Let a column of yes and no, under a header such as Include, say which rows print. Give it."""
    for column in columns:
        truths = [truth_of(text) for text in column.texts]
        if column.header in words_for("switches") and any(truths) and None not in truths:
            leave_out(deck, column, "it says which rows print")
            deck.where.append(f"card.{field_key(column.path)}")
            deck.remarks.append(f'Only the rows with a yes under "{column.path}" print.')
            return column
    return None


def _width(row: Node) -> int:
    return len(row.values) if isinstance(row, Table) else 0


def _has_words(deck: DeckGuess, rows: Series, indexes: Sequence[int]) -> bool:
    """Tell whether any of these rows has a text or a picture, and so is a card even without a title."""
    telling = [deck.roles[role] for role in ("text", "flavor", "image", "icon") if role in deck.roles]
    for column in (*telling, *filter(is_prose, deck.printed)):
        cells = cells_of(column, rows)
        if any(cells[index] for index in indexes):
            return True
    return False


def _pass_over_headings(deck: DeckGuess, rows: Series, titles: Sequence[str], widths: Sequence[int]) -> None:
    """Find the rows that have only a title, and stand over fuller ones."""
    of_cards = {name for name, width in zip(titles, widths, strict=True) if width > 1}
    lone = [index for index, name in enumerate(titles[:-1]) if name and widths[index] == 1 and name not in of_cards]
    headings = [index for index in lone if widths[index + 1] > 1]
    if not headings:
        return
    names = list(dict.fromkeys(titles[index] for index in headings))
    is_capitals = share_of(list(of_cards), str.isupper) < 0.5 and all(map(str.isupper, names))
    set_off = [index for index in headings if _follows_a_gap(rows, index) or re.fullmatch(_SET_OFF, titles[index])]
    is_sure = len(headings) > 1 and (is_capitals or len(set_off) >= 0.8 * len(headings))
    lacks_counts = "copies" in deck.roles and len(deck.roles["copies"].texts) + len(lone) >= len(titles)
    if not is_sure and not lacks_counts:
        return
    condition = f"card.name not in {json.dumps(names, ensure_ascii=False)}"
    deck.where.append(condition)
    if is_sure:
        deck.remarks.append(f"Passed over, as headings over groups of cards: {some_of(names)}.")
        return
    answers = [
        Answer("They are headings, and do not print"),
        Answer("They are cards", "take them out of where", partial(deck.where.remove, condition)),
    ]
    deck.questions.append(Question("rows", f"are the rows that say only {some_of(names)} cards?", answers))


def _follows_a_gap(rows: Series, index: int) -> bool:
    """Tell whether a row is the first, or has an empty one above it."""
    return index == 0 or _row_number(rows.items[index]) > _row_number(rows.items[index - 1]) + 1


def _row_number(row: Node) -> int:
    number = row.place.cell.rpartition(" ")[2]
    return int(number) if number.isdecimal() else 0
