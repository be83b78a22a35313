"""File names, which mean the same however a disk spells them.

An "é" may be one character, or an "e" and then an accent. The two look alike, and copying a game between systems can
turn one into the other.
"""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from printkit.base.known_names import KnownNames

_Value = TypeVar("_Value")
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *", re.IGNORECASE)


def composed(name: str) -> str:
    return normalize("NFC", name)


def folded(name: str) -> str:
    """Spell a file name as a disk that ignores letter case sees it."""
    return composed(name).casefold()


def is_reserved(name: str) -> bool:
    """Tell whether Windows takes it for a device, which it does whatever follows a dot."""
    return _DEVICE.fullmatch(name.partition(".")[0]) is not None


def spelled_as_in(names: Iterable[str], name: str, key: Callable[[str], str] = composed) -> str:
    """Find the one of `names` that `name` means. If there is not just one, give `name` itself."""
    wanted = key(name)
    alike = [other for other in names if key(other) == wanted]
    return alike[0] if len(alike) == 1 else name


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except (OSError, ValueError):
        return []


class Listing(KnownNames):
    """The names of some files, indexed for many look-ups."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__(names)
        self._spellings: dict[str, list[str]] = {}
        for name in self:
            self._spellings.setdefault(folded(name), []).append(name)

    def spelling_of(self, name: str, key: Callable[[str], str]) -> str:
        """Do as `spelled_as_in` does, where `key` is `composed` or `folded`."""
        return spelled_as_in(self._spellings.get(folded(name), ()), name, key)


def listing_of(folder: Path) -> Listing:
    return Listing(names_in(folder))


def on_disk(path: Path, key: Callable[[str], str] = composed, listing: Callable[[Path], Listing] = listing_of) -> Path:
    """Spell `path` as the disk does, as far as it exists. With `key=folded`, letter case is forgiven too."""
    if os.path.lexists(path):
        return path
    found = next(filter(os.path.lexists, path.parents), Path())
    for part in path.parts[len(found.parts) :]:
        if os.path.lexists(found / part):
            found /= part
        else:
            found /= listing(found).spelling_of(part, key)
    return found


class ByFileName(dict[str, _Value]):
    """`in` and `[]` find a key however its accents are written. Keys keep their spelling, which output files take."""

    def __contains__(self, name: object) -> bool:
        if super().__contains__(name):
            return True
        return isinstance(name, str) and spelled_as_in(self, name) != name

    def __missing__(self, name: str) -> _Value:
        if name not in self:
            raise KeyError(name)
        return self[spelled_as_in(self, name)]
