"""Colour spaces, and the ink in shadings and images."""

from io import BytesIO
from typing import Any, NamedTuple

import pikepdf
from PIL import Image, ImageChops, ImageMath

from printkit.base.limits import MOST_PIXELS

GRAY = "gray"
RGB = "RGB"
CMYK = "CMYK"
MANAGED = "managed"
SPOT = "spot"
PATTERN = "pattern"
_DEVICES = {"/DeviceGray": GRAY, "/G": GRAY, "/DeviceRGB": RGB, "/RGB": RGB, "/DeviceCMYK": CMYK, "/CMYK": CMYK}
_PROCESS = {"/Cyan", "/Magenta", "/Yellow", "/Black", "/None", "/All"}


class ColorSpace(NamedTuple):
    kind: str
    inks: bool = False  # its values are amounts of ink
    spots: tuple[str, ...] = ()
    table: bytes = b""  # of an indexed CMYK space
    plates: int = 1  # that each of its values marks: four for the registration colour, and none for "None"


def color_space(value: Any, resources: Any) -> ColorSpace:
    """Read a colour space. Raises KeyError for a name that the resources lack."""
    if isinstance(value, pikepdf.Name):
        return _named_space(str(value), resources)
    family = str(value[0])
    if family == "/ICCBased":
        return ColorSpace(MANAGED, value[1].get("/N") == 4)
    if family in ("/CalRGB", "/CalGray", "/Lab"):
        return ColorSpace(MANAGED)
    if family in ("/Indexed", "/I"):
        return _indexed_space(color_space(value[1], resources), value[3])
    if family == "/Separation":
        return _spot_space([str(value[1])])
    if family == "/DeviceN":
        return _spot_space([str(name) for name in value[1]])
    if family == "/Pattern" and len(value) > 1:
        return color_space(value[1], resources)._replace(kind=PATTERN)
    return color_space(value[0], resources)


def _named_space(name: str, resources: Any) -> ColorSpace:
    if _DEVICES.get(name) == RGB and "/DefaultRGB" in resources.get("/ColorSpace", {}):
        return color_space(resources["/ColorSpace"]["/DefaultRGB"], {})
    if name in _DEVICES:
        return ColorSpace(_DEVICES[name], _DEVICES[name] == CMYK)
    if name == "/Pattern":
        return ColorSpace(PATTERN)
    return color_space(resources["/ColorSpace"][name], {})


def _indexed_space(base: ColorSpace, lookup: Any) -> ColorSpace:
    table = lookup.read_bytes() if isinstance(lookup, pikepdf.Stream) else bytes(lookup)
    if base.kind != CMYK:
        table = b""
    return base._replace(inks=False, table=table)


def _spot_space(names: list[str]) -> ColorSpace:
    plates = 1
    if names == ["/All"]:
        plates = 4
    elif set(names) == {"/None"}:
        plates = 0
    return ColorSpace(SPOT, True, tuple(name[1:] for name in names if name not in _PROCESS), plates=plates)


def _filters_of(stream: Any) -> list[str]:
    filters = stream.get("/Filter", [])
    if isinstance(filters, pikepdf.Name):
        return [str(filters)]
    return [str(name) for name in filters]


def blends_in_rgb(holder: Any) -> bool:
    """Say whether a page or a form is a transparency group whose colours are mixed as RGB."""
    space = holder.get("/Group", {}).get("/CS")
    if isinstance(space, pikepdf.Array):
        return bool(space[0] == "/CalRGB" or (space[0] == "/ICCBased" and space[1].get("/N") == 3))
    return bool(space == "/DeviceRGB")


def function_ink(function: Any) -> float | None:
    """Find the most ink that a shading's function gives, or None where that cannot be told."""
    if not isinstance(function, pikepdf.Dictionary):
        return None
    kind = function.get("/FunctionType")
    if kind == 2:
        return max(float(sum(function.get(end, [default]))) for end, default in (("/C0", 0), ("/C1", 1)))
    if kind == 3:
        parts = [function_ink(part) for part in function.Functions]
        if None not in parts:
            return max(part or 0.0 for part in parts)
    return None


def image_ink(image: Any, space: ColorSpace) -> float | None:
    """Find the most ink at any pixel, or None where that cannot be told."""
    width = int(image.Width)
    height = int(image.Height)
    if image.get("/BitsPerComponent") != 8 or width * height > MOST_PIXELS:
        return None
    filters = _filters_of(image)
    if filters != ["/DCTDecode"] and {"/DCTDecode", "/JPXDecode"} & set(filters):
        return None
    if space.table:
        used = set(image.read_bytes(pikepdf.StreamDecodeLevel.specialized))
        return max(sum(space.table[4 * index : 4 * index + 4]) for index in used) / 255
    if space.kind == SPOT:
        return None
    if filters == ["/DCTDecode"]:
        with Image.open(BytesIO(image.read_raw_bytes()), formats=["JPEG"]) as jpeg:
            pixels = ImageChops.invert(jpeg)  # Pillow turns every CMYK JPEG over; a PDF leaves that to Decode
    else:
        pixels = Image.frombytes("CMYK", (width, height), image.read_bytes(pikepdf.StreamDecodeLevel.specialized))
    decode = image.get("/Decode", [0, 1])
    if decode[0] > decode[1]:
        pixels = ImageChops.invert(pixels)
    bands = dict(zip("cmyk", pixels.split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **bands)
    _, most = total.getextrema()
    return float(most / 255)
