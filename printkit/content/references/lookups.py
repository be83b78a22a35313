"""Following a value into its parts, as `operations.member` does, and noting each name that is used on the way."""

from collections.abc import Callable, Iterator, Mapping

from printkit.base.places import NOWHERE_TYPED
from printkit.content.fields.declarations import ANY, Field
from printkit.content.model import Component
from printkit.content.records import NAME_KEYS, field_key
from printkit.content.references.index import ANY_DECK, NameStyle, ReferenceIndex, ReferenceKind
from printkit.content.references.meanings import (
    ABSENT,
    OTHER,
    CardOf,
    CellOf,
    EveryDeck,
    ListOf,
    MapOf,
    NameOf,
    Sense,
    TypedWords,
    ValueMeaning,
    WholeDeck,
    any_of,
    flattened,
    meaning,
    spots_in,
)
from printkit.content.references.spots import TextSpot, TypedText
from printkit.source.nodes import Scalar


def made_up(words: str) -> ValueMeaning:
    """Give the meaning of words that the core supplies."""
    return meaning(TypedWords(TypedText(words, NOWHERE_TYPED, "nowhere").whole()))


def naming_key(component: Component) -> str:
    """Give the key of the field that has a record's name."""
    return next((key for key in NAME_KEYS if key in component.fields), "name")


