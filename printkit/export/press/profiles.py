"""Press profiles: the two that ship, or the shop's own."""

from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from PIL import ImageCms

from printkit.base.files import shown
from printkit.base.folders import ASSETS
from printkit.base.known_names import suggest
from printkit.base.problems import PrintkitError

# The file, and its printing condition's name in the ICC's registry.
_SHIPPED = {"swop": ("TR003_240.icc", "CGATS TR 003"), "fogra39": ("ISOcoated_v2_300_bas.icc", "FOGRA39")}
_HINT = "ask the shop for the ICC profile of its press and paper"


@dataclass(frozen=True, eq=False)
class PressProfile:
    data: bytes = field(repr=False)
    description: str
    condition: str | None  # None for the user's own
    from_rgb: ImageCms.ImageCmsTransform
    to_rgb: ImageCms.ImageCmsTransform

    @property
    def version(self) -> int:
        return self.data[8]


def load_profile(choice: str | Path) -> PressProfile:
    if isinstance(choice, Path):
        path = choice
        condition = None
    elif choice in _SHIPPED:
        file_name, condition = _SHIPPED[choice]
        path = ASSETS / "profiles" / file_name
    else:
        raise PrintkitError(f'there is no press profile "{choice}"', suggest(choice, _SHIPPED))
    try:
        data = path.read_bytes()
    except OSError as error:
        raise PrintkitError(f'the profile "{shown(path)}" could not be read: {error.strerror}') from None
    if data[36:40] != b"acsp":
        raise PrintkitError(f'"{shown(path)}" is not an ICC profile', _HINT)
    if data[12:20] != b"prtrCMYK":
        raise PrintkitError(f'"{shown(path)}" is not the profile of a CMYK press', _HINT)
    # Paper stays bare and shadows keep their detail. Without its cache, a transform can be shared by threads.
    intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOCACHE
    try:
        press = ImageCms.ImageCmsProfile(BytesIO(data))
        screen = ImageCms.createProfile("sRGB")
        from_rgb = ImageCms.buildTransform(screen, press, "RGB", "CMYK", intent, flags)
        to_rgb = ImageCms.buildTransform(press, screen, "CMYK", "RGB", intent, flags)
    except (OSError, ImageCms.PyCMSError):
        raise PrintkitError(f'the profile "{shown(path)}" is damaged', _HINT) from None
    return PressProfile(data, press.profile.profile_description or path.stem, condition, from_rgb, to_rgb)
