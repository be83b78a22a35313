"""The gallery: the built-in card templates, each with a few sample cards, and a PDF that shows them."""

import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import Literal, NamedTuple

from printkit.base.folders import ASSETS, BUILT_IN_TEMPLATES
from printkit.base.known_names import suggest
from printkit.base.problems import PrintkitError, UsageError
from printkit.deliver.options import PrintOptions
from printkit.pipeline import runs
from printkit.pipeline.request import Request

_SAMPLES = ASSETS / "gallery"
_THEME = re.compile(r"^theme:\n(?: .*\n)+", re.MULTILINE)


class GalleryTemplate(NamedTuple):
    name: str
    kind: Literal["cards", "tokens"] = "cards"

    @property
    def path(self) -> Path:
        return BUILT_IN_TEMPLATES / f"{self.name}.yaml"

    @property
    def description(self) -> str:
        """One line: the comment that its file starts with."""
        return self.path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")

    @property
    def theme(self) -> str:
        """The YAML of the theme that it suggests."""
        return "".join(_THEME.findall(self.path.read_text(encoding="utf-8")))

    @property
    def sample(self) -> Path:
        """A deck of three on this template, which builds by itself."""
        return _SAMPLES / f"{self.name}.yaml"

    def copy_sample(self, to: Path) -> None:
        """With the pictures that it names. Bytes only, so that a copy from a read-only installation can be edited."""
        shutil.copyfile(self.sample, to)
        for picture in set(re.findall(r"art/\S+", self.sample.read_text(encoding="utf-8"))):
            (to.parent / picture).parent.mkdir(exist_ok=True)
            shutil.copyfile(_SAMPLES / picture, to.parent / picture)


_FOR_CARDS = ("trading", "spell", "prompt", "quiz", "stat-block", "full-art", "picture", "event", "divider")
GALLERY = {name: GalleryTemplate(name) for name in _FOR_CARDS} | {"counter": GalleryTemplate("counter", "tokens")}


def gallery_template(name: str) -> GalleryTemplate:
    if name not in GALLERY:
        raise UsageError(f'the gallery has no template called "{name}"', suggest(name, GALLERY))
    return GALLERY[name]


def write_gallery_sheet(paper: str | None, out: Path | None) -> Path:
    """It is an ordinary table in a game called templates, so it lands in OUT/templates/home/."""
    rows = [{"name": one.name, "kind": one.kind, "description": one.description} for one in GALLERY.values()]
    subtitle = "Name one in a deck with *template:*, or try it with *--template*."
    table = {"title": "Card templates", "subtitle": subtitle, "template": "gallery-sheet", "rows": rows}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "templates")
        (folder / "templates").mkdir(parents=True)
        for one in GALLERY.values():
            one.copy_sample(folder / one.sample.name)
            shutil.copyfile(one.path, folder / "templates" / one.path.name)  # or ./templates/ could stand in for it
        (folder / "templates.yaml").write_text(json.dumps(table, indent=1), encoding="utf-8")
        (folder / "game.yaml").write_text("title: The gallery\ncomponents: [templates]\n", encoding="utf-8")
        result = runs.build(Request(folder, ["templates"], printing=PrintOptions(target="home", paper=paper)), out)
    if not result.ok:
        raise PrintkitError(result.problems[0].message, result.problems[0].hint)
    return result.files[0].path
