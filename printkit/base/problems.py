"""Located errors, warnings and notes, gathered so that one run reports them all."""

import dataclasses
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from printkit.base.hints import Hint, for_the_page, joined_hints
from printkit.base.places import Place

# An error stops a build, and a warning stops it under --strict. A note is advice, and never does.
Severity = Literal["error", "warning", "note"]
# A kind of problem that other code treats in a way of its own.
Topic = Literal["", "missing style"]


class Subject(NamedTuple):
    """Something that a problem is about: a component, and perhaps one of its cards or pages."""

    component: str
    number: int = 0  # of its card, token, row or section, from 1
    field: str | None = None
    page: int | None = None


class Miscount(NamedTuple):
    """How many cards there are, where a `count` at this line and column asks for another number."""

    counted: int
    file: str
    line: int
    column: int


@dataclass(frozen=True)
class Problem:
    """An error, a warning or a note, with its place, its cause and what it is about."""

    severity: Severity
    file: str
    line: int
    column: int
    message: str
    hint: str | None = None
    excerpt: str = ""  # the line itself
    length: int = 1  # how many of its characters are at fault
    cause: str = dataclasses.field(default="", repr=False)  # problems that share one are told as one
    sheet: str | None = dataclasses.field(default=None, repr=False)  # of a workbook
    # The rest have no part in telling one problem from another. Its effects are the problems that it tells of.
    effects: tuple["Problem", ...] = dataclasses.field(default=(), repr=False, compare=False)
    cell: str = dataclasses.field(default="", repr=False, compare=False)  # of a spreadsheet, as its message names it
    subjects: tuple[Subject, ...] = dataclasses.field(default=(), repr=False, compare=False)
    # What its subjects come to. Each is None where there is none, or more than one.
    component: str | None = dataclasses.field(default=None, repr=False, compare=False)
    card: str | None = dataclasses.field(default=None, repr=False, compare=False)
    field: str | None = dataclasses.field(default=None, repr=False, compare=False)
    page: int | None = dataclasses.field(default=None, repr=False, compare=False)
    topic: Topic = dataclasses.field(default="", repr=False, compare=False)
    miscount: Miscount | None = dataclasses.field(default=None, repr=False, compare=False)

    @property
    def without_cell(self) -> str:
        """Its message, without the name of the cell that it starts with."""
        if not self.cell:
            return self.message
        return self.message.removeprefix(f"{self.cell}: ")


class Note(Hint):
    """A note as one sentence, which is how programs get it. It keeps its place for the terminal."""

    problem: Problem

    @classmethod
    def of(cls, problem: Problem) -> Self:
        note = cls(_sentence(problem, problem.hint), on_page=_sentence(problem, for_the_page(problem.hint)))
        note.problem = problem
        return note


def _sentence(problem: Problem, hint: str | None) -> str:
    hints = (hint or "").splitlines()
    return f"{problem.file}:{problem.line}: {'; '.join([problem.message, *hints])}"


