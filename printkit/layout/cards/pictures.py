"""`card:DECK/NAME` as a picture: that card as it is now drawn, with numbered call-outs if they are asked for."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from printkit.base.color import WHITE, Color
from printkit.base.frames import Frame, Group, Item, Shape, Stroke, TextRun
from printkit.base.geometry import Matrix, Point, Rect, bounding, ellipse, moved, polyline
from printkit.base.known_names import suggest
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.reads import PicturedField, Read
from printkit.base.units import MM
from printkit.base.walking import levels_in
from printkit.content.model import Component, Game
from printkit.content.records import Record, name_key
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.richtext.wording import as_paragraphs, quoted
from printkit.content.values import place_of
from printkit.layout.boxes.painting import outline_of
from printkit.layout.boxes.tree import Tree
from printkit.layout.cards.miniatures import Miniature
from printkit.layout.kit import Deck, Part, Piece
from printkit.layout.resources import Resources
from printkit.template.text_style import TextStyle

_CORNER = 3 * MM
_EDGE = Color(0.55, 0.55, 0.55)
_POSITION = re.compile(r"([0-9]{1,3})% +([0-9]{1,3})%")
_MOST_CALL_OUTS = 24


class _CallOut(NamedTuple):
    number: int
    point: Point
    is_left: bool


class CardPictures:
    def __init__(self, resources: Resources, laid_out: Callable[[Component], Part]) -> None:
        self._resources = resources
        self._laid_out = laid_out
        self._components = {one.name: one for one in (*resources.game.data, *resources.game.components)}

    def picture(self, name: str, place: Place) -> Frame:
        """`name` is DECK or DECK/NAME, and then perhaps #back or #FIELD,FIELD. A sheet shows its first page."""
        try:
            return self._picture(name.strip(), place)
        except Fault as fault:
            raise Fault(fault.message, fault.hint, place) from None

    def _picture(self, name: str, place: Place) -> Frame:
        deck = re.split("[/#]", name)[0]
        if deck not in self._components:
            raise Fault(f"the game has no component called {quoted(deck)}", suggest(deck, self._components))
        component = self._components[deck]
        wanted = name[len(deck) :].removeprefix("/")
        log = self._resources.context.log
        log.reads.add(Read("drawing", name))
        wanted, _, asked = (wanted, "", "") if name_key(wanted) in component.records.by_name else wanted.partition("#")
        part = self._laid_out(component)
        parts = [one.strip() for one in asked.split(",") if one.strip()]
        if not isinstance(part, Deck):
            if wanted or parts:
                raise Fault(f"{component.title} has no cards", f"card:{deck} alone shows its first page")
            return _cut_out(part.pages[0], "rectangle", 0.0)
        record = _record(component, wanted)
        piece = _piece(part, record)
        for read in frozenset[Read]().union(*piece.reads):
            if read.kind == "field":
                log.tell(PicturedField(read))
            elif read.kind != "component":
                log.reads.add(read)
        for remarks in piece.remarks:
            log.remarks |= remarks
        self._resources.problems.extend(problem for problem in piece.problems if problem.severity == "error")
        side = piece.back if parts[:1] == ["back"] else piece.front
        if side is None:
            raise Fault(f"{quoted(record.name)} has no back")
        card = _cut_out(side, part.shape, _CORNER if part.kind == "cards" else 0.0)
        parts = parts[1:] if parts[:1] == ["back"] else parts
        if len(parts) > _MOST_CALL_OUTS:
            raise Fault(f"a card can have {_MOST_CALL_OUTS} call-outs at most")
        return self._called_out(card, _call_outs(parts, record, self._resources.traced(side)), place) if parts else card

    def _called_out(self, card: Frame, call_outs: Sequence[_CallOut], place: Place) -> Frame:
        """Each number is on a disc in the nearer margin, with a line to what it names."""
        theme = self._resources.theme
        typesetter = Tree(theme, self._resources.fonts, self._resources.context).typesetter
        across = max(card.width / 10, 5 * MM)
        margin = across * 1.3
        ink = theme.palette["dark"]
        style = TextStyle(
            theme.font("label"), across * 0.62, WHITE, bold=True, needs_bold=False, leading=1.0, align="center"
        )
        items: list[Item] = [Group(card, moved(margin, 0.0))]
        dot = across / 5
        disc = ellipse(across, across)
        for is_left, x in ((True, 0.0), (False, card.width + 2 * margin - across)):
            own = sorted((one for one in call_outs if one.is_left == is_left), key=lambda one: one.point[1])
            for one, y in zip(own, _spaced([one.point[1] for one in own], across * 1.15, card.height), strict=True):
                tip = one.point[0] + margin, one.point[1]
                line = polyline([(x + across / 2, y), tip])
                items += [
                    Shape(0, 0, line, None, Stroke(WHITE, dot * 0.55)),
                    Shape(0, 0, line, None, Stroke(ink, dot / 4)),
                ]
                items.append(Shape(tip[0] - dot / 2, tip[1] - dot / 2, ellipse(dot, dot), ink, Stroke(WHITE, dot / 6)))
                items.append(Shape(x, y - across / 2, disc, ink))
                number = typesetter.prepare((Paragraph((Span(str(one.number)),)),), style, place).set(
                    style.size, across
                )
                items += number.draw(x, y - number.height / 2)
        return Miniature(card.width + 2 * margin, card.height, tuple(items), role="art")


