"""Where import looks for pictures: in the data file's folder, in those that the user allows, and below them."""

from collections.abc import Iterable
from pathlib import Path

from printkit.art.nearby import NearbyPictures
from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.files import Files
from printkit.base.problems import Fault


class PictureFolders:
    def __init__(self, folder: Path, allowed: Iterable[Path] = ()) -> None:
        self.folders = [folder.resolve()]
        self.files = Files(self.folders)
        self._nearby = [NearbyPictures(self.folders[0])]
        for other in allowed:
            self.allow(other)

    def allow(self, folder: Path) -> None:
        if folder.resolve() not in self.folders:
            self.folders.append(folder.resolve())
            self.files = Files(self.folders)
            self._nearby.append(NearbyPictures(self.folders[-1]))

    @property
    def folder_above(self) -> Path:
        """The nearest folder above the data file's that has not been searched."""
        own = self.folders[0]
        return next((folder for folder in own.parents if folder not in self.folders), own)

    def matches(self, name: str) -> list[Path]:
        """List the files that a name may mean. One that is just where it says goes before any that is close by."""
        if name.lower().endswith(PICTURE_SUFFIXES):
            for folder in self.folders:
                try:
                    return [self.files.find(name, folder)]
                except Fault:
                    continue
        for nearby in self._nearby:
            if paths := list(filter(self._is_usable, nearby.matches(name))):
                return paths
        return []

    def called_after(self, title: str) -> Path | None:
        for nearby in self._nearby:
            path = nearby.called_after(title)
            if path and self._is_usable(path):
                return path
        return None

    def _is_usable(self, path: Path) -> bool:
        return self.files.allows(path) and path.is_file()
