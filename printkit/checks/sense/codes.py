"""Columns whose whole values are written for a program: file names, icon names, ids, colours and empty marks.

One value proves little, since a card may be called almost anything. So most of these go by the whole column.
"""

import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from printkit.art.icons import IconSet
from printkit.checks.sense.marks import UUID
from printkit.source.card_lists.signs import are_sentences, is_number
from printkit.source.header_words import has_word_for, plain_header

_LONGEST_CODE = 300  # characters
_ART = r"png|jpe?g|svgz?|webp|gif|tiff?|bmp|psd|avif|xcf|eps|mp3|ogg|wav|mp4|ttf|otf"
_ART_FILE = rf"(?i)[^\n]*\S\.(?:{_ART})(?:\?\S*)?"
_OTHER_FILE = r"(?i)\S+\.(?:pdf|tex|docx?|pptx?|json|csv|txt|xml|html?|ya?ml|lua|md|prefab|asset|tres|tscn)"
_PATH = (
    r"(?:[A-Z]:\\|\.{1,2}[/\\]|res://|(?i:assets|images?|img|icons|sprites|gfx|textures|resources)[/\\])\S[^\n]*"
    r"|/[\w.-]+/\S+"
)
_ADDRESS = r"https?://\S+"
_HASH = r"(?=\D*\d)(?=\d*[a-f])[0-9a-f]{6,}|(?=\D*\d)(?=\d*[A-F])[0-9A-F]{16,}"
_TOKEN = r"(?=\D*\d\D+\d)(?=.*[a-z][A-Z])[\w+/=-]{16,}"
_SNAKE = r"(?=.*[^\W\d_]{2}_[^\W\d_]{2}|[a-z]{3})[^\W\d_][^\W_]*(?:[_.][^\W_]+)*_[^\W_]+"
_CAMEL = r"[a-z]{2,}(?:[A-Z][a-z]+)+|[a-z]{2,}(?:\.[a-z0-9]{2,}){2,}"
_HYPHENATED = r"[A-Za-z]{2,}(?:-[A-Za-z0-9]+)+"
_LONG_SLUG = r"[a-z]{2,}(?:-[a-z0-9]+){2,}"
_COLOR = r"(?i)(?:#|0x)(?:[0-9a-f]{6}|[0-9a-f]{8})|#[a-f]{3}|#[a-f0]{3}|(?:rgba?|hsla?|cmyk)\([0-9., %]+\)"
_NEVER_WORDS = ("NaN", "undefined", "<NA>", "NaT")
_SELDOM_WORDS = ("nan", "null", "NULL", "nil")
_TAG_LIST = r"(?=.*\w::\w)[\w#:,. -]+"
_KEYS_OF_TERMS = ("name", "word", "meaning", "question", "answer")  # which may be anything at all that is to be learnt


class CodedColumn(NamedTuple):
    """The texts of one field, or of one part of it, with the name of the card that has each."""

    key: str
    header: str
    texts: Sequence[str]
    names: Sequence[str]
    prints_unasked: bool  # it is a data file's, and nobody chose to print it


class Codes(NamedTuple):
    check: str
    what: str  # their name in a message
    texts: Collection[str]


def codes_in(column: CodedColumn) -> Codes | None:
    for find in _FINDERS:
        codes = find(column)
        if codes.texts:
            return codes
    return None


def _matching(pattern: str, column: CodedColumn) -> set[str]:
    return {text for text in set(column.texts) if len(text) <= _LONGEST_CODE and re.fullmatch(pattern, text)}


def _if_most(found: set[str], column: CodedColumn) -> set[str]:
    """Give what was found, if it is at least half of the column's different texts."""
    if 2 * len(found) >= len(set(column.texts)):
        return found
    return set()


def _file_names(column: CodedColumn) -> Codes:
    art = _matching(_ART_FILE, column)
    found = set(filter(_is_no_sentence, art)) | _matching(_PATH, column)
    if column.key != "name":  # a card may well be called readme.txt
        found |= _matching(_OTHER_FILE, column)
    found = _if_most(found, column)
    if not found and column.key != "name":
        found = {text for text in art if " " not in text}
        found |= {text for text in _matching(_OTHER_FILE, column) if "/" in text and "://" not in text}
    return Codes("file-names", "file names or paths", found)


def _is_no_sentence(text: str) -> bool:
    """Tell a file's name that has spaces from a sentence that ends with one."""
    first, *rest = re.split(r"[/\\]", text)
    if rest:
        return " " not in first
    return first.count(" ") < 4


