"""A kind that game.yaml asks for, and that lays itself out: a sign with the game's title, to cut and fold."""

from printkit.base.frames import Frame, Group
from printkit.base.geometry import Rect, moved, polyline, rectangle
from printkit.base.sizes import Size, parse_size
from printkit.components.kind import PrintedKind
from printkit.content.components.kind import OwnKey
from printkit.impose.labels import Lettering
from printkit.layout.articles import Article, Die
from printkit.layout.kit import Document

TENT = Article("tent", "tent", "tents", stock="tent card", is_stiff=True, why_not_virtual="a tent needs a table")


class TentKind(PrintedKind):
    key = noun = "tent"
    plural = "tents"
    help = "A sign for the table."
    own_keys = {"greeting": OwnKey("What it says before the title.")}
    usual_template = "sheet"
    has_own_file = False
    may_be_empty = True
    articles = (TENT,)

    def read_size(self, keys, shape, card_size):
        return keys.parsed("size", lambda text: parse_size(text, {}), Size(300, 200))

    def read_facts(self, keys):
        return {"greeting": keys.text("greeting", "Play")}

    def lay_out(self, component, workshop):
        width, height = component.size[:2]
        words = Lettering().line(f"{component.records.facts['greeting']} {workshop.resources.game.title}")
        net = Frame(width, height, (Group(words, moved(60, height * 0.7)),))
        die = Die(rectangle(width, height), polyline([(0, height / 2), (width, height / 2)]), Rect(0, 0, 30, height))
        copies = workshop.resources.game.counts[component.name]
        name, title, size, place = component.name, component.title, component.size, component.place
        return workshop.judged(Document(name, title, TENT, size, workshop.bleed, (net,), copies, place, die=die))


KIND = TentKind()
