"""The gallery: the built-in card templates, each with a few sample cards, and a PDF that shows them."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Literal, NamedTuple

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.authoring.built_in_templates import description_of
from printkit.authoring.showing import build_for_home
from printkit.base.folders import ASSETS, BUILT_IN_TEMPLATES
from printkit.base.known_names import suggest
from printkit.base.problems import Problems, UsageError
from printkit.source.nodes import Table, end_of, scalars
from printkit.source.read import read_yaml

_SAMPLES = ASSETS / "gallery"


class GalleryTemplate(NamedTuple):
    name: str
    kind: Literal["cards", "tokens"] = "cards"

    @property
    def path(self) -> Path:
        return BUILT_IN_TEMPLATES / f"{self.name}.yaml"

    @property
    def description(self) -> str:
        return description_of(self.path)

    @property
    def theme(self) -> str:
        """The YAML of the theme that it suggests, as it is typed there."""
        template = _read(self.path)
        if "theme" not in template.values:
            return ""
        first_line = template.key_places["theme"].line
        last_line, _ = max(end_of(value.place) for value in scalars(template.values["theme"]))
        lines = template.place.file.lines[first_line - 1 : last_line]
        return "\n".join(lines) + "\n"

    @property
    def sample(self) -> Path:
        """A deck of three on this template, which builds by itself."""
        return _SAMPLES / f"{self.name}.yaml"

    def copy_sample(self, to: Path) -> None:
        """Copy the sample and its pictures, as bytes only, so that one from a read-only installation can be edited."""
        shutil.copyfile(self.sample, to)
        pictures = {value.text for value in scalars(_read(self.sample)) if value.text.endswith(PICTURE_SUFFIXES)}
        for picture in pictures:
            (to.parent / picture).parent.mkdir(exist_ok=True)
            shutil.copyfile(_SAMPLES / picture, to.parent / picture)


def _read(built_in_file: Path) -> Table:
    node = read_yaml(built_in_file, Problems())
    assert isinstance(node, Table)
    return node


_FOR_CARDS = (
    "trading",
    "spell",
    "prompt",
    "word-list",
    "quiz",
    "flash-card",
    "stat-block",
    "full-art",
    "picture",
    "event",
    "dossier",
    "divider",
)
GALLERY = {name: GalleryTemplate(name) for name in _FOR_CARDS} | {"counter": GalleryTemplate("counter", "tokens")}


def gallery_template(name: str) -> GalleryTemplate:
    if name not in GALLERY:
        raise UsageError(f'the gallery has no template called "{name}"', suggest(name, GALLERY))
    return GALLERY[name]


def write_gallery_sheet(paper: str | None, out: Path | None) -> Path:
    """Write the PDF. It is an ordinary table in a game called templates, so it lands in OUT/templates/home/."""
    rows = []
    for template in GALLERY.values():
        rows.append({"name": template.name, "kind": template.kind, "description": template.description})
    subtitle = "Name one in a deck with *template:*, or try it with *--template*."
    table = {"title": "Card templates", "subtitle": subtitle, "template": "gallery-sheet", "rows": rows}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "templates")
        (folder / "templates").mkdir(parents=True)
        for template in GALLERY.values():
            template.copy_sample(folder / template.sample.name)
            # Without a copy in the game, one in ./templates/ could stand in for it.
            shutil.copyfile(template.path, folder / "templates" / template.path.name)
        (folder / "templates.yaml").write_text(json.dumps(table, indent=1), encoding="utf-8")
        (folder / "game.yaml").write_text("title: The gallery\ncomponents: [templates]\n", encoding="utf-8")
        return build_for_home(folder, ["templates"], paper, out)
