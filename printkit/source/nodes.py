"""What a file holds, with every value still the text that was typed."""

from typing import NamedTuple, TypeAlias

from printkit.base.places import Place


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
        """Some of this value, such as one item of a list in a cell."""
        return Scalar(text, self.place, self.quoted, self.decimal_comma, faulty=self.faulty)


class Series(NamedTuple):
    items: tuple["Node", ...]
    place: Place
    is_prose: bool = False  # from a data file, where a list of texts is paragraphs
    columns: tuple[str, ...] = ()  # of a spreadsheet, in order


class Table(NamedTuple):
    """Keys and their values, in file order."""

    values: dict[str, "Node"]
    key_places: dict[str, Place]
    place: Place


Node: TypeAlias = Scalar | Series | Table
