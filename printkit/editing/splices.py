"""The stretches of a YAML or JSON text that each kind of edit replaces. tree_text.py checks the result."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.editing.spans import Plain, TextSpan, line_end, line_start
from printkit.editing.spelling import Speller


class Splice(NamedTuple):
    start: int
    end: int
    text: str = ""


def spliced(text: str, splices: Sequence[Splice]) -> str:
    """Raises ValueError if two of them overlap."""
    pieces = []
    at = 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        if start < at:
            raise ValueError("two edits overlap")
        pieces += [text[at:start], new]
        at = end
    return "".join(pieces) + text[at:]


class Splicer:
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
        if old.style in ("|", ">"):
            comment = text[start : line_end(text, start)].lstrip("|>+-0123456789")
            end = line_end(text, end)
        elif old.kind in ("list", "map") and not old.in_brackets and parent.kind == "map" and old.lead == start:
            start = text.index(":", parent.keys[parent.items.index(old)].end) + 1
        space = "" if text[start - 1].isspace() or (parent.in_brackets and start < end) else " "
        if not parent.in_brackets and (block := self._speller.block(value, self._block_indent(old), old.style)):
            comment += text[end : line_end(text, end)]
            return Splice(start, line_end(text, end), space + block[0] + comment + block[1])
        if start == end and parent.in_brackets and not text[:start].rstrip().endswith(":"):
            space = ": "  # a key that stood alone
        return Splice(start, end, space + self._speller.inline(value, parent.in_brackets, old) + comment)

    def add_key(self, holder: TextSpan, key: str, value: Plain, before: int | None = None) -> Splice:
        text = self._text
        speller = self._speller
        if holder.in_brackets:
            return self._into_brackets(holder, len(holder.items), f"{speller.key(key)}: {speller.inline(value, True)}")
        if not holder.keys:  # an empty file
            return Splice(
                len(text),
                len(text),
                "\n" * bool(text[line_start(text, len(text)) :]) + speller.pair(key, value, 0) + "\n",
            )
        column = self._column(holder.keys[0].lead)
        pair = speller.pair(key, value, column)
        if before == 0:
            return Splice(holder.keys[0].lead, holder.keys[0].lead, pair + "\n" + " " * column)
        at = line_end(text, holder.items[-1 if before is None else before - 1].end)
        return Splice(at, at, "\n" + " " * column + pair)

    def add_item(self, holder: TextSpan, index: int, value: Plain) -> Splice:
        """It is written in the manner of its neighbour."""
        neighbour = holder.items[max(index - 1, 0)] if holder.items else None
        if holder.in_brackets or neighbour is None:
            if (
                neighbour
                and neighbour.keys
                and isinstance(value, dict)
                and value
                and self._starts_line(neighbour.keys[0].lead)
            ):
                opening = self._text[neighbour.start : neighbour.keys[0].lead]
                closing = "\n" + " " * self._column(neighbour.end - 1) if self._starts_line(neighbour.end - 1) else ""
                pairs = (self._speller.inline({key: item}, True)[1:-1] for key, item in value.items())
                gap = ",\n" + " " * self._column(neighbour.keys[0].lead)
                return self._into_brackets(holder, index, opening + gap.join(pairs) + closing + "}")
            return self._into_brackets(holder, index, self._speller.inline(value, True))
        column = self._column(self._dash(neighbour)) + 2
        is_on_lines = neighbour.kind == "map" and not neighbour.in_brackets
        spelled = self._speller.item(value, column) if is_on_lines else self._speller.inline(value, False)
        return self._between_dashes(holder, index, f"- {spelled}")

    def copy_item(self, holder: TextSpan, index: int) -> Splice:
        """The copy follows it, and has no anchors, which would take over later aliases."""
        item = holder.items[index]
        start, end = self._extent(item)
        anchors = [Splice(one.lead - start, one.start - start) for _, one in item.walk() if one.anchor]
        copy = spliced(self._text[start:end], anchors)
        return (self._into_brackets if holder.in_brackets else self._between_dashes)(holder, index + 1, copy)

    def reorder(self, holder: TextSpan, order: Sequence[int]) -> list[Splice]:
        """Comments on lines of their own stay where they are, since they may head a group."""
        extents = [self._extent(item) for item in holder.items]
        if holder.kind == "map":
            extents = [(key.lead, end) for key, (_, end) in zip(holder.keys, extents, strict=True)]
        moves = ((new, old) for new, old in enumerate(order) if new != old)
        return [Splice(*extents[new], self._text[slice(*extents[old])]) for new, old in moves]

    def remove(self, holder: TextSpan, index: int) -> Splice:
        text = self._text
        item = holder.items[index]
        leads = [one.lead for one in holder.keys or holder.items]
        if holder.in_brackets:
            if len(leads) == 1:
                return Splice(holder.start + 1, holder.end - 1)
            if index + 1 == len(leads):
                comma = text.index(",", holder.items[index - 1].end)
                kept = text[comma + 1 : leads[index]]
                return Splice(comma, item.end, kept if "#" in kept else "")
            after = text.index(",", item.end) + 1
            return Splice(leads[index], after if "#" in text[after : leads[index + 1]] else leads[index + 1])
        if len(leads) == 1 and holder.parent:
            return self.replace(holder, {} if holder.kind == "map" else [])
        start = leads[index] if holder.kind == "map" else self._dash(item)
        end = line_end(text, item.end)
        if not self._starts_line(start):  # the first key after a dash
            following = leads[index + 1] if holder.kind == "map" else self._dash(holder.items[index + 1])
            return Splice(start, end if "#" in text[end:following] else following)
        start = line_start(text, start)
        if start == 0:
            return Splice(0, min(end + 1, len(text)))
        if index == 0 and text.startswith("\n\n", end) and not text.endswith("\n\n", 0, start):
            return Splice(start - 1, end + 1)  # the blank line parted it from the next
        is_spaced = text.endswith("\n\n", 0, start) and (text.startswith("\n\n", end) or not text[end:].strip())
        return Splice(start - 1 - is_spaced, end)

    def _into_brackets(self, holder: TextSpan, index: int, spelled: str) -> Splice:
        if not holder.items:
            return Splice(holder.start + 1, holder.start + 1, spelled)
        leads = [one.lead for one in holder.keys or holder.items]
        gap = (
            ",\n" + self._text[line_start(self._text, leads[-1]) : leads[-1]] if self._starts_line(leads[-1]) else ", "
        )
        if index < len(leads):
            return Splice(leads[index], leads[index], spelled + gap)
        return Splice(holder.items[-1].end, holder.items[-1].end, gap + spelled)

    def _between_dashes(self, holder: TextSpan, index: int, spelled: str) -> Splice:
        text = self._text
        last = self._dash(holder.items[-1])
        is_spaced = len(holder.items) > 1 and text.endswith("\n\n", 0, line_start(text, last))
        gap = "\n" * (1 + is_spaced) + " " * self._column(last)
        if index == 0:
            return Splice(self._dash(holder.items[0]), self._dash(holder.items[0]), spelled + gap)
        at = line_end(text, holder.items[index - 1].end)
        return Splice(at, at, gap + spelled)

    def _extent(self, item: TextSpan) -> tuple[int, int]:
        assert item.parent is not None
        if item.parent.in_brackets:
            return item.lead, item.end
        return self._dash(item) if item.parent.kind == "list" else item.lead, line_end(self._text, item.end)

    def _dash(self, item: TextSpan) -> int:
        start = line_start(self._text, item.lead)
        while start and not self._text[start : item.lead].split("#")[0].split("\n")[0].rstrip().endswith("-"):
            start = line_start(self._text, start - 1)
        return start + len(self._text[start : item.lead].split("#")[0].split("\n")[0].rstrip()) - 1

    def _block_indent(self, old: TextSpan) -> int:
        assert old.parent is not None
        if old.style in ("|", ">") and (first := re.search(r"\n( +)\S", self._text[old.start : old.end])):
            return len(first[1])
        return self._column(old.parent.keys[0].lead if old.parent.keys else self._dash(old)) + 2

    def _column(self, at: int) -> int:
        return at - line_start(self._text, at)

    def _starts_line(self, at: int) -> bool:
        return not self._text[line_start(self._text, at) : at].strip()
