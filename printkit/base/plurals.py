"""Which form of a noun a number takes: by CLDR's rules for a language, or by a PO file's own header."""

import json
from collections.abc import Callable
from decimal import Decimal
from functools import cached_property, lru_cache
from pathlib import Path

_RULES = Path(__file__).parents[1] / "assets" / "cldr" / "plurals.json"
_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_WHOLE_NUMBERS = (*range(1, 200), 0, 1_000_000)  # among them is one for each category that whole numbers have

Count = int | Decimal  # a Decimal keeps the digits that print, since 1.0 may take another form than 1


class Plurals:
    """One language's rules."""

    def __init__(self, rules: dict[str, str], header: str) -> None:
        self._rules = rules
        self.header = header  # for a new PO file

    @cached_property
    def _rule(self) -> Callable[[Count], str]:
        from babel.plural import PluralRule

        return PluralRule(self._rules)

    def category(self, count: Count) -> str:
        if self is ENGLISH_PLURALS:  # most builds need nothing else of Babel, which is slow to load
            return "one" if str(abs(count)) == "1" else "other"
        return self._rule(count)

    @cached_property
    def _examples(self) -> dict[str, int]:
        """A whole number for each category that has one."""
        return {self.category(number): number for number in reversed(_WHOLE_NUMBERS)}

    def listed_form(self, count: Count, forms: int) -> int:
        """Choose among the forms that a template lists, in CLDR's order. Those for fractions alone may be left out."""
        category = self.category(count)
        listed = [name for name in _CATEGORIES if name in self._rules or name == "other"]
        if forms == 2 and "one" in listed:  # a singular and a plural, however many the language has
            listed = ["one"]
        elif forms < len(listed):
            listed = [name for name in listed if name in self._examples]
        if category not in listed:
            return forms - 1
        return min(listed.index(category), forms - 1)

    def slot(self, count: Count, slots: int, rule: Callable[[int], int]) -> int:
        """Choose among a PO entry's slots. The file's rule knows only whole numbers, so a fraction takes its like's."""
        whole: int | None
        if isinstance(count, int):
            whole = count
        else:
            whole = self._examples.get(self.category(count))
        if whole is None:
            spare = set(range(slots)) - set(map(rule, _WHOLE_NUMBERS))
            return max(spare, default=slots - 1)
        return max(0, min(rule(abs(whole)), slots - 1))


ENGLISH_PLURALS = Plurals({"one": "i is 1 and v is 0"}, "nplurals=2; plural=(n != 1);")


@lru_cache(maxsize=16)
def plurals_for(code: str) -> Plurals:
    """Load a language's rules. One that CLDR has none for gets those of English."""
    groups = json.loads(_RULES.read_bytes())
    for known in (code, code.partition("-")[0]):
        for group in groups:
            if known in group["languages"].split():
                return Plurals(group["rules"], group["header"])
    return ENGLISH_PLURALS
