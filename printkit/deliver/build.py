"""A laid-out game to the files that a target wants."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from printkit.base.files import shown
from printkit.base.frames import Group
from printkit.base.problems import PrintkitError, Problem, Problems, plural
from printkit.deliver import manifest
from printkit.deliver.job import Job
from printkit.deliver.manifest import Entry
from printkit.deliver.run import Progress, Run, Typeset
from printkit.deliver.staging import folded, replacing
from printkit.deliver.suitability import Component, check_kit, reason_to_skip
from printkit.impose.ink_saver import saving_ink
from printkit.impose.plain_back import plain_back
from printkit.layout.kit import Deck, Document, Kit
from printkit.version import __version__

__all__ = ["Delivery", "Typeset", "Written", "check_kit", "deliver"]

_CREDITS = "CREDITS.txt"


@dataclass(frozen=True)
class Written:
    """A file, or a folder of pictures, for which `pages` counts the pictures."""

    component: str
    count: int
    size: str
    pages: int
    path: Path


@dataclass(frozen=True)
class Delivery:
    """`files` is empty if `problems` stopped the delivery."""

    folder: Path
    files: tuple[Written, ...] = ()
    skipped: tuple[tuple[str, str], ...] = ()  # each component, and why
    notes: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()


def deliver(
    kit: Kit,
    job: Job,
    out: Path,
    typeset: Typeset,
    *,
    whole: bool = True,
    suffix: str = "",
    strict: bool = False,
    progress: Progress | None = None,
) -> Delivery:
    """Write `out/GAME/TARGET/`, all of it or none.

    `whole` says that `kit` is the whole game, so that what an earlier build wrote for other components is stale.
    With a `suffix`, the files are written beside the full ones, which stay.
    """
    folder = out / kit.name / job.target_name
    if not folder.resolve().is_relative_to(out.resolve()):  # a link that came with someone else's game, perhaps
        raise PrintkitError(
            f'"{shown(folder)}" leads out of the output folder', "remove the link, or give another --out"
        )
    reasons = {component.name: reason_to_skip(component, job) for component in kit.components}
    skipped = tuple((name, reason) for name, reason in reasons.items() if reason)
    refusals = Problems()
    check_kit(kit, job, refusals)
    if refusals.has_errors:
        return Delivery(folder, skipped=skipped, problems=refusals.in_file_order())
    with replacing(folder) as staging:
        run = Run(kit, job, staging, suffix, typeset, progress or (lambda *_: None))
        components = [_prepared(run, component) for component in kit.components if not reasons[component.name]]
        written = _make(run, components, with_kit=whole and not suffix) if components else []
        if any(strict or problem.severity == "error" for problem in run.problems):
            return Delivery(folder, skipped=skipped, problems=tuple(run.problems))
        earlier = manifest.read_entries(folder)
        kept = _still_true(earlier, written, run, whole)
        written += _write_ticket(run, [*kept, *written])
        entries = [*kept, *written]
        if kit.credits.strip() and entries and not any(entry.kind == "credits" for entry in kept):
            staging.path(_CREDITS).write_bytes(kit.credits.rstrip().encode("utf-8", "replace") + b"\n")
            entries.append(Entry(_CREDITS, "credits"))
        if entries or earlier:
            heading = {"printkit": __version__, "game": kit.name, "title": kit.title, "target": job.target_name}
            manifest.write_manifest(staging.path(manifest.NAME), heading, entries)
            staging.commit(stale=[name for entry in earlier if entry not in kept for name in entry.files])
    files = (Written(one.component or one.kind, one.count, one.size, one.pages, folder / one.path) for one in written)
    notes = (*run.notes, *filter(None, [job.target.note]))
    return Delivery(folder, tuple(files), skipped, notes, tuple(run.problems))


def _prepared(run: Run, component: Component) -> Component:
    """With the backs and the colours that this job calls for."""
    job = run.job
    save = cache(saving_ink)  # by identity, so backs that were one frame still are
    if isinstance(component, Document) and component.die and job.ink_saver:
        # Panel by panel, or each would get an outline that looks like a cut.
        net = component.pages[0]
        panels = tuple(panel._replace(frame=save(panel.frame)) for panel in net.items if isinstance(panel, Group))
        return replace(component, pages=(replace(net, items=panels),))
    if isinstance(component, Document):
        return replace(component, pages=tuple(map(save, component.pages))) if job.ink_saver else component
    pieces = [piece for piece in component.pieces if piece.copies]
    if not job.backs:
        pieces = [replace(piece, back=None) for piece in pieces]
    elif job.target.needs_backs and (bare := sum(piece.copies for piece in pieces if not piece.back)):
        back = plain_back(component, run.lettering)
        pieces = [replace(piece, back=piece.back or back) for piece in pieces]
        cards = plural(bare, component.kind.removesuffix("s"))
        run.notes.append(f"{component.name}: {job.target_name} needs backs, so {cards} got a plain one with the title")
    if job.ink_saver:
        pieces = [replace(piece, front=save(piece.front), back=piece.back and save(piece.back)) for piece in pieces]
    return replace(component, pieces=tuple(pieces))


def _make(run: Run, components: Sequence[Component], with_kit: bool) -> list[Entry]:
    """Each maker is imported only when it is wanted, as some load large libraries."""
    layout = run.job.target.layout
    decks = [component for component in components if isinstance(component, Deck)]
    if layout == "press":
        from printkit.deliver.press import make_press

        return make_press(run, components)
    if layout == "pictures":
        from printkit.deliver.pictures import make_pictures

        return make_pictures(run, decks)
    if layout == "tabletop":
        from printkit.deliver.tabletop import make_tabletop

        return make_tabletop(run, decks)
    from printkit.deliver.home import make_home

    return make_home(run, components, with_kit)


def _write_ticket(run: Run, entries: Sequence[Entry]) -> list[Entry]:
    listed = [
        entry for entry in entries if entry.suffix == run.suffix and isinstance(entry.details.get("ticket"), dict)
    ]
    if not (run.job.target.job_ticket and listed):
        return []
    from printkit.deliver.press import write_job_ticket

    return [write_job_ticket(run, listed)]


def _still_true(earlier: Sequence[Entry], written: Sequence[Entry], run: Run, whole: bool) -> list[Entry]:
    """The earlier files that this build neither replaces nor puts out of date."""
    rebuilt = {component.name for component in run.kit.components}
    replaced = {folded(entry.path) for entry in written}

    def is_stale(entry: Entry) -> bool:
        if folded(entry.path) in replaced:
            return True
        if run.suffix and entry.suffix != run.suffix:
            return False
        if not entry.component:  # the kit, the ticket and the credits speak for every component
            return True
        return whole or entry.component in rebuilt

    return [entry for entry in earlier if not is_stale(entry) and (run.staging.folder / entry.path).exists()]
