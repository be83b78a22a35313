"""A tool's text as printkit's rich text."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha1
from html import escape, unescape
from typing import NamedTuple

from printkit.art.rasters import PICTURE_SUFFIXES, measure
from printkit.base.limits import MOST_ITEMS, MOST_TEXT_BYTES
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.tools.account import ToolAccount
from printkit.content.tools.art import ToolArt
from printkit.content.tools.descriptions import TextMark, Tool
from printkit.content.tools.finding import text_at
from printkit.content.tools.web_text import tidied, unseen_parts
from printkit.source.nodes import Scalar, Table

_IN_LINE = "inline"  # the attribute of a picture that stands for words, and so stays among them


class _TextOrigin(NamedTuple):
    """Where a text is."""

    place: Place
    card: Table


class ToolText:
    def __init__(self, tool: Tool, art: ToolArt, account: ToolAccount) -> None:
        self._tool = tool
        self._art = art
        self._account = account
        self._length = 0

    def converted(self, value: Scalar, card: Table, pictures: list[Scalar] | None = None) -> Scalar:
        """Convert one value of a card. If there is a list of `pictures`, its own are moved there."""
        text = value.text
        if self._tool.markup == "cells" and text.lower().endswith(PICTURE_SUFFIXES) and "<" not in text:
            return value  # the backslashes of a path are no codes
        refuse_too_long(len(text), value.place)
        text = re.sub(r"&#(?=[0-9]{9})", "&amp;#", text)  # a number too long for any character, or for Python
        if self._tool.markup == "plain":
            text = escape(text, quote=False)
        text = self._marked(text, self._tool.marks, _TextOrigin(value.place, card))
        self._charge(max(len(text), len(value.text)), value.place)
        if "<" in text or "&" in text:
            self._account.steers(value.place, *unseen_parts(text))
            try:
                text = tidied(text, partial(self._lone_tag, value.place, pictures))
            except Fault as fault:
                raise Fault(fault.message, fault.hint, value.place) from None
        if self._tool.markup == "web":
            text = re.sub(r"\\(?=[n*<])", "&#92;", text)
        if text == value.text:
            return value
        if not text.strip():  # it was nothing but marks
            self._account.steers(value.place, value.text)
        return value.part(text.strip())

    def _charge(self, length: int, place: Place) -> None:
        """Count the text that is made, since gaps and references repeat what the file has once."""
        self._length += length
        if self._length > MOST_TEXT_BYTES:
            raise Fault(f"the cards come to more than the limit of {MOST_TEXT_BYTES:,} characters", place=place)

    def _marked(self, text: str, marks: Sequence[TextMark], origin: _TextOrigin) -> str:
        for mark in marks:
            parts = []
            length = 0
            position = 0
            for found in re.finditer(mark.find, text):
                parts += [text[position : found.start()], self._in_place_of(found, mark, origin)]
                position = found.end()
                length += len(parts[-1])
                refuse_too_long(length, origin.place)
            text = "".join([*parts, text[position:]])
        return text

    def _in_place_of(self, found: re.Match[str], mark: TextMark, origin: _TextOrigin) -> str:
        self._account.steers(origin.place, found[0])
        if mark.warning:
            self._account.say("warning", origin.place, mark.warning, mark.hint, found[0])
        if mark.note:
            self._account.say("note", origin.place, mark.note, mark.hint, found[0])
        if mark.one_of:
            return mark.one_of.get(found[1], found[0])
        if mark.character_in:
            return _character(int(found[1]), mark.character_in)
        if mark.field:
            return _value_named(found[1], origin.card, found[0])
        if mark.picture:
            return self._picture_of(found, mark)
        if mark.inside:
            return mark.put.replace(r"\1", self._marked(found[1], mark.inside, origin))
        return found.expand(mark.put)

    def _picture_of(self, found: re.Match[str], mark: TextMark) -> str:
        """Put in the picture that the tool drew of some text, which it names for that text without its tags."""
        lines = re.sub(r"<br(?: ?/)?>|<div>", "\n", found.expand(mark.put))
        words = unescape(re.sub(r"<[^<>]*>", "", lines)).replace("\xa0", " ")
        name = mark.picture.format(sha1=sha1(words.encode(errors="replace"), usedforsecurity=False).hexdigest())
        picture = self._art.picture_if_there(name)
        if picture is None:
            return found[0]
        width = ""
        if picture.path:
            with suppress(Fault):  # which is reported when it is drawn
                width = f"{measure(picture.path).width / mark.dpi:.3f}in"
        return f'<img src="{name}" width="{width}" {_IN_LINE}>'

    def _lone_tag(self, place: Place, pictures: list[Scalar] | None, tag: str, given: Mapping[str, str]) -> str | None:
        if tag == "icon" and "name" in given:
            icon = self._art.icon(given["name"], place)
            return f"<{icon}>" if icon else ""
        if tag == "img":
            return self._picture(given, place, pictures)
        if self._tool.markup == "cells":
            return "<" + " ".join([tag, *(f'{name}="{value}"' for name, value in given.items())]) + ">"
        return None

    def _picture(self, given: Mapping[str, str], place: Place, pictures: list[Scalar] | None) -> str:
        name = self._art.picture(given.get("src", ""), place)
        if not name:
            return ""
        if pictures is not None and _IN_LINE not in given:
            pictures.append(Scalar(name, place, quoted=True))
            return ""
        measures = [f' {key}="{escape(given[key])}"' for key in ("width", "height") if given.get(key)]
        return f'<img src="{escape(name)}"{"".join(measures)}>'


def refuse_too_long(length: int, place: Place) -> None:
    if length > MOST_ITEMS:
        raise Fault(f"this is longer than the limit of {MOST_ITEMS:,} characters", "split it", place)


def _character(number: int, encoding: str) -> str:
    if number in (10, 13):
        return "<br>"
    if number < 32:
        return " "
    if number < 256:
        return escape(bytes([number]).decode(encoding, "ignore"), quote=False)
    return f"&#{number};"


def _value_named(name: str, card: Table, otherwise: str) -> str:
    for key in card.key_places:
        if key.casefold() == name.strip().casefold():
            return text_at(card, key)
    return otherwise
