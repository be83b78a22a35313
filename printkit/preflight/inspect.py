"""Preflight for any PDF."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import pikepdf
import pypdfium2

from printkit.base.cores import core_count
from printkit.base.files import shown
from printkit.base.geometry import Rect, moved
from printkit.base.problems import PrintkitError
from printkit.base.processes import MOST_CORES, in_workers, start_method
from printkit.base.sizes import safe_zone_of
from printkit.preflight import margins, structure
from printkit.preflight.colors import MANAGED, RGB
from printkit.preflight.content import ContentStreamReader, PaintUsage
from printkit.preflight.demands import Demands
from printkit.preflight.errors import READ_ERRORS
from printkit.preflight.margins import PageBox
from printkit.preflight.paint import SMALL_WHITE_TEXT, fine_findings, paint_findings
from printkit.preflight.picture_cache import PictureCache
from printkit.preflight.places import PaintPlaces, registration_ink, smallest_reversed
from printkit.preflight.report import Finding, Report, error, quoted
from printkit.preflight.state import GraphicsState

_NEVER_JUDGED = (
    "full PDF/X conformance: this is not a certified validator",
    "ink where overprinted or transparent objects overlap",
    "text that is part of a picture or drawn as shapes",
)
_PAGES_TO_AN_OPENING = 32
_WORTH_A_CORE = 24  # pages
_AGAIN = "export or download it again"


class _Judged(NamedTuple):
    """What some of a file's pages came to."""

    findings: list[Finding]
    not_judged: dict[str, None]
    is_mended: bool


def preflight(path: Path, demands: Demands, is_own: bool = False) -> Report:
    """Judge a PDF. A build's own file uses the cache. One that cannot be opened at all raises PrintkitError."""
    with _inspecting(path, demands, is_own) as inspection:
        own, *shares = _shares(inspection.page_count)
        if not shares:
            return inspection.report([inspection.judge(own)])
        with in_workers([partial(_judge, path, demands, is_own, share) for share in shares]) as answers:
            judged = [inspection.judge(own)]
            judged += [answer or inspection.judge(share) for share, answer in zip(shares, answers, strict=True)]
        return inspection.report(judged)


