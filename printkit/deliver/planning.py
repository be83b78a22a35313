"""A laid-out game to a plan of the files that its target wants."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printkit.base.counts import plural
from printkit.base.file_names import folded
from printkit.base.frames import Group
from printkit.deliver import manifest
from printkit.deliver.job import Job
from printkit.deliver.manifest import Entry
from printkit.deliver.names import output_name
from printkit.deliver.plan import Plan, serving
from printkit.deliver.suitability import reason_to_skip
from printkit.impose.ink_saver import saving_ink
from printkit.impose.labels import Lettering
from printkit.impose.plain_back import plain_back
from printkit.layout.kit import Document, Kit, Part, TuckBox


def plan_delivery(kit: Kit, job: Job, out: Path, *, whole: bool = True, suffix: str = "") -> Plan:
    """The files for `out/GAME/TARGET/`. The kit must have passed `check_kit`."""
    reasons = {component.name: reason_to_skip(component, job) for component in kit.components}
    skipped = tuple((name, reason) for name, reason in reasons.items() if reason)
    folder = out / output_name(kit.name) / (kit.edition and f"lang-{kit.edition}") / output_name(job.target_name)
    plan = Plan(kit, job, folder, suffix, whole, skipped, Lettering(kit.words))
    for name in (kit.name, job.target_name):
        plan.name(name)
    if parts := [_prepared(plan, component) for component in kit.components if not reasons[component.name]]:
        job.target.layout.plan(plan, parts)
    if kit.headcount and job.target.bleed and not suffix:
        plan.notes.append(serving(kit.headcount))
    kept = still_true(manifest.read_entries(plan.folder), plan)
    job.target.layout.plan_summary(plan, [*kept, *(output.entry for output in plan.outputs)])
    return plan


def _prepared(plan: Plan, component: Part) -> Part:
    """With the backs and the colours that this job calls for."""
    job = plan.job
    if isinstance(component, TuckBox) and job.ink_saver:
        # Panel by panel, or each would get an outline that looks like a cut.
        net = component.pages[0]
        panels = [panel for panel in net.items if isinstance(panel, Group)]
        saved = saving_ink(panel.frame for panel in panels)
        items = tuple(panel._replace(frame=saved[panel.frame]) for panel in panels)
        return replace(component, pages=(replace(net, items=items),))
    if isinstance(component, Document) and job.ink_saver:
        return replace(component, pages=tuple(map(saving_ink(component.pages).__getitem__, component.pages)))
    if isinstance(component, Document):
        return component
    pieces = [piece for piece in component.pieces if piece.copies]
    if not job.backs:
        pieces = [replace(piece, back=None) for piece in pieces]
    elif component.kind == "tokens" and job.target.needs_backs and job.target.layout.repeats_tokens(job.target):
        pieces = [replace(piece, back=piece.back or piece.front) for piece in pieces]
    elif job.target.needs_backs and (bare := sum(piece.copies for piece in pieces if not piece.back)):
        back = plain_back(component, plan.lettering)
        pieces = [replace(piece, back=piece.back or back) for piece in pieces]
        cards = plural(bare, component.kind.removesuffix("s"))
        plan.notes.append(f"{component.name}: {job.target_name} needs backs, so {cards} got a plain one with the title")
    if job.ink_saver:
        fronts = saving_ink(piece.front for piece in pieces)
        backs = saving_ink(piece.back for piece in pieces if piece.back)
        pieces = [replace(one, front=fronts[one.front], back=one.back and backs[one.back]) for one in pieces]
    return replace(component, pieces=tuple(pieces))


def still_true(earlier: Sequence[Entry], plan: Plan) -> list[Entry]:
    """The earlier files that this build neither replaces nor puts out of date."""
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
