"""HTML's paragraphs, lines, lists, headings and tables, as the lines that the card dialect would have for them.

The style of a block goes to its words, in a pair of tags round each stretch of them.
"""

import re
from collections.abc import Collection, Sequence
from typing import Generic, NamedTuple, TypeVar

from printkit.base.limits import MOST_ITEMS
from printkit.base.problems import Fault
from printkit.content.richtext.html_tables import HtmlTable
from printkit.content.richtext.html_tags import (
    BLOCK_TAGS,
    HEADING_TAGS,
    HTML_ATTRIBUTES,
    LINE_TAGS,
    LIST_TAGS,
    PART,
    TABLE_TAGS,
    VALUE,
    has_styling,
    refuse_deep_tags,
)
from printkit.content.richtext.paragraphs import GAP

_TAG = (
    r"(?<!\\)<(?P<end>/?)(?P<name>[A-Za-z][\w-]{0,80}+)"
    rf"(?P<attributes>={VALUE}|{HTML_ATTRIBUTES}| [^<>]{{0,400}})\s*+/?>"
)
_UNSEEN = (
    rf"(?is)(?<!\\)(?:<!--(?:(?!<!--)[^{GAP}])*?-->|</?(?:o:p|google-sheets-html-origin)>|<meta(?=\s){HTML_ATTRIBUTES}\s*/?>"
    rf"|<style{HTML_ATTRIBUTES}>(?:<!--)?[^<{{{GAP}]*+\{{[^<{GAP}]*+</style>)"
)
_START = r"""\bstart=["']?([0-9]{1,3})"""
_BREAK = r"(?i)<br ?/?>"
_LAST_BREAK = rf"{_BREAK}\s*(?=(?:</\w+>)*$)"
_BLANK_LINE = r"(?i)(?:\s|&nbsp;|<br ?/?>|</?(?:b|i|u|span|font)(?: (?!class)[^<>]*+)?>)++"
_NEAR_THE_END = 80  # characters
_LONGEST_RESULT = 20 * MOST_ITEMS  # characters
_INDENT = "  "
_OWN_NAME_KEPT = (*LINE_TAGS, "blockquote")  # so that layout knows them
_CELLS = ("td", "th")
# The tags whose ends may be left out before each of these.
_ENDED_BY = {
    "p": ("p",),
    "li": ("p", "li"),
    **dict.fromkeys(("dt", "dd"), ("p", "dt", "dd")),
    **dict.fromkeys(_CELLS, ("p", *_CELLS)),
    "tr": ("p", *_CELLS, "tr", "caption", "col", "colgroup"),
}

Other = TypeVar("Other")


class _HtmlTag(NamedTuple):
    typed: str
    name: str
    opens: bool
    attributes: str


class _Element(NamedTuple):
    """An open tag, with the pair that goes round its words."""

    name: str
    start: str = ""
    end: str = ""


def without_the_unseen(text: str) -> str:
    """Take out comments and style sheets, which come along when text is pasted."""
    return re.sub(_UNSEEN, "", text)


def html_as_lines(pieces: Sequence[str | Other], own_styles: Collection[str] = ()) -> Sequence[str | Other]:
    """Put line ends, dashes and numbers in place of a text's tags. Pieces that are not strings count as words."""
    tokens = _tokens(pieces)
    blocks = _block_names([token for token in tokens if isinstance(token, _HtmlTag)], own_styles)
    if not blocks:
        return pieces
    round_blocks = _pairs_round_blocks(tokens, blocks)
    writer: _LineWriter[Other] = _LineWriter()
    words: list[str] = []
    for index, token in enumerate(tokens):
        if isinstance(token, str):
            words.append(token)
            continue
        if not isinstance(token, _HtmlTag):
            writer.add_words("".join(words))
            writer.add(token)
        elif token.name in blocks:
            writer.take_block_tag("".join(words), token)
        elif index in round_blocks:
            writer.add_words("".join(words))
            writer.take_other_tag(token)
        else:
            words.append(token.typed)
            continue
        words = []
    writer.add_words("".join(words).rstrip())
    writer.end_tags()
    return writer.result


def _tokens(pieces: Sequence[str | Other]) -> list[str | Other | _HtmlTag]:
    tokens: list[str | Other | _HtmlTag] = []
    for piece in pieces:
        if not (isinstance(piece, str) and "<" in piece):
            tokens.append(piece)
            continue
        position = 0
        for tag in re.finditer(_TAG, piece):
            tokens.append(piece[position : tag.start()])
            tokens.append(_HtmlTag(tag[0], tag["name"].lower(), not tag["end"], tag["attributes"]))
            position = tag.end()
        tokens.append(piece[position:])
    return tokens


