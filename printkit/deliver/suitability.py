"""Which components a target can make, and what it cannot print right."""

from printkit.base.problems import Problems, plural
from printkit.base.sizes import CARD_SIZES, Size
from printkit.deliver.job import Job, paper_name
from printkit.deliver.staging import folded
from printkit.impose.documents import fits, spread_size
from printkit.impose.grids import Grid, fitted
from printkit.impose.labels import BAND
from printkit.impose.sheets import Sheet, fold_grid_for, grid_for
from printkit.impose.stacks import same_size
from printkit.impose.tiles import tiling_for
from printkit.layout.kit import Deck, Document, Kit

Component = Deck | Document

_MOST_TILES = 100
_MOST_PIXELS = 100_000_000


def sheet_of(job: Job) -> Sheet:
    if job.press_sheet:
        return Sheet(job.press_sheet, job.target.margin, cutting="guillotine")
    return Sheet(job.paper, job.target.margin, job.flip, job.back_offset, "perforated" if job.target.grid else "hand")


def press_grid(deck: Deck, job: Job) -> Grid | None:
    """Every piece with its whole bleed, and room round them all for marks and a label."""
    bleed = job.target.bleed_for(deck.size)
    return job.press_sheet and fitted(deck.size, sheet_of(job).printable.grown(-bleed - 2 * BAND), gap=2 * bleed)


def has_backs(deck: Deck) -> bool:
    return any(piece.back for piece in deck.pieces if piece.copies)


def reason_to_skip(component: Component, job: Job) -> str | None:
    if reason := _wrong_kind(component, job) or _wrong_size(component, job):
        return reason
    if not component.count or (isinstance(component, Document) and not component.pages):
        return "there is nothing in it to print"
    return None


def check_kit(kit: Kit, job: Job, problems: Problems) -> None:
    """Report what this target cannot print right. Nothing is written."""
    made = [component for component in kit.components if not reason_to_skip(component, job)]
    for component in kit.components:
        if not _wrong_kind(component, job) and (reason := _wrong_size(component, job)):
            hint = f"lay it out at one of those, such as: --size {_size_name(_nearest(component.size, _sizes(job)))}"
            problems.report(
                "warning" if made else "error", component.place, f"{component.name} is left out: {reason}", hint
            )
    if kit.components and all(_wrong_kind(component, job) for component in kit.components):
        first = kit.components[0]
        problems.error(first.place, f"there is nothing to make: {_wrong_kind(first, job)}", "use --for home or shop")
    taken = {folded(name) for name in (f"{kit.name}-kit", "job-ticket")}
    for component in made:
        if folded(component.name) in taken:
            problems.error(component.place, f'another file is already called "{component.name}"', "rename this one")
        taken.add(folded(component.name))
        _check_fit(component, job, problems)


def _wrong_kind(component: Component, job: Job) -> str | None:
    target = job.target
    kind = component.kind if isinstance(component, Deck) else "documents"
    only_decks = target.layout in ("pictures", "tabletop") or target.grid
    if kind not in target.makes or (kind == "documents" and only_decks):
        return f"{target.name} does not make {'sheets or booklets' if kind == 'documents' else kind}"
    if (
        isinstance(component, Deck)
        and component.shape != "rectangle"
        and kind == "cards"
        and "tokens" not in target.makes
    ):
        return f"{target.name} makes only rectangular cards"
    return None


def _wrong_size(component: Component, job: Job) -> str | None:
    sizes = _sizes(job)
    if isinstance(component, Document) or not sizes or any(same_size(component.size, size) for size in sizes):
        return None
    names = ", ".join(map(_size_name, sizes))
    return f"{job.target_name} has no {component.size.label} {component.kind}; it has {names}"


def _sizes(job: Job) -> tuple[Size, ...]:
    grid = job.target.grid
    return (Size(grid.cells[0].width, grid.cells[0].height),) if grid else job.target.sizes


def _size_name(size: Size) -> str:
    names = [name for name, known in CARD_SIZES.items() if same_size(size, known)]
    return names[0] if names else size.label.replace("×", "x").replace(" ", "")


def _nearest(size: Size, sizes: tuple[Size, ...]) -> Size:
    """The smallest that is no smaller, since the text has to fit; or else the largest."""
    short, long = sorted(size[:2])
    roomy = [other for other in sizes if min(other[:2]) >= short and max(other[:2]) >= long]
    return (min if roomy else max)(roomy or sizes, key=lambda other: other.width * other.height)


def _check_fit(component: Component, job: Job, problems: Problems) -> None:
    sheet, size, layout = sheet_of(job), component.size, job.target.layout
    too_large = f"{component.name} is {size.label}, which does not fit on {paper_name(sheet.paper)} paper"
    larger = "choose a larger --paper"
    if isinstance(component, Document):
        if layout not in ("sheets", "fold"):
            return
        if component.kind == "booklet" and job.booklet and not fits(spread_size(size), sheet.paper):
            problems.error(component.place, f"{too_large} two pages abreast", f"{larger}, or leave out --booklet")
        _, columns, rows = tiling_for(size, sheet)
        if columns * rows > _MOST_TILES:
            problems.error(component.place, f"{too_large} in under {plural(columns * rows, 'sheet')}", larger)
    elif job.press_sheet:
        if not press_grid(component, job):
            problems.error(component.place, too_large, "choose a larger --press-sheet")
    elif layout == "fold" and job.backs and (has_backs(component) or job.target.needs_backs):
        if not fold_grid_for(size, component.shape, sheet):
            problems.error(component.place, f"{too_large} beside its back", f"{larger}, or use --for home")
    elif layout in ("sheets", "fold") and not job.target.grid:
        if not grid_for(size, component.shape, sheet.printable):
            problems.error(component.place, f"{too_large} inside the margins", f"{larger}, or use --for single")
    elif layout == "pictures" and size.width * size.height * (job.dpi / 72) ** 2 > _MOST_PIXELS:
        problems.error(component.place, f"{component.name} is too large to draw at {job.dpi} dpi", "use a lower --dpi")
