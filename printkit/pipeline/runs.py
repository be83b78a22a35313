"""Whole runs: checking a game, and building it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from printkit.base.frames import Frame
from printkit.base.passes import settle
from printkit.base.problems import Problem, Problems
from printkit.deliver.output_folder import USUAL_OUTPUT, output_folder
from printkit.deliver.plan import DRAFT, OwnPages, Plan, Progress
from printkit.deliver.planning import plan_delivery
from printkit.deliver.suitability import check_kit
from printkit.deliver.writing import Written, write_plan
from printkit.pipeline.games import find_game
from printkit.pipeline.request import Request
from printkit.pipeline.selecting import Selection, has_all, selected
from printkit.pipeline.stages import LaidGame, lay_out


@dataclass(frozen=True)
class Result:
    """How a check or a build went. Unless `ok`, nothing was written."""

    ok: bool
    problems: tuple[Problem, ...]
    files: tuple[Written, ...] = ()
    skipped: tuple[tuple[str, str], ...] = ()  # each component that the target left out, and why
    notes: tuple[str, ...] = ()


def result_of(problems: Problems, strict: bool, notes: Sequence[str] = ()) -> Result:
    return Result(not problems.stop_a_build(strict), problems.in_file_order(), notes=(*problems.notes(), *notes))


def check(request: Request, out: Path = USUAL_OUTPUT) -> Result:
    laid = lay_out(request)
    plan = planned(request, laid, out)
    return replace(result_of(laid.reading.problems, request.strict), ok=plan is not None)


def build(request: Request, out: Path | None, progress: Progress | None = None) -> Result:
    out = output_folder(out, find_game(request.game))
    laid = lay_out(request)
    plan = planned(request, laid, out)
    return written(request, laid.reading.problems, plan, progress)


def written(request: Request, problems: Problems, plan: Plan | None, progress: Progress | None) -> Result:
    """Write a plan's files, if there is a plan, and say how the whole build went."""
    if plan is None:
        return replace(result_of(problems, request.strict), ok=False)
    in_files = Problems()
    files = write_plan(plan, in_files, request.strict, progress)
    problems.extend(in_files.unfolded())
    ok = not in_files.stop_a_build(request.strict)
    notes = []
    if ok:
        notes = [note for note in (*plan.notes, plan.job.target.note) if note]
    return replace(result_of(problems, request.strict, notes), ok=ok, files=files, skipped=plan.skipped)


def planned(request: Request, laid: LaidGame, out: Path) -> Plan | None:
    """Do all of a build but the writing. There is no plan if the problems stop the build."""
    reading = laid.reading
    problems = reading.problems
    # 1. Choose what to print.
    selection = _to_print(request, laid)
    if selection is None:
        return None
    kit = selection.kit

    # 2. See that the target can make it. Only a draft is made in spite of errors.
    refusals = Problems()
    check_kit(kit, reading.job, refusals)
    problems.extend(refusals.unfolded())
    is_a_draft = request.draft and bool(kit.components)
    if refusals.has_errors or (problems.has_errors and not is_a_draft):
        return None

    # 3. Plan its files, with the pages that the target adds.
    plan = plan_delivery(kit, reading.job, out, whole=reading.is_whole, suffix=selection.suffix)
    plan.notes[:0] = selection.notes
    with problems.catching(reading.game.place):
        add_own_pages(plan, laid.layout.own_pages)
    if problems.stop_a_build(request.strict) and not request.draft:
        return None
    return plan


def _to_print(request: Request, laid: LaidGame) -> Selection | None:
    """Select what was asked for. Give None where errors leave that in doubt."""
    reading = laid.reading
    if request.draft:
        return _draft(request, laid)
    if reading.problems.has_errors and not (reading.has_job and has_all(laid.kit, request.only)):
        return None
    return selected(request, laid)


def _draft(request: Request, laid: LaidGame) -> Selection | None:
    """Select what was asked for, with a flag on each faulty card."""
    from printkit.pipeline import drafts

    drafts.refuse_unless_possible(request, laid)
    if not laid.reading.has_job:
        return None
    kit, _, notes = selected(request, laid._replace(kit=drafts.flagged(laid)))
    return Selection(kit, DRAFT, [*notes, *drafts.faulty_cards(kit)])


def add_own_pages(plan: Plan, draw: Callable[[str, Mapping[str, object]], Sequence[Frame]]) -> None:
    """Draw the pages that the target adds, and plan their files. A cover's page numbers depend on its own length."""

    def attempt(wanted: OwnPages, length: int) -> tuple[tuple[Sequence[Frame], int], int]:
        pages = draw(wanted.template, wanted.variables(length))
        blanks = -len(pages) % wanted.multiple
        return (pages, length), max(length, len(pages) + blanks)

    for wanted in plan.own_pages:
        pages, length = settle(wanted.multiple, partial(attempt, wanted), "the page numbers")
        plan.outputs.append(wanted.output(pages, length))
