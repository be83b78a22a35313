"""Chinese, Japanese and Korean share characters but draw them differently, so their language has to be known."""

import re
from functools import lru_cache

from printkit.base.places import SourceFile

# Not compiled here: such wide ranges are slow to compile, and most games never need them.
_KANA = "[ぁ-ゖァ-ヺ]"
_HANGUL = "[가-힣]"
_HAN = "[\u3400-\u9fff]"
_EAST_ASIAN = "[\u3000-\u9fff가-힣\uff01-\uff60]"
# Each country's old encoding holds the characters that it uses.
_ENCODINGS = {"zh": "gb2312", "zh-tw": "cp950", "ja": "cp932", "ko": "cp949"}


def language_of(text: str, file: SourceFile, stated: str) -> str:
    """The stated language, unless the text is East Asian and that is not. Short text follows the rest of its file."""
    if text.isascii() or stated.lower().replace("_", "-").partition("-")[0] in _ENCODINGS:
        return stated
    if not re.search(_EAST_ASIAN, text):
        return stated
    return _by_script(text) or _by_characters(text, _usual_in(file))


def language_around(text: str, file: SourceFile) -> str:
    """What the rest of its file adds to how this text is drawn."""
    return _usual_in(file) if not text.isascii() and re.search(_EAST_ASIAN, text) else ""


def _by_script(text: str) -> str | None:
    return "ja" if re.search(_KANA, text) else "ko" if re.search(_HANGUL, text) else None


def _by_characters(text: str, usual: str) -> str:
    characters = "".join(set(re.findall(_HAN, text)))
    return max((usual, *_ENCODINGS), key=lambda language: len(_known(characters, _ENCODINGS[language])))


def _known(characters: str, encoding: str) -> str:
    return characters.encode(encoding, "ignore").decode(encoding)


@lru_cache(maxsize=16)
def _usual_in(file: SourceFile) -> str:
    text = "".join(file.lines)
    return _by_script(text) or _by_characters(text, "zh")
