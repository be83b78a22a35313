"""Warns of words that some program read in the wrong encoding, whether just now or before the file was saved.

Only what no language would spell counts. A file gets one warning, since one slip garbles all of it.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import compress
from typing import NamedTuple
from unicodedata import normalize

from printkit.base.counts import plural
from printkit.base.hints import joined_hints
from printkit.base.memo import Memo
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.source.decoding import NAME_THE_ENCODING
from printkit.source.nodes import Node, Scalar, Series

# From what Windows-1252 shows back to the bytes. Its five gaps are shown as control characters.
_TO_BYTE = {ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(0x80, 0xA0)}
_TAIL = f"[\x80-\xbf{''.join(map(chr, _TO_BYTE))}]"  # a byte of UTF-8 other than a character's first
_UTF8_AS_WESTERN = f"(?:[Â-ß]{_TAIL}|[à-ï]{_TAIL}{{2}}|[ð-ô]{_TAIL}{{3}})+"
# What may truly follow an accented letter: IRMÃ…, CAFÉ®, Spaß“, Úžas.
_AFTER_A_LETTER = frozenset("…’”‘“»«›‹–—\xa0\xad®™†‡•·¹²³ŠšŽž")
_ALL_ACCENTS = r"(?<!\w)[À-ÿ¨¸]{4,}+(?!\w)"
# Icelandic, French, Portuguese, and the rest of the North. A word that one of them could spell is left alone.
_ACCENTS_OF_A_LANGUAGE = ("áðéíóúýþæö", "àâæçéèêëîïôùûüÿ", "áàâãçéêíóôõúü", "åäæöõøüßé")
_SIGN_IN_A_WORD = (
    r"(?<=[A-Za-zà-öø-ÿ])[³¹¿¾±¶](?=[a-zà-öø-ÿ]{2})|(?<=[^\W\d][a-zà-öø-ÿ])[³¹¿](?=[aeou])"  # Polish: Z³oty
    r"|(?<=[a-z])[ŽŠ]s?\b|(?<=[A-Za-z])Ÿ(?=[a-z])|(?<=[a-z])[‡ˆ‰](?=[a-z])"  # from an old Mac: cafŽ, ZŸrich
    r"|ƒ\Sƒ\Sƒ"  # Japanese
    r"|\ufffd"  # what a program leaves for a byte that it cannot read
)
_LONG_LIST = 100  # items
_WORD_REACH = 30  # characters shown on each side of the evidence


class _Garble(NamedTuple):
    word: str
    meant: str | None = None


def check_garbled(node: Node, problems: Problems, memo: Memo | None = None) -> None:
    """Warn of the first garbled word in a node, which is all of one file."""
    first_use: dict[str, Place] = {}
    for text, place in _accented(node, memo):
        first_use.setdefault(text, place)
    garbled = [text for text in first_use if next(_garbles(text), None)]
    if not garbled:
        return
    word, meant = next(_garbles(garbled[0]))
    if meant:
        message = f'"{word}" looks like "{meant}", garbled by a wrong encoding'
    else:
        message = f'"{word}" looks like a word garbled by a wrong encoding'
    if len(garbled) > 1:
        message += f" ({plural(len(garbled) - 1, 'other value')} too)"
    hint = joined_hints(", ", ["retype it or, if it looks right in your editor", NAME_THE_ENCODING])
    problems.warning(_narrowed(first_use[garbled[0]], word), message, hint)


def _accented(node: Node, memo: Memo | None = None) -> Iterator[tuple[str, Place]]:
    """Find the keys and values that are not plain ASCII."""
    if isinstance(node, Scalar):
        if not node.text.isascii():
            yield node.text, node.place
        return
    if isinstance(node, Series):
        children: Iterable[Node] = node.items
        if memo and memo.keeps and len(node.items) >= _LONG_LIST:
            children = _entries_to_check(node, memo)
            memo = None
    else:
        if not all(map(str.isascii, node.key_places)):
            yield from ((key, place) for key, place in node.key_places.items() if not key.isascii())
        children = node.values.values()
    for child in children:
        if not (isinstance(child, Scalar) and child.text.isascii()):
            yield from _accented(child, memo)


def _entries_to_check(series: Series, memo: Memo) -> list[Node]:
    """List the entries that have garbled words. Only those that have changed since the last reading are looked at."""
    items = series.items

    def is_garbled(index: int) -> bool:
        return any(next(_garbles(text), None) for text, _ in _accented(items[index]))

    verdicts = memo.each(("garbled", series.place.file.name), None, items, is_garbled, has_places=False)
    return list(compress(items, verdicts))


def _garbles(text: str) -> Iterator[_Garble]:
    for found in re.finditer(_UTF8_AS_WESTERN, text):
        if _as_utf8(found[0]) and not _could_be_meant(found):
            word = _word_around(found)
            yield _Garble(word, _as_utf8(word))
    for found in re.finditer(_ALL_ACCENTS, text):
        if _is_another_alphabet(found[0]):
            yield _Garble(found[0][: 2 * _WORD_REACH])
    for found in re.finditer(_SIGN_IN_A_WORD, text):
        if found[0] != "¿" or "?" not in text[found.end() : found.end() + 200]:
            yield _Garble(_word_around(found))


def _as_utf8(text: str) -> str | None:
    try:
        return text.translate(_TO_BYTE).encode("latin-1").decode()
    except UnicodeError:
        return None


def _could_be_meant(found: re.Match[str]) -> bool:
    """Tell whether a letter and the signs after it are UTF-8 only by chance."""
    letter = found[0][0]
    signs = found[0][1:]
    if letter in "ÃÂ":  # the commonest garbling by far, but Ã also ends Portuguese words in capitals
        before = found.string[found.start() - 1 : found.start()]
        return _AFTER_A_LETTER.issuperset(signs) and (before.isupper() or before + signs in ("“”", "«»"))
    if len(signs) == 1 and letter not in "ÄÅ":  # another alphabet never comes one letter at a time: 2×½
        return True
    return _AFTER_A_LETTER.issuperset(signs) or _is_two_by_chance(found[0])


def _is_two_by_chance(text: str) -> bool:
    """Tell whether two accented capitals only look like UTF-8, as in the Czech PROHLÍŽÍŠ."""
    return len(text) == 4 and set(text[::2]) <= set("ÉÍÚÝ") and _AFTER_A_LETTER.issuperset(text[1::2])


def _is_another_alphabet(word: str) -> bool:
    """Tell whether a word of accents alone, such as Íàíåñèòå, is Russian, Greek or Hebrew, and not a howl or a list."""
    letters = set(word.lower())
    if len(letters) < 3 or any(letters.issubset(accents) for accents in _ACCENTS_OF_A_LANGUAGE):
        return False
    plain = [letter for letter in normalize("NFD", word) if letter.isascii()]
    capitals = [letter for letter in plain if letter.isupper()]
    small = [letter for letter in plain if letter.islower()]
    is_a_list = len(letters) >= len(word) and capitals == sorted(capitals) and small == sorted(small)
    return not is_a_list


def _word_around(found: re.Match[str]) -> str:
    start = found.start()
    text = found.string
    before = re.split("[ \t\n]", text[max(start - _WORD_REACH, 0) : start])[-1]
    return before + re.split("[ \t\n]", text[start : start + _WORD_REACH])[0]


def _narrowed(place: Place, word: str) -> Place:
    """Give the word's own place, if it is on the value's first line, or else the value's."""
    lines = place.file.lines
    if place.line > len(lines):
        return place
    start = lines[place.line - 1].find(word, place.column - 1)
    if start < 0:
        return place
    return place._replace(column=start + 1, length=len(word))
