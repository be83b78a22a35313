"""The folder of a new game, which overwrites nothing and is made whole or not at all."""

import hashlib
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from printkit.authoring.schemas import SCHEMA_NAMES, schema_of
from printkit.base.file_names import names_in, on_disk
from printkit.base.files import shown
from printkit.base.locks import LOCK_FILE, locked
from printkit.base.problems import PrintkitError
from printkit.base.saving import explaining
from printkit.base.swapping import (
    Move,
    copy_permissions,
    discard,
    is_leftover,
    is_unfinished,
    leads_inside,
    remove_drafts,
    swap,
    work_folder,
)
from printkit.content.game_folder import content_files, is_game_file
from printkit.source.formats import YAML_SUFFIXES, yaml_files

_SCHEMAS = ".schemas"
_MODELINE = b"# yaml-language-server: $schema="


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Give a hidden draft to write a game in, which becomes `folder` when the block ends.

    The YAML files written in the block are given schemas, for text editors.
    """
    _refuse_to_hide_or_overwrite(folder)
    if _must_stay(folder):
        drafting = _drafted_inside(folder)
    else:
        drafting = _drafted_beside(folder)
    with drafting as draft:
        yield draft
        _wire_in_schemas(draft)


def _refuse_to_hide_or_overwrite(folder: Path) -> None:
    if _is_taken(folder) and not is_unfinished(folder):
        raise _there_already(folder)
    if len(folder.parts) == 1 and on_disk(Path("content", folder)).exists():
        hint = "choose another name, since that game would be found first"
        raise PrintkitError(f'there is a game "{shown(Path("content", folder))}" already', hint)


def _is_taken(folder: Path) -> bool:
    if not folder.is_dir():
        return os.path.lexists(folder)
    return any(map(_is_users, folder.iterdir()))


def _is_users(path: Path) -> bool:
    return path.name != LOCK_FILE and not is_leftover(path)


def _there_already(folder: Path) -> PrintkitError:
    return PrintkitError(f'"{shown(folder)}" is there already', "choose another name; nothing was changed")


def _must_stay(folder: Path) -> bool:
    """Say whether there is a folder that the draft cannot replace. A shell would be left behind in the current one."""
    if not folder.exists():
        return False
    if sys.platform == "win32":
        return True
    real = folder.resolve()
    if real == Path.cwd() or real.is_mount() or names_in(real):
        return True
    return real.stat().st_uid != os.geteuid() or not os.access(real.parent, os.W_OK)


@contextmanager
def _drafted_beside(folder: Path) -> Iterator[Path]:
    """Give a draft that takes the folder's place in one rename."""
    real = Path(os.path.realpath(folder))
    digest = hashlib.sha256(os.fsencode(real.name)).hexdigest()
    prefix = f".printkit-new-{digest[:8]}-"
    draft = real.with_name(prefix + os.urandom(4).hex())
    missing = [parent for parent in real.parents if not parent.exists()]
    try:
        with explaining(folder):
            draft.mkdir(parents=True)
        copy_permissions(real, draft)
        yield draft
        if _is_taken(folder):
            raise _there_already(folder)
        with explaining(folder):
            swap([Move(real, draft)], real.parent)
    finally:
        discard(draft)
        for parent in missing:
            with suppress(OSError):  # it holds the game
                parent.rmdir()
    # Now that the name is taken, no other draft for it can be of use. Killed runs leave them.
    for name in names_in(real.parent):
        if name.startswith(prefix):
            discard(real.with_name(name))


@contextmanager
def _drafted_inside(folder: Path) -> Iterator[Path]:
    """Give a draft whose files are moved into the folder. If that is cut short, the next command finishes it."""
    with locked(folder), work_folder(folder) as draft:
        yield draft
        if not _is_taken(folder):
            swap([Move(folder / name, draft / name) for name in names_in(draft)], folder)
        elif not _are_alike(folder, draft):  # as they are if this is another try at one that was cut short
            raise _there_already(folder)
        remove_drafts((), folder)


def _are_alike(first: Path, second: Path) -> bool:
    if first.is_symlink() or second.is_symlink():
        return first.is_symlink() and second.is_symlink() and first.readlink() == second.readlink()
    if first.is_dir() and second.is_dir():
        names = {path.name for path in (*first.iterdir(), *second.iterdir()) if _is_users(path)}
        return all(_are_alike(first / name, second / name) for name in names)
    return first.is_file() and second.is_file() and first.read_bytes() == second.read_bytes()


def _wire_in_schemas(folder: Path) -> None:
    """Write the schemas, and name the right one on the first line of each YAML file."""
    (folder / _SCHEMAS).mkdir()
    for name in SCHEMA_NAMES:
        (folder / _SCHEMAS / f"{name}.json").write_text(json.dumps(schema_of(name), indent=1), encoding="utf-8")
    for path in content_files(folder, YAML_SUFFIXES):
        name = "game" if is_game_file(path) else "component"
        _name_schema(name, path, folder)
    for path in yaml_files(folder, "templates/**/*"):
        _name_schema("template", path, folder)


def _name_schema(name: str, path: Path, folder: Path) -> None:
    # A copy of a game keeps its links, and "templates" may be one.
    if path.is_symlink() or not (leads_inside(path, folder) and path.is_file()):
        return
    text = path.read_bytes()
    # A file with a byte-order mark must keep it at the very start.
    if text[:1].isascii() and not text.startswith(_MODELINE):
        way_up = "../" * (len(path.relative_to(folder).parts) - 1)
        path.write_bytes(_MODELINE + f"{way_up}{_SCHEMAS}/{name}.json\n".encode() + text)
