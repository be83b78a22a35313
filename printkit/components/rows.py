"""A table of rows, which other components may only read."""

from printkit.components.documents import DocumentKind
from printkit.content.model import Component


class RowsKind(DocumentKind):
    key = "rows"
    help = "The rows of a table: a list, or the name of a data file."
    noun = "row"
    plural = "rows"
    usual_template = "table"
    is_table = True
    prints_unlisted = False

    def listed_as(self, component: Component) -> str:
        return "booklet" if component.booklet else "table"


KIND = RowsKind()
