"""The words that were drawn on a card, and whether the whole of a value is among them."""

import html
import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from unicodedata import combining, normalize

from printkit.base.frames import Frame, TextRun
from printkit.base.walking import walk

# These print as something else, or as nothing: tags, symbols, codes, a link's address and a typed line break.
_MARKS = re.compile(
    r"<[^<>]*>|\{[^{}]*\}|\[[^\[\]]{0,40}\]|(?<=\]\()[^()]*|\(https?:[^()]*\)|:[a-z_-]{1,40}:|%n|\\[a-z]+"
)
# A number, a word, or one letter of a script such as Thai or Chinese, which has no spaces to break a line at.
_WORDS = re.compile(r"\d+|[^\W\d_\u0e00-\U0010ffff]+|[^\W_]")
_SMALL_NUMBER = 3  # figures, which no comma parts


def _words_in(text: str) -> list[str]:
    """Spell a text's words so that a template's capitals make no difference, in any language."""
    if text.isascii():
        return _WORDS.findall(text.lower())
    letters = normalize("NFKD", text.replace("\xad", "").upper()).casefold()
    return _WORDS.findall("".join([letter for letter in letters if not combining(letter)]))


def words_of(value: str) -> list[str]:
    """List the words that a value would print."""
    return _words_in(html.unescape(_MARKS.sub(" ", value)))


def text_on(frame: Frame) -> str:
    return " ".join([item.text for _, _, item in walk(frame) if type(item) is TextRun])


class CardWords:
    """Each printed word stands for one value only, so that a cost of 3 cannot cover for another 3 that was dropped."""

    def __init__(self, texts: Iterable[str]) -> None:
        """`texts` are those of each of the card's sides."""
        self._text = " ".join(texts)
        self._words = _words_in(self._text)
        self._counts = Counter(self._words)
        self._taken: Counter[str] = Counter()
        self._found: set[str] = set()

    def has_all_of(self, value: str) -> bool:
        """Tell whether a value's words are on the card, though they may have been printed for another."""
        if not words_of(value):
            return value in self._text
        return self.has_words_of(value)

    def has_words_of(self, value: str) -> bool:
        """Tell the same, but take a value that has only marks to be there."""
        return self._has(words_of(value), Counter())

    def take(self, value: str) -> bool:
        """Find every word of a value among those that no other has taken. Words said twice need print only once."""
        if value in self._found:
            return True
        words = words_of(value)
        if not self._has(words, self._taken):
            return False
        self._taken.update(words)
        if any(map(str.isalpha, words)):
            self._found.add(value)
        return True

    def _has(self, words: list[str], taken: Counter[str]) -> bool:
        for word, count in Counter(words).items():
            needed = count + taken[word]
            if self._counts[word] < needed and not self._has_in_pieces(word, needed):
                return self._is_run_together(words)
        return True

    @cached_property
    def _joined(self) -> str:
        return "".join(self._words)

    @cached_property
    def _edges(self) -> set[int]:
        """Where the words start and end, once they are joined."""
        return set(accumulate(map(len, self._words), initial=0))

    def _has_in_pieces(self, word: str, needed: int) -> bool:
        """Look for a word that may be hyphenated or partly in bold, or a number with commas between its thousands."""
        if word.isdecimal() and len(word) <= _SMALL_NUMBER:
            return False
        start = self._joined.find(word)
        while needed and start >= 0:
            if start in self._edges and start + len(word) in self._edges:
                needed -= 1
            start = self._joined.find(word, start + 1)
        return not needed

    def _is_run_together(self, words: list[str]) -> bool:
        """Tell whether a text is there with nothing between some of its words, as where only a tag parted them."""
        is_any_joined = any(word.isalpha() and not self._counts[word] for word in words)
        return len(words) > 1 and is_any_joined and "".join(words) in self._joined
