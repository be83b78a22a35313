"""A folder of finished pictures, as a deck."""

import re
from pathlib import Path

from printkit.art.opening import open_picture
from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.base.context import Context
from printkit.base.file_names import folded, names_in
from printkit.base.files import shown
from printkit.base.frames import Raster
from printkit.base.hints import Hint
from printkit.base.places import Place, SourceFile
from printkit.base.sizes import CARD_SIZES, Size
from printkit.base.units import INCH
from printkit.source.nodes import Node, Scalar, Series, Table

_BACK = re.compile(r"(.*?)[ _.-]*(?<![^\W_])back", re.IGNORECASE)
_FRONT = re.compile(r"[ _.-]+(?:front|face)$", re.IGNORECASE)
_MISSHAPEN = 0.03  # between a picture's proportions and its card's


def pictures_in(folder: Path) -> list[Path]:
    """In the order that a file manager shows: 2 before 10."""
    names = [name for name in names_in(folder) if name.lower().endswith(PICTURE_SUFFIXES) and name[0] not in ".~"]
    return [
        folder / name for name in sorted(names, key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(20), folded(name)))
    ]


def picture_deck(folder: Path, size: Size | None, context: Context) -> Table:
    """The component that its owner would have written. `back` is the deck's back, and `wolf-back` the card wolf's."""
    problems = context.problems
    here = Place(SourceFile(shown(folder)))
    paths = {folded(_FRONT.sub("", path.stem)): path for path in pictures_in(folder)}
    backs = {stem: found[1] for stem in paths if (found := _BACK.fullmatch(stem)) and found[1] in (*paths, "")}
    back_of = {front: paths[stem] for stem, front in backs.items()}
    fronts = [path for path in pictures_in(folder) if path not in back_of.values()]
    measures = {}
    for path in pictures_in(folder):
        with problems.catching(_named(path).place):
            opened = open_picture(path, context.files)
            art = opened if isinstance(opened, Raster) else opened.frame
            measures[path] = art.width, art.height
    first = next((measures[path] for path in fronts if path in measures), (5, 7))
    chosen = (size or min(CARD_SIZES.values(), key=lambda one: _unlikeness(first, one))).oriented(first[0] > first[1])
    if not size:
        hint = Hint("for another, give --size", on_page="for another, set the deck's size")
        problems.note(here, f"these pictures print as {chosen.name} cards, {chosen.label}", hint)
    for path, measure in measures.items():
        if _misshape(measure, chosen) > _MISSHAPEN:
            message = f"this picture has other proportions than a card of {chosen.label}, so some of it is cut off"
            hint = Hint("crop or turn it, or give another --size", on_page="crop or turn it, or set the deck's size")
            problems.warning(_named(path).place, message, hint, "misshapen")
    cards = []
    for path in fronts:
        name = _FRONT.sub("", path.stem)
        values: dict[str, Node] = {"name": _named(path)._replace(text=name), "image": _named(path)}
        cards.append(
            _table(values | ({"back": _named(back)} if (back := back_of.get(folded(name))) else {}), _named(path).place)
        )
    measure_words = (
        f"{chosen.width}x{chosen.height}pt" if not chosen.name else chosen.name + " landscape" * chosen.is_landscape
    )
    keys: dict[str, Node] = {"template": Scalar("picture", here), "size": Scalar(measure_words, here)}
    keys["back"] = _named(back_of[""]) if "" in back_of else Scalar("none", here)
    return _table(keys | {"cards": Series(tuple(cards), here)}, here)


def _named(path: Path) -> Scalar:
    return Scalar(path.name, Place(SourceFile(shown(path))), quoted=True)


def _table(values: dict[str, Node], place: Place) -> Table:
    return Table(values, dict.fromkeys(values, place), place)


def _misshape(picture: tuple[float, float], size: Size) -> float:
    """From the card's proportions, with or without its bleed."""
    return min(abs(picture[0] / picture[1] * (size.height + more) / (size.width + more) - 1) for more in (0, INCH / 4))


def _unlikeness(picture: tuple[float, float], size: Size) -> tuple[bool, bool, float]:
    """Of the sizes that have its proportions, one that it fits at 300 or 600 dpi is the likeliest."""
    size = size.oriented(picture[0] > picture[1])
    misshape = _misshape(picture, size)
    dpis = [picture[0] * INCH / (size.width + more) for more in (0, INCH / 4)]
    is_exact = any(abs(dpi / usual - 1) < 0.006 for dpi in dpis for usual in (300, 600))
    return misshape > 0.01, not is_exact, misshape if misshape > 0.01 else 0.0
