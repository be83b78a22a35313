"""Replacing an output folder's files all together or not at all, one build at a time."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from printkit.base.file_names import folded
from printkit.base.files import shown
from printkit.base.locks import locked
from printkit.base.problems import PrintkitError
from printkit.base.swapping import Move, copy_permissions, lies_inside, remove_drafts, swap, work_folder
from printkit.deliver.names import refuse_reserved

_UNTOUCHED = "the earlier files are as they were"


class Staging:
    """New files are written in a work folder, and then swapped in."""

    def __init__(self, folder: Path, work: Path) -> None:
        self._folder = folder
        self._work = work
        self._names: dict[str, str] = {}

    def path(self, name: str) -> Path:
        """Give the place to write the file that is to be `name` in the folder."""
        if folded(name) in self._names:
            raise PrintkitError(f'two files would both be called "{name}"', "give one of the components another name")
        path = self._folder / name
        draft = self._work / name
        if not (lies_inside(path, self._folder) and lies_inside(draft, self._work)) or path.is_dir():
            raise PrintkitError(f'a folder or link is in the way of "{shown(path)}"', f"move it; {_UNTOUCHED}")
        self._names[folded(name)] = name
        draft.parent.mkdir(parents=True, exist_ok=True)
        return draft

    def commit(self, stale: Iterable[str] = ()) -> None:
        """Put the new files in place, and remove the `stale` ones."""
        new = [Move(self._folder / name, self._work / name) for name in self._names.values()]
        unwanted = {self._folder / name for name in stale} - {move.path for move in new}
        removals = [Move(path, None) for path in sorted(unwanted) if self._is_own_file(path)]
        moves = [*removals, *new]
        try:
            for name in self._names.values():
                (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
                copy_permissions(self._folder / name, self._work / name)
            swap(moves, self._folder)
        finally:
            remove_drafts([move.path for move in moves], self._folder)
            for parent in {move.path.parent for move in moves} - {self._folder}:
                with suppress(OSError):  # it is not empty
                    parent.rmdir()

    def _is_own_file(self, path: Path) -> bool:
        """Check a name from a manifest, which may have come with a stranger's game."""
        if not path.is_relative_to(self._folder):
            return False
        is_hidden = any(part.startswith(".") for part in path.relative_to(self._folder).parts)
        return not is_hidden and lies_inside(path, self._folder) and os.path.isfile(path)  # noqa: PTH113 - never raises


@contextmanager
def replacing(folder: Path) -> Iterator[Staging]:
    """Lock a folder, and give a staging for it. Unless `commit` is called and finishes, the folder ends as it began."""
    refuse_reserved(folder)
    created: list[Path] = []
    try:
        created = [path for path in (folder, *folder.parents) if not path.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder, rival="build"), work_folder(folder) as work:
            yield Staging(folder, work)
    except OSError as error:
        raise _explained(error, folder) from None
    finally:
        for path in created:
            with suppress(OSError):
                path.rmdir()


def _explained(error: OSError, folder: Path) -> PrintkitError:
    where = f'"{shown(folder)}"'
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return PrintkitError(f"the disk is full, so nothing was written to {where}", f"free some space; {_UNTOUCHED}")
    if error.filename2 and error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY):
        name = Path(error.filename2).name
        return PrintkitError(
            f'"{name}" in {where} cannot be replaced', f"close any program that has it open; {_UNTOUCHED}"
        )
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return PrintkitError(f"printkit is not allowed to write to {where}", "choose another folder with --out")
    if error.errno in (errno.EEXIST, errno.ENOTDIR):
        return PrintkitError(f"a file is in the way of a folder at {where}", "move it, or choose another with --out")
    return PrintkitError(f"could not write to {where}: {error.strerror or error}", _UNTOUCHED)
