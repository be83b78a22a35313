"""printkit as a program outside it sees it: the command and the public API, and no module by name."""

import hashlib
import io
import json
import re
import runpy
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pypdfium2

FILES = Path(__file__).parent / "files"


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(line: str) -> Ran:
    out, err = io.StringIO(), io.StringIO()
    with patch.object(sys, "argv", ["printkit", *line.split()]), redirect_stdout(out), redirect_stderr(err):
        try:
            runpy.run_module("printkit", run_name="__main__")
        except SystemExit as end:
            return Ran(end.code or 0, out.getvalue(), err.getvalue())
    return Ran(0, out.getvalue(), err.getvalue())


def saved(path: Path):
    return json.loads(path.read_bytes())


def assert_untouched(folder: Path, checksum_of_the_list: str) -> None:
    def checksum(name: str) -> str:
        return hashlib.sha256((folder / name).read_bytes()).hexdigest()

    assert checksum("SHA256SUMS") == checksum_of_the_list
    listed = dict(line.split("  ")[::-1] for line in (folder / "SHA256SUMS").read_text("utf-8").splitlines())
    assert {name: checksum(name) for name in listed} == listed


def flags_of(command: str) -> list[str]:
    options = run(f"{command} --help").out.partition("Options:")[2]
    terms = re.findall(r"(?m)^  (-.*?)(?:  |$)", options)
    return sorted({flag for term in terms for flag in re.findall(r"(?<![\w-])--?[a-z][\w-]*", term)})


def paths_under(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def keys_in(value, path: str = "") -> set[str]:
    """Every key at any depth, with the type of its value: `.files[].pages: number`."""
    if isinstance(value, dict):
        return {found for key, inner in value.items() for found in keys_in(inner, f"{path}.{key}")}
    if isinstance(value, list):
        return {f"{path}: list"} | {found for inner in value for found in keys_in(inner, f"{path}[]")}
    return {f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"}


def words_by_page(path: Path) -> list[str]:
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
