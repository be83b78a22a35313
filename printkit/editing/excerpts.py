"""A long list with most of its entries hidden, so that an edit to one need not parse them all."""

from collections.abc import Callable, Collection
from itertools import groupby, pairwise
from uuid import uuid4

from printkit.editing.refusals import Refusal
from printkit.source.list_items import list_items

IsWanted = Callable[[int, list[str]], bool]  # is given the number of an entry's first line, and its lines


class Excerpt:
    """`text` has comments in place of the hidden lines, so every other line keeps its number."""

    def __init__(self, whole: str, entry_lines: Collection[int], is_wanted: IsWanted) -> None:
        """`entry_lines` are where a parser found the entries, from 1."""
        self.text = whole
        self._hidden = dict[str, str]()
        lines = whole.split("\n")
        items = list_items(whole, lines)
        if items is None or sorted(entry_lines) != [start + 1 for start in items.starts[:-1]]:
            return
        extents = list(pairwise(items.starts))[1:-1]  # a new entry may go next to the first or the last
        for is_shown, run in groupby(extents, lambda one: is_wanted(one[0] + 1, lines[one[0] : one[1]])):
            if not is_shown:
                self._hide(lines, list(run))
        self.text = "\n".join(lines)

    def _hide(self, lines: list[str], run: list[tuple[int, int]]) -> None:
        start = run[0][0]
        end = run[-1][1]
        while not lines[end - 1].strip():
            end -= 1
        comments = [f"#{uuid4().hex}", *[""] * (end - start - 2), "#"][: end - start]
        self._hidden["\n".join(comments)] = "\n".join(lines[start:end])
        lines[start:end] = comments

    def restored(self, text: str) -> str:
        for comments, hidden in self._hidden.items():
            if text.count(comments) != 1:
                raise Refusal(
                    "this could not be written without changing something else", "make this change under Text"
                )
            text = text.replace(comments, hidden)
        return text
