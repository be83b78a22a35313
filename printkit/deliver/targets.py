"""Targets: YAML files that say what a printer, shop or program wants."""

import os
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from printkit.base.folders import ASSETS
from printkit.base.problems import Fault, PrintkitError, Problems, UsageError, suggest
from printkit.base.sizes import CARD_SIZES, Size, parse_size
from printkit.base.units import INCH
from printkit.deliver import keys
from printkit.impose.grids import SLACK, Grid, bounds, rows_and_columns
from printkit.preflight.demands import Demands
from printkit.source.nodes import Node, Table

Layout = Literal["sheets", "fold", "single", "press", "pictures", "tabletop"]
Standard = Literal["PDF/X-4", "PDF/X-1a"]

PROFILES = ("swop", "fogra39")
_BUILT_IN = ASSETS / "targets"
_USERS = Path("targets")
_SUFFIXES = (".yaml", ".yml")
_KINDS = ("cards", "tokens", "documents")
# The keys that each layout reads, beside those that all do.
_COMMON_KEYS = ("extends", "description", "note", "layout", "makes", "sizes", "safe_zone", "needs_backs")
_LAYOUT_KEYS = {
    "sheets": ("paper", "margin", "grid", "kit"),
    "fold": ("paper", "margin", "kit"),
    "single": (),
    "press": ("bleed", "metric_bleed", "standard", "icc", "ink_limit", "job_ticket", "upright", "backs_first"),
    "pictures": ("bleed", "metric_bleed", "dpi", "upright"),
    "tabletop": (),
}


@dataclass(frozen=True)
class Target:
    """A target file's keys; docs/printing.md describes each."""

    name: str
    description: str = ""
    note: str = ""
    layout: Layout = "sheets"
    makes: tuple[str, ...] = _KINDS
    sizes: tuple[Size, ...] = ()
    safe_zone: float = INCH / 8
    needs_backs: bool = False
    paper: Size | None = None
    margin: float = INCH / 4
    grid: Grid | None = None
    kit: bool = False
    bleed: float = 0.0
    metric_bleed: float | None = None
    standard: Standard = "PDF/X-4"
    icc: str | Path | None = None
    ink_limit: int = 300
    job_ticket: bool = False
    upright: bool = False
    backs_first: bool = False
    dpi: int | None = None

    def bleed_for(self, size: Size) -> float:
        return self.metric_bleed if size.metric and self.metric_bleed is not None else self.bleed


def target_names() -> list[str]:
    """The built-in targets, and the user's own in ./targets."""
    return sorted({*_files_in(_BUILT_IN), *_files_in(_USERS)})


def find_target(name: str) -> Path:
    """The file that a target's name, or its path, means."""
    if name.lower().endswith(_SUFFIXES):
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
    from printkit.source.read import read_yaml

    node = read_yaml(path, problems)
    if node is None:
        return Target(path.stem)
    earlier = problems.reports
    values = keys.read_keys(node, _parsers(path.parent, problems), problems)
    base = read_target(_files_in(_BUILT_IN)[values.pop("extends")], problems) if "extends" in values else Target("")
    target = replace(base, name=path.stem, **values)
    if isinstance(node, Table) and problems.reports == earlier:
        _check_together(target, node, problems)
    return target


def demands_of(target_name: str) -> Demands:
    """What preflight should hold a PDF to, for this target."""
    problems = Problems()
    try:
        target = read_target(find_target(target_name), problems)
    except Fault as fault:
        raise UsageError(fault.message, fault.hint) from None
    for problem in problems.in_file_order():
        if problem.severity == "error":
            raise UsageError(f"{problem.file}:{problem.line}: {problem.message}", problem.hint)
    if target.layout in ("pictures", "tabletop"):
        raise UsageError(f"{target.name} takes pictures, not PDF files", "choose a target such as shop")
    return demands(target)


def demands(target: Target) -> Demands:
    if target.layout != "press":
        return Demands()
    bleed = min(target.bleed, target.bleed if target.metric_bleed is None else target.metric_bleed)
    return Demands(standard=target.standard, bleed=bleed, safe_zone=target.safe_zone, ink_limit=target.ink_limit)


def find_profile(text: str, folder: Path) -> str | Path:
    """A built-in press profile's name, or a file."""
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
    return {path.stem: path for suffix in _SUFFIXES for path in folder.glob(f"[!.]*{suffix}")}


def _parsers(folder: Path, problems: Problems) -> dict[str, keys.Parser]:
    one, flag, inch = keys.one, keys.one(keys.yes_or_no), keys.one(keys.length_up_to(1))
    return {
        "extends": one(keys.choice("a built-in target", sorted(_files_in(_BUILT_IN)))),
        "description": one(str),
        "note": one(str),
        "layout": one(keys.choice("a layout", tuple(_LAYOUT_KEYS))),
        "makes": keys.several(keys.choice("a kind of component", _KINDS)),
        "sizes": keys.several(_card_size),
        "paper": one(keys.parse_paper),
        "grid": partial(_grid, problems=problems),
        "standard": one(keys.choice("a standard that printkit writes", ("PDF/X-4", "PDF/X-1a"))),
        "icc": one(partial(find_profile, folder=folder)),
        "ink_limit": one(keys.whole_number(150, 400)),
        "dpi": one(keys.parse_dpi),
        **dict.fromkeys(("margin", "safe_zone", "bleed", "metric_bleed"), inch),
        **dict.fromkeys(("kit", "needs_backs", "job_ticket", "upright", "backs_first"), flag),
    }


def _card_size(text: str) -> Size:
    return parse_size(text, CARD_SIZES, "card size")


def _grid(node: Node, problems: Problems) -> Grid | None:
    count, length = keys.one(keys.whole_number(1, 100)), keys.one(keys.length_up_to(100))
    needed: dict[str, keys.Parser] = {"size": keys.one(_card_size), "columns": count, "rows": count}
    needed |= {"left": length, "top": length}
    earlier = problems.reports
    values: dict[str, Any] = keys.read_keys(node, needed | {"column_gap": length, "row_gap": length}, problems)
    if problems.reports != earlier:
        return None
    if missing := [key for key in needed if key not in values]:
        raise Fault(f"this grid also needs: {', '.join(missing)}")
    gap = values.get("column_gap", 0.0), values.get("row_gap", 0.0)
    return rows_and_columns(values["size"], (values["left"], values["top"]), values["columns"], values["rows"], gap)


def _check_together(target: Target, node: Table, problems: Problems) -> None:
    for key, place in node.key_places.items():
        if key not in (*_COMMON_KEYS, *_LAYOUT_KEYS[target.layout]):
            layouts = " or ".join(layout for layout, known in _LAYOUT_KEYS.items() if key in known)
            problems.error(place, f'"{key}" does nothing with "layout: {target.layout}"', f"it is for {layouts}")
    if target.grid and target.layout == "sheets":
        place = node.key_places.get("grid") or node.key_places.get("paper") or node.place
        box = bounds(target.grid.cells)
        if not target.paper:
            problems.error(place, "a grid needs to know its paper", "add a line such as paper: a4")
        elif box.right > target.paper.width + SLACK or box.bottom > target.paper.height + SLACK:
            problems.error(place, f"this grid runs off the {target.paper.label} paper")
