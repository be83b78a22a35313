r"""MathJax's \( \) and \[ \], which other books have only to escape their brackets."""

import re

MATHJAX = (
    r"(?<!\\)\\(?:\((?:(?!\\[()]|\n\n)[\s\S]){1,400}+\\\)"
    r"|\[(?:(?!\\[\[\]]|\n\n)[\s\S]){1,400}+\\\])"
)
_COMMAND = (
    r"(?<!\\)\\(?:times|div|cdot|[dt]?frac|sqrt|sum|pm|[lgn]eq?|approx|l(?:floor|ceil)|left|to|rightarrow|min|max"
    r"|text|math[a-z]{2})(?![a-zA-Z])"
)
_RAISED_OR_LOWERED = r"[\w})]\^[\w{\\]|\w_\{"
_WORDS = r"(?<![\\a-zA-Z])[a-zA-Z]{4}|[^\x00-\x7f]|\\[^a-zA-Z]"
_GOOGLE_DOCS = r"\w\\[.!](?!\S)| \\[-+=][ 0-9]|!\[\]\[image"


def shows_mathjax(text: str) -> bool:
    """Tell whether any pair has TeX in it, in a text that has not the escapes or the pictures of Google Docs."""
    return any(map(has_tex, re.findall(MATHJAX, text))) and not re.search(_GOOGLE_DOCS, text)


def has_tex(pair: str) -> bool:
    if re.search(_COMMAND, pair):
        return True
    may_be_plain_brackets = pair[1] == "[" and not pair[2].isspace()
    return not may_be_plain_brackets and re.search(_RAISED_OR_LOWERED, pair) is not None


def is_maths(pair: str, is_alone: bool) -> bool:
    """Judge a pair in a book that has MathJax. Square brackets with no TeX must be a sum in a paragraph of its own."""
    if has_tex(pair):
        return True
    if re.search(_WORDS, pair[2:-2]):
        return False
    return pair[1] == "(" or (is_alone and re.search("[=^]", pair) is not None)
