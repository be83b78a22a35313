"""The one routine that writes a user's files.

A file is written in full as a hidden draft beside its place, and then renamed over the old one, so it is never absent
or half written. No system renames several files in one step. A save of several therefore lists its drafts in a journal
first, from which the next run finishes it if this one is killed.
"""

import hashlib
import json
import os
import re
import shutil
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from printkit.base.file_names import names_in
from printkit.base.files import shown
from printkit.base.limits import MOST_TEXT_BYTES, MOST_UPLOAD_BYTES
from printkit.base.locks import locked
from printkit.base.problems import PrintkitError

_JOURNAL = ".printkit-saving.json"
_DRAFT = re.compile(r"\.[0-9a-f]{32}\.saving")
_PATIENCE = 10  # seconds to wait for another save in the same folder


class FileChange(NamedTuple):
    """What a file held when it was read, and what it is to hold. None stands for no file."""

    path: Path
    before: bytes | None
    after: bytes | None


class NotSaved(PrintkitError):
    """A file was left as it was. `reason` is the rest of a sentence that starts with its name."""

    def __init__(self, path: Path, reason: str, hint: str | None = None) -> None:
        super().__init__(f'"{shown(path)}" {reason}', hint)
        self.path = path
        self.reason = reason


class ChangedMeanwhile(NotSaved):
    """Something else has changed, made or removed the file since it was read."""


class _Rename(NamedTuple):
    """One step of a save. With no draft, the file is removed."""

    path: Path
    draft: Path | None
    digest: str  # of what the file holds until then


def real_path(path: Path, within: Path) -> Path:
    """Follow the links in `path`, and refuse it if they lead out of the folder `within`."""
    real = Path(os.path.realpath(path))
    if not real.is_relative_to(os.path.realpath(within)):
        hint = "put the file or folder itself in place of the link"
        raise NotSaved(path, "leads outside the game's folder, and printkit writes nothing there", hint)
    return real


def contents_of(path: Path, within: Path) -> bytes | None:
    """Read a file that is about to be changed, to give the `before` of its change."""
    real = real_path(path, within)
    if not os.path.lexists(real):
        return None
    with _explaining(path):
        if not real.is_file():
            raise NotSaved(path, "is not an ordinary file", "move it out of the way")
        if real.stat().st_size > max(MOST_TEXT_BYTES, MOST_UPLOAD_BYTES):
            raise NotSaved(path, "is too large for printkit to change")
        return real.read_bytes()


def save(*changes: FileChange, within: Path) -> None:
    """Make all of the changes or, with `NotSaved`, none.

    Each file keeps its permissions, and a link stays a link. A file is refused if it is read-only, if it no longer
    holds its `before`, or if it lies outside the folder `within`.
    """
    folder = Path(os.path.realpath(within))
    with _explaining(within):
        folder.mkdir(parents=True, exist_ok=True)
    with locked(folder, _PATIENCE):
        _finish(folder)
        _refuse_if_changed(changes, folder)
        wanted = [change for change in changes if change.after != change.before]
        for parent in {folder, *(real_path(change.path, folder).parent for change in wanted)}:
            _remove_drafts(parent)
        # What is made comes first and what is removed comes last, so that nothing is ever in no file.
        wanted.sort(key=lambda change: (change.before is not None, change.after is None))
        with _drafted(wanted, folder) as renames:
            _refuse_if_changed(changes, folder)  # again, since writing the drafts takes time
            try:
                _rename_all(renames, folder)
            except BaseException:
                _take_back(wanted, folder)
                raise


def finish_saving(folder: Path) -> None:
    """Finish a save of several files in `folder`, if one was killed between its renames."""
    if os.path.lexists(folder / _JOURNAL):
        with locked(folder, _PATIENCE):
            _finish(Path(os.path.realpath(folder)))


def overwrite(path: Path, data: bytes) -> None:
    """Replace one of printkit's own files in one step, whatever it holds. A link there is replaced, not followed."""
    draft = _draft_beside(path)
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = (error.strerror or "unknown cause").lower()
        hint = "check that the disk has room, and that no other program has the file locked"
        raise NotSaved(path, f"could not be saved: {cause}", hint) from None


def _refuse_if_changed(changes: Sequence[FileChange], folder: Path) -> None:
    for change in changes:
        if contents_of(change.path, folder) != change.before:
            reason = "was changed in another program meanwhile, so it is left as it is"
            raise ChangedMeanwhile(change.path, reason, "try again")


