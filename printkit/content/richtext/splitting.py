"""Splitting rich text at a separator, with each part's markup kept."""

import re
from collections.abc import Callable, Iterable, Sequence

from printkit.base.places import Place
from printkit.content.richtext.markup import parse_markup, parse_plain
from printkit.content.richtext.paragraphs import PLAIN_PARAGRAPH, Paragraph, Span, spans_in
from printkit.content.values import Rich

_Parse = Callable[[str, Place | None], tuple[Paragraph, ...]]


def split(value: Rich, between: str | None) -> list[Rich]:
    """Split as `str.split` does."""
    typed = value.split(between)
    parts = _split_paragraphs(value.paragraphs, between)
    if value.is_worded:  # no word of the translation may be lost
        typed += [""] * (len(parts) - len(typed))
        del typed[len(parts) :]
    if parse := _parser_of_parts(value, agrees=len(parts) == len(typed)):
        return [Rich.of(words.strip(), parse(words.strip(), value.place), value.place) for words in typed]
    return [Rich.of(words.strip(), _trimmed(part), value.place) for words, part in zip(typed, parts, strict=True)]


def _parser_of_parts(value: Rich, agrees: bool) -> _Parse | None:
    """Choose how to read each typed part again, if the separator is a part of the markup or may have hidden some.

    `agrees` says whether the spans fell into as many parts as the typed text.
    """
    has_stars = any(re.search("[*_~]", span.text) for span in spans_in(value.paragraphs))
    if not has_stars:
        return None if agrees else parse_markup
    is_as_typed = _words_of(parse_markup(value, None)) == _words_of(value.paragraphs)
    if not agrees:
        return parse_markup if is_as_typed else parse_plain
    if is_as_typed and not value.is_worded:
        return parse_markup
    return None


def _split_paragraphs(paragraphs: Iterable[Paragraph], between: str | None) -> list[list[Paragraph]]:
    separator = re.escape(between) if between else r"\s+"
    splits_at_line_ends = between is None or not between.strip("\n")
    parts: list[list[Paragraph]] = [[]]
    for paragraph in paragraphs:
        if parts[-1] and splits_at_line_ends:
            parts.append([])
        first, *rest = _split_spans(paragraph.spans, separator)
        parts[-1].append(paragraph._replace(spans=tuple(first)))
        parts += [[PLAIN_PARAGRAPH._replace(spans=tuple(spans))] for spans in rest]
    return parts


def _split_spans(spans: Iterable[Span], separator: str) -> list[list[Span]]:
    parts: list[list[Span]] = [[]]
    for span in spans:
        texts = [span.text] if span.is_icon else re.split(separator, span.text)
        for index, text in enumerate(texts):
            if index:
                parts.append([])
            if text:
                parts[-1].append(span._replace(text=text))
    return parts


def _words_of(paragraphs: Iterable[Paragraph]) -> str:
    return "".join(span.text for span in spans_in(paragraphs))


def _trimmed(paragraphs: Iterable[Paragraph]) -> tuple[Paragraph, ...]:
    trimmed = []
    for paragraph in paragraphs:
        if spans := _without_outer_spaces(paragraph.spans):
            trimmed.append(paragraph._replace(spans=spans))
    return tuple(trimmed)


def _without_outer_spaces(typed: Sequence[Span]) -> tuple[Span, ...]:
    spans = list(typed)
    if spans:
        spans[0] = spans[0]._replace(text=spans[0].text.lstrip())
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip())
    return tuple(span for span in spans if span.text)
