"""Whether an answer means one of its choices, which people seldom repeat to the letter."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from unicodedata import combining, normalize

from printkit.content.records import name_key
from printkit.content.richtext.entities import with_signs
from printkit.content.richtext.paragraphs import spans_in
from printkit.content.richtext.wording import as_paragraphs, as_words
from printkit.source.yes_and_no import truth_of

_MARK = r"(?:[^\W\d_]|[0-9])"
# As in "B", "A and C", "(2)" and "B - it is old".
_MARKS = rf"\(?{_MARK}(?:(?:\W{{1,3}}| \w{{1,3}} ){_MARK})*(?:[.):]|(?:[.):,]| [-–—(]| because| is ) ?\D.*)?"
_BY_PLACE = (
    r"(?:the )?(?:first|second|third|fourth|last|both|neither|all|none)(?: one| option| choice| of .*)?"
    rf"|(?:option|choice|answer) {_MARK}\b.*"
)
_ARTICLES = {"the", "a", "an"}
_MISSPELT = 0.85  # how alike two spellings of one word are
_LONGEST_NAME = 60  # characters


def plain_words(value: object) -> str:
    """Give the words by which an answer is matched with a choice."""
    return name_key(with_signs(as_words(value)))


def without_its_stop(value: object) -> str:
    """Give the plain words, less any full stop at their end."""
    return plain_words(value).removesuffix(".")


def as_it_reads(value: object) -> str:
    """Give words with their capitals and their raised or lowered parts, which tell Co from CO and 10² from 102."""
    lines = [with_signs(as_words(value)).strip()]
    for span in spans_in(as_paragraphs(value)):
        lines += [f"{tag} {span.text}" for tag in span.tags if tag in ("sup", "sub")]
    return "\n".join(lines)


def may_be_among(choices: Sequence[object], answer: object) -> bool:
    """Tell whether an answer may mean some of the choices, as "A and C", "2" and "Rome, since 1871" may."""
    said = plain_words(answer)
    if re.fullmatch(_MARKS, said) or re.fullmatch(_BY_PLACE, said.rstrip(".")):
        return True
    return any(_may_mean(said, plain_words(choice)) for choice in choices)


def says_no_more(choice: object, answer: object) -> bool:
    """Tell whether all of a choice's words are the answer's."""
    return set(_bare_words(plain_words(choice))) <= set(_bare_words(plain_words(answer)))


def _may_mean(answer: str, choice: str) -> bool:
    truth = truth_of(re.split(r"[.,:;!]| [-–—]", answer)[0])
    if answer == choice or (truth is not None and truth == truth_of(choice)):
        return True
    said = _bare_words(answer)
    offered = _bare_words(choice)
    if not said or not offered:
        return False
    if set(said) <= set(offered) or set(offered) <= set(said):
        return True
    if len(answer) > _LONGEST_NAME or any(map(str.isdigit, answer)):
        return False
    return SequenceMatcher(None, "".join(said), "".join(offered)).ratio() >= _MISSPELT


def _bare_words(text: str) -> list[str]:
    """List the words, without accents, punctuation or articles. A number stays whole."""
    plain = "".join(letter for letter in normalize("NFD", text) if not combining(letter))
    return [word for word in re.findall(r"[0-9]+(?:[.,/][0-9]+)+|\w+", plain) if word not in _ARTICLES]
