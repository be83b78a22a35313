"""Reports each slip that stops the parser and mends it in memory, so that the next is found too."""

import re
import sys
from itertools import islice
from typing import NamedTuple

import yaml

from printkit.base.limits import MOST_NESTING
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.source.formats.yaml.draft import LOADER, ODD_SPACE, Draft, indentation
from printkit.source.formats.yaml.mending import Mend, guesses, respaced
from printkit.source.nodes import TOO_DEEP

_MOST_SLIPS = 50
_MOST_EVENTS = 1_500_000  # parsed again while trying mends: a few seconds' work
_MOST_GUESSES = 16  # at one slip
_STRUCTURE = re.compile(r"\s*(?:-\s+)*(?:[\w-]+:(?:\s+|$))?")


class _Stop(NamedTuple):
    """Where the parser gave up, and where the thing that it was reading began."""

    line: int
    column: int
    began: int


_GAVE_UP = _Stop(sys.maxsize, 0, 0)  # past the slip, but with too much left to read


def mend_slips(draft: Draft, error: yaml.YAMLError, problems: Problems) -> None:
    """Mend the draft until it parses, or raise AlreadyReported."""
    _Mender(draft, problems).mend_all(_stop(error, draft))


def mend_odd_spaces(draft: Draft, problems: Problems) -> None:
    """Replace the no-break spaces that indent text pasted from a web page, which YAML takes for letters."""
    changes = {}
    lengths = {}
    block_indent = None  # inside a block of text, any space is the writer's own
    for index, line in enumerate(draft.lines):
        if block_indent is not None and (line.startswith(" " * block_indent) or not line):
            continue
        structure = _STRUCTURE.match(line)
        lead = structure[0] if structure else ""
        rest = line[len(lead) :]
        spaced = re.sub(ODD_SPACE, " ", lead)
        if lead != spaced and not re.search(f": {ODD_SPACE}+$", lead):
            changes[index] = spaced + rest
            lengths[index] = len(lead)
        block_indent = None
        if re.fullmatch(r"[|>][-+0-9]{0,2}\s*(?:#.*)?", rest):
            block_indent = indentation(line) + 1
    if changes:
        first = min(changes)
        _apply(respaced(changes, first, lengths[first], "no-break or wide spaces"), draft, problems)


def _apply(mend: Mend, draft: Draft, problems: Problems) -> None:
    problems.error(draft.place(mend.line, mend.column, mend.length), mend.message, mend.hint)
    draft.mend(mend.changes)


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
        """Find the first guess that gets the parser past the slip, and where the parser stops next."""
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
        """Parse the draft with this mend, and say where the parser stops, if it does."""
        text = self.draft.text_with(mend.changes)
        self.events_left -= len(text) // 20
        depth = 0
        try:
            for event in yaml.parse(text, LOADER):
                self.events_left -= 1
                if isinstance(event, yaml.CollectionStartEvent):
                    depth += 1
                elif isinstance(event, yaml.CollectionEndEvent):
                    depth -= 1
                if depth > MOST_NESTING or self.events_left <= 0:
                    is_past_the_slip = event.start_mark and event.start_mark.line > stop.line
                    return _GAVE_UP if is_past_the_slip else stop
        except yaml.YAMLError as error:
            return _stop(error, self.draft)
        return None
