"""A long list with most of its entries hidden, so that an edit to one need not parse them all."""

from collections.abc import Callable, Collection
from itertools import groupby, pairwise
from uuid import uuid4

from printkit.base.refusals import IN_TEXT, Refusal
from printkit.source.formats.yaml.list_items import list_items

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
        entries = [range(start, end) for start, end in pairwise(items.starts)]
        middle = entries[1:-1]  # a new entry may go next to the first or the last
        for is_shown, run in groupby(middle, lambda entry: is_wanted(entry.start + 1, lines[entry.start : entry.stop])):
            if not is_shown:
                hidden = list(run)
                self._hide(lines, hidden[0].start, hidden[-1].stop)
        self.text = "\n".join(lines)

    def _hide(self, lines: list[str], start: int, end: int) -> None:
        while not lines[end - 1].strip():
            end -= 1
        comments = [""] * (end - start)
        comments[-1] = "#"
        comments[0] = f"#{uuid4().hex}"
        self._hidden["\n".join(comments)] = "\n".join(lines[start:end])
        lines[start:end] = comments

    def restored(self, text: str) -> str:
        """Put the hidden entries back in an edited text."""
        for comments, hidden in self._hidden.items():
            if text.count(comments) != 1:
                raise Refusal("this could not be written without changing something else", IN_TEXT)
            text = text.replace(comments, hidden)
        return text
