"""The parts of one line of YAML, found without the parser, for mending it and for hints."""

import re

from printkit.source.formats.yaml.draft import STAND_IN

_LEAD = re.compile(r"\s*(?:-\s+)*")
_KEY = re.compile(r"""(?:[^\s"'\[{#*&!][^:#]{0,80}|"[^"]*"|'[^']*'):(?:\s+|$)""")
_COMMENT = re.compile(r"\s#\s(?!of\b)")


def key_start(line: str) -> int:
    """Find where a line's content starts, after its indentation and any list dashes."""
    lead = _LEAD.match(line)
    assert lead is not None
    return lead.end()


def value_start(line: str) -> int:
    """Find where a line's value starts: after its key, if it has one."""
    start = key_start(line)
    if key := _KEY.match(line, start):
        return key.end()
    return start


def value_end(line: str, start: int) -> int:
    """Find where the value that was meant ends: at the end of the line, or before what is plainly a comment."""
    comment = _COMMENT.search(line, start)
    if comment:
        line = line[: comment.start()]
    return max(start, len(line.rstrip()))


def in_quotes(text: str) -> str:
    if '"' not in text and "\\" not in text:
        return f'"{text}"'
    return "'" + text.replace("'", "''") + "'"


def with_quotes(line: str, start: int, end: int | None = None) -> str:
    if end is None:
        end = value_end(line, start)
    return line[:start] + in_quotes(line[start:end]) + line[end:]


def showing(advice: str, mended_line: str) -> str:
    """Make a hint that ends with the line as it should be."""
    line = mended_line.strip().replace(STAND_IN, " ")
    if len(line) > 200:
        line = f"{line[:120]} … {line[-60:]}"
    return f"{advice}: {line}"
