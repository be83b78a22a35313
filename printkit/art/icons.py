"""The built-in icons, from game-icons.net. scripts/pack_icons.py makes the files that this reads."""

import re
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate

from printkit.art.paths import bounds, path_outline
from printkit.base.color import Color
from printkit.base.folders import ASSETS
from printkit.base.frames import Frame, Shape
from printkit.base.geometry import Outline, Rect
from printkit.base.hints import Hint
from printkit.base.known_names import KnownNames, closest
from printkit.base.problems import Fault

GRID = 512.0
_FOLDER = ASSETS / "icons"


class IconSet:
    """The icons and their short aliases. Nothing is read until it is asked for."""

    def names(self) -> list[str]:
        """List every name that works, aliases included."""
        return list(_known())

    def search(self, word: str) -> list[str]:
        """List the names that hold every word given: first those with the whole words, and of those the shortest."""
        words = _words(word)
        found = [name for name in self.names() if all(part in name for part in words)]
        if not words:
            return found
        return sorted(found, key=lambda name: (not set(words) <= set(name.split("-")), name.count("-")))

    def __contains__(self, name: str) -> bool:
        if " " in name:  # such as path data, for which the index need not be read
            return False
        return name in _aliases() or name in _index()

    def canonical(self, name: str) -> str:
        """Return the name that an alias stands for, and any other name as it is."""
        return _aliases().get(name, name)

    def frame(self, name: str, color: Color, tight: bool = False) -> Frame:
        """Draw the icon on its square grid or, if `tight`, cropped to its ink."""
        if name not in self:
            raise Fault(f'there is no icon called "{name}"', self._hint(name[:100]))
        return _frame(self.canonical(name), color, tight)

    def outline(self, name: str) -> Outline:
        return _outline(self.canonical(name))

    def authors(self, names: Iterable[str]) -> list[str]:
        """List who drew these icons, as the licence asks. A name that is not built in is ignored."""
        authors: set[str] = set()
        for name in names:
            if name in self:
                authors.update(_authors()[self.canonical(name)].split("; "))
        return sorted(authors, key=str.casefold)

    @lru_cache(maxsize=256)  # noqa: B019 - a set holds nothing, and one slip may be met on every card
    def _hint(self, name: str) -> str:
        words = _words(name)
        if near := self._nearest(words):
            return f'did you mean "{near}"?'
        guesses = _holding(words)[:3] or [word for word in reversed(words) if word in self][:1]
        if not guesses:
            on_page = "to look for one, use an icon button in the editor"
            return Hint("to look for one, run: printkit icons WORD", on_page=on_page)
        choices = " or ".join(f'"{guess}"' for guess in guesses)
        question = f"did you mean {choices}?"
        longest = max(words, key=len, default="WORD")
        return Hint(f"{question} For more, run: printkit icons {longest}", on_page=question)

    def _nearest(self, words: list[str]) -> str | None:
        """Find the name that these words make in either order, or else a slip for one that no name holds."""
        for guess in ("-".join(words), "-".join(reversed(words))):
            if guess in self:
                return guess
        if _holding(words):
            return None
        return closest("-".join(words), _known(), cutoff=0.75)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _holding(words: list[str]) -> list[str]:
    """List the names that have all these whole words, those of the fewest words first."""
    fewest = min((_by_word().get(word, []) for word in words), key=len, default=[])
    found = [name for name in fewest if set(words) <= set(name.split("-"))]
    return sorted(found, key=lambda name: name.count("-"))


@cache
def _known() -> KnownNames:
    return KnownNames(sorted({*_index(), *_aliases()}))


@cache
def _by_word() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for name in _known():
        for word in set(name.split("-")):
            index.setdefault(word, []).append(name)
    return index


def _table(file_name: str) -> dict[str, str]:
    """Read a two-column CSV file of ours, which has a header and no quoting."""
    rows = (line.partition(",") for line in (_FOLDER / file_name).read_text(encoding="utf-8").splitlines()[1:])
    return {key: value for key, _, value in rows}


@cache
def _aliases() -> dict[str, str]:
    return _table("aliases.csv")


@cache
def _authors() -> dict[str, str]:
    return _table("authors.csv")


@cache
def _index() -> dict[str, tuple[int, int]]:
    """Read where each icon starts in paths.bin, and its length."""
    fields = (_FOLDER / "index.txt").read_text(encoding="utf-8").split()
    lengths = list(map(int, fields[1::2]))
    starts = accumulate(lengths, initial=0)
    return dict(zip(fields[::2], zip(starts, lengths, strict=False), strict=True))


@cache
def _outline(name: str) -> Outline:
    start, length = _index()[name]
    with (_FOLDER / "paths.bin").open("rb") as file:
        file.seek(start)
        return path_outline(zlib.decompress(file.read(length)).decode("ascii"))


@lru_cache(maxsize=8192)
def _frame(name: str, color: Color, tight: bool) -> Frame:
    outline = _outline(name)
    area = bounds(outline) if tight else Rect(0.0, 0.0, GRID, GRID)
    return Frame(area.width, area.height, (Shape(-area.x, -area.y, outline, color),), shared=True, role="icon")
