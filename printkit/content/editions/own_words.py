"""printkit's own words, on sheets, covers, tickets and built-in templates."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from printkit.base.languages import ENGLISH, Language, parse_language
from printkit.base.plurals import Count
from printkit.base.problems import Problems
from printkit.source.catalogs import PLURAL, Catalog, Message, Translation
from printkit.source.read import read_catalog

OWN = "printkit"  # the context of these words
SHIPPED = Path(__file__).parents[2] / "assets" / "words"
_AROUND_THE_GAME = "around the game"  # the comment on those that no component prints
_NAME = re.compile(r"\{\{\s*(\w+)\s*\}\}")


@lru_cache(maxsize=8)
def shipped(language: Language) -> Catalog:
    path = SHIPPED / f"{language.base}.po"
    return read_catalog(path, language, Problems()) if path.exists() else Catalog(language)


def shipped_codes() -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in SHIPPED.glob("*.po"))]


def is_around_the_game(translation: Translation) -> bool:
    return translation.entry.comment == _AROUND_THE_GAME


def words_around_the_game() -> list[Message]:
    """Those of margins, the kit's cover and the ticket. Every shipped file lists the same."""
    listed = shipped(parse_language("de"))
    return [one.message for one in listed.translations.values() if is_around_the_game(one)]


class OwnWords:
    """The first of the catalogs to have a text gives it, and English is the last resort."""

    def __init__(self, language: Language = ENGLISH, catalogs: Sequence[Catalog] = ()) -> None:
        self.language = language
        self.catalogs = catalogs

    def find(self, source: str) -> tuple[Catalog, Translation] | None:
        found = ((catalog, catalog.find(Message(OWN, source))) for catalog in self.catalogs)
        return next(((catalog, one) for catalog, one in found if one), None)

    def say(self, source: str, /, **values: object) -> str:
        """With each {{ name }} filled in."""
        found = self.find(source)
        words = found[1].forms[0] if found else source
        return _NAME.sub(lambda name: str(values.get(name[1], name[0])), words) if values else words

    def noun(self, count: Count, one: str, many: str) -> str:
        if found := self.find(one + PLURAL + many):
            return form_for(count, found[1].forms, found[0])
        return (one, many)[ENGLISH.plurals.listed_form(count, 2)]

    def counted(self, count: int, one: str, many: str) -> str:
        number = f"{count:,}" if self.language.base == ENGLISH.base else str(count)
        return f"{number} {self.noun(count, one, many)}"


def form_for(count: Count, forms: Sequence[str], catalog: Catalog) -> str:
    """Choose one of the forms of a PO file's entry."""
    try:
        return forms[catalog.language.plurals.slot(count, len(forms), catalog.plural_form)]
    except ArithmeticError:
        return forms[-1]


IN_ENGLISH = OwnWords()
