"""Whole runs: listing a game, checking it, building it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from printkit.base.files import shown
from printkit.base.frames import Frame
from printkit.base.hints import Hint
from printkit.base.passes import settle
from printkit.base.problems import Problem, Problems, UsageError
from printkit.base.saving import save
from printkit.components import printed_kind
from printkit.content.records import name_key
from printkit.deliver.job import Job
from printkit.deliver.output_folder import USUAL_OUTPUT, output_folder
from printkit.deliver.plan import DRAFT, OwnPages, Plan, Progress
from printkit.deliver.planning import plan_delivery
from printkit.deliver.suitability import check_kit
from printkit.deliver.writing import Written, write_plan
from printkit.layout.kit import Kit
from printkit.pipeline import drafts, reprints
from printkit.pipeline.blame import unrelated
from printkit.pipeline.games import find_game
from printkit.pipeline.request import Request
from printkit.pipeline.stages import LaidGame, lay_out, read


@dataclass(frozen=True)
class ComponentSummary:
    name: str
    title: str
    kind: str  # cards, tokens, table, sheet, booklet or box
    count: int  # of cards or of sheets, copies included
    size: str | None  # None where it takes the paper's


@dataclass(frozen=True)
class GameSummary:
    name: str
    title: str
    players: tuple[int, int] | None  # least and most
    components: tuple[ComponentSummary, ...]
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class Result:
    """Unless `ok`, nothing was written."""

    ok: bool
    problems: tuple[Problem, ...]
    files: tuple[Written, ...] = ()
    skipped: tuple[tuple[str, str], ...] = ()  # each component that the target left out, and why
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Markable:
    """A build, with the cards that each of its files or folders is for printing."""

    result: Result
    job: Job
    folder: Path
    runs: Mapping[Path, Sequence[reprints.PrintRun]]


def _result(problems: Problems, strict: bool, notes: Sequence[str] = ()) -> Result:
    return Result(not problems.stop_a_build(strict), problems.in_file_order(), notes=(*problems.notes(), *notes))


def summarize(request: Request) -> GameSummary:
    reading = read(request)
    game = reading.game
    components = tuple(
        ComponentSummary(
            one.name,
            one.title,
            printed_kind(one).listed_as(one),
            game.counts[one.name],
            one.size.label if one.size else None,
        )
        for one in reading.chosen
    )
    return GameSummary(game.name, game.title, game.players, components, reading.problems.in_file_order())


def check(request: Request, out: Path = USUAL_OUTPUT) -> Result:
    laid = lay_out(request)
    plan = _planned(request, laid, out)
    return replace(_result(laid.reading.problems, request.strict), ok=plan is not None)


def build(request: Request, out: Path | None, progress: Progress | None = None) -> Result:
    out = output_folder(out, find_game(request.game))
    laid = lay_out(request)
    return _written(request, laid.reading.problems, _planned(request, laid, out), progress)


def build_to_mark(request: Request, out: Path) -> Markable:
    """Builds, and notes the cards in each file, so that they can be marked as printed whatever is edited later."""
    laid = lay_out(request)
    plan = _planned(request, laid, out)
    result = _written(request, laid.reading.problems, plan, None)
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


def _written(request: Request, problems: Problems, plan: Plan | None, progress: Progress | None) -> Result:
    if plan is None:
        return replace(_result(problems, request.strict), ok=False)
    in_files = Problems()
    files = write_plan(plan, in_files, request.strict, progress)
    problems.extend(in_files.unfolded())
    ok = not in_files.stop_a_build(request.strict)
    notes = filter(None, (*plan.notes, plan.job.target.note) if ok else ())
    return replace(_result(problems, request.strict, tuple(notes)), ok=ok, files=files, skipped=plan.skipped)


def _planned(request: Request, laid: LaidGame, out: Path) -> Plan | None:
    """All of a build but the writing. There is no plan if the problems stop the build."""
    reading = laid.reading
    problems = laid.reading.problems
    if request.draft:
        drafts.refuse_unless_possible(request, laid)
        laid = replace(laid, kit=drafts.flagged(laid))
    if problems.has_errors and not (reading.has_job and (request.draft or _has_all(laid.kit, request.only))):
        return None
    kit, suffix, notes = _selected(request, laid)
    if request.draft:
        suffix = DRAFT
        notes = [*notes, *drafts.faulty_cards(kit)]
    refusals = Problems()
    check_kit(kit, reading.job, refusals)
    problems.extend(refusals.unfolded())
    if refusals.has_errors or (problems.has_errors and not (request.draft and kit.components)):
        return None
    plan = plan_delivery(kit, reading.job, out, whole=reading.is_whole, suffix=suffix)
    plan.notes[:0] = notes
    with problems.catching(reading.game.place):
        add_own_pages(plan, laid.layout.own_pages)
    return None if problems.stop_a_build(request.strict) and not request.draft else plan


def _has_all(kit: Kit, names: Sequence[str]) -> bool:
    """Whether some cards are named, and have all been drawn. One that has not may be in a file that has errors."""
    drawn = {name_key(piece.name) for deck in reprints.decks_of(kit) for piece in deck.pieces}
    return bool(names) and drawn.issuperset(map(name_key, names))


def add_own_pages(plan: Plan, draw: Callable[[str, Mapping[str, object]], Sequence[Frame]]) -> None:
    """A cover gives page numbers that depend on its own length."""

    def attempt(wanted: OwnPages, length: int) -> tuple[tuple[Sequence[Frame], int], int]:
        pages = draw(wanted.template, wanted.variables(length))
        return (pages, length), max(length, len(pages) + -len(pages) % wanted.multiple)

    for wanted in plan.own_pages:
        plan.outputs.append(wanted.output(*settle(wanted.multiple, partial(attempt, wanted), "the page numbers")))


def _selected(request: Request, laid: LaidGame) -> tuple[Kit, str, list[str]]:
    """What to print, the ending of its files' names, and notes."""
    if request.only and request.changed:
        raise UsageError("--only and --changed cannot both be used")
    if request.only:
        kit = reprints.only(laid.kit, request.only)
        return kit, "-only", _pass_over_the_rest(laid, kit)
    if request.changed:
        kit, notes = reprints.changed(laid.kit, reprints.baseline_of(laid.reading.path, laid.kit.edition))
        return kit, "-changed", notes if kit.components else [*notes, "No card needs printing."]
    return laid.kit, "", []


