"""Faces on a vendor's canvas, whose size is the vendor's to choose."""

from printkit.base.color import WHITE
from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.geometry import Matrix, Rect, rectangle
from printkit.impose.placing import onto


def with_margin(face: Frame, trim: Rect, turn: int, bleed: float, canvas: Rect) -> list[Item]:
    """Place a face. Where the canvas reaches past the bleed, a larger copy behind carries the colours out."""
    own = Group(face, onto(trim, turn))
    drawn = trim.grown(bleed)
    if drawn.grown(0.01).holds(canvas):
        return [own]
    behind = Frame(trim.width, trim.height, (own,))
    paper = Shape(drawn.x + 1, drawn.y + 1, rectangle(drawn.width - 2, drawn.height - 2), WHITE)
    return [Group(behind, stretching(drawn, canvas.grown(1.0))), paper, own]


def stretching(area: Rect, over: Rect) -> Matrix:
    across = over.width / area.width
    down = over.height / area.height
    return Matrix(across, 0.0, 0.0, down, over.x - area.x * across, over.y - area.y * down)
