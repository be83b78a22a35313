"""Columns that a reader can find the way to, or from: a heading that is listed, and a link."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from printkit.base.frames import Anchor, Link
from printkit.base.geometry import Rect
from printkit.content.richtext.wording import as_paragraphs, as_words, is_worded
from printkit.content.values import place_of
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.kind import container
from printkit.layout.boxes.properties import GAP
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.column import ColumnBox, ColumnLayout, row_gap
from printkit.template import parsers
from printkit.template.styles import Property


def slug(title: str) -> str:
    """Return a heading's name in links, as GitHub makes it: "What’s in the box?" is whats-in-the-box."""
    return re.sub(r"[^\w -]", "", normalize("NFC", title).strip().lower()).replace(" ", "-")


class _HeadingWords(NamedTuple):
    printed: str = ""
    source: str = ""  # before any translation, since links keep their names in every edition
    file: str = ""


def _plain_words(value: object, design: parsers.Design) -> _HeadingWords:
    words = []
    for paragraph in as_paragraphs(value):
        words += [span.text for span in paragraph.spans if not (span.is_icon or span.citation)]
    printed = " ".join("".join(words).split())
    place = place_of(value)
    file = place.file.name if place else ""
    if is_worded(value):
        return _HeadingWords(printed, " ".join(value.split()), file)
    return _HeadingWords(printed, printed, file)


def _bookmark(given: Mapping[str, Any]) -> "BookmarkBox":
    title = given.get("title", _HeadingWords())
    named = given.get("id", title)
    bookmark = BookmarkBox(row_gap(given), title.printed, int(given.get("level", 1)), named.source or title.source)
    bookmark.source_title = title.source
    bookmark.file = title.file or named.file
    return bookmark


class BookmarkBox(ColumnBox):
    def __init__(self, gap: float, title: str = "", level: int = 1, name: str = "") -> None:
        super().__init__(gap)
        self.title = title
        self.level = level
        self.name = name
        self.source_title = ""  # before any translation
        self.file = ""

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return BookmarkLayout(box, floor, self, [tree.layout(child, floor) for child in box.children])


class BookmarkLayout(ColumnLayout):
    """If it is split, the anchor stays with the first part."""

    def __init__(self, box: Box, floor: float | None, bookmark: BookmarkBox, children: Sequence[BoxLayout]) -> None:
        super().__init__(box, floor, bookmark, children)
        self.bookmark = bookmark

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        own = self.bookmark
        name = slug(own.name or own.title)
        if own.title and not name:
            name = "heading"
        if name:
            anchor = Anchor(name, *surface.matrix.apply(x, y), own.title, own.level)
            surface.side.anchors.append(anchor._replace(words=own.source_title, file=own.file))
        super().arrange(surface, x, y, width, height, scale)

    def _first(self, children: Sequence[BoxLayout]) -> ColumnLayout | None:
        if not children:
            return None
        return BookmarkLayout(self.box, self.floor, self.bookmark, children)


class LinkBox(ColumnBox):
    def __init__(self, gap: float, target: str = "") -> None:
        super().__init__(gap)
        self.target = target

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        box = box._replace(look=box.look._replace(keep_together=True))
        return LinkLayout(box, floor, self, [tree.layout(child, floor) for child in box.children])


class LinkLayout(ColumnLayout):
    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        assert isinstance(self._column, LinkBox)
        if self._column.target:
            surface.link([Link(Rect(x, y, width, height), self._column.target)])
        super().arrange(surface, x, y, width, height, scale)


BOOKMARK = container(
    "A column that the contents list, and that links lead to.",
    _bookmark,
    GAP
    | {
        "title": Property(_plain_words, "What the contents and the PDF's bookmarks call it."),
        "level": Property(parsers.between(1, 6, whole=True), "1 for a chapter, 2 for a heading in it, and so on."),
        "id": Property(_plain_words, "Its name in links, if not its title."),
    },
)
LINK = container(
    "A column that leads somewhere when it is clicked.",
    lambda given: LinkBox(row_gap(given), given.get("to", "")),
    GAP | {"to": Property(lambda value, _: str(as_words(value)), "A heading, as in #setup, or a web address.")},
)
