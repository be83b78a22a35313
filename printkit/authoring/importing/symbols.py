"""The shorthand that a designer types for symbols, such as [credit] or {T}, and an icon for each."""

import re
from collections import Counter
from collections.abc import Iterable

from printkit.art.icons import IconSet
from printkit.source.header_words import meanings_under, plain_header, words_for

_SHORTHAND = re.compile(r"\[[^\W\d][\w -]{0,19}\]|\{[\w/ -]{1,20}\}|(?<![\w:]):[a-z][a-z_-]{1,19}:(?![\w:])")
_MOST = 200


def found_symbols(texts: Iterable[str]) -> dict[str, str | None]:
    """Find each shorthand, the commonest first, with what it could stand for. That is None where no icon suits."""
    counts: Counter[str] = Counter()
    for text in texts:
        counts.update(_SHORTHAND.findall(text))
    return {typed: _meaning(typed) for typed, _ in counts.most_common(_MOST)}


def _meaning(typed: str) -> str | None:
    inside = typed[1:-1].strip()
    word = re.sub("[ _]", "-", inside.lower())
    for icon in meanings_under("icons"):
        if plain_header(word) in words_for(f"icons.{icon}"):
            return f"<{icon}>"
    if typed.startswith("{") and len(word) <= 2 and word.isalnum():
        return f"<plain-circle number={inside}>"
    icons = IconSet()
    for name in (word, word.removesuffix("s")):
        if name in icons:
            return f"<{name}>"
    return None
