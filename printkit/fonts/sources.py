"""What a font file holds: its faces, each with a family and a style, described without being converted."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from printkit.base.files import shown
from printkit.base.problems import Fault

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
STYLES = {"regular": (False, False), "bold": (True, False), "italic": (False, True), "bold italic": (True, True)}

_SANS_WORDS = ("sans", "gothic", "grotesk", "hei", "arial", "helvetica")
_SERIF_WORDS = ("serif", "mincho", "song", "ming", "naskh", "times", "garamond")
_MOST_FACES = 200  # in a collection; a damaged one may claim billions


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


def nearest(sources: Iterable[FontSource], bold: bool, italic: bool) -> FontSource:
    weight = 700 if bold else 400
    return min(
        sources,
        key=lambda one: (one.italic != italic, one.bold != bold, abs(one.width - 100), abs(one.weight - weight)),
    )


def unreadable(path: Path) -> Fault:
    hint = "printkit reads TTF, OTF, TTC, WOFF and WOFF2 fonts; if this is one, download or export it again"
    return Fault(f'"{shown(path)}" is not a font, or is damaged', hint)


def unpacked(path: Path) -> bytes:
    """The file's bytes, out of any WOFF wrapping."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Fault(f'"{shown(path)}" cannot be read: {(error.strerror or "unknown cause").lower()}') from error
    if data[:4] not in (b"wOFF", b"wOF2"):
        return data
    from printkit.fonts.convert import unwrapped

    return unwrapped(data, path)


def faces_in(path: Path) -> Iterator[Any]:
    """The HarfBuzz faces of a file that have letters to print."""
    import uharfbuzz as hb

    blob = hb.Blob(unpacked(path))
    for number in range(min(hb.Face(blob).count, _MOST_FACES)):
        face = hb.Face(blob, number)
        if face.glyph_count and {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
            yield face


def read_sources(path: Path) -> list[FontSource]:
    """Every face of a font file, which is refused if it has none."""
    try:
        sources = [source for face in faces_in(path) for source in describe(face, path)]
    except UnicodeError:  # from a damaged tag
        sources = []
    if not sources:
        raise unreadable(path)
    return sources


def describe(face: Any, path: Path) -> list[FontSource]:
    import uharfbuzz as hb

    font = hb.Font(face)
    family = _name(face, 16) or _name(face, 1) or path.stem
    entries = [entry for entry in face.list_names() if entry.name_id in (1, 4, 6, 16)]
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
    return list(dict.fromkeys(_instance(source, axes, *style) for style in STYLES.values())) if axes else [source]


def _name(face: Any, name_id: int) -> str:
    languages = [entry.language for entry in face.list_names() if entry.name_id == name_id]
    return str(face.get_name(name_id, "en" if "en" in languages else languages[0]) or "") if languages else ""


def _instance(source: FontSource, axes: dict[str, tuple[float, float]], bold: bool, italic: bool) -> FontSource:
    wanted = {"wght": 700.0 if bold else 400.0, "wdth": 100.0}
    wanted |= {"ital": float(italic)} if "ital" in axes else {"slnt": -12.0 if italic else 0.0}
    pinned = {tag: min(max(value, axes[tag][0]), axes[tag][1]) for tag, value in wanted.items() if tag in axes}
    slope = pinned.get("ital", pinned.get("slnt"))
    return source._replace(
        weight=pinned.get("wght", source.weight),
        width=pinned.get("wdth", source.width),
        italic=source.italic if slope is None else slope != 0,
        axes=tuple(pinned.items()),
    )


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
