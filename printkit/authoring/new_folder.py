"""The folder of a new game, which overwrites nothing and is made whole or not at all."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.authoring.schemas import SCHEMA_NAMES, schema_of
from printkit.base.file_names import on_disk
from printkit.base.files import shown
from printkit.base.problems import PrintkitError

_SCHEMAS = ".schemas"
_MODELINE = b"# yaml-language-server: $schema="


@contextmanager
def new_folder(folder: Path) -> Iterator[None]:
    """The YAML files written in the block are given schemas, for text editors."""
    _refuse_to_hide_or_overwrite(folder)
    existed = folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
        _wire_in_schemas(folder)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        if existed:
            folder.mkdir(exist_ok=True)
        raise


def _refuse_to_hide_or_overwrite(folder: Path) -> None:
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise PrintkitError(f'"{shown(folder)}" is there already', "choose another name; nothing was changed")
    if len(folder.parts) == 1 and on_disk(Path("content", folder)).exists():
        hint = "choose another name, since that game would be found first"
        raise PrintkitError(f'there is a game "{shown(Path("content", folder))}" already', hint)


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
