"""HTML's tags among words. Pictures and links become Markdown's own, and rich text is left the tags that it reads."""

import re
from collections.abc import Collection, Mapping, Sequence

from markdown_it.token import Token

from printkit.art.icons import IconSet
from printkit.content.markdown.syntax.attributes import (
    ParsedTag,
    classes_in,
    is_for_no_reader,
    parse_tag,
    picture_attributes,
    styles_in,
)
from printkit.content.markdown.syntax.block_tags import IN_A_CELL
from printkit.content.richtext.html_tags import WORD_TAGS, escaped

# The styles and the icon that every theme has, and that a book with no game can use.
THEME_STYLES = ("body", "title", "subtitle", "heading", "subheading", "label", "table", "small", "flavor")
_THEME_ICON = "emblem"
_AN_ICONS_ATTRIBUTES = {"number", "color", "colour"}

_FOR_WORDS = (*WORD_TAGS, "font", "mark")  # which rich text reads
_PLAIN = ("acronym", "bdi", "bdo", "button", "data", "picture", "time", "q")
_EMPTY = ("wbr", "source", "meta", "link", "base", "area", "track", "param")
_NEVER_A_PLACEHOLDER = ("b", "strong", "i", "em", "u", "span", "font", "sup", "sub")
_LOOKS = ("style", "class", "color", "size", "face")
_STYLES = ("color", "font-weight", "font-style", "font-variant", "text-decoration")
_MORE_STYLES = ("background", "background-color", "font-size", "text-transform", "vertical-align", "display")
_CLASS_STYLES = {
    **dict.fromkeys(("underline", "ul"), "text-decoration:underline"),
    **{"bold": "font-weight:bold", "italic": "font-style:italic", "smallcaps": "font-variant:small-caps"},
}


def is_an_icon(name: str) -> bool:
    return name == _THEME_ICON or name in IconSet()


def span_tags(attributes: Mapping[str, object]) -> tuple[str, str]:
    """Give the tags that go round one of Pandoc's or Homebrewery's spans. Both are empty if it changes nothing."""
    classes = classes_in(attributes)
    if "mark" in classes:
        return "<mark>", "</mark>"
    if is_for_no_reader(attributes):
        return '<span style="display:none">', "</span>"
    if "attribution" in classes:  # of a quotation in Homebrewery
        return "— ", ""
    styles = styles_in(attributes)
    declarations = [f"{key}:{styles[key]}" for key in _STYLES if styles.get(key)]
    declarations += [style for key, style in _CLASS_STYLES.items() if key in classes]
    if not declarations:
        return "", ""
    return f'<span style="{escaped(";".join(declarations))}">', "</span>"


def _has_values(tag: ParsedTag) -> bool:
    return any(tag.attributes.values())


def _is_mere_words(tag: ParsedTag) -> bool:
    """Tell what only looks like a tag, as in "a<b and c>d"."""
    return tag.name in ("b", "i", "u", "s") and len(tag.attributes) > 1 and not _has_values(tag)


