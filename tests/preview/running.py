"""A real `printkit preview` process, for the tests, the benchmark and the manual's picture."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Preview(NamedTuple):
    address: str
    folder: Path  # where it was started
    process: subprocess.Popen[str]

    @property
    def port(self) -> int:
        return int(self.address.rstrip("/").rpartition(":")[2])

    def edit(self, name: str, old: str, new: str) -> None:
        path = self.folder / name
        text = path.read_text("utf-8")
        assert old in text, f"{name} does not hold {old!r}"
        path.write_text(text.replace(old, new, 1), "utf-8")


def chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def previewing(folder: Path, *arguments: str, environment: Mapping[str, str] | None = None) -> Iterator[Preview]:
    command = [sys.executable, "-m", "printkit", "preview", "--port", "0", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        command, cwd=folder, env={**os.environ, **(environment or {})}, text=True, **pipes
    ) as process:
        try:
            address = process.stdout.readline().strip()
            assert address, process.stderr.read()
            yield Preview(address, folder, process)
        finally:
            process.kill()


def interrupt(preview: Preview) -> tuple[int, str]:
    """As Ctrl+C does. Its exit status, and what it said on stderr."""
    preview.process.send_signal(signal.SIGINT)
    _, said = preview.process.communicate(timeout=30)
    return preview.process.returncode, said
