"""A new game's folder: the starter, a deck on one of the gallery's templates, or a copy of another game."""

import json
import shutil
from pathlib import Path

from printkit.authoring.gallery import GalleryTemplate, gallery_template
from printkit.authoring.new_folder import new_folder
from printkit.base.file_names import on_disk
from printkit.base.files import shown
from printkit.base.folders import ASSETS
from printkit.base.problems import Problems, UsageError
from printkit.base.saving import finish_saving
from printkit.content.components.reading import title_from
from printkit.content.game_folder import is_baseline
from printkit.deliver.names import refuse_reserved, reserved_note
from printkit.pipeline.games import find_game
from printkit.source.nodes import Table
from printkit.source.read import read_yaml

_STARTER = ASSETS / "starter"
_GAME_ON_A_TEMPLATE = """\
# The game as a whole. Its {kind} are in {kind}.yaml.
title: {title}
components: [{kind}]

# The template takes its fonts and colours from here. "printkit fonts" lists the fonts that you can name.
# To change its layout, save what "printkit templates {name}" prints as templates/{name}.yaml, and edit that.
{theme}"""


def new_game(folder: Path, like: str | None = None, template: str | None = None) -> list[str]:
    """Make the folder, and give any notes on it."""
    refuse_reserved(folder)
    if like is not None and template is not None:
        raise UsageError("--from and --template cannot be used together", "a copy keeps its game's own templates")
    chosen = None
    if template is not None:
        chosen = gallery_template(template)
    folder = on_disk(folder)
    source = _STARTER
    if like is not None:
        source = find_game(like)
    if not source.is_dir():
        raise UsageError(f'"{like}" is one file, not a game', "--from takes a game's name or its folder")
    if folder.resolve().is_relative_to(source.resolve()):
        raise UsageError(f'"{shown(folder)}" is inside the game that it would be a copy of')
    finish_saving(source)
    title = json.dumps(title_from(folder.resolve().name), ensure_ascii=False)  # in quotes, which YAML reads alike
    with new_folder(folder) as draft:
        if chosen:
            _start_on(chosen, draft, title)
        else:
            _copy(source, draft)
            if like is None:
                _give_title(draft / "game.yaml", title)
    return list(filter(None, map(reserved_note, folder.parts)))


def _start_on(template: GalleryTemplate, folder: Path, title: str) -> None:
    template.copy_sample(folder / f"{template.kind}.yaml")
    game = _GAME_ON_A_TEMPLATE.format(title=title, name=template.name, kind=template.kind, theme=template.theme)
    (folder / "game.yaml").write_text(game, encoding="utf-8")


def _copy(source: Path, folder: Path) -> None:
    """Copy a game, as bytes only, so that one from a read-only installation can be edited. Links stay links."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in sorted(source.iterdir()):
        if path.name.startswith(".") or is_baseline(path):
            continue
        if path.is_dir() and not path.is_symlink():
            _copy(path, folder / path.name)
        else:
            shutil.copyfile(path, folder / path.name, follow_symlinks=False)


def _give_title(game_file: Path, title: str) -> None:
    """Write the line of the starter's title again."""
    game = read_yaml(game_file, Problems())
    assert isinstance(game, Table)
    lines = game_file.read_text(encoding="utf-8").split("\n")
    lines[game.key_places["title"].line - 1] = f"title: {title}"
    game_file.write_text("\n".join(lines), encoding="utf-8")
