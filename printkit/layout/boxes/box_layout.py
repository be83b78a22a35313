"""What every kind of box has in common: its margin, border and padding, and shrinking its text to fit.

A `scale` multiplies the size of all text that may shrink. At 0, each text is at its own floor.
Public measures are of the outside, margin included; `inner_` ones are of the contents.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from typing import TypeAlias

from printkit.base.frames import Frame, Group
from printkit.base.geometry import Rect
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.form_field import add_field
from printkit.layout.boxes.kept_drawings import KeptDrawings, spot_on
from printkit.layout.boxes.painting import clip_of, paint_background, paint_border
from printkit.layout.boxes.sizing import sizing_of
from printkit.layout.boxes.surface import TOLERANCE, Misfit, Surface
from printkit.layout.text.block import SHARE_ON_THE_LEFT
from printkit.template.text_style import TextStyle

SCALE_STEPS = 50
_SHRINKS = attrgetter("shrinks")
_SHADOW_TO_COME = Group(Frame(0.0, 0.0))
# What fits in the room given, and what is left over. Either may be nothing.
Halves: TypeAlias = "tuple[BoxLayout | None, BoxLayout | None]"


def across(style: TextStyle) -> float:
    """Return the share of the spare width that goes to the left."""
    return SHARE_ON_THE_LEFT.get(style.align, float(style.direction == "rtl"))


def largest_scale(fits: Callable[[float], bool], too_large: float) -> float:
    """Find by halving the largest step of scale that fits. If none does, it is 0."""
    fitting = 0
    failing = round(too_large * SCALE_STEPS)
    while failing - fitting > 1:
        middle = (fitting + failing) // 2
        if fits(middle / SCALE_STEPS):
            fitting = middle
        else:
            failing = middle
    return fitting / SCALE_STEPS


def widest_of(layouts: Sequence["BoxLayout"], scale: float) -> tuple[float, float]:
    """Return the greatest of the boxes' least widths, and the greatest of their natural widths."""
    if not layouts:
        return 0.0, 0.0
    least, natural = zip(*[layout.widths(scale) for layout in layouts], strict=True)
    return max(least), max(natural)


