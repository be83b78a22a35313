"""What one sheet's columns are for, and which template suits them."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.authoring.importing.languages import by_language
from printkit.authoring.importing.pictures import found_pictures, without_its_ending
from printkit.content.columns.notes import note_columns
from printkit.content.columns.roles import Column, columns_of, guessed_roles, lacks_header, roles_by_header, suits
from printkit.content.components.entries import uniform_key
from printkit.content.components.shaping import TAKEN_KEYS
from printkit.content.fields.declarations import CARD_FIELDS
from printkit.content.quiz.columns import QuizColumns, is_kind_of_question, quiz_columns
from printkit.content.records import field_key
from printkit.content.richtext.markup import has_markup
from printkit.source.nodes import Series

_SHEETS_OF_NOTES = re.compile(
    r"notes?|read ?me|instructions?|to ?do|change ?log|legend|summary|stat(?:istic)?s|notiz(?:en)?|hinweise|anleitung"
    r"|remarques?|notas?|uwagi",
    re.IGNORECASE,
)
_SHEETS_OF_SUMS = re.compile(r"balanc\w+|(?:\w+ )?curve|totals?|calc\w*|maths?|overview|odds|pivot.*", re.IGNORECASE)
# A template suits a sheet that has two of these headers.
_SIGNS = {
    "spell": {"level", "school", "range", "duration", "casting time", "components", "niveau", "portee", "reichweite"},
    "stat-block": {"hp", "hit points", "ac", "armor class", "armour class", "str", "strength", "dex", "dexterity"},
}
_BOOKKEEPING = re.compile(r".* ids|stripped .*|(?:created|updated|released|modified) (?:at|on|by)|last modified")
_DATABASE = 12  # columns, which is more than a card has room for
_TOO_LONG_FOR_A_CARD = 900  # characters
_PARAGRAPH = 80  # characters


@dataclass
class DeckGuess:
    name: str
    worksheet: str
    count: int
    roles: dict[str, Column]
    printed: list[Column] = field(default_factory=list)
    rename: dict[str, str] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)  # with the reason for each
    rich: list[str] = field(default_factory=list)
    perhaps_copies: list[str] = field(default_factory=list)
    pictures: dict[str, Path] = field(default_factory=dict)  # where each goes, and where it is now
    not_copies: dict[str, str] = field(default_factory=dict)  # headers that say so, each with a value that does not
    not_pictures: dict[str, str] = field(default_factory=dict)  # likewise
    lack_endings: dict[str, str] = field(default_factory=dict)  # headers, each with a file that a value stands for
    notes: list[str] = field(default_factory=list)
    quiz: QuizColumns | None = None
    empty: list[str] = field(default_factory=list)
    language: str = ""
    editions: list[str] = field(default_factory=list)
    title: str = ""
    template: str = ""
    continues: bool = False
    lacks_header: bool = False


def is_about_the_cards(title: str, rows: Series, longest: int) -> bool:
    """`longest` is the number of rows in the file's longest sheet."""
    if _SHEETS_OF_NOTES.fullmatch(title.strip()):
        return True
    if not (columns := by_language(columns_of(rows), rows).own):  # a short list of words is likelier to be tags
        return len(rows.items) < longest
    if _quiz_in(columns):
        return False
    signs = {"name", "text", "image"} | (set() if _SHEETS_OF_SUMS.fullmatch(title.strip()) else {"copies"})
    return not guessed_roles(columns, len(rows.items)).keys() & signs


def guess_deck(name: str, worksheet: str, rows: Series, file: Path) -> DeckGuess:
    language, columns, translations = by_language(columns_of(rows), rows)
    columns = [_without_odd_cells(column) for column in columns]
    count = len(rows.items)
    notes = note_columns(columns, count)
    for_cards = [column for column in columns if column not in notes]
    quiz = _quiz_in(for_cards)
    roles = _roles(for_cards, count, quiz)
    deck = DeckGuess(name, worksheet, count, dict(roles), language=language, quiz=quiz)
    deck.notes = [column.path for column in notes]
    deck.lacks_header = bool(rows.columns) and lacks_header(columns)
    for column in columns:
        role = next((role for role, one in deck.roles.items() if one is column), None)
        if role == "image" or uniform_key(column.path) == "back":
            deck.pictures |= found_pictures(column, rows, file.parent)
        if reason := _why_left_out(column, role, deck, columns):
            key = column.path.removesuffix(".name")
            if role and uniform_key(key) != role:  # so that it has its role once it is no longer left out
                key = deck.rename[column.path] = role
            elif not role and uniform_key(key) in roles:
                theirs = key
                key = f"other_{field_key(key)}"
                deck.rename[theirs] = key
            deck.left_out[key] = reason
            deck.roles.pop(role or "", None)
        else:
            _keep(column, role, deck)
            if not role and "image" not in roles and column.rank_as("image") is not None:
                deck.lack_endings |= without_its_ending(column, file.parent)
    for column, code in translations:
        key = column.path
        if key == f"{column.stem}.{code}":  # leave_out does not reach inside
            key = deck.rename[column.path] = f"{column.stem}_{code}"
        deck.left_out[key] = "it is a translation"
        deck.editions += [code] * (code not in deck.editions)
    _name_empty_columns(rows, deck)
    deck.template = _template(deck.roles, deck.printed)
    deck.continues = any(len(text) > _TOO_LONG_FOR_A_CARD for column in deck.printed for text in column.texts)
    return deck


