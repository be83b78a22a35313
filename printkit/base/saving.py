"""The one routine that writes a user's files, for every command and the editor."""

import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from printkit.base.files import shown
from printkit.base.limits import MOST_TEXT_BYTES, MOST_UPLOAD_BYTES
from printkit.base.locks import locked
from printkit.base.problems import PrintkitError
from printkit.base.swapping import (
    Move,
    copy_permissions,
    draft_beside,
    finish_swap,
    is_unfinished,
    leads_inside,
    remove_drafts,
    swap,
)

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


def real_path(path: Path, within: Path) -> Path:
    """Follow the links in `path`, and refuse it if they lead out of the folder `within`."""
    if not leads_inside(path, within):
        hint = "put the file or folder itself in place of the link"
        raise NotSaved(path, "leads outside its folder by a link, and printkit writes nothing there", hint)
    return Path(os.path.realpath(path))


def contents_of(path: Path, within: Path) -> bytes | None:
    """Read a file that is about to be changed, to give the `before` of its change."""
    real = real_path(path, within)
    if not os.path.lexists(real):
        return None
    with explaining(path):
        if not real.is_file():
            raise NotSaved(path, "is not an ordinary file", "move it out of the way")
        if real.stat().st_size > max(MOST_TEXT_BYTES, MOST_UPLOAD_BYTES):
            raise NotSaved(path, "is too large for printkit to change", "move it out of the way")
        return real.read_bytes()


def save(*changes: FileChange, within: Path) -> None:
    """Make all of the changes or, with `NotSaved`, none.

    Each file is replaced in one step and keeps its permissions, and a link stays a link. A file is refused if it is
    read-only, if it no longer holds its `before`, or if it lies outside the folder `within`.
    """
    folder = Path(os.path.realpath(within))
    with explaining(within):
        folder.mkdir(parents=True, exist_ok=True)
    with locked(folder, _PATIENCE):
        with explaining(within):
            finish_swap(folder)
        paths = [real_path(change.path, folder) for change in changes]
        wanted = [change for change in changes if change.after != change.before]
        # What is made comes first and what is removed comes last, so that no words are ever in no file.
        wanted.sort(key=lambda change: (change.before is not None, change.after is None))
        try:
            moves = [_drafted(change, folder) for change in wanted]
            _refuse_if_changed(changes, folder)  # only now, since writing the drafts takes time
            _swap_in(moves, folder)
        finally:
            remove_drafts(paths, folder)


def finish_saving(folder: Path) -> None:
    """Finish a save of several files in `folder`, if one was killed between its renames."""
    if is_unfinished(folder):
        with locked(folder, _PATIENCE), explaining(folder):
            finish_swap(folder)


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write `path` into a plain message."""
    try:
        yield
    except OSError as error:
        raise _not_saved(path, error) from None


def _not_saved(path: Path, error: OSError) -> NotSaved:
    if isinstance(error, FileExistsError | NotADirectoryError):
        return NotSaved(path, "could not be saved: a file is in the way of a folder", "move it, or choose another name")
    cause = (error.strerror or str(error)).lower()
    hint = "check that the disk has room, that you may write there, and that no other program has it locked"
    return NotSaved(path, f"could not be saved: {cause}", hint)


def _drafted(change: FileChange, folder: Path) -> Move:
    """Write the new contents in full beside the file."""
    path = real_path(change.path, folder)
    with explaining(change.path):
        if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
            hint = "allow changes to the file, and try again"
            raise NotSaved(change.path, "could not be saved: it is read-only", hint)
        if change.after is None:
            return Move(path, None)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = draft_beside(path)
        with draft.open("xb") as file:
            copy_permissions(path, draft)
            file.write(change.after)
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave the name on an empty file
    return Move(path, draft)


def _refuse_if_changed(changes: Sequence[FileChange], folder: Path) -> None:
    for change in changes:
        if contents_of(change.path, folder) != change.before:
            reason = "was changed in another program meanwhile, so it is left as it is"
            raise ChangedMeanwhile(change.path, reason, "try again")


def _swap_in(moves: Sequence[Move], folder: Path) -> None:
    try:
        swap(moves, folder)
    except OSError as error:
        raise _not_saved(Path(error.filename2 or moves[0].path), error) from None
