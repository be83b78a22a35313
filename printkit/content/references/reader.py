"""What every part of the index's reading shares: the game's names, and the way from a node to its meaning."""

from functools import cached_property

from printkit.base.places import SourceFile
from printkit.content.components.citations import CitableNames
from printkit.content.expressions.parse import has_jinja
from printkit.content.expressions.scope import Scope
from printkit.content.model import Component, Game, own_components, scope_of
from printkit.content.records import Records, field_key
from printkit.content.references.expressions import read_expression, read_phrase
from printkit.content.references.index import ReferenceIndex
from printkit.content.references.lookups import Lookups
from printkit.content.references.meanings import (
    ABSENT,
    OTHER,
    Alias,
    CardOf,
    EveryDeck,
    ListOf,
    MapOf,
    NameMeanings,
    TypedWords,
    ValueMeaning,
    WholeDeck,
    any_of,
    meaning,
)
from printkit.content.references.pictures import note_picture
from printkit.content.references.spots import InFence, TypedText
from printkit.source.formats import MARKDOWN_SUFFIXES
from printkit.source.nodes import Node, Scalar, Series, Table


def values_in(node: Node | None) -> dict[str, Node]:
    return node.values if isinstance(node, Table) else {}


def keys_in(node: Node | None) -> list[Scalar]:
    if not isinstance(node, Table):
        return []
    return [Scalar(key, place) for key, place in node.key_places.items() if key in node.values]


def scalars_in(node: Node | None) -> list[Scalar]:
    """List a list's single values. Where there is only one, the brackets may be left out."""
    items = node.items if isinstance(node, Series) else [node]
    return [item for item in items if isinstance(item, Scalar)]


class ReferenceReader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.index = ReferenceIndex()
        self.decks = {component.name: component for component in own_components(game)}
        self.lookups = Lookups(self.decks, self.index, self._worked_out)
        self.fences: dict[SourceFile, list[InFence]] = {}  # of each Markdown file
        self.phrases: dict[str, list[NameMeanings]] = {}  # the names that each has had, which its translations share
        self._values: dict[tuple[CardOf, str], ValueMeaning] = {}
        self.game_names = self._game_names()

    @cached_property
    def citable(self) -> CitableNames:
        return CitableNames({name: deck.records for name, deck in self.decks.items()})

    def names_in(self, component: Component) -> dict[str, ValueMeaning]:
        """Give the names in a component's own expressions, and in its templates."""
        own = scope_of(component, Scope.of(self.game.context))
        return self.game_names | dict.fromkeys(own, meaning(WholeDeck(component.schema.component)))

    def names_on_a_card(self, component: Component) -> dict[str, ValueMeaning]:
        card = meaning(CardOf(component.schema.component))
        return self.names_in(component) | dict.fromkeys(("card", component.schema.noun), card)

    def names_in_entries(self, component: Component) -> dict[str, ValueMeaning]:
        """Give the names in a component's values. In a rulebook's, `cards` is the deck of that name."""
        names = self.names_on_a_card(component)
        if component.is_live and component.kind.is_prose and "cards" in self.game_names:
            names["cards"] = self.game_names["cards"]
        return names

    def text(self, scalar: Scalar) -> TypedText:
        """Find how a value is typed. Of Markdown's, only those in its blocks of YAML are typed as they are read."""
        place = scalar.place
        if not place.file.name.lower().endswith(MARKDOWN_SUFFIXES):
            return TypedText(scalar.text, place)
        for fence in self.fences.get(place.file, ()):
            if 0 <= place.line - fence.first_line < fence.text.count("\n"):
                return TypedText(scalar.text, place, fence)
        return TypedText(str(scalar.text), place, "nowhere")

    def words(self, node: Node | None) -> ValueMeaning:
        """Give the meaning of one word or a list of them, in which nothing is worked out."""
        return frozenset(TypedWords(self.text(scalar).whole()) for scalar in scalars_in(node))

    def expression(self, node: Node | None, names: NameMeanings) -> ValueMeaning:
        if not isinstance(node, Scalar):
            return OTHER
        self._remember(node, names)
        return read_expression(self.text(node), names, self.lookups)

    def value(self, node: Node | None, names: NameMeanings | None = None) -> ValueMeaning:
        """Follow any value. Its {{ }} are worked out only if it has `names`."""
        if node is None:
            return ABSENT
        if isinstance(node, Series):
            return meaning(ListOf(tuple(self.value(item, names) for item in node.items)))
        if isinstance(node, Table):
            pairs = [(self.words(key), self.value(node.values[key.text], names)) for key in keys_in(node)]
            return meaning(MapOf(tuple(pairs)))
        if not node.text:
            return ABSENT
        text = self.text(node)
        if names is None or text.holder == "nowhere":
            note_picture(text.whole(), self.lookups)
            return meaning(TypedWords(text.whole()))
        self._remember(node, names)
        return read_phrase(text, names, self.lookups)

    def _remember(self, scalar: Scalar, names: NameMeanings) -> None:
        if has_jinja(scalar.text):
            self.phrases.setdefault(scalar.text.strip("\n"), []).append(names)

    def _game_names(self) -> dict[str, ValueMeaning]:
        names = {"components": meaning(EveryDeck())}
        for name, value in self.game.scope.items():
            if isinstance(value, Records):
                names[name] = meaning(WholeDeck(str(value.facts["name"])), Alias("component"))
        for name, node in values_in(self.game.keys.get("settings")).items():
            declared = values_in(node)
            given = [declared.get("default"), declared.get("of")] if declared else [node]
            names[field_key(name)] = OTHER | any_of(map(self.words, given))
        return names

    def _worked_out(self, card: CardOf, key: str) -> ValueMeaning:
        if (card, key) not in self._values:
            self._values[card, key] = OTHER  # in case it is worked out from itself
            self._values[card, key] = self._work_out(card, key)
        return self._values[card, key]

    def _work_out(self, card: CardOf, key: str) -> ValueMeaning:
        deck = self.decks[card.deck]
        names = self.names_in_entries(deck)
        if card.number:
            node = deck.records[card.number - 1].entry.values.get(key)
            if deck.is_live:
                return self.value(node, names)
            return self.value(node)
        for name, declaration in values_in(deck.typed.keys.get("fields")).items():
            if field_key(name) == key:
                return self.expression(values_in(declaration).get("compute"), names)
        return OTHER
