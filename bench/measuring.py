"""Timing whole processes."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

Command = Sequence[str | Path]

# A child starts from its parent's peak memory, so a small process of its own starts each command.
_WATCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=sys.stderr)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss, time.perf_counter() - started)
sys.exit(status)
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def run_once(command: Command, folder: Path) -> Cost:
    """With an empty cache folder. Python's bytecode is kept, as it is in any installation."""
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as empty:
        environment = inherited | {"XDG_CACHE_HOME": empty, "PRINTKIT_SETTINGS": f"{empty}/settings.yaml"}
        watched = [sys.executable, "-c", _WATCHER, *command]
        done = subprocess.run(watched, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr[-2000:]}")
    cpu_seconds, peak, seconds = map(float, done.stdout.split())
    return Cost(seconds, cpu_seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))


def race(commands: Mapping[str, Command], folder: Path, runs: int) -> dict[str, Cost]:
    """The median cost of each. They take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[run_once(command, folder) for command in commands.values()] for _ in range(runs)]
    costs = zip(*rounds, strict=True)
    return {name: Cost(*map(median, zip(*own, strict=True))) for name, own in zip(commands, costs, strict=True)}
