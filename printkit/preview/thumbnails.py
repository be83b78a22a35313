"""Pictures of cards and pages, named by what they look like and drawn only when the page asks for them."""

from collections import OrderedDict
from io import BytesIO

from printkit.base.frames import Frame
from printkit.base.geometry import Rect
from printkit.export.rgb import render
from printkit.layout.fingerprint import Fingerprints
from printkit.preview.snapshot import ShownPart

LONGEST_SIDE = 4000  # pixels
_LOOKS_KEPT = 2000


class Pictures:
    """A look's picture never changes, so the browser keeps it, and fetches only the cards that an edit altered."""

    def __init__(self) -> None:
        self._looks: OrderedDict[str, tuple[Frame, Rect]] = OrderedDict()
        self._digests: dict[Frame, str] = {}  # a card keeps its frame until something that it read has changed

    def look(self, part: ShownPart, index: int, side: str) -> str | None:
        """Name the picture of a face, if there is such a face."""
        frame = face_of(part, index, side)
        return self.keep(frame, part.drawn.bleed, part.fingerprints) if frame else None

    def keep(self, frame: Frame, bleed: float, fingerprints: Fingerprints) -> str:
        """Keep a frame to be drawn when the page asks, and give the name to ask by."""
        if len(self._digests) > _LOOKS_KEPT:
            self._digests.clear()
        if frame not in self._digests:
            self._digests[frame] = fingerprints.of(frame)
        look = f"{self._digests[frame]}-{round(bleed * 100)}"
        self._looks[look] = frame, Rect(0.0, 0.0, frame.width, frame.height).grown(bleed)
        self._looks.move_to_end(look)
        if len(self._looks) > _LOOKS_KEPT:
            self._looks.popitem(last=False)
        return look

    def png(self, look: str, width: int) -> bytes | None:
        """Draw a face with its bleed, this many pixels wide."""
        if look not in self._looks:
            return None
        frame, area = self._looks[look]
        scale = min(width / area.width, LONGEST_SIDE / max(area.width, area.height))
        image = render(frame, area, max(1, round(area.width * scale)), max(1, round(area.height * scale)))
        out = BytesIO()
        image.save(out, "PNG", compress_level=1)  # it never leaves this computer, so speed matters more than size
        return out.getvalue()


def face_of(part: ShownPart, index: int, side: str) -> Frame | None:
    drawn = part.drawn
    if drawn.is_deck:
        if not 0 <= index < len(drawn.pieces):
            return None
        piece = drawn.pieces[index]
        return {"front": piece.front, "back": piece.back}.get(side)
    if side == "front" and 0 <= index < len(drawn.pages):
        return drawn.pages[index]
    return None
