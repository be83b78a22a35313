"""A long file's pages, painted on several cores.

A page's painting depends on earlier pages only through its glyph codes. A worker's pages are taken if it chose the
codes that this process would have chosen, and are otherwise painted again. So the file is the same on any number of
cores.
"""

from bisect import bisect_left
from collections.abc import Generator, Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from printkit.base.frames import FontFile, Frame, Group
from printkit.base.processes import cores_for_forks, in_workers
from printkit.export.glyph_codes import CodedGlyph
from printkit.export.painter import PdfPainter
from printkit.export.paintings import Painting

# Work is counted in items, of which a plain card has about 15.
_WORTH_A_CORE = 2500
_BATCH = 45_000  # for one set of workers. All that is painted while they last comes to be in memory twice


class _PaintedShare(NamedTuple):
    paintings: list[Painting]
    meanings: dict[FontFile, dict[int, CodedGlyph]]


def paintings_of(pages: Sequence[Frame], painter: PdfPainter, may_share: bool) -> Generator[Painting, None, None]:
    """Paint the pages, and yield them in order. `painter` ends up with the glyph codes of them all."""
    work = sum(map(_work_in, pages))
    cores = min(cores_for_forks(), work // _WORTH_A_CORE)
    if cores < 2 or not may_share:
        yield from map(painter.page, pages)
        return
    for batch in _divided(pages, ceil(work / _BATCH)):
        yield from _painted_together(batch, painter, cores)


def _painted_together(pages: Sequence[Frame], painter: PdfPainter, cores: int) -> Iterator[Painting]:
    own, *shares = _divided(pages, cores)
    with in_workers([partial(_painted_share, share, painter) for share in shares]) as answers:
        yield from map(painter.page, own)
        for share, answer in zip(shares, answers, strict=True):
            if answer and all(painter.codes_of(font).adopt(codes) for font, codes in answer.meanings.items()):
                yield from answer.paintings
            else:
                yield from map(painter.page, share)


def _divided(pages: Sequence[Frame], count: int) -> list[Sequence[Frame]]:
    """Divide the pages into this many runs of about equal work, or fewer if the pages are too few."""
    work_before = list(accumulate(map(_work_in, pages), initial=0))
    total = work_before[-1]
    ends = {bisect_left(work_before, total * run / count) for run in range(count)}
    return [pages[start:end] for start, end in pairwise(sorted({*ends, len(pages)}))]


def _work_in(page: Frame) -> int:
    """Count a page's items, and those of the cards on it. A shared frame is painted only once, so it is left out."""
    placed = [item.frame for item in page.items if type(item) is Group]
    return len(page.items) + sum([len(frame.items) for frame in placed if not frame.shared])


def _painted_share(pages: Sequence[Frame], painter: PdfPainter) -> _PaintedShare:
    paintings = list(map(painter.page, pages))
    return _PaintedShare(paintings, {codes.font: codes.meanings for codes in painter.fonts.values()})
