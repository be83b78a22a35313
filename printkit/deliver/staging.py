"""Replacing a folder's files all together or not at all, one build at a time."""

import errno
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath

from printkit.base.file_names import folded
from printkit.base.files import shown
from printkit.base.problems import PrintkitError
from printkit.deliver.names import refuse_reserved

_UNTOUCHED = "the earlier files are as they were"


class Staging:
    """New files are written aside, and then swapped in. A journal lets a swap that was cut short be undone."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._work = folder / ".printkit-work"
        self._new, self._old, self._journal = self._work / "new", self._work / "old", self._work / "journal.json"
        self._names: dict[str, str] = {}

    def path(self, name: str) -> Path:
        """Where to write the file that is to be `name` in the folder."""
        if folded(name) in self._names:
            raise PrintkitError(f'two files would both be called "{name}"', "give one of the components another name")
        self._names[folded(name)] = name
        (self._new / name).parent.mkdir(parents=True, exist_ok=True)
        return self._new / name

    def commit(self, stale: Iterable[str] = ()) -> None:
        """Put the new files in place, and remove the `stale` ones."""
        new = list(self._names.values())
        if astray := [name for name in new if not self._holds(name) or (self.folder / name).is_dir()]:
            path = shown(self.folder / astray[0])
            raise PrintkitError(f'a folder or link is in the way of "{path}"', f"move it; {_UNTOUCHED}")
        old = [name for name in dict.fromkeys([*stale, *new]) if self._holds(name)]
        draft = self._work / "draft.json"
        draft.write_text(json.dumps({"new": new, "old": old}), encoding="utf-8")
        draft.replace(self._journal)
        for name in old:
            if (self.folder / name).is_file():
                _move(self.folder / name, self._old / name)
        for name in new:
            _move(self._new / name, self.folder / name)
        self._journal.unlink()
        self._remove_empty_folders(old)

    def clear(self) -> None:
        """Undo an unfinished swap, this build's or a killed one's, and remove the work folder."""
        if self._journal.is_file():
            new, old = self._journal_names()
            for name in new:
                if not (self._new / name).exists() and (self.folder / name).is_file():
                    _move(self.folder / name, self._new / name)
            # From here on, what is in place is the earlier output, and a second try must not take it away.
            draft = self._work / "draft.json"
            with suppress(OSError):
                draft.write_text(json.dumps({"new": [], "old": old}), encoding="utf-8")
                draft.replace(self._journal)
            for name in old:
                if (self._old / name).is_file():
                    _move(self._old / name, self.folder / name)
            self._journal.unlink()
            self._remove_empty_folders(new)
        shutil.rmtree(self._work, ignore_errors=True)

    def _journal_names(self) -> tuple[list[str], list[str]]:
        try:
            journal = json.loads(self._journal.read_bytes())
            return [*filter(self._holds, journal["new"])], [*filter(self._holds, journal["old"])]
        except (ValueError, KeyError, TypeError):
            return [], []

    def _holds(self, name: str) -> bool:
        """Names come from files on disk too, so none is trusted to stay inside the folder."""
        path = PurePosixPath(name)
        if not path.parts or path.is_absolute() or ".." in path.parts or "\0" in name:
            return False
        return (self.folder / name).parent.resolve().is_relative_to(self.folder.resolve())

    def _remove_empty_folders(self, names: Iterable[str]) -> None:
        for parent in {PurePosixPath(name).parent for name in names} - {PurePosixPath()}:
            with suppress(OSError):
                (self.folder / parent).rmdir()


@contextmanager
def replacing(folder: Path) -> Iterator[Staging]:
    """Unless `commit` is called and finishes, the folder ends as it began."""
    refuse_reserved(folder)
    created: list[Path] = []
    try:
        created = [path for path in (folder, *folder.parents) if not path.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder):
            staging = Staging(folder)
            staging.clear()
            try:
                yield staging
            finally:
                staging.clear()
    except OSError as error:
        raise _explained(error, folder) from None
    finally:
        for path in created:
            with suppress(OSError):
                path.rmdir()


def _move(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    source.replace(destination)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system holds the lock, so nothing that a killed build or a power cut leaves on the disk is in the way."""
    with ExitStack() as held:
        try:
            _lock(folder, held)
        except (BlockingIOError, TimeoutError):
            message = f'another build is writing to "{shown(folder)}"'
            raise PrintkitError(message, "wait for it to finish, then try again") from None
        except OSError:
            pass  # some network disks have no locks, and are still worth writing to
        yield


def _lock(folder: Path, held: ExitStack) -> None:
    if sys.platform == "win32":
        from filelock import FileLock

        held.enter_context(FileLock(folder / ".printkit-lock", timeout=0))
    else:
        import fcntl

        # Here a folder can itself be locked, which leaves no file among the output.
        handle = os.open(folder, os.O_RDONLY)
        held.callback(os.close, handle)
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _explained(error: OSError, folder: Path) -> PrintkitError:
    where = f'"{shown(folder)}"'
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return PrintkitError(f"the disk is full, so nothing was written to {where}", f"free some space; {_UNTOUCHED}")
    if error.filename2 and error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY):
        name = Path(error.filename).name
        return PrintkitError(
            f'"{name}" in {where} cannot be replaced', f"close any program that has it open; {_UNTOUCHED}"
        )
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return PrintkitError(f"printkit is not allowed to write to {where}", "choose another folder with --out")
    if error.errno in (errno.EEXIST, errno.ENOTDIR):
        return PrintkitError(f"a file is in the way of a folder at {where}", "move it, or choose another with --out")
    return PrintkitError(f"could not write to {where}: {error.strerror or error}", _UNTOUCHED)
