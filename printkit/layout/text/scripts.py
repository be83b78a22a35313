"""What Unicode says of a text: its scripts, its direction and its letter case."""

import re
from collections.abc import Iterable
from functools import cache
from unicodedata import category, normalize

JOINED_SCRIPTS = frozenset({"Arab", "Syrc", "Nkoo", "Mong", "Adlm", "Deva", "Beng", "Guru"})

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LEVEL = re.compile(r"Level\(\s*(\d+)")
_GREEK_ACCENTS = re.compile("(?<=[Α-Ω])[\u0300\u0301\u0313\u0314\u0342]+")


def clusters(text: str) -> list[str]:
    """Each character with the accents and joiners that follow it."""
    units: list[str] = []
    for character in text:
        if units and (category(character)[0] == "M" or character in "\u200c\u200d"):
            units[-1] += character
        else:
            units.append(character)
    return units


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


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def starts_right_to_left(text: str) -> bool:
    if not has_right_to_left(text):
        return False
    from bidi import get_base_level

    return bool(get_base_level(_for_bidi(text)))


def levels_of(text: str, right_to_left: bool) -> list[int]:
    """Each character's level by the Unicode bidirectional algorithm. Odd levels run right to left."""
    if not text or not (right_to_left or has_right_to_left(text)):
        return [0] * len(text)
    from bidi import get_display

    # The library gives its levels only in this report, which has one for each byte of UTF-8.
    text = _for_bidi(text)
    report = str(get_display(text, base_dir="R" if right_to_left else "L", debug=True))
    by_byte = _LEVEL.findall(report[report.rindex("levels: [") : report.rindex("paragraphs: [")])
    return [int(level) for level, byte in zip(by_byte, text.encode(), strict=True) if byte & 0xC0 != 0x80]


def _for_bidi(text: str) -> str:
    return text.encode(errors="replace").decode()


def in_case(text: str, case: str, language: str) -> str:
    if language[:2].lower() in ("tr", "az"):
        text = text.replace("i", "İ") if case == "upper" else text.replace("I", "ı").replace("İ", "i")
    if case == "lower":
        return text.lower()
    text = text.upper()
    # Greek in capitals has no accents.
    return text if text.isascii() else normalize("NFC", _GREEK_ACCENTS.sub("", normalize("NFD", text)))
