"""The pictures, icons and colours that a tool's file names, as far as they can be printed."""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from printkit.art.icons import IconSet
from printkit.base.color import css_color
from printkit.base.places import Place
from printkit.content.tools.account import ToolAccount
from printkit.content.tools.descriptions import Tool

_WEB_ADDRESS = r"(?i)(?:https?:)?//"
_UNPRINTABLE = (".avif", ".heic")


class ToolPicture(NamedTuple):
    name: str  # by which the game can open it
    path: Path | None = None  # unless it has yet to be unpacked


PictureFinder = Callable[[str], ToolPicture | None]  # is given a picture's path from the data file


class ToolArt:
    """Each method gives no text for what cannot be printed, and says so."""

    def __init__(self, tool: Tool, find_picture: PictureFinder, account: ToolAccount) -> None:
        self._tool = tool
        self._find_picture = find_picture
        self._account = account
        self._found: dict[str, ToolPicture | None] = {}

    def picture(self, typed: str, place: Place) -> str:
        self._account.steers(place, typed)
        if found := self.picture_if_there(typed):
            return self._steering(found.name, place)
        name = _file_name(typed)
        hint = "put each beside the data file, under that name"
        if typed.startswith("data:"):
            message = "a picture that is stored inside the text is left out"
            name = ""
            hint = "save it as a file beside the data file, and write that file's name in its place"
        elif name.lower().endswith(_UNPRINTABLE):
            message = "a picture of a kind that printkit cannot print is left out"
            hint = "save it as a PNG, and write that file's name in its place"
        elif re.match(_WEB_ADDRESS, typed):
            message = "a picture on the web is left out, since printkit fetches nothing"
        else:
            message = "a picture that was not found is left out"
            self._account.missing_pictures.append(name)
            hint += "; those inside a package are taken out when it is imported"
        self._account.say("warning", place, message, hint, name)
        return ""

    def picture_if_there(self, typed: str) -> ToolPicture | None:
        if typed not in self._found:
            self._found[typed] = self._search(typed)
        return self._found[typed]

    def _search(self, typed: str) -> ToolPicture | None:
        if typed.startswith("data:") or typed.lower().endswith(_UNPRINTABLE):
            return None
        path = typed.strip().replace("\\", "/").lstrip("/")
        names = [_file_name(typed)]
        if not re.match(_WEB_ADDRESS, typed):
            names = [path, unquote(path), *names]
        for name in filter(None, dict.fromkeys(names)):
            for folder in ("", *self._tool.picture_folders):
                if found := self._find_picture(f"{folder}/{name}".lstrip("/")):
                    return found
        return None

    def icon(self, typed: str, place: Place) -> str:
        self._account.steers(place, typed)
        name = typed.strip().lower().partition(" ")[0]
        for pattern, stand_in in self._tool.icons.items():
            if re.fullmatch(pattern, name):
                return self._steering(stand_in, place)
        for candidate in (name, name.partition("-")[2], name.rpartition("-")[0]):
            if candidate in IconSet():
                return self._steering(candidate, place)
        hint = 'write another name in the file; "printkit icons WORD" finds them'
        self._account.say("warning", place, "an icon that printkit does not have is left out", hint, typed)
        return ""

    def color(self, typed: str, place: Place) -> str:
        self._account.steers(place, typed)
        for candidate in (typed.strip().lower(), f"#{typed.strip()}"):
            if len(candidate) < 40 and css_color(candidate):
                return self._steering(candidate, place)
        hint = "write a name such as Maroon, or a code such as #800000"
        self._account.say("warning", place, "a colour that printkit does not know is left out", hint, typed)
        return ""

    def _steering(self, name: str, place: Place) -> str:
        self._account.steers(place, name)
        return name


def _file_name(typed: str) -> str:
    path = typed.strip().replace("\\", "/")
    if re.match(_WEB_ADDRESS, path):
        path = path.partition("?")[0]
    return unquote(PurePosixPath(path).name)
