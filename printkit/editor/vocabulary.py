"""The names that the editor's controls offer: fonts, icons, files and the keys of its forms."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from printkit.art.icons import IconSet
from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.authoring.schemas import SCHEMA_NAMES, schema_of
from printkit.base.color import BLACK
from printkit.base.frames import Shape
from printkit.content.editions.edition import po_files
from printkit.editing.folder import GameFolder
from printkit.editor.forms import box_keys, component_kinds, field_types
from printkit.editor.print_options import print_options
from printkit.editor.printing import targets
from printkit.editor.views import FileListsView, IconView, VocabularyView
from printkit.fonts.families import SHIPPED
from printkit.fonts.installed import InstalledFonts
from printkit.fonts.sources import FONT_SUFFIXES
from printkit.preview.describe import path_data
from printkit.source.formats import text_suffixes

_MOST_ICONS = 120
_MOST_FILES = 5000
_HIDDEN = re.compile(r"(^|/)[.~]")


def vocabulary() -> VocabularyView:
    return {
        "fonts": _font_names(),
        "printOptions": print_options(),
        "schemas": {name: schema_of(name) for name in SCHEMA_NAMES},
        "targets": targets(),
        "boxKeys": box_keys(),
        "fieldTypes": field_types(),
        "componentKinds": component_kinds(),
    }


@cache
def _font_names() -> list[str]:
    installed = [name for name in InstalledFonts().families if name not in SHIPPED]
    return [*sorted(SHIPPED), *installed]


def paths_in(folder: GameFolder) -> list[Path]:
    """Lists what is in a game's folder, three levels deep."""
    return [*folder.root.glob("*"), *folder.root.glob("*/*"), *folder.root.glob("*/*/*")]


def file_lists(folder: GameFolder, paths: Iterable[Path]) -> FileListsView:
    """Sorts the game's own files among these paths by what they can be used for."""
    found = {folder.name_of(path) for path in paths if folder.holds(path) and path.is_file()}
    names = [name for name in found if not name.startswith("output/") and not _HIDDEN.search(name)]
    names.sort(key=lambda name: (name.count("/"), name != "game.yaml", name))

    def ending_in(suffixes: tuple[str, ...]) -> list[str]:
        return [name for name in names if name.lower().endswith(suffixes)][:_MOST_FILES]

    return {
        "texts": ending_in(text_suffixes()),
        "pictures": ending_in(PICTURE_SUFFIXES),
        "fontFiles": ending_in(FONT_SUFFIXES),
        "languages": [path.stem for path in po_files(folder.root) if folder.name_of(path) in found],
    }


def icons(words: str) -> list[IconView]:
    """Finds icons by words in their names, and gives each with its outline."""
    icon_set = IconSet()
    if words:
        names = sorted(icon_set.search(words[:100]), key=lambda name: name != words)
    else:  # the short aliases come first, being the icons that games use most
        names = sorted(icon_set.names(), key=lambda name: icon_set.canonical(name) == name)
    found: list[IconView] = []
    for name in names[:_MOST_ICONS]:
        frame = icon_set.frame(name, BLACK)
        path = "".join(path_data(item.outline) for item in frame.items if isinstance(item, Shape))
        found.append({"name": name, "size": frame.width, "path": path})
    return found
