"""A file that was written for another card tool: which tool, its entries as the core reads them, and its pictures."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from printkit.art.rasters import raster_kind, readable
from printkit.authoring.importing.picture_search import PictureFolders
from printkit.base.limits import MOST_UNPACKED_PICTURE_BYTES
from printkit.base.problems import Fault
from printkit.content.components.shaping import without
from printkit.content.records import field_key
from printkit.content.tools.art import ToolPicture
from printkit.content.tools.signs import tool_of
from printkit.content.tools.tool_file import ToolFile
from printkit.source.formats import format_of
from printkit.source.nodes import Series, Table

_LONGEST_NAME = 255  # bytes, as on most disks


class ToolSheet(NamedTuple):
    name: str  # as `written_for` has it
    title: str
    rows: Series
    dropped: Mapping[str, str]
    deck: Mapping[str, str]  # the component's keys
    pictures: dict[str, Path]  # where each goes, and where it is now
    unpacked: dict[str, bytes]  # those that are inside the file
    missing_pictures: list[str]
    doubts_first_row: bool
    unknown_keys: Collection[str]


def tool_sheet(file: ToolFile, search: PictureFolders) -> ToolSheet | None:
    """Read a file, or one sheet of it, for the tool that it seems to be written for, if there is one."""
    tool = tool_of(file, may_guess=True)
    if tool is None:
        return None
    from printkit.content.tools.reading import read_for

    with ExitStack() as stack:
        pictures = _PictureGatherer(file.path, tool.picture_folders, search, stack)
        reading = read_for(tool, file, pictures.find)
    entries = []
    for entry in reading.entries.items:
        assert isinstance(entry, Table)
        entries.append(without(entry, [key for key in entry.values if field_key(key) in reading.for_choosing]))
    columns = tuple(key for key in reading.entries.columns if field_key(key) not in reading.for_choosing)
    rows = reading.entries._replace(items=tuple(entries), columns=columns)
    return ToolSheet(
        tool.name,
        tool.title,
        rows,
        reading.account.dropped,
        reading.deck,
        pictures.beside,
        pictures.unpacked,
        reading.account.missing_pictures,
        reading.account.doubts_first_row,
        reading.account.unknown_keys,
    )


class _PictureGatherer:
    """Finds the pictures that a file names, beside it, inside it or in an allowed folder, and remembers them."""

    def __init__(self, path: Path, folders: Sequence[str], search: PictureFolders, stack: ExitStack) -> None:
        """`folders` are those in which the tool keeps its pictures."""
        self.beside: dict[str, Path] = {}
        self.unpacked: dict[str, bytes] = {}
        self._folders = folders
        self._search = search
        self._size = 0
        self._package = None
        found = format_of(path)
        if found and found.shape == "package":
            self._package = stack.enter_context(closing(found.load().open_package(path)))

    def find(self, name: str) -> ToolPicture | None:
        if ".." in PurePosixPath(name).parts or not name.isprintable():
            return None
        if ":" in name or "\\" in name:  # which lead to other folders on Windows
            return None
        if self._package and self._unpack(name):
            return ToolPicture(name)
        try:
            path = self._path_of(name)
            with readable(path) as file:
                head = file.read(16)
        except Fault:
            return None
        if not _is_a_picture(name, head):
            return None
        self.beside[name] = path
        return ToolPicture(name, path)

    def _path_of(self, name: str) -> Path:
        search = self._search
        try:
            return search.files.find(name, search.folders[0])
        except Fault:
            elsewhere = [path for path in search.matches(name) if not path.is_relative_to(search.folders[0])]
            if not elsewhere or not PurePosixPath(name).suffix:
                raise
            return elsewhere[0]

    def _unpack(self, name: str) -> bool:
        """Unpack a picture, but only into the tool's folder for them, where it can be no other file of the game."""
        assert self._package is not None
        path = PurePosixPath(name)
        if name in self.unpacked:
            return True
        if str(path.parent) not in self._folders or len(path.name.encode()) > _LONGEST_NAME:
            return False
        data = self._package.media(path.name)
        if data is None or not _is_a_picture(name, data[:16]):
            return False
        self._size += len(data)
        if self._size > MOST_UNPACKED_PICTURE_BYTES:
            limit = f"{MOST_UNPACKED_PICTURE_BYTES // 2**20} MB"
            raise Fault(f"this package's pictures come to more than the limit of {limit}", "export one deck at a time")
        self.unpacked[name] = data
        return True


def _is_a_picture(name: str, head: bytes) -> bool:
    return name.lower().endswith(".svg") or raster_kind(head) is not None
