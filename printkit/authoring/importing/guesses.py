"""What becomes of each of one sheet's columns: it is printed, perhaps under another name, or left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.authoring.importing.languages import TranslatedColumn, by_language
from printkit.authoring.importing.pictures import found_pictures, picture_named_without_ending
from printkit.authoring.importing.questions import Question
from printkit.authoring.importing.roles import quiz_in, roles_in, template_for
from printkit.content.columns.notes import note_columns
from printkit.content.columns.roles import Column, columns_of, lacks_header
from printkit.content.components.entries import uniform_key
from printkit.content.components.shaping import TAKEN_KEYS
from printkit.content.fields.declarations import CARD_FIELDS
from printkit.content.quiz.columns import QuizColumns, is_kind_of_question
from printkit.content.records import field_key
from printkit.content.richtext.markup import has_markup
from printkit.source.header_words import pattern_for, words_for
from printkit.source.nodes import Series

_ROLES_WITHOUT_WORDS = ("image", "icon", "color", "copies")
_ROLES_FILLED_IN_LATER = ("flavor", "text", "type", "cost", "image", "copies")
_DATABASE = 12  # columns, which is more than a card has room for
_TOO_LONG_FOR_A_CARD = 900  # characters
_PARAGRAPH = 80  # characters


@dataclass
class DeckGuess:
    """All that is guessed about one sheet, from which its YAML file and its summary are written."""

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
    continues: bool = False  # whether long text goes on to further cards
    lacks_header: bool = False
    size: str = ""  # as it is typed, if the usual one will not do
    unprinted: dict[str, str] = field(default_factory=dict)  # what printkit itself leaves out, with the reasons
    questions: list[Question] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # for the summary, where nothing is open

    @property
    def printed_texts(self) -> list[str]:
        texts = []
        for column in self.printed:
            texts += column.texts
        return texts

    def role_of(self, column: Column) -> str | None:
        for role, holder in self.roles.items():
            if holder is column:
                return role
        return None


def guess_deck(name: str, worksheet: str, rows: Series, file: Path) -> DeckGuess:
    """Guess how to print the rows of one sheet of a data file."""
    # 1. Set translations and notes aside, and give the other columns their roles.
    languages = by_language(columns_of(rows), rows)
    columns = [_without_odd_cells(column) for column in languages.own]
    count = len(rows.items)
    notes = note_columns(columns, count)
    for_cards = [column for column in columns if column not in notes]
    quiz = quiz_in(for_cards)
    roles = roles_in(for_cards, count, quiz)
    deck = DeckGuess(name, worksheet, count, dict(roles), language=languages.source, quiz=quiz)
    deck.notes = [column.path for column in notes]
    deck.lacks_header = bool(rows.columns) and lacks_header(columns)

    # 2. Keep each column, or leave it out. One that is left out loses its role in `deck`, but not in `roles`.
    for column in columns:
        role = deck.role_of(column)
        if role == "image" or uniform_key(column.path) == "back":
            deck.pictures |= found_pictures(column, rows, file.parent)
        if reason := _why_left_out(column, role, deck, columns):
            _leave_out(column, role, reason, deck, roles)
            continue
        _keep(column, role, deck)
        if not role and "image" not in roles:
            _note_missing_endings(column, deck, file.parent)
    for translation in languages.translations:
        _leave_out_translation(translation, deck)
    _name_empty_columns(rows, deck)

    # 3. Choose a template for what is left.
    deck.template = template_for(deck.roles, deck.printed)
    deck.continues = any(len(text) > _TOO_LONG_FOR_A_CARD for text in deck.printed_texts)
    return deck


def _without_odd_cells(column: Column) -> Column:
    """Judge a column by its usual cells, so that one "TBD" does not cost the deck its counts or its pictures.

    The odd cell is then an error of its own in the new game.
    """
    if column.rank_as("copies") is not None:
        usual = column.counts
    else:
        usual = column.picture_names
    if not usual:
        return column
    return column._replace(texts=usual)


def _why_left_out(column: Column, role: str | None, deck: DeckGuess, columns: Sequence[Column]) -> str | None:
    """Give the reason not to print a column, if there is one."""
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
    is_for_a_program = column.is_aside or re.fullmatch(pattern_for("bookkeeping"), column.header)
    if is_for_a_program and not all(other.is_aside for other in columns):
        return "it looks like ids or addresses"
    if len(columns) > _DATABASE and _is_the_same_throughout(column, deck.count):
        return "it is the same on every card, in a file of many columns"
    if _numbers_the_rows(column):
        return "it numbers the rows"
    return None


def _is_the_same_throughout(column: Column, count: int) -> bool:
    return len(column.texts) >= max(count, _DATABASE) and len(set(column.texts)) == 1


def _numbers_the_rows(column: Column) -> bool:
    if column.header not in words_for("row_numbers") or len(column.texts) < 3:
        return False
    return all(text == str(number) for number, text in enumerate(column.texts, 1))


def _leave_out(column: Column, role: str | None, reason: str, deck: DeckGuess, roles: dict[str, Column]) -> None:
    key = column.path.removesuffix(".name")
    if role:
        del deck.roles[role]
        if uniform_key(key) != role:  # it is renamed, so that it has its role once the user brings it back
            deck.rename[column.path] = role
            key = role
    elif uniform_key(key) in roles:  # another column is about to take its name
        deck.rename[key] = f"other_{field_key(key)}"
        key = deck.rename[key]
    deck.left_out[key] = reason


def _leave_out_translation(translation: TranslatedColumn, deck: DeckGuess) -> None:
    column, code = translation
    key = column.path
    if key == f"{column.stem}.{code}":  # leave_out does not reach inside
        key = f"{column.stem}_{code}"
        deck.rename[column.path] = key
    deck.left_out[key] = "it is a translation"
    if code not in deck.editions:
        deck.editions.append(code)


def _keep(column: Column, role: str | None, deck: DeckGuess) -> None:
    name = role or _free_name(column)
    key = uniform_key(column.path)
    if uniform_key(name) != key and (name, key) != ("flavor", "flavour"):
        deck.rename[column.path] = name
    if role in _ROLES_WITHOUT_WORDS:
        return
    deck.printed.append(column)
    if _needs_to_be_rich(column, uniform_key(name)):
        deck.rich.append(name)
    if not role and "copies" not in deck.roles:
        _note_if_like_copies(column, deck)
    if not role and "image" not in deck.roles:
        _note_if_like_pictures(column, deck)


def _free_name(column: Column) -> str:
    """Name a column that has no role. It keeps its own name, unless printkit has a use for that."""
    name = column.stem or column.path.removesuffix(".name")
    if column.texts and uniform_key(name) in TAKEN_KEYS and uniform_key(column.path) != "back":
        return f"printed_{field_key(name)}"
    return name


def _needs_to_be_rich(column: Column, key: str) -> bool:
    if key in ("text", "flavor", "flavour", "back"):
        return False  # these are rich already
    is_prose = key not in CARD_FIELDS and column.mean_length > _PARAGRAPH
    return is_prose or any(map(has_markup, column.texts))


def _note_if_like_copies(column: Column, deck: DeckGuess) -> None:
    if column.may_be_copies:
        deck.perhaps_copies.append(column.path)
    if column.texts and column.rank_as("copies") is not None:
        odd = [text for text in column.texts if not text.isdecimal()]
        examples = odd or column.texts
        deck.not_copies[column.path] = examples[0]


def _note_if_like_pictures(column: Column, deck: DeckGuess) -> None:
    if column.rank_as("image") is None:
        return
    odd = [text for text in column.texts if not text.lower().endswith(PICTURE_SUFFIXES)]
    if 0 < len(odd) < len(column.texts):
        deck.not_pictures[column.path] = odd[0]


def _note_missing_endings(column: Column, deck: DeckGuess, folder: Path) -> None:
    if column.rank_as("image") is None:
        return
    if picture := picture_named_without_ending(column, folder):
        deck.lack_endings[column.path] = picture.name


def _name_empty_columns(rows: Series, deck: DeckGuess) -> None:
    """Give empty columns the roles that their headers suggest, since art and flavour are often filled in later."""
    filled = {column.path for column in columns_of(rows) if column.texts or column.is_nested}
    deck.empty = [header for header in rows.columns if header not in filled]
    for header in deck.empty:
        if uniform_key(header) in TAKEN_KEYS:
            continue
        names = (*rows.columns, *deck.rename.values())
        taken = {uniform_key(name).replace("flavour", "flavor") for name in names}
        for role in _ROLES_FILLED_IN_LATER:
            if role not in taken and Column(header, []).rank_as(role) is not None:
                deck.rename.setdefault(header, role)
                break
