"""A tool's file as printkit's entries, by that tool's description."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.base.counts import plural
from printkit.base.limits import MOST_CARDS
from printkit.base.problems import AlreadyReported, Fault
from printkit.content.records import field_key
from printkit.content.tools.account import ToolAccount
from printkit.content.tools.art import PictureFinder, ToolArt
from printkit.content.tools.commands import CommandReader
from printkit.content.tools.descriptions import FieldMeaning, Tool, reason_in
from printkit.content.tools.finding import cards_in, text_at
from printkit.content.tools.first_rows import first_row_of, texts_by_column, with_header_row
from printkit.content.tools.layouts import ToolLayout, layouts_in, with_named_values
from printkit.content.tools.marks import ToolText
from printkit.content.tools.sides import SideSharer
from printkit.content.tools.tool_file import ToolFile
from printkit.source.nodes import Node, Scalar, Series, Table, plain, scalars

_LONG_TEXT = 500  # characters on one card
_MOST_TAGS = 8  # different words, in a column that is taken for tags
_NOT_WORDS = ("count", "icon", "color")


class ToolReading(NamedTuple):
    tool: Tool
    entries: Series
    whole: Node  # all that the file holds
    account: ToolAccount
    for_choosing: frozenset[str]  # the keys that are in the entries only for `where` and `sort`
    rich: frozenset[str]
    deck: Mapping[str, str]  # keys of the component, such as its template


def read_for(tool: Tool, file: ToolFile, find_picture: PictureFinder) -> ToolReading:
    """Read a file as the tool would. What cannot be honoured is reported among the file's problems."""
    whole = file.commit_to(tool)
    if whole is None:
        raise AlreadyReported
    account = ToolAccount()
    first_row = "card"
    if tool.header_row != "always" and isinstance(whole, Series):
        first_row = first_row_of(whole, not file.starts_with_settings)
    if first_row == "headers" and tool.header_row == "perhaps" and isinstance(whole, Series):
        account.drop("the first row", "it is read as the columns' headers", whole.items[0])
        whole = with_header_row(whole)
    account.doubts_first_row = first_row == "open"
    reader = _ToolEntries(tool, whole, ToolArt(tool, find_picture, account), account)
    entries = reader.entries()
    account.report(file.problems)
    if tool.remark:
        file.problems.note(whole.place, tool.remark)

    deck = dict(tool.deck)
    if tool.size_for_long_text and any(map(_is_long, entries)):
        deck["size"] = tool.size_for_long_text
    rows = Series(tuple(entries), whole.place, columns=reader.columns())
    return ToolReading(tool, rows, whole, account, frozenset(reader.for_choosing), frozenset(reader.rich), deck)


def _is_long(entry: Table) -> bool:
    return sum(len(value.text) for value in scalars(entry)) > _LONG_TEXT


