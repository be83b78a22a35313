"""A quiz card's choices, from any of the shapes in which data files hold them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.content.expressions.card_stats import readable
from printkit.content.nested.parts import own_language
from printkit.content.quiz.cells import choices_between_commas, choices_in
from printkit.content.quiz.columns import QuizColumns
from printkit.content.quiz.likeness import as_it_reads, may_be_among, plain_words, says_no_more, without_its_stop
from printkit.content.records import Record, name_key
from printkit.content.richtext.wording import as_words
from printkit.content.values import Flag
from printkit.source.card_lists.signs import means
from printkit.source.header_words import pattern_for, plain_header, words_for

_LABELS = ("id", "key", "letter", "label", "value", "index")  # by which an answer may name a choice
_NUMBERED = re.compile(r"(?:(?:option|choice|answer)[ _]?)?([0-9]{1,2})", re.IGNORECASE)
_LETTER = re.compile(r"(?:\w+[ _])?\(?([a-h])[.):]?|([a-h])(?:[.):]| [-–—]) .*", re.DOTALL)


class Option(NamedTuple):
    """One of a question's choices."""

    words: object
    mark: str = ""  # the letter or the number that the data gives it
    is_right: bool = False  # if the choice itself says so
    is_whole_cell: bool = False  # and so perhaps several choices, which nothing parts
    label: str = ""  # its id, by which an answer may name it
    remark: object = None  # what it says of itself, such as why it is right


def options_of(card: Record, columns: QuizColumns) -> list[Option]:
    """List a card's choices as its data has them. If its answer is a flag for each, they say which are right."""
    options = _typed_options(card, columns)
    flags = _flags_in(_peeked(card, columns.answer))
    if not flags:
        return options
    flagged = []
    for position, option in enumerate(options):
        flagged.append(option._replace(is_right=flags.get(option.mark or position, flags.get(position, False))))
    return flagged


def _flags_in(answer: object) -> dict[str | int, bool]:
    """Read [false, true], [0, 0, 1] or {"a_correct": true}, by each choice's letter or its position."""
    if isinstance(answer, list):
        is_ones_and_noughts = len(answer) > 2 and all(isinstance(item, int) and item in (0, 1) for item in answer)
        if is_ones_and_noughts or (len(answer) > 1 and all(isinstance(item, Flag) for item in answer)):
            return dict(enumerate(map(bool, answer)))
    if not isinstance(answer, dict) or not all(isinstance(item, Flag) for item in answer.values()):
        return {}
    flags: dict[str | int, bool] = {}
    for position, (key, item) in enumerate(answer.items()):
        letters = [word for word in plain_header(str(as_words(key))).split() if re.fullmatch("[a-h]", word)]
        flags[position] = bool(item)
        if letters:
            flags[letters[0].upper()] = flags.pop(position)
    return flags


def _typed_options(card: Record, columns: QuizColumns) -> list[Option]:
    language = card.schema.language
    if columns.marked:
        cells = [(card.get(key), mark) for key, mark in columns.marked.items()]
        return [_of_item(value, language)._replace(mark=mark) for value, mark in cells if value is not None]
    if len(columns.choices) == 1:
        value = card.get(columns.choices[0])
        if isinstance(value, str):
            return _options_in_cell(value, as_words(typed_answer(card, columns.answer)), columns)
        return _options_in(value, language)
    values = [card.get(key) for key in columns.choices]
    return [Option(readable(value, language)) for value in values if value is not None]


def _options_in_cell(cell: str, answer: str, columns: QuizColumns) -> list[Option]:
    parts = choices_in(cell, answer)
    if len(parts) != 1:
        return [Option(words, mark) for words, mark in parts]
    words = parts[0].words
    pieces = [Option(piece, mark) for piece, mark in choices_between_commas(words, answer)]
    if len(pieces) > 1 and _commas_part_choices(pieces, answer, columns):
        return pieces
    return [Option(words, is_whole_cell=True)]


def _commas_part_choices(pieces: Sequence[Option], answer: str, columns: QuizColumns) -> bool:
    """Tell by the header of wrong answers, or else by the answer being one of the pieces."""
    if columns.wrong:
        return columns.has_commas_between_wrong_ones
    if pieces[0].mark or position_named(answer, pieces) is not None:
        return True
    number = number_in(answer)
    return number is not None and number <= len(pieces)


