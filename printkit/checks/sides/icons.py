"""Judges an icon: is it cut by the trim, or too faint to see? It is drawn only if nothing else settles that."""

from printkit.base.frames import Frame, Group, Shape
from printkit.base.geometry import Point
from printkit.base.sizes import is_inside
from printkit.base.units import MM
from printkit.checks.sides.flaws import FAINT_ICON, Flaw, Seen
from printkit.checks.sides.letters import SEE_THROUGH, box_of, flaw_in, letters_of, look_at
from printkit.checks.sides.marks import Mark
from printkit.checks.sides.scene import Scene
from printkit.export.bounds import BoundingBox

_LARGE = 24 * MM
_LARGE_SHARE = 0.35  # of the side's width or height, whichever is less
_GRAZE = 0.03  # the share of an icon's size that the trim may take
_PALE = 2.0  # contrast
_LIGHT_GROUND = 0.3  # luminance


def flaw_of_icon(mark: Mark, scene: Scene) -> Flaw | None:
    colors = set(scene.paints.colors_of(mark.item))
    if not colors or max(color.alpha for color in colors) * mark.opacity <= SEE_THROUGH:
        return None
    near = scene.meeting(mark.box)
    is_judged_by_color = len(colors) == 1 and mark in near
    left, top, right, bottom = mark.box
    is_whole = _are_on_the_piece([(left, top), (right, top), (left, bottom), (right, bottom)], scene, 0.01)
    if is_whole and (not is_judged_by_color or scene.is_plainly_legible(mark, mark.box, near)):
        return None
    icon = _DoubtfulIcon(mark, scene, near)
    if not is_whole and icon.is_cut():
        if icon.is_meant_to_be_cut() or (is_judged_by_color and icon.is_pale()):
            return None
        return flaw_in(mark, icon.letters, "unsafe", "warning")
    if is_judged_by_color and not icon.is_meant_to_be_faint() and icon.is_faint():
        return flaw_in(mark, icon.letters, "faint", "warning", seen=icon.seen())
    return None


class _DoubtfulIcon:
    def __init__(self, mark: Mark, scene: Scene, near: list[Mark]) -> None:
        assert isinstance(mark.item, Group)
        self.letters = letters_of(mark, scene.paints)
        self._group = mark.item
        self._mark = mark
        self._scene = scene
        self._near = near
        self._box = box_of(self.letters, mark)  # of its ink
        self._shorter_side = min(scene.frame.width, scene.frame.height)
        self._is_large = self._box.longer_side >= max(_LARGE, _LARGE_SHARE * self._shorter_side)

    def is_cut(self) -> bool:
        box = self._box
        x, y = box.middle
        points = self._ends_of_segments() or [(box.left, y), (box.right, y), (x, box.top), (x, box.bottom)]
        return not _are_on_the_piece(points, self._scene, max(0.75, _GRAZE * box.longer_side))

    def is_meant_to_be_cut(self) -> bool:
        if self._mark.waives("unsafe") or self._is_large:
            return True
        is_larger_than_piece = self._box.longer_side > 1.05 * self._shorter_side
        return is_larger_than_piece or _is_centred_on_a_corner(self._box, self._scene.frame)

    def is_meant_to_be_faint(self) -> bool:
        mark = self._mark
        if mark.waives("faint") or (self._is_large and mark.is_templates_own):
            return True
        others = [other for other in self._near if other.kind in ("words", "icon") and other is not mark]
        is_layered = any(_overlaps(other, self._box) for other in others)
        is_an_empty_pip = self._group.frame in self._scene.twinned_icons
        return is_layered or is_an_empty_pip

    def is_pale(self) -> bool:
        seen = self.seen()
        return seen.ratio < _PALE and not seen.differs_in_hue

    def is_faint(self) -> bool:
        # The mark's box was generous. That of its ink may yet be clear.
        if self._scene.is_plainly_legible(self._mark, self._box, self._near):
            return False
        seen = self.seen()
        faintest_tint = 1.1 if self._mark.is_templates_own else 1.2
        is_tint = seen.ratio > faintest_tint and seen.ground.luminance > _LIGHT_GROUND
        return seen.ratio < FAINT_ICON and not (seen.differs_in_hue or is_tint)

    def seen(self) -> Seen:
        beneath = [other for other in self._near if other.number <= self._mark.number]
        _, (seen,) = look_at(self._mark, self.letters, beneath, [], self._scene)
        return seen

    def _ends_of_segments(self) -> list[Point]:
        matrix = self._group.matrix.then(self._mark.matrix)
        points = []
        for item in self._group.frame.items:
            if isinstance(item, Shape):
                ends = [values[-2:] for _, values in item.outline.segments if values]
                points += [matrix.apply(item.x + x, item.y + y) for x, y in ends]
        return points


def _are_on_the_piece(points: list[Point], scene: Scene, slack: float) -> bool:
    return all(is_inside(scene.frame.width, scene.frame.height, scene.shape, x, y, -slack) for x, y in points)


def _overlaps(mark: Mark, box: BoundingBox) -> bool:
    """Say whether the mark takes more than a tenth of the box."""
    both = box.within(mark.box)
    return not both.is_empty and both.width * both.height > 0.1 * box.width * box.height


def _is_centred_on_a_corner(box: BoundingBox, frame: Frame) -> bool:
    x, y = box.middle
    near = 0.1 * box.longer_side
    return min(abs(x), abs(x - frame.width)) < near and min(abs(y), abs(y - frame.height)) < near
