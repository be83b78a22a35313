"""A laid-out game to a plan of the files that its target wants."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printkit.base.counts import plural
from printkit.base.file_names import folded
from printkit.base.frames import Frame
from printkit.deliver import manifest
from printkit.deliver.job import Job
from printkit.deliver.layouts import layout_of
from printkit.deliver.manifest import Entry
from printkit.deliver.names import output_name
from printkit.deliver.plan import Plan, serving
from printkit.deliver.suitability import reason_to_skip
from printkit.impose.labels import Lettering
from printkit.layout.kit import Deck, Document, Kit, Part, Piece, panels_of


def plan_delivery(kit: Kit, job: Job, out: Path, *, whole: bool = True, suffix: str = "") -> Plan:
    """Plan the files for `out/GAME/TARGET/`. The kit must have passed `check_kit`."""
    layout = layout_of(job.target)
    reasons = {part.name: reason_to_skip(part, job) for part in kit.components}
    skipped = tuple((name, reason) for name, reason in reasons.items() if reason)
    plan = Plan(kit, job, _folder(kit, job, out), suffix, whole, skipped, Lettering(kit.words))
    for name in (kit.name, job.target_name):
        plan.name(name)  # for the note on a name that Windows keeps
    parts = [_prepared(plan, part) for part in kit.components if not reasons[part.name]]
    if parts:
        layout.plan(plan, parts)
    if kit.headcount and job.target.bleed and not suffix:
        plan.notes.append(serving(kit.headcount))
    kept = still_true(manifest.read_entries(plan.folder), plan)
    layout.plan_summary(plan, [*kept, *(output.entry for output in plan.outputs)])
    return plan


def _folder(kit: Kit, job: Job, out: Path) -> Path:
    folder = out / output_name(kit.name)
    if kit.edition:
        folder /= f"lang-{kit.edition}"
    return folder / output_name(job.target_name)


def _prepared(plan: Plan, part: Part) -> Part:
    """Give a part the backs and the colours that this job calls for."""
    if part.is_deck:
        pieces = _with_backs(plan, part)
        if plan.job.ink_saver:
            pieces = _lighter_pieces(pieces)
        return replace(part, pieces=tuple(pieces))
    if plan.job.ink_saver:
        return replace(part, pages=_lighter_pages(part))
    return part


def _with_backs(plan: Plan, deck: Deck) -> list[Piece]:
    """Give the pieces that print, with no backs or with all of them if the job or the target says so."""
    target = plan.job.target
    pieces = [piece for piece in deck.pieces if piece.copies]
    if not plan.job.backs:
        return [replace(piece, back=None) for piece in pieces]
    if not target.needs_backs:
        return pieces
    if deck.article.repeats_front and layout_of(target).repeats_tokens(target):
        return [replace(piece, back=piece.back or piece.front) for piece in pieces]
    bare = sum(piece.copies for piece in pieces if not piece.back)
    if not bare:
        return pieces
    from printkit.impose.plain_back import plain_back

    back = plain_back(deck, plan.lettering)
    which = plural(bare, deck.article.noun)
    plan.notes.append(f"{deck.name}: {target.name} needs backs, so {which} got a plain one with the title")
    return [replace(piece, back=piece.back or back) for piece in pieces]


def _lighter_pieces(pieces: Sequence[Piece]) -> list[Piece]:
    from printkit.impose.ink_saver import saving_ink

    fronts = saving_ink(piece.front for piece in pieces)
    backs = saving_ink(piece.back for piece in pieces if piece.back)
    lighter = []
    for piece in pieces:
        back = backs[piece.back] if piece.back else None
        lighter.append(replace(piece, front=fronts[piece.front], back=back))
    return lighter


def _lighter_pages(document: Document) -> tuple[Frame, ...]:
    from printkit.impose.ink_saver import saving_ink

    if document.die is None:
        lighter = saving_ink(document.pages)
        return tuple(lighter[page] for page in document.pages)
    nets = []
    for net in document.pages:  # panel by panel, or each would get an outline that looks like a cut
        panels = panels_of(net)
        lighter = saving_ink(panel.frame for panel in panels)
        nets.append(replace(net, items=tuple(panel._replace(frame=lighter[panel.frame]) for panel in panels)))
    return tuple(nets)


def still_true(earlier: Sequence[Entry], plan: Plan) -> list[Entry]:
    """List the earlier files that this build neither replaces nor puts out of date."""
    rebuilt = {component.name for component in plan.kit.components}
    replaced = {folded(output.entry.path) for output in plan.outputs}

    def is_stale(entry: Entry) -> bool:
        if folded(entry.path) in replaced:
            return True
        if plan.suffix and entry.suffix != plan.suffix:
            return False
        if not entry.component:  # the kit, the ticket and the credits speak for every component
            return True
        return plan.is_whole or entry.component in rebuilt

    return [entry for entry in earlier if not is_stale(entry) and (plan.folder / entry.path).exists()]
