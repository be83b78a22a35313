"""Runs that end with cards marked as printed."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.base.files import shown
from printkit.base.problems import UsageError
from printkit.base.saving import save
from printkit.deliver.job import Job
from printkit.pipeline import reprints
from printkit.pipeline.request import Request
from printkit.pipeline.runs import Result, planned, result_of, written
from printkit.pipeline.selecting import has_all, selected
from printkit.pipeline.stages import lay_out


class Markable(NamedTuple):
    """A build, with the cards that each of its files or folders is for printing."""

    result: Result
    job: Job
    folder: Path
    runs: Mapping[Path, Sequence[reprints.PrintRun]]


def build_to_mark(request: Request, out: Path) -> Markable:
    """Build, and note the cards in each file, so that they can be marked as printed whatever is edited later."""
    laid = lay_out(request)
    plan = planned(request, laid, out)
    result = written(request, laid.reading.problems, plan, None)
    if plan is None or not result.ok:
        return Markable(result, laid.reading.job, out, {})
    baseline = reprints.baseline_of(laid.reading.path, laid.kit.edition)
    runs = reprints.print_runs(laid.kit, plan.kit, baseline, request)
    # Where cards were only deleted, a reprint has no file, but its notes say to take them out.
    only_taken_out = [run for run in runs if run.is_complete and not run.printed]
    by_deck = {run.deck: run for run in runs if run.printed}
    in_files = {}
    for output in plan.outputs:
        if own := [by_deck[name] for name in output.fronts_of if name in by_deck]:
            in_files[plan.folder / output.entry.path] = (*own, *only_taken_out)
    return Markable(result, laid.reading.job, plan.folder, in_files)


def mark_printed(request: Request) -> Result:
    """Mark the chosen cards as printed, as they are at present."""
    laid = lay_out(request)
    problems = laid.reading.problems
    if problems.has_errors and not has_all(laid.kit, request.only):
        return result_of(problems, request.strict)
    kit, _, notes = selected(request, laid)
    if problems.stop_a_build(request.strict):
        return result_of(problems, request.strict)
    baseline = reprints.baseline_of(laid.reading.path, laid.kit.edition)
    runs = reprints.print_runs(laid.kit, kit, baseline, request)
    if not runs:
        raise UsageError("there are no cards or tokens here to mark as printed")
    save(reprints.marking(baseline, runs), within=baseline.parent)
    notes += [f"{run.deck}: {run.counted} marked as printed" for run in runs]
    return result_of(problems, request.strict, [*notes, f"Kept in {shown(baseline)}"])
