"""The files inside a package: a zip, whose members the newer kind packs again with Zstandard."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from printkit.base.limits import MOST_PACKAGE_BYTES, MOST_VALUES
from printkit.base.problems import Fault

EXPORT_AGAIN = "export it from Anki again"
_ZSTANDARD = b"\x28\xb5\x2f\xfd"
# A package has the later of these too, with one note that asks for a newer Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_VARINT, _EIGHT_BYTES, _SIZED, _FOUR_BYTES = 0, 1, 2, 5


def damaged() -> Fault:
    return Fault("this is not an Anki package, or it is damaged", EXPORT_AGAIN)


class Package:
    """Nothing is written to the disk, and no member is unpacked beyond the limit."""

    def __init__(self, path: Path) -> None:
        try:
            self._zip = zipfile.ZipFile(path)
        except _DAMAGE:
            raise damaged() from None

    def close(self) -> None:
        self._zip.close()

    def collection(self) -> bytes:
        for name in _COLLECTIONS:
            if name in self._zip.namelist():
                return self._member(name)
        raise damaged()

    def media(self, name: str) -> bytes | None:
        """Give the picture or the sound that the notes call by this name."""
        if name not in self._members_by_name:
            return None
        return self._member(self._members_by_name[name])

    @cached_property
    def _members_by_name(self) -> dict[str, str]:
        present = set(self._zip.namelist())
        if "media" not in present:
            return {}
        listing = self._member("media")
        if listing.startswith(b"{"):
            try:
                members = {str(name): member for member, name in json.loads(listing).items()}
            except (ValueError, RecursionError):
                raise damaged() from None
        else:
            entries = (entry for number, entry in message_fields(listing) if number == 1)
            members = {text_field(entry, 1): str(index) for index, entry in enumerate(entries)}
        return {name: member for name, member in members.items() if member in present}

    def _member(self, name: str) -> bytes:
        # Python unpacks the other methods of a zip whole, whatever is asked for.
        if self._zip.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged()
        _refuse_too_large(self._zip.getinfo(name).file_size)
        try:
            with self._zip.open(name) as member:
                data = member.read(MOST_PACKAGE_BYTES)
        except _DAMAGE:
            raise damaged() from None
        if data.startswith(_ZSTANDARD):
            return _unpacked(data)
        return data


def _unpacked(data: bytes) -> bytes:
    import zstandard

    parts = []
    size = 0
    try:
        reader = zstandard.ZstdDecompressor().stream_reader(data)
        while part := reader.read(2**20):
            size += len(part)
            _refuse_too_large(size)
            parts.append(part)
    except zstandard.ZstdError:
        raise damaged() from None
    return b"".join(parts)


def _refuse_too_large(size: int) -> None:
    if size > MOST_PACKAGE_BYTES:
        message = f"a file in this package unpacks to more than the limit of {MOST_PACKAGE_BYTES // 2**20} MB"
        raise Fault(message, "export one deck at a time, without its scheduling")


def text_field(message: bytes, wanted: int) -> str:
    for number, value in message_fields(message):
        if number == wanted:
            return value.decode(errors="replace")
    return ""


def message_fields(message: bytes) -> Iterator[tuple[int, bytes]]:
    """Give the texts and inner messages of a Protocol Buffers message, each with its field's number."""
    position = 0
    for _ in range(MOST_VALUES):
        if position >= len(message):
            return
        key, position = _varint(message, position)
        number, kind = divmod(key, 8)
        if kind == _SIZED:
            size, position = _varint(message, position)
            yield number, message[position : position + size]
            position += size
        elif kind == _VARINT:
            _, position = _varint(message, position)
        elif kind in (_EIGHT_BYTES, _FOUR_BYTES):
            position += 8 if kind == _EIGHT_BYTES else 4
        else:
            break
    raise damaged()


def _varint(data: bytes, position: int) -> tuple[int, int]:
    """Read a number of seven bits to the byte, and give it with the position after it."""
    value = 0
    for count, byte in enumerate(data[position : position + 10]):
        value |= (byte & 0x7F) << (7 * count)
        if byte < 0x80:
            return value, position + count + 1
    raise damaged()
