"""YAML that parses, but not as its writer meant. Each check reports the slip and gives back what was meant."""

import re
from typing import Any, NamedTuple

from printkit.base.places import Place
from printkit.base.problems import Problems, Severity
from printkit.source.formats.yaml.draft import indentation
from printkit.source.formats.yaml.lines import in_quotes, showing, value_end, value_start, with_quotes
from printkit.source.nodes import Node, Scalar, Table

QUOTE_IT = "put the text in quotes"
CURLY_QUOTED = re.compile("[“”„]([^“”„]*)[“”]|‘(.*)’")

_HEX_OR_NUMBER = re.compile(r"#(?:[0-9]|(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})\s*(?:$|#|[0-9]+%))", re.IGNORECASE)
_COLOR = "(?i)#(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})"
_HASH_IN_WORDS = re.compile(r" #(?:[^\s#]| of\b)")
_HASH_THEN_WORDS = re.compile(r" # (?!of\b)\S")
_HASH_THEN_NUMBER = re.compile(r" # [0-9]+\s*$")
_QUOTATION_KEY = re.compile("flavou?r|quot|motto|say|epigraph|speech|dialog|line", re.IGNORECASE)
_ENTRY = re.compile(r"\s*(?:- |[\w-]+:(?: |$))")
_WINDOWS_PATH = re.compile(
    r'[^"]*(?<!\\)\\[^\\"]+\.(?:png|jpe?g|webp|tiff?|svg|csv|tsv|xlsx|ya?ml|[ot]tf|ttc|woff2?)', re.I
)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_COMMENT_NEXT = re.compile(r"\s*#")
_COLON_NEXT = re.compile(r"""["']?\s*:""")


class Setting(NamedTuple):
    """What surrounds a scalar."""

    key: Node | None  # the one that it is the value of
    is_key: bool
    parent: Place
    in_brackets: bool
    is_data: bool  # as a file that another program reads may be


def _line(place: Place) -> str:
    return place.file.lines[place.line - 1]


def _rest_of_line(place: Place, start: int) -> Scalar:
    text = _line(place)[start : value_end(_line(place), start)]
    return Scalar(text, place._replace(column=start + 1, length=len(text) or 1), True)


def _quote_hint(place: Place) -> str:
    return showing(QUOTE_IT, with_quotes(_line(place), place.column - 1))


def checked(scalar: Scalar, event: Any, setting: Setting, problems: Problems) -> Scalar:
    """Report any slip in a scalar, and give what was meant. compose.py asks only about those that may have one."""
    last_line = event.end_mark.line + 1
    if event.style in ("|", ">"):
        return _empty_block(scalar, problems)
    if last_line > scalar.place.line and not setting.in_brackets:
        _swallowed_lines(scalar, last_line, setting, problems)
    if event.style == '"':
        return _backslashes(scalar, problems)
    if event.style:
        return scalar
    if not setting.is_key and last_line <= len(scalar.place.file.lines):
        scalar = _cut_at_hash(scalar, last_line, event.end_mark.column, setting.is_data, problems)
    return _curly_quotes(scalar, setting, problems)


def _empty_block(scalar: Scalar, problems: Problems) -> Scalar:
    """Report `>5`, which is the heading of a block with nothing in it."""
    after_the_sign = _line(scalar.place)[scalar.place.column :]
    if scalar.text or scalar.place.length == 1 or not after_the_sign[:1].isdigit():
        return scalar
    report_special_start(scalar.place, problems)
    return _rest_of_line(scalar.place, scalar.place.column - 1)


