"""What single programs write in ways of their own, rewritten as the marks that others share."""

import re
from collections.abc import Iterator

from printkit.content.markdown.programs.rewriting import CODE, Rewrite, outside_code
from printkit.content.markdown.programs.signs import Dialect

_FENCED = r" *`{3,}(?P<name>.*)\n(?P<inside>(?:.*\n)*) *`{3,}"
_RAW = r"\{=(\w+)\}"
_RAW_THAT_IS_READ = ("latex", "tex", "html", "markdown")
_CALLOUT_SETTING = r"\A\n*(?:(?:title|collapse|icon|color): ?.*\n)*"
# Notion writes a line break in a cell as it is, so a row goes on until a line ends in a bar.
_BROKEN_ROW = r"^ *+\|.*+(?<!\|)\n(?:(?! *+[|#]).*+(?<!\|)\n){0,40}+(?! *+\| ).*+(?<=\|)"
_BOLD_AFTER_BOLD = r"(?<=[^\s*])\*{4}(?=[^*\n])"
_SIGN_AFTER_A_BULLET = r"^[ \t]*+[-*+] ++(?=[-+] [0-9]|>=? ?[0-9])"  # as in "- + 2 attack"
# A formatter may put a tag's last sign on the next line.
_WRAPPED_TAG = r'</?[a-z]{1,12}(?:\s++[\w-]{1,40}="[^"<>]{0,400}"){0,20}+(?P<gap>\n[ \t]++)(?=>)'
_KRAMDOWNS_RULE = r"(?<=\n\n)\|-{3,}\n|^\|={3,}\n"  # above a table, or above its foot
_LATER_SETTINGS = r"(?<=\n\n)---\n(?:[a-z][\w-]{0,40}:.*\n(?:(?: |- ).*\n){0,40}+){1,40}+(?:---|\.\.\.)$"
_COLUMN_MARK = r"^(?:---|===) (?:start-multi-column|end-multi-column|end-column|column-(?:end|break))\b.*"


def special_fences(text: str, dialect: Dialect) -> Iterator[Rewrite]:
    """Unwrap what only looks like code: Pandoc's raw text, Obsidian's old call-outs, and GitHub's maths."""
    for code in re.finditer(f"{CODE}(?P<raw>{_RAW})?", text, re.MULTILINE):
        if code["raw"] and code["ticks"]:
            raw = _unwrapped(code["raw"], code["code"].strip("`"), dialect) or ""
            yield Rewrite(*code.span(), raw.lstrip("\n"))
        elif code["fence"] and (fenced := re.fullmatch(_FENCED, code[0])):
            words = _unwrapped(fenced["name"].strip(), fenced["inside"], dialect)
            if words is not None:
                yield Rewrite(*code.span(), words)


def _unwrapped(name: str, inside: str, dialect: Dialect) -> str | None:
    if raw := re.fullmatch(_RAW, name):
        if raw[1] in _RAW_THAT_IS_READ:
            return f"\n{inside}"
        return ""
    if name.startswith("ad-"):
        titles = re.findall(r"(?m)^title: ?(.*)", inside)
        blocks = re.sub(_CALLOUT_SETTING, lambda settings: "\n" * settings[0].count("\n"), inside)
        return f"::: {name[3:]} {{.callout}} {' '.join(titles)}\n{blocks}:::"
    if dialect.is_in_a_game:
        return None
    if name in ("toc", "table-of-contents"):
        return "[TOC]"
    if name == "math":
        return f"$$\n{inside}$$"
    if dialect.is_homebrewery and not inside.strip():  # its old mark for a new column
        return "\\column"
    return None


def notions_slips(text: str) -> Iterator[Rewrite]:
    for slip in outside_code(f"(?P<row>{_BROKEN_ROW})|{_BOLD_AFTER_BOLD}", text):
        yield Rewrite(*slip.span(), re.sub(r"\n+", "<br>", slip["row"] or ""))


def small_marks(text: str, dialect: Dialect) -> Iterator[Rewrite]:
    """Keep signs from being read as a list or a quotation, and take out the marks that only steer a program."""
    patterns = [f"(?P<bullet>{_SIGN_AFTER_A_BULLET})", _WRAPPED_TAG]
    if dialect.is_pandoc:
        patterns.append(_LATER_SETTINGS)
    if dialect.is_obsidian:
        patterns.append(_COLUMN_MARK)
    if dialect.is_jekyll:
        patterns.append(r"\\(?=\\$)")  # kramdown breaks a line with two, and CommonMark with one
        patterns.append(_KRAMDOWNS_RULE)
    for mark in outside_code("|".join(patterns), text):
        if mark["bullet"]:
            yield Rewrite(mark.end(), mark.end(), "\\")
        elif mark["gap"]:
            yield Rewrite(*mark.span("gap"))
        else:
            yield Rewrite(*mark.span())


def rows_as_a_table(text: str) -> Iterator[Rewrite]:
    """Put a rule under a database's header, and close up its rows, each of which has the line that it has in CSV."""
    header, _, _ = text.partition("\n")
    rule = "|---" * (len(re.findall(r"(?<!\\)\|", header)) - 1) + "|\n"
    for line_ends in re.finditer(r"\n+", text):
        if line_ends.start() == len(header):
            yield Rewrite(*line_ends.span(), f"\n{rule}")
        elif len(line_ends[0]) > 1:
            yield Rewrite(*line_ends.span(), "\n")


def plain_tildes(text: str) -> Iterator[Rewrite]:
    """Escape the sign in a line such as "~ 30 minutes", with which only Pandoc starts a definition."""
    for line in outside_code(r"^(?:[ >]*> ?| {0,3})(?=~ )", text):
        yield Rewrite(line.end(), line.end(), "\\")
