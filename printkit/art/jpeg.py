"""Reading a JPEG by its markers, which costs a small part of what decoding it would."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # in compressed data, FF is followed by 00 or a restart
_START = b"\xff\xd8"
_END = b"\xff\xd9"
_START_OF_SCAN = 0xDA
_PLAIN_FRAMES = {0xC0, 0xC1, 0xC2}  # baseline, extended and progressive: what a PDF may hold
_CODING = {0xC4, 0xCC, _START_OF_SCAN, 0xDB, 0xDC, 0xDD}  # tables, scans and the counts that they need
_NOTES = {0xFE, *range(0xE0, 0xF0)}  # comments, and what programs add: EXIF, XMP, IPTC and thumbnails
_JFIF = (0xE0, b"JFIF\0")
_ADOBE = (0xEE, b"Adobe")
_JFIF_LENGTH = 14
_ADOBE_LENGTH = 12


class _JpegSegment(NamedTuple):
    marker: int
    fields: bytes
    scan: bytes = b""  # the compressed pixels that follow

    def written(self) -> bytes:
        return bytes((0xFF, self.marker)) + (len(self.fields) + 2).to_bytes(2) + self.fields + self.scan


def bare_jpeg(data: bytes) -> bytes | None:
    """Return the JPEG with only what its pixels need, or None if it is coded in a way that a PDF may not hold.

    Raises an error if the picture breaks off or is overwritten.
    """
    segments = list(_segments(data))
    first_scan = [segment.marker for segment in segments].index(_START_OF_SCAN)
    header = list(_needed(segments[: first_scan + 1]))
    if not any(segment.marker in _PLAIN_FRAMES for segment in header):
        return None
    _try_tables(header)
    later = [segment for segment in segments[first_scan + 1 :] if segment.marker in _CODING]
    return _joined(header + later)


def _segments(data: bytes) -> Iterator[_JpegSegment]:
    """Yield the first picture's segments. Whatever lies between them, or after its end, is passed over."""
    has_scan = False
    found = _MARKER.search(data, len(_START))
    while found:
        marker = found[0][1]
        if has_scan and found[0] == _END:
            return
        if has_scan and marker not in _CODING and marker not in _NOTES:
            break
        start = found.end()
        end = start + int.from_bytes(data[start : start + 2])
        fields = data[start + 2 : end]
        found = _MARKER.search(data, end)
        if marker == _START_OF_SCAN and found:
            has_scan = True
            yield _JpegSegment(marker, fields, data[end : found.start()])
        else:
            yield _JpegSegment(marker, fields)
    raise ValueError("the JPEG has no proper end")


def _needed(header: list[_JpegSegment]) -> Iterator[_JpegSegment]:
    """Yield all but the notes. Two of those tell a decoder how the colours are coded, so their fixed fields stay."""
    for segment in header:
        marker, fields, _ = segment
        if marker not in _NOTES:
            yield segment
        elif (marker, fields[:5]) == _JFIF and len(fields) >= _JFIF_LENGTH:
            yield _JpegSegment(marker, fields[: _JFIF_LENGTH - 2] + b"\0\0")  # the last two are its thumbnail's size
        elif (marker, fields[:5]) == _ADOBE and len(fields) >= _ADOBE_LENGTH:
            yield _JpegSegment(marker, fields[:_ADOBE_LENGTH])


def _joined(segments: list[_JpegSegment]) -> bytes:
    return b"".join([_START, *(segment.written() for segment in segments), _END])


def _try_tables(header: list[_JpegSegment]) -> None:
    """Decode the header as a picture of one pixel, so that the decoder itself judges its tables."""
    from PIL.JpegImagePlugin import JpegImageFile

    tiny = []
    for marker, fields, _ in header:
        if marker in _PLAIN_FRAMES:
            fields = fields[:1] + b"\0\1\0\1" + fields[5:]
        tiny.append(_JpegSegment(marker, fields))
    JpegImageFile(BytesIO(_joined(tiny))).load()
