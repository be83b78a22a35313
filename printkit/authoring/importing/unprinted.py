"""The columns and cells that are for a program or for the designer, and why each is not to print."""

import re
from collections.abc import Sequence

from printkit.authoring.importing.art import describes_pictures
from printkit.authoring.importing.cells import (
    NUMBER,
    cells_of,
    distinct_values,
    has_switches,
    is_figures,
    is_identifiers,
    is_numbers,
    is_prose,
    is_sentences,
    is_snake_case,
    is_styles_or_json,
    mentions,
    share_of,
    variety,
)
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.roles import COLOR_CODE
from printkit.content.columns.roles import Column
from printkit.content.nested.parts import words_in
from printkit.content.quiz.columns import is_kind_of_question
from printkit.source.card_lists.signs import is_a_grouping, tables_of
from printkit.source.header_words import pattern_for, plain_header, words_for
from printkit.source.nodes import Series
from printkit.source.sheets.grid import is_formula_error
from printkit.source.yes_and_no import truth_of

_DATABASE = 12  # columns, which is more than a card has room for
_LONGEST_WORD = 24  # characters
_NOTHING = r"[-–—]+|~|n/a|null"
_UNTICKED = "false"  # as a spreadsheet writes a check box
_TICKS = "true|false"
_MEASURE = f"{NUMBER} ?(?:%|px|pt|mm|cm|in|em)?"
_ALIGNMENT = "left|right|cent(?:er|re)|middle|top|bottom|justif(?:y|ied)"
_TIMESTAMP = r"20[0-9]{2}-[0-9]{2}-[0-9]{2}t[0-9]{2}:[0-9]{2}:[0-9]{2}\S*"
_PROGRAMS_FILE = r"(?:res|user|file)://.*|[^\s]+\.(?:mp3|ogg|wav|m4a|mp4|webm|lua|gd|tres|tscn|prefab|asset)"
FOR_A_LAYOUT = "it is for another program's layout"
NUMBERS_THE_ROWS = "it numbers the rows"
WORKINGS = "it looks like the designer's workings"


def why_left_out(column: Column, deck: DeckGuess, columns: Sequence[Column], rows: Series) -> str | None:
    """Give the reason not to print a column that has no role, if there is one."""
    if not column.texts and not column.is_nested:
        return None
    if column.path in deck.notes:
        return "it looks like notes; to print them, take this line out and list the column under rename"
    if deck.quiz and column.path in deck.quiz.paths:
        return None
    if deck.quiz and is_kind_of_question(column):
        return "it tells a program how to ask the question"
    if column.header in words_for("of_a_catalogue") and (column.is_nested or column.is_list):
        return "it is a catalogue's record of where the card was sold or may be played"
    if column.is_nested:
        return "it looks like ids or addresses" if column.is_aside else None
    if all(other.is_aside for other in columns) or len(columns) == 1:
        return None
    return (
        _as_bookkeeping(column, deck, columns)
        or _as_layout(column, columns)
        or _as_workings(column, columns, rows)
        or _as_repeat(column, [*deck.roles.values(), *deck.printed], rows)
    )


def without_a_place_on_a_spell(deck: DeckGuess, rows: Series) -> list[Column]:
    """List what a database keeps for its sums and searches, such as damage by level. A spell's text says all that."""
    placeless = []
    for column in deck.printed:
        if deck.role_of(column) or column.header in words_for("templates.spell") or column.header == "cost":
            continue
        is_figures_only = column.is_nested and not column.is_list and not _has_sentences(column, rows)
        if is_figures_only or column.header == "subclasses":
            placeless.append(column)
    return placeless


def _has_sentences(column: Column, rows: Series) -> bool:
    cells = [row.values[column.path] for row in tables_of(rows.items) if column.path in row.values]
    return is_sentences(Column(column.path, [text for cell in cells for text in words_in(cell)]))


def _numbers_the_groups(column: Column, deck: DeckGuess) -> bool:
    """Tell whether it gives, as a number, the set that each card is also filed under by name."""
    filed = deck.roles.get("type")
    if not filed or not is_a_grouping(column.path) or not column.is_whole_numbers or "0" not in column.texts:
        return False
    return len(set(zip(column.texts, filed.texts, strict=False))) == variety(column) == variety(filed)


