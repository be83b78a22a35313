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
from printkit.layout.kit import Deck, Document, Headcount, Part, TuckBox

_CONDITIONS = {"swop": "SWOP grade 3 (CGATS TR 003)", "fogra39": "FOGRA39 (ISO Coated v2)"}
_MOST_STAPLED = 48  # pages


def job_ticket(plan: Plan, entries: Sequence[Entry]) -> OwnPages:
    """From the manifest's entries, so that it also lists the files that this build left as they were."""
    rows = [{"file": entry.path, **entry.details["ticket"]} for entry in entries]
    options = PdfOptions(f"{plan.kit.title}: job ticket")

    def output(pages: Sequence[Frame], _length: int) -> Output:
        name = f"job-ticket{plan.suffix}.pdf"
        size = plan.job.paper.label
        entry = Entry(name, "job-ticket", suffix=plan.suffix, count=1, size=size, pages=len(pages))
        return Output(entry, lambda paths, _: write_pdf(map(Page, pages), paths[0], options))

    return OwnPages("job-ticket", lambda _length: {"files": rows, "serves": _serves(entries, plan.kit.words)}, output)


def _serves(entries: Sequence[Entry], words: OwnWords) -> str:
    """Files from different builds serve as many players as the smallest does."""
    counts = [
        Headcount(one.details["players"], one.details.get("max_players"))
        for one in entries
        if isinstance(one.details.get("players"), int) and not one.suffix
    ]
    return serving(min(counts, key=lambda count: count.players), words) if counts else ""


def ticket_row(job: Job, part: Part, imposed: Imposed, grid: Grid | None, words: OwnWords) -> dict[str, str]:
    target = job.target
    size = part.size
    profile = job.profile
    say = words.say
    if isinstance(part, Document):
        pages = words.counted(len(imposed.pages), "page", "pages")
        quantity = say("{{ copies }} of {{ pages }}", copies=counted(part, words), pages=pages)
        order, stock, corners = _making_a_document(part, len(imposed.pages), words)
    else:
        quantity = say("{{ count }}: print the file once", count=counted(part, words))
        order = _page_order(job, imposed, grid, words)
        (stock, corners) = _making_a_deck(part, words)
    condition = profile.name if isinstance(profile, Path) else _CONDITIONS[profile]
    color = "{{ standard }}, CMYK for {{ condition }}, at most {{ limit }}% ink"
    return {
        "title": part.title,
        "size": size.label,
        "bleed": _measure(target.bleed_for(size), size),
        "quantity": quantity,
        "sides": say("both sides, head to head") if imposed.two_sided else say("one side"),
        "order": order,
        "stock": stock,
        "corners": corners,
        "color": say(color, standard=target.standard, condition=condition, limit=target.ink_limit),
    }


def _making_a_document(document: Document, pages: int, words: OwnWords) -> tuple[str, str, str]:
    """The order of its pages, its stock and its finish."""
    say = words.say
    if isinstance(document, TuckBox):
        return (
            say("flat; glue the unprinted tab inside the far side"),
            say("300–350 g/m² folding boxboard"),
            say("square"),
        )
    finish = [say("square")]
    if document.kind == "booklet":
        finish += [_binding(pages, words), *[say("bound on the right")] * document.opens_from_right]
    return say("pages in reading order"), say("120 g/m² (80 lb text) uncoated"), "; ".join(finish)


def _binding(pages: int, words: OwnWords) -> str:
    if pages <= 4:
        return words.say("fold once")
    if pages <= _MOST_STAPLED:
        return words.say("fold and staple")
    return words.say("perfect bind (a glued spine), as it is too thick to staple")


def _page_order(job: Job, imposed: Imposed, grid: Grid | None, words: OwnWords) -> str:
    say = words.say
    if grid:
        return say(
            "{{ count }} up on {{ paper }}, turned on the long edge", count=len(grid.cells), paper=job.sheet.paper.label
        )
    sides = say("back then front") if job.target.backs_first else say("front then back")
    return ", ".join([say("a side to a page"), *[sides] * imposed.two_sided])


def _making_a_deck(deck: Deck, words: OwnWords) -> tuple[str, str]:
    """Its stock and its finish."""
    say = words.say
    is_cards = deck.kind == "cards"
    plain = say("rounded, {{ radius }}", radius=_measure(INCH / 8, deck.size)) if is_cards else say("square")
    finish = {"circle": say("die-cut round"), "hexagon": say("die-cut hexagon")}.get(deck.shape, plain)
    return say("300–350 g/m² coated card") if is_cards else say("1.5–2 mm board"), finish


def _measure(length: float, size: Size) -> str:
    return in_mm(length) if size.metric else f"{round(length / INCH, 3):g} in"
