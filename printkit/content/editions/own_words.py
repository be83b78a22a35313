"""printkit's own words, on sheets, covers, tickets and built-in templates."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from printkit.base.languages import ENGLISH, Language, parse_language
from printkit.base.plurals import Count
from printkit.base.problems import Problems
from printkit.source.catalogs import PLURAL, Catalog, Message, Translation
from printkit.source.read import read_catalog

OWN = "printkit"  # the context of these words
SHIPPED = Path(__file__).parents[2] / "assets" / "words"
FOR_BOOKS = SHIPPED / "books"  # more languages, with only the words that a rulebook prints
_AROUND_THE_GAME = "around the game"  # the comment on those that no component prints
_NAME = re.compile(r"\{\{\s*(\w+)\s*\}\}")


@lru_cache(maxsize=8)
def shipped(language: Language, folder: Path = SHIPPED) -> Catalog:
    path = folder / f"{language.base}.po"
    if not path.exists():
        return Catalog(language)
    return read_catalog(path, language, Problems())


def shipped_codes() -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in SHIPPED.glob("*.po"))]


def is_around_the_game(translation: Translation) -> bool:
    return translation.entry.comment == _AROUND_THE_GAME


def words_around_the_game() -> list[Message]:
    """List the words of margins, the kit's cover and the ticket. Every shipped file lists the same."""
    listed = shipped(parse_language("de"))
    return [message for message, translation in listed.translations.items() if is_around_the_game(translation)]


class FoundWords(NamedTuple):
    catalog: Catalog
    translation: Translation


class OwnWords:
    """The first of the catalogs to have a text gives it, and English is the last resort."""

    def __init__(self, language: Language = ENGLISH, catalogs: Sequence[Catalog] = ()) -> None:
        self.language = language
        self.catalogs = catalogs

    def find(self, source: str) -> FoundWords | None:
        for catalog in self.catalogs:
            if translation := catalog.find(Message(OWN, source)):
                return FoundWords(catalog, translation)
        return None

    def say(self, source: str, /, **values: object) -> str:
        """Translate a text, and fill in each {{ name }}."""
        found = self.find(source)
        words = found.translation.forms[0] if found else source
        if not values:
            return words
        return _NAME.sub(lambda name: str(values.get(name[1], name[0])), words)

    def noun(self, count: Count, singular: str, plural: str) -> str:
        if found := self.find(singular + PLURAL + plural):
            return form_for(count, found.translation.forms, found.catalog)
        is_singular = ENGLISH.plurals.listed_form(count, 2) == 0
        return singular if is_singular else plural

    def counted(self, count: int, singular: str, plural: str) -> str:
        number = f"{count:,}" if self.language.base == ENGLISH.base else str(count)
        return f"{number} {self.noun(count, singular, plural)}"


def form_for(count: Count, forms: Sequence[str], catalog: Catalog) -> str:
    """Choose one of the forms of a PO file's entry."""
    try:
        return forms[catalog.language.plurals.slot(count, len(forms), catalog.plural_form)]
    except ArithmeticError:
        return forms[-1]


IN_ENGLISH = OwnWords()
