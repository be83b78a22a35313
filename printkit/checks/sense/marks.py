"""What is written for a program in the middle of a text: tags, commands, placeholders and other marks.

Each pattern is for what no designer would type to be read. Every repeat in one is bounded.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.content.fields.slips import HTML_ELEMENTS

_HTML = "|".join([*HTML_ELEMENTS, "img"])
_BBCODE = "b|i|u|s|colou?r|size|url|img|center|font|quote|list|sup|sub"
_ELEMENTS = "fill|property|subtitle|text|description|section|bullet|boxes|picture|icon|center|justify|[a-z]{0,9}stats"
_PICTURE = "png|jpe?g|svg|webp|gif|tiff?|bmp|psd"
_ENTITIES = "amp|quot|apos|lt|gt|nbsp|[lr][sd]quo|[mn]dash|hellip|[A-Za-z](?:acute|grave|uml|circ|tilde|cedil)"
_LATEX = (
    "alpha|beta|gamma|[dD]elta|(?:var)?epsilon|theta|lambda|mu|pi|rho|[sS]igma|tau|phi|psi|[oO]mega|times|cdot|div|pm|"
    "[lg]eq|approx|infty|sum|int|sqrt|frac|partial|(?:[rR]ight|[lL]eft)arrow|[lc]dots|item|textbf|textit|par|quad"
)
_FIGURE = r"[-+]?(?:[0-9]{1,3}|[0-9]{0,2}d[0-9]{1,3})"
# A word with two figures, with w/, or with a setting. One such as [range 3] is a game's own way to write.
_IN_BRACKETS = rf"\[[a-z]\w{{2,24}} (?:{_FIGURE} {_FIGURE}\b|w/\w|[a-z]{{2,20}}=\S)[^][\n]{{0,40}}\]"
UUID = r"(?i:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
_LETTER = r"[^\W\d_]"
_ESCAPED = {"<": r"\<", "**": r"\*", "~~": r"\~"}


class MarkPattern(NamedTuple):
    check: str
    what: str  # its name in a message
    sign: str  # which every match holds, and is far quicker to look for
    pattern: str


PLACEHOLDER = MarkPattern("marks", "a placeholder", "{0", r"\{0(?::[^{}\s]{1,12})?\}")
STARS = MarkPattern(
    "marks", "half a mark for bold", "**", rf"(?<![\w*])\*\* ?{_LETTER}\w{{0,20}}|\w\w[.:!]?\*\*(?![\w*])"
)
SHORT_CODE = MarkPattern("icon-names", "an icon's name", ":", r"(?<![\w:/]):[A-Za-z][\w-]{1,30}:(?![\w/])")

# A text is reported for the first of these that it has, since the others are often inside that one.
PATTERNS = (
    MarkPattern("ids", "a program's own notation", "[object", r"\[object \w{1,30}\]"),
    MarkPattern("ids", "a program's own notation", "{", r"""\{ ?(["'])\w[\w -]{0,40}\1 ?: ?[^{}\n]{1,40}\}?"""),
    MarkPattern("ids", "a program's own notation", "[", r"""(?m)^\[(["'])[^\n]{1,200}\1\]$"""),
    MarkPattern("ids", "a program's own notation", " at 0x", r"object at 0x\w{1,16}"),
    MarkPattern("commands", "a layout command", "|", rf"(?m)^(?:{_ELEMENTS}|[a-z0-9]{{1,12}}_\w{{1,30}}) ?\|.{{0,40}}"),
    MarkPattern("commands", "a layout command", "rule", r"(?m)^ruler?(?=\n)|(?<=\n)ruler?$"),
    MarkPattern("commands", "a layout command", "\\", r"\\[0-9]{1,3}\\"),
    MarkPattern("commands", "a layout command", "#", r"(?i)#nodraw\b|#\((?:if|switch)\b|#(?:repeat|math|padl);"),
    MarkPattern("commands", "a layout command", "@[", r"@\[[^][\n]{1,40}\]"),
    MarkPattern("commands", "a layout command", "px", r"\b(?:font-size|margin|padding|width): ?[0-9]{1,4}px"),
    MarkPattern("commands", "a command of LaTeX", "\\", r"\\[A-Za-z]{2,20}\{[^{}\n]{0,30}\}?|\\\([^\n]{1,80}?\\\)"),
    MarkPattern("commands", "a command of LaTeX", "$", r"\$[^$\n]{0,60}?(?:\\[A-Za-z]{2}|[_^]\{)[^$\n]{0,60}\$"),
    MarkPattern("commands", "a command of LaTeX", "\\", rf"\\(?:{_LATEX})(?![A-Za-z]|\.\w)"),
    MarkPattern("commands", "a command in brackets", "[", _IN_BRACKETS),
    MarkPattern("commands", "a command of LaTeX", "[", r"\[latex\]|\[/\$\$?\]"),
    MarkPattern("commands", "a formula", "=", r"^=[A-Z]{2,20}\(.{0,40}"),
    MarkPattern("tags", "a tag", "<", rf"(?i)<(?:{_HTML})(?: ?/>| [\w-]{{1,40}}=[^<>]{{0,400}}>)|<!--|</\w{{1,20}}>"),
    MarkPattern(
        "tags", "a tag", "<", r"(?i)<(?:br|hr|p|li) ?/?>|<(?:[a-z]{2,20}=|(?:img|fs|fc|bgc|spc):)[^<>\s/][^<>\n]{0,80}>"
    ),
    MarkPattern("tags", "a tag", "[", rf"(?i)\[/(?:{_BBCODE})\]|\[(?:colou?r|size|url|font)=[^][\n]{{1,80}}\]"),
    MarkPattern(
        "tags", "a tag", "[", r"(?i)\[(?![0-9]{6})(?=[a-f]{0,5}[0-9]|ffffff)[0-9a-f]{6}\]|\[sound:[^][\n]{1,80}\]"
    ),
    MarkPattern("marks", "a mark for a blank", "{{c", r"\{\{c[0-9]{1,3}::[^{}\n]{0,40}\}{0,2}"),
    MarkPattern("tags", "a list of tags", "::", r"\w[\w-]{0,60}(?:::[\w-]{1,60}){2,9}"),
    MarkPattern("tags", "a list of tags", "::", r"#\w[\w-]{0,60}::[\w:-]{1,60}"),
    MarkPattern("marks", "another program's mark", "{@", r"\{@\w{1,20}[^{}\n]{0,60}\}"),
    MarkPattern("marks", "another program's mark", "]{", r"@\w{1,20}\[[^][\n]{1,120}\]\{|\[\[/r(?:oll)? "),
    MarkPattern("marks", "a wiki's link", "[[", rf"\[\[{_LETTER}{{3}}[^][\n]{{0,80}}\]\]"),
    MarkPattern("marks", "a link", "](", r"\[[^][\n]{0,80}\]\((?:https?:|#[a-z]|\.{0,2}/|[\w/-]{1,80}\.\w{2,4}\))"),
    MarkPattern("marks", "a code for a sign", "&", rf"&(?:{_ENTITIES}|#[0-9]{{2,6}}|#x[0-9a-fA-F]{{2,5}});"),
    MarkPattern(
        "marks", "a code for a sign", "%", r"(?<!\S)(?!https?:|www\.)\S{0,40}?\w(?:%20|%[C-E][0-9A-F]%[89AB])\w"
    ),
    MarkPattern("marks", "a code for a sign", "\\", r"\\[#%&]"),
    MarkPattern("marks", "a code for a sign", "\\u", r"\\u[0-9a-fA-F]{4}"),
    MarkPattern("marks", "a code for a sign", "_x00", r"_x00[0-9A-F]{2}_"),
    MarkPattern("marks", "a placeholder", "$", r"\$\{[\w.]{1,40}\}|(?<![\w$])\$[a-z][A-Za-z_]{2,30}\b(?!\$)"),
    MarkPattern(
        "marks", "a placeholder", "%", r"(?<![\w%])(?<![0-9] )%(?:[0-9]\$)?[sd]\b|%\{\w{1,40}\}|%[A-Z_]{3,30}%"
    ),
    PLACEHOLDER,
    STARS,
    MarkPattern("marks", "half a mark for a strike", "~~", r"(?<![\w~])~~\w{1,20}(?![\w~])|\w\w~~(?![\w~])"),
    MarkPattern("marks", "a mark for a strike", "~~", r"(?<![\w~])~~\w[^~\n]{0,40}~~(?!~)"),
    MarkPattern("ids", "an id", "-", rf"\b{UUID}\b"),
    MarkPattern("file-names", "a file's name", ".", rf"(?i)[\w-]{{1,60}}/[\w-]{{1,60}}\.(?:{_PICTURE})\b"),
    SHORT_CODE,
)


def patterns_for(texts: Sequence[str]) -> list[MarkPattern]:
    """List the patterns whose signs are in a field's texts."""
    joined = "\n".join(texts)
    patterns = [mark for mark in PATTERNS if mark.sign in joined]
    if PLACEHOLDER in patterns and _has_costs_in_braces(texts, joined):
        patterns.remove(PLACEHOLDER)
    return patterns


def _has_costs_in_braces(texts: Sequence[str], joined: str) -> bool:
    """Tell whether {0} is a cost, as {T} and {2} are. Placeholders are numbers, and count from 0 in each text."""
    if re.search(r"\{[A-Z]\}|\{0\}[:,]|(?m:^\{0\}$)", joined):
        return True
    return any(re.search(r"\{[1-9]\}", text) and "{0" not in text for text in texts)


def mark_in(typed: str, printed: str, mark: MarkPattern) -> str | None:
    """Find a mark among a text's printed words. One that was typed with an escape is meant."""
    match = re.search(mark.pattern, printed)
    if match is None or (mark is STARS and _is_a_footnote(printed)):
        return None
    if mark.sign in _ESCAPED and _ESCAPED[mark.sign] in typed:
        return None
    return match[0]


def _is_a_footnote(printed: str) -> bool:
    """Tell whether two stars after a word lead to a line that starts with two."""
    _, _, after = printed.partition("**")
    return "\n**" in after and not printed.startswith("**")
