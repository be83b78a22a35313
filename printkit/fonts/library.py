"""The fonts that one build may use: the user's files, the shipped families and the installed ones."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.base.folders import ASSETS
from printkit.base.hints import Hint
from printkit.base.known_names import KnownNames, closest
from printkit.base.problems import Fault
from printkit.fonts.families import EMOJI, SANS, SERIF, SHIPPED, SYMBOLS, Family, family_of, match, shipped
from printkit.fonts.sources import STYLES, FontSource, nearest, read_sources, weight_of

if TYPE_CHECKING:
    from printkit.fonts.faces import Face
    from printkit.fonts.installed import InstalledFonts


class FontLibrary:
    def __init__(self) -> None:
        self._added: dict[str, Family] = {}
        self._known: KnownNames | None = None
        self._fallbacks: list[Family] = []
        self._faces: dict[tuple[object, ...], Face] = {}

    @cached_property
    def installed(self) -> "InstalledFonts":
        from printkit.fonts.installed import InstalledFonts

        return InstalledFonts()

    def add_family(
        self,
        name: str,
        regular: Path,
        bold: Path | None = None,
        italic: Path | None = None,
        bold_italic: Path | None = None,
    ) -> None:
        """Add a family of the user's files. A variable font or a collection supplies the styles that are not given."""
        from printkit.fonts.convert import check_embeddable

        family = family_of(name, _first_family(regular))
        given = []
        for style, path in (("bold", bold), ("italic", italic), ("bold italic", bold_italic)):
            if path is None:
                continue
            is_bold, is_italic = STYLES[style]
            sources = _first_family(path)
            given.append(nearest(sources, is_bold, is_italic)._replace(weight=weight_of(is_bold), italic=is_italic))
            if path == italic and not bold_italic and len(sources) > 1:  # it may have a bold of its own
                given += [source._replace(italic=True) for source in sources if source.bold]
        taken = {(source.bold, source.italic) for source in given}
        own = [source for source in family.sources if (source.bold, source.italic) not in taken]
        family = Family(name, (*own, *given), family.heavy)
        for source in (family.sources[0], *given):
            check_embeddable(self._load(source).file.data, Path(source.path))
        self._added[name] = family
        self._known = None

    def add_fallback(self, name: str) -> None:
        """Try this family, before any other, for characters that a font lacks."""
        self._fallbacks.append(self.family(name))

    @property
    def fallback_names(self) -> list[str]:
        """List the families that `add_fallback` has been given, in the order in which they are tried."""
        return list(dict.fromkeys(family.name for family in self._fallbacks))

    def require(self, name: str) -> str:
        """Return the family's name as it is properly written."""
        return self.family(name).name

    def family(self, name: str) -> Family:
        if name in self._added:
            return self._added[name]
        if known := match(name, self._added):
            return self._added[known]
        if known := match(name, SHIPPED):
            return shipped(known)
        if family := self.installed.find(name):
            return family
        if near := closest(name, self._known_families()):
            raise Fault(f'there is no font "{name}"', f'did you mean "{near}"?')
        hint = Hint(
            'run "printkit fonts" to see the names, or put a font file in the game\'s folder and give its name',
            on_page="choose one of the fonts that the editor lists, or upload a font file",
        )
        raise Fault(f'there is no font "{name}"', hint)

    def _known_families(self) -> KnownNames:
        if self._known is None:
            self._known = KnownNames([*self.installed.families, *SHIPPED, *self._added])
        return self._known

    def face(self, family: Family, bold: bool, italic: bool) -> "Face":
        """Load the family's nearest face to this style."""
        return self._load(nearest(family.sources, bold, italic))

    def fallbacks(self, family: Family, bold: bool, italic: bool, characters: str, language: str) -> Iterator["Face"]:
        """Yield faces to try for characters that `family` lacks, best first. Each is loaded only when it is reached."""
        for other in self._fallback_families(family, characters, language):
            with suppress(Fault):  # a damaged installed font, which the user did not ask for
                yield self.face(other, bold or family.heavy, italic)

    def _fallback_families(self, family: Family, characters: str, language: str) -> Iterator[Family]:
        yield from self._fallbacks
        alike_first = (SERIF, SANS) if family.serif else (SANS, SERIF)
        yield from map(shipped, (*alike_first, *SYMBOLS, "Amiri"))
        yield from self.installed.having(characters, family.serif, language)
        yield shipped("Kaisei Decol")  # late, because its kana would not match another font's kanji
        yield shipped(EMOJI)  # last, so that a sign which another font has keeps its look

    def _load(self, source: FontSource) -> "Face":
        key = (source.path, source.number, source.axes)
        if key not in self._faces:
            from printkit.fonts.convert import static_font

            is_shipped = Path(source.path).is_relative_to(ASSETS)
            self._faces[key] = _shipped_face(source) if is_shipped else _face_of(static_font(source))
        return self._faces[key]


@lru_cache(maxsize=64)
def _shipped_face(source: FontSource) -> "Face":
    """Load a shipped font once, since its file never changes."""
    from printkit.fonts.convert import static_font

    return _face_of(static_font(source))


@lru_cache(maxsize=64)
def _face_of(data: bytes) -> "Face":
    """Make one face for the same bytes, so a font that is named twice is embedded once."""
    from printkit.fonts.faces import Face

    return Face(data)


def _first_family(path: Path) -> list[FontSource]:
    sources = read_sources(path)
    return [source for source in sources if source.family == sources[0].family]
