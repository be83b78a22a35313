"""The words that people and spreadsheets have for yes and no."""

from collections import ChainMap
from typing import NamedTuple


class _YesAndNo(NamedTuple):
    true: str  # as a spreadsheet shows a tick box
    false: str
    yes: str  # as people type it, with spaces between the spellings
    no: str


_BY_LANGUAGE = {
    "cs": _YesAndNo("PRAVDA", "NEPRAVDA", "ano a", "ne n"),
    "da": _YesAndNo("SAND", "FALSK", "ja j", "nej n"),
    "de": _YesAndNo("WAHR", "FALSCH", "ja j", "nein n"),
    "en": _YesAndNo("TRUE", "FALSE", "yes y", "no n"),
    "es": _YesAndNo("VERDADERO", "FALSO", "sí si s", "no n"),
    "fi": _YesAndNo("TOSI", "EPÄTOSI", "kyllä k", "ei e"),
    "fr": _YesAndNo("VRAI", "FAUX", "oui o", "non n"),
    "hu": _YesAndNo("IGAZ", "HAMIS", "igen i", "nem n"),
    "it": _YesAndNo("VERO", "FALSO", "sì si s", "no n"),
    "nb": _YesAndNo("SANN", "USANN", "ja j", "nei n"),
    "nl": _YesAndNo("WAAR", "ONWAAR", "ja j", "nee n"),
    "no": _YesAndNo("SANN", "USANN", "ja j", "nei n"),
    "pl": _YesAndNo("PRAWDA", "FAŁSZ", "tak t", "nie n"),
    "pt": _YesAndNo("VERDADEIRO", "FALSO", "sim s", "não nao n"),
    "ru": _YesAndNo("ИСТИНА", "ЛОЖЬ", "да", "нет"),
    "sk": _YesAndNo("PRAVDA", "NEPRAVDA", "áno a", "nie n"),
    "sv": _YesAndNo("SANT", "FALSKT", "ja j", "nej n"),
    "tr": _YesAndNo("DOĞRU", "YANLIŞ", "evet e", "hayır h"),
    "uk": _YesAndNo("ІСТИНА", "ХИБНІСТЬ", "так", "ні"),
}
_IN_ANY_LANGUAGE = dict.fromkeys("yjx✓✔☑✅", True) | dict.fromkeys("n-–—✗✘☐❌", False)


def _spellings(words: _YesAndNo) -> dict[str, bool]:
    yes = [words.true, *words.yes.split()]
    no = [words.false, *words.no.split()]
    return dict.fromkeys(map(_folded, yes), True) | dict.fromkeys(map(_folded, no), False)


def _folded(text: str) -> str:
    return text.strip().casefold().replace("ı", "i").removesuffix("\ufe0f")


_SPELLINGS = {language: _spellings(words) for language, words in _BY_LANGUAGE.items()}
# One language's S or O is only a letter in the next.
_WHOLE_WORDS = {word: truth for word, truth in ChainMap(*_SPELLINGS.values()).items() if len(word) > 1}
_TICK_WORDS = {words.true: True for words in _BY_LANGUAGE.values()}
_TICK_WORDS |= {words.false: False for words in _BY_LANGUAGE.values()}


def _spellings_in(language: str) -> dict[str, bool]:
    return _SPELLINGS.get(language.partition("-")[0], {})


def truth_of(text: str, language: str = "") -> bool | None:
    """Say what a word, letter or tick means where a yes or a no is expected, or None if it means neither."""
    word = _folded(text)
    for known in (_spellings_in(language), _WHOLE_WORDS, _IN_ANY_LANGUAGE):
        if word in known:
            return known[word]
    return None


def plain_truth_of(text: str, language: str) -> bool | None:
    """Say what a word means, if it needs no column of its like: the language's own, or a tick box's."""
    if text in _TICK_WORDS or not language:
        return _TICK_WORDS.get(text)
    word = _folded(text)
    if len(word) < 2:
        return None
    return _spellings_in(language).get(word)


def tick_word(truth: bool, language: str) -> str:
    """Give what a spreadsheet shows for a tick box in this language."""
    words = _BY_LANGUAGE.get(language, _BY_LANGUAGE["en"])
    return words.true if truth else words.false
