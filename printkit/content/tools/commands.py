"""A list of lines such as "property | Price | 4", as the blocks that a template draws."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from printkit.base.places import Place
from printkit.content.tools.account import ToolAccount
from printkit.content.tools.art import ToolArt
from printkit.content.tools.descriptions import Tool
from printkit.content.tools.marks import ToolText
from printkit.source.nodes import Node, Scalar, Series, Table, scalars, table_at

_SLOT = r"\{([0-9]+)\??\}"
_PICTURE = r"(?i)\S+\.(?:png|jpe?g|webp|svg|gif)"
_EVERY_VALUE = "{*}"
_SETTINGS = ("kind", "align", "rarity")  # the keys of a block that say how it is drawn
_FIGURES = {"count": 400, "amount": 1000}  # the keys of a block that hold numbers, and the most that each may be


class CommandReader:
    """A block's `kind` says how it is drawn, and those that follow each other with the same `in` are gathered."""

    def __init__(self, tool: Tool, text: ToolText, art: ToolArt, account: ToolAccount) -> None:
        self._commands = tool.commands
        self._text = text
        self._art = art
        self._account = account

    def blocks(self, lines: Node, card: Table) -> Series:
        blocks: list[Node] = []
        gathered: list[Node] = []
        gathering = ""
        for line in _lines_of(lines):
            command, values = self._parted(line)
            patterns = self._commands.known[command]
            values = _fitted(values, patterns)
            self._account.steers(line.place, command, *(pattern.get("in", "") for pattern in patterns))
            if not patterns and any(values):
                self._account.drop(f'lines with "{command}"', "the tool does not print their words", line)
            for pattern in patterns or [{}]:
                if gathered and pattern.get("in") != gathering:
                    blocks.append(_group(gathering, gathered))
                    gathered = []
                gathering = pattern.get("in", "")
                if pattern:
                    into = gathered if gathering else blocks
                    into.append(self._block(pattern, values, line.place, card))
        if gathered:
            blocks.append(_group(gathering, gathered))
        return Series(tuple(blocks), lines.place)

    def _parted(self, line: Scalar) -> tuple[str, list[str]]:
        """Give a line's command, which is a known one, and its values."""
        known = self._commands.known
        first, *values = (part.strip() for part in line.text.split(self._commands.separator))
        if first.lower() in known:
            return first.lower(), values
        word, _, rest = first.partition(":")
        if word.strip() in known:  # a colon was typed for the separator
            return word.strip(), [rest.strip(), *values]
        if not first:
            return self._commands.plain, values
        if values and "picture" in known and re.fullmatch(_PICTURE, values[0]):  # whatever a fork calls it
            self._account.steers(line.place, first, *values[1:])
            return "picture", values[:1]
        is_a_sentence = not values and " " in first
        if not is_a_sentence:
            message = "a command is not known, so what follows it prints as plain text"
            hint = f'write "{self._commands.plain}" or another command in its place'
            self._account.say("warning", line.place, message, hint, first)
            self._account.steers(line.place, first)
            return self._commands.plain, values
        return self._commands.plain, [first]

    def _block(self, pattern: Mapping[str, Any], values: Sequence[str], place: Place, card: Table) -> Table:
        parts: dict[str, Node] = {}
        for key, wording in pattern.items():
            if wording == _EVERY_VALUE:
                parts[key] = self._cells(values, place, card)
            elif isinstance(wording, list):
                parts[key] = self._cells([_filled(cell, values) for cell in wording], place, card)
            elif key != "in":
                parts[key] = self._part(key, _filled(wording, values), place, card)
        return table_at({key: part for key, part in parts.items() if part != Scalar("", place, True)}, place)

    def _cells(self, texts: Sequence[str], place: Place, card: Table) -> Series:
        cells = [self._part("text", text, place, card) for text in texts]
        return Series(tuple(cell._replace(text=cell.text or " ", quoted=False) for cell in cells), place)

    def _part(self, key: str, text: str, place: Place, card: Table) -> Scalar:
        if not text:
            return Scalar("", place, True)
        if key in _FIGURES:
            figure = _figure(text, _FIGURES[key], place)
            self._account.steers(place, text, figure.text)
            return figure
        if key in _SETTINGS:
            self._account.steers(place, text)
        elif key == "image":
            text = self._art.picture(text, place)
        elif key == "icon":
            text = self._art.icon(text, place)
        elif key == "color":
            text = self._art.color(text, place)
        else:
            text = self._text.converted(Scalar(text, place), card).text
        return Scalar(text, place, True)


def _lines_of(node: Node) -> list[Scalar]:
    lines = list(scalars(node))
    if isinstance(node, Scalar):
        lines = [node.part(line) for line in node.text.split("\n")]
    return [line for line in lines if line.text.strip()]


def _fitted(values: Sequence[str], patterns: Sequence[Mapping[str, Any]]) -> list[str]:
    """Join any spare values to the last that the command takes, so that none is lost."""
    wording = repr(patterns)
    taken = max(map(int, re.findall(_SLOT, wording)), default=0)
    if _EVERY_VALUE in wording or not 0 < taken < len(values):
        return list(values)
    return [*values[: taken - 1], " ".join(values[taken - 1 :]).strip()]


def _filled(wording: str, values: Sequence[str]) -> str:
    def value(slot: re.Match[str]) -> str:
        number = int(slot[1])
        if number <= len(values):
            return values[number - 1]
        if "?" in slot[0] and values:
            return values[-1]
        return ""

    return re.sub(_SLOT, value, wording)


def _figure(text: str, most: int, place: Place) -> Scalar:
    """Read the number that a value starts with, as a browser would."""
    found = re.match(r"[0-9]{0,9}\.?[0-9]{1,9}", text)
    if not found:
        return Scalar("", place, True)
    number = min(float(found[0]), most)
    return Scalar(f"{number:g}", place, stored=number)


def _group(kind: str, blocks: Sequence[Node]) -> Table:
    place = blocks[0].place
    return table_at({"kind": Scalar(kind, place, True), "parts": Series(tuple(blocks), place)}, place)
