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
    """Raises KeyError for a name that the resources lack."""
    if isinstance(value, pikepdf.Name):
        name = str(value)
        if _DEVICES.get(name) == RGB and "/DefaultRGB" in resources.get("/ColorSpace", {}):
            return color_space(resources["/ColorSpace"]["/DefaultRGB"], {})
        if name in _DEVICES:
            return ColorSpace(_DEVICES[name], _DEVICES[name] == CMYK)
        return ColorSpace(PATTERN) if name == "/Pattern" else color_space(resources["/ColorSpace"][name], {})
    family = str(value[0])
    if family == "/ICCBased":
        return ColorSpace(MANAGED, value[1].get("/N") == 4)
    if family in ("/Indexed", "/I"):
        base = color_space(value[1], resources)
        table = value[3].read_bytes() if isinstance(value[3], pikepdf.Stream) else bytes(value[3])
        return base._replace(inks=False, table=table if base.kind == CMYK else b"")
    if family in ("/Separation", "/DeviceN"):
        names = [str(name) for name in value[1]] if family == "/DeviceN" else [str(value[1])]
        plates = 4 if names == ["/All"] else 0 if set(names) == {"/None"} else 1
        return ColorSpace(SPOT, True, tuple(name[1:] for name in names if name not in _PROCESS), plates=plates)
    if family == "/Pattern":
        return color_space(value[1], resources)._replace(kind=PATTERN) if len(value) > 1 else ColorSpace(PATTERN)
    return ColorSpace(MANAGED) if family in ("/CalRGB", "/CalGray", "/Lab") else color_space(value[0], resources)


def blends_in_rgb(holder: Any) -> bool:
    """Whether a page or a form is a transparency group whose colours are mixed as RGB."""
    space = holder.get("/Group", {}).get("/CS")
    if isinstance(space, pikepdf.Array):
        return bool(space[0] == "/CalRGB" or (space[0] == "/ICCBased" and space[1].get("/N") == 3))
    return bool(space == "/DeviceRGB")


def function_ink(function: Any) -> float | None:
    """The most ink that a shading's function gives, or None where that cannot be told."""
    kind = function.get("/FunctionType") if isinstance(function, pikepdf.Dictionary) else None
    if kind == 2:
        return max(float(sum(function.get(end, [default]))) for end, default in (("/C0", 0), ("/C1", 1)))
    if kind == 3:
        parts = [function_ink(part) for part in function.Functions]
        return None if None in parts else max(part or 0.0 for part in parts)
    return None


def image_ink(image: Any, space: ColorSpace) -> float | None:
    """The most ink at any pixel, or None where that cannot be told."""
    size = int(image.Width), int(image.Height)
    if image.get("/BitsPerComponent") != 8 or size[0] * size[1] > MOST_PIXELS:
        return None
    filters = image.get("/Filter", [])
    filters = [str(filters)] if isinstance(filters, pikepdf.Name) else [str(name) for name in filters]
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
        pixels = Image.frombytes("CMYK", size, image.read_bytes(pikepdf.StreamDecodeLevel.specialized))
    decode = image.get("/Decode", [0, 1])
    if decode[0] > decode[1]:
        pixels = ImageChops.invert(pixels)
    bands = dict(zip("cmyk", pixels.split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **bands)
    return float(total.getextrema()[1] / 255)
