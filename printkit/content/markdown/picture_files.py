"""Which file a Markdown picture means, found as its own editor or site would find it, and how large it is."""

import os
import re
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from printkit.art.opening import VectorPicture, open_picture
from printkit.art.rasters import PICTURE_SUFFIXES, natural_width
from printkit.base.files import PictureFile, shown
from printkit.base.hints import Hint
from printkit.base.problems import Fault
from printkit.content.markdown.folder import BookFolder, absolute, ends_with, nearest_first, steps_of
from printkit.content.markdown.stored_pictures import store
from printkit.content.richtext.wording import quoted

WEB = ("http://", "https://", "//")
_AFTER_THE_NAME = re.compile("[?#]")
_SIGNS_OF_A_TOP = (".obsidian", "_config.yml", "mkdocs.yml", "book.toml", ".git")  # of a vault, a site or a repository
_MOVE_IT = "if it is in a folder above this one, move it into the game's folder"


class FoundPicture(NamedTuple):
    name: str  # from the game's folder
    width: float  # in points, as it is on a screen; 0 for a drawing that takes any size
    shape: float  # its width over its height
    rivals: tuple[str, ...] = ()  # other files that could have been meant


def _is_a_top(folder: Path) -> bool:
    return any(os.path.lexists(folder / sign) for sign in _SIGNS_OF_A_TOP)


class BookPictures:
    def __init__(self, folder: BookFolder, prefers_games_folder: bool) -> None:
        """With `prefers_games_folder`, a path counts from there before it counts from its own file."""
        self._folder = folder
        self._files = folder.files
        self._prefers_games_folder = prefers_games_folder
        self._found: dict[tuple[str, Path], FoundPicture | Fault | None] = {}

    def find(self, address: str, start: Path) -> FoundPicture | None:
        """Find a picture that a file in the folder `start` shows. Give None for one that is only on the web."""
        key = address, start
        if key not in self._found:
            try:
                self._found[key] = self._look_for(address, start)
            except Fault as fault:
                self._found[key] = fault
        found = self._found[key]
        if isinstance(found, Fault):
            raise found
        return found

    def _look_for(self, address: str, start: Path) -> FoundPicture | None:
        if address.startswith("data:image/svg"):
            address = store(unquote_to_bytes(address.partition(",")[2]), "svg", self._files)
        if address in self._files.stored:
            return self._measured(self._files.stored[address], address)
        if address.startswith("data:"):
            raise Fault("the picture that is stored here is damaged or cut short", "export the file again")
        if address.lower().startswith(WEB):
            paths = self._copies_of(address)
        else:
            paths = self._local(address, start)
        if not paths:
            return None
        path, *others = nearest_first(paths, start)
        found = self._measured(path, self._folder.name_of(path))
        return found._replace(rivals=tuple(map(self._folder.name_of, others)))

    def _copies_of(self, address: str) -> list[Path]:
        """Find the file whose path a web address ends with, as the address of a file in a repository does."""
        steps = steps_of(unquote(_AFTER_THE_NAME.split(address)[0]))
        for path in self._folder.called("".join(steps[-1:])):
            if ends_with(steps, steps_of(path.relative_to(self._folder.top))) or ends_with(steps, steps_of(path)[-2:]):
                return [path]
        return []

    def _local(self, address: str, start: Path) -> list[Path]:
        name = unquote(_AFTER_THE_NAME.split(address)[0]).replace("\\", "/")
        # 1. Follow its path from each folder that it may count from.
        for folder in dict.fromkeys(self._starting_points(start)):
            for spelling in dict.fromkeys((unquote(address), name, address)):
                with suppress(Fault):
                    return [absolute(self._files.find(spelling.lstrip("/"), folder))]
        if name.startswith("/"):
            with suppress(Fault):
                return [absolute(self._files.find(name, start))]  # a whole path on this computer

        # 2. Look for a file whose path ends so. A site's own name may come first in the address.
        is_rooted = name.startswith("/")
        if "\0" in name or not (is_rooted or self._files.allows(start / name)):
            raise self._out_of_reach(name, start)
        steps = steps_of(name)
        paths = []
        for path in self._folder.called("".join(steps[-1:])):
            is_in_a_site = is_rooted and ends_with(steps, steps_of(path.relative_to(self._folder.top)))
            if is_in_a_site or ends_with(steps_of(path), steps):
                paths.append(path)
        if not paths:
            raise self._missing(name, start)
        return paths

    def _starting_points(self, start: Path) -> list[Path]:
        folders = [folder for folder in (start, *start.parents) if folder.is_relative_to(self._folder.top)]
        if self._prefers_games_folder:
            folders.insert(0, self._folder.path)
        return folders

    def _out_of_reach(self, name: str, start: Path) -> Fault:
        fault = self._refusal(name, start)
        if "\0" in name:
            return fault
        above = Path(os.path.commonpath([self._folder.path, absolute(start / name)]))
        if above == above.parent:
            return fault
        hint = Hint(
            f'move it into the game\'s folder or, if you trust this game, add: --allow "{shown(above)}"',
            on_page="move it into the game's folder",
        )
        return Fault(fault.message, hint).sharing(f"pictures outside, in {above}")

    def _missing(self, name: str, start: Path) -> Fault:
        hint = self._refusal(name.lstrip("/"), start).hint
        cause = f"missing picture {start / name}"
        if not (hint or "").lower().endswith(tuple(f'{suffix}"?' for suffix in PICTURE_SUFFIXES)):  # no slip is near
            cause = "missing pictures"
            if name.startswith("/") or "/" not in name:
                cause = "pictures that may be in a folder above"
                hint = self._how_to_look_above()
        return Fault(f'there is no file "{name}"', hint).sharing(cause)

    def _how_to_look_above(self) -> Hint:
        """Name the vault or the site that the book is in, or else the next folder up. No file there is opened."""
        above = list(takewhile(lambda folder: folder not in (folder.parent, Path.home()), self._folder.top.parents))
        if _is_a_top(self._folder.top) or not above:
            return Hint("put it beside the book", on_page="put it beside the book")
        if top := next(filter(_is_a_top, above), None):
            return Hint(
                f'to look in all of {top.name}, if you trust this book, add: --allow "{shown(top)}"', on_page=_MOVE_IT
            )
        where = "if it is in a folder above this one, and you trust this book, allow that folder"
        return Hint(f'{where}, as in: --allow "{shown(above[0])}"', on_page=_MOVE_IT)

    def _refusal(self, name: str, start: Path) -> Fault:
        try:
            self._files.find(name, start)
        except Fault as fault:
            return fault
        return Fault(f'there is no file "{name}"')

    def _measured(self, path: PictureFile, name: str) -> FoundPicture:
        try:
            art = open_picture(path, self._files)
        except Fault as fault:
            raise fault.sharing(f"picture {fault.message.replace(path.name, '')}") from None
        if not isinstance(art, VectorPicture):
            return FoundPicture(name, natural_width(art), art.width / art.height)
        if art.skipped:
            hint = "turn it into plain paths in the drawing program, or save the picture as a PNG"
            message = f"{quoted(name)} has what printkit cannot draw: {'; '.join(art.skipped)}"
            raise Fault(message, hint).sharing(f"picture with {art.skipped}")
        return FoundPicture(name, art.natural_width, art.frame.width / art.frame.height)
