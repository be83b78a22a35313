"""Families of faces, and the ones that printkit ships."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from printkit.base.folders import ASSETS
from printkit.fonts.sources import STYLES, FontSource, nearest

SERIF = "Alegreya"
SANS = "Fira Sans"
SHIPPED = (SERIF, SANS, "Amiri", "Bangers", "Cinzel", "Creepster", "IM Fell English SC", "Kaisei Decol", "Kouzan Brush")
SYMBOLS = ("Noto Sans Symbols 2", "Noto Sans Math", "Noto Sans Symbols")  # cut down, so only for falling back on
EMOJI = "Noto Emoji"

_HEAVY = ("Bangers", "Creepster")
_CAPITALS = (*_HEAVY, "Cinzel", "IM Fell English SC")


@dataclass(frozen=True, eq=False)
class Family:
    """`heavy` and `capitals` describe its regular face, so that a fallback can look like it."""

    name: str
    sources: tuple[FontSource, ...]
    heavy: bool = False
    capitals: bool = False

    @property
    def serif(self) -> bool:
        return self.sources[0].serif

    @property
    def styles(self) -> list[str]:
        return [name for name, style in STYLES.items() if self.has(*style)]

    def has(self, bold: bool, italic: bool) -> bool:
        return any(source.bold == bold and source.italic == italic for source in self.sources)


def family_of(name: str, sources: Iterable[FontSource]) -> Family:
    """The family that these faces make. Its plainest face is its regular, even if that is bold or italic."""
    sources = list(sources)
    plain = nearest(sources, False, False)
    others = [one for one in sources if (one.bold, one.italic) != (plain.bold, plain.italic)]
    # Text that asks for bold, in a font that is bold already, has what it asked for.
    own = [plain] if plain.bold or plain.italic else []
    return Family(name, (plain._replace(weight=400, italic=False), *own, *others), heavy=plain.bold)


@cache
def shipped(name: str) -> Family:
    folder = ASSETS / "fonts" / name.lower().replace(" ", "-")
    sources = [
        FontSource(str(path), name, 700 if bold else 400, italic, serif=name not in (SANS, *_HEAVY))
        for style, (bold, italic) in STYLES.items()
        if (path := folder / f"{style.replace(' ', '-')}.ttf").is_file()
    ]
    return Family(name, tuple(sources), name in _HEAVY, name in _CAPITALS)
