"""What one sheet's columns are for, and which template suits them."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.authoring.importing.languages import by_language
from printkit.base.files import Files
from printkit.base.problems import Fault
from printkit.content.columns import Column, columns_of, guessed_roles, lacks_header, suits
from printkit.content.entries import uniform_key
from printkit.content.field_slips import has_markup
from printkit.content.fields import CARD_FIELDS
from printkit.content.records import field_key
from printkit.content.shaping import TAKEN_KEYS
from printkit.source.nodes import Scalar, Series, Table

_SHEETS_OF_NOTES = re.compile(
    r"notes?|read ?me|instructions?|to ?do|change ?log|legend|summary|stat(?:istic)?s|notiz(?:en)?|hinweise|anleitung"
    r"|remarques?|notas?|uwagi",
    re.IGNORECASE,
)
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
    return not guessed_roles(columns, len(rows.items)).keys() & {"name", "text", "image", "copies"}


def guess_deck(name: str, worksheet: str, rows: Series, file: Path) -> DeckGuess:
    language, columns, translations = by_language(columns_of(rows), rows)
    deck = DeckGuess(name, worksheet, len(rows.items), _roles(columns, len(rows.items)), language=language)
    deck.lacks_header = bool(rows.columns) and lacks_header(columns)
    for column in columns:
        role = next((role for role, one in deck.roles.items() if one is column), None)
        if role == "image" or uniform_key(column.path) == "back":
            deck.pictures |= _pictures(column, rows, file.parent)
        if reason := _why_left_out(column, role, deck, columns):
            deck.left_out[column.path.removesuffix(".name")] = reason
            deck.roles.pop(role or "", None)
        else:
            _keep(column, role, deck)
    for column, code in translations:
        key = column.path
        if key == f"{column.stem}.{code}":  # leave_out does not reach inside
            key = deck.rename[column.path] = f"{column.stem}_{code}"
        deck.left_out[key] = "it is a translation"
        deck.editions += [code] * (code not in deck.editions)
    deck.template = _template(deck.roles, deck.printed)
    deck.continues = any(len(text) > _TOO_LONG_FOR_A_CARD for column in deck.printed for text in column.texts)
    return deck


def _roles(columns: Sequence[Column], count: int) -> dict[str, Column]:
    pair = {role: one for role in ("question", "answer") for one in reversed(columns) if one.rank_as(role) is not None}
    if len(pair) < 2 or suits(pair["question"], "image"):
        roles = guessed_roles([one for one in columns if uniform_key(one.path) != "back"], count)
    else:
        others = [one for one in columns if one not in pair.values()]
        roles = pair | {
            role: one for role, one in guessed_roles(others, count).items() if one.rank_as(role) is not None
        }
    keys = {uniform_key(one.path): one for one in columns if uniform_key(one.path) not in TAKEN_KEYS}
    return {role: one for role, one in roles.items() if keys.get(role, one) is one}


def _why_left_out(column: Column, role: str | None, deck: DeckGuess, columns: Sequence[Column]) -> str | None:
    if role == "image" and not deck.pictures:
        return "its pictures were not found; put them in this folder, and take this line out"
    if role or (not column.texts and not column.is_nested):
        return None
    if column.is_nested:
        return f"it has parts, which rename can reach, as in {column.path}.PART"
    if (column.is_aside or _BOOKKEEPING.fullmatch(column.header)) and not all(one.is_aside for one in columns):
        return "it looks like ids, addresses or notes"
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


def _pictures(column: Column, rows: Series, folder: Path) -> dict[str, Path]:
    """Those beside the data file, or in a folder beside it."""
    cells = (row.values.get(column.path) for row in rows.items if isinstance(row, Table))
    names = {cell.text.strip().replace("\\", "/") for cell in cells if isinstance(cell, Scalar)}
    folders = [folder, *sorted(path for path in folder.iterdir() if path.is_dir() and not path.name.startswith("."))]
    files, found = Files([folder]), {}
    for name in names:
        path = PurePosixPath(name)
        if path.suffix.lower() in PICTURE_SUFFIXES and not (path.is_absolute() or ".." in path.parts or ":" in name):
            for where in list(folders):
                with suppress(Fault):
                    found[name] = files.find(name, where)
                    folders.insert(0, folders.pop(folders.index(where)))  # the next is likely to be there too
                    break
    return found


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
