"""The words that people and spreadsheets have for yes and no."""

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
_WHOLE_WORDS = {word: truth for known in _SPELLINGS.values() for word, truth in known.items() if len(word) > 1}
_TICK_WORDS = {word: word == words.true for words in _BY_LANGUAGE.values() for word in (words.true, words.false)}


def _spellings_in(language: str) -> dict[str, bool]:
    return _SPELLINGS.get(language.partition("-")[0], {})


def truth_of(text: str, language: str = "") -> bool | None:
    """What a word, letter or tick means where a yes or a no is expected, or None if it means neither."""
    word = _folded(text)
    for known in (_spellings_in(language), _WHOLE_WORDS, _IN_ANY_LANGUAGE):
        if word in known:
            return known[word]
    return None


def plain_truth_of(text: str, language: str) -> bool | None:
    """As `truth_of`, but only for words that need no column of their like: the language's own, and tick boxes'."""
    if text in _TICK_WORDS or not language:
        return _TICK_WORDS.get(text)
    word = _folded(text)
    return _spellings_in(language).get(word) if len(word) > 1 else None


def tick_word(truth: bool, language: str) -> str:
    """What a spreadsheet shows for a tick box in this language."""
    words = _BY_LANGUAGE.get(language, _BY_LANGUAGE["en"])
    return words.true if truth else words.false
