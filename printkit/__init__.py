"""Print-ready cards, sheets, tables and booklets for tabletop games.

What this module exports is the whole public API; docs/commands.md describes it.
"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.base.problems import PrintkitError, Problem, UsageError
from printkit.version import __version__

if TYPE_CHECKING:
    from printkit.pipeline.runs import Result
    from printkit.pipeline.summaries import GameSummary

__all__ = ["PrintkitError", "Problem", "UsageError", "__version__", "build", "check", "load"]

# The stages are imported on first use, so that `printkit --help` does not wait for them.


def load(game: str | os.PathLike[str], **options: Any) -> "GameSummary":
    """Read a game without laying it out: its title, its components, and the problems in its content."""
    from printkit.pipeline import request, summaries

    return summaries.summarize(request.Request.of(game, **options))


def check(game: str | os.PathLike[str], *components: str, **options: Any) -> "Result":
    """Find every problem, and write nothing."""
    from printkit.pipeline import request, runs

    return runs.check(request.Request.of(game, components, **options))


def build(
    game: str | os.PathLike[str], *components: str, out: str | os.PathLike[str] | None = None, **options: Any
) -> "Result":
    """Check, and then write the files under `out`, or else under ./output."""
    from printkit.pipeline import request, runs

    return runs.build(request.Request.of(game, components, **options), None if out is None else Path(out))
