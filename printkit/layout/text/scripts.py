"""What Unicode says of a text: its scripts and its letter case."""

import re
from collections.abc import Iterable
from functools import cache
from unicodedata import category, normalize

JOINED_SCRIPTS = frozenset({"Arab", "Syrc", "Nkoo", "Mong", "Adlm", "Deva", "Beng", "Guru"})

_EMOJI_SUFFIX = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_GREEK_ACCENTS = re.compile("(?<=[Α-Ω])[\u0300\u0301\u0313\u0314\u0342]+")


def clusters(text: str) -> list[str]:
    """Each character with the accents and joiners that follow it, and each emoji that is made of several."""
    units: list[str] = []
    for character in text:
        if units and (
            category(character)[0] == "M" or character in "\u200c\u200d" or _extends_emoji(units[-1], character)
        ):
            units[-1] += character
        else:
            units.append(character)
    return units


def _extends_emoji(unit: str, character: str) -> bool:
    """A skin tone, a tag, what follows a joiner, or the second letter of a flag."""
    if character < "\u2100":
        return False
    if _EMOJI_SUFFIX.match(character) or (unit[-1] == "\u200d" and category(character) in ("So", "Cn")):
        return True
    return bool(_FLAG.fullmatch(unit + character))


def scripts_of(units: Iterable[str]) -> list[str]:
    """The script of each character or cluster. Digits and punctuation take that of the letters before them."""
    own = [_script(unit[0]) for unit in units]
    current = next(filter(None, own), "")
    return [current := script or current for script in own]


@cache
def _script(character: str) -> str:
    if not character.isalpha():
        return ""
    if character < "\u02b0":
        return "Latn"
    from fontTools.unicodedata import script

    code = str(script(character))
    return {"Hira": "Hani", "Kana": "Hani", "Zyyy": "", "Zinh": ""}.get(code, code)


def in_case(text: str, case: str, language: str) -> str:
    if language[:2].lower() in ("tr", "az"):
        text = text.replace("i", "İ") if case == "upper" else text.replace("I", "ı").replace("İ", "i")
    if case == "lower":
        return text.lower()
    text = text.upper()
    # Greek in capitals has no accents.
    return text if text.isascii() else normalize("NFC", _GREEK_ACCENTS.sub("", normalize("NFD", text)))
