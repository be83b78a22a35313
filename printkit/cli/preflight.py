"""printkit preflight"""

from pathlib import Path

import click


@click.command("preflight")
@click.argument("file", metavar="FILE.pdf", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--for", "target", metavar="TARGET", help="Hold the file to a target's demands, such as shop.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(file: Path, target: str | None, as_json: bool) -> None:
    """Check any PDF as a print shop would."""
    import json
    from dataclasses import asdict

    from printkit.base.files import shown
    from printkit.base.problems import plural
    from printkit.preflight.demands import Demands
    from printkit.preflight.inspect import preflight

    demands = Demands()
    if target:
        from printkit.deliver.targets import demands_of

        demands = demands_of(target)
    report = preflight(file, demands)
    if as_json:
        click.echo(json.dumps({"file": shown(file), **asdict(report)}, indent=2))
    else:
        groups = report.grouped()
        for finding, pages in groups:
            click.echo(": ".join(filter(None, (shown(file), pages, finding.severity, finding.message))))
            if finding.hint:
                click.echo(f"  hint: {finding.hint}")
        errors = sum(finding.severity == "error" for finding, _ in groups)
        held = f", checked as {report.standard}" if report.standard else ""
        counts = f"{plural(errors, 'error')}, {plural(len(groups) - errors, 'warning')}"
        click.echo(f"{shown(file)}: {plural(report.pages, 'page')}{held}: {counts}")
        click.echo("\n  ".join(("Not judged:", *report.not_judged)))
    if report.has_errors:
        raise SystemExit(1)
