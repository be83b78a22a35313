"""Pictures that are stored inside a Markdown file, as Google Docs saves them.

Their lines are past every limit on a text, so each is taken out, and a short name stands in its place.
"""

import binascii
import re
from hashlib import sha256

from printkit.base.files import Files, StoredFile
from printkit.base.places import MarkdownSource, SourceFile

_IN_BASE64 = re.compile(r"data:image/(?P<kind>[a-z]{1,10})[\w+.=;-]{0,60};base64,(?P<data>[A-Za-z0-9+/]{40,}+=*+)")


def take_out_pictures(file: SourceFile, files: Files) -> MarkdownSource:
    """Hand a file's stored pictures to `files`, which then finds them by their names."""
    whole = "\n".join(file.lines)
    cuts: list[tuple[int, int]] = []
    removed = 0

    def short_name(address: re.Match[str]) -> str:
        nonlocal removed
        name = store(_decoded(address["data"]), address["kind"], files)
        length = len(address[0]) - len(name)
        cuts.append((address.start() - removed, length))
        removed += length
        return name

    text = _IN_BASE64.sub(short_name, whole)
    if cuts:
        file = SourceFile(file.name, text.split("\n"))
    return MarkdownSource(file, whole, cuts)


def store(data: bytes, kind: str, files: Files) -> str:
    """Keep a picture, and give its name, which changes when it does."""
    name = f"stored-{sha256(data).hexdigest()[:12]}.{kind}"
    files.stored.setdefault(name, StoredFile(name, data))
    return name


def _decoded(typed: str) -> bytes:
    """Decode as much as there is. One that is cut short is found to be so when it is opened."""
    digits = typed.rstrip("=")
    if len(digits) % 4 == 1:
        digits = digits[:-1]
    return binascii.a2b_base64(digits + "==")
