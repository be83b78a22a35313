"""The pictures and icons that a game names, each opened once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from printkit.art.icons import IconSet
from printkit.art.opening import open_picture
from printkit.art.pixels import verify
from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.context import Context
from printkit.base.frames import Frame, Raster
from printkit.base.places import Place
from printkit.base.problems import Fault

CARD = "card:"
# Not drawn, but plainly meant as pictures, so they get a message and are not printed as words.
_OTHER_PICTURE_SUFFIXES = (".gif", ".bmp", ".heic", ".avif", ".psd", ".eps", ".pdf")


def names_a_picture(words: str) -> bool:
    return words.strip().lower().endswith(PICTURE_SUFFIXES + _OTHER_PICTURE_SUFFIXES)


class Artwork:
    def __init__(self, folder: Path, context: Context) -> None:
        self.folder = folder
        self.icons = IconSet()
        self.cards: Callable[[str, Place], Frame] | None = None  # given by whoever can lay cards out
        self._context = context

    def picture(self, name: str, place: Place) -> Raster | Frame:
        """Open a picture. `name` is relative to the game's folder, or names a card."""
        if self.cards and name.startswith(CARD):
            return self._context.memo.get(self, name, partial(self.cards, name.removeprefix(CARD), place))
        return self._context.memo.get(self, name, lambda: self._open(name, place))

    def has(self, name: str) -> bool:
        try:
            self._context.files.find(name, self.folder)
        except Fault:
            return False
        return True

    def close_by(self, name: str) -> Path | None:
        """Find the picture that a name means, though it lacks its ending or its folder."""
        from printkit.art.nearby import picture_close_by

        return picture_close_by(name, self.folder, self._context)

    def _find(self, name: str, place: Place) -> Path:
        try:
            return self._context.files.find(name, self.folder)
        except Fault:
            path = self.close_by(name)
            if path is None:
                raise
        if path.parent != (self.folder / name.replace("\\", "/")).parent:
            found = path.relative_to(self.folder)
            hint = "to choose another, write its folder too"
            self._context.problems.note(place, f'"{name}" is read as "{found.as_posix()}"', hint, f"in {found.parent}")
        return path

    def _open(self, name: str, place: Place) -> Raster | Frame:
        try:
            files = self._context.files
            opened = open_picture(files.stored.get(name) or self._find(name, place), files)
            if isinstance(opened, Raster):
                verify(opened)
                return opened
        except Fault as fault:
            raise Fault(fault.message, fault.hint, place) from None
        if opened.skipped:
            hint = "turn it into plain paths in the drawing program, or save the picture as a PNG"
            self._context.problems.error(
                place, f'"{name}" has what printkit cannot draw: {"; ".join(opened.skipped)}', hint
            )
        return opened.frame
