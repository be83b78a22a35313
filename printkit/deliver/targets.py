"""Targets: YAML files that say what a printer, shop or program wants."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.base.folders import ASSETS
from printkit.base.known_names import suggest
from printkit.base.limits import MOST_PAGES
from printkit.base.problems import Fault, PrintkitError, Problems, UsageError
from printkit.base.sizes import CARD_SIZES, Size, parse_size
from printkit.components import all_articles
from printkit.content.keys import Keys, one, one_of, several
from printkit.deliver.job import MAKEABLE, Target
from printkit.deliver.layouts import LAYOUT_NAMES, layout_called, layout_of
from printkit.deliver.values import length_up_to, parse_dpi, parse_gap, parse_paper, parse_switch, whole_number
from printkit.impose.grids import SLACK, Grid, bounds, rows_and_columns
from printkit.layout.articles import VendorProduct
from printkit.source.formats import YAML_SUFFIXES
from printkit.source.nodes import Node, Series, Table
from printkit.source.read import read_yaml

if TYPE_CHECKING:
    from printkit.preflight.demands import Demands

PROFILES = ("swop", "fogra39")
_BUILT_IN = ASSETS / "targets"
_USERS = Path("targets")
# Every layout reads these keys, and each has others of its own.
_COMMON_KEYS = ("extends", "description", "note", "layout", "makes", "sizes", "products", "safe_zone", "needs_backs")


def target_names() -> list[str]:
    """Name the built-in targets, and the user's own in ./targets."""
    return sorted({*_files_in(_BUILT_IN), *_files_in(_USERS)})


def find_target(name: str) -> Path:
    """Find the file that a target's name, or its path, means."""
    if name.lower().endswith(YAML_SUFFIXES):
        if not os.path.isfile(name):  # noqa: PTH113 - Path.is_file raises on an over-long name
            raise Fault(f'there is no target file "{name}"')
        if not Path(name).stem.strip(". "):
            raise Fault(f'the target file "{name}" needs a name', "its name becomes the output folder's")
        return Path(name)
    files = _files_in(_BUILT_IN) | _files_in(_USERS)
    if path := files.get(name) or files.get(name.lower()):
        return path
    raise Fault(f'there is no target "{name}"', suggest(name, sorted(files)))


def read_target(path: Path, problems: Problems) -> Target:
    node = read_yaml(path, problems)
    base = Target(path.stem)
    if node is None:
        return base
    earlier = problems.reports
    parsers = _parsers(path.parent, problems)
    values = Keys(node, parsers, "a target", problems, node.place).values(parsers)
    if "extends" in values:
        base = read_target(_files_in(_BUILT_IN)[values.pop("extends")], problems)
    if "sizes" in values:  # they are the only ones that it takes
        values.setdefault("products", ())
    target = base._replace(name=path.stem, **values)
    if isinstance(node, Table) and problems.reports == earlier:
        _check_together(target, node, problems)
    return target


def demands_of(target_name: str) -> "Demands":
    """Give what preflight should hold a PDF to, for this target."""
    problems = Problems()
    try:
        target = read_target(find_target(target_name), problems)
    except Fault as fault:
        raise UsageError(fault.message, fault.hint) from None
    for problem in problems.in_file_order():
        if problem.severity == "error":
            raise UsageError(f"{problem.file}:{problem.line}: {problem.message}", problem.hint)
    demands = layout_of(target).demands(target)
    if demands is None:
        raise UsageError(f"{target.name} takes pictures, not PDF files", "choose a target such as shop")
    return demands


def find_profile(text: str, folder: Path) -> str | Path:
    """Find a press profile, by a built-in one's name or as a file."""
    if text.lower() in PROFILES:
        return text.lower()
    path = folder / os.path.expanduser(text)  # noqa: PTH111 - Path.expanduser raises on an unknown user
    if not os.path.isfile(path):  # noqa: PTH113
        raise Fault(f'there is no profile "{text}"', f"name the shop's .icc file, or one of: {', '.join(PROFILES)}")
    from printkit.export.press.profiles import load_profile

    try:
        load_profile(path)  # now, so that check finds a bad one as build would
    except PrintkitError as error:
        raise Fault(error.message, error.hint) from None
    return path


def _files_in(folder: Path) -> dict[str, Path]:
    files = {}
    for suffix in YAML_SUFFIXES:
        for path in folder.glob(f"[!.]*{suffix}"):
            files[path.stem] = path
    return files


