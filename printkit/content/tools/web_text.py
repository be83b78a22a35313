"""Other programs' HTML, which is seldom well formed, as the few balanced tags that a card can print."""

import re
from collections.abc import Callable, Mapping
from html.parser import HTMLParser
from itertools import groupby
from typing import NamedTuple

from printkit.base.color import BLACK, WHITE, contrast, css_color
from printkit.base.limits import MOST_NESTING
from printkit.base.problems import Fault
from printkit.content.richtext.html_styles import read_look
from printkit.content.richtext.html_tags import escaped

# Gives the markup for a tag that stands alone, by its name and attributes. None prints it as it was typed.
LoneTag = Callable[[str, Mapping[str, str]], str | None]

MOST_TAGS = 5_000  # in one value
_LOOKS = {"strong": "b", "em": "i", "cite": "i", "ins": "u", "strike": "s", "del": "s", "rt": "sup"}
_LOOKS |= {tag: tag for tag in ("b", "i", "u", "s", "sub", "sup")}
_LOOKS |= {f"h{level}": "b" for level in range(1, 7)}
_LINES = r"div|center|h[1-6]|d[ltd]|blockquote|pre|section|article|header|footer|figure|figcaption|caption|details"
_PARAGRAPHS = ("p", "hr")
_UNSEEN = ("script", "style", "title", "rp", "audio", "video")
_WORDLESS = ("wbr", "meta", "link", "source", "col", "input", "font", "span", "a", "tbody", "thead", "o:p")
# Each part of a list or a table, and what it stands directly in.
_PARENTS = {"li": ("ul", "ol"), "tr": ("table",), "td": ("tr",), "th": ("tr",)}
_FRAMES = ("ul", "ol", "table")
_LEAST_COLORFUL = 0.15
_READABLE = 4.0  # contrast with white paper


class _OpenWebTag(NamedTuple):
    name: str
    looks: tuple[str, ...]
    color: str | None  # None keeps the colour around it


class _WebPiece(NamedTuple):
    markup: str
    tags: tuple[str, ...] = ()  # what it is to stand inside


def tidied(text: str, lone_tag: LoneTag) -> str:
    if text.count("<") > MOST_TAGS:
        raise Fault(f"this has more than the limit of {MOST_TAGS:,} tags", "shorten it")
    reader = _WebTextReader(set(re.findall(r"</([\w:-]+)", text.lower())), lone_tag)
    reader.feed(text.replace("<![", "&lt;!["))  # which the parser would refuse
    reader.close()
    return reader.markup()


def unseen_parts(text: str) -> list[str]:
    """List the scripts, styles and the like in a text, whose words a browser would not show."""
    return [found[0] for found in re.finditer(rf"(?is)<({'|'.join(_UNSEEN)})\b.*?(?:</\1|\Z)", text)]


def _guarded(text: str) -> str:
    """Guard the signs that rich text would take for the start of a tag or an entity."""
    text = re.sub(r"&(?=#?\w{1,32};)", "&amp;", text)
    return re.sub(r"<(?=[\w/])", "&lt;", text)


def _ink(typed: str) -> str:
    """Give a colour that reads on paper. Black, white and grey were for the screen's ground, and give none."""
    color = css_color(typed.strip().lower()[:40])
    if color is None or color.colorfulness < _LEAST_COLORFUL:
        return ""
    while contrast(color, WHITE) < _READABLE:
        color = color.mixed(BLACK, 0.1)
    return "#" + "".join(f"{round(part * 255):02x}" for part in color.rgb)


