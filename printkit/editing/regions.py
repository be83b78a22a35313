"""What lies where on a drawn side: each box, the field that it shows, and where its template has it."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from printkit.base.frames import Frame
from printkit.base.geometry import Rect
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault
from printkit.base.refusals import Refusal
from printkit.base.sizes import CARD_SIZES, parse_size
from printkit.content.records import Record
from printkit.editing.deck_files import DeckFiles
from printkit.editing.drawn_boxes import DrawnBox, drawn_boxes
from printkit.editing.templates import is_own, template_name, template_path
from printkit.layout.kinds import KINDS
from printkit.pipeline.references import fields_in_value
from printkit.source.formats import yaml
from printkit.source.nodes import Plain, Route, scalars
from printkit.source.splicing.tree_text import TreeText


@dataclass
class BoxRegion:
    kind: str
    area: Rect  # in points on the side
    parent: int | None  # its index among the side's regions
    field: str | None
    file: str | None  # "" for the deck's template while that is built in; None where it cannot be changed
    route: Route
    keys: Plain  # as they are written
    scale: float  # of its template's lengths
    line: int


class _BoxAddress(NamedTuple):
    """Where a box is written."""

    file: SourceFile
    route: Route

    @property
    def keys(self) -> Plain:
        tree = _tree(self.file)
        if tree is None or not self.route:
            return {}
        return tree.get(self.route) or {}

    @property
    def line(self) -> int:
        """Its line, or 0 if it cannot be found."""
        tree = _tree(self.file)
        if tree is None or not self.route:
            return 0
        span = tree.root.at(self.route)
        return tree.line_of(span) if span else 0


def regions(deck: DeckFiles, record: Record, frame: Frame) -> list[BoxRegion]:
    """Lists a side's regions. Outer boxes come before those inside them, and lower layers before higher ones."""
    finder = _RegionFinder(deck, record, frame)
    region_of: list[int] = []  # for each drawn box
    for box in drawn_boxes(frame):
        parent = None if box.parent is None else region_of[box.parent]
        region_of.append(finder.add_drawn(box, parent))
    return finder.regions


class _RegionFinder:
    def __init__(self, deck: DeckFiles, record: Record, frame: Frame) -> None:
        self.regions: list[BoxRegion] = []
        self._deck = deck
        self._record = record
        self._frame = frame
        self._insides: list[_BoxAddress] = []  # for each region, where the boxes that it holds are written
        self._claimed_uses: set[_BoxAddress] = set()
        self._unpainted: dict[tuple[_BoxAddress, int | None], int] = {}  # their regions, by address and parent

    def add_drawn(self, box: DrawnBox, parent: int | None) -> int:
        """Adds the region of a box that drew something, and gives its index."""
        # 1. Find where it is written, and which field it shows.
        written = _address_of(box.trace.template)
        field = self._field_at(box.trace.content) or self._field_named(written, box.trace.kind)
        # 2. A part is moved and sized where it is used, not where it is written.
        address = written
        if parent is not None and written.route[-1:] == ("box",):
            address = self._claim_use(written, self._insides[parent])
            field = field or self._field_named(address, "with")
        # 3. Add the boxes around it that drew nothing, and then itself.
        parent = self._holder_of(address, box.area, parent)
        return self._add(box.trace.kind, box.area, parent, field, address, inside=written)

    def _holder_of(self, address: _BoxAddress, area: Rect, parent: int | None) -> int | None:
        """Gives the region of the box whose list this one is in, and makes it if it is missing.

        A row, column or stack that paints nothing leaves no trace, so it is taken to be as large as its boxes.
        """
        if len(address.route) < 3:
            return parent
        *outer_route, kind, _index = address.route
        outer = _BoxAddress(address.file, tuple(outer_route))
        if kind not in KINDS or (parent is not None and self._insides[parent] == outer):
            return parent
        above = self._holder_of(outer, area, parent)
        if (outer, parent) not in self._unpainted:
            if outer.route in (("front",), ("back",)):
                area = Rect(0.0, 0.0, self._frame.width, self._frame.height)
            self._unpainted[outer, parent] = self._add(str(kind), area, above, None, outer, inside=outer)
        index = self._unpainted[outer, parent]
        self.regions[index].area = _around(self.regions[index].area, area)
        return index

    def _add(
        self, kind: str, area: Rect, parent: int | None, field: str | None, address: _BoxAddress, inside: _BoxAddress
    ) -> int:
        line = address.line
        file = _editable_name(self._deck, address.file) if line else None
        outer_scale = 1.0 if parent is None else self.regions[parent].scale
        scale = _scale(address.file, self._frame) or outer_scale
        self.regions.append(BoxRegion(kind, area, parent, field, file, address.route, address.keys, scale, line))
        self._insides.append(inside)
        return len(self.regions) - 1

    def _claim_use(self, part: _BoxAddress, holder: _BoxAddress) -> _BoxAddress:
        """Gives the next `use` of a part inside the holder. One in a loop draws many, so the last is given again."""
        uses = _uses_of(part, holder)
        if not uses:
            return part
        use = next((use for use in uses if use not in self._claimed_uses), uses[-1])
        self._claimed_uses.add(use)
        return use

    def _field_at(self, place: Place | None) -> str | None:
        """Gives the card's field whose value starts last before a place, on the same line."""
        if place is None:
            return None
        starts = []
        for key, node in self._record.entry.values.items():
            for value in scalars(node):
                start = value.place
                if start.file is place.file and start.line == place.line and start.column <= place.column:
                    starts.append((start.column, key))
        _, field = max(starts, default=(0, None))
        return field

    def _field_named(self, box: _BoxAddress, key: str) -> str | None:
        """Gives the first of the deck's fields that a box's value, or its `with`, names."""
        tree = _tree(box.file)
        span = tree.root.at(box.route) if tree and box.route else None
        if span and span.kind == "map":
            span = span.child(key)
        if span is None or (key != "with" and span.items):
            return None
        component = self._deck.component
        named = fields_in_value(self._deck.game, component, (span.target or span).node)
        return next((name for name in named if name in component.fields), None)