def parts_of(game: Game, book: str) -> list[dict[str, object]]:
    """What a list of components shows: all that is printed, but for booklets and boxes."""
    # A book that is built by its path is the only component, and the others are its data.
    every = (*game.components, *(one for one in game.data if one.kind != "rows"))
    listed = (one for one in every if one.name != book and not one.booklet and one.kind != "box")
    return [
        {"name": one.name, "title": one.records.facts["title"], "kind": one.kind, "count": game.counts[one.name]}
        for one in listed
        if game.counts[one.name]
    ]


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
    message = f"{component.title} has no {component.schema.noun} called {quoted(name)}"
    raise Fault(message, suggest(name, records.known_names))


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


def _call_outs(parts: Sequence[str], record: Record, side: Frame) -> list[_CallOut]:
    drawn = [found for level in levels_in(side) for found in _drawn(level.frame, level.matrix)]
    call_outs = []
    for number, part in enumerate(parts, 1):
        if position := _POSITION.fullmatch(part):
            x = side.width * min(int(position[1]), 100) / 100
            y = side.height * min(int(position[2]), 100) / 100
            call_outs.append(_CallOut(number, (x, y), x <= side.width / 2))
            continue
        value = record.get(part)
        places = {place_of(value), *(span.place for one in as_paragraphs(value) for span in one.spans)}
        area = next((area for place, area in drawn if place in places), None)
        if area is None:
            hint = "name a field that it prints as typed, or give a position across and down, such as 50% 20%"
            raise Fault(f"the {part} of {quoted(record.name)} cannot be found on the card", hint)
        left = area.x
        right = side.width - area.right
        is_left = left < right if abs(left - right) > side.width / 10 else number % 2 == 1
        x = max(area.x - 1.2 * MM, 0.0) if is_left else min(area.right + 1.2 * MM, side.width)
        call_outs.append(_CallOut(number, (x, area.y + area.height / 2), is_left))
    return call_outs


def _drawn(frame: Frame, matrix: Matrix) -> Iterator[tuple[Place, Rect]]:
    """Where each piece of the content is. For words, that is the first line."""
    for trace in frame.traces:
        if trace.content:
            area = Rect(trace.x, trace.y, trace.width, trace.height)
            runs = [item for item in frame.items[trace.first : trace.end] if isinstance(item, TextRun)]
            if line := [run for run in runs if run.y == runs[0].y]:
                right = line[-1].x + line[-1].width
                height = line[0].size * line[0].font.cap_height
                area = Rect(line[0].x, line[0].y - height, right - line[0].x, height)
            elif trace.kind == "icon" and area.width > area.height:
                area = Rect(area.x + (area.width - area.height) / 2, area.y, area.height, area.height)
            yield trace.content, bounding(area, matrix)


def _spaced(wanted: Sequence[float], apart: float, height: float) -> list[float]:
    """Heights in order, moved as little as keeps them apart and within the card's."""
    spaced: list[float] = []
    for index, y in enumerate(wanted):
        highest = spaced[-1] + apart if spaced else apart / 2
        spaced.append(max(highest, min(y, height - apart * (len(wanted) - index - 0.5))))
    return spaced
