"""The all-in-one kit: a cover that says what to print on what, and then every component."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.base.frames import Frame, Page
from printkit.content.editions.own_words import OwnWords
from printkit.deliver.job import Job, paper_name
from printkit.deliver.manifest import Entry
from printkit.deliver.plan import Output, OwnPages, Plan, Progress, counted
from printkit.export.options import PdfOptions
from printkit.impose.stacks import Imposed, blank
from printkit.layout.kit import Part


class _PageRange(NamedTuple):
    """Where a part lies in the kit. Pages are counted from 1, after the cover."""

    part: Part
    first: int
    last: int
    two_sided: bool

    def after(self, cover_length: int) -> "_PageRange":
        return self._replace(first=self.first + cover_length, last=self.last + cover_length)


def home_pdf(job: Job, entry: Entry, pages: Sequence[Page], title: str, two_sided: bool) -> Output:
    options = PdfOptions(title, fillable=job.fillable, duplex="none")
    if two_sided:
        options = options._replace(duplex=job.flip)

    def write(paths: Sequence[Path], _: Progress) -> None:
        from printkit.export.pdf import write_pdf  # a check never needs it, and a build loads it beside its workers

        write_pdf(pages, paths[0], options)

    return Output(entry, write)


def all_in_one(plan: Plan, parts: Sequence[tuple[Part, Imposed]], two_sided: bool) -> OwnPages:
    """Ask for the cover, and make the kit of it and of these parts' pages."""
    job = plan.job
    words = plan.kit.words
    body, ranges = _body(parts, two_sided)

    def variables(cover_length: int) -> Mapping[str, object]:
        rows = [_row(pages.after(cover_length), words) for pages in ranges]
        return {"parts": rows, "paper": paper_name(job.paper), "flip": job.flip}

    def output(drawn: Sequence[Frame], cover_length: int) -> Output:
        pages = [*_cover(plan, drawn, cover_length), *body]
        name = plan.name(f"{plan.kit.name}-kit.pdf")
        details = {"two_sided": two_sided, "parts": [_record(pages.after(cover_length)) for pages in ranges]}
        entry = Entry(name, "kit", count=1, size=job.paper.label, pages=len(pages), details=details)
        names = [part.name for part in plan.kit.components if part.name not in dict(plan.skipped)]
        return home_pdf(job, entry, pages, plan.kit.title, two_sided)._replace(is_slow=True, fronts_of=names)

    pages_a_sheet = 2 if two_sided else 1
    return OwnPages("kit-cover", variables, output, pages_a_sheet)


def _cover(plan: Plan, drawn: Sequence[Frame], length: int) -> list[Page]:
    if plan.job.ink_saver:
        from printkit.impose.ink_saver import saving_ink

        drawn = list(saving_ink(drawn).values())
    pages = [Page(frame) for frame in drawn]
    pages += [Page(blank(plan.job.paper))] * (length - len(pages))
    return _bookmarked(pages, plan.kit.words.say("What to print"))


def _body(parts: Sequence[tuple[Part, Imposed]], two_sided: bool) -> tuple[list[Page], list[_PageRange]]:
    """Give the pages after the cover, and where each part lies among them.

    Printed on both sides, every front must fall on an odd page, so blank pages back the one-sided ones.
    """
    body: list[Page] = []
    ranges = []
    for part, imposed in parts:
        pages = list(imposed.pages)
        last = len(body) + len(pages)
        if two_sided and not imposed.two_sided:
            pages = _with_blank_backs(pages)
            last = len(body) + len(pages) - 1
        ranges.append(_PageRange(part, len(body) + 1, last, imposed.two_sided))
        body += _bookmarked(pages, part.title or part.name)
    return body[: ranges[-1].last], ranges


def _with_blank_backs(fronts: Sequence[Page]) -> list[Page]:
    pages = []
    for front in fronts:
        pages += [front, Page(replace(front.frame, items=()))]
    return pages


def _bookmarked(pages: Sequence[Page], title: str) -> list[Page]:
    first, *rest = pages
    return [first._replace(bookmark=title), *rest]


def _record(pages: _PageRange) -> dict[str, object]:
    return {"component": pages.part.name, "first_page": pages.first, "last_page": pages.last}


def _row(pages: _PageRange, words: OwnWords) -> dict[str, str]:
    """Word a part's line on the cover."""
    part = pages.part
    numbers = str(pages.first)
    if pages.last > pages.first:
        numbers += f"–{pages.last}"
    return {
        "name": part.name,
        "title": part.title,
        "count": counted(part, words),
        "size": part.size.label,
        "pages": numbers,
        "stock": words.say("card") if part.article.is_stiff else words.say("paper"),
        "sides": words.say("double-sided") if pages.two_sided else words.say("single-sided"),
    }