def _as_bookkeeping(column: Column, deck: DeckGuess, columns: Sequence[Column]) -> str | None:
    if column.is_aside or re.fullmatch(pattern_for("bookkeeping"), column.header) or _holds_ids(column):
        return "it looks like ids or addresses"
    if share_of(column.texts, is_formula_error) > 0.5:
        return "its formulas give errors"
    if share_of(column.texts, _is_code) >= 0.25 and not any(" " in text for text in column.texts):
        return "it holds a program's code"
    if is_styles_or_json(column):
        return "it holds a program's code"
    if column.header in words_for("versions") and column.all_match(r"v?[0-9]+(?:\.[0-9]+)+[a-z]?|v[0-9]+"):
        return "it numbers the versions of your cards"
    if column.all_match(_TIMESTAMP):
        return "it holds a program's record of the time"
    if column.all_match(_PROGRAMS_FILE):
        return "it names a program's files, such as sounds or scripts"
    if _is_a_checklist(column):
        return "its ticks are for the designer's work, or for a program"
    if _numbers_the_addresses(column, columns):
        return "it looks like ids or addresses"
    if _files_the_cards(column):
        return "it files the cards under a program's names"
    if _numbers_the_rows(column) and not _is_of_ranks(column, columns):
        return NUMBERS_THE_ROWS
    if _numbers_the_groups(column, deck):
        return "it numbers the sets that the cards are filed under"
    if describes_pictures(column):
        return "it says what the picture is to show"
    if column.all_match(f"{_NOTHING}|{_UNTICKED}"):
        return "it says nothing on any card"
    if variety(column) > 1 or len(column.texts) < 3 or not column.is_filled(deck.count):
        return None
    if len(columns) > _DATABASE and len(column.texts) >= _DATABASE and not (is_figures(column) or is_prose(column)):
        return "it is the same on every card, in a file of many columns"
    if is_snake_case(column) or column.header in words_for("about_the_file"):
        return "it is the same on every card, and looks like a program's own"
    return None


def _is_a_checklist(column: Column) -> bool:
    is_headed_so = re.fullmatch(pattern_for("checklists"), column.header)
    return bool(is_headed_so) and all(truth_of(text) is not None for text in column.texts)


def _numbers_the_addresses(column: Column, columns: Sequence[Column]) -> bool:
    """Tell whether its numbers all differ, and are those by which the cards' web addresses go."""
    if not column.is_whole_numbers or variety(column) < max(len(column.texts), 5):
        return False
    if column.header in words_for("row_numbers") or any(mentions(column, meaning) for meaning in ("cost", "ranks")):
        return False
    for other in columns:
        if len(other.texts) == len(column.texts) and other.all_match("https?://.*"):
            pairs = zip(column.texts, other.texts, strict=True)
            if all(number in re.findall("[0-9]+", address) for number, address in pairs):
                return True
    return False


def _is_code(text: str) -> bool:
    """Tell whether it is one long run of names and signs, such as foe.hp=2|draw(1)."""
    return len(text) > _LONGEST_WORD and len(re.findall(r"[A-Za-z][.:|=(_][A-Za-z0-9!]", text)) > 1


def _files_the_cards(column: Column) -> bool:
    """Tell whether it names each card's deck or colour as a program does, as in starter_deck."""
    is_headed_so = is_a_grouping(column.path) or column.rank_as("color") is not None
    return is_headed_so and column.all_match(r"\w+") and any("_" in text and text.islower() for text in column.texts)


def _holds_ids(column: Column) -> bool:
    if is_identifiers(column):
        return True
    if column.header in words_for("tags") and column.all_match(r"[a-z0-9, ]*_[a-z0-9_, ]*"):
        return True
    words = column.header.split()
    is_headed_so = column.header in words_for("keys") or (len(words) > 1 and words[0] in words_for("leading_ids"))
    has_codes = column.all_match(r"(?=[^0-9_]*[0-9_])[\w.:/-]+") and not is_figures(column)
    return is_headed_so and (has_codes or (is_numbers(column) and variety(column) == len(column.texts) > 2))


def _numbers_the_rows(column: Column) -> bool:
    is_headed_so = column.header in words_for("row_numbers") or column.path in ("column A", "Unnamed: 0")
    if len(column.texts) < 3 or not is_headed_so:
        return False
    first = 0 if column.texts[0] == "0" else 1
    return all(text == str(number) for number, text in enumerate(column.texts, first))


def _is_of_ranks(column: Column, columns: Sequence[Column]) -> bool:
    """Tell whether numbers in order are the cards' own, as they are where the cards have suits."""
    return column.header in words_for("row_numbers") and any(other.header in words_for("suits") for other in columns)


