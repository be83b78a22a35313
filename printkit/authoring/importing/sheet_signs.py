"""What a sheet's title, headers and values show of its purpose."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property

from printkit.authoring.importing.languages import by_language
from printkit.authoring.importing.roles import quiz_in
from printkit.authoring.importing.sheets import FoundSheet
from printkit.content.columns.roles import Column, columns_of, roles_by_header
from printkit.content.records import name_key
from printkit.source.header_words import has_word_for, meanings_under, plain_header, words_for
from printkit.source.nodes import Node, Table, scalars

_SENTENCE = 20  # characters
_SHARE_OF_FORMULAS = 0.15


def purpose_named(title: str, other_titles: Iterable[str] = ()) -> str:
    """Give the kind of scratch sheet that a whole title names, such as "old" for "Copy of Heroes 2", or else ""."""
    words = _title_words(title)
    passed_over = set(words_for("sheet_fillers"))
    for other in other_titles:
        if set(_title_words(other)) < set(words):
            passed_over.update(_title_words(other))
    telling = [word for word in words if word not in passed_over]
    for purpose in meanings_under("sheets"):
        if not words_for(f"sheets.{purpose}").keys().isdisjoint((" ".join(words), " ".join(telling))):
            return purpose
    purposes = list(map(_purpose_hinted, telling))
    if purposes and all(purposes):
        return purposes[0]
    return ""


def _purpose_hinted(words: str) -> str:
    for purpose in meanings_under("sheets"):
        if has_word_for(f"sheets.{purpose}", words):
            return purpose
    return ""


def _title_words(title: str) -> list[str]:
    """List a title's words without its numbers. Of a list's path, only the last key counts."""
    _, _, last_key = title.rpartition(".")
    if last_key.isidentifier():
        title = last_key
    return re.findall(r"[^\W\d]+", plain_header(title))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _tells_rows_apart(column: Column) -> bool:
    words = set(filter(_has_letters, column.texts))
    return not column.is_aside and 2 * len(words) > len(column.texts)


def _texts_in(node: Node) -> list[str]:
    return [name_key(scalar.text) for scalar in scalars(node) if scalar.text]


class SheetSigns:
    def __init__(self, sheet: FoundSheet, titles: Collection[str]) -> None:
        """`titles` are those of all the file's sheets."""
        self.sheet = sheet
        self.count = len(sheet.rows.items)
        self.named_purpose = purpose_named(sheet.title, titles)
        # One word of a title proves nothing by itself: "Old Gods" is a deck.
        self.purpose = self.named_purpose or _purpose_hinted(" ".join(_title_words(sheet.title)))
        if re.search(r"\(\d\)$", sheet.title) and sheet.title[:-3].strip() in titles:  # as Excel names a copy
            self.purpose = "old"
        self.columns = by_language(columns_of(sheet.rows), sheet.rows).own
        self.headers = {column.header for column in self.columns}
        self.roles = roles_by_header(self.columns)
        self.rows = list(map(_texts_in, sheet.rows.items))
        self.size = sum(map(len, self.rows))

    @cached_property
    def has_card_headers(self) -> bool:
        return not self.roles.keys().isdisjoint(("name", "text", "image")) or quiz_in(self.columns) is not None

    @cached_property
    def labels(self) -> list[str]:
        """What each row is known by: its title, or else the first words that tell rows apart. It may be empty."""
        title = self.roles.get("name") or next(filter(_tells_rows_apart, self.columns), None)
        labels = []
        for item in self.sheet.rows.items:
            texts = []
            if not isinstance(item, Table):
                texts = _texts_in(item)
            elif title and title.path in item.values:
                texts = _texts_in(item.values[title.path])
            labels.append(next(iter(texts), ""))
        return labels

    @cached_property
    def has_sentences(self) -> bool:
        if not self.columns:
            return Column("", self.labels).mean_length > _SENTENCE
        return any(column.mean_length > _SENTENCE and not column.is_aside for column in self.columns)

    @cached_property
    def is_mostly_numbers(self) -> bool:
        worded = sum(sum(map(_has_letters, texts)) for texts in self.rows)
        return 2 * worded <= self.size

    @property
    def is_worked_out(self) -> bool:
        """Whether a good share of its cells are formulas."""
        cells = self.sheet.rows.cells
        return cells is not None and cells.formulas > _SHARE_OF_FORMULAS * self.size

    @cached_property
    def mentions(self) -> set[str]:
        """Its headers and its values, and each item of a list in a cell, but for the rows' own labels."""
        found = {name_key(column.path) for column in self.columns}
        for label, texts in zip(self.labels, self.rows, strict=True):
            for text in texts:
                if text != label:
                    found.update(part.strip() for part in re.split(r"[,;:.\n]", text))
        return found

    def is_laid_out_like(self, other: "SheetSigns") -> bool:
        shared = len(self.headers & other.headers)
        return shared > 1 and 3 * shared >= 2 * max(len(self.headers), len(other.headers))