def _parsers(folder: Path, problems: Problems) -> dict[str, Callable[[Node], object]]:
    flag = one(parse_switch)
    inch = one(length_up_to(1))
    return {
        "extends": one(lambda text: one_of(text, sorted(_files_in(_BUILT_IN)), "the built-in target to extend")),
        "description": one(str),
        "note": one(str),
        "layout": one(lambda text: one_of(text, LAYOUT_NAMES, "layout")),
        "makes": several(lambda text: one_of(text, MAKEABLE, "a kind of component")),
        "sizes": several(_card_size),
        "products": partial(_products, problems=problems),
        "gap": one(parse_gap),
        "marks": one(whole_number(3, 4)),
        "paper": one(parse_paper),
        "grid": partial(_grid, problems=problems),
        "standard": one(lambda text: one_of(text, ("PDF/X-4", "PDF/X-1a"), "the standard")),
        "icc": one(partial(find_profile, folder=folder)),
        "ink_limit": one(whole_number(150, 400)),
        "dpi": one(parse_dpi),
        **dict.fromkeys(("margin", "safe_zone", "bleed", "metric_bleed", "corner_radius"), inch),
        **dict.fromkeys(
            ("kit", "needs_backs", "job_ticket", "upright", "backs_first", "bulk_upload", "lossless"), flag
        ),
    }


def _card_size(text: str) -> Size:
    return parse_size(text, CARD_SIZES, "card size")


def _grid(node: Node, problems: Problems) -> Grid | None:
    count = one(whole_number(1, 100))
    length = one(length_up_to(100))
    needed: dict[str, Callable[[Node], object]] = {"size": one(_card_size), "columns": count, "rows": count}
    needed |= {"left": length, "top": length}
    earlier = problems.reports
    parsers = needed | {"column_gap": length, "row_gap": length}
    values = Keys(node, parsers, "a grid", problems, node.place).values(parsers)
    if problems.reports != earlier:
        return None
    if missing := [key for key in needed if key not in values]:
        raise Fault(f"this grid also needs: {', '.join(missing)}")
    gap = values.get("column_gap", 0.0), values.get("row_gap", 0.0)
    return rows_and_columns(values["size"], (values["left"], values["top"]), values["columns"], values["rows"], gap)


def _products(node: Node, problems: Problems) -> tuple[VendorProduct, ...]:
    if not isinstance(node, Series):
        raise Fault("products should be a list", "write a line such as - {name: Poker Deck, kind: cards, size: poker}")
    articles = all_articles()
    parsers: dict[str, Callable[[Node], object]] = {
        "name": one(str),
        "kind": one(lambda text: articles[one_of(text, articles, "a kind of product")]),
        "shape": one(lambda text: one_of(text, ("rectangle", "circle", "hexagon"), "a shape")),
        "most_pages": one(whole_number(1, MOST_PAGES)),
        **dict.fromkeys(("size", "canvas"), one(_card_size)),
        **dict.fromkeys(("depth", "left", "top"), one(length_up_to(100))),
    }
    products = (_product(item, parsers, problems) for item in node.items)
    return tuple(filter(None, products))


def _product(node: Node, parsers: dict[str, Callable[[Node], object]], problems: Problems) -> VendorProduct | None:
    earlier = problems.reports
    values = Keys(node, parsers, "a product", problems, node.place).values(parsers)
    if problems.reports != earlier:
        return None
    needed = ["name", "kind", "size"]
    if "kind" in values and values["kind"].is_box:
        needed += ["canvas", "depth", "left", "top"]
    if missing := [key for key in needed if key not in values]:
        problems.error(node.place, f"this product also needs: {', '.join(missing)}")
        return None
    article = values.pop("kind")
    product = VendorProduct(article=article, **values)
    if product.overruns_canvas:
        problems.error(node.place, "this product does not fit on its canvas", "give both as width by height")
        return None
    return product


def _check_together(target: Target, node: Table, problems: Problems) -> None:
    """Report keys that are sound by themselves, but do not suit the layout or the paper."""
    own_keys = layout_of(target).keys
    for key, place in node.key_places.items():
        if key not in (*_COMMON_KEYS, *own_keys):
            layouts = " or ".join(name for name in LAYOUT_NAMES if key in layout_called(name).keys)
            problems.error(place, f'"{key}" does nothing with "layout: {target.layout}"', f"it is for {layouts}")
    if target.grid and "grid" in own_keys:
        place = node.key_places.get("grid") or node.key_places.get("paper") or node.place
        box = bounds(target.grid.cells)
        if not target.paper:
            problems.error(place, "a grid needs to know its paper", "add a line such as paper: a4")
        elif box.right > target.paper.width + SLACK or box.bottom > target.paper.height + SLACK:
            problems.error(place, f"this grid runs off the {target.paper.label} paper")
