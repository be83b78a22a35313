"""What Unicode says of a text: its scripts, its direction and its letter case."""

import re
from collections.abc import Iterable
from functools import cache
from unicodedata import category, normalize

JOINED_SCRIPTS = frozenset({"Arab", "Syrc", "Nkoo", "Mong", "Adlm", "Deva", "Beng", "Guru"})

_RIGHT_TO_LEFT = (
    ("\u0590", "\u08ff"),
    ("\ufb1d", "\ufdff"),
    ("\ufe70", "\ufefc"),
    ("\U00010800", "\U00010fff"),
    ("\U0001e800", "\U0001efff"),
)
_RIGHT_TO_LEFT_MARKS = "\u200f\u202b\u202e\u2067"
# These are not compiled here, as most games never need them.
_EMOJI_SUFFIX = "[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_GREEK_ACCENTS = "(?<=[Α-Ω])[\u0300\u0301\u0313\u0314\u0342]+"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(map(_is_right_to_left, set(text)))


@cache
def _is_right_to_left(character: str) -> bool:
    return character in _RIGHT_TO_LEFT_MARKS or any(first <= character <= last for first, last in _RIGHT_TO_LEFT)


def may_be_east_asian(text: str) -> bool:
    """Say whether any character comes as late in Unicode as Chinese, Japanese and Korean do."""
    return not text.isascii() and max(text) >= "\u3000"


def clusters(text: str) -> list[str]:
    """Part a text into characters with the accents and joiners that follow them, and emoji that are made of several."""
    units: list[str] = []
    for character in text:
        if units and _extends(units[-1], character):
            units[-1] += character
        else:
            units.append(character)
    return units


def _extends(unit: str, character: str) -> bool:
    if category(character)[0] == "M" or character in "\u200c\u200d":
        return True
    if character < "\u2100":
        return False
    # In an emoji: a skin tone or a tag, what follows a joiner, or the second letter of a flag.
    if re.match(_EMOJI_SUFFIX, character):
        return True
    if unit[-1] == "\u200d" and category(character) in ("So", "Cn"):
        return True
    return bool(re.fullmatch(_FLAG, unit + character))


def scripts_of(units: Iterable[str]) -> list[str]:
    """Return the script of each character or cluster. Digits and punctuation take that of the letters before them."""
    own = [_script(unit[0]) for unit in units]
    current = next(filter(None, own), "")
    scripts = []
    for script in own:
        current = script or current
        scripts.append(current)
    return scripts


@cache
def _script(character: str) -> str:
    if not character.isalpha():
        return ""
    if character < "\u02b0":
        return "Latn"
    if "\u4e00" <= character <= "\u9fff":  # spares a few kanji the wait for Unicode's tables
        return "Hani"
    from fontTools.unicodedata import script

    code = str(script(character))
    return {"Hira": "Hani", "Kana": "Hani", "Zyyy": "", "Zinh": ""}.get(code, code)


def in_case(text: str, case: str, language: str) -> str:
    has_dotless_i = language[:2].lower() in ("tr", "az")
    if case == "lower":
        if has_dotless_i:
            text = text.replace("I", "ı").replace("İ", "i")
        return text.lower()
    if has_dotless_i:
        text = text.replace("i", "İ")
    text = text.upper()
    if text.isascii():
        return text
    # Greek in capitals has no accents.
    return normalize("NFC", re.sub(_GREEK_ACCENTS, "", normalize("NFD", text)))
