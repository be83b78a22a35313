"""A real `printkit preview` or `printkit edit` process, for the tests, the benchmark and the manual's picture."""

import json
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

_PATIENCE = 30  # seconds


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes


class Preview(NamedTuple):
    address: str
    folder: Path  # where it was started
    process: subprocess.Popen[str]

    @property
    def port(self) -> int:
        return urlsplit(self.address).port

    @property
    def secret(self) -> str:
        """The start of each of the editor's paths."""
        return urlsplit(self.address).path.rstrip("/")

    def ask(self, path: str, body: str | bytes | None = None, **headers: str) -> Answer:
        named = {name.replace("_", "-").title(): value for name, value in headers.items()}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE)) as connection:
            connection.request("GET" if body is None else "POST", path, body, named)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def state_when(self, is_ready: Callable[[dict[str, Any]], object] = bool) -> dict[str, Any]:
        """The first state, from the present one on, that is ready."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE)) as connection:
            connection.request("GET", f"{self.secret}/events")
            states = (json.loads(line[5:]) for line in connection.getresponse() if line.startswith(b"data:"))
            return next(filter(is_ready, states))

    def look(self, component: str, index: int = 0, side: str = "front") -> str | None:
        return json.loads(self.ask("/looks", json.dumps([[component, index, side]])).body)[0]

    def edit(self, name: str, old: str, new: str) -> None:
        path = self.folder / name
        text = path.read_text("utf-8")
        assert old in text, f"{name} does not hold {old!r}"
        path.write_text(text.replace(old, new, 1), "utf-8")


def chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def previewing(
    folder: Path, *arguments: str, environment: Mapping[str, str] | None = None, verb: str = "preview"
) -> Iterator[Preview]:
    command = [sys.executable, "-m", "printkit", verb, "--port", "0", *arguments]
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
    _, said = preview.process.communicate(timeout=_PATIENCE)
    return preview.process.returncode, said