class _WebTextReader(HTMLParser):
    def __init__(self, closed: set[str], lone_tag: LoneTag) -> None:
        super().__init__()
        self._closed = closed  # the names of the tags that have an end somewhere
        self._lone_tag = lone_tag
        self._pieces: list[_WebPiece] = []
        self._open: list[_OpenWebTag] = []
        self._frames: list[str] = []  # the lists and tables that are open, with their parts
        self._breaks = 0  # line ends that are due before the next words
        self._is_line_empty = True

    def markup(self) -> str:
        self._close_frames(0)
        parts = []
        for tags, run in groupby(self._pieces, key=lambda piece: piece.tags):
            words = "".join(piece.markup for piece in run)
            if words.strip():
                for tag in tags:
                    words = f"<{tag}>{words}</{tag.partition(' ')[0]}>"
            parts.append(words)
        return re.sub(" +", " ", "".join(parts)).replace(" \n", "\n").strip()

    def handle_data(self, data: str) -> None:
        if any(tag.name in _UNSEEN for tag in self._open):
            return
        for number, line in enumerate(data.split("\n")):
            if number and data.strip():
                self._breaks += 1
            elif number:
                self._end_line()
            self._write(_guarded(re.sub(r"[ \t\xa0]+", " ", line)))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "br":
            self._breaks += 1
        elif tag in _FRAMES or tag in _PARENTS:
            self._open_frame(tag)
        elif self._breaks_lines(tag) or tag in self._closed or tag in _LOOKS or tag in _WORDLESS:
            self._open_look(tag, given)
        elif (markup := self._lone_tag(tag, given)) is not None:
            self._write(markup)
        else:
            self._write(_guarded(self.get_starttag_text() or ""))

    def handle_endtag(self, tag: str) -> None:
        if tag in self._frames:
            self._close_frames(len(self._frames) - 1 - self._frames[::-1].index(tag))
        self._breaks_lines(tag)
        for index in reversed(range(len(self._open))):
            if self._open[index].name == tag:
                del self._open[index]
                break

    def _breaks_lines(self, tag: str) -> bool:
        """End the line or the paragraph, if this tag does, and say whether it does."""
        if tag in _PARAGRAPHS:
            self._breaks = 2
            return True
        if re.fullmatch(_LINES, tag):
            self._end_line()
            return True
        return False

    def _end_line(self) -> None:
        self._breaks = max(self._breaks, 1)

    def _open_look(self, tag: str, given: Mapping[str, str]) -> None:
        typed = " ".join(f'{name}="{escaped(given[name])}"' for name in ("color", "style") if name in given)
        look = read_look(tag, typed)
        looks = list(look.tags)
        if look.bold:
            looks.append("b")
        if look.italic:
            looks.append("i")
        if tag in _LOOKS:
            looks.append(_LOOKS[tag])
        color = None
        if look.color:
            color = _ink(look.color)
        self._open.append(_OpenWebTag(tag, tuple(looks), color))
        del self._open[:-MOST_NESTING]

    def _write(self, markup: str) -> None:
        if not markup.strip() and (self._breaks or self._is_line_empty):
            return
        if self._frames and self._frames[-1] in (*_FRAMES, "tr"):  # words that stand in no item or cell
            self._open_frame("li" if self._frames[-1] in _PARENTS["li"] else "td")
        if self._breaks and not self._is_line_empty:
            self._pieces.append(_WebPiece(self._line_ends()))
            markup = markup.lstrip()
        self._breaks = 0
        self._is_line_empty = False
        self._pieces.append(_WebPiece(markup, self._tags()))

    def _line_ends(self) -> str:
        if self._frames:  # where a new line would end the item
            return "<br>"
        return "\n" * min(self._breaks, 2)

    def _tags(self) -> tuple[str, ...]:
        looks: set[str] = set()
        color = ""
        for tag in self._open:
            looks.update(tag.looks)
            if tag.color is not None:
                color = tag.color
        if color:
            looks.add(f'font color="{color}"')
        return tuple(sorted(looks))

    def _open_frame(self, tag: str) -> None:
        """Open a list, a table or a part of one, and close whatever that implies."""
        if tag in ("td", "th") and self._frames[-1:] == ["table"]:
            self._open_frame("tr")
        parents = [index for index, name in enumerate(self._frames) if name in _PARENTS.get(tag, ())]
        is_in_a_cell = tag in _FRAMES and "table" in self._frames
        if is_in_a_cell or len(self._frames) >= MOST_NESTING or (tag in _PARENTS and not parents):
            self._end_line()
            return
        if parents:
            self._close_frames(parents[-1] + 1)
        self._frames.append(tag)
        self._pieces.append(_WebPiece(f"<{tag}>"))
        self._is_line_empty = True

    def _close_frames(self, depth: int) -> None:
        while len(self._frames) > depth:
            self._pieces.append(_WebPiece(f"</{self._frames.pop()}>"))
            self._is_line_empty = True
