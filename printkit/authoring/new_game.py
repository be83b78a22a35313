"""A new game's folder: the starter, or a copy of another game."""

import json
import os
import shutil
from pathlib import Path

from printkit.authoring.schemas import SCHEMA_NAMES, schema_of
from printkit.base.file_names import on_disk
from printkit.base.files import shown
from printkit.base.folders import ASSETS
from printkit.base.problems import PrintkitError, UsageError
from printkit.content.component import title_from
from printkit.deliver.names import refuse_reserved, reserved_note
from printkit.pipeline.games import find_game
from printkit.pipeline.reprints import baseline_of

_STARTER = ASSETS / "starter"
_SCHEMAS = ".schemas"
_MODELINE = b"# yaml-language-server: $schema="


def new_game(folder: Path, like: str | None = None) -> list[str]:
    """Make the folder, and give any notes on it."""
    refuse_reserved(folder)
    folder = on_disk(folder)
    source = _STARTER if like is None else find_game(like)
    if not source.is_dir():
        raise UsageError(f'"{like}" is one file, not a game', "--from takes a game's name or its folder")
    _refuse_to_hide_or_overwrite(folder)
    if folder.resolve().is_relative_to(source.resolve()):
        raise UsageError(f'"{shown(folder)}" is inside the game that it would be a copy of')
    existed = folder.exists()
    try:
        _copy(source, folder)
        if like is None:
            _give_title(folder)
        _wire_in_schemas(folder)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        if existed:
            folder.mkdir(exist_ok=True)
        raise
    return list(filter(None, map(reserved_note, folder.parts)))


def _refuse_to_hide_or_overwrite(folder: Path) -> None:
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise PrintkitError(f'"{shown(folder)}" is there already', "choose another name; nothing was changed")
    if len(folder.parts) == 1 and on_disk(Path("content", folder)).exists():
        hint = "choose another name, since that game would be found first"
        raise PrintkitError(f'there is a game "{shown(Path("content", folder))}" already', hint)


def _copy(source: Path, folder: Path) -> None:
    """Bytes only, so that a copy of a read-only installation can be edited. Links stay links."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in sorted(source.iterdir()):
        if path.name.startswith(".") or path == baseline_of(source):
            continue
        if path.is_dir() and not path.is_symlink():
            _copy(path, folder / path.name)
        else:
            shutil.copyfile(path, folder / path.name, follow_symlinks=False)


def _give_title(folder: Path) -> None:
    path, title = folder / "game.yaml", json.dumps(title_from(folder.resolve().name), ensure_ascii=False)
    path.write_text(path.read_text(encoding="utf-8").replace("title: Starter", f"title: {title}", 1), encoding="utf-8")


def _wire_in_schemas(folder: Path) -> None:
    (folder / _SCHEMAS).mkdir()
    for name in SCHEMA_NAMES:
        (folder / _SCHEMAS / f"{name}.json").write_text(json.dumps(schema_of(name), indent=1), encoding="utf-8")
    for path in [*folder.glob("*.yaml"), *folder.glob("templates/**/*.yaml")]:
        depth = len(path.relative_to(folder).parts) - 1
        name = "template" if depth else "game" if path.stem == "game" else "component"
        # A file with a byte-order mark must keep it at the very start.
        if not path.is_symlink() and (text := path.read_bytes())[:1].isascii() and not text.startswith(_MODELINE):
            path.write_bytes(_MODELINE + f"{'../' * depth}{_SCHEMAS}/{name}.json\n".encode() + text)
