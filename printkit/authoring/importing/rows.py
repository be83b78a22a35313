"""The rows of a sheet that are no cards: headings over groups of cards, and cards that are not yet written."""

import json
import re
from collections.abc import Collection, Sequence
from functools import partial
from statistics import median

from printkit.authoring.importing.cells import cells_of, distinct_values, is_prose, share_of
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import leave_out, name_of, some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.base.counts import plural
from printkit.content.columns.roles import Column
from printkit.content.records import field_key
from printkit.source.header_words import words_for
from printkit.source.nodes import Node, Series, Table
from printkit.source.yes_and_no import truth_of

_LEAST_WIDTH = 3  # cells, in a row beside which a lone cell stands out
_MOST_STRAYS = 0.25  # of the values in a column of yes and no
_SET_OFF = r"[-=#*_~\[<].*|.*:"


def choose_rows(deck: DeckGuess, rows: Series) -> None:
    """Give the deck a `where` that passes over the rows which are no cards, and ask about any that are nearly blank."""
    if not rows.columns:
        return
    has_a_switch = bool(deck.where)
    passed_over: set[str] = set()
    if "name" in deck.roles:
        passed_over = _pass_over_by_title(deck, rows)
    if not has_a_switch:
        _ask_about_bare_rows(deck, rows, passed_over)


def _pass_over_by_title(deck: DeckGuess, rows: Series) -> set[str]:
    """Pass over headings and unwritten cards, and give their titles."""
    titles = cells_of(deck.roles["name"], rows)
    widths = list(map(_width, rows.items))
    usual = median([width for width, name in zip(widths, titles, strict=True) if name and width > 1] or [0])
    if usual < _LEAST_WIDTH:
        return set()
    untitled = [index for index, name in enumerate(titles) if not name]
    if untitled and all(2 * widths[index] <= usual for index in untitled) and not _has_words(deck, rows, untitled):
        deck.where.append("card.name")
        deck.remarks.append(f"Passed over: {plural(len(untitled), 'row')} with no title and next to nothing else.")
    passed_over = set(_pass_over_headings(deck, rows, titles, widths))
    if "card.name" in deck.where:
        passed_over.add("")
    return passed_over


def _ask_about_bare_rows(deck: DeckGuess, rows: Series, passed_over: Collection[str]) -> None:
    """Ask about the rows that would print nothing, or only one value where most cards have several."""
    shown = _shown_values(deck, rows)
    usual = median(map(len, shown))
    most = 1 if usual >= _LEAST_WIDTH else 0
    bare = [index for index, values in enumerate(shown) if len(values) <= most]
    if "name" in deck.roles:
        titles = cells_of(deck.roles["name"], rows)
        bare = [index for index in bare if titles[index] not in passed_over]
        if usual <= _LEAST_WIDTH:  # where cards say little, a short title may be all that one needs
            bare = [index for index in bare if len(titles[index].split()) not in (1, 2)]
    for role in ("copies", "image", "icon"):  # a row with a count or a picture is meant as a card
        if role in deck.roles:
            cells = cells_of(deck.roles[role], rows)
            bare = [index for index in bare if not cells[index]]
    if not bare or not usual or deck.images_from:
        return
    named = [f"row {_row_number(rows.items[index])} ({''.join(shown[index])[:30] or 'blank'})" for index in bare]
    answers = [Answer("They print as they are"), Answer("They are no cards", "delete those rows from the data file")]
    deck.questions.append(Question("rows", f"next to nothing prints for {some_of(named)}. Are those cards?", answers))


def _shown_values(deck: DeckGuess, rows: Series) -> list[list[str]]:
    """List, for each row, the values that would print as words."""
    shown: list[list[str]] = [[] for _ in rows.items]
    for column in deck.printed:
        blanks = deck.blank.get(name_of(deck, column), ())
        for values, text in zip(shown, cells_of(column, rows), strict=True):
            if text and text not in blanks:
                values.append(text)
    return shown


def place_switch(deck: DeckGuess, columns: Sequence[Column], rows: Series) -> Column | None:
    """Let a column of yes and no, under a header such as Include, say which rows print. Give it."""
    for column in columns:
        truths = [truth_of(text) for text in column.texts]
        has_few_strays = truths.count(None) <= _MOST_STRAYS * len(truths)
        if column.header in words_for("switches") and any(truths) and has_few_strays:
            leave_out(deck, column, "it says which rows print")
            deck.where.append(f"card.{field_key(column.path)}")
            deck.remarks.append(f'Only the rows with a yes under "{column.path}" print.')
            _ask_about_strays(deck, column, distinct_values(column, rows))
            return column
    return None


def _ask_about_strays(deck: DeckGuess, switch: Column, values: Sequence[str]) -> None:
    """Ask about the rows whose switch is neither a yes nor a no. Meanwhile they print."""
    strays = [text for text in values if truth_of(text) is None]
    if not strays:
        return
    # Beside other words, a no may be read as a word too, and any word passes for a yes.
    if noes := [text for text in values if truth_of(text) is False]:
        deck.where.append(f"card.{field_key(switch.path)} not in {json.dumps(noes, ensure_ascii=False)}")
    answers = [Answer("Those rows print"), Answer("They are not to print", "empty those cells in the data file")]
    words = f"this says which rows print, but some have {some_of(strays)} for a yes or a no. Are they to print?"
    deck.questions.append(Question(switch.path, words, answers))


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


def _pass_over_headings(deck: DeckGuess, rows: Series, titles: Sequence[str], widths: Sequence[int]) -> list[str]:
    """Pass over the rows that have only a title, and stand over fuller ones. List those titles."""
    of_cards = {name for name, width in zip(titles, widths, strict=True) if width > 1}
    lone = [index for index, name in enumerate(titles[:-1]) if name and widths[index] == 1 and name not in of_cards]
    headings = [index for index in lone if widths[index + 1] > 1]
    if not headings:
        return []
    names = list(dict.fromkeys(titles[index] for index in headings))
    is_capitals = share_of(list(of_cards), str.isupper) < 0.5 and all(map(str.isupper, names))
    set_off = [index for index in headings if _follows_a_gap(rows, index) or re.fullmatch(_SET_OFF, titles[index])]
    is_sure = len(headings) > 1 and (is_capitals or len(set_off) >= 0.8 * len(headings))
    lacks_counts = "copies" in deck.roles and len(deck.roles["copies"].texts) + len(lone) >= len(titles)
    if not is_sure and not lacks_counts:
        return []
    condition = f"card.name not in {json.dumps(names, ensure_ascii=False)}"
    deck.where.append(condition)
    if is_sure:
        deck.remarks.append(f"Passed over, as headings over groups of cards: {some_of(names)}.")
        return names
    answers = [
        Answer("They are headings, and do not print"),
        Answer("They are cards", "take them out of where", partial(deck.where.remove, condition)),
    ]
    deck.questions.append(Question("rows", f"are the rows that say only {some_of(names)} cards?", answers))
    return names


def _follows_a_gap(rows: Series, index: int) -> bool:
    """Tell whether a row is the first, or has an empty one above it."""
    return index == 0 or _row_number(rows.items[index]) > _row_number(rows.items[index - 1]) + 1


def _row_number(row: Node) -> int:
    number = row.place.cell.rpartition(" ")[2]
    return int(number) if number.isdecimal() else 0