def _around(area: Rect, other: Rect) -> Rect:
    x = min(area.x, other.x)
    y = min(area.y, other.y)
    return Rect(x, y, max(area.right, other.right) - x, max(area.bottom, other.bottom) - y)


@lru_cache(maxsize=32)
def _tree(file: SourceFile) -> TreeText | None:
    try:
        return yaml.edit("\n".join(file.lines), file.name)
    except Refusal:
        return None


def _scale(file: SourceFile, frame: Frame) -> float | None:
    """Gives the scale of a template's lengths on this side, if it says what size it was drawn for."""
    try:
        drawn_for = parse_size(str(_BoxAddress(file, ("drawn_for",)).keys), CARD_SIZES)
    except Fault:
        return None
    short, long = sorted((frame.width, frame.height))
    drawn_short, drawn_long = sorted((drawn_for.width, drawn_for.height))
    return min(short / drawn_short, long / drawn_long)


def _address_of(place: Place) -> _BoxAddress:
    """Finds the box that has this place, which is that of the value that says its kind."""
    tree = _tree(place.file)
    if tree is None:
        return _BoxAddress(place.file, ())
    route = tree.route_to(place)
    span = tree.root.at(route)
    if route and span:
        is_a_keys_value = span.kind == "scalar" and isinstance(route[-1], str)
        if route[-1] in KINDS or is_a_keys_value:
            route = route[:-1]
    return _BoxAddress(place.file, route)


def _uses_of(part: _BoxAddress, holder: _BoxAddress) -> list[_BoxAddress]:
    """Lists the outermost boxes inside the holder that use a part."""
    match part.route:
        case ("parts", local_name, "box"):
            name = str(local_name)
        case _:
            name = Path(part.file.name).stem
    tree = _tree(holder.file)
    holder_span = tree.root.at(holder.route) if tree else None
    if holder_span is None:
        return []
    routes = []
    for route, span in holder_span.walk(holder.route):
        if route[-1:] == ("use",) and span.text.rpartition("/")[2] == name:
            routes.append(route[:-1])
    least_depth = min(map(len, routes), default=0)
    return [_BoxAddress(holder.file, route) for route in routes if len(route) == least_depth]


def _editable_name(deck: DeckFiles, file: SourceFile) -> str | None:
    path = Path(file.name)
    if is_own(deck.changes.folder, path):
        return deck.changes.folder.name_of(path)
    decks_template = template_path(deck, template_name(deck))
    if decks_template and decks_template.resolve() == path.resolve():
        return ""
    return None
