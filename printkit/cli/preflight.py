"""printkit preflight"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.base.counts import plural
from printkit.base.files import shown
from printkit.base.problems import PrintkitError
from printkit.cli.report import show_failure

if TYPE_CHECKING:
    from printkit.preflight.report import Report

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("preflight")
@click.argument("files", metavar="FILE.pdf...", nargs=-1, required=True, type=_FILE)
@click.option("--for", "target", metavar="TARGET", help="Hold the files to a target's demands, such as shop.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON; for several files, a list of them.")
def command(files: tuple[Path, ...], target: str | None, as_json: bool) -> None:
    """Check any PDF as a print shop would."""
    from printkit.preflight.demands import Demands
    from printkit.preflight.inspect import preflight
    from printkit.preflight.report import Report, error

    demands = Demands()
    if target:
        from printkit.deliver.targets import demands_of

        demands = demands_of(target)
    reports = []
    for file in files:
        try:
            report = preflight(file, demands)
        except PrintkitError as failure:  # one bad file must not hide the others' reports
            if len(files) == 1:
                raise
            report = Report((error("file", failure.message, failure.hint),), (), 0, None)
            show_failure(failure.message, failure.hint)
        else:
            if not as_json:
                _show(file, report)
        reports.append(report)
    if as_json:
        _show_json(files, reports)
    else:
        _show_not_judged(reports)
    if any(report.has_errors for report in reports):
        raise SystemExit(1)


def _show(file: Path, report: "Report") -> None:
    groups = report.grouped()
    for finding, pages in groups:
        click.echo(": ".join(filter(None, (shown(file), pages, finding.severity, finding.message))))
        if finding.hint:
            click.echo(f"  hint: {finding.hint}")
    severities = [finding.severity for finding, _ in groups]
    judged = plural(report.pages, "page")
    if report.standard:
        judged += f", checked as {report.standard}"
    counts = f"{plural(severities.count('error'), 'error')}, {plural(severities.count('warning'), 'warning')}"
    click.echo(f"{shown(file)}: {judged}: {counts}")


def _show_not_judged(reports: Sequence["Report"]) -> None:
    lines: dict[str, None] = {}
    for report in reports:
        lines |= dict.fromkeys(report.not_judged)
    if lines:
        click.echo("\n  ".join(("Not judged:", *lines)))


def _show_json(files: Sequence[Path], reports: Sequence["Report"]) -> None:
    records = list(map(_record, files, reports))
    if len(records) == 1:
        click.echo(json.dumps(records[0], indent=2))
    else:
        click.echo(json.dumps(records, indent=2))


def _record(file: Path, report: "Report") -> dict[str, object]:
    from dataclasses import asdict

    record = {"file": shown(file), **asdict(report)}
    del record["notes"]
    notes = []
    for finding, pages in report.grouped():
        if finding.severity == "note":
            notes.append("; ".join(filter(None, (f"{pages}: {finding.message}", finding.hint))))
    if notes:
        record["notes"] = notes
    return record
