"""A kind of component that printkit does not have: round badges, with a pin that its own key chooses."""

from printkit.components.decks import DECK_KEYS, DeckKind
from printkit.content.components.kind import OwnKey
from printkit.layout.articles import Article

PINS = ("safety", "magnet")


class BadgesKind(DeckKind):
    key = plural = "badges"
    noun = "badge"
    help = "The badges: a list, or the name of a data file."
    own_keys = DECK_KEYS | {"pin": OwnKey("What holds it on.", "choice", choices=PINS, default="safety")}
    brings = ()
    usual_template = "default"
    usual_size = "75mm"
    usual_shape = "circle"
    articles = (Article("badges", "badge", "badges", stock="badge paper", family="tokens", is_stiff=True),)
    label = "Badges"
    first_entry = {"name": "Newcomer"}

    def read_facts(self, keys):
        return {"pin": keys.choice("pin", PINS, "safety")}


KIND = BadgesKind()
