"""A workbook cell's bold, italic, struck and raised words, as rich text."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby

from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.values import Rich
from printkit.source.looks import BOLD, ITALIC, changes_the_meaning
from printkit.source.nodes import Run, Scalar

# Markup that a tag would spoil: the start of an item or a heading, a table's rule and bars, and the end of a line.
_BETWEEN_WORDS = re.compile(r"(?m)^[ \t]*(?:(?:[-*•]|[0-9]{1,3}[.)]|#{2,6})[ \t]+|[-:| ]+$)?|\||\n|\\r\\n|\\n")
_TYPED_TAG = r"</?[\w-]+(?: [^<>]{0,400})?>|&#?\w{1,32};|\\[*<]"


def with_its_looks(scalar: Scalar) -> Rich:
    """The cell's words as they look, for a field in which nothing that is typed is markup."""
    spans = []
    for text, looks in scalar.runs:
        tags = tuple(look for look in looks if look not in (BOLD, ITALIC))
        spans.append(Span(text, scalar.place, BOLD in looks, ITALIC in looks, tags=tags))
    return Rich.of(scalar.text, (Paragraph(tuple(spans)),), scalar.place)


def as_markup(scalar: Scalar, symbol: re.Pattern[str] | None = None) -> str:
    """The cell's text with a pair of tags round each look. What was typed as markup, or as a symbol, stays whole."""
    if not scalar.runs:
        return scalar.text
    looks = _look_of_each_letter(scalar.runs)
    for pattern in filter(None, (re.compile(_TYPED_TAG), symbol)):
        for found in pattern.finditer(scalar.text):
            looks[found.start() : found.end()] = [looks[found.start()]] * len(found[0])
    for found in _BETWEEN_WORDS.finditer(scalar.text):
        looks[found.start() : found.end()] = [()] * len(found[0])
    stretches = [(look, len(list(letters))) for look, letters in groupby(looks)]
    ends = accumulate(length for _, length in stretches)
    return "".join(
        _tagged(scalar.text[end - length : end], look) for (look, length), end in zip(stretches, ends, strict=True)
    )


def for_a_translator(node: Scalar) -> str:
    """The text to translate. Making a word bold leaves its translation current, but striking one does not."""
    return as_markup(node) if changes_the_meaning(node.runs) else node.text


def _look_of_each_letter(runs: Sequence[Run]) -> list[tuple[str, ...]]:
    return [run.looks for run in runs for _ in run.text]


def _tagged(text: str, looks: Sequence[str]) -> str:
    """A backslash stays outside the tags, since one before a tag would make it print."""
    words = text.strip().rstrip("\\")
    if not words:
        return text
    before, _, after = text.partition(words)
    opening = "".join(f"<{look}>" for look in looks)
    closing = "".join(f"</{look}>" for look in reversed(looks))
    return before + opening + words + closing + after
