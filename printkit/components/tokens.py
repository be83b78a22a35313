"""Tokens: small, thick pieces."""

from printkit.base.units import MM
from printkit.components.decks import DeckKind
from printkit.layout.articles import Article

TOKENS = Article(
    name="tokens",
    noun="token",
    plural="tokens",
    stock="1.5–2 mm board",
    family="tokens",
    is_stiff=True,
    repeats_front=True,
    slack=0.5 * MM,  # so that 25 mm is an inch
)


class TokensKind(DeckKind):
    key = "tokens"
    help = "The tokens: a list, or the name of a data file."
    noun = "token"
    plural = "tokens"
    usual_template = "token"
    usual_size = "20mm"
    usual_shape = "circle"
    usual_thickness = 2 * MM
    articles = (TOKENS,)
    label = "Tokens"
    first_entry = {"name": "New token", "icon": "star"}

    def takes_template(self, name: str) -> bool:
        return name in ("token", "counter")


KIND = TokensKind()
