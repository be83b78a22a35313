"""Colours and pictures as CMYK, within an ink limit."""

import math
from functools import lru_cache
from typing import Any

from PIL import Image, ImageMath

from printkit.base.color import Color
from printkit.base.frames import Raster
from printkit.export.operators import LazyDict
from printkit.export.palette import Palette, split_alpha
from printkit.export.press.profiles import PressProfile
from printkit.export.rgb import pixels_of

_TOO_FINE = 1.5  # times what print needs: no halftone screen shows more
_KEPT = 1.2  # times what print needs: what such a picture comes down to
_PICTURES_KEPT = 4  # enough for a ground that every card shares


class Inks(Palette):
    space = "/DeviceCMYK"
    operator = "k"
    passes_jpegs = False
    gradient_steps = 8

    def __init__(self, profile: PressProfile, limit: int) -> None:
        self.limit = limit / 100
        self._profile = profile
        self._colors: LazyDict[tuple[float, ...], tuple[float, ...]] = LazyDict(self._separate)
        self._pictures = lru_cache(_PICTURES_KEPT)(self._separate_picture)
        tints = Image.frombytes("CMYK", (256, 1), b"".join(bytes((0, 0, 0, tint)) for tint in range(256)))
        self._greys = profile.to_rgb.apply(tints).convert("L").tobytes()

    def parts(self, color: Color) -> tuple[float, ...]:
        """Return a colour's inks. The user's own are never changed; preflight reports those over the limit."""
        return color.cmyk or self._colors[color.rgb]

    def pixels(self, raster: Raster, width: int, height: int) -> tuple[Image.Image, Image.Image | None]:
        return self._pictures(raster, width, height)

    def black_tint(self, grey: float) -> float:
        """Find how much black ink alone looks most like this grey."""
        return min(range(256), key=lambda tint: abs(self._greys[tint] - grey * 255)) / 255

    def within_limit(self, image: Image.Image, spare: Image.Image | None = None) -> Image.Image:
        """Bring a picture within the ink limit. The black stays, and the other three give way in proportion.

        `spare` is how far under the limit each pixel must stay.
        """
        most = int(self.limit * 255)
        cyan, magenta, yellow, black = image.split()
        taken = black
        if spare:
            taken = ImageMath.lambda_eval(lambda v: v["k"] + v["spare"], k=black, spare=spare)
        colored = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"], c=cyan, m=magenta, y=yellow)
        _, heaviest = ImageMath.lambda_eval(lambda v: v["sum"] + v["k"], sum=colored, k=taken).getextrema()
        if heaviest <= most:
            return image

        def reduced(v: dict[str, Any]) -> Any:
            allowed = v["min"](v["sum"], v["max"](most - v["k"], 0))
            return v["convert"](v["ink"] * allowed / v["max"](v["sum"], 1), "L")

        inks = [ImageMath.lambda_eval(reduced, ink=ink, sum=colored, k=taken) for ink in (cyan, magenta, yellow)]
        return Image.merge("CMYK", [*inks, black])

    def _separate(self, rgb: tuple[float, ...]) -> tuple[float, ...]:
        """Find its inks by the same route as a picture's, so that it matches the same colour in art beside it."""
        levels = bytes(min(max(round(part * 255), 0), 255) for part in rgb)
        if min(levels) == 255:
            return (0.0, 0.0, 0.0, 0.0)
        inks = self.within_limit(self._profile.from_rgb.apply(Image.frombytes("RGB", (1, 1), levels)))
        return tuple(ink * 10000 // 255 / 10000 for ink in inks.tobytes())

    def _separate_picture(self, raster: Raster, width: int, height: int) -> tuple[Image.Image, Image.Image | None]:
        image = pixels_of(raster, width, height, keep_cmyk=True)
        needed = max(width / image.width, height / image.height)
        if needed * _TOO_FINE < 1:
            size = math.ceil(image.width * needed * _KEPT), math.ceil(image.height * needed * _KEPT)
            image = image.resize(size, Image.Resampling.LANCZOS)
        colors, alpha = split_alpha(image)
        if colors.mode != "CMYK":
            colors = self._profile.from_rgb.apply(colors.convert("RGB"))
        return self.within_limit(colors), alpha
