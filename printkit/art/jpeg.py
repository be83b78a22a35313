"""Checking a JPEG by its markers, which costs a small part of what decoding it would."""

import re
from io import BytesIO
from typing import NamedTuple

_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # in compressed data, FF is followed by 00 or a restart
_START_OF_SCAN, _END_OF_IMAGE = 0xDA, 0xD9
_PLAIN_FRAMES = {0xC0, 0xC1, 0xC2}  # baseline, extended and progressive: what a PDF may hold
_AFTER_A_SCAN = {0xC4, 0xCC, 0xDA, 0xDB, 0xDC, 0xDD, 0xFE, *range(0xE0, 0xF0)}


class Survey(NamedTuple):
    length: int  # without whatever a phone has added after the picture
    plain: bool  # coded in a way that every PDF reader knows


def survey(data: bytes) -> Survey:
    """Walk from marker to marker. Raises an error if the picture breaks off or is overwritten."""
    position, frame, scan = 2, 0, 0
    while found := _MARKER.search(data, position):
        marker, position = found[0][1], found.end()
        if marker == _END_OF_IMAGE and scan:
            if frame:
                _try_tables(data[:scan], frame)
            return Survey(position, bool(frame))
        if scan and marker not in _AFTER_A_SCAN:
            break
        if marker in _PLAIN_FRAMES:
            frame = position
        position += int.from_bytes(data[position : position + 2], "big")
        if marker == _START_OF_SCAN and not scan:
            scan = position
    raise ValueError("the JPEG has no proper end")


def _try_tables(header: bytes, frame: int) -> None:
    """Decode the header as a picture of one pixel, so that the decoder itself judges its tables."""
    from PIL.JpegImagePlugin import JpegImageFile

    JpegImageFile(BytesIO(header[: frame + 3] + b"\0\1\0\1" + header[frame + 7 :] + b"\xff\xd9")).load()
