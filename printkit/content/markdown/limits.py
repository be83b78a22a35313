"""What is refused before the parser sees it, and what the parser would leave out in silence."""

import re
from collections.abc import Iterable

from markdown_it.token import Token

from printkit.base.limits import LONGEST_PARAGRAPH, MOST_MARKDOWN, MOST_MARKDOWN_MARKS, MOST_NESTING
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault

_MARKS = "\n*_[<>|`\\&{"
_SPLIT = "split it into several books"
_ITEM_OR_ROW = re.compile(r"[ >]*(?:[-*+] |[0-9]+[.)] |\||#|$)")


def check_size(file: SourceFile, text: str) -> None:
    if len(text) > MOST_MARKDOWN:
        raise Fault(f"this file has more than {MOST_MARKDOWN:,} characters", _SPLIT, Place(file))
    if sum(map(text.count, _MARKS)) > MOST_MARKDOWN_MARKS:
        message = f"this file has more than {MOST_MARKDOWN_MARKS:,} line ends and marks, such as * and |"
        raise Fault(message, _SPLIT, Place(file))
    _check_paragraphs(file)


def _check_paragraphs(file: SourceFile) -> None:
    start = 0
    length = 0
    for number, line in enumerate(file.lines, 1):
        if not length or "|" in line or _ITEM_OR_ROW.match(line):
            start = number
            length = 0
        length += len(line)
        if length > LONGEST_PARAGRAPH:
            message = f"this paragraph has more than {LONGEST_PARAGRAPH:,} characters"
            raise Fault(message, "put a blank line between paragraphs", Place(file, start))


def check_addresses(file: SourceFile, tokens: Iterable[Token]) -> None:
    """Count each address as often as it is used, since one that is defined once is copied to each of its links."""
    length = 0
    for token in tokens:
        for child in token.children or ():
            length += len(str(child.attrs.get("href") or child.attrs.get("src", "")))
    if length > MOST_MARKDOWN:
        message = f"the addresses of this file's links and pictures come to more than {MOST_MARKDOWN:,} characters"
        raise Fault(message, "use shorter ones, or fewer", Place(file))


def too_deep(tokens: Iterable[Token]) -> int | None:
    """Find the parsed line at which lists and quotations are nested past the limit."""
    for token in tokens:
        if token.map and token.level >= MOST_NESTING // 2:
            return token.map[0]
    return None
