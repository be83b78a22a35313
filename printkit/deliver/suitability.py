"""Which components a target can make, and what it cannot print right."""

from printkit.base.file_names import folded
from printkit.base.hints import Hint
from printkit.base.problems import Problems
from printkit.base.sizes import CARD_SIZES, Size
from printkit.deliver.job import Job
from printkit.deliver.products import product_for, shape_of, why_no_product
from printkit.impose.stacks import same_size
from printkit.layout.kit import Deck, Document, Kit, Part

_MOST_LISTED = 6  # sizes, in one message


def reason_to_skip(component: Part, job: Job) -> str | None:
    if reason := _wrong_kind(component, job) or _wrong_size(component, job):
        return reason
    if not component.count or (isinstance(component, Document) and not component.pages):
        return "there is nothing in it to print"
    return _no_product(component, job) or job.target.layout.leaves_out(component, job)


def check_kit(kit: Kit, job: Job, problems: Problems) -> None:
    """Report what this target cannot print right. Nothing is written."""
    made = [component for component in kit.components if not reason_to_skip(component, job)]
    for component in kit.components:
        if not _wrong_kind(component, job) and (reason := _wrong_size(component, job)):
            nearest = _size_name(_nearest(component.size, _sizes(job)))
            hint = Hint(
                f"lay it out at a size that it has, such as: --size {nearest}",
                on_page=f"give the deck a size that it has, such as {nearest}",
            )
            problems.report(
                "warning" if made else "error", component.place, f"{component.name} is left out: {reason}", hint
            )
    reasons = [
        _wrong_kind(one, job) or _no_product(one, job) or job.target.layout.leaves_out(one, job)
        for one in kit.components
    ]
    if reasons and all(reasons):
        problems.error(
            kit.components[0].place,
            f"there is nothing to make: {reasons[0]}",
            Hint("use --for home or shop", on_page="print for home or shop"),
        )
    taken = {folded(name) for name in (f"{kit.name}-kit", "job-ticket")}
    for component in made:
        if folded(component.name) in taken:
            problems.error(component.place, f'another file is already called "{component.name}"', "rename this one")
        taken.add(folded(component.name))
        job.target.layout.check_fit(component, job, problems)


def _wrong_kind(component: Part, job: Job) -> str | None:
    target = job.target
    kind = component.kind if isinstance(component, Deck) else "documents"
    if not (target.layout.makes_documents(target) if kind == "documents" else kind in target.makes):
        return f"{target.name} does not make {'sheets or booklets' if kind == 'documents' else kind}"
    if (
        isinstance(component, Deck)
        and component.shape != "rectangle"
        and kind == "cards"
        and not ("tokens" in target.makes or target.products)
    ):
        return f"{target.name} makes only rectangular cards"
    return None


def _wrong_size(component: Part, job: Job) -> str | None:
    sizes = _sizes(job)
    if job.target.products and not _is_plain_deck(component):
        return None
    if isinstance(component, Document) or not sizes or any(same_size(component.size, size) for size in sizes):
        return None
    lack = f"{job.target_name} has no {component.size.label} {component.kind}"
    if len(sizes) > _MOST_LISTED:
        return f"{lack}; the nearest is {_size_name(_nearest(component.size, sizes))}"
    return f"{lack}; it has {', '.join(map(_size_name, sizes))}"


def _no_product(component: Part, job: Job) -> str | None:
    """Only a plain deck earns a warning, since `--size` can put that right."""
    products = job.target.products
    if not products or (_is_plain_deck(component) and _sizes(job)) or product_for(component, products):
        return None
    return why_no_product(component, products, job.target_name)


def _is_plain_deck(component: Part) -> bool:
    return component.kind == "cards" and shape_of(component) == "rectangle"


def _sizes(job: Job) -> tuple[Size, ...]:
    target = job.target
    if grid := target.grid:
        return (Size(grid.cells[0].width, grid.cells[0].height),)
    return (*target.sizes, *(one.size for one in target.products if (one.kind, one.shape) == ("cards", "rectangle")))


def _size_name(size: Size) -> str:
    names = [name for name, known in CARD_SIZES.items() if same_size(size, known)]
    return names[0] if names else size.label.replace("×", "x").replace(" ", "")


def _nearest(size: Size, sizes: tuple[Size, ...]) -> Size:
    """The smallest that is no smaller, since the text has to fit; or else the largest."""
    short, long = sorted(size[:2])
    roomy = [other for other in sizes if min(other[:2]) >= short and max(other[:2]) >= long]
    return (min if roomy else max)(roomy or sizes, key=lambda other: other.width * other.height)
