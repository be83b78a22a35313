"""A deck of cards."""

from printkit.base.sizes import PieceShape, Size
from printkit.components.decks import DeckKind
from printkit.content.keys import Keys
from printkit.layout.articles import Article

CARDS = Article(
    name="cards",
    noun="card",
    plural="cards",
    stock="300–350 g/m² coated card",
    family="cards",
    is_stiff=True,
    is_shuffled=True,
    has_round_corners=True,
    has_stock_sizes=True,
)


class CardsKind(DeckKind):
    key = "cards"
    help = "The cards: a list, or the name of a data file."
    noun = "card"
    plural = "cards"
    usual_template = "default"
    is_shuffled = True
    guesses_columns = True
    articles = (CARDS,)
    label = "Cards"
    first_entry = {"name": "New card", "text": "What it does."}

    def read_size(self, keys: Keys, shape: PieceShape, card_size: Size | None) -> Size:
        own = super().read_size(keys, shape, card_size)
        if card_size is None or shape != "rectangle":
            return own
        if card_size.is_landscape:
            return card_size
        return card_size.oriented(own.is_landscape)

    def takes_template(self, name: str) -> bool:
        return True


KIND = CardsKind()
