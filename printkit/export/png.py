"""Frames to PNG pictures."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from PIL import Image

from printkit.base.cores import in_order
from printkit.export.options import RenderJob
from printkit.export.rasterize import RasterView, rasterize
from printkit.export.rgb import RgbPalette

_JOBS_TO_A_PDF = 16  # fixed, so that the pixels do not depend on the number of cores


def render_many(jobs: Sequence[RenderJob]) -> Iterator[bytes]:
    """Yield each job's PNG file, in order."""
    yield from in_order(_encode, zip(jobs, _images(jobs), strict=True))


def _images(jobs: Sequence[RenderJob]) -> Iterator[Image.Image]:
    views = [RasterView(job.frame, job.area, job.width, job.height, job.transparent) for job in jobs]
    for start in range(0, len(views), _JOBS_TO_A_PDF):
        yield from rasterize(views[start : start + _JOBS_TO_A_PDF], RgbPalette())


def _encode(rendered: tuple[RenderJob, Image.Image]) -> bytes:
    job, image = rendered
    out = BytesIO()
    image.save(out, "PNG", dpi=(job.dpi, job.dpi), compress_level=4)
    return out.getvalue()
