"""A card's fields, shared out between a front that asks and a back that answers.

The front has `name`, `cue` and `front pictures`. The back has `text`, `reading`, `back pictures` and all the rest.
"""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from printkit.base.problems import Fault
from printkit.content.records import RESERVED_KEYS, field_key
from printkit.content.tools.account import ToolAccount
from printkit.content.tools.descriptions import TwoSides
from printkit.content.tools.marks import ToolText, refuse_too_long
from printkit.source.card_lists.signs import means
from printkit.source.nodes import Node, Scalar, Series, Table, table_at

MOST_GAPS = 100  # numbers, in one card
_DEEPEST_GAP = 5
_BLANK = "______"
_TAKEN = (*RESERVED_KEYS, "name", "text", "cue", "image", "icon", "color", "front_pictures", "back_pictures", "count")


class _SideContent(NamedTuple):
    texts: dict[str, Scalar]
    pictures: list[Scalar]


class SideSharer:
    def __init__(self, sides: TwoSides, text: ToolText, account: ToolAccount) -> None:
        self._sides = sides
        self._text = text
        self._account = account

    def cards(self, fields: Mapping[str, Scalar], front: Sequence[str], card: Table) -> list[Table]:
        """Make the card or, if it has gaps, one for each number of gap. `front` names the fields that ask."""
        gapped = next((key for key, value in fields.items() if self._numbers_in(value)), None)
        if gapped is None:
            return [self._asked_and_answered(fields, front, card)]
        source = fields[gapped]
        others = {key: value for key, value in fields.items() if key != gapped}
        cards = []
        for number in self._numbers_in(source):
            asked = self._side({gapped: self._with_gaps(source, number, is_front=True)}, card)
            answered = self._side({gapped: self._with_gaps(source, number, is_front=False), **others}, card)
            cards.append(_entry(asked, answered, gapped, card))
        return cards

    def _asked_and_answered(self, fields: Mapping[str, Scalar], front: Sequence[str], card: Table) -> Table:
        front = [key for key in front if key in fields]
        asked = self._side({key: self._for_the_front(fields[key]) for key in front}, card)
        answered = self._side({key: value for key, value in fields.items() if key not in front}, card)
        if not asked.texts and not asked.pictures and answered.texts:
            # The front was a sound, or a picture that is missing. Only with two fields left can one of them ask.
            first, *others = answered.texts
            if others and not any("<img" in fields[key].text for key in front):
                front = [first]
                asked = self._side({first: self._for_the_front(fields[first])}, card)
                del answered.texts[first]
            else:
                self._account.say("warning", card.place, "a card's front has nothing that can be printed")
        if not answered.texts and not answered.pictures and (asked.texts or asked.pictures):
            hint = "give it a meaning after the separator, or delete it"
            self._account.say("warning", card.place, "a card's back has nothing that can be printed", hint)
        likely = [key for key in answered.texts if re.fullmatch(self._sides.answers, key)]
        answer = next(iter(likely or answered.texts), "")

        # What was kept off the front is shown on the back.
        for key in asked.texts:
            if self._for_the_front(fields[key]) != fields[key]:
                label = key if "reading" in map(field_key, answered.texts) else "reading"
                answered.texts[label] = self._text.converted(fields[key], card, [])
        return _entry(asked, answered, answer, card)

    def _side(self, fields: Mapping[str, Scalar], card: Table) -> _SideContent:
        side = _SideContent({}, [])
        for key, value in fields.items():
            converted = self._text.converted(value, card, side.pictures)
            if converted.text.strip():
                side.texts[key] = converted._replace(quoted=True)
        return side

    def _for_the_front(self, value: Scalar) -> Scalar:
        if not self._sides.only_on_back:
            return value
        return value._replace(text=re.sub(self._sides.only_on_back, "", value.text))

    def _numbers_in(self, value: Scalar) -> list[int]:
        if not self._sides.gaps:
            return []
        refuse_too_long(len(value.text), value.place)
        numbers: set[int] = set()

        def noted(gap: re.Match[str]) -> str:
            numbers.add(int(gap["number"]))
            self._account.steers(value.place, gap[0])
            return gap["words"]

        text = value.text
        for _ in range(_DEEPEST_GAP):
            text = re.sub(self._sides.gaps, noted, text)
        if len(numbers) > MOST_GAPS:
            raise Fault(f"this has more than the limit of {MOST_GAPS} different gaps", "split it", value.place)
        return sorted(numbers)

    def _with_gaps(self, value: Scalar, number: int, is_front: bool) -> Scalar:
        text = value.text
        for _ in range(_DEEPEST_GAP):  # the innermost first
            text = re.sub(self._sides.gaps, partial(_gap, number, is_front), text)
        return value.part(text)


def _gap(number: int, is_front: bool, gap: re.Match[str]) -> str:
    if int(gap["number"]) != number:
        return gap["words"]
    if not is_front:
        return f"<b><u>{gap['words']}</u></b>"
    if gap["hint"]:
        return f"{_BLANK} <i>({gap['hint']})</i>"
    return _BLANK


def _entry(asked: _SideContent, answered: _SideContent, answer: str, card: Table) -> Table:
    values: dict[str, Node] = {}
    if asked.texts:
        first, *cues = asked.texts.values()
        values["name"] = first
        if cues:
            values["cue"] = cues[0]._replace(text="\n".join(cue.text for cue in cues))
    if answer in answered.texts:
        values["text"] = answered.texts[answer]
    for key, value in answered.texts.items():
        if key != answer:
            is_the_reading = means(key, "flash.reading") and "reading" not in map(field_key, [*answered.texts, *values])
            values["reading" if is_the_reading else _free_name(key)] = value
    for key, side in {"front pictures": asked, "back pictures": answered}.items():
        if side.pictures:
            values[key] = Series(tuple(side.pictures), side.pictures[0].place)
    return table_at(values, card.place)


def _free_name(key: str) -> str:
    """Name a further field of the back, so that printkit does not take it for one of its own."""
    if key.isdecimal():
        return f"field {key}"
    if field_key(key) in _TAKEN:
        return f"{key}:"
    return key