def _options_in(value: object, language: str) -> list[Option]:
    """Read a list or a map. Of an object, only the words are a choice's own."""
    if value is None:
        return []
    if isinstance(value, list):
        return _by_their_scores([item for item in value if item not in (None, "")], language)
    if not isinstance(value, dict):
        return [Option(value)]
    if own := own_language([as_words(key) for key in value], language):
        return _options_in(value[own], language)
    return _right_and_wrong(value, language) or [
        _of_pair(key, item, language) for key, item in value.items() if item not in (None, "")
    ]


def _by_their_scores(items: Sequence[object], language: str) -> list[Option]:
    """Read a list of choices. If all have scores, and all but one are nought, that one is right."""
    options = [_of_item(item, language) for item in items]
    scores = []
    for item in items:
        if isinstance(item, dict):
            scores += [part for key, part in item.items() if means(str(as_words(key)), "quiz.scores")]
    if len(scores) != len(options) or scores.count(0) != len(options) - 1 or any(option.is_right for option in options):
        return options
    return [option._replace(is_right=score != 0) for option, score in zip(options, scores, strict=True)]


def _right_and_wrong(value: dict[object, object], language: str) -> list[Option]:
    """Read {correct: Paris, wrong: [Rome, Bern]}, and put the choices in an order that gives nothing away."""
    options = []
    for key, item in value.items():
        words = plain_header(str(as_words(key))).split()
        is_right = any(means(word, "quiz.right") for word in words)
        if isinstance(item, Flag) or not (is_right or re.match(pattern_for("quiz.wrong"), " ".join(words))):
            return []
        options += [option._replace(is_right=is_right) for option in _options_in(item, language)]
    return sorted(options, key=lambda option: as_words(option.words).casefold())


def _of_pair(key: object, item: object, language: str) -> Option:
    """Read {A: Paris} or {Paris: true}."""
    letter = _LETTER.fullmatch(name_key(as_words(key)))
    if isinstance(item, Flag) and not letter:
        return Option(key, is_right=bool(item))
    option = _of_item(item, language)._replace(label=as_words(key))
    if letter and letter[1]:
        return option._replace(mark=letter[1].upper())
    return option


def _of_item(item: object, language: str) -> Option:
    """Read Paris, [Paris, true], {Paris: true} or {text: Paris, correct: true}."""
    if isinstance(item, list) and len(item) == 2 and isinstance(item[1], int):
        return Option(readable(item[0], language), is_right=bool(item[1]))
    if not isinstance(item, dict) or own_language([as_words(key) for key in item], language):
        return Option(readable(item, language))
    parts = {plain_header(str(as_words(key))): part for key, part in item.items() if part not in (None, "")}
    wording = [key for key in words_for("quiz.words_of_a_choice") if key in parts]
    if len(item) == 1 and not wording:
        ((key, part),) = item.items()
        return _of_pair(key, part, language)
    if len(parts) == 2 and sum(isinstance(part, Flag) for part in parts.values()) == 1:
        wording = [key for key in wording if not isinstance(parts[key], Flag) or parts.keys() & {"id", "key"}]
    verdict = next((key for key in parts if _is_verdict(key, parts[key], wording)), None)
    is_right = verdict is not None and bool(parts.pop(verdict))
    words = parts.pop(_key_of_the_words(parts, wording), "")
    label = next((as_words(parts[key]) for key in _LABELS if key in parts), "")
    remarks = [part for key, part in parts.items() if means(key, "quiz.explanation", "feedback")]
    return Option(readable(words, language), is_right=is_right, label=label, remark=next(iter(remarks), None))


def _key_of_the_words(parts: dict[str, object], wording: Sequence[str]) -> str:
    """Find the part with a choice's words, and not one that only labels them, as in {value: a, label: Paris}."""
    named = [key for key in wording if key in parts]
    if not named:
        named = [key for key in parts if key not in _LABELS]
    worded = [key for key in named if key not in _LABELS or len(as_words(parts[key])) > 1]
    return next(iter([*worded, *named, *parts]), "")


