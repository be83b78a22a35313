"""What lies where on a drawn side: each box, the field that it shows, and where its template has it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from printkit.base.frames import Frame, Trace
from printkit.base.geometry import Rect, bounding
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault
from printkit.base.refusals import Refusal
from printkit.base.sizes import CARD_SIZES, parse_size
from printkit.base.walking import Level, walk
from printkit.content.records import Record
from printkit.editing.deck_files import DeckFiles
from printkit.editing.templates import is_own, template_name, template_path
from printkit.layout.kinds import KINDS
from printkit.pipeline.entry_index import scalars
from printkit.source.formats import yaml
from printkit.source.nodes import Plain, Route
from printkit.source.splicing.tree_text import TreeText

_CARD_FIELD = re.compile(r"\b(?:card|token)\.(\w+)")


@dataclass
class BoxRegion:
    """Its area is in points on the side."""

    kind: str
    area: Rect
    parent: int | None  # its index among the side's regions
    field: str | None
    file: str | None  # "" for the deck's template while that is built in; None where it cannot be changed
    route: Route
    keys: Plain  # as they are written
    scale: float = 1.0  # of its template's lengths
    line: int = 0


def regions(deck: DeckFiles, record: Record, frame: Frame) -> list[BoxRegion]:
    """Outer boxes come before those inside them, and lower layers before higher ones."""
    fields: dict[object, list[tuple[int, str]]] = {}  # by file and line
    for key, node in record.entry.values.items():
        for value in scalars(node):
            fields.setdefault(value.place[:2], []).append((value.place.column, key))
    found: list[BoxRegion] = []
    homes: list[tuple[SourceFile, Route]] = []
    taken: set[tuple[SourceFile, Route]] = set()
    holders: dict[tuple[SourceFile, Route, int | None], int] = {}

    def add(region: BoxRegion, file: SourceFile) -> None:
        if (tree := _tree(file)) and region.route and (span := tree.root.at(region.route)):
            region.line = tree.line_of(span)
        else:
            region.file = None
        region.scale = _scale(file, frame) or (1.0 if region.parent is None else found[region.parent].scale)
        found.append(region)

    def holder_of(file: SourceFile, route: Route, area: Rect, parent: int | None) -> int | None:
        """A row, column or stack that paints nothing leaves no trace, so it is taken to be as large as its boxes."""
        outer = route[:-2]
        if len(route) < 3 or route[-2] not in KINDS or (parent is not None and homes[parent] == (file, outer)):
            return parent
        above = holder_of(file, outer, area, parent)
        if (index := holders.setdefault((file, outer, parent), len(found))) == len(found):
            homes.append((file, outer))
            area = Rect(0.0, 0.0, frame.width, frame.height) if outer in (("front",), ("back",)) else area
            add(
                BoxRegion(str(route[-2]), area, above, None, _editable_name(deck, file), outer, _keys(file, outer)),
                file,
            )
        found[index].area = _around(found[index].area, area)
        return index

    for trace, area, parent in _boxes(frame, found):
        file = trace.template.file
        route = _box_route(trace.template)
        keys = _keys(file, route)
        shown = _field_at(trace.content, fields) or _field_named(keys, trace.kind, deck)
        home = file, route
        if parent is not None and route[-1:] == ("box",):  # a part is placed where it is used
            file, route = _use_of(file, route, homes[parent], taken) or (file, route)
            taken.add((file, route))
            shown = shown or _field_named(_keys(file, route), "with", deck)
        parent = holder_of(file, route, area, parent)
        homes.append(home)
        add(BoxRegion(trace.kind, area, parent, shown, _editable_name(deck, file), route, _keys(file, route)), file)
    return found


def _around(one: Rect, other: Rect) -> Rect:
    x = min(one.x, other.x)
    y = min(one.y, other.y)
    return Rect(x, y, max(one.right, other.right) - x, max(one.bottom, other.bottom) - y)


def _within(area: Rect, window: Rect) -> Rect:
    x = max(area.x, window.x)
    y = max(area.y, window.y)
    return Rect(x, y, max(min(area.right, window.right) - x, 0), max(min(area.bottom, window.bottom) - y, 0))


class _OpenBoxes:
    """The boxes of one frame that have begun, and not yet ended, as its items go by."""

    def __init__(self, frame: Frame, parent: int | None, window: Rect | None) -> None:
        self.window = window  # what a clip cuts off takes no click
        self.starting: dict[int, list[Trace]] = {}
        for trace in reversed(frame.traces):
            self.starting.setdefault(trace.first, []).append(trace)
        self._open = [(len(frame.items) + 1, parent)]  # where each ends, and its index among the regions

    def begin(self, trace: Trace, region: int) -> None:
        self._open.append((trace.end, region))

    def region_at(self, index: int) -> int | None:
        """Return the region of the innermost box that has begun and holds this item."""
        while self._open[-1][0] <= index:
            self._open.pop()
        return self._open[-1][1]


def _boxes(frame: Frame, found: list[BoxRegion]) -> Iterator[tuple[Trace, Rect, int | None]]:
    """Yield each box, its area and its parent's index. The caller adds a region to `found` for each."""
    levels: dict[Level, _OpenBoxes] = {}
    for level, index, _ in walk(frame):
        if index == 0 and level.outer is None:
            levels[level] = _OpenBoxes(frame, None, None)
        elif index == 0 and level.outer:
            outer = levels[level.outer]
            holder = outer.region_at(level.index)
            window = outer.window
            if level.groups[-1].clip and holder is not None:
                window = found[holder].area
            levels[level] = _OpenBoxes(level.frame, holder, window)
        boxes = levels[level]
        for trace in boxes.starting.get(index, ()):
            area = bounding(Rect(trace.x, trace.y, trace.width, trace.height), level.matrix)
            if boxes.window:
                area = _within(area, boxes.window)
            yield trace, area, boxes.region_at(index)
            boxes.begin(trace, len(found) - 1)


