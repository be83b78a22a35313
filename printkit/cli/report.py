"""How problems, tables and progress look in a terminal."""

import sys
import time
import unicodedata
from collections.abc import Iterable, Sequence

import click

from printkit.base.counts import plural
from printkit.base.problems import Note, Problem

_WIDEST = 110  # characters of a quoted line
_MOST_REPEATS = 3
_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}


def printable(text: str) -> str:
    """Replace control characters, so that a file's own text cannot steer the terminal."""
    return "".join(map(_printable_letter, text))


def _printable_letter(letter: str) -> str:
    if letter == "\t":
        return " "
    if unicodedata.category(letter) == "Cc":
        return "?"
    return letter


def as_typed(name: str) -> str:
    """Give a name as it would be typed in a command."""
    if " " in name:
        name = f'"{name}"'
    return printable(name)


def _columns(text: str) -> int:
    """Measure text in a terminal, where an accent takes no column and an East Asian letter takes two."""
    width = 0
    for letter in text:
        if unicodedata.combining(letter):
            continue
        is_wide = unicodedata.east_asian_width(letter) in "WF"
        width += 2 if is_wide else 1
    return width


def _quoted_line(problem: Problem) -> list[str]:
    """Quote the part of the line around the fault, and only that, since a whole deck may be one line of JSON."""
    start = problem.column - 1
    cut = 0
    if start > _WIDEST * 3 // 4:
        cut = start - _WIDEST // 4
    line = printable(problem.excerpt[cut : cut + 2 * _WIDEST]).rstrip()
    if cut:
        line = "..." + line
        start += 3 - cut
    if len(line) > _WIDEST:
        line = line[: _WIDEST - 3] + "..."
    carets = "^" * max(1, _columns(line[start : start + problem.length]))
    number = f"{problem.line:5}"
    pointer = " " * _columns(line[:start]) + click.style(carets, fg=_COLORS[problem.severity])
    return [f"{number} | {line}", f"{' ' * len(number)} | {pointer}"]


def _folded(problems: Sequence[Problem]) -> list[tuple[Problem, list[int]]]:
    """Give a problem that is repeated word for word down a file once, with the other lines' numbers."""
    alike: dict[tuple[str | None, ...], list[Problem]] = {}
    for problem in problems:
        wording = problem.file, problem.sheet, problem.severity, problem.without_cell, problem.hint
        alike.setdefault(wording, []).append(problem)
    repeated_at: dict[Problem, list[int]] = {}
    hidden = set[Problem]()
    for first, *repeats in alike.values():
        if len(repeats) >= _MOST_REPEATS:
            repeated_at[first] = [repeat.line for repeat in repeats]
            hidden.update(repeats)
    return [(problem, repeated_at.get(problem, [])) for problem in problems if problem not in hidden]


def show_problems(problems: Sequence[Problem]) -> None:
    for problem, repeats in _folded(problems):
        severity = click.style(f"{problem.severity}:", fg=_COLORS[problem.severity], bold=True)
        lines = [f"{printable(problem.file)}:{problem.line}:{problem.column}: {severity} {printable(problem.message)}"]
        if problem.excerpt.strip():
            lines += _quoted_line(problem)
        lines += _hint_lines(problem.hint)
        if repeats:
            lines.append(f"  and {len(repeats):,} more of the same, at lines {', '.join(map(str, repeats))}")
        click.echo("\n".join(lines), err=True)


def show_notes(notes: Sequence[str]) -> None:
    """Print the notes. Those about a line of a file look like any other problem."""
    show_problems([note.problem for note in notes if isinstance(note, Note)])
    for note in notes:
        if not isinstance(note, Note):
            click.echo(printable(note))


def _hint_lines(hint: str | None) -> list[str]:
    lines = []
    lead = "hint:"
    for line in (hint or "").splitlines():
        lines.append(f"  {lead} {printable(line)}")
        lead = " " * len(lead)
    return lines


def show_failure(message: str, hint: str | None = None) -> None:
    first = f"{click.style('error:', fg='red', bold=True)} {printable(message)}"
    click.echo("\n".join([first, *_hint_lines(hint)]), err=True)


def tally(problems: Sequence[Problem]) -> str:
    """Count the errors and the warnings, in words."""
    errors = sum(problem.severity == "error" for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return " and ".join(plural(count, noun) for count, noun in counts if count) or "no problems"


def show_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table, with its columns of whole numbers set to the right."""
    columns = [_padded(column) for column in zip(header, *rows, strict=True)]
    header_line, *lines = ("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
    click.secho(header_line, bold=True)
    for line in lines:
        click.echo(line)


def _padded(column: Sequence[object]) -> list[str]:
    cells = [printable(str(cell)) for cell in column]
    width = max(map(_columns, cells))
    if any(isinstance(cell, int) for cell in column):
        return [" " * (width - _columns(cell)) + cell for cell in cells]
    return [cell + " " * (width - _columns(cell)) for cell in cells]


class ProgressBar:
    """Appears on a terminal once the work has gone on for long enough to wonder about."""

    _PATIENCE = 0.5  # seconds
    _LENGTH = 30

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._width = 0

    def __call__(self, label: str, done: int, total: int) -> None:
        if total and sys.stderr.isatty() and time.monotonic() - self._started > self._PATIENCE:
            bar = ("#" * (self._LENGTH * done // total)).ljust(self._LENGTH, "-")
            line = f"[{bar}] {done}/{total} {printable(label)[:30]}"
            click.echo(f"\r{line:{self._width}}", nl=False, err=True)
            self._width = len(line)

    def clear(self) -> None:
        if self._width:
            click.echo(f"\r{' ' * self._width}\r", nl=False, err=True)
