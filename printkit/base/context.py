"""What every stage of one run shares. It is always handed on, and never found in a global."""

from collections.abc import Iterable
from copy import copy
from pathlib import Path
from typing import Self

from printkit.base.budget import Budget
from printkit.base.files import Files
from printkit.base.memo import Memo, Store
from printkit.base.problems import Problems
from printkit.base.reads import Log


class Context:
    """`GameContext`, in the content stage, adds what is known only once a game has been opened: its edition."""

    game_argument = "GAME"  # as the user named it, for a hint that spells out a command

    def __init__(self, allowed: Iterable[Path], problems: Problems, store: Store | None = None) -> None:
        """`allowed` are the folders that may be read, with the game's first. `store` has earlier runs' work."""
        self.problems = problems
        self.log = Log()
        self.files = Files(allowed, self.log)
        self.budget = Budget()
        self.memo = Memo(self.log, problems, store)

    def reporting_to(self, problems: Problems) -> Self:
        """Give a context for a trial, whose problems and results are kept apart from the run's."""
        trial = copy(self)
        trial.problems = problems
        trial.memo = Memo(self.log, problems)
        return trial