@lru_cache(maxsize=32)
def _tree(file: SourceFile) -> TreeText | None:
    try:
        return yaml.edit("\n".join(file.lines), file.name)
    except Refusal:
        return None


def _keys(file: SourceFile, route: Route) -> Plain:
    tree = _tree(file)
    return (tree.get(route) if tree and route else None) or {}


def _scale(file: SourceFile, frame: Frame) -> float | None:
    try:
        drawn_for = parse_size(str(_keys(file, ("drawn_for",))), CARD_SIZES)
    except Fault:
        return None
    sides = frame.width, frame.height
    return min(min(sides) / min(drawn_for[:2]), max(sides) / max(drawn_for[:2]))


def _box_route(place: Place) -> Route:
    """A box's place is that of the value which says its kind."""
    tree = _tree(place.file)
    route = tree.route_to(place) if tree else ()
    span = tree.root.at(route) if tree else None
    return (
        route[:-1]
        if route and span and (route[-1] in KINDS or (span.kind == "scalar" and isinstance(route[-1], str)))
        else route
    )


def _use_of(
    file: SourceFile, route: Route, parent: tuple[SourceFile, Route], taken: set[tuple[SourceFile, Route]]
) -> tuple[SourceFile, Route] | None:
    name = str(route[1]) if len(route) == 3 else Path(file.name).stem
    tree = _tree(parent[0])
    holder = tree.root.at(parent[1]) if tree else None
    inside = holder.walk(parent[1]) if holder else ()
    uses = [at[:-1] for at, span in inside if at[-1:] == ("use",) and span.text.rpartition("/")[2] == name]
    uses = [use for use in uses if len(use) == min(map(len, uses))]
    return (parent[0], next((use for use in uses if (parent[0], use) not in taken), uses[-1])) if uses else None


def _field_at(place: Place | None, fields: dict[object, list[tuple[int, str]]]) -> str | None:
    before = [found for found in fields.get(place[:2], ()) if found[0] <= place.column] if place else []
    return max(before)[1] if before else None


def _field_named(keys: Plain, kind: str, deck: DeckFiles) -> str | None:
    value = keys.get(kind) if isinstance(keys, dict) else keys
    named = _CARD_FIELD.findall(str(value)) if kind == "with" or isinstance(value, str) else []
    return next((name for name in named if name in deck.component.fields), None)


def _editable_name(deck: DeckFiles, file: SourceFile) -> str | None:
    path = Path(file.name)
    if is_own(deck, path):
        return deck.changes.folder.name_of(path)
    own = template_path(deck, template_name(deck))
    return "" if own and own.resolve() == path.resolve() else None
