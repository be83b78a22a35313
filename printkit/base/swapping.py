"""Moving finished drafts into their places. Every file that printkit replaces is replaced here.

A draft is renamed over the old file, which is therefore never absent or half written. No system renames several files
in one step. A swap of several lists them in a journal first, from which the next run finishes it if this one is killed.
"""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from printkit.base.file_names import names_in

WORK_FOLDER = ".printkit-work"
_JOURNAL = ".printkit-journal"
_DRAFT = re.compile(r"\.[0-9a-f]{32}\.saving")


class Move(NamedTuple):
    """One step of a swap. With no draft, the file is removed."""

    path: Path
    draft: Path | None


def leads_inside(path: Path, folder: Path) -> bool:
    """Say whether `path` is `folder` or lies in it, once the links in both are followed."""
    try:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
    except ValueError:  # no disk could hold that name
        return False


def lies_inside(path: Path, folder: Path) -> bool:
    """Say whether moving or removing `path` would touch only `folder`. It may itself be a link to anywhere."""
    return path.name not in ("", "..") and leads_inside(path.parent, folder)


def draft_beside(path: Path) -> Path:
    """Give a new hidden name in the folder of `path`."""
    return path.with_name(f".{os.urandom(16).hex()}.saving")


def overwrite(path: Path, data: bytes) -> None:
    """Replace one of printkit's own files in one step, whatever it holds. A link there is replaced, not followed."""
    draft = draft_beside(path)
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def copy_permissions(original: Path, draft: Path) -> None:
    """Give a draft the owner and permissions of what it will replace, as far as the disk and the account allow."""
    if original.is_symlink() or not original.exists():
        return
    if sys.platform != "win32":
        status = original.stat()
        with suppress(OSError):
            os.chown(draft, -1, status.st_gid)
            os.chown(draft, status.st_uid, -1)
    with suppress(OSError):
        shutil.copystat(original, draft)
        os.utime(draft)


def swap(moves: Sequence[Move], folder: Path) -> None:
    """Make all of the moves or, with an OSError, none. They lie in `folder`, which the caller has locked.

    If a move is refused, the error's `filename2` is its path.
    """
    if len(moves) < 2:
        for move in moves:
            _make(move)
        return
    journal = folder / _JOURNAL
    backups: dict[Path, Path] = {}
    begun = []
    try:
        for move in moves:
            if os.path.lexists(move.path):
                backups[move.path] = draft_beside(move.path)
                _duplicate(move.path, backups[move.path])
        overwrite(journal, json.dumps([_record(move, folder) for move in moves]).encode())
        for move in moves:
            begun.append(move)
            _make(move)
    except BaseException:
        with suppress(OSError):  # if this fails too, the journal stays, and the next run finishes the swap
            for move in reversed(begun):
                _take_back(move, backups.get(move.path))
            journal.unlink(missing_ok=True)
        remove_drafts([move.path for move in moves], folder)
        raise
    _close_journal(moves, folder)


def is_unfinished(folder: Path) -> bool:
    """Say whether a swap in `folder` is under way, or was killed."""
    return os.path.isfile(folder / _JOURNAL)  # noqa: PTH113 - Path.is_file raises on an over-long name


def is_leftover(path: Path) -> bool:
    """Say whether `path` has a name that printkit gives to what it is working on."""
    return path.name == WORK_FOLDER or _DRAFT.fullmatch(path.name) is not None


def finish_swap(folder: Path) -> None:
    """Make the rest of a killed swap's moves. The caller has locked `folder`."""
    if not is_unfinished(folder):
        return
    stamps = _read_journal(folder)
    for move, stamp in stamps.items():
        if not _stays_inside(move, folder) or _is_made(move):
            continue
        if _stamp(move.path) == stamp:
            _make(move)
        elif move.draft:  # the user has changed the file since, so both versions are kept
            _make(Move(free_name_beside(move.path, "unsaved"), move.draft))
    _close_journal([move for move in stamps if _stays_inside(move, folder)], folder)


