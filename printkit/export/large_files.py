"""A long file's pages, painted on several cores.

A page's painting depends on earlier pages only through its glyph codes. A worker's pages are taken if it chose the
codes that this process would have chosen, and are otherwise painted again. So the file is the same on any number of
cores.
"""

from bisect import bisect_left
from collections.abc import Generator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from printkit.base.frames import FontFile, Frame, Group
from printkit.base.processes import cores_for_forks, in_workers
from printkit.export.glyph_codes import CodedGlyph
from printkit.export.painter import PdfPainter
from printkit.export.paintings import Painting

_WORTH_A_CORE = 2500  # items, which about 150 plain cards have


class _PaintedShare(NamedTuple):
    paintings: list[Painting]
    meanings: dict[FontFile, dict[int, CodedGlyph]]


def paintings_of(pages: Sequence[Frame], painter: PdfPainter, may_share: bool) -> Generator[Painting, None, None]:
    """Paint the pages, and yield them in order. `painter` ends up with the glyph codes of them all."""
    own, *shares = _shares(pages)
    if not (shares and may_share):
        yield from map(painter.page, pages)
        return
    with in_workers([partial(_painted_share, share, painter) for share in shares]) as answers:
        yield from map(painter.page, own)
        for share, answer in zip(shares, answers, strict=True):
            if answer and all(painter.codes_of(font).adopt(codes) for font, codes in answer.meanings.items()):
                yield from answer.paintings
            else:
                yield from map(painter.page, share)


def _shares(pages: Sequence[Frame]) -> list[Sequence[Frame]]:
    """Divide the pages into runs of about equal work, among as many cores as are worth starting."""
    work_before = list(accumulate(map(_work_in, pages), initial=0))
    total = work_before[-1]
    count = min(cores_for_forks(), total // _WORTH_A_CORE, len(pages))
    ends = [bisect_left(work_before, total * share / count) for share in range(1, count)]
    return [pages[start:end] for start, end in pairwise([0, *ends, len(pages)])]


def _work_in(page: Frame) -> int:
    """Count a page's items, and those of the cards on it. A shared frame is painted only once, so it is left out."""
    placed = [item.frame for item in page.items if type(item) is Group]
    return len(page.items) + sum([len(frame.items) for frame in placed if not frame.shared])


def _painted_share(pages: Sequence[Frame], painter: PdfPainter) -> _PaintedShare:
    paintings = list(map(painter.page, pages))
    return _PaintedShare(paintings, {codes.font: codes.meanings for codes in painter.fonts.values()})
