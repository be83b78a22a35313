"""A font file's bytes, out of any WOFF wrapping, and fontTools' way in and out of them."""

import hashlib
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from printkit.base.files import shown
from printkit.base.limits import MOST_FONT_BYTES
from printkit.base.problems import Fault

_WOFF_SIGNATURES = (b"wOFF", b"wOF2")
_UNPACKED_LENGTH = slice(16, 20)  # in a WOFF header


def unreadable(path: Path) -> Fault:
    hint = "printkit reads TTF, OTF, TTC, WOFF and WOFF2 fonts; if this is one, download or export it again"
    return Fault(f'"{shown(path)}" is not a font, or is damaged', hint)


def unpacked(path: Path) -> bytes:
    """Read a font file. Of a WOFF or WOFF2 file, return the font inside it."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Fault(f'"{shown(path)}" cannot be read: {(error.strerror or "unknown cause").lower()}') from error
    if not data.startswith(_WOFF_SIGNATURES):
        return data
    if int.from_bytes(data[_UNPACKED_LENGTH]) > MOST_FONT_BYTES:
        raise Fault(f'"{shown(path)}" unpacks to more than the limit of {MOST_FONT_BYTES // 2**20} MB')
    return converted(data, "", path, lambda: _unwrapped(data))


def _unwrapped(data: bytes) -> bytes:
    font = opened(data)
    font.flavor = None
    return saved(font)


def converted(data: bytes, variant: str, path: Path, convert: Callable[[], bytes]) -> bytes:
    """Return what `convert` makes of a font, which is kept on disk. `variant` tells one font's conversions apart."""
    from printkit.fonts.cache import cached

    name = hashlib.sha256(data + variant.encode()).hexdigest()
    try:
        return cached(name, b"", convert)
    except Exception as error:  # fontTools raises whatever a damaged table happens to cause
        raise unreadable(path) from error


def opened(data: bytes, number: int = 0) -> Any:
    import logging

    from fontTools.ttLib import TTFont

    # fontTools logs every harmless quirk of a font to stderr.
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    return TTFont(BytesIO(data), fontNumber=number, recalcBBoxes=False, recalcTimestamp=False)


def saved(font: Any) -> bytes:
    stream = BytesIO()
    font.save(stream)
    return stream.getvalue()