class BoxLayout:
    children: Sequence["BoxLayout"] = ()
    shrinks = False  # whether any text inside may
    breaks = False  # whether a page break lies inside
    is_backdrop = False  # whether it has no size of its own, and takes what it is given
    only_holds = False  # whether all that it draws, besides a ground and a border, is its children's
    is_framed = True  # whether its background and border go round it, or are what it draws
    is_repeatable = True  # false if it shows something that is handed to it later, as a page's body is
    kept_drawings: KeptDrawings | None = None  # only for a box that comes again and again

    def __init__(self, box: Box, floor: float | None) -> None:
        look = box.look
        sizing = sizing_of(look, self.is_framed)
        self.box = box
        self.floor = floor
        self.look = look
        self.sizing = sizing
        self.fill_y = sizing.fill_y
        self.keeps_with_next = look.keep_with_next
        self._heights: dict[tuple[int, float], float] = {}

    def hold(self, children: Sequence["BoxLayout"]) -> None:
        self.children = children
        self.shrinks = any(map(_SHRINKS, children))

    def walk(self) -> Iterator["BoxLayout"]:
        """Yield this box and all those inside it, each before its children."""
        waiting = [self]
        while waiting:
            layout = waiting.pop()
            yield layout
            waiting += reversed(layout.children)

    # What each kind of box says of its contents.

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
        """Return the box with any whole pictures in it made small enough for the room."""
        return self

    def fits(self, width: float, height: float, scale: float) -> bool:
        least, _ = self.inner_widths(scale)
        return least <= width + TOLERANCE and self.needed(width, scale) <= height + TOLERANCE

    # Measuring.

    def widths(self, scale: float, whole: float | None = None) -> tuple[float, float]:
        """Return the least and the natural width. A share counts only where the `whole` is known."""
        sizing = self.sizing
        given = sizing.width
        if given and (whole is not None or not given.share):
            fixed = max(given.within(whole or 0.0), self.look.min_width) + sizing.margin_x
            return fixed, fixed
        least, natural = self.inner_widths(scale)
        return max(least + sizing.around_x, sizing.least_width), max(natural + sizing.around_x, sizing.least_width)

    def width_in(self, whole: float) -> float:
        """Return its width in a box whose children stretch across it."""
        sizing = self.sizing
        width = whole
        if sizing.width:
            width = max(sizing.width.within(whole), self.look.min_width) + sizing.margin_x
        if sizing.max_width:
            width = min(width, sizing.max_width.within(whole) + sizing.margin_x)
        return width

    def height(self, width: float, scale: float, whole: float | None = None) -> float:
        """Return its height at this width. A share counts only where the `whole` is known."""
        sizing = self.sizing
        given = sizing.height
        if given and (whole is not None or not given.share):
            return max(given.within(whole or 0.0), self.look.min_height) + sizing.margin_y
        natural = self.needed(width - sizing.around_x, scale) + sizing.around_y
        if natural < sizing.least_height:
            return sizing.least_height
        return natural

    def needed(self, width: float, scale: float) -> float:
        """Return the height of the contents, which are measured once for each width and scale."""
        if not self.shrinks:
            scale = 1.0
        key = (round(width * 1000), scale)
        height = self._heights.get(key)
        if height is None:
            height = self.inner_height(width, scale)
            self._heights[key] = height
        return height

    def outgrows(self, width: float, room: float, scale: float) -> bool:
        """Say whether it is taller than the room.

        A long run of boxes can tell without measuring them all, so that each page of a book costs the same.
        """
        return self.height(width, scale) > room + TOLERANCE

    @cached_property
    def overlaps(self) -> bool:
        """Whether it or a box inside it has a margin that takes height away."""
        return self.sizing.margin_y < 0 or any(child.overlaps for child in self.children)

    def baseline(self, width: float, scale: float) -> float:
        """Return how far down its first line of text stands. A box with no text stands on its foot."""
        look = self.look
        sizing = self.sizing
        height = self.height(width, scale)
        inner_width = width - sizing.around_x
        inner = self.inner_baseline(inner_width, scale)
        if inner is None:
            return height - look.margin.bottom
        spare = height - sizing.around_y - self.needed(inner_width, scale)
        return look.margin.top + sizing.edge + look.padding.top + spare * sizing.lowering + inner

    def split(self, width: float, room: float, scale: float, insist: bool = False) -> Halves:
        """Part it into what fits in the room and the rest.

        With `insist`, wishes to keep things together are set aside, and the first half is never empty.
        """
        sizing = self.sizing
        head: BoxLayout | None = None
        tail: BoxLayout | None = self
        is_kept_whole = (self.look.keep_together or self.look.keep_with_next) and not insist
        if self.breaks or not (sizing.has_height or is_kept_whole):
            head, tail = self.inner_split(width - sizing.around_x, room - sizing.around_y, scale, insist)
        if insist and head is None and tail is self:
            return self, None
        return head, tail

    # Drawing.

    def place(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        """Draw the box in this area, which includes its margin."""
        kept = self.kept_drawings
        if kept is None:
            self._draw_box(surface, x, y, width, height, scale)
            return
        spot = spot_on(surface, x, y, width, height, scale)
        if not kept.repeat(spot, surface):
            self._draw_box(surface, x, y, width, height, scale)
            kept.keep(spot, surface)

    def _draw_box(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        look = self.look
        sizing = self.sizing
        first = len(surface.items)
        if sizing.has_margin:
            x += look.margin.left
            y += look.margin.top
            width -= sizing.margin_x
            height -= sizing.margin_y

        # 1. The ground. Shadows go underneath it, but are made last, from what has been drawn.
        if sizing.shadows:
            surface.items += [_SHADOW_TO_COME] * len(sizing.shadows)
        if sizing.has_ground and width > 0 and height > 0:
            paint_background(surface, look, self.box.style.color, x, y, width, height)
        ground_end = len(surface.items)

        # 2. The contents, shrunk if they must be.
        left = x
        top = y
        inner_width = width
        inner_height = height
        if sizing.has_surround:
            left = x + sizing.edge + look.padding.left
            top = y + sizing.edge + look.padding.top
            inner_width = width + sizing.margin_x - sizing.around_x
            inner_height = height + sizing.margin_y - sizing.around_y
        if self.shrinks and self.floor and (look.shrink_together or not self.fits(inner_width, inner_height, scale)):
            scale = self._shrunk(surface, inner_width, inner_height, scale)
        if look.clip:
            self._arrange_clipped(surface, Rect(x, y, width, height), Rect(left, top, inner_width, inner_height), scale)
        else:
            self.arrange(surface, left, top, inner_width, inner_height, scale)

        # 3. A field, a border and shadows, and the trace that leads from all these items to the box.
        if sizing.has_finishes:
            self._finish(surface, Rect(x, y, width, height), first, ground_end)
        if sizing.is_painted or not self.only_holds:
            surface.trace(self.box, first, x, y, width, height)

    def _shrunk(self, surface: Surface, width: float, height: float, scale: float) -> float:
        """Return the largest scale at which the contents fit, and that other cards allow if they shrink together."""
        side = surface.side
        place = self.box.place
        if self.look.shrink_together:
            scale = min(scale, side.most_scale.get(place, 1.0))
        if not self.fits(width, height, scale):
            scale = largest_scale(lambda smaller: self.fits(width, height, smaller), scale)
        if self.look.shrink_together:
            side.scales[place] = min(scale, side.scales.get(place, 1.0))
        return scale

    def _arrange_clipped(self, surface: Surface, area: Rect, inner: Rect, scale: float) -> None:
        layer = surface.layer()
        layer.window = surface.on_side(area)
        self.arrange(layer, *inner, scale)
        if self.is_framed and area.width > 0 and area.height > 0:
            _, clip = clip_of(surface, self.look, *area)
            surface.add(layer, clip=clip)

    def _finish(self, surface: Surface, area: Rect, first: int, ground_end: int) -> None:
        """Add the field, the border and the shadows of a box whose items start at `first`."""
        look = self.look
        if look.field:
            add_field(look.field, surface.items, first, area)
        if area.width <= 0 or area.height <= 0:
            return
        if look.border and self.is_framed:
            paint_border(surface, look, look.border, self.box.style.color, area)
        if shadows := self.sizing.shadows:
            from printkit.layout.boxes.soft_effects import shadow_of

            start = first + len(shadows)
            casters = surface.items[start:ground_end] or surface.items[start:]
            surface.items[first:start] = [shadow_of(casters, area, shadow) for shadow in shadows]

    def from_the_start(self, x: float, width: float, span: Rect) -> float:
        """Return where something goes that would stand at `x` in the span, if boxes ran from left to right."""
        if self.box.style.direction == "rtl":
            return span.x + span.right - x - width
        return x

    def too_tall(self, surface: Surface, area: Rect, excess: float) -> None:
        """Note that the contents run this far below the area."""
        self.overflow(surface, Misfit("tall", self.box, Rect(area.x, area.bottom, area.width, excess), excess))

    def too_wide(self, surface: Surface, area: Rect, excess: float) -> None:
        """Note that the contents run this far to the right of the area."""
        self.overflow(surface, Misfit("wide", self.box, Rect(area.right, area.y, excess, area.height), excess))

    def overflow(self, surface: Surface, misfit: Misfit) -> None:
        """Blame the longest text from the content. Art alone may overflow a box that clips it."""
        texts = [layout.box for layout in self.walk() if layout.box.kind == "text"]
        if texts:
            longest = max(texts, key=lambda box: (box.source is not None, len(box.content.words)))
            surface.misfit(misfit._replace(box=longest))
        elif not self.look.clip:
            surface.misfit(misfit)
