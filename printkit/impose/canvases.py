"""Faces and boxes on a vendor's canvas, whose size is the vendor's to choose."""

from printkit.base.color import WHITE
from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.geometry import Matrix, Point, Rect, rectangle
from printkit.base.sizes import Size
from printkit.impose.placing import Bleeds, onto, placed
from printkit.layout.kit import TuckBox

_LAP = 0.2  # points by which a panel runs over a fold, so that no seam shows


def with_margin(face: Frame, trim: Rect, turn: int, bleed: float, canvas: Rect) -> list[Item]:
    """Place a face. Where the canvas reaches past the bleed, a larger copy behind carries the colours out."""
    own = Group(face, onto(trim, turn))
    drawn = trim.grown(bleed)
    if drawn.grown(0.01).holds(canvas):
        return [own]
    behind = Frame(trim.width, trim.height, (own,))
    paper = Shape(drawn.x + 1, drawn.y + 1, rectangle(drawn.width - 2, drawn.height - 2), WHITE)
    return [Group(behind, _stretching(drawn, canvas.grown(1.0))), paper, own]


def box_on_canvas(box: TuckBox, canvas: Size, corner: Point) -> Frame:
    """Lay out from left to right a side, the front with its lid, a side and the back. `corner` is the front's."""
    faces = {
        panel.part: group.frame
        for panel, group in zip(box.net.panels(), box.pages[0].items, strict=False)
        if isinstance(group, Group)
    }
    x, y = corner
    width = box.net.width
    height = box.net.height
    depth = box.net.depth
    bleed = box.bleed
    flap = faces["flap"]
    end = faces["end"]
    back = x + width + depth
    # Flaps differ from die to die, so their ground lies under everything.
    ground = Group(
        flap, _stretching(Rect(0.0, 0.0, flap.width, flap.height), Rect(0.0, 0.0, canvas.width, canvas.height))
    )
    lid = Bleeds(bleed, bleed, bleed, _LAP)
    base = Bleeds(bleed, _LAP, bleed, bleed)
    panels = (
        placed(end, Rect(x, y - end.height, width, end.height), 0, lid),
        *(placed(end, Rect(left, y + height, width, end.height), 0, base) for left in (x, back)),
        placed(faces["side"], Rect(x - depth, y, depth, height), 270, Bleeds(bleed, _LAP, _LAP, _LAP)),
        placed(faces["side"], Rect(x + width, y, depth, height), 90, Bleeds(_LAP, _LAP, _LAP, _LAP)),
        placed(faces["back"], Rect(back, y, width, height), 0, Bleeds(_LAP, bleed, bleed, _LAP)),
        placed(faces["front"], Rect(x, y, width, height), 0, Bleeds(_LAP, _LAP, _LAP, _LAP)),
    )
    return Frame(canvas.width, canvas.height, (ground, *panels))


def _stretching(area: Rect, over: Rect) -> Matrix:
    across = over.width / area.width
    down = over.height / area.height
    return Matrix(across, 0.0, 0.0, down, over.x - area.x * across, over.y - area.y * down)