def free_name_beside(path: Path, label: str) -> Path:
    """Give a name such as de.po.unsaved, which no file has and no game reads."""
    free = path.with_name(f"{path.name}.{label}")
    number = 1
    while os.path.lexists(free):
        number += 1
        free = path.with_name(f"{path.name}.{label}-{number}")
    return free


def remove_drafts(paths: Iterable[Path], folder: Path) -> None:
    """Remove the drafts beside `paths`, those of killed runs too, unless a journal in `folder` waits for them."""
    if not is_unfinished(folder):
        _sweep(paths, folder)


@contextmanager
def work_folder(folder: Path) -> Iterator[Path]:
    """Give an empty hidden folder for drafts, in place of any that is there. The caller has locked `folder`."""
    work = folder / WORK_FOLDER
    finish_swap(folder)
    discard(work)
    try:
        work.mkdir()
        yield work
    finally:
        if not is_unfinished(folder):
            discard(work)


def discard(path: Path) -> None:
    """Remove a file or a folder of printkit's own, if that can be done. No link is followed."""
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()


def _make(move: Move) -> None:
    try:
        if move.draft:
            move.draft.replace(move.path)
        else:
            move.path.unlink(missing_ok=True)
    except OSError as error:
        error.filename2 = str(move.path)  # for a removal too, so that a message can name the file
        raise


def _is_made(move: Move) -> bool:
    return not os.path.lexists(move.draft or move.path)


def _take_back(move: Move, backup: Path | None) -> None:
    """Undo a move. Its draft is put back too, so that the journal stays true."""
    if not _is_made(move):
        return
    if backup:
        if move.draft:
            _duplicate(move.path, move.draft)
        backup.replace(move.path)
    elif move.draft:
        move.path.replace(move.draft)


def _duplicate(path: Path, copy: Path) -> None:
    try:
        os.link(path, copy, follow_symlinks=False)
    except (OSError, NotImplementedError):  # some disks cannot give a file two names
        shutil.copy2(path, copy, follow_symlinks=False)


def _sweep(paths: Iterable[Path], folder: Path) -> None:
    for parent in {folder, *(path.parent for path in paths)}:
        for name in filter(_DRAFT.fullmatch, names_in(parent)):
            with suppress(OSError):
                (parent / name).unlink()


def _close_journal(moves: Sequence[Move], folder: Path) -> None:
    _sweep([move.path for move in moves], folder)
    (folder / _JOURNAL).unlink(missing_ok=True)


def _stamp(path: Path) -> str:
    """Give what changes whenever the file does."""
    if not os.path.lexists(path):
        return "absent"
    status = path.lstat()
    return f"{status.st_size} {status.st_mtime_ns}"


def _record(move: Move, folder: Path) -> dict[str, str]:
    record = {"path": move.path.relative_to(folder).as_posix(), "was": _stamp(move.path)}
    if move.draft:
        record["draft"] = move.draft.relative_to(folder).as_posix()
    return record


def _read_journal(folder: Path) -> dict[Move, str]:
    """Give each move, with the stamp that its file had. A journal that printkit did not write gives none."""
    journal = folder / _JOURNAL
    if journal.is_symlink():
        return {}
    stamps = {}
    try:
        for record in json.loads(journal.read_bytes()):
            draft = folder / record["draft"] if "draft" in record else None
            path = folder / record["path"]
            if b"\0" not in os.fsencode(path):
                stamps[Move(path, draft)] = record["was"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}
    return stamps


def _stays_inside(move: Move, folder: Path) -> bool:
    """Check a move from a journal, which may have come with a stranger's game. Earlier moves may have shifted links."""
    if not lies_inside(move.path, folder):
        return False
    if move.draft is None:
        return True
    is_draft = _DRAFT.fullmatch(move.draft.name) is not None or lies_inside(move.draft, folder / WORK_FOLDER)
    return is_draft and lies_inside(move.draft, folder)
