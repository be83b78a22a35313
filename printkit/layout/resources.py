"""What all of a game's templates share: fonts, pictures, template files and themes."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from printkit.base.context import Context
from printkit.base.folders import BUILT_IN_TEMPLATES
from printkit.base.frames import Frame
from printkit.base.problems import AlreadyReported, Fault
from printkit.content.model import Component, Game
from printkit.fonts.library import FontLibrary
from printkit.layout.boxes.compiler import Compiler
from printkit.layout.kinds import KINDS
from printkit.source.nodes import Node, Table
from printkit.source.read import read_yaml
from printkit.template.artwork import Artwork
from printkit.template.library import TemplateLibrary
from printkit.template.theme import Theme


class Resources:
    def __init__(self, game: Game, context: Context) -> None:
        self.game = game
        self.context = context
        self.problems = context.problems
        self.fonts = FontLibrary()
        self.art = Artwork(game.folder, context)
        self.library = TemplateLibrary(game.folder, context)
        self._base = read_yaml(BUILT_IN_TEMPLATES / "themes" / "default.yaml", context.problems, memo=context.memo)
        if self._base:
            context.files.note_source(self._base.place.file)
            self.library.built_in.add(self._base.place.file)
        self.theme = self._theme(self._base, game.theme)
        # A frame that is kept from an earlier reading has the places of that time in its traces.
        self.traced: Callable[[Frame], Frame] = lambda frame: frame
        self._compilers: dict[tuple[Theme, float], Compiler] = {}

    @cached_property
    def plain_theme(self) -> Theme:
        """The game's icons and its own names for things, with the usual fonts, colours and styles."""
        layers = [self._base, _only(self.game.theme, "icons", "fallback_fonts", "colors"), _only(self._base, "colors")]
        return Theme(layers, self.fonts, self.art, self.library.built_in, self.context)

    def theme_layers(self, component: Component) -> list[Node | None]:
        """List the usual theme, its template's, the game's and its own."""
        name = component.template
        suggested = None
        if name:
            with suppress(Fault, AlreadyReported):  # it is reported when the template is bound
                suggested = self.library.find(name.text, name.place).keys.node("theme")
        return [self._base, suggested, self.game.theme, component.theme]

    def theme_of(self, component: Component) -> Theme:
        layers = self.theme_layers(component)
        _, suggested, _, _ = layers
        if suggested is None and component.theme is None:
            return self.theme
        return self._theme(*layers)

    def _theme(self, *layers: Node | None) -> Theme:
        return Theme(
            self.game.edition.with_its_layer(*layers), self.fonts, self.art, self.library.built_in, self.context
        )

    def compiler(self, theme: Theme, scale: float) -> Compiler:
        if (theme, scale) not in self._compilers:
            self._compilers[theme, scale] = Compiler(KINDS, self.library, theme, scale, self.game.scope, self.context)
        return self._compilers[theme, scale]


def _only(theme: Node | None, *keys: str) -> Node | None:
    if not isinstance(theme, Table):
        return None
    return theme._replace(values={key: value for key, value in theme.values.items() if key in keys})