def _block_names(tags: Sequence[_HtmlTag], own_styles: Collection[str]) -> set[str]:
    """List the tags that make blocks here. One that is never closed and has no style may be an icon."""
    names = set()
    for tag in tags:
        is_styled = has_styling(tag.attributes) and "color=" not in tag.attributes
        if tag.name in BLOCK_TAGS and (is_styled or not tag.opens):
            names.add(tag.name)
    if not names.isdisjoint(LIST_TAGS):
        names.add("li")  # an item's own end may be left out
    is_a_table = "table" in names and any(tag.name in _CELLS for tag in tags)
    names -= {*TABLE_TAGS, *(name for name in _OWN_NAME_KEPT if name in own_styles)}
    if is_a_table:
        names.update(TABLE_TAGS)
    return names


def _pairs_round_blocks(tokens: Sequence[object], blocks: Collection[str]) -> set[int]:
    """Find the other pairs of tags that have a block's edge between them, as <b><p>one</p><p>two</p></b> has."""
    found: set[int] = set()
    unclosed: dict[str, list[int]] = {}
    last_edge = -1
    for index, token in enumerate(tokens):
        if not isinstance(token, _HtmlTag):
            continue
        if token.name in blocks:
            last_edge = index
        elif token.opens:
            unclosed.setdefault(token.name, []).append(index)
        elif unclosed.get(token.name):
            start = unclosed[token.name].pop()
            if start < last_edge:
                found.update((start, index))
    return found


def _element(tag: _HtmlTag) -> _Element:
    attributes = ""
    if has_styling(tag.attributes) and re.fullmatch(HTML_ATTRIBUTES, tag.attributes):
        attributes = tag.attributes.replace("\n", " ")
    if tag.name in _OWN_NAME_KEPT:
        return _Element(tag.name, f"<{tag.name}{attributes}>", f"</{tag.name}>")
    start = ""
    end = ""
    # A class says nothing of a paragraph, and a table's `align` places the table and not its words.
    if re.search(r"(?i)style|color|hidden", attributes) or ("align" in attributes.lower() and tag.name != "table"):
        start = f"<{PART}{attributes}>"
        end = f"</{PART}>"
    if tag.name == "th":
        return _Element(tag.name, f"<b>{start}", f"{end}</b>")
    return _Element(tag.name, start, end)


