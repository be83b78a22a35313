"""What printing needs to know of a language: its name, its direction and its plurals."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from gettext import c2py
from typing import TYPE_CHECKING

from printkit.base.plurals import ENGLISH_PLURALS, Plurals, plurals_for
from printkit.base.problems import Fault

if TYPE_CHECKING:
    from babel import Locale

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Language:
    code: str  # such as de or pt-BR
    name: str  # in English
    is_right_to_left: bool

    @property
    def base(self) -> str:
        return self.code.partition("-")[0]

    @property
    def plurals(self) -> Plurals:
        return ENGLISH_PLURALS if self == ENGLISH else plurals_for(self.code)

    @property
    def plural_forms(self) -> str:
        """Its rule for plurals, as a PO file's header has it."""
        return self.plurals.header


ENGLISH = Language("en", "English", False)


def parse_language(text: str) -> Language:
    """A code that no standard lists, such as an invented language's, gets the habits of English."""
    if not (parts := _CODE.fullmatch(text.strip())):
        raise Fault(f'"{text[:40]}" is not a language code', "write one such as en, de or pt-BR")
    code = "-".join(filter(None, (parts[1].lower(), (parts[2] or "").title(), (parts[3] or "").upper())))
    if code == ENGLISH.code:
        return ENGLISH
    locale = known_locale(code)
    if locale is None:
        return Language(code, code, False)
    return Language(code, locale.english_name or code, locale.text_direction == "rtl")


def known_locale(code: str) -> "Locale | None":
    """Babel's data for a code such as pt-BR, or else for its language alone."""
    from babel import Locale, UnknownLocaleError

    for known in (code, code.partition("-")[0].lower()):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(known, sep="-")
    return None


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
