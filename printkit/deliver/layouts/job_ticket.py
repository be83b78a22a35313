"""The order that goes to a print shop with the files."""

from collections.abc import Sequence
from pathlib import Path

from printkit.base.frames import Frame, Page
from printkit.base.sizes import Size
from printkit.base.units import INCH, in_mm
from printkit.content.editions.own_words import OwnWords
from printkit.deliver.job import Job
from printkit.deliver.manifest import Entry
from printkit.deliver.plan import Output, OwnPages, Plan, counted, serving
from printkit.export.options import PdfOptions
from printkit.export.pdf import write_pdf
from printkit.impose.grids import Grid
from printkit.impose.stacks import Imposed
from printkit.layout.kit import Deck, Document, Headcount, Part

_CONDITIONS = {"swop": "SWOP grade 3 (CGATS TR 003)", "fogra39": "FOGRA39 (ISO Coated v2)"}
_MOST_STAPLED = 48  # pages


def job_ticket(plan: Plan, entries: Sequence[Entry]) -> OwnPages:
    """Ask for the ticket. It is made from the manifest's entries, so it lists the earlier files that stay too."""
    rows = [{"file": entry.path, **entry.details["ticket"]} for entry in entries]
    options = PdfOptions(f"{plan.kit.title}: job ticket")

    def output(pages: Sequence[Frame], _length: int) -> Output:
        name = f"job-ticket{plan.suffix}.pdf"
        size = plan.job.paper.label
        entry = Entry(name, "job-ticket", suffix=plan.suffix, count=1, size=size, pages=len(pages))
        return Output(entry, lambda paths, _: write_pdf(map(Page, pages), paths[0], options))

    return OwnPages("job-ticket", lambda _length: {"files": rows, "serves": _serves(entries, plan.kit.words)}, output)


def _serves(entries: Sequence[Entry], words: OwnWords) -> str:
    """Say how many players the order serves. Files from different builds serve as many as the smallest does."""
    counts = []
    for entry in entries:
        players = entry.details.get("players")
        if isinstance(players, int) and not entry.suffix:
            counts.append(Headcount(players, entry.details.get("max_players")))
    if not counts:
        return ""
    return serving(min(counts, key=lambda count: count.players), words)


def ticket_row(job: Job, part: Part, imposed: Imposed, grid: Grid | None, words: OwnWords) -> dict[str, str]:
    """Word what a shop must know of one file. `grid` is the press sheet's, if the pieces are on one."""
    say = words.say
    if part.is_deck:
        quantity = say("{{ count }}: print the file once", count=counted(part, words))
        order = _page_order(job, imposed, grid, words)
        finish = _finish_of_a_deck(part, words)
    else:
        pages = words.counted(len(imposed.pages), "page", "pages")
        quantity = say("{{ copies }} of {{ pages }}", copies=counted(part, words), pages=pages)
        order = say(part.article.page_order)
        finish = _finish_of_a_document(part, len(imposed.pages), words)
    return {
        "title": part.title,
        "size": part.size.label,
        "bleed": _measure(job.target.bleed_for(part.size), part.size),
        "quantity": quantity,
        "sides": say("both sides, head to head") if imposed.two_sided else say("one side"),
        "order": order,
        "stock": say(part.article.stock),
        "corners": finish,
        "color": _color(job, words),
    }


def _color(job: Job, words: OwnWords) -> str:
    if isinstance(job.profile, Path):
        condition = job.profile.name
    else:
        condition = _CONDITIONS[job.profile]
    return words.say(
        "{{ standard }}, CMYK for {{ condition }}, at most {{ limit }}% ink",
        standard=job.target.standard,
        condition=condition,
        limit=job.target.ink_limit,
    )


def _finish_of_a_document(document: Document, pages: int, words: OwnWords) -> str:
    finish = [words.say("square")]
    if document.article.is_bound:
        finish.append(_binding(pages, words))
        if document.opens_from_right:
            finish.append(words.say("bound on the right"))
    return "; ".join(finish)


def _binding(pages: int, words: OwnWords) -> str:
    if pages <= 4:
        return words.say("fold once")
    if pages <= _MOST_STAPLED:
        return words.say("fold and staple")
    return words.say("perfect bind (a glued spine), as it is too thick to staple")


def _page_order(job: Job, imposed: Imposed, grid: Grid | None, words: OwnWords) -> str:
    say = words.say
    if grid:
        paper = job.sheet.paper.label
        return say("{{ count }} up on {{ paper }}, turned on the long edge", count=len(grid.cells), paper=paper)
    order = say("a side to a page")
    if not imposed.two_sided:
        return order
    sides = say("back then front") if job.target.backs_first else say("front then back")
    return f"{order}, {sides}"


def _finish_of_a_deck(deck: Deck, words: OwnWords) -> str:
    if deck.shape == "circle":
        return words.say("die-cut round")
    if deck.shape == "hexagon":
        return words.say("die-cut hexagon")
    if deck.article.has_round_corners:
        return words.say("rounded, {{ radius }}", radius=_measure(INCH / 8, deck.size))
    return words.say("square")


def _measure(length: float, size: Size) -> str:
    """Write a length in the units of a size."""
    if size.metric:
        return in_mm(length)
    return f"{round(length / INCH, 3):g} in"