class _LineWriter(Generic[Other]):
    """Follows the tags in turn, and knows how the next words must start."""

    def __init__(self) -> None:
        self.result: list[str | Other] = []
        self._length = 0  # of all that has been added to the words
        self._open: list[_Element] = []
        self._are_tags_written = False
        self._counts: list[int | None] = []  # for each open list, its items so far; None for bullets
        self._opening = ""
        self._follows_a_tag = True
        self._table: HtmlTable | None = None
        self._inner_tables = 0  # which are set as lines of their cell
        self._row_start: int | None = None  # its index in the result
        self._is_cell_empty = True

    def add_words(self, words: str) -> None:
        if self._follows_a_tag:
            words = words.lstrip()
        if self._row_start is not None:
            words = words.replace("\n", " ")
        if words:
            self.add(words)

    def add(self, piece: str | Other) -> None:
        if self._row_start is None:
            self._write(self._opening)
        else:
            self._write(self._opening_in_a_cell())
        if not self._are_tags_written:
            self._write("".join(element.start for element in self._open))
        self.result.append(piece)
        self._opening = ""
        self._are_tags_written = True
        self._follows_a_tag = False
        self._is_cell_empty = False

    def _opening_in_a_cell(self) -> str:
        """Give the opening without its line end, since a row is one line."""
        marker = self._opening.lstrip("\n #").replace("-", "•")
        if "\n" in self._opening and not self._is_cell_empty:
            return "<br/>" + marker
        return marker

    def _write(self, markup: str) -> None:
        self._length += len(markup)
        if self._length > _LONGEST_RESULT:
            raise Fault("this text has too many tags inside one another", "take some of them out")
        self.result.append(markup)

    def end_tags(self) -> None:
        if self._are_tags_written:
            self._write("".join(element.end for element in reversed(self._open)))
        self._are_tags_written = False

    def take_other_tag(self, tag: _HtmlTag) -> None:
        self.end_tags()
        if tag.opens:
            self._open.append(_Element(tag.name, tag.typed, f"</{tag.name}>"))
            refuse_deep_tags(len(self._open))
        elif (index := self._index_of(tag.name)) is not None:
            del self._open[index]

    def take_block_tag(self, words_before: str, tag: _HtmlTag) -> None:
        words = words_before.rstrip()
        if tag.name in LINE_TAGS or tag.name in _CELLS:
            self._end_line(words)
        else:
            self.add_words(words)
        self.end_tags()
        self._follows_a_tag = True
        if tag.opens:
            self._open_element(tag)
        else:
            self._close_element(tag.name)
        if tag.name in TABLE_TAGS:
            self._take_table_tag(tag)
        else:
            self._choose_opening(tag)

    def _end_line(self, words: str) -> None:
        """Add a line's last words. A <br> at its end makes no further line, and an empty line parts paragraphs."""
        if self._follows_a_tag and re.fullmatch(_BLANK_LINE, words):
            has_a_gap = True
        else:
            end = re.sub(_LAST_BREAK, "", words[-_NEAR_THE_END:])
            self.add_words(words[:-_NEAR_THE_END] + end)
            has_a_gap = re.search(_LAST_BREAK, end) is not None
        if has_a_gap and not self._counts and self._opening in ("", "\n"):
            self._opening = "\n\n"

    def _index_of(self, name: str) -> int | None:
        indexes = [index for index, element in enumerate(self._open) if element.name == name]
        return max(indexes, default=None)

    def _open_element(self, tag: _HtmlTag) -> None:
        while self._open and self._open[-1].name in _ENDED_BY.get(tag.name, ()):
            self._open.pop()
        if tag.name != "col":
            self._open.append(_element(tag))
        refuse_deep_tags(sum(element.name != "li" for element in self._open))

    def _close_element(self, name: str) -> None:
        """Close a block, with any blocks that are still open inside it."""
        index = self._index_of(name)
        if index is not None:
            self._open[index:] = [element for element in self._open[index:] if element.name not in BLOCK_TAGS]

    def _choose_opening(self, tag: _HtmlTag) -> None:
        name = tag.name
        if name in LIST_TAGS and tag.opens:
            self._open_list(name, tag.attributes)
        elif name in LIST_TAGS:
            self._counts = self._counts[:-1]
            self._opening = ""

        if name == "li" and tag.opens:
            self._open_item()
        elif self._counts:  # a further paragraph of an item is a further line of it
            self._opening = self._opening or "\n" + _INDENT * (len(self._counts) + 1)
        elif name in LINE_TAGS:
            self._opening = self._opening or "\n"
        elif name in HEADING_TAGS and tag.opens:
            level = max(int(name[1]), 2)
            self._opening = "\n\n" + "#" * level + " "
        else:
            self._opening = "\n\n"

    def _open_list(self, name: str, attributes: str) -> None:
        if name == "ul":
            self._counts.append(None)
        elif start := re.search(_START, attributes):
            self._counts.append(int(start[1]) - 1)
        else:
            self._counts.append(0)
        refuse_deep_tags(len(self._counts))

    def _open_item(self) -> None:
        if not self._counts:
            self._counts.append(None)
        marker = "-"
        count = self._counts[-1]
        if count is not None:
            self._counts[-1] = count + 1
            marker = f"{count + 1}."
        self._opening = f"\n{_INDENT * len(self._counts)}{marker} "

    def _take_table_tag(self, tag: _HtmlTag) -> None:
        table = self._table
        if self._inner_tables or (table and tag.name == "table" and tag.opens):
            self._take_inner_table_tag(tag)
        elif tag.name == "table":
            self._table = HtmlTable() if tag.opens else None
            self._row_start = None
            self._opening = "\n\n"
        elif table is None:
            self._opening = self._opening or "\n"
        elif tag.name in _CELLS and tag.opens:
            self._open_cell(table, tag)
        elif tag.name not in _CELLS:
            self._row_start = None
            self._opening = "\n\n#### " if tag.name == "caption" and tag.opens else "\n\n"
            if tag.name in ("thead", "tbody"):
                table.is_in_its_head = tag.name == "thead" and tag.opens

    def _take_inner_table_tag(self, tag: _HtmlTag) -> None:
        if tag.name == "table":
            self._inner_tables += 1 if tag.opens else -1
        if tag.name in _CELLS:
            self._opening = self._opening or "\u2002"
        else:
            self._opening = "\n"

    def _open_cell(self, table: HtmlTable, tag: _HtmlTag) -> None:
        if self._row_start is None:
            table.start_row()
            self._row_start = len(self.result)
            self.result.append("")
        self._write(table.start_cell(tag.name, tag.attributes))
        self.result[self._row_start] = table.start_of_line()
        self._opening = ""
        self._is_cell_empty = True
