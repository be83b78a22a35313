"""Reads the files in samples/ and draws them, through the public API alone.

A file there is a small game. Each entry of `boxes` or `builds` is one sample, kept as pictures/FILE/NAME.png.

    boxes:     name: a box, drawn as the front of a small card
    builds:    name: {component, options, pages, file, turn}; a build's pages, side by side
               `options` are those of printkit.build, `pages` count from 1, `file` is a glob in the output
               `turn` is 90, 180 or 270 degrees clockwise, for a page that the target lays on its side
    files:     path: what a YAML file of the game holds, or the text of any other

Every game has the pictures in art/ too.
"""

import json
import shutil
from contextlib import chdir, closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import yaml
from PIL import Image

import printkit

HERE = Path(__file__).parent
PICTURES = HERE / "pictures"
CARD_SIZE = "36x24mm"
# Pages are drawn large and then averaged down, which evens out how each PDFium smooths edges and places letters.
DRAWN_DPI, REDUCTION = 576, 4
GUTTER = 4


def groups() -> list[str]:
    return sorted(path.stem for path in (HERE / "samples").glob("*.yaml"))


@cache
def read(group: str) -> dict:
    return yaml.safe_load((HERE / "samples" / f"{group}.yaml").read_text(encoding="utf-8"))


def names(group: str) -> list[str]:
    return [*read(group).get("boxes", {}), *read(group).get("builds", {})]


def kept_at(group: str, name: str) -> Path:
    return PICTURES / group / f"{name}.png"


def strays() -> list[Path]:
    """Pictures whose sample has gone."""
    return sorted(set(PICTURES.rglob("*.png")) - {kept_at(group, name) for group in groups() for name in names(group)})


def draw(group: str) -> dict[str, Image.Image]:
    boxes, builds = read(group).get("boxes", {}), read(group).get("builds", {})
    # Working in an empty folder keeps a developer's own templates and settings out of it.
    with TemporaryDirectory() as folder, chdir(folder):
        _write_game(boxes, read(group).get("files", {}))
        drawn = dict(zip(boxes, _built("boxes", {"target": "single"}, turn=270), strict=True)) if boxes else {}
        return drawn | {name: side_by_side(_built(**build)) for name, build in builds.items()}


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width = sum(picture.width + GUTTER for picture in pictures) - GUTTER
    strip = Image.new("RGB", (width, max(picture.height for picture in pictures)), "gray")
    left = 0
    for picture in pictures:
        strip.paste(picture, (left, 0))
        left += picture.width + GUTTER
    return strip


def _write_game(boxes: dict, files: dict) -> None:
    shutil.copytree(HERE / "art", "game/art")
    own = {"game.yaml": {"title": "Samples"}}
    if boxes:
        own["boxes.yaml"] = {"size": CARD_SIZE, "cards": [{"name": name, "template": f"{name}-box"} for name in boxes]}
        own |= {f"templates/{name}-box.yaml": {"front": box} for name, box in boxes.items()}
    for name, content in (own | files).items():
        path = Path("game", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False, indent=1)
        path.write_text(text, encoding="utf-8")


def _built(component: str, options: dict, pages=None, file: str = "*.pdf", turn: int = 0) -> list[Image.Image]:
    with TemporaryDirectory() as out:
        result = printkit.build("game", component, out=out, **options)
        assert result.ok, "\n".join(f"{problem.file}: {problem.message}" for problem in result.problems)
        paths = sorted(Path(out).rglob(file))
        assert paths, f"{component} made no {file}"
        return [page.reduce(REDUCTION).rotate(-turn, expand=True) for path in paths for page in _pages(path, pages)]


def _pages(path: Path, numbers: list[int] | None):
    if path.suffix == ".png":
        with Image.open(path) as picture:
            yield Image.alpha_composite(Image.new("RGBA", picture.size, "gray"), picture.convert("RGBA")).convert("RGB")
        return
    with closing(pypdfium2.PdfDocument(path.read_bytes())) as pdf:
        for number in numbers or range(1, len(pdf) + 1):
            with closing(pdf[number - 1].render(scale=DRAWN_DPI / 72)) as bitmap:
                yield bitmap.to_pil().convert("RGB")