class Fault(Exception):
    """Bad input. Code that does not know the place leaves it to the caller that does."""

    cause = ""
    counted: int | None = None  # how many cards there are, if it is that their count is wrong
    origin: Place | None = None  # where the value that an expression choked on was typed

    def __init__(self, message: str, hint: str | None = None, place: Place | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.place = place

    def sharing(self, cause: str) -> Self:
        self.cause = cause
        return self

    def counting(self, counted: int) -> Self:
        self.counted = counted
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
        self._subjects: dict[Problem, dict[Subject, None]] = {}  # of each time that a problem was reported
        self.name_subjects: Callable[[Problem], Problem] = lambda problem: problem  # set once there is a game
        self.broken_files: set[str] = set()  # the names of the YAML files that did not parse as they stand
        self.reports = 0  # errors and warnings, repeats included, so a caller can tell whether its own work met any

    def add(self, problem: Problem) -> None:
        self._found[problem] = None
        for subject in problem.subjects:
            self._subjects.setdefault(problem, {})[subject] = None
        if problem.severity != "note":
            self.reports += 1
            self._log.append(problem)

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.add(problem)

    @contextmanager
    def set_aside(self) -> Iterator[Collection[Problem]]:
        """Hand the caller what is reported in the block, and keep it only if the block fails."""
        kept = self.swap({})
        try:
            yield self._found
        except BaseException:
            kept.update(self._found)
            raise
        finally:
            self._found = kept

    def swap(self, found: dict[Problem, None]) -> dict[Problem, None]:
        """Gather problems in `found` from here on, and give those that were gathered so far."""
        earlier = self._found
        self._found = found
        return earlier

    def since(self, reports: int) -> tuple[Problem, ...]:
        """Give the errors and warnings that were met after `reports` had that value."""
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

    def fault(self, fault: Fault, place: Place, subject: Subject | None = None) -> None:
        """Report a Fault, at `place` unless it has its own."""
        place = fault.place or place
        problem = problem_at("error", place, fault.message, fault.hint, fault.cause, subject)
        if fault.counted is not None:
            problem = with_miscount(problem, fault.counted, place)
        self.add(problem)

    def explain(self, cause: str, place: Place, message: str, hint: str | None = None) -> None:
        """Say where a cause lies. Without this, the first of its problems speaks for the rest."""
        self._causes[cause] = problem_at("error", place, message, hint, cause)

    def unfolded(self) -> list[Problem]:
        """Give every problem on its own, whatever its cause."""
        return [self._named(problem) for problem in self._found]

    def errors(self) -> list[Problem]:
        """Give every error on its own."""
        return [self._named(problem) for problem in self._found if problem.severity == "error"]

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
        """Give the errors and warnings, with those of one cause told as one."""
        return self._folded(problem for problem in self._found if problem.severity != "note")

    def notes(self) -> tuple[Note, ...]:
        notes = self._folded(problem for problem in self._found if problem.severity == "note")
        return tuple(map(Note.of, notes))

    def _named(self, problem: Problem) -> Problem:
        if problem in self._subjects:
            problem = replace(problem, subjects=tuple(self._subjects[problem]))
        return self.name_subjects(problem)

    def _folded(self, problems: Iterable[Problem]) -> tuple[Problem, ...]:
        """Tell the problems of each cause as one, and put them all in file order."""
        alike: dict[object, list[Problem]] = {}
        for problem in sorted(problems, key=_position):
            key: object = problem
            if problem.cause:
                key = problem.cause, problem.severity
            alike.setdefault(key, []).append(self._named(problem))
        folded = [_as_one(effects, self._causes.get(effects[0].cause)) for effects in alike.values()]
        return tuple(sorted(folded, key=_position))


def problem_at(
    severity: Severity,
    place: Place,
    message: str,
    hint: str | None = None,
    cause: str = "",
    subject: Subject | None = None,
) -> Problem:
    """Make a problem. Give `subject` where the place alone may not tell which card or field is at fault."""
    lines = place.file.lines
    excerpt = ""
    if 0 < place.line <= len(lines):
        excerpt = lines[place.line - 1]
    if place.cell:
        message = f"{place.cell}: {message}"
    subjects = (subject,) if subject else ()
    return Problem(
        severity,
        place.file.name,
        place.line,
        place.column,
        message,
        hint,
        excerpt,
        place.length,
        cause,
        sheet=place.sheet or None,
        cell=place.cell,
        subjects=subjects,
    )


def with_miscount(problem: Problem, counted: int, count_place: Place) -> Problem:
    miscount = Miscount(counted, count_place.file.name, count_place.line, count_place.column)
    return replace(problem, miscount=miscount)


def _position(problem: Problem) -> tuple[str, int, int]:
    return problem.file, problem.line, problem.column


def _as_one(effects: list[Problem], cause: Problem | None) -> Problem:
    """Make one problem that tells of them all. It is their cause if that was explained, or else the first of them."""
    if len(effects) == 1:
        return effects[0]
    head = cause or effects[0]
    components = {effect.component for effect in effects}
    if cause and len(components) == 1:
        head = replace(cause, component=effects[0].component)
    lines: dict[str, dict[int, None]] = {}
    for effect in effects:
        if (effect.file, effect.line) != (head.file, head.line):
            lines.setdefault(effect.file, {})[effect.line] = None
    places = [_also_at(file, numbers) for file, numbers in lines.items()]
    hint = joined_hints("\n", [head.hint, *places])
    return replace(head, severity=effects[0].severity, hint=hint, effects=tuple(effects))


def _also_at(file: str, lines: Collection[int]) -> str:
    if file.endswith(".pdf"):
        return f"also in {file}"
    noun = "lines" if len(lines) > 1 else "line"
    return f"also at {file}, {noun} {', '.join(map(str, lines))}"
