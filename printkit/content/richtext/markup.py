"""The markup of rich text: emphasis, tags and icons. Whatever is not plainly markup stays as typed."""

import re
from collections import Counter
from collections.abc import Collection
from html import unescape
from html.entities import html5
from typing import NamedTuple
from unicodedata import east_asian_width

from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.richtext.blocks import blocks_of, refuse_deep_tags
from printkit.content.richtext.paragraphs import CELL, Paragraph, Span

GAP = "\ufdd0"  # a noncharacter, which stands for a value in a template's own words

_ANY_MARKUP = re.compile(r"[*<\\\n&#]")
_NAME = r"(?=[\w-]{0,80}[^\W\d_])\w[\w-]{0,80}"
_ATTRIBUTES = r"""(?: +[\w-]{1,40}=(?:"[^"<>]{0,400}"|'[^'<>]{0,400}'|[^\s"'<>]{1,400})){0,20}"""
_ENTITY = r"&(?:\w{2,32}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});"
_TOKEN = re.compile(
    rf"\\(?P<escaped>[*<])|(?P<stars>\*+)|(?P<entity>{_ENTITY})"
    rf"|(?P<line_break><[bB][rR] ?/>\n?)|</(?P<closing>{_NAME})>|<(?P<name>{_NAME}|{GAP})(?P<attributes>{_ATTRIBUTES})>"
)
_ICON_ATTRIBUTES = re.compile(r"(?: +(?:number|colou?r)=(?:\"[^\"]*\"|'[^']*'|\S+))*")
_CLOSES_IN_THE_WORD = re.compile(r"[\w-]{0,80}[^\W\d_][\w-]{0,80}\*\*(?!\*)")
_OPENING_PUNCTUATION = "([{\"'“‘«„¿¡—–-/>" + CELL
_CLAUSE_ENDS = ".,;:!?|"
_BOLD = ("b", "strong")
_ITALIC = ("i", "em")


def parse_plain(text: str, place: Place | None) -> tuple[Paragraph, ...]:
    return (Paragraph((Span(text, place),)),) if text else ()


def parse_markup(text: str, place: Place | None) -> tuple[Paragraph, ...]:
    if not _ANY_MARKUP.search(text):
        return parse_plain(text, place)
    return tuple(block._replace(spans=_spans(words, place)) for words, block in blocks_of(text))


def has_markup(text: str, own_icons: Collection[str] = ()) -> bool:
    """Whether it has bold words, an icon or a pair of tags, none of which anyone types by chance."""
    if "*" not in text and "<" not in text:
        return False
    from printkit.art.icons import IconSet

    try:
        paragraphs = parse_markup(text, None)
    except Fault:  # it has too many tags
        return True
    for span in (span for paragraph in paragraphs for span in paragraph.spans):
        name = span.text.partition(" ")[0]
        if span.is_icon and (name.lower() in own_icons or name == "br" or name in IconSet()):
            return True
        if span.bold or span.tags or (span.italic and "</" in text):
            return True
    return False


class _Stars:
    """A run of asterisks, and how much of it turned out to be emphasis."""

    def __init__(self, count: int) -> None:
        self.unused = count
        self.closes: list[int] = []
        self.opens: list[int] = []


class _Tag(NamedTuple):
    name: str
    opens: bool


def _tokens(text: str, place: Place | None) -> list[Span | _Stars | _Tag]:
    tokens: list[Span | _Stars | _Tag] = []
    openers: list[_Stars] = []
    unclosed: dict[str, list[int]] = {}  # where each tag is that may yet turn out to have a partner
    position = 0
    for match in _TOKEN.finditer(text):
        tokens.append(Span(text[position : match.start()], place))
        position = match.end()
        if (stars := match["stars"]) and len(stars) <= 3:
            tokens.append(_paired(_Stars(len(stars)), text, match.start(), openers))
        elif name := match["name"]:
            unclosed.setdefault(name.lower(), []).append(len(tokens))
            is_icon = bool(_ICON_ATTRIBUTES.fullmatch(match["attributes"]))
            tokens.append(Span(name + match["attributes"] if is_icon else match[0], place, is_icon=is_icon))
        elif (name := (match["closing"] or "").lower()) and unclosed.get(name):
            tokens[unclosed[name].pop()] = _Tag(name, True)
            tokens.append(_Tag(name, False))
        elif name:  # no icon has such a name, so it gets a message
            tokens.append(Span(f"/{name}", place, is_icon=True))
        else:
            tokens.append(Span(_literal(match), place))
    tokens.append(Span(text[position:], place))
    return tokens


def with_signs(text: str) -> str:
    """Replace &quot; and its like with the signs that they stand for."""
    return re.sub(_ENTITY, lambda entity: _sign(entity[0]), text)


def _sign(entity: str) -> str:
    return unescape(entity) if entity[1] == "#" or entity[1:] in html5 else entity


def _literal(match: re.Match[str]) -> str:
    if entity := match["entity"]:
        return _sign(entity)
    return "\n" if match["line_break"] else match["escaped"] or match[0]


def _paired(stars: _Stars, text: str, start: int, openers: list[_Stars]) -> _Stars:
    end = start + stars.unused
    before = text[start - 1 : start] or " "
    after = text[end : end + 1] or " "
    is_unspaced = east_asian_width(before) in "WF"  # in Chinese and Japanese, a word can start anywhere
    can_open = (before.isspace() or before in _OPENING_PUNCTUATION or is_unspaced) and not after.isspace()
    can_close = not before.isspace() and not (before.isdigit() and after.isdigit())
    ends_bold = stars.unused > 1 and bool(openers) and openers[-1].unused > 1 and before in "—–-/"
    if can_close and (is_unspaced or before == ">" or ends_bold or not (can_open and after.isalnum())):
        while stars.unused and openers:
            strength = min(2, stars.unused, openers[-1].unused)
            stars.unused -= strength
            stars.closes.append(strength)
            openers[-1].unused -= strength
            openers[-1].opens.append(strength)
            if not openers[-1].unused:
                openers.pop()
    is_in_a_word = stars.unused == 2 and before.isalpha() and _CLOSES_IN_THE_WORD.match(text, end)
    starts_a_clause = stars.unused > 1 and before in _CLAUSE_ENDS and after.isalpha()
    if (can_open or is_in_a_word or starts_a_clause) and stars.unused and not stars.closes:
        openers.append(stars)
    return stars


def _spans(text: str, place: Place | None) -> tuple[Span, ...]:
    spans: list[Span] = []
    depth: Counter[int] = Counter()
    tags: list[str] = []
    for token in _tokens(text, place):
        if isinstance(token, _Tag):
            if token.name in (*_BOLD, *_ITALIC):
                depth[2 if token.name in _BOLD else 1] += 1 if token.opens else -1
            elif token.opens:
                tags.append(token.name)
                refuse_deep_tags(len(tags))
            else:
                tags.remove(token.name)
            continue
        span = token if isinstance(token, Span) else Span("*" * token.unused, place)
        depth.subtract(token.closes if isinstance(token, _Stars) else ())
        if span.text:
            append_span(spans, span._replace(bold=depth[2] > 0, italic=depth[1] > 0, tags=tuple(tags)))
        depth.update(token.opens if isinstance(token, _Stars) else ())
    return tuple(spans)


def append_span(spans: list[Span], span: Span) -> None:
    if spans and not span.is_icon and spans[-1][1:] == span[1:]:
        spans[-1] = span._replace(text=spans[-1].text + span.text)
    else:
        spans.append(span)
