"""One face to a page."""

from printkit.base.frames import Frame, Page
from printkit.base.geometry import Point, Rect
from printkit.impose.placing import Flip, all_round, placed, turn_behind
from printkit.impose.stacks import Imposed, Placement, Spot, Stack, blank


def one_to_a_page(
    stack: Stack,
    bleed: float = 0.0,
    *,
    upright: bool = False,
    flip: Flip = "long",
    back_offset: Point = (0.0, 0.0),
    backs_first: bool = False,
) -> Imposed:
    """Give each face a page of its trim size plus `bleed`. `upright` turns landscape leaves to make them portrait."""
    size = stack.size
    turn = 0
    if upright and size.is_landscape:
        size = size.turned()
        turn = 90
    back_turn = turn_behind(turn, flip)
    trim = Rect(bleed, bleed, size.width, size.height)
    back_trim = trim.moved(*back_offset)
    media = trim.grown(bleed)
    two_sided = stack.has_backs
    pages: list[Page] = []

    def add_page(face: Frame, area: Rect, turn: int) -> Spot:
        frame = Frame(media.width, media.height, (placed(face, area, turn, all_round(stack.bleed)),))
        page = Page(frame, trim, media) if bleed else Page(frame)
        pages.append(page)
        return Spot(len(pages) - 1, area, turn)

    placements = []
    for name, front, back in stack.leaves:
        back_spot = None
        if two_sided and backs_first:
            back_spot = add_page(back or blank(stack.size), back_trim, back_turn)
        front_spot = add_page(front, trim, turn)
        if two_sided and not backs_first:
            back_spot = add_page(back or blank(stack.size), back_trim, back_turn)
        if back is None:
            back_spot = None
        placements.append(Placement(name, front_spot, back_spot))
    return Imposed(tuple(pages), tuple(placements), two_sided)