def _addresses(column: CodedColumn) -> Codes:
    found = set()
    if column.prints_unasked:
        found = _if_most(_matching(_ADDRESS, column), column)
    return Codes("file-names", "web addresses", found)


def _empty_marks(column: CodedColumn) -> Codes:
    """Find what programs write for no value. "None" is also a plain answer, as to which armour a monster has."""
    texts = column.texts
    others = [text for text in texts if text not in ("None", *_NEVER_WORDS, *_SELDOM_WORDS)]
    is_among_figures = all(map(is_number, others))
    is_among_sentences = bool(others) and are_sentences(others)
    is_a_term = column.key in _KEYS_OF_TERMS
    is_out_of_place = not is_a_term and (is_among_figures or is_among_sentences)
    found = {word for word in _SELDOM_WORDS if texts.count(word) > (0 if is_out_of_place else 1)}
    for word in _NEVER_WORDS:
        if texts.count(word) > (1 if column.key == "name" else 0):
            found.add(word)
    nones = texts.count("None")
    if nones > 1 and (is_out_of_place or column.key in ("name", "type", "flavor", "flavour")):
        found.add("None")
    if nones > 2 and not others:
        found.add("None")
    return Codes("marks", "a program's word for an empty value", found)


def _tag_lists(column: CodedColumn) -> Codes:
    found = set()
    if column.key not in _KEYS_OF_TERMS:
        found = _if_most(_matching(_TAG_LIST, column), column)
    return Codes("tags", "lists of tags", found)


def _colors(column: CodedColumn) -> Codes:
    return Codes("commands", "colour codes", _if_most(_matching(_COLOR, column), column))


def _icon_names(column: CodedColumn) -> Codes:
    found = set()
    if column.key == "name" or column.key not in _KEYS_OF_TERMS:
        found = _names_of_icons(column)
    return Codes("icon-names", "icons' names", found)


def _names_of_icons(column: CodedColumn) -> set[str]:
    """Find icons' names. Most plain nouns are those too, so it takes hyphens, or a header that says so."""
    hyphenated = _matching(_HYPHENATED, column)
    unlike_words = hyphenated | _matching("[a-z]+", column)
    if not unlike_words:
        return set()
    icons = IconSet()
    known = {text for text in set(column.texts) if text.lower() in icons}
    if column.key in ("name", "type"):
        known = set(filter(str.islower, known))
    if not known and not hyphenated:
        return set()
    header = plain_header(column.header)
    if has_word_for("icon", header) or has_word_for("image", header):
        return _if_most(known | hyphenated, column) & unlike_words
    telling = known & hyphenated
    if _if_most(known, column) and 3 * len(telling) >= len(known):
        return telling
    return set()


def _ids(column: CodedColumn) -> Codes:
    found = _if_most(_matching(f"{UUID}|{_HASH}|{_TOKEN}", column), column)
    if len(column.texts) > 1:
        found = found or _keys(column) or _slugs(column)
    return Codes("ids", "ids", found)


def _keys(column: CodedColumn) -> set[str]:
    """Find keys such as fire_bolt. Among those, many are only one word."""
    different = set(column.texts)
    keys = _matching(_SNAKE, column) | _matching(_CAMEL, column)
    phrases = [text for text in different if " " in text]
    is_enough = len(keys) > 1 or 4 * len(keys) >= len(different)
    if is_enough and 10 * len(phrases) <= len(different):
        return keys
    return _if_most(keys, column)


def _slugs(column: CodedColumn) -> set[str]:
    """Find texts such as fire-bolt, where they only spell the cards' names, or have too many parts to be words."""
    hyphenated = set(filter(str.islower, _matching(_HYPHENATED, column)))
    if not hyphenated:
        return hyphenated
    if column.key != "name":
        pairs = zip(column.texts, column.names, strict=True)
        if _if_most({text for text, name in pairs if _letters(text) == _letters(name)}, column):
            return hyphenated
    long = _if_most(_matching(_LONG_SLUG, column), column)
    if len(long) > 2:
        return long
    if column.key == "name" and len(hyphenated) > 2:
        return _if_most(hyphenated, column)
    return set()


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


_FINDERS: tuple[Callable[[CodedColumn], Codes], ...] = (
    _file_names,
    _addresses,
    _empty_marks,
    _tag_lists,
    _colors,
    _icon_names,
    _ids,
)