def _cut_at_hash(scalar: Scalar, last_line: int, end: int, is_data: bool, problems: Problems) -> Scalar:
    """Report `color: #c00` or `Deal 2 #1`, whose ends YAML takes for comments."""
    place = scalar.place._replace(line=last_line)
    line = _line(place)
    comment = _COMMENT_NEXT.match(line, end)
    if not comment:
        return scalar
    hash_at = comment.end() - 1
    is_certain = _HEX_OR_NUMBER.match(line, hash_at) and (hash_at - end == 1 or not scalar.text)
    if not is_certain and (not _HASH_IN_WORDS.match(line, end) or scalar.text.isdigit()):
        return scalar
    lost = _rest_of_line(place, hash_at)
    if is_data and not scalar.text and re.fullmatch(_COLOR, lost.text):
        return lost
    message = f'"#" starts a comment, so "{lost.text}" is left out'
    severity: Severity = "error" if is_certain else "warning"
    if last_line != scalar.place.line:
        hint = 'put the whole text in quotes, or start it with ">" and a new line'
        problems.report(severity, lost.place, message, hint)
        return scalar
    meant = lost
    if scalar.text:
        meant = _rest_of_line(place, place.column - 1)
    problems.report(severity, lost.place, message, _quote_hint(meant.place))
    return meant if is_certain else scalar


def check_hash_after(scalar: Scalar, is_prose: bool, problems: Problems) -> None:
    """Warn where what looks like a comment after a value may be the rest of it."""
    place = scalar.place
    line = _line(place)
    end = place.column - 1 + len(scalar.text)
    is_unfinished = is_prose and not scalar.text.rstrip("*)”").endswith(tuple(".!?…"))
    doubtful = _HASH_THEN_WORDS if is_unfinished else _HASH_THEN_NUMBER
    if doubtful.match(line, end):
        lost = _rest_of_line(place, end + 1)
        mended = with_quotes(line, place.column - 1, len(line.rstrip()))
        hint = showing(f'if it is a comment, put two spaces before the "#"; if not, {QUOTE_IT}', mended)
        problems.warning(lost.place, f'"#" starts a comment, so "{line[end:].strip()}" is left out', hint)


def _curly_quotes(scalar: Scalar, setting: Setting, problems: Problems) -> Scalar:
    """Report curly quotes around a name, a number or a colour, which are an editor's doing. A quotation keeps them."""
    found = CURLY_QUOTED.fullmatch(scalar.text)
    if not found or scalar.quoted:
        return scalar
    inner = found[1] or found[2] or ""
    place = scalar.place
    is_certain = setting.is_key or inner.startswith(("#", "{{")) or not inner
    is_a_quotation = isinstance(setting.key, Scalar) and _QUOTATION_KEY.search(setting.key.text)
    is_speech = inner.endswith(tuple(".!?…—")) or is_a_quotation
    if is_speech and not is_certain:
        return scalar
    line = _line(place)
    start = place.column - 1
    hint = showing("use straight quotes", line[:start] + in_quotes(inner) + line[start + place.length :])
    if is_certain:
        problems.error(place, "curly quotes do not work as quotes in YAML", hint)
        return Scalar(inner, place, True)
    problems.warning(
        place, "these curly quotes will be printed", f"to keep them, put straight ones around them; or {hint}"
    )
    return scalar


def _backslashes(scalar: Scalar, problems: Problems) -> Scalar:
    place = scalar.place
    line = _line(place)
    start = place.column - 1
    typed = line[start : start + place.length]
    if not _CONTROL.search(scalar.text) and not ("\\" in typed and _WINDOWS_PATH.fullmatch(typed)):
        return scalar
    hint = showing("use single quotes", line[: start - 1] + in_quotes(typed) + line[start + place.length + 1 :])
    problems.error(place, 'between double quotes, "\\" and the letter after it turn into another character', hint)
    return scalar._replace(text=typed)


def _swallowed_lines(scalar: Scalar, last_line: int, setting: Setting, problems: Problems) -> None:
    """Report text that runs on over lines that look like entries of their own."""
    place = scalar.place
    for number, line in enumerate(place.file.lines[place.line : last_line], place.line + 1):
        if scalar.quoted and _ENTRY.match(line) and indentation(line) < setting.parent.column:
            message = f"the quote that opens here is not closed until line {last_line}"
            problems.error(
                place, message, showing("close it on this line", _line(place) + _line(place)[place.column - 2])
            )
            return
        if not scalar.quoted and line.lstrip().startswith("- "):
            hint = 'line it up with the other items of its list; for a list inside text, start the text with "|"'
            problems.warning(
                Place(place.file, number, indentation(line) + 1), "this line joins the text above it", hint
            )
            return


