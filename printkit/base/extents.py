"""All that was typed for a value. Its place marks only the first line of its words, which is what a message shows."""

from typing import NamedTuple


class TypedExtent(NamedTuple):
    """How far a value reaches beyond its place, with its quotes, its anchor and its further lines.

    It is measured from the place, so values that are typed alike share one, and lines added above leave it true.
    """

    style: str = ""  # the sign that opens it: a quote mark, a bracket, | or > for a block, or * for an alias
    lines_above: int = 0
    columns_before: int = 0  # from where it starts to where its place starts
    lines_below: int = 0
    columns_after: int = 0  # from where its place ends to where it ends
    anchor: str = ""
    has_tag: bool = False


BARE = TypedExtent()
IN_QUOTES = {quote: TypedExtent(quote, columns_before=1, columns_after=1) for quote in "\"'"}
