"""What was written for a program, and prints as if it were words.

A field's values only raise the suspicion. Nothing is reported until it is found among the words of a finished side.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from printkit.art.icons import IconSet
from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.reads import DrawnIcon
from printkit.checks.sense.codes import CodedColumn, codes_in
from printkit.checks.sense.lines import as_yaml, leaving_out, renaming
from printkit.checks.sense.marks import SHORT_CODE, mark_in, patterns_for
from printkit.checks.sense.printed import Nonsense, PrintedDeck, squeezed, texts_in
from printkit.content.records import Record
from printkit.content.richtext.paragraphs import words_in
from printkit.content.richtext.wording import quoted
from printkit.content.values import Rich, Text

_SAMPLE = 300  # of a column's texts, by which it is judged as a whole
_MOST_SEARCHED = 2000  # of its texts that have a mark's sign
_MOST_LOOKED_AT = 12  # cards, for one suspicion
_MOST_FIELDS_NAMED = 6
_MOST_PARTS = 60  # of one field, since its keys may be the cards' own words


class _CardText(NamedTuple):
    record: Record
    text: Text


class _Sighting(NamedTuple):
    """Something that has been seen on a card."""

    check: str
    what: str
    key: str  # of its field
    path: str  # that key, and those of a part inside it
    cell: _CardText
    words: str
    is_whole_column: bool


def judge(deck: PrintedDeck) -> Iterator[Nonsense]:
    by_check: dict[str, list[_Sighting]] = {}
    for key in deck.suspect_keys:
        for path, cells in islice(_cells_by_path(deck, key).items(), _MOST_PARTS):
            for sighting in _sightings(deck, key, path, cells):
                by_check.setdefault(sighting.check, []).append(sighting)
    for check, sightings in by_check.items():
        first = sightings[0]
        key = first.key
        place = first.cell.text.place or first.cell.record.place_of(key)
        yield Nonsense(check, place, _message(deck, sightings), _hint(deck, first), key)


def _cells_by_path(deck: PrintedDeck, key: str) -> dict[str, list[_CardText]]:
    cells: dict[str, list[_CardText]] = {}
    for record in deck.records:
        for path, text in texts_in(record.values.get(key), key):
            cells.setdefault(path, []).append(_CardText(record, text))
    return cells


def _sightings(deck: PrintedDeck, key: str, path: str, cells: Sequence[_CardText]) -> Iterator[_Sighting]:
    """Find what one column prints. If its whole values are codes, the marks inside them are no further news."""
    if sighting := _coded_column(deck, key, path, cells[:_SAMPLE]):
        yield sighting
    else:
        yield from _marks(deck, key, path, cells)


def _printed_words(text: Text) -> str:
    if isinstance(text, Rich):
        return words_in(text.paragraphs)
    return str(text)


def _coded_column(deck: PrintedDeck, key: str, path: str, cells: Sequence[_CardText]) -> _Sighting | None:
    component = deck.component
    header = deck.header_of(key) if path == key else path.rpartition(".")[2]
    texts = [_printed_words(cell.text).strip() for cell in cells]
    names = [cell.record.name for cell in cells]
    prints_unasked = bool(component.headers) and not component.template and header not in component.renames
    codes = codes_in(CodedColumn(path, header, texts, names, prints_unasked))
    if codes is None:
        return None
    suspects = [(cell, words) for cell, words in zip(cells, texts, strict=True) if words in codes.texts]
    for cell, words in suspects[:_MOST_LOOKED_AT]:
        if deck.prints(cell.record, words) and not _is_there_otherwise(deck, cell, words):
            return _Sighting(codes.check, codes.what, key, path, cell, words, is_whole_column=True)
    return None


def _is_there_otherwise(deck: PrintedDeck, cell: _CardText, words: str) -> bool:
    """Tell whether the card has these words for another reason: in its name or its rules, or under their icon."""
    sought = squeezed(words)
    for key in deck.keys:
        for _, other in texts_in(cell.record.values.get(key), key):
            if other is not cell.text and other != words and sought in squeezed(other):
                return True
    icon = DrawnIcon(IconSet().canonical(words.lower()))
    pieces = deck.pieces_by_number[cell.record.number]
    return any(icon in remarks for remarks in pieces[0].remarks)


def _marks(deck: PrintedDeck, key: str, path: str, cells: Sequence[_CardText]) -> Iterator[_Sighting]:
    """Find the first mark of each kind. A text that has been blamed for one kind is not searched for the next."""
    blamed: set[str] = set()
    reported: set[str] = set()
    for mark in patterns_for([cell.text for cell in cells]):
        suspects = [cell for cell in cells if mark.sign in cell.text and cell.text not in blamed]
        found = []
        for cell in suspects[:_MOST_SEARCHED]:
            if words := mark_in(cell.text, _printed_words(cell.text), mark):
                found.append(_Sighting(mark.check, mark.what, key, path, cell, words, is_whole_column=False))
        printed = (seen for seen in found[:_MOST_LOOKED_AT] if deck.prints(seen.cell.record, seen.words))
        if sighting := next(printed, None):
            blamed.update(seen.cell.text for seen in found)
            if mark.check not in reported:
                reported.add(mark.check)
                yield sighting


def _column_name(deck: PrintedDeck, sighting: _Sighting) -> str:
    key = sighting.key
    return quoted(deck.header_of(key) + sighting.path.removeprefix(key))


def _message(deck: PrintedDeck, sightings: Sequence[_Sighting]) -> str:
    first = sightings[0]
    column = _column_name(deck, first)
    if first.is_whole_column:
        message = f"{column} holds {first.what}, and {quoted(first.words)} will print as typed"
    else:
        message = f"{quoted(first.words)} in {column} is {first.what}, and will print as typed"
    others = list(dict.fromkeys(_column_name(deck, other) for other in sightings))[1:_MOST_FIELDS_NAMED]
    if others:
        message += f"; there is more of the kind in {', '.join(others)}"
    return message


def _hint(deck: PrintedDeck, sighting: _Sighting) -> str:
    key = sighting.key
    if not sighting.is_whole_column:
        return _hint_for_a_mark(deck, sighting, key)
    if key == "name":
        return "type the titles in words, or rename another column as name"
    if key in ("image", "icon"):
        return f'to draw it, make its box {key}: "{{{{ {deck.component.schema.noun}.{key} }}}}", in place of text:'
    if sighting.check == "marks":
        return f"empty those values; to leave the whole field off, {leaving_out(deck, sighting.path)}"
    hint = f"to leave it off, {leaving_out(deck, sighting.path)}"
    role = _role_for(sighting)
    if role and role not in deck.component.fields and sighting.path == key:
        return f"to make it the {deck.component.schema.noun}'s {role}, {renaming(deck, key, role)}\n{hint}"
    return hint


def _role_for(sighting: _Sighting) -> str | None:
    words = sighting.words.lower()
    if words.endswith(PICTURE_SUFFIXES) and "://" not in words:
        return "image"
    if sighting.check == "icon-names" and words in IconSet():
        return "icon"
    if words.startswith(("#", "rgb", "cmyk")):
        return "color"
    return None


def _hint_for_a_mark(deck: PrintedDeck, sighting: _Sighting, key: str) -> str:
    if sighting.what == SHORT_CODE.what:
        name = sighting.words.strip(":").lower()
        icon = name if name in IconSet() else "ICON"
        return f"say which icon it stands for: theme: {{symbols: {{{as_yaml(sighting.words)}: <{icon}>}}}}"
    hint = "take it out where it is typed"
    if sighting.check in ("tags", "marks"):
        hint += ", or write it as printkit does: **bold**, *italic*, <heart>"
    if key in deck.component.headers and key not in ("name", "text"):
        hint += f"\nto leave the whole field off, {leaving_out(deck, sighting.path)}"
    return hint
