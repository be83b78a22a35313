"""A kind that is made from another component, and that has the key of another kind among its own."""

from printkit.components.cards import CardsKind
from printkit.content.components.kind import OwnKey


class PicksKind(CardsKind):
    key = "picks"
    help = "The deck whose cards this one picks by name."
    own_keys = CardsKind.own_keys | {"cards": OwnKey("Their names.", control=None)}
    label = ""

    def sources(self, keys):
        return [keys.text("picks")]

    def read_entries(self, keys, folder, game_scope, encoding):
        written = super().read_entries(keys, folder, game_scope, encoding)
        pool = {record.name: record.entry for record in game_scope[keys.text("picks")]}
        picked = tuple(pool[name.text] for name in written.entries.items)
        return written._replace(entries=written.entries._replace(items=picked))


KIND = PicksKind()
