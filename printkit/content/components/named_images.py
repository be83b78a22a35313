"""The key `images_from`, which names a folder where each card's picture is called after it."""

import os
from collections.abc import Sequence

from printkit.art.nearby import NearbyPictures
from printkit.base.files import Files
from printkit.content.keys import Keys
from printkit.source.nodes import Scalar, Table


def with_named_images(entries: Sequence[Table], keys: Keys, files: Files) -> list[Table]:
    """Give each entry that has no image the one that has its name, if the folder has one."""
    given = keys.scalar("images_from")
    if given is None:
        return list(entries)
    folder = files.folder / given.text.replace("\\", "/")
    if not os.path.isdir(folder) or not files.allows(folder):  # noqa: PTH112 - which never raises
        hint = "name a folder inside the game's, as in images_from: art"
        keys.problems.error(given.place, f'the game has no folder "{given.text}"', hint)
        return list(entries)
    nearby = NearbyPictures(folder)
    return [_with_its_image(entry, nearby, files) for entry in entries]


def _with_its_image(entry: Table, nearby: NearbyPictures, files: Files) -> Table:
    name = entry.values.get("name")
    if "image" in entry.values or not isinstance(name, Scalar):
        return entry
    path = nearby.called_after(name.text)
    if path is None:
        return entry
    image = Scalar(os.path.relpath(path, files.folder), name.place)
    return Table(entry.values | {"image": image}, entry.key_places | {"image": entry.key_places["name"]}, entry.place)
