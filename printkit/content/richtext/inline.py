"""The card dialect inside one paragraph: emphasis, tags, icons and escapes."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.richtext.entities import ENTITY, with_signs
from printkit.content.richtext.html_tags import (
    HTML_ATTRIBUTES,
    HTML_TAGS,
    PART,
    VALUE,
    VALUE_TAGS,
    has_styling,
    refuse_deep_tags,
)
from printkit.content.richtext.paragraphs import GAP, Span, append_span
from printkit.content.richtext.stars import (
    BOLD_STARS,
    ITALIC_STARS,
    MOST_STARS,
    STRUCK_TILDES,
    StarPairer,
    Stars,
    UnderscorePairer,
)

TAG_NAME = r"(?=[\w-]{0,80}[^\W\d_])\w[\w-]{0,80}"
ATTRIBUTES = r"""(?: +[\w-]{1,40}=(?:"[^"<>]{0,400}"|'[^'<>]{0,400}'|[^\s"'<>]{1,400})){0,20}"""
_ICON_ATTRIBUTES = r"""(?: +(?:number|colou?r)=(?:"[^"]*"|'[^']*'|\S+))*"""
_MARKUP = re.compile(
    r"\\(?P<escaped>[*<])"
    r"|(?P<stars>\*+)"
    r"|(?P<underscores>(?:(?<![¯:])\\)?(?:_+|~+))"
    rf"|(?P<entity>{ENTITY})"
    r"|(?P<line_break><[bB][rR] ?/>\n?)"
    rf"|</(?P<closing>{TAG_NAME})>"
    rf"|<(?P<name>{TAG_NAME}|{GAP})(?P<attributes>{ATTRIBUTES})>"
    r"|(?P<other_tag><(?=[A-Za-z]))"
)
_EMPHASIS_TAGS = {"b": BOLD_STARS, "strong": BOLD_STARS, "i": ITALIC_STARS, "em": ITALIC_STARS}
_NEVER_CLOSED = ("img", "hr", "br", "wbr")
_MAY_STAY_OPEN = ("span", *VALUE_TAGS)  # with attributes, they last to the end of the text
_PARAGRAPH_END = None


class Tag(NamedTuple):
    """One of a pair of tags."""

    name: str
    opens: bool
    attributes: str = ""  # as they are typed, with the space before them


class IconTag(NamedTuple):
    text: str  # its name, and then its attributes


class Inset(NamedTuple):
    """Something among the words that is not this parser's to read, such as a value."""

    content: object
    around: Span = Span("")  # has the emphasis and the tags that it stands in


_Token = str | IconTag | Tag | Stars | Inset


class _Opener(NamedTuple):
    """A tag that may yet find a partner."""

    position: int  # among the tokens
    attributes: str


@cache
def _html_tag() -> re.Pattern[str]:
    """Compile HTML's freer spelling of a tag, which few games need."""
    return re.compile(rf"<(?P<name>[\w-]{{1,12}}+)(?:=(?P<value>{VALUE})|(?P<attributes>{HTML_ATTRIBUTES}))\s*+/?>")


def are_an_icons(attributes: str) -> bool:
    """Tell whether a tag has no attributes but those that an icon takes."""
    return not attributes or re.fullmatch(_ICON_ATTRIBUTES, attributes) is not None


class InlineParser:
    """Takes a paragraph's words in order, and then gives their spans.

    It needs those two passes, since a star or a tag is markup only if its partner comes later.
    """

    def __init__(self, place: Place | None, reads_underscores: bool = False) -> None:
        """`reads_underscores` is for tildes too. Markdown has read its own by the time that its words come here."""
        self._place = place
        self._reads_underscores = reads_underscores
        self._tokens: list[_Token] = []
        self._stars = StarPairer()
        self._other_pairers: dict[str, UnderscorePairer] = {}  # by their sign
        self._unclosed: dict[str, list[_Opener]] = {}  # by name

    def add(self, token: Tag | Inset) -> None:
        self._tokens.append(token)

    def read_paragraph(self, text: str) -> None:
        """Take one of several paragraphs. A pair of tags may reach from one to another, but stars may not."""
        if self._tokens:
            self._stars = StarPairer()
            self._other_pairers = {}
        self.read(text)
        self._tokens.append(Inset(_PARAGRAPH_END))

    def read(self, text: str, is_first: bool = True, is_last: bool = True) -> None:
        """Take typed words. The two flags say whether they start the paragraph, and whether they end it."""
        before_all = " " if is_first else ""
        after_all = " " if is_last else ""
        position = 0
        while match := _MARKUP.search(text, position):
            start, end = match.span()
            self._tokens.append(text[position:start])
            position = end
            before = text[start - 1 : start] or before_all
            after = text[end : end + 1] or after_all
            if match["stars"] and end - start <= MOST_STARS:
                self._tokens.append(self._stars.take(match, before, after))
            elif match["underscores"]:
                self._tokens.append(self._underscores(match, before, after))
            elif match["name"]:
                self._read_opening_tag(match["name"], match["attributes"], match[0])
            elif match["closing"]:
                self._read_closing_tag(match["closing"].lower())
            elif match["other_tag"]:
                position = self._read_html_tag(text, start)
            else:
                self._tokens.append(_as_printed(match))
        self._tokens.append(text[position:])

    def _underscores(self, run: re.Match[str], before: str, after: str) -> str | Stars:
        typed = run[0]
        if not self._reads_underscores:
            return typed
        sign = typed[0]
        if sign == "\\":
            return typed[1:]
        if len(typed) > MOST_STARS or (sign == "~" and len(typed) != STRUCK_TILDES):
            return typed
        return self._other_pairers.setdefault(sign, UnderscorePairer()).take(run, before, after)

    def _read_html_tag(self, text: str, start: int) -> int:
        """Take a tag that is spelled as only HTML or Unity would, or else just its sign. Give where that ends."""
        tag = _html_tag().match(text, start)
        name = tag["name"].lower() if tag else ""
        if tag is None or name not in HTML_TAGS or (tag["value"] and name not in VALUE_TAGS):
            self._tokens.append("<")
            return start + 1
        attributes = tag["attributes"] or ""
        if tag["value"]:
            key = {"mark": "bgcolor", "font": "face"}.get(name, name)
            attributes = f" {key}={tag['value']} data-unity"  # the last tells it from an icon with a colour
        if name in _NEVER_CLOSED and not attributes:
            self._tokens.append(IconTag(name))
        elif not attributes:
            self._tokens.append(tag[0])
        elif not tag[0].endswith("/>") or name in _NEVER_CLOSED:
            self._read_opening_tag(name, " " + attributes.lstrip(), tag[0])
        return tag.end()

    def _read_opening_tag(self, typed_name: str, attributes: str, typed: str) -> None:
        """Take a tag for an icon, or for words, unless its partner is met later."""
        name = typed_name.lower()
        self._unclosed.setdefault(name, []).append(_Opener(len(self._tokens), attributes))
        if are_an_icons(attributes):
            self._tokens.append(IconTag(typed_name + attributes))
        elif name == "img":
            self._tokens.append(IconTag(name + attributes.removesuffix("/")))
        elif name in _NEVER_CLOSED:
            self._tokens.append(IconTag(name))
        elif name in _MAY_STAY_OPEN and has_styling(attributes):
            self._tokens.append(_opening_tag(name, attributes))
        else:
            self._tokens.append(typed)

    def _read_closing_tag(self, name: str) -> None:
        partners = self._unclosed.get(name)
        is_empty = partners and len(self._tokens) == partners[-1].position + 2 and self._tokens[-1] == ""
        if is_empty and name in _NEVER_CLOSED:
            return
        if name == "br":  # a common slip, which browsers take for a break
            self._tokens.append("\n")
            return
        if not partners:  # no icon has such a name, so it gets a message
            self._tokens.append(IconTag(f"/{name}"))
            return
        position, attributes = partners.pop()
        if name == "img" and not are_an_icons(attributes):
            return
        if is_empty and name in ("i", "span") and "class=" in attributes:  # as web pages show an icon
            self._tokens[position] = IconTag(PART + attributes)
            return
        self._tokens[position] = _opening_tag(name, attributes)
        self._tokens.append(Tag(name, opens=False))

    def paragraphs(self) -> list[tuple[Span, ...]]:
        """Give the spans of each paragraph that `read_paragraph` took."""
        paragraphs = []
        spans: list[Span] = []
        for part in self.styled():
            if type(part) is Span:
                append_span(spans, part)
            else:
                paragraphs.append(tuple(spans))
                spans = []
        return paragraphs

    def styled(self) -> Iterator[Span | Inset]:
        """Give each stretch of words, each icon and each inset, in the emphasis and the tags that are open there."""
        style = _OpenStyle(self._place)
        for token in self._tokens:
            if isinstance(token, str):
                if token:
                    yield style.span(token)
            elif type(token) is Stars:
                style.change_emphasis(token.sign, token.closes, -1)
                if token.unused:
                    yield style.span(token.sign * token.unused)
                style.change_emphasis(token.sign, token.opens, +1)
            elif type(token) is IconTag:
                yield style.span(token.text, is_icon=True)
            elif type(token) is Tag:
                style.take_tag(token)
            elif type(token) is Inset:
                yield Inset(token.content, style.span(""))


def _opening_tag(name: str, attributes: str) -> Tag:
    if GAP in attributes:
        raise Fault(f"a value cannot go inside <{name} ...>", "give the box a color, or choose a style with {% if %}")
    if attributes and name in HTML_TAGS and has_styling(attributes):
        return Tag(name, True, attributes)
    return Tag(name, True)


def _as_printed(match: re.Match[str]) -> str:
    if match["entity"]:
        return with_signs(match["entity"])
    if match["line_break"]:
        return "\n"
    return match["escaped"] or match[0]


class _OpenTag(NamedTuple):
    name: str
    carried: str  # what the spans inside it have among their tags, if anything
    steps: dict[int, int]  # what it has added to the depth of each emphasis


class _OpenStyle:
    """The emphasis and the tags that are open at one point of a text."""

    def __init__(self, place: Place | None) -> None:
        self._place = place
        self._depths = {BOLD_STARS: 0, ITALIC_STARS: 0}
        self._open: list[_OpenTag] = []
        self._tags: tuple[str, ...] = ()

    def change_emphasis(self, sign: str, kinds: list[int], step: int) -> None:
        for kind in kinds:
            if sign == "~":
                self.take_tag(Tag("s", opens=step > 0))
            else:
                self._depths[kind] += step

    def take_tag(self, tag: Tag) -> None:
        if tag.name in _EMPHASIS_TAGS and not (tag.attributes or self._open):  # as with most
            self._depths[_EMPHASIS_TAGS[tag.name]] += 1 if tag.opens else -1
            return
        if tag.opens:
            self._open_tag(tag)
        else:
            self._close_tag(tag.name)
        self._tags = tuple(open_tag.carried for open_tag in self._open if open_tag.carried)

    def _open_tag(self, tag: Tag) -> None:
        carried = tag.name + tag.attributes
        steps = {}
        if tag.name in _EMPHASIS_TAGS:
            steps[_EMPHASIS_TAGS[tag.name]] = 1
            carried = "span" + tag.attributes if "style" in tag.attributes.lower() else ""
        if tag.attributes:
            from printkit.content.richtext.html_styles import read_look

            look = read_look(tag.name, tag.attributes)
            for kind, is_on in ((BOLD_STARS, look.bold), (ITALIC_STARS, look.italic)):
                if is_on is not None:
                    steps[kind] = 1 if is_on else -self._depths[kind]
        for kind, step in steps.items():
            self._depths[kind] += step
        self._open.append(_OpenTag(tag.name, carried, steps))
        refuse_deep_tags(len(self._open))

    def _close_tag(self, name: str) -> None:
        for index in reversed(range(len(self._open))):
            if self._open[index].name == name:
                for kind, step in self._open.pop(index).steps.items():
                    self._depths[kind] -= step
                return
        if name in _EMPHASIS_TAGS:
            self._depths[_EMPHASIS_TAGS[name]] -= 1

    def span(self, text: str, is_icon: bool = False) -> Span:
        bold = self._depths[BOLD_STARS] > 0
        italic = self._depths[ITALIC_STARS] > 0
        return Span(text, self._place, bold, italic, is_icon, self._tags)
