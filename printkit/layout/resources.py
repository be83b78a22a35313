"""What all of a game's templates share: fonts, pictures, template files and themes."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from printkit.base.files import Files
from printkit.base.folders import BUILT_IN_TEMPLATES
from printkit.base.frames import Frame
from printkit.base.problems import AlreadyReported, Fault, Problems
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
    def __init__(self, game: Game, project_templates: Path, files: Files, problems: Problems) -> None:
        self.game = game
        self.problems = problems
        self.fonts = FontLibrary()
        self.art = Artwork(game.folder, files, problems)
        self.library = TemplateLibrary(
            [game.folder / "templates", project_templates, BUILT_IN_TEMPLATES], files, problems
        )
        self._base = read_yaml(BUILT_IN_TEMPLATES / "themes" / "default.yaml", problems)
        if self._base:
            self.library.built_in.add(self._base.place.file)
        self.theme = self._theme(self._base, game.theme)
        # A frame that is kept from an earlier reading has the places of that time in its traces.
        self.traced: Callable[[Frame], Frame] = lambda frame: frame
        self._compilers: dict[tuple[Theme, float], Compiler] = {}

    @cached_property
    def plain_theme(self) -> Theme:
        """The game's icons and its own names for things, with the usual fonts, colours and styles."""
        layers = [self._base, _only(self.game.theme, "icons", "fallback_fonts", "colors"), _only(self._base, "colors")]
        return Theme(layers, self.fonts, self.art, self.library.built_in, self.problems)

    def theme_layers(self, component: Component) -> list[Node | None]:
        """The usual theme, its template's, the game's and its own."""
        name = component.template
        suggested = None
        if name:
            with suppress(Fault, AlreadyReported):  # it is reported when the template is bound
                suggested = self.library.find(name.text, name.place).keys.node("theme")
        return [self._base, suggested, self.game.theme, component.theme]

    def theme_of(self, component: Component) -> Theme:
        layers = self.theme_layers(component)
        if layers[1] is None and component.theme is None:
            return self.theme
        return self._theme(*layers)

    def _theme(self, *layers: Node | None) -> Theme:
        return Theme(
            self.game.edition.with_its_layer(*layers), self.fonts, self.art, self.library.built_in, self.problems
        )

    def compiler(self, theme: Theme, scale: float) -> Compiler:
        if (theme, scale) not in self._compilers:
            self._compilers[theme, scale] = Compiler(
                KINDS, self.library, theme, scale, self.game.edition, self.problems
            )
        return self._compilers[theme, scale]


def _only(theme: Node | None, *keys: str) -> Node | None:
    if not isinstance(theme, Table):
        return None
    return theme._replace(values={key: value for key, value in theme.values.items() if key in keys})
