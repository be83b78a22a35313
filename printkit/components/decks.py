"""What the kinds share whose entries are pieces to cut out."""

from typing import get_args

from printkit.base.sizes import CARD_SIZES, PieceShape, Size, parse_size
from printkit.base.units import MM
from printkit.components.kind import PrintedKind, Workshop
from printkit.content.components.kind import OwnKey
from printkit.content.expressions.scope import Scope
from printkit.content.keys import Keys
from printkit.content.model import Component, Overflow
from printkit.content.records import Records
from printkit.layout.kit import Part

DECK_KEYS = {
    "shape": OwnKey("rectangle, circle or hexagon.", "choice", choices=get_args(PieceShape)),
    "back": OwnKey("Words, an image file, or a template for the backs.", "image", "words or picture on the back"),
    "overflow": OwnKey(
        "What long text does: error, or go on to further cards, or to the back.",
        "choice",
        "text that does not fit",
        choices=get_args(Overflow),
        default="error",
    ),
    "waive": OwnKey("Checks of sense that it may fail, such as ids or titles, each with the reason.", control=None),
}
ENTRY_KEYS = {
    "copies": "How many of this one to print: a number, or an expression.",
    "back": "Its own back, in place of the deck's.",
    "template": "Its own template, in place of the deck's.",
    "waive": "Rules that it may break, by name, each with the reason.",
    "origin": "Who made it, where that is not the game's designer.",
}
_HEXAGON_RATIO = 3**0.5 / 2


class DeckKind(PrintedKind):
    own_keys = DECK_KEYS
    entry_keys = ENTRY_KEYS
    brings = ("tuck_box",)
    usual_size = "poker"
    usual_thickness = 0.32 * MM
    is_deck = True

    def read_size(self, keys: Keys, shape: PieceShape, card_size: Size | None) -> Size:
        usual = parse_size(self.usual_size, CARD_SIZES)
        size = keys.parsed("size", lambda text: parse_size(text, CARD_SIZES), usual)
        if shape == "hexagon" and size.width == size.height:  # one measure is across the flats
            return size._replace(height=size.height / _HEXAGON_RATIO)
        return size

    def count(self, records: Records, keys: Keys, scope: Scope) -> int:
        return records.total

    def lay_out(self, component: Component, workshop: Workshop) -> Part:
        return workshop.deck(component, self.article_of(component))
