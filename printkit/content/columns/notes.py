"""Which of a data file's columns hold the designer's own notes, which print only where a deck asks for them."""

import re
from collections.abc import Mapping, Sequence

from printkit.content.columns.roles import Column, column_in, parts_in
from printkit.content.fields.declarations import Field
from printkit.content.records import field_key
from printkit.source.header_words import has_word_for, pattern_for, plain_header, words_for
from printkit.source.nodes import Scalar, Table
from printkit.source.yes_and_no import truth_of

# A pitch, a length of one, or a mark, as "Note" and "Nota" also mean.
_PITCH = r"(?:[a-h]|do|re|ré|mi|fa|sol|la|si|ti|ut)(?: ?(?:[#♯b♭]|i?s|es|sharp|flat))?[0-9]?"
_LENGTH = r"(?:dotted )?(?:whole|half|quarter|eighth|sixteenth|rest|minim|crotchet|quaver|semi\w+)(?: note| rest)?"
_MUSIC_OR_MARK = rf"(?i)(?:(?:{_PITCH}|{_LENGTH}|[0-9]+|[♩♪♫♬])(?:[\s,./+-]+|$))+"
_LONGEST_TUNE = 40  # characters
_ALSO_MUSIC_OR_MARKS = r"\bnot(?:es?|as?|er|lar|u)?[0-9]*\b"
_CHORD_OR_BLANK = r"(?:[A-H][#♯b♭]?(?:m|min|maj|dim|aug|sus)?[0-9]?[\s,/]*)+|(?i:n/?a|none|any|wild|joker|x)|[\W0-9]*"
_STARTS_WITH_A_WORD = r"\W*[^\W\d_]"
_NEVER_WORDS = ("copies", "back", "template")


def unasked_notes(
    entries: Sequence[Table], headers: Mapping[str, str], fields: Mapping[str, Field], renames: Mapping[str, Scalar]
) -> frozenset[str]:
    """Give the keys of a data file's columns of notes, but for those that the deck declares or renames.

    Notes inside a column's objects are given by their paths, such as stats.note.
    """
    columns = [column_in(entries, key, header) for key, header in headers.items()]
    asked_for = {key for key, field in fields.items() if field.place}
    asked_for |= {field_key(ours.text) for ours in renames.values()}
    notes = {column.path for column in note_columns(columns, len(entries))} - asked_for
    for key in headers.keys() - asked_for - notes:
        notes |= {part.path for part in parts_in(entries, key) if holds_notes(part)}
    return frozenset(notes)


def note_columns(columns: Sequence[Column], count: int) -> list[Column]:
    """List the columns of notes, but for one that is all that its cards have to say. `count` is of the entries."""
    notes = [column for column in columns if holds_notes(column)]
    if any(column.rank_as("question") is not None for column in columns):
        notes = [column for column in notes if column.header not in words_for("feedback")]
    if any(column.header in words_for("external") for column in columns):
        notes = [column for column in notes if column.header not in words_for("internal")]
    others = [column for column in columns if column not in notes and _would_print(column)]
    if notes and not others:
        plain_notes = [column for column in notes if column.header in words_for("notes")]
        notes.remove((plain_notes or notes)[0])
    elif len(others) == 1 and others[0].rank_as("name") is not None:
        notes = [column for column in notes if not _is_the_text(column, count)]
    return notes


def _would_print(column: Column) -> bool:
    if not (column.texts or column.is_nested) or column.header in _NEVER_WORDS:
        return False
    return not column.is_aside and column.rank_as("copies") is None


def _is_the_text(column: Column, count: int) -> bool:
    """Tell whether it is plain "Notes", and every card has some."""
    return column.header in words_for("notes") and column.is_filled(count)


def holds_notes(column: Column) -> bool:
    """Tell by its header, and by its values where the header has other meanings."""
    header = column.header
    words = header.split()
    if 0 < len(words) <= 2 and words[-1] in words_for("status"):
        return _tracks_the_work(column)
    if _is_work_in_hand(header) or has_word_for("not_for_print", header):
        return True
    if (column.stem or column.path).startswith("//"):  # JSON has no comments, so people write them under this key
        return True
    # These may also be a game's figures, and a quiz's feedback is its explanation.
    if header in words_for("internal") or header in words_for("feedback"):
        return any(re.match(_STARTS_WITH_A_WORD, text) and truth_of(text) is None for text in column.texts)
    if not any(map(_means_notes, words)) and header not in words_for("notes"):
        return False
    if re.search(rf"\b{pattern_for('private')}\b", header):
        return True
    is_part_of_the_game = has_word_for("notes_for_players", header) or header in words_for("parts_of_a_note")
    return not is_part_of_the_game and not _is_music_or_marks(column)


def is_for_insiders(header: str) -> bool:
    """Tell whether some plain words, such as "gm notes" or "to do", say by themselves that they are no reader's."""
    if (
        _is_work_in_hand(header)
        or has_word_for("not_for_print", header)
        or _is_pair(header, "owners_of_notes", "notes")
    ):
        return True
    return any(map(_means_notes, header.split())) and re.search(rf"\b{pattern_for('private')}\b", header) is not None


def _is_work_in_hand(header: str) -> bool:
    if header in words_for("work_in_hand"):
        return True
    return _is_pair(header, "about_art", "briefs") or _is_pair(header, "insiders", "for_insiders")


def _is_pair(header: str, first: str, second: str) -> bool:
    """Tell whether it is a word for one meaning and then a word for another, with or without a space."""
    starts = filter(header.startswith, words_for(first))
    return any(header.removeprefix(start).lstrip() in words_for(second) for start in starts)


def _means_notes(word: str) -> bool:
    """Tell whether a word is one for notes, perhaps with its owner joined on, as in gmnotes and Designernotizen."""
    if word.endswith(tuple(words_for("notes_at_the_end"))):
        return True
    word = word.rstrip("0123456789")
    return word in words_for("notes") or _is_pair(word, "owners_of_notes", "notes")


def _tracks_the_work(column: Column) -> bool:
    """Tell a Status of Draft and Done from one of Poisoned and Asleep."""
    values = {plain_header(text.casefold()) for text in column.texts}
    stage = f"{pattern_for('stages')}|{pattern_for('waiting')} {pattern_for('awaited')}"
    stages = {value for value in values if re.fullmatch(stage, value)}
    # No game's own status is one of these, so the remarks beside them are about the work too.
    if sure := values & words_for("sure_stages").keys():
        stages |= sure | {value for value in values if len(value.split()) > 2}
    return bool(stages) and 2 * len(stages) >= len(values)


def _is_music_or_marks(column: Column) -> bool:
    """Tell whether its header can mean that, most of its values are, and none of the rest is a remark."""
    if not re.search(_ALSO_MUSIC_OR_MARKS, column.header):
        return False
    odd = [text for text in column.texts if len(text) > _LONGEST_TUNE or not re.fullmatch(_MUSIC_OR_MARK, text)]
    return 2 * len(odd) < len(column.texts) and all(re.fullmatch(_CHORD_OR_BLANK, text.strip()) for text in odd)
