"""Parses YAML. The code that explains and mends slips is loaded only for a file that seems to have one."""

import re
from dataclasses import replace

import yaml

from printkit.base.places import SourceFile
from printkit.base.problems import AlreadyReported, Problem, Problems
from printkit.source.formats.yaml.compose import compose
from printkit.source.formats.yaml.draft import ODD_SPACE, Draft
from printkit.source.nodes import Node, Scalar

_MOST_QUOTED = 10_000_000  # characters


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


def parse_documents(file: SourceFile, problems: Problems) -> Node:
    """Parse a data file, which may have colours with no quotes, and several documents. Those become one list."""
    draft = Draft(file)
    draft.is_data = True
    return parse_draft(draft, problems)


def parse_draft(draft: Draft, problems: Problems) -> Node:
    if not draft.text.isascii() and re.search(ODD_SPACE, draft.text):
        from printkit.source.formats.yaml.mender import mend_odd_spaces

        mend_odd_spaces(draft, problems)
    found = _Findings()
    try:
        return compose(draft, found)
    except yaml.YAMLError as error:
        from printkit.source.formats.yaml.mender import mend_slips

        found = _Findings()  # what was read before the slip may have been misread because of it
        mend_slips(draft, error, problems)
        return compose(draft, found)
    finally:
        for problem in found.in_file_order():
            problems.add(problem)


def warn_if_cut_short(scalar: Scalar, is_prose: bool, problems: Problems) -> None:
    """Warn of `Draw # cards` or `Room # 4`. They are written like comments, so only a field's type raises a doubt."""
    place = scalar.place
    if place.cell or scalar.quoted or not scalar.text or place.line > len(place.file.lines):
        return
    if place.file.lines[place.line - 1].startswith(" # ", place.column - 1 + len(scalar.text)):
        from printkit.source.formats.yaml.misreads import check_hash_after

        check_hash_after(scalar, is_prose, problems)