def _shares(pages: int) -> list[range]:
    """Divide the pages among as many cores as are worth starting."""
    count = 1
    if start_method():
        count = max(1, min(core_count(), MOST_CORES, pages // _WORTH_A_CORE))
    ends = [pages * part // count for part in range(count + 1)]
    return [range(start, end) for start, end in pairwise(ends)]


def _judge(path: Path, demands: Demands, is_own: bool, pages: range) -> _Judged:
    with _inspecting(path, demands, is_own) as inspection:
        return inspection.judge(pages)


@contextmanager
def _inspecting(path: Path, demands: Demands, is_own: bool) -> Iterator["_Inspection"]:
    name = f'"{shown(path)}"'
    try:
        with (
            path.open("rb") as file,
            pikepdf.open(file) as pdf,
            closing(_PdfiumPages(path)) as drawn,
            warnings.catch_warnings(),
        ):
            warnings.filterwarnings("error", category=UserWarning)  # how pikepdf tells of a stream that is cut short
            yield _Inspection(pdf, drawn, demands, PictureCache(is_own))
    except pikepdf.PasswordError:
        raise PrintkitError(
            f"{name} is locked with a password", "save a copy without one; a shop needs that too"
        ) from None
    except OSError as problem:
        raise PrintkitError(f"{name} could not be read: {problem.strerror or problem}") from None
    except (*READ_ERRORS, UserWarning):
        raise PrintkitError(f"{name} is not a PDF, or is too damaged to read", _AGAIN) from None


class _PdfiumPages:
    """A file's pages in PDFium. That keeps every picture that it has read, so the file is opened again at times."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._pages_read = 0
        self._document = pypdfium2.PdfDocument(path)

    def __getitem__(self, index: int) -> pypdfium2.PdfPage:
        self._pages_read += 1
        if self._pages_read % _PAGES_TO_AN_OPENING == 0:
            self._document.close()
            self._document = pypdfium2.PdfDocument(self._path)
        return self._document[index]

    def close(self) -> None:
        self._document.close()


class _Inspection:
    def __init__(self, pdf: pikepdf.Pdf, drawn: _PdfiumPages, demands: Demands, cache: PictureCache) -> None:
        self.page_count = len(pdf.pages)
        self._cache = cache
        self._pdf = pdf
        self._drawn = drawn
        self._demands = demands
        self._reader = ContentStreamReader(cache)
        self._places = PaintPlaces()
        self._not_judged: dict[str, None] = {}
        label = demands.standard or structure.claimed(pdf)
        self._standard = structure.family(label)
        if not self._standard:
            reason = "the file does not claim to be PDF/X"
            if label:
                reason = f"preflight does not know {quoted(label)}"
            self._not_judged[f"PDF/X structure: {reason}"] = None

    def judge(self, pages: range) -> _Judged:
        findings: list[Finding] = []
        known: dict[tuple[object, ...], list[Finding]] = {}  # the copies of a card are judged once
        for index, page in islice(enumerate(self._pdf.pages), pages.start, pages.stop):
            try:
                key = _fingerprint(page.obj)
                if key not in known:
                    known[key] = list(self._page(page.obj, index))
                found = known[key]
            except (*READ_ERRORS, UserWarning):
                found = [error("file", "the page is damaged, or uses something that the file lacks", _AGAIN)]
            findings += [replace(finding, page=index + 1) for finding in found]
        return _Judged(findings, self._not_judged, bool(self._pdf.get_warnings()))

    def report(self, shares: Sequence[_Judged]) -> Report:
        self._cache.finish()
        findings: list[Finding] = []
        if self._standard:
            findings += structure.file_findings(self._pdf, self._standard)
        not_judged: dict[str, None] = {}
        for share in shares:
            findings += share.findings
            not_judged |= share.not_judged
        if self._pdf.get_warnings() or any(share.is_mended for share in shares):
            findings.insert(0, error("file", "the file is damaged, and had to be mended to be read", _AGAIN))
        if not self._pdf.pages:
            findings.append(error("file", "the file has no pages", _AGAIN))
        faults = tuple(finding for finding in findings if finding.severity != "note")
        notes = tuple(finding for finding in findings if finding.severity == "note")
        return Report(faults, (*not_judged, *_NEVER_JUDGED), self.page_count, self._standard, notes)

    def _page(self, page: Any, index: int) -> Iterator[Finding]:
        unit = float(page.get("/UserUnit", 1))
        demands = replace(self._demands, bleed=self._demands.bleed / unit, safe_zone=self._demands.safe_zone / unit)
        if self._standard:
            yield from structure.page_findings(page, self._standard)
        yield from margins.box_findings(page, self._standard, demands)
        usage = PaintUsage()
        usage.add(self._reader.read(page, page.get("/Resources", {}), GraphicsState()), moved(0, 0, unit))
        usage.note_group(page)
        media = margins.page_box(page, "/MediaBox")
        trim = margins.page_box(page, "/TrimBox")
        if self._standard:  # elsewhere an ArtBox may be no more than the drawing's bounds
            trim = trim or margins.page_box(page, "/ArtBox")
        marks = []
        if usage.white_text < SMALL_WHITE_TEXT or "registration" in usage.traits:
            marks = self._places.of(page, page.get("/Resources", {}), GraphicsState())
        if piece := trim or media:
            area = Rect(piece.left, piece.bottom, piece.width, piece.height)
            usage.ink = max(usage.ink, registration_ink(marks, area))
        yield from paint_findings(usage, self._standard, demands)
        yield from fine_findings(usage, smallest_reversed(marks, (SMALL_WHITE_TEXT - 0.01) / unit))
        if usage.spaces & {RGB, MANAGED}:
            self._not_judged["the ink of colours that are not CMYK"] = None
        if "unknown ink" in usage.traits:
            self._not_judged["the ink of some pictures or gradients, which are of a rare kind"] = None
        if not (media and trim):
            self._not_judged["bleed and text near the cut, on pages with no TrimBox"] = None
            return
        safe_zone = safe_zone_of(trim.width * unit, trim.height * unit, demands.safe_zone)
        yield from self._edges(page, index, media, trim, replace(demands, safe_zone=safe_zone), usage)

    def _edges(
        self, page: Any, index: int, media: PageBox, trim: PageBox, demands: Demands, usage: PaintUsage
    ) -> Iterator[Finding]:
        """Judge the text near the cut and the colour beyond it, for which PDFium reads the page."""
        with closing(self._drawn[index]) as drawn:
            with closing(drawn.get_textpage()) as text:
                boxes = margins.text_boxes(text)
                yield from margins.text_findings(text, boxes, trim, demands.safe_zone)
            look = partial(margins.edges_without_bleed, drawn, media, trim, demands.bleed)
            if margins.text_nears_cut(boxes, trim, demands.bleed):
                short = look()
            else:
                pixels = sum(image.width * image.height for image in usage.pixels)
                short = self._cache.of_page(page, pixels, (media, trim, demands.bleed), look)
        yield from margins.bleed_findings(short, demands.bleed)


def _fingerprint(page: Any) -> tuple[object, ...]:
    contents = page.get("/Contents", [])
    streams = [contents] if isinstance(contents, pikepdf.Stream) else list(contents)
    rest = pikepdf.Dictionary({key: value for key, value in page.items() if key not in ("/Contents", "/Parent")})
    return rest.unparse(), *(stream.read_bytes() for stream in streams)
