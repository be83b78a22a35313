"""What a file holds, with every value still the text that was typed."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from printkit.base.extents import TypedExtent
from printkit.base.limits import MOST_NESTING
from printkit.base.places import Place

TOO_DEEP = f"this is nested more than {MOST_NESTING} levels deep, which is the limit"
ALIAS = "*"  # the style of an extent that repeats another value

Plain: TypeAlias = "str | list[Plain] | dict[str, Plain]"
Route: TypeAlias = tuple[str | int, ...]  # the keys and indexes that lead to a value
TextPosition: TypeAlias = tuple[int, int]  # both count from 1


class Run(NamedTuple):
    """Some of a cell's words, and how they look there."""

    text: str
    looks: tuple[str, ...]  # as tags of rich text, such as b and sup


class Day(NamedTuple):
    """The date that a text such as 03.02.2024 stands for."""

    iso: str  # as 2024-02-03, with a time after it if it has one
    is_sure: bool = True  # whether anything settles which figure is the month


class Scalar(NamedTuple):
    """One value. A key with nothing after it has the text ''."""

    text: str
    place: Place
    quoted: bool = False  # in quotes or a block, so text even if it looks like a number
    decimal_comma: bool = False  # from a file in which 1,5 is one and a half
    stored: float | None = None  # the number or the bool that the text stands for, where more than the text says so
    faulty: bool = False  # its fault has been reported
    is_doubtful: bool = False  # nothing settles whether its point or comma starts decimals
    is_switch: bool = False  # JSON's true or false, which nobody typed to be read
    runs: tuple[Run, ...] = ()  # all of the text, where a workbook gives some of it a look
    day: Day | None = None

    def part(self, text: str) -> "Scalar":
        """Make a scalar of some of this value, such as one item of a list in a cell."""
        return Scalar(text, self.place, self.quoted, self.decimal_comma, faulty=self.faulty)


class SheetCells(NamedTuple):
    """All that a spreadsheet holds, with its header and whatever lies outside its table."""

    rows: tuple[dict[int, Scalar], ...] = ()  # each by its column
    formulas: int = 0  # how many cells have one


class Series(NamedTuple):
    items: tuple["Node", ...]
    place: Place
    is_prose: bool = False  # from a data file, where a list of texts is paragraphs
    columns: tuple[str, ...] = ()  # of a spreadsheet, in order
    typed: tuple["Node", ...] = ()  # its items as they are typed, if some are aliases
    cells: SheetCells | None = None  # of a spreadsheet
    route: Route | None = None  # for the cards of a JSON or YAML data file, the keys that lead to them
    is_reshaped: bool = False  # its items are not typed as one list of entries, so they cannot be written back
    readings: tuple[str, ...] = ()  # if it can be read in two ways, what `worksheet` calls this one and the other


class Table(NamedTuple):
    """Keys and their values, in file order."""

    values: dict[str, "Node"]
    key_places: dict[str, Place]
    place: Place
    typed: tuple["Node", ...] = ()  # its keys and values in turn, if some are aliases or are merged in


Node: TypeAlias = Scalar | Series | Table


def table_at(values: dict[str, Node], place: Place) -> Table:
    """Make a table whose keys nobody typed, so that they all have its own place."""
    return Table(values, dict.fromkeys(values, place), place)


def plain(node: Node, text_of: Callable[[Scalar], str] = attrgetter("text")) -> Plain:
    """Turn nodes into strings, lists and dicts."""
    if isinstance(node, Scalar):
        return text_of(node)
    if isinstance(node, Series):
        return [plain(item, text_of) for item in node.items]
    return {key: plain(value, text_of) for key, value in node.values.items()}


def with_extent(
    place: Place, start: TextPosition, end: TextPosition, style: str = "", anchor: str = "", has_tag: bool = False
) -> Place:
    """Give a place the extent of a value that is typed from `start` to just before `end`."""
    start_line, start_column = start
    end_line, end_column = end
    extent = TypedExtent(
        style,
        lines_above=place.line - start_line,
        columns_before=place.column - start_column,
        lines_below=end_line - place.line,
        columns_after=end_column - place.column - place.length,
        anchor=anchor,
        has_tag=has_tag,
    )
    return Place(place.file, place.line, place.column, place.length, place.cell, place.sheet, extent)


def start_of(place: Place) -> TextPosition:
    return place.line - place.extent.lines_above, place.column - place.extent.columns_before


def end_of(place: Place) -> TextPosition:
    """Find the end of the value at this place. A YAML list or table with no brackets ends with its last value."""
    return place.line + place.extent.lines_below, place.column + place.length + place.extent.columns_after


def scalars(node: Node) -> Iterator[Scalar]:
    """Give every single value inside a node."""
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Table):
        for value in node.values.values():
            yield from scalars(value)
    else:
        for item in node.items:
            yield from scalars(item)
