"""The time and memory of whole processes, on Linux."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def _memory(process: int) -> float:
    """In megabytes, with its children's. Pages that they share are counted once."""
    try:
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
        own = re.search(r"^Pss: +(\d+)", Path(f"/proc/{process}/smaps_rollup").read_text(), re.MULTILINE)
    except OSError:  # it has just ended
        return 0.0
    return (int(own[1]) / 1024 if own else 0.0) + sum(_memory(int(child)) for child in children)


def run_once(command: Command, folder: Path, watch_memory: bool = False, cache: Path | None = None) -> Cost:
    """With an empty cache folder, unless one is given. Python's bytecode is kept, as it is in any installation."""
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryFile("w+") as said:
        environment = inherited | {"XDG_CACHE_HOME": str(cache or empty), "PRINTKIT_SETTINGS": f"{empty}/settings.yaml"}
        before, started, peak = os.times(), time.perf_counter(), 0.0
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=said, stderr=said) as process:
            while watch_memory and process.poll() is None:
                peak = max(peak, _memory(process.pid))
                time.sleep(0.005)
        seconds, after = time.perf_counter() - started, os.times()
        if process.returncode:
            said.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{said.read()[-2000:]}")
    return Cost(seconds, sum(after[2:4]) - sum(before[2:4]), peak)


def race(commands: Mapping[str, Command], folder: Path, runs: int) -> dict[str, Cost]:
    """The median times of each. They take turns, so that a slow spell of the machine falls on all alike.

    Memory is watched in one more run, since watching takes time.
    """
    rounds = [{name: run_once(command, folder) for name, command in commands.items()} for _ in range(runs)]
    return {
        name: Cost(
            median(costs[name].seconds for costs in rounds),
            median(costs[name].cpu_seconds for costs in rounds),
            run_once(command, folder, watch_memory=True).megabytes,
        )
        for name, command in commands.items()
    }
