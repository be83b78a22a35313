"""How problems, tables and progress look in a terminal."""

import re
import sys
import time
import unicodedata
from collections.abc import Iterable, Sequence

import click

from printkit.base.counts import plural
from printkit.base.problems import Note, Problem

_WIDEST = 110  # characters of a quoted line
_MOST_REPEATS = 3
_CELL = re.compile(r"row \d+, column [A-Z]+: ")
_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}


def printable(text: str) -> str:
    """A file's own text must not be able to steer the terminal."""
    return "".join(
        " " if letter == "\t" else "?" if unicodedata.category(letter) == "Cc" else letter for letter in text
    )


def as_typed(name: str) -> str:
    """As it would be typed in a command."""
    return printable(f'"{name}"' if " " in name else name)


def _columns(text: str) -> int:
    return sum(0 if unicodedata.combining(one) else 1 + (unicodedata.east_asian_width(one) in "WF") for one in text)


def _quoted_line(problem: Problem) -> list[str]:
    """The part of the line around the fault. Only that is looked at, since a whole deck may be one line of JSON."""
    start = problem.column - 1
    cut = start - _WIDEST // 4 if start > _WIDEST * 3 // 4 else 0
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
    """One that is repeated word for word down a file is shown once, with the other lines' numbers."""
    alike: dict[tuple[str | None, ...], list[Problem]] = {}
    for one in problems:
        alike.setdefault((one.file, one.severity, _CELL.sub("", one.message, 1), one.hint), []).append(one)
    floods = {same[0]: same[1:] for same in alike.values() if len(same) > _MOST_REPEATS}
    hidden = {one for rest in floods.values() for one in rest}
    return [(one, [other.line for other in floods.get(one, ())]) for one in problems if one not in hidden]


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
    """Those about a line of a file look like any other problem."""
    show_problems([note.problem for note in notes if isinstance(note, Note)])
    for note in notes:
        if not isinstance(note, Note):
            click.echo(printable(note))


def _hint_lines(hint: str | None) -> list[str]:
    return [
        f"  {'     ' if index else 'hint:'} {printable(line)}" for index, line in enumerate((hint or "").splitlines())
    ]


def show_failure(message: str, hint: str | None = None) -> None:
    first = f"{click.style('error:', fg='red', bold=True)} {printable(message)}"
    click.echo("\n".join([first, *_hint_lines(hint)]), err=True)


def tally(problems: Sequence[Problem]) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return " and ".join(plural(count, noun) for count, noun in counts if count) or "no problems"


def show_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns of whole numbers are set to the right."""
    table = [header, *rows]
    cells = [[printable(str(cell)) for cell in row] for row in table]
    widths = [max(map(_columns, column)) for column in zip(*cells, strict=True)]
    is_number = [any(isinstance(cell, int) for cell in column) for column in zip(*table, strict=True)]
    for index, row in enumerate(cells):
        pads = [" " * (width - _columns(cell)) for cell, width in zip(row, widths, strict=True)]
        padded = (pad + cell if right else cell + pad for cell, pad, right in zip(row, pads, is_number, strict=True))
        click.secho("  ".join(padded).rstrip(), bold=True if index == 0 else None)


class ProgressBar:
    """Appears on a terminal once the work has gone on for long enough to wonder about."""

    _PATIENCE = 0.5  # seconds
    _LENGTH = 30

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._width = 0

    def __call__(self, label: str, done: int, total: int) -> None:
        if total and sys.stderr.isatty() and time.monotonic() - self._started > self._PATIENCE:
            line = f"[{'#' * (self._LENGTH * done // total):-<{self._LENGTH}}] {done}/{total} {printable(label)[:30]}"
            click.echo(f"\r{line:{self._width}}", nl=False, err=True)
            self._width = len(line)

    def clear(self) -> None:
        if self._width:
            click.echo(f"\r{' ' * self._width}\r", nl=False, err=True)
