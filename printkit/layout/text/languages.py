"""Chinese, Japanese and Korean share characters but draw them differently, so their language has to be known."""

from functools import lru_cache

from printkit.base.places import SourceFile
from printkit.layout.text.scripts import may_be_east_asian

# Ranges of characters, each from its first to its last. As patterns, such wide ones are slow to compile.
_Ranges = tuple[tuple[str, str], ...]
_KANA = (("ぁ", "ゖ"), ("ァ", "ヺ"))
_HANGUL = (("가", "힣"),)
_HAN = (("\u3400", "\u9fff"),)
_EAST_ASIAN = (("\u3000", "\u9fff"), ("\uff01", "\uff60"), *_HANGUL)
_OTHER_BYTES = bytes(range(0xE3))  # in UTF-8, every East Asian character starts with a higher one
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
    return may_be_east_asian(text) and bool(_among(text, _EAST_ASIAN))


def _among(text: str, ranges: _Ranges) -> str:
    """Return the text's distinct characters that lie in these ranges."""
    characters = set(text)
    found = []
    for first, last in ranges:
        found += [character for character in characters if first <= character <= last]
    return "".join(found)


def _by_script(text: str) -> str | None:
    if _among(text, _KANA):
        return "ja"
    if _among(text, _HANGUL):
        return "ko"
    return None


def _by_characters(text: str, usual: str) -> str:
    """Return the language that uses the most of the text's Han characters. A tie goes to the `usual` one."""
    characters = _among(text, _HAN)
    return max((usual, *_ENCODINGS), key=lambda language: len(_known(characters, _ENCODINGS[language])))


def _known(characters: str, encoding: str) -> str:
    return characters.encode(encoding, "ignore").decode(encoding)


@lru_cache(maxsize=16)
def usual_language_in(file: SourceFile) -> str:
    """Return the East Asian language that a file's characters suggest. Its comments have no say."""
    text = "".join(file.lines)
    if not text.encode("utf-8", "surrogatepass").translate(None, _OTHER_BYTES):  # far quicker than the search
        return "zh"
    from printkit.content.comments import foreign_characters

    characters = "".join(foreign_characters(file))
    return _by_script(characters) or _by_characters(characters, "zh")
