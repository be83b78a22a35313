"""A theme: the fonts, colours, text styles and icons that templates call by name."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from printkit.art.tints import is_colorless, tinted
from printkit.base.color import WHITE, Color, ThemeColors, contrast, parse_color
from printkit.base.context import Context
from printkit.base.frames import Frame, Picture, Raster
from printkit.base.known_names import KnownNames, closest, suggest
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.base.reads import DrawnIcon
from printkit.content.keys import Keys, scalar, table
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.values import Text, inferred, place_of
from printkit.fonts.library import FontLibrary
from printkit.fonts.sources import FONT_SUFFIXES
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.template.artwork import Artwork, names_a_picture
from printkit.template.parsers import Design
from printkit.template.styles import STYLE_PROPERTIES, emphasis_needed, parse_style

THEME_KEYS = {
    "fonts": "Names for fonts: each a family, a file, or files for regular, bold, italic and bold_italic.",
    "fallback_fonts": "Families or files to try for characters that a font lacks.",
    "colors": "Names for colours.",
    "styles": "Names for text styles. All text starts from body.",
    "icons": "The game's own names for icons: each a built-in icon, a picture file, or icon and color.",
    "symbols": "What you type in a card's text, and the rich text that it stands for.",
    "keywords": "For each style, the words that take it wherever they occur in rich text.",
    "pattern": "The pattern on backs, mastheads and covers.",
    "languages": "For each language's code, what changes in that edition: its fonts, say.",
}
FONT_FILE_KEYS = ("regular", "bold", "italic", "bold_italic")
_remembered = lru_cache(maxsize=4096)
_READABLE = 4.5  # the contrast that WCAG asks of small text


class _OwnIcon(NamedTuple):
    name: Text
    color: str  # '' where it has none


class Theme:
    """Each layer changes the ones before it, key by key."""

    def __init__(
        self,
        layers: Iterable[Node | None],
        fonts: FontLibrary,
        art: Artwork,
        built_in: Collection[SourceFile],
        context: Context,
    ) -> None:
        problems = context.problems
        self._context = context
        self._built_in = built_in
        self.art = art
        self._library = fonts
        self._problems = problems
        self._fonts: dict[str, str] = {}
        self._known_fonts: Iterable[str] = self._fonts  # indexed once they have all been read
        self._styles: dict[str, dict[str, object]] = {}
        self._icons: dict[str, _OwnIcon] = {}
        self.pattern: Text | None = None
        colors: dict[str, Scalar] = {}
        for node in filter(None, layers):
            self._add_layer(node, colors)
        self._known_fonts = KnownNames(self._fonts)
        self.known_styles = KnownNames(self._styles)
        self._known_icons = KnownNames(self._icons)
        self.palette = _palette(colors, problems)
        for settings in self._styles.values():
            self._drop_faulty_keys(settings, node.place)

    def _add_layer(self, node: Node, colors: dict[str, Scalar]) -> None:
        """Read one layer. Its colours are only gathered, since they may be made of a later layer's."""
        keys = Keys(node, THEME_KEYS, "a theme", self._problems, node.place)
        self._read(keys.entries("colors"), lambda name, value: colors.update({name: scalar(value, "a colour")}))
        self._read(keys.entries("fonts"), self._add_font)
        self._read(keys.entries("styles"), self._add_style)
        self._read(keys.entries("icons"), self._add_icon)
        if pattern := keys.scalar("pattern"):
            self.pattern = Text.at(pattern.text, pattern.place)
        for given in keys.scalars("fallback_fonts"):
            with self._problems.catching(given.place):
                self._library.add_fallback(self.font(given.text))

    def _drop_faulty_keys(self, settings: dict[str, object], place: Place) -> None:
        """Report a style's faults here, so that each box that has the style does not."""
        for key, value in list(settings.items()):
            try:
                parse_style({key: value}, self.design(1.0))
            except Fault as fault:
                self._problems.fault(fault, place)
                del settings[key]

    def _read(self, entries: Table, add: Callable[[str, Node], None]) -> None:
        for name, node in entries.values.items():
            with self._problems.catching(node.place):
                add(name.lower(), node)

    def _add_font(self, name: str, node: Node) -> None:
        if isinstance(node, Scalar):
            self._fonts[name] = self.font(node.text)
            return
        keys = Keys(node, FONT_FILE_KEYS, "a font", self._problems, node.place)
        paths = {}
        for key in FONT_FILE_KEYS:
            if given := keys.scalar(key):
                try:
                    paths[key] = self._context.files.find(given.text, self.art.folder)
                except Fault as fault:
                    raise Fault(fault.message, fault.hint, given.place) from None
        if "regular" not in paths:
            raise Fault('this font needs a file for "regular"')
        family = " + ".join(keys.text(key) for key in paths)
        self._library.add_family(family, **paths)
        self._fonts[name] = self._library.require(family)

    def _add_style(self, name: str, node: Node) -> None:
        settings = self._styles.setdefault(name, {})
        keys = Keys(table(node, "a style"), STYLE_PROPERTIES, "a style", self._problems, node.place)
        for key in STYLE_PROPERTIES:
            given = keys.node(key)
            if not given:
                continue
            if isinstance(given, Series):
                value: object = Text.at(" ".join(item.text for item in keys.scalars(key)), given.place)
            else:
                value = inferred(scalar(given, key))
            settings.pop(key, None)  # so that the key has this layer's place
            settings[Text.at(key, given.place)] = value

    def _add_icon(self, name: str, node: Node) -> None:
        if isinstance(node, Scalar):
            node = Table({"icon": node}, {"icon": node.place}, node.place)
        keys = Keys(node, ("icon", "color"), "an icon", self._problems, node.place)
        given = keys.scalar("icon") or Scalar(name, node.place)
        self._icons[name] = _OwnIcon(Text.at(given.text, given.place), keys.text("color"))

    def design(self, scale: float) -> Design:
        return Design(self.palette, self.font, self._context.log, scale)

    def font(self, name: str) -> str:
        if name.lower() in self._fonts:
            return self._fonts[name.lower()]
        if name.lower().endswith(FONT_SUFFIXES):
            self._library.add_family(name, self._context.files.find(name, self.art.folder))
        elif near := closest(name, self._known_fonts, cutoff=0.85):
            raise Fault(f"the theme has no font called {quoted(name)}", f'did you mean "{near}"?')
        return self._library.require(name)

    def style(self, name: object, design: Design) -> dict[str, Any]:
        if isinstance(name, dict):
            return self._parsed_style(name, design)
        if isinstance(name, list):
            return {key: value for item in name for key, value in self.style(item, design).items()}
        key = as_words(name).lower()
        if key not in self._styles:
            raise Fault(
                f"the theme has no style called {quoted(name)}", suggest(key, self.known_styles), place_of(name)
            )
        return self._parsed_style(self._styles[key], design)

    def _parsed_style(self, settings: dict[str, object], design: Design) -> dict[str, Any]:
        changes = parse_style(settings, design)
        for key, value in list(changes.items()):
            place = place_of(key)
            changes |= emphasis_needed(key, value, place is not None and place.file in self._built_in)
        return changes

    @property
    def style_names(self) -> Collection[str]:
        return self._styles

    def has_own_style(self, name: str) -> bool:
        """Tell whether the game itself says anything of a style of this name."""
        places = map(place_of, self._styles.get(name, ()))
        return any(place and place.file not in self._built_in for place in places)

    def has_font(self, name: str) -> bool:
        """Tell whether the theme gives a font this name."""
        return name.lower() in self._fonts

    def has_icon(self, name: str) -> bool:
        """Tell whether the game itself gives an icon this name."""
        return name.lower() in self._icons

    def icon(self, name: str, color: Color, place: Place, tight: bool = False, insist: bool = False) -> Frame:
        """Draw an icon. One of the theme's keeps its own colour, unless the caller insists on this one."""
        key = (name, color, tight, insist)
        return self._context.memo.get(self, key, lambda: self._draw_icon(name.strip(), color, place, tight, insist))

    def _draw_icon(self, name: str, color: Color, place: Place, tight: bool, insist: bool) -> Frame:
        own = self._icons.get(name.lower())
        if own:
            name = own.name
            place = own.name.place or place
        try:
            if own and own.color not in ("", "current") and not insist:
                color = parse_color(own.color, self.palette)
            if names_a_picture(name) or (name.lower() not in self.art.icons and self.art.close_by(name)):
                picture = self.art.picture(name, place)
                if isinstance(picture, Raster):
                    whole = Picture(0.0, 0.0, picture.width, picture.height, picture)
                    return Frame(picture.width, picture.height, (whole,), shared=True, role="art")
                if (own and own.color) or is_colorless(picture):
                    return tinted(picture, color)
                return picture
            frame = self.art.icons.frame(name.lower(), color, tight)
        except Fault as fault:
            near = None if own else closest(name, self._known_icons)
            hint = f'did you mean "{near}"?' if near else fault.hint
            raise Fault(fault.message, hint, place) from None
        self._context.log.tell(DrawnIcon(self.art.icons.canonical(name.lower())))
        return frame

    @cached_property
    def functions(self) -> dict[str, Callable[..., object]]:
        """The colour helpers for templates, so that a card's own colour never makes its text unreadable."""

        def read(value: object) -> Color:
            try:
                return parse_color(str(as_words(value)), self.palette)
            except Fault as fault:
                if place := place_of(value):
                    self._problems.fault(fault, place)
                    raise AlreadyReported from None
                raise

        @_remembered
        def ink_on(ground: object) -> str:
            shade = read(ground)
            enough = min(3.5, contrast(shade, self.palette["ink"]))
            return "white" if contrast(shade, WHITE) >= enough else "ink"

        @_remembered
        def legible(value: object) -> str:
            shade = read(value)
            ink = self.palette["ink"]
            for step in range(10):
                darker = shade.mixed(ink, step / 10)
                if contrast(darker, self.palette["paper"]) >= _READABLE:
                    return _written(darker)
            return _written(ink)

        @_remembered
        def mix(first: object, other: object, amount: float = 0.5) -> str:
            return _written(read(first).mixed(read(other), max(0.0, min(1.0, amount))))

        return {"ink_on": ink_on, "legible": legible, "mix": mix}


def _written(color: Color) -> str:
    if color.cmyk:
        return f"cmyk({', '.join(f'{ink * 100:.1f}' for ink in color.cmyk)})"
    return "#" + bytes(round(part * 255) for part in color[:4]).hex()


def _palette(colors: dict[str, Scalar], problems: Problems) -> dict[str, Color]:
    """Work out the colours. They may be made from each other in any order: `tint: accent 10%`, then `accent`."""
    palette = ThemeColors(colors)
    waiting = dict(colors)
    while waiting:
        ready = [
            name for name, given in waiting.items() if _base_name(given) == name or _base_name(given) not in waiting
        ]
        for name in ready or list(waiting):
            given = waiting.pop(name)
            try:
                palette[name] = parse_color(given.text, palette)
            except Fault as fault:
                problems.fault(fault, given.place)
                palette[name] = Color(0.5, 0.5, 0.5)
    return palette


def _base_name(given: Scalar) -> str:
    """Name the colour that this one may be made from."""
    text = given.text.strip().lower()
    if text.endswith("%"):
        text, _, _ = text.rpartition(" ")
    return text
