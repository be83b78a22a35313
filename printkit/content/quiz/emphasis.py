"""The emphasis or the sign with which a designer ticks off the right one in a sheet."""

import re
from collections.abc import Sequence

from printkit.content.quiz.choices import Option, position_named
from printkit.content.richtext.paragraphs import Span, spans_in
from printkit.content.richtext.wording import as_paragraphs, as_words, cut_alike
from printkit.content.values import Rich, place_of
from printkit.source.looks import BOLD, ITALIC, STRUCK, UNDERLINED

_TICK = re.compile(r"^[*✓✔] ?(?=[^*]+$)|(?<=[^*\s]) ?(?:[*✓✔]|\((?i:correct|right)\))$")


def unticked(options: Sequence[Option], answer: object) -> list[Option]:
    """Take a star or a tick off the one choice that has it, if the answer then names that choice.

    On a card with no answer, that is the right one.
    """
    ticked = [position for position, option in enumerate(options) if _TICK.search(as_words(option.words))]
    if len(ticked) != 1 or (answer is None and any(option.is_right for option in options)):
        return list(options)
    (position,) = ticked
    words = cut_alike(as_words(options[position].words), lambda typed: _TICK.sub("", typed))
    bare = [*options[:position], options[position]._replace(words=words), *options[position + 1 :]]
    if answer is None:
        bare[position] = bare[position]._replace(is_right=True)
        return bare
    if position_named(answer, bare) == position:
        return bare
    return list(options)


def evened(options: Sequence[Option], right: int | None) -> list[Option]:
    """Take the emphasis off the choices, if it sets the right one apart from all the others."""
    looks = [_emphasis(option.words) for option in options]
    if right is None or len(set(looks)) != 2 or looks.count(looks[right]) > 1:
        return list(options)
    return [option._replace(words=_plain(option.words)) for option in options]


def _emphasis(words: object) -> frozenset[str]:
    """Give the emphasis that all of the words have."""
    spans = [span for span in spans_in(as_paragraphs(words)) if span.text.strip()]
    return frozenset(look for look in (BOLD, ITALIC, UNDERLINED, STRUCK) if all(_has(span, look) for span in spans))


def _has(span: Span, look: str) -> bool:
    if look == BOLD:
        return span.bold
    if look == ITALIC:
        return span.italic
    return look in span.tags


def _plain(words: object) -> Rich:
    paragraphs = [
        paragraph._replace(spans=tuple(map(_unstressed, paragraph.spans))) for paragraph in as_paragraphs(words)
    ]
    return Rich.of(as_words(words), tuple(paragraphs), place_of(words))


def _unstressed(span: Span) -> Span:
    tags = tuple(tag for tag in span.tags if tag not in (UNDERLINED, STRUCK))
    return span._replace(bold=False, italic=False, tags=tags)
