"""The order of a card's choices, where the order that they were typed in would give the answer away."""

import re
from collections.abc import Sequence
from hashlib import sha256
from string import ascii_uppercase

from printkit.content.quiz.choices import Option
from printkit.content.quiz.columns import QuizColumns
from printkit.content.quiz.likeness import as_it_reads, plain_words, says_no_more
from printkit.content.records import Record, name_key
from printkit.content.richtext.wording import as_words
from printkit.content.values import Flag
from printkit.source.nodes import Scalar

_ABOUT_THE_OTHERS = re.compile(r"(?:all|none|both|neither) of (?:the above|these|them)\.?")
_NAMES_OTHERS = re.compile(r"\b[A-H] \S{1,3} [A-H]\b")  # as in "Both A and B"
_NAMES_A_PLACE = (
    r"(?i)\b(?:option|choice|answer) [a-h1-8]\b|(?:^|[\s(])[a-h]\)"
    r"|\b(?:first|second|third|fourth|last) (?:option|choice|answer|one)\b"
)
_ONLY_A_MARK = r"(?:\w+[ _]?)?\(?[a-h0-9][.):]?"
# The order of the kinds of choice, which no shuffle changes.
_TRUE = 0
_FALSE = 1
_ORDINARY = 2
_LAST = 3  # such as "None of the above"


def relies_on_its_order(card: Record, columns: QuizColumns, options: Sequence[Option], answer: object) -> bool:
    """Tell whether a card has words that a shuffle would make false, such as "A is right" or "Both A and B"."""
    if any(_NAMES_OTHERS.search(as_words(option.words)) for option in options):
        return True
    if answer is not None and not _is_only_a_choice(answer, options):
        return True
    marks = "".join(option.mark for option in options if option.mark.isalpha()) or ascii_uppercase[: len(options)]
    return any(
        re.search(rf"\b[{marks}]\b", text) or re.search(_NAMES_A_PLACE, text) for text in _remarks(card, columns)
    )


def _is_only_a_choice(answer: object, options: Sequence[Option]) -> bool:
    """Tell whether the right choice's words can stand in for the answer, as they cannot for "B: it is old"."""
    said = plain_words(answer)
    if re.fullmatch(_ONLY_A_MARK, said):
        return True
    unlabelled = re.sub(r"^\(?\w(?:[.):]| [-–—]) ", "", said)
    return any(says_no_more(unlabelled, option.words) for option in options)


def _remarks(card: Record, columns: QuizColumns) -> list[str]:
    """List what else a card's back has to say."""
    others = {columns.question or "text", columns.answer, columns.category, *columns.choices, "image", "icon"}
    others |= card.schema.notes | card.schema.asides
    texts = {key: node.text for key, node in card.entry.values.items() if isinstance(node, Scalar)}
    others |= {key for key in columns.more_answers if len(texts.get(key, "")) == 1}  # a shuffled back omits these
    return [text for key, text in texts.items() if key not in others]


def shuffled(options: Sequence[Option], question: str) -> list[Option]:
    """Put choices in an order that depends on their words and the question's, and not on which is right."""

    def drawn(words: str) -> bytes:
        return sha256(f"{question}\n{words}".encode(errors="replace")).digest()

    def sort_key(option: Option) -> tuple[int, bytes]:
        if isinstance(option.words, Flag):
            rank = _TRUE if option.words else _FALSE
            return rank, b""
        words = as_words(option.words)
        is_about_the_others = _ABOUT_THE_OTHERS.fullmatch(name_key(words))
        rank = _LAST if is_about_the_others else _ORDINARY
        return rank, drawn(words) + drawn(as_it_reads(option.words))

    return [option._replace(mark="") for option in sorted(options, key=sort_key)]
