"""The marks that are left among plain words, and that were probably not meant to print."""

import re
from collections.abc import Iterator

from printkit.content.markdown.programs.signs import Dialect
from printkit.content.richtext.wording import quoted

KEEP_THE_MARKS = "to keep the marks, put \\ before them"

_ADDRESS = re.compile(r"^$|[:#/]|\.\w")
_LATEX = (
    "times|cdot|frac|sqrt|leq?|geq?|pm|(?:left|right)arrow|l?dots|q?quad|item|hline|centering|noindent|newline"
    "|linebreak|clearpage|[hv]fill|[hv]space|(?:big|med|small)skip|text[a-z]{2,12}|maketitle|tableofcontents"
)
_ATTRIBUTES = r'\{(?:(?:width|height|position)[:=]|::?[ .#a-z]|[.#][a-z]|[a-z-]{2,20}=")[^{}]{1,200}\}'
_RULE_OF_A_TABLE = r"\| ?:?-{3,}:? ?\||(?<!-)-{2,}+:? ?\| ?:?-{2,}|\|:-{1,2}:?\||\+[-=]{3,}\+|---\+---"
_ICON_OF_A_SITE = r":(?:(?:df|ei|gi|fa[srb]?)_|(?:material|fontawesome|octicons)-)[\w-]{1,60}:"
_UNREAD = {
    r"\[\^[^\]\s]{1,40}\]": "no line says what this footnote is, so add one that starts with this mark and a colon",
    r"!?\[[^\[\]]{0,200}\]\((?=[^()]{0,200}(?:#|\.\w))[^()]{1,200}\)": "write %20 for each space in the round brackets",
    r"!\[[^\[\]]{0,200}\]\[[^\[\]]{1,200}\]": "no line says which file this is, so write it as ![](art/map.png)",
    r"!\[[^\[\]]{1,200}\](?![(\[])": "name the picture's file after it, as in ![The map](art/map.png)",
    r"\{[a-z]{2,20}\|(?=\S)": "this is a mark of some site's own, so take it out",
    r"\[-?@\w[^\[\]]{0,200}\]": "printkit has no list of sources, so name this one in words",
    r"(?<![\w=])==(?=[^\s=])[^=]{1,200}(?<=\S)==": "a highlight must start and end inside the same emphasis",
    _ATTRIBUTES: "put it straight after what it is for",
    r"(?<!\S)%%|<!--": "the comment needs an end",
    r"(?<![\w*])\*\*[^\s*]{1,20}|[^\s*]{1,20}\*\*(?![\w*])": "bold needs ** at each end, with no space inside",
    r"\\(?:column|columnbreak|pagebreak|newpage)\b": "put it on a line of its own",
    r"\\[a-zA-Z]{3,40}(?=\{)": "printkit reads LaTeX only in a book that was written for Pandoc",
    rf"\\(?:{_LATEX})\b": "printkit reads LaTeX only in a book that was written for Pandoc",
    _RULE_OF_A_TABLE: "a table needs a blank line above it, and as many cells in its header as in this line",
    r"^\|[^|]{1,200}\|[^|]{1,200}\|(?!\S)": "a table needs a line such as |---|---| under its first row",
    r"!?\[\[[^\W\d][^\s\[\]]{0,40}": "a name in double brackets needs ]] after it, on the same line",
    r"\]\((?:https?:|#\w|[\w/.%-]{1,200}\.(?:md|html|png|jpe?g|svg)\b)": "write a link as [words](address)",
    r"\[![A-Za-z]{3,20}\]": "a sidebar's label goes on its first line, after >",
    r"(?<!\S)#{2,6}\s?(?=[^\W\d])|^#\xa0": "a heading starts its own line, with a plain space after its marks",
    r"(?<!\S):{3,}+(?!\S{1,40}:)|^!!! [a-z]{3,20}": "a sidebar's first and last marks need their own lines",
    r"(?<![\w~])~~(?=[^\W\d])|(?<=[^\W\d])~~(?![\w~])": "struck words need ~~ at each end, with no space inside",
    r"(?<!\w)__[^\W\d_]{2,20}\b": "bold needs __ at each end, with no space inside",
    r"`{3,}": "the marks round a block of code need lines of their own",
    r"&(?:nbsp|emsp|ensp|thinsp|mdash|ndash|amp|quot|#[0-9]{2,6})\b(?!;)": "this needs a semicolon after it",
    r"</ ?[a-z]{1,12}\b|<(?:br|div|span|img)\b": "this tag has a slip in it, such as a lost >",
    r"^(?:<{7}|>{7}) \w": "this is left from a merge of two versions, so keep one of them",
    _ICON_OF_A_SITE: "write one of printkit's icons, such as <crown>",
    r"</?(?:div|span|img|a|table|font|p) [a-z]{2,12} ?=": "this tag has a slip in it, such as a lost quotation mark",
    r"\(@\w{1,40}\)|(?<!\w)@(?:fig|sec|tbl|eq):\w{1,40}": "printkit does not number these, so type the number",
    r"\{(?:\+\+|--|–|~~)[^{}]{1,200}\}": "this is an editor's change, so accept it or take it out",
    r'^!include |^=== "': "printkit cannot work this out, so type the words in its place",
    r"<%[^<>]{1,200}%>|\$\[\w{1,40}\]": "printkit cannot work this out, so type the words in its place",
}
_BRACES = {r"\{\{[^{}]{0,200}\}\}|\{%[^{}]{0,200}%\}|\{\{|\}\}": "nothing in this book says what it stands for"}
_MAY_BE_UNREAD = re.compile(r"[\[\]\\{}<>|#&`]|==|%%|\*\*|~~|__|:::|!!!|\+-|:\w+[_-]|@|!i")


def unread(words: str, dialect: Dialect) -> Iterator[tuple[str, str]]:
    """Give each such mark with a hint."""
    if not _MAY_BE_UNREAD.search(words):
        return
    patterns = _UNREAD if dialect.has_expressions else _BRACES | _UNREAD
    hints = list(patterns.values())
    for found in re.finditer("|".join(f"({pattern})" for pattern in patterns), words):
        assert found.lastindex  # the number of the pattern that it fits
        yield found[0], hints[found.lastindex - 1]


def lost_definition(line: str, target: str) -> str | None:
    """Word the warning for a line such as "[gold]: money", which defines a link, and so does not print."""
    if _ADDRESS.search(target):
        return None
    return f"{quoted(line.strip())} names a link's address, so it will not print"
