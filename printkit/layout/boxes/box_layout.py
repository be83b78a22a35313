"""What every kind of box has in common: its margin, border and padding, and shrinking its text to fit.

A `scale` multiplies the size of all text that may shrink. At 0, each text is at its own floor.
Public measures are of the outside, margin included; `inner_` ones are of the contents.
"""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import TypeAlias

from printkit.base.frames import Frame, Group
from printkit.base.geometry import Rect
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.form_field import add_field
from printkit.layout.boxes.painting import clip_of, paint_background, paint_border
from printkit.layout.boxes.soft_effects import shadow_of
from printkit.layout.boxes.surface import TOLERANCE, Misfit, Surface
from printkit.template.text_style import TextStyle

SCALE_STEPS = 50
_SHRINKS = attrgetter("shrinks")
_ACROSS = {"left": 0.0, "center": 0.5, "right": 1.0}
DOWN = {"middle": 0.5, "bottom": 1.0}
# What fits in the room given, and what is left over. Either may be nothing.
Halves: TypeAlias = "tuple[BoxLayout | None, BoxLayout | None]"


def across(style: TextStyle) -> float:
    """The share of the spare width that goes to the left."""
    return _ACROSS.get(style.align, float(style.direction == "rtl"))


class BoxLayout:
    children: Sequence["BoxLayout"] = ()
    shrinks = False  # whether any text inside may
    breaks = False  # whether a page break lies inside
    is_backdrop = False  # whether it has no size of its own, and takes what it is given
    only_holds = False  # whether all that it draws, besides a ground and a border, is its children's
    is_framed = True  # whether its background and border go round it, or are what it draws

    def __init__(self, box: Box, floor: float | None) -> None:
        self.box = box
        self.floor = floor
        self.look = look = box.look
        margin = look.margin
        padding = look.padding
        width = look.width
        height = look.height
        self.edge = look.border.width if look.border and self.is_framed else 0.0
        self.margin_x = margin.left + margin.right
        self.margin_y = margin.top + margin.bottom
        self.around_x = self.margin_x + padding.left + padding.right + 2 * self.edge
        self.around_y = self.margin_y + padding.top + padding.bottom + 2 * self.edge
        self.fill_x = width.fill if width else 0.0
        self.fill_y = height.fill if height else 0.0
        self.keeps_with_next = look.keep_with_next
        self._heights: dict[tuple[float, float], float] = {}

    def from_the_start(self, x: float, width: float, span: Rect) -> float:
        """Where something goes that would stand at `x` in the span, if boxes ran from left to right."""
        return span.x + span.right - x - width if self.box.style.direction == "rtl" else x

    def hold(self, children: Sequence["BoxLayout"]) -> None:
        self.children = children
        self.shrinks = any(map(_SHRINKS, children))

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return 0.0, 0.0

    def inner_height(self, width: float, scale: float) -> float:
        return 0.0

    def inner_baseline(self, width: float, scale: float) -> float | None:
        return None

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        """Draw the contents."""

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        return None, self

    def lowered(self, width: float, room: float, scale: float) -> "BoxLayout":
        """With its whole pictures made small enough for the room, if it has any."""
        return self

    def widths(self, scale: float, whole: float | None = None) -> tuple[float, float]:
        """The least and the natural width. A share counts only where the `whole` is known."""
        given = self.look.width
        if given and not given.fill and (whole is not None or not given.share):
            fixed = max(given.within(whole or 0.0), self.look.min_width) + self.margin_x
            return fixed, fixed
        least, natural = self.inner_widths(scale)
        smallest = self.look.min_width + self.margin_x
        return max(least + self.around_x, smallest), max(natural + self.around_x, smallest)

    def width_in(self, whole: float) -> float:
        """Where boxes stretch across."""
        given = self.look.width
        most = self.look.max_width
        width = max(given.within(whole), self.look.min_width) + self.margin_x if given and not given.fill else whole
        return min(width, most.within(whole) + self.margin_x) if most and not most.fill else width

    def height(self, width: float, scale: float, whole: float | None = None) -> float:
        given = self.look.height
        if given and not given.fill and (whole is not None or not given.share):
            return max(given.within(whole or 0.0), self.look.min_height) + self.margin_y
        natural = self.needed(width - self.around_x, scale) + self.around_y
        return max(natural, self.look.min_height + self.margin_y)

    def outgrows(self, width: float, room: float, scale: float) -> bool:
        """A long run of boxes can tell without measuring them all, so each page of a book costs the same."""
        return self.height(width, scale) > room + TOLERANCE

    @property
    def has_height(self) -> bool:
        return self.look.height is not None and not self.look.height.fill

    def needed(self, width: float, scale: float) -> float:
        key = (round(width * 1000), scale if self.shrinks else 1.0)
        height = self._heights.get(key)
        if height is None:
            height = self._heights[key] = self.inner_height(width, key[1])
        return height

    def baseline(self, width: float, scale: float) -> float:
        """Of the first line of text; a box with none stands on its foot."""
        height = self.height(width, scale)
        inner_width = width - self.around_x
        inner = self.inner_baseline(inner_width, scale)
        if inner is None:
            return height - self.look.margin.bottom
        spare = height - self.around_y - self.needed(inner_width, scale)
        return self.look.margin.top + self.edge + self.look.padding.top + spare * self.lowering + inner

    @property
    def lowering(self) -> float:
        """The share of the spare height that goes above the contents."""
        look = self.look
        return DOWN.get(look.valign, 0.0 if look.valign or look.shape == "rectangle" else 0.5)

    def split(self, width: float, room: float, scale: float, insist: bool = False) -> Halves:
        """With `insist`, wishes to keep things together are set aside, and the first half is never empty."""
        head: BoxLayout | None = None
        tail: BoxLayout | None = self
        is_kept_whole = (self.look.keep_together or self.look.keep_with_next) and not insist
        if self.breaks or not (self.has_height or is_kept_whole):
            head, tail = self.inner_split(width - self.around_x, room - self.around_y, scale, insist)
        return (self, None) if insist and head is None and tail is self else (head, tail)

    def fits(self, width: float, height: float, scale: float) -> bool:
        return self.inner_widths(scale)[0] <= width + TOLERANCE and self.needed(width, scale) <= height + TOLERANCE

    def place(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        look = self.look
        x = x + look.margin.left
        y = y + look.margin.top
        width = width - self.margin_x
        height = height - self.margin_y
        is_seen = self.is_framed and width > 0 and height > 0
        first = len(surface.items)
        shadows = [*filter(None, (look.shadow, look.glow))] if look.shadow or look.glow else ()
        if shadows:  # they go underneath, but are made from what is drawn next
            surface.items += [Group(Frame(0.0, 0.0))] * len(shadows)
        if look.background and is_seen:
            paint_background(surface, self.box, x, y, width, height)
        ground_end = len(surface.items)
        inner_width = width + self.margin_x - self.around_x
        inner_height = height + self.margin_y - self.around_y
        if self.shrinks and self.floor:
            scale = self._fitted(surface, inner_width, inner_height, scale)
        inside = surface
        if look.clip:
            inside = surface.layer()
            inside.window = surface.on_side(Rect(x, y, width, height))
        left = x + self.edge + look.padding.left
        top = y + self.edge + look.padding.top
        self.arrange(inside, left, top, inner_width, inner_height, scale)
        if look.clip and is_seen:
            surface.add(inside, clip=clip_of(surface, self.box, x, y, width, height)[1])
        if look.field:
            add_field(look.field, surface.items, first, Rect(x, y, width, height))
        if look.border and is_seen:
            paint_border(surface, self.box, look.border, x, y, width, height)
        if shadows and width > 0 and height > 0:
            start = first + len(shadows)
            casters = surface.items[start:ground_end] or surface.items[start:]
            surface.items[first:start] = [shadow_of(casters, Rect(x, y, width, height), one) for one in shadows]
        if look.background or look.border or look.clip or shadows or not self.only_holds:
            surface.trace(self.box, first, x, y, width, height)

    def _fitted(self, surface: Surface, width: float, height: float, scale: float) -> float:
        side = surface.side
        place = self.box.place
        if self.look.shrink_together:
            scale = min(scale, side.most_scale.get(place, 1.0))
        if not self.fits(width, height, scale):
            fitting = 0
            failing = round(scale * SCALE_STEPS)
            while failing - fitting > 1:
                middle = (fitting + failing) // 2
                if self.fits(width, height, middle / SCALE_STEPS):
                    fitting = middle
                else:
                    failing = middle
            scale = fitting / SCALE_STEPS
        if self.look.shrink_together:
            side.scales[place] = min(scale, side.scales.get(place, 1.0))
        return scale

    def walk(self) -> Iterator["BoxLayout"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def overflow(self, surface: Surface, is_tall: bool, area: Rect, amount: float) -> None:
        """The blame goes to the longest text from the content. Art alone may overflow a box that clips it."""
        texts = [node.box for node in self.walk() if node.box.kind == "text"]
        if texts or not self.look.clip:
            longest = max(texts, key=lambda box: (box.source is not None, len(box.content.words)), default=self.box)
            surface.misfit(Misfit("tall" if is_tall else "wide", longest, area, amount))
