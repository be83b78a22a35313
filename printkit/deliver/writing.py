"""Writing a plan's files: all of them, or none."""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from printkit.base.file_names import folded
from printkit.base.problems import PrintkitError, Problems
from printkit.base.processes import alongside
from printkit.deliver import manifest
from printkit.deliver.manifest import Entry
from printkit.deliver.output_folder import refuse_stray_links
from printkit.deliver.plan import DRAFT, Plan, Progress
from printkit.deliver.planning import still_true
from printkit.deliver.staging import Staging, replacing
from printkit.version import __version__

_CREDITS = "CREDITS.txt"


@dataclass(frozen=True)
class Written:
    """A file, or a folder of pictures, for which `pages` counts the pictures."""

    component: str
    count: int
    size: str
    pages: int
    path: Path


def write_plan(
    plan: Plan, problems: Problems, strict: bool = False, progress: Progress | None = None
) -> tuple[Written, ...]:
    """Write a plan's files. None is kept if one turns out to have a problem that stops a build."""
    folder = plan.folder
    levels = 3 if plan.kit.edition else 2  # the game, its language and the target
    refuse_stray_links(folder, folder.parents[levels - 1])
    with replacing(folder) as staging:
        _write_outputs(plan, staging, problems, progress or _unseen)
        if problems.stop_a_build(strict):
            return ()
        earlier = manifest.read_entries(folder)
        if plan.suffix == DRAFT:
            _commit_draft(plan, staging, earlier)
        else:
            _commit_with_manifest(plan, staging, earlier)
    return tuple(_as_written(output.entry, folder) for output in plan.outputs)


def _as_written(entry: Entry, folder: Path) -> Written:
    return Written(entry.component or entry.kind, entry.count, entry.size, entry.pages, folder / entry.path)


def _commit_draft(plan: Plan, staging: Staging, earlier: list[Entry]) -> None:
    """Put a draft's files in place. They are no part of the manifest, and may not replace a file that is."""
    drafted = {folded(output.entry.path) for output in plan.outputs}
    if taken := drafted & {folded(entry.path) for entry in earlier}:
        raise PrintkitError(f'a draft would take the place of "{min(taken)}"', "rename that component")
    staging.commit()


def _commit_with_manifest(plan: Plan, staging: Staging, earlier: list[Entry]) -> None:
    kit = plan.kit
    kept = still_true(earlier, plan)
    entries = [*kept, *(output.entry for output in plan.outputs)]
    if kit.credits.strip() and entries and not any(entry.kind == "credits" for entry in kept):
        staging.path(_CREDITS).write_bytes(kit.credits.rstrip().encode("utf-8", "replace") + b"\n")
        entries.append(Entry(_CREDITS, "credits"))
    if entries or earlier:
        heading = {"printkit": __version__, "game": kit.name, "title": kit.title, "target": plan.job.target_name}
        manifest.write_manifest(staging.path(manifest.NAME), heading, entries)
        staging.commit(stale=[name for entry in earlier if entry not in kept for name in entry.files])


def _write_outputs(plan: Plan, staging: Staging, problems: Problems, progress: Progress) -> None:
    """Write each file into the staging folder. A slow one gets a core of its own, if there is one to spare."""
    paths = [list(map(staging.path, output.entry.files)) for output in plan.outputs]
    with ExitStack() as beside:
        for index, output in enumerate(plan.outputs):
            if output.is_slow:
                beside.enter_context(alongside(partial(output.write, paths[index], _unseen)))
        for index, output in enumerate(plan.outputs):
            if not output.entry.contents:  # a folder counts its own pictures
                progress(output.entry.component or output.entry.kind, index, len(paths))
            if not output.is_slow:
                problems.extend(output.write(paths[index], progress) or ())


def _unseen(label: str, done: int, total: int) -> None:
    """Do nothing, for progress that nobody watches."""
