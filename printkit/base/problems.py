"""Located errors, warnings and notes, gathered so that one run reports them all."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from printkit.base.places import Place

# An error stops a build, and a warning stops it under --strict. A note is advice, and never does.
Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Problem:
    """An error, a warning or a note, with its place and cause."""

    severity: Severity
    file: str
    line: int
    column: int
    message: str
    hint: str | None = None
    excerpt: str = ""  # the line itself
    length: int = 1  # how many of its characters are at fault
    cause: str = field(default="", repr=False)  # problems that share one are told as one
    effects: tuple["Problem", ...] = field(default=(), repr=False, compare=False)  # those that this one tells of


class Note(str):
    """A note as one sentence, which is how programs get it. It keeps its place for the terminal."""

    problem: Problem

    @classmethod
    def of(cls, problem: Problem) -> Self:
        hints = (problem.hint or "").splitlines()
        note = cls(f"{problem.file}:{problem.line}: {'; '.join([problem.message, *hints])}")
        note.problem = problem
        return note


class Fault(Exception):
    """Bad input. Code that does not know the place leaves it to the caller that does."""

    cause = ""
    origin: Place | None = None  # where the value that an expression choked on was typed

    def __init__(self, message: str, hint: str | None = None, place: Place | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.place = place

    def sharing(self, cause: str) -> Self:
        self.cause = cause
        return self

    def about(self, origin: Place | None) -> Self:
        self.origin = origin
        return self


class AlreadyReported(Exception):
    """Work stopped at a value whose fault has been reported, so one slip gives one message."""


class PrintkitError(Exception):
    """A run that cannot go on, for a reason that has no line in any file: a full disk, say."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


class UsageError(PrintkitError):
    """A request that makes no sense, such as an unknown game, target or paper."""


class Problems:
    """The problems of one run. The same problem is kept once, however many cards meet it."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._log: list[Problem] = []
        self._causes: dict[str, Problem] = {}
        self.reports = 0  # errors and warnings, repeats included, so a caller can tell whether its own work met any

    def add(self, problem: Problem) -> None:
        self._found[problem] = None
        if problem.severity != "note":
            self.reports += 1
            self._log.append(problem)

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.add(problem)

    @contextmanager
    def set_aside(self) -> Iterator[Collection[Problem]]:
        """What is reported in the block goes to the caller, and is not kept unless the block fails."""
        kept = self._found
        self._found = {}
        try:
            yield self._found
        except BaseException:
            kept.update(self._found)
            raise
        finally:
            self._found = kept

    def since(self, reports: int) -> tuple[Problem, ...]:
        """Those met after `reports` had that value."""
        return tuple(dict.fromkeys(self._log[reports:]))

    def has_errors_since(self, reports: int) -> bool:
        return any(problem.severity == "error" for problem in self._log[reports:])

    def report(self, severity: Severity, place: Place, message: str, hint: str | None = None, cause: str = "") -> None:
        self.add(problem_at(severity, place, message, hint, cause))

    def error(self, place: Place, message: str, hint: str | None = None, cause: str = "") -> None:
        self.report("error", place, message, hint, cause)

    def warning(self, place: Place, message: str, hint: str | None = None, cause: str = "") -> None:
        self.report("warning", place, message, hint, cause)

    def note(self, place: Place, message: str, hint: str | None = None, cause: str = "") -> None:
        self.report("note", place, message, hint, cause)

    def fault(self, fault: Fault, place: Place) -> None:
        self.error(fault.place or place, fault.message, fault.hint, fault.cause)

    def explain(self, cause: str, place: Place, message: str, hint: str | None = None) -> None:
        """Say where a cause lies. Without this, the first of its problems speaks for the rest."""
        self._causes[cause] = problem_at("error", place, message, hint, cause)

    def unfolded(self) -> list[Problem]:
        return list(self._found)

    def withdraw(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            del self._found[problem]

    @contextmanager
    def catching(self, place: Place) -> Iterator[None]:
        """Report a Fault raised inside, at `place` unless it has its own, and carry on after the block."""
        try:
            yield
        except Fault as fault:
            self.fault(fault, place)
        except AlreadyReported:
            pass

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self._found)

    def stop_a_build(self, strict: bool) -> bool:
        return self.has_errors or (strict and any(problem.severity == "warning" for problem in self._found))

    def in_file_order(self) -> tuple[Problem, ...]:
        """The errors and warnings."""
        return tuple(problem for problem in self._sorted() if problem.severity != "note")

    def notes(self) -> tuple[Note, ...]:
        return tuple(Note.of(problem) for problem in self._sorted() if problem.severity == "note")

    def _sorted(self) -> list[Problem]:
        alike: dict[object, list[Problem]] = {}
        for problem in sorted(self._found, key=_position):
            alike.setdefault((problem.cause, problem.severity) if problem.cause else problem, []).append(problem)
        return sorted((_as_one(same, self._causes.get(same[0].cause)) for same in alike.values()), key=_position)


def problem_at(severity: Severity, place: Place, message: str, hint: str | None = None, cause: str = "") -> Problem:
    lines = place.file.lines
    excerpt = lines[place.line - 1] if 0 < place.line <= len(lines) else ""
    message = f"{place.cell}: {message}" if place.cell else message
    return Problem(severity, place.file.name, place.line, place.column, message, hint, excerpt, place.length, cause)


def _position(problem: Problem) -> tuple[str, int, int]:
    return problem.file, problem.line, problem.column


def _as_one(effects: list[Problem], cause: Problem | None) -> Problem:
    if len(effects) == 1:
        return effects[0]
    head = cause or effects[0]
    lines: dict[str, dict[int, None]] = {}
    for effect in effects:
        if (effect.file, effect.line) != (head.file, head.line):
            lines.setdefault(effect.file, {})[effect.line] = None
    places = [
        f"also in {file}"
        if file.endswith(".pdf")
        else f"also at {file}, line{'s' * (len(own) > 1)} {', '.join(map(str, own))}"
        for file, own in lines.items()
    ]
    hint = "\n".join(filter(None, (head.hint, *places))) or None
    return replace(head, severity=effects[0].severity, hint=hint, effects=tuple(effects))
