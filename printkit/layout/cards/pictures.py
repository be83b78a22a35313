"""`card:DECK/NAME` as a picture: that card as it is drawn, with numbered call-outs if they are asked for."""

from collections.abc import Callable

from printkit.base.color import WHITE, Color
from printkit.base.frames import Frame, Group, Shape, Stroke
from printkit.base.known_names import suggest
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.reads import PicturedField, Read
from printkit.base.units import MM
from printkit.content.model import Component, Game
from printkit.content.records import Record, name_key
from printkit.content.richtext.wording import quoted
from printkit.layout.boxes.painting import outline_of
from printkit.layout.cards.miniatures import Miniature
from printkit.layout.kit import Deck, Part, Piece
from printkit.layout.resources import Resources

_CORNER = 3 * MM
_EDGE = Color(0.55, 0.55, 0.55)
_MOST_CALL_OUTS = 24


class CardPictures:
    def __init__(self, resources: Resources, laid_out: Callable[[Component], Part]) -> None:
        game = resources.game
        self._resources = resources
        self._laid_out = laid_out
        self._components = {component.name: component for component in (*game.data, *game.components)}

    def picture(self, name: str, place: Place) -> Frame:
        """Draw DECK or DECK/NAME, which #back or #FIELD,FIELD may follow. A sheet shows its first page."""
        try:
            return self._picture(name.strip(), place)
        except Fault as fault:
            raise Fault(fault.message, fault.hint, place) from None

    def _picture(self, name: str, place: Place) -> Frame:
        from printkit.content.components.card_pictures import deck_in, name_and_parts

        deck = deck_in(name)
        if deck not in self._components:
            raise Fault(f"the game has no component called {quoted(deck)}", suggest(deck, self._components))
        component = self._components[deck]
        self._resources.context.log.reads.add(Read("drawing", name))
        wanted, parts = name_and_parts(name[len(deck) :].removeprefix("/"), component.records)
        laid = self._laid_out(component)
        if laid.is_deck:
            return self._card(laid, _record(component, wanted), parts, place)
        if wanted or parts:
            raise Fault(f"{component.title} has no cards", f"card:{deck} alone shows its first page")
        return _cut_out(laid.pages[0], "rectangle", 0.0)

    def _card(self, deck: Deck, record: Record, parts: list[str], place: Place) -> Frame:
        piece = _piece(deck, record)
        self._pass_on(piece)
        side: Frame | None = piece.front
        if parts[:1] == ["back"]:
            side = piece.back
            parts = parts[1:]
        if side is None:
            raise Fault(f"{quoted(record.name)} has no back")
        corner = _CORNER if deck.article.has_round_corners else 0.0
        card = _cut_out(side, deck.shape, corner)
        if not parts:
            return card
        if len(parts) > _MOST_CALL_OUTS:
            raise Fault(f"a card can have {_MOST_CALL_OUTS} call-outs at most")
        from printkit.layout.cards.call_outs import called_out, find_call_outs

        call_outs = find_call_outs(parts, record, self._resources.traced(side))
        return called_out(card, call_outs, self._resources, place)

    def _pass_on(self, piece: Piece) -> None:
        """Give the page that shows a card all that the card read and remarked, and its errors."""
        log = self._resources.context.log
        for read in sorted(frozenset[Read]().union(*piece.reads)):  # since remarks keep their order
            if read.kind == "field":
                log.tell(PicturedField(read))
            elif read.kind != "component":
                log.reads.add(read)
        for remarks in piece.remarks:
            log.remarks |= remarks
        self._resources.problems.extend(problem for problem in piece.problems if problem.severity == "error")


def parts_of(game: Game, book: str) -> list[dict[str, object]]:
    """Return what a list of components shows: all that is printed, but for booklets and boxes."""
    # A book that is built by its path is the only component, and the others are its data.
    others = [component for component in game.data if component.kind.prints_unlisted]
    parts: list[dict[str, object]] = []
    for component in (*game.components, *others):
        if component.name == book or component.booklet or component.kind.is_packaging:
            continue
        if count := game.counts[component.name]:
            title = component.records.facts["title"]
            parts.append({"name": component.name, "title": title, "kind": component.kind.plural, "count": count})
    return parts


def _record(component: Component, name: str) -> Record:
    records = component.records
    if not records:
        raise AlreadyReported
    if not name:
        return next((record for record in records if record.copies), records[0])
    if name_key(name) in records.by_name:
        return records.by_name[name_key(name)][0]
    if name.isascii() and name.isdigit() and 0 < int(name[:9]) <= len(records):
        return records[int(name) - 1]
    from printkit.content.references.offers import hint_for_unknown

    message = f"{component.title} has no {component.schema.noun} called {quoted(name)}"
    raise Fault(message, hint_for_unknown(name, records, records.known_names))


def _piece(deck: Deck, record: Record) -> Piece:
    piece = next((piece for piece in deck.pieces if piece.number == record.number), None)
    if piece is None:
        raise Fault(f"{quoted(record.name)} is not among the cards that are printed")
    return piece


def _cut_out(side: Frame, shape: str, corner: float) -> Frame:
    outline = outline_of(shape, side.width, side.height, min(corner, side.width / 16))
    edge = Stroke(_EDGE, max(side.width, side.height) / 300)
    items = Shape(0, 0, outline, WHITE), Group(side, clip=outline), Shape(0, 0, outline, None, edge)
    return Miniature(side.width, side.height, items, shared=True, role="art")
