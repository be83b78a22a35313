"""Which texts of an edition print, beyond those that layout tells of, and the order in which they are listed."""

import re
from collections.abc import Collection, Iterator

from printkit.base.places import Place
from printkit.base.reads import Log
from printkit.content.editions.edition import Edition, has_words
from printkit.content.editions.implied import KEYWORDS, SYMBOLS, TERMS, keywords_of, symbols_of
from printkit.content.editions.own_words import OWN
from printkit.content.model import Game
from printkit.content.richtext.wording import PrintedWords, as_paragraphs, note_words
from printkit.source.catalogs import Message, owners_of
from printkit.source.nodes import Node

_TERM = re.compile(r"\]\(index:([^()\n]+)\)")


class SourceOrder:
    """The order of a game's texts: by component and then by card, each where it is first met."""

    def __init__(self, edition: Edition, printed: set[Message]) -> None:
        self.messages = [*edition.places, *sorted(printed.difference(edition.places))]  # whether they print or not
        self.owners = owners_of(self.messages)

    def sorted(self, messages: Collection[Message]) -> list[Message]:
        ranks: dict[str, int] = {}  # of components, and of their cards
        for owner in self.owners:
            ranks.setdefault(_component_of(owner), len(ranks))
            ranks.setdefault(owner, len(ranks))

        def rank(message: Message) -> tuple[int, int]:
            return ranks[_component_of(message.owner)], ranks[message.owner]

        return sorted(filter(messages.__contains__, self.messages), key=rank)


def _component_of(owner: str) -> str:
    """Name the component that an owner is part of. printkit's own words have no owner."""
    component, _, _ = owner.partition("/")
    return component or OWN


def on_the_cover(game: Game) -> set[Message]:
    """Give the texts of the kit's cover. Only a game of several components has one."""
    if len(game.components) < 2:
        return set()
    log = Log()
    for key in ("description", "bring", "credits"):
        value = game.facts[key]
        if isinstance(value, dict):
            value = list(value.values())
        note_words(as_paragraphs(value), log)
    return set(PrintedWords.among(log.remarks))


def with_implied(game: Game, messages: set[Message]) -> set[Message]:
    """Add to some texts the keywords, the symbols' words and the index's terms that they have in them."""
    edition = game.edition
    if not edition.is_translated:
        return messages
    sources = "\n".join([source for context, source in messages if context != OWN])
    themes = [game.theme, *(component.theme for component in game.components)]
    printed = ""
    if "x:" in sources or any(map(symbols_of, themes)):  # or else there is nothing to look for in it
        printed = "\n".join([_words_in_use(edition, message) for message in sorted(messages) if message.context != OWN])
    found: dict[Message, Place] = {}
    for term in _TERM.findall(printed):
        if f"x:{term})" in sources:  # a translator may have changed a term where it stands
            found[Message(TERMS, term.strip())] = game.place
    for theme in themes:
        found.update(_implied_by_theme(game, theme, sources, printed))
    worded = {message: place for message, place in found.items() if has_words(message.source)}
    if not worded:
        return messages
    edition.places |= worded
    return messages.union(worded)


def _implied_by_theme(game: Game, theme: Node | None, sources: str, printed: str) -> Iterator[tuple[Message, Place]]:
    """Give a theme's symbols and keywords that are in use, but for those that `languages` gives for the edition."""
    given_symbols: set[str] = set()
    given_styles: set[str] = set()
    for layer in (*game.edition.layers_in(game.theme), *game.edition.layers_in(theme)):
        given_symbols.update(symbols_of(layer))
        given_styles.update(style for style, _ in keywords_of(layer))
    for typed, meaning in symbols_of(theme).items():
        if typed not in given_symbols and typed in printed:
            yield Message(SYMBOLS, meaning.text), meaning.place
    for style, word in keywords_of(theme):
        if style not in given_styles and word.text in sources:
            yield Message(KEYWORDS, word.text), word.place


def _words_in_use(edition: Edition, message: Message) -> str:
    found = edition.catalog.find(message)
    return found.forms[0] if found else message.source
