"""Kits of plain coloured faces, which can be found again in a rendered page."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from printkit.base.color import Color
from printkit.base.frames import Frame, Shape
from printkit.base.geometry import Rect, rectangle
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.base.sizes import CARD_SIZES, PAPER_SIZES, Size
from printkit.components import all_articles
from printkit.deliver.job import Job
from printkit.deliver.job_options import plan_job
from printkit.deliver.options import PrintOptions
from printkit.deliver.planning import plan_delivery
from printkit.deliver.suitability import check_kit
from printkit.deliver.writing import write_plan
from printkit.impose.labels import Lettering
from printkit.layout.kit import Deck, Document, Kit, Piece
from printkit.pipeline.runs import add_own_pages

POKER, LETTER = CARD_SIZES["poker"], PAPER_SIZES["letter"]
PLACE = Place(SourceFile("deck.yaml"), 3)
BLEED = 9.0
FRONT, BACK, HEAD = 0, 100, 50  # blue values; a face's head stripe has HEAD more than its ground

lettering = cache(Lettering)


def tone(number: int, side: int = FRONT) -> tuple[int, int, int]:
    return 30 + number % 15 * 15, 31 + number // 15 * 15, side


def face(size: Size, number: int, side: int = FRONT) -> Frame:
    """A ground that bleeds, with a stripe near the head to show which way up it is."""
    ground, head = (Color(*(part / 255 for part in tone(number, blue))) for blue in (side, side + HEAD))
    width, height = size[:2]
    return Frame(
        width,
        height,
        (
            Shape(-BLEED, -BLEED, rectangle(width + 2 * BLEED, height + 2 * BLEED), ground),
            Shape(width * 0.35, height * 0.15, rectangle(width * 0.3, height * 0.15), head),
        ),
    )


def deck(count=3, size=POKER, backs=True, name="cards", shape="rectangle", kind="cards", names=(), copies=1) -> Deck:
    """`backs` is True for a different one on each card, 'same', False, or the numbers of the cards that have one."""
    same = face(size, 0, BACK)

    def back(number):
        if backs == "same":
            return same
        return face(size, number, BACK) if backs is True or (backs and number in backs) else None

    names = names or [f"Card {number}" for number in range(count)]
    pieces = tuple(Piece(title, copies, face(size, number), back(number), PLACE) for number, title in enumerate(names))
    return Deck(name, name.title(), all_articles()[kind], size, shape, BLEED, pieces, PLACE)


def document(pages=1, size=LETTER, kind="sheet", copies=1, name="sheet") -> Document:
    faces = tuple(face(size, number) for number in range(pages))
    return Document(name, name.title(), all_articles()[kind], size, BLEED, faces, copies, PLACE)


def kit(*components, title="Tin Crown") -> Kit:
    return Kit("game", title, components, "Made for a test.")


def job(problems: Problems | None = None, **options) -> Job:
    return plan_job(PrintOptions(**options), Problems() if problems is None else problems)


class Typeset:
    """Stands in for the templates, and keeps what each was asked to say."""

    def __init__(self, pages: int = 1) -> None:
        self.pages = pages
        self.asked: dict[str, Mapping[str, object]] = {}

    def __call__(self, template: str, variables: Mapping[str, object]) -> tuple[Frame, ...]:
        self.asked[template] = variables
        return document(self.pages).pages


class Delivery(NamedTuple):
    folder: Path
    files: tuple = ()
    skipped: tuple = ()
    notes: tuple = ()
    problems: tuple = ()


def deliver(kit: Kit, job: Job, out: Path, typeset, whole=True, suffix="", strict=False, progress=None) -> Delivery:
    """The pipeline's steps after layout."""
    problems = Problems()
    check_kit(kit, job, problems)
    if problems.has_errors:
        return Delivery(out / kit.name / job.target_name, problems=problems.in_file_order())
    plan, problems = plan_delivery(kit, job, out, whole=whole, suffix=suffix), Problems()
    add_own_pages(plan, typeset)
    files = write_plan(plan, problems, strict, progress)
    return Delivery(plan.folder, files, plan.skipped, tuple(plan.notes), problems.in_file_order())


def build(out: Path, *components, typeset=None, whole=True, suffix="", strict=False, **options) -> Delivery:
    typeset = typeset or Typeset()
    return deliver(kit(*components), job(**options), out, typeset, whole=whole, suffix=suffix, strict=strict)


def manifest(delivery: Delivery) -> dict:
    """Each file's record, by its path."""
    return {file["path"]: file for file in json.loads((delivery.folder / "manifest.json").read_bytes())["files"]}


def snapshot(folder: Path) -> dict[str, bytes | None]:
    paths = folder.rglob("*")
    return {path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None for path in paths}


def find(image: Image.Image, color: tuple[int, int, int]) -> Rect | None:
    """The box round the pixels of one colour."""
    red, green, blue = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, color)).split()
    box = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda gap: 255 * (gap == 0)).getbbox()
    return box and Rect(box[0], box[1], box[2] - box[0], box[3] - box[1])


def seen_through(back: Image.Image, flip: str) -> Image.Image:
    """A back as it shows through the paper, from the front."""
    return back.transpose(Image.Transpose.FLIP_LEFT_RIGHT if flip == "long" else Image.Transpose.FLIP_TOP_BOTTOM)
