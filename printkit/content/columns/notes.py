"""Which of a data file's columns hold the designer's own notes, which print only where a deck asks for them."""

import re
from collections.abc import Mapping, Sequence

from printkit.content.columns.roles import Column, column_in, parts_in
from printkit.content.fields.declarations import Field
from printkit.content.records import field_key
from printkit.source.nodes import Scalar, Table
from printkit.source.yes_and_no import truth_of

# In the languages of the headers in roles.py, and spelled as Column.header spells them. These patterns are
# compiled on first use, since most builds need few of them.
_NOTES = (
    "notes?|comments?|remarks?|memos?|notiz(?:en)?|kommentare?|bemerkung(?:en)?|anmerkung(?:en)?|remarques?"
    "|commentaires?|notas?|comentarios?|observacion(?:es)?|anotacion(?:es)?|comment[io]|appunti|annotazion[ei]"
    "|osservazion[ei]|observac(?:ao|oes)|anotac(?:ao|oes)|notities?|opmerking(?:en)?|aantekening(?:en)?|commentaar"
    "|uwag[ai]|notatk[ai]|komentarze?|poznamk[ay]|komentare?|заметк[аи]|примечани[ея]|комментари[ия]"
    "|not(?:lar|lari|ları|u)|yorum(?:lar)?|anteckning(?:ar)?|kommentarer|notater|noter|merknad(?:er)?"
    "|muistiinpanot|kommenti?t|kommentti|huomautu(?:s|kset)|megjegyzes(?:ek)?|jegyzet(?:ek)?|(?:ال)?ملاحظ(?:ات|ة)"
    "|הער(?:ות|ה)"
)
# Some languages join the owner to the word, as in Designernotizen, and so do headers such as gmnotes.
_SOMEONES_NOTES = (
    rf"(?<!\w)(?:gm|dm|dev|design|designer|private|internal|playtest)?(?:{_NOTES})[0-9]*(?!\w)"
    r"|(?:notiz(?:en)?|kommentare?r?|merkung(?:en)?|notities?|merking(?:en)?|anteckningar|notater)(?!\w)"
)
_WORK_IN_HAND = (
    "to ?dos?|fixme|change ?log|(?:play)?test(?:ers?|ing)? feedback"
    "|art(?:work|ist)? (?:brief|direction|description|idea|prompt)s?"
    "|(?:gm|dm|internal|private|spielleiter|sl) ?(?:only|eyes only|infos?|secrets?|use(?: only)?)|hinweise? intern"
    "|interner? hinweise?"
)
_NOT_FOR_PRINT = (
    r"\b(?:(?:do not|don ?t|not for|not to|not|never|no|non) ?print(?:ed|ing)?|unprinted|nicht drucken|ne pas imprimer"
    r"|no imprimir|non stampare|nao imprimir|niet (?:af)?drukken|nie drukowac|netisknout|не печатать)\b"
)
_INTERNAL = "internal|intern[eo]?"
# These may also be a game's figures, and a quiz's feedback is its explanation.
_NOTES_IF_WORDS = f"{_INTERNAL}|feedback"
# These notes are part of the game.
_FOR_THE_PLAYERS = (
    r"\b(?:reminder|tasting|cata|degustation|musical|musique|musicale|root|bank|foot)\b|^note (?:value|length|name)$"
)
_PRIVATE = r"\b(?:gm|dm|dev\w*|design\w*|private|internal|secret|playtest\w*)\b"
# A pitch, a length of one, or a mark, as "Note" and "Nota" also mean.
_PITCH = r"(?:[a-h]|do|re|ré|mi|fa|sol|la|si|ti|ut)(?: ?(?:[#♯b♭]|i?s|es|sharp|flat))?[0-9]?"
_LENGTH = r"(?:dotted )?(?:whole|half|quarter|eighth|sixteenth|rest|minim|crotchet|quaver|semi\w+)(?: note| rest)?"
_MUSIC_OR_MARK = rf"(?i)(?:(?:{_PITCH}|{_LENGTH}|[0-9]+|[♩♪♫♬])(?:[\s,./+-]+|$))+"
_LONGEST_TUNE = 40  # characters
_ALSO_MUSIC_OR_MARKS = r"\bnot(?:es?|as?|er|lar|u)?[0-9]*\b"
_CHORD_OR_BLANK = r"(?:[A-H][#♯b♭]?(?:m|min|maj|dim|aug|sus)?[0-9]?[\s,/]*)+|(?i:n/?a|none|any|wild|joker|x)|[\W0-9]*"
_STARTS_WITH_A_WORD = r"\W*[^\W\d_]"
_STATUS = r"(?:\w+ )?(?:status|statut|estado|stato|stav|статус)"
_STAGE_OF_WORK = (
    r"(?i)done|to ?do|draft|final(?:i[sz]ed)?|wip|in progress|idea|concept|approved|rejected|published|cut|ok|tbd"
    r"|complete|finished|not started|deprecated|printed|(?:in |needs? )?(?:review|rework|(?:play)?test)\w*|needs? .+"
    r"|(?:waiting (?:for|on)|awaiting) (?:the )?(?:art|text|review|feedback|approval|(?:play)?test)\w*"
    r"|fertig|entwurf|in arbeit|erledigt|brouillon|termin[ée]|en cours|[àa] faire|valid[ée]|borrador|hecho|terminado"
    r"|bozza|fatto|rascunho|feito|klaar|gotowe|szkic|hotovo|готово|черновик"
)
# No game's own status is one of these, so the remarks beside them are about the work too.
_SURELY_A_STAGE = r"(?i)done|to ?do|draft|wip|tbd|in progress|in review|erledigt|entwurf|brouillon|borrador|bozza"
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
        notes = [column for column in notes if column.header != "feedback"]
    if any(re.fullmatch("external|extern[eo]?", column.header) for column in columns):
        notes = [column for column in notes if not re.fullmatch(_INTERNAL, column.header)]
    others = [column for column in columns if column not in notes and _would_print(column)]
    if notes and not others:
        plain_notes = [column for column in notes if re.fullmatch(_NOTES, column.header)]
        notes.remove((plain_notes or notes)[0])
    elif len(others) == 1 and others[0].rank_as("name") is not None:
        notes = [column for column in notes if not _is_the_text(column, count)]
    return notes


