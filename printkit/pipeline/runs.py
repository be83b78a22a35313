"""Whole runs: listing a game, checking it, building it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from printkit.base.files import shown
from printkit.base.problems import Problem, Problems, UsageError
from printkit.deliver.build import Written, deliver
from printkit.deliver.run import Progress, Typeset, counted
from printkit.layout.kit import Document, Kit
from printkit.pipeline import reprints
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


def _result(problems: Problems, strict: bool, notes: Sequence[str] = ()) -> Result:
    return Result(not problems.stop_a_build(strict), problems.in_file_order(), notes=(*problems.notes(), *notes))


def summarize(request: Request) -> GameSummary:
    reading = read(request)
    game, kinds = reading.game, {"rows": "table", "sections": "sheet"}
    components = tuple(
        ComponentSummary(
            one.name,
            one.title,
            "booklet" if one.booklet else kinds.get(one.kind, one.kind),
            game.counts[one.name],
            one.size.label if one.size else None,
        )
        for one in reading.chosen
    )
    return GameSummary(game.name, game.title, game.players, components, reading.problems.in_file_order())


def check(request: Request) -> Result:
    laid = lay_out(request)
    problems = laid.reading.problems
    if not problems.has_errors:
        _selected(request, laid)
    return _result(problems, request.strict)


def _selected(request: Request, laid: LaidGame) -> tuple[Kit, str, list[str]]:
    """What to print, the ending of its files' names, and notes."""
    if request.only and request.changed:
        raise UsageError("--only and --changed cannot both be used")
    if request.only:
        return reprints.only(laid.kit, request.only), "-only", []
    if request.changed:
        kit, notes = reprints.changed(laid.kit, reprints.baseline_of(laid.reading.path))
        return kit, "-changed", notes if kit.components else [*notes, "No card needs printing."]
    return laid.kit, "", []


class _SpoiltPage(Exception):
    """A page that the target adds has a fault, so the delivery is abandoned."""


def build(request: Request, out: Path, progress: Progress | None = None) -> Result:
    laid = lay_out(request)
    reading, problems = laid.reading, laid.reading.problems
    if problems.stop_a_build(request.strict):
        return _result(problems, request.strict)
    kit, suffix, notes = _selected(request, laid)
    try:
        delivery = deliver(
            kit,
            reading.job,
            out,
            _checked_typeset(laid, request.strict),
            whole=reading.is_whole,
            suffix=suffix,
            strict=request.strict,
            progress=progress,
        )
    except _SpoiltPage:
        return _result(problems, request.strict)
    problems.extend(delivery.problems)
    result = _result(problems, request.strict, (*notes, *delivery.notes))
    return replace(result, files=delivery.files, skipped=delivery.skipped)


def _checked_typeset(laid: LaidGame, strict: bool) -> Typeset:
    def typeset(name: str, variables: Mapping[str, object]) -> Document:
        document = laid.layout.typeset(name, variables)
        if laid.reading.problems.stop_a_build(strict):
            raise _SpoiltPage
        return document

    return typeset


def mark_printed(request: Request) -> Result:
    laid = lay_out(request)
    problems, decks = laid.reading.problems, reprints.decks_of(laid.kit)
    if problems.stop_a_build(request.strict):
        return _result(problems, request.strict)
    if not decks:
        raise UsageError("there are no cards or tokens here to mark as printed")
    baseline = reprints.baseline_of(laid.reading.path)
    reprints.mark_printed(laid.kit, baseline)
    notes = (*(f"{deck.name}: {counted(deck)} marked as printed" for deck in decks), f"Kept in {shown(baseline)}")
    return _result(problems, request.strict, notes)
