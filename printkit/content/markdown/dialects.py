"""What editors add to CommonMark: the little that is read, and a word about what would print as it is typed."""

import re
from collections.abc import Iterator

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from printkit.content.richtext.wording import quoted

_FRONT_MATTER = re.compile(r"--- *\n(?:[\w-]+(?: [\w-]+)?:.*\n(?:(?:[ \t#]|- ).*\n|\n)*)+(?:---|\.\.\.) *\n")
_ASIDE = re.compile(r"^( *)<aside> *\n((?:(?! *</?aside>).*\n)*) *</aside> *$", re.MULTILINE)
_CODE_OR_COMMENT = re.compile(r"^ *```.*?^ *```|`[^`\n]*`|(?P<comment>(?<![0-9\\%])%%.*?%%)", re.MULTILINE | re.DOTALL)
_ADDRESS = re.compile(r"^$|[:#/]|\.\w")
_LINE_MARKS = {
    **dict.fromkeys(("\\page", "\\pagebreak", "\\newpage"), "page_break"),
    **dict.fromkeys(("\\column", "\\columnbreak"), "column_break"),
    **dict.fromkeys(("[toc]", "[[toc]]", "[[_toc_]]"), "contents"),
}
PICTURE_ENDING = r"\.(?i:png|jpe?g|svgz?|webp|tiff?|gif)"
_WORDS = r"(?P<words>[^\[\]]{0,200})"
_PICTURE = r'(?P<target>[^"<>|\[\]\n]{1,200}?' + PICTURE_ENDING + ")"
_PLACING = r"(?:\| *(?:[0-9x]+|center|left|right) *){0,3}"  # on a screen
_LOOSE_TARGETS = (
    re.compile(rf"!\[\[{_PICTURE} *{_PLACING}(?:\|{_WORDS})?\]\]"),  # as Obsidian shows a picture
    re.compile(rf'!\[{_WORDS}\]\({_PICTURE}(?P<title> +"[^"\n]{{0,200}}")?\)'),  # with spaces in the file's name
    re.compile(rf'\[{_WORDS}\]\((?P<target>#[^()"<>\n]{{1,200}})\)'),  # or in the heading's
)
# CommonMark leaves "**Note: **this", as Notion writes it, and bold quotations in Japanese, with their stars.
LOOSE_BOLD = re.compile(r"(?<!\*)\*\*([^*\s][^*]{0,400})\*\*(?!\*)")
_KEEP = "to keep the marks, put \\ before them"
_UNREAD = {
    r"\[\^[^\]\s]{1,40}\]": "printkit has no footnotes, so use a sidebar",
    r"!\[\[[^\[\]]{1,200}\]\]": "write a picture as ![](art/map.png)",
    r"\[\[[^\[\]]{1,200}\]\]": "write a link to a heading as [words](#heading)",
    r"!?\[[^\[\]]{0,200}\]\((?=[^()]{0,200}(?:#|\.\w))[^()]{1,200}\)": "write %20 for each space in the round brackets",
    r"!\[[^\[\]]{0,200}\]\[[^\[\]]{1,200}\]": "no line says which file this is, so write it as ![](art/map.png)",
    r"(?<![\w=])==(?=[^\s=])[^=]{1,200}(?<=\S)==": "for emphasis, write **words**",
    r"^\{(?:width|height|position)[:=][^{}]{1,200}\}": 'size a picture as ![](art/map.png "50%")',
    r"(?<!\S)%%": "end the comment with another %%",
    r"(?<![\w*])\*\*[^\s*]{1,20}|(?<!\S)[^\s*]{1,20}\*\*(?![\w*])": "bold needs ** at each end, with no space inside",
    r"\\(?:column|columnbreak|pagebreak|newpage)\b": "put it on a line of its own",
}
_ANY_UNREAD = "|".join(f"({pattern})" for pattern in _UNREAD)
_MAY_BE_UNREAD = re.compile(r"[\[\\{]|==|%%|\*\*")


def front_matter(text: str) -> int:
    """Measure the settings for another program that a file opens with, if it has any."""
    found = _FRONT_MATTER.match(text)
    return found.end() if found else 0


def asides_quoted(text: str) -> str:
    """Rewrite Notion's call-outs as quotations, line for line."""

    def quotation(aside: re.Match[str]) -> str:
        indent = aside[1]
        lines = aside[2].split("\n")[:-1]
        return "\n" + "".join(f"{indent}> {line.removeprefix(indent)}\n" for line in lines)

    return _ASIDE.sub(quotation, text)


def comments(text: str, start: int) -> list[tuple[int, int]]:
    """Give the start and the end of each of Obsidian's %%private comments%%, from `start` on."""
    if "%%" not in text:
        return []
    return [found.span() for found in _CODE_OR_COMMENT.finditer(text, start) if found["comment"]]


def line_mark(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Parse a mark on a line of its own, which needs no blank line before it. This is a rule for markdown-it."""
    start = state.bMarks[line] + state.tShift[line]
    typed = state.src[start : state.eMarks[line]]
    kind = _LINE_MARKS.get(typed.rstrip().lower())
    if not kind or state.is_code_block(line):
        return False
    if not silent:
        state.push(kind, "", 0).map = [line, line + 1]
        state.line = line + 1
    return True


def loose_target(state: StateInline, silent: bool) -> bool:
    """Parse a picture or a link that CommonMark would leave as words. This is a rule for markdown-it."""
    matches = (pattern.match(state.src, state.pos, state.posMax) for pattern in _LOOSE_TARGETS)
    found = next(filter(None, matches), None)
    if not found:
        return False
    if not silent:
        parts = found.groupdict("")
        sign = "!" if found[0].startswith("!") else ""
        if state.pending:
            state.pushPending()
        strict = f"{sign}[{parts['words']}](<{parts['target'].strip()}>{parts.get('title', '')})"
        state.tokens += state.md.inline.parse(strict, state.md, state.env, [])
    state.pos = found.end()
    return True


def unread(words: str) -> Iterator[tuple[str, str]]:
    """Give each mark in plain words that was probably not meant to print, with a hint."""
    if not _MAY_BE_UNREAD.search(words):
        return
    hints = list(_UNREAD.values())
    for found in re.finditer(_ANY_UNREAD, words):
        assert found.lastindex  # the number of the pattern that it fits
        yield found[0], f"{hints[found.lastindex - 1]}; {_KEEP}"


def lost_definition(line: str, target: str) -> str | None:
    """Word the warning for a line such as "[gold]: money", which defines a link, and so does not print."""
    if _ADDRESS.search(target):
        return None
    return f"{quoted(line.strip())} names a link's address, so it will not print"
