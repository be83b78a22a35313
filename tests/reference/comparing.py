"""Whether two pictures show the same drawing."""

from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

# In levels out of 255. One pixel may be a little off, as on an edge that is smoothed another way; the average of a
# patch hardly at all, so that a slight change of colour is seen too.
PIXEL_TOLERANCE = 40
PATCH_TOLERANCE = 5
PATCH_RADIUS = 4


def opened(path: Path) -> Image.Image:
    with Image.open(path) as picture:
        return picture.convert("RGB")


def mismatch(before: Image.Image, after: Image.Image) -> str | None:
    """How they differ, or None if they are alike."""
    if before.size != after.size:
        return f"was {before.width}×{before.height} pixels, and is {after.width}×{after.height}"
    area = differing(before, after).getbbox()
    return area and "differs between pixels ({}, {}) and ({}, {})".format(*area)


def differing(before: Image.Image, after: Image.Image) -> Image.Image:
    """A mask of the pixels that are out of tolerance."""
    blur = ImageFilter.BoxBlur(PATCH_RADIUS)
    patches = _apart(before.filter(blur), after.filter(blur), PATCH_TOLERANCE)
    return ImageChops.lighter(_apart(before, after, PIXEL_TOLERANCE), patches)


def _apart(one: Image.Image, other: Image.Image, tolerance: int) -> Image.Image:
    red, green, blue = ImageChops.difference(one, other).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 255 * (level > tolerance))
