"""The stretches of a tree's text that each kind of edit replaces. tree_text.py checks the result."""

import re
from collections.abc import Sequence

from printkit.source.nodes import Plain
from printkit.source.splicing.outline import TextSpan
from printkit.source.splicing.spelling import Speller
from printkit.source.splicing.text import Splice, line_end, line_start, spliced


class TreeSplicer:
    def __init__(self, text: str, speller: Speller) -> None:
        self._text = text
        self._speller = speller

    def replace(self, old: TextSpan, value: Plain) -> Splice:
        text = self._text
        parent = old.parent
        assert parent is not None
        start = old.start
        end = old.end
        comment = ""
        if old.is_block:
            comment = text[start : line_end(text, start)].lstrip("|>+-0123456789")
            end = line_end(text, end)
        elif old.items and not old.in_brackets and parent.kind == "map" and old.lead == start:
            key = parent.keys[parent.items.index(old)]  # the new value goes on the key's line
            start = text.index(":", key.end) + 1
        needs_no_space = text[start - 1].isspace() or (parent.in_brackets and start < end)
        space = "" if needs_no_space else " "
        block = None
        if not parent.in_brackets:
            block = self._speller.block(value, self._block_indent(old), old.style)
        if block:
            comment += text[end : line_end(text, end)]
            return Splice(start, line_end(text, end), space + block.heading + comment + block.lines)
        return Splice(start, end, space + self._speller.inline(value, parent.in_brackets, old.style) + comment)

    def rename(self, key: TextSpan, name: str) -> Splice:
        return Splice(key.start, key.end, self._speller.key(name))

    def add_key(self, holder: TextSpan, key: str, value: Plain, before: int | None = None) -> Splice:
        """Add a key at the end of a map, or before the key that has this index."""
        text = self._text
        if holder.in_brackets:
            return self._into_brackets(holder, len(holder.items), self._speller.inline_pair(key, value))
        if not holder.keys:  # an empty file
            lines = self._speller.pair(key, value, 0) + "\n"
            if text and not text.endswith("\n"):
                lines = "\n" + lines
            return _insertion(len(text), lines)
        column = self._column(holder.keys[0].lead)
        pair = self._speller.pair(key, value, column)
        if before == 0:
            return _insertion(holder.keys[0].lead, pair + "\n" + " " * column)
        above = holder.items[(before or len(holder.items)) - 1]
        return _insertion(line_end(text, above.end), "\n" + " " * column + pair)

    def add_item(self, holder: TextSpan, index: int, value: Plain) -> Splice:
        """Add an item to a list, written in the manner of its neighbour."""
        if not holder.items:
            return self._into_brackets(holder, index, self._speller.inline(value, True))
        neighbour = holder.items[max(index - 1, 0)]
        if holder.in_brackets:
            return self._into_brackets(holder, index, self._in_braces_like(neighbour, value))
        if neighbour.kind == "map" and not neighbour.in_brackets:
            spelled = self._speller.item(value, self._column(self._dash(neighbour)) + 2)
        else:
            spelled = self._speller.inline(value, False)
        return self._between_dashes(holder, index, f"- {spelled}")

    def copy_item(self, holder: TextSpan, index: int) -> Splice:
        """Put a copy after an item. It has no anchors, which would take over later aliases."""
        item = holder.items[index]
        start, end = self._extent(item)
        anchors = [Splice(span.lead - start, span.start - start) for _, span in item.walk() if span.anchor]
        copy = spliced(self._text[start:end], anchors)
        if holder.in_brackets:
            return self._into_brackets(holder, index + 1, copy)
        return self._between_dashes(holder, index + 1, copy)

    def reorder(self, holder: TextSpan, order: Sequence[int]) -> list[Splice]:
        """Put the items in this order. Comments on lines of their own stay, since they may head a group."""
        extents = [self._extent(item) for item in holder.items]
        if holder.kind == "map":
            extents = [(key.lead, end) for key, (_, end) in zip(holder.keys, extents, strict=True)]
        splices = []
        for new, old in enumerate(order):
            if new != old:
                start, end = extents[old]
                splices.append(Splice(*extents[new], self._text[start:end]))
        return splices

    def remove(self, holder: TextSpan, index: int) -> Splice:
        if holder.in_brackets:
            return self._remove_from_brackets(holder, index)
        if len(holder.items) == 1 and holder.parent:
            nothing: Plain = {} if holder.kind == "map" else []
            return self.replace(holder, nothing)
        start = self._start_of_entry(holder, index)
        end = line_end(self._text, holder.items[index].end)
        if self._starts_line(start):
            return self._remove_lines(line_start(self._text, start), end, is_first=index == 0)
        # It is the first key after a dash, so the next moves up to its place, unless a comment lies between.
        following = self._start_of_entry(holder, index + 1)
        if "#" in self._text[end:following]:
            return Splice(start, end)
        return Splice(start, following)

    def _remove_from_brackets(self, holder: TextSpan, index: int) -> Splice:
        """Take out an item and one comma, and keep any comment between it and its neighbour."""
        text = self._text
        item = holder.items[index]
        lead = holder.lead_of(index)
        if len(holder.items) == 1:
            return Splice(holder.start + 1, holder.end - 1)
        if item is holder.items[-1]:
            comma = text.index(",", holder.items[index - 1].end)
            between = text[comma + 1 : lead]
            if "#" in between:
                return Splice(comma, item.end, between)
            return Splice(comma, item.end)
        after_comma = text.index(",", item.end) + 1
        following = holder.lead_of(index + 1)
        if "#" in text[after_comma:following]:
            return Splice(lead, after_comma)
        return Splice(lead, following)

    def _remove_lines(self, start: int, end: int, is_first: bool) -> Splice:
        """Take out whole lines, and a blank line that only parted them from their neighbour."""
        text = self._text
        if start == 0:
            return Splice(0, min(end + 1, len(text)))
        is_blank_above = text.endswith("\n\n", 0, start)
        is_blank_below = text.startswith("\n\n", end)
        if is_first and is_blank_below and not is_blank_above:
            return Splice(start - 1, end + 1)
        if is_blank_above and (is_blank_below or not text[end:].strip()):
            return Splice(start - 2, end)
        return Splice(start - 1, end)

    def _in_braces_like(self, neighbour: TextSpan, value: Plain) -> str:
        """Write an item for a list in brackets, with a line for each key if its neighbour has that."""
        if not (isinstance(value, dict) and value and neighbour.keys and self._starts_line(neighbour.keys[0].lead)):
            return self._speller.inline(value, True)
        first_key = neighbour.keys[0].lead
        brace = neighbour.end - 1
        opening = self._text[neighbour.start : first_key]
        between = ",\n" + " " * self._column(first_key)
        closing = "}"
        if self._starts_line(brace):
            closing = "\n" + " " * self._column(brace) + "}"
        return opening + between.join(self._speller.inline_pair(key, item) for key, item in value.items()) + closing

    def _into_brackets(self, holder: TextSpan, index: int, spelled: str) -> Splice:
        if not holder.items:
            return _insertion(holder.start + 1, spelled)
        last = holder.lead_of(-1)
        gap = ", "
        if self._starts_line(last):
            gap = ",\n" + self._text[line_start(self._text, last) : last]
        if index < len(holder.items):
            return _insertion(holder.lead_of(index), spelled + gap)
        return _insertion(holder.items[-1].end, gap + spelled)

    def _between_dashes(self, holder: TextSpan, index: int, spelled: str) -> Splice:
        text = self._text
        last = self._dash(holder.items[-1])
        gap = "\n" + " " * self._column(last)
        if len(holder.items) > 1 and text.endswith("\n\n", 0, line_start(text, last)):
            gap = "\n" + gap  # the items have blank lines between them
        if index == 0:
            return _insertion(self._dash(holder.items[0]), spelled + gap)
        return _insertion(line_end(text, holder.items[index - 1].end), gap + spelled)

    def _start_of_entry(self, holder: TextSpan, index: int) -> int:
        """Find the key or the dash of an item that is not in brackets."""
        if holder.kind == "map":
            return holder.keys[index].lead
        return self._dash(holder.items[index])

    def _extent(self, item: TextSpan) -> tuple[int, int]:
        """Give the stretch that moves with an item, which has its dash and the comment after it."""
        assert item.parent is not None
        if item.parent.in_brackets:
            return item.lead, item.end
        start = self._dash(item) if item.parent.kind == "list" else item.lead
        return start, line_end(self._text, item.end)

    def _dash(self, item: TextSpan) -> int:
        """Find the dash before an item, which is on its line or on one above."""
        end = item.lead
        while True:
            start = line_start(self._text, end)
            signs = self._text[start:end].partition("#")[0].rstrip()
            if signs.endswith("-") or start == 0:
                return start + len(signs) - 1
            end = start - 1

    def _block_indent(self, old: TextSpan) -> int:
        assert old.parent is not None
        first_line = re.search(r"\n( +)\S", self._text[old.start : old.end])
        if old.is_block and first_line:
            return len(first_line[1])
        if old.parent.keys:
            return self._column(old.parent.keys[0].lead) + 2
        return self._column(self._dash(old)) + 2

    def _column(self, at: int) -> int:
        return at - line_start(self._text, at)

    def _starts_line(self, at: int) -> bool:
        return not self._text[line_start(self._text, at) : at].strip()


def _insertion(at: int, text: str) -> Splice:
    return Splice(at, at, text)
