"""manifest.json: what is in a target's folder, and where each card lies."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from printkit.base.geometry import Rect
from printkit.impose.stacks import Placement, Spot

NAME = "manifest.json"
FORMAT = 1


@dataclass(frozen=True)
class Entry:
    """A file, or a folder with `contents`. The kit, the job ticket and the credits belong to no component."""

    path: str
    kind: str
    component: str = ""
    suffix: str = ""
    count: int = 0
    size: str = ""
    pages: int = 0
    contents: Sequence[str] = ()
    details: Mapping[str, Any] = field(default_factory=dict)

    @property
    def files(self) -> Sequence[str]:
        return [f"{self.path}/{name}" for name in self.contents] or [self.path]


def cards_record(placements: Iterable[Placement]) -> list[dict[str, object]]:
    return [{"name": name, "front": _spot(front), "back": _spot(back)} for name, front, back in placements]


def _spot(spot: Spot | None) -> dict[str, float] | None:
    if spot is None:
        return None
    return {"page": spot.page + 1, **_area(spot.area), "turn": spot.turn}


@lru_cache(maxsize=4096)
def _area(area: Rect) -> dict[str, float]:
    return {key: round(value, 2) for key, value in area._asdict().items()}


def write_manifest(path: Path, heading: Mapping[str, object], entries: Sequence[Entry]) -> None:
    """Write a line for each key and each file. Indenting the lot would take longer than imposing it."""
    lines = [f"  {_json(key)}: {_json(value)}," for key, value in {"format": FORMAT, **heading}.items()]
    files = ",\n".join(f"    {_json(_record(entry))}" for entry in entries)
    path.write_bytes("\n".join(["{", *lines, '  "files": [', files, "  ]", "}", ""]).encode("utf-8", "replace"))


def read_entries(folder: Path) -> list[Entry]:
    """Read what an earlier build wrote here. Without a sound manifest, nothing is known to be printkit's."""
    path = folder / NAME
    try:
        if path.is_symlink() or not path.is_file():
            return []
        manifest = json.loads(path.read_bytes())
        if manifest["format"] != FORMAT:
            return []
        return [_entry(record) for record in manifest["files"]]
    except (OSError, ValueError, KeyError, TypeError, OverflowError, RecursionError):
        return []


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _record(entry: Entry) -> dict[str, object]:
    given = {key: value for key, value in vars(entry).items() if value and key != "details"}
    return {**given, **entry.details}


def _entry(record: Mapping[str, Any]) -> Entry:
    details = dict(record)
    words = {key: str(details.pop(key, "")) for key in ("path", "kind", "component", "suffix", "size")}
    count = int(details.pop("count", 0))
    pages = int(details.pop("pages", 0))
    contents = [str(name) for name in details.pop("contents", ())]
    return Entry(**words, count=count, pages=pages, contents=contents, details=details)