class InlineTags:
    """Reads the tags of one paragraph. `closed` has the names of all the tags that its file closes."""

    def __init__(self, closed: Collection[str], block_names: Collection[str], is_in_a_game: bool) -> None:
        self._closed = closed
        self._block_names = block_names
        self._is_in_a_game = is_in_a_game
        self._tokens: list[Token] = []
        self._ends: dict[str, list[str]] = {}  # for each open tag, what its end becomes
        self._depth = 0
        self._link_depth: int | None = None
        self._link_has_ended = False

    def read(self, tokens: Sequence[Token]) -> list[Token]:
        for token in tokens:
            if token.type == "html_inline":
                self._take_tag(token)
                continue
            if token.nesting < 0 and self._link_depth == self._depth:
                self._close_link()
            self._depth += token.nesting
            self._tokens.append(token)
            if self._link_has_ended and self._link_depth == self._depth:
                self._close_link()
        self._close_link()
        for ends in reversed(self._ends.values()):
            self._add_html("".join(ends))
        return self._tokens

    def _add_html(self, text: str) -> None:
        if text:
            self._tokens.append(Token("html_inline", "", 0, content=text))

    def _take_tag(self, token: Token) -> None:
        tag = parse_tag(token.content)
        name = tag.name
        if not name:
            return
        if anchor := tag.attributes.get("id") or (name == "a" and tag.attributes.get("name")):
            self._tokens.append(Token("anchor", "", 0, content=anchor))
        if name == "img" and tag.attributes:
            self._picture(tag)
        elif name == "a" and (_has_values(tag) or "a" in self._closed):
            self._link(tag)
        elif name == "br":
            self._line_break(token, tag)
        elif name == "input" and _has_values(tag):
            self._input(tag)
        elif self._ends.get(name) and tag.is_end:
            self._add_html(self._ends[name].pop())
        elif name in IN_A_CELL and (name in self._block_names or name in ("ul", "ol", "li")):
            self._add_html(token.content)
        elif name in self._block_names and name not in THEME_STYLES and (tag.attributes or name in self._closed):
            self._add_html(" ")
        elif _is_mere_words(tag) and not self._is_in_a_game:
            self._tokens.append(Token("placeholder", "", 0, content=token.content))
        elif self._is_html(tag):
            self._html(tag)
        elif self._is_in_a_game:
            self._tokens.append(token)
        else:
            self._unknown(token, tag)

    def _is_html(self, tag: ParsedTag) -> bool:
        """Tell whether it is for this class to pair. A game's bare tags may be its own styles and icons."""
        name = tag.name
        if name in _EMPTY:
            return bool(tag.attributes) or name == "wbr"
        if name not in (*_FOR_WORDS, *_PLAIN, *THEME_STYLES):
            return False
        if name in ("span", "font", "picture") and name in self._closed:
            return True
        if self._is_in_a_game:
            return _has_values(tag) and not tag.attributes.keys() <= _AN_ICONS_ATTRIBUTES
        return name in self._closed or name in _NEVER_A_PLACEHOLDER or _has_values(tag)

    def _html(self, tag: ParsedTag) -> None:
        """Add a start, whose end is added with the paragraph's if it is not met before."""
        if tag.is_end or tag.is_whole or tag.name in _EMPTY:
            return
        name = "span" if tag.name in _PLAIN else tag.name
        start = f"<{name}{self._looks(tag)}>"
        end = f"</{name}>"
        if tag.name == "q":
            start = "“"
            end = "”"
        elif start == "<span>":
            start = end = ""
        self._add_html(start)
        self._ends.setdefault(tag.name, []).append(end)

    def _looks(self, tag: ParsedTag) -> str:
        """Spell the attributes that bear on print. A site's fonts and borders yield to the book's own design."""
        looks = {key: tag.attributes.get(key, "") for key in _LOOKS}
        if not self._is_in_a_game:
            styles = styles_in(tag.attributes)
            kept = [f"{key}:{styles[key]}" for key in (*_STYLES, *_MORE_STYLES) if key in styles]
            looks |= {"style": ";".join(kept), "face": ""}
        if is_for_no_reader(tag.attributes):
            looks["style"] = "display:none"
        return "".join(f' {key}="{escaped(" ".join(value.split()))}"' for key, value in looks.items() if value)

    def _unknown(self, token: Token, tag: ParsedTag) -> None:
        """Take a tag that HTML does not have, in a book that has no game to give it a meaning."""
        if tag.name not in self._closed and is_an_icon(tag.name) and tag.attributes.keys() <= _AN_ICONS_ATTRIBUTES:
            self._tokens.append(token)
        elif not (tag.name in self._closed or tag.is_whole or _has_values(tag)):  # a browser passes over those
            self._tokens.append(Token("placeholder", "", 0, content=token.content))

    def _picture(self, tag: ParsedTag) -> None:
        """Add a picture. HTML shows its alt only in its place, so that is no caption."""
        source = tag.attributes.get("src", "").strip()
        if source and "notion.so/icons/" not in source:  # which only adorns a call-out
            picture = Token("image", "img", 0, attrs={"src": source, "alt": tag.attributes.get("alt", "")}, children=[])
            picture.attrs.update(picture_attributes(tag.attributes))
            self._tokens.append(picture)

    def _link(self, tag: ParsedTag) -> None:
        if tag.is_end and self._link_depth is not None:
            self._link_has_ended = True
            if self._link_depth == self._depth:
                self._close_link()
        elif tag.attributes.get("href") and self._link_depth is None:
            self._tokens.append(Token("link_open", "a", 1, attrs={"href": tag.attributes["href"].strip()}))
            self._link_depth = self._depth

    def _close_link(self) -> None:
        if self._link_depth is not None:
            self._tokens.append(Token("link_close", "a", -1))
        self._link_depth = None
        self._link_has_ended = False

    def _line_break(self, token: Token, tag: ParsedTag) -> None:
        if not self._is_in_a_game:
            self._tokens.append(Token("hardbreak", "br", 0, markup="<br>"))
        elif re.fullmatch(r"(?i)<br ?/?>", token.content):
            self._tokens.append(token)
        else:
            self._add_html("<br>")

    def _input(self, tag: ParsedTag) -> None:
        if tag.attributes.get("type") in ("checkbox", "radio"):
            box = "☑" if "checked" in tag.attributes else "☐"
            self._tokens.append(Token("tick_box", "", 0, content=box))
        elif tag.attributes.get("type") != "hidden":
            self._tokens.append(Token("text", "", 0, content=tag.attributes.get("value") or "________"))
