"""A folder of finished pictures, as a deck."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.art.opening import open_picture
from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.context import Context
from printkit.base.file_names import folded, names_in
from printkit.base.files import top_of
from printkit.base.frames import Raster
from printkit.base.hints import Hint
from printkit.base.problems import Problems
from printkit.base.sizes import CARD_SIZES, Size
from printkit.base.units import INCH
from printkit.source.nodes import Node, Scalar, Series, Table, table_at

_BACK = re.compile(r"(.*?)[ _.-]*(?<![^\W_])back", re.IGNORECASE)
_FRONT = re.compile(r"[ _.-]+(?:front|face)$", re.IGNORECASE)
_MISSHAPEN = 0.03  # between a picture's proportions and its card's
_ALIKE = 0.01  # likewise
_BLEEDS = (0, INCH / 4)  # that a picture may have, on both sides together


class _PictureSize(NamedTuple):
    width: float
    height: float


def pictures_in(folder: Path) -> list[Path]:
    """List a folder's pictures in the order that a file manager shows: 2 before 10."""
    names = [name for name in names_in(folder) if name.lower().endswith(PICTURE_SUFFIXES) and name[0] not in ".~"]
    return [folder / name for name in sorted(names, key=_with_long_numbers)]


def _with_long_numbers(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), folded(name))


def picture_deck(folder: Path, size: Size | None, context: Context) -> Table:
    """Write the component that its owner would have. `back` is the deck's back, and `wolf-back` the card wolf's."""
    here = top_of(folder)
    pictures = pictures_in(folder)
    back_of = _backs(pictures)
    fronts = [path for path in pictures if path not in back_of.values()]
    extents = _extents(pictures, context)

    first = next((extents[path] for path in fronts if path in extents), _PictureSize(5, 7))
    chosen = size or min(CARD_SIZES.values(), key=lambda known: _unlikeness(first, known))
    chosen = chosen.oriented(first.width > first.height)
    if not size:
        hint = Hint("for another, give --size", on_page="for another, set the deck's size")
        context.problems.note(here, f"these pictures print as {chosen.name} cards, {chosen.label}", hint)
    _warn_of_misshapen(extents, chosen, context.problems)

    keys: dict[str, Node] = {
        "template": Scalar("picture", here),
        "size": Scalar(_as_typed(chosen), here),
        "back": Scalar("none", here),
        "cards": Series(tuple(_card(path, back_of) for path in fronts), here),
    }
    if "" in back_of:
        keys["back"] = _named(back_of[""])
    return table_at(keys, here)


def _card_name(picture: Path) -> str:
    return _FRONT.sub("", picture.stem)


def _backs(pictures: Sequence[Path]) -> dict[str, Path]:
    """Find the pictures that are backs, by their cards' folded names. The deck's own has an empty one."""
    by_name = {folded(_card_name(path)): path for path in pictures}
    backs = {}
    for name, path in by_name.items():
        found = _BACK.fullmatch(name)
        if found and (not found[1] or found[1] in by_name):
            backs[found[1]] = path
    return backs


def _extents(pictures: Sequence[Path], context: Context) -> dict[Path, _PictureSize]:
    extents = {}
    for path in pictures:
        with context.problems.catching(_named(path).place):
            opened = open_picture(path, context.files)
            art = opened if isinstance(opened, Raster) else opened.frame
            extents[path] = _PictureSize(art.width, art.height)
    return extents


def _warn_of_misshapen(extents: Mapping[Path, _PictureSize], size: Size, problems: Problems) -> None:
    for path, extent in extents.items():
        if _misshape(extent, size) > _MISSHAPEN:
            message = f"this picture has other proportions than a card of {size.label}, so some of it is cut off"
            hint = Hint("crop or turn it, or give another --size", on_page="crop or turn it, or set the deck's size")
            problems.warning(_named(path).place, message, hint, "misshapen")


def _card(front: Path, back_of: Mapping[str, Path]) -> Table:
    image = _named(front)
    name = _card_name(front)
    values: dict[str, Node] = {"name": image._replace(text=name), "image": image}
    if back := back_of.get(folded(name)):
        values["back"] = _named(back)
    return table_at(values, image.place)


def _as_typed(size: Size) -> str:
    if not size.name:
        return f"{size.width}x{size.height}pt"
    if size.is_landscape:
        return f"{size.name} landscape"
    return size.name


def _named(path: Path) -> Scalar:
    return Scalar(path.name, top_of(path), quoted=True)


def _misshape(picture: _PictureSize, size: Size) -> float:
    """Measure how far a picture is from a card's proportions, with or without its bleed."""
    proportions = picture.width / picture.height
    return min(abs(proportions * (size.height + bleed) / (size.width + bleed) - 1) for bleed in _BLEEDS)


def _unlikeness(picture: _PictureSize, size: Size) -> tuple[bool, bool, float]:
    """Rank a size. Of those that have the picture's proportions, one that it fits at 300 or 600 dpi is likeliest."""
    size = size.oriented(picture.width > picture.height)
    misshape = _misshape(picture, size)
    is_exact = any(_is_a_usual_dpi(picture.width * INCH / (size.width + bleed)) for bleed in _BLEEDS)
    if misshape > _ALIKE:
        return True, not is_exact, misshape
    return False, not is_exact, 0.0


def _is_a_usual_dpi(dpi: float) -> bool:
    return any(abs(dpi / usual - 1) < 0.006 for usual in (300, 600))
