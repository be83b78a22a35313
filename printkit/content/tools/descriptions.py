"""What a file in assets/tools/ may say. Its keys are the fields of these types, and its patterns are Python's."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from printkit.base.folders import ASSETS

TOOLS_FOLDER = ASSETS / "tools"

# web: HTML, as a browser reads it. cells: HTML in which a lone tag is one of printkit's icons. plain: no tags at all.
Markup = Literal["web", "cells", "plain"]


class ToolSign(NamedTuple):
    """One way to know a tool's file. All that it states must hold."""

    endings: Sequence[str]
    text: str = ""  # a pattern that is found near the start of the file
    keys: Sequence[str] = ()  # that one of its objects has
    header: str = ""  # a pattern for one of its headers
    value: str = ""  # a pattern that is found in one of its cells
    words_in_columns: Sequence[int] = ()  # it has no header row, and from so many to so many columns of words
    is_sure: bool = True  # one that is not is enough for import, which says what it guessed, but not for a build


class CardSearch(NamedTuple):
    """Where the cards are in a file of nested objects."""

    inside: Sequence[str] = ()  # the keys that lead to further objects, at any depth
    having: Sequence[str] = ()  # keys that show an object to be a card, if it holds no others
    kind_key: str = ""  # or else the key that says what an object is,
    kinds: Sequence[str] = ()  # and what it says of a card
    holder_key: str = ""  # where a container has its name,
    holder_as: str = ""  # and the key under which its cards are given that
    merges_repeats: bool = False  # cards that print alike become copies of one


class FieldMeaning(NamedTuple):
    """Where one of printkit's fields comes from."""

    keys: Sequence[str] = ()  # the first of these that has a value
    column: int = 0  # or else a sheet's column, from 1
    find: str = ""  # a pattern whose group is the part of the value that is wanted
    holds: Literal["words", "rich", "count", "icon", "color", "picture", "commands"] = "words"


class TextMark(NamedTuple):
    r"""Something in the tool's text, and what it becomes. In all but `find`, \1 stands for the pattern's group."""

    find: str
    put: str = ""
    inside: Sequence["TextMark"] = ()  # applied to the group first, which is then \1 of `put`
    one_of: Mapping[str, str] = {}  # what to put for each value of the group; any other stays
    character_in: str = ""  # the group is a character's number in this encoding
    field: bool = False  # the group names another field of the card, whose value is put; any other stays
    picture: str = ""  # a file to put if it is there, whose name may have the {sha1} of what `put` gives
    dpi: int = 96  # at which that picture prints
    note: str = ""
    warning: str = ""
    hint: str = ""


class CommandList(NamedTuple):
    """Lines such as "property | Price | 4". Each command gives blocks.

    In a block's texts, {2} is the command's second value, {2?} is that or else its last, and {*} is a list of them all.
    """

    separator: str = "|"
    known: Mapping[str, Sequence[Mapping[str, Any]]] = {}
    plain: str = ""  # the command that prints a line which has none, or an unknown one


class Layouts(NamedTuple):
    """How to name a card's values where they are a bare list, and tell which side shows each. A dot reaches inside."""

    values: str  # a card's key for that list
    chosen_by: str  # and for its layout
    listed_in: str  # the file's key for the layouts
    id: str
    names: str
    front: str
    back: str
    shows: str  # a pattern whose group is a field that a side shows
    hides: str  # a pattern for what the front holds but does not show


class TwoSides(NamedTuple):
    """How a card's fields are shared out between a question and its answer."""

    answers: str = ""  # a pattern for the names of the fields that are likeliest to be the answer
    gaps: str = ""  # a pattern with the groups number, words and hint. Each number makes a card
    only_on_back: str = ""  # a pattern for what would give the answer away


class Tool(NamedTuple):
    name: str
    title: str
    signs: Sequence[ToolSign]
    header_row: Literal["always", "never", "perhaps"] = "always"
    cards: CardSearch = CardSearch()
    layouts: Layouts | None = None
    sides: TwoSides | None = None
    fields: Mapping[str, FieldMeaning] = {}
    unprinted: Mapping[str, str] = {}  # a pattern for keys that are only for the tool, and why
    unprinted_values: Mapping[str, str] = {}  # likewise for the values of a column that has no name
    for_choosing: Mapping[str, str] = {}  # likewise, but `where` and `sort` can use these
    markup: Markup = "cells"
    marks: Sequence[TextMark] = ()
    commands: CommandList = CommandList()
    icons: Mapping[str, str] = {}  # a pattern for names of the tool's own, and the icon that stands in
    picture_folders: Sequence[str] = ()
    deck: Mapping[str, str] = {}  # keys of the component. With a template, nothing is left to guess
    size_for_long_text: str = ""
    remark: str = ""  # what every user of it should know
    if_wordless: str = "type each card's words into the file"


def reason_in(reasons: Mapping[str, str], key: str) -> str | None:
    """Find the reason whose pattern matches a key."""
    for pattern, reason in reasons.items():
        if re.fullmatch(pattern, key, re.IGNORECASE):
            return reason
    return None


def known_tools() -> Mapping[str, Tool]:
    return _tools_in(TOOLS_FOLDER)


@cache
def _tools_in(folder: Path) -> dict[str, Tool]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    tools = {}
    for path in sorted(folder.glob("*.yaml")):
        tools[path.stem] = _tool(path.stem, yaml.load(path.read_bytes(), loader))
    return tools


def _tool(name: str, said: dict[str, Any]) -> Tool:
    said["signs"] = [ToolSign(**sign) for sign in said["signs"]]
    said["marks"] = _marks(said.get("marks", ()))
    said["fields"] = {key: FieldMeaning(**meaning) for key, meaning in said.get("fields", {}).items()}
    for key, part in {"cards": CardSearch, "layouts": Layouts, "sides": TwoSides, "commands": CommandList}.items():
        if key in said:
            said[key] = part(**said[key])
    return Tool(name, **said)


def _marks(said: Sequence[Mapping[str, Any]]) -> list[TextMark]:
    return [TextMark(**mark)._replace(inside=_marks(mark.get("inside", ()))) for mark in said]
