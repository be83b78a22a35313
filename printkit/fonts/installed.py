"""The fonts installed on this computer: their names, and the characters that each has."""

import json
import operator
import os
import sys
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from printkit.base.problems import Fault
from printkit.fonts.cache import cached
from printkit.fonts.families import Family, family_of, match
from printkit.fonts.sources import FONT_SUFFIXES, FontSource, describe, faces_in

# Chinese characters are drawn differently in each country. These words in a family's name tell which it is for.
_JAPANESE = ("jp", "japanese", "hiragino", "yu", "meiryo", "mincho", "ipaexgothic", "ipaexmincho")
_TRADITIONAL = ("tc", "hk", "jhenghei", "mingliu")
_REGIONAL = {
    "ja": _JAPANESE,
    "ko": ("kr", "malgun", "nanum"),
    "zh": ("sc", "yahei", "simsun"),
    **dict.fromkeys(("zh-tw", "zh-hk", "zh-hant"), _TRADITIONAL),
}
# Hands and cuts for special purposes, which would startle a reader of ordinary text.
_SPECIAL = {"mono", "unifont", "rashi", "nastaliq", "kufi", "display", "ui", "math"}


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home raises where there is none
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home / "AppData" / "Local"))
        return [local / "Microsoft" / "Windows" / "Fonts", Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"]
    if sys.platform == "darwin":
        downloaded = sorted(Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*"))
        return [home / "Library" / "Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts"), *downloaded]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = os.environ.get("XDG_DATA_HOME") or home / ".local" / "share"
    return [home / ".fonts", *(Path(folder) / "fonts" for folder in (own, *shared) if folder)]


class InstalledFonts:
    """An index of the installed fonts. It is kept on disk until one of them changes."""

    def __init__(self) -> None:
        files = dict(_font_files())
        index = cached("installed", ascii(files).encode(), lambda: json.dumps(list(_scan(files))).encode())
        self._ranges: dict[tuple[str, int], list[int]] = {}
        by_family: dict[str, list[FontSource]] = {}
        self._by_other_name: dict[str, list[FontSource]] = {}
        for ranges, described in json.loads(index):
            for source in map(_source_from_json, described):
                self._ranges[source.path, source.number] = ranges
                by_family.setdefault(source.family, []).append(source)
                for name in source.names:
                    self._by_other_name.setdefault(name, []).append(source)
        self.families = {name: family_of(name, by_family[name]) for name in sorted(by_family, key=str.casefold)}

    def find(self, name: str) -> Family | None:
        """Find a family by its own name, or by that of one of its weights, widths or translations."""
        if known := match(name, self.families):
            return self.families[known]
        if known := match(name, self._by_other_name):
            return family_of(known, self._by_other_name[known])
        return None

    def having(self, characters: str, serif: bool, language: str) -> list[Family]:
        """List the families with all these characters, the likeliest to suit first."""
        tags = language.split("-")
        regional = _REGIONAL.get("-".join(tags[:2])) or _REGIONAL.get(tags[0], ())

        def has_all(source: FontSource) -> bool:
            ranges = self._ranges[source.path, source.number]
            return all(bisect_right(ranges, ord(character)) % 2 for character in characters)

        def rank(family: Family) -> tuple[bool, ...]:
            words = family.name.lower().split()
            return (
                bool(regional) and not any(word in regional for word in words),
                not _SPECIAL.isdisjoint(words),
                family.serif != serif,
                not family.has(True, False),
                not family.sources[0].truetype,  # which needs no converting
                "noto" not in words,
            )

        return sorted((family for family in self.families.values() if has_all(family.sources[0])), key=rank)


def _font_files() -> Iterator[tuple[str, tuple[int, int]]]:
    """Yield each installed font file's path, with its length and the time of its last change."""
    for top in font_folders():
        for folder, _, names in sorted(os.walk(top)):
            fonts = [Path(folder, name) for name in sorted(names) if name.lower().endswith(FONT_SUFFIXES)]
            for path in fonts:
                with suppress(OSError):
                    status = path.stat()
                    if status.st_size:
                        yield str(path), (status.st_size, status.st_mtime_ns)


def _scan(files: Iterable[str]) -> Iterator[tuple[list[int], list[FontSource]]]:
    for path in map(Path, files):
        with suppress(Fault, UnicodeError):  # one damaged font must not hide the rest
            for face in faces_in(path, _mapped(path)):
                sources = describe(face, path)
                # A dot marks a font as the system's own, and Last Resort draws every character as a box.
                if not sources[0].family.replace(" ", "").startswith((".", "LastResort")):
                    yield _as_ranges(sorted(face.unicodes)), sources


def _mapped(path: Path) -> Any:
    """Open a font so that only the few tables that are asked for are read. Give None for a WOFF file, or a failure."""
    import uharfbuzz as hb

    with suppress(hb.HarfBuzzError, UnicodeError):
        blob = hb.Blob.from_file_path(str(path))
        if hb.Face(blob).count:
            return blob
    return None


def _as_ranges(codes: list[int]) -> list[int]:
    """List where each run of consecutive codes starts and stops. The codes are in order."""
    skipped = list(map(operator.sub, codes, count()))  # how many are missing before each, which is the same in a run
    ranges = []
    start = 0
    while start < len(codes):
        end = bisect_right(skipped, skipped[start], start)
        ranges += [codes[start], codes[end - 1] + 1]
        start = end
    return ranges


def _source_from_json(fields: list[Any]) -> FontSource:
    """Read back a source, whose tuples JSON has made lists."""
    source = FontSource(*fields)
    return source._replace(axes=tuple((tag, value) for tag, value in source.axes), names=tuple(source.names))
