"""Which components a target can make, and what it cannot print right."""

from printkit.base.file_names import folded
from printkit.base.problems import Problems
from printkit.base.sizes import CARD_SIZES, Size
from printkit.deliver.job import Job
from printkit.impose.stacks import same_size
from printkit.layout.kit import Deck, Document, Kit, Part


def reason_to_skip(component: Part, job: Job) -> str | None:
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
        and "tokens" not in target.makes
    ):
        return f"{target.name} makes only rectangular cards"
    return None


def _wrong_size(component: Part, job: Job) -> str | None:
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
