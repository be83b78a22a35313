"""What is never for the page: comments, style sheets and scripts, and what only a screen can show."""

import re
from collections.abc import Iterator
from html import unescape

from printkit.content.markdown.programs.rewriting import CODE, Rewrite, Unprintable

EMPTY_COMMENT = "<!---->"  # stays where a comment was, since one may be there to part two lists

_UNSEEN = "style|script|head|template|noscript"
_FOR_A_SCREEN = "video|audio|iframe|object|svg|canvas|select|textarea"
_OPENING = (
    r"\\[<%{]|(?P<html><!--)|(?P<obsidian>(?<![0-9%])%%|(?<=[0-9])%%(?=[^\W\d]))|(?P<kramdown>\{::comment\})"
    r"|(?P<liquid>\{%-? *comment *-?%\})|(?P<critic>\{>>)"
    r"|(?P<latex>\\begin\{comment\})|(?P<untrue>^\\iffalse\b)"
    r"|<(?:span|i) [^<>]{0,200}\bmaterial-(?:icons|symbols)[^<>]{0,200}>\s*(?P<sign>\w{1,60})\s*</(?:span|i)>"
    r"|(?P<setting>\{::options [^{}]{0,400}\}|\{::nomarkdown[^{}]{0,80}\}|\{:/(?:nomarkdown)?\}"
    r"|<(?i:!doctype|\?xml)[^<>]*>)"
    rf"|<(?P<element>(?i:{_UNSEEN}|{_FOR_A_SCREEN}|pre))(?P<attributes>\s[^<>]{{0,2000}})?>"
)
_CLOSINGS = {
    "html": "--!?>",
    "obsidian": "%%",
    "latex": r"\\end\{comment\}",
    "untrue": r"\\(?:fi|else)\b",
    "critic": r"<<\}",
    "kramdown": r"\{:/(?:comment)?\}",
    "liquid": r"\{%-? *endcomment *-?%\}",
}
_NAME_AN_ICON = "write one of printkit's icons in its place, such as <crown>"
_OPENS_A_COMMENT = r"(?<!\S)%%(?!%)|%%[^\W\d]"
_PRINT_A_PICTURE = "put a picture or its address in its place, or take it out"


def unprinted(text: str) -> Iterator[Rewrite]:
    opening_pattern = re.compile(f"{CODE}|{_OPENING}", re.MULTILINE)
    never_closed = set()  # so that the rest of the file is searched once for each
    position = 0
    while opening := opening_pattern.search(text, position):
        position = opening.end()
        if opening["setting"]:
            yield Rewrite(*opening.span())
        if opening["sign"]:
            message = f'"{opening["sign"]}" is a sign in a font of icons that printkit lacks, so it is left out'
            yield Rewrite(*opening.span(), omission=Unprintable(message, _NAME_AN_ICON))
        pattern = _closing_of(opening)
        if not pattern:
            continue
        closing = None
        if pattern not in never_closed:
            closing = re.compile(pattern, re.IGNORECASE).search(text, position)
        if closing:
            position = closing.end()
            yield _in_place_of(opening, closing)
            continue
        never_closed.add(pattern)
        if comment := _unclosed_comment(opening):
            position = comment.end
            yield comment
        if opening["attributes"] and "src=" in opening["attributes"]:  # a bare <video> may be an icon
            yield Rewrite(*opening.span(), omission=_omission(opening["element"]))


def _unclosed_comment(opening: re.Match[str]) -> Rewrite | None:
    """Take out a comment that has no end. It lasts to the file's, but for one of HTML's among words."""
    text = opening.string
    start, end = opening.span()
    if opening["element"] or (opening["obsidian"] and not re.compile(_OPENS_A_COMMENT).match(text, start)):
        return None
    last = len(text.removesuffix("\n"))
    part = "file"
    if opening["html"] and text[text.rfind("\n", 0, start) + 1 : start] not in ("", " ", "  ", "   "):
        part = "paragraph"
        if gap := re.compile(r"\n\s*\n").search(text, end):
            last = gap.start()
    message = f'"{opening[0]}" starts a comment that has no end, so the rest of this {part} is left out'
    hint = f"end the comment or, to print {opening[0]}, put \\ before it"
    return Rewrite(start, max(last, end), EMPTY_COMMENT, Unprintable(message, hint))


def _closing_of(opening: re.Match[str]) -> str:
    if opening["element"]:
        return f"</{opening['element'].lower()} *>"
    return _CLOSINGS.get(opening.lastgroup or "", "")


def _in_place_of(opening: re.Match[str], closing: re.Match[str]) -> Rewrite:
    inside = opening.string[opening.end() : closing.start()]
    rewrite = Rewrite(opening.start(), closing.end(), EMPTY_COMMENT)
    element = (opening["element"] or "").lower()
    if opening["obsidian"]:
        return rewrite._replace(text="\n" * inside.count("\n"))
    if element == "pre":
        code = unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", inside)).strip("\n")
        return rewrite._replace(text=_as_code(code, opening))
    if element:
        return rewrite._replace(omission=_omission(element))
    return rewrite


def _as_code(code: str, opening: re.Match[str]) -> str:
    before = opening.string[max(opening.start() - 1, 0) : opening.start()]
    if "\n" not in code and before not in ("", "\n"):  # as in a table's cell
        return f"`{code}`"
    return f"\n~~~~~~\n{code}\n~~~~~~\n"


def _omission(element: str) -> Unprintable | None:
    if re.fullmatch(_UNSEEN, element, re.IGNORECASE):
        return None
    return Unprintable(f"this <{element}> cannot be printed, and is left out", _PRINT_A_PICTURE)
