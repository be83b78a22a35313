"""Keeps the pictures that a Tabletop Simulator download names, since the build that made them will soon be gone."""

from functools import cache
from hashlib import blake2b
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from platformdirs import user_data_path

from printkit.base.saving import FileChange, save
from printkit.deliver.layouts.tabletop_objects import with_local_addresses


def pictures_folder() -> Path:
    """Gives the folder for them, which is not in the cache, since that may be emptied at any time."""
    return user_data_path("printkit", appauthor=False) / "tabletop-simulator"


def with_pictures_kept(saved_object: bytes) -> bytes:
    """Copies the files that a saved object names to where they will stay, and gives one that names the copies."""
    return with_local_addresses(saved_object, cache(_kept))


def _kept(address: str) -> str:
    """Copies a picture under a name made from its contents, so that no later download changes an earlier one."""
    built = Path(url2pathname(urlsplit(address).path))
    data = built.read_bytes()
    copy = pictures_folder() / f"{built.stem}-{blake2b(data, digest_size=8).hexdigest()}{built.suffix}"
    if not copy.exists():
        save(FileChange(copy, None, data), within=copy.parent)
    return copy.resolve().as_uri()
