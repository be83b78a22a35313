"""Guesses at what a line that does not parse was meant to be, likeliest first. The parser judges each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.source.formats.yaml.draft import indentation
from printkit.source.formats.yaml.lines import (
    in_quotes,
    key_start,
    showing,
    value_end,
    value_start,
    with_quotes,
)
from printkit.source.formats.yaml.misreads import CURLY_QUOTED, QUOTE_IT, special_start

_LONGEST_LINE = 5_000  # longer ones are not guessed at
_NEIGHBOURS = 60  # lines above, whose indentation a line may have been meant to share
_BRACKETED_VALUE = re.compile(r"""(?:[\[,]|\w:(?= )) *+(?![\w-]+: )((?:\{\{.*?\}\}|[^,\[\]{}"'])++)(?=[,\]}])""")
_ODD_IN_BRACKETS = re.compile(r"^[#*&!@%`>|?]| #|: |\{\{|\?")
_OPEN = re.compile(r""""[^"]*|'[^']*|\[[^\]]*|\{[^}]*""")


class Mend(NamedTuple):
    changes: dict[int, str]  # new lines, by index
    line: int
    column: int
    length: int
    message: str
    hint: str
    is_sure: bool = False  # right even if the parser now stops sooner, at a slip that this one hid


def guesses(lines: list[str], stopped: int, began: int) -> Iterator[Mend]:
    """Suggest mends. The parser gave up on the line `stopped`, in something that starts on the line `began`."""
    yield from _fences(lines)
    yield from _tabs(lines, stopped)
    yield from _left_open(lines, stopped)
    above = [index for index in range(stopped - 1, max(stopped - _NEIGHBOURS, -1), -1) if _has_content(lines[index])]
    suspects = [index for index in dict.fromkeys([stopped, began, *above[:1]]) if _has_content(lines[index])]
    suspects = [index for index in suspects if len(lines[index]) <= _LONGEST_LINE]
    for guess in (_punctuation, _quotes, _brackets, _special_text):
        for index in suspects:
            yield from guess(lines[index], index)
    for index in (stopped, *above[:1]):
        yield from _indentation(lines, index)
    for index in suspects:
        yield from _missing_colon(lines[index], index)


def _has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _mend(index: int, line: str, start: int, end: int, message: str, advice: str) -> Mend:
    return Mend({index: line}, index, start, end - start, message, showing(advice, line))


def respaced(changes: dict[int, str], index: int, length: int, what: str) -> Mend:
    """Make one mend for a way of indenting that the whole file shares."""
    message = f"YAML needs ordinary spaces here, and this line has {what}"
    if len(changes) > 1:
        message += f" ({len(changes):,} lines have them)"
    return Mend(changes, index, 0, length, message, f'replace them with spaces: "{changes[index][:200]}"')


def _fences(lines: list[str]) -> Iterator[Mend]:
    fences = {index: "" for index, line in enumerate(lines) if line.startswith("```")}
    if fences:
        message = '"```" came along when this text was copied, and is not YAML'
        yield Mend(fences, min(fences), 0, 3, message, "delete the lines that start with it", is_sure=True)


def _tabs(lines: list[str], stopped: int) -> Iterator[Mend]:
    if "\t" not in lines[stopped][: key_start(lines[stopped])]:
        return
    leads = {index: line[: key_start(line)] for index, line in enumerate(lines) if "\t" in line}
    for width in (2, 4, 8):
        changes = {
            index: lead.expandtabs(width) + lines[index][len(lead) :] for index, lead in leads.items() if "\t" in lead
        }
        yield respaced(changes, stopped, len(leads[stopped]), "tabs")


def _left_open(lines: list[str], stopped: int) -> Iterator[Mend]:
    """Look upwards for a quote or a bracket that is not closed, since that stops the parser far below it."""
    following = ""
    for index in range(min(stopped + 1, len(lines) - 1), -1, -1):
        line = lines[index]
        if not _has_content(line) or len(line) > _LONGEST_LINE:
            continue
        runs_on = indentation(following) > key_start(line) or following.lstrip()[:1] in ("]", "}")
        following = line
        if index <= stopped and not runs_on and _OPEN.fullmatch(line, value_start(line)):
            for mend in (*_quotes(line, index), *_brackets(line, index)):
                yield mend._replace(is_sure=True)


def _punctuation(line: str, index: int) -> Iterator[Mend]:
    start = key_start(line)
    if found := re.match(r"[–—•−*]\s+(?=\w)|-(?=[^\W\d][\w ]*:)", line[start:]):
        mended = f"{line[:start]}- {line[start + found.end() :]}"
        mend = _mend(index, mended, start, start + 1, "an item of a list starts with a hyphen and a space", "write")
        yield mend._replace(is_sure=found[0] == "-")
        return
    found = re.match(r"([\w-]+)(?::(?!//)|\s*[：=;]\s*)(?=\S)", line[start:])
    if found and value_start(line) == start:
        mended = f"{line[:start]}{found[1]}: {line[start + found.end() :]}"
        yield _mend(index, mended, start, start + found.end(), "a key needs a colon and a space after it", "write")


def _quotes(line: str, index: int) -> Iterator[Mend]:
    start = value_start(line)
    end = value_end(line, start)
    value = line[start:end]

    def as_text(text: str, message: str, advice: str) -> Mend:
        return _mend(index, line[:start] + in_quotes(text) + line[end:], start, end, message, advice)

    curly = CURLY_QUOTED.fullmatch(value) and (": " in value or " #" in value)
    if curly or re.fullmatch(r'"[^"]*[“”]|\'[^\']*’|“[^"]*: [^"]*"', value):
        yield as_text(value[1:-1], "curly quotes do not work as quotes in YAML", "use straight quotes")
    if value[:1] not in ('"', "'"):
        return
    quote = value[0]
    inner = value[1:-1]
    if len(value) > 1 and value.endswith(quote):
        if quote == '"' and "\\" in inner.replace('\\"', ""):
            yield as_text(inner, 'between double quotes, "\\" starts a special code', "use single quotes")
        if re.fullmatch(r'"[^"]*[^\s"]"[ ,][^"]*"[^"]*"', value):
            yield as_text(value, "this text goes on after its closing quote", "put quotes around all of it")
        if quote in inner.replace("''", "").replace('\\"', ""):
            yield as_text(inner, f"the {quote} inside this text ends it early", "use the other kind of quotes")
    elif value.count(quote) > 1:
        yield as_text(value, "this text goes on after its closing quote", "put quotes around all of it")
    else:
        is_an_apostrophe = re.match("'(?:t[iw]s|twas|til|em)\\b", value, re.IGNORECASE)
        meant = value if is_an_apostrophe else value[1:]
        yield as_text(meant, f"this {quote} opens a quote that is not closed", "write")


def _brackets(line: str, index: int) -> Iterator[Mend]:
    start = value_start(line)
    end = value_end(line, start)
    value = line[start:end]
    if not value.startswith(("[", "{")) or value.startswith(("{{", "{%")):
        return
    odd = [found for found in _BRACKETED_VALUE.finditer(line, start) if _ODD_IN_BRACKETS.search(found[1])]
    if odd:
        mended = line
        for found in reversed(odd):
            mended = with_quotes(mended, found.start(1), found.start(1) + len(found[1].rstrip()))
        yield _mend(index, mended, *odd[0].span(1), "between brackets, this text needs quotes", QUOTE_IT)
    closer = "]" if value[0] == "[" else "}"
    if value.count(value[0]) > value.count(closer) and len(value) > 1 and not value.endswith(","):
        mended = line[:end] + closer + line[end:]
        yield _mend(index, mended, start, start + 1, f'this "{value[0]}" is not closed', "close it")


def _special_text(line: str, index: int) -> Iterator[Mend]:
    start = value_start(line)
    end = value_end(line, start)
    value = line[start:end]
    if re.fullmatch(r"[|>][-+0-9]{0,2}|[&*][\w-]+|[\[{]|", value):  # YAML's own signs, used as YAML means them
        return
    colon = re.search(":(?: |$)", value)
    if value[0] in "*&![]{}@%`|>," or re.match("[-?:](?: |$)", value):
        if not (value[0] in "[{" and value.endswith(("]", "}", ",")) and re.match(r".\s*[\w-]+: ", value)):
            yield _mend(index, with_quotes(line, start), start, end, special_start(value[0]), QUOTE_IT)
    elif start > key_start(line) and value[0] not in "\"'" and colon:
        at = start + colon.start()
        yield _mend(index, with_quotes(line, start), at, at + 1, "a colon inside text is read as a new key", QUOTE_IT)


def _indentation(lines: list[str], index: int) -> Iterator[Mend]:
    line = lines[index]
    own = indentation(line)
    is_item = key_start(line) > own
    if not is_item and value_start(line) == own:
        return
    above = [other for other in reversed(lines[max(index - _NEIGHBOURS, 0) : index]) if _has_content(other)]
    if above and not is_item and " " in line[own : value_start(line)].strip() and own > key_start(above[0]):
        hint = 'put the whole text in quotes, or start it with ">" and a new line'
        mended = {index: line.replace(":", ";")}
        yield Mend(mended, index, line.index(":"), 1, "a colon inside text is read as a new key", hint)
    if is_item:
        columns = [indentation(other) for other in above if key_start(other) > indentation(other)]
    else:
        columns = [key_start(other) for other in above if value_start(other) > key_start(other)]
    for column in [column for column in dict.fromkeys(columns) if column != own][:4]:
        mended = {index: " " * column + line[own:]}
        if is_item:  # an item's other keys move with it, if they were typed in line with it
            for below in range(index + 1, len(lines)):
                if indentation(lines[below]) < key_start(line):
                    break
                mended[below] = " " * column + lines[below][own:]
        hint = f'start it with {column} spaces, not {own}: "{mended[index][:200]}"'
        mend = Mend(mended, index, own, len(line.strip()), "this line is not lined up with those around it", hint)
        yield mend
        if len(mended) > 1:
            yield mend._replace(changes={index: mended[index]})


def _missing_colon(line: str, index: int) -> Iterator[Mend]:
    start = key_start(line)
    word = re.match(r"[\w-]+(?= |$)", line[start:])
    if word and value_start(line) == start:
        end = start + word.end()
        advice = "if it belongs to the text above, indent it further; if it is a key, write"
        yield _mend(index, f"{line[:end]}:{line[end:]}", start, end, "this line has no key with a colon", advice)
