"""The names in a picture's address: a file, card:DECK/NAME#FIELD,FIELD, or Markdown's table:DECK#FIELD,FIELD."""

import re

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.content.components.card_pictures import deck_in, name_and_parts
from printkit.content.expressions.parse import has_jinja
from printkit.content.references.lookups import Lookups
from printkit.content.references.spots import TextSpot
from printkit.content.richtext.html_tags import picture_sources

_CARD = "card:"


def note_picture(spot: TextSpot, lookups: Lookups) -> None:
    """Note what these words name, if they are a picture's."""
    words = spot.words
    if words.startswith(_CARD):
        note_card_picture(spot.after(len(_CARD)), lookups)
    elif words.lower().endswith(PICTURE_SUFFIXES) and not has_jinja(words):
        lookups.index.note("file", spot)


def note_pictures_among_words(spot: TextSpot, lookups: Lookups) -> None:
    """Note what each <img> in a text names."""
    for start, end in picture_sources(spot.words):
        source = spot.part(start, end)
        if "://" not in source.words:
            note_picture(source, lookups)


def note_card_picture(spot: TextSpot, lookups: Lookups) -> None:
    """Note the names in DECK/NAME#FIELD,FIELD, but for any that an expression gives."""
    deck_name = deck_in(spot.words)
    if has_jinja(deck_name):
        return
    lookups.index.note("component", spot.part(0, len(deck_name)))
    deck = lookups.deck_called(deck_name)
    if deck is None:
        return
    rest = spot.after(len(deck_name))
    if rest.words.startswith("/"):
        rest = rest.after(1)
    name, _ = name_and_parts(rest.words, deck.records)
    if not has_jinja(name):
        lookups.index.note("card", rest.part(0, len(name)), deck.name)
    for part in rest.after(len(name) + 1).split(","):
        if part.words != "back" and not re.search(r"[{}%]", part.words):  # a position has percent signs
            lookups.index.note("field", part, deck.name, "key")


def note_table(spot: TextSpot, lookups: Lookups) -> None:
    """Note the names in DECK#FIELD,FIELD."""
    deck_name = spot.words.partition("#")[0]
    lookups.index.note("component", spot.part(0, len(deck_name)))
    if deck := lookups.deck_called(deck_name):
        for part in spot.after(len(deck_name) + 1).split(","):
            lookups.index.note("field", part, deck.name, "key")
