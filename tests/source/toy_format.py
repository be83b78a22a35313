"""A format that printkit does not have: a card to a line, with " ~ " between its cells and no way to escape that."""

from printkit.base.places import Place
from printkit.source.nodes import Scalar
from printkit.source.sheets.grid import cell_name, split_at_header, tabulate
from printkit.source.sheets.rows import FilledRow
from printkit.source.splicing.sheet_text import SheetText


class Tildes:
    separator = " ~ "

    def cells(self, typed_row):
        return typed_row.split(self.separator)

    def text_of(self, typed):
        return typed

    def spelled(self, text, old=""):
        return text


def parse(file, problems):
    rows = []
    for number, line in enumerate(file.lines, 1):
        cells = {}
        start = 1
        for column, text in enumerate(Tildes().cells(line)):
            if text:
                cells[column] = Scalar(text, Place(file, number, start, len(text), cell_name(number, column)))
            start += len(text) + len(Tildes.separator)
        if cells:
            rows.append(FilledRow(number, cells, range(number, number + 1)))
    return tabulate(*split_at_header(rows, problems), problems)


def edit(text, name, encoding):
    return SheetText(text, name, parse, Tildes())
