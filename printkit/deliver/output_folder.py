"""Where output goes, and the links that may not lead it astray."""

import os
from pathlib import Path

from printkit.base.files import shown
from printkit.base.problems import PrintkitError
from printkit.base.swapping import leads_inside
from printkit.content.game_folder import content_files, game_file

USUAL_OUTPUT = Path("output")


def output_folder(given: Path | None, game: Path | None = None) -> Path:
    """Give the folder that the user named, or else ./output.

    Inside a game's folder, a link called "output" may have come with the game, so it must not lead away from there.
    """
    if given is not None:
        return given
    if not leads_inside(USUAL_OUTPUT, Path()) and _is_in_a_game(game):
        real = os.path.realpath(USUAL_OUTPUT)
        message = f'"{USUAL_OUTPUT}" is a link that leads outside the game\'s folder, to "{real}"'
        raise PrintkitError(message, f"remove the link or, if you made it yourself, add: --out {USUAL_OUTPUT}")
    return USUAL_OUTPUT


def refuse_stray_links(folder: Path, out: Path) -> None:
    """Refuse a way from `out` down to `folder` on which a link leads out of the folder that holds it."""
    step = out
    for part in folder.parts[len(out.parts) :]:
        if not leads_inside(step / part, step):
            hint = "remove the link, or give another --out"
            raise PrintkitError(f'"{shown(step / part)}" leads out of the output folder', hint)
        step /= part


def _is_in_a_game(game: Path | None) -> bool:
    """Say whether the current folder is part of `game`, or looks like part of any other."""
    here = Path.cwd()
    if any(map(game_file, (here, *here.parents))):
        return True
    if game is not None:
        folder = game if game.is_dir() else game.parent
        if leads_inside(here, folder):
            return True
        if leads_inside(game, here):
            return False  # this is where the user keeps games, and perhaps the spreadsheets that they came from
    return bool(content_files(here))