class Lookups:
    def __init__(
        self, decks: Mapping[str, Component], index: ReferenceIndex, worked_out: Callable[[CardOf, str], ValueMeaning]
    ) -> None:
        """`worked_out` gives a computed field's meaning, or that of what one section has in a field."""
        self.decks = decks
        self.index = index
        self._decks_by_key = {field_key(name): deck for name, deck in decks.items()}
        self._worked_out = worked_out
        self._noted_columns: set[tuple[CellOf, ReferenceKind, str]] = set()

    def deck_called(self, name: str) -> Component | None:
        return self._decks_by_key.get(field_key(name))

    def items(self, value: ValueMeaning) -> ValueMeaning:
        """Give what a loop over this value meets."""
        found = set[Sense]()
        for sense in value:
            match sense:
                case ListOf(items=items):
                    found.update(*items)
                case MapOf(pairs=pairs):
                    found.update(*(key for key, _ in pairs))
                case WholeDeck(deck=deck) if deck in self.decks and self.decks[deck].kind.is_prose:
                    found.update(CardOf(deck, record.number) for record in self.decks[deck].records)
                case WholeDeck(deck=deck):
                    found.add(CardOf(deck))
                case _:
                    found.add(sense)
        return frozenset(found)

    def member(self, owner: ValueMeaning, key: ValueMeaning, style: NameStyle = "key") -> ValueMeaning:
        """Follow owner.key or owner[key]. `style` is how a field's name is written there."""
        if not key:
            return ABSENT
        return any_of([self._member(sense, key, style) for sense in owner])

    def path(self, owner: ValueMeaning, paths: ValueMeaning, style: NameStyle = "key") -> ValueMeaning:
        """Follow a path such as bonus.theme from each of some cards."""
        owner = self.items(owner)
        found = [self.member(owner, meaning(sense)) for sense in paths if not isinstance(sense, TypedWords | ListOf)]
        for spot in spots_in(paths):
            value = owner
            for step in self._steps(owner, spot):
                value = self.member(value, meaning(TypedWords(step)), style)
            found.append(value)
        return any_of(found)

    def compare(self, left: ValueMeaning, right: ValueMeaning) -> None:
        """Note that words which are compared with a card, or with a name, are such a name."""
        for value, other in ((left, right), (right, left)):
            for sense in flattened(value):
                if isinstance(sense, CardOf):
                    self.note_all("card", other, sense.deck)
                elif isinstance(sense, NameOf):
                    self.note_all(sense.kind, other, sense.deck, sense.style)
        by_key: dict[str, list[TextSpot]] = {}
        for spot in spots_in(right):
            by_key.setdefault(field_key(spot.words), []).append(spot)
        for spot in spots_in(left):
            for twin in by_key.get(field_key(spot.words), ()):
                self.index.note_twins(spot, twin)

    def note_all(self, kind: ReferenceKind, value: ValueMeaning, owner: str = "", style: NameStyle = "name") -> None:
        """Note all the typed words that a value may be. For a column, those are its cells."""
        for sense in flattened(value):
            if isinstance(sense, TypedWords):
                self.index.note(kind, sense.spot, owner, style)
            elif isinstance(sense, CellOf) and (sense, kind, owner) not in self._noted_columns:
                self._noted_columns.add((sense, kind, owner))
                if self.decks[sense.deck].fields[sense.key].type != "choice":  # whose declaration would not follow
                    for spot in self.cells(sense):
                        self.index.note(kind, spot, owner, style)

    def cells(self, column: CellOf) -> Iterator[TextSpot]:
        for entry in self.decks[column.deck].typed.entries:
            node = entry.values.get(column.key)
            if isinstance(node, Scalar):
                yield TypedText(node.text, node.place).whole()

    def of_type(self, field: Field) -> ValueMeaning:
        """Give what any value of a declared type may be."""
        match field.type:
            case "ref":
                target = self.deck_called(field.to.text) if field.to else None
                return meaning(CardOf(target.name)) if target else OTHER
            case "list":
                return self.of_type(field.items or ANY)
            case "either":
                return any_of(map(self.of_type, field.alternatives))
            case "map" if field.parts:
                return meaning(MapOf(tuple((made_up(key), self.of_type(part)) for key, part in field.parts.items())))
            case "map":
                pair = self.of_type(field.keys or ANY), self.of_type(field.items or ANY)
                return meaning(MapOf((pair,)))
        return OTHER

    def _steps(self, owner: ValueMeaning, path: TextSpot) -> list[TextSpot]:
        """Part a path at its dots, unless a field has that whole name."""
        decks = [self.decks[sense.deck] for sense in owner if isinstance(sense, CardOf) and sense.deck in self.decks]
        if any(field_key(path.words) in deck.fields for deck in decks):
            return [path]
        return list(path.split("."))

    def _member(self, owner: Sense, key: ValueMeaning, style: NameStyle) -> ValueMeaning:
        match owner:
            case CardOf():
                return self._of_card(owner, key, style)
            case WholeDeck(deck=deck):
                return any_of([self._of_deck(deck, sense) for sense in key])
            case EveryDeck():
                return any_of([self._deck_for(sense) for sense in key])
            case MapOf():
                return self._of_map(owner, key)
            case ListOf(items=items) if spots_in(key):
                return self.member(any_of(items), key, style)
            case ListOf(items=items):
                return any_of(items)
        return OTHER

    def _of_card(self, card: CardOf, key: ValueMeaning, style: NameStyle) -> ValueMeaning:
        self.note_all("field", key, card.deck, style)
        for sense in key:
            if isinstance(sense, CardOf) or (isinstance(sense, NameOf) and sense.kind == "card"):
                self.index.names_as_fields.add((sense.deck, card.deck))
        if key >= OTHER and not any(isinstance(sense, NameOf) and sense.kind == "field" for sense in key):
            self.index.blindly_read.add(card.deck)
        found = [self._value(card, field_key(spot.words)) for spot in spots_in(key)]
        if not found:
            return OTHER | {card}  # the key may be a position in a list of cards
        return any_of(found)

    def _value(self, card: CardOf, key: str) -> ValueMeaning:
        deck = self.decks.get(card.deck)
        if deck is None:
            return OTHER
        field = deck.fields.get(key)
        if card.number and not (field and (field.compute or field.default)):
            return self._worked_out(card, key)
        if field is None:
            return OTHER
        value = self.of_type(field)
        if key == naming_key(deck):
            value |= {NameOf("card", deck.name)}
        elif field.compute:
            value |= self._worked_out(CardOf(deck.name), key)
        elif field.type in ("text", "any", "choice"):
            value |= {CellOf(deck.name, key)}
        if card.number:
            value |= self._worked_out(card, key)
        return value

    def _of_deck(self, deck: str, key: Sense) -> ValueMeaning:
        """Follow a key that is one of a component's facts, or else a card's name."""
        words = key.spot.words if isinstance(key, TypedWords) else ""
        if words == "labels":
            pair = meaning(NameOf("field", deck, "key")), OTHER
            return meaning(MapOf((pair,)))
        if words == "name":
            return meaning(NameOf("component", ""))
        if words == "count" or (deck in self.decks and words in self.decks[deck].records.facts):
            return OTHER
        self.note_all("card", meaning(key), deck)
        return meaning(CardOf(deck))

    def _deck_for(self, key: Sense) -> ValueMeaning:
        self.note_all("component", meaning(key))
        names = []
        if isinstance(key, TypedWords):
            names = [key.spot.words]
        elif isinstance(key, CellOf):
            names = [spot.words for spot in self.cells(key)]
        decks = filter(None, map(self.deck_called, set(names)))
        return frozenset(WholeDeck(deck.name) for deck in decks) or meaning(WholeDeck(ANY_DECK))

    def _of_map(self, owner: MapOf, key: ValueMeaning) -> ValueMeaning:
        wanted = {field_key(spot.words) for spot in spots_in(key)}
        is_known = all(isinstance(sense, TypedWords) for sense in key)
        found = []
        for own_key, value in owner.pairs:
            self._note_loosely(own_key, key)
            self.compare(own_key, key)
            own_words = {field_key(spot.words) for spot in spots_in(own_key)}
            if not is_known or not own_words or own_words & wanted:
                found.append(value)
        return any_of(found)

    def _note_loosely(self, own_key: ValueMeaning, key: ValueMeaning) -> None:
        """Note the cards that a map's key finds whatever its spaces, as in card.scores.sleight_of_hand."""
        spots = [spot for spot in spots_in(key) if "_" in spot.words]
        for sense in own_key:
            if not (spots and isinstance(sense, CardOf) and sense.deck in self.decks):
                continue
            names = {field_key(record.name): record.name for record in self.decks[sense.deck].records}
            for spot in spots:
                self.index.note("card", spot, sense.deck, name=names.get(field_key(spot.words), ""))
