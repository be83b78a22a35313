"""Bringing a picture's colours into sRGB."""

from functools import lru_cache
from io import BytesIO
from itertools import product

from PIL import Image, ImageChops, ImageCms

from printkit.base.folders import ASSETS

_PRESS_PROFILE = ASSETS / "profiles" / "TR003_240.icc"
_SPACES = {"L": b"GRAY", "RGB": b"RGB ", "CMYK": b"CMYK"}


@lru_cache(maxsize=16)
def to_srgb(mode: str, profile: bytes | None) -> ImageCms.ImageCmsTransform | None:
    """Make the transform for an L, RGB or CMYK picture with this profile. Return None if it is sRGB already."""
    declared = profile[16:20] if profile else None
    # Editors leave an RGB profile on a picture that they have made grey, and viewers pass over it.
    if not profile or (declared != _SPACES[mode] and declared in _SPACES.values()):
        if mode != "CMYK":
            return None
        profile = _PRESS_PROFILE.read_bytes()
    transform = ImageCms.buildTransform(
        ImageCms.ImageCmsProfile(BytesIO(profile)),
        ImageCms.createProfile("sRGB"),
        mode,
        "RGB",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOCACHE,  # without its cache, threads can share it
    )
    if mode != "CMYK" and _changes_nothing(transform, mode):
        return None
    return transform


def _changes_nothing(transform: ImageCms.ImageCmsTransform, mode: str) -> bool:
    """Judge a profile by what it does, since sRGB comes as many different files under many names."""
    colors = b"".join(map(bytes, product(range(0, 256, 17), repeat=len(mode))))
    sample = Image.frombytes(mode, (len(colors) // len(mode), 1), colors)
    return max(ImageChops.difference(transform.apply(sample), sample.convert("RGB")).tobytes()) <= 3
