"""Makes the pictures in docs/pictures/ from real builds: python scripts/make_pictures.py [NAME...]"""

import json
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter, ImageOps

import printkit
from printkit.authoring.gallery import GALLERY

ROOT = Path(__file__).resolve().parent.parent
WIDTH, GAP, MARGIN = 1600, 22, 34  # pixels
TALLEST_ROW = 480
TABLE = (58, 60, 66)
DPI = 150
# Game, component, which card, and which side.
FRONT_PAGE = (
    (
        ("mountain-witch", "zodiacs", 2, "front"),
        ("mountain-witch", "fates", 0, "back"),
        ("mountain-witch", "minions", 0, "front"),
        ("arabian-nights", "conflicts", 0, "front"),
        ("arabian-nights", "serendib", -1, "back"),
        ("shadow-mages", "shadows", 0, "front"),
    ),
    (
        ("titanomachy", "communities", 12, "front"),
        ("god-lore", "influences", 0, "front"),
        ("at-the-dawn", "virtues", 0, "front"),
        ("day-of-the-monsters", "guns", 0, "front"),
        ("seadog-tuxedo", "cast", 0, "front"),
    ),
)
SHOWN_BY_THEIR_SECOND = ("trading", "prompt", "picture")


class Built:
    """A game's cards and pages, as pictures."""

    def __init__(self, game: Path, out: Path, dpi: int = DPI) -> None:
        self._folders = {}
        has_decks = any(one.kind in ("cards", "tokens") for one in printkit.load(game).components)
        for target, options in {"home": {}, **({"png": {"dpi": dpi}} if has_decks else {})}.items():
            result = printkit.build(game, out=out, target=target, paper="letter", **options)
            if not result.ok:
                sys.exit(f"{game.name}: {result.problems[0].message}")
            self._folders[target] = result.files[0].path.parent

    def _files(self, target: str, *kinds: str) -> list[dict]:
        manifest = json.loads((self._folders[target] / "manifest.json").read_bytes())
        return [entry for entry in manifest["files"] if entry["kind"] in kinds]

    def card(self, component: str, index: int, side: str) -> Image.Image:
        deck = next(entry for entry in self._files("png", "cards", "tokens") if entry["component"] == component)
        with Image.open(self._folders["png"] / deck["path"] / deck["cards"][index][side]) as picture:
            face = picture.convert("RGBA")
        if deck["kind"] == "cards" and face.getextrema()[3] == (255, 255):
            corners = Image.new("L", face.size)
            ImageDraw.Draw(corners).rounded_rectangle((0, 0, *face.size), DPI // 8, fill=255)
            face.putalpha(corners)
        return face

    def cards(self, most: int) -> list[Image.Image]:
        """Fronts from all through each deck, in turn, and the first deck's back."""
        decks = self._files("png", "cards") or self._files("png", "tokens")
        picks: dict[tuple[str, int, str], None] = {}
        for share in (0, 0.99, 0.45, 0.71, 0.36, 0.2, 0.85, 0.55):
            picks |= dict.fromkeys((deck["component"], int(share * len(deck["cards"])), "front") for deck in decks)
        backs = [(deck["component"], 0, "back") for deck in decks if deck["cards"][0].get("back")][:1]
        order = [deck["component"] for deck in decks]
        fronts = sorted(list(picks)[: most - len(backs)], key=lambda pick: (order.index(pick[0]), pick[1]))
        return [self.card(*pick) for pick in fronts + backs]

    def pages(self, most: int) -> list[Image.Image]:
        """The first page of each sheet, box and deck; and then later fronts, if those are too few."""
        files = [*self._files("home", "booklet", "sheet", "box"), *self._files("home", "tokens", "cards")]
        picks = [(entry, page) for page in (0, 4, 8, 2) for entry in files if page < entry["pages"]]
        pictures = []
        for entry, page in picks[:most]:
            with closing(pypdfium2.PdfDocument(self._folders["home"] / entry["path"])) as pdf:
                pictures.append(pdf[page].render(scale=1.5).to_pil().convert("RGBA"))
        return pictures


def on_a_table(rows: Sequence[Sequence[Image.Image]]) -> Image.Image:
    """Each row is scaled to one height, so that it fills the width."""
    placed, top = [], MARGIN
    for row in filter(None, rows):
        gaps, ratio = GAP * (len(row) - 1), sum(picture.width / picture.height for picture in row)
        height = min(TALLEST_ROW, int((WIDTH - 2 * MARGIN - gaps) / ratio))
        left = int(WIDTH - gaps - ratio * height) // 2
        for picture in row:
            small = picture.resize((round(picture.width * height / picture.height), height), Image.Resampling.LANCZOS)
            placed.append((small, left, top))
            left += small.width + GAP
        top += height + GAP
    table = Image.new("RGB", (WIDTH, top - GAP + MARGIN), TABLE)
    for picture, left, top in placed:
        table.paste((20, 20, 24), (left + 2, top + 5), picture)
    table = table.filter(ImageFilter.GaussianBlur(5))
    for picture, left, top in placed:
        table.paste(picture, (left, top), picture)
    return table


def gallery_pictures(out: Path) -> Iterator[tuple[str, Image.Image]]:
    """Each template's samples with a back, and then one of each."""
    firsts = []
    for name, template in GALLERY.items():
        built = Built(template.sample, out, DPI * (3 if template.kind == "tokens" else 1))
        row = [*(built.card(name, index, "front") for index in range(3)), built.card(name, 0, "back")]
        firsts.append(row[name in SHOWN_BY_THEIR_SECOND])
        yield f"gallery-{name}", on_a_table([row])
    firsts[-1] = ImageOps.pad(firsts[-1], firsts[0].size)
    yield "gallery", on_a_table([firsts[:7], firsts[7:]])


def main(wanted: Sequence[str]) -> None:
    games = {
        path.parent.name: path.parent for top in ("content", "examples") for path in ROOT.glob(f"{top}/*/game.yaml")
    }
    folder = ROOT / "docs" / "pictures"
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        build = cache(lambda name: Built(games[name], Path(scratch)))
        for name in wanted or ["printkit", "gallery", *games]:
            if name == "gallery":
                for stem, picture in gallery_pictures(Path(scratch)):
                    picture.save(folder / f"{stem}.jpg", quality=84, optimize=True)
                    print(folder / f"{stem}.jpg")
                continue
            if name == "printkit":
                rows = [[build(game).card(*pick) for game, *pick in row] for row in FRONT_PAGE]
            else:
                rows = [build(name).cards(6), build(name).pages(4)]
            on_a_table(rows).save(folder / f"{name}.jpg", quality=84, optimize=True)
            print(folder / f"{name}.jpg")


if __name__ == "__main__":
    main(sys.argv[1:])
