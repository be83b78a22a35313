"""A component's templates, bound to its cards or to its pages."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from printkit.base.limits import BOXES_FOR_EACH_SECTION, BOXES_FOR_EACH_VALUE, MOST_BOXES, MOST_SHEET_BOXES
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.base.sizes import CARD_SIZES, PAPER_SIZES, Size, parse_size
from printkit.content.editions.edition import Edition, Translator
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import ANY, Field
from printkit.content.keys import Keys, scalar
from printkit.content.model import Component, record_scope, scope_of
from printkit.content.records import Record, Records
from printkit.content.values import Length, Text
from printkit.layout.boxes.box import Box, Look
from printkit.layout.kinds.column import single
from printkit.layout.kinds.parts import BodyBox
from printkit.layout.resources import Resources
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.template.artwork import names_a_picture
from printkit.template.library import TemplateFile
from printkit.template.measures import FILL
from printkit.template.text_style import TextStyle
from printkit.template.theme import Theme

BACK_KEYS = {
    "text": "Words for the back.",
    "image": "A picture that covers the back.",
    "bleed": "For that picture: add, included or enlarge.",
    "icon": "An icon for the back.",
    "color": "The back's colour.",
    "pattern": "The back's pattern.",
    "template": "The template whose back draws it; other keys are its params.",
}


class BoundTemplate:
    """One template at one size. Its lengths are scaled to that size, or else to `scaled_to`.

    With `under`, it is the template of that name which that one overrides.
    """

    def __init__(
        self,
        resources: Resources,
        theme: Theme,
        name: Scalar,
        size: Size,
        safe_zone: float,
        scaled_to: Size | None = None,
        under: TemplateFile | None = None,
    ) -> None:
        whole = scaled_to or size
        self.place = name.place
        self.file: TemplateFile = resources.library.find(name.text, name.place, under)
        drawn_for = self.file.keys.parsed("drawn_for", lambda text: parse_size(text, CARD_SIZES | PAPER_SIZES), whole)
        scale = _scale(whole, drawn_for)
        self.library = resources.library
        self._game = resources.game
        self._compiler = resources.compiler(theme, scale)
        edition = resources.game.edition
        self._style = _body_style(theme.style("body", self._compiler.tools.design), edition)
        measures = {"width": Length(size.width), "height": Length(size.height), "landscape": size.is_landscape}
        self._names = {
            "size": measures | {"scale": scale, "safe": Length(safe_zone)},
            "theme": {"pattern": theme.pattern},
        }
        self._functions = theme.functions

    @property
    def box_count(self) -> int:
        """How many boxes were last bound."""
        return self._compiler.box_count

    def has(self, section: str) -> bool:
        return section in self.file.keys

    def bind(self, section: str, scope: Scope, given: Mapping[str, object]) -> Box:
        """Give one section's box. A page that the template does not describe is the part called `page`."""
        compiler = self._compiler
        file = self.file
        more_boxes = self._more_boxes(scope) if section == "body" else 0
        compiler.start_card(self.place, more_boxes)
        inner = scope.inner(self._names)
        inner.functions = self._functions
        inner.is_printed = True
        try:
            compiler.header(file).add_names(inner, given)
            if section == "page" and not self.has(section):
                file = self.library.find("page", self.place)
                section = "box"
                compiler.header(file).add_names(inner, {})
            bind = compiler.section(file, section, self.place)
        except Fault as fault:
            compiler.report(fault, self.place, scope)
            raise AlreadyReported from None
        return single(bind(inner, self._style), self._style, file.keys.table.key_places[section])

    def _more_boxes(self, scope: Scope) -> int:
        """Allow a long table or book boxes in proportion, which a loop in a loop still goes beyond."""
        sections = scope.get("sections")
        if not isinstance(sections, Records):
            sections = ()
        cells = sum(_values_in(section.entry.values.get("with")) for section in sections)
        for component in (*self._game.components, *self._game.data):
            if not component.kind.is_prose:
                cells += len(component.records) * (len(component.schema.labels) + 1)
        return min(BOXES_FOR_EACH_SECTION * len(sections) + BOXES_FOR_EACH_VALUE * cells, MOST_SHEET_BOXES - MOST_BOXES)

    def pages(self, scope: Scope, given: Mapping[str, object]) -> Callable[[Mapping[str, object]], Box]:
        """Gives the box of each page, from what templates know as `page`."""

        def body(style: TextStyle) -> Sequence[Box]:
            return (Box("body", Look(width=FILL, height=FILL), style, self.place, BodyBox()),)

        def page(facts: Mapping[str, object]) -> Box:
            inner = scope.inner({"page": facts})
            inner.slot = body
            return self.bind("page", inner, given)

        return page