def _name_empty_columns(rows: Series, deck: DeckGuess) -> None:
    """Art and flavour are often filled in weeks later."""
    filled = {column.path for column in columns_of(rows) if column.texts or column.is_nested}
    deck.empty = [header for header in rows.columns if header not in filled]
    for column in (Column(header, []) for header in deck.empty if uniform_key(header) not in TAKEN_KEYS):
        taken = {uniform_key(name).replace("flavour", "flavor") for name in (*rows.columns, *deck.rename.values())}
        roles = (role for role in ("flavor", "text", "type", "cost", "image", "copies") if role not in taken)
        if role := next((role for role in roles if column.rank_as(role) is not None), None):
            deck.rename.setdefault(column.path, role)


def _without_odd_cells(column: Column) -> Column:
    """One "TBD" should be an error in its cell, and not cost the whole deck its counts or its pictures."""
    usual = column.counts if column.rank_as("copies") is not None else column.picture_names
    return column._replace(texts=usual) if usual else column


def _quiz_in(columns: Sequence[Column]) -> QuizColumns | None:
    """Find the columns of a quiz, if the sheet has questions with answers or choices."""
    quiz = quiz_columns(columns)
    question = next((column for column in columns if column.path == quiz.question), None)
    if not question or suits(question, "image") or not (quiz.answer or quiz.choices):
        return None
    return quiz


def _roles(columns: Sequence[Column], count: int, quiz: QuizColumns | None) -> dict[str, Column]:
    if quiz:
        others = [column for column in columns if column.path not in quiz.paths and not is_kind_of_question(column)]
        paths = {"question": quiz.question, "answer": quiz.answer, "category": quiz.category}
        roles = {role: column for role, path in paths.items() for column in columns if column.path == path}
        roles |= roles_by_header(others)
    else:
        roles = guessed_roles([column for column in columns if uniform_key(column.path) != "back"], count)
    links = (one for one in columns if one.is_aside and suits(one, "image") and not one.texts[0].startswith("/"))
    if "image" not in roles and (link := next(links, None)):  # such as imageUrl, with files of one's own in it
        roles["image"] = link
    keys = {uniform_key(one.path): one for one in columns if uniform_key(one.path) not in TAKEN_KEYS}
    return {role: one for role, one in roles.items() if keys.get(role, one) is one}


def _why_left_out(column: Column, role: str | None, deck: DeckGuess, columns: Sequence[Column]) -> str | None:
    if role == "image" and not deck.pictures:
        return "its pictures were not found; put them in this folder, and take this line out"
    if role or (not column.texts and not column.is_nested):
        return None
    if column.path in deck.notes:
        return "it looks like notes; to print them, take this line out and list the column under rename"
    if deck.quiz and column.path in deck.quiz.paths:
        return None
    if deck.quiz and is_kind_of_question(column):
        return "it tells a program how to ask the question"
    if column.is_nested:
        return f"it has parts, which rename can reach, as in {column.path}.PART"
    if (column.is_aside or _BOOKKEEPING.fullmatch(column.header)) and not all(one.is_aside for one in columns):
        return "it looks like ids or addresses"
    if len(columns) > _DATABASE and len(column.texts) >= max(deck.count, _DATABASE) and len(set(column.texts)) == 1:
        return "it is the same on every card, in a file of many columns"
    is_serial = len(column.texts) > 2 and column.texts == [str(number + 1) for number in range(len(column.texts))]
    return "it numbers the rows" if is_serial and re.fullmatch("#|no|nr|num|number|n|lp", column.header) else None


def _keep(column: Column, role: str | None, deck: DeckGuess) -> None:
    key = uniform_key(column.path)
    ours = role or column.stem or column.path.removesuffix(".name")
    if not role and column.texts and uniform_key(ours) in TAKEN_KEYS and key != "back":
        ours = f"printed_{field_key(ours)}"
    if uniform_key(ours) != key and (ours, key) != ("flavor", "flavour"):
        deck.rename[column.path] = ours
    if role in ("image", "icon", "color", "copies"):
        return
    deck.printed.append(column)
    if not role and "copies" not in deck.roles and column.may_be_copies:
        deck.perhaps_copies.append(column.path)
    if not role and "copies" not in deck.roles and column.texts and column.rank_as("copies") is not None:
        deck.not_copies[column.path] = next((one for one in column.texts if not one.isdecimal()), column.texts[0])
    if not role and "image" not in deck.roles and column.texts and column.rank_as("image") is not None:
        odd = [one for one in column.texts if not one.lower().endswith(PICTURE_SUFFIXES)]
        deck.not_pictures |= {column.path: odd[0]} if 0 < len(odd) < len(column.texts) else {}
    is_plain = uniform_key(ours) not in ("text", "flavor", "flavour", "back")
    is_prose = uniform_key(ours) not in CARD_FIELDS and column.mean_length > _PARAGRAPH
    if is_plain and (is_prose or any(map(has_markup, column.texts))):
        deck.rich.append(ours)


def _template(roles: Mapping[str, Column], printed: Collection[Column]) -> str:
    headers = {column.header for column in printed}
    if "question" in roles:
        return "quiz"
    if suited := [name for name, signs in _SIGNS.items() if len(signs & headers) > 1]:
        return suited[0]
    if not printed:
        return "picture" if "image" in roles else "default"
    if len(printed) == 1:
        return "full-art" if "image" in roles else "prompt"
    has_numbers = any(column.is_whole_numbers for column in printed)
    return "trading" if has_numbers or roles.keys() & {"cost", "image"} else "event"
