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
    """Pages are the trim size plus `bleed`; `upright` turns landscape leaves to make them portrait."""
    turn = 90 if upright and stack.size.is_landscape else 0
    back_turn = turn_behind(turn, flip)
    trim = Rect(bleed, bleed, *(stack.size.turned() if turn else stack.size)[:2])
    back_trim = trim._replace(x=bleed + back_offset[0], y=bleed + back_offset[1])
    media = trim.grown(bleed)
    boxes = (trim, media) if bleed else ()

    def page(face: Frame, area: Rect, turn: int) -> Page:
        return Page(Frame(media.width, media.height, (placed(face, area, turn, all_round(stack.bleed)),)), *boxes)

    two_sided = stack.has_backs
    order = -1 if backs_first and two_sided else 1
    pages: list[Page] = []
    placements = []
    for name, front, back in stack.leaves:
        front_page, back_page = (len(pages), len(pages) + 1)[::order]
        back_spot = Spot(back_page, back_trim, back_turn) if back else None
        placements.append(Placement(name, Spot(front_page, trim, turn), back_spot))
        sides = [page(front, trim, turn)]
        if two_sided:
            sides.append(page(back or blank(stack.size), back_trim, back_turn))
        pages += sides[::order]
    return Imposed(tuple(pages), tuple(placements), two_sided)
