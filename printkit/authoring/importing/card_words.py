"""The words that were drawn on a card, and whether a value is among them."""

import html
import re
from collections.abc import Iterable
from unicodedata import combining, normalize

from printkit.base.frames import Frame, TextRun
from printkit.base.walking import walk

# These print as something else, or as nothing: tags, symbols, codes, a link's address and a typed line break.
_MARKS = re.compile(r"<[^<>]*>|\{[^{}]*\}|\[[^\[\]]{0,40}\]|(?<=\]\()[^()]*|\(https?:[^()]*\)|:[a-z_-]{1,40}:|\\[a-z]")
_WORDS = re.compile(r"[^\W_]+")
_NUMBERS = re.compile(r"\d+")
_START = 12  # letters. Chinese has no spaces, so one "word" may run on to a further card
_SHORT = 2  # letters, which would be found inside some word of any card


def _folded(text: str) -> str:
    """Spell a text so that a template's capitals make no difference, in any language."""
    if text.isascii():
        return text.lower()
    letters = normalize("NFKD", text.upper()).casefold()
    return "".join([letter for letter in letters if not combining(letter)])


def words_of(value: str) -> list[str]:
    """List the words that a value would print."""
    unmarked = _MARKS.sub(" ", html.unescape(value))
    return _WORDS.findall(_folded(unmarked))


def text_on(frame: Frame) -> str:
    return " ".join([item.text for _, _, item in walk(frame) if type(item) is TextRun])


class CardWords:
    def __init__(self, texts: Iterable[str]) -> None:
        """`texts` are those of each of the card's sides."""
        self._text = " ".join(texts)
        self._words: set[str] | None = None  # most values are found without them
        self._joined = ""

    def has_all_of(self, value: str) -> bool:
        if words_of(value):
            return self.share_of(value) == 1
        return value in self._text

    def share_of(self, value: str) -> float:
        """Give the share of a value's words that are on the card. It is 1 for a value that has none."""
        if len(value) > _SHORT and value in self._text:
            return 1.0
        wanted = words_of(value)
        if not wanted:
            return 1.0
        printed = self._printed_words()
        found = [word for word in wanted if word in printed or (len(word) > _SHORT and word[:_START] in self._joined)]
        return len(found) / len(wanted)

    def _printed_words(self) -> set[str]:
        if self._words is None:
            text = _folded(self._text)
            words = _WORDS.findall(text)
            self._words = {*words, *_NUMBERS.findall(text)}
            self._joined = "".join(words)  # a word may be hyphenated, or be partly in bold
        return self._words
