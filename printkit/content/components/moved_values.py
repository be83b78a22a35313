"""Values whose words have moved in their file. Giving them their new places is far quicker than converting again."""

from copy import copy
from typing import Any

from printkit.base.places import Place
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.values import DescribedList, DescribedMap, Rich, Text, Typed
from printkit.source.nodes import Node, Scalar, Series, Table

NewPlaces = dict[Place | None, Place | None]  # by the old
_new = tuple.__new__  # three times as quick as `_replace`


def add_new_places(places: NewPlaces, old: Node, new: Node) -> None:
    """Pair the places of two nodes that are the same in all else."""
    places[old.place] = new.place
    if isinstance(old, Series) and isinstance(new, Series):
        for old_item, new_item in zip(old.items, new.items, strict=True):
            add_new_places(places, old_item, new_item)
    elif isinstance(old, Table) and isinstance(new, Table):
        places.update(zip(old.key_places.values(), new.key_places.values(), strict=True))
        for old_value, new_value in zip(old.values.values(), new.values.values(), strict=True):
            if type(old_value) is Scalar:
                places[old_value.place] = new_value.place
            else:
                add_new_places(places, old_value, new_value)


def moved(value: Any, places: NewPlaces) -> Any:
    """Give a value with each of its places changed, if it is among these."""
    if type(value) is Text:
        return Text.at(value, places.get(value.place, value.place))
    if type(value) is Rich:
        return Rich.of(value, _moved_paragraphs(value.paragraphs, places), places.get(value.place, value.place))
    if isinstance(value, Typed):
        return _moved_number(value, places)
    if isinstance(value, Text):
        text = copy(value)
        text.place = places.get(value.place, value.place)
        return text
    if isinstance(value, DescribedList):
        return DescribedList(moved(list(value), places)).printing(moved(value.words, places))
    if isinstance(value, DescribedMap):
        return DescribedMap(moved(dict(value), places)).printing(moved(value.words, places))
    if isinstance(value, list):
        return [moved(item, places) for item in value]
    if isinstance(value, dict):
        return type(value)((moved(key, places), moved(item, places)) for key, item in value.items())
    return value


def _moved_paragraphs(paragraphs: tuple[Paragraph, ...], places: NewPlaces) -> tuple[Paragraph, ...]:
    result = []
    for paragraph in paragraphs:
        spans = []
        for span in paragraph.spans:
            if place := places.get(span.place):
                span = _new(Span, (span.text, place, *span[2:]))
            spans.append(span)
        result.append(_new(Paragraph, (tuple(spans), *paragraph[1:])))
    return tuple(result)


def _moved_number(value: Any, places: NewPlaces) -> Typed:
    number: Typed = type(value)(value)
    vars(number).update(vars(value))
    number.place = places.get(value.place, value.place)
    if type(value.typed) is not str:
        number.typed = moved(value.typed, places)
    return number
