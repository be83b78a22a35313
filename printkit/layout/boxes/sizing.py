"""What follows from a box's look alone. It is worked out once for each distinct look, however many boxes have it."""

from functools import lru_cache

from printkit.layout.boxes.box import Look
from printkit.template.measures import Extent

SHARE_ABOVE = {"middle": 0.5, "bottom": 1.0}  # of the spare height, for each valign


class Sizing:
    """`is_framed` says that the border goes round the box, and so takes room."""

    def __init__(self, look: Look, is_framed: bool) -> None:
        margin = look.margin
        padding = look.padding
        self.is_framed = is_framed

        # The room around the contents. Each pair is for both sides together.
        self.edge = look.border.width if look.border and is_framed else 0.0
        self.margin_x = margin.left + margin.right
        self.margin_y = margin.top + margin.bottom
        self.around_x = self.margin_x + padding.left + padding.right + 2 * self.edge
        self.around_y = self.margin_y + padding.top + padding.bottom + 2 * self.edge
        self.has_margin = any(margin)
        self.has_surround = self.has_margin or any(padding) or self.edge != 0

        # The size that it asks for.
        self.width = _unless_fill(look.width)
        self.height = _unless_fill(look.height)
        self.max_width = _unless_fill(look.max_width)
        self.fill_x = look.width.fill if look.width else 0.0
        self.fill_y = look.height.fill if look.height else 0.0
        self.least_width = look.min_width + self.margin_x
        self.least_height = look.min_height + self.margin_y
        self.has_height = self.height is not None
        self.has_share_of_height = self.height is not None and self.height.share != 0
        self.stretches = self.width is None and self.max_width is None  # across whatever width it is given

        # Where it goes in a stack, and where its contents go in it.
        self.is_positioned = bool(look.anchor or look.at or look.offset)
        self.covers_stack = self.stretches and not (look.width or self.has_height or self.is_positioned)
        self.lowering = SHARE_ABOVE.get(look.valign, 0.0)  # the share of the spare height that is above the contents
        if not look.valign and look.shape != "rectangle":
            self.lowering = 0.5

        # What is drawn besides its contents.
        self.shadows = tuple(filter(None, (look.shadow, look.glow)))
        self.has_ground = bool(look.background) and is_framed
        self.has_finishes = bool(look.field or look.border or self.shadows)  # which are made after the contents
        self.is_painted = bool(look.background or look.border or look.clip or self.shadows)


sizing_of = lru_cache(maxsize=2048)(Sizing)


def _unless_fill(extent: Extent | None) -> Extent | None:
    if extent is None or extent.fill:
        return None
    return extent
