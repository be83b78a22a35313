"""Changing some words of a YAML value that is typed over several lines, without wrapping it again."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher

from printkit.base.places import SourceFile
from printkit.base.problems import Problems
from printkit.source.nodes import Node, plain
from printkit.source.splicing.outline import TextSpan
from printkit.source.splicing.text import Splice, line_end, parsed, spliced

_WORD = re.compile(r"\S+")
_ESCAPES = {"'": str.maketrans({"'": "''"}), '"': str.maketrans({'"': '\\"', "\\": "\\\\"})}


def with_words_changed(
    text: str, span: TextSpan, new: str, parse: Callable[[SourceFile, Problems], Node]
) -> Splice | None:
    """Give the value with only its changed words replaced. Give None if it has one line, or would not read back."""
    typed = text[span.start : span.end]
    if "\n" not in typed:
        return None
    # 1. Find the words as they are typed, which are one for one with those that were read.
    start = 0
    end = len(typed)
    if span.is_block:
        start = line_end(typed, 0)
    elif span.style in _ESCAPES:
        start += 1
        end -= 1
    typed_words = list(_WORD.finditer(typed, start, end))
    old_words = span.text.split()
    if len(typed_words) != len(old_words) or not old_words:
        return None
    # 2. Replace those that differ.
    new_words = new.translate(_ESCAPES.get(span.style, {})).split()
    splices = []
    matcher = SequenceMatcher(None, old_words, new.split(), autojunk=False)
    for change, first, last, new_first, new_last in matcher.get_opcodes():
        if change != "equal":
            splices.append(_replacing(typed_words, first, last, " ".join(new_words[new_first:new_last])))
    changed = spliced(typed, splices)
    # 3. Read it back by itself.
    problems = Problems()
    node = parsed(f"key: {changed}\n", parse, problems)
    if node is None or problems.has_errors or plain(node) != {"key": new}:
        return None
    return Splice(span.start, span.end, changed)


def _replacing(typed_words: list[re.Match[str]], first: int, last: int, words: str) -> Splice:
    """Put words in place of those from `first` to just before `last`, which may be none."""
    if first == last and first == 0:
        return Splice(typed_words[0].start(), typed_words[0].start(), f"{words} ")
    if first == last:
        return Splice(typed_words[first - 1].end(), typed_words[first - 1].end(), f" {words}")
    if not words and first > 0:
        return Splice(typed_words[first - 1].end(), typed_words[last - 1].end())
    return Splice(typed_words[first].start(), typed_words[last - 1].end(), words)
