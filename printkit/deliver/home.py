"""PDFs for a printer at home: one for each component, and the all-in-one kit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from printkit.base.frames import Page
from printkit.base.processes import alongside
from printkit.deliver.job import paper_name
from printkit.deliver.manifest import Entry, cards_record
from printkit.deliver.run import Run, counted
from printkit.deliver.suitability import Component, sheet_of
from printkit.export.options import PdfOptions
from printkit.export.pdf import write_pdf
from printkit.impose.dies import box_grid, box_on_paper
from printkit.impose.documents import folded_booklet, on_paper
from printkit.impose.ink_saver import saving_ink
from printkit.impose.sheets import fold_grid_for, grid_for, on_sheets
from printkit.impose.singles import one_to_a_page
from printkit.impose.stacks import Imposed, Placement, Spot, blank, stack_of_deck, stack_of_document
from printkit.layout.kit import Deck, Document

_BY_HAND = (
    "Print each -fronts file, turn the printed pile over on its {flip} edge, feed it again with sheet 1 first, "
    "and print the -backs file; both are in sheet order, so use the printer's reverse order if sheet 1 comes last."
)


def make_home(run: Run, components: Sequence[Component], with_kit: bool) -> list[Entry]:
    job = run.job
    parts = [(component, _impose(run, run.labelled(component))) for component in components]
    has_backs = any(imposed.two_sided for _, imposed in parts)
    if has_backs:
        run.notes.append(
            _BY_HAND.format(flip=job.flip)
            if job.separate_backs
            else f"Print at actual size. Where a file has backs, print on both sides and flip on the {job.flip} edge."
        )
    elif parts:
        run.notes.append("Print at actual size.")
    with_kit = with_kit and job.target.kit and len(parts) > 1
    if with_kit and has_backs and job.separate_backs:
        run.notes.append("There is no all-in-one kit when fronts and backs are in separate files.")
    elif with_kit:
        kit, write_kit = _kit(run, parts)
        with alongside(write_kit):
            return [*_write_components(run, parts), kit]
    return _write_components(run, parts)


def _write_components(run: Run, parts: Sequence[tuple[Component, Imposed]]) -> list[Entry]:
    entries = []
    for done, (component, imposed) in enumerate(parts):
        run.progress(component.name, done, len(parts))
        entries += _write_component(run, component, imposed)
    run.progress(parts[-1][0].name, len(parts), len(parts))
    return entries


def _impose(run: Run, component: Component) -> Imposed:
    return _impose_deck(run, component) if isinstance(component, Deck) else _impose_document(run, component)


def _impose_deck(run: Run, deck: Deck) -> Imposed:
    job, stack, sheet = run.job, stack_of_deck(deck), sheet_of(run.job)
    if job.target.layout == "single":
        return one_to_a_page(stack, upright=True, flip=job.flip, back_offset=job.back_offset)
    if job.target.layout == "fold" and stack.has_backs and (folded := fold_grid_for(deck.size, deck.shape, sheet)):
        return on_sheets(stack, folded[0], sheet, run.lettering, fold=folded[1])
    if grid := job.target.grid:
        is_turned = deck.size.is_landscape != (grid.cells[0].width > grid.cells[0].height)
        grid = replace(grid, turn=90 if is_turned else 0)
    else:
        grid = grid_for(deck.size, deck.shape, sheet.printable, deck.count)
    assert grid, "check_kit refuses a deck that does not fit"
    return on_sheets(stack, grid, sheet, run.lettering)


def _impose_document(run: Run, document: Document) -> Imposed:
    """A sheet's pages may be separate mats or handouts, so only a booklet's share a leaf."""
    job = run.job
    if document.die:
        run.notes.append(
            f"{document.name}: print it on card, score the dashed lines, cut the solid ones, and glue the tab"
        )
        if not box_grid(document.size, sheet_of(job)):
            run.notes.append(
                f"{document.name} is larger than the paper: glue its sheets together first, or use a larger --paper"
            )
        return box_on_paper(document, document.die, sheet_of(job), run.lettering)
    if document.kind == "booklet" and job.booklet:
        run.notes.append(f"{document.name}: keep the sheets in order, fold them together, and staple on the fold")
        return on_paper(folded_booklet(document), sheet_of(job), run.lettering)
    two_sided = document.kind == "booklet" and job.backs and job.target.layout != "fold"
    return on_paper(stack_of_document(document, document.copies, two_sided), sheet_of(job), run.lettering)


def _write_component(run: Run, component: Component, imposed: Imposed) -> list[Entry]:
    files = {".pdf": imposed}
    if imposed.two_sided and run.job.separate_backs:
        files = {"-fronts.pdf": _one_side(imposed, backs=False), "-backs.pdf": _one_side(imposed, backs=True)}
    entries = []
    for ending, part in files.items():
        cards = {"cards": cards_record(part.placements)} if isinstance(component, Deck) else {}
        entry = run.entry(component, ending, len(part.pages), two_sided=part.two_sided, **cards)
        _writer(run, part.pages, entry.path, run.title_of(component), part.two_sided)()
        entries.append(entry)
    return entries


def _one_side(imposed: Imposed, backs: bool) -> Imposed:
    def on_its_sheet(spot: Spot | None) -> Spot | None:
        return spot and spot._replace(page=spot.page // 2)

    placements = (
        Placement(name, None, on_its_sheet(back)) if backs else Placement(name, on_its_sheet(front))
        for name, front, back in imposed.placements
    )
    return Imposed(imposed.pages[backs::2], tuple(placements))


def _kit(run: Run, parts: Sequence[tuple[Component, Imposed]]) -> tuple[Entry, Callable[[], None]]:
    """Printed on both sides, every front must fall on an odd page; so blank pages back the one-sided ones."""
    job = run.job
    has_backs = any(imposed.two_sided for _, imposed in parts)
    two_sided = has_backs or (job.backs and not job.separate_backs and job.target.layout != "fold")
    body: list[Page] = []
    spans = []
    for component, imposed in parts:
        pages = list(imposed.pages)
        if two_sided and not imposed.two_sided:
            pages = [side for page in pages for side in (page, _blank_like(page))]
        spans.append((len(body) + 1, len(body) + len(pages) - (len(pages) > len(imposed.pages))))
        body += [pages[0]._replace(bookmark=component.title or component.name), *pages[1:]]
    cover: list[Page] = [Page(blank(job.paper))] * (2 if two_sided else 1)
    while True:  # the cover gives page numbers that depend on its own length
        room = len(cover)
        cover = _cover(run, parts, [(first + room, last + room) for first, last in spans])
        cover += [Page(blank(job.paper))] * max(room - len(cover), len(cover) % 2 if two_sided else 0)
        if len(cover) == room:
            break
    pages = [cover[0]._replace(bookmark="What to print"), *cover[1:], *body[: spans[-1][1]]]
    name = f"{run.kit.name}-kit.pdf"
    contents = [
        {"component": component.name, "first_page": first + room, "last_page": last + room}
        for (component, _), (first, last) in zip(parts, spans, strict=True)
    ]
    details = {"two_sided": two_sided, "parts": contents}
    entry = Entry(name, "kit", count=1, size=job.paper.label, pages=len(pages), details=details)
    return entry, _writer(run, pages, name, run.kit.title, two_sided)


def _cover(run: Run, parts: Sequence[tuple[Component, Imposed]], spans: Sequence[tuple[int, int]]) -> list[Page]:
    rows = [
        {
            "name": component.name,
            "title": component.title,
            "count": counted(component),
            "size": component.size.label,
            "pages": f"{first}–{last}" if last > first else str(first),
            "stock": "card" if isinstance(component, Deck) or component.die else "paper",
            "sides": "double-sided" if imposed.two_sided else "single-sided",
        }
        for (component, imposed), (first, last) in zip(parts, spans, strict=True)
    ]
    cover = run.typeset("kit-cover", {"parts": rows, "paper": paper_name(run.job.paper), "flip": run.job.flip})
    return [Page(saving_ink(page) if run.job.ink_saver else page) for page in cover.pages]


def _blank_like(page: Page) -> Page:
    return Page(replace(page.frame, items=()))


def _writer(run: Run, pages: Sequence[Page], name: str, title: str, two_sided: bool) -> Callable[[], None]:
    options = PdfOptions(title, fillable=run.job.fillable, duplex=run.job.flip if two_sided else "none")
    return partial(write_pdf, pages, run.staging.path(name), options)