def _would_print(column: Column) -> bool:
    if not column.texts or column.header in _NEVER_WORDS:
        return False
    return not column.is_aside and column.rank_as("copies") is None


def _is_the_text(column: Column, count: int) -> bool:
    """Tell whether it is plain "Notes", and every card has some."""
    return bool(re.fullmatch(_NOTES, column.header)) and column.is_filled(count)


def holds_notes(column: Column) -> bool:
    """Tell by its header, and by its values where the header has other meanings."""
    header = column.header
    if re.fullmatch(_STATUS, header):
        return _tracks_the_work(column)
    if re.fullmatch(_WORK_IN_HAND, header) or re.search(_NOT_FOR_PRINT, header):
        return True
    if (column.stem or column.path).startswith("//"):  # JSON has no comments, so people write them under this key
        return True
    if re.fullmatch(_NOTES_IF_WORDS, header):
        return any(re.match(_STARTS_WITH_A_WORD, text) and truth_of(text) is None for text in column.texts)
    if not re.search(_SOMEONES_NOTES, header):
        return False
    if re.search(_PRIVATE, header):
        return True
    return not re.search(_FOR_THE_PLAYERS, header) and not _is_music_or_marks(column)


def _tracks_the_work(column: Column) -> bool:
    """Tell a Status of Draft and Done from one of Poisoned and Asleep."""
    values = {text.strip() for text in column.texts}
    stages = {value for value in values if re.fullmatch(_STAGE_OF_WORK, value)}
    if any(re.fullmatch(_SURELY_A_STAGE, value) for value in stages):
        stages |= {value for value in values if len(value.split()) > 2}
    return bool(stages) and 2 * len(stages) >= len(values)


def _is_music_or_marks(column: Column) -> bool:
    """Tell whether its header can mean that, most of its values are, and none of the rest is a remark."""
    if not re.search(_ALSO_MUSIC_OR_MARKS, column.header):
        return False
    odd = [text for text in column.texts if len(text) > _LONGEST_TUNE or not re.fullmatch(_MUSIC_OR_MARK, text)]
    return 2 * len(odd) < len(column.texts) and all(re.fullmatch(_CHORD_OR_BLANK, text.strip()) for text in odd)
