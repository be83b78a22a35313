"""The card dialect inside one paragraph: emphasis, tags, icons and escapes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.base.places import Place
from printkit.content.richtext.entities import ENTITY, with_signs
from printkit.content.richtext.html_blocks import refuse_deep_tags
from printkit.content.richtext.paragraphs import GAP, Span, append_span
from printkit.content.richtext.stars import BOLD_STARS, ITALIC_STARS, MOST_STARS, StarPairer, Stars

TAG_NAME = r"(?=[\w-]{0,80}[^\W\d_])\w[\w-]{0,80}"
ATTRIBUTES = r"""(?: +[\w-]{1,40}=(?:"[^"<>]{0,400}"|'[^'<>]{0,400}'|[^\s"'<>]{1,400})){0,20}"""
_ICON_ATTRIBUTES = r"""(?: +(?:number|colou?r)=(?:"[^"]*"|'[^']*'|\S+))*"""
_MARKUP = re.compile(
    r"\\(?P<escaped>[*<])"
    r"|(?P<stars>\*+)"
    rf"|(?P<entity>{ENTITY})"
    r"|(?P<line_break><[bB][rR] ?/>\n?)"
    rf"|</(?P<closing>{TAG_NAME})>"
    rf"|<(?P<name>{TAG_NAME}|{GAP})(?P<attributes>{ATTRIBUTES})>"
)
_EMPHASIS_TAGS = {"b": BOLD_STARS, "strong": BOLD_STARS, "i": ITALIC_STARS, "em": ITALIC_STARS}


class Tag(NamedTuple):
    """One of a pair of tags."""

    name: str
    opens: bool


class IconTag(NamedTuple):
    text: str  # its name, and then its attributes


class Inset(NamedTuple):
    """Something among the words that is not this parser's to read, such as a value."""

    content: object
    around: Span = Span("")  # has the emphasis and the tags that it stands in


_Token = str | IconTag | Tag | Stars | Inset


def parse_inline(text: str, place: Place | None) -> tuple[Span, ...]:
    parser = InlineParser(place)
    parser.read(text)
    spans: list[Span] = []
    for span in parser.styled():
        assert isinstance(span, Span)
        append_span(spans, span)
    return tuple(spans)


def are_an_icons(attributes: str) -> bool:
    """Tell whether a tag has no attributes but those that an icon takes."""
    return not attributes or re.fullmatch(_ICON_ATTRIBUTES, attributes) is not None


class InlineParser:
    """Takes a paragraph's words in order, and then gives their spans.

    It needs those two passes, since a star or a tag is markup only if its partner comes later.
    """

    def __init__(self, place: Place | None) -> None:
        self._place = place
        self._tokens: list[_Token] = []
        self._stars = StarPairer()
        self._unclosed: dict[str, list[int]] = {}  # by name, the index of each tag that may yet find a partner

    def add(self, token: Tag | Inset) -> None:
        self._tokens.append(token)

    def read(self, text: str, is_first: bool = True, is_last: bool = True) -> None:
        """Take typed words. The two flags say whether they start the paragraph, and whether they end it."""
        before_all = " " if is_first else ""
        after_all = " " if is_last else ""
        position = 0
        for match in _MARKUP.finditer(text):
            start, end = match.span()
            self._tokens.append(text[position:start])
            position = end
            if match["stars"] and end - start <= MOST_STARS:
                before = text[start - 1 : start] or before_all
                after = text[end : end + 1] or after_all
                self._tokens.append(self._stars.take(match, before, after))
            elif match["name"]:
                self._read_opening_tag(match)
            elif match["closing"]:
                self._read_closing_tag(match["closing"].lower())
            else:
                self._tokens.append(_as_printed(match))
        self._tokens.append(text[position:])

    def _read_opening_tag(self, match: re.Match[str]) -> None:
        """Take a tag for an icon, or for words, unless its partner is met later."""
        self._unclosed.setdefault(match["name"].lower(), []).append(len(self._tokens))
        if are_an_icons(match["attributes"]):
            self._tokens.append(IconTag(match["name"] + match["attributes"]))
        else:
            self._tokens.append(match[0])

    def _read_closing_tag(self, name: str) -> None:
        if partners := self._unclosed.get(name):
            self._tokens[partners.pop()] = Tag(name, opens=True)
            self._tokens.append(Tag(name, opens=False))
        else:  # no icon has such a name, so it gets a message
            self._tokens.append(IconTag(f"/{name}"))

    def styled(self) -> Iterator[Span | Inset]:
        """Give each stretch of words, each icon and each inset, in the emphasis and the tags that are open there."""
        style = _OpenStyle(self._place)
        for token in self._tokens:
            if isinstance(token, str):
                if token:
                    yield style.span(token)
            elif isinstance(token, Stars):
                style.change_emphasis(token.closes, -1)
                if token.unused:
                    yield style.span("*" * token.unused)
                style.change_emphasis(token.opens, +1)
            elif isinstance(token, IconTag):
                yield style.span(token.text, is_icon=True)
            elif isinstance(token, Tag):
                style.take_tag(token)
            else:
                yield Inset(token.content, style.span(""))


def _as_printed(match: re.Match[str]) -> str:
    if match["entity"]:
        return with_signs(match["entity"])
    if match["line_break"]:
        return "\n"
    return match["escaped"] or match[0]


class _OpenStyle:
    """The emphasis and the tags that are open at one point of a paragraph."""

    def __init__(self, place: Place | None) -> None:
        self._place = place
        self._depths = {BOLD_STARS: 0, ITALIC_STARS: 0}
        self._tags: list[str] = []

    def change_emphasis(self, kinds: list[int], step: int) -> None:
        for kind in kinds:
            self._depths[kind] += step

    def take_tag(self, tag: Tag) -> None:
        if tag.name in _EMPHASIS_TAGS:
            step = 1 if tag.opens else -1
            self._depths[_EMPHASIS_TAGS[tag.name]] += step
        elif tag.opens:
            self._tags.append(tag.name)
            refuse_deep_tags(len(self._tags))
        elif tag.name in self._tags:
            self._tags.remove(tag.name)

    def span(self, text: str, is_icon: bool = False) -> Span:
        bold = self._depths[BOLD_STARS] > 0
        italic = self._depths[ITALIC_STARS] > 0
        return Span(text, self._place, bold, italic, is_icon, tuple(self._tags))
