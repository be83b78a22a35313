"""The words that printkit knows in headers, from assets/headers, which has a file for each language.

A meaning is one of those files' keys, such as "copies", or "icons.coin" for a key inside another.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from unicodedata import combining, normalize

import yaml

from printkit.base.folders import ASSETS
from printkit.source.formats.yaml.draft import LOADER

_FOLDER = ASSETS / "headers"
_ANYTHING = "*"


@lru_cache(maxsize=4096)
def plain_header(typed: str) -> str:
    """Spell a header in plain small letters, with spaces between its words."""
    return _plain_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", typed), r"[^\W_]+")


def _plain_words(typed: str, word: str) -> str:
    plain = typed.casefold()
    if not plain.isascii():
        letters = normalize("NFKD", plain.replace("ł", "l"))
        plain = "".join(letter for letter in letters if not combining(letter))
    return " ".join(re.findall(word, plain)) or plain.strip()


@cache
def words_for(meaning: str) -> Mapping[str, int]:
    """Give every language's words for a meaning, as `plain_header` spells them, each with its place in its list."""
    ranks: dict[str, int] = {}
    for listed in _lists()[meaning]:
        for rank, typed in enumerate(listed.split(",")):
            if word := _plain_words(typed, r"(?:[^\W_]|\*)+"):
                ranks.setdefault(word, rank)
    return ranks


def has_word_for(meaning: str, header: str) -> bool:
    """Tell whether one of a meaning's words or phrases is among the words of a plain header."""
    spaced = f" {header} "
    return any(f" {word} " in spaced for word in words_for(meaning))


@cache
def pattern_for(meaning: str) -> str:
    """Give a pattern that matches any of a meaning's words, the longest first. A * in one stands for any letters."""
    words = sorted(words_for(meaning), key=len, reverse=True)
    choices = "|".join(map(re.escape, words))
    choices = choices.replace(re.escape(f" {_ANYTHING}"), " .+").replace(re.escape(f"{_ANYTHING} "), ".+ ")
    return "(?:" + choices.replace(re.escape(_ANYTHING), r"\w*") + ")"


def meanings_under(group: str) -> list[str]:
    """List the keys inside a key such as "icons"."""
    return [meaning.removeprefix(f"{group}.") for meaning in _lists() if meaning.startswith(f"{group}.")]


@cache
def _lists() -> dict[str, list[str]]:
    """Read each meaning's list in each language, with English first. A list is one text, which is quick to parse."""
    lists: dict[str, list[str]] = {}
    for path in sorted(_FOLDER.glob("*.yaml"), key=lambda path: (path.stem != "en", path.stem)):
        for meaning, listed in _flattened(yaml.load(path.read_bytes(), LOADER)):
            lists.setdefault(meaning, []).append(listed)
    return lists


def _flattened(keys: Mapping[str, str | dict[str, str]]) -> Iterator[tuple[str, str]]:
    for key, value in keys.items():
        if isinstance(value, str):
            yield key, value
        else:
            for inner, listed in value.items():
                yield f"{key}.{inner}", listed
