"""The built-in icons, from game-icons.net. scripts/pack_icons.py makes the files that this reads."""

import re
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache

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
        """Every name that works, aliases included."""
        return list(_known())

    def search(self, word: str) -> list[str]:
        """The names that hold every word given: first those with the whole words, and of those the shortest."""
        words = _words(word)
        found = [name for name in self.names() if all(part in name for part in words)]
        if not words:
            return found
        return sorted(found, key=lambda name: (not set(words) <= set(name.split("-")), name.count("-")))

    def __contains__(self, name: str) -> bool:
        return name in _aliases() or name in _index()

    def canonical(self, name: str) -> str:
        """The icon that an alias stands for; any other name as it is."""
        return _aliases().get(name, name)

    def frame(self, name: str, color: Color, tight: bool = False) -> Frame:
        """The icon on its square grid or, if `tight`, cropped to its ink."""
        if name not in self:
            raise Fault(f'there is no icon called "{name}"', self._hint(name[:100]))
        return _frame(self.canonical(name), color, tight)

    def outline(self, name: str) -> Outline:
        return _outline(self.canonical(name))

    def authors(self, names: Iterable[str]) -> list[str]:
        """Who drew these icons, as the licence asks them to be credited. A name that is not built in is ignored."""
        icons = {self.canonical(name) for name in names if name in self}
        return sorted({author for icon in icons for author in _authors()[icon].split("; ")}, key=str.casefold)

    @lru_cache(maxsize=256)  # noqa: B019 - a set holds nothing, and one slip may be met on every card
    def _hint(self, name: str) -> str:
        words = _words(name)
        exact = next((guess for guess in ("-".join(words), "-".join(reversed(words))) if guess in self), None)
        holding = _holding(words)[:3]
        near = exact or (None if holding else closest("-".join(words), _known(), cutoff=0.75))
        guesses = [near] if near else holding or [word for word in reversed(words) if word in self][:1]
        browse = f"printkit icons {max(words, key=len) if words else 'WORD'}"
        if not guesses:
            return Hint(
                "to look for one, run: printkit icons WORD", on_page="to look for one, use an icon button in the editor"
            )
        question = "did you mean " + " or ".join(f'"{guess}"' for guess in guesses) + "?"
        if near:
            return question
        return Hint(f"{question} For more, run: {browse}", on_page=question)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _holding(words: list[str]) -> list[str]:
    """The names that have all these whole words, those of the fewest words first."""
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
    """A two-column CSV file of ours, which has a header and no quoting."""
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
    """Where each icon starts in paths.bin, and its length."""
    fields = (_FOLDER / "index.txt").read_text(encoding="utf-8").split()
    index = {}
    start = 0
    for name, length in zip(fields[::2], map(int, fields[1::2]), strict=True):
        index[name] = start, length
        start += length
    return index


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
