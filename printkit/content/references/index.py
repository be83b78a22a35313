"""What is named where."""

from collections.abc import Hashable, Iterator
from typing import Literal, NamedTuple

from printkit.content.records import field_key, name_key
from printkit.content.references.spots import TextSpot

ReferenceKind = Literal["card", "field", "component", "rule", "file"]
# How a name is written there: as the designer calls it, as its key, as its label, cut short, or in one letter case.
NameStyle = Literal["name", "key", "label", "short", "lower", "upper"]

ANY_DECK = ""  # stands for a deck that cannot be known, as in a template that nothing uses


class Reference(NamedTuple):
    kind: ReferenceKind
    name: str
    owners: frozenset[str]  # the components whose card or field it is. A template may draw several.
    spot: TextSpot
    style: NameStyle


def key_of(kind: ReferenceKind, name: str) -> str:
    """Give the key by which names of this kind match."""
    if kind in ("field", "component"):
        return field_key(name)
    return name_key(name)


class ReferenceIndex:
    """It also has the names that lead to nothing, such as a card's old one."""

    def __init__(self) -> None:
        self.unread: list[str] = []  # the files that may have more references, but could not be read to the end
        self.linked_decks: set[str] = set()  # those that a ref field leads to, or that a table in YAML shows
        self.listed_fields: set[tuple[str, str]] = set()  # each file that goes through all of a deck's, and that deck
        self.blindly_read: set[str] = set()  # the decks that are asked for a field whose name is worked out
        # Each deck whose cards' names are used as another's fields, as in card[action.name], and that other.
        self.names_as_fields: set[tuple[str, str]] = set()
        self._found: dict[Hashable, Reference] = {}
        self._twins: set[tuple[TextSpot, TextSpot]] = set()

    def note(
        self, kind: ReferenceKind, spot: TextSpot, owner: str = "", style: NameStyle = "name", name: str = ""
    ) -> None:
        """Add a reference. `name` is what it names, where that is not just its words."""
        if not spot.words:
            return
        key = kind, spot.key
        known = self._found.get(key)
        if known is None:
            self._found[key] = Reference(kind, name or spot.words, frozenset((owner,)), spot, style)
        elif owner not in known.owners:
            self._found[key] = known._replace(owners=known.owners | {owner})

    def note_twins(self, first: TextSpot, second: TextSpot) -> None:
        """Record that two spots have the same words, and that the game counts on it."""
        self._twins.update(((first, second), (second, first)))

    def finish(self) -> None:
        """Make each spot name what its twin names."""
        direct = dict(self._found)
        for spot, twin in self._twins:
            for kind in ("card", "field", "component"):
                known = direct.get((kind, twin.key))
                if known is None or (kind, spot.key) in direct:
                    continue
                for owner in known.owners:
                    self.note(known.kind, spot, owner, known.style, known.name)

    def __iter__(self) -> Iterator[Reference]:
        return (reference for reference in self._found.values() if reference.spot.text.holder != "nowhere")

    def to(self, kind: ReferenceKind, name: str) -> list[Reference]:
        """List the references to this name, whichever deck it belongs to."""
        key = key_of(kind, name)
        return [reference for reference in self if reference.kind == kind and key_of(kind, reference.name) == key]

    def fields_of(self, deck: str) -> set[str]:
        """Give the keys of all the fields that are asked of this deck's cards."""
        fields = (reference for reference in self if reference.kind == "field")
        return {field_key(reference.name) for reference in fields if deck in reference.owners}
