"""A workbook cell's bold, italic, struck and raised words, as rich text."""

import re
from collections.abc import Sequence
from itertools import groupby

from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.values import Rich
from printkit.source.looks import BOLD, ITALIC, changes_the_meaning
from printkit.source.nodes import Scalar

# Markup that a tag would spoil: the start of an item or a heading, a table's rule and bars, and the end of a line.
_BETWEEN_WORDS = r"(?m)^[ \t]*(?:(?:[-*•]|[0-9]{1,3}[.)]|#{2,6})[ \t]+|[-:| ]+$)?|\||\n|\\r\\n|\\n"
_TYPED_TAG = r"</?[\w-]+(?: [^<>]{0,400})?>|&#?\w{1,32};|\\[*<_~]"


def with_its_looks(scalar: Scalar) -> Rich:
    """Give a cell's words as they look, for a field in which nothing that is typed is markup."""
    spans = []
    for run in scalar.runs:
        tags = tuple(look for look in run.looks if look not in (BOLD, ITALIC))
        spans.append(Span(run.text, scalar.place, BOLD in run.looks, ITALIC in run.looks, tags=tags))
    return Rich.of(scalar.text, (Paragraph(tuple(spans)),), scalar.place)


def as_markup(scalar: Scalar, symbol: re.Pattern[str] | None = None) -> str:
    """Give a cell's text with a pair of tags round each look. What was typed as markup or as a symbol stays whole."""
    if not scalar.runs:
        return scalar.text
    text = scalar.text

    # 1. Give each letter its looks.
    letter_looks: list[tuple[str, ...]] = []
    for run in scalar.runs:
        letter_looks += [run.looks] * len(run.text)

    # 2. Give all of a tag or a symbol the looks of its first letter.
    wholes = list(re.finditer(_TYPED_TAG, text))
    if symbol:
        wholes += symbol.finditer(text)
    for whole in wholes:
        start, end = whole.span()
        letter_looks[start:end] = [letter_looks[start]] * (end - start)

    # 3. Take the looks off the markup between words.
    for markup in re.finditer(_BETWEEN_WORDS, text):
        start, end = markup.span()
        letter_looks[start:end] = [()] * (end - start)

    # 4. Put tags round each stretch that looks alike.
    parts = []
    start = 0
    for looks, letters in groupby(letter_looks):
        end = start + len(list(letters))
        parts.append(_tagged(text[start:end], looks))
        start = end
    return "".join(parts)


def for_a_translator(node: Scalar) -> str:
    """Give the text to translate. Making a word bold leaves its translation current, but striking one does not."""
    if changes_the_meaning(node.runs):
        return as_markup(node)
    return node.text


def _tagged(text: str, looks: Sequence[str]) -> str:
    """Put tags round words. A backslash stays outside, since one before a tag would make it print."""
    words = text.strip().rstrip("\\")
    if not words:
        return text
    before, _, after = text.partition(words)
    opening = "".join(f"<{look}>" for look in looks)
    closing = "".join(f"</{look}>" for look in reversed(looks))
    return before + opening + words + closing + after