def _is_verdict(key: str, part: object, wording: Sequence[str]) -> bool:
    """Tell whether a part says if the choice is right. An "answer" is its words, unless another part has those."""
    bare = key.replace(" ", "").removeprefix("is")
    if not isinstance(part, int):
        return False
    if bare == "answer" or key in wording:
        return (bare == "answer" or isinstance(part, Flag)) and any(other != key for other in wording)
    return isinstance(part, Flag) or any(means(word, "quiz.right") for word in (bare, *key.split()))


def is_a_setting(key: str, text: str) -> bool:
    """Tell whether a part of a choice is its label, or a 0 or 1 that says if it is right. A list's item has no key."""
    header = plain_header(key)
    if header in _LABELS or means(header, "quiz.scores"):
        return True
    return text in ("0", "1") and (not key or _is_verdict(header, int(text), ("text",)))


def typed_answer(card: Record, key: str | None) -> object:
    """Give a card's answer, or None if it has none but flags on its choices."""
    answer = _peeked(card, key)
    if _flags_in(answer):
        return None
    return answer


def _peeked(card: Record, key: str | None) -> object:
    """Look at an answer without counting it as printed, so that a deck with another back is told that it is not."""
    if key is None:
        return None
    if key in card.entry.values:
        return card.peek(key)
    return card.get(key)


def parts_of(answer: object) -> list[object]:
    """List the answers of a question that may have several."""
    if isinstance(answer, list) and answer:
        return answer
    return [answer]


def position_labelled(answer: object, options: Sequence[Option]) -> int | None:
    """Find the choice whose id an answer is."""
    labels = [name_key(option.label) for option in options]
    said = plain_words(answer)
    if said and said in labels:
        return labels.index(said)
    return None


def is_a_letter(answer: object) -> bool:
    """Tell whether an answer says nothing but a choice's letter, as "B" and "option_b" do."""
    found = _LETTER.fullmatch(plain_words(answer))
    return bool(found and found[1])


def number_in(answer: object) -> int | None:
    """Read "2" or "Option 2"."""
    found = _NUMBERED.fullmatch(as_words(answer))
    return int(found[1]) if found else None


def right_position(options: Sequence[Option], answer: object, counts_from: int | None) -> int | None:
    """Find the one choice that is right, by its own mark of that, its number, its letter or its words."""
    if answer is None:
        flagged = [position for position, option in enumerate(options) if option.is_right]
        return flagged[0] if len(flagged) == 1 else None
    number = number_in(answer)
    if counts_from is not None and number is not None:
        position = number - counts_from
        return position if 0 <= position < len(options) else None
    return position_named(answer, options)


def position_named(answer: object, options: Sequence[Option]) -> int | None:
    """Find the choice that an answer repeats, or names by its letter, as in "B" and "option_b"."""
    said = plain_words(answer)
    for spelling in (as_it_reads, plain_words, without_its_stop):
        spelled = [spelling(option.words) for option in options]
        if spelling(answer) in spelled:
            return spelled.index(spelling(answer))
    found = _LETTER.fullmatch(said)
    if not found:
        return None
    letter = (found[1] or found[2]).upper()
    for position, option in enumerate(options):
        own_letter = option.mark if option.mark.isalpha() else chr(ord("A") + position)
        if own_letter == letter:
            return position
    return None


def may_have_the_answer(options: Sequence[Option], answer: object) -> bool:
    """Tell whether the answer may be among the choices, however it is worded."""
    return position_named(answer, options) is not None or may_be_among([option.words for option in options], answer)


def is_run_together(options: Sequence[Option], answer: object, columns: QuizColumns) -> bool:
    """Tell whether a cell seems to have several wrong answers, with nothing to show which commas part them."""
    if not columns.wrong or len(options) != 1 or not options[0].is_whole_cell:
        return False
    more_commas = as_words(options[0].words).count(",") - as_words(answer).count(",")
    if columns.has_commas_between_wrong_ones:
        return more_commas > 0
    return more_commas > 1 and any(map(str.isalpha, as_words(options[0].words)))


def is_only_the_answer(options: Sequence[Option], answer: object) -> bool:
    """Tell whether there is one choice alone, which is the answer or a hint at it."""
    if len(options) != 1:
        return False
    if not options[0].is_whole_cell:
        return True
    if answer is None:
        return False
    words = plain_words(options[0].words)
    may_be_several = re.search("[,/|]", words) or len(words.removeprefix("the ").split()) > 2
    return not may_be_several or says_no_more(words, answer)
