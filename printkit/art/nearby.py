"""Pictures that are not just where their names say: named without an ending, or kept in a folder close by."""

import os
import re
from functools import cached_property
from pathlib import Path, PurePosixPath

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.context import Context
from printkit.base.file_names import folded, names_in
from printkit.base.problems import Fault

_DEPTH = 3
_MOST_DEEPER_FOLDERS = 200  # a lone data file may lie in someone's home folder
_OUTPUT = "output"


class NearbyPictures:
    """The picture files in a folder, and in those up to three below it. No link is followed out of it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def matches(self, name: str) -> list[Path]:
        """List the files that a name may mean, the nearest first, with at most one from each folder."""
        if "://" in name:
            return []
        typed = PurePosixPath(folded(name.strip().replace("\\", "/")))
        if typed.suffix in PICTURE_SUFFIXES:
            files = [path for path in self._by_stem.get(typed.stem, ()) if folded(path.suffix) == typed.suffix]
        else:
            files = self._by_stem.get(typed.name, [])
        typed_folders = tuple(part for part in typed.parts[:-1] if part != "..")
        in_place: dict[Path, Path] = {}
        close_by: dict[Path, Path] = {}
        for path in files:
            folders = tuple(map(folded, path.parent.relative_to(self.folder).parts))
            if folders == typed_folders:
                in_place.setdefault(path.parent, path)
            elif _end_alike(folders, typed_folders):
                close_by.setdefault(path.parent, path)
        return list((in_place or close_by).values())

    def called_after(self, title: str) -> Path | None:
        """Find the nearest picture that has a card's name, as fire_bolt.png has that of Fire Bolt."""
        exact = self._by_stem.get(folded(title.strip()))
        if exact:
            return exact[0]
        return self._by_letters.get(_letters(title))

    @cached_property
    def _by_letters(self) -> dict[str, Path]:
        return {_letters(stem): paths[0] for stem, paths in reversed(self._by_stem.items()) if _letters(stem)}

    @cached_property
    def _by_stem(self) -> dict[str, list[Path]]:
        pictures: dict[str, list[Path]] = {}
        level = [self.folder]
        for depth in range(_DEPTH + 1):
            inside: list[Path] = []
            for folder in level:
                inside += [folder / name for name in names_in(folder) if not name.startswith(".")]
            for path in inside:
                if path.suffix.lower() in PICTURE_SUFFIXES:
                    pictures.setdefault(folded(path.stem), []).append(path)
            level = list(filter(_may_hold_pictures, inside))
            if depth:
                level = level[:_MOST_DEEPER_FOLDERS]
        return pictures


def _letters(name: str) -> str:
    """Spell a name without what parts its words. Other signs stay, since Sword+ is not Sword."""
    return re.sub(r"[\s_'’,.:!?-]+", "", folded(name))


def _end_alike(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    """Tell whether one list of folders ends with the other, so that art/red never stands for art/blue."""
    return all(ours == theirs for ours, theirs in zip(reversed(first), reversed(second), strict=False))


def _may_hold_pictures(path: Path) -> bool:
    return path.name != _OUTPUT and os.path.isdir(path) and not path.is_symlink()  # noqa: PTH112 - which never raises


def picture_close_by(name: str, folder: Path, context: Context) -> Path | None:
    """Find the one picture in a game's folder that a name can mean, though no file has just that name."""
    nearby = context.memo.get(NearbyPictures, folder, lambda: NearbyPictures(folder))
    matches = nearby.matches(name)
    if len(matches) != 1:
        return None
    try:
        return context.files.admit(matches[0])
    except Fault:
        return None
