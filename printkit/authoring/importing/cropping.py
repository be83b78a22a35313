"""Whether a deck's pictures can be cropped to their box, or must be shown whole."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from math import ceil
from pathlib import Path
from typing import NamedTuple

from printkit.art.opening import open_picture
from printkit.art.rasters import opened
from printkit.base.files import Files
from printkit.base.frames import Raster
from printkit.base.problems import Fault

_MOST_SAMPLES = 12
_SIDE = 32  # pixels, of the copy that is looked at
_PALE = 225  # of 255
_LEAST_KEPT = 0.6  # of a picture that is cropped
_CARD = 1.4  # its height over its width
# The usual height over the width of the picture's box, on each template that takes `fit`.
_BOXES = dict.fromkeys(("dossier", "trading", "event", "prompt", "spell", "stat-block", "word-list"), 0.75)
_BOXES |= {"picture": 1.05, "full-art": 1.1}


class PictureSample(NamedTuple):
    tallness: float  # its height over its width
    is_cut_out: bool  # it is a drawing, or stands on a clear or a pale ground


def sample_pictures(paths: Collection[Path], files: Files) -> list[PictureSample]:
    """Look at a few pictures from all over a deck. A faulty one is left for the new game's check."""
    samples = []
    for path in list(paths)[:: ceil(len(paths) / _MOST_SAMPLES) or 1]:
        with suppress(Fault):
            picture = open_picture(path, files)
            if isinstance(picture, Raster):
                samples.append(PictureSample(picture.height / picture.width, _has_a_bare_ground(picture)))
            else:
                samples.append(PictureSample(picture.frame.height / picture.frame.width, is_cut_out=True))
    return samples


def must_show_whole(samples: Sequence[PictureSample], template: str, has_words: bool) -> bool:
    """Tell whether the template would crop a drawing, or much of any other picture."""
    if template not in _BOXES:
        return False
    if template == "picture" and not has_words:
        # One of about a card's shape is a finished card, which must reach the edges.
        return any(_share_kept(sample, _CARD) < (0.85 if sample.is_cut_out else _LEAST_KEPT) for sample in samples)
    losing = [sample for sample in samples if _share_kept(sample, _BOXES[template]) < _LEAST_KEPT]
    return 4 * len(losing) > len(samples) or any(sample.is_cut_out for sample in samples)


def _share_kept(sample: PictureSample, box: float) -> float:
    return min(sample.tallness / box, box / sample.tallness)


def _has_a_bare_ground(picture: Raster) -> bool:
    """Tell whether most of its rim, and a good part of the whole, is clear or pale."""
    from PIL import Image

    with opened(picture.path) as image:
        image.draft("RGB", (_SIDE, _SIDE))
        small = image.resize((_SIDE, _SIDE), Image.Resampling.NEAREST).convert("RGBA")
    greys = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("L").tobytes()
    rim = greys[:_SIDE] + greys[-_SIDE:] + greys[::_SIDE] + greys[_SIDE - 1 :: _SIDE]
    return _share_pale(rim) > 0.7 and _share_pale(greys) > 0.25


def _share_pale(greys: bytes) -> float:
    return sum(grey >= _PALE for grey in greys) / len(greys)
