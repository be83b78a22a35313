"""Copying, breaking and building whole games, and cutting their cards out of the PDFs."""

import json
import shutil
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


def write_files(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def copy_game(name: str, folder: Path) -> Path:
    return shutil.copytree(BUILT_IN_GAMES / name, folder / name)


def edit(path: Path, old: str, new: str) -> int:
    """Replace the first `old`, and give the number of the line that it started on."""
    text = path.read_text(encoding="utf-8")
    assert old in text, f"{old!r} is not in {path.name}"
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def content_errors(game: Path, **options) -> list[printkit.Problem]:
    """Quick, as nothing is laid out. For overflow and for rules about backs, use `errors`."""
    return [problem for problem in printkit.load(game, **options).problems if problem.severity == "error"]


def errors(game: Path, *components: str, **options) -> list[printkit.Problem]:
    return [problem for problem in printkit.check(game, *components, **options).problems if problem.severity == "error"]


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
