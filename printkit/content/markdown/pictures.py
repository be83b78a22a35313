"""Markdown's pictures as figures. Its way to write a picture also shows a card, a list, a table or a part."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from printkit.base.known_names import suggest
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.inlines import prose_of
from printkit.content.markdown.outline import plain_paragraph
from printkit.content.markdown.section_list import SectionList, keys_at
from printkit.content.markdown.shown_pictures import COLUMN, ShownPicture, shown_picture, typed_caption
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar, Series, Table

_LISTS = ("components", "contents", "index")
_SIDES = ("left", "right")
_WIDTH = re.compile(r"[0-9.]+(?:%|mm|cm|in|pt)")
_GAP = 7.1  # points between pictures, as book/figure has it
_MOST_IN_A_ROW = 4  # of large pictures, which shrink to share it
_BESIDE_WORDS = 0.55  # the most of a column that a picture takes, if words are to run round it


class _Captioned(NamedTuple):
    picture: ShownPicture
    caption: Scalar | None


def is_beside_the_words(picture: SyntaxTreeNode) -> bool:
    return any(word in _SIDES for word in (*_title(picture).split(), picture.attrs.get("align")))


def add_pictures(markdown: MarkdownFile, nodes: Sequence[SyntaxTreeNode], place: Place, sections: SectionList) -> None:
    """Add pictures that stand side by side, as one figure, or as a figure for each row of them."""
    options = []
    for node in nodes:
        options += _options(markdown, node)
    is_wide = "wide" in options
    shown = []
    labels = []
    for node in nodes:
        picture = shown_picture(markdown, node)
        scheme, _, name = picture.name.partition(":")
        if picture.kind == "unseen":
            continue
        if picture.kind == "absent":
            labels.append(_caption(markdown, node, picture.place) or plain_paragraph(picture.name or "?", place))
        elif picture.kind == "file" or scheme == "card":
            shown.append(_Captioned(picture, _caption(markdown, node, picture.place)))
        elif scheme == "list":
            add_list(name, picture.place, sections)
        elif scheme == "table":
            _add_component_table(name, picture.place, is_wide, sections)
        else:
            sections.add_part(name, picture.place, is_wide)
    if labels:
        sections.add_part("book/stand-in", place, labels=Series(tuple(labels), place))
    sides = [str(node.attrs["align"]) for node in nodes if node.attrs.get("align") in _SIDES]
    for row in _rows(shown, is_placed=bool(options)):
        _add_figure(row, [*options, *sides], place, sections)


def add_list(name: str, place: Place, sections: SectionList) -> None:
    """Add the contents, the index or the list of components."""
    if name not in _LISTS:
        raise Fault(f"there is no list called {quoted(name)}", suggest(name, _LISTS), place)
    sections.add_part(f"book/{name}", place, is_wide=True)


def _add_component_table(name: str, place: Place, is_wide: bool, sections: SectionList) -> None:
    component, _, keys = name.partition("#")
    columns = None
    if keys:
        columns = Series(tuple(Scalar(key, place) for key in keys.split(",")), place)
    sections.add(keys_at(place, table=component, columns=columns, wide=is_wide))


def _rows(shown: Sequence[_Captioned], is_placed: bool) -> Iterator[list[_Captioned]]:
    """Part many pictures into rows, unless a title has placed them. A row has more of those that are small."""
    row: list[_Captioned] = []
    used = 0.0
    for item in shown:
        room = COLUMN / _MOST_IN_A_ROW
        if item.picture.width and not item.caption:
            room = min(room, item.picture.width + _GAP)
        if is_placed or item.picture.kind == "game's":
            room = 0.0
        if used + room > COLUMN + 1:
            yield row
            row = []
            used = 0.0
        row.append(item)
        used += room
    if row:
        yield row


def _add_figure(row: Sequence[_Captioned], options: Sequence[str], place: Place, sections: SectionList) -> None:
    side = next((option for option in options if option in _SIDES), None)
    width = next((option for option in options if _WIDTH.fullmatch(option)), None)
    has_own_size = not (width or "wide" in options)
    if has_own_size:
        width = _width_beside_words(row) if side else _width_of_row(row)
    has_shares = has_own_size and len(row) > 1 and _is_measured(row)
    total = sum(min(item.picture.width, COLUMN) for item in row)
    pictures = []
    for item in row:
        share = f"{int(min(item.picture.width, COLUMN) / total * 1000) / 10}%" if has_shares else None
        pictures.append(_picture_keys(item, has_own_size, share))
    figure = keys_at(place, pictures=Series(tuple(pictures), place), side=side, width=width)
    if side:
        sections.add_figure_beside_text(figure)
    else:
        sections.add(keys_at(place, use="book/figure", with_=figure, wide="wide" in options))


def _picture_keys(item: _Captioned, has_own_size: bool, share: str | None) -> Table:
    picture, caption = item
    width = None
    if has_own_size and picture.width and not picture.share:
        width = f"{picture.width:.2f}pt"
    return keys_at(picture.place, image=picture.name, caption=caption, width=width, share=share)


def _is_measured(row: Sequence[_Captioned]) -> bool:
    """Tell whether a row is as wide as its pictures. A caption needs an equal share of the column."""
    return all(item.picture.width and not item.caption for item in row)


def _width_of_row(row: Sequence[_Captioned]) -> str | None:
    shares = [item.picture.share for item in row]
    if all(shares):
        return f"{min(sum(shares), 1):.0%}"
    is_a_sized_card = row[0].picture.kind == "game's" and row[0].picture.is_sized
    if is_a_sized_card or (len(row) > 1 and _is_measured(row)):
        return f"{sum(item.picture.width + _GAP for item in row) - _GAP:.2f}pt"
    return None


def _width_beside_words(row: Sequence[_Captioned]) -> str | None:
    """Give the width of pictures that are small or have been given one. The figure has its own for the rest."""
    width = sum(item.picture.width + _GAP for item in row) - _GAP
    if any(item.caption for item in row):
        width = max(width, COLUMN / 4)
    if not all(item.picture.width for item in row):
        return None
    if width <= COLUMN * 0.42:
        return f"{width:.2f}pt"
    if row[0].picture.is_sized:
        return f"{min(width / COLUMN, _BESIDE_WORDS):.0%}"
    return None


def _caption(markdown: MarkdownFile, picture: SyntaxTreeNode, place: Place) -> Scalar | None:
    typed = typed_caption(picture)
    words = picture.children if typed == picture.content else markdown.inline(picture, typed)
    if not words:
        return None
    return prose_of(markdown, words, place)


def _title(picture: SyntaxTreeNode) -> str:
    return str(picture.attrs.get("title", ""))


def is_placing(picture: SyntaxTreeNode) -> bool:
    """Tell whether a picture has a title, all of whose words place it."""
    words = _title(picture).split()
    return bool(words) and all(word in (*_SIDES, "wide") or _WIDTH.fullmatch(word) for word in words)


def _options(markdown: MarkdownFile, picture: SyntaxTreeNode) -> list[str]:
    title = _title(picture)
    if is_placing(picture) or not title:
        return title.split()
    hint = 'to place a picture, write "left", "right" or "wide", and a width such as 30mm or 50%'
    markdown.problems.note(markdown.place(picture, title), "a picture's title is not printed", hint, "picture titles")
    return []