def _scale(size: Size, drawn_for: Size) -> float:
    """Find how much a template's lengths grow, with short sides compared and long sides compared."""
    short, long = sorted((size.width, size.height))
    drawn_short, drawn_long = sorted((drawn_for.width, drawn_for.height))
    return min(short / drawn_short, long / drawn_long)


def _body_style(given: Mapping[str, Any], edition: Edition) -> TextStyle:
    """Make the style that all text starts from. A theme's own `language` is the source's, so an edition's wins."""
    direction = "rtl" if edition.language.is_right_to_left else "ltr"
    usual: dict[str, Any] = {"language": edition.language.code, "direction": direction}
    if edition.is_translated:
        return TextStyle(**{**given, **usual})
    return TextStyle(**{**usual, **given})


def _values_in(node: Node | None) -> int:
    if isinstance(node, Table):
        return 1 + sum(map(_values_in, node.values.values()))
    if isinstance(node, Series):
        return 1 + sum(map(_values_in, node.items))
    return 1


def _given_values(given: Table, translator: Translator | None, problems: Problems) -> dict[str, object]:
    converter = Converter({}, problems).translating(translator)
    values: dict[str, object] = {}
    for key, node in given.values.items():
        with problems.catching(node.place):
            field = Field("rich") if key == "text" else ANY
            values[Text.at(key, given.key_places[key])] = converter.value(node, field, key)
    return values


class ComponentBinder:
    def __init__(self, resources: Resources, component: Component, size: Size, safe_zone: float) -> None:
        self.theme = resources.theme_of(component)
        self.scope = scope_of(component, resources.game.scope)
        self.given = _given_values(
            component.given, resources.game.edition.under(component.name, "with"), resources.problems
        )
        self.box_count = 0  # of all the sides that its cards' own templates have made
        self._resources = resources
        self._component = component
        self._size = size
        self._safe_zone = safe_zone
        self._usual = component.template_or_usual

    def template(self, name: Scalar | None = None) -> BoundTemplate:
        name = name or self._usual
        return self._resources.context.memo.get(
            self, name.text, lambda: BoundTemplate(self._resources, self.theme, name, self._size, self._safe_zone)
        )

    def _side(self, section: str, record: Record, late: Mapping[str, object]) -> Box | None:
        own = record.entry.values.get("template")
        name = scalar(own, "template") if own else None
        template = self.template(name)
        if section == "back" and not template.has(section):
            return None
        given = self.given
        if own:
            takes = template.file.keys.entries("params").values
            given = {key: value for key, value in given.items() if key in takes}
        box = template.bind(section, self._scope_of(record, late), given)
        self.box_count += template.box_count
        return box

    def _scope_of(self, record: Record, late: Mapping[str, object]) -> Scope:
        scope = record_scope(record, self.scope)
        scope.add_defaults(late)
        return scope

    def front(self, record: Record, late: Mapping[str, object]) -> Box | None:
        """Bind a card's front. The names in `late` yield to the game's own."""
        return self._side("front", record, late)

    def back(self, record: Record, late: Mapping[str, object]) -> Box | None:
        """Bind the card's own `back`, or else the deck's, or else its template's."""
        node = record.entry.values.get("back") or self._component.back
        if node is None:
            return self._side("back", record, late)
        if isinstance(node, Scalar) and node.text.lower() == "none" and not node.quoted:
            return None
        if node is self._component.back:  # read once, so that every card has the very same values
            name, given = self._resources.context.memo.get(self, None, lambda: self._read_back(node))
        else:
            name, given = self._read_back(node)
        return self.template(name).bind("back", self._scope_of(record, late), given)

    def _read_back(self, node: Node) -> tuple[Scalar, dict[str, object]]:
        if isinstance(node, Scalar):
            key = "image" if names_a_picture(node.text) else "text"
            node = Table({key: node}, {key: node.place}, node.place)
        known = node.values if isinstance(node, Table) else BACK_KEYS
        keys = Keys(node, known, "a back", self._resources.problems, node.place)
        params = {key: value for key, value in keys.table.values.items() if key != "template"}
        translator = self._resources.game.edition.under(self._component.name, "back")
        given = _given_values(keys.table._replace(values=params), translator, self._resources.problems)
        return keys.scalar("template") or Scalar("back", node.place), given