def _digest(data: bytes | None) -> str:
    if data is None:
        return ""
    return hashlib.sha256(data).hexdigest()


def _draft_beside(path: Path) -> Path:
    return path.with_name(f".{os.urandom(16).hex()}.saving")


def _remove_drafts(folder: Path) -> None:
    """Remove what killed runs left. Under the lock, no draft is in use."""
    for name in filter(_DRAFT.fullmatch, names_in(folder)):
        with suppress(OSError):
            (folder / name).unlink()


@contextmanager
def _drafted(changes: Sequence[FileChange], folder: Path) -> Iterator[list[_Rename]]:
    """Write a draft for each change, and afterwards remove those that no journal is waiting for."""
    renames = []
    try:
        for change in changes:
            path = real_path(change.path, folder)
            with _explaining(change.path):
                if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
                    hint = "allow changes to the file, and try again"
                    raise NotSaved(change.path, "could not be saved: it is read-only", hint)
                if change.after is None:
                    renames.append(_Rename(path, None, _digest(change.before)))
                else:
                    draft = _draft_beside(path)
                    renames.append(_Rename(path, draft, _digest(change.before)))
                    _write_draft(draft, change.after, path)
        yield renames
    finally:
        if not os.path.lexists(folder / _JOURNAL):
            for rename in renames:
                if rename.draft:
                    with suppress(OSError):
                        rename.draft.unlink()


def _write_draft(draft: Path, data: bytes, original: Path) -> None:
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        if original.exists():
            _copy_permissions(original, draft)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file


def _copy_permissions(original: Path, draft: Path) -> None:
    """Some disks keep no owners or permissions, and only an administrator may give a file to another owner."""
    if sys.platform != "win32":
        status = original.stat()
        with suppress(OSError):
            os.chown(draft, -1, status.st_gid)
            os.chown(draft, status.st_uid, -1)
    with suppress(OSError):
        shutil.copystat(original, draft)
        os.utime(draft)


def _rename_all(renames: Sequence[_Rename], folder: Path) -> None:
    journal = folder / _JOURNAL
    if len(renames) > 1:
        with _explaining(renames[0].path):
            overwrite(journal, _journal_of(renames, folder))
    for rename in renames:
        _rename(rename)
    with suppress(OSError):
        journal.unlink()


def _rename(rename: _Rename) -> None:
    with _explaining(rename.path):
        if rename.draft:
            rename.draft.replace(rename.path)
        else:
            rename.path.unlink()


def _take_back(changes: Sequence[FileChange], folder: Path) -> None:
    """Undo those of the changes that were made. If that fails too, the journal stays for the next run."""
    with suppress(NotSaved):
        made = [change for change in changes if contents_of(change.path, folder) == change.after]
        opposites = [FileChange(change.path, change.after, change.before) for change in reversed(made)]
        with _drafted(opposites, folder) as renames:
            _rename_all(renames, folder)


def _journal_of(renames: Sequence[_Rename], folder: Path) -> bytes:
    records = [
        [rename.path.relative_to(folder).as_posix(), rename.draft and rename.draft.name, rename.digest]
        for rename in renames
    ]
    return json.dumps(records).encode()


def _read_journal(folder: Path) -> list[_Rename]:
    """Read the steps of a save. A journal may have come with a stranger's game, so none of its names is trusted."""
    renames = []
    try:
        for name, draft, digest in json.loads(contents_of(folder / _JOURNAL, folder) or b""):
            path = real_path(folder / name, folder)
            if path == folder or any(part.startswith(".") for part in path.relative_to(folder).parts):
                return []
            if draft is None:
                renames.append(_Rename(path, None, digest))
            elif _DRAFT.fullmatch(draft) and not path.with_name(draft).is_symlink():
                renames.append(_Rename(path, path.with_name(draft), digest))
    except (NotSaved, OSError, ValueError, TypeError, RecursionError):
        return []
    return renames


def _finish(folder: Path) -> None:
    journal = folder / _JOURNAL
    if not os.path.lexists(journal):
        return
    for rename in _read_journal(folder):
        if not os.path.isfile(rename.draft or rename.path):  # noqa: PTH113 - Path.is_file raises on an over-long name
            continue  # this step was taken
        if _digest(contents_of(rename.path, folder)) == rename.digest:
            _rename(rename)
        elif rename.draft:  # the user has changed the file since, so both versions are kept
            kept = rename.path.with_name(f"{rename.path.name}.unsaved-{rename.draft.name[1:7]}")
            _rename(rename._replace(path=kept))
    with suppress(OSError):
        journal.unlink()
