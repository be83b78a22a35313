"""The key `images_from`, which names a folder where each card's picture is called after it."""

import os
from collections.abc import Sequence
from pathlib import PureWindowsPath

from printkit.art.nearby import NearbyPictures
from printkit.base.files import Files
from printkit.content.keys import Keys
from printkit.source.nodes import Scalar, Table

_PICTURE_KEYS = {"name": "image", "back": "back"}  # for each key that may name a picture, the one that gets it


def with_named_images(entries: Sequence[Table], keys: Keys, files: Files) -> list[Table]:
    """Give each entry that has no image the one that has its name, and let a back's words stand for a picture."""
    named = list(entries)
    for key, given in _folders_of_images(keys).items():
        folder = files.folder / given.text.replace("\\", "/")
        if not os.path.isdir(folder) or not files.allows(folder):  # noqa: PTH112 - which never raises
            hint = "name a folder inside the game's, as in images_from: art"
            keys.problems.error(given.place, f'the game has no folder "{given.text}"', hint)
            continue
        nearby = NearbyPictures(folder)
        named = [_with_its_image(entry, key, nearby, files) for entry in named]
    return named


def _folders_of_images(keys: Keys) -> dict[str, Scalar]:
    """Give the folder for each key whose values the pictures are called after."""
    node = keys.node("images_from")
    if isinstance(node, Table):
        inner = Keys(node, _PICTURE_KEYS, "images_from", keys.problems, node.place)
        folders = {key: inner.scalar(key) for key in _PICTURE_KEYS}
    else:
        folders = {"name": keys.scalar("images_from")}
    return {key: folder for key, folder in folders.items() if folder}


def _with_its_image(entry: Table, key: str, nearby: NearbyPictures, files: Files) -> Table:
    name = entry.values.get(key)
    if not isinstance(name, Scalar) or (key == "name" and "image" in entry.values):
        return entry
    words = name.text
    if key == "back":
        words = PureWindowsPath(words).name
    path = nearby.called_after(words)
    if path is None:
        return entry
    own_key = _PICTURE_KEYS[key]
    image = Scalar(os.path.relpath(path, files.folder), name.place)
    return Table(entry.values | {own_key: image}, entry.key_places | {own_key: entry.key_places[key]}, entry.place)
