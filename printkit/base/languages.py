"""What printing needs to know of a language: its direction, its plurals and the order of its letters."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from gettext import c2py
from unicodedata import combining, normalize

from printkit.base.problems import Fault

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE | re.ASCII)
# Letters that a language files by themselves: the letter that they follow, and then they in order.
_OWN_LETTERS = {
    "cs": "cč rř sš zž",
    "da": "zæøå",
    "es": "nñ",
    "fi": "zåäö",
    "hr": "cčć dđ sš zž",
    "hu": "oö uü",
    "nb": "zæøå",
    "no": "zæøå",
    "pl": "aą cć eę lł nń oó sś zźż",
    "ro": "aăâ iî sș tț",
    "ru": "ий",
    "sk": "aä cč oô sš zž",
    "sv": "zåäö",
    "tr": "cç gğ hı oö sş uü",
    "uk": "гґ еє иіїй",
}
_UNACCENTED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})


@dataclass(frozen=True)
class Language:
    code: str  # such as de or pt-BR
    name: str  # in English
    is_right_to_left: bool
    plural_forms: str  # as a PO file's header has it

    @property
    def base(self) -> str:
        return self.code.partition("-")[0]

    def filing_key(self, words: str) -> tuple[list[tuple[str, int]], str]:
        """Letter case and accents count only where all else is equal."""
        folded, ranks = normalize("NFC", words.casefold()), _ranks(self.base)
        return [rank for letter in folded for rank in ranks.get(letter) or _plain(letter)], folded


ENGLISH = Language("en", "English", False, "nplurals=2; plural=(n != 1);")


@lru_cache(maxsize=16)
def _ranks(language: str) -> dict[str, list[tuple[str, int]]]:
    runs = _OWN_LETTERS.get(language, "").split()
    return {letter: [(run[0], rank)] for run in runs for rank, letter in enumerate(run)}


def _plain(letter: str) -> list[tuple[str, int]]:
    return [(part, 0) for part in normalize("NFD", letter).translate(_UNACCENTED) if not combining(part)]


def parse_language(text: str) -> Language:
    """A code that no standard lists, such as an invented language's, gets the habits of English."""
    if not (parts := _CODE.fullmatch(text.strip())):
        raise Fault(f'"{text[:40]}" is not a language code', "write one such as en, de or pt-BR")
    code = "-".join(filter(None, (parts[1].lower(), (parts[2] or "").title(), (parts[3] or "").upper())))
    if code == ENGLISH.code:
        return ENGLISH
    from babel import Locale, UnknownLocaleError
    from babel.messages.plurals import get_plural

    for known in (code, parts[1].lower()):
        try:
            locale = Locale.parse(known, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
        return Language(code, locale.english_name or code, locale.text_direction == "rtl", str(get_plural(locale)))
    return Language(code, code, False, ENGLISH.plural_forms)


@lru_cache(maxsize=16)
def plural_rule(plural_forms: str) -> Callable[[int], int]:
    """Which form, counted from 0, a number takes."""
    try:
        rule: Callable[[int], int] = c2py(plural_forms.partition("plural=")[2].strip().rstrip(";"))
        for count in range(200):
            rule(count)
    except (ValueError, ArithmeticError):
        raise Fault(
            "the rule for plurals in this file's header cannot be read", "delete its Plural-Forms line"
        ) from None
    return rule
