"""A job, settled from the options, the saved settings and the target."""

from collections.abc import Mapping
from typing import Any

from printkit.base.hints import Hint
from printkit.base.problems import Problems, UsageError
from printkit.deliver.job import Job, Target, paper_name
from printkit.deliver.layouts import layout_of
from printkit.deliver.options import PrintOptions
from printkit.deliver.region import local_paper
from printkit.deliver.saved_settings import parse_options, read_settings
from printkit.deliver.targets import find_target, read_target

_USUAL = Job._field_defaults
_SUITED = {"press_sheet": "shop", "icc": "shop", "dpi": "png", "round_corners": "png", "base_url": "tabletop-simulator"}


def plan_job(options: PrintOptions, problems: Problems) -> Job:
    """Settle a job. A saved setting that the target has no use for is passed over, and such an option is refused."""
    given = parse_options(options)
    saved = read_settings(problems)
    allow = (*saved.pop("allow", ()), *given.pop("allow"))
    saved_target = saved.pop("target", None)
    target = read_target(given.pop("target", None) or saved_target or find_target("home"), problems)
    useful = useful_options(target)
    if not problems.has_errors:
        _refuse_useless(given, useful, target)
    values = {"paper": target.paper or local_paper(), "dpi": target.dpi or _USUAL["dpi"], "gap": target.gap}
    values |= {key: value for key, value in (saved | given).items() if key in useful}
    return Job(target, allow=allow, **values)  # type: ignore[arg-type]


def useful_options(target: Target) -> set[str]:
    """Name the print options that change what this target makes."""
    useful = set(layout_of(target).options(target))
    if not target.paper:
        useful.add("paper")
    if not target.needs_backs:
        useful.add("backs")
    return useful


def _refuse_useless(given: Mapping[str, Any], useful: set[str], target: Target) -> None:
    for option, value in given.items():
        unchanged = getattr(target, option, None) or _USUAL.get(option)
        if option in useful or value == unchanged:
            continue
        if option == "paper" and target.paper:
            raise UsageError(
                f"{target.name} is always on {paper_name(target.paper)} paper",
                Hint("leave out --paper", on_page="leave the paper as usual"),
            )
        flag = "--" + option.replace("_", "-")
        if option == "backs":
            flag = "--no-backs"
        hint = f"leave it out, or use --for {_SUITED.get(option, 'home')}"
        raise UsageError(f"{flag} does nothing for {target.name}", hint)
    if given.get("separate_backs") and given.get("backs") is False:
        message = "--separate-backs and --no-backs cannot both be used"
        raise UsageError(Hint(message, on_page="backs that are not printed cannot have a file of their own"))
