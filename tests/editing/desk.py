"""A game in the editor, without the page."""

from pathlib import Path

from printkit.editor.deck_view import describe_deck
from printkit.editor.session import Editor
from printkit.pipeline.request import Request

DECK = """\
# My deck
cards:
  - name: Imp   # small
    cost: 1
    text: |
      Bites.

  - name: Ogre
    cost: 4
    text: 'Stomps.'
"""


class Desk:
    def __init__(self, files):
        for name, content in ({"game.yaml": "title: Mine\n"} | files).items():
            Path("game", name).parent.mkdir(parents=True, exist_ok=True)
            Path("game", name).write_bytes(content if isinstance(content, bytes) else content.encode())
        self.editor = Editor(Request("game"))

    def __getitem__(self, name):
        return Path("game", name).read_bytes().decode()

    def files(self):
        return {path: path.read_bytes() for path in Path("game").rglob("*") if path.is_file()}

    def do(self, what, deck="deck", **more):
        return self.editor.edit({"do": what, "deck": deck, **more})

    def view(self, deck="deck"):
        return describe_deck(self.editor.editing(), deck)

    def card(self, card, deck="deck"):
        return next(one for one in self.view(deck)["cards"] if one["id"] == card)

    def set(self, card, field, value, deck="deck", was=None, **more):
        was = self.card(card, deck)["values"].get(field, "") if was is None else was
        return self.do("set", deck, cells=[{"card": card, "field": field, "value": value, "was": was}], **more)

    @property
    def problems(self):
        return [one.message for one in self.editor.live.snapshot.problems if one.severity != "note"]
