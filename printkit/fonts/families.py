"""Families of faces, and the ones that printkit ships."""

from collections.abc import Iterable
from functools import cache

from printkit.base.folders import ASSETS
from printkit.fonts.sources import STYLES, FontSource, nearest, weight_of

SERIF = "Alegreya"
SANS = "Fira Sans"
SHIPPED = (SERIF, SANS, "Amiri", "Bangers", "Cinzel", "Creepster", "IM Fell English SC", "Kaisei Decol", "Kouzan Brush")
SYMBOLS = ("Noto Sans Symbols 2", "Noto Sans Math", "Noto Sans Symbols")  # cut down, so only for falling back on
EMOJI = "Noto Emoji"

_HEAVY = ("Bangers", "Creepster")
_CAPITALS = (*_HEAVY, "Cinzel", "IM Fell English SC")


class Family:
    """`heavy` and `capitals` describe its regular face, so that a fallback can look like it."""

    def __init__(self, name: str, sources: tuple[FontSource, ...], heavy: bool = False, capitals: bool = False) -> None:
        self.name = name
        self.sources = sources  # the regular is first
        self.heavy = heavy
        self.capitals = capitals

    @property
    def serif(self) -> bool:
        return self.sources[0].serif

    @property
    def styles(self) -> list[str]:
        return [name for name, style in STYLES.items() if self.has(*style)]

    def has(self, bold: bool, italic: bool) -> bool:
        return any(source.bold == bold and source.italic == italic for source in self.sources)


def family_of(name: str, sources: Iterable[FontSource]) -> Family:
    """Make a family of these faces. Its plainest face is its regular, even if that is bold or italic."""
    sources = list(sources)
    plain = nearest(sources, False, False)
    others = [source for source in sources if (source.bold, source.italic) != (plain.bold, plain.italic)]
    # Text that asks for bold, in a font that is bold already, has what it asked for.
    own = [plain] if plain.bold or plain.italic else []
    return Family(name, (plain._replace(weight=400, italic=False), *own, *others), heavy=plain.bold)


def match(name: str, known: Iterable[str]) -> str | None:
    """Find the known name that is `name`, but for letter case and spacing."""
    wanted = _squeezed(name)
    return next((other for other in known if _squeezed(other) == wanted), None)


def _squeezed(name: str) -> str:
    return "".join(name.casefold().split())


@cache
def shipped(name: str) -> Family:
    folder = ASSETS / "fonts" / name.lower().replace(" ", "-")
    has_serifs = name not in (SANS, *_HEAVY)
    sources = []
    for style, (bold, italic) in STYLES.items():
        path = folder / f"{style.replace(' ', '-')}.ttf"
        if path.is_file():
            sources.append(FontSource(str(path), name, weight_of(bold), italic, has_serifs))
    return Family(name, tuple(sources), name in _HEAVY, name in _CAPITALS)
