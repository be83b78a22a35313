"""The verdict on one finished side. Bounds and colours clear most words; the rest are drawn, and looked at."""

from printkit.base.frames import Frame
from printkit.base.sizes import PieceShape
from printkit.checks.sides.flaws import Flaw
from printkit.checks.sides.paints import Paints
from printkit.checks.sides.scene import Scene, Sightings


class Judge:
    def __init__(self) -> None:
        self.known_flaws: dict[Frame, list[Flaw]] = {}
        self._paints = Paints()
        self._sightings: Sightings = {}

    def flaws(self, frame: Frame, shape: PieceShape = "rectangle") -> list[Flaw]:
        if frame not in self.known_flaws:
            self.known_flaws[frame] = _flaws_of(Scene(frame, shape, self._paints, self._sightings))
        return self.known_flaws[frame]


def _flaws_of(scene: Scene) -> list[Flaw]:
    found: list[Flaw] = []
    for mark in scene.marks:
        if mark.kind == "words":
            if not scene.is_plainly_legible(mark, mark.box, scene.meeting(mark.box)):
                from printkit.checks.sides.words import flaws_of_words

                found += flaws_of_words(mark, scene)
        elif mark.kind == "icon":
            from printkit.checks.sides.icons import flaw_of_icon

            if flaw := flaw_of_icon(mark, scene):
                found.append(flaw)
    return found


class DeckJudge:
    """For a deck that is laid out on several cores, each of which judges its own cards."""

    def __init__(self, judge: Judge, shape: PieceShape) -> None:
        self._judge = judge
        self._shape = shape

    def clears(self, frame: Frame) -> bool:
        return not self._judge.flaws(frame, self._shape)

    def take_as_clear(self, frame: Frame) -> None:
        self._judge.known_flaws[frame] = []

    def forget(self) -> None:
        """Let go of the frames that have been judged."""
        self._judge.known_flaws.clear()
