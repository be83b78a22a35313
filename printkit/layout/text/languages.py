"""Chinese, Japanese and Korean share characters but draw them differently, so their language has to be known."""

import re
from functools import lru_cache

from printkit.base.places import SourceFile
from printkit.layout.text.scripts import may_be_east_asian

# Not compiled here: such wide ranges are slow to compile, and most games never need them.
_KANA = "[ぁ-ゖァ-ヺ]"
_HANGUL = "[가-힣]"
_HAN = "[\u3400-\u9fff]"
_EAST_ASIAN = "[\u3000-\u9fff가-힣\uff01-\uff60]"
# Each country's old encoding holds the characters that it uses.
_ENCODINGS = {"zh": "gb2312", "zh-tw": "cp950", "ja": "cp932", "ko": "cp949"}


def language_of(text: str, file: SourceFile, stated: str) -> str:
    """Return the stated language, unless the text is East Asian and that is not. Short text follows its file."""
    if stated.lower().replace("_", "-").partition("-")[0] in _ENCODINGS or not _is_east_asian(text):
        return stated
    return _by_script(text) or _by_characters(text, usual_language_in(file))


def language_around(text: str, file: SourceFile) -> str:
    """Return the language of the text's file, if that has a say in how the text is drawn."""
    if _is_east_asian(text):
        return usual_language_in(file)
    return ""


def _is_east_asian(text: str) -> bool:
    return may_be_east_asian(text) and re.search(_EAST_ASIAN, text) is not None


def _by_script(text: str) -> str | None:
    if re.search(_KANA, text):
        return "ja"
    if re.search(_HANGUL, text):
        return "ko"
    return None


def _by_characters(text: str, usual: str) -> str:
    characters = "".join(set(re.findall(_HAN, text)))
    return max((usual, *_ENCODINGS), key=lambda language: len(_known(characters, _ENCODINGS[language])))


def _known(characters: str, encoding: str) -> str:
    return characters.encode(encoding, "ignore").decode(encoding)


@lru_cache(maxsize=16)
def usual_language_in(file: SourceFile) -> str:
    text = "".join(file.lines)
    return _by_script(text) or _by_characters(text, "zh")