def _has_colon(key: Scalar) -> bool:
    place = key.place
    return bool(_COLON_NEXT.match(_line(place), place.column - 1 + place.length))


def _is_stray(key: Node, value: Node) -> bool:
    """Say whether these are words between braces with no colon after them, which YAML takes for a key."""
    is_empty = isinstance(value, Scalar) and not value.text and not value.quoted
    return is_empty and not (isinstance(key, Scalar) and _has_colon(key))


def braces_meant_as_text(children: list[Node], place: Place, problems: Problems) -> Scalar | None:
    """Report `{{ card.name }}` or `{T}` without quotes, and give it as a text."""
    if not children or not _is_stray(children[0], children[1]):
        return None
    line = _line(place)
    start = place.column - 1
    end = line.find("}", start) + 1 or len(line)
    is_double = line.startswith("{{", start)
    if is_double and line.startswith("}", end):
        end += 1
    place = place._replace(length=end - start)
    if is_double or not line.endswith("{", 0, start):  # the outer pair of {{ }} speaks for both
        first = children[0]
        if isinstance(first, Scalar) and re.fullmatch(r"\w+:\S.*", first.text):
            mended = line[:start] + re.sub(r"([{,]\s*\w+:)(?=\S)", r"\1 ", line[start:])
            problems.error(first.place, "a colon needs a space after it", showing("add one", mended))
        else:
            problems.error(place, special_start("{"), showing(QUOTE_IT, with_quotes(line, start, end)))
    return Scalar(line[start:end], place, True)


def rejoined_at_commas(children: list[Node], problems: Problems) -> list[Node]:
    """Report `{text: Gain 1, then draw 2}`, where the comma ends the text, and join its parts again."""
    kept: list[Node] = []
    cut: dict[int, Place] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not _is_stray(key, value):
            kept += key, value
            continue
        text = kept[-1]
        if isinstance(text, Scalar) and not text.quoted and text.place.line == key.place.line:
            whole = text.place._replace(length=key.place.column + key.place.length - text.place.column)
            kept[-1] = Scalar(_line(whole)[whole.column - 1 :][: whole.length], whole)
            cut.setdefault(len(kept) - 1, key.place)
        else:
            problems.error(key.place, "between { }, this is not a key with a value", "write key: value, or use quotes")
    for index, place in cut.items():
        start = kept[index].place.column - 1
        length = kept[index].place.length
        hint = showing(QUOTE_IT, with_quotes(_line(place), start, start + length))
        problems.error(place, "between { }, a comma ends the value, so these words are cut off from it", hint)
    return kept


def special_start(sign: str) -> str:
    return f'text that starts with "{sign}" needs quotes, because YAML gives that sign a meaning of its own'


def report_special_start(place: Place, problems: Problems) -> None:
    problems.error(place, special_start(_line(place)[place.column - 1 : place.column]), _quote_hint(place))


def report_unknown_alias(place: Place, near: str | None, problems: Problems) -> Scalar:
    line = _line(place)
    name = line[place.column :][: place.length - 1]
    if near:
        hint = near
    elif "<<" in line[: value_start(line)]:
        hint = f"mark what it repeats with &{name}"
    else:
        hint = _quote_hint(place)
    problems.error(place, f'"*{name}" repeats what is marked "&{name}", and nothing complete above it is', hint)
    return Scalar("*" + name, place, True, faulty=True)


def report_unused_anchor(place: Place, problems: Problems) -> None:
    mark = _line(place)[place.column - 1 :][: place.length]
    problems.warning(place, f'"{mark}" is read as a label that nothing uses, and is left out', _quote_hint(place))


def report_bad_key(key: Node, table: Table, problems: Problems) -> None:
    """Report a key that is a list or a table, or that the table has already."""
    if not isinstance(key, Scalar):
        report_special_start(key.place, problems)
        return
    first = table.key_places[key.text]
    line = _line(key.place)
    start = key.place.column - 1
    hint = "keep one of them"
    if _line(first)[: first.column - 1].endswith("- ") and line[:start].isspace():
        hint = showing("keep one of them or, if a new entry starts here, give it a dash", "- " + line[start:])
    problems.error(key.place, f'"{key.text}" is given twice, here and on line {first.line}', hint)
