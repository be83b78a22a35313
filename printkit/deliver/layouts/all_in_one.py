"""The all-in-one kit: a cover that says what to print on what, and then every component."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printkit.base.frames import Frame, Page
from printkit.content.editions.own_words import OwnWords
from printkit.deliver.job import Job, paper_name
from printkit.deliver.manifest import Entry
from printkit.deliver.plan import Output, OwnPages, Plan, counted
from printkit.export.options import PdfOptions
from printkit.export.pdf import write_pdf
from printkit.impose.ink_saver import saving_ink
from printkit.impose.stacks import Imposed, blank
from printkit.layout.kit import Deck, Part, TuckBox


def home_pdf(job: Job, entry: Entry, pages: Sequence[Page], title: str, two_sided: bool) -> Output:
    options = PdfOptions(title, fillable=job.fillable, duplex=job.flip if two_sided else "none")
    return Output(entry, lambda paths, _: write_pdf(pages, paths[0], options))


def all_in_one(plan: Plan, parts: Sequence[tuple[Part, Imposed]], two_sided: bool) -> OwnPages:
    job = plan.job
    words = plan.kit.words
    body, spans = _body(parts, two_sided)

    def variables(cover_length: int) -> Mapping[str, object]:
        rows = [
            _row(part, imposed, first + cover_length, last + cover_length, words)
            for (part, imposed), (first, last) in zip(parts, spans, strict=True)
        ]
        return {"parts": rows, "paper": paper_name(job.paper), "flip": job.flip}

    def output(drawn: Sequence[Frame], cover_length: int) -> Output:
        cover = list(map(Page, saving_ink(drawn).values() if job.ink_saver else drawn))
        cover += [Page(blank(job.paper))] * (cover_length - len(cover))
        pages = [cover[0]._replace(bookmark=words.say("What to print")), *cover[1:], *body]
        contents = [
            {"component": part.name, "first_page": first + cover_length, "last_page": last + cover_length}
            for (part, _), (first, last) in zip(parts, spans, strict=True)
        ]
        name = plan.name(f"{plan.kit.name}-kit.pdf")
        details = {"two_sided": two_sided, "parts": contents}
        entry = Entry(name, "kit", count=1, size=job.paper.label, pages=len(pages), details=details)
        names = [part.name for part in plan.kit.components if part.name not in dict(plan.skipped)]
        return home_pdf(job, entry, pages, plan.kit.title, two_sided)._replace(is_slow=True, fronts_of=names)

    return OwnPages("kit-cover", variables, output, multiple=2 if two_sided else 1)


def _body(parts: Sequence[tuple[Part, Imposed]], two_sided: bool) -> tuple[list[Page], list[tuple[int, int]]]:
    """The pages after the cover, and the first and last of each part, counted from 1.

    Printed on both sides, every front must fall on an odd page, so blank pages back the one-sided ones.
    """
    body: list[Page] = []
    spans = []
    for part, imposed in parts:
        pages = list(imposed.pages)
        needs_blanks = two_sided and not imposed.two_sided
        if needs_blanks:
            pages = [side for page in pages for side in (page, Page(replace(page.frame, items=())))]
        spans.append((len(body) + 1, len(body) + len(pages) - needs_blanks))
        body += [pages[0]._replace(bookmark=part.title or part.name), *pages[1:]]
    return body[: spans[-1][1]], spans


def _row(part: Part, imposed: Imposed, first: int, last: int, words: OwnWords) -> dict[str, str]:
    return {
        "name": part.name,
        "title": part.title,
        "count": counted(part, words),
        "size": part.size.label,
        "pages": f"{first}–{last}" if last > first else str(first),
        "stock": words.say("card") if isinstance(part, Deck | TuckBox) else words.say("paper"),
        "sides": words.say("double-sided") if imposed.two_sided else words.say("single-sided"),
    }
