"""What a file holds, with every value still the text that was typed."""

from typing import NamedTuple, TypeAlias

from printkit.base.problems import Place


class Scalar(NamedTuple):
    """One value. A key with nothing after it has the text ''."""

    text: str
    place: Place
    quoted: bool = False  # in quotes or a block, so text even if it looks like a number
    decimal_comma: bool = False  # from a file in which 1,5 is one and a half
    stored: float | None = None  # the number behind a workbook's cell, where it is shown with more than digits
    faulty: bool = False  # its fault has been reported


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