def _as_layout(column: Column, columns: Sequence[Column]) -> str | None:
    is_headed_as_colors = mentions(column, "color") or column.header.endswith(tuple(words_for("joined_colors")))
    if column.all_match(COLOR_CODE) and not column.all_match("#[0-9]{3}"):
        return "it holds colours for another program's layout"
    if is_headed_as_colors and _holds_color_codes(column):
        return "it holds colours for another program's layout"
    if column.header in words_for("layouts") or mentions(column, "fonts"):
        return FOR_A_LAYOUT
    if not column.all_match(f"{_MEASURE}|{_ALIGNMENT}"):
        return None
    if column.header in ("x", "y"):  # one alone may be a game's own number
        is_a_measure = {"x", "y"} <= {other.header for other in columns}
    else:
        is_a_measure = mentions(column, "measures") and (mentions(column, "things_laid_out") or _has_units(column))
    if is_a_measure or mentions(column, "layout"):
        return FOR_A_LAYOUT
    return None


def _holds_color_codes(column: Column) -> bool:
    is_codes = share_of(column.texts, lambda text: re.fullmatch("(?i)(?:#|0x)?[0-9a-f]{6,8}", text)) > 0.5
    return is_codes or is_snake_case(column) or mentions(column, "things_written")


def _has_units(column: Column) -> bool:
    return column.all_match(r".*(?:px|pt|em)")


def _as_workings(column: Column, columns: Sequence[Column], rows: Series) -> str | None:
    """Know the sums by which a designer balances the cards."""
    if not is_numbers(column):
        return None
    if has_long_fractions(column) or mentions(column, "workings"):
        return WORKINGS
    if mentions(column, "totals") and _is_a_product(column, columns, rows):
        return "it multiplies two other columns, as a spreadsheet's totals do"
    return None


def has_long_fractions(column: Column) -> bool:
    return share_of(column.texts, lambda text: re.search(r"[.,][0-9]{5}", text)) > 0.2


def _is_a_product(column: Column, columns: Sequence[Column], rows: Series) -> bool:
    """Tell whether it is the number of copies times another column."""
    counts = [other for other in columns if other.rank_as("copies") is not None and other.is_whole_numbers]
    if not counts or not column.is_whole_numbers:
        return False
    totals = _whole_numbers(column, rows)
    copies = _whole_numbers(counts[0], rows)
    for other in columns:
        if other is not column and other.is_whole_numbers:
            products = [each * count for each, count in zip(_whole_numbers(other, rows), copies, strict=True)]
            if products == totals:
                return True
    return False


def _whole_numbers(column: Column, rows: Series) -> list[int]:
    return [int(text) if re.fullmatch("[0-9]{1,9}", text) else 0 for text in cells_of(column, rows)]


def _as_repeat(column: Column, kept: Sequence[Column], rows: Series) -> str | None:
    """Know a column that says again what another says. Figures may agree by chance, and are kept."""
    for other in kept:
        is_headed_alike = re.fullmatch(rf"{re.escape(other.header)} (?:2|int|num|number|numeric)", column.header)
        if is_headed_alike and cells_of(other, rows) == cells_of(column, rows):
            return f"it repeats {other.path}"
    if is_figures(column) or is_numbers(column) or (variety(column) < 3 and not is_a_grouping(column.path)):
        return None
    letters = list(map(_letters, column.texts))
    for other in kept:
        is_alike = len(other.texts) == len(letters) and _letters(other.texts[0]) == letters[0]
        if is_alike and list(map(_letters, cells_of(other, rows))) == list(map(_letters, cells_of(column, rows))):
            return f"it repeats {other.path}"
        if _spells_for_a_program(column, other):
            return f"it spells {other.path} for a program"
    return None


def _spells_for_a_program(column: Column, other: Column) -> bool:
    """Tell whether most of its values are another column's words run together, as firebolt is of Fire Bolt."""
    if len(column.texts) != len(other.texts) or not column.all_match(r"(?-i:[a-z0-9_.-]+)"):
        return False
    pairs = zip(column.texts, other.texts, strict=True)
    return 2 * sum(" " in words and _letters(words) in _letters(code) for code, words in pairs) > len(column.texts)


def _letters(text: str) -> str:
    return plain_header(text).replace(" ", "")


def blank_values(column: Column, rows: Series) -> list[str]:
    """List the values that stand for nothing: dashes, and the empty ones among check boxes."""
    nothing = _NOTHING
    if column.all_match(_TICKS) and not has_switches(column, rows):  # JSON's false prints nothing as it is
        nothing = _UNTICKED
    if column.rank_as("back") is not None and 3 * variety(column) <= len(column.texts):
        nothing += f"|{pattern_for('usual_backs')}"
    return [value for value in distinct_values(column, rows) if re.fullmatch(nothing, value, re.IGNORECASE)]
