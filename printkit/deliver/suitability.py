"""Which components a target can make, and what it cannot print right."""

from printkit.base.file_names import folded
from printkit.base.hints import Hint
from printkit.base.problems import Problems
from printkit.base.sizes import CARD_SIZES, Size
from printkit.deliver.job import Job
from printkit.deliver.layouts import layout_of
from printkit.impose.stacks import same_size
from printkit.layout.kit import Kit, Part

_MOST_LISTED = 6  # sizes, in one message


def reason_to_skip(part: Part, job: Job) -> str | None:
    if reason := _wrong_kind(part, job) or _wrong_size(part, job):
        return reason
    if not part.count or (not part.is_deck and not part.pages):
        return "there is nothing in it to print"
    return _no_product(part, job) or layout_of(job.target).leaves_out(part, job)


def check_kit(kit: Kit, job: Job, problems: Problems) -> None:
    """Report what this target cannot print right. Nothing is written."""
    layout = layout_of(job.target)
    made = [part for part in kit.components if not reason_to_skip(part, job)]
    for part in kit.components:
        _check_size(part, job, problems, is_fatal=not made)

    reasons = [
        _wrong_kind(part, job) or _no_product(part, job) or layout.leaves_out(part, job) for part in kit.components
    ]
    if reasons and all(reasons):
        hint = Hint("use --for home or shop", on_page="print for home or shop")
        problems.error(kit.components[0].place, f"there is nothing to make: {reasons[0]}", hint)

    taken = {folded(f"{kit.name}-kit"), folded("job-ticket")}
    for part in made:
        if folded(part.name) in taken:
            problems.error(part.place, f'another file is already called "{part.name}"', "rename this one")
        taken.add(folded(part.name))
        layout.check_fit(part, job, problems)


def _check_size(part: Part, job: Job, problems: Problems, is_fatal: bool) -> None:
    """Report a deck that is left out only for its size."""
    reason = _wrong_size(part, job)
    if reason is None or _wrong_kind(part, job):
        return
    nearest = _size_name(_nearest(part.size, _sizes(job)))
    hint = Hint(
        f"lay it out at a size that it has, such as: --size {nearest}",
        on_page=f"give the deck a size that it has, such as {nearest}",
    )
    message = f"{part.name} is left out: {reason}"
    if is_fatal:
        problems.error(part.place, message, hint)
    else:
        problems.warning(part.place, message, hint)


def _wrong_kind(part: Part, job: Job) -> str | None:
    target = job.target
    article = part.article
    if not part.is_deck:
        if layout_of(target).makes_documents(target):
            return None
        return f"{target.name} does not make sheets or booklets"
    if article.family not in target.makes:
        return f"{target.name} does not make {article.plural}"
    cuts_shapes = "tokens" in target.makes or target.products
    if part.shape != "rectangle" and not cuts_shapes:
        return f"{target.name} makes only rectangular {article.plural}"
    return None


def _wrong_size(part: Part, job: Job) -> str | None:
    if not part.is_deck or (job.target.products and not _is_plain_deck(part)):
        return None
    sizes = _sizes(job)
    if not sizes or any(same_size(part.size, size) for size in sizes):
        return None
    lack = f"{job.target_name} has no {part.size.label} {part.article.plural}"
    if len(sizes) > _MOST_LISTED:
        return f"{lack}; the nearest is {_size_name(_nearest(part.size, sizes))}"
    return f"{lack}; it has {', '.join(map(_size_name, sizes))}"


def _no_product(part: Part, job: Job) -> str | None:
    """Say why the vendor has no product for it. A plain deck earns a warning instead, since --size can mend that."""
    products = job.target.products
    if not products or (_is_plain_deck(part) and _sizes(job)):
        return None
    from printkit.deliver.products import product_for, why_no_product

    if product_for(part, products):
        return None
    return why_no_product(part, products, job.target_name)


def _is_plain_deck(part: Part) -> bool:
    return part.article.has_stock_sizes and part.shape == "rectangle"


def _sizes(job: Job) -> list[Size]:
    """List the only sizes of card that the target takes. The list is empty if it takes any."""
    target = job.target
    if target.grid:
        cell = target.grid.cells[0]
        return [Size(cell.width, cell.height)]
    sizes = list(target.sizes)
    for product in target.products:
        if product.article.has_stock_sizes and product.shape == "rectangle":
            sizes.append(product.size)
    return sizes


def _size_name(size: Size) -> str:
    """Write a size as --size takes it."""
    for name, known in CARD_SIZES.items():
        if same_size(size, known):
            return name
    return size.label.replace("×", "x").replace(" ", "")


def _nearest(size: Size, sizes: list[Size]) -> Size:
    """Choose the smallest that is no smaller, since the text has to fit, or else the largest."""
    roomy = [other for other in sizes if _covers(other, size)]
    if roomy:
        return min(roomy, key=_area)
    return max(sizes, key=_area)


def _covers(larger: Size, smaller: Size) -> bool:
    larger = larger.oriented(landscape=False)
    smaller = smaller.oriented(landscape=False)
    return larger.width >= smaller.width and larger.height >= smaller.height


def _area(size: Size) -> float:
    return size.width * size.height
