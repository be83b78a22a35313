"""The filters that change a text. Each keeps its markup, its place and its translation."""

from collections.abc import Callable
from typing import Any

from printkit.base.budget import refuse_over
from printkit.base.reads import Log
from printkit.content.expressions.operations import number
from printkit.content.richtext.splitting import split
from printkit.content.richtext.wording import as_paragraphs, as_words, in_print, is_worded, located, named, note_words
from printkit.content.values import Rich


def text_filter(change: Callable[[str], str]) -> Callable[[object], str]:
    def apply(given: object) -> str:
        value = named(given)
        if isinstance(value, Rich):
            return value.changed(change)
        return located(change(as_words(value)), value)

    return apply


def replaced_words(log: Log, value: object, old: object, new: object) -> str:
    old_words = as_words(old)
    new_words = as_words(new)
    refuse_over((as_words(value).count(old_words)) * len(new_words))
    value = named(value)
    if is_worded(value):
        before = in_print(old)
        after = in_print(new)
        note_words(as_paragraphs(new), log)
        if old_words in value:  # the translator must say what to look for, too
            note_words(as_paragraphs(old), log)
        refuse_over(in_print(value).count(before) * len(after))
        return value.changed(
            lambda words: words.replace(old_words, new_words), lambda words: words.replace(before, after)
        )
    return text_filter(lambda words: words.replace(old_words, new_words))(value)


def split_words(value: object, between: str | None = None) -> list[Any]:
    value = named(value)
    if isinstance(value, Rich):
        return split(value, between)
    return [located(part.strip(), value) for part in as_words(value).split(between)]


def capitalized(value: object) -> str:
    value = named(value)
    if is_worded(value):
        return value.changed(_with_a_capital, _for_the_first_span(_with_a_capital))
    if isinstance(value, Rich):
        return value.changed(_for_the_first_span(_with_a_capital))
    return located(_with_a_capital(as_words(value)), value)


def _with_a_capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _for_the_first_span(change: Callable[[str], str]) -> Callable[[str], str]:
    """Make a change that is done only the first time that it is called."""
    is_done = False

    def change_once(words: str) -> str:
        nonlocal is_done
        if is_done:
            return words
        is_done = True
        return change(words)

    return change_once


def with_its_sign(value: object) -> str:
    amount = number(value)
    sign = ""
    if amount > 0:
        sign = "+"
    elif amount < 0:
        sign = "−"
    return located(sign + as_words(abs(amount)), value)


def as_string(value: object) -> str:
    words = named(value)
    if isinstance(words, Rich):
        return words
    return located(as_words(value), value)


def without_edge_spaces(value: object) -> str:
    words = named(value)
    if isinstance(words, Rich):
        return words
    return located(as_words(value).strip(), value)
