"""Checking a JPEG by its markers, which costs a small part of what decoding it would."""

import re
from typing import NamedTuple

_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # in compressed data, FF is followed by 00 or a restart
_START_OF_SCAN, _END_OF_IMAGE = 0xDA, 0xD9
_PLAIN_FRAMES = {0xC0, 0xC1, 0xC2}  # baseline, extended and progressive: what a PDF may hold
_AFTER_A_SCAN = {0xC4, 0xCC, 0xDA, 0xDB, 0xDC, 0xDD, 0xFE, *range(0xE0, 0xF0)}


class Survey(NamedTuple):
    length: int  # without whatever a phone has added after the picture
    plain: bool  # coded in a way that every PDF reader knows


def survey(data: bytes) -> Survey:
    """Walk from marker to marker. Raises ValueError if the picture breaks off or is overwritten."""
    position, plain, scanned = 2, False, False
    while found := _MARKER.search(data, position):
        marker, position = found[0][1], found.end()
        if marker == _END_OF_IMAGE and scanned:
            return Survey(position, plain)
        if scanned and marker not in _AFTER_A_SCAN:
            break
        plain = plain or marker in _PLAIN_FRAMES
        scanned = scanned or marker == _START_OF_SCAN
        position += int.from_bytes(data[position : position + 2], "big")
    raise ValueError("the JPEG has no proper end")
