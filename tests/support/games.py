"""Copying, breaking and building whole games, and cutting their cards out of the PDFs."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

from click.testing import CliRunner

import printkit
from printkit.base.folders import BUILT_IN_GAMES
from printkit.cli.main import main
from tests.support.pdf import render_page


def run(*arguments):
    """The command, in this process. The result has exit_code, stdout and stderr."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def fresh_process(*arguments, **environment):
    """Python, in a process of its own, with this printkit."""
    root = str(Path(printkit.__file__).parent.parent)
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=os.environ | {"PYTHONPATH": root} | environment, capture_output=True, text=True)


def write_files(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def copy_game(name: str, folder: Path) -> Path:
    return shutil.copytree(BUILT_IN_GAMES / name, folder / name)


def line_of(path: Path, words: str) -> int:
    text = path.read_text(encoding="utf-8")
    assert words in text, f"{words!r} is not in {path.name}"
    return text[: text.index(words)].count("\n") + 1


def edit(path: Path, old: str, new: str) -> int:
    """Replace the first `old`, and give the number of the line that it started on."""
    line = line_of(path, old)
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    return line


def content_errors(game: Path, **options) -> list[printkit.Problem]:
    """Quick, as nothing is laid out. For overflow and for rules about backs, use `errors`."""
    return [problem for problem in printkit.load(game, **options).problems if problem.severity == "error"]


def errors(game: Path, *components: str, **options) -> list[printkit.Problem]:
    return [problem for problem in printkit.check(game, *components, **options).problems if problem.severity == "error"]


def located(problems) -> list[tuple[str, int, str]]:
    return [(Path(problem.file).name, problem.line, problem.message) for problem in problems]


def only_error(game: Path) -> tuple[str, int, str]:
    (error,) = located(content_errors(game))
    return error


def said_at(problems, file: str, line: int) -> str:
    found = [one for one in problems if (Path(one.file).name, one.line) == (file, line)]
    assert found, located(problems)
    return " ".join(f"{one.message} {one.hint}" for one in found)


def built(game, out: Path, *components: str, **options) -> Path:
    """Build with no problem at all, and give the folder that the files are in."""
    result = printkit.build(game, *components, out=out, **({"paper": "letter"} | options))
    assert result.problems == (), result.problems
    return result.files[0].path.parent


def placed_cards(folder: Path, component: str) -> list[dict]:
    """From the manifest: each copy's name, and the page and rectangle of its front and its back."""
    files = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["files"]
    return next(entry["cards"] for entry in files if entry["path"] == f"{component}.pdf")


def side_pixels(game, out: Path, *components: str, side: str = "back", dpi: int = 40, **options):
    """Each card's name and the pixels of one side. Every card gets a page of its own, so that they line up alike."""
    result = printkit.build(game, *components, out=out, target="single", **options)
    assert result.ok, result.problems
    folder = result.files[0].path.parent
    return [
        (card["name"], render_page(folder / f"{component}.pdf", card[side]["page"] - 1, dpi).tobytes())
        for component in components
        for card in placed_cards(folder, component)
    ]


def checked(folder: Path, files: dict[str, str], **options):
    return printkit.check(write_files(folder, files), **options)


def built_pages(folder: Path, files: dict[str, str], **options) -> Path:
    """The first file of a strict build, with a card to a page unless another target is given."""
    options = {"target": "single", "strict": True, "out": folder.parent / "out"} | options
    result = printkit.build(write_files(folder, files), **options)
    assert result.ok, result.problems
    return result.files[0].path
