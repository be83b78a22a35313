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
        if self == ENGLISH:
            return ENGLISH_PLURALS
        return plurals_for(self.code)

    @property
    def plural_forms(self) -> str:
        """Its rule for plurals, as a PO file's header has it."""
        return self.plurals.header


ENGLISH = Language("en", "English", False)


def parse_language(text: str) -> Language:
    """Read a language's code. One that no standard lists, such as an invented language's, gets English habits."""
    parts = _CODE.fullmatch(text.strip())
    if not parts:
        raise Fault(f'"{text[:40]}" is not a language code', "write one such as en, de or pt-BR")
    base, script, region = parts.groups(default="")
    code = "-".join(filter(None, (base.lower(), script.title(), region.upper())))
    if code == ENGLISH.code:
        return ENGLISH
    locale = known_locale(code)
    if locale is None:
        return Language(code, code, False)
    return Language(code, locale.english_name or code, locale.text_direction == "rtl")


def known_locale(code: str) -> "Locale | None":
    """Find Babel's data for a code such as pt-BR, or else for its language alone."""
    from babel import Locale, UnknownLocaleError

    for known in (code, code.partition("-")[0].lower()):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(known, sep="-")
    return None


@lru_cache(maxsize=16)
def plural_rule(plural_forms: str) -> Callable[[int], int]:
    """Compile a PO header's rule, which gives the form that a number takes, counted from 0."""
    _, _, formula = plural_forms.partition("plural=")
    try:
        rule: Callable[[int], int] = c2py(formula.strip().rstrip(";"))
        for count in range(200):  # a fault such as a division by zero shows only when the rule is tried
            rule(count)
    except (ValueError, ArithmeticError):
        message = "the rule for plurals in this file's header cannot be read"
        raise Fault(message, "delete its Plural-Forms line") from None
    return rule
