"""Parses YAML. Where it does not parse, the slip is reported and mended in memory, so that the next is found too."""

import re
import sys
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import yaml

from printkit.base.limits import MOST_NESTING
from printkit.base.places import SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problem, Problems
from printkit.source.compose import TOO_DEEP, compose
from printkit.source.lines import LOADER, Draft, indentation
from printkit.source.mending import Mend, guesses, respaced
from printkit.source.nodes import Node

_MOST_SLIPS = 50
_MOST_EVENTS = 1_500_000  # parsed again while trying mends: a few seconds' work
_MOST_QUOTED = 10_000_000  # characters
_MOST_GUESSES = 16  # at one slip
_ODD_SPACE = "[\xa0\u2000-\u200a\u202f\u3000]"
_STRUCTURE = re.compile(r"\s*(?:-\s+)*(?:[\w-]+:(?:\s+|$))?")


class _Stop(NamedTuple):
    """Where the parser gave up, and where the thing that it was reading began."""

    line: int
    column: int
    began: int


_GAVE_UP = _Stop(sys.maxsize, 0, 0)  # past the slip, but with too much left to read


class _Findings(Problems):
    """One attempt's problems. It stops when they quote too much, as thousands on one very long line would."""

    def __init__(self) -> None:
        super().__init__()
        self._quoted = 0

    def add(self, problem: Problem) -> None:
        super().add(problem)
        self._quoted += len(problem.excerpt) + 1_000
        if self._quoted > _MOST_QUOTED:
            super().add(replace(problem, severity="error", message="there are too many problems to go on", hint=None))
            raise AlreadyReported


def parse_yaml(file: SourceFile, problems: Problems) -> Node:
    return parse_draft(Draft(file), problems)


def parse_draft(draft: Draft, problems: Problems) -> Node:
    _mend_odd_spaces(draft, problems)
    found = _Findings()
    try:
        return compose(draft, found)
    except yaml.YAMLError as error:
        found = _Findings()  # what was read before the slip may have been misread because of it
        _Mender(draft, problems).mend_all(_stop(error, draft))
        return compose(draft, found)
    finally:
        for problem in found.in_file_order():
            problems.add(problem)


def _apply(mend: Mend, draft: Draft, problems: Problems) -> None:
    problems.error(draft.place(mend.line, mend.column, mend.length), mend.message, mend.hint)
    draft.mend(mend.changes)


def _mend_odd_spaces(draft: Draft, problems: Problems) -> None:
    """Text pasted from a web page is often indented with no-break spaces, which YAML takes for letters."""
    if not re.search(_ODD_SPACE, draft.text()):
        return
    changes = {}
    lengths = {}
    block_indent = None  # inside a block of text, any space is the writer's own
    for index, line in enumerate(draft.lines):
        if block_indent is not None and (line.startswith(" " * block_indent) or not line):
            continue
        structure = _STRUCTURE.match(line)
        lead = structure[0] if structure else ""
        spaced = re.sub(_ODD_SPACE, " ", lead)
        if lead != spaced and not re.search(f": {_ODD_SPACE}+$", lead):
            changes[index], lengths[index] = spaced + line[len(lead) :], len(lead)
        starts_block = re.fullmatch(r"[|>][-+0-9]{0,2}\s*(?:#.*)?", line[len(lead) :])
        block_indent = indentation(line) + 1 if starts_block else None
    if changes:
        first = min(changes)
        _apply(respaced(changes, first, lengths[first], "no-break or wide spaces"), draft, problems)


def _stop(error: yaml.YAMLError, draft: Draft) -> _Stop:
    last = len(draft.file.lines) - 1
    stopped = getattr(error, "problem_mark", None)
    began = getattr(error, "context_mark", None)
    if stopped is None:
        return _Stop(0, 0, 0)
    if "nesting depth" in str(error):  # newer libyaml looks ahead, and can meet its own limit before ours is met
        raise Fault(TOO_DEEP, None, draft.place(stopped.line, stopped.column))
    return _Stop(min(stopped.line, last), stopped.column, min((began or stopped).line, last))


class _Mender:
    def __init__(self, draft: Draft, problems: Problems) -> None:
        self.draft = draft
        self.problems = problems
        self.events_left = _MOST_EVENTS

    def mend_all(self, stop: _Stop) -> None:
        """Returns only once the draft parses."""
        for _ in range(_MOST_SLIPS):
            mend, after = self._best_mend(stop)
            _apply(mend, self.draft, self.problems)
            if after is None:
                return
            if after is _GAVE_UP:
                break
            stop = after
        raise AlreadyReported

    def _best_mend(self, stop: _Stop) -> tuple[Mend, _Stop | None]:
        """The first guess that gets the parser past the slip, and where the parser stops next."""
        for mend in islice(guesses(self.draft.lines, stop.line, stop.began), _MOST_GUESSES):
            after = self._try(mend, stop)
            if after is None or self._is_progress(mend, stop, after):
                return mend, after
            if self.events_left <= 0:
                break
        hint = 'check the indentation of this line and the one above, and put quotes around text that has ":" or "#"'
        self.problems.error(self.draft.place(stop.line, stop.column), "printkit cannot read this as YAML", hint)
        raise AlreadyReported

    def _is_progress(self, mend: Mend, before: _Stop, after: _Stop) -> bool:
        if self.draft.lines[mend.line] == mend.changes[mend.line]:
            return False
        if mend.is_sure:
            return after.line > mend.line
        return after.line > before.line or (mend.line < before.line == after.line and after.column > before.column)

    def _try(self, mend: Mend, stop: _Stop) -> _Stop | None:
        text = self.draft.text(mend.changes)
        self.events_left -= len(text) // 20
        depth = 0
        try:
            for event in yaml.parse(text, LOADER):
                self.events_left -= 1
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
                if depth > MOST_NESTING or self.events_left <= 0:
                    return _GAVE_UP if event.start_mark and event.start_mark.line > stop.line else stop
        except yaml.YAMLError as error:
            return _stop(error, self.draft)
        return None