def _pass_over_the_rest(laid: LaidGame, kit: Kit) -> list[str]:
    """Withdraws the problems that have no bearing on these cards, and gives a note if any of them mattered."""
    problems = laid.reading.problems
    passed_over = unrelated(problems.unfolded(), laid.reading.game, laid.kit, kit)
    problems.withdraw(passed_over)
    if all(problem.severity == "note" for problem in passed_over):
        return []
    return [
        Hint(
            'The rest of the game has problems, which "printkit check" lists.',
            on_page="The rest of the game has problems, which the list of problems shows.",
        )
    ]


def mark_printed(request: Request) -> Result:
    """Marks the chosen cards, as they now are."""
    laid = lay_out(request)
    problems = laid.reading.problems
    if problems.has_errors and not _has_all(laid.kit, request.only):
        return _result(problems, request.strict)
    kit, _, notes = _selected(request, laid)
    if problems.stop_a_build(request.strict):
        return _result(problems, request.strict)
    baseline = reprints.baseline_of(laid.reading.path, laid.kit.edition)
    runs = reprints.print_runs(laid.kit, kit, baseline, request)
    if not runs:
        raise UsageError("there are no cards or tokens here to mark as printed")
    save(reprints.marking(baseline, runs), within=baseline.parent)
    notes += [f"{run.deck}: {run.counted} marked as printed" for run in runs]
    return _result(problems, request.strict, [*notes, f"Kept in {shown(baseline)}"])
