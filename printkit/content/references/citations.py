"""The names in [[Tiger]] and [[zodiacs/Tiger|the cat]]."""

from printkit.content.records import name_key
from printkit.content.references.index import ANY_DECK
from printkit.content.references.reader import ReferenceReader
from printkit.content.references.spots import TextSpot
from printkit.content.richtext.typed_citations import TYPED_CITATION, name_and_words


def note_citations(text: TextSpot, reader: ReferenceReader) -> None:
    """Note what each citation in a text names."""
    for found in TYPED_CITATION.finditer(text.words):
        note_citation(text.part(*found.span("inside")), reader)


def note_citation(inside: TextSpot, reader: ReferenceReader) -> None:
    """Note the card that is named between the brackets. A name that leads nowhere may be a card's old one."""
    name, _ = name_and_words(inside.words)
    spot = inside.part(0, len(name))
    found = reader.citable.find(name)
    is_whole_name = any(name_key(cited.name) == name_key(name) for cited in found)
    deck = None if is_whole_name else reader.citable.deck_in(name)
    owners = [cited.component for cited in found if not cited.heading]
    if deck is not None:
        slash = name.index("/")
        reader.index.note("component", spot.part(0, slash))
        spot = spot.after(slash + 1)
    if not found:
        owners = [ANY_DECK if deck is None else str(deck.facts["name"])]
    for owner in owners:
        reader.index.note("card", spot, owner)
