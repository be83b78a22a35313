"""Files that printkit 1.0 left in its backup folder, if `translate` or `pull` was killed between two renames."""

import filecmp
import os
from pathlib import Path

from printkit.base.file_names import names_in
from printkit.base.files import shown
from printkit.base.locks import locked
from printkit.base.saving import explaining, real_path
from printkit.base.swapping import WORK_FOLDER, Move, discard, free_name_beside, swap


def restore_backups(folder: Path, within: Path) -> list[str]:
    """Move each such file back into `folder`, beside any that has taken its name, and say what was done."""
    real = real_path(folder, within)
    backups = real / WORK_FOLDER / "old"
    if not os.path.lexists(backups.parent):
        return []
    said = []
    with locked(real), explaining(folder):
        for name in names_in(backups):
            backup = backups / name
            if Path(os.path.realpath(backup)) != backup or not backup.is_file():
                continue  # a link may have come with a stranger's game
            path = folder / name
            if path.is_file() and filecmp.cmp(path, backup, shallow=False):
                continue
            if os.path.lexists(path):
                path = free_name_beside(path, "earlier")
            swap([Move(path, backup)], folder)
            said.append(f"A run that was cut short had put {name} aside. It is back, as {shown(path)}.")
        discard(backups.parent)
    return said
