"""The markup of rich text: emphasis, icons, lists and paragraphs. Whatever is not plainly markup stays as typed."""

import re
from unicodedata import east_asian_width

from printkit.base.problems import Place
from printkit.content.paragraphs import Paragraph, Span

GAP = "\ufdd0"  # a noncharacter, which stands for a value in a template's own words

_ANY_MARKUP = re.compile(r"[*<\\\n]")
_TOKEN = re.compile(rf"\\([*<])|(\*+)|<((?=[\w-]{{0,80}}[^\W\d_])\w[\w-]{{0,80}}|{GAP})>")
_LIST_ITEM = re.compile(r"\s*(?:[-*•]|([0-9]{1,3}[.)]))[ \t]+(?=\S)")
_OPENING_PUNCTUATION = "([{\"'“‘«„¿¡—–-/>"


def parse_plain(text: str, place: Place | None) -> tuple[Paragraph, ...]:
    return (Paragraph((Span(text, place),)),) if text else ()


def parse_markup(text: str, place: Place | None) -> tuple[Paragraph, ...]:
    if not _ANY_MARKUP.search(text):
        return parse_plain(text, place)
    return tuple(Paragraph(_spans("\n".join(lines), place), marker) for marker, lines in _blocks(text))


def _blocks(text: str) -> list[tuple[str, list[str]]]:
    lines = text.strip("\n").split("\n")
    blocks: list[tuple[str, list[str]]] = []
    continues = False
    for line in lines:
        # A lone "- 1 to attack" is a minus sign, not a list.
        item = _LIST_ITEM.match(line) if len(lines) > 1 else None
        if item:
            blocks.append((item[1] or "•", [line[item.end() :]]))
        elif line.strip():
            if continues and (not blocks[-1][0] or line[0].isspace()):
                blocks[-1][1].append(line.strip(" "))
            else:
                blocks.append(("", [line.strip(" ")]))
        continues = bool(line.strip())
    return blocks


class _Stars:
    """A run of asterisks, and how much of it turned out to be emphasis."""

    def __init__(self, count: int) -> None:
        self.unused = count
        self.closes: list[int] = []
        self.opens: list[int] = []


def _tokens(text: str, place: Place | None) -> list[Span | _Stars]:
    tokens: list[Span | _Stars] = []
    openers: list[_Stars] = []
    position = 0
    for match in _TOKEN.finditer(text):
        tokens.append(Span(text[position : match.start()], place))
        position = match.end()
        if match[2] and len(match[2]) <= 3:
            before, after = text[match.start() - 1 : match.start()] or " ", text[position : position + 1] or " "
            tokens.append(_paired(_Stars(len(match[2])), before, after, openers))
        else:
            tokens.append(Span(match[1] or match[2] or match[3], place, is_icon=bool(match[3])))
    tokens.append(Span(text[position:], place))
    return tokens


def _paired(stars: _Stars, before: str, after: str, openers: list[_Stars]) -> _Stars:
    is_unspaced = east_asian_width(before) in "WF"  # in Chinese and Japanese, a word can start anywhere
    can_open = (before.isspace() or before in _OPENING_PUNCTUATION or is_unspaced) and not after.isspace()
    can_close = not before.isspace() and not (before.isdigit() and after.isdigit())
    if can_close and (is_unspaced or before == ">" or not (can_open and after.isalnum())):
        while stars.unused and openers:
            strength = min(2, stars.unused, openers[-1].unused)
            stars.unused -= strength
            stars.closes.append(strength)
            openers[-1].unused -= strength
            openers[-1].opens.append(strength)
            if not openers[-1].unused:
                openers.pop()
    if can_open and stars.unused and not stars.closes:
        openers.append(stars)
    return stars


def _spans(text: str, place: Place | None) -> tuple[Span, ...]:
    spans: list[Span] = []
    depth = {1: 0, 2: 0}
    for token in _tokens(text, place):
        span = token if isinstance(token, Span) else Span("*" * token.unused, place)
        for strength in token.closes if isinstance(token, _Stars) else ():
            depth[strength] -= 1
        if span.text:
            append_span(spans, span._replace(bold=depth[2] > 0, italic=depth[1] > 0))
        for strength in token.opens if isinstance(token, _Stars) else ():
            depth[strength] += 1
    return tuple(spans)


def append_span(spans: list[Span], span: Span) -> None:
    if spans and not span.is_icon and spans[-1][1:] == span[1:]:
        spans[-1] = span._replace(text=spans[-1].text + span.text)
    else:
        spans.append(span)