class _ToolEntries:
    def __init__(self, tool: Tool, whole: Node, art: ToolArt, account: ToolAccount) -> None:
        self._tool = tool
        self._whole = whole
        self._art = art
        self._account = account
        self._text = ToolText(tool, art, account)
        self._commands = CommandReader(tool, self._text, art, account)
        self._headers = whole.columns if isinstance(whole, Series) else ()
        self._cards = cards_in(whole, tool, account)
        self._layouts: dict[str, ToolLayout] = {}
        if tool.layouts:
            self._layouts = layouts_in(whole, tool.layouts)
        self._sources = {name: self._keys_for(meaning) for name, meaning in tool.fields.items()}
        self._taken = {key for keys in self._sources.values() for key in keys}
        self._unprinted = {**tool.unprinted, **self._columns_for_the_tool()}
        self._first_column = self._column_that_asks()
        self.for_choosing: set[str] = set()
        self.rich = {field_key(name) for name, meaning in tool.fields.items() if meaning.holds == "rich"}

    def entries(self) -> list[Table]:
        if not self._cards:
            hint = f'if it was not written for {self._tool.title}, write "written_for: printkit"'
            raise Fault(f"this file has no cards, as {self._tool.title} writes them", hint, self._whole.place)
        entries: list[Table] = []
        for card in self._cards:
            entries += self._entries_of(card)
            if len(entries) > MOST_CARDS:
                raise Fault(f"this file has more than the limit of {MOST_CARDS:,} cards", place=card.place)
        entries = self._with_words(entries)
        if self._tool.cards.merges_repeats:
            return _merged(entries, self._account)
        return entries

    def columns(self) -> tuple[str, ...]:
        """List a sheet's columns that are left, under their new names."""
        if self._tool.sides:
            return ()
        names = {key: name for name, keys in self._sources.items() for key in keys}
        kept = [key for key in self._headers if key in names or not reason_in(self._tool.unprinted, key)]
        return tuple(names.get(key, key) for key in kept)

    def _keys_for(self, meaning: FieldMeaning) -> list[str]:
        """List the keys that may give a field. A sheet's column counts the copies only if its values bear that out."""
        if not self._headers:
            return list(meaning.keys)
        keys = [header for header in self._headers if header.casefold() in map(str.casefold, meaning.keys)]
        if meaning.column:
            keys += self._headers[meaning.column - 1 : meaning.column]
        if meaning.holds == "count":
            columns = texts_by_column(self._cards)
            return [key for key in keys if _are_counts(columns.get(key, []))][:1]
        return keys

    def _columns_for_the_tool(self) -> dict[str, str]:
        """Find the columns of addresses, and those with no names whose values show what they are. Two always stay."""
        found: dict[str, str] = {}
        if not self._tool.unprinted_values:
            return found
        columns = texts_by_column(self._cards)
        for key, texts in reversed(columns.items()):
            if not key.isdecimal():
                texts = [text if "://" in text else "" for text in texts]
            reasons = [reason for text in texts if (reason := reason_in(self._tool.unprinted_values, text))]
            if 2 * len(reasons) > len(texts) and len(columns) - len(found) > 2:
                found[key] = reasons[0]
            elif self._may_hold_tags(key) and _repeat_a_few_words(texts) and len(columns) > 2:
                found[key] = "it repeats a few single words, as tags do"
        return found

    def _may_hold_tags(self, key: str) -> bool:
        """Tell whether it is the last column and has no name, in a file that does not say where its tags are."""
        if "tags" not in self._tool.for_choosing or "tags" in map(field_key, self._headers):
            return False
        return key.isdecimal() and key in self._headers[-1:]

    def _column_that_asks(self) -> list[str]:
        """Choose a sheet's column for the fronts: the first, unless that only numbers the rows."""
        if not self._tool.sides:
            return []
        columns = texts_by_column(self._cards)
        keys = [key for key in self._headers if key in columns and not self._is_set_aside(key)]
        if len(keys) > 2 and all(map(str.isdecimal, columns[keys[0]])):
            return keys[1:2]
        return keys[:1]

    def _is_set_aside(self, key: str) -> bool:
        return key in self._taken or bool(reason_in({**self._unprinted, **self._tool.for_choosing}, key))

    def _entries_of(self, card: Table) -> list[Table]:
        layout = ToolLayout()
        if keys := self._tool.layouts:
            layout = self._layouts.get(text_at(card, keys.chosen_by), layout)
            if keys.chosen_by in card.values:
                self._account.dealt_with.append(card.values[keys.chosen_by])
            card = with_named_values(card, layout, keys)
        card = card._replace(key_places=dict.fromkeys(self._headers, card.place) | card.key_places)
        entry = self._known_fields(card)
        others = self._other_fields(card, layout, entry)
        if self._tool.sides is None:
            self._account.unknown_keys.update(others)
            for key, value in others.items():
                if isinstance(value, Scalar):
                    value = self._text.converted(value, card)
                entry.values[key] = value
                entry.key_places[key] = card.key_places[key]
            return [entry]

        texts = {key: value for key, value in others.items() if isinstance(value, Scalar)}
        entries = []
        sharer = SideSharer(self._tool.sides, self._text, self._account)
        for sided in sharer.cards(texts, layout.front or self._first_column, card):
            self.rich.update(field_key(key) for key, value in sided.values.items() if isinstance(value, Scalar))
            entries.append(Table(entry.values | sided.values, entry.key_places | sided.key_places, card.place))
        return entries

    def _known_fields(self, card: Table) -> Table:
        entry = Table({}, {}, card.place)
        for name, meaning in self._tool.fields.items():
            chosen = ""
            for key in filter(card.values.__contains__, self._sources[name]):
                if chosen and not meaning.find:
                    self._account.drop(key, f"{chosen} takes its place, where a card has both", card.values[key])
                elif not chosen and (value := self._value(card.values[key], meaning, card)):
                    entry.values[name] = value
                    entry.key_places[name] = card.key_places[key]
                    chosen = key
        return entry

    def _value(self, node: Node, meaning: FieldMeaning, card: Table) -> Node | None:
        if meaning.holds == "commands":
            blocks = self._commands.blocks(node, card)
            return blocks if blocks.items else None
        if not isinstance(node, Scalar):
            return node
        if meaning.find:
            self._account.steers(node.place, node.text)
            found = re.search(meaning.find, node.text)
            if found is None:
                return None
            node = node.part(found[1])
        if not node.text.strip():
            return None
        readers = {"icon": self._art.icon, "color": self._art.color, "picture": self._art.picture}
        if meaning.holds in readers:
            node = node.part(readers[meaning.holds](node.text, node.place))
        elif meaning.holds != "count":
            node = self._text.converted(node, card)._replace(quoted=True)
        return node if node.text else None

    def _other_fields(self, card: Table, layout: ToolLayout, entry: Table) -> dict[str, Node]:
        """Give the values that are still to be printed. Those that are for choosing are put in the entry."""
        others = {}
        for key, value in card.values.items():
            if key in self._taken or not any(part.text for part in scalars(value)):
                continue
            if key in layout.shown:
                others[key] = value
            elif key in layout.names and layout.shown:
                self._account.drop(key, f"{self._tool.title} shows it on neither side", value)
            elif reason := reason_in(self._tool.for_choosing, key):
                self._account.drop(key, reason, value)
                self.for_choosing.add(field_key(key))
                entry.values[key] = value
                entry.key_places[key] = card.key_places[key]
            elif key in entry.values and not self._tool.sides:
                self._account.drop(key, f"{self._tool.title} does not read it", value)
            elif reason := reason_in(self._unprinted, key):
                self._account.drop(f"column {key}" if key.isdecimal() else key, reason, value)
            else:
                others[key] = value
        return others

    def _with_words(self, entries: Sequence[Table]) -> list[Table]:
        """Leave out the cards that would be blank, and refuse a file that has no others."""
        wordless = {name for name, meaning in self._tool.fields.items() if meaning.holds in _NOT_WORDS}
        wordless |= {name for name, keys in self._sources.items() if self._tool.cards.holder_as in keys}
        kept = []
        blank = []
        for entry in entries:
            if any(key not in wordless and field_key(key) not in self.for_choosing for key in entry.values):
                kept.append(entry)
            else:
                blank.append(entry)
                self._account.say(
                    "warning", entry.place, "a card that has no words is left out", self._tool.if_wordless
                )
        if not kept:
            message = "; ".join(filter(None, ["none of this file's cards has any words to print", self._tool.remark]))
            raise Fault(message, self._tool.if_wordless, entries[0].place)
        if blank:
            self._account.drop(plural(len(blank), "blank card"), "these have no words", *blank)
        return kept


def _repeat_a_few_words(texts: Sequence[str]) -> bool:
    words = set(texts)
    is_few = len(words) <= min(_MOST_TAGS, len(texts) / 3)
    return is_few and all(re.fullmatch(r"[^\W\d_][\w:-]{2,40}", word) for word in words)


def _are_counts(texts: Sequence[str]) -> bool:
    """Tell whether most are small whole numbers, and they do not just number the rows."""
    counts = [int(text) for text in texts if text.isdecimal() and len(text) < 4]
    numbers_the_rows = len(counts) > 3 and counts == sorted(set(counts))
    return 2 * len(counts) > len(texts) and not numbers_the_rows


def _merged(entries: Sequence[Table], account: ToolAccount) -> list[Table]:
    alike: dict[str, list[Table]] = {}
    for entry in entries:
        alike.setdefault(repr(plain(entry)), []).append(entry)
    merged = []
    for first, *repeats in alike.values():
        first.values["copies"] = Scalar(str(len(repeats) + 1), first.place)
        first.key_places["copies"] = first.place
        merged.append(first)
        account.dealt_with += repeats
    return merged
