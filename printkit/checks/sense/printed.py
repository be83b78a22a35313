"""A deck as the judges of sense see it: what its cards hold, and what their frames really show.

A value is looked for among a frame's words, and not by its traces' places. A frame that the preview reuses has the
places of the reading that drew it.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from printkit.base.frames import Frame, TextRun
from printkit.base.places import Place
from printkit.base.reads import Read
from printkit.base.walking import walk
from printkit.content.fields.declarations import Field
from printkit.content.model import Component, Game
from printkit.content.records import Record, field_key
from printkit.content.values import Lookup, Rich, Text
from printkit.layout.kit import Deck, Piece

FEWEST_ALIKE = 4  # cards, before it is no accident that they are all the same
_LONGEST_SOUGHT = 60  # characters
_HOLDERS = (list, dict, Lookup)
_SIGN_OF_CODE = r"[][<{*~_\\|#$%&@=/:]"
_SIGN_OF_A_FILE = r"\.\w"


class Nonsense(NamedTuple):
    """One kind of fault in one deck."""

    check: str  # as a waiver names it
    place: Place
    message: str
    hint: str
    field: str = ""  # the key of the one that it is about


class InnerText(NamedTuple):
    """A text inside a field's value, with the keys that lead to it."""

    path: str
    text: Text


class PrintedDeck:
    def __init__(self, game: Game, component: Component, deck: Deck, reads: Collection[Read]) -> None:
        self.game = game
        self.component = component
        self.pieces = [piece for piece in deck.pieces if piece.copies]
        # The fields that layout read, whether or not it printed them.
        self.keys = [key for key in component.fields if Read("field", component.name, key) in reads]

    @property
    def is_flash_cards(self) -> bool:
        """Tell whether each name is a question, whose answer is the text on its back."""
        return self.component.template_or_usual.text == "flash-card"

    @cached_property
    def is_a_quiz(self) -> bool:
        """Tell whether its template parts the fields between a question's side and an answer's."""
        quiz = Read("quiz", self.component.name)
        return any(quiz in reads for reads in self.pieces[0].reads)

    @cached_property
    def suspect_keys(self) -> list[str]:
        """The fields that were read and may hold what is for a program, but for those declared to hold words."""
        fields = self.component.fields
        return [key for key in self.keys if _is_open(fields[key]) and _may_hold_code(self._texts_under(key))]

    def _texts_under(self, key: str) -> list[Text]:
        """List a field's texts, with no call for each card unless it has lists or objects."""
        values = [record.values[key] for record in self.component.records if key in record.values]
        texts = [value for value in values if type(value) is Text or type(value) is Rich]
        holders = [value for value in values if type(value) in _HOLDERS]
        return texts + [inner.text for inner in texts_in(holders, key)]

    @cached_property
    def pieces_by_number(self) -> dict[int, list[Piece]]:
        pieces: dict[int, list[Piece]] = {}
        for piece in self.pieces:
            pieces.setdefault(piece.number, []).append(piece)
        return pieces

    @cached_property
    def records(self) -> list[Record]:
        """Those that print."""
        return [self.component.records[number - 1] for number in self.pieces_by_number]

    def prints(self, record: Record, words: str) -> bool:
        """Tell whether these words are on either side of a card, however they are broken into lines."""
        runs = []
        for piece in self.pieces_by_number[record.number]:
            runs += words_on(piece.front)
            if piece.back:
                runs += words_on(piece.back)
        sought = squeezed(words)[:_LONGEST_SOUGHT]
        unhyphenated = [run.rstrip("-\u2010\u00ad") for run in runs]
        return sought in squeezed("".join(runs)) or sought in squeezed("".join(unhyphenated))

    def header_of(self, key: str) -> str:
        """Give a field's name as the designer's own file has it."""
        for theirs, ours in self.component.renames.items():
            if field_key(ours.text) == key:
                return theirs
        return self.component.headers.get(key) or self.component.fields[key].label or key


def _is_open(field: Field) -> bool:
    if field.place is None:
        return field.type != "color"
    return any(leaf.type in ("any", "rich") for leaf in field.leaves())


def _may_hold_code(texts: Sequence[str]) -> bool:
    """Tell whether a field's texts are anything but plain sentences, and single words with a capital."""
    joined = "\n".join(texts)
    if re.search(_SIGN_OF_CODE, joined) or re.search(_SIGN_OF_A_FILE, joined):
        return True
    lone_words = {str(text) for text in texts if " " not in text}
    return "None" in lone_words or not all(word.istitle() and word.isalpha() for word in lone_words)


def texts_in(value: object, path: str) -> Iterator[InnerText]:
    if isinstance(value, Text):
        yield InnerText(path, value)
    elif isinstance(value, list):
        for item in value:
            yield from texts_in(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from texts_in(item, f"{path}.{key}")


def words_on(frame: Frame) -> list[str]:
    """List the words of each run of text, in the order of drawing."""
    return [item.text for _, _, item in walk(frame) if type(item) is TextRun]


def squeezed(words: str) -> str:
    """Give words without their spaces and capitals, which layout may change."""
    return "".join(words.split()).casefold()
