"""What a font file holds: its faces, each with a family and a style, described without being converted."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from printkit.fonts.files import unpacked, unreadable

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
STYLES = {"regular": (False, False), "bold": (True, False), "italic": (False, True), "bold italic": (True, True)}

_SANS_WORDS = ("sans", "gothic", "grotesk", "hei", "arial", "helvetica")
_SERIF_WORDS = ("serif", "mincho", "song", "ming", "naskh", "times", "garamond")
_MOST_FACES = 200  # in a collection; a damaged one may claim billions
# The numbers of a font's names.
_FAMILY = 1
_FULL_NAME = 4
_POSTSCRIPT_NAME = 6
_WIDER_FAMILY = 16


class FontSource(NamedTuple):
    """One face of a file. A variable font is a source for each style that it can be."""

    path: str
    family: str
    weight: float = 400.0
    italic: bool = False
    serif: bool = True
    number: int = 0  # within a collection
    width: float = 100.0  # percent of normal
    axes: tuple[tuple[str, float], ...] = ()
    names: tuple[str, ...] = ()  # others that it answers to, such as 'Lato Light'
    truetype: bool = True

    @property
    def bold(self) -> bool:
        return self.weight >= 600


def weight_of(bold: bool) -> float:
    return 700.0 if bold else 400.0


def nearest(sources: Iterable[FontSource], bold: bool, italic: bool) -> FontSource:
    """Choose the face that is most like this style: by its slope, its boldness, its width and then its weight."""
    weight = weight_of(bold)

    def distance(source: FontSource) -> tuple[float, ...]:
        return source.italic != italic, source.bold != bold, abs(source.width - 100), abs(source.weight - weight)

    return min(sources, key=distance)


def faces_in(path: Path, blob: Any = None) -> Iterator[Any]:
    """Yield the HarfBuzz faces of a file that have letters to print. It is read, unless its `blob` is given."""
    import uharfbuzz as hb

    if blob is None:
        blob = hb.Blob(unpacked(path))
    for number in range(min(hb.Face(blob).count, _MOST_FACES)):
        face = hb.Face(blob, number)
        if face.glyph_count and {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
            yield face


def read_sources(path: Path) -> list[FontSource]:
    """Describe every face of a font file. One that has none is refused."""
    sources: list[FontSource] = []
    try:
        for face in faces_in(path):
            sources += describe(face, path)
    except UnicodeError:  # from a damaged tag
        sources = []
    if not sources:
        raise unreadable(path)
    return sources


def describe(face: Any, path: Path) -> list[FontSource]:
    import uharfbuzz as hb

    font = hb.Font(face)
    family = _name(face, _WIDER_FAMILY) or _name(face, _FAMILY) or path.stem
    entries = [
        entry for entry in face.list_names() if entry.name_id in (_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WIDER_FAMILY)
    ]
    names = {face.get_name(entry.name_id, entry.language) or family for entry in entries} - {family}
    source = FontSource(
        path=str(path),
        family=family,
        weight=font.get_style_value(hb.StyleTag.WEIGHT),
        italic=bool(font.get_style_value(hb.StyleTag.ITALIC)),
        serif=_has_serifs(face, font, family),
        number=face.index,
        width=font.get_style_value(hb.StyleTag.WIDTH),
        names=tuple(sorted(names)),
        truetype="glyf" in face.table_tags,
    )
    axes = {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos}
    if not axes:
        return [source]
    return list(dict.fromkeys(_instance(source, axes, *style) for style in STYLES.values()))


def _name(face: Any, name_id: int) -> str:
    """Return one of the font's names, in English if it has that."""
    languages = [entry.language for entry in face.list_names() if entry.name_id == name_id]
    if not languages:
        return ""
    language = "en" if "en" in languages else languages[0]
    return str(face.get_name(name_id, language) or "")


def _instance(source: FontSource, axes: dict[str, tuple[float, float]], bold: bool, italic: bool) -> FontSource:
    """Pin a variable font's axes as near to this style as they go."""
    wanted = {"wght": weight_of(bold), "wdth": 100.0}
    if "ital" in axes:
        wanted["ital"] = float(italic)
    else:
        wanted["slnt"] = -12.0 if italic else 0.0
    pinned = {}
    for tag, value in wanted.items():
        if tag in axes:
            least, most = axes[tag]
            pinned[tag] = min(max(value, least), most)
    slope = pinned.get("ital", pinned.get("slnt"))
    if slope is not None:
        source = source._replace(italic=slope != 0)
    weight = pinned.get("wght", source.weight)
    return source._replace(weight=weight, width=pinned.get("wdth", source.width), axes=tuple(pinned.items()))


def _has_serifs(face: Any, font: Any, family: str) -> bool:
    if any(word in family.lower() for word in _SANS_WORDS):
        return False
    if any(word in family.lower() for word in _SERIF_WORDS):
        return True
    kind, serif_style = face.reference_table("OS/2").data[32:34].ljust(2, b"\0")  # the PANOSE class
    if kind == 2 and serif_style >= 2:
        return bool(serif_style <= 10)
    # Few fonts state their class. Without serifs, an 'l' is little more than a stroke.
    stem, round_letter = (font.get_glyph_extents(font.get_nominal_glyph(ord(letter)) or 0) for letter in "lo")
    return bool(stem and round_letter and stem.width > 0.45 * round_letter.width)
